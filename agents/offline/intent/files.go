package intent

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents/prose"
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
		files = slices.DeleteFunc(slices.Clone(c.group(ts)), func(slide string) bool { return slices.Contains(unwanted, slide) })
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
	noun := slices.IndexFunc(ts, func(t token) bool { return t.is(slideNoun) && !t.denied })
	count, all := 0, false
	for i, t := range ts {
		next := ts.after(i, article, filler, plain, number)
		switch {
		case t.is(every) && !t.denied && (next.is(slideNoun) || ts.at(i+1).is(number)):
			all = true
		case t.is(number) && t.number.Value > 1 && ts.at(i-1).is(every, article) && (next.is(slideNoun) || ts.at(i-1).is(every)):
			count, all = int(t.number.Value), true
		}
	}
	var titled []group
	for _, g := range c.groups {
		byWord := noun >= 0 && ts.at(noun+1).is(slideNoun) && strings.Contains(g.title, ts[noun].text) && (all || strings.HasSuffix(ts[noun+1].text, "s"))
		counted := slices.ContainsFunc(prose.Numbers(prose.Words(g.title)), func(n prose.Number) bool { return int(n.Value) == count })
		if len(g.slides) > 0 && (count == len(g.slides) && (counted || byWord) || count == 0 && byWord) {
			titled = append(titled, g)
		}
	}
	switch {
	case len(titled) == 1:
		return titled[0].slides
	case all && (count == 0 || count == len(c.slides)):
		return c.slides
	default:
		return nil
	}
}

// which asks for a slide, and lists those that there are.
func (c catalogue) which(lead string) string {
	if len(c.slides) == 0 {
		return strings.TrimSpace(lead + " Which slide do you mean? Give its path.")
	}
	return strings.TrimSpace(lead + " Which slide do you mean? The project lists these:\n\n- " + strings.Join(c.slides, "\n- "))
}

func distinct(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		repeated := seen[name]
		seen[name] = true
		return repeated
	})
}
