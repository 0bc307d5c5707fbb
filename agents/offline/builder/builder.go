// Package builder settles a line that the offline model does not follow. It asks when the rule applies, what is
// to be done and where, and writes that in words which the model reads. It offers every field and every action
// alike, and knows nothing of the right report. It has no screen of its own.
package builder

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/wording"
)

// A Question is one step of the builder.
type Question struct {
	Prompt string
	// Choices are the possible answers. With none, the answer is typed.
	Choices []string

	// check refuses a typed answer that cannot be used.
	check func(answer string) error
}

// A Builder rewrites one passage of an agent file.
type Builder struct {
	vocabulary *cases.Vocabulary
	file       string
	// passage says where in the file the words to be replaced stand.
	passage reader.Passage
	answers []string
}

// New returns a builder for the sentences that are left over on a line. On a line with none, it adds a rule.
func New(vocabulary *cases.Vocabulary, file string, line int) (*Builder, error) {
	agent, err := agents.Parse("the agent file", file)
	switch {
	case err != nil:
		return nil, err
	case vocabulary == nil:
		return nil, errors.New("this agent has no cases, so its fields are not known; make them with `scopelab new`")
	}
	head := firstLines(file, agent.BodyLine-1)
	b := &Builder{vocabulary: vocabulary, file: file}
	if passage, ok := reader.Read(file[len(head):], agent.BodyLine, vocabulary).PassageAt(line); ok {
		b.passage = passage
		b.passage.Start, b.passage.End = len(head)+passage.Start, len(head)+passage.End
	}
	return b, nil
}

func firstLines(text string, count int) string {
	lines := strings.SplitAfter(text, "\n")
	return strings.Join(lines[:min(count, len(lines))], "")
}

// Words returns what is being replaced, on one line. It is empty where a rule is being added.
func (b *Builder) Words() string { return wording.OneLine(b.passage.Of(b.file)) }

// Question returns what to ask next, or false once nothing is left to ask.
func (b *Builder) Question() (Question, bool) {
	d := b.replay()
	if d.next == nil {
		return Question{}, false
	}
	return *d.next, true
}

// Answer takes one of the current question's choices, or its typed answer.
func (b *Builder) Answer(answer string) error {
	q, ok := b.Question()
	switch answer = strings.TrimSpace(answer); {
	case !ok:
		return errors.New("nothing is being asked")
	case q.check != nil:
		if err := q.check(answer); err != nil {
			return err
		}
	case !slices.Contains(q.Choices, answer):
		return fmt.Errorf("%q is none of the choices", answer)
	}
	b.answers = append(b.answers, answer)
	return nil
}

// Back takes back the last answer, and reports whether there was one.
func (b *Builder) Back() bool {
	if len(b.answers) == 0 {
		return false
	}
	b.answers = b.answers[:len(b.answers)-1]
	return true
}

// Sentence returns the rule that the answers make. It is empty for commentary.
func (b *Builder) Sentence() string { return b.replay().sentence }

// Rewrite returns the file as the answers leave it, and the number of the line that changed.
func (b *Builder) Rewrite() (file string, line int) {
	head, words, tail := b.file[:b.passage.Start], b.passage.Of(b.file), b.file[b.passage.End:]
	sentence := b.Sentence()
	switch {
	case sentence == "":
		sentence = "<!-- " + strings.ReplaceAll(words, "-->", "->") + " -->"
	case !b.passage.IsProse: // The rule gets a paragraph of its own, and a row or a line of code goes whole.
		if words != "" {
			head = head[:strings.LastIndex(head, "\n")+1]
			_, tail, _ = strings.Cut(tail, "\n")
		}
		head, tail = strings.TrimRight(head+tail, "\n")+"\n\n", "\n"
	}
	return head + sentence + tail, 1 + strings.Count(head, "\n")
}

func (b *Builder) replay() *dialogue {
	d := &dialogue{Vocabulary: b.vocabulary, answers: b.answers}
	if b.Words() == "" || d.choose("What is this?", aRule, commentary) == aRule {
		d.sentence = d.rule()
	}
	return d
}
