// Package logscan reads a log once and finds the lines that any number of
// signatures match.
//
// A log is cut into blocks of whole lines. Blocks are searched in parallel: each
// line is reduced to its message, one pass finds the literals that signatures
// need, and only those signatures run. The blocks' matches are then tallied in
// order, so the result does not depend on the block size or the number of cores.
package logscan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"inquest/internal/facts"
)

// Signature is a regexp to look for in each line's message: the line less its
// colour codes, quoting, wrapper, header and escaping. Named groups are captured.
type Signature struct{ ID, Pattern string }

// Scanner looks for a fixed set of signatures. It is safe for concurrent use.
type Scanner struct {
	patterns []*pattern
	// literals is built on first use, since a scanner may serve only to make a wider one.
	literals func() *index
	// unfiltered are the patterns with no usable literal, which run on every line.
	unfiltered []int32
	blockSize  int
	// slots bounds the blocks in flight, over all scans, and with them the memory.
	slots chan struct{}
	// store is set when the lines are to be kept.
	store Store
}

// New returns a scanner for the signatures, or an error that names a bad one.
func New(signatures []Signature) (*Scanner, error) {
	empty := Scanner{patterns: lifePatterns(), blockSize: blockSize, slots: make(chan struct{}, 2*min(runtime.GOMAXPROCS(0), 8))}
	return empty.With(signatures...)
}

// With returns a scanner for more signatures, and leaves s as it is.
func (s *Scanner) With(signatures ...Signature) (*Scanner, error) {
	wider := &Scanner{patterns: slices.Clone(s.patterns), blockSize: s.blockSize, slots: s.slots, store: s.store}
	for _, signature := range signatures {
		p, err := parsePattern(signature)
		if err != nil {
			return nil, fmt.Errorf("signature %s: %w", signature.ID, err)
		}
		wider.patterns = append(wider.patterns, p)
	}
	var needles []needle
	for i, p := range wider.patterns {
		if len(p.literals) == 0 {
			wider.unfiltered = append(wider.unfiltered, int32(i))
		}
		for _, literal := range p.literals {
			needles = append(needles, needle{literal, int32(i)})
		}
	}
	wider.literals = sync.OnceValue(func() *index { return newIndex(needles) })
	return wider, nil
}

// Scan reads a log in UTF-8 to its end.
// With a read error it also returns what it found before that.
func (s *Scanner) Scan(r io.Reader) (*Result, error) {
	blocks := splitter{source: r, size: s.blockSize}
	return s.scan(origin{}, blocks.next)
}

// origin is what is known of how a text came.
type origin struct{ pasted, typeset bool }

// scan searches blocks up to the one that comes with an error.
func (s *Scanner) scan(from origin, next func() (*block, error)) (*Result, error) {
	t, kept := newTally(s.patterns), s.newKeptLog()
	turn := make(chan struct{})
	close(turn)
	for first := true; ; first = false {
		b, err := next()
		b.parser.typeset = from.typeset
		b.isPaste = from.pasted && first && err != nil && bytes.Count(b.raw, []byte("\n")) <= PasteLines
		mine, following := turn, make(chan struct{})
		turn = following
		work := func() {
			b.search(s)
			<-mine
			t.add(b)
			kept.add(b)
			b.release()
			close(following)
		}
		if err != nil {
			work()
			if errors.Is(err, io.EOF) {
				err = nil
			}
			result := t.result()
			result.kept = kept
			return result, err
		}
		s.slots <- struct{}{}
		go func() {
			work()
			<-s.slots
		}()
	}
}

// Match finds the signatures in a text that is no log: an event, a condition, a
// customer's complaint. Each of its lines is read as a log's line would be.
func (s *Scanner) Match(message string) []facts.Hit {
	b := newBlock()
	defer b.release()
	b.raw, b.parser.typeset = append(b.raw, strings.TrimSpace(message)...), true
	b.search(s)
	if !slices.ContainsFunc(b.marks, func(m mark) bool { return m.pattern != unmatched }) {
		return nil
	}
	t := newTally(s.patterns)
	t.add(b)
	r := t.result()
	return r.merge(facts.Log{}, r.streams, r.calendar(facts.Log{}, Clock{})).Hits
}
