package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"inquest/internal/component"
)

// place is where an effect holds. The name is a component's, NAMESPACE/NAME of a pod,
// or NAMESPACE/KIND/NAME of an object. A node that is unknown is empty, and agrees with any.
type place struct{ node, name string }

// podBlocked is the effect of any fault for which the kubelet cannot start a pod.
const podBlocked = "pod-blocked"

// anyNode is how a rule says that the node is unknown.
const anyNode = "*"

// impact is an effect in a place.
type impact struct {
	*effect
	place
}

func (i impact) layer() component.Layer {
	if i.Layer != "" {
		return i.Layer
	}
	known, _ := component.Named(i.place.name)
	return known.Layer
}

// ofPlatform says whether a layer is the cluster's own, and not that of what runs on it.
func ofPlatform(layer component.Layer) bool {
	return layer != "" && layer != component.AddOn && layer != component.Workload
}

// concern is what an item, or a finding, is about, and the effects that tie it to others.
type concern struct {
	// about has the things that it concerns, by key.
	about         map[string][]string
	causes, shows []impact
}

// concern is worked out once, since both the judge and the links ask for it.
func (it *item) concern() concern {
	if it.concerns.about != nil {
		return it.concerns
	}
	c, s := concern{about: it.about()}, it.program.spec
	c.shows = it.claimed("shows", s.Shows, it.program.shows, c.about)
	c.causes = it.claimed("causes", s.Causes, it.program.causes, c.about)
	catalogue := it.run.pack.catalogue
	for _, key := range slices.Sorted(maps.Keys(c.about)) {
		for _, value := range c.about[key] {
			c.causes = append(c.causes, c.implied(catalogue, key, value)...)
		}
	}
	lines, _ := it.value.(Logged)
	// A rule that says only that the pod fails has no cause to offer.
	if e := catalogue.effects[podBlocked]; e != nil && lines.Blocked != "" && !slices.ContainsFunc(c.shows, func(i impact) bool { return i.Scope == podScope }) {
		c.causes = append(c.causes, impact{e, place{name: lines.Blocked}})
	}
	if lines.application {
		// An application's log speaks of that application.
		c.causes = slices.DeleteFunc(c.causes, func(i impact) bool { return i.Scope != podScope && i.Scope != objectScope })
		for _, e := range catalogue.byAbout {
			if e.Scope != podScope && e.Scope != objectScope {
				delete(c.about, e.aboutKey())
			}
		}
	}
	c.restateAsAbout()
	it.concerns = c
	return c
}

// claimed evaluates the entries under causes or shows.
func (it *item) claimed(key string, written claims, compiled []namedExpr, about map[string][]string) []impact {
	var impacts []impact
	catalogue := it.run.pack.catalogue
	for i, claim := range written {
		var value any = true
		if compiled[i].Expr != nil {
			value = it.eval(key+" "+claim.name, claim.scalar, compiled[i].Expr)
		}
		holds, isBool := value.(bool)
		switch e := catalogue.effects[claim.name]; {
		case claim.name == listedEffects:
			for _, name := range texts(value) {
				if e := cmp.Or(catalogue.effects[name], catalogue.byAbout[breaksKey+"="+name]); e != nil {
					impacts = append(impacts, e.atOwnPlace(about)...)
				}
			}
		case !isBool:
			for _, name := range texts(value) {
				impacts = append(impacts, e.at(name, about)...)
			}
		case holds:
			impacts = append(impacts, e.atOwnPlace(about)...)
		}
	}
	return impacts
}

// implied are the effects that an about key stands for.
func (c concern) implied(catalogue *catalogue, key, value string) []impact {
	if e := catalogue.byAbout[key+"="+value]; e != nil {
		return e.atOwnPlace(c.about)
	}
	e := catalogue.byAbout[key]
	// A finding that is a symptom in a pod is not also the cause of that pod's troubles.
	if e == nil || (e.Scope == podScope || e.Scope == objectScope) && slices.ContainsFunc(c.shows, func(i impact) bool { return i.Scope == e.Scope }) {
		return nil
	}
	return e.at(value, c.about)
}

// restateAsAbout lets explains and explainedBy see effects, through the about keys that stand for them.
func (c concern) restateAsAbout() {
	for n, i := range slices.Concat(c.causes, c.shows) {
		key, value, named := strings.Cut(i.About, "=")
		switch {
		case key == "" || named && n >= len(c.causes):
			continue
		case named:
		case i.Scope == componentScope:
			value = i.node + "/" + i.place.name
		default:
			value = cmp.Or(i.place.name, i.node)
		}
		c.about[key] = append(c.about[key], texts(value)...)
	}
}

// atOwnPlace puts an effect where the item itself is.
func (e *effect) atOwnPlace(about map[string][]string) []impact {
	var names []string
	switch e.Scope {
	case clusterScope:
		return []impact{{effect: e}}
	case nodeScope:
		names = orUnknown(about[nodeKey])
	case componentScope:
		names = orUnknown(about[componentKey])
	case podScope:
		names = about[podKey]
	case objectScope:
		names = about[ownerKey]
	}
	var impacts []impact
	for _, name := range names {
		impacts = append(impacts, e.at(name, about)...)
	}
	return impacts
}

func orUnknown(names []string) []string {
	if len(names) == 0 {
		return []string{""}
	}
	return names
}

// at puts an effect in a place as a rule names it. A component with no node is on the item's own.
func (e *effect) at(name string, about map[string][]string) []impact {
	switch e.Scope {
	case clusterScope:
		return []impact{{effect: e}}
	case nodeScope:
		return []impact{{e, place{node: strings.TrimPrefix(name, anyNode)}}}
	case componentScope:
		nodes := orUnknown(about[nodeKey])
		if node, rest, placed := strings.Cut(name, "/"); placed {
			nodes, name = []string{strings.TrimPrefix(node, anyNode)}, rest
		}
		impacts := make([]impact, len(nodes))
		for i, node := range nodes {
			impacts[i] = impact{e, place{node, name}}
		}
		return impacts
	}
	return []impact{{e, place{name: name}}}
}

// withConsequences adds all that follows from a finding's causes.
func (c concern) withConsequences(catalogue *catalogue) []impact {
	var all []impact
	seen := map[impact]bool{}
	for pending := slices.Clone(c.causes); len(pending) > 0; pending = pending[1:] {
		from := pending[0]
		if seen[from] {
			continue
		}
		seen[from], all = true, append(all, from)
		for _, next := range from.LeadsTo {
			switch e := catalogue.effects[next.Effect.value]; {
			case len(next.For) > 0 && !slices.Contains(next.For, from.place.name):
			case e.Scope == from.Scope:
				pending = append(pending, impact{e, from.place})
			case e.Scope == nodeScope && from.Scope == componentScope:
				pending = append(pending, impact{e, place{node: from.node}})
			default:
				pending = append(pending, e.atOwnPlace(c.about)...)
			}
		}
	}
	return all
}

// covers says whether a cause's place holds a symptom's, for one effect.
func (p place) covers(symptom place) bool {
	// Only a pasted log names neither its node nor its program.
	return (p.name == symptom.name || p == place{} && symptom.node == "") && (p.node == "" || symptom.node == "" || p.node == symptom.node)
}
