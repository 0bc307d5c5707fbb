package lint

import (
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/wording"
)

// checkBody compares what the instructions say with what the tools allow.
func (s *subject) checkBody() {
	if s.Body == "" {
		s.add(EmptyBody, Warning, atLine(s.Frontmatter.EndLine),
			"there are no instructions, and the agent never sees its own description",
			"below the frontmatter, say how to work, when to stop and what to report")
		return
	}
	statements := readStatements(s.Body, s.BodyLine, s.toolNames())
	s.checkNeeds(statements)
	s.checkLimits(statements)

	missing := lacks(s.Body, reporting|stopping|isEnglish)
	if missing&isEnglish != 0 && len(s.Body) > 200 {
		return // in another language, the lack of English cues proves nothing
	}
	if missing&reporting != 0 {
		s.add(NoReportRule, Note, atLine(s.BodyLine),
			"nothing says what to report, and the last message is all that the main agent gets",
			"say what that message must hold")
	}
	if missing&stopping != 0 && s.MaxTurns == 0 {
		s.add(NoStopRule, Note, atLine(s.BodyLine),
			"nothing says when to stop, or what to do if the work cannot be done",
			"add a rule such as `If a file is missing, stop and say so`")
	}
}

// toolNames maps each name by which the instructions may speak of a tool to its full name.
func (s *subject) toolNames() map[string]string {
	names := map[string]string{}
	for _, tool := range offeredBuiltins() {
		names[tool] = tool
	}
	for _, tool := range s.mcp {
		// A short name counts only if it could not be an ordinary word.
		if _, short, _ := agents.SplitMCPName(tool); strings.Contains(short, "_") {
			names[short] = tool
		}
		names[tool] = tool
	}
	return names
}

// checkNeeds finds orders that the agent has no tool to carry out.
func (s *subject) checkNeeds(statements []statement) {
	said := map[string]bool{}
	for _, order := range statements {
		wanted := order.tools[0]
		if order.forbids || said[wanted] || len(s.holds(order.tools...)) > 0 {
			continue
		}
		if (wanted == "Grep" || wanted == "Glob") && len(s.holds("Bash")) > 0 {
			continue // it searches with the shell
		}
		said[wanted] = true
		s.add(MissingTool, Warning, atLine(order.line),
			quote(order.text)+" needs "+wanted+", which the agent does not hold",
			"give it "+wanted+", or take this out of the job")
	}
}

// checkLimits finds prohibitions that nothing but the words enforces.
func (s *subject) checkLimits(statements []statement) {
	// A tool that the job needs for something else cannot be taken away.
	excused := map[string]bool{}
	for _, order := range statements {
		if !order.forbids {
			excused[order.tools[0]] = true
		}
	}
	isDenied := func(tool string) bool { return !s.project.rules.Offers(tool) }
	for _, limit := range statements {
		held := slices.DeleteFunc(s.holds(limit.tools...), isDenied)
		if !limit.forbids || len(held) == 0 || excused[limit.tools[0]] {
			continue
		}
		excused[limit.tools[0]] = true
		// A reviewer that keeps a shell to run tests has made a choice; one left with Write has not.
		severity := Warning
		if limit.tools[0] == "Write" && slices.Equal(held, []string{"Bash"}) {
			severity = Note
		}
		s.add(ProseOnlyLimit, severity, atLine(limit.line),
			quote(limit.text)+" is only a request while the agent holds "+wording.List(held, "and"),
			"leave "+wording.List(held, "and")+" out of `tools`, or name "+pronoun(len(held))+" in `disallowedTools`")
	}
}
