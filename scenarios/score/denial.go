package score

import "example.com/scopelab/data/english"

// findDenials marks the terms that a "no" or a "not" reaches, before or after them.
func (r *reading) findDenials() {
	for i := range r.terms {
		r.terms[i].denied = r.deniedBefore(i)
	}
	// "Warnings: none", "a fold or tear was not found".
	after := false
	for i := len(r.terms) - 2; i >= 0; i-- {
		t := &r.terms[i]
		answer := r.answerTo(i)
		after = t.isWorry() && answer != nil && answer.name == "false" || after && r.listed(t, &r.terms[i+1])
		t.denied = t.denied || after
	}
}

// denialReach is how many words back a denial is looked for.
const denialReach = 10

func (r *reading) deniedBefore(i int) bool {
	t := &r.terms[i]
	if i > 0 {
		last := &r.terms[i-1]
		if last.role == denial && last.clause == t.clause || last.denied && r.listed(last, t) {
			return true // "free of folds", "no fold, tear or crease"
		}
	}
	start := t.from
	for start > max(0, t.from-denialReach) && !stopsDenial(r.word(start-1)) {
		start--
	}
	for j := i - 1; j >= 0 && r.terms[j].to > start; j-- {
		if r.terms[j].spendsDenial(t) {
			start = r.terms[j].to
		}
	}
	return english.Negated(r.words[start:], t.from-start)
}

func stopsDenial(word string) bool {
	switch word {
	case ":", "(", ")", "=", "·", "•", "due", "owing", "since", "until", "given", "and":
		return true
	}
	return false
}

// spendsDenial reports whether a denial of t stops short of a later term, as in
// "do not trust a folded slide", "cannot rule out a fold" and "no warning was recorded".
func (t *term) spendsDenial(later *term) bool {
	switch {
	case t.role == exclusion, t.role == reason && t.name == sparse:
		return true
	case t.role == reliance:
		return later.role != reliance
	case t.role == flag && t.name == usable:
		return true
	}
	return (t.isWorry() || t.role == topic || t.role == flag) && !later.isWorry() && later.role != telling && later.role != topic && later.role != flag
}

func (t *term) isWorry() bool {
	return t.role == reason || t.role == doubt || t.role == marker || t.role == advice
}

// listed reports whether b follows a in a list of worries.
func (r *reading) listed(a, b *term) bool {
	return a.isWorry() && b.isWorry() && r.onlyBetween(a, b, ",", "/", "or", "nor", "a", "an", "any", "other", "reason", "to", "sign", "of")
}

// answerTo returns the "yes" or "none" that follows term i, if one does.
func (r *reading) answerTo(i int) *term {
	if i+1 == len(r.terms) {
		return nil
	}
	t, next := &r.terms[i], &r.terms[i+1]
	if next.role != answer || next.header != nil && next.header.role == flag || t.inHeader && !next.inHeader || !r.onlyBetween(t, next,
		":", "=", "==", `"`, "'", "|", "?", "(", "-", "--", "->", "\n", ".", "a", "is", "was", "are", "were", "flag", "detected", "found", "status", "to") {
		return nil
	}
	// In "usable - no fold" and "Usable. ✅ Normal" the answer belongs to what follows.
	opens := next.to < len(r.words) && r.words[next.to].Kind == english.Letters
	underHeading := t.role == marker && next.line != t.line
	if opens && !underHeading && (r.word(next.from) == "no" || next.sentence != t.sentence) {
		return nil
	}
	return next
}
