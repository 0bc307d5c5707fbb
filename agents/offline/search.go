package offline

import (
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
)

// listSlides needs only what is built into the shell, so it works on every system.
// The main agent of Claude Code has no Glob tool to do it with.
const listSlides = `printf '%s\n' *.pgm */*.pgm`

// listing is the command that lists a pattern's files. Of the characters that a path may
// have, only the wildcard is left for the shell to read.
func listing(pattern string) string {
	return `printf '%s\n' ` + strings.NewReplacer(" ", `\ `, "~", `\~`, "(", `\(`, ")", `\)`).Replace(pattern)
}

// search looks for the slides, and has something to say only if it could not.
func search(own history) harness.Response {
	if len(own) == 0 {
		return call(harness.BashTool, harness.BashInput{Command: listSlides})
	}
	if result := own[len(own)-1]; result.IsError {
		return harness.Response{Text: "CLAUDE.md lists no slides, and I could not look for them: " + result.Text + "\n\n"}
	}
	return harness.Response{}
}

// shouldSearch reports whether a request lacks a slide that only a search could supply.
func (m *mainAgent) shouldSearch(requests []intent.Request) bool {
	lacksSlide := slices.ContainsFunc(requests, func(r intent.Request) bool { return r.Analyzes() && len(r.Files) == 0 })
	return lacksSlide && m.Holds(harness.BashTool) && len(intent.Known{Project: m.Project}.Slides()) == 0
}

// foundSlides returns the slides that the latest search in a history turned up.
func (h history) foundSlides() []string {
	for e := range h.exchanges("*/*.pgm") {
		if e.input.Command == listSlides && !e.result.IsError {
			// A pattern that matches nothing is printed as it stands.
			return slices.DeleteFunc(strings.Split(e.result.Text, "\n"), func(line string) bool {
				return !intent.IsSlide(line) || strings.Contains(line, "*")
			})
		}
	}
	return nil
}
