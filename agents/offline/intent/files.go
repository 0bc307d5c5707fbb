package intent

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/data/english"
)

// files returns the files that the tokens ask for, or the question that would settle them.
func (c catalogue) files(ts tokens, prompt string) (files []string, unclear string) {
	var chosen []int
	var unwanted []string
	hasImage := ts.hasImage()
	for i, t := range ts {
		switch {
		case !t.is(file):
		case hasImage && t.isDocument(): // one to save to, or to compare with
		case t.denied, ts.before(i, article, slideNoun, filler, pick).is(like):
			unwanted = append(unwanted, t.text)
		default:
			chosen = append(chosen, i)
		}
	}
	if chosen = ts.ordered(ts.current(chosen, true)); len(chosen) == 0 {
		chosen = ts.sparedOneJob()
	}
	for n, i := range chosen {
		switch written := ts[i].text; {
		case written == "":
			return nil, c.which(fmt.Sprintf("I cannot tell which slide %q is.", ts[i].Of(prompt)))
		case n > 0 && written != ts[chosen[n-1]].text && ts[chosen[n-1]:i].has(either):
			return nil, fmt.Sprintf("Which do you want, %s or %s?", ts[chosen[n-1]].text, written)
		case strings.Contains(written, "*"):
			files = append(files, c.matching(written)...)
		default:
			files = append(files, written)
		}
	}
	if len(chosen) == 0 {
		files = slices.DeleteFunc(c.group(ts), func(slide string) bool { return slices.Contains(unwanted, slide) })
	}
	return distinct(files), ""
}

// sparedOneJob returns the files of "don't read it, classify it": denied one kind of work, and wanted for another.
func (ts tokens) sparedOneJob() []int {
	var indexes []int
	reads, analyzes := ts.has(reading, raw), ts.hasToolVerb()
	measures := ts.has(measuring)
	for i, t := range ts {
		verb := ts.before(i, article, slideNoun)
		wantedOtherwise := verb.is(reading, raw) && analyzes || verb.is(analyzing, classing) && reads || verb.is(classing) && measures
		if t.is(file) && verb.denied && wantedOtherwise {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// ordered drops the slides that are only talked about, if others are asked for:
// "The normal slide looked fine. Classify the fold slide."
func (ts tokens) ordered(indexes []int) []int {
	worked, told := map[int]bool{}, map[int]bool{}
	for _, t := range ts {
		if t.is(again) && t.says("it", "them", "those", "that one") && worked[t.clause] {
			return indexes
		}
		worked[t.clause] = worked[t.clause] || t.sense.isWork() && !t.denied
		told[t.clause] = told[t.clause] || t.is(copula) || t.is(plain) && strings.HasSuffix(t.text, "ed")
	}
	if !slices.ContainsFunc(indexes, func(i int) bool { return worked[ts[i].clause] }) {
		return indexes
	}
	return slices.DeleteFunc(indexes, func(i int) bool { return told[ts[i].clause] && !worked[ts[i].clause] })
}

func (c catalogue) matching(pattern string) []string {
	return slices.DeleteFunc(slices.Clone(c.slides), func(slide string) bool {
		whole, _ := path.Match(pattern, slide) // A malformed pattern matches nothing.
		base, _ := path.Match(pattern, path.Base(slide))
		return !whole && !base
	})
}

// group returns the slides meant by "all the slides" or "the four histology slides".
func (c catalogue) group(ts tokens) []string {
	count, all := ts.quantity()
	kind, plural := ts.kindOfSlide()
	byKind := kind != "" && (all || plural)
	fits := func(slides []string) bool { return len(slides) > 0 && (count == 0 || count == len(slides)) }

	var titled []group
	for _, g := range c.groups {
		counted := slices.ContainsFunc(english.Numbers(english.Words(g.title)), func(n english.Number) bool { return int(n.Value) == count })
		if fits(g.slides) && (count > 0 && counted || byKind && strings.Contains(g.title, kind)) {
			titled = append(titled, g)
		}
	}
	named := c.matching("*" + kind + "*")
	switch {
	case len(titled) == 1:
		return slices.Clone(titled[0].slides)
	case byKind && fits(named):
		return named
	case all && fits(c.slides):
		return slices.Clone(c.slides)
	default:
		return nil
	}
}

// quantity reads "all the slides" and "the four slides". The count is 0 if it is not stated.
func (ts tokens) quantity() (count int, all bool) {
	for i, t := range ts {
		ofSlides := ts.after(i, article, filler, plain, number).is(slideNoun)
		switch before := ts.at(i - 1); {
		case t.is(every) && !t.denied && (ofSlides || ts.at(i+1).is(number)):
			all = true
		case t.is(number) && t.number.Value > 1 && (before.is(every) || before.is(article) && ofSlides):
			count, all = int(t.number.Value), true
		}
	}
	return count, all
}

// kindOfSlide returns the "histology" of "histology slides", or "".
func (ts tokens) kindOfSlide() (kind string, plural bool) {
	i := slices.IndexFunc(ts, func(t token) bool { return t.is(slideNoun) && !t.denied })
	if i < 0 || !ts.at(i+1).is(slideNoun) {
		return "", false
	}
	return ts[i].text, strings.HasSuffix(ts[i+1].text, "s")
}

// which asks for a slide, and lists those that there are.
func (c catalogue) which(lead string) string {
	if len(c.slides) == 0 {
		return strings.TrimSpace(lead + " Which slide do you mean? Give its path.")
	}
	return strings.TrimSpace(lead + " Which slide do you mean? The project has these:\n\n- " + strings.Join(c.slides, "\n- "))
}

func distinct(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		repeated := seen[name]
		seen[name] = true
		return repeated
	})
}
