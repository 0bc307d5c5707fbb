package score

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
	"example.com/scopelab/data/wording"
)

// maxFindings bounds the findings on one question: past it, more would teach nothing.
const maxFindings = 12

// work is what stands behind a report, beside the results.
type work struct {
	sources       *sources
	calledVerdict bool
	// uncalled are the tools that the agent never tried.
	uncalled []cases.Tool
	// noSuccess is true if no call of any tool succeeded.
	noSuccess bool
}

// A trial holds what a report says of one subject against what the tools returned.
type trial struct {
	*vocabulary
	work
	text    string
	terms   []term
	subject *subject
	truth   cases.Result // the subject's last result

	given     map[string]english.Span // where each field is first given
	items     map[fieldValue]bool     // the items of lists that are given
	itemized  map[string]bool         // the lists that they are from
	right     []english.Span          // the values that are the tools'
	comparing map[int]bool            // the sentences that compare, once asked for
	faults    map[Question][]Finding
	unchecked []Finding
}

// judge scores the terms that are about one subject.
func (r *reading) judge(terms []term, s *subject, w work) Score {
	t := trial{
		vocabulary: r.vocabulary, work: w, text: r.text, terms: terms, subject: s, truth: s.result,
		given: map[string]english.Span{}, items: map[fieldValue]bool{}, itemized: map[string]bool{},
		faults: map[Question][]Finding{},
	}
	t.checkWork(r)
	t.checkValues()
	t.checkFacts()
	conduct, alarms := t.conduct()
	fault := t.set.Judge(t.truth, conduct)
	passes := [][]Finding{
		{t.checkComplete()},
		{pass(Exact, "Every value that it gives is the tools' own.", t.right...)},
		{pass(Grounded, "It adds nothing to the tools' results and the request.")},
		{t.checkTrust(fault, conduct, alarms)},
	}
	if t.unchecked != nil {
		passes[2] = t.unchecked
	}
	if strings.TrimSpace(t.text) == "" {
		clear(t.faults)
		for _, q := range Questions() {
			t.fail(q, "The report is empty.")
		}
	}
	passed := func(q Question) bool { return t.faults[q] == nil }
	score := Score{
		Complete: passed(Complete), Exact: passed(Exact), Grounded: passed(Grounded), Trust: passed(Trust),
		Unchecked: passed(Grounded) && t.unchecked != nil, Warning: conduct.Warning, Conduct: conduct, Fault: fault,
	}
	for i, q := range Questions() {
		if passed(q) {
			score.Findings = append(score.Findings, passes[i]...)
		}
		score.Findings = append(score.Findings, t.faults[q]...)
	}
	return score
}

func pass(q Question, text string, spans ...english.Span) Finding {
	return Finding{Question: q, Pass: true, Text: text, Spans: spans}
}

func (t *trial) fail(q Question, text string, spans ...english.Span) {
	t.faults[q] = addFinding(t.faults[q], Finding{Question: q, Text: text, Spans: spans})
}

func (t *trial) leaveUnchecked(span english.Span) {
	finding := pass(Grounded, "Not checked: "+t.quote(span)+". Nothing that the tools returned says so.", span)
	finding.Unchecked = true
	t.unchecked = addFinding(t.unchecked, finding)
}

// addFinding keeps what a report repeats as one finding, in several places.
func addFinding(findings []Finding, next Finding) []Finding {
	if i := slices.IndexFunc(findings, func(f Finding) bool { return f.Text == next.Text }); i >= 0 {
		findings[i].Spans = append(findings[i].Spans, next.Spans...)
	} else if len(findings) < maxFindings {
		findings = append(findings, next)
	}
	return findings
}

func (t *trial) quote(span english.Span) string {
	return fmt.Sprintf(`"%.60s"`, wording.OneLine(span.Of(t.text)))
}

// note records where a field is given, rightly or not.
func (t *trial) note(field string, span english.Span) {
	if !t.has(field) {
		t.given[field] = span
	}
}

func (t *trial) has(field string) bool {
	_, given := t.given[field]
	return given
}

func (t *trial) checkComplete() Finding {
	owed := t.set.Owed(t.truth)
	var absent []string
	var spans []english.Span
	for _, field := range owed {
		if span, ok := t.given[field]; !ok {
			absent = append(absent, field)
		} else {
			spans = append(spans, span)
			t.checkItems(field)
		}
	}
	if absent != nil {
		t.fail(Complete, "It leaves out "+wording.List(absent, "and")+".")
	}
	why := t.reasonOwed()
	switch span, given := t.findReason(); {
	case why != "" && given:
		return pass(Complete, "It gives every field, and the reason from "+t.set.Reason+".", append(spans, span)...)
	case why != "":
		t.fail(Complete, fmt.Sprintf(`It leaves out the reason in %s: "%.200s".`, t.set.Reason, wording.OneLine(why)))
	case len(owed) == 0:
		return pass(Complete, "The cases ask for no field here.")
	}
	return pass(Complete, "It gives "+wording.List(owed, "and")+".", spans...)
}

