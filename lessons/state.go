package lessons

import (
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/lessons/progress"
	"example.com/scopelab/scenarios"
)

// A Phase is how far the learner is through a step.
type Phase int

// The phases, in order. Working and Reflecting come once for each task.
const (
	SettingUp  Phase = iota // the step needs something that is not in place
	Predicting              // the learner commits to a guess
	Working                 // a task is in hand
	Reflecting              // that task is done, and what it showed is still on view
	Finished                // the explanation
)

// An Action is the next sensible thing to do, and so what Enter does.
type Action int

// The actions, each with the method of [Tutor] that carries it out.
const (
	SetUp    Action = iota // [Tutor.SetUp]
	Pick                   // [Tutor.Pick]
	Run                    // [Tutor.Try]
	Check                  // [Tutor.Try]
	Apply                  // [Tutor.Solve]
	Edit                   // open an editor, then [Tutor.Edited]
	Write                  // open the answer form, which calls [Tutor.Submit]
	Open                   // open a screen, then [Tutor.Looked]
	GoOn                   // [Tutor.GoOn]
	NextStep               // [Tutor.GoOn]
	End                    // nothing is left
)

// A State is a snapshot of a lesson. It never changes, so a screen can draw it while the tutor works.
type State struct {
	Step     *Step
	Phase    Phase
	Action   Action
	Progress progress.Progress
	// Unmet says what the step needs, while SettingUp.
	Unmet []string
	// Task is the one in hand, while Working or Reflecting.
	Task *Task
	// Question is open or has just been answered, and Picked holds the options tried so far.
	Question *Question
	Picked   []int
	// Result is that of the task's last check.
	Result scenarios.Result
	// Hints are those that the learner has asked for.
	Hints   []string
	Exhibit Exhibit
	Subjects
	// Turns is the conversation. Sent counts the turns of all conversations so far.
	Turns []run.Turn
	Sent  int
	// Model names who answers, for the screen.
	Model   string
	Options bench.Options
	// Notice says what the tutor has just done to the learner's files, or made of their prompt.
	Notice string
}

// Record returns the stored record of the step.
func (s State) Record() progress.Step { return s.Progress.Steps[s.Step.ID] }

// Done reports whether a task of the step is done.
func (s State) Done(task *Task) bool {
	_, done := s.Record().Done[task.ID]
	return done
}

// State returns a snapshot of the lesson. It reads files, and waits for a run to end.
func (t *Tutor) State() State {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := State{
		Step: t.step, Phase: t.phase(), Action: t.action(), Progress: t.progress,
		Question: t.question(), Picked: t.attempt.picked, Result: t.attempt.result, Exhibit: t.exhibit(),
		Turns: t.turns, Model: t.session.ModelLabel(), Options: t.options, Sent: t.sent, Subjects: t.subjects(), Notice: t.notice,
	}
	for _, need := range t.unmet {
		s.Unmet = append(s.Unmet, need.Want)
	}
	if s.Phase == Working || s.Phase == Reflecting {
		s.Task = t.task()
	}
	if s.Phase == Working {
		hints := t.hints()
		s.Hints = hints[:min(t.record().Hints, len(hints))]
	}
	return s
}

func (t *Tutor) record() progress.Step { return t.progress.Steps[t.step.ID] }

func (t *Tutor) done(task *Task) bool {
	_, done := t.record().Done[task.ID]
	return done
}

// nextIndex returns the place of the first task that is not done, or the number of tasks.
func (t *Tutor) nextIndex() int {
	for i := range t.step.Tasks {
		if !t.done(&t.step.Tasks[i]) {
			return i
		}
	}
	return len(t.step.Tasks)
}

// next returns the first task that is not done, or nil.
func (t *Tutor) next() *Task {
	if i := t.nextIndex(); i < len(t.step.Tasks) {
		return &t.step.Tasks[i]
	}
	return nil
}

// task returns the task being reflected on, or else the next.
func (t *Tutor) task() *Task {
	if t.reflecting != nil {
		return t.reflecting
	}
	return t.next()
}

func (t *Tutor) phase() Phase {
	switch record := t.record(); {
	case len(t.unmet) > 0:
		return SettingUp
	case t.reflecting != nil:
		return Reflecting
	case t.next() == nil:
		return Finished
	case t.step.Predict != nil && record.Prediction == "" && len(record.Done) == 0:
		return Predicting
	}
	return Working
}

func (t *Tutor) action() Action {
	switch t.phase() {
	case SettingUp:
		return SetUp
	case Predicting:
		return Pick
	case Reflecting:
		return GoOn
	case Finished:
		if t.course.Beside(t.step, 1) == nil {
			return End
		}
		return NextStep
	}
	switch task := t.task(); {
	case task.Choose != nil || task.Judge != nil:
		return Pick
	case task.Answer != "":
		return Write
	case task.Look != nil:
		return Open
	case task.Change != nil, task.Edit != "" && t.record().Hints > len(task.Hints):
		return Apply
	case task.Edit != "" && t.needsEdit(task):
		return Edit
	case task.Line() != "":
		return Run
	}
	return Check
}

// needsEdit reports whether trying the file as it stands would be a waste.
func (t *Tutor) needsEdit(task *Task) bool {
	return !t.attempt.edited && (t.attempt.result.Failed || !task.CheckFirst)
}

func (t *Tutor) question() *Question {
	switch phase := t.phase(); {
	case phase == Predicting:
		return t.step.Predict
	case phase != Working && phase != Reflecting:
		return nil
	case t.task().Judge != nil:
		return t.judged(t.task().Judge).question()
	}
	return t.task().Choose
}

// hints returns the stages of help with the task in hand. The last is its solution.
func (t *Tutor) hints() []string {
	task := t.task()
	var solution string
	switch question := t.question(); {
	case question != nil:
		solution = "The answer is: " + question.Options[question.Right()].Text
	case task.Change != nil:
		solution = "Enter makes this change for you."
	case task.Edit != "":
		solution = "Enter now puts our solution in place. Yours is kept, and `scopelab restore` brings it back."
	case task.Prompt != "":
		solution = "Enter sends a prompt that works."
	case task.Command != nil:
		solution = "Enter runs it."
	case task.Look != nil:
		solution = "Enter opens it."
	default:
		// A written answer is graded, so it is never given away.
		solution = "Write anything and press Enter. The feedback points to what is missing."
	}
	return append(task.Hints[:len(task.Hints):len(task.Hints)], solution)
}
