package score

import (
	"strings"
	"sync"

	"example.com/scopelab/agents/prose"
)

// sources are the texts, other than the tools' results, that a report may repeat.
// They are read only when a report has something to account for.
type sources struct {
	numbers func() map[float64]bool
	stems   func() map[string]bool
}

func newSources(texts ...string) *sources {
	words := sync.OnceValue(func() []prose.Word { return prose.Words(strings.Join(texts, "\n")) })
	return &sources{
		numbers: sync.OnceValue(func() map[float64]bool {
			numbers := map[float64]bool{}
			for _, n := range prose.Numbers(words()) {
				numbers[n.Value] = true
			}
			return numbers
		}),
		stems: sync.OnceValue(func() map[string]bool {
			stems := map[string]bool{}
			for _, word := range words() {
				stems[prose.Stem(word.Text)] = true
			}
			return stems
		}),
	}
}

// hold reports whether a figure is in the sources.
func (s *sources) hold(t *term) bool { return t.role == figure && s.numbers()[t.number.Value] }

// mention reports whether every word of a phrase is in the sources.
func (s *sources) mention(phrase string) bool {
	for _, word := range prose.Words(phrase) {
		if !s.stems()[prose.Stem(word.Text)] {
			return false
		}
	}
	return true
}
