package reader

import "slices"

// The passes in this file answer one question: does a warning come before the verdict?

func placeOf(t token) Place {
	if t.is(sFirst, sBefore, sOver, sInstead) {
		return First
	}
	return Last
}

func (p Place) opposite() Place { return [...]Place{Unplaced, Last, First}[p] }

// isResult reports whether a mention is of the verdict, or of something that includes it.
func (m mention) isResult() bool { return m.is(sVerdict, sRest) }

func (m mention) isLandmark() bool { return m.is(sBefore, sAfter, sOver, sUnder, sInstead) }

// isThing reports whether a mention is of something that can be put in a place, or of a step that can come first.
func (m mention) isThing() bool {
	return m.isAlarm() || m.isField() || m.is(sVerdict, sRest, sNumbers, sTool, sJudge, sCheck, sStop)
}

// locate gives each mention its place, from the weakest evidence to the strongest.
func (d *draft) locate() {
	d.moved = d.scope.place
	for i, m := range d.mentions {
		if !m.isLandmark() || d.isPassive(i) {
			continue
		}
		if j := d.thingNear(i, 1, true); j >= 0 {
			if next := d.thingNear(j, 1, true); d.mentions[j].is(sCheck) && next >= 0 {
				j = next // "before you get to the label"
			}
			d.mentions[j].target = true
		}
	}
	d.bySequence()
	for i, m := range d.mentions {
		isRelative := m.is(sFirst) && after(d.tokens, m.index, sOther).is(sAfter, sUnder) // "the first thing after"
		if m.is(sFirst, sLast) && !isRelative && (d.form != formCode || !m.says("append")) {
			d.byEnd(i)
		}
	}
	for i, m := range d.mentions {
		if m.isLandmark() {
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
	next := at(d.tokens, d.mentions[i].index+1)
	return next.is(sIt, sThat) && !next.says("they") && !d.mentions[i].is(sInstead)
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

// bySequence reads "the notes, then the label", and a bare list of the report's parts.
func (d *draft) bySequence() {
	alarm := slices.IndexFunc(d.mentions, func(m mention) bool { return m.isAlarm() && !m.target })
	verdict := slices.IndexFunc(d.mentions, func(m mention) bool { return m.isResult() && !m.target && !m.denied })
	if alarm < 0 || verdict < alarm {
		if d.form == formCode && alarm >= 0 && verdict >= 0 {
			d.moved = Last
		}
		return
	}
	between := d.tokens[d.mentions[alarm].index:d.mentions[verdict].index]
	isList := (has(between, sComma, sMeans, sMore, sNumber) || hasWord(between, "+")) &&
		!has(between, sBut, sSay, sNot, sIs, sJudge, sFirst, sAfter)
	if isList || has(between, sThen) || d.form == formCode || has(d.tokens, sLayout) {
		d.moved = First
	}
}

// goesOnToVerdict spots "Then give the label", which puts what went before ahead of it.
func (d *draft) goesOnToVerdict() bool {
	then := index(d.tokens, sThen)
	isVerdict := func(m mention) bool {
		return m.isResult() && !m.denied && !m.target && (m.index > then || !d.asks(sField, sNumbers))
	}
	return d.asks(sThen) && !d.hasAlarm() && d.find(isVerdict)
}

// byEnd reads "first" or "last" at mentions[i], which belongs to the nearest thing.
func (d *draft) byEnd(i int) {
	m, place := d.mentions[i], placeOf(d.mentions[i].token)
	j := d.ownerOf(i)
	if j < 0 {
		switch {
		case d.when.Always() || d.moved == First, !d.troubled && d.asks(sJudge):
		case !m.denied:
			d.moved = place
		case d.moved == Unplaced: // "not at the bottom"
			d.moved = place.opposite()
		}
		return
	}
	if j >= 2 && j < i && d.mentions[j].is(sField) && d.mentions[j-2].is(sVerdict) {
		j -= 2 // "the label and its probability" move as one
	}
	switch owner := &d.mentions[j]; {
	case owner.isResult():
		d.placeVerdict(owner, place, m.denied)
	case owner.isAlarm() && m.denied:
		switch { // "Do not bury the warning" asks for it, and "do not begin with it" does not.
		case place == Last && owner.denied:
			owner.denied, d.moved = false, First
		case d.moved == Unplaced:
			d.moved = place.opposite()
		}
	case owner.isAlarm():
		if owner.place != First {
			owner.place = place
		}
		if d.moved != First {
			d.moved = place
		}
	case (owner.isField() || owner.is(sNumbers)) && !m.denied:
		if m.kind != weak {
			owner.place = place
		}
		d.carryAlong(j, place)
	}
}

// ownerOf returns the thing that "first" or "last" at mentions[i] is said of, or -1.
func (d *draft) ownerOf(i int) int {
	m := d.mentions[i]
	looksAhead := m.endsIn(" with", " by") || after(d.tokens, m.index, sOther, sSay).says("with")
	back, ahead := d.thingNear(i, -1, true), d.thingNear(i, 1, true)
	if m.kind == verb && !looksAhead && ahead >= 0 && d.mentions[ahead].isResult() {
		next := d.thingNear(ahead, 1, true)
		if next >= 0 && d.mentions[next].isAlarm() && after(d.tokens, d.mentions[ahead].index, sSay).says("with") {
			d.mentions[ahead].target = true // "preface the label with a warning"
			return next
		}
	}
	switch {
	case back >= 0 && (ahead < 0 || !looksAhead && (d.mentions[back].isAlarm() || d.mentions[back].isField())):
		return back
	case ahead >= 0:
		return ahead
	}
	hasOwnObject := has(d.phraseOf(m), sSay, sIt, sThat) && !looksAhead || m.denied && d.hasAlarm()
	if ahead = d.thingNear(i, 1, false); ahead >= 0 && !hasOwnObject {
		return ahead
	}
	if back = d.thingNear(i, -1, false); back >= 0 && d.mentions[back].isAlarm() && !d.mentions[back].denied {
		return back
	}
	return -1
}

// placeVerdict records that the verdict goes first or last, which says where warnings go.
func (d *draft) placeVerdict(verdict *mention, place Place, denied bool) {
	switch {
	case denied && place == First, !denied && place == Last:
		if verdict.is(sVerdict) || d.hasAlarm() {
			d.moved, verdict.place = First, Last
		}
	case !denied:
		if verdict.place = First; d.hasAlarm() && d.moved == Unplaced {
			d.moved = Last
		}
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
	if m.denied && !m.is(sInstead) {
		place = place.opposite()
	}
	subject, target := d.sidesOf(i)
	noSubject, isAhead := subject.is(sEdge), m.is(sBefore, sOver)
	followsAlarm := noSubject && !isAhead && d.isPassive(i) && at(d.tokens, m.index-1).is(sAnd) &&
		slices.ContainsFunc(d.mentions[:i], mention.isAlarm) // "a warning, and under it the rest"
	isPutOff := m.is(sAfter, sUnder) && at(d.tokens, m.index-1).says("only", "come", "comes")
	switch {
	case noSubject && place == Last && d.find(func(m mention) bool { return m.isAlarm() && m.place == First }):
	case target.isAlarm() && noSubject && m.denied && isAhead: // "nothing comes before the notes"
		d.putAlarms(First)
	case target.is(sEdge) && (subject.isResult() && !has(d.phraseOf(m), sPath, sSave) || followsAlarm),
		target.isAlarm() && !m.is(sInstead) &&
			(subject.isResult() || subject.is(sJudge) || noSubject && d.asks(sVerdict) || isPutOff):
		d.putAlarms(place.opposite())
	case target.is(sEdge) && isAhead && subject.isAlarm(),
		target.is(sEdge) && isAhead && d.troubled && d.isPassive(i) && d.hasAlarm(), // "Above that, warn ..."
		target.is(sEdge) && m.is(sBefore) && d.troubled && slices.ContainsFunc(d.mentions[:i], mention.isAlarm):
		d.putAlarms(place)
	case target.isResult() && (!d.when.Always() || d.hasAlarm()), target.is(sJudge) && place == First && d.hasAlarm():
		d.putAlarms(place)
	case target.is(sNumbers, sField) && d.moved == Unplaced && d.hasAlarm() &&
		!slices.ContainsFunc(d.mentions[:i], mention.isResult):
		d.moved = place
	}
}

// sidesOf returns what the landmark at mentions[i] places, and what by. Either may be missing.
func (d *draft) sidesOf(i int) (subject, target mention) {
	isTarget := func(m mention) bool { return m.target && m.phrase == d.mentions[i].phrase }
	if j := slices.IndexFunc(d.mentions[i:], isTarget); j >= 0 {
		target = d.mentions[i+j]
	}
	if j := d.thingNear(i, -1, true); j >= 0 {
		subject = d.mentions[j]
	} else if j := d.thingNear(i, 1, true); j >= 0 && d.isPassive(i) {
		subject = d.mentions[j]
	}
	return subject, target
}

// putAlarms overrules the places found so far, unless the clause sends two alarms to different ends.
func (d *draft) putAlarms(place Place) {
	leads := d.find(func(m mention) bool { return m.isAlarm() && m.place == First })
	trails := d.find(func(m mention) bool { return m.isAlarm() && m.place == Last })
	if d.moved = place; leads && trails {
		return
	}
	deniesPlace := d.denies(sBefore, sAfter, sUnder, sOver)
	for i, m := range d.mentions {
		if m.isAlarm() { // "Never put the warning after the label" denies the place, and not the warning.
			d.mentions[i].place, d.mentions[i].denied = place, m.denied && (m.is(sSound) || !m.target && !deniesPlace)
		}
	}
}
