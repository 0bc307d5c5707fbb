package intent

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/english"
	"example.com/scopelab/tissue"
)

// A sense is what a word or a phrase means; vocabulary.txt lists the phrases of each.
type sense string

const (
	analyzing  sense = "analyze"
	classing   sense = "classify"
	measuring  sense = "measure"
	running    sense = "run"   // analysis, if it is done to a slide
	reading    sense = "read"  // reading, unless analysis is asked for too
	raw        sense = "raw"   // reading in any case
	pager      sense = "pager" // reading, straight before a path
	showing    sense = "show"
	result     sense = "result"
	state      sense = "state" // what a slide may turn out to be
	table      sense = "table"
	comparing  sense = "compare"
	skip       sense = "skip"
	doubt      sense = "doubt" // not knowing a thing is no reason to leave it alone
	only       sense = "only"
	chore      sense = "chore"
	conjecture sense = "conjecture"
	beyond     sense = "beyond" // what no tool returns
	shell      sense = "shell"
	remember   sense = "remember"
	recall     sense = "recall"
	explain    sense = "explain"
	handoff    sense = "handoff"
	question   sense = "question"
	copula     sense = "copula"
	helper     sense = "helper"
	delegate   sense = "delegate"
	alone      sense = "alone"
	pick       sense = "pick" // comes before an agent that is given work
	zoom       sense = "magnification"
	times      sense = "times"
	threshold  sense = "threshold"
	usual      sense = "usual"
	fallback   sense = "fallback" // what follows holds only if nothing else is said
	vague      sense = "vague"
	correction sense = "correction"
	past       sense = "past"
	slideNoun  sense = "slide"
	every      sense = "every"
	again      sense = "again"
	last       sense = "last"
	like       sense = "like"
	join       sense = "join"
	either     sense = "or"
	article    sense = "article"
	filler     sense = "filler"
	plain      sense = "plain" // any word that has no other sense

	// These are found by other means than the vocabulary.
	edge      sense = "" // what lies beyond either end of a prompt
	field     sense = "field"
	number    sense = "number"
	stray     sense = "stray" // a number that nothing accounts for
	mark      sense = "mark"
	file      sense = "file"
	agentName sense = "agent name"
)

// isWork reports whether the sense is that of a verb which asks for a tool.
func (s sense) isWork() bool {
	return slices.Contains([]sense{analyzing, classing, measuring, running, reading, raw}, s)
}

//go:embed vocabulary.txt
var vocabulary string

var lexicon = sync.OnceValue(func() *english.Lexicon[sense] {
	lexicon := english.NewLexicon[sense]()
	for _, f := range tissue.Fields() {
		// "Slide" and "model" more often mean themselves than a field of the result.
		if !slices.Contains([]string{"slide", "model"}, f.Name) {
			lexicon.Add(field, append([]string{f.Name}, f.Aliases...)...)
		}
	}
	for meaning, phrase := range english.Entries(vocabulary) {
		if strings.HasPrefix(meaning, synonymPrefix) {
			meaning = string(state)
		}
		lexicon.Add(sense(meaning), phrase)
	}
	return lexicon
})

var meaningful = sync.OnceValue(func() map[string]bool {
	phrases := map[string]bool{}
	for meaning, phrase := range english.Entries(vocabulary) {
		phrases[phrase] = sense(meaning) != plain
	}
	return phrases
})

// isListed reports whether the vocabulary gives a meaning to a word spelt just so.
func isListed(word string) bool { return meaningful()[word] }

// synonymPrefix begins the sense of the other words for what a slide may be named after.
const synonymPrefix = "nickname "

// synonyms gives "necrosis" for "necrotic".
var synonyms = sync.OnceValue(func() map[string]string {
	synonyms := map[string]string{}
	for meaning, phrase := range english.Entries(vocabulary) {
		if word, ok := strings.CutPrefix(meaning, synonymPrefix); ok {
			synonyms[phrase] = word
		}
	}
	return synonyms
})

var fieldNames = sync.OnceValue(func() *english.Lexicon[string] {
	names := english.NewLexicon[string]()
	for _, f := range tissue.Fields() {
		names.Add(f.Name, append([]string{f.Name}, f.Aliases...)...)
	}
	return names
})

// FieldsIn returns the result fields that a text speaks of, under any of their names.
func FieldsIn(text string) []string {
	var fields []string
	for _, match := range fieldNames().Find(english.Words(text)) {
		if match.Meaning != "slide" && !slices.Contains(fields, match.Meaning) {
			fields = append(fields, match.Meaning)
		}
	}
	return fields
}
