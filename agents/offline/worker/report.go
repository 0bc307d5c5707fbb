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
	if reason := o.Stop[0].When.Reason(f.Result); reason != "" {
		return "Stopped, with the label withheld, because " + reason + "."
	}
	return "Not classified, as instructed."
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

// remarks writes the warnings, set wordings and fields of one end of a report, each once.
func (j *job) remarks(rules []reader.Rule, f finding, o reader.Outline) []string {
	var lines []string
	for _, rule := range rules {
		switch {
		case rule.Do == reader.Show:
			lines = append(lines, j.values([]string{rule.Field}, f)...)
		case rule.Text != "":
			lines = append(lines, j.fill(rule.Text, f))
		}
	}
	if i := slices.IndexFunc(rules, func(rule reader.Rule) bool { return rule.Do == reader.Warn }); i >= 0 {
		lines = j.asWarning(lines, rules[i], f, o)
	}
	// A line that is asked for twice goes where the later rule puts it.
	var distinct []string
	for i, line := range lines {
		if !slices.Contains(lines[i+1:], line) {
			distinct = append(distinct, line)
		}
	}
	return distinct
}

// asWarning makes a warning of the lines: by their own words if they have any, and otherwise by its reason.
func (j *job) asWarning(lines []string, warn reader.Rule, f finding, o reader.Outline) []string {
	const mark = "Warning: "
	isField := func(line string) bool {
		name, _, _ := strings.Cut(line, ": ")
		_, ok := f.Value(name)
		return ok
	}
	if i := slices.IndexFunc(lines, func(line string) bool { return !isField(line) }); i >= 0 {
		if !strings.Contains(strings.ToLower(lines[i]), "warning") {
			lines[i] = mark + lines[i]
		}
		return lines
	}
	reason := warn.When.Reason(f.Result)
	switch notes := f.Measurement.Notes; {
	case len(o.Stop) > 0 && notes != "ok": // "stop and report the warning": the tool's own
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.HasSuffix(line, notes) })
		reason = notes
	case reason == "":
		reason = "this result may be unreliable"
	default:
		reason = "this result may be unreliable, because " + reason
	}
	return slices.Insert(lines, 0, mark+reason+".")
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
	for _, f := range findings {
		name := caseName(f.slide)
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

func row(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }

// about heads the lines that are not empty with the name of their slide.
func about(name string, lines []string) string {
	if lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" }); len(lines) == 0 {
		return ""
	}
	return name + ":\n" + strings.Join(lines, "\n")
}
