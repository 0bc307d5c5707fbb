package fault

import "testing"

func TestErrorGivesAsMuchOfThePlaceAsIsKnown(t *testing.T) {
	for want, f := range map[string]Fault{
		"wrong":                {Problem: "wrong"},
		"wrong; fix":           {Problem: "wrong", Remedy: "fix"},
		"a.md: wrong; fix":     {Path: "a.md", Problem: "wrong", Remedy: "fix"},
		"line 3: wrong; fix":   {Line: 3, Column: 7, Problem: "wrong", Remedy: "fix"},
		"a.md:3: wrong; fix":   {Path: "a.md", Line: 3, Problem: "wrong", Remedy: "fix"},
		"a.md:3:7: wrong; fix": {Path: "a.md", Line: 3, Column: 7, Problem: "wrong", Remedy: "fix"},
	} {
		if got := f.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
