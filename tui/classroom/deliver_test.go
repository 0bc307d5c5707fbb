package classroom

import (
	"strings"
	"testing"

	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/classroom/robot"
)

// inEveryWay runs a test on a newcomer by each way in.
func inEveryWay(t *testing.T, test func(t *testing.T, r *room, how way, d *desk)) {
	t.Parallel()
	for name, how := range everyWay {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := serve(t, testConfig(t))
			test(t, r, how, r.enter(how, "learner-01", classCode))
		})
	}
}

func (r *room) bring(id string) (title string) {
	step := must(r.server.Course().Step(id))
	check(r.t, r.server.Class().Bring(step))
	return step.Title
}

// opening is as much of a text as is sure to be on one row.
func opening(text string) string { return strings.Join(strings.Fields(text)[:3], " ") }

// bringToFirstTask brings learner-01 to a step, and has them press Enter at its prediction.
func (r *room) bringToFirstTask(d *desk, id string) lessons.Task {
	step := must(r.server.Course().Step(id))
	r.allowAll("learner-01")
	d.sees(r.bring(id)).sees(opening(step.Predict.Text)).types("\n").sees(opening(step.Tasks[0].Say))
	return step.Tasks[0]
}

func TestANewRejoinCodeEndsTheConnectionOfTheOld(t *testing.T) {
	inEveryWay(t, func(t *testing.T, r *room, how way, d *desk) {
		other := r.enter(how, "learner-02", classCode)
		// As scopelab class rejoin does, from another process.
		folder := must(class.Open(r.server.Class().Dir()))
		defer folder.Close()
		code := must(folder.Reissue("learner-01"))
		d.sees("has given this seat a new rejoin code")
		r.enter(how, "learner-01", code)
		check(t, folder.Say("still here"))
		other.sees("still here")
	})
}

func TestEveryoneIsBroughtHeldAndToldAndOneIsHinted(t *testing.T) {
	inEveryWay(t, func(t *testing.T, r *room, _ way, d *desk) {
		c := r.server.Class()
		check(t, c.Hold(true))
		d.sees("paused the class").types("n").types("ext\n")
		check(t, c.Say("Look <b>up</b>"))
		d.sees("Look <b>up</b>")
		if step := r.seat("learner-01").Progress.Step; step != r.server.Course().Steps[0].ID {
			t.Errorf("a held learner went to step %s", step)
		}
		check(t, c.Hold(false))
		task := r.bringToFirstTask(d, "15")
		check(t, c.Hint("learner-01"))
		d.sees(opening(task.Hints[0]))
	})
}

func TestBringingEveryoneKeepsWhatIsBeingTyped(t *testing.T) {
	t.Parallel()
	r := serve(t, testConfig(t))
	d := r.enter(inBrowser, "learner-01", classCode)
	d.types("e").sees("ctrl+s").pastes("still in the editor").sees("still in the editor")
	d.sees(r.bring("14")).types("e").sees("still in the editor")
}

func TestThoseWhoAreAwayOrLateAreBroughtOnce(t *testing.T) {
	t.Parallel()
	config := testConfig(t)
	r := serve(t, config)
	code := r.enter(overSSH, "learner-01", classCode).types("q").sees("take it home").rejoinCode
	r.stop()
	r = serve(t, config)
	title := r.bring("12")
	r.enter(inBrowser, "latecomer", classCode).sees(title)
	next := must(r.server.Course().Step("13")).Title
	r.enter(overSSH, "learner-01", code).sees(title).types("n").sees(next)

	back := r.enter(overSSH, "learner-01", code)
	check(t, r.server.Class().Say("after any other direction"))
	back.sees("after any other direction").sees(next)
}

func TestAHoldOutlastsARestart(t *testing.T) {
	t.Parallel()
	config := testConfig(t)
	r := serve(t, config)
	check(t, r.server.Class().Hold(true))
	r.stop()
	r = serve(t, config)
	r.enter(plainOverSSH, "learner-01", classCode).sees("paused the class")
}

func TestABareEnterCastsNoVote(t *testing.T) {
	inEveryWay(t, func(t *testing.T, r *room, _ way, d *desk) {
		r.bringToFirstTask(d, "15")
		if votes := must(r.server.Class().Predictions("15")); len(votes) > 0 {
			t.Errorf("votes: %v", votes)
		}
	})
}

func TestSeatsFollowThePlanAndAreToldOfHomework(t *testing.T) {
	t.Parallel()
	config := testConfig(t)
	config.Minutes = 20
	r := serve(t, config)
	plan := r.server.Plan()
	d := r.enter(plainOverSSH, "learner-01", classCode).sees(plan.HomeworkNote()).sees(plan.Steps[0].Title)
	learner := robot.Learner{Terminal: d.Terminal, Course: r.server.Course()}
	must(learner.WorkUntil(t.Context(), must(r.server.Course().Step(plan.Homework[0].ID))))
	d.sees("Homework, step " + plan.Homework[0].ID)
	for _, question := range must(r.server.Class().Questions()) {
		if !question.Homework || question.Asked() {
			t.Errorf("%+v", question)
		}
	}
}
