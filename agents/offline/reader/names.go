package reader

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/english"
)

// People seldom spell a name as the tool does. For tests_skipped they write "skipped tests" or
// "tests were skipped", for efficiencyPct "efficiency", and for complete "unfinished".

//go:embed synonyms.txt
var synonymsText string

// A family is words that mean the same in a name, and those that mean the opposite.
type family struct{ same, opposite []string }

// nameWords is what synonyms.txt says, by the root of each word.
type nameWords struct {
	families map[string]family
	// optional words can be left out of a name, and joining words can stand inside one.
	optional, joining, generic, anyTool map[string]bool
}

var theNameWords = sync.OnceValue(func() nameWords {
	sets := map[string]map[string]bool{"optional": {}, "joining": {}, "generic": {}, "any tool": {}}
	w := nameWords{map[string]family{}, sets["optional"], sets["joining"], sets["generic"], sets["any tool"]}
	for heading, line := range english.Entries(synonymsText) {
		left, right, _ := strings.Cut(line, " / ")
		same, opposite := strings.Fields(left), strings.Fields(right)
		for _, word := range same {
			if set, ok := sets[heading]; ok {
				set[english.Stem(word)] = true
			} else {
				w.families[english.Root(word)] = family{same, opposite}
			}
		}
		for _, word := range opposite {
			w.families[english.Root(word)] = family{opposite, same}
		}
	}
	return w
})

// rootOf is the same for the forms of a word and for its synonyms.
func rootOf(word string) string {
	root := english.Root(word)
	if f, ok := theNameWords().families[root]; ok {
		return english.Root(f.same[0])
	}
	// "Viability" meets "viable", and "turbidity" meets "turbid".
	if stem, ok := strings.CutSuffix(root, "bilit"); ok {
		return stem + "bl"
	}
	if stem, ok := strings.CutSuffix(root, "it"); ok && strings.HasSuffix(word, "ity") && len(stem) > 4 {
		return stem
	}
	return root
}

// A name is one that a field or a tool goes by, as words that may come in any order.
type name struct {
	meaning token
	words   []string
	// roots are those of all its words, and required those that tell it from others.
	roots, required []string
	// isOwn is true of the name that the tool itself uses.
	isOwn bool
}

// addTopics makes known the words that the tools use of themselves.
func (t *terms) addTopics() {
	var text strings.Builder
	for _, tool := range t.Tools {
		text.WriteString(strings.Join(tool.Aliases, " ") + " " + tool.Description + " " + tool.Server + " ")
	}
	for _, field := range t.Fields {
		text.WriteString(strings.Join(field.Aliases, " ") + " ")
	}
	t.topicRoots = map[string]bool{}
	for _, word := range english.Words(text.String()) {
		t.topicRoots[english.Root(word.Text)] = word.Kind == english.Letters
		if t.phrases.Know(word.Text); word.Kind == english.Letters && t.meaningOf(word.Text).is(sEdge) {
			t.phrases.AddExact(entry{{symbol: sOther, kind: topical}}, word.Text)
		}
	}
}

// addNames adds the tools' own names to the lexicon. Of two that are spelled alike, the later wins.
func (t *terms) addNames() {
	for _, field := range slices.Backward(t.Fields) {
		t.addValues(t.fieldToken(field.Name))
	}
	for _, tool := range t.Tools {
		for _, input := range tool.Inputs {
			if t.meaningOf(input.Name).is(sEdge, sOther, sInput) { // "Leave it out" names no input.
				t.addNoun(token{symbol: sInput, name: input.Name}, append([]string{input.Name}, input.Aliases...)...)
			}
		}
		t.addTool(tool)
	}
	for _, field := range slices.Backward(t.Fields) {
		meaning, leaf := t.fieldToken(field.Name), field.Key[strings.LastIndex(field.Key, ".")+1:]
		aliases := append(slices.Clip(field.Aliases), field.Name, field.Key, leaf)
		if leaf != field.Key && !meaning.is(sVerdict, sReason) && t.meaningOf(leaf).is(sRest, sNumbers) {
			// "The result" does not mean kyc.result.
			aliases = slices.DeleteFunc(aliases, func(alias string) bool { return alias == leaf })
		}
		t.addNoun(meaning, aliases...)
		t.index(meaning, field.Aliases)
		if noun := lastWord(field.Aliases[0]); meaning.is(sVerdict) && strings.HasSuffix(noun, "ing") {
			meaning.asVerb = sJudge // "the rating" is the verdict, though it is a form of the tool's verb
			t.phrases.AddExact(entry{meaning}, noun)
		}
		if field.Kind == cases.Flag {
			t.addFlag(meaning)
		}
	}
	for _, tool := range t.Tools {
		noun := lastWord(tool.Aliases[0])
		isFree := t.meaningOf(noun).kind == topical && !t.isInAField(noun)
		if isFree && noun != tool.Aliases[0] && tool.Short != t.verdictTool {
			t.addNoun(token{symbol: sSubject}, noun) // "scan", of read_scan
		}
	}
	for _, subject := range t.Subjects {
		plural := subject + "s"
		if strings.HasSuffix(subject, "x") {
			plural = subject + "es"
		}
		t.addNoun(token{symbol: sSubject}, subject, plural)
	}
}

