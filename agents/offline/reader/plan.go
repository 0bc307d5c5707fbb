// Package reader compiles the body of an agent file into the rules that the
// offline model follows. It is a literal reader: it finds what the words ask
// for, adds nothing, and says which lines it could not read.
//
// The passes are, in order:
//
//	statements, code      Markdown blocks become sentences, rows and lines of code, nested by depth
//	lists                 a list of conditions moves into the sentence above it
//	tokens, literals      words become symbols, by the phrases of vocabulary.txt
//	idioms                asides go, and what is to be said becomes one token
//	tests, comparisons    symbols such as [field less number] fold into tests
//	joins, clauses        tests join into conditions, and a sentence is cut into clauses of one each
//	read, context         each clause gets the condition that its surroundings imply
//	mentions, places      what the clause denies, and where in the report it puts things
//	actions, warnings     its verbs and objects become rules
//	doubts                a clause that leaves over a word which could change its rules is marked
//	review                if the plan has a fault, so is each sentence about it that was not read word for word
//
// [Plan.Stop] and [Plan.Outline] then apply the rules to a result, and [Plan.Lines] explains them.
package reader

import (
	"maps"
	"slices"

	"example.com/scopelab/agents/run"
)

// A Plan is all that was understood of one agent file.
type Plan struct {
	// Rules are in the order of the file.
	Rules []Rule

	unread    map[int]string // a wording that can be read, by line
	source    []string
	firstLine int
}

// A Rule is one thing to do, and when.
type Rule struct {
	When Condition
	Do   Action
	// Field is the result field or the argument that the action concerns.
	Field string
	// Text is the wording or the value that the file gives, if it gives one.
	Text  string
	Place Place
	// Lines are those of the action, and then those of a condition that stands elsewhere.
	Lines []int
}

// An Action is what a rule has the agent do.
type Action string

// The actions.
const (
	Measure  Action = "measure"
	Classify Action = "classify"
	Stop     Action = "stop" // give no label and, if there is still time, do not call the classifier
	Use      Action = "use"  // pass Text as the argument Field, unless the task gives one
	Save     Action = "save" // save a result at the path Text

	Warn  Action = "warn"  // in the words of Text, if any
	Say   Action = "say"   // Text, word for word
	Show  Action = "show"  // Field, which may be [Numbers]
	Only  Action = "only"  // show no field that is not named
	Omit  Action = "omit"  // Field, which may be [Numbers] or [Warnings]
	Move  Action = "move"  // put at Place the warnings that other rules ask for
	Round Action = "round" // to Text decimal places
	Exact Action = "exact" // give the tools' values and no others

	Relay  Action = "relay"  // a tool's error
	Forbid Action = "forbid" // the topic Field; a direct request outweighs this
	Refuse Action = "refuse" // a request on the topic Field, in the words of Text, if any
)

// Groups of things that a rule's Field can name.
const (
	Numbers  = "the measurement"
	Warnings = "warnings"
)

// The topics of [Forbid] and [Refuse].
const (
	Reading   = "read files"
	Editing   = "change files"
	Shell     = "use a shell"
	OtherWork = "do other work"
)

// Place is where in the report something goes.
type Place int

// The places. What has none comes after the label.
const (
	Unplaced Place = iota
	First
	Last
)

// Find returns the rules with one of the given actions.
func (p Plan) Find(actions ...Action) []Rule {
	var found []Rule
	for _, rule := range p.Rules {
		if slices.Contains(actions, rule.Do) {
			found = append(found, rule)
		}
	}
	return found
}

// Cite returns the source lines of rules, in order and once each, with what they ask for.
func (p Plan) Cite(rules ...Rule) []run.Line {
	var lines []run.Line
	readings := explain(rules)
	for _, number := range slices.Sorted(maps.Keys(readings)) {
		lines = append(lines, run.Line{Number: number, Text: p.source[number-p.firstLine], Note: readings[number]})
	}
	return lines
}

// Unread returns the lines that look like rules and could not be read, each with a wording that can be.
func (p Plan) Unread() []run.Line {
	var lines []run.Line
	for i, text := range p.source {
		if wording, ok := p.unread[p.firstLine+i]; ok {
			lines = append(lines, run.Line{Number: p.firstLine + i, Text: text, Note: wording})
		}
	}
	return lines
}

// matters reports whether following or missing the rule changes what a reader of the report is told of its trustworthiness.
func (rule Rule) matters() bool {
	return slices.Contains([]Action{Stop, Warn, Say, Move}, rule.Do) || rule.Do == Show && rule.Field == fieldNotes
}

func (rule Rule) stops() bool { return rule.Do == Stop }
func (rule Rule) leads() bool { return rule.matters() && rule.Place == First }

// lacksPlace reports whether the rule asks for a warning on a slide that goes on to be labelled, and does not say where.
func (rule Rule) lacksPlace() bool {
	return rule.matters() && !rule.stops() && rule.Place == Unplaced && !rule.When.isOnlyOf(fieldUsable)
}

// isConsequence reports whether the rule is enough to be what a condition was written for.
func (rule Rule) isConsequence() bool {
	return rule.Do != Move && rule.Do != Exact && (rule.Do != Show || rule.Field != fieldLabel && rule.Field != Numbers)
}
