package lessons_test

import (
	"bufio"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
	"example.com/scopelab/lessons"
)

var (
	kills    = flag.Int("kills", 10, "how many times to kill a learner's process in the middle of its saves")
	killedIn = flag.String("killed-in", "", "be that process, in this workspace")
)

// typed is a long answer that differs all through from one round to the next.
func typed(round int) string { return strings.Repeat(strconv.Itoa(round)+" ", 500) }

func edited(original string, round int) string { return original + "\n<!-- " + typed(round) + "-->\n" }

func roundOf(answer string) int {
	first, _, _ := strings.Cut(answer, " ")
	round, _ := strconv.Atoi(first) // No answer yet is round 0.
	return round
}

func starterAgent(t *testing.T) string {
	text, err := store.ReadText(data.Starter(), data.AgentPath)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// saveForever types an answer, saves an edit, and begins and undoes an
// experiment. It reports each save once it is made.
func saveForever(t *testing.T, dir string) {
	ws, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	p := sit(t, ws, "3")
	for round := roundOf(p.Answers()["8a"].Draft) + 1; ; round++ {
		p.Draft("8a", typed(round))
		p.must(p.SaveDrafts())
		fmt.Println("answer", round)
		p.must(ws.Save(data.AgentPath, []byte(edited(starterAgent(t), round))))
		fmt.Println("edit", round)
		p.goTo("16")
		p.must(p.Again(t.Context()))
		p.must(p.Reach(t.Context(), func(lessons.State) bool { return p.agent() != edited(starterAgent(t), round) }))
		fmt.Println("experiment", round)
		p.goTo("3")
	}
}

// killOnce starts such a process, kills it at a random moment, and notes the last round of each save that it reported.
func killOnce(t *testing.T, dir string, random *rand.Rand, saved map[string]int) {
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-killed-in="+dir)
	output, err := child.StdoutPipe()
	if err == nil {
		err = child.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	// A report sets the clock going, so kills fall in every kind of save on a machine of any speed.
	fatal, delay := 2+random.IntN(3), time.Duration(random.Int64N(int64(4*time.Millisecond)))
	for lines, reports := bufio.NewScanner(output), 1; lines.Scan(); reports++ {
		var kind string
		var round int
		if _, err := fmt.Sscan(lines.Text(), &kind, &round); err != nil {
			t.Errorf("the process said: %s", lines.Text())
		}
		if saved[kind] = round; reports == fatal {
			time.AfterFunc(delay, func() { _ = child.Process.Kill() })
		}
	}
	if child.Wait() == nil {
		t.Fatal("the process ended by itself")
	}
}

func TestAKillAtAnyMomentLosesNothing(t *testing.T) {
	if *killedIn != "" {
		saveForever(t, *killedIn)
	}
	ws := onDisk(t)
	random, saved, original := rand.New(rand.NewPCG(1, 2)), map[string]int{}, starterAgent(t)
	var inWrite, inExperiment int
	for range *kills {
		killOnce(t, ws.Dir(), random, saved)
		for _, dir := range []string{store.StateDir, ".claude/agents"} {
			drafts, _ := fs.Glob(ws.FS(), dir+"/.saving-*")
			if inWrite += len(drafts); len(drafts) > 1 {
				t.Fatalf("half-written files pile up: %v", drafts)
			}
		}
		if stored, _ := ws.ReadText(store.StateDir + "/progress.json"); strings.Contains(stored, `"experiment"`) {
			inExperiment++
		}

		// The save under way may or may not have been made, but is never half made.
		p := sit(t, ws, "3")
		if got, round := p.Answers()["8a"].Draft, saved["answer"]; got != typed(round) && got != typed(round+1) {
			t.Fatalf("the answer of round %d came back as %.40q", round, got)
		}
		if got, round := p.agent(), saved["edit"]; got != edited(original, round) && got != edited(original, round+1) {
			t.Fatalf("the agent file of round %d came back as:\n%s", round, got)
		}
		p.must(p.Close())
	}
	t.Logf("%d kills: %d left a half-written file, and %d an experiment to undo", *kills, inWrite, inExperiment)
}
