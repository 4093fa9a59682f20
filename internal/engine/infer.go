package engine

import (
	"path"
	"slices"
	"strings"

	"inquest/internal/component"
	"inquest/internal/engine/diagnosis"
	"inquest/internal/facts"
)

// This file has the links that no rule declares. They join findings whose authors did not think of each other.

// citedLine is the same for two findings that rest on one line, or on one statement of an object.
type citedLine struct {
	facts.Source
	number int
	text   string
}

func lineOf(e facts.Evidence) citedLine {
	// Two rules may quote different parts of one long line, and what an object states has no number.
	if e.Line > 0 {
		e.Text = ""
	}
	return citedLine{facts.Source{Bundle: e.Bundle, Path: e.Path}, e.Line, e.Text}
}

// connectByLine ties a symptom with several possible causes to a surer finding that rests on the same line or event.
func connectByLine(findings []*finding, tie func(cause, symptom *finding)) {
	logged := slices.DeleteFunc(slices.Clone(findings), func(f *finding) bool {
		return f.rule.spec.Log == nil || !f.isAlarm()
	})
	surer := map[citedLine]*finding{}
	for _, f := range logged {
		for _, e := range f.Evidence {
			if f.Confidence != diagnosis.Possible && surer[lineOf(e)] == nil {
				surer[lineOf(e)] = f
			}
		}
	}
	for _, f := range logged {
		if cause := surer[lineOf(f.Evidence[0])]; cause != nil && f.Confidence == diagnosis.Possible && len(f.shows) > 0 && len(f.causedBy) == 0 {
			tie(cause, f)
		}
	}
	// The finding that a program is down quotes its last error.
	for _, f := range findings {
		if f.isAlarm() && f.rule.spec.Log == nil && slices.ContainsFunc(f.shows, func(i impact) bool { return i.Scope == componentScope }) {
			for _, e := range f.Evidence {
				if cause := surer[lineOf(e)]; cause != nil && e.Line > 0 {
					tie(cause, f)
				}
			}
		}
	}
}

// connectByExit takes the first of several fatal errors with which one run of a program ended for the cause of the others.
func connectByExit(findings []*finding, tie func(cause, symptom *finding)) {
	newest := func(f *finding) Logged { return f.items[0].value.(Logged) }
	fatal := slices.DeleteFunc(slices.Clone(findings), func(f *finding) bool {
		return f.rule.spec.Log == nil || !f.rule.spec.Log.Fatal || f.State != diagnosis.Active || len(f.causedBy) > 0 || !newest(f).Timed || len(newest(f).newest) == 0
	})
	for _, first := range fatal {
		for _, later := range fatal {
			a, b := newest(first), newest(later)
			sameLog := a.newest[0].Bundle == b.newest[0].Bundle && a.newest[0].Path == b.newest[0].Path && a.Component == b.Component
			if sameLog && a.line.Line < b.line.Line && b.Last.Sub(a.Last).Abs() <= sameExit {
				tie(first, later)
			}
		}
	}
}

// isAlarm is false for advice, and for what is past.
func (f *finding) isAlarm() bool { return f.State == diagnosis.Active && f.Severity != diagnosis.Info }

// connectBySubject ties what a program logged to the fault that the state proves of the same thing, on the same node.
func connectBySubject(findings []*finding, tie func(cause, symptom *finding)) {
	proven := map[place][]*finding{}
	for _, f := range findings {
		if f.isAlarm() && f.rule.spec.Log == nil && f.Confidence == diagnosis.Confirmed && len(f.causes) > 0 {
			for _, thing := range f.things() {
				proven[thing] = append(proven[thing], f)
			}
		}
	}
	for _, f := range findings {
		if f.isAlarm() && f.rule.spec.Log != nil && len(f.causedBy) == 0 {
			for _, thing := range f.things() {
				for _, cause := range proven[thing] {
					tie(cause, f)
				}
			}
		}
	}
}

// things are a finding's subject and the paths in it, on each of its nodes.
// A node, a program or a workload is left out, since it can have two faults.
func (f *finding) things() []place {
	names := slices.DeleteFunc(strings.Fields(f.Subject), func(word string) bool { return !path.IsAbs(word) || word == "/" })
	_, isProgram := component.Named(f.Subject)
	if !isProgram && !slices.Contains(slices.Concat(f.about[nodeKey], f.about[ownerKey], f.about[podKey]), f.Subject) {
		names = append(names, f.Subject)
	}
	var things []place
	for _, node := range f.about[nodeKey] {
		for _, name := range names {
			things = append(things, place{node, name})
		}
	}
	return things
}

// diskUnwritable is the effect of a filesystem that is full or read-only.
const diskUnwritable = "disk-unwritable"

// connectByFailedWrite ties the platform's errors of a full or read-only filesystem to the fault that the state proves of that node's disk.
func connectByFailedWrite(findings []*finding, tie func(cause, symptom *finding)) {
	for _, cause := range findings {
		for _, i := range cause.causes {
			if i.effect.name != diskUnwritable || !cause.isAlarm() || cause.rule.spec.Log != nil {
				continue
			}
			for _, f := range findings {
				if f.isAlarm() && !f.application && slices.ContainsFunc(f.items, func(it *item) bool { return it.failedWriteOn(i.node) }) {
					tie(cause, f)
				}
			}
		}
	}
}

func (it *item) failedWriteOn(node string) bool {
	lines, _ := it.value.(Logged)
	// The limit of inotify watches has the words of a full disk.
	return lines.Node == node && (lines.Error.Reason == "EROFS" || lines.Error.Reason == "ENOSPC" && !strings.Contains(lines.Message, "inotify"))
}

// connectByOutage ties a log line that has several possible causes to a surer finding that
// takes down the same program, or the same node. The line is then one more view of that outage.
func (r *run) connectByOutage(findings []*finding, tie func(cause, symptom *finding)) {
	surer := map[impact][]*finding{}
	for _, f := range findings {
		if !f.isAlarm() || f.Confidence == diagnosis.Possible {
			continue
		}
		for _, i := range f.withConsequences(r.pack.catalogue) {
			// That a program is down is no reason why it is.
			if i.isOutage() && !slices.Contains(f.shows, i) {
				surer[i] = append(surer[i], f)
			}
		}
	}
	for _, f := range findings {
		if f.isAlarm() && f.Confidence == diagnosis.Possible && f.rule.spec.Log != nil && len(f.causedBy) == 0 {
			for _, i := range f.causes {
				for _, cause := range surer[i] {
					tie(cause, f)
				}
			}
		}
	}
}

// isOutage is true of an effect on a known node, or on a program there, that the state can show to be over.
func (i impact) isOutage() bool {
	return i.node != "" && (i.Scope == nodeScope || i.Scope == componentScope) && len(i.RefutedBy) > 0
}
