package english_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/scopelab/data/english"
)

func TestSignsAndExponents(t *testing.T) {
	for text, want := range map[string]string{
		"p = 1e-5.":        "1e-05/5",
		"3.2E+4 reads":     "32000/0",
		"at −80, or -0,25": "-80/0 -0.25/2",
		"x=-3.5%":          "-0.035/3",
		"R-104":            "104/0",
		"0.1-0.2":          "0.1/1 0.2/1",
		"- 3 tiles":        "3/0",
		"commit 3e4f":      "3/0 4/0",
		"400 000, 2_000":   "400000/0 2000/0",
		"18..22":           "18/0 22/0",
		"case 1 100":       "1/0 100/0",
		"two thousand":     "2000/0",
		"1.5 million":      "1.5e+06/0",
		"20,0.45":          "20/0 0.45/2",
	} {
		var got []string
		for _, n := range english.Numbers(english.Words(text)) {
			got = append(got, fmt.Sprintf("%g/%d", n.Value, n.Decimals))
		}
		if got := strings.Join(got, " "); got != want {
			t.Errorf("%q gives values/decimals %s, want %s", text, got, want)
		}
	}
}
