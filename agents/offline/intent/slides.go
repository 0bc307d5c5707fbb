package intent

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/data/english"
)

// nickname makes "003" and "3" alike, and "necrotic" and "necrosis".
func nickname(word string) string {
	if n, err := strconv.Atoi(word); err == nil {
		return strconv.Itoa(n)
	}
	return cmp.Or(synonyms()[word], word)
}

// IsSlide reports whether a path is that of a slide.
func IsSlide(name string) bool { return strings.EqualFold(path.Ext(name), ".pgm") }

func isImage(name string) bool {
	return slices.Contains([]string{".pgm", ".ppm", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".svs", ".bmp", ".gif"}, strings.ToLower(path.Ext(name)))
}

// mark turns the words that name a known slide into file tokens. A name that
// fits no slide, or several, stays as a file token with no path.
func (c catalogue) mark(ts tokens) tokens {
	hasPath := ts.has(file)
	var marked tokens
	for i := 0; i < len(ts); i++ {
		t := ts[i]
		if t.is(file) {
			t.text = c.complete(t.text)
		} else if slides, to := c.nicknameAt(ts, i); to > i && ts.namesSlide(i, to, hasPath) {
			t.sense, t.text, t.End, i = file, "", ts[to-1].End, to-1
			if len(slides) == 1 {
				t.text = slides[0]
			}
		}
		marked = append(marked, t)
	}
	return marked
}

// complete returns the one known slide that a path must mean, despite a missing
// folder or ending, capitals, or a slip in one long word. Any other path stays as written.
func (c catalogue) complete(written string) string {
	const typoFrom = 6
	sameWord := func(a, b english.Word) bool {
		return a.Text == b.Text || b.Kind == english.Letters && len(b.Text) >= typoFrom && english.Distance(a.Text, b.Text, 1) == 1
	}
	if slices.Contains(c.slides, written) {
		return written
	}
	words := english.Words(written)
	matches := slices.DeleteFunc(slices.Clone(c.slides), func(slide string) bool {
		if !strings.Contains(written, "/") {
			slide = path.Base(slide)
		}
		name := english.Words(slide)
		if path.Ext(written) == "" {
			name = name[:min(len(name), len(words))]
		}
		return strings.Contains(written, "*") || !slices.EqualFunc(words, name, sameWord)
	})
	if len(matches) == 1 {
		return matches[0]
	}
	return written
}

// nicknameAt returns the slides that fit all the telling words from ts[i], and the index after those words.
func (c catalogue) nicknameAt(ts tokens, i int) (slides []string, to int) {
	if t := ts[i]; t.is(number) {
		afterNoun := ts.at(i-1).is(slideNoun) && !ts.before(i, slideNoun).is(state) // "case 3", but not "the fold slide 20"
		numbered := afterNoun || ts.at(i-1).says("#", "number", "no") && ts.at(i-2).is(slideNoun)
		padded := !t.number.Spelled && strings.HasPrefix(t.text, "00")
		if t.number.Decimals > 0 || !numbered && !padded || ts.at(i+1).is(times, raw) {
			return nil, i
		}
		return c.nicknames[strconv.Itoa(int(t.number.Value))], i + 1
	}
	for to = i; c.mayName(ts.at(to)); to++ {
		fitting := c.lookUp(ts[to].text)
		if to > i {
			fitting = slices.DeleteFunc(slices.Clone(fitting), func(slide string) bool { return !slices.Contains(slides, slide) })
		}
		if len(fitting) == 0 {
			break
		}
		slides = fitting
	}
	return slides, to
}

// mayName reports whether a token could be a word of a slide's name.
func (c catalogue) mayName(t token) bool {
	return t.is(plain, state) || c.nicknames[t.text] != nil && !t.is(number) && !isListed(t.text)
}

// lookUp returns the slides that a phrase or its last word stands for, despite its ending or a typo.
func (c catalogue) lookUp(phrase string) []string {
	word := phrase[strings.LastIndex(phrase, " ")+1:]
	for _, key := range []string{phrase, word} {
		if slides := c.nicknames[nickname(key)]; slides != nil {
			return slides
		}
	}
	corrected, ok := c.spelling.Correct(word)
	if !ok || isListed(word) && corrected != word {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(c.nicknames)) {
		if english.Stem(key) == english.Stem(corrected) {
			return c.nicknames[key]
		}
	}
	return nil
}

// namesSlide reports whether ts[from:to] is used as a slide's name, as "necrosis"
// is in "the necrosis slide" and is not in "is this a necrosis slide?".
func (ts tokens) namesSlide(from, to int, hasPath bool) bool {
	before, after := ts.at(from-1), ts.at(to)
	withNoun := after.is(slideNoun) || after.says("one")
	switch {
	case ts[from].is(number):
		return true
	case before.says("case", "slide"):
		// "Run the slide necrosis" names one, and "is the slide normal?" does not.
		lead := ts.at(ts.past(from-2, -1, article, again))
		return !lead.is(copula, question, state, plain, file) && !lead.says("if")
	case ts.describesSlide(from):
		return !hasPath
	case before.says("a", "an"), after.says("settings", "setting", "way"):
		return false
	case after.is(zoom, threshold) && !ts.after(to, mark).is(number):
		return false // "normal magnification", but not "classify normal mag 40"
	case withNoun:
		return !hasPath || before.is(article) || after.says("slide")
	case hasPath:
		return false
	case before.says("(", `"`) && after.says(")", `"`):
		return true
	}
	// With no noun of its own it must be the object of a verb, or one of a list.
	listed := func(t token) bool { return t.is(join, either) || t.says(",", "&", "+") }
	if listed(after) && ts[to:min(to+8, len(ts))].say("slides", "cases", "ones") {
		return true
	}
	i := from - 1
	for from-i < 12 && (listed(ts.at(i)) || ts.at(i).is(article, state) || ts.at(i).says("not", "both")) {
		i--
	}
	switch verb := ts.at(i); {
	case verb.is(classing) && ts.at(i-1).is(slideNoun, again, file, article):
		return false // "why was it labelled normal?"
	case verb.says("of", "for"):
		return ts.at(i-1).is(field, classing, result, raw, analyzing)
	default:
		takesSlide := verb.sense.isWork() || verb.is(comparing, agentName, helper) || verb.says("on", ":", "/", "do")
		leavesOut := verb.is(skip) && !verb.says("no")
		terse := verb.is(edge) && ts.hasSetting() // "necrosis, 40x"
		return takesSlide || leavesOut || terse
	}
}

// describesSlide is true of "fold" in "the slide with a fold" and "the one that has the fold".
func (ts tokens) describesSlide(i int) bool {
	if i--; ts.at(i).is(article) || ts.at(i).says("a", "an") {
		i--
	}
	if !ts.at(i).says("with", "of", "for", "has", "showing", "shows", "containing", "called", "named") {
		return false
	}
	if i--; ts.at(i).says("that", "which") {
		i--
	}
	return (ts.at(i).is(slideNoun) || ts.at(i).says("one")) && ts.before(i, slideNoun).is(article)
}
