package engine

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"inquest/internal/engine/diagnosis"
	"inquest/rules"
)

const madeUpEffects = `effects:
  flood: {scope: cluster, layer: host, leadsTo: [damp]}
  damp: {scope: node, layer: host, refutedBy: [node-ready], endedBy: ['the floor is dry']}
  stopped: {scope: component, about: stopped, leadsTo: [{effect: flood, for: [pump]}]}
  sick: {scope: pod, layer: workload, about: pod}
`

func packWithEffects(t *testing.T, rules ...string) *Pack {
	t.Helper()
	files := builtIn(rules...)
	files[effectsFile] = &fstest.MapFile{Data: []byte(madeUpEffects)}
	pack, err := Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestAnEffectLinksOnlyWithinItsScope(t *testing.T) {
	const onB = `n.name == "b"`
	for name, c := range map[string]struct {
		cause string
		want  []string
	}{
		"its own node":                    {"causes: [damp]", []string{"cause@b", "symptom@a", "symptom@b < cause@b"}},
		"a node that it names":            {`causes: {damp: '"a"'}`, []string{"cause@b", "symptom@b", "symptom@a < cause@b"}},
		"any node":                        {`causes: {damp: '"*"'}`, []string{"cause@b", "symptom@a < cause@b", "symptom@b < cause@b"}},
		"a condition that is false":       {"causes: {damp: 'false'}", []string{"symptom@a", "symptom@b", "cause@b"}},
		"through the effects that follow": {`causes: {stopped: '"pump"'}`, []string{"cause@b", "symptom@a", "symptom@b < cause@b"}},
		"not for another component":       {`causes: {stopped: '"fan"'}`, []string{"symptom@a", "symptom@b", "cause@b"}},
		"an about key stands for it":      {`about: {stopped: '"b/pump"'}`, []string{"cause@b", "symptom@a", "symptom@b < cause@b"}},
	} {
		t.Run(name, func(t *testing.T) {
			pack := packWithEffects(t, onNodes("symptom", "true", "shows: [damp]"), onNodes("cause", onB, c.cause))
			same(t, outline(t, diagnose(t, pack, twoNodes)), c.want)
		})
	}
}

func TestExplainsSeesAnEffectThroughItsAboutKey(t *testing.T) {
	pack := packWithEffects(t, onNodes("symptom", "true", `shows: {stopped: '"fan"'}`),
		onNodes("cause", `n.name == "a"`, `about: {stopped: '"a/fan"'}`, "explains: [{rule: test/symptom, same: [stopped]}]"))
	same(t, outline(t, diagnose(t, pack, twoNodes)), []string{"cause@a", "symptom@b", "symptom@a < cause@a"})
}

func TestTheStateAndLaterLinesEndAnEffect(t *testing.T) {
	pack := packWithEffects(t, rule("test/drip", "log: {match: water drips from the ceiling}", "causes: [damp]", "subject: drip"))
	const drip = "water drips from the ceiling"
	for name, c := range map[string]struct{ ready, text, want string }{
		"the node is not ready":    {"False", drip, "drip"},
		"the node is ready":        {"True", drip, "drip past"},
		"a later line ends it":     {"False", drip + `\nthe floor is dry`, "drip past"},
		"an earlier line does not": {"False", `the floor is dry\n` + drip, "drip"},
	} {
		t.Run(name, func(t *testing.T) {
			input := "facts: {nodes: [{name: a, conditions: [{type: Ready, status: '" + c.ready + `'}]}]}, logs: [{node: a, component: kernel, text: "` + c.text + `"}]`
			same(t, outline(t, diagnose(t, pack, input)), []string{c.want})
		})
	}
}

func TestMistakesInEffectsAreRefusedWithTheirLine(t *testing.T) {
	for want, files := range map[string][]string{
		`a.yaml:3: there is no effect "wet"`:             {"a.yaml", rule("site/a", "each: nodes", "causes: [wet]")},
		`effects.yaml:2: wet: scope "room"`:              {effectsFile, "effects:\n  wet: {scope: room, layer: host}\n"},
		`effects.yaml:2: layer "cellar"`:                 {effectsFile, "effects:\n  wet: {scope: node, layer: cellar}\n"},
		`effects.yaml:3: there is no effect "mud"`:       {effectsFile, "effects:\n  wet: {scope: node, layer: host,\n    leadsTo: [mud]}\n"},
		`effects.yaml:2: refutedBy: want one of api-ans`: {effectsFile, "effects:\n  wet: {scope: node, layer: host, refutedBy: [towel]}\n"},
	} {
		if _, err := Load(builtIn(), folder(t, files...)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// TestBuiltInLinks takes the findings that each built-in rule gives in its own tests, and pairs
// every cause of an effect with every symptom of it: in one place, in two, and with the cause past.
func TestBuiltInLinks(t *testing.T) {
	pack, err := Load(rules.FS)
	if err != nil {
		t.Fatal(err)
	}
	causes, symptoms := map[*effect][]*finding{}, map[*effect][]*finding{}
	for _, rule := range pack.rules {
		for _, e := range slices.Concat(rule.spec.Explains, rule.spec.ExplainedBy) {
			if e.rule.value == "**" || len(e.where) == 0 && (e.same != nil && len(e.same) == 0 || e.same == nil && len(rule.spec.About) == 0) {
				t.Errorf("%s: the link to %s is loose: name the same thing, or use an effect", rule.ID, e.rule.value)
			}
		}
		found := findingsInTests(t, pack, rule)
		for _, claim := range rule.spec.Causes {
			addExample(causes, claim.name, found, func(f *finding) []impact { return f.causes })
		}
		for _, claim := range rule.spec.Shows {
			addExample(symptoms, claim.name, found, func(f *finding) []impact { return f.shows })
		}
	}
	if len(causes) < 40 || len(symptoms) < 40 {
		t.Fatalf("the tests cause only %d effects, and show %d", len(causes), len(symptoms))
	}
	r := &run{pack: pack}
	for e := range causes {
		here, there := place{"a", "x"}, place{"b", "y"}
		for _, cause := range causes[e] {
			for _, symptom := range symptoms[e] {
				linked := func(state diagnosis.State, at place) bool {
					c, s := &finding{rule: cause.rule, Finding: cause.Finding}, &finding{rule: symptom.rule, Finding: symptom.Finding}
					c.State, c.causes, s.State, s.shows = state, []impact{{e, here}}, diagnosis.Active, []impact{{e, at}}
					r.connectByEffects([]*finding{c, s}, tie)
					settleStates([]*finding{c, s})
					return len(s.causedBy) > 0
				}
				if cause.rule != symptom.rule && (!linked(diagnosis.Active, here) || linked(diagnosis.Active, there) || linked(diagnosis.Past, here)) {
					t.Errorf("%s does not explain %s through %s in its own place, and only there", cause.Rule, symptom.Rule, e.name)
				}
			}
		}
	}
}

func findingsInTests(t *testing.T, pack *Pack, rule *Rule) []*finding {
	if len(rule.spec.Causes)+len(rule.spec.Shows) == 0 {
		return nil
	}
	tests, err := pack.validate(rule)
	if err != nil {
		t.Fatal(err)
	}
	scanner, _ := pack.Scanner()
	var all []*finding
	for _, test := range tests {
		cluster, err := test.cluster(scanner)
		if err != nil {
			t.Fatal(err)
		}
		found, _, _ := pack.newRun(cluster, scanner).check(rule)
		all = append(all, found...)
	}
	return all
}

func addExample(to map[*effect][]*finding, name string, found []*finding, impacts func(*finding) []impact) {
	for _, f := range found {
		if at := slices.IndexFunc(impacts(f), func(i impact) bool { return i.effect.name == name || name == listedEffects }); at >= 0 {
			e := impacts(f)[at].effect
			to[e] = append(to[e], f)
			return
		}
	}
}

func TestASymptomIsFoldedOnlyOnTheNodesThatItsCauseReaches(t *testing.T) {
	pack := packWithEffects(t, rule("test/symptom", "each: nodes", "shows: [damp]", "subject: damp"), onNodes("cause", `n.name == "b"`, "causes: [damp]"))
	same(t, outline(t, diagnose(t, pack, twoNodes)), []string{"cause@b", "damp", "damp on b < cause@b"})
}

func TestALoggedErrorIsTiedToTheProvenFaultOfTheSameThing(t *testing.T) {
	for name, c := range map[string]struct {
		proven, logged, node string
		linked               bool
	}{
		"the same subject":         {"roof", "roof", "b", true},
		"the same path among more": {"/etc/roof is open", "rain /etc/roof", "b", true},
		"another subject":          {"roof", "cellar", "b", false},
		"another node":             {"roof", "roof", "a", false},
		"only the same program":    {"kubelet", "kubelet", "b", false},
		"only the same node":       {"b", "b", "b", false},
	} {
		t.Run(name, func(t *testing.T) {
			pack := packWithEffects(t,
				rule("test/proven", `each: nodes.filter(n, n.name == "b")`, "nodes: '[it.name]'", "causes: [flood]", "subject: "+c.proven),
				rule("test/logged", "log: {match: water drips from the ceiling}", "subject: "+c.logged))
			if got := linked(t, pack, c.node); got != c.linked {
				t.Errorf("linked = %v, want %v", got, c.linked)
			}
		})
	}
}

func TestAVagueErrorIsTiedToASurerCauseOfTheSameOutage(t *testing.T) {
	for name, c := range map[string]struct {
		surer, confidence, node string
		linked                  bool
	}{
		"both take the node down":    {"causes: [damp]", "possible", "b", true},
		"through what follows":       {"causes: [flood]", "possible", "b", true},
		"another node":               {"causes: [damp]", "possible", "a", false},
		"the error has a sure cause": {"causes: [damp]", "likely", "b", false},
		"another outage":             {`causes: {stopped: '"fan"'}`, "possible", "b", false},
	} {
		t.Run(name, func(t *testing.T) {
			pack := packWithEffects(t, onNodes("surer", `n.name == "b"`, c.surer),
				rule("test/logged", "log: {match: water drips from the ceiling}", "confidence: "+c.confidence, "causes: [damp]", "subject: drip"))
			if got := linked(t, pack, c.node); got != c.linked {
				t.Errorf("linked = %v, want %v", got, c.linked)
			}
		})
	}
}

// linked says whether a line in one node's log, and a finding from the state, make one root cause.
func linked(t *testing.T, pack *Pack, node string) bool {
	t.Helper()
	found := outline(t, diagnose(t, pack, "facts: {nodes: [{name: a}, {name: b}]}, logs: [{node: "+node+", component: kernel, text: water drips from the ceiling}]"))
	if len(found) != 2 {
		t.Fatalf("findings = %q, want two", found)
	}
	return strings.Contains(found[1], " < ")
}

func TestAFindingExplainsWhatTheOneThatItSupersedesWould(t *testing.T) {
	const onB = `n.name == "b"`
	pack := packWithEffects(t, onNodes("symptom", "true", "shows: [damp]"), onNodes("general", onB, "causes: [damp]"),
		onNodes("specific", onB, "supersedes: [{rule: test/general, same: [node]}]"))
	same(t, outline(t, diagnose(t, pack, twoNodes)), []string{"specific@b", "symptom@a", "symptom@b < specific@b"})
}
