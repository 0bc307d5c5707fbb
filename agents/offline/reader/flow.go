package reader

import (
	"math"
	"slices"
)

// A flow is a file whose numbered steps say where to go next: "If so, go to step 5. If not, go to step 6."
type flow struct {
	// jumps are those whose step has not yet come. Each keeps its cases out of the steps before that one.
	jumps []jump
	// reached is the condition under which the present step is, and step its number.
	reached guard
	step    int
	layout  layout
}

type jump struct {
	guard
	to int
}

// theEnd is where "END" goes.
const theEnd = math.MaxInt

// findFlow makes one token of each "go to step 5". It returns nil, and changes nothing, unless one skips a step.
func findFlow(all []statement) *flow {
	skips := slices.ContainsFunc(all, func(s statement) bool {
		return s.number > 0 && slices.ContainsFunc(s.sentences, func(sentence []token) bool {
			_, end := jumpIn(sentence)
			return end > 0 && int(sentence[end-1].number) > s.number+1
		})
	})
	if !skips {
		return nil
	}
	for _, s := range all {
		for i, sentence := range s.sentences {
			for from, end := jumpIn(sentence); end > 0; from, end = jumpIn(sentence) {
				goTo := merge(sGoTo, sentence[from:end])
				goTo.number = sentence[end-1].number
				sentence = slices.Replace(sentence, from, end, goTo)
			}
			s.sentences[i] = sentence
		}
	}
	return &flow{}
}

// jumpIn returns the bounds of the first "go to step 5" or "yes: step 5" in a sentence.
func jumpIn(sentence []token) (from, end int) {
	if len(sentence) > maxSentence {
		return 0, 0
	}
	for i, t := range sentence {
		previous, next := at(sentence, i-1), at(sentence, i+2)
		if !stepNames.has(t.text) || !at(sentence, i+1).is(sNumber) || !next.is(sEdge) && !next.isBreak() {
			continue
		}
		switch {
		case previous.says("to") && (at(sentence, i-2).is(sProceed) || at(sentence, i-2).says("go", "jump", "skip")):
			return i - 2, i + 2
		case previous.is(sColon, sMeans):
			return i, i + 2
		}
	}
	return 0, 0
}

// enter works out the condition under which a step is reached.
func (f *flow) enter(step int) {
	arriving, passing := guard{when: Condition{op: never}}, guard{}
	for _, j := range f.jumps {
		if j.to <= step {
			arriving = guard{arriving.when.or(j.when), slices.Concat(arriving.lines, j.lines)}
		} else {
			passing = passing.and(guard{j.when.negated(), j.lines})
		}
	}
	if f.reached, f.step = passing, step; passing.when.op == never { // The step before let no case through.
		f.reached = arriving
	}
	f.jumps = slices.DeleteFunc(f.jumps, func(j jump) bool { return j.to <= step || j.when.Always() })
}

// note takes up a clause's jump, if it has one. It reports false for a jump back, which is never made.
func (f *flow) note(c clause, current guard) bool {
	to := theEnd
	if i := index(c.tokens, sGoTo); i >= 0 {
		to = int(c.tokens[i].number)
	} else if !has(c.tokens, sDone) || !current.when.same(f.reached.when) {
		return true
	}
	for _, test := range f.reached.when.requirements() {
		current.when = current.when.without(test)
	}
	if to > f.step && len(f.jumps) < maxTests {
		f.jumps = append(f.jumps, jump{current, to})
	}
	return to > f.step
}
