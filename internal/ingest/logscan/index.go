package logscan

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"
)

const (
	minLiteral = 3
	// caseBits makes ASCII letters lower case. It also confuses some other bytes,
	// which costs no more than a needless run of a pattern.
	caseBits = 0x2020202020202020
	hashBits = 20
	// wordsPerGram of the bit set keep false hits to a few in a thousand.
	wordsPerGram = 16
	// bucketBits of a hash choose a bucket. A map would hash the gram a second time.
	bucketBits = 13
	// sharedBits of it choose a counter while the index is built.
	sharedBits = 17
	// word is the stride of one pass over a text. Shorter strides take several passes.
	word = 4
)

// needle is a folded literal, and the number to report for it.
type needle struct {
	literal string
	owner   int32
}

// index finds any number of literals, in either case, at a cost that hardly depends on their number.
//
// It hashes a few bytes of the text (a gram) at every stride'th position. Each
// literal is filed under that many consecutive grams of its own, so one of them is
// looked at wherever it lies. Short literals need short strides, and go in tiers of their own.
type index struct{ tiers []*tier }

type tier struct {
	gram, stride int
	mask         uint64
	// occupied has a bit for the hash of each gram in buckets.
	occupied bitSet
	// words selects those of occupied that are in use. Few literals need few, which stay in the processor's nearest cache.
	words   uint64
	buckets [1 << bucketBits][]anchor
}

type bitSet [1 << hashBits / 64]uint64

// bit is odd if the set has a gram's hash.
func (s *bitSet) bit(gram, words uint64) uint64 { return s[hash(gram)/64&words] >> (hash(gram) % 64) }

// anchor is a needle, the gram that it is filed under, and that gram's offset in it.
type anchor struct {
	needle
	gram   uint64
	offset int
}

// tierShapes give the least gram of each tier. A tier takes a longer one if its literals allow.
var tierShapes = [...]struct{ gram, stride int }{{6, word}, {4, word}, {4, 2}, {minLiteral, 1}}

func newIndex(needles []needle) *index {
	x := &index{}
	for _, shape := range tierShapes {
		var fitting, shorter []needle
		for _, n := range needles {
			if len(n.literal) >= shape.gram+shape.stride-1 {
				fitting = append(fitting, n)
			} else {
				shorter = append(shorter, n)
			}
		}
		if needles = shorter; len(fitting) > 0 {
			x.tiers = append(x.tiers, newTier(shape.stride, fitting))
		}
	}
	return x
}

// indexOf builds an index of fixed words on first use.
func indexOf(words ...string) func() *index {
	return sync.OnceValue(func() *index {
		var needles []needle
		for _, w := range words {
			needles = append(needles, needle{literal: fold([]byte(w))})
		}
		return newIndex(needles)
	})
}

func newTier(stride int, needles []needle) *tier {
	gram := 8
	for _, n := range needles {
		gram = min(gram, len(n.literal)-stride+1)
	}
	t := &tier{gram: gram, stride: stride, mask: ^uint64(0) >> (64 - 8*gram)}
	t.words = 1<<bits.Len(uint(len(needles)*stride*wordsPerGram)) - 1
	// Words that many signatures share, such as "failed to", are common in logs too.
	shared := make([]uint16, 1<<sharedBits)
	for _, n := range needles {
		literal := []byte(n.literal)
		for i := 0; i+gram <= len(literal); i++ {
			shared[sharedSlot(t.gramAt(literal, i))]++
		}
	}
	for _, n := range needles {
		literal := []byte(n.literal)
		start := t.rarestWindow(literal, shared)
		for i := start; i < start+stride; i++ {
			g := t.gramAt(literal, i)
			t.occupied[hash(g)/64&t.words] |= 1 << (hash(g) % 64)
			t.buckets[bucket(g)] = append(t.buckets[bucket(g)], anchor{n, g, i})
		}
	}
	return t
}

