package reader

import (
	"slices"

	"example.com/scopelab/data/cases"
)

// answerQuestions makes one sentence of a question that the writer asks and answers: "Where does the warning go?
// On top." The answer may stand in the next statement.
func answerQuestions(all []statement) []statement {
	for i := range all {
		for j := 0; j < len(all[i].sentences); j++ {
			sentences, answers, next := &all[i].sentences, &all[i].sentences, j+1
			if next == len(*sentences) && i+1 < len(all) && all[i+1].form <= formLine {
				answers, next = &all[i+1].sentences, 0
			}
			question := (*sentences)[j]
			if next == len(*answers) || has(question, sColon) {
				continue
			}
			if all[i].form == formHeading && isTimeFor(question, (*answers)[next]) {
				(*answers)[next] = slices.Concat(question[1:], question[:1], (*answers)[next])
				*sentences = nil
				break
			}
			if !question[len(question)-1].is(sQuestion) {
				continue
			}
			if whole, ok := answered(question[:len(question)-1], (*answers)[next]); ok {
				(*answers)[next] = whole
				*sentences = slices.Delete(*sentences, j, j+1)
				j--
			}
		}
	}
	return slices.DeleteFunc(all, func(s statement) bool { return s.sentences == nil })
}

// isTimeFor spots the heading "When to stop", above a sentence that only names the case.
func isTimeFor(heading, sentence []token) bool {
	return heading[0].is(sIf) && at(heading, 1).says("to") && hasAction(heading) && isBareCondition(sentence)
}

// answered returns what a question and its answer say together. It leaves alone a question that is a condition.
func answered(question, answer []token) ([]token, bool) {
	from := 0
	for from < len(question) && questionWords.has(question[from].text) {
		from++
	}
	opener, topic := at(question, skip(question, 0, 1, sAnd)), question[from:]
	asksTime := opener.says("when", "where", "how")
	switch {
	case len(topic) == 0, opener.says("what if"), answer[len(answer)-1].is(sQuestion):
		return nil, false
	case answer[0].says("yes") && after(answer, 0, sComma, sBut).is(sUnless, sOnly) && hasAction(topic):
		return slices.Concat(topic, answer[1:]), true
	case !asksTime && !opener.says("what", "which"), has(topic, sIf, sFor) || hasField(topic) && !has(topic, sVerdict):
		return nil, false
	case asksTime && answer[0].is(sIf, sOnly, sUnless):
		return slices.Concat(topic, answer), true
	case asksTime && !isImperative(answer), asksTime && answer[0].is(sFirst, sLast, sBefore, sAfter):
		return slices.Concat(topic, answer), has(topic, sWarn, sStop, sRefuse, sJudge, sVerdict)
	case has(topic, sFirst, sLast) && !hasAction(answer):
		return slices.Concat(answer, topic), true
	}
	return answer, !has(topic, sWarn, sStop, sRefuse, sNot, sOmit)
}

// nameAnswer reads the "Yes" that answers the last question, and is no value of a flag that was named earlier.
func (r *reading) nameAnswer(sentence []token) []token {
	if sentence[0].says("yes") && (r.last.asked || len(r.recalled) > 0 && r.recalled[0].Kind != cases.Flag) {
		sentence[0].symbol = sIfSo
	}
	return sentence
}
