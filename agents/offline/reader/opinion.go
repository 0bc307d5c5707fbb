package reader

import (
	_ "embed"
	"iter"
	"slices"

	"example.com/scopelab/agents/offline/reader/linear"
)

// The second opinion is a statistical model, fitted to the files and lines in testdata. It makes no rule and changes
// none. It answers a few questions about each sentence from the words, and where it is sure of another answer than the
// rules give, the sentence is marked. So it covers the wordings that no list and no check has thought of.

//go:generate go test -run TestFit -fit -timeout 20m

//go:embed opinion.bin
var secondOpinion linear.Model

// A question is one that both the rules of a sentence and the second opinion can answer.
type question struct {
	name  string
	doubt string
	// answer is that of the rules. If applies is false, the question is not asked of this sentence.
	answer func(overview, record) (yes, applies bool)
}

// How likely the second opinion must find it that the rules' answer is wrong. A line that is dropped in silence costs
// a learner more than a mark does, so the first is low.
const (
	likelyToAskMore = 0.1
	likelyMisread   = 0.9
)

// asksMore is asked of every sentence. The rules' answer is no, or the sentence would have been marked.
var asksMore = question{name: "asks more", doubt: "whether this asks for more"}

var questions = [...]question{
	{"stops", "whether this is meant to withhold the verdict", func(o overview, rec record) (bool, bool) {
		stops := does(rec.rules, Stop)
		return stops, stops || !slices.ContainsFunc(rec.rules, o.isGate)
	}},
	{"warns", "whether this asks for a warning", func(_ overview, rec record) (bool, bool) {
		warns := slices.ContainsFunc(rec.rules, Rule.alerts)
		return warns, !does(rec.rules, Stop) && (warns || !does(rec.rules, Move))
	}},
	{"leads", ofPlace, func(o overview, rec record) (bool, bool) {
		leads := slices.ContainsFunc(rec.rules, Rule.leads)
		moves := slices.ContainsFunc(rec.rules, Rule.movesUp)
		return leads || moves, !does(rec.rules, Stop) && (leads || !moves || o.hasUnplaced)
	}},
	{"always", "which results this is for", func(_ overview, rec record) (bool, bool) {
		return rec.actsWhen(Condition.Always)
	}},
	{"ordinary", "whether the rule is for this case or its opposite", func(o overview, rec record) (bool, bool) {
		return rec.actsWhen(func(when Condition) bool { return !when.Always() && !o.isTrouble(when) })
	}},
	{"all of", "whether one of these is enough, or all must hold", func(o overview, rec record) (bool, bool) {
		yes, acts := rec.actsWhen(func(when Condition) bool { return when.op == allOf && o.isTrouble(when) })
		return yes, acts && len(rec.tests) > 1
	}},
}

// actsWhen reports whether the sentence stops or warns under a condition that matches, and whether it ever does.
func (rec record) actsWhen(match func(Condition) bool) (matches, acts bool) {
	for _, rule := range rec.rules {
		if rule.Do == Stop || rule.Do == Warn || rule.Do == Say {
			matches, acts = matches || match(rule.When), true
		}
	}
	return matches, acts
}

// An inquiry is a question about one sentence, with the answer that its rules give.
type inquiry struct {
	linear.Example
	question *question
	record   *record
}

// inquiries yields every question that applies to a sentence.
func (o overview) inquiries(records []record) iter.Seq[inquiry] {
	return func(yield func(inquiry) bool) {
		skeletons := make([][]linear.Feature, len(records)+2) // The first and the last stay empty.
		for i, rec := range records {
			skeletons[i+1] = o.skeleton(rec)
		}
		for i, rec := range records {
			ask := func(q *question, features linear.Features, yes bool) bool {
				example := linear.Example{Question: linear.Of(q.name), Features: features, Yes: yes}
				return yield(inquiry{example, q, &records[i]})
			}
			features := wordsInContext(rec, skeletons[i], skeletons[i+1], skeletons[i+2])
			for j, q := range questions {
				if yes, applies := q.answer(o, rec); applies && !ask(&questions[j], features, yes) {
					return
				}
			}
			if !ask(&asksMore, o.wordsBesideRules(rec), false) {
				return
			}
		}
	}
}

// isDoubted reports whether the second opinion is sure enough that the rules' answer is wrong.
func (q inquiry) isDoubted() bool {
	chance := secondOpinion.Chance(q.Question, q.Features)
	switch {
	case q.question == &asksMore:
		return chance > likelyToAskMore
	case q.Yes:
		return 1-chance > likelyMisread
	}
	return chance > likelyMisread
}

// doubt says what is unsure, and of which words.
func (q inquiry) doubt() (string, []token) {
	sentence := q.record.sentence
	whole := []token{merge(sOther, sentence)}
	plain := where(sentence, func(t token) bool { return t.isPlainWord() && t.kind != topical })
	switch {
	case q.question != &asksMore:
		return q.question.doubt, whole
	case q.record.isIdle():
		return "whether this is meant as a rule", whole
	case plain == nil:
		return q.question.doubt, whole
	}
	return q.question.doubt, plain
}

func (r *reading) askSecondOpinion() {
	for q := range r.overview.inquiries(r.records) {
		isKnown := q.question == &asksMore && q.record.hasLeftovers
		if !isKnown && q.isDoubted() {
			doubt, words := q.doubt()
			r.doubtSentence(q.record, doubt, words)
		}
	}
}
