package classroom

import (
	"testing"
	"time"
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
