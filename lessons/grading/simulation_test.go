package grading_test

import (
	"encoding/csv"
	"flag"
	"os"
	"slices"
	"strconv"
	"testing"

	"example.com/scopelab/data/english"
	"example.com/scopelab/lessons/grading"
)

var scoredAnswers = flag.String("scored-answers", "",
	"a CSV `file` with the columns question_id, question, reference_answer, student_answer and score (out of 5)")

type scored struct {
	text  string
	sound bool
}

type class struct {
	question grading.Question
	answers  []scored
}

// BenchmarkNewQuestion simulates an instructor who marks each question of a data set, with no examples to start from:
//
//	go test ./lessons/grading -run '^$' -bench NewQuestion -scored-answers /path/to/mohler.csv
func BenchmarkNewQuestion(b *testing.B) {
	if *scoredAnswers == "" {
		b.Skip("name the data with -scored-answers")
	}
	classes := readClasses(b, *scoredAnswers)
	for b.Loop() {
		var total, byHand, right float64
		for _, c := range classes {
			decided, rightUnseen := c.simulate(b)
			total, byHand, right = total+float64(len(c.answers)), byHand+float64(decided), right+float64(rightUnseen)
		}
		b.ReportMetric(100*byHand/total, "%by-hand")
		b.ReportMetric(100*right/(total-byHand), "%right-on-the-rest")
	}
}

func readClasses(t testing.TB, path string) []class {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var classes []class
	for _, row := range rows[1:] {
		if len(classes) == 0 || classes[len(classes)-1].question.ID != row[0] {
			classes = append(classes, class{question: grading.Question{
				ID: row[0], Prompt: row[1], Reference: row[2],
				Criteria: []grading.Criterion{{ID: "sound", Description: "agrees with the reference"}},
			}})
		}
		score, err := strconv.ParseFloat(row[4], 64)
		if err != nil {
			t.Fatal(err)
		}
		last := &classes[len(classes)-1]
		last.answers = append(last.answers, scored{row[3], score >= 4})
	}
	return classes
}

// simulate decides the least certain waiting answer and marks its phrase, until none waits. The instructor
// sees no other answer, and keeps every phrase. As in the gradebook, examples never change a verdict unseen.
func (c class) simulate(t testing.TB) (byHand, rightUnseen int) {
	id, open := c.question.ID, slices.Clone(c.answers)
	untaught := grading.New(grading.Rubric{Questions: []grading.Question{c.question}})
	var examples []grading.Example
	for {
		taught, next, least := untaught.Teach(id, examples...), -1, 2.0
		rightUnseen = 0
		for i, a := range open {
			before, mark := grade(t, untaught, id, a.text), grade(t, taught, id, a.text)
			waits := mark.Review || mark.Meets("sound") != before.Meets("sound")
			if certainty := mark.Criteria[0].Certainty; waits && certainty < least {
				next, least = i, certainty
			}
			if mark.Meets("sound") == a.sound {
				rightUnseen++
			}
		}
		if next < 0 {
			return len(examples), rightUnseen
		}
		a := open[next]
		open = slices.Delete(open, next, next+1)
		examples = append(examples, grading.Example{Text: a.text})
		if a.sound {
			examples[len(examples)-1].Met = []string{"sound"}
		}
		phrase := grading.Phrase{Criterion: "sound", Text: c.keyWords(a), Earns: a.sound}
		if c.question.CheckPhrase(phrase) == nil {
			untaught = untaught.TeachPhrases(id, phrase)
		}
	}
}

// phraseWords is the most that the simulated instructor selects.
const phraseWords = 5

// keyWords stands in for the instructor's choice of a phrase. In a sound answer it is the stretch that has most of
// the reference's terms, or else its first two terms. Of any other answer it is the whole, if that is short.
func (c class) keyWords(a scored) string {
	asked, wanted := english.Topics(c.question.Prompt), english.Topics(c.question.Reference)
	words := english.Words(a.text)
	var own, shared []int // the places of the terms that are not the prompt's
	for i, w := range words {
		if topic := english.Topics(w.Text); a.sound && len(topic) > 0 && !slices.Contains(asked, topic[0]) {
			if own = append(own, i); slices.Contains(wanted, topic[0]) {
				shared = append(shared, i)
			}
		}
	}
	var best []int
	for i, from := range shared {
		if to, _ := slices.BinarySearch(shared, from+phraseWords); to-i > len(best) {
			best = shared[i:to]
		}
	}
	switch {
	case best != nil:
		return a.text[words[best[0]].Start:words[best[len(best)-1]].End]
	case len(words) <= phraseWords:
		return a.text
	case len(own) >= 2:
		return a.text[words[own[0]].Start:words[own[1]].End]
	}
	return ""
}
