package logscan

import (
	"encoding/binary"
	"slices"

	"inquest/internal/parse/errchain"
)

const (
	maxCapture = 16 << 10
	// unmatched stands for the pattern of an error line that no signature matched.
	unmatched = -1
)

// mark is a record that a pattern matched, or an error that none did.
type mark struct {
	place
	pattern int32
	// own is the level that the line itself states.
	own    level
	quoted bool
	// record counts from 1 in its run.
	record int32
	// key holds the captures, or the shape of an unmatched error.
	key span
	// from and to place the match in the message.
	from, to int32
}

// match marks a record for each signature that it matches, and returns what it says of its program's life.
func (b *block) match(s *Scanner, r *record, here *place) (says event) {
	if isBootMarker(r.message) {
		return booted
	}
	b.candidates = s.literals().find(append(b.candidates[:0], s.unfiltered...), r.message)
	if (b.oddCase || r.rebuilt) && hasFoldedOutsideASCII(r.message) {
		b.candidates = b.candidates[:0]
		for i := range s.patterns {
			b.candidates = append(b.candidates, int32(i))
		}
	}
	if len(b.candidates) > 1 {
		slices.Sort(b.candidates)
	}
	before := len(b.marks)
	for _, i := range b.candidates {
		p := s.patterns[i]
		found := b.matcher.find(p, r.message)
		if found == nil {
			continue
		}
		if p.event != noEvent {
			if !r.isQuoted(found[1]) {
				says = p.event
			}
			continue
		}
		b.marks = append(b.marks, mark{
			place: *here, pattern: i, own: r.stated, quoted: r.isQuoted(found[1]),
			key: b.keepCaptures(p, r.message, found), from: int32(found[0]), to: int32(found[1]),
		})
	}
	if len(b.marks) == before && (r.stated >= errorLevel || b.isPaste && b.complains(r)) {
		from := len(b.keys)
		b.keys = appendShape(b.keys, r.message)
		b.marks = append(b.marks, mark{
			place: *here, pattern: unmatched, own: r.stated, key: span{int32(from), int32(len(b.keys))},
		})
	}
	return says
}

// complains reports whether a line of a paste tells of a failure, though its level does not say so.
func (b *block) complains(r *record) bool {
	if r.stated == infoLevel || r.stated == noLevel && stackFrame.Match(r.message) {
		return false
	}
	if errchain.Parse(string(r.message)).Root != "" {
		b.census.failures++
		return true
	}
	return complaints().contains(r.message)
}

// keepCaptures writes each named group after its length, as readCaptures expects.
func (b *block) keepCaptures(p *pattern, message []byte, found []int) span {
	from := len(b.keys)
	for _, g := range p.groups {
		var value []byte
		for _, i := range g.indexes {
			if found[2*i] >= 0 && len(value) == 0 {
				value = message[found[2*i]:found[2*i+1]]
			}
		}
		value = value[:headEnd(value, maxCapture)]
		b.keys = append(binary.LittleEndian.AppendUint16(b.keys, uint16(len(value))), value...)
	}
	return span{int32(from), int32(len(b.keys))}
}

func readCaptures(p *pattern, key []byte) map[string]string {
	captures := make(map[string]string, len(p.groups))
	for _, g := range p.groups {
		end := 2 + int(binary.LittleEndian.Uint16(key))
		captures[g.name], key = string(key[2:end]), key[end:]
	}
	return captures
}
