// Package reader compiles the body of an agent file into the rules that the
// offline model follows. It is a literal reader: it knows everyday English and the
// names of the tools and their fields, never the right report, and it marks
// each line that has a word which no rule accounts for.
//
// The passes are, in order:
//
//	statements, code, tables  Markdown blocks become sentences, lines of code and rows, nested by depth
//	questions, lists          an answer joins its question, and a list of conditions the sentence above it
//	templates, flow           lines that set out a report are found, and so are steps that say where to go next
//	terms, names              vocabulary.txt and the tools' names make one lexicon
//	tokens, literals          words become symbols
//	senses, ranges, asides    a word with two meanings gets one; reasons go; what is to be said becomes one token
//	tests, predicates         symbols such as [field is value] fold into tests
//	comparisons, quantities   so does [field less number], with the number on the field's scale
//	joins, clauses            tests join into conditions, and a sentence is cut into clauses of one each
//	read, scopes, context     each clause gets the condition that its surroundings imply
//	definitions, checklist    a condition can be used by its name, and several as "any" or "all" of them
//	mentions, places          what the clause denies, and where in the report it puts things
//	actions, warnings         its verbs and objects become rules
//	leftovers, accounts       the words that no rule accounts for are marked
//	conflicts, unlikely       so are rules that contradict one another, or that a misreading would give
//	records, audit            each sentence is held against the finished plan
//	opinion, features         a statistical model doubts the sentences whose words it would read otherwise
//
// [Plan.Skips] and [Plan.Outline] then apply the rules to a result, and [Plan.Lines] explains them.
//
// Do not add a rule for a single wording. One that is misread or dropped with no mark goes into testdata/lines, and
// `go generate` then fits the second opinion afresh; it must also be run after any change to the symbols of common
// words. A wording that ought to be followed mostly needs only a phrase in vocabulary.txt, or a harmless word in
// everyday.txt, and goes into testdata/wordings.txt. wordsets.txt has the few words that the grammar tells apart by
// their spelling.
package reader

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
)

// A Plan is all that was understood of one agent file.
type Plan struct {
	// Rules are in the order of the file.
	Rules []Rule

	terms     *terms
	source    source
	marks     []mark
	sentences []Passage
}

// A Rule is one thing to do, and when.
type Rule struct {
	When Condition
	Do   Action
	// Field is the result field, the input or the tool's short name that the action concerns.
	Field string
	// Text is the wording or the value that the file gives, if it gives one.
	Text  string
	Place Place
	// Lines are those of the action, and then those of a condition that stands elsewhere.
	Lines []int

	// absolute is true of a rule that allows no exception: "always", "never", "whatever happens".
	absolute bool
	// lenient is true of a call that rules out no other case: "If ..., warn first. Otherwise just grade it."
	lenient bool
}

// An Action is what a rule has the agent do.
type Action string

// The actions.
const (
	Call Action = "call" // the tool Field
	Skip Action = "skip" // the tool Field, which does not give the verdict
	Stop Action = "stop" // give no verdict and, if there is still time, do not call its tool
	Use  Action = "use"  // pass Text as the input Field, unless the task gives one
	Save Action = "save" // save the result of the tool Field at the path Text

	Warn    Action = "warn"    // in the words of Text, if any
	Say     Action = "say"     // Text, word for word
	Explain Action = "explain" // give Field, which is the one that explains trouble
	Show    Action = "show"    // Field, which may be [Numbers]
	Only    Action = "only"    // show no field that is not named
	Omit    Action = "omit"    // Field, which may be [Numbers] or [Warnings]
	Move    Action = "move"    // put at Place the warnings that other rules ask for
	Round   Action = "round"   // Field, or every number, to Text decimal places
	Exact   Action = "exact"   // give the tools' values and no others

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

// The places. What has none comes after the verdict.
const (
	Unplaced Place = iota
	First
	Last
)

// Find returns the rules with one of the given actions.
func (p Plan) Find(actions ...Action) []Rule {
	return p.filter(func(rule *Rule) bool { return slices.Contains(actions, rule.Do) })
}

func (p Plan) filter(keep func(*Rule) bool) []Rule {
	var found []Rule
	for i := range p.Rules {
		if keep(&p.Rules[i]) {
			found = append(found, p.Rules[i])
		}
	}
	return found
}

// Holding returns the rules with one of the given actions whose conditions hold for a result.
func (p Plan) Holding(result cases.Result, actions ...Action) []Rule {
	return p.filter(func(rule *Rule) bool { return slices.Contains(actions, rule.Do) && rule.When.Holds(result) })
}

// WantsVerdict reports whether any rule asks for the verdict, or for its tool.
func (p Plan) WantsVerdict() bool {
	return slices.ContainsFunc(p.Rules, func(rule Rule) bool {
		return p.terms.callsVerdict(rule) || p.terms.showsVerdict(rule)
	})
}

// Limits returns each number or text with which a rule compares a field.
func (p Plan) Limits() []cases.Limit {
	var limits []cases.Limit
	seen := map[cases.Limit]bool{}
	for _, rule := range p.Rules {
		for _, test := range rule.When.tests() {
			limit := cases.Limit{Field: test.field, Value: test.value}
			if test.value.Kind != cases.Nothing && !seen[limit] {
				limits, seen[limit] = append(limits, limit), true
			}
		}
	}
	return limits
}

// Behaviour is the same for two plans only if they call and report alike on every result, however they are worded.
func (p Plan) Behaviour() string {
	var text strings.Builder
	for i, rule := range p.Rules {
		opensLine := i == 0 || rule.Lines[0] != p.Rules[i-1].Lines[0] // "Only" is said of the fields on its own line.
		fmt.Fprintf(&text, "%q %s %q %q %d %t %t\n",
			rule.When, rule.Do, rule.Field, rule.Text, rule.Place, rule.lenient, opensLine)
	}
	return text.String()
}

// alerts reports whether the rule can tell a reader of the report that something is wrong.
func (rule Rule) alerts() bool { return rule.Do == Warn || rule.Do == Say || rule.Do == Explain }

// leads reports whether the rule puts an alert before the verdict, and movesUp whether it puts other rules' there.
func (rule Rule) leads() bool   { return rule.alerts() && rule.Place == First }
func (rule Rule) movesUp() bool { return rule.Do == Move && rule.Place == First }

func (rule Rule) stopsWhen(when Condition) bool { return rule.Do == Stop && rule.When.same(when) }

// bearsOnTrust reports whether the rule stops, alerts, or moves an alert.
func (rule Rule) bearsOnTrust() bool { return rule.alerts() || rule.Do == Stop || rule.Do == Move }

func does(rules []Rule, actions ...Action) bool {
	return slices.ContainsFunc(rules, func(rule Rule) bool { return slices.Contains(actions, rule.Do) })
}
