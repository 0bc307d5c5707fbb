package intent

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents/offline/internal/memo"
	"example.com/scopelab/data/english"
)

// A catalogue is the subjects that a project is known to have. It never changes once made.
type catalogue struct {
	*Language
	all    []string
	groups []group
	// nicknames give the subjects that each telling word of a name stands for, by its root.
	nicknames map[string][]string
	spelling  *english.Vocabulary
}

// A group is a list of subjects under one line of text, such as "The four controls:".
type group struct {
	title    string
	subjects []string
}

// Subjects returns the files that the project's notes list for the tools, or else those that were found.
func (k Known) Subjects() []string { return slices.Clone(k.catalogue().all) }

func (k Known) catalogue() catalogue {
	listed := listedIn(notes{LanguageOf(k.Vocabulary), k.Project})
	if len(listed.all) > 0 || len(k.Found) == 0 {
		return listed
	}
	return newCatalogue(listed.Language, []group{{subjects: k.Found}})
}

type notes struct {
	language *Language
	text     string
}

var listedIn = memo.Of(func(n notes) catalogue {
	groups := []group{{}}
	for line := range strings.Lines(n.text) {
		paths := slices.DeleteFunc(n.language.namesIn(line, nil).values(subject), func(name string) bool {
			return n.language.Ending != "" && !n.language.IsSubjectFile(name) || strings.Contains(name, "*")
		})
		if len(paths) == 0 && strings.TrimSpace(line) != "" {
			groups = append(groups, group{title: line})
		}
		current := &groups[len(groups)-1]
		current.subjects = append(current.subjects, paths...)
	}
	return newCatalogue(n.language, groups)
})

func newCatalogue(l *Language, groups []group) catalogue {
	c := catalogue{Language: l, groups: groups, nicknames: map[string][]string{}}
	for _, g := range groups {
		c.all = append(c.all, g.subjects...)
	}
	c.all = distinct(c.all)
	var spellings []string
	for _, name := range c.all {
		for _, word := range english.Words(strings.TrimSuffix(path.Base(name), l.Ending)) {
			if l.Ending != "" && word.Kind != english.Mark && l.meaningOf(word.Text).sense != noun {
				c.nicknames[nickname(word.Text)] = append(c.nicknames[nickname(word.Text)], name)
				spellings = append(spellings, word.Text)
			}
		}
	}
	c.spelling = english.NewVocabulary(spellings...)
	return c
}

// nickname makes "003" and "3" alike, and "folded" and "fold".
func nickname(word string) string { return english.Stem(strings.TrimLeft(word, "0")) }

// lookUp returns the subjects that a token is a nickname of, despite a typo.
func (c catalogue) lookUp(t token) []string {
	if !t.is(plain, result, field) {
		return nil
	}
	word := cmp.Or(c.synonyms[english.Stem(t.text)], t.text)
	if !c.listed[word] {
		word, _ = c.spelling.Correct(word)
	}
	return c.nicknames[nickname(word)]
}

// mark turns the words that name a known subject into one token. A name that
// fits none, or several, becomes a subject with no value.
func (c catalogue) mark(ts tokens) tokens {
	var marked tokens
	// Beside a name that is beyond doubt, "necrosis" with no noun of its own is a result.
	spelledOut := ts.has(subject)
	for i := range ts {
		_, to := c.nicknameAt(ts, i)
		spelledOut = spelledOut || to > i && !ts[i].denied && c.hasNoun(ts, i, to)
	}
	for i := 0; i < len(ts); i++ {
		t := ts[i]
		if t.is(subject) {
			t.value = c.complete(t.value)
		} else if fitting, to := c.nicknameAt(ts, i); to > i && (c.hasNoun(ts, i, to) || !spelledOut && c.isObject(ts, i)) {
			t.meaning, t.End, i = meaning{sense: subject}, ts[to-1].End, to-1
			if len(fitting) == 1 {
				t.value = fitting[0]
			}
		}
		marked = append(marked, t)
	}
	return marked
}

