package reader

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
)

// Status says what became of a line.
type Status string

// What can become of a line.
const (
	Background Status = "background" // it asks for nothing that the offline model does
	Understood Status = "understood" // all that it asks is followed
	Unread     Status = "unread"     // it is followed in part or not at all, or it contradicts another
)

// A Line is a line of the agent file, with what the reader made of it.
type Line struct {
	Number int    `json:"line"`
	Text   string `json:"text"`
	Status Status `json:"status"`
	// Reading says in plain English what is followed.
	Reading string `json:"reading,omitempty"`

	// Problem says why a line is unread, and Leftover where in Text the words stand that are not followed.
	Problem  string         `json:"problem,omitempty"`
	Leftover []english.Span `json:"leftover,omitempty"`
	// Conflicts are the lines that it contradicts or takes back, or that do so to it.
	Conflicts []int `json:"conflicts,omitempty"`
	// Matters is true of an unread line that could change a verdict or a warning.
	Matters bool `json:"matters,omitempty"`

	doubt string
}

// Followed says what is made of an unread line, if anything is.
func (line Line) Followed() string {
	switch {
	case line.Reading == "" && line.doubt != "":
		return "Nothing is done for it."
	case line.Reading == "":
		return ""
	case line.doubt != "":
		return "It is read as: " + line.Reading
	}
	return "The rest is read as: " + line.Reading
}

// A mark is one reason to leave a line unread.
type mark struct {
	line int
	// words are the leftover ones, as offsets in the body.
	words english.Span
	// against is the line that this one contradicts, or 0.
	against          int
	foreign, matters bool
	// doubt is what the audit is unsure of, where the words may have been followed.
	doubt string
}

// Lines returns every line of the body, in order.
func (p Plan) Lines() []Line {
	readings, unread := p.terms.explain(p.Rules), p.unreadLines()
	var lines []Line
	for number := p.source.firstLine; number <= p.source.lastLine(); number++ {
		line, isUnread := unread[number]
		line.Number, line.Text, line.Reading = number, p.source.text(number), readings[number]
		switch {
		case isUnread:
			line.Status = Unread
		case line.Reading != "":
			line.Status = Understood
		default:
			line.Status = Background
		}
		lines = append(lines, line)
	}
	return lines
}

// Unread returns the lines that are not followed in full, each with the reason.
func (p Plan) Unread() []run.Line {
	var lines []run.Line
	unread := p.unreadLines()
	for _, number := range slices.Sorted(maps.Keys(unread)) {
		line := unread[number]
		lines = append(lines, run.Line{Number: number, Text: line.Text, Note: line.Problem, Matters: line.Matters})
	}
	return lines
}

// A Passage is whole sentences of the body.
type Passage struct {
	english.Span
	// IsProse is false in a table's row or a line of code, where a sentence cannot be put in its place.
	IsProse bool
}

// PassageAt returns the sentences that have a line's leftover words or, if it has none, all that touch the line.
func (p Plan) PassageAt(line int) (found Passage, ok bool) {
	if line < p.source.firstLine || line > p.source.lastLine() {
		return found, false
	}
	wanted := english.Span{Start: p.source.start(line), End: p.source.start(line + 1)}
	if words := p.unreadLines()[line].Leftover; words != nil {
		wanted = english.Span{Start: wanted.Start + words[0].Start, End: wanted.Start + words[len(words)-1].End}
	}
	for _, sentence := range p.sentences {
		if sentence.Start < wanted.End && sentence.End > wanted.Start {
			if !ok {
				found, ok = sentence, true
			}
			found.End = sentence.End
		}
	}
	// The marks that touch its first and last words belong to it.
	body := p.source.body
	found.Start = len(strings.TrimRight(body[:found.Start], "`*_\"“'‘[<"))
	found.End = len(body) - len(strings.TrimLeft(body[found.End:], "`*_\"”'’]>.!:。"))
	return found, ok
}

// Cite returns the source lines of rules, in order and once each, with what they ask for.
func (p Plan) Cite(rules ...Rule) []run.Line {
	var lines []run.Line
	readings := p.terms.explain(rules)
	for _, number := range slices.Sorted(maps.Keys(readings)) {
		lines = append(lines, run.Line{Number: number, Text: p.source.text(number), Note: readings[number]})
	}
	return lines
}

