package kube

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"sync"

	"inquest/internal/facts"
)

// Found is an item and where it was read.
type Found struct {
	*Item
	Source *facts.Source
}

func (f Found) object() facts.Object {
	return facts.Object{Namespace: f.Namespace, Name: f.Name, Shown: shownAs[f.Detail], Source: *f.Source}
}

// AddObjects adds objects given as JSON to a cluster: to its typed facts, and as its store.
// They count as the API's own, even with no status.
func AddObjects(c *facts.Cluster, source facts.Source, objects ...[]byte) error {
	list := NewDecoder().NewList("")
	list.ReadJSON(bytes.NewReader(bytes.Join(objects, nil)))
	found := each(list.Items, func(item *Item) Found { return Found{item.Live(), &source} })
	var added facts.Cluster
	err := list.Problem
	for _, object := range Assemble(&added, found, nil).Undecoded {
		err = errors.Join(err, fmt.Errorf("%s %s: %w", object.Kind, object.Name, object.Err))
	}
	appendLists(c, &added)
	c.Objects = added.Objects
	return err
}

func appendLists(to, from *facts.Cluster) {
	for field, list := range reflect.ValueOf(to).Elem().Fields() {
		if list.Kind() == reflect.Slice {
			list.Set(reflect.AppendSlice(list, reflect.ValueOf(from).Elem().FieldByIndex(field.Index)))
		}
	}
}

// Assemble adds distinct objects to a cluster that has none yet. It is fastest when they are in the order in which they were read.
func Assemble(c *facts.Cluster, found []Found, listed Listed) Flaws {
	applied, unapplied := markListed(c, found, listed)
	store(c, applied)
	// A manifest's workload goes to a list of its own, so it can stay where the API is known to lack it.
	unapplied = slices.DeleteFunc(unapplied, func(f Found) bool { return kindsByName[f.Kind] == nil || kindsByName[f.Kind].list != "workloads" })
	makeRoom(c, applied)
	endpointSlices, flaws := decodeInto(c, append(applied, unapplied...))
	flaws.limitEvents(c)
	joinSlices(c, endpointSlices)
	sortLists(c)
	resolveOwners(c)
	c.Complete = completeLists(c, listed, flaws)
	return flaws
}

// makeRoom spares the long lists, whose facts are large, from being copied as they grow.
func makeRoom(c *facts.Cluster, found []Found) {
	count := map[string]int{}
	for _, f := range found {
		if k := kindsByName[f.Kind]; k != nil && k.list != "" {
			count[k.list]++
		}
	}
	// Events are pruned as they come.
	count["events"] = min(count["events"], MaxEvents)
	for list, size := range count {
		c.List(list).Grow(size)
	}
}

// decodeInto decodes on all cores, a few hundred objects to each at a time, and keeps their order.
func decodeInto(c *facts.Cluster, found []Found) (endpointSlices []facts.Endpoints, flaws Flaws) {
	const run = 512
	shared := &sharedParts{facts: map[sharedKey]any{}}
	for wave := range slices.Chunk(found, run*min(2*runtime.GOMAXPROCS(0), 16)) {
		var all []*decoding
		var running sync.WaitGroup
		for some := range slices.Chunk(wave, run) {
			d := &decoding{shared: shared}
			all = append(all, d)
			running.Go(func() { d.decodeAll(some) })
		}
		running.Wait()
		for _, d := range all {
			appendLists(c, &d.Cluster)
			endpointSlices = append(endpointSlices, d.slices...)
			flaws.Masked, flaws.Undecoded = append(flaws.Masked, d.Flaws.Masked...), append(flaws.Undecoded, d.Undecoded...)
		}
		if len(c.Events) > 2*MaxEvents {
			flaws.limitEvents(c)
		}
	}
	return endpointSlices, flaws
}

func (f *Flaws) limitEvents(c *facts.Cluster) {
	kept, tooMany := pruneEvents(c.Events)
	c.Events, f.TooManyEvents = kept, f.TooManyEvents || tooMany
}

// sortLists puts each list of objects in order of namespace and name. Events have an order of their own.
func sortLists(c *facts.Cluster) {
	for field, list := range reflect.ValueOf(c).Elem().Fields() {
		if list.Kind() != reflect.Slice || list.Len() == 0 || field.Name == "Events" || list.Index(0).Kind() != reflect.Struct {
			continue
		}
		if list.Index(0).Field(0).Type() == reflect.TypeFor[facts.Object]() {
			objects := make([]*facts.Object, list.Len())
			for i := range objects {
				objects[i] = list.Index(i).Field(0).Addr().Interface().(*facts.Object)
			}
			sortInPlace(list.Interface(), func(i, j int) int { return compareObjects(objects[i], objects[j]) })
		}
	}
	slices.SortStableFunc(c.HelmReleases, func(a, b facts.HelmRelease) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Revision, b.Revision))
	})
	slices.SortStableFunc(c.HelmCharts, func(a, b facts.HelmChart) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
}

func compareObjects(a, b *facts.Object) int {
	if a.Namespace != b.Namespace {
		return cmp.Compare(a.Namespace, b.Namespace)
	}
	return cmp.Compare(a.Name, b.Name)
}

// sortInPlace is a stable sort for large elements: it sorts their indexes, and then moves each once.
func sortInPlace(list any, compare func(i, j int) int) {
	order := make([]int, reflect.ValueOf(list).Len())
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(compare(i, j), i-j) })
	swap := reflect.Swapper(list)
	for start := range order {
		at := start
		for order[at] != start {
			swap(at, order[at])
			at, order[at] = order[at], at
		}
		order[at] = at
	}
}
