package objects

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"inquest/internal/facts"
	"inquest/internal/report/document"
)

// Request is what inspect get was asked for.
type Request struct {
	// What is KIND, KIND/NAME or a list of kinds with commas. Names may follow kinds.
	What  string
	Names []string
	// Query has the namespace and the selectors.
	Query         Query
	AllNamespaces bool
	// Output is empty or one of Outputs.
	Output                string
	ShowLabels, NoHeaders bool
}

// Outputs are the values of -o.
var Outputs = []string{"wide", "json", "yaml", "name"}

// Answer is the objects that were found.
type Answer struct {
	// Notes are for standard error.
	Notes []string

	request Request
	catalog *Catalog
	// groups has the objects of each kind that has any.
	groups [][]Object
	// several is set when more than one kind was asked for.
	several bool
}

// Get finds objects. Without a namespace it looks in default, as kubectl does, and then in all the others.
func (c *Catalog) Get(r Request) (*Answer, error) {
	a := &Answer{request: r, catalog: c}
	if r.What == "api-resources" {
		return a, nil
	}
	var kinds []*Kind
	words, name, named := strings.Cut(r.What, "/")
	if named {
		a.request.Names = append([]string{name}, r.Names...)
	}
	for word := range strings.SplitSeq(words, ",") {
		meant, err := c.Resolve(word)
		if err != nil {
			return nil, err
		}
		kinds = append(kinds, slices.DeleteFunc(meant, func(k *Kind) bool { return slices.Contains(kinds, k) })...)
	}
	a.several = len(kinds) > 1
	namespace := cmp.Or(r.Query.Namespace, "default")
	if r.AllNamespaces {
		namespace = ""
	}
	if err := a.find(kinds, namespace); err != nil {
		return nil, err
	}
	if r.Query.Namespace == "" && namespace != "" && len(a.groups) == 0 {
		namespace, a.request.AllNamespaces = "", true
		if err := a.find(kinds, namespace); err != nil {
			return nil, err
		}
		if len(a.groups) > 0 {
			a.Notes = append(a.Notes, "the default namespace has none, so these are from all namespaces")
		}
	}
	return a, a.explain(kinds, namespace)
}

func (a *Answer) find(kinds []*Kind, namespace string) error {
	names := a.request.Names
	if len(names) == 0 {
		names = []string{""}
	}
	for _, k := range kinds {
		var group []Object
		for _, name := range names {
			q := a.request.Query
			q.Namespace, q.Name = namespace, name
			found, err := a.catalog.List(k, q)
			if err != nil {
				return err
			}
			group = append(group, found...)
		}
		if k.storedAs() == coreEvents {
			slices.SortStableFunc(group, func(a, b Object) int { return a.lastSeen().time().Compare(b.lastSeen().time()) })
		}
		if len(group) > 0 {
			a.groups = append(a.groups, group)
		}
	}
	return nil
}

// explain tells "there is none" from "it was not collected", and says what is known only in part.
func (a *Answer) explain(kinds []*Kind, namespace string) error {
	absence := ""
	if namespace != "" && kinds[0].Namespaced {
		absence = " in " + namespace + " namespace"
	}
	var lacking []string
	for _, k := range kinds {
		if !a.catalog.Collected(k, namespace) {
			lacking = append(lacking, k.FullName())
		}
	}
	if len(lacking) > 0 {
		absence += "; the inputs have no list of " + document.Names(lacking, 3) + absence + ", so the cluster may have some"
	}
	found := slices.Concat(a.groups...)
	for _, name := range a.request.Names {
		if !slices.ContainsFunc(found, func(o Object) bool { return o.stored.Name == name }) {
			return fmt.Errorf("%s %q not found%s", kinds[0].FullName(), name, absence)
		}
	}
	if len(found) == 0 {
		a.Notes = append(a.Notes, "No resources found"+absence)
	}
	for _, form := range [][2]string{
		{facts.ShownManifest, "a manifest, which may never have been applied"}, {facts.ShownTable, "a table"},
		{facts.ShownDescription, "a description"}, {facts.ShownStatus, "the metadata and the status"},
	} {
		partial := slices.DeleteFunc(slices.Clone(found), func(o Object) bool { return o.stored.Shown != form[0] })
		if len(partial) > 0 && (form[0] == facts.ShownManifest || a.isData()) {
			a.Notes = append(a.Notes, fmt.Sprintf("for %s, the inputs have only %s", document.Count(len(partial), "object"), form[1]))
		}
	}
	return nil
}
