package logscan

import (
	"bytes"
	"regexp"
)

// quotationStart is where a program begins to repeat another's words: a log
// header, the message with which a container ended, or an event that could not be written.
var quotationStart = regexp.MustCompile(`\b[IWEF]\d{4} \d\d:\d\d:\d\d\.\d+ +\d+ \S+:\d+\]|time="\d{4}-[^"]+" level=` +
	`|ContainerStateTerminated\{|"terminated":\{|[Tt]ermination ?[Mm]essage[":]|container "[^"]+" is terminated: |Event\{(?:TypeMeta|ObjectMeta):`)

// accessLine starts a line of a web server's log, the rest of which is whatever a client sent.
var accessLine = regexp.MustCompile(`^\S+ \S+ \S+ \[\d\d/\w{3}/\d{4}[: ]|^\[[^\]]+\] "[A-Z]+ /`)

// isQuoted reports whether a match that ends at an offset of the message lies in another program's words.
func (r *record) isQuoted(end int) bool {
	before := r.message[:min(end, maxMessage)]
	if r.quoted || r.stated == noLevel && accessLine.Match(before) {
		return true
	}
	if !mayQuote(before) {
		return false
	}
	found := quotationStart.FindIndex(before)
	if found == nil {
		return false
	}
	// Without a header of its own, the text before may be a wrapper that is not known here.
	return found[1] < len(before) && (r.stated != noLevel || isQuotation(before[:found[0]]))
}

// mayQuote spares nearly all lines the regexp.
func mayQuote(message []byte) bool {
	for rest := message; ; {
		at := bytes.IndexByte(rest, ']')
		if at < 0 {
			return bytes.Contains(message, []byte(`" level=`)) || bytes.Contains(message, []byte("erminat")) || bytes.Contains(message, []byte("Event{"))
		}
		if bytes.HasSuffix(bytes.TrimRight(rest[:at], "0123456789"), []byte(".go:")) {
			return true
		}
		rest = rest[at+1:]
	}
}

// isEcho reports whether a line's own time is not the one at which its wrapper
// received it, in any zone. The line is then an old one, printed again.
func isEcho(received, own stamp) bool {
	const zoneStep, widestZone, lag, day = 15 * 60, 14 * 3600, 60, 24 * 3600
	if received.kind != fullTime || own.kind != yearless {
		return false
	}
	ahead := inYearBefore(own, received.time().Add(yearSlack)).Unix() - received.seconds
	return ahead < -widestZone-lag || ahead > widestZone || (ahead+day+lag)%zoneStep > 2*lag
}

// isQuotation reports whether what follows a prefix is inside quotes, or introduced as someone's words.
func isQuotation(prefix []byte) bool {
	label, introduces := bytes.CutSuffix(bytes.TrimRight(prefix, " \t"), []byte(":"))
	return bytes.Count(prefix, []byte(`"`))%2 == 1 || introduces && len(label) > 0 && isLetter(label[len(label)-1]) && bytes.IndexByte(label, '.') < 0
}
