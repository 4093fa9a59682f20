package blockyaml

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// scalar converts the one that starts at the current place, and moves to the line after it.
func (c *converter) scalar(parent int) {
	switch trimmed := bytes.TrimRight(c.line, " "); {
	case trimmed[0] == '"' || trimmed[0] == '\'':
		c.quoted(parent)
	case string(trimmed) == "|" || string(trimmed) == "|-" || string(trimmed) == "|+":
		c.literal(parent, trimmed[len(trimmed)-1])
	case string(trimmed) == "{}" || string(trimmed) == "[]":
		c.out = append(c.out, trimmed...)
		c.nextLine()
	case startsPlain(trimmed):
		c.plain(parent)
	default:
		c.decline()
	}
}

func startsPlain(value []byte) bool {
	if value[0] == '-' {
		return len(value) > 1 && value[1] != ' ' && !bytes.HasPrefix(value, []byte("---"))
	}
	return strings.IndexByte("?:,[]{}#&*!|>'\"%@`", value[0]) < 0 && !bytes.HasPrefix(value, []byte("...")) || bytes.HasPrefix(value, []byte("***"))
}

// staysPlain is false for a line in which a comment or a value would start.
func staysPlain(line []byte) bool {
	return line[0] != '#' && line[len(line)-1] != ':' &&
		!containsAround(line, ':', ": ") && !containsAround(line, '#', " #") && bytes.IndexByte(line, '\t') < 0
}

// containsAround looks first for a rare byte of the text, which is much faster than to look for the text.
func containsAround(line []byte, rare byte, text string) bool {
	return bytes.IndexByte(line, rare) >= 0 && bytes.Contains(line, []byte(text))
}

// fold joins two lines of a scalar that have some blank lines between them.
func fold(value []byte, blank int) []byte {
	if blank == 0 {
		return append(value, ' ')
	}
	return append(value, strings.Repeat("\n", blank)...)
}

func (c *converter) plain(parent int) {
	value := c.scratch[:0]
	for more := true; more; {
		line := bytes.TrimRight(c.line, " ")
		if !staysPlain(line) {
			c.decline()
			return
		}
		value = append(value, line...)
		blank := c.nextLine()
		if more = c.indent > parent; more {
			value = fold(value, blank)
		}
	}
	switch c.scratch = value; resolve(value) {
	case stringValue:
		c.appendString(value)
	case jsonValue:
		c.out = append(c.out, value...)
	default:
		c.decline()
	}
}

// meaning is what a plain scalar stands for.
type meaning int

const (
	stringValue meaning = iota
	// jsonValue is written as JSON writes it.
	jsonValue
	// otherValue may be a number, a switch or null in one of YAML's other spellings.
	otherValue
)

// numberBytes are all that YAML writes any number with.
const numberBytes = "0123456789+-._abcdefinoxABCDEFINOX"

func resolve(value []byte) meaning {
	if strings.IndexByte("0123456789+-.", value[0]) >= 0 {
		// A UID or an address has the same bytes as a number, and more of these than any number has.
		if slices.ContainsFunc(value, func(b byte) bool { return strings.IndexByte(numberBytes, b) < 0 }) || bytes.Count(value, []byte("-")) > 3 || bytes.Count(value, []byte(".")) > 1 {
			return stringValue
		}
		return resolveNumber(string(value))
	}
	if len(value) > len("false") {
		return stringValue
	}
	switch word := string(value); strings.ToLower(word) {
	case "true", "false", "null":
		if word == strings.ToLower(word) {
			return jsonValue
		}
		return otherValue
	case "y", "n", "yes", "no", "on", "off", "~":
		return otherValue
	}
	return stringValue
}

func resolveNumber(value string) meaning {
	if number, err := strconv.ParseInt(value, 10, 64); err == nil && strconv.FormatInt(number, 10) == value {
		return jsonValue
	}
	bare := strings.ToLower(strings.TrimLeft(strings.ReplaceAll(value, "_", ""), "+-"))
	if _, err := strconv.ParseFloat(bare, 64); !errors.Is(err, strconv.ErrSyntax) || bare == ".inf" || bare == ".nan" {
		return otherValue
	}
	if _, err := strconv.ParseUint(bare, 0, 64); !errors.Is(err, strconv.ErrSyntax) || strings.HasPrefix(bare, "0b-") || strings.HasPrefix(bare, "0b+") {
		return otherValue
	}
	return stringValue
}

// literal converts a block of lines. Chomping is - to drop its last line ends, + to keep them all, or else to keep one.
func (c *converter) literal(parent int, chomping byte) {
	value, margin, textEnd := c.scratch[:0], -1, 0
	for len(c.rest) > 0 {
		above := c.rest
		line, indent := c.takeLine()
		if margin < 0 && len(line) > 0 {
			margin = max(indent, parent+1)
		}
		if len(line) > 0 && (indent == len(line) && textEnd == 0 || indent < len(line) && line[indent] == '\t' && (indent < margin || textEnd == 0)) || len(above) == len(line) {
			// Spaces and tabs around the margin, and a last line with no end, have rules of their own.
			c.decline()
			return
		}
		if indent < len(line) && indent < margin {
			c.rest = above
			break
		}
		if len(line) > max(margin, 0) {
			value = append(value, line[margin:]...)
			textEnd = len(value)
		}
		value = append(value, '\n')
	}
	switch c.scratch = value; {
	case chomping == '-' || chomping == '|' && textEnd == 0:
		value = value[:textEnd]
	case chomping == '|':
		value = value[:textEnd+1]
	}
	c.appendString(value)
	c.nextLine()
}

func (c *converter) quoted(parent int) {
	quote, value := c.line[0], c.scratch[:0]
	// kept is the length of the value less the spaces at the end of its line, which folding drops.
	for line, kept := c.line[1:], 0; !c.declined; {
		switch {
		case len(line) == 0 || quote == '"' && string(line) == `\`:
			blank := c.nextLine()
			if c.indent <= parent {
				c.decline()
			} else if len(line) == 0 {
				value = fold(value[:kept], blank)
			} else {
				value = append(value, strings.Repeat("\n", blank)...)
			}
			line = c.line
		case quote == '\'' && bytes.HasPrefix(line, []byte("''")):
			value, line = append(value, '\''), line[2:]
		case line[0] == quote:
			c.scratch = value
			c.appendString(value)
			if c.nextLine(); len(bytes.TrimLeft(line[1:], " ")) > 0 {
				c.decline()
			}
			return
		case quote == '"' && line[0] == '\\':
			value, line = c.unescape(value, line)
		case line[0] == ' ' || line[0] == '\t':
			value, line = append(value, line[0]), line[1:]
			continue
		default:
			value, line = append(value, line[0]), line[1:]
		}
		kept = len(value)
	}
}

// unescape appends what the escape at the start of a line stands for, and returns the rest of the line.
func (c *converter) unescape(value, line []byte) ([]byte, []byte) {
	if at := strings.IndexByte(`ntr"\ e`, line[1]); at >= 0 {
		return append(value, "\n\t\r\"\\ \x1b"[at]), line[2:]
	}
	if at := strings.IndexByte("xuU", line[1]); at >= 0 {
		end := 2 + 2<<at
		if code, err := strconv.ParseUint(string(line[2:min(end, len(line))]), 16, 31); err == nil && end <= len(line) && utf8.ValidRune(rune(code)) {
			return utf8.AppendRune(value, rune(code)), line[end:]
		}
	}
	c.decline()
	return value, nil
}
