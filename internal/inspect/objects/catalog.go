// Package objects finds a bundle's API objects by kubectl's names, redacts them, and lays them out in kubectl's columns.
package objects

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"inquest/internal/cli"
	"inquest/internal/facts"
	"inquest/internal/parse/kube"
	"inquest/internal/redact"
)

// Kind is a kind of object, as the API's discovery would describe it.
type Kind struct {
	kube.Resource
	Version, Singular string
	// Categories are the names, such as all, that stand for several kinds.
	Categories []string

	printerColumns []printerColumn
}

// APIVersion is GROUP/VERSION, or VERSION in the core group.
func (k *Kind) APIVersion() string { return path.Join(k.Group, k.Version) }

// Events are served in two API groups, and stored in the first.
var coreEvents, newEvents = facts.GroupKind{Kind: "Event"}, facts.GroupKind{Group: "events.k8s.io", Kind: "Event"}

// storedAs is the kind under which the inputs hold its objects.
func (k *Kind) storedAs() facts.GroupKind {
	if k.GroupKind == newEvents {
		return coreEvents
	}
	return k.GroupKind
}

// qualified adds the group to one of its names.
func (k *Kind) qualified(name string) string { return strings.TrimSuffix(name+"."+k.Group, ".") }

// FullName is PLURAL.GROUP.
func (k *Kind) FullName() string { return k.qualified(k.Plural) }

// Catalog is the kinds and objects of a cluster. It is safe for concurrent use.
type Catalog struct {
	// Kinds has Kubernetes' own first, whether the inputs hold any of them or not.
	Kinds []*Kind

	cluster  *facts.Cluster
	redactor *redact.Redactor
}

// inAll are the kinds that kubectl get all lists, in its order.
var inAll = []string{"Pod", "ReplicationController", "Service", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet", "HorizontalPodAutoscaler", "CronJob", "Job"}

// NewCatalog lists a cluster's kinds.
func NewCatalog(cluster *facts.Cluster) *Catalog {
	c := &Catalog{cluster: cluster, redactor: redact.New()}
	known := map[facts.GroupKind]bool{}
	add := func(k *Kind) {
		if !known[k.GroupKind] {
			k.Singular, k.Version = cmp.Or(k.Singular, strings.ToLower(k.Kind)), cmp.Or(k.Version, "v1")
			known[k.GroupKind], c.Kinds = true, append(c.Kinds, k)
		}
	}
	for _, r := range kube.Resources() {
		if strings.Contains(r.Group, ".") && !strings.HasSuffix(r.Group, ".k8s.io") {
			continue
		}
		k := &Kind{Resource: r}
		if slices.Contains(inAll, r.Kind) {
			k.Categories = []string{"all"}
		}
		if r.Kind == "HorizontalPodAutoscaler" { // Its versions differ in shape.
			k.Version = cmp.Or(c.storedVersion(r.GroupKind), "v2")
		}
		add(k)
	}
	add(&Kind{Resource: kube.Resource{GroupKind: newEvents, Plural: "events", Namespaced: true}})
	for _, object := range cluster.Objects.Of(facts.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}) {
		if k := c.defined(object); k != nil {
			add(k)
		}
	}
	for _, kind := range cluster.Objects.Kinds() {
		if !known[kind] {
			namespaced := slices.ContainsFunc(cluster.Objects.Of(kind), func(o facts.APIObject) bool { return o.Namespace != "" })
			add(&Kind{Resource: kube.GuessResource(kind, namespaced), Version: c.storedVersion(kind)})
		}
	}
	return c
}

// storedVersion is the version in which a kind was collected, or "".
func (c *Catalog) storedVersion(kind facts.GroupKind) string {
	var head struct{ APIVersion string }
	if objects := c.cluster.Objects.Of(kind); len(objects) > 0 {
		raw, _ := objects[0].JSON()
		_ = json.Unmarshal(raw, &head) // Then it states none.
	}
	return head.APIVersion[strings.LastIndexByte(head.APIVersion, '/')+1:]
}

