package classroom

import (
	"fmt"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"example.com/scopelab/tui/lines"
)

// typeFor presses keys of one cost, a tenth of a second apart, and returns the time spent working and resting.
func typeFor(keys int, cost time.Duration) (worked, rested, took time.Duration) {
	var r ration
	began := time.Now()
	now := began
	for range keys {
		rest := r.wait(now)
		r.spend(now.Add(rest), now.Add(rest+cost))
		now = now.Add(max(rest+cost, 100*time.Millisecond))
		worked, rested = worked+cost, rested+rest
	}
	return worked, rested, now.Sub(began)
}

func TestAQuickTypistNeverWaits(t *testing.T) {
	if _, rested, _ := typeFor(10_000, 5*time.Millisecond); rested > 0 {
		t.Errorf("waited for %v", rested)
	}
}

func TestCostlyKeysGetOnlyTheirShareOfACore(t *testing.T) {
	worked, _, took := typeFor(1000, 500*time.Millisecond)
	if share := took / (worked - 2*freeWork); share != coreShare {
		t.Errorf("worked for %v in %v", worked, took)
	}
}

func TestAFloodOfLinesInPlainModeGetsOnlyItsShareOfACore(t *testing.T) {
	const flood, cost = 5000, 20 * time.Millisecond
	synctest.Test(t, func(t *testing.T) {
		out, began := &rationedWriter{out: io.Discard}, time.Now()
		for range flood {
			fmt.Fprintln(out)
			time.Sleep(cost)
			fmt.Fprint(out, "Press Enter."+lines.Prompt)
		}
		if took := time.Since(began); took/(flood*cost-2*freeWork) != coreShare {
			t.Errorf("worked for %v in %v", flood*cost, took)
		}
	})
}

func TestALongWaitForAResultIsNotHeldAgainstASeat(t *testing.T) {
	var r ration
	now := time.Now()
	if r.spendOnAction(now.Add(-time.Minute), now); r.wait(now) > 0 {
		t.Errorf("must rest for %v", r.wait(now))
	}
}