// rarestWindow prefers grams that other literals lack, and then those that span words.
func (t *tier) rarestWindow(literal []byte, shared []uint16) int {
	best, lowest := 0, -1
	for start := 0; start+t.stride-1+t.gram <= len(literal); start++ {
		cost := 0
		for i := start; i < start+t.stride; i++ {
			cost += 2 * int(shared[sharedSlot(t.gramAt(literal, i))])
			if bytes.IndexByte(literal[i+1:i+t.gram-1], ' ') < 0 {
				cost++
			}
		}
		if lowest < 0 || cost < lowest {
			best, lowest = start, cost
		}
	}
	return best
}

func (t *tier) gramAt(b []byte, i int) uint64 { return (load(b[i:]) | caseBits) & t.mask }

func hash(gram uint64) uint64 { return gram * 0x9e3779b97f4a7c15 >> (64 - hashBits) }

func bucket(gram uint64) uint64 { return hash(gram) >> (hashBits - bucketBits) }

func sharedSlot(gram uint64) uint64 { return hash(gram) >> (hashBits - sharedBits) }

func (x *index) contains(text []byte) bool { return len(x.find(nil, text)) > 0 }

// find adds to owners those that it lacks and whose literals the message contains.
func (x *index) find(owners []int32, message []byte) []int32 {
	for _, t := range x.tiers {
		for phase := 0; phase < word; phase += t.stride {
			last := len(message) - t.gram
			for at := t.skip(message, phase, last); at <= last; at = t.skip(message, at, last) {
				for end := min(at+4*word-1, last); at <= end; at += word {
					if g := t.gramAt(message, at); t.occupied.bit(g, t.words)&1 != 0 {
						owners = t.verify(owners, message, at, g)
					}
				}
			}
		}
	}
	return owners
}

// skip passes over grams, four at a time, while none of them is filed. More of a
// scan is spent here than anywhere else. It may look at bytes between the length
// and the capacity of the message, which at worst makes it stop early.
func (t *tier) skip(message []byte, at, last int) int {
	const reach = 3*word + 8
	message = message[:cap(message)]
	mask, occupied, words := t.mask, &t.occupied, t.words
	for last = min(last, len(message)-reach); at <= last; at += 4 * word {
		w := (*[reach]byte)(message[at : at+reach])
		if (occupied.bit((binary.LittleEndian.Uint64(w[0*word:])|caseBits)&mask, words)|
			occupied.bit((binary.LittleEndian.Uint64(w[1*word:])|caseBits)&mask, words)|
			occupied.bit((binary.LittleEndian.Uint64(w[2*word:])|caseBits)&mask, words)|
			occupied.bit((binary.LittleEndian.Uint64(w[3*word:])|caseBits)&mask, words))&1 != 0 {
			break
		}
	}
	return at
}

func (t *tier) verify(owners []int32, message []byte, at int, gram uint64) []int32 {
	anchors := t.buckets[bucket(gram)]
	for i := range anchors {
		if a := &anchors[i]; a.gram == gram && at >= a.offset && hasFoldedPrefix(message[at-a.offset:], a.literal) && !slices.Contains(owners, a.owner) {
			owners = append(owners, a.owner)
		}
	}
	return owners
}

func fold(literal []byte) string {
	folded := make([]byte, len(literal))
	for i, c := range literal {
		folded[i] = c | caseBits&0xff
	}
	return string(folded)
}

func hasFoldedPrefix(b []byte, folded string) bool {
	if len(b) < len(folded) {
		return false
	}
	for i := range len(folded) {
		if b[i]|caseBits&0xff != folded[i] {
			return false
		}
	}
	return true
}

// hasFoldedOutsideASCII finds the Kelvin sign and the long s, which (?i) takes for
// k and s and the index does not.
func hasFoldedOutsideASCII(message []byte) bool {
	return bytes.Contains(message, []byte("\u212a")) || bytes.Contains(message, []byte("\u017f"))
}
