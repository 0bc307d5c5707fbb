package reader

import (
	"os"
	"strings"
	"testing"
)

const workflow = `1. Call analyze_tissue.
2. If usable is false, stop and report the warning.
3. Call classify_tissue.
4. Report the label and the measurement.

`

func TestWordings(t *testing.T) {
	text, err := os.ReadFile("testdata/wordings.txt")
	if err != nil {
		t.Fatal(err)
	}
	var kind string
	for line := range strings.Lines(string(text)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || strings.HasPrefix(line, "# "):
			continue
		case line[0] == '[':
			kind = strings.Trim(line, "[]")
			continue
		}
		warning, isMarked := strings.CutSuffix(kind, ", marked")
		want := behavior{FoldWarning: warning, FoldClassifies: kind != "stops", CleanClassifies: true}
		switch kind {
		case "stops":
			want.FoldWarning = "leads"
		case "unread":
			want.FoldWarning = "missing"
		}
		plan := Read(workflow+strings.ReplaceAll(line, `\n`, "\n"), 1)
		// A wording that leaves the gap open may be marked or not. One that closes it must not be.
		marked, mayBe := len(plan.Unread()) > 0, kind == "buried" || kind == "missing"
		if got := observe(plan, true); got != want || marked != (isMarked || kind == "unread") && !mayBe {
			t.Errorf("got %v, want %s\n%s", got, kind, listing(plan)[strings.LastIndex(listing(Read(workflow, 1)), "\n"):])
		}
	}
}
