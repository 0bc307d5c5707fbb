package lint

import (
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/english"
)

// A statement is a sentence that orders or forbids something that takes a tool.
type statement struct {
	text    string
	line    int
	forbids bool
	// tools are those that can do it, the usual one first.
	tools []string
}

// An act is something that instructions speak of as a verb and its object.
type act struct {
	verbs, objects []string
	tools          []string
	// ordered is false if the words are too common to be read as an order to use a tool.
	ordered bool
}

var acts = sync.OnceValue(func() []act {
	words := strings.Fields
	return []act{
		{words("write save create modify edit change alter delete touch"), words("file files code codebase anything"),
			words("Write Edit NotebookEdit Bash"), true},
		{words("read open"), words("file files"), words("Read Grep Bash"), true},
		{words("run execute use"), words("command commands shell bash script scripts tests"), words("Bash"), true},
		{words("search browse access use"), words("web internet online"), words("WebSearch WebFetch Bash"), true},
		{words("spawn start launch call delegate"), words("subagent subagents agents"), words("Agent"), false},
	}
})

// readStatements finds the orders and prohibitions among an agent's instructions.
func readStatements(body string, firstLine int, toolNames map[string]string) []statement {
	var found []statement
	for paragraph, line := range paragraphs(body) {
		if !mayOrder(paragraph) {
			continue
		}
		unwrapped, counted := strings.ReplaceAll(paragraph, "\n", " "), 0
		for _, span := range english.Sentences(unwrapped) {
			line += strings.Count(paragraph[counted:span.Start], "\n")
			counted = span.Start
			if sentence := span.Of(unwrapped); len(sentence) <= longestSentence && mayOrder(sentence) {
				for _, said := range readSentence(sentence, toolNames) {
					said.text, said.line = strings.ReplaceAll(sentence, "*", ""), firstLine+line
					found = append(found, said)
				}
			}
		}
	}
	return found
}

// longestSentence is the length, in bytes, past which text is data rather than an instruction.
const longestSentence = 1000

func readSentence(sentence string, toolNames map[string]string) []statement {
	words := english.Words(sentence)
	var found []statement
	for i, word := range words {
		if !is(verb|using, word.Text) {
			continue
		}
		if word.Text == "read" && isReadOnlyRole(words, i) {
			found = append(found, statement{forbids: true, tools: acts()[0].tools})
		}
		if tool, end, ok := namedTool(sentence, words, i, toolNames); ok {
			if forbids := english.Negated(words, i); !forbids || closes(words, end) {
				found = append(found, statement{forbids: forbids, tools: []string{tool}})
			}
			continue
		}
		for _, act := range acts() {
			end, ok := act.at(words, i)
			switch {
			case ok && english.Negated(words, i) && closes(words, end) && !act.sparesSome(words[i:end]):
				found = append(found, statement{forbids: true, tools: act.tools})
			case ok && act.ordered && isOrder(words, i):
				found = append(found, statement{tools: act.tools})
			}
		}
	}
	return found
}

// at reports whether the act's verb is words[i] and its object follows, and where that ends.
func (a act) at(words []english.Word, i int) (end int, ok bool) {
	if !slices.Contains(a.verbs, words[i].Text) {
		return 0, false
	}
	for end = i + 1; end < min(len(words), i+10); end++ {
		word := words[end].Text
		isObject := slices.Contains(a.objects, word)
		if isObject && (end+1 == len(words) || !slices.Contains(a.objects, words[end+1].Text)) {
			return end + 1, true
		}
		if !isObject && !is(between, word) && !slices.Contains(a.verbs, word) {
			break
		}
	}
	return 0, false
}

// sparesSome reports whether a ban is on "other" files or commands, and so leaves the job its own.
// Other agents are all the agents that there are.
func (a act) sparesSome(ban []english.Word) bool {
	isOther := func(word english.Word) bool { return word.Text == "other" }
	return a.tools[0] != "Agent" && slices.ContainsFunc(ban, isOther)
}

// isOrder reports whether the verb at words[i] opens its sentence, as in "Then run the tests".
func isOrder(words []english.Word, i int) bool {
	return !slices.ContainsFunc(words[:i], func(word english.Word) bool { return !is(opening, word.Text) })
}

// closes reports whether a prohibition ends at words[end] with no "outside",
// "unless" or the like. One with an exception is beyond any tool list.
func closes(words []english.Word, end int) bool {
	hedged := slices.ContainsFunc(words, func(word english.Word) bool { return is(hedging, word.Text) })
	return !hedged && (end >= len(words) || is(closing, words[end].Text))
}

// isReadOnlyRole matches "you are read-only" and "you are a strictly read-only reviewer".
func isReadOnlyRole(words []english.Word, i int) bool {
	return i+1 < len(words) && words[i+1].Text == "only" && i >= 2 && i <= 4 &&
		words[0].Text == "you" && words[1].Text == "are" && !english.Negated(words, i)
}

// namedTool matches "use Bash", "call `analyze_tissue`" and "use the Write tool" at words[i].
func namedTool(sentence string, words []english.Word, i int, names map[string]string) (tool string, end int, ok bool) {
	if !is(using, words[i].Text) {
		return "", 0, false
	}
	end = i + 1
	if end < len(words) && words[end].Text == "the" {
		end++
	}
	if end >= len(words) {
		return "", 0, false
	}
	start := words[end].Start
	name := sentence[start:]
	if length := strings.IndexAny(name, " `*\"'.,;:()"); length >= 0 {
		name = name[:length]
	}
	for end < len(words) && (words[end].Start < start+len(name) || words[end].Text == "tool") {
		end++
	}
	tool, ok = names[name]
	return tool, end, ok
}
