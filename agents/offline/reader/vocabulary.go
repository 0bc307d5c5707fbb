package reader

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/scopelab/data/english"
	"example.com/scopelab/tissue"
)

// A symbol is what a phrase means to the grammar. vocabulary.txt lists the phrases of each.
type symbol string

// Symbols that make conditions.
const (
	sIf        symbol = "if"
	sUnless    symbol = "unless"
	sFor       symbol = "for" // may bring in a condition: "for a flagged slide"
	sEvenIf    symbol = "evenif"
	sOtherwise symbol = "otherwise"
	sIfSo      symbol = "ifso"
	sAnyOf     symbol = "anyof" // stands for the list of conditions below it
	sAllOf     symbol = "allof"
	sMeans     symbol = "means"
	sTrue      symbol = "true"
	sFalse     symbol = "false"
	sIs        symbol = "is"
	sContains  symbol = "contains"
	sLess      symbol = "less"
	sMore      symbol = "more"
	sUnder     symbol = "under" // a comparison before a number, and otherwise a place
	sOver      symbol = "over"
	sAtMost    symbol = "atmost"
	sAtLeast   symbol = "atleast"
	sBetween   symbol = "between"
	sLow       symbol = "low"
	sHigh      symbol = "high"
	sOK        symbol = "ok"
	sEmpty     symbol = "empty"
	sFlagged   symbol = "flagged"
	sSound     symbol = "sound"
	sDoubt     symbol = "doubt"
	sFold      symbol = "fold"
	sOutcome   symbol = "outcome" // one of the labels
	sError     symbol = "error"
	sAsked     symbol = "asked"
)

// Symbols that make actions.
const (
	sMeasure  symbol = "measure"
	sClassify symbol = "classify"
	sStop     symbol = "stop"
	sDone     symbol = "done" // a stop if the slide is bad, and otherwise the end of the report
	sRefuse   symbol = "refuse"
	sProceed  symbol = "proceed"
	sTreat    symbol = "treat"
	sSame     symbol = "same"
	sWarn     symbol = "warn"
	sSay      symbol = "say"
	sThat     symbol = "that"
	sCheck    symbol = "check"
	sSave     symbol = "save"
	sNot      symbol = "not"
	sOmit     symbol = "omit"
	sWithout  symbol = "without"
	sLeave    symbol = "leave"
	sOut      symbol = "out"
	sOnly     symbol = "only"
	sAlways   symbol = "always"
	sUsual    symbol = "usual"
	sRound    symbol = "round"
	sExact    symbol = "exact"
	sFiles    symbol = "files"
	sEdits    symbol = "edits"
	sShell    symbol = "shell"
)

// Symbols for places in a report, and for what is put there.
const (
	sFirst   symbol = "first"
	sLast    symbol = "last"
	sBefore  symbol = "before"
	sAfter   symbol = "after"
	sInstead symbol = "instead"
	sThen    symbol = "then"
	sLayout  symbol = "layout"
	sExample symbol = "example"
	sNumbers symbol = "numbers"
	sRest    symbol = "rest"
	sSlide   symbol = "slide"
	sStep    symbol = "step"
	sIt      symbol = "it"
)

// Joints, and the symbols that come from the shape of the text and not from a phrase.
const (
	sAnd     symbol = "and"
	sOr      symbol = "or"
	sBut     symbol = "but"
	sBecause symbol = "because"
	sPeople  symbol = "people"
	sOther   symbol = "other" // a word that means nothing to the reader

	sEdge      symbol = "" // what lies beyond either end of a sentence
	sComma     symbol = ","
	sColon     symbol = ":"
	sSemicolon symbol = ";"
	sQuestion  symbol = "?"
	sBracket   symbol = "("
	sField     symbol = "field"
	sNumber    symbol = "number"
	sQuote     symbol = "quote"
	sPath      symbol = "path"
	sClaim     symbol = "claim" // what follows "say that"
	sTest      symbol = "test"  // a condition, once its words have been folded into one token
)

// The result fields that the grammar treats specially.
const (
	fieldLabel         = "label"
	fieldNotes         = "notes"
	fieldUsable        = "usable"
	fieldLowConfidence = "low_confidence"
	fieldConfidence    = "confidence"
	fieldEdgeRate      = "hard_edge_rate"
	fieldTiles         = "n_tiles_tissue"
	fieldMagnification = "magnification"
	fieldThreshold     = "damage_threshold_fraction"
)

//go:embed vocabulary.txt
var vocabularyText string

// An entry is the meaning of a phrase: one token or several.
type entry []token

type vocabulary struct {
	phrases *english.Lexicon[entry]
	kinds   map[string]tissue.Kind
	fillers map[string]bool // by stem
}

var theVocabulary = sync.OnceValue(func() vocabulary {
	phrases, ordinary, _ := strings.Cut(vocabularyText, "[ordinary]")
	ordinary, fillers, _ := strings.Cut(ordinary, "[filler]")
	v := vocabulary{english.NewLexicon[entry](listed(ordinary)...), map[string]tissue.Kind{}, map[string]bool{}}
	for _, word := range listed(fillers) {
		v.fillers[english.Stem(word)] = true
	}
	for _, field := range tissue.Fields() {
		v.kinds[field.Name] = field.Kind
		v.phrases.Add(entry{{symbol: sField, field: field.Name}}, append([]string{field.Name}, field.Aliases...)...)
	}
	for heading, phrase := range english.Entries(phrases) {
		v.phrases.Add(v.entry(strings.Fields(heading)), phrase, withoutArticles(phrase))
	}
	return v
})

// listed returns the words of a section that is a plain list.
func listed(section string) []string {
	words, _, _ := strings.Cut(section, "#")
	return strings.Fields(words)
}

func (v vocabulary) entry(names []string) entry {
	meaning := make(entry, len(names))
	for i, name := range names {
		meaning[i] = token{symbol: symbol(name)}
		if number, err := strconv.ParseFloat(name, 64); err == nil {
			meaning[i] = token{symbol: sNumber, number: number}
		} else if _, ok := v.kinds[name]; ok && symbol(name) != sSlide {
			meaning[i] = token{symbol: sField, field: name}
		}
	}
	return meaning
}

// withoutArticles returns a phrase as a terse writer has it, unless one bare word would be all that is left.
func withoutArticles(phrase string) string {
	words := slices.DeleteFunc(strings.Fields(phrase), func(word string) bool { return word == "the" || word == "a" })
	if len(words) < 2 || words[1] == "$" {
		return phrase
	}
	return strings.Join(words, " ")
}

// isFiller reports whether a word that is in no phrase is safe to pass over. A single letter is a variable.
func isFiller(word string) bool { return len(word) == 1 || theVocabulary().fillers[english.Stem(word)] }

func kindOf(field string) tissue.Kind { return theVocabulary().kinds[field] }

func isNumber(field string) bool { return field != "" && kindOf(field) == tissue.Number }

func isArgument(field string) bool { return field == fieldMagnification || field == fieldThreshold }
