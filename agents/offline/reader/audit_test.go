package reader_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/scopelab/agents/offline/reader"
)

func TestADoubtSaysWhatIsUnsure(t *testing.T) {
	for _, tc := range []struct{ body, doubt string }{
		{"Stop if usable is false.\n\nDitto for patchy ones (> 4).", "what this limit is for"},
		{"If low_confidence is true, give the label or the confidence.", "whether this is part of the condition"},
		{"If low_confidence is true, warn me.\n\nI read only the first line.", "whether the warning is to come first"},
		{"If confidence is 0.6, warn first.", "which side of this number is meant"},
		{"If confidence equals 0.6, warn first.", ""},
		{"Warn first if confidence is under 0.6 and the edge rate is over 0.1.", ""},
		{"Begin every report with a warning.", ""},
		{"If low_confidence is true, warn the user.", ""},

		// These are the second opinion's, and none of them is in testdata.
		{"Out-of-focus scans get no diagnosis.", "whether this is meant as a rule"},
		{"Make me a chart of the results.", "whether this is meant as a rule"},
		{"If low_confidence is true, warn first and give the reason in picture form.", "whether this asks for more"},
		{"Warn first for confidence under 0.6, edge rate over 0.1.", "whether one of these is enough"},
		{"Warn first in the situations listed in step 9.", "which results this is for"},
		{"You are the slide analyst of a small lab. Our students are new to this.", ""},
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

func TestADoubtedLineSaysWhatIsDoneForIt(t *testing.T) {
	for text, want := range map[string]string{
		"If confidence is 0.6, warn first.": "It is read as: if confidence is 0.6: lead with a warning",
		"Generate a heatmap of the damage.": "Nothing is done for it.",
	} {
		if got := read(text).Lines()[0].Followed(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
