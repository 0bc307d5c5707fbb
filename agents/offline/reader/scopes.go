package reader

import (
	"cmp"
	"slices"
)

// A scope is what a statement passes on to those nested below it.
type scope struct {
	depth int
	guard
	denied  bool  // a list of things not to do
	example bool  // an illustration, and no rule
	place   Place // "begin the report with:"
	layout  *layout
	steps   *layout // a layout that only numbered items belong to
	code    *layout // the layout of the code below
	leadIn  bool    // it ends with a colon
	open    bool    // it has a condition that still waits for its action
	// beyondStop, in the scope of a rule to stop, governs the nested rules that have their own condition.
	beyondStop *guard
	// branch is the last condition among the statements directly below, for "otherwise".
	branch branch
}

// enter finds the scope that a statement stands in, and returns the statement's own.
func (r *reading) enter(s statement) scope {
	previous, isText := r.scope(), s.form == formText || s.form == formLine
	switch {
	case s.form == formLine && r.adopted > 0 && (previous.when.Always() || s.hasBlanks || !s.has(sIf, sOtherwise)):
		s.depth = r.adopted + 1
	case previous.depth == s.depth && (previous.open && continues(s) || previous.leadIn && isText):
		r.adopted, s.depth = s.depth, s.depth+1 // "If it is true:", and then a paragraph
	default:
		r.adopted = 0
	}
	isSibling := s.form == formLine && previous.depth == s.depth
	for len(r.scopes) > 1 && r.scope().depth >= s.depth {
		r.scopes = r.scopes[:len(r.scopes)-1]
	}
	if r.flow != nil && s.number > 0 {
		r.flow.enter(s.number)
		r.scopes = append(r.scopes, scope{depth: s.depth, guard: r.flow.reached, layout: &r.flow.layout})
	}
	outer := r.scope()
	inner := scope{
		depth: s.depth, guard: outer.guard, example: outer.example,
		denied: outer.denied && (s.form != formText || r.adopted > 0), // A paragraph is no item of a list of bans.
		place:  outer.place, layout: outer.layout,
	}
	if inner.layout == nil {
		inner.layout = outer.layoutFor(s)
	}
	if r.announced != nil && (!r.announced.goesOnTo(s) || inner.layout != nil && inner.layout != r.announced) {
		r.announced = nil
	}
	inner.layout = cmp.Or(inner.layout, r.announced)
	if outer.branch.lines != nil {
		r.last = outer.branch
	}
	if !isSibling {
		r.current = outer.guard
	}
	return inner
}

// layoutFor returns the layout that a statement below the scope belongs to by its own form, if any.
func (outer *scope) layoutFor(s statement) *layout {
	switch {
	case s.step && !s.hasBlanks:
		if s.number == 1 && s.opener().isDeterminer() { // a list of the report's parts, and not of things to do
			outer.steps = cmp.Or(outer.steps, &layout{})
		}
		return outer.steps
	case s.form == formCode, s.hasBlanks, s.quoted && !outer.when.Always():
		outer.code = cmp.Or(outer.code, &layout{})
		return outer.code
	}
	return nil
}

// continues reports whether a statement can supply the action of a condition just above it.
func continues(s statement) bool {
	return s.form == formText && len(s.sentences) > 0 &&
		s.opener().is(sThen, sSay, sWarn, sFirst, sStop, sReason, sNot) && !s.opener().says("no") &&
		!has(s.sentences[0], sIf, sUnless)
}

// namesTopic spots a heading such as "When to stop", which is no condition for what stands below it.
func (r *reading) namesTopic(s statement, ending []token) bool {
	return s.form == formHeading && at(ending, 1).says("to") && r.current.when.has(unreadable)
}

// introduce works out what a statement that ends with the given clause passes on to those below it.
func (r *reading) introduce(inner scope, s statement, ending []token) scope {
	isText := s.form == formText || s.form == formLine
	isLeadIn := s.form == formHeading || at(ending, len(ending)-1).is(sColon)
	if (isLeadIn || inner.open || !isText) && !r.namesTopic(s, ending) {
		inner.guard = r.current
	}
	if !isLeadIn && r.hasStopped() {
		inner.beyondStop = new(r.scope().guard)
	}
	inner.leadIn = isLeadIn && isText
	if !isLeadIn && !has(ending, sLayout) {
		return inner
	}
	words := slices.DeleteFunc(slices.Clone(ending), func(t token) bool {
		return t.is(sOther, sColon, sTest, sIf, sComma, sSay, sOut, sThat)
	})
	inner.denied = len(words) == 1 && words[0].negates()
	isTemplate := has(ending, sLayout) && isImperative(ending) // "Follow the layout of this example:"
	inner.example = inner.example || has(ending, sExample) && !isTemplate && inner.when.Always()
	reports := has(ending, sSay) && !has(ending, sTool)
	if has(ending, sLayout) || reports && s.form != formHeading || has(ending, sExample) && !inner.example {
		inner.layout = &layout{words: where(ending, func(t token) bool { return t.is(sLayout) && reports })}
	}
	if reports || !inner.when.Always() {
		inner.steps = &layout{}
	}
	if s.form != formHeading {
		inner.place = cmp.Or(placeGivenBy(ending, reports), inner.place)
	}
	return inner
}

// placeGivenBy returns where a lead-in puts what follows. "Begin the report with:" gives a place, and "Rules, the most
// important first:" does not.
func placeGivenBy(ending []token, reports bool) Place {
	end := before(ending, len(ending), sColon, sOther, sFor, sIs, sIt, sExact, sSay)
	if end.is(sFirst, sLast) && (reports || has(ending, sFor, sTest) || !end.says("first")) {
		return placeOf(end)
	}
	return Unplaced
}
