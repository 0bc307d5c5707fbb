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
