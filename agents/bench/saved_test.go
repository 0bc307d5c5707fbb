package bench_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data"
)

func TestAnAgentInUTF16RunsWithAWarning(t *testing.T) {
	r := open(t, bench.Options{})
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(r.read(data.AgentPath))
	r.save(data.AgentPath, wide)
	turn := r.expect(necrosis, "0.943")
	if !strings.Contains(fmt.Sprint(turn.Events), "saved as UTF-16, so Claude Code skips") {
		t.Errorf("no warning among %v", turn.Events)
	}
}

func TestBareCarriageReturnsEndLines(t *testing.T) {
	for _, prompt := range []string{necrosis, "Use tissue-analyst on all four histology slides"} {
		clean, old := open(t, bench.Options{}), open(t, bench.Options{})
		for _, name := range []string{"CLAUDE.md", ".claude/commands/analyze-slide.md"} {
			old.save(name, strings.ReplaceAll(old.read(name), "\n", "\r"))
		}
		want, got := clean.expect(prompt, "0.943"), old.expect(prompt)
		if got.Reply != want.Reply || got.Tokens != want.Tokens {
			t.Errorf("%s: %d tokens, want %d, and the reply is:\n%s", prompt, got.Tokens, want.Tokens, got.Reply)
		}
	}
}
