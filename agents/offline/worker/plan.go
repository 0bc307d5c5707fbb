package worker

import (
	"example.com/scopelab/agents/offline/internal/memo"
	"example.com/scopelab/agents/offline/reader"
)

type source struct {
	instructions string
	firstLine    int
}

// plans saves half the cost of a sweep. A plan is never changed.
var plans = memo.Of(func(s source) reader.Plan { return reader.Read(s.instructions, s.firstLine) })

func planFor(instructions string, firstLine int) reader.Plan {
	return plans(source{instructions, firstLine})
}
