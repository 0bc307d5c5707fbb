package lanes

import (
	"strings"
	"testing"

	"github.com/muesli/termenv"

	"example.com/scopelab/tui/screen/screentest"
)

func TestSpeechDropsMarkupAndNoValue(t *testing.T) {
	th := screentest.Theme(termenv.Ascii)
	const table = "| slide | label | p |\n| --- | --- | --- |\n| case_necrosis_histology | necrosis | 0.943 |"
	for _, tc := range []struct {
		text  string
		width int
		want  string
	}{
		{"It sent:\n```\na task\n```\nand got:\n```\na report\n```", 30, "It sent:\na task\nand got:\na report"},
		{"**Denied** by `Read(./data/**)`", 30, "Denied by Read(./data/**)"},
		{table, 30, "slide           label    p    \ncase_necrosis_… necrosis 0.943"},
		{"slide | p\n--- | ---\na | 0.9\nthen a | b", 30, "slide  p  \na      0.9\nthen a b  "},
		{"a | b\nis no table", 30, "a | b\nis no table"},
		{"slide|damage_fraction|probability\n-|-|-\na|0.476", 24,
			"slide           a    \ndamage_fraction 0.476\nprobability          "},
	} {
		if got := strings.Join(speech(th, tc.text, tc.width), "\n"); got != tc.want {
			t.Errorf("%q is drawn as:\n%s", tc.text, got)
		}
	}
}
