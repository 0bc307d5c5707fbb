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
var plans = sync.OnceValue(func() *lru.Cache[source, func() reader.Plan] {
	cache, _ := lru.New[source, func() reader.Plan](32) // New fails only on a size below 1.
	return cache
})

func planFor(instructions string, firstLine int) reader.Plan {
	key := source{instructions, firstLine}
	plan, found := plans().Get(key)
	if !found {
		// Runs that begin together share one reading, which for a long file takes much memory.
		plan = sync.OnceValue(func() reader.Plan { return reader.Read(instructions, firstLine) })
		if earlier, raced, _ := plans().PeekOrAdd(key, plan); raced {
			plan = earlier
		}
	}
	return plan()
}
