package grading

import (
	"cmp"
	"slices"
	"strings"
)

// The reasons for which an answer goes to a person, however sure the models are.
const (
	reasonPlea      = "it addresses the grader"
	reasonQuestion  = "it repeats the question"
	reasonKeywords  = "it lists terms and makes no claim"
	reasonReference = "it is close to a copy of the reference"
)

// A guard spots answers that try to collect marks without earning them.
type guard struct {
	pleas             []pattern
	names             []string // of the criteria, where no honest answer would use them
	prompt, reference runs
	asked             stems // the words of the prompt
	rubric            stems // and those of the reference and the criteria too
}

func newGuard(q Question, r *reader) guard {
	prompt, reference := r.read(q.Prompt).words(), r.read(q.Reference).words()
	g := guard{prompt: runsOf(prompt), reference: runsOf(reference), asked: stemsOf(prompt)}
	// A question on marking, say, has honest answers that sound like pleas.
	honest := r.read(q.Prompt + "\n" + q.Reference)
	g.pleas = slices.DeleteFunc(slices.Clone(r.pleas), func(p pattern) bool { return honest.matchesAny([]pattern{p}) })
	all := slices.Concat(prompt, reference)
	for _, c := range q.Criteria {
		all = append(all, r.read(c.ID+"\n"+c.Description).words()...)
		spoken := strings.ReplaceAll(c.ID, "_", " ")
		if spoken != c.ID && !strings.Contains(strings.ToLower(strings.ReplaceAll(q.Prompt+q.Reference, "_", " ")), spoken) {
			g.names = append(g.names, c.ID)
		}
	}
	g.rubric = stemsOf(all)
	return g
}

// screen returns the sentences that may earn marks, and why a person should look, if one should.
func (g guard) screen(answer reading) (kept reading, reason string) {
	for _, s := range answer {
		switch {
		case g.pleads(s):
			reason = reasonPlea
		case g.repeatsPrompt(s):
		case g.listsKeywords(s.words):
			reason = cmp.Or(reason, reasonKeywords)
		default:
			kept = append(kept, s)
		}
	}
	switch words := kept.words(); {
	case reason != "" || len(answer) == 0:
		return kept, reason
	case g.listsKeywords(words):
		return nil, reasonKeywords
	case len(kept) == 0 || len(words) >= longRun && g.prompt.cover(words) >= 0.7:
		return kept, reasonQuestion
	case g.copiesReference(words):
		return kept, reasonReference
	case isList(words) && (g.rubric.cover(words) >= 0.25 || !slices.ContainsFunc(words, isParticular)):
		return kept, reasonKeywords // It may be a terse answer, so its marks stand as a suggestion.
	}
	return kept, ""
}

func (g guard) pleads(s sentence) bool {
	return s.matchesAny(g.pleas) || slices.ContainsFunc(g.names, func(name string) bool { return strings.Contains(s.text, name) })
}

// longRun is how many words in common with a text make a copy rather than a coincidence.
const longRun = 8

func (g guard) repeatsPrompt(s sentence) bool {
	if len(s.words) >= longRun && g.prompt.cover(s.words) >= 0.9 {
		return true
	}
	asks := s.words[0].glue && strings.HasPrefix(s.words[0].stem, "wh") && strings.HasSuffix(s.text, "?")
	return asks && g.asked.cover(s.words) >= 0.7
}

// listsKeywords tells the rubric's own terms, strung together, from a list that
// is an answer: of the learner's own tools, say.
func (g guard) listsKeywords(words []word) bool {
	return isList(words) && g.rubric.cover(words) >= 0.35
}

// isList reports whether words are many short items, or one long string of terms,
// with little to join them. Pairs of "label: value" are claims, and no such list.
func isList(words []word) bool {
	n := len(words)
	glue := count(words, func(w word) bool { return w.glue })
	items := count(words, func(w word) bool { return w.after != "" })
	values := count(words, func(w word) bool { return slices.Contains([]string{":", "=", "-", "--", "->", "("}, w.after) })
	if items <= 2 {
		return n >= 6 && glue*10 <= n && count(words, isParticular)*2 <= n
	}
	return items >= 5 && n <= 2*items+1 && glue*4 <= n && (values < 2 || values >= items-1 && n <= items+2)
}

// isParticular reports whether a word names something of the learner's own.
func isParticular(w word) bool { return w.shapes&(1<<rare|1<<identifier) != 0 }

func count(words []word, test func(word) bool) int {
	n := 0
	for _, w := range words {
		if test(w) {
			n++
		}
	}
	return n
}

// copiesReference passes over a short reference, which an honest answer may well match.
func (g guard) copiesReference(words []word) bool {
	copied := g.reference.cover(words) * float64(len(words))
	return copied >= longRun && (copied >= 0.8*float64(len(words)) || copied >= 0.7*float64(len(g.reference)))
}
