package worker

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data/cases"
)

const warningMark = "Warning: "

// report writes up one subject: what the rules put first, the verdict and the numbers, and what they put last.
func (j *job) report(f finding) string {
	if f.answered == 0 && f.problem != "" {
		return "I could not analyze " + cmp.Or(f.subject, "it") + ". " + f.problem
	}
	o := j.outline(f)
	return paragraphs(
		strings.Join(j.remarks(o.Lead, f, o), "\n"), j.stopNotice(o, f), f.problem,
		strings.Join(j.values(o.Fields, f), "\n"), strings.Join(j.remarks(o.Tail, f, o), "\n"),
	)
}

func (j *job) outline(f finding) reader.Outline {
	o := j.plan.Outline(f.result)
	j.causes = append(j.causes, o.Causes...)
	if len(o.Stop) > 0 {
		o.Fields = slices.DeleteFunc(o.Fields, func(field string) bool { return field == j.Vocabulary.Verdict })
	}
	return o
}

func (j *job) stopNotice(o reader.Outline, f finding) string {
	switch verdict := cmp.Or(j.Vocabulary.Verdict, "verdict"); {
	case len(o.Stop) == 0 || o.Silent:
		return ""
	case o.Stop[0].When.Always():
		return "The " + verdict + " is left out, as instructed."
	default:
		return "Stopped, with the " + verdict + " withheld" + because(o.Stop[0], f) + "."
	}
}

// values writes a line for each of the fields that the result has.
func (j *job) values(fields []string, f finding) []string {
	var lines []string
	for _, field := range fields {
		if value, ok := j.value(field, f); ok {
			lines = append(lines, field+": "+value)
		}
	}
	return lines
}

// value writes a field as the tool gave it, unless a rule says to round.
func (j *job) value(field string, f finding) (string, bool) {
	value, ok := f.result[field]
	for _, rule := range j.plan.Holding(f.result, reader.Round) {
		if decimals, err := strconv.Atoi(rule.Text); err == nil && cmp.Or(rule.Field, field) == field {
			value.Decimals = min(value.Decimals, decimals)
		}
	}
	return value.String(), ok
}

// remarks writes one end of a report: the file's own wordings, then the reason, then any other field.
func (j *job) remarks(rules []reader.Rule, f finding, o reader.Outline) []string {
	var wordings, fields []string
	explains := false
	for _, rule := range rules {
		switch wording := j.fill(rule.Text, f); {
		case rule.Do == reader.Explain:
			explains = true
		case rule.Do == reader.Show && !slices.Contains(fields, rule.Field):
			fields = append(fields, rule.Field)
		case wording != "" && !slices.Contains(wordings, wording):
			wordings = append(wordings, wording)
		}
	}
	warn := slices.IndexFunc(rules, func(rule reader.Rule) bool { return rule.Do == reader.Warn })
	switch reason, isNews := j.reason(f); {
	case warn < 0, slices.ContainsFunc(wordings, isMarked):
	case len(wordings) > 0:
		wordings[0] = warningMark + wordings[0]
	case isNews && (len(o.Stop) > 0 || explains): // "The warning" of a stop is the tool's own.
		wordings, explains = []string{warningMark + reason}, false
	default:
		wordings = []string{warningMark + "this result may be unreliable" + because(rules[warn], f) + "."}
	}
	if explains {
		fields = slices.Insert(fields, 0, j.Vocabulary.Reason)
	}
	return append(wordings, j.values(fields, f)...)
}

// reason returns what the tools say of trouble, and whether that is more than they say on an ordinary day.
func (j *job) reason(f finding) (text string, isNews bool) {
	field, _ := j.Vocabulary.Field(j.Vocabulary.Reason)
	value, ok := f.result[field.Name]
	return value.String(), ok && !value.Equal(field.Example)
}

func isMarked(wording string) bool { return strings.Contains(strings.ToLower(wording), "warning") }

// because says why a rule applies, if it has a condition.
func because(rule reader.Rule, f finding) string {
	if reason := rule.When.Reason(f.result); reason != "" {
		return ", because " + reason
	}
	return ""
}

// fill puts values in place of the fields that a wording names, as in "Check: <notes>".
func (j *job) fill(wording string, f finding) string {
	return placeholder().ReplaceAllStringFunc(wording, func(match string) string {
		longest, filled := 0, match
		for _, field := range j.Vocabulary.Fields {
			if value, ok := j.value(field.Name, f); ok && strings.Contains(match, field.Key) &&
				len(field.Key) > longest {
				longest, filled = len(field.Key), value
			}
		}
		return filled
	})
}

// table writes up several subjects as one table, with what the rules say of each above or below it.
func (j *job) table(findings []finding) string {
	columns := j.columns()
	rows := []string{
		row(append([]string{j.language.Noun}, columns...)),
		row(slices.Repeat([]string{"---"}, len(columns)+1)),
	}
	var lead, tail []string
	for n, name := range shortNames(findings) {
		f := findings[n]
		cells := append([]string{name}, slices.Repeat([]string{"-"}, len(columns))...)
		after := []string{f.problem}
		if f.answered > 0 {
			o := j.outline(f)
			for i, column := range columns {
				unasked := len(o.Stop) > 0 || len(j.rulesOn(reader.Omit, column)) > 0
				if value, ok := j.value(column, f); ok && (slices.Contains(o.Fields, column) || !unasked) {
					cells[i+1] = value
				}
			}
			lead = append(lead, about(name, append(j.remarks(o.Lead, f, o), j.stopNotice(o, f))))
			after = append(after, j.remarks(o.Tail, f, o)...)
		}
		rows, tail = append(rows, row(cells)), append(tail, about(name, after))
	}
	return paragraphs(paragraphs(lead...), strings.Join(rows, "\n"), paragraphs(tail...))
}

// columns returns the verdict and the numbers that come with it or, with no verdict, the
// other tools' numbers; and then any field that the task names. An input is no column.
func (j *job) columns() []string {
	givesVerdict := j.holdsVerdictTool() && !j.ask.NoVerdict
	var columns, named []string
	for _, field := range j.Vocabulary.Fields {
		tool, _ := j.Vocabulary.Tool(field.Tool)
		isUsual := field.Name == j.Vocabulary.Verdict || field.Kind == cases.Number
		switch {
		case slices.ContainsFunc(tool.Inputs, func(input cases.Input) bool { return input.Name == field.Key }):
		case isUsual && givesVerdict == (tool.Name == j.Vocabulary.VerdictTool().Name):
			columns = append(columns, field.Name)
		case slices.Contains(j.ask.Fields, field.Name):
			named = append(named, field.Name)
		}
	}
	return append(columns, named...)
}

// shortNames names the subjects of a table in as few columns as still tell them apart.
func shortNames(findings []finding) []string {
	subjects, names := make([]string, len(findings)), make([]string, len(findings))
	for i, f := range findings {
		subjects[i], names[i] = f.subject, caseName(f.subject)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
		return subjects
	}
	// A last word that all of them have says nothing.
	ending := names[0][max(0, strings.LastIndex(names[0], "_")):]
	if !slices.ContainsFunc(names, func(name string) bool {
		return name == ending || !strings.HasSuffix(name, ending)
	}) {
		for i := range names {
			names[i] = strings.TrimSuffix(names[i], ending)
		}
	}
	return names
}

func row(cells []string) string { return strings.Join(cells, " | ") }

// about heads the lines that are not empty with the name of their subject.
func about(name string, lines []string) string {
	if lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" }); len(lines) == 0 {
		return ""
	}
	return name + ":\n" + strings.Join(lines, "\n")
}
