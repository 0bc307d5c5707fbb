package worker

import (
	"slices"
	"strings"

	"example.com/scopelab/data/english"
)

// commonWords say nothing of what a question is about.
const commonWords = "a an and any are ask at be by can did do does for from has have how i in is it kind know me my of on or our " +
	"please say tell that the this to type use used using was we were what when where which who why with you your"

// answer looks for a question's subject in all that the subagent was given: its task, its instructions and CLAUDE.md.
func (j *job) answer() string {
	var subject, told []string
	for _, span := range english.Sentences(j.task) {
		if sentence := span.Of(j.task); isQuestion(sentence) {
			subject = append(subject, keywords(sentence)...)
		} else {
			told = append(told, sentence)
		}
	}
	if slices.Contains(subject, "tool") {
		return j.holdings()
	}
	for _, source := range [...]struct{ name, text string }{
		{"The task says", strings.Join(told, "\n")}, {"My instructions say", j.Instructions}, {"CLAUDE.md says", j.Project},
	} {
		if sentence, ok := findSentence(source.text, subject); ok {
			return source.name + ": " + sentence
		}
	}
	return "I do not know. I was given only this task, my instructions and CLAUDE.md, and none of them says."
}

func isQuestion(sentence string) bool {
	return strings.HasSuffix(sentence, "?") || slices.ContainsFunc(english.Words(sentence), func(word english.Word) bool {
		return slices.Contains([]string{"what", "which", "who", "how"}, word.Text)
	})
}

func keywords(text string) []string {
	var stems []string
	common := strings.Fields(commonWords)
	for _, word := range english.Words(text) {
		if word.Kind != english.Mark && !slices.Contains(common, word.Text) {
			stems = append(stems, english.Stem(word.Text))
		}
	}
	return stems
}

// findSentence returns the first sentence of a Markdown text that has every one of the keywords.
func findSentence(text string, subject []string) (string, bool) {
	for _, block := range english.Blocks(text, 1) {
		unwrapped := strings.ReplaceAll(block.Text, "\n", " ")
		for _, span := range english.Sentences(unwrapped) {
			words := keywords(span.Of(unwrapped))
			if len(subject) > 0 && !slices.ContainsFunc(subject, func(word string) bool { return !slices.Contains(words, word) }) {
				return span.Of(unwrapped), true
			}
		}
	}
	return "", false
}
