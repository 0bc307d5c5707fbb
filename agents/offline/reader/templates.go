package reader

import (
	"cmp"
	"slices"
	"strings"
)

// A layout is a template, a program or an ordered list, in which the order of lines is the order of the report.
type layout struct {
	waiting     []int // rules for alarms that have no place yet
	verdictSeen bool
	hasCalled   bool    // it is a program, and has called the verdict's tool for every result
	words       []token // that announce it
	// opener is the form of the first statement after those words, once there is one.
	opener *form
}

// goesOnTo reports whether a statement is one more part of a layout that was announced. A heading ends the layout,
// unless its parts began with one.
func (l *layout) goesOnTo(s statement) bool {
	l.opener = cmp.Or(l.opener, &s.form)
	return !l.verdictSeen && (s.form != formHeading || *l.opener == formHeading)
}

// arrange places the rules from index from on by whether they come before the layout's verdict.
func (l *layout) arrange(t *terms, rules []Rule, from int, f form) {
	for i := from; i < len(rules); i++ {
		l.note(t, rules[i], i, f)
	}
	for _, rule := range rules[from:] {
		if !t.showsVerdict(rule) && !t.holdsVerdict(rule.Text) || l.verdictSeen {
			continue
		}
		// A verdict under one condition says nothing of the order under another.
		l.verdictSeen = rule.When.Always()
		for _, i := range l.waiting {
			if i < from && (l.verdictSeen || rules[i].When.anyTest(rule.When.same)) {
				rules[i].Place = First
			}
		}
		if l.verdictSeen || len(l.waiting) > maxTests {
			l.waiting = nil
		}
	}
}

// note takes up the plan's rule i, which waits for a place if it is an alarm that has none.
func (l *layout) note(t *terms, rule Rule, i int, f form) {
	// A list that calls the verdict's tool orders the work and not the report, unless it says otherwise.
	ordersWork := t.callsVerdict(rule) && f != formCode && f != formText && l.words == nil
	if ordersWork || rule.Do == Move && rule.Place != Unplaced {
		l.waiting = nil
	}
	l.hasCalled = l.hasCalled || f == formCode && t.callsVerdict(rule) && rule.When.Always()
	if (rule.alerts() || rule.Do == Move) && rule.Place == Unplaced {
		l.waiting = append(l.waiting, i)
	}
}

// listsParts reports whether a sentence sets out the parts of the report, or says that they follow.
func listsParts(sentence []token) bool {
	i := index(sentence, sLayout)
	isOfWork := has(sentence, sTool, sJudge, sStep, sCheck)
	return i >= 0 && !sentence[len(sentence)-1].is(sColon) &&
		(has(sentence, sSay) || has(sentence[i:], sVerdict) || hasWord(sentence, "order") && !isOfWork) &&
		!has(sentence, sExample) && !has(sentence[:i], sIf)
}

// findTemplates marks the lines that set out a report with no word to say so. One of them is just the verdict, with at
// most a caption and other fields, and the rest stand beside it.
func findTemplates(all []statement) []statement {
	for from, to := 0, 1; from < len(all); from, to = to, to+1 {
		isBeside := func(s statement) bool {
			return s.depth > all[from].depth && all[from].form != formHeading && all[from].form != formText ||
				s.depth == all[from].depth && s.form != formText && s.form != formHeading
		}
		for to < len(all) && isBeside(all[to]) {
			to++
		}
		lines := all[from:to]
		if len(lines) < 2 || lines[0].form == formCode || !slices.ContainsFunc(lines, statement.isBareVerdict) {
			continue
		}
		for i := range lines {
			lines[i].hasBlanks = lines[i].hasBlanks || !lines[i].has(sTool, sJudge, sStop)
		}
	}
	return all
}

func (s statement) isBareVerdict() bool {
	isPlain := func(t token) bool {
		return t.isField() || t.isBreak() && !t.is(sMeans) || t.is(sFor, sNumbers, sIt) || t.is(sOther) && !isTelling(t)
	}
	if len(s.sentences) != 1 || !s.has(sVerdict) {
		return false
	}
	line := s.sentences[0]
	if line[index(line, sVerdict)].kind == placeholder {
		return s.hasBlanks
	}
	return !slices.ContainsFunc(line[index(line, sColon)+1:], func(t token) bool { return !isPlain(t) }) &&
		!has(line, sIf, sTrue, sFalse, sOtherwise) && !line[len(line)-1].is(sColon)
}

// isFormLine spots a line that has a blank to fill, and no verb to say what to do with it.
func (s statement) isFormLine() bool {
	return hasKind(slices.Concat(s.sentences...), placeholder) && !s.has(sSay, sStop, sTool, sObtain, sNot)
}

// isPartOfForm reports whether the field at tokens[i] is a blank to fill, or the caption of one: "flag: true/false".
func isPartOfForm(tokens []token, i int) bool {
	t, blank := tokens[i], after(tokens, i, sColon)
	isDotted := at(tokens, i+1).is(sColon) && blank.is(sComma) && strings.Contains(blank.lead, "...")
	return t.kind == placeholder || blank.kind == placeholder && blank.field == t.field || blank.says("true/false") ||
		isDotted
}
