package kube

import (
	"cmp"
	"hash/maphash"
	"reflect"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"inquest/internal/facts"
)

// decoding turns a run of objects into typed facts. Several run at once, each with lists of its own.
type decoding struct {
	facts.Cluster
	// slices are the EndpointSlices, under the names of their Services.
	slices []facts.Endpoints
	Flaws

	shared *sharedParts
	// These are of the object in hand. An error in err does not stop its facts from being added.
	item   *Item
	raw    []byte
	object facts.Object
	err    error
}

// Flaws are what was wrong with the objects that were decoded.
type Flaws struct {
	// Masked are the files in which another tool hid addresses.
	Masked []facts.Source
	// Undecoded are the objects whose typed facts are missing, in whole or in part.
	Undecoded []Undecoded
	// TooManyEvents is set when some were left out to keep within MaxEvents.
	TooManyEvents bool
}

// Undecoded is an object that does not fit its kind.
type Undecoded struct {
	Found
	Err error
}

func (d *decoding) decodeAll(found []Found) {
	var u unpacker
	makeRoom(&d.Cluster, found)
	for _, f := range found {
		k := kindsByName[f.Kind]
		// Of a reduced object, only a ConfigMap or a Secret shows all that its facts hold.
		if k == nil || k.decode == nil || f.Detail == Reduced && f.Kind != "ConfigMap" && f.Kind != "Secret" {
			continue
		}
		d.item, d.raw, d.object, d.err = f.Item, u.json(f.Item), f.object(), nil
		if d.note(k.decode(d, d.raw)); d.err != nil {
			d.Undecoded = append(d.Undecoded, Undecoded{f, Plain(d.err)})
		}
	}
}

func (d *decoding) note(err error) { d.err = cmp.Or(d.err, err) }

func (d *decoding) noteMasked() {
	if all := d.Flaws.Masked; len(all) == 0 || all[len(all)-1] != d.object.Source {
		d.Flaws.Masked = append(all, d.object.Source)
	}
}

// addresses drops the blank and the masked.
func (d *decoding) addresses(all ...string) []string {
	var known []string
	for _, address := range all {
		switch {
		case masked(address):
			d.noteMasked()
		case address != "" && address != "None" && !slices.Contains(known, address):
			known = append(known, address)
		}
	}
	return known
}

func (d *decoding) labels(raw jsontext.Value) map[string]string {
	return share(d, raw, scalarMap.fact)
}

// fingerprint stands for some bytes. At 128 bits, no two in one run are the same by chance.
type fingerprint [2]uint64

var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

func fingerprintOf(raw []byte) fingerprint {
	return fingerprint{maphash.Bytes(seeds[0], raw), maphash.Bytes(seeds[1], raw)}
}

// sharedParts has the facts that were made from parts of objects, since the replicas of a workload repeat most of theirs.
type sharedParts struct {
	mutex sync.Mutex
	facts map[sharedKey]any
}

type sharedKey struct {
	wire reflect.Type
	raw  fingerprint
}

// maxSharedParts bounds the table. When it is full it starts again, which loses little, as replicas are listed together.
const maxSharedParts = 1 << 15

// share decodes a part of an object as W and makes its fact, unless the same bytes have given one before.
func share[W, F any](d *decoding, raw []byte, fact func(W) F) (made F) {
	if len(raw) == 0 {
		return made
	}
	key, table := sharedKey{reflect.TypeFor[W](), fingerprintOf(raw)}, d.shared
	table.mutex.Lock()
	made, known := table.facts[key].(F)
	table.mutex.Unlock()
	if known {
		return made
	}
	var part W
	if err := json.Unmarshal(raw, &part, lenient); err != nil {
		d.note(err)
		return fact(part)
	}
	made = fact(part)
	table.mutex.Lock()
	defer table.mutex.Unlock()
	if len(table.facts) >= maxSharedParts {
		clear(table.facts)
	}
	table.facts[key] = made
	return made
}
