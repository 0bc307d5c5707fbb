package score

import (
	"strings"

	"example.com/scopelab/data/english"
	"example.com/scopelab/tissue"
)

// tieValues decides which field each value in the report belongs to.
func (r *reading) tieValues() {
	for i := range r.terms {
		switch t := &r.terms[i]; t.role {
		case figure:
			r.tieFigure(i)
		case flag:
			r.tieFlag(i)
		case state:
			t.give(usable, flagValue((t.name == "true") != t.denied))
		case answer:
			r.tieAnswer(i)
		case slideName:
			if strings.HasPrefix(t.name, modelPrefix) {
				t.give(model, textValue(t.name))
			}
		}
	}
	for i := range r.terms {
		if t := &r.terms[i]; t.role == amount || t.role == estimate {
			t.gives = r.fieldInWords(i)
			t.inWords = t.gives != ""
		}
	}
	for sentence := range groups(r.terms, bySentence) {
		r.tieLabels(sentence)
	}
}

func bySentence(t *term) int { return t.sentence }

func (t *term) give(field string, value tissue.Value) { t.gives, t.value = field, value }

func flagValue(set bool) tissue.Value    { return tissue.Value{Kind: tissue.Flag, Flag: set} }
func textValue(text string) tissue.Value { return tissue.Value{Kind: tissue.Text, Text: text} }

// tieFlag reads "usable: yes", or else takes the flag's name for a statement that it is set.
func (r *reading) tieFlag(i int) {
	t := &r.terms[i]
	switch next := r.answerTo(i); {
	case next != nil:
		t.named, t.End = true, next.End
		t.give(t.name, flagValue(next.name == "true"))
	case t.inHeader:
	case t.name == usable || t.denied:
		t.give(t.name, flagValue(!t.denied))
	}
}

// tieAnswer reads a "yes" under a flag's header, and the "ok" of notes.
func (r *reading) tieAnswer(i int) {
	t := &r.terms[i]
	name := t.header
	if i > 0 && r.terms[i-1].name == notes && r.answerTo(i-1) == t {
		name = &r.terms[i-1]
	}
	switch {
	case name == nil:
	case name.role == flag:
		t.give(name.name, flagValue(t.name == "true"))
	case name.name == notes && r.word(t.from) == tissue.NotesOK:
		t.give(notes, textValue(tissue.NotesOK))
	}
}

// fieldInWords returns the field for whose number term i stands, as in
// "confidence is high" and "almost certainly necrosis", or "".
func (r *reading) fieldInWords(i int) string {
	t := &r.terms[i]
	near := func(j, gap int, want role) bool {
		if j < 0 || j >= len(r.terms) {
			return false
		}
		name := &r.terms[j]
		together := name.clause == t.clause || j < i && name.line == t.line && r.onlyBetween(name, t, "|", "-", "--", "very", "(", ",")
		return name.role == want && !name.named && together && max(name.from-t.to, t.from-name.to) <= gap
	}
	switch {
	case t.header != nil && t.header.role == quantity:
		return t.header.name
	case t.role == estimate && (near(i+1, 6, class) || near(i-1, 6, class) || near(i+1, 3, caption) || near(i-1, 6, caption)):
		return probability
	case near(i+1, 0, quantity):
		return r.terms[i+1].name
	case near(i-1, 5, quantity):
		return r.terms[i-1].name
	case near(i+1, 4, quantity):
		return r.terms[i+1].name
	}
	return ""
}

// tieLabels takes each label in a sentence for the slide's, unless the sentence lists them all.
func (r *reading) tieLabels(sentence []term) {
	// "The label is fold" invents a label, and warns of nothing.
	if len(sentence) > 1 && sentence[0].name == label && sentence[1].role == reason && sentence[1].name == fold &&
		sentence[1].from > sentence[0].to && r.onlyBetween(&sentence[0], &sentence[1], ":", "=", `"`, "|", "is", "was") {
		sentence[1].role, sentence[1].name = class, otherLabel
	}
	listed := func(i int) bool {
		return i+2 < len(sentence) && sentence[i+1].role == class && sentence[i+2].role == class && !sentence[i].inTable &&
			sentence[i].name != sentence[i+1].name && r.onlyBetween(&sentence[i], &sentence[i+1], ",", ";", "/", `"`, "'")
	}
	for i := 0; i < len(sentence); i++ {
		t := &sentence[i]
		if t.role != class || t.denied || r.startsLineOfList(t) {
			continue
		}
		if listed(i) {
			i += 2
			continue
		}
		t.loosely = t.header == nil || t.header.name != label
		if i > 0 {
			switch last := &sentence[i-1]; {
			case last.role == comparison && r.words[last.from].Kind == english.Letters && t.from-last.to <= 1,
				last.role == quantity && r.onlyBetween(last, t, "is", "was", "are", "looks"):
				continue // "rather than normal", "the edge rate is normal"
			case last.name == label && r.onlyBetween(last, t, ":", "=", `"`, "|", "is", "was"):
				t.loosely = false
			}
		}
		t.give(label, textValue(t.name))
	}
}

// startsLineOfList reports whether a label is a line of an indented JSON array.
func (r *reading) startsLineOfList(t *term) bool {
	return r.word(t.from-1) == `"` && r.word(t.from-2) == "\n" && r.word(t.to) == `"` && r.word(t.to+1) != ":"
}
