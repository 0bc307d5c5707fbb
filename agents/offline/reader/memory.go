package reader

import (
	"slices"

	"example.com/scopelab/data/cases"
)

// memory is what a sentence may refer back to.
type memory struct {
	*terms
	// recalled are the fields that "it" may mean, the latest first, and bound what "that" means in "under that".
	recalled []*cases.Field
	bound    token // whose field is the one that it was a limit for
	// span is what "that range" means, and tool what "call it" does.
	span        Condition
	tool        token
	definitions *definitions
	// found are the single tests of the present sentence.
	found []token
	// end is the end of the report that "there" means, and stopped what "rejected" does.
	end     symbol
	stopped *Condition
}

func (m *memory) recall(field *cases.Field) {
	const kept = 3
	others := slices.DeleteFunc(slices.Clone(m.recalled), func(other *cases.Field) bool { return other == field })
	m.recalled = append([]*cases.Field{field}, others[:min(len(others), kept-1)]...)
}

// recallMeasure recalls the number that a flag is named after, for "low confidence (under 0.6)".
func (m *memory) recallMeasure(flag *cases.Field) {
	for i := range m.Fields {
		if field := &m.Fields[i]; field.Kind == cases.Number && hasRoot(flag, field.Key) {
			m.recall(field)
		}
	}
}

// nameOrdinals reads "if the first is true or the second is under 10", after a sentence that named two fields.
func (m *memory) nameOrdinals(tokens []token) []token {
	const latest, earlier = 0, 1
	if len(m.recalled) < 2 || !has(tokens, sNumber, sTrue, sFalse) {
		return tokens
	}
	for i, t := range tokens {
		switch {
		case !at(tokens, i+1).is(sIs) || !has(tokens[:i], sIf) || t.isField():
		case t.endsIn("first", "former"):
			tokens[i].symbol, tokens[i].kind, tokens[i].field = sField, "", m.recalled[earlier]
		case t.endsIn("second", "latter"):
			tokens[i].symbol, tokens[i].kind, tokens[i].field = sField, "", m.recalled[latest]
		}
	}
	return tokens
}
