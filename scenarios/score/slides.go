package score

import "slices"

// everySlide marks a term that no one slide owns.
const everySlide = -1

// bySlide deals out the terms of a report among the slides that it is about.
func bySlide(terms []term, slides []slide) [][]term {
	if len(slides) == 1 {
		return [][]term{terms}
	}
	dealt := make([][]term, len(slides))
	for i, owner := range owners(terms, slides) {
		if owner != everySlide {
			dealt[owner] = append(dealt[owner], terms[i])
			continue
		}
		// What is said of no slide in particular goes to those of which it is true, or else to all.
		isTrue := func(s slide) bool { return fits(terms[i], s) }
		trueOfSome := slices.ContainsFunc(slides, isTrue)
		for n, slide := range slides {
			if !trueOfSome || isTrue(slide) {
				dealt[n] = append(dealt[n], terms[i])
			}
		}
	}
	return dealt
}

func fits(t term, s slide) bool {
	switch {
	case t.alarm != silent:
		return flagged(s.last())
	case t.gives != "":
		return returned(s.results, t.gives, t.value)
	default:
		return t.role == figure && fieldOf(&t, s.results) != ""
	}
}

// owners returns the slide that each term is about: the one that heads its
// column, or is named in its sentence, or was named last.
func owners(terms []term, slides []slide) []int {
	index := map[string]int{}
	for i, slide := range slides {
		index[caseName(slide.path)] = i
	}
	names := func(t term) bool {
		_, ok := index[t.name]
		return ok && t.role == slideName
	}
	owner := make([]int, 0, len(terms))
	current, wasRow := everySlide, false
	for sentence := range groups(terms, bySentence) {
		isRow := sentence[0].inTable
		if first := slices.IndexFunc(sentence, names); first >= 0 {
			current = index[sentence[first].name]
		} else if wasRow && !isRow || hasRole(sentence, every) {
			current = everySlide
		}
		for i, t := range sentence {
			switch column, ok := index[t.column]; {
			case ok:
				current = column
			case !names(t):
			case i > 0 && names(sentence[i-1]) && sentence[i-1].name != t.name:
				current = everySlide // "a and b were both usable"
			default:
				current = index[t.name]
			}
			owner = append(owner, current)
		}
		wasRow = isRow
	}
	return owner
}

// findSlides turns a label into a slide's name where it is used as one: "the
// necrosis slide" or, in a report on several, at the head of a row, a column or a paragraph.
func (r *reading) findSlides(cases []string) {
	for i := range r.terms {
		t := &r.terms[i]
		if r.isFoldTitle(t) {
			t.meaning = meaning{slideName, foldCase}
		}
		if t.role != class || t.header != nil && t.header.name == label {
			continue
		}
		before, after := r.word(t.from-1), r.word(t.to)
		several := len(cases) > 1 && slices.Contains(cases, t.name)
		startsLine := i == 0 || r.terms[i-1].line != t.line
		switch {
		case (before == "the" || several) && (after == "slide" || after == "case"),
			before == "case", before == ":" && r.word(t.from-2) == "case",
			t.header != nil && t.header.name == slideField,
			several && t.inHeader,
			several && startsLine && (t.inTable || before == "#" || after == ":" || after == "->" || after == "\n"):
			t.role = slideName
		}
	}
}

// isFoldTitle tells the slide called "Fold artifact" from the warning "possible fold artifact".
func (r *reading) isFoldTitle(t *term) bool {
	if t.role != reason || r.word(t.to-1) != "artifact" {
		return t.role == reason && r.word(t.from) == fold && r.word(t.to) == "slide"
	}
	opens := slices.Contains([]string{"", "\n", "#", "|", "case", "for"}, r.word(t.from-1)) ||
		r.word(t.from-1) == ":" && slices.Contains([]string{"case", "slide"}, r.word(t.from-2))
	return opens && slices.Contains([]string{"\n", "|", ":", "(", "histology"}, r.word(t.to))
}
