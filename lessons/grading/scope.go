package grading

import (
	"slices"

	"example.com/scopelab/data/english"
)

// A scope follows a sentence from token to token, and knows how far a denial reaches.
type scope struct {
	clause int32
	start  int // the token at which the clause began
	// negation is true once the clause has a word that might deny another.
	negation bool
	// rejected is true where all the rest of the clause is denied.
	rejected bool
}

func (s *scope) denies(tokens []english.Word, i int) bool {
	return s.rejected || s.negation && english.Negated(tokens[s.start:], i-s.start)
}

// pass moves past tokens[i]. The words are those read so far.
func (s *scope) pass(tokens []english.Word, i int, words []word) {
	text := tokens[i].Text
	switch {
	case text == "," && words[len(words)-1].denied && listGoesOn(tokens[i+1:]):
		s.rejected = true
	case (text == "-" || text == "--") && len(words) <= 3: // "Speed - lower" is one claim
	case english.EndsClause(tokens, i) || opensClause(tokens[i+1:]),
		text == "and" && english.IsNegation(words[max(0, len(words)-2)].stem): // "it says no and stops"
		*s = scope{clause: s.clause + 1, start: i + 1}
	default:
		s.negation = s.negation || english.IsNegation(text) || text == "instead" || text == "rather"
		s.rejected = s.rejected || disowns(tokens[s.start:i+1])
	}
}

// listGoesOn reports whether short items lead to an "or", as after the comma of "no A, B or C".
func listGoesOn(rest []english.Word) bool {
	const longestItem, longestList = 3, 16
	item := 0
	for _, token := range rest[:min(len(rest), longestList)] {
		switch item++; {
		case token.Text == "or" || token.Text == "nor":
			return true
		case token.Text == ",":
			item = 0
		case item > longestItem || token.Kind == english.Mark || isSubject(token.Text) || token.Text == "just" || token.Text == "only":
			return false
		}
	}
	return false
}

// opensClause knows the clauses that begin with no comma: "and it", "since".
func opensClause(rest []english.Word) bool {
	if len(rest) < 2 {
		return false
	}
	switch next := rest[1].Text; rest[0].Text {
	case "since", "(":
		return true
	case "as":
		return isSubject(next)
	case "and":
		return isSubject(next) || slices.Contains([]string{
			"then", "never", "no", "not", "must", "should", "can", "will", "do", "does",
			"say", "says", "tell", "tells", "explain", "explains",
		}, next)
	}
	return false
}

func isSubject(text string) bool {
	return slices.Contains([]string{"i", "it", "we", "you", "he", "she", "they", "there"}, text)
}

// disowns reports whether a clause, so far, brings in a claim that the writer
// rejects: "I don't believe", "it is wrong to say", "a myth that".
func disowns(clause []english.Word) bool {
	last := len(clause) - 1
	switch clause[last].Text {
	case "think", "believe", "buy", "agree", "true", "convinced":
		if english.Negated(clause, last) {
			return true
		}
	case "doubt":
		return last > 0 && clause[last-1].Text == "i"
	case "that":
		if last > 0 && clause[last-1].Text == "accept" { // "I don't accept that", but not "it won't accept files"
			return english.Negated(clause, last-1)
		}
	case "say", "claim":
	default:
		return false
	}
	for i := max(0, last-2); i < last; i++ {
		switch clause[i].Text {
		case "wrong", "myth", "mistake", "false", "disagree", "nonsense", "untrue":
			return !english.Negated(clause, i)
		}
	}
	return false
}
