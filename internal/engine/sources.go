package engine

import (
	"slices"
	"strings"
	"time"

	"inquest/internal/component"
	"inquest/internal/engine/diagnosis"
	"inquest/internal/facts"
)

// checkLogs runs a log: rule.
func (r *run) checkLogs(rule *Rule) ([]*finding, *diagnosis.NotChecked, error) {
	if len(r.logged[rule.ID]) == 0 {
		return nil, r.lacksLogs(rule), nil
	}
	found, err := r.judge(rule, func(yield func(any) bool) {
		for _, lines := range r.logged[rule.ID] {
			if lines.Persists = r.persists(lines); !yield(lines) {
				return
			}
		}
	})
	return found, nil, err
}

// longestBackOff is the kubelet's longest wait between two attempts to start a container.
const longestBackOff = 5 * time.Minute

func (r *run) persists(lines Logged) bool {
	if lines.Pasted || lines.Span > longestBackOff {
		return true
	}
	pod := lines.Blocked
	if pod == "" && (lines.Origin != "log" || lines.Error.Final) {
		pod = lines.Pod
	}
	if pod == "" || lines.Age > longestBackOff+time.Minute {
		return false
	}
	troubled, _ := r.variable("troubledPods")
	return troubled.(map[string]string)[pod] != ""
}

const logsOf = "logs of "

func (r *run) lacksLogs(rule *Rule) *diagnosis.NotChecked {
	for component := range r.logComponents {
		if rule.spec.Log.reads(component) && (component != "" || len(r.logComponents) == 1) {
			return nil
		}
	}
	if from := rule.spec.Log.From.values(); len(from) > 0 && !slices.ContainsFunc(from, r.mayRun) {
		return nil
	}
	logs := findNeed("logs")
	if from := rule.spec.Log.From; len(from) > 0 && len(r.logComponents) > 0 {
		return notChecked(rule, logsOf+from[0].value, logs.Command)
	}
	return notChecked(rule, logs.Missing, logs.Command)
}

// mayRun is false when the nodes' own bundles and the whole list of pods show that no program of such a name is installed.
func (r *run) mayRun(glob string) bool {
	if !r.view.IsComplete("pods") || len(r.view.Hosts) == 0 {
		return true
	}
	if c, known := component.Named(glob); known && !c.Multiplexer && c.Layer != component.Network && c.Layer != component.AddOn {
		return true
	}
	if r.programs == nil {
		r.programs = map[string]bool{}
		for _, c := range r.view.Components {
			r.programs[c.Name] = true
		}
		for _, pod := range r.view.Pods {
			for _, container := range pod.Containers {
				r.programs[container.Name] = true
			}
		}
	}
	may, asked := r.programs[glob]
	if !asked {
		for name, runs := range r.programs {
			may = may || runs && matches(glob, name)
		}
		r.programs[glob] = may
	}
	return may
}

// checkList runs an each: rule.
func (r *run) checkList(rule *Rule) ([]*finding, *diagnosis.NotChecked, error) {
	needs, err := r.pack.NeedsOf(rule)
	if err != nil {
		return nil, nil, err
	}
	if lack := r.lacks(rule, needs); lack != nil {
		return nil, lack, nil
	}
	items, err := r.eval(rule.program.each, r.variable)
	if err != nil {
		return nil, nil, faultf(rule.spec.Each.line, "each: %v", err)
	}
	found, err := r.judge(rule, slices.Values(items.([]any)))
	return found, nil, err
}

// definitions lists every custom kind that a cluster has.
var definitions = facts.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}

// checkObjects runs an objects: rule. It parses one object at a time, and keeps only those that the rule finds fault with.
func (r *run) checkObjects(rule *Rule) ([]*finding, *diagnosis.NotChecked, error) {
	store := &r.view.Objects
	kinds := slices.DeleteFunc(slices.Clone(r.kinds), func(kind facts.GroupKind) bool { return !rule.readsKind(kind) })
	first := rule.spec.Objects[0].value
	lacking := func(missing, command string) *diagnosis.NotChecked {
		lack := notChecked(rule, missing, command)
		lack.Reason = "The inputs lack whole objects of the kind " + first + "."
		return lack
	}
	if len(kinds) == 0 {
		if group, _, _ := strings.Cut(first, "/"); r.lacksGroup(group) {
			return nil, nil, nil
		}
		return nil, lacking("objects of other kinds", findNeed("logs").Command), nil
	}
	r.undecided = false
	found, err := r.judge(rule, func(yield func(any) bool) {
		for _, kind := range kinds {
			objects := store.Of(kind)
			for i := range objects {
				if parsed, err := objectDocument(&objects[i]); err == nil && !yield(parsed) {
					return
				}
			}
		}
	})
	if len(found) == 0 && r.undecided {
		return nil, lacking("whole "+first+" objects", "sudo collect --resource "+first), err
	}
	return found, nil, err
}

// lacksGroup is true when the cluster's own list of custom kinds shows that an add-on is not installed.
func (r *run) lacksGroup(group string) bool {
	custom := strings.Contains(group, ".") && !strings.HasSuffix(group, ".k8s.io")
	return custom && r.view.Objects.Listed(definitions, "") &&
		!slices.ContainsFunc(r.view.Objects.Of(definitions), func(d facts.APIObject) bool { return matches("*."+group, d.Name) })
}

// readsKind ignores case, as kubectl does.
func (r *Rule) readsKind(kind facts.GroupKind) bool {
	return slices.ContainsFunc(r.spec.Objects, func(glob scalar) bool {
		return matches(strings.ToLower(glob.value), strings.ToLower(kind.String()))
	})
}

// checkFiles runs a files: rule.
func (r *run) checkFiles(rule *Rule) ([]*finding, *diagnosis.NotChecked, error) {
	var documents []any
	for i, file := range r.view.Files {
		if slices.ContainsFunc(rule.spec.Files, func(glob scalar) bool { return matches(glob.value, file.Path) }) {
			documents = append(documents, fileDocument(&r.view.Files[i]))
		}
	}
	if len(documents) == 0 {
		lack := notChecked(rule, "configuration files", findNeed("logs").Command)
		lack.Reason = "The inputs hold no file at " + rule.spec.Files[0].value + "."
		return nil, lack, nil
	}
	found, err := r.judge(rule, slices.Values(documents))
	return found, nil, err
}
