package lessons

import (
	"slices"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/lessons/labs"
	"example.com/scopelab/scenarios"
)

// A Step is one lesson: an idea, a prediction, tasks, and then the explanation.
type Step struct {
	ID string `yaml:"id"`
	// Part is the label of the part that the step belongs to.
	Part  string `yaml:"part"`
	Title string `yaml:"title"`
	// Minutes is how long the step takes a room. A presenter short of time keeps
	// the Essential steps, and then those of the highest Priority.
	Minutes   int  `yaml:"minutes"`
	Priority  int  `yaml:"priority"`
	Essential bool `yaml:"essential"`
	// Needs are names from the course's list of needs.
	Needs   []string  `yaml:"needs"`
	Predict *Question `yaml:"predict"`
	Tasks   []Task    `yaml:"tasks"`
	// Uncovers names a case of the expected table that stays covered until this step is begun.
	Uncovers string `yaml:"uncovers"`
	// Show and Hints apply to each task that has none of its own.
	Show  string   `yaml:"show"`
	Hints []string `yaml:"hints"`

	// Variants name folders under variants/, each with an agent, its cases and the step's tasks. A learner gets one.
	Variants []string `yaml:"variants"`

	// The sections of the file's body, as Markdown. Note is an aside on one version of Claude Code.
	Idea        string `yaml:"-"`
	Explanation string `yaml:"-"`
	Note        string `yaml:"-"`
	Presenter   string `yaml:"-"`

	variants []*Step // the step as each of its Variants has it
	variant  *variant
}

// HasVariants reports whether [Tutor.Another] has something to offer.
func (s *Step) HasVariants() bool { return len(s.Variants) > 1 }

// A Task is one thing to do. It has one of Choose, Judge, Spot, Answer, Design, Look, Change,
// Edit, Prompt and Command; only Edit may be joined by one of the last two, which then tests the edit.
type Task struct {
	ID    string `yaml:"id"`
	Title string `yaml:"title"`
	// Say is shown while the task is in hand, and After once it is done. Both are Markdown.
	Say   string   `yaml:"say"`
	After string   `yaml:"after"`
	Hints []string `yaml:"hints"`
	// Show names what stands beside the lesson: an [ExhibitKind], or the path of a file.
	Show string `yaml:"show"`
	// Experiment joins neighbouring tasks whose changes to files are undone afterwards.
	Experiment string `yaml:"experiment"`
	// Fresh starts a new conversation. Follows needs the conversation of the task before.
	Fresh   bool `yaml:"fresh"`
	Follows bool `yaml:"follows"`

	Choose *Question `yaml:"choose"`
	Judge  *Judge    `yaml:"judge"`
	// Spot names the one case that the agent mishandles. The learner must run it, and pick it from among the rest.
	Spot   string  `yaml:"spot"`
	Design *Design `yaml:"design"`
	// Answer is the id of a question in the course's rubric.
	Answer string `yaml:"answer"`
	Look   *Look  `yaml:"look"`
	// Change is made for the learner on Enter, unless they make it themselves first.
	// The files that it writes may have placeholders: see [Tutor.fillIn].
	Change *scenarios.Change `yaml:"change"`
	// Edit is the path of a file that the learner must change in their own words, and Solution is ours.
	Edit     string           `yaml:"edit"`
	Solution scenarios.Change `yaml:"solution"`
	// CheckFirst tries the file as it is before asking for an edit.
	CheckFirst bool `yaml:"check_first"`
	// Prompt is what Enter sends; the learner may type their own. Recover is sent before it after a miss.
	Prompt  string `yaml:"prompt"`
	Recover string `yaml:"recover"`
	// Command runs one of the labs' tools. Checks see its output as the reply.
	Command *labs.Command `yaml:"command"`

	Checks []scenarios.Check `yaml:"checks"`
	// Right are attempts in other words that the checks must accept, and Wrong are those that they must reject.
	Right []Attempt `yaml:"right"`
	Wrong []Attempt `yaml:"wrong"`
}

// Line returns what Enter sends for the task, as a learner would type it.
func (t *Task) Line() string {
	if t.Command != nil {
		return t.Command.String()
	}
	return t.Prompt
}

// A Question has options, of which at least one is right.
type Question struct {
	Text    string   `yaml:"question"`
	Options []Option `yaml:"options"`
}

// An Option is one answer to a [Question], with why it is right or wrong.
type Option struct {
	Text  string `yaml:"text"`
	Right bool   `yaml:"right"`
	Why   string `yaml:"why"`
}

// Right returns the index of the first right option, or -1.
func (q Question) Right() int {
	return slices.IndexFunc(q.Options, func(o Option) bool { return o.Right })
}

// A Judge asks which of the four questions a report fails. The scorer supplies the answer.
type Judge struct {
	// Report is about the expected table's Case. With neither, the conversation's last report is judged.
	Report string `yaml:"report"`
	Case   string `yaml:"case"`
	// Warning asks instead where the report's warning stands.
	Warning bool `yaml:"warning"`

	cases *cases.Set // set when the course is loaded
}

// A Look opens a screen.
type Look struct {
	Screen Screen `yaml:"screen"`
	// Slide is the path for the slide viewer.
	Slide string `yaml:"slide"`
	// Old and New are the sides of a diff: v1, v2 or a path. The default is the learner's agent.
	Old string `yaml:"old"`
	New string `yaml:"new"`
}

// A Screen is one that a task can open.
type Screen string

// The screens that a task can open.
const (
	SlideScreen  Screen = "slide"
	ScoresScreen Screen = "scores"
	DiffScreen   Screen = "diff"
	GapsScreen   Screen = "gaps"
)

// An Attempt is a way to do a task. What it leaves out is done as the task says.
type Attempt struct {
	Change scenarios.Change `yaml:"change"`
	Prompt string           `yaml:"prompt"`
	// Decline answers no to every request for approval.
	Decline bool `yaml:"decline"`
}

// A Need is something that must hold before a step begins, and how to bring it about.
type Need struct {
	Want   string            `yaml:"want"`
	Checks []scenarios.Check `yaml:"checks"`
	Setup  scenarios.Change  `yaml:"setup"`
	Prompt string            `yaml:"prompt"`
}

// A Part is a run of steps.
type Part struct {
	Label string `yaml:"label"`
	Title string `yaml:"title"`
}

// Name returns what people call the part: "Part A", but "Start".
func (p Part) Name() string {
	if len(p.Label) == 1 {
		return "Part " + p.Label
	}
	return p.Label
}

// files lists those that a task changes.
func (t *Task) files(agentPath string) []string {
	switch {
	case t.Change != nil:
		return t.Change.Files(agentPath)
	case t.Edit != "":
		return []string{t.Edit}
	}
	return nil
}

// Editable reports whether the task's change is a small edit, which a learner could make by hand.
func (t *Task) Editable() bool {
	return t.Change != nil && len(t.Change.Write)+len(t.Change.Remove) == 0
}

// ChangesFrontmatter reports whether the task is about an agent's fields, and not its body.
func (t *Task) ChangesFrontmatter() bool {
	change := t.Solution
	if t.Change != nil {
		change = *t.Change
	}
	return len(change.Fields) > 0 || change.AddTool+change.RemoveTool != ""
}
