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
