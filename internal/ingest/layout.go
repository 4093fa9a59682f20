package ingest

import (
	"path"
	"slices"
	"strings"
)

// layout is one collector's way of arranging files.
type layout struct {
	format string
	// markers are names that no other collector uses. The folder above one is a collection's top.
	markers []pattern
	// routes are tried in order, from the collection's top.
	routes []route
	// open settles the node and the clock, before the routes' files are read.
	open func(*collection)
	// finish adds what takes several files to tell.
	finish func(*collection)
	// nodePath says where a file was on the node, for a layout that does not keep the node's folders.
	nodePath func(*collection, *file) string
}

// layouts are in order of preference, for a node that was collected twice at about the same time.
var layouts = []*layout{
	&inquestLayout, &rancherLayout, &sosLayout, &microK8sLayout, &troubleshootLayout, &mustGatherLayout, &insightsLayout,
	&talosLayout, &supportBundleKitLayout, &sonobuoyLayout, &sysdumpLayout, &clusterInfoLayout, &kindLayout,
}

// route says what the files at some paths are.
type route struct {
	pattern pattern
	take    treatment
	// kind names the kind of API object that a path promises.
	kind func(name []string) string
	// read is nil for a file that is ignored, or that open or finish looks up.
	read func(*collection, *file)
}

// onNode reads a file of a collection that covers several nodes as if it were of the file's node alone.
func onNode(nodeOf func(*collection, *file) string, read func(*collection, *file)) func(*collection, *file) {
	return func(c *collection, f *file) { c.asNode(nodeOf(c, f), func() { read(c, f) }) }
}

func (c *collection) asNode(node string, read func()) {
	c.Node = node
	read()
	c.Node = ""
}

// treatment is what is done with a member as it streams by. A member can come
// before its collection's marker, so it gets the treatment of any layout's
// route that fits the end of its path. A route whose path could be anyone's must use byContent.
type treatment int

const (
	byContent treatment = iota
	asLog
	// asJournal is for a log that may be in one of journalctl's structured forms.
	asJournal
	asText
	// asList is for JSON or YAML of the kind that the path promises. Other kinds are skipped.
	asList
	skip
)

// treatmentOf finds the route that says how to take a member, and the part of its name that the route covers.
func treatmentOf(name []string) (r route, from *layout, covered []string) {
	for _, l := range append(slices.Clip(layouts), &looseLayout) {
		for _, r := range l.routes {
			if r.take == byContent && r.kind == nil {
				continue
			}
			if start, ok := r.pattern.find(name); ok {
				return r, l, name[start:]
			}
		}
	}
	return route{}, nil, name
}

func (l *layout) rootOf(name []string) (depth int, marked bool) {
	for _, marker := range l.markers {
		if depth, ok := marker.find(name); ok {
			return depth, true
		}
	}
	return 0, false
}

// pattern matches a path a segment at a time, which is several times faster
// than a glob library on the many paths of a sos report. A segment is a list of
// path.Match patterns with "|" between them, or "**" for one or more segments.
type pattern [][]string

func at(text string) pattern {
	var p pattern
	for segment := range strings.SplitSeq(text, "/") {
		p = append(p, strings.Split(segment, "|"))
	}
	return p
}

func (p pattern) matches(name []string) bool {
	switch {
	case len(p) == 0 || len(name) < len(p):
		return len(p) == len(name)
	case p[0][0] == "**":
		for skipped := 1; skipped <= len(name); skipped++ {
			if p[1:].matches(name[skipped:]) {
				return true
			}
		}
		return false
	}
	for _, choice := range p[0] {
		if matchesSegment(choice, name[0]) {
			return p[1:].matches(name[1:])
		}
	}
	return false
}

func matchesSegment(choice, segment string) bool {
	if choice[0] != '*' && choice[0] != '[' && (segment == "" || choice[0] != segment[0]) {
		return false
	}
	if choice == "*" || choice == segment {
		return true
	}
	matched, _ := path.Match(choice, segment) // The patterns are constants, and tests use each.
	return matched
}

// find returns the first depth from which the rest of a name matches.
func (p pattern) find(name []string) (int, bool) {
	start := 0
	if !slices.ContainsFunc(p, func(choices []string) bool { return choices[0] == "**" }) {
		start = max(len(name)-len(p), 0)
	}
	for ; start+len(p) <= len(name); start++ {
		if p.matches(name[start:]) {
			return start, true
		}
	}
	return 0, false
}

// stem is a file's name less its last extension.
func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