// addNoun adds names. One that is also a verb of everyday English keeps that sense too, for [chooseSenses].
func (t *terms) addNoun(meaning token, names ...string) {
	for _, name := range names {
		meaning.asVerb = ""
		switch other := t.meaningOf(name); {
		case other.is(sSay, sCheck, sObtain, sStop, sOmit, sWarn, sSave, sProceed, sJudge, sRefuse, sLeave):
			meaning.asVerb = other.symbol
		case other.asVerb != "":
			meaning.asVerb = other.asVerb
		case meaning.is(sVerdict):
			meaning.asVerb = sJudge
		}
		t.phrases.Add(entry{meaning}, name)
	}
}

// meaningOf returns what a whole phrase means so far, if that is one token.
func (t *terms) meaningOf(phrase string) token {
	words := english.Words(phrase)
	if found := t.phrases.Find(words); len(found) == 1 && found[0].To-found[0].From == len(words) {
		return found[0].Meaning[0]
	}
	return token{}
}

func (t *terms) addTool(tool cases.Tool) {
	meaning := token{symbol: sTool, name: tool.Short}
	if tool.Short == t.verdictTool {
		meaning.symbol = sJudge
	}
	t.phrases.Add(entry{meaning}, append([]string{tool.Name, tool.Short}, tool.Aliases...)...)
	t.index(meaning, tool.Aliases[:1])
	// "Transient" stands for check_transient, since any tool could have the rest of that name.
	own := slices.DeleteFunc(strings.Fields(tool.Aliases[0]), t.isOfAnyTool)
	if len(own) == 1 && meaning.is(sJudge) && t.meaningOf(own[0]).kind == topical && !t.isInAField(own[0]) {
		t.index(meaning, own)
	}
	// The verb of its name or of its description stands for it, unless any tool could have that verb.
	for _, text := range []string{tool.Aliases[0], strings.ToLower(tool.Description)} {
		word, _, _ := strings.Cut(text, " ")
		// "Bin the cell" is no stop where that is the job.
		for _, object := range append([]string{"it"}, t.Subjects...) {
			for _, phrase := range []string{word + " " + object, word + " the " + object} {
				if t.meaningOf(phrase).is(sStop) {
					t.phrases.Add(entry{meaning}, phrase)
				}
			}
		}
		switch other := t.meaningOf(word); {
		case word == "", t.isOfAnyTool(word), other.is(sTool, sJudge), meaning.is(sTool) && t.isInAField(word):
			continue
		case !other.is(sOther, sEdge) && other.kind != unknown: // "rate it", but "the rate"
			if meaning.is(sJudge) && !other.is(sSay, sStop) && !warningVerbs.has(strings.TrimSuffix(word, "s")) {
				other.asVerb = sJudge
				t.phrases.Add(entry{other}, word, strings.TrimSuffix(word, "s"))
				t.index(meaning, []string{word})
				t.phrases.AddExact(entry{{symbol: sNot}, meaning}, "un"+word)
			}
			continue
		}
		t.phrases.Add(entry{meaning}, word, strings.TrimSuffix(word, "s"))
		if !t.isInAField(word) { // "The decision" is the verdict, and not the tool that decides.
			t.index(meaning, []string{word})
		}
		t.phrases.AddExact(entry{{symbol: sNot}, meaning}, "un"+word)
	}
}

