package reader

import (
	"slices"
	"strings"
)

// The passes in this file answer one question: does a warning come before the label?

func placeOf(t token) Place {
	if t.is(sFirst, sBefore, sOver, sInstead) {
		return First
	}
	return Last
}

func (p Place) opposite() Place { return [...]Place{Unplaced, Last, First}[p] }

// isResult reports whether a mention is of the label, or of something that includes it.
func (m mention) isResult() bool { return m.isField(fieldLabel) || m.is(sRest) }

// isThing reports whether a mention is of something that can be put in a place, or of a step that can come first.
func (m mention) isThing() bool {
	return m.isAlarm() || m.is(sField, sRest, sNumbers, sMeasure, sClassify, sCheck, sStop)
}

// locate gives each mention its place, from the weakest evidence to the strongest.
func (d *draft) locate() {
	d.moved = d.scope.place
	for i, m := range d.mentions {
		if m.is(sBefore, sAfter, sOver, sUnder, sInstead) {
			if j := d.thingNear(i, 1, true); j >= 0 && !d.isPassive(i) {
				d.mentions[j].target = true
			}
		}
	}
	d.bySequence()
	for i, m := range d.mentions {
		if m.is(sFirst, sLast) && (d.form != formCode || !m.says("append")) {
			d.byEnd(i)
		}
	}
	for i, m := range d.mentions {
		if m.is(sBefore, sAfter, sOver, sUnder, sInstead) {
			d.byLandmark(i)
		}
	}
	for i, m := range d.mentions {
		if m.isAlarm() && m.place == Unplaced {
			d.mentions[i].place = d.moved
		}
	}
}

// isPassive spots "after it come the numbers", where what follows is the subject and no landmark.
func (d *draft) isPassive(i int) bool {
	return i+1 < len(d.mentions) && d.mentions[i+1].is(sIt, sThat) && d.mentions[i+1].lead == " " && !d.mentions[i].is(sInstead)
}

// thingNear returns the nearest thing from mentions[i] in the direction of step, or -1.
func (d *draft) thingNear(i, step int, samePhrase bool) int {
	for j := i + step; j >= 0 && j < len(d.mentions); j += step {
		m := d.mentions[j]
		if samePhrase && m.phrase != d.mentions[i].phrase {
			break
		}
		if m.isThing() && !m.target {
			return j
		}
	}
	return -1
}

// bySequence reads "the notes, then the label", and "no label without a warning".
func (d *draft) bySequence() {
	alarm := slices.IndexFunc(d.mentions, func(m mention) bool { return m.isAlarm() && !m.target })
	label := slices.IndexFunc(d.mentions, func(m mention) bool { return m.isResult() && !m.target && !m.denied })
	if alarm < 0 || label < alarm {
		if d.form == formCode && alarm >= 0 && label >= 0 {
			d.moved = Last
		}
		return
	}
	between := d.mentions[alarm:label]
	isList := slices.ContainsFunc(between, func(m mention) bool { return m.is(sComma, sMeans, sMore, sNumber) }) &&
		!slices.ContainsFunc(between, func(m mention) bool { return m.is(sBut, sSay, sNot, sIs, sClassify, sFirst, sAfter) })
	if isList || slices.ContainsFunc(between, func(m mention) bool { return m.is(sThen) }) || d.form == formCode || has(d.tokens, sLayout) {
		d.moved = First
	}
}

// goesOnToLabel spots "Then give the label", which puts what went before ahead of it.
func (d *draft) goesOnToLabel() bool {
	then := slices.IndexFunc(d.mentions, func(m mention) bool { return m.is(sThen) })
	return then >= 0 && !d.hasAlarm() && slices.ContainsFunc(d.mentions[then:], func(m mention) bool { return m.isResult() && !m.denied })
}

// byEnd reads "first" or "last" at mentions[i], which belongs to the nearest thing.
func (d *draft) byEnd(i int) {
	m, place := d.mentions[i], placeOf(d.mentions[i].token)
	j := d.ownerOf(i)
	if j >= 2 && d.mentions[j].isField("probability") && d.mentions[j-2].isField(fieldLabel) {
		j -= 2 // "the label and its probability" move as one
	}
	switch {
	case j < 0:
		if !m.denied && !d.when.Always() && d.moved != First {
			d.moved = place
		}
	case d.mentions[j].isResult():
		d.placeLabel(j, place, m.denied)
	case d.mentions[j].isAlarm() && m.denied:
		if place == Last && d.mentions[j].denied { // "do not bury the warning"
			d.mentions[j].denied, d.moved = false, First
		}
	case d.mentions[j].isAlarm():
		if d.mentions[j].place != First {
			d.mentions[j].place = place
		}
		if d.moved != First {
			d.moved = place
		}
	case d.mentions[j].is(sField, sNumbers) && !m.denied:
		d.mentions[j].place = place
		d.carryAlong(j, place)
	}
}

