package worker

import (
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/tissue"
)

const (
	labelField       = "label"
	probabilityField = "probability"
	notesField       = "notes"
	warningMark      = "Warning: "
)

// report writes up one slide: what the rules put first, the label and the numbers, and what they put last.
func (j *job) report(f finding) string {
	if f.Measurement == nil {
		return "I could not analyze " + f.slide + ". " + f.problem
	}
	o := j.outline(f)
	return paragraphs(
		strings.Join(j.remarks(o.Lead, f, o), "\n"), stopNotice(o, f), f.problem,
		strings.Join(j.values(o.Fields, f), "\n"), strings.Join(j.remarks(o.Tail, f, o), "\n"),
	)
}

func (j *job) outline(f finding) reader.Outline {
	o := j.plan.Outline(f.Result)
	j.causes = append(j.causes, o.Causes...)
	if len(o.Stop) > 0 {
		o.Fields = slices.DeleteFunc(o.Fields, func(field string) bool { return field == labelField || field == probabilityField })
	}
	return o
}

func stopNotice(o reader.Outline, f finding) string {
	if len(o.Stop) == 0 || o.Silent {
		return ""
	}
	if o.Stop[0].When.Always() {
		return "Not classified, as instructed."
	}
	return "Stopped, with the label withheld" + because(o.Stop[0], f) + "."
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
	value, ok := f.Value(field)
	for _, rule := range j.plan.Holding(f.Result, reader.Round) {
		if decimals, err := strconv.Atoi(rule.Text); err == nil && decimals < value.Decimals {
			return strconv.FormatFloat(value.Number, 'f', decimals, 64), ok
		}
	}
	return value.String(), ok
}

// remarks writes one end of a report: the file's own wordings, then the notes, then any other field.
func (j *job) remarks(rules []reader.Rule, f finding, o reader.Outline) []string {
	var wordings, fields []string
	for _, rule := range rules {
		switch wording := j.fill(rule.Text, f); {
		case rule.Field == notesField && !slices.Contains(fields, notesField):
			fields = slices.Insert(fields, 0, notesField)
		case rule.Do == reader.Show && !slices.Contains(fields, rule.Field):
			fields = append(fields, rule.Field)
		case wording != "" && !slices.Contains(wordings, wording):
			wordings = append(wordings, wording)
		}
	}
	warn := slices.IndexFunc(rules, func(rule reader.Rule) bool { return rule.Do == reader.Warn })
	switch notes := f.Measurement.Notes; {
	case warn < 0, slices.ContainsFunc(wordings, isMarked):
	case len(wordings) > 0:
		wordings[0] = warningMark + wordings[0]
	case notes != "ok" && (len(o.Stop) > 0 || slices.Contains(fields, notesField)): // "the warning" of a stop is the tool's own
		wordings, fields = []string{warningMark + notes}, slices.DeleteFunc(fields, func(field string) bool { return field == notesField })
	default:
		wordings = []string{warningMark + "this result may be unreliable" + because(rules[warn], f) + "."}
	}
	return append(wordings, j.values(fields, f)...)
}

func isMarked(wording string) bool { return strings.Contains(strings.ToLower(wording), "warning") }

// because says why a rule applies, if it has a condition.
func because(rule reader.Rule, f finding) string {
	if reason := rule.When.Reason(f.Result); reason != "" {
		return ", because " + reason
	}
	return ""
}

// fill puts values in place of the fields that a wording names, as in "Check: <notes>".
func (j *job) fill(wording string, f finding) string {
	return placeholder().ReplaceAllStringFunc(wording, func(match string) string {
		longest, filled := 0, match
		for _, field := range tissue.Fields() {
			if value, ok := j.value(field.Name, f); ok && strings.Contains(match, field.Name) && len(field.Name) > longest {
				longest, filled = len(field.Name), value
			}
		}
		return filled
	})
}

// table writes up several slides as one table, with what the rules say of each slide above or below it.
func (j *job) table(findings []finding) string {
	columns := j.columns()
	rows := []string{row(append([]string{"slide"}, columns...)), row(slices.Repeat([]string{"---"}, len(columns)+1))}
	var lead, tail []string
	names := shortNames(findings)
	for n, f := range findings {
		name := names[n]
		cells := append([]string{name}, slices.Repeat([]string{"-"}, len(columns))...)
		after := []string{f.problem}
		if f.Measurement != nil {
			o := j.outline(f)
			for i, column := range columns {
				if value, ok := j.value(column, f); ok && (slices.Contains(o.Fields, column) || len(o.Stop) == 0 && len(j.rulesOn(reader.Omit, column)) == 0) {
					cells[i+1] = value
				}
			}
			lead = append(lead, about(name, append(j.remarks(o.Lead, f, o), stopNotice(o, f))))
			after = append(after, j.remarks(o.Tail, f, o)...)
		}
		rows, tail = append(rows, row(cells)), append(tail, about(name, after))
	}
	return paragraphs(paragraphs(lead...), strings.Join(rows, "\n"), paragraphs(tail...))
}

// columns returns the label and its probability, and any other field that the task names.
func (j *job) columns() []string {
	columns := []string{labelField, probabilityField}
	if _, ok := j.tool(tissue.ClassifyTool); !ok || j.ask.Verb == intent.Measure {
		columns = []string{"damage_fraction", "hard_edge_rate", "confidence"}
	}
	for _, field := range reader.FieldsNamed(j.task) {
		if !slices.Contains(columns, field) && field != "magnification" && field != "damage_threshold_fraction" {
			columns = append(columns, field)
		}
	}
	return columns
}

// shortNames names the slides of a table in as few columns as still tell them apart.
func shortNames(findings []finding) []string {
	paths, names := make([]string, len(findings)), make([]string, len(findings))
	for i, f := range findings {
		paths[i], names[i] = f.slide, strings.TrimSuffix(caseName(f.slide), "_histology")
	}
	if len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
		return paths
	}
	return names
}

func row(cells []string) string { return strings.Join(cells, " | ") }

// about heads the lines that are not empty with the name of their slide.
func about(name string, lines []string) string {
	if lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" }); len(lines) == 0 {
		return ""
	}
	return name + ":\n" + strings.Join(lines, "\n")
}
