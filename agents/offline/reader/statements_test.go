package reader_test

import (
	"testing"

	"example.com/scopelab/agents/offline/reader"
)

func TestARuleNeedsNoFullStopToEnd(t *testing.T) {
	const second = "When hard edge rate > 0.16 put WARNING at the top"
	alone := reader.Read(second, 1).Lines()[0].Reading
	if got := reader.Read("If the slide looks dodgy or folded tell me\n"+second, 1).Lines()[1].Reading; got != alone {
		t.Errorf("under another rule it reads %q, and alone %q", got, alone)
	}
}
