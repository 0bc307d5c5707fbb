package lint

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/wording"
)

// checkFields finds what Claude Code reads differently from how it looks.
func (s *subject) checkFields() {
	front := s.Frontmatter
	s.checkRepair(front)
	if front.EndsMidLine {
		s.checkEarlyEnd()
	}
	if field := front.Get("description"); field.Exists() && field.Value.LineComment != "" && field.Value.Style == 0 {
		s.add(CutShort, Warning, field,
			"` #` starts a comment, so the description loses "+quote(field.Value.LineComment),
			"put the description in double quotes")
		s.offerFix(s.quoting(front, field.Line))
	}

	lines := map[string]int{}
	for _, field := range front.Fields {
		info, known := agents.LookupField(field.Key)
		earlier, repeated := lines[field.Key]
		lines[field.Key] = field.Line
		switch {
		case known && repeated:
			s.add(RepeatedField, Warning, field,
				fmt.Sprintf("this `%s` replaces the one on line %d", field.Key, earlier), "merge the two")
		case known:
			s.checkValue(field, info)
		case !repeated:
			s.checkSpelling(field)
		}
	}
}

func (r *report) checkRepair(front agents.Frontmatter) {
	if front.RepairedLine > 0 {
		r.add(InvalidYAML, Warning, atLine(front.RepairedLine),
			"this is not valid YAML; Claude Code repairs it and loads the file, but other readers may not",
			"put the value in double quotes, and indent with spaces")
		r.offerFix(r.quoting(front, front.RepairedLine))
	}
}

// quoting returns the edit that quotes the value on a line, if that line is the whole of a field.
func (r *report) quoting(front agents.Frontmatter, number int) *Edit {
	line := r.line(number)
	key, value, _ := strings.Cut(line, ": ")
	value = strings.TrimSpace(value)
	continues := strings.IndexAny(r.line(number+1), " \t") == 0
	if front.Get(key).Line != number || value == "" || continues {
		return nil
	}
	return &Edit{line, key + ": " + agents.QuoteYAML(value)}
}

func (s *subject) checkEarlyEnd() {
	severity := Warning
	problem := "three dashes end the frontmatter here, in mid-line, and the rest is taken for instructions"
	if !s.DeclaresTools && strings.Contains(s.Body, "\ntools:") {
		severity, problem = Error, problem+"; `tools` is lost, so the agent inherits every tool"
		s.listLost = true
	}
	s.add(CutShort, severity, atLine(s.Frontmatter.EndLine), problem, "remove these dashes")
}

// checkSpelling speaks only of keys that resemble a real one: files carry many
// others for their own ends.
func (s *subject) checkSpelling(field agents.Field) {
	meant, found := meantField(field.Key)
	if !found {
		return
	}
	if s.Frontmatter.Get(meant).Exists() {
		s.add(MisspeltField, Note, field, quote(field.Key)+" is ignored; only `"+meant+"` counts", "remove it")
		return
	}
	severity, effect := Warning, "is ignored"
	switch meant {
	case "tools":
		severity, effect = Error, "restricts nothing, so the agent inherits every tool"
		s.listLost = true
	case "disallowedTools":
		severity, effect = Error, "takes no tool away"
	}
	s.add(MisspeltField, severity, field, quote(field.Key)+" is not a field of an agent file and "+effect,
		"write `"+meant+"`")
	s.offerFix(&Edit{field.Key, meant})
}

func meantField(key string) (string, bool) {
	switch agents.Fold(key) {
	case "allowedtools", "allowtools", "toollist":
		return "tools", true
	case "deniedtools", "denytools", "blockedtools", "forbiddentools":
		return "disallowedTools", true
	case "mode": // one slip from model, but common in files shared with other clients
		return "", false
	}
	var names []string
	for _, info := range agents.FrontmatterFields() {
		names = append(names, info.Name)
	}
	return nearest(key, names)
}

func (s *subject) checkValue(field agents.Field, info agents.FieldInfo) {
	value := field.Scalar()
	ignored := func(remedy string) {
		s.add(InvalidValue, Warning, field, "`"+field.Key+"` cannot be "+quote(value)+", so it is ignored", remedy)
	}
	switch {
	case value == "":
	case info.Values != nil && !slices.Contains(info.Values, value):
		ignored("use " + wording.List(info.Values, "or"))
	case field.Key == "maxTurns" && s.MaxTurns == 0:
		ignored("use a whole number from 1 up")
	case field.Key == "effort" && s.Effort() == nil:
		ignored("use " + wording.List(agents.EffortLevels(), "or"))
	case field.Key == "model" && !isClaude(value):
		s.add(InvalidValue, Warning, field, "the model "+quote(value)+" is requested as written, and is not Claude's",
			"use inherit, sonnet, opus, haiku or a model's full name, unless your gateway knows this one")
	}
}

// isClaude accepts the aliases, and a full name as any provider writes it.
func isClaude(model string) bool {
	model = strings.TrimSuffix(strings.ToLower(model), "[1m]")
	aliases := []string{"inherit", "default", "best", "sonnet", "opus", "opusplan", "haiku", "fable"}
	return slices.Contains(aliases, model) || strings.Contains(model, "claude-") || strings.HasPrefix(model, "arn:")
}
