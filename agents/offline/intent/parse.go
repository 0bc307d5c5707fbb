package intent

import (
	"path"
	"slices"
	"strconv"
	"strings"
)

// Parse reads a prompt or a delegated task.
func Parse(prompt string) Request {
	r := Request{Verb: Other, Text: strings.TrimSpace(prompt)}
	words := strings.Fields(strings.ReplaceAll(prompt, `\`, "/"))
	for i := range words {
		words[i] = strings.TrimRight(words[i], ".,:;?")
	}
	for i, word := range words {
		if slices.Contains([]string{".pgm", ".png", ".md"}, path.Ext(word)) {
			r.Files = append(r.Files, word)
		}
		if number, err := strconv.ParseFloat(word, 64); err == nil && i > 0 {
			switch words[i-1] {
			case "magnification":
				r.Magnification = &number
			case "threshold", "damage_threshold_fraction":
				r.Threshold = &number
			case "first":
				r.Lines = int(number)
			}
		}
	}
	lower := strings.ToLower(prompt)
	r.Table = strings.Contains(lower, "table")
	if i := strings.Index(prompt, "estimate"); i >= 0 {
		r.Extras = []string{strings.TrimRight(prompt[i:], ". \n")}
	}
	switch {
	case strings.Contains(lower, "read "):
		r.Verb = Read
	case strings.Contains(lower, "analy") || strings.Contains(lower, "classify"):
		r.Verb = Analyze
	case strings.Contains(lower, "what"):
		r.Verb = Question
	}
	return r
}
