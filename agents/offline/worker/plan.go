package worker

import (
	"sync/atomic"

	"example.com/scopelab/agents/offline/reader"
)

type compiled struct {
	instructions string
	firstLine    int
	plan         reader.Plan
}

// lastCompiled saves reading the same instructions at every turn of every run,
// which is otherwise half the cost of a sweep. A plan is never changed.
var lastCompiled atomic.Pointer[compiled]

func planFor(instructions string, firstLine int) reader.Plan {
	c := lastCompiled.Load()
	if c == nil || c.instructions != instructions || c.firstLine != firstLine {
		c = &compiled{instructions, firstLine, reader.Read(instructions, firstLine)}
		lastCompiled.Store(c)
	}
	return c.plan
}
