package score

import (
	"strings"
	"sync"

	"example.com/scopelab/data/english"
)

// sources are the texts, other than the tools' results, that a report may repeat.
// They are read only when a report has something to account for.
type sources struct {
	// told holds the request and what other tools said.
	told func() content
	// instructions may set a limit to compare with, but they make no fact true.
	instructions func() content
}

type content struct {
	numbers map[float64]bool
	stems   map[string]bool
}

func newSources(instructions string, told ...string) *sources {
	return &sources{
		told:         sync.OnceValue(func() content { return contentOf(strings.Join(told, "\n")) }),
		instructions: sync.OnceValue(func() content { return contentOf(instructions) }),
	}
}

func contentOf(text string) content {
	c, words := content{map[float64]bool{}, map[string]bool{}}, english.Words(text)
	for _, n := range english.Numbers(words) {
		c.numbers[n.Value] = true
	}
	for _, word := range words {
		c.stems[english.Stem(word.Text)] = true
	}
	return c
}

// hold reports whether a figure is in the sources.
func (s *sources) hold(t *term) bool {
	return t.role == figure && (s.told().numbers[t.number.Value] || t.yardstick && s.instructions().numbers[t.number.Value])
}

// mention reports whether every word of a phrase is in what the writer was told.
func (s *sources) mention(phrase string) bool {
	for _, word := range english.Words(phrase) {
		if !s.told().stems[english.Stem(word.Text)] {
			return false
		}
	}
	return true
}
