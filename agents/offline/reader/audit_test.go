package reader_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents/offline/reader"
)

func TestTheAuditSaysWhatItIsUnsureOf(t *testing.T) {
	for _, tc := range []struct{ body, doubt string }{
		{"Out-of-focus scans get no diagnosis.", "whether this is meant as a rule"},
		{"Stop if usable is false.\n\nDitto for patchy ones (> 4).", "what this limit is for"},
		{"If low_confidence is true, attach the notes to the label.", "whether the warning is to come first"},
		{"If confidence is 0.6, warn first.", "which side of this number is meant"},
		{"If confidence equals 0.6, warn first.", ""},
		{"Warn first for confidence under 0.6, edge rate over 0.1.", "whether one of these is enough"},
		{"Warn first if confidence is under 0.6 and the edge rate is over 0.1.", ""},
		{"| check | then |\n|---|---|\n| confidence at least 0.6 | stop |", "whether the rule is for when this holds"},
		{"Warn first in the situations listed in step 9.", "which results this warning is for"},
		{"Begin every report with a warning.", ""},
		{"If low_confidence is true, warn the user.", ""},
	} {
		lines := read(tc.body).Lines()
		i := slices.IndexFunc(lines, func(line reader.Line) bool { return strings.HasPrefix(line.Problem, "unsure ") })
		switch {
		case i < 0 && tc.doubt != "":
			t.Errorf("%s\nno doubt in %v", tc.body, lines)
		case i >= 0 && (tc.doubt == "" || !strings.Contains(lines[i].Problem, tc.doubt) || !lines[i].Matters):
			t.Errorf("%s\ngot %v, want %q", tc.body, lines[i], tc.doubt)
		}
	}
}

func TestADoubtedLineIsFollowedWhole(t *testing.T) {
	line := read("If confidence is 0.6, warn first.").Lines()[0]
	if got, want := line.Followed(), "It is read as: if confidence is 0.6: lead with a warning"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
