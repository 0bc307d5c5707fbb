package permissions

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// shell decides a command line part by part. The strictest part decides for all.
func (r Rules) shell(line string) Decision {
	script, err := syntax.NewParser().Parse(strings.NewReader(line), "")
	if err != nil {
		if denying, ok := r.commandRule(Deny, line); ok {
			return denying.decides("`" + line + "`")
		}
		return Decision{Outcome: Ask, Why: "the command is not valid shell syntax"}
	}
	verdict := Decision{Outcome: Allow, Why: "the command only reads inside the project"}
	cwd := r.dir()
	for node := range syntax.Preorder(script) {
		switch node := node.(type) {
		case *syntax.Redirect:
			verdict = stricter(verdict, r.redirection(cwd, node))
		case *syntax.CallExpr:
			call := newCommand(node)
			verdict = stricter(verdict, r.running(cwd, call))
			if operands := call.operands(); call.name() == "cd" && len(operands) > 0 {
				cwd = r.absolute(cwd, operands[0])
			}
		case *syntax.CmdSubst, *syntax.ProcSubst, *syntax.ParamExp, *syntax.DeclClause:
			verdict = stricter(verdict, Decision{Outcome: Ask, Why: "part of the command is not known until it runs"})
		}
	}
	return verdict
}

// stricter prefers the stricter outcome and then the decision that a rule made.
func stricter(a, b Decision) Decision {
	order := []Outcome{Allow, Ask, Deny}
	if gap := slices.Index(order, b.Outcome) - slices.Index(order, a.Outcome); gap > 0 || gap == 0 && a.Rule == "" && b.Rule != "" {
		return b
	}
	return a
}

// running decides one simple command: by the files that it is known to touch,
// then by the Bash rules, then by whether it only reads.
func (r Rules) running(cwd string, call command) Decision {
	subject := "`" + call.String() + "`"
	if denying, ok := r.commandRule(Deny, call.String()); ok {
		return denying.decides(subject)
	}
	files := Decision{Outcome: Allow}
	reads, writes := call.files()
	for _, name := range reads {
		files = stricter(files, r.reading(r.absolute(cwd, name)))
	}
	for _, name := range writes {
		files = stricter(files, r.writing(r.absolute(cwd, name)))
	}
	if files.Outcome != Allow && files.Rule != "" {
		return files
	}
	for _, list := range []Outcome{Ask, Allow} {
		if found, ok := r.commandRule(list, call.String()); ok {
			return found.decides(subject)
		}
	}
	if !call.readsOnly() {
		return Decision{Outcome: Ask, Why: "no rule allows " + subject + ", and it is not known to be read-only"}
	}
	return files
}

func (r Rules) redirection(cwd string, redirect *syntax.Redirect) Decision {
	file := r.absolute(cwd, literal(redirect.Word))
	switch redirect.Op {
	case syntax.RdrIn:
		return r.reading(file)
	case syntax.DplIn, syntax.DplOut, syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
		return Decision{Outcome: Allow}
	}
	if file == "/dev/null" {
		return Decision{Outcome: Allow}
	}
	return r.writing(file)
}

// commandRule finds a Bash rule for a command. Both `git *` and the older
// `git:*` match git alone or with arguments, and neither matches gitk.
func (r Rules) commandRule(list Outcome, text string) (rule, bool) {
	return r.first(list, func(c rule) bool {
		pattern := c.pattern
		if prefix, old := strings.CutSuffix(pattern, ":*"); old {
			pattern = prefix + " *"
		}
		return c.tool == "Bash" && pattern != "" && (matchStars(pattern, text) || pattern == text+" *")
	})
}