func (t *terms) isOfAnyTool(word string) bool {
	return theNameWords().anyTool[english.Stem(word)] || t.isSubject(word) || english.IsGrammar(word)
}

func (t *terms) isInAField(word string) bool {
	return slices.ContainsFunc(t.Fields, func(field cases.Field) bool { return hasRoot(&field, word) })
}

func (t *terms) isGeneric(word string) bool {
	return t.isSubject(word) || theNameWords().generic[english.Stem(word)] || english.IsGrammar(word)
}

func (t *terms) isSubject(word string) bool {
	return slices.ContainsFunc(t.Subjects, func(subject string) bool {
		return english.Stem(subject) == english.Stem(word)
	})
}

// addFlag adds the words for a flag's being false: "incomplete", "unfinished", "broken".
func (t *terms) addFlag(flag token) {
	words := requiredWords(flag.field.Aliases[0])
	if len(words) == 0 {
		return
	}
	last := words[len(words)-1]
	t.addOpposites(entry{flag, {symbol: sFalse}}, last)
	if len(words) == 1 {
		t.addSynonyms(entry{flag}, last)
	}
}

// addValues adds the values that a text field is known to take, where they are short enough to be names.
func (t *terms) addValues(field token) {
	const longest = 3
	yesOrNo := []string{"yes", "true", "false"}
	if field.field == nil || field.is(sInput, sReason) || strings.HasSuffix(field.field.Key, "_"+t.Reason) {
		return
	}
	for _, choice := range field.field.Choices {
		value := token{symbol: sValue, field: field.field, name: choice.Text}
		if len(english.Words(choice.Text)) > longest || english.IsGrammar(strings.ToLower(choice.Text)) ||
			t.meaningOf(choice.Text).is(sOK, sNot, sHigh, sLow) ||
			slices.Contains(yesOrNo, strings.ToLower(choice.Text)) {
			continue
		}
		if field.holds(cases.List) { // Its items are many, and must not take over the words of a rule.
			t.addUnclaimed(entry{value}, choice.Aliases)
			continue
		}
		t.addSynonyms(entry{value}, strings.ToLower(choice.Text))
		t.addNoun(value, choice.Aliases...)
	}
	usual := token{symbol: sValue, field: field.field, name: field.field.Example.Text}
	if !strings.Contains(usual.name, " ") && field.field.Kind == cases.Text {
		t.addOpposites(entry{{symbol: sNot}, usual}, strings.ToLower(usual.name))
	}
}

func (t *terms) addSynonyms(meaning entry, word string) {
	t.addUnclaimed(meaning, theNameWords().families[english.Root(word)].same)
}

func (t *terms) addOpposites(meaning entry, word string) {
	f := theNameWords().families[english.Root(word)]
	opposites := slices.Clone(f.opposite)
	for _, same := range append([]string{word}, f.same...) {
		for _, prefix := range denyingPrefix.words() {
			opposites = append(opposites, prefix+same)
		}
	}
	t.addUnclaimed(meaning, opposites)
}

// addUnclaimed gives a meaning to the words that have none which the grammar needs.
func (t *terms) addUnclaimed(meaning entry, words []string) {
	for _, word := range words {
		if t.meaningOf(word).is(sEdge, sOther, sError, sDoubt, sSound) {
			t.phrases.AddExact(meaning, word)
		}
	}
}

func requiredWords(alias string) []string {
	words := strings.Fields(alias)
	required := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return theNameWords().optional[english.Stem(word)] || english.IsGrammar(word)
	})
	if len(required) == 0 {
		return words
	}
	return required
}

func (t *terms) index(meaning token, aliases []string) {
	for i, alias := range aliases {
		n := &name{meaning: meaning, words: strings.Fields(alias), isOwn: i == 0}
		for _, word := range english.Words(alias) {
			if !english.IsGrammar(word.Text) {
				n.roots = appendNew(n.roots, rootOf(word.Text))
			}
		}
		required := requiredWords(alias)
		if len(required) > 1 && meaning.field != nil && t.isSubject(required[0]) {
			required = required[1:] // "the decision" for lot_decision
		}
		for _, word := range english.Words(strings.Join(required, " ")) {
			n.required = appendNew(n.required, rootOf(word.Text))
		}
		for _, root := range n.roots {
			t.names[root] = append(t.names[root], n)
		}
	}
}
