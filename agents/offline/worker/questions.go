package worker

import (
	"slices"
	"strings"

	"example.com/scopelab/data/english"
)

// answer looks for a question's subject in all that the subagent was given: its task, its instructions and CLAUDE.md.
func (j *job) answer() string {
	var subject, told []string
	for _, span := range english.Sentences(j.task) {
		if sentence := span.Of(j.task); isQuestion(sentence) {
			subject = append(subject, english.Topics(sentence)...)
		} else {
			told = append(told, sentence)
		}
	}
	if slices.Contains(subject, "tool") {
		return j.holdings()
	}
	for _, source := range [...]struct{ name, text string }{
		{"The task says", strings.Join(told, "\n")},
		{"My instructions say", j.Instructions},
		{"CLAUDE.md says", j.Project},
	} {
		if sentence, ok := findSentence(source.text, subject); ok {
			return source.name + ": " + sentence
		}
	}
	return "I do not know. I was given only this task, my instructions and CLAUDE.md, and none of them says. " +
		"No tool of mine returns it, and I will not guess."
}

func isQuestion(sentence string) bool {
	asks := func(word english.Word) bool {
		return slices.Contains([]string{"what", "which", "who", "how"}, word.Text)
	}
	return strings.HasSuffix(sentence, "?") || slices.ContainsFunc(english.Words(sentence), asks)
}

// findSentence returns the first sentence of a Markdown text that has every one of the topics.
func findSentence(text string, subject []string) (string, bool) {
	for _, block := range english.Blocks(text, 1) {
		unwrapped := strings.ReplaceAll(block.Text, "\n", " ")
		for _, span := range english.Sentences(unwrapped) {
			words := english.Topics(span.Of(unwrapped))
			if len(subject) > 0 && len(english.Shared(subject, words)) == len(subject) {
				return span.Of(unwrapped), true
			}
		}
	}
	return "", false
}