// ownerOf returns the thing that "first" or "last" at mentions[i] is said of, or -1.
func (d *draft) ownerOf(i int) int {
	text := strings.ToLower(d.mentions[i].text)
	looksAhead := strings.HasSuffix(text, " with") || strings.HasSuffix(text, " by") || i+1 < len(d.mentions) && d.mentions[i+1].says("with")
	back, ahead := d.thingNear(i, -1, true), d.thingNear(i, 1, true)
	switch {
	case back >= 0 && (ahead < 0 || !looksAhead && (d.mentions[back].isAlarm() || d.mentions[back].is(sField))):
		return back
	case ahead >= 0:
		return ahead
	}
	if ahead = d.thingNear(i, 1, false); ahead >= 0 && !d.find(func(m mention) bool { return m.phrase == d.mentions[i].phrase && m.is(sSay, sIt, sThat) && !looksAhead }) {
		return ahead
	}
	if back = d.thingNear(i, -1, false); back >= 0 && d.mentions[back].isAlarm() && !d.mentions[back].denied {
		return back
	}
	return -1
}

// placeLabel records that the label goes first or last, which says where warnings go.
func (d *draft) placeLabel(j int, place Place, denied bool) {
	switch {
	case denied && place == First, !denied && place == Last:
		if d.mentions[j].is(sField) || d.hasAlarm() {
			d.moved, d.mentions[j].place = First, Last
		}
	case !denied && d.hasAlarm() && d.moved == Unplaced:
		d.moved = Last
	}
}

// carryAlong reads "begin with the confidence and the notes": what is listed with a placed field goes with it.
func (d *draft) carryAlong(j int, place Place) {
	for _, m := range d.mentions[j+1:] {
		switch {
		case m.isResult() && !m.denied && !m.target, m.is(sSay):
			return
		case m.isAlarm():
			d.moved = place
		}
	}
}

// byLandmark reads "before", "after" or "instead of" at mentions[i].
func (d *draft) byLandmark(i int) {
	m, place := d.mentions[i], placeOf(d.mentions[i].token)
	target := slices.IndexFunc(d.mentions[i:], func(t mention) bool { return t.target && t.phrase == m.phrase })
	subject := d.thingNear(i, -1, true)
	if subject < 0 && d.isPassive(i) {
		subject = d.thingNear(i, 1, true)
	}
	labelIsSubject := subject >= 0 && d.mentions[subject].isResult()
	if m.denied && !m.is(sInstead) {
		place = place.opposite()
	}
	switch {
	case target >= 0 && d.mentions[i+target].isAlarm() && m.denied && m.is(sBefore, sOver) && subject < 0: // "nothing comes before the notes"
		d.putAlarms(First)
	case target < 0 && labelIsSubject, target >= 0 && d.mentions[i+target].isAlarm() && !m.is(sInstead) && (labelIsSubject || subject < 0 && d.names(fieldLabel)):
		d.putAlarms(place.opposite())
	case target < 0:
		if m.is(sBefore, sOver) && subject >= 0 && d.mentions[subject].isAlarm() {
			d.putAlarms(place)
		}
	case d.mentions[i+target].isResult(), d.mentions[i+target].is(sClassify) && place == First && d.hasAlarm():
		if !d.when.Always() || subject >= 0 && d.mentions[subject].isAlarm() || d.hasAlarm() {
			d.putAlarms(place)
		}
	case d.mentions[i+target].is(sNumbers, sField) && !d.mentions[i+target].isAlarm() && d.moved == Unplaced && d.hasAlarm() && !slices.ContainsFunc(d.mentions[:i], mention.isResult):
		d.moved = place
	}
}

// putAlarms overrules the places found so far, unless the clause sends two alarms to different ends.
func (d *draft) putAlarms(place Place) {
	leads := d.find(func(m mention) bool { return m.isAlarm() && m.place == First })
	trails := d.find(func(m mention) bool { return m.isAlarm() && m.place == Last })
	if d.moved = place; leads && trails {
		return
	}
	for i, m := range d.mentions {
		if m.isAlarm() {
			d.mentions[i].place, d.mentions[i].denied = place, m.denied && (m.is(sSound) || m.phrase != d.mentions[0].phrase && !m.target && !d.denies(sBefore, sAfter, sUnder))
		}
	}
}

// A layout is a template, a program or an ordered list, in which the order of lines is the order of the report.
type layout struct {
	waiting   []int // rules for alarms that have no place yet
	labelSeen bool
}

// arrange places the rules from index from on by whether they come before the layout's label.
func (l *layout) arrange(rules []Rule, from int, f form) {
	for i := from; i < len(rules); i++ {
		// A list that calls the classifier orders the work, and not the report.
		if rules[i].Do == Move || rules[i].Do == Classify && f != formCode {
			l.waiting = nil
		}
		if rule := &rules[i]; rule.matters() && rule.Do != Stop && rule.Place == Unplaced {
			l.waiting = append(l.waiting, i)
		}
	}
	for _, rule := range rules[from:] {
		if rule.Do != Show || rule.Field != fieldLabel || l.labelSeen {
			continue
		}
		// A label under one condition says nothing of the order under another.
		l.labelSeen = rule.When.Always()
		for _, i := range l.waiting {
			if i < from && (l.labelSeen || rules[i].When.same(rule.When)) {
				rules[i].Place = First
			}
		}
		if l.labelSeen || len(l.waiting) > maxTests {
			l.waiting = nil
		}
	}
}
