package english

import "slices"

// IsNegation reports whether a word denies what follows it.
func IsNegation(word string) bool {
	switch word {
	case "not", "no", "never", "none", "neither", "nor", "nothing", "nobody", "without", "hardly":
		return true
	}
	return false
}

// Denies reports whether words[i] begins a denial where it stands. "Instead of"
// and "rather than" do; the "not" of "not only" and "not just" does not.
func Denies(words []Word, i int) bool {
	switch word, next := textAt(words, i), textAt(words, i+1); word {
	case "not":
		return next != "only" && next != "just"
	case "instead":
		return next == "of"
	case "rather":
		return next == "than"
	default:
		return IsNegation(word)
	}
}

// negationReach is how many words back a denial can stand, from a word or from the start of its list.
const negationReach = 8

// Negated reports whether words[i] is denied by a word shortly before it. A denial
// covers all of "no A, B or C", and otherwise ends where [EndsDenial] says.
// "Never ... without" cancels out. To end denials sooner, pass only the later words.
func Negated(words []Word, i int) bool {
	without, reach := false, negationReach
	for j := i - 1; j >= max(0, i-reach); j-- {
		switch {
		case words[j].Text == "," && !Denies(words, j-1) && listGoesOn(words[j+1:]):
			reach = min(i-j, longestList) + negationReach
		case EndsDenial(words, j):
			return without
		case words[j].Text == "without":
			without = true
		case Denies(words, j):
			return !without
		}
	}
	return without
}

// EndsDenial reports whether a denial goes no further than words[i]: at the end of a
// clause, or before one that begins with no comma ("and it", "and then", "since").
func EndsDenial(words []Word, i int) bool {
	switch next, after := textAt(words, i+1), textAt(words, i+2); next {
	case "since":
		return true
	case "as":
		return isPronoun(after)
	case "and":
		return isPronoun(after) || IsNegation(after) ||
			slices.Contains([]string{"then", "must", "should", "can", "will", "do", "does"}, after)
	}
	return EndsClause(words, i)
}

// The longest item of a denied list, and the longest such list, in words.
const longestItem, longestList = 3, 16

// listGoesOn reports whether short items lead to an "or", as after the comma of "no A, B or C".
func listGoesOn(rest []Word) bool {
	item := 0
	for _, word := range rest[:min(len(rest), longestList)] {
		item++
		switch {
		case word.Text == "or" || word.Text == "nor":
			return true
		case word.Text == ",":
			item = 0
		case item > longestItem, word.Kind == Mark, isPronoun(word.Text):
			return false
		case slices.Contains([]string{"just", "only", "but", "so", "then"}, word.Text):
			return false
		}
	}
	return false
}

func isPronoun(word string) bool {
	return slices.Contains([]string{"i", "it", "we", "you", "he", "she", "they", "there"}, word)
}
