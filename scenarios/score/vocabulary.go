package score

import (
	_ "embed"
	"strings"
	"sync"

	"example.com/scopelab/agents/prose"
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
	disclaimer role = "disclaimer"
	telling    role = "telling"
	topic      role = "topic"
	outside    role = "outside"
	neutral    role = "neutral"
	figure     role = "figure" // a number; not in the vocabulary
)

// A meaning is a role and, for some roles, the field, label or answer meant.
type meaning struct {
	role role
	name string
}

//go:embed vocabulary.txt
var vocabularyText string

var lexicon = sync.OnceValue(func() *prose.Lexicon[meaning] {
	lexicon := prose.NewLexicon[meaning]()
	roles := map[tissue.Kind]role{tissue.Number: quantity, tissue.Flag: flag, tissue.Text: caption}
	for _, field := range tissue.Fields() {
		// The classifier's copy of a field is the same fact.
		m := meaning{roles[field.Kind], strings.TrimPrefix(field.Name, "upstream_")}
		lexicon.AddExact(m, field.Name)
		lexicon.AddExact(m, field.Aliases...)
	}
	// Typos are mended only in words that have no ordinary word near them.
	lexicon.Add(meaning{role: neutral}, "confidence probability fraction magnification threshold necrosis injury unreliable damage")
	var section meaning
	for line := range strings.Lines(vocabularyText) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			r, name, _ := strings.Cut(strings.Trim(line, "[]"), " ")
			section = meaning{role(r), name}
		default:
			lexicon.AddExact(section, strings.Split(line, ", ")...)
		}
	}
	return lexicon
})
