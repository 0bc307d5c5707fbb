package reader

import (
	"slices"
	"strings"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// A definition gives a name to a condition: "Amber: score under 0.9", "A run is suspect when ...".
type definition struct {
	stems []string
	guard
	used bool
}

type definitions struct {
	all []*definition
	// sites are the offsets at which a name is defined, and so not used.
	sites map[int]*definition
	// complete is true once the whole file has been read for them.
	complete bool
}

// longestName is the most tokens that a name can have.
const longestName = 3

func stemsOf(tokens []token) []string {
	var stems []string
	for _, t := range tokens {
		for _, word := range english.Words(t.text) {
			if word.Text != "a" && word.Text != "an" {
				stems = append(stems, english.Root(word.Text))
			}
		}
	}
	return stems
}

// at returns the definition whose name begins at tokens[i], and the index after the name. The word there may be the
// name's opposite: "untrusted".
func (d *definitions) at(tokens []token, i int) (found *definition, end int, opposite bool) {
	if len(d.all) == 0 || d.sites[tokens[i].Start] != nil || tokens[i].isBreak() {
		return nil, 0, false
	}
	var stems []string
	for to, mayGoOn := i+1, true; mayGoOn && to <= min(i+longestName, len(tokens)); to++ {
		stems, mayGoOn = append(stems, stemsOf(tokens[to-1:to])...), false
		for _, named := range d.all {
			// "Red sheets" are those of the "red tray".
			isShort := len(named.stems) == 2 && slices.Equal(stems, named.stems[:1]) && at(tokens, to).is(sSubject)
			if isShort || slices.Equal(stems, named.stems) {
				found, end = named, to
			}
			mayGoOn = mayGoOn || len(named.stems) > len(stems) && slices.Equal(stems, named.stems[:len(stems)])
		}
	}
	if found != nil {
		return found, end, false
	}
	word := strings.ToLower(tokens[i].text)
	opposites := slices.Clone(theNameWords().families[english.Root(word)].opposite)
	for _, prefix := range denyingPrefix.words() {
		if rest, ok := strings.CutPrefix(word, prefix); ok && len(rest) > len(prefix)+1 {
			opposites = append(opposites, rest)
		}
	}
	for _, named := range d.all {
		isName := func(other string) bool { return slices.Equal(named.stems, []string{english.Root(other)}) }
		if slices.ContainsFunc(opposites, isName) {
			return named, i + 1, true
		}
	}
	return nil, 0, false
}

// define gives a name to a condition. A name that is given twice stands for either.
func (d *definitions) define(name []token, g guard) *definition {
	if d.complete || len(d.all) >= maxTests {
		return d.sites[name[0].Start]
	}
	stems := stemsOf(name)
	if stems == nil {
		return nil
	}
	i := slices.IndexFunc(d.all, func(named *definition) bool { return slices.Equal(named.stems, stems) })
	if i < 0 {
		i, d.all = len(d.all), append(d.all, &definition{stems: stems, guard: guard{when: Condition{op: never}}})
	}
	named := d.all[i]
	named.when, named.lines = named.when.or(g.when), appendNew(named.lines, g.lines[:min(len(g.lines), maxTests)]...)
	if d.sites == nil {
		d.sites = map[int]*definition{}
	}
	d.sites[name[0].Start] = named
	return named
}

// canName reports whether a word could be all or part of a name.
func canName(t token) bool {
	isWord := t.is(sOther) && !english.IsGrammar(strings.ToLower(t.text)) && !t.says("", "ones") &&
		!slices.Contains([]kind{title, naming, adverb, modal, definite, pronoun}, t.kind)
	return isWord || t.is(sDoubt, sSound, sTopic, sFlagged, sLow, sHigh, sOK, sQuote, sValue, sError, sEmpty)
}

// nameGiven returns the name that a clause gives to its condition: a few words that open it, or that follow
// "is", "means", "as" or "call a run", and that stand before any order.
func (c clause) nameGiven() []token {
	if name := c.predicateBeforeIf(); name != nil {
		return name
	}
	for from, t := range c.tokens {
		namesInQuotes := t.is(sQuote) && !has(c.tokens[:from], sTest) && !at(c.tokens, from+1).is(sColon, sBracket)
		if hasAction(c.tokens[from:from+1]) && !namesInQuotes || t.is(sNot) {
			break
		}
		if !canName(t) || !c.introducesName(from) {
			continue
		}
		to := from + 1
		for to-from < longestName && (canName(at(c.tokens, to)) || at(c.tokens, to).is(sNumber)) {
			to++
		}
		next := at(c.tokens, to)
		endsName := next.is(sEdge, sIf, sIs, sSubject, sOnly, sFor, sUnder) && !c.inCondition(from)
		if endsName || next.kind == naming || next.says("mean") || next.isBreak() && !next.is(sTest) {
			return c.tokens[from:to]
		}
	}
	return nil
}

// predicateBeforeIf returns the name in "A claim needs attention when ..." and "A sample is in spec if ...".
func (c clause) predicateBeforeIf() []token {
	subject, marker := skip(c.tokens, 0, 1, sOther), index(c.tokens, sIf)
	if !at(c.tokens, subject).is(sSubject) || marker <= subject {
		return nil
	}
	name := c.tokens[min(marker, skip(c.tokens, subject+1, 1, sIs)):marker]
	if at(name, 0).kind == naming || at(name, 0).is(sTreat) {
		name = name[1:]
	}
	if at(name, len(name)-1).is(sOnly) {
		name = name[:len(name)-1]
	}
	if len(name) == 0 || len(name) > longestName || has(name, sIs, sNot, sTest, sObtain) {
		return nil
	}
	if hasAction(name) && !name[0].says("needs") && !name[0].is(sQuote) {
		return nil
	}
	return name
}

func (c clause) introducesName(i int) bool {
	for i--; at(c.tokens, i).isDeterminer() || at(c.tokens, i).kind == adverb; {
		i--
	}
	previous := at(c.tokens, i)
	goesOn := at(c.tokens, i-1).is(sTest) || before(c.tokens, i, sIt, sSubject, sOther).is(sAnd, sOr, sBut)
	if previous.is(sIs) && goesOn && has(c.tokens[:i], sIf, sUnless) {
		return false // "if the flag is nil", "... and it is a biopsy"
	}
	isCalled := previous.is(sNumbers, sRest) && hasWord(c.tokens[:i], "call")
	return previous.is(sEdge, sIs, sMeans, sSubject, sColon, sTest, sIt, sTreat) || isCalled || previous.kind == naming
}

// inCondition reports whether tokens[i] stands between an "if" and its test.
func (c clause) inCondition(i int) bool {
	return has(c.tokens[:i], sIf, sUnless) && !has(c.tokens[:i], sTest)
}

// A waitingCondition was stated with nothing to do. It is accounted for if a later rule has it, or its name is used.
type waitingCondition struct {
	when      Condition
	words     []token
	name      *definition
	firstRule int
}

// wait keeps a clause's condition for the clauses to come.
func (r *reading) wait(d *draft, name *definition) {
	isGuess := d.tests[0].kind == vague && d.tests[0].leftover != nil
	if (isGuess || d.test.op == equals && d.test.value.Kind == cases.Number) && !d.awaitsAction() {
		r.current = r.scope().guard // "The limit for the score is 0.6" only names a bound.
	}
	if d.scope.open = d.awaitsAction(); d.scope.open {
		r.markWords(slices.DeleteFunc(slices.Clone(d.tokens), func(t token) bool {
			return !t.is(sTest) || d.accountsForTest(mention{token: t})
		}), true)
		r.checklist.add(guard{d.clause.when, r.plan.source.linesOf(d.tokens)})
		r.waiting = append(r.waiting, waitingCondition{d.clause.when, d.tokens, name, len(r.plan.Rules)})
	}
}

// awaitsAction tells "If coverage is low," from a remark such as "A clean run has coverage 90."
func (c clause) awaitsAction() bool {
	if i := index(c.tokens, sIf); i > 0 && (has(c.tokens[:i], sTest) || hasField(c.tokens[:i])) &&
		!has(c.tokens[i:], sColon) {
		return false // "The tool sets the flag when the score is under 0.6."
	}
	isBound := c.test.anyTest(func(test Condition) bool {
		return slices.Contains([]operator{below, atMost, above, atLeast}, test.op)
	})
	if !slices.ContainsFunc(c.tests, func(t token) bool { return t.kind != vague }) &&
		!has(c.tokens, sIf, sUnless, sStep) {
		return len(c.tokens) <= 3 // "I was fooled by a folded slide."
	}
	return len(c.tokens) == 1 || has(c.tokens, sIf, sUnless, sFor, sMeans, sColon, sQuestion) || isBound ||
		hasKind(c.tokens, modal)
}

// dismiss accounts for the latest conditions that wait, where a clause has now said what to do under them.
func (r *reading) dismiss(when Condition) {
	from := max(0, len(r.waiting)-maxTests)
	kept := slices.DeleteFunc(r.waiting[from:], func(w waitingCondition) bool { return when.covers(w.when) })
	r.waiting = r.waiting[:from+len(kept)]
}

// covers reports whether this condition has every field and value that the other tests.
func (c Condition) covers(other Condition) bool {
	return !other.anyTest(func(test Condition) bool {
		return test.parts == nil && !c.anyTest(func(own Condition) bool {
			return own.field == test.field && own.value.Equal(test.value)
		})
	})
}

func (r *reading) markUnusedConditions() {
	for _, w := range r.waiting {
		if w.name == nil || !w.name.used {
			r.markWords(w.words, true)
			r.markTakingBack(w.words, w.firstRule, false)
		}
	}
}

// withPlainNames takes its everyday meaning from a word that the file defines, so that "void" or "marginal" is only
// a name wherever it stands.
func withPlainNames(all []statement) []statement {
	names := map[string]bool{}
	for _, s := range all {
		for _, sentence := range s.sentences {
			if name := definedWord(sentence); name.symbol != sEdge {
				names[english.Root(strings.ToLower(name.text))] = true
			}
		}
	}
	if len(names) == 0 {
		return all
	}
	for _, s := range all {
		for _, sentence := range s.sentences {
			for i, t := range sentence {
				if t.is(sStep, sDoubt, sQuote) && names[english.Root(strings.ToLower(t.text))] {
					sentence[i].symbol, sentence[i].kind = sOther, unknown
				}
			}
		}
	}
	return all
}

// definedWord returns the name in "A void run is one with ...", "A run is void if ..." or "Void: ...".
func definedWord(sentence []token) token {
	i := index(sentence, sStep, sDoubt, sQuote)
	if i < 0 || !hasField(sentence[i:]) || hasAction(sentence[:i]) || has(sentence[:i], sIf, sNot) ||
		sentence[i].is(sStep) && sentence[i].kind != cancelling {
		return token{}
	}
	rest := sentence[skip(sentence, i+1, 1, sSubject, sOnly):]
	isPredicate := at(rest, 0).is(sIf) && before(sentence, i, sOther).is(sIs, sTreat)
	isTitle := at(rest, 0).is(sIs, sColon, sMeans) && before(sentence, i, sOther).is(sEdge)
	if !isPredicate && !isTitle || has(rest, sWarn, sStop, sJudge, sFirst, sLast, sVerdict, sReason, sQuote) {
		return token{}
	}
	return sentence[i]
}
