package kube

import (
	"bytes"
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// docs/inputs.md states these limits.
const (
	maxObjectBytes = 32 << 20
	maxObjects     = 1_000_000
	maxDocuments   = 64
)

var (
	errObjectSize = fmt.Errorf("an object is over the limit of %d MiB", maxObjectBytes>>20)
	errObjects    = fmt.Errorf("it holds more than the limit of %d objects", maxObjects)
)

// List is the objects of one file.
type List struct {
	Items []*Item
	// Kinds are those of its typed lists, such as Pod for a PodList.
	Kinds []string
	// Documents are its Pod manifests and components' configurations, which have parsers of their own.
	Documents []Document
	// Recognized is set when it holds a list or an object of Kubernetes, of whatever kind.
	Recognized bool
	// Dropped counts the objects that could not be read, and Problem is the first thing that went wrong.
	Dropped int
	Problem error

	decoder *Decoder
	// expected is the kind of the items that do not state theirs.
	expected string
	// waiting are the items with no kind, in a list that has not stated its own yet.
	waiting      [][]byte
	waitingBytes int

	filling *batch
	// turn is closed when the batches so far are in the list.
	turn chan struct{}
}

// Document is a manifest or a configuration, as JSON.
type Document struct {
	Kind string
	JSON []byte
}

// Decoder parses each distinct object once, however many bundles carry it. It is safe for concurrent use.
type Decoder struct {
	// slots bounds the batches in flight, over all lists, and with them the memory.
	slots chan struct{}

	mutex sync.Mutex
	items map[fingerprint]*Item
}

// NewDecoder returns a Decoder that has seen nothing.
func NewDecoder() *Decoder {
	return &Decoder{slots: make(chan struct{}, 2*min(runtime.GOMAXPROCS(0), 4)), items: map[fingerprint]*Item{}}
}

// NewList starts a file's list. The kind, if any, is what its place in a bundle promises.
func (d *Decoder) NewList(kind string) *List { return &List{decoder: d, expected: kind} }

// fail notes a problem with the file as a whole.
func (l *List) fail(err error) {
	l.flush()
	l.Problem = cmp.Or(l.Problem, err)
}

func (l *List) drop(err error) {
	l.Dropped++
	l.Problem = cmp.Or(l.Problem, err)
}

// parsed is what one object gives, before it is in a list.
type parsed struct {
	item *Item
	// record is the Helm release or chart that it stores.
	record *Item
	// document is set when it is one. With no kind, it waits for that of its list.
	document   Document
	recognized bool
	err        error
}

// parse changes nothing in the list, so many can run at once.
func (l *List) parse(raw []byte, e entry, b *batch) (p parsed) {
	compact := e.yamlLine > 0
	if compact {
		if raw, p.err = yamlToJSON(raw, e.yamlLine, &b.converted); p.err != nil {
			return p
		}
	}
	if jsontext.Value(raw).Kind() != '{' {
		return p
	}
	implied, key, d := cmp.Or(e.kindName, l.expected), fingerprintOf(raw), l.decoder
	key[0] ^= fingerprintOf([]byte(implied))[0]
	d.mutex.Lock()
	item := d.items[key]
	d.mutex.Unlock()
	if item != nil {
		return parsed{item: item, recognized: true}
	}
	if p = parseObject(raw, compact, implied, &b.packer); p.item != nil && p.record == nil && p.document.JSON == nil {
		d.mutex.Lock()
		d.items[key] = p.item
		d.mutex.Unlock()
	}
	return p
}

func parseObject(raw []byte, compact bool, implied string, into *packer) parsed {
	var e envelope
	err := json.Unmarshal(raw, &e, lenient)
	stated := cmp.Or(e.Kind, implied)
	kindName := nameOfKind(e.APIVersion, stated)
	known := kindsByName[kindName] != nil
	p := parsed{recognized: known || e.APIVersion != "" && stated != ""}
	if kindName == kubeadmKind {
		e.Metadata.Name = kindName
	}
	switch {
	case stated == "", !known && e.Metadata.Name == "" && (strings.HasSuffix(stated, "Configuration") || stated == "Config"):
		p.document = Document{stated, raw}
		return p
	case kindName == "" || !known && e.Metadata.Name == "":
		return p
	case err == nil:
		p.record = e.helmRecord(kindName, raw)
		p.item, err = e.item(kindName, raw, compact, into)
	}
	if err != nil {
		p.err = fmt.Errorf("%s: %w", stated, Plain(err))
	} else if kindName == "Pod" && p.item.Detail == Declared {
		p.document = Document{kindName, raw}
	}
	return p
}

func (l *List) take(p parsed) {
	l.Recognized = l.Recognized || p.recognized
	switch raw := p.document.JSON; {
	case raw == nil:
	case p.document.Kind == "":
		if l.waitingBytes += len(raw); l.waitingBytes <= maxObjectBytes {
			l.waiting = append(l.waiting, bytes.Clone(raw))
		}
	case len(l.Documents) < maxDocuments:
		l.Documents = append(l.Documents, Document{p.document.Kind, bytes.Clone(raw)})
	}
	switch {
	case p.err != nil:
		l.drop(p.err)
	case len(l.Items) >= maxObjects:
		l.drop(errObjects)
	case p.record != nil:
		l.Items = append(l.Items, p.item, p.record)
	case p.item != nil:
		l.Items = append(l.Items, p.item)
	}
}

// endList parses the items that waited for the list's kind.
func (l *List) endList(listKind string) {
	l.flush()
	waiting, overflowed := l.waiting, l.waitingBytes > maxObjectBytes
	l.waiting, l.waitingBytes = nil, 0
	itemKind, isList := strings.CutSuffix(listKind, "List")
	l.Recognized = l.Recognized || isList
	if !isList || itemKind == "" {
		return
	}
	if !slices.Contains(l.Kinds, itemKind) {
		l.Kinds = append(l.Kinds, itemKind)
	}
	if overflowed {
		l.fail(fmt.Errorf("its items state no kind, and only the first %d MiB of them were read", maxObjectBytes>>20))
	}
	for _, raw := range waiting {
		l.add(raw, entry{kindName: itemKind})
	}
}
