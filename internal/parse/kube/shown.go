package kube

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"inquest/internal/parse/kube/printed"
	"inquest/internal/parse/transcript"
)

// Shown is the objects that kubectl showed in a text, as tables and descriptions.
type Shown struct {
	Items []*Item
	// Kinds are those of the tables in which every row was understood.
	Kinds []string
	// Spans are the ranges of lines that they took.
	Spans [][2]int
	// Listed has what a typed command asked for whole, and all of whose output was understood.
	Listed Listed
}

// Known is what is known of a text from its place in a bundle. Each part may be missing.
type Known struct {
	Kind, Namespace string
	// Now is what ages count back from.
	Now time.Time
}

// InTables reports whether a table of a kind can be read.
func InTables(kindName string) bool {
	k := kindsByName[kindName]
	return printed.InTables(kindName) || k != nil && (k.decode == nil || k.name == chartKind || k.name == ReleaseKind)
}

// ReadShown reads a file of kubectl's output, or a terminal session. What it shows last of an object is the newest.
func ReadShown(lines []string, known Known) Shown {
	s := Shown{Listed: Listed{}}
	var p packer
	for _, output := range transcript.Outputs(lines) {
		here, asked := known, askedKinds(output.Command)
		if here.Namespace = cmp.Or(output.Command.Namespace, known.Namespace); len(asked) == 1 {
			here.Kind = asked[0]
		}
		items, spans, understood := s.readOutput(output, here, &p)
		s.Spans = append(s.Spans, spans...)
		if understood && !output.Command.Filtered && output.HoldsOnly(spans) {
			for _, kindName := range asked {
				s.noteListed(kindName, output.Command, items)
			}
		}
		s.Items = append(s.Items, items...)
	}
	p.seal()
	s.keepNewest()
	return s
}

// askedKinds are those that a command asks for.
func askedKinds(command transcript.Kubectl) []string {
	if slices.Equal(command.Resources, []string{"all"}) {
		return []string{"Pod", "Service", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet", "HorizontalPodAutoscaler", "CronJob", "Job"}
	}
	// A word that names no known kind still says that the table is of none of them.
	return each(command.Resources, func(resource string) string { return cmp.Or(KindOf(resource), resource) })
}

func (s *Shown) readOutput(output transcript.Output, known Known, p *packer) (items []*Item, spans [][2]int, understood bool) {
	understood = true
	for _, table := range output.Tables {
		kindName, rows := readTable(table, known, p)
		if kindName == "" {
			continue
		}
		items, spans = append(items, rows...), append(spans, [2]int{table.Start, table.End})
		if len(rows) < len(table.Rows) || table.Headless {
			understood = false
		} else if !slices.Contains(s.Kinds, kindName) {
			s.Kinds = append(s.Kinds, kindName)
		}
	}
	for _, description := range output.Descriptions {
		if objects := printed.Description(description, known.Now); objects != nil {
			items, spans = append(items, itemsOf(objects, known, p)...), append(spans, [2]int{description.Start, description.End})
		}
	}
	return items, spans, understood
}

func readTable(table transcript.Table, known Known, p *packer) (string, []*Item) {
	if kindName, items := helmRows(table, known.Namespace); kindName != "" {
		return kindName, items
	}
	// With several kinds at once, kubectl prints KIND/NAME.
	if len(table.Rows) > 0 {
		if resource, _, prefixed := strings.Cut(table.Rows[0].Get("NAME"), "/"); prefixed {
			known.Kind = cmp.Or(KindOf(resource), resource)
		}
	}
	kindName := printed.KindOfTable(table, known.Kind)
	// Names alone would make false typed facts, such as a role that grants nothing.
	if k := kindsByName[known.Kind]; kindName == "" && k != nil && k.decode == nil && table.Has("NAME") {
		kindName = k.name
	}
	if kindName == "" {
		return "", nil
	}
	return kindName, itemsOf(printed.Table(table, kindName, known.Now), known, p)
}

// itemsOf reads printed objects as it would the API's own.
func itemsOf(objects []printed.Object, known Known, p *packer) []*Item {
	var items []*Item
	for _, object := range objects {
		if object.Namespace == "" && Namespaced(object.Kind) {
			object.Namespace = known.Namespace
		}
		if object.Kind == "ReplicaSet" && known.Kind == "ReplicationController" {
			// The two print alike.
			object.Kind = known.Kind
		}
		if target, isEvent := object.Fields["involvedObject"].(fields); isEvent && object.Brief {
			// A table prints kinds in small letters.
			printedKind, _ := target["kind"].(string)
			if k := kindsByResource[strings.ToLower(printedKind)]; k != nil {
				target["kind"] = k.name
			}
		}
		whole := overlay(object.Fields, fields{"kind": object.Kind, "metadata": fields{"namespace": object.Namespace, "name": object.Name}})
		raw, err := json.Marshal(whole, lenient)
		if err != nil {
			continue
		}
		if item := parseObject(raw, false, "", p).item; item != nil {
			if item.Detail, item.wholeSpec = Described, false; object.Brief {
				item.Detail = Row
			}
			items = append(items, item)
		}
	}
	return items
}

// noteListed takes a command's word that the items are all of a kind, and forgets those that the text showed before.
func (s *Shown) noteListed(kindName string, command transcript.Kubectl, items []*Item) {
	namespace := command.Namespace
	if command.AllNamespaces || ClusterWide(kindName) {
		namespace = TypedEverywhere
	}
	// Every cluster has pods and Services in kube-system, so a list without them was trimmed.
	trimmed := command.AllNamespaces && (kindName == "Pod" || kindName == "Service") &&
		!slices.ContainsFunc(items, func(item *Item) bool { return item.Kind == kindName && item.Namespace == "kube-system" })
	if namespace == "" || trimmed || kindsByName[kindName] == nil {
		return
	}
	s.Listed.Add(kindName, namespace)
	present := map[Key]bool{}
	for _, item := range items {
		present[item.Key] = true
	}
	s.Items = slices.DeleteFunc(s.Items, func(item *Item) bool {
		return item.Kind == kindName && kindName != "Event" && (namespace == TypedEverywhere || item.Namespace == namespace) && !present[item.Key]
	})
}

// keepNewest keeps the last copy of each object in each form.
func (s *Shown) keepNewest() {
	type form struct {
		Key
		Detail
	}
	last := map[form]*Item{}
	for _, item := range s.Items {
		last[form{item.Key, item.Detail}] = item
	}
	s.Items = slices.DeleteFunc(s.Items, func(item *Item) bool { return last[form{item.Key, item.Detail}] != item })
}
