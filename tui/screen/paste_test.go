package screen

import (
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// keyLog is a model that notes each key, and counts its frames.
type keyLog struct {
	keys   []string
	frames int
}

func (*keyLog) Init() tea.Cmd { return nil }

func (k *keyLog) View() string {
	k.frames++
	return "frame"
}

func (k *keyLog) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	k.keys = append(k.keys, msg.(tea.KeyMsg).String()) // A paste is written in brackets.
	return k, nil
}

// arrive sends text a key at a time, as the Windows console does, and then lets every pause run out.
func arrive(model tea.Model, text string) {
	var pause tea.Cmd
	for _, r := range text {
		key := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if r < ' ' {
			key = tea.KeyMsg{Type: tea.KeyType(r)}
		}
		if _, cmd := model.Update(key); cmd != nil {
			pause = cmd
		}
		model.View()
	}
	for pause != nil {
		_, pause = model.Update(pause())
	}
}

func TestKeysThatArriveTogetherAreAPaste(t *testing.T) {
	long := strings.Repeat("測定\r", 3000)
	for name, tc := range map[string]struct{ arrivals, want []string }{
		"typing":              {[]string{"h", "i", "\r"}, []string{"h", "i", "enter"}},
		"quick typing":        {[]string{"hi\r"}, []string{"h", "i", "enter"}},
		"Enter, piled up":     {[]string{"\r\r\r\r"}, []string{"enter", "enter", "enter", "enter"}},
		"lines, then Enter":   {[]string{"quit\r\n\tnow\r", "\r"}, []string{"[quit\r\n\tnow\r]", "enter"}},
		"a paste, and ctrl+c": {[]string{"keep this\x03"}, []string{"[keep this]", "ctrl+c"}},
		"a long paste":        {[]string{long}, []string{"[" + long + "]"}},
	} {
		t.Run(name, func(t *testing.T) {
			log := &keyLog{}
			marker := &pasteMarker{Model: log}
			for _, text := range tc.arrivals {
				arrive(marker, text)
			}
			if !slices.Equal(log.keys, tc.want) || log.frames > len(tc.want)+1 {
				t.Errorf("got %.40q in %d frames, want %.40q", log.keys, log.frames, tc.want)
			}
		})
	}
}
