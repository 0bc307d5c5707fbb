package lanes

import (
	"testing"

	"example.com/scopelab/agents/run"
)

func TestALineThatWasOutweighedIsNoCause(t *testing.T) {
	forbids := run.Line{Number: 22, Overruled: true}
	if got := because(forbids); got != "despite line 22" {
		t.Errorf("alone, it reads %q", got)
	}
	if got := because(forbids, run.Line{Number: 9}); got != "because of line 9, and despite line 22" {
		t.Errorf("beside a cause, it reads %q", got)
	}
}
