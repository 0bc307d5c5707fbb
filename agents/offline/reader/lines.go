package reader

import (
	"slices"
	"strconv"
	"strings"
)

// Status says what became of a line.
type Status string

// What can become of a line.
const (
	Background Status = "background" // it has no effect on the offline model
	Understood Status = "understood"
	Unread     Status = "unread" // it looks like a rule, and all or part of it could not be read
)

// A Line is a line of the agent file, with what the reader made of it.
type Line struct {
	Number int    `json:"line"`
	Text   string `json:"text"`
	Status Status `json:"status"`
	// Reading says in plain English what the line asks for.
	Reading string `json:"reading,omitempty"`
	// Try is, for an unread line, a wording that can be read.
	Try string `json:"try,omitempty"`
}

// Lines returns every line of the body, in order.
func (p Plan) Lines() []Line {
	readings := explain(p.Rules)
	lines := make([]Line, len(p.source))
	for i, text := range p.source {
		line := Line{Number: p.firstLine + i, Text: text, Status: Background}
		if reading, ok := readings[line.Number]; ok {
			line.Status, line.Reading = Understood, reading
		}
		if wording, ok := p.unread[line.Number]; ok {
			line.Status, line.Try = Unread, wording
		}
		lines[i] = line
	}
	return lines
}

// explain returns the reading of each line that the rules came from, by its number.
func explain(rules []Rule) map[int]string {
	readings, own := map[int]string{}, map[int][]Rule{}
	for _, rule := range rules {
		own[rule.Lines[0]] = append(own[rule.Lines[0]], rule)
		for _, number := range rule.Lines {
			readings[number] = "part of the rule on line " + strconv.Itoa(rule.Lines[0])
		}
	}
	for number, rules := range own {
		readings[number] = describe(rules)
	}
	return readings
}

// describe words the rules of one line, naming each condition and each verb once.
func describe(rules []Rule) string {
	var text strings.Builder
	var when, verb string
	said := map[string]bool{}
	for _, rule := range rules {
		nextVerb, object := rule.phrase()
		nextWhen := rule.When.String()
		if key := nextWhen + nextVerb + object; !said[key] {
			said[key] = true
		} else {
			continue
		}
		switch {
		case text.Len() > 0 && nextWhen == when && nextVerb == verb:
			text.WriteString(", " + object)
			continue
		case text.Len() > 0 && nextWhen == when:
			text.WriteString("; ")
		case text.Len() > 0:
			text.WriteString(". ")
		}
		if nextWhen != when && nextWhen != "" {
			text.WriteString("if " + nextWhen + ": ")
		}
		text.WriteString(strings.TrimSpace(nextVerb + " " + object))
		when, verb = nextWhen, nextVerb
	}
	return text.String()
}

// phrase words a rule's action as a verb and its object.
func (rule Rule) phrase() (verb, object string) {
	verb = [...]string{Unplaced: "report", First: "lead with", Last: "end with"}[rule.Place]
	if rule.matters() && rule.When.Always() && !slices.Contains([]Action{Move, Stop}, rule.Do) {
		verb = "always " + verb
	}
	switch rule.Do {
	case Warn:
		return verb, "a warning"
	case Say:
		return verb, strconv.Quote(rule.Text)
	case Show:
		return verb, rule.Field
	case Move:
		return verb, "any warning"
	case Stop:
		return "stop, with no label", ""
	case Use:
		return "use", rule.Field + " " + rule.Text
	case Save:
		return "use the path", rule.Text
	case Only:
		return "nothing else", ""
	case Omit:
		return "leave out", rule.Field
	case Round:
		return "round to", rule.Text + " decimals"
	case Exact:
		return "keep to the tools' values", ""
	case Relay:
		return "pass on the error", ""
	case Forbid:
		return "do not", rule.Field
	case Refuse:
		return "refuse to", rule.Field
	default:
		return string(rule.Do), ""
	}
}
