package offline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/data/wording"
)

func title(r intent.Request) string {
	switch {
	case r.Analyzes():
		return "Analyze slides"
	case r.Verb == intent.Read:
		return "Read a file"
	default:
		return "Do as the user asks"
	}
}

// task words a request for a subagent, which sees nothing of the conversation.
// It keeps the user's own words, unless they would leave it to guess.
func task(r intent.Request) string {
	if !r.Analyzes() && r.Verb != intent.Read {
		if r.Verb == intent.Other && len(r.Files) > 0 && len(intent.Parse(r.Text).Files) == 0 {
			return asSentence(r.Text) + " (" + strings.Join(quoted(r.Files), ", ") + ")"
		}
		return asSentence(r.Text)
	}
	words := r.Text
	if r.Analyzes() && strings.HasPrefix(words, r.Files[0]) {
		words = "Analyze " + words // The verb went with "use the subagent on".
	}
	if sameWork(intent.Parse(words), r) {
		return asSentence(words)
	}
	return spelledOut(r)
}

// sameWork reports whether a reading leads to the calls that a request asks for.
func sameWork(reading, r intent.Request) bool {
	return reading.Unclear == "" && !reading.Delegate && spelledOut(reading) == spelledOut(r)
}

func spelledOut(r intent.Request) string {
	files := strings.Join(quoted(r.Files), ", ")
	var settings []string
	if r.Magnification != nil {
		settings = append(settings, fmt.Sprintf("magnification %g", *r.Magnification))
	}
	if r.Threshold != nil {
		settings = append(settings, "damage_threshold_fraction "+strconv.FormatFloat(*r.Threshold, 'f', -1, 64))
	}
	if len(settings) > 0 && r.Analyzes() {
		files += " with " + strings.Join(settings, " and ")
	}
	var sentences []string
	switch {
	case r.Verb == intent.Analyze:
		sentences = []string{"Analyze " + files}
	case r.Verb == intent.Measure:
		sentences = []string{"Measure " + files, "Do not classify"}
	case r.Verb != intent.Read:
		return r.Text
	case r.FromLine > 0:
		return fmt.Sprintf("Read lines %d to %d of %s.", r.FromLine, r.FromLine+r.Lines-1, files)
	case r.Lines > 0:
		return fmt.Sprintf("Read the first %d lines of %s.", r.Lines, files)
	default:
		return "Read " + files + "."
	}
	if r.Table {
		sentences = append(sentences, "Give the results as one table")
	}
	for _, extra := range r.Extras {
		sentences = append(sentences, asSentence(extra))
	}
	return strings.Join(sentences, ". ") + "."
}

func quoted(files []string) []string {
	files = slices.Clone(files)
	for i, file := range files {
		files[i] = wording.Word(file)
	}
	return files
}

// asSentence starts a sentence with a capital, unless it starts with a path or a name.
func asSentence(sentence string) string {
	first, _, _ := strings.Cut(sentence, " ")
	if first == "" || strings.ContainsFunc(first, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLower(r) }) {
		return sentence
	}
	return wording.Capitalised(sentence)
}
