package engine

import (
	"cmp"
	"slices"
	"strconv"

	"inquest/internal/component"
	"inquest/internal/engine/diagnosis"
)

// weight is how much a finding breaks, with all that it explains. So a cause outweighs its symptoms, and precedes them.
type weight struct {
	// proven is set when the present state shows the damage, and not only a log.
	proven bool
	// reach is the place among scopes of its widest effect.
	reach     int
	layer     component.Layer
	explained int
	// guess is set when only fallback rules know anything of it.
	guess bool
	// telling is set when it says why, from a pasted error, or when the state shows more than that something fails.
	telling bool
}

func (r *run) weigh(f *finding) weight {
	w := weight{reach: len(scopes), layer: component.Workload, guess: true}
	tree := f.descendants()
	w.explained, tree[f] = len(tree), true
	w.telling = !f.onlyShows() && (f.pastedError || !f.complaint)
	for one := range tree {
		if !one.application && compareLayers(one.rule.layer, w.layer) < 0 {
			w.layer = one.rule.layer
		}
		w.guess = w.guess && one.rule.spec.Fallback
		impacts := one.causes
		if one.fromState && one.State == diagnosis.Active {
			impacts = slices.Concat(impacts, one.shows)
			w.proven = w.proven || len(impacts) > 0
		}
		for _, i := range impacts {
			if i.Scope != componentScope || ofPlatform(i.layer()) || i.place.name == "" {
				w.reach = min(w.reach, slices.Index(scopes, i.Scope))
			}
		}
	}
	return w
}

// onlyShows is true of a finding that says that pods or an object fail, and has no cause to offer.
func (f *finding) onlyShows() bool {
	ofWorkload := func(i impact) bool { return i.About == podKey || i.About == ownerKey }
	return len(f.rule.spec.Causes) == 0 && len(f.symptoms) == 0 && slices.ContainsFunc(f.shows, ofWorkload)
}

// order sorts findings: root causes first, and among them what breaks most, lowest in the stack.
func (r *run) order(findings []*finding) {
	weights := make(map[*finding]weight, len(findings))
	for _, f := range findings {
		if len(f.causedBy) > 0 && f.Severity == diagnosis.Info {
			f.Severity = diagnosis.Warning
		}
		weights[f] = r.weigh(f)
		// Only the state can show that a working cluster is broken. A log can warn.
		if f.Severity == diagnosis.Critical && !f.fromState && !f.complaint && !weights[f].proven && len(f.causedBy) == 0 && r.health.known() {
			for one := range f.descendants() {
				one.Severity = milder(one.Severity, diagnosis.Warning)
			}
			f.Severity = diagnosis.Warning
		}
		if f.Severity == diagnosis.Critical && r.isLatent(f) {
			f.Severity = diagnosis.Warning
		}
	}
	for _, f := range findings {
		for symptom := range f.descendants() {
			if symptom.State == f.State && symptom.Severity.Rank() < f.Severity.Rank() {
				f.Severity = symptom.Severity
			}
		}
	}
	// Whoever pastes a table of failing pods and an error means the error to explain the table.
	pasted := slices.ContainsFunc(findings, func(f *finding) bool { return f.pastedError })
	slices.SortFunc(findings, func(a, b *finding) int {
		ours, theirs := weights[a], weights[b]
		return cmp.Or(
			cmp.Compare(a.State, b.State),
			trueFirst(len(a.causedBy) == 0, len(b.causedBy) == 0),
			cmp.Compare(a.Severity.Rank(), b.Severity.Rank()),
			trueFirst(!ours.guess, !theirs.guess),
			trueFirst(ours.telling || !pasted, theirs.telling || !pasted),
			trueFirst(ours.proven, theirs.proven),
			cmp.Compare(ours.reach, theirs.reach),
			compareLayers(ours.layer, theirs.layer),
			cmp.Compare(theirs.explained, ours.explained),
			trueFirst(a.Confidence != diagnosis.Possible, b.Confidence != diagnosis.Possible),
			cmp.Compare(len(b.about[podKey]), len(a.about[podKey])),
			cmp.Compare(a.Confidence.Rank(), b.Confidence.Rank()),
			cmp.Compare(len(b.Nodes), len(a.Nodes)),
			cmp.Compare(a.Rule, b.Rule),
			cmp.Compare(a.Subject, b.Subject),
		)
	})
}

// isLatent is true of a setting that should break a cluster which the state shows to work.
func (r *run) isLatent(f *finding) bool {
	refutable := slices.DeleteFunc(slices.Clone(f.causes), func(i impact) bool { return len(i.RefutedBy) == 0 })
	return f.rule.spec.Log == nil && len(f.shows)+len(f.symptoms)+len(f.causedBy) == 0 && r.health.working() && r.health.refutes(refutable, life{well: true})
}

func milder(a, b diagnosis.Severity) diagnosis.Severity {
	if a.Rank() > b.Rank() {
		return a
	}
	return b
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

func findingID(position int) string { return "F" + strconv.Itoa(position+1) }

// publish numbers the findings.
func publish(findings []*finding) []diagnosis.Finding {
	positions := make(map[*finding]int, len(findings))
	for i, f := range findings {
		positions[f] = i
	}
	published := make([]diagnosis.Finding, len(findings))
	for i, f := range findings {
		f.ID = findingID(i)
		slices.SortFunc(f.causedBy, func(a, b *finding) int { return positions[a] - positions[b] })
		for _, cause := range f.causedBy {
			f.CausedBy = append(f.CausedBy, findingID(positions[cause]))
		}
		published[i] = f.Finding
	}
	return published
}
