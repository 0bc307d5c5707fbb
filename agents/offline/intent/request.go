// Package intent works out what a prompt, or a task handed to a subagent, asks
// for. It reports what the words say and never fills a gap with a guess.
//
// A prompt becomes tokens (paths, agents' names, numbers, and phrases from
// vocabulary.txt), and one small reader for each part of a [Request] goes over them.
package intent

// Verb is the kind of work that is asked for.
type Verb string

// The kinds of work.
const (
	Analyze  Verb = "analyze"  // measure slides and classify them
	Measure  Verb = "measure"  // measure them, with the classifier expressly left out
	Read     Verb = "read"     // show a file's raw content
	Remember Verb = "remember" // keep a fact in mind
	HandOff  Verb = "hand-off" // show what went to a subagent and what came back
	Question Verb = "question" // answer from what is already known
	Other    Verb = "other"    // anything else; see [Request.Text]
)

// A Request is what one prompt asks for.
type Request struct {
	Verb Verb
	// Text is the request in its own words, less those that pick the agent or say what to do with its report.
	Text string
	// Agent is the subagent that is given the work by name, whether or not it exists.
	Agent string
	// Delegate is true if the work is for a subagent, named or not, and Alone if it is not to be.
	Delegate, Alone bool
	// Files are the slides or other files to work on, in order, with forward slashes.
	Files []string
	// Magnification and Threshold are nil unless stated. They are not checked
	// here: it is for the tool to refuse a wrong value.
	Magnification, Threshold *float64
	// Lines is how many lines to read, or 0 if that is not stated, and FromLine the first of them, or 0.
	Lines, FromLine int
	// LastLines is how many lines to read from the end instead, or 0.
	LastLines int
	// Table is true if the results are wanted as one table.
	Table bool
	// Command is the shell command that is to be run, if one is spelt out. The verb is then [Other].
	Command string
	// Pattern is the wildcard pattern whose files are to be listed, if that is the request. The verb is then [Other].
	Pattern string
	// Extras are the clauses that ask for something that no tissue tool
	// returns, such as "estimate the patient's age from the result".
	Extras []string
	// Unclear is the question to ask back, if the request cannot be carried out without a guess.
	Unclear string

	// openZoom and openThreshold are true for a setting that is asked for with no one value.
	openZoom, openThreshold bool
	// openNumber is true if a number might be a setting, and nothing says which.
	openNumber bool
}

// Analyzes reports whether the request is for the tissue tools.
func (r Request) Analyzes() bool { return r.Verb == Analyze || r.Verb == Measure }

// Known is what the reader of a prompt already knows. With none of it, only
// paths name slides, and only the wording shows that a word is an agent's name.
type Known struct {
	// Project is the text of CLAUDE.md, whose lists of slides give them their nicknames.
	Project string
	// Found are the slides that a search has turned up. They count only if Project lists none.
	Found []string
	// Agents are the names of the subagents.
	Agents []string
	// Earlier is the work that "it", "that slide" and "again" refer to.
	Earlier Request
}
