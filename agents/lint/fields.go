package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/data/wording"
)

// checkFields finds what Claude Code reads differently from how it looks.
func (s *subject) checkFields() {
	front := s.Frontmatter
	if front.RepairedLine > 0 {
		s.add(InvalidYAML, Warning, front.RepairedLine,
			"this is not valid YAML; Claude Code mends it and loads the file, but other readers may not",
			"put the value in double quotes, and indent with spaces")
	}
	if front.EndsMidLine {
		s.checkEarlyEnd()
	}
	if field, found := front.Field("description"); found && field.Value.LineComment != "" && field.Value.Style == 0 {
		s.add(CutShort, Warning, field.Line, "` #` starts a comment, so the description loses "+quote(field.Value.LineComment),
			"put the description in double quotes")
	}

	lines := map[string]int{}
	for _, field := range front.Fields {
		info, known := agents.LookupField(field.Key)
		earlier, repeated := lines[field.Key]
		lines[field.Key] = field.Line
		switch {
		case known && repeated:
			s.add(RepeatedField, Warning, field.Line, fmt.Sprintf("this `%s` replaces the one on line %d", field.Key, earlier), "merge the two")
		case known:
			s.checkValue(field, info)
		case !repeated:
			s.checkSpelling(field)
		}
	}
}

func (s *subject) checkEarlyEnd() {
	severity, problem := Warning, "three dashes end the frontmatter here, in mid-line, and the rest is taken for instructions"
	if !s.DeclaresTools && strings.Contains(s.Body, "\ntools:") {
		severity, problem = Error, problem+"; `tools` is lost, so the agent inherits every tool"
		s.listLost = true
	}
	s.add(CutShort, severity, s.Frontmatter.EndLine, problem, "remove these dashes")
}

// checkSpelling speaks only of keys that resemble a real one: files carry many
// others for their own ends.
func (s *subject) checkSpelling(field agents.Field) {
	meant, found := meantField(field.Key)
	if !found {
		return
	}
	if _, present := s.Frontmatter.Field(meant); present {
		s.add(MisspeltField, Note, field.Line, quote(field.Key)+" is ignored; only `"+meant+"` counts", "remove it")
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
	s.add(MisspeltField, severity, field.Line, quote(field.Key)+" is not a field of an agent file and "+effect, "write `"+meant+"`")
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
		s.add(InvalidValue, Warning, field.Line, "`"+field.Key+"` cannot be "+quote(value)+", so it is ignored", remedy)
	}
	switch {
	case value == "":
	case info.Values != nil && !slices.Contains(info.Values, value):
		ignored("use " + wording.List(info.Values, "or"))
	case field.Key == "maxTurns":
		if turns, err := strconv.Atoi(value); err != nil || turns < 1 {
			ignored("use a whole number from 1 up")
		}
	case field.Key == "model" && !isModel(value):
		s.add(InvalidValue, Warning, field.Line, "the model "+quote(value)+" is requested as written, and is unlikely to exist",
			"use inherit, sonnet, opus, haiku or a model's full name")
	}
}

// isModel accepts the aliases, and anything with a version in it, since gateways have names of their own.
func isModel(name string) bool {
	return slices.Contains([]string{"inherit", "default", "best", "sonnet", "opus", "opusplan", "haiku", "fable"}, strings.ToLower(name)) ||
		strings.ContainsAny(name, "0123456789")
}
