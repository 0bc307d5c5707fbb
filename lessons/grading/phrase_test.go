package grading_test

import (
	"strconv"
	"testing"

	"example.com/scopelab/lessons/grading"
)

func TestAMarkedPhraseSettlesTheAnswersThatSayIt(t *testing.T) {
	const waits, earns, loses = "waits", "earns", "loses"
	g := grading.New(twoExamples()).TeachPhrases("q1",
		grading.Phrase{Criterion: "sound", Text: "keeps the chat tidy", Earns: true},
		grading.Phrase{Criterion: "sound", Text: "uncluttered", Earns: true},
		grading.Phrase{Criterion: "sound", Text: "output", Earns: true},
		grading.Phrase{Criterion: "sound", Text: "saves money"},
		grading.Phrase{Criterion: "sound", Text: "main context"},
	)
	for _, tc := range []struct{ name, answer, want string }{
		{"other endings", "It is for keeping my chats nice and tidy.", earns},
		{"one word of its own", "So that I am uncluttered.", earns},
		{"a losing phrase", "It would save a lot of money.", loses},
		{"denied", "It does not keep the chat tidy.", waits},
		{"reported", "People say it keeps the chat tidy.", waits},
		{"both kinds", "It keeps the chat tidy. It saves money.", waits},
		{"one word of the reference", "It has a prettier output.", waits},
		{"a losing phrase that the reference says", "It is about the main context.", waits},
	} {
		mark, got := grade(t, g, "q1", tc.answer), loses
		switch {
		case mark.Review:
			got = waits
		case mark.Meets("sound"):
			got = earns
		}
		if v := mark.Criteria[0]; got != tc.want || got != waits && (v.Phrase == "" || v.Deciding() != tc.answer) {
			t.Errorf("%s: got %+v, want one that %s", tc.name, mark, tc.want)
		}
	}
}

func TestADecisionAgainstAPhraseSuspendsIt(t *testing.T) {
	g := grading.New(twoExamples()).
		TeachPhrases("q1", grading.Phrase{Criterion: "sound", Text: "tidy chat", Earns: true}).
		Teach("q1", grading.Example{Text: "A tidy chat is faster."})
	if mark := grade(t, g, "q1", "It gives a tidy chat."); !mark.Review || mark.Criteria[0].Phrase != "" {
		t.Errorf("got %+v", mark)
	}
}

func TestRightExamplesAloneLetNoStrangeAnswerPassUnseen(t *testing.T) {
	g := grading.New(twoExamples())
	for i := range 30 {
		text := "It is so that the main context stays small " + strconv.Itoa(i)
		g = g.Teach("q1", grading.Example{Text: text, Met: []string{"sound"}})
	}
	if mark := grade(t, g, "q1", "It is so that the bill is small."); mark.Meets("sound") && !mark.Review {
		t.Errorf("a wrong answer: got %+v", mark)
	}
	if mark := grade(t, g, "q1", "The output stays out of my main context."); !mark.Meets("sound") || mark.Review {
		t.Errorf("a right answer: got %+v", mark)
	}
}

func TestAPhraseDoesNotSettleAnAnswerThatIsLikeTheWrongOnes(t *testing.T) {
	g := grading.New(twoExamples()).
		TeachPhrases("q1", grading.Phrase{Criterion: "sound", Text: "tidy chat", Earns: true})
	const answer = "A tidy chat is cheaper and faster."
	if mark := grade(t, g, "q1", answer); mark.Review {
		t.Fatalf("before any decision: got %+v", mark)
	}
	for _, text := range []string{"It is cheaper.", "Cheaper and faster.", "Faster runs.", "A cheaper, faster job."} {
		g = g.Teach("q1", grading.Example{Text: text})
	}
	if mark := grade(t, g, "q1", answer); !mark.Review {
		t.Errorf("after four wrong answers like it: got %+v", mark)
	}
}
