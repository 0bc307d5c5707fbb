package grading

import "slices"

// A symbol is the number of a stem or of a concept.
type symbol uint32

// A feature is one observation about a sentence: a symbol or a pair of them, and in what stance.
type feature uint64

type kind uint8

const (
	anyWord kind = iota // whether affirmed or denied
	oneWord
	wordPair
	oneConcept
	conceptPair
)

// featureValues says what a feature of each kind counts for. A concept outweighs
// a word, because it carries over to wordings that no example has.
var featureValues = [...]float64{anyWord: 1, oneWord: 1, wordPair: 0.7, oneConcept: 1.5, conceptPair: 1}

const symbolBits = 30

func (k kind) of(a, b symbol) feature {
	return feature(k)<<(2*symbolBits) | feature(a)<<symbolBits | feature(b)
}

func (f feature) value() float64 { return featureValues[f>>(2*symbolBits)] }

func (s symbol) in(isDenied bool) symbol {
	if isDenied {
		return s<<1 | 1
	}
	return s << 1
}

// pairReach is how many words apart two concepts can be and still make a pair.
const pairReach = 12

// A space numbers the features that the examples have.
type space struct {
	named  concept // see [rules]
	stems  map[string]symbol
	index  map[feature]int32
	values []float64
}

func newSpace(r *rules, examples []reading) *space {
	sp := &space{named: r.named, stems: map[string]symbol{}, index: map[feature]int32{}}
	for _, s := range slices.Concat(examples...) {
		for _, w := range s.words {
			if sp.stems[w.stem] == 0 {
				sp.stems[w.stem] = symbol(len(sp.stems) + 1) // 0 is for words that no example has
			}
		}
		sp.eachFeature(s, func(f feature) {
			if !sp.has(f) {
				sp.index[f] = int32(len(sp.values))
				sp.values = append(sp.values, f.value())
			}
		})
	}
	return sp
}

func (sp *space) has(f feature) bool {
	_, ok := sp.index[f]
	return ok
}

// eachFeature visits the sentence's features, some perhaps more than once.
func (sp *space) eachFeature(s sentence, visit func(feature)) {
	var previous symbol
	for i, w := range s.words {
		stem := sp.stems[w.stem]
		visit(oneWord.of(stem.in(w.denied), 0))
		// A word that no example denies must not bring along what it is worth when affirmed.
		if !w.denied || sp.has(oneWord.of(stem.in(true), 0)) {
			visit(anyWord.of(stem, 0))
		}
		if i > 0 && s.words[i-1].clause == w.clause {
			visit(wordPair.of(previous, stem.in(w.denied)))
		}
		previous = stem
	}
	for i, m := range s.mentions {
		if m.concept >= sp.named {
			continue
		}
		first := symbol(m.concept).in(m.denied)
		visit(oneConcept.of(first, 0))
		for _, next := range s.mentions[i+1:] {
			if next.from >= m.to+pairReach {
				break
			}
			if next.concept < sp.named && next.from >= m.to {
				visit(conceptPair.of(first, symbol(next.concept).in(next.denied)))
			}
		}
	}
}

// A bag holds, for each sentence of an answer, the numbers of its features.
type bag [][]int32

func (sp *space) bag(answer reading) bag {
	b := make(bag, len(answer))
	seen := make([]uint64, len(sp.values)/64+1)
	for i, s := range answer {
		clear(seen)
		b[i] = make([]int32, 0, 6*len(s.words))
		sp.eachFeature(s, func(f feature) {
			if n, ok := sp.index[f]; ok && seen[n/64]>>(n%64)&1 == 0 {
				seen[n/64] |= 1 << (n % 64)
				b[i] = append(b[i], n)
			}
		})
	}
	return b
}