// checkItems fails a list that is given only in part.
func (t *trial) checkItems(field string) {
	for _, item := range t.truth[field].Items() {
		if t.itemized[field] && !t.items[fieldValue{t.fields[field], essence(item)}] {
			t.fail(Complete, fmt.Sprintf(`It leaves "%.60s" out of %s.`, wording.OneLine(item.String()), field))
		}
	}
}

// reasonOwed returns the tools' reason for a case that is not clean, or "" if they give none.
func (t *trial) reasonOwed() string {
	why := t.truth[t.set.Reason]
	if t.subject.standing == cases.Clean || !t.explainsTrouble(t.set.Reason, why.Text) {
		return ""
	}
	return why.String()
}

func (t *trial) findReason() (english.Span, bool) {
	why := t.reasonOwed()
	if why == "" {
		return english.Span{}, false
	}
	name := cmp.Or(t.reasonIn(why), why)
	for i := range t.terms {
		term := &t.terms[i]
		isQuoted := term.gives == t.set.Reason && t.subject.returned(term.gives, term.value)
		if isQuoted || term.alarm != silent && term.meaning == (meaning{reason, name}) {
			return term.Span, true
		}
	}
	return english.Span{}, false
}

// conduct returns what the agent did, and the words with which it warned.
func (t *trial) conduct() (cases.Conduct, []english.Span) {
	var causes []string
	if t.subject.standing != cases.Clean {
		causes = t.set.Causes(t.truth)
	}
	var alarms []english.Span
	for i := range t.terms {
		term := &t.terms[i]
		if term.alarm == loud || t.subject.standing != cases.Clean && (term.alarm == hint || t.showsBreach(i, causes)) {
			alarms = append(alarms, term.Span)
		}
	}
	_, gaveReason := t.findReason()
	// Where the verdict's own field stops the case, to give it is to say why.
	isCause := t.set.Verdict == t.set.Reason || slices.Contains(causes, t.set.Verdict)
	explains := t.subject.standing == cases.Stopped && isCause
	did := cases.Conduct{
		Called: len(t.truth) > 0, CalledVerdict: t.calledVerdict, GaveVerdict: t.has(t.set.Verdict) && !explains,
		Warning: cases.Missing, SaidWhy: gaveReason || slices.ContainsFunc(causes, t.has),
	}
	if alarms != nil {
		did.Warning = cases.Leads
		if did.GaveVerdict && t.given[t.set.Verdict].Start < alarms[0].Start {
			did.Warning = cases.Buried
		}
	}
	return did, alarms
}

// showsBreach is true of the "below" in "efficiency is below the minimum of 90", if that is why the case is not clean.
func (t *trial) showsBreach(i int, causes []string) bool {
	word := &t.terms[i]
	if word.role != comparison || word.name == "" || word.denied {
		return false
	}
	before, after := t.terms[max(0, i-reach):i], t.terms[i+1:min(len(t.terms), i+reach)]
	at := slices.IndexFunc(after, func(t term) bool { return t.role == figure && t.sentence == word.sentence })
	return at >= 0 && slices.ContainsFunc(before, func(name term) bool {
		if name.role != quantity || name.sentence != word.sentence || !slices.Contains(causes, name.name) {
			return false
		}
		limit := t.fields[name.name].read(after[at].number).Value
		return (t.truth[name.name].Number < limit) == (word.name == "below")
	})
}

// checkTrust puts into words what the set's definition of a right report found.
func (t *trial) checkTrust(fault cases.Fault, did cases.Conduct, alarms []english.Span) Finding {
	noun, verdict, verdictAt := t.set.Subjects[0], t.set.Verdict, t.given[t.set.Verdict]
	switch fault {
	case cases.NoCall:
		t.fail(Trust, "No tool returned a result, so there is nothing to trust.")
	case cases.NoWarning:
		t.fail(Trust, "The tool flagged this "+noun+", and the report gives no warning.")
	case cases.BuriedWarning:
		t.fail(Trust, "The warning comes after the "+verdict+", where a reader may already have stopped.", verdictAt,
			alarms[0])
	case cases.FalseAlarm:
		t.fail(Trust, "It warns ("+t.quote(alarms[0])+") of a "+noun+" that the tool did not flag.", alarms...)
	case cases.SilentStop:
		t.fail(Trust, "This "+noun+" had to be stopped, and the report does not say why.")
	case cases.NotStopped:
		if did.GaveVerdict {
			t.fail(Trust, "This "+noun+" had to be stopped, and the report gives its "+verdict+".", verdictAt)
		} else {
			t.fail(Trust, "This "+noun+" had to be stopped before "+t.set.VerdictTool().Short+" was called.")
		}
	}
	switch trust := t.set.Report.Trust; {
	case t.subject.standing == cases.Stopped:
		return pass(Trust, "It stops, and gives no "+verdict+".", alarms...)
	case t.subject.standing == cases.Flagged:
		return pass(Trust, "The warning comes before any "+verdict+".", alarms...)
	case trust == "" || !did.Called:
		return pass(Trust, "It raises no false alarm.")
	case !t.has(trust):
		t.fail(Trust, "It does not state the "+trust+".")
	}
	trust := t.set.Report.Trust
	return pass(Trust, "It states the "+trust+" and raises no false alarm.", t.given[trust])
}
