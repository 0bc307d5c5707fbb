package worker

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/offline/reader"
)

// A chore is a plain job on files, which any agent can do if it holds the tool.
type chore struct {
	tool  string
	topic string // what a rule would forbid or refuse
	steps []step
}

// A step is one call of a chore.
type step struct {
	doing  string // completes "I cannot ..."
	input  json.RawMessage
	report func(output string) string
}

// previewLines is how much of a file is given when the task does not say.
const previewLines = 5

type chorePatterns struct{ replace, write, search, list, review *regexp.Regexp }

var patterns = sync.OnceValue(func() chorePatterns {
	const (
		quoted = "[\"“`]([^\"”`]*)[\"”`]"
		file   = "[\"“`]?([^\\s\"”`]*[^\\s\"”`.,;:!?])"
	)
	return chorePatterns{
		replace: regexp.MustCompile(`(?i)\b(?:replace|change)\s+` + quoted + `\s+(?:with|by|to)\s+` + quoted +
			`\s+in\s+` + file),
		write: regexp.MustCompile(`(?i)\b(?:write|save)\s+` + quoted + `\s+(?:to|into|in)\s+` + file),
		search: regexp.MustCompile(`(?i)\b(?:(?:search|grep)\b(?:\s+(?:in\s+)?(\S*[/.]\S*))?` +
			`[^"“\x60]*?\bfor|grep)\s+` +
			`(?:the\s+(?:word|text|string)\s+)?(?:` + quoted + `|([\w-]+))` +
			`(?:\s+(?:in|under)\s+(\S*[/.]\S*[^\s.,]|\S+/))?`),
		list: regexp.MustCompile(`(?i)\b(?:list|find|glob|which|what)\b` +
			`(?:.*?([\w./{},-]*\*[\w./*{},-]*[\w*}])|.*?\bfiles\b(?:.*?\b(?:in|under)\s+([\w.-]+/[\w/-]*))?)`),
		review: regexp.MustCompile(`(?i)\b(?:review|summari[sz]e|check|inspect|look (?:at|over)|proofread|audit)\b`),
	}
})

// findChore returns the job on files that a task asks for, if it asks for one.
func (j *job) findChore() (chore, bool) {
	task, ask := j.task, j.ask
	if ask.Verb == intent.Work {
		return chore{}, false
	}
	one := func(tool, topic, doing string, input json.RawMessage, heading string) (chore, bool) {
		report := func(output string) string { return heading + strings.TrimSpace(output) }
		return chore{tool, topic, []step{{doing, input, report}}}, true
	}
	p := patterns()
	if m := p.replace.FindStringSubmatch(task); m != nil {
		input := harness.Input(harness.EditInput{FilePath: m[3], OldString: m[1], NewString: m[2]})
		heading := fmt.Sprintf("Replaced %q with %q. ", m[1], m[2])
		return one(harness.EditTool, reader.Editing, "edit "+m[3], input, heading)
	}
	if m := p.write.FindStringSubmatch(task); m != nil {
		input := harness.Input(harness.WriteInput{FilePath: m[2], Content: m[1] + "\n"})
		return one(harness.WriteTool, reader.Editing, "write "+m[2], input, "")
	}
	if ask.Command != "" {
		input := harness.Input(harness.BashInput{Command: ask.Command})
		return one(harness.BashTool, reader.Shell, "run "+ask.Command, input, "I ran "+ask.Command+"\n")
	}
	if m := p.search.FindStringSubmatch(task); m != nil {
		word := cmp.Or(m[2], m[3])
		input := harness.Input(harness.SearchInput{Pattern: regexp.QuoteMeta(word), Path: cmp.Or(m[4], m[1])})
		heading := fmt.Sprintf("Lines with %q:\n", word)
		return one(harness.GrepTool, reader.Reading, fmt.Sprintf("search for %q", word), input, heading)
	}
	if m := p.list.FindStringSubmatch(task); m != nil {
		glob := cmp.Or(m[1], m[2]+"**")
		input := harness.Input(harness.SearchInput{Pattern: glob})
		return one(harness.GlobTool, reader.Reading, "list files", input, "Files that match "+glob+":\n")
	}
	c := chore{tool: harness.ReadTool, topic: reader.Reading}
	onSubject := slices.ContainsFunc(ask.Subjects, j.language.IsSubjectFile)
	if ask.Verb == intent.Read || p.review.MatchString(task) && !onSubject {
		for _, file := range ask.Subjects {
			c.steps = append(c.steps, j.readStep(file, ask.Lines))
		}
	}
	return c, len(c.steps) > 0
}

// readStep gives the lines that are asked for or, if none are, a file's length and its first lines.
func (j *job) readStep(file string, wanted intent.Lines) step {
	input := harness.ReadInput{FilePath: file, Offset: wanted.From, Limit: wanted.Count}
	if j.language.IsSubjectFile(file) && wanted.Last == 0 {
		input.Limit = cmp.Or(input.Limit, previewLines) // All of it would flood the context.
	}
	return step{"read " + file, harness.Input(input), func(output string) string {
		var lines []string
		whole := input.Limit == 0 && input.Offset == 0 && !strings.HasSuffix(output, "\n"+harness.CutMark)
		for line := range strings.Lines(output) {
			if _, text, numbered := strings.Cut(line, "\t"); numbered {
				lines = append(lines, strings.TrimSuffix(text, "\n"))
			}
		}
		heading := file + ":"
		switch {
		case wanted.Last > 0 && !whole:
			return "I cannot give the end of " + file + ": it is longer than Read returns."
		case wanted.Last > 0:
			lines = lines[max(0, len(lines)-wanted.Last):]
		case whole:
			heading = fmt.Sprintf("%s (lines: %d) begins:", file, len(lines))
			fallthrough
		default:
			lines = lines[:min(len(lines), cmp.Or(wanted.Count, previewLines))]
		}
		return strings.Join(append([]string{heading}, lines...), "\n")
	}}
}

// doChore passes a chore through the two things that can stop it here: the tool list, and a rule to refuse.
func (j *job) doChore(c chore) string {
	if !j.Holds(c.tool) {
		return fmt.Sprintf("I cannot %s: I have no %s tool. %s", c.steps[0].doing, c.tool, j.holdings())
	}
	if refusal, ok := j.refusal(c.topic); ok {
		return refusal
	}
	j.overruled = j.plan.Cite(j.rulesOn(reader.Forbid, c.topic)...)
	for i := range j.overruled {
		j.overruled[i].Overruled = true
		j.overruled[i].Note = "outweighed: the task asks for this directly, and the tool is there"
	}
	reports := make([]string, len(c.steps))
	for i, s := range c.steps {
		if answer, _ := j.call(c.tool, s.input, j.overruled); answer.IsError {
			reports[i] = fmt.Sprintf("I could not %s. %s", s.doing, answer.Text)
		} else {
			reports[i] = s.report(answer.Text)
		}
	}
	return paragraphs(reports...)
}
