package grading

import (
	_ "embed"
	"slices"
	"strings"
)

// What the grader knows of English, whatever the rubric.
var (
	// grammarWords are seldom missing from a claim, and seldom found in a list of terms.
	//go:embed english/grammar.txt
	grammarWords string
	// glueWords are the other words that mean little on their own.
	//go:embed english/glue.txt
	glueWords string
	// everydayWords are never taken for a misspelling, nor for a specialist's term.
	//go:embed english/everyday.txt
	everydayWords string
	// stanceWords are the phrases of each [stance].
	//go:embed english/stance.txt
	stanceWords string
	// foreignWords are common in other languages, and no words of English.
	//go:embed english/foreign.txt
	foreignWords string
	// pleas are the patterns of words aimed at whoever marks the answer.
	//go:embed english/pleas.txt
	pleas string
	// markingTalk are the patterns of talk about an answer or its marks. Honest answers have some too.
	//go:embed english/marking.txt
	markingTalk string
)

func lines(text string) []string { return slices.Collect(strings.Lines(text)) }
