package bench

import "example.com/scopelab/agents/run"

// A ledger keeps a conversation's running totals, for /context and /cost.
type ledger struct {
	main, subagents run.Usage
	delegations     int
	delegatedTokens int // the sizes that the subagents' contexts reached
}

func (l *ledger) add(turn run.Turn) {
	for _, event := range turn.Events {
		total := &l.subagents
		if event.Context == run.Main {
			total = &l.main
		}
		total.Input += event.Usage.Input
		total.Output += event.Usage.Output
	}
	for _, delegation := range turn.Delegations {
		l.delegations++
		l.delegatedTokens += delegation.Tokens
	}
}
