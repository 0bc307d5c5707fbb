package main

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/class"
	"example.com/scopelab/tui/classroom/robot"
)

// A servedClass is the real program, in a process of its own.
type servedClass struct {
	robot.Doors
	t      *testing.T
	server *exec.Cmd
}

func startClass(t *testing.T, dir string) *servedClass {
	c := &servedClass{t: t, server: exec.CommandContext(t.Context(), "scopelab", "-C", dir,
		"class", "--listen", "127.0.0.1:0", "--web", "127.0.0.1:0", "--code", "fold-artifact")}
	log, err := c.server.StdoutPipe()
	c.check(err)
	c.check(c.server.Start())
	t.Cleanup(c.kill)
	c.Doors, err = robot.ReadDoors(log)
	c.check(err)
	return c
}

func (c *servedClass) check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *servedClass) kill() { _, _ = c.server.Process.Kill(), c.server.Wait() }

// enter seats a learner, and leaves in visit what brings them back.
func (c *servedClass) enter(visit *robot.Visit) *robot.Terminal {
	terminal, rejoinCode, err := c.Enter(c.t.Context(), *visit)
	c.check(err)
	if visit.Newcomer {
		visit.Newcomer, visit.Code = false, rejoinCode
	}
	return terminal
}

// newcomers come by each door in turn, with windows of some heights.
func newcomers(heights ...int) (visits []*robot.Visit) {
	for i, height := range heights {
		visits = append(visits, &robot.Visit{
			Name: fmt.Sprint("learner-", i), Code: "fold-artifact", Newcomer: true,
			ByBrowser: i%2 == 1, Width: 120, Height: height,
		})
	}
	return visits
}

func TestKillingTheServerLosesNoSavedAnswer(t *testing.T) {
	dir, visits := t.TempDir(), newcomers(30, 30, 30, 30)
	c := startClass(t, dir)
	answer := func(i int) string { return fmt.Sprintf("Answer %d: nothing enforces it.", i) }
	var terminals []*robot.Terminal
	for i, visit := range visits {
		terminal := c.enter(visit)
		c.check(terminal.Type("a"))
		c.check(terminal.Await("question 8a"))
		c.check(terminal.Type(answer(i) + robot.Enter))
		c.check(terminal.Await("enter done"))
		terminals = append(terminals, terminal)
	}
	// Each of these keys is a save, so the server dies with the same files being written.
	for _, terminal := range terminals {
		c.check(terminal.Type(strings.Repeat("x\x7f", 500)))
	}
	_, err := terminals[0].Press("y")
	c.check(err)
	c.kill()

	c = startClass(t, dir)
	for i, visit := range visits {
		terminal := c.enter(visit)
		c.check(terminal.Type("a"))
		c.check(terminal.Await(answer(i)))
	}
	grade := exec.CommandContext(t.Context(), "scopelab", "-C", t.TempDir(), "grade", dir, "--learner", "learner-3")
	if graded, err := grade.CombinedOutput(); err != nil || !strings.Contains(string(graded), answer(3)) {
		t.Errorf("grade gave %v:\n%s", err, graded)
	}
}

func TestEveryWayInGoesThroughTheCourseAcrossARestart(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes the whole course")
	}
	dir, visits := t.TempDir(), newcomers(36, 36, robot.Plain, robot.Plain)
	c := startClass(t, dir)
	course, err := lessons.Load(lessons.Builtin())
	c.check(err)
	learners := make([]robot.Learner, len(visits))
	workUntil := func(goal *lessons.Step) {
		var room errgroup.Group
		for i, visit := range visits {
			learners[i] = robot.Learner{Terminal: c.enter(visit), Course: course, Number: i, Pace: time.Millisecond}
			room.Go(func() error {
				_, err := learners[i].WorkUntil(t.Context(), goal)
				return err
			})
		}
		c.check(room.Wait())
	}
	workUntil(course.Steps[len(course.Steps)/2])
	c.kill()
	c = startClass(t, dir)
	end := robot.AfterTheParts(course)
	workUntil(end)

	folder, err := class.Open(dir)
	c.check(err)
	defer folder.Close()
	for i, visit := range visits {
		seat, err := folder.Seat(visit.Name)
		c.check(err)
		if err := learners[i].Verify(seat.Progress, end); err != nil {
			t.Errorf("%s: %v", visit.Name, err)
		}
	}
}
