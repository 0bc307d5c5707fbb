package offline

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
)

// listing is the command that lists some patterns' files. The main agent of Claude Code has no Glob tool,
// and printf is built into every shell. Only the wildcard is left for the shell to read.
func listing(patterns ...string) string {
	words := []string{"printf", `'%s\n'`}
	for _, pattern := range patterns {
		words = append(words, specialToShell().ReplaceAllString(pattern, `\$0`))
	}
	return strings.Join(words, " ")
}

var specialToShell = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\pL\pN*./_-]`) })

// searchInput is that of the Bash call which looks for the tools' kind of file.
func (m *mainAgent) searchInput() harness.BashInput {
	return harness.BashInput{Command: listing("*"+m.language.Ending, "*/*"+m.language.Ending)}
}

// needsSearch reports whether the subjects are files, and CLAUDE.md lists none.
func (m *mainAgent) needsSearch() bool {
	return m.vocabulary != nil && m.vocabulary.OnDisk && len(m.known().Subjects()) == 0
}

// shouldSearch reports whether a request lacks a subject that only a search could supply.
func (m *mainAgent) shouldSearch(requests []intent.Request) bool {
	lacksSubject := func(r intent.Request) bool { return r.Verb == intent.Work && len(r.Subjects) == 0 }
	return slices.ContainsFunc(requests, lacksSubject) && m.Holds(harness.BashTool) && m.needsSearch()
}

// search looks for the subjects, and has something to say only if it could not.
func (m *mainAgent) search(own history) harness.Response {
	if len(own) == 0 {
		return call(harness.BashTool, m.searchInput())
	}
	if result := own[len(own)-1]; result.IsError {
		return reply("CLAUDE.md lists no %s, and I could not look for one: %s\n\n", m.language.Noun, result.Text)
	}
	return harness.Response{}
}

// found returns the files that the latest search in a history turned up.
func (m *mainAgent) found(h history) []string {
	input := harness.Input(m.searchInput())
	for e := range h.exchanges() {
		if bytes.Equal(e.Input, input) && !e.result.IsError {
			// A pattern that matches nothing is printed as it stands.
			return slices.DeleteFunc(strings.Split(e.result.Text, "\n"), func(line string) bool {
				return !m.language.IsSubjectFile(line) || strings.Contains(line, "*")
			})
		}
	}
	return nil
}
