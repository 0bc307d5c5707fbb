package run

import "slices"

// A Turn is all that followed from one prompt. Its zero value is ready for [Turn.Add].
type Turn struct {
	Prompt      string       `json:"prompt"`
	Expanded    string       `json:"expanded,omitempty"`
	Reply       string       `json:"reply"`
	Calls       []Call       `json:"calls"` // of every context, in order
	Delegations []Delegation `json:"delegations"`
	// Notices are for the learner: faults in the project's files, each with its remedy.
	Notices []string `json:"notices,omitempty"`
	// Aborted says why the turn could not be finished, if it could not.
	Aborted string `json:"aborted,omitempty"`
	// Replay is set if the turn came from a recording, and says of what.
	Replay string `json:"replay,omitempty"`
	// Tokens is the size of the main context at the end of the turn.
	Tokens int `json:"tokens"`
	// Events are the turn's events, less the Typing ones that a Said repeats.
	Events []Event `json:"-"`
}

// A Delegation is one task given to a subagent, and what came of it.
type Delegation struct {
	Context string `json:"context"`
	Agent   string `json:"agent"`
	Task    string `json:"task"`
	Report  string `json:"report"`
	// Briefing is all that the subagent started with, and Tools what it held.
	// Briefing is empty where the runner cannot show either.
	Briefing string   `json:"-"`
	Tools    []string `json:"tools,omitempty"`
	// Causes are the lines that shaped the report; Unread, those that the offline model could not read.
	Causes []Line `json:"causes,omitempty"`
	Unread []Line `json:"unread,omitempty"`
	// Tokens is the size that the subagent's context reached.
	Tokens int `json:"tokens"`
}

// Add takes in the turn's next event.
func (t *Turn) Add(e Event) {
	if e.Kind == Typing {
		return
	}
	t.Events = append(t.Events, e)
	switch {
	case e.Kind == Called || e.Kind == Returned:
		t.addCall(*e.Call)
	case e.Kind == Delegated:
		t.Delegations = append(t.Delegations, Delegation{Context: e.Context, Agent: e.Agent, Task: e.Text})
	case e.Context == Main:
		t.addToMain(e)
	default:
		if i := slices.IndexFunc(t.Delegations, func(d Delegation) bool { return d.Context == e.Context }); i >= 0 {
			t.Delegations[i].add(e)
		}
	}
}

// Tee returns a function that adds each event to the turn, and passes it on to emit unless that is nil.
func (t *Turn) Tee(emit func(Event)) func(Event) {
	return func(e Event) {
		t.Add(e)
		if emit != nil {
			emit(e)
		}
	}
}

// LastDelegation returns the turn's last delegation, if it has one.
func (t Turn) LastDelegation() (Delegation, bool) {
	if len(t.Delegations) == 0 {
		return Delegation{}, false
	}
	return t.Delegations[len(t.Delegations)-1], true
}

// CallsIn returns the calls made in one context.
func (t Turn) CallsIn(context string) []Call {
	return slices.DeleteFunc(slices.Clone(t.Calls), func(c Call) bool { return c.Context != context })
}

func (t *Turn) addCall(call Call) {
	running := func(c Call) bool { return c.ID == call.ID && c.Context == call.Context && c.Outcome == "" }
	if i := slices.IndexFunc(t.Calls, running); i >= 0 {
		t.Calls[i] = call
		return
	}
	t.Calls = append(t.Calls, call)
}

func (t *Turn) addToMain(e Event) {
	switch e.Kind {
	case Prompted:
		t.Prompt = e.Text
	case Expanded:
		t.Expanded = e.Text
	case Said:
		t.Reply = e.Text
	case Aborted:
		t.Aborted = e.Text
	case Replayed:
		t.Replay = e.Text
	case Noted:
		t.Notices = append(t.Notices, e.Text)
	case Counted:
		t.Tokens = e.Usage.Total()
	}
}

func (d *Delegation) add(e Event) {
	switch e.Kind {
	case Briefed:
		d.Briefing, d.Tools = e.Text, e.Tools
	case Said:
		d.Causes, d.Unread = e.Causes, e.Unread
	case Reported:
		d.Report = e.Text
	case Counted:
		d.Tokens = e.Usage.Total()
	}
}
