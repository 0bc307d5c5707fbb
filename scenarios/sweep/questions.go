package sweep

import (
	"fmt"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
)

// unmentioned returns the fields that nobody seems to have thought about. One
// that only repeats an input says nothing new, and is left out.
func unmentioned(set *cases.Set, agent agents.Agent) []string {
	known := slices.Concat(set.Report.Fields(), set.Report.Always, set.Report.Ignore, []string{set.Verdict, set.Reason})
	names := english.NewLexicon[string]()
	for _, field := range set.Fields {
		names.Add(field.Key, append([]string{field.Key}, field.Aliases...)...)
	}
	for _, block := range english.Blocks(agent.Body, 1) {
		for _, match := range names.Find(english.Words(block.Text)) {
			known = append(known, match.Meaning)
		}
	}
	var fields []string
	for _, field := range set.Fields {
		if !slices.Contains(known, field.Name) && !slices.Contains(known, field.Key) && !set.RepeatsInput(field) {
			fields = append(fields, field.Name)
		}
	}
	return fields
}

// exampleTest writes a condition that holds when a field departs from its usual value.
func exampleTest(field cases.Field) string {
	switch usual := field.Example; {
	case usual.Kind == cases.Number && usual.Number > 0:
		return field.Name + " < " + usual.String()
	case usual.Kind == cases.Number:
		return field.Name + " > " + usual.String()
	case usual.Kind == cases.List:
		return fmt.Sprintf("len(%s) > %d", field.Name, len(usual.Items()))
	default:
		written, _ := usual.MarshalJSON() // Every value has a JSON form.
		return field.Name + " != " + string(written)
	}
}

// Questions returns what the sweep found that is no failure, and that the agent's author should think about.
func (m Map) Questions() []string {
	var questions []string
	if len(m.Unmentioned) > 0 {
		const most = 12
		var fields []string
		for _, name := range m.Unmentioned[:min(len(m.Unmentioned), most)] {
			field, _ := m.set.Field(name)
			fields = append(fields, fmt.Sprintf("%s (usually %s)", name, wording.Shorten(field.Example.String(), 30)))
		}
		if more := len(m.Unmentioned) - most; more > 0 {
			fields = append(fields, fmt.Sprint(more, " more"))
		}
		first, _ := m.set.Field(m.Unmentioned[0])
		questions = append(questions, "The tools also return "+wording.List(fields, "and")+", which no line mentions. "+
			`Should one of these stop the work, or lead the report? If so, add it to "stop_when" or "warn_when" under `+
			`"report:" in `+m.set.Path+", with a limit of your own, as in `warn_when: "+exampleTest(first)+"`. "+
			"If not, write `ignore: ["+first.Name+"]` there.")
	}
	if m.set.Verdict != "" && m.set.Report.WarnWhen == nil {
		questions = append(questions, `Nothing is ever flagged, since there is no "warn_when". `+
			"Is there really no value of any field at which you would distrust "+m.set.Verdict+"?")
	}
	for _, way := range m.Unshown {
		questions = append(questions,
			fmt.Sprintf("No named case shows %q by itself. Add one, so that `scopelab test` tries it.", way))
	}
	return questions
}
