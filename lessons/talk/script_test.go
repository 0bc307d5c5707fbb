package talk

import (
	"testing"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/tissue"
	"example.com/scopelab/tissue/histology"
)

func TestATalkApprovesNothingThatCouldLeaveItsWorkspace(t *testing.T) {
	server, write := bench.Approval{Server: tissue.ServerName}, bench.Approval{Call: run.Call{Tool: "Write"}}
	for model, want := range map[string]bench.Answer{"offline": bench.Once, "claude-code": bench.No} {
		options := unattended(bench.Options{ModelChoice: bench.ModelChoice{Model: model}, Cases: histology.Cases()})
		if got := options.Approve(t.Context(), write); got != want {
			t.Errorf("%s: the answer to Write is %v, want %v", model, got, want)
		}
		if options.Approve(t.Context(), server) != bench.Once || !options.NoShell {
			t.Errorf("%s: want the tissue server approved, and no shell", model)
		}
	}
}
