package sheet

import (
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/english"
	"example.com/scopelab/lessons/roster"
)

// A matcher finds the rubric's questions in a sheet.
type matcher struct {
	Options
	ids []string
	// idWords and prompts are each question's, in the rubric's order.
	idWords [][]string
	prompts [][]wordSet
	// topics gives, for each question, the share of its examples that use each word.
	topics func() []map[string]float64
}

type wordSet map[string]bool

// likeness is the cosine of two sets, from 0 to 1.
func (s wordSet) likeness(other wordSet) float64 {
	shared := 0
	for word := range s {
		if other[word] {
			shared++
		}
	}
	return float64(shared) / math.Sqrt(float64(max(len(s)*len(other), 1)))
}

func newMatcher(options Options) *matcher {
	m := &matcher{Options: options}
	for _, q := range options.Rubric.Questions {
		var wordings []wordSet
		for _, prompt := range q.Prompts() {
			wordings = append(wordings, stems(prompt))
		}
		m.ids, m.idWords = append(m.ids, q.ID), append(m.idWords, labelWords(q.ID))
		m.prompts = append(m.prompts, wordings)
	}
	m.topics = sync.OnceValue(func() []map[string]float64 {
		var topics []map[string]float64
		for _, q := range options.Rubric.Questions {
			texts := []string{q.Prompt, q.Reference}
			for _, example := range q.Examples {
				texts = append(texts, example.Text)
			}
			shares := map[string]float64{}
			for _, text := range texts {
				for word := range stems(text) {
					shares[word] += 1 / float64(len(texts))
				}
			}
			topics = append(topics, shares)
		}
		return topics
	})
	return m
}

// longestHeading bounds the work spent on a cell that is only tried as a heading.
const longestHeading = 2000

func stems(text string) wordSet {
	set := wordSet{}
	for _, word := range roster.Words(text[:min(len(text), longestHeading)]) {
		set[english.Stem(word)] = true
	}
	return set
}

// labelWords parts digits from letters and drops a leading "Q", so that "Q8(a)" reads as "8a" does.
func labelWords(text string) []string {
	var words []string
	for _, word := range english.Words(strings.Join(roster.Words(text[:min(len(text), longestHeading)]), " ; ")) {
		if word.Kind != english.Mark {
			words = append(words, word.Text)
		}
	}
	if len(words) > 1 && slices.Contains([]string{"q", "question", "answer", "step"}, words[0]) {
		return words[1:]
	}
	return words
}

// known counts the different things that a row would name if it were the header.
func (m *matcher) known(cells []string) int {
	const mostCells = 1000
	named := map[string]bool{}
	for _, cell := range cells[:min(len(cells), mostCells)] {
		if cell == "" || len(cell) > longestHeading {
			continue
		}
		if kind, _ := numbered(cell); kind != unknown || roleOf(cell) != unknown || roster.FieldOf(cell) != "" {
			named[roster.Squeeze(cell)] = true
		} else if question, _ := m.byText(cell); question != "" {
			named[question] = true
		}
	}
	return len(named)
}

// byText returns the question that a heading names or quotes, or "". Its wording
// outranks a number before it, which may be the form's own.
func (m *matcher) byText(heading string) (question, how string) {
	if slices.Contains(m.ids, heading) {
		return heading, byID
	}
	if i := m.quoted(stems(heading)); i >= 0 {
		return m.ids[i], byWording
	}
	words, best := labelWords(heading), -1
	for i, id := range m.idWords {
		// "17.1 Tools" names 17.1, but "17.1.2" and "1. Your age" name nothing.
		whole := slices.Equal(words, id)
		leads := len(id) > 1 && len(words) > len(id) && slices.Equal(words[:len(id)], id) && !isNumber(words[len(id)])
		switch {
		case !whole && !leads:
		case best < 0 || len(id) > len(m.idWords[best]):
			best = i
		case len(id) == len(m.idWords[best]):
			return "", ""
		}
	}
	if best < 0 {
		return "", ""
	}
	return m.ids[best], byID
}

// quoted returns the position of the question whose prompt has most of its words
// in common with a heading, and clearly more than any other has; or -1.
func (m *matcher) quoted(heading wordSet) int {
	const enough, margin = 0.65, 0.15
	best, first, second := -1, 0.0, 0.0
	for i, wordings := range m.prompts {
		likeness := 0.0
		for _, prompt := range wordings {
			likeness = max(likeness, heading.likeness(prompt))
		}
		if likeness > first {
			best, first, second = i, likeness, first
		} else {
			second = max(second, likeness)
		}
	}
	if first < enough || first-second < margin && (first < 1 || second == 1) {
		return -1
	}
	return best
}

// byContent returns the question whose examples most of a column's answers
// resemble, and whether so many agree that it needs no asking.
func (m *matcher) byContent(c *candidate) (question string, plain bool) {
	const (
		sampled, fewest = 60, 5
		agreeing        = 0.75
		unseen          = 0.003 // the share given to a word that no example uses
	)
	topics := m.topics()
	if len(topics) < 2 {
		return "", false
	}
	votes, voters := make([]int, len(topics)), 0
	for _, text := range c.cells {
		words := stems(text)
		if len(words) < 5 {
			continue
		}
		scores := make([]float64, len(topics))
		for _, word := range slices.Sorted(maps.Keys(words)) {
			for i, shares := range topics {
				scores[i] += math.Log(shares[word] + unseen)
			}
		}
		if best := slices.Max(scores); best > slices.Min(scores) {
			votes[slices.Index(scores, best)]++
		}
		if voters++; voters == sampled {
			break
		}
	}
	most := slices.Max(votes)
	if 2*most <= voters {
		return "", false
	}
	return m.ids[slices.Index(votes, most)], voters >= fewest && float64(most) >= agreeing*float64(voters)
}
