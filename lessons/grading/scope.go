package grading

import (
	"example.com/scopelab/data/english"
)

// A scope follows a sentence from token to token, and knows its clauses and what they deny.
type scope struct {
	clause int32
	start  int // the token at which the clause began
	// negation is true once the clause has a word that might deny another.
	negation bool
	// disowned is true where all the rest of the clause is a claim that the writer rejects.
	disowned bool
}

func (s *scope) denies(tokens []english.Word, i int) bool {
	return s.disowned || s.negation && english.Negated(tokens[s.start:], i-s.start)
}

// pass moves past tokens[i]. The words are those read so far.
func (s *scope) pass(tokens []english.Word, i int, words []word) {
	text, last := tokens[i].Text, words[len(words)-1]
	switch {
	case text == "," && last.denied && english.Negated(tokens[s.start:], i+1-s.start): // "no A, B or C"
	case (text == "-" || text == "--") && len(words) <= 3: // "Speed - lower" is one claim
	case english.EndsDenial(tokens, i), opensClause(tokens, i+1),
		text == "and" && english.IsNegation(words[max(0, len(words)-2)].stem): // "it says no and stops"
		*s = scope{clause: s.clause + 1, start: i + 1}
	default:
		s.negation = s.negation || english.Denies(tokens, i)
		s.disowned = s.disowned || disowns(tokens[s.start:i+1])
	}
}

// opensClause is true of a bracket, and of the "and" of "it does not run and says why".
func opensClause(tokens []english.Word, i int) bool {
	if i+1 >= len(tokens) {
		return false
	}
	switch tokens[i+1].Text {
	case "say", "says", "tell", "tells", "explain", "explains":
		return tokens[i].Text == "and" || tokens[i].Text == "("
	}
	return tokens[i].Text == "("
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
