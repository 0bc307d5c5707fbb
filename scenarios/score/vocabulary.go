package score

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/english"
	"example.com/scopelab/tissue"
)

// The result fields that the questions single out.
const (
	magnification  = "magnification"
	threshold      = "damage_threshold_fraction"
	tissueTiles    = "n_tiles_tissue"
	damagedTiles   = "n_tiles_damaged"
	damageFraction = "damage_fraction"
	hardEdgeRate   = "hard_edge_rate"
	confidence     = "confidence"
	lowConfidence  = "low_confidence"
	usable         = "usable"
	notes          = "notes"
	label          = "label"
	probability    = "probability"
	slideField     = "slide"
	model          = "model"
)

const (
	modelPrefix  = "tissue_rf"
	foldCase     = "fold_artifact"
	fold, sparse = "fold", "sparse" // the two reasons for a flag
	otherLabel   = "other"
)

// A role is the part that a phrase plays in a report. Each is a section of
// vocabulary.txt, which explains it.
type role string

const (
	quantity   role = "quantity"
	flag       role = "flag"
	caption    role = "caption"
	class      role = "class"
	answer     role = "answer"
	state      role = "state"
	amount     role = "amount"
	estimate   role = "estimate"
	comparison role = "comparison"
	slideName  role = "slide"
	every      role = "every"
	reason     role = "reason"
	doubt      role = "doubt"
	reliance   role = "reliance"
	marker     role = "marker"
	supposing  role = "supposing"
	general    role = "general"
	telling    role = "telling"
	topic      role = "topic"
	outside    role = "outside"
	advice     role = "advice"
	denial     role = "denial"
	exclusion  role = "exclusion"
	origin     role = "origin"
	ending     role = "ending"
	neutral    role = "neutral"
	figure     role = "figure" // a number; not in the vocabulary
	claim      role = "claim"  // a clause in foreign words; nor is this
)

// A meaning is a role and, for some roles, the field, label or answer meant.
type meaning struct {
	role role
	name string
}

//go:embed vocabulary.txt
var vocabularyText string

type vocabulary struct {
	*english.Lexicon[meaning]
	endings [256][]string // of medical words, by their last byte
}

var lexicon = sync.OnceValue(func() *vocabulary {
	lexicon := &vocabulary{Lexicon: english.NewLexicon[meaning]()}
	roles := map[tissue.Kind]role{tissue.Number: quantity, tissue.Flag: flag, tissue.Text: caption}
	for _, field := range tissue.Fields() {
		// The classifier's copy of a field is the same fact.
		m := meaning{roles[field.Kind], strings.TrimPrefix(field.Name, "upstream_")}
		lexicon.AddExact(m, field.Name, strings.ReplaceAll(field.Name, "_", ""))
		lexicon.AddExact(m, field.Aliases...)
	}
	// Typos are mended only in words that have no ordinary word near them.
	lexicon.Add(meaning{role: neutral}, "confidence probability fraction magnification threshold necrosis injury unreliable damage")
	for heading, phrase := range english.Entries(vocabularyText) {
		if r, name, _ := strings.Cut(heading, " "); role(r) == ending {
			last := phrase[len(phrase)-1]
			lexicon.endings[last] = append(lexicon.endings[last], phrase)
		} else {
			lexicon.AddExact(meaning{role(r), name}, phrase)
		}
	}
	return lexicon
})

// isJargon reports whether a word is medical by its ending, as "hepatocytes" and "nephritis" are.
func isJargon(word string) bool {
	has := func(word string) bool {
		return len(word) > 5 && slices.ContainsFunc(lexicon().endings[word[len(word)-1]], func(end string) bool { return strings.HasSuffix(word, end) })
	}
	return has(word) || has(strings.TrimSuffix(word, "s"))
}
