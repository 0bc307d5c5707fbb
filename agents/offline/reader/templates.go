package reader

import "slices"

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
