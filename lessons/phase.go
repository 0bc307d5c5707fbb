package lessons

import (
	"example.com/scopelab/lessons/progress"
)

func (t *Tutor) record() progress.Step { return t.progress.Steps[t.step.ID] }

func (t *Tutor) done(task *Task) bool { return t.record().IsDone(task.ID) }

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
	case t.step.Predict != nil && record.Prediction == "" && !record.NoGuess && len(record.Done) == 0:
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
	case task.Choose != nil || task.Judge != nil || t.attempt.withheld.Failed:
		return Pick
	case task.Design != nil:
		return Interview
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
	return !t.attempt.edited && (t.attempt.result.Failed || t.attempt.build || !task.CheckFirst)
}

// question returns the one that is open, or has just been answered.
func (t *Tutor) question() *Question {
	if t.attempt.withheld.Failed {
		return &whetherMeant
	}
	return t.quiz()
}

// quiz returns the step's or the task's own question, which has a right answer.
func (t *Tutor) quiz() *Question {
	switch phase := t.phase(); {
	case phase == Predicting:
		return t.step.Predict
	case phase != Working && phase != Reflecting:
		return nil
	case t.task().Judge != nil:
		return t.task().Judge.question(t.judged(t.task().Judge))
	}
	return t.task().Choose
}