// defined reads a CustomResourceDefinition, unless only its name is known.
func (c *Catalog) defined(object facts.APIObject) *Kind {
	var definition struct {
		Spec struct {
			Group, Scope string
			Names        struct {
				Kind, Plural, Singular string
				ShortNames, Categories []string
			}
			AdditionalPrinterColumns []printerColumn
			Versions                 []struct {
				Name                     string
				Storage                  bool
				AdditionalPrinterColumns []printerColumn
			}
		}
	}
	raw, _ := object.JSON()
	_ = json.Unmarshal(raw, &definition) // A field of another shape loses only itself.
	spec, names := definition.Spec, definition.Spec.Names
	if spec.Group == "" || names.Kind == "" || names.Plural == "" {
		return nil
	}
	kind := facts.GroupKind{Group: spec.Group, Kind: names.Kind}
	k := &Kind{
		Resource: kube.Resource{GroupKind: kind, Plural: names.Plural, ShortNames: names.ShortNames, Namespaced: spec.Scope != "Cluster"},
		Version:  c.storedVersion(kind), Singular: names.Singular, Categories: names.Categories, printerColumns: spec.AdditionalPrinterColumns,
	}
	for _, version := range spec.Versions {
		if version.Name == k.Version || k.Version == "" && version.Storage {
			k.Version, k.printerColumns = version.Name, append(k.printerColumns, version.AdditionalPrinterColumns...)
		}
	}
	return k
}

// Resolve gives the kinds that a word means to kubectl: NAME[.VERSION][.GROUP], or a category such as all.
func (c *Catalog) Resolve(word string) ([]*Kind, error) {
	name, group, _ := strings.Cut(strings.ToLower(word), ".")
	var named, grouped []*Kind
	var names []string
	for _, k := range c.Kinds {
		own := append([]string{k.Plural, k.Singular, strings.ToLower(k.Kind)}, k.ShortNames...)
		names = append(names, own...)
		inGroup := group == "" || group == k.Version || strings.HasPrefix(k.Group+".", strings.TrimPrefix(group, k.Version+".")+".")
		if slices.Contains(own, name) && (inGroup || kube.KindOf(word) == k.Kind) {
			named = append(named, k)
		} else if slices.Contains(k.Categories, name) {
			grouped = append(grouped, k)
		}
	}
	// Of several groups with that name, the first that has objects is likely the one that is meant. Kubernetes' own is always.
	at := slices.IndexFunc(named, func(k *Kind) bool { return k.Group == "" || len(c.stored(k)) > 0 })
	switch {
	case len(named) > 0:
		return []*Kind{named[max(at, 0)]}, nil
	case len(grouped) > 0:
		slices.SortStableFunc(grouped, func(a, b *Kind) int {
			return cmp.Compare(uint(slices.Index(inAll, a.Kind)), uint(slices.Index(inAll, b.Kind)))
		})
		return grouped, nil
	}
	if meant := cli.Nearest(name, names); meant != "" && meant != name {
		return nil, fmt.Errorf("the inputs have no resource type %q; did you mean %s?", word, meant)
	}
	return nil, fmt.Errorf("the inputs have no resource type %q; inspect get api-resources lists those that they have", word)
}

// Collected says whether the inputs would show the objects of a kind in a namespace, or with "" in any.
func (c *Catalog) Collected(k *Kind, namespace string) bool {
	if !k.Namespaced {
		namespace = ""
	}
	return c.cluster.Objects.Listed(k.storedAs(), namespace) ||
		slices.ContainsFunc(c.stored(k), func(o facts.APIObject) bool { return namespace == "" || o.Namespace == namespace })
}

func (c *Catalog) stored(k *Kind) []facts.APIObject {
	objects := c.cluster.Objects.Of(k.storedAs())
	if len(objects) > 0 || k.GroupKind != (facts.GroupKind{Kind: "Namespace"}) {
		return objects
	}
	// Where nobody listed the namespaces, the pods show that theirs exist.
	for _, pod := range c.cluster.Objects.Of(facts.GroupKind{Kind: "Pod"}) {
		if n := len(objects); n == 0 || objects[n-1].Name != pod.Namespace {
			objects = append(objects, facts.APIObject{
				Object: facts.Object{Name: pod.Namespace, Shown: facts.ShownTable}, Partial: true,
				JSON: func() ([]byte, error) { return []byte("{}"), nil },
			})
		}
	}
	return objects
}