// unreadLines gathers the marks by line. They are sorted by their words' place.
func (p Plan) unreadLines() map[int]Line {
	lines, foreign, certain := map[int]Line{}, map[int]bool{}, map[int]bool{}
	for _, m := range p.marks {
		certain[m.line] = certain[m.line] || m.doubt == ""
	}
	for _, m := range p.marks {
		line, start := lines[m.line], p.source.start(m.line)
		line.Text, line.Matters = p.source.text(m.line), line.Matters || m.matters
		// One doubt is enough for a line, and none is needed beside words that are not followed.
		if m.doubt != "" && (certain[m.line] || cmp.Or(line.doubt, m.doubt) != m.doubt) {
			lines[m.line] = line
			continue
		}
		line.doubt = m.doubt
		words := english.Span{Start: max(m.words.Start-start, 0), End: min(m.words.End-start, len(line.Text))}
		if words.Start < words.End {
			line.Leftover = appendSpan(line.Leftover, words, line.Text)
		}
		if m.against != 0 {
			line.Conflicts = appendNew(line.Conflicts, m.against)
		}
		lines[m.line], foreign[m.line] = line, foreign[m.line] || m.foreign
	}
	for number, line := range lines {
		line.Problem = line.problem(foreign[number])
		lines[number] = line
	}
	return lines
}

// appendSpan adds a span of text to those before it, as part of the last if only blanks part them.
func appendSpan(spans []english.Span, span english.Span, text string) []english.Span {
	last := len(spans) - 1
	if last < 0 || span.Start > spans[last].End && strings.Trim(text[spans[last].End:span.Start], " -_") != "" {
		return append(spans, span)
	}
	spans[last].End = max(spans[last].End, span.End)
	return spans
}

func (line Line) problem(foreign bool) string {
	const mostNamed, longest = 4, 60
	if foreign {
		return "only English is read"
	}
	var words, others, problems []string
	for _, span := range line.Leftover {
		words = appendNew(words, "“"+wording.Shorten(strings.TrimSpace(span.Of(line.Text)), longest)+"”")
	}
	if line.doubt != "" {
		return "unsure " + line.doubt + ": " + wording.Some(words, mostNamed)
	}
	for _, number := range line.Conflicts {
		others = append(others, "line "+strconv.Itoa(number))
	}
	if others != nil {
		problems = append(problems, "at odds with "+wording.Some(others, mostNamed))
	}
	if words != nil {
		problems = append(problems, "not followed: "+wording.Some(words, mostNamed))
	}
	return cmp.Or(strings.Join(problems, "; "), "not followed in full")
}

// explain returns the reading of each line that the rules came from, by its number.
func (t *terms) explain(rules []Rule) map[int]string {
	readings, own := map[int]string{}, map[int][]Rule{}
	for _, rule := range rules {
		own[rule.Lines[0]] = append(own[rule.Lines[0]], rule)
		for _, number := range rule.Lines {
			readings[number] = "part of the rule on line " + strconv.Itoa(rule.Lines[0])
		}
	}
	for number, rules := range own {
		readings[number] = t.describe(rules)
	}
	return readings
}

// describe words the rules of one line, naming each condition and each verb once.
func (t *terms) describe(rules []Rule) string {
	var text strings.Builder
	var when, verb string
	said := map[string]bool{}
	for _, rule := range rules {
		nextVerb, object := t.phrase(rule)
		nextWhen := rule.When.String()
		if said[nextWhen+nextVerb+object] {
			continue
		}
		said[nextWhen+nextVerb+object] = true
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
func (t *terms) phrase(rule Rule) (verb, object string) {
	verb = [...]string{Unplaced: "report", First: "lead with", Last: "end with"}[rule.Place]
	if rule.alerts() && rule.When.Always() {
		verb = "always " + verb
	}
	switch rule.Do {
	case Warn:
		return verb, "a warning"
	case Say:
		return verb, strconv.Quote(rule.Text)
	case Show, Explain:
		return verb, rule.Field
	case Move:
		return verb, "any warning"
	case Stop:
		return "stop, with no " + cmp.Or(t.Verdict, "verdict"), ""
	case Use:
		return "use", rule.Field + " " + rule.Text
	case Save:
		return "use the path", rule.Text
	case Only:
		return "nothing else", ""
	case Omit:
		return "leave out", rule.Field
	case Round:
		return "round", strings.TrimSpace(rule.Field + " to " + rule.Text + " decimals")
	case Exact:
		return "keep to the tools' values", ""
	case Relay:
		return "pass on the error", ""
	case Forbid:
		return "do not", rule.Field
	case Refuse:
		return "refuse to", rule.Field
	default:
		return string(rule.Do), rule.Field
	}
}
