package engine

import (
	"slices"

	"inquest/internal/engine/diagnosis"
	"inquest/internal/facts"
)

// link drops the findings that more specific ones make needless, and ties causes to their symptoms.
func (r *run) link(findings []*finding) []*finding {
	findings = dropFallbacks(dropSuperseded(findings))
	r.eachLink(findings, tie)
	settleStates(findings)
	findings, split := r.splitOffUnexplained(findings)
	if split {
		for _, f := range findings {
			f.causedBy, f.symptoms = nil, nil
		}
		r.eachLink(findings, tie)
		settleStates(findings)
	}
	return findings
}

// tie closes no cycle. Named edges have none and come first, and any other link yields to those before it.
func tie(cause, symptom *finding) {
	if cause != symptom && !slices.Contains(symptom.causedBy, cause) && !symptom.descendants()[cause] {
		cause.symptoms, symptom.causedBy = append(cause.symptoms, symptom), append(symptom.causedBy, cause)
	}
}

// eachLink calls tie for each cause and symptom, from the most particular kind of link to the most general.
func (r *run) eachLink(findings []*finding, tie func(cause, symptom *finding)) {
	r.eachDeclaredLink(findings, tie)
	r.connectAsReplaced(findings, tie)
	connectByExit(findings, tie)
	connectByLine(findings, tie)
	connectBySubject(findings, tie)
	connectByFailedWrite(findings, tie)
	r.connectByOutage(findings, tie)
}

func (r *run) eachDeclaredLink(findings []*finding, tie func(cause, symptom *finding)) {
	edges := newLinker(findings)
	for _, f := range findings {
		edges.connect(f, false, tie)
	}
	r.connectByEffects(findings, tie)
	for _, f := range findings {
		edges.connect(f, true, tie)
	}
}

// connectAsReplaced lets a finding explain all that the ones which it supersedes would have.
func (r *run) connectAsReplaced(findings []*finding, tie func(cause, symptom *finding)) {
	heirs := map[*finding][]*finding{}
	all := slices.Clone(findings)
	for _, f := range findings {
		for _, replaced := range f.replaces {
			if heirs[replaced] = append(heirs[replaced], f); len(heirs[replaced]) == 1 {
				all = append(all, replaced)
			}
		}
	}
	if len(heirs) > 0 {
		r.eachDeclaredLink(all, func(cause, symptom *finding) {
			for _, heir := range heirs[cause] {
				if heirs[symptom] == nil {
					tie(heir, symptom)
				}
			}
		})
	}
}

// connectByEffects ties a cause to each finding that shows one of its effects, in a place that the effect covers.
func (r *run) connectByEffects(findings []*finding, tie func(cause, symptom *finding)) {
	type shown struct {
		by *finding
		at place
	}
	byName, byEffect := map[impact][]shown{}, map[*effect][]shown{}
	for _, f := range findings {
		for _, i := range f.shows {
			named := impact{i.effect, place{name: i.place.name}}
			byName[named], byEffect[i.effect] = append(byName[named], shown{f, i.place}), append(byEffect[i.effect], shown{f, i.place})
		}
	}
	// Of two findings that could explain each other, the lower in the stack is the cause.
	causes := slices.Clone(findings)
	slices.SortStableFunc(causes, func(a, b *finding) int { return compareLayers(a.rule.layer, b.rule.layer) })
	for _, cause := range causes {
		if cause.Severity == diagnosis.Info && len(cause.rule.spec.Causes) == 0 {
			// Advice explains nothing that it does not name.
			continue
		}
		for _, i := range cause.withConsequences(r.pack.catalogue) {
			candidates := byName[impact{i.effect, place{name: i.place.name}}]
			if i.place == (place{}) {
				candidates = byEffect[i.effect]
			}
			for _, symptom := range candidates {
				if (symptom.by.rule != cause.rule || i.Scope == objectScope) && i.covers(symptom.at) {
					tie(cause, symptom.by)
				}
			}
		}
	}
}

func dropSuperseded(findings []*finding) []*finding {
	superseded := map[*finding]bool{}
	all := newLinker(findings)
	for _, f := range findings {
		for _, e := range f.rule.spec.Supersedes {
			for _, other := range all.related(f, e, true) {
				if f.State == diagnosis.Active || other.State == diagnosis.Past {
					superseded[other] = true
					if f.isAlarm() && other.isAlarm() {
						f.replaces = append(f.replaces, other)
					}
				}
			}
		}
	}
	return slices.DeleteFunc(findings, func(f *finding) bool { return superseded[f] })
}

// dropFallbacks keeps a fallback rule's finding only where no other rule has anything to say
// of its line, its message or its object, and no critical one of its log.
func dropFallbacks(findings []*finding) []*finding {
	quoted, logs, stated, objects := map[citedLine]bool{}, map[facts.Source]bool{}, map[string]bool{}, map[string]bool{}
	for _, f := range findings {
		// That a component is down says nothing of why, although the finding quotes its last error.
		isOutage := f.fromState && slices.ContainsFunc(f.shows, func(i impact) bool { return i.Scope == componentScope })
		// Advice accounts for a line only if it was written for that line.
		if f.rule.spec.Fallback || f.Severity == diagnosis.Info && f.rule.spec.Log == nil || isOutage {
			continue
		}
		active := f.isAlarm()
		for _, e := range f.Evidence {
			if at := lineOf(e); e.Line > 0 {
				quoted[at], logs[at.Source] = true, logs[at.Source] || active && f.Severity == diagnosis.Critical
			} else if active && f.rule.spec.Log != nil {
				stated[e.Text] = true
			}
		}
		for _, owner := range f.about[ownerKey] {
			objects[owner] = objects[owner] || active && f.fromState
		}
	}
	return slices.DeleteFunc(findings, func(f *finding) bool {
		switch {
		case !f.rule.spec.Fallback:
			return false
		case f.Evidence[0].Line > 0:
			return quoted[lineOf(f.Evidence[0])] || logs[lineOf(f.Evidence[0]).Source]
		case stated[f.Evidence[0].Text]:
			return true
		}
		return len(f.about[ownerKey]) > 0 && !slices.ContainsFunc(f.about[ownerKey], func(owner string) bool { return !objects[owner] })
	})
}

// settleStates keeps active the log symptoms of a fact that still holds, and
// lets nothing past explain what is active. Advice is too weak to do the first, and leaves the past alone.
func settleStates(findings []*finding) {
	for _, f := range findings {
		if f.State == diagnosis.Active && f.rule.spec.Log == nil && f.Severity != diagnosis.Info {
			for _, symptom := range f.symptoms {
				if symptom.rule.spec.Log != nil && !symptom.refuted {
					symptom.State = diagnosis.Active
				}
			}
		}
	}
	unrelated := func(cause, symptom *finding) bool {
		return cause.State != symptom.State && (cause.State == diagnosis.Past || cause.Severity == diagnosis.Info)
	}
	for _, f := range findings {
		f.causedBy = slices.DeleteFunc(f.causedBy, func(cause *finding) bool { return unrelated(cause, f) })
		f.symptoms = slices.DeleteFunc(f.symptoms, func(symptom *finding) bool { return unrelated(f, symptom) })
	}
}

func (f *finding) descendants() map[*finding]bool {
	seen := map[*finding]bool{}
	for pending := slices.Clone(f.symptoms); len(pending) > 0; pending = pending[1:] {
		if next := pending[0]; !seen[next] {
			seen[next] = true
			pending = append(pending, next.symptoms...)
		}
	}
	return seen
}