// nicknameAt returns the subjects that fit all the telling words from ts[i], and the index after those words.
func (c catalogue) nicknameAt(ts tokens, i int) (fitting []string, to int) {
	if t := ts[i]; t.is(number) && c.Ending != "" {
		named := ts.previous(i)
		if ts.at(named).says("#", "number", "no") {
			named--
		}
		numbered := ts.at(named).is(noun) && c.lookUp(ts.before(named, noun)) == nil // not "the fold slide 20"
		if t.number.Decimals > 0 || !numbered && !strings.HasPrefix(t.text, "00") || ts.at(i+1).is(unit, raw) {
			return nil, i
		}
		return c.nicknames[nickname(valueOf(t).String())], i + 1
	}
	for to = i; to < i+reach; to++ {
		narrower := c.lookUp(ts.at(to))
		if to > i {
			narrower = slices.DeleteFunc(slices.Clone(narrower), func(name string) bool { return !slices.Contains(fitting, name) })
		}
		if len(narrower) == 0 {
			break
		}
		fitting = narrower
	}
	return fitting, to
}

// hasNoun is true of the nicknames in "case 3", "the fold slide" and "the mild and fold ones", and not in "a normal slide".
func (c catalogue) hasNoun(ts tokens, from, to int) bool {
	if ts[from].is(number) {
		return true
	}
	inList := func(t token) bool { return t.is(join) || t.says(",") || c.lookUp(t) != nil }
	end := to
	for end < to+reach && inList(ts.at(end)) {
		end++
	}
	isNoun := ts.at(end).is(noun) || ts.at(end).says("one", "ones")
	isShared := end == to || strings.HasSuffix(ts.at(end).text, "s")
	return isNoun && isShared && !ts.at(from-1).says("a", "an")
}

// isObject is true of the nicknames in "classify normal and fold" and "the slide with a fold",
// and not in "is it normal?" or "normal magnification".
func (c catalogue) isObject(ts tokens, i int) bool {
	if ts.at(i+1).is(setting) && !ts.after(i+1, mark).is(number) {
		return false
	}
	if ts.at(i-1).says("(") && ts.at(i-2).is(noun) {
		return true
	}
	j := i - 1
	for j > i-reach && (ts.at(j).is(article, join, noun) || ts.at(j).says(",", "a", "(", `"`) || c.lookUp(ts.at(j)) != nil) {
		j--
	}
	verb := ts.at(j)
	describes := verb.says("with", "has", "of", "for", "called", "named", "showing") && ts[max(0, j-3):j].has(noun, field, tool, raw)
	isTerse := verb.is(edge) && ts.has(setting, unit)
	return verb.isVerb() || verb.is(agent, helper, skip) || verb.says("on", ":", "do") || describes || isTerse ||
		verb.says("with") && ts.at(j-1).says("one")
}

// complete returns the one known subject that a name must mean, despite a missing folder
// or ending, capitals, or a slip in one long word. Any other name stays as written.
func (c catalogue) complete(written string) string {
	const typoFrom = 6
	if slices.Contains(c.all, written) || strings.Contains(written, "*") {
		return written
	}
	words := english.Words(written)
	sameWord := func(a, b english.Word) bool {
		return a.Text == b.Text || b.Kind == english.Letters && len(b.Text) >= typoFrom && english.Distance(a.Text, b.Text, 1) == 1
	}
	matches := slices.DeleteFunc(slices.Clone(c.all), func(name string) bool {
		if !strings.Contains(written, "/") {
			name = path.Base(name)
		}
		known := english.Words(name)
		if c.Ending != "" && path.Ext(written) == "" {
			known = known[:min(len(known), len(words))]
		}
		return !slices.EqualFunc(words, known, sameWord)
	})
	if len(matches) == 1 {
		return matches[0]
	}
	return written
}
