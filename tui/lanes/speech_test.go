package lanes

import (
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"example.com/scopelab/tui/theme"
)

func TestSpeechDropsMarkupAndNoValue(t *testing.T) {
	th, err := theme.New(lipgloss.NewRenderer(io.Discard), "")
	if err != nil {
		t.Fatal(err)
	}
	const table = "| slide | label | p |\n| --- | --- | --- |\n| case_necrosis_histology | necrosis | 0.943 |"
	for _, tc := range []struct {
		text  string
		width int
		want  string
	}{
		{"It sent:\n```\na task\n```\nand got:\n```\na report\n```", 30, "It sent:\na task\nand got:\na report"},
		{"**Denied** by `Read(./data/**)`", 30, "Denied by Read(./data/**)"},
		{table, 30, "slide           label    p    \ncase_necrosis_… necrosis 0.943"},
		{"| slide | damage_fraction | probability |\n| a | 0.476 | 0.943 |", 24, "• slide a,\n  damage_fraction 0.476,\n  probability 0.943"},
	} {
		if got := strings.Join(speech(th, tc.text, tc.width), "\n"); got != tc.want {
			t.Errorf("%q is drawn as:\n%s", tc.text, got)
		}
	}
}
