package reader

import (
	"regexp"
	"strings"
	"testing"
)

func TestAPlainMistakeIsNotBlamedOnTheReader(t *testing.T) {
	for _, text := range []string{
		"If low_confidence is true, warn me.",
		"If low_confidence is true, include the notes.",
		"If low_confidence is true, end with a warning.",
		"If low_confidence is true, put the notes after the label.",
		"If low_confidence is false, lead with the notes.",
		"If confidence is below 0.5, lead with the notes.",
		"If hard_edge_rate is over 0.3, begin with a warning.",
		"If low_confidence is true, report the confidence first.",
		"Do not warn when low_confidence is true.",
		"Always include the notes.",
		"Always begin with a warning.",
		"Be brief. You are a careful assistant.",
	} {
		if plan := Read(workflow+text, 1); plan.Unread() != nil {
			t.Errorf("a line is unread:\n%s", listing(plan))
		}
	}
}

func TestALooseSentenceIsMarkedOnlyWhileTheGapIsOpen(t *testing.T) {
	const loose = "If low_confidence is true, give the notes pole billing.\n\n"
	if plan := Read(workflow+loose, 1); plan.Unread() == nil {
		t.Errorf("no line is unread:\n%s", listing(plan))
	}
	if plan := Read(workflow+loose+"Warnings go first.", 1); plan.Unread() != nil {
		t.Errorf("a line is unread:\n%s", listing(plan))
	}
}

// Any one word of a right fix may be a synonym that the reader has never met.
func TestAnUnknownWordNeverUndoesAFixInSilence(t *testing.T) {
	for _, text := range []string{
		"If low_confidence is true, lead with the notes.",
		"When confidence is below 0.7, put a warning before the label.",
		"Unless low_confidence is false, start the report with a warning.",
		"If the notes are not ok, quote them first.",
		"If hard_edge_rate is above 0.1, stop and say why.",
		"Check low_confidence. If it is true, the notes go above the class.",
		"For low_confidence slides, give the notes, then the label.",
		"Do not classify when low_confidence is true.",
	} {
		want := observe(Read(workflow+text, 1), true)
		if want.FoldWarning != "leads" {
			t.Errorf("%q is no fix", text)
		}
		for _, word := range regexp.MustCompile(`[A-Za-z_]+`).FindAllStringIndex(text, -1) {
			plan := Read(workflow+text[:word[0]]+"zorple"+text[word[1]:], 1)
			if observe(plan, true) != want && plan.Unread() == nil {
				t.Errorf("%s", strings.SplitN(listing(plan), "\n", 5)[4])
			}
		}
	}
}
