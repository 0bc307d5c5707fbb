package editor

import (
	"strings"

	"example.com/scopelab/agents/lint"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

// A Note is what the margin says of a line, in whole sentences.
type Note struct {
	Line int
	Text string
	// Pressing is set if the file does not load because of the line, or the offline model does not follow it.
	Pressing bool
}

// Notes returns the margin of a text, for plain mode.
func Notes(ws *store.Workspace, vocabulary *cases.Vocabulary, path, text string) []Note {
	var all []Note
	for _, n := range annotate(lint.Open(ws.FS(), lint.Options{}), vocabulary, path, text) {
		words := wording.Capitalised(strings.TrimSuffix(n.text, ".")) + ". " + wording.Capitalised(n.advice)
		if n.weight == understood {
			words = "Read as: " + n.text
		}
		all = append(all, Note{Line: n.line, Text: words, Pressing: n.weight <= unread})
	}
	return all
}
