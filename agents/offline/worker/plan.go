package worker

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/scopelab/agents/offline/reader"
)

type source struct {
	instructions string
	firstLine    int
}

// plans saves reading the same instructions at every turn of every run, which is otherwise
// half the cost of a sweep. A class runs many agents at once. A plan is never changed.
var plans = sync.OnceValue(func() *lru.Cache[source, reader.Plan] {
	cache, _ := lru.New[source, reader.Plan](32) // New fails only on a size below 1.
	return cache
})

func planFor(instructions string, firstLine int) reader.Plan {
	plan, found := plans().Get(source{instructions, firstLine})
	if !found {
		plan = reader.Read(instructions, firstLine)
		plans().Add(source{instructions, firstLine}, plan)
	}
	return plan
}
