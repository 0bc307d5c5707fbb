package intent

import (
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents/offline/internal/memo"
	"example.com/scopelab/data/english"
)

// A catalogue is the slides that a project is known to have. It is never changed once made.
type catalogue struct {
	slides []string
	groups []group
	// nicknames gives the slides that each telling word of a name stands for.
	nicknames map[string][]string
	spelling  *english.Vocabulary
}

// A group is a list of slides under one line of text, such as "The four histology slides:".
type group struct {
	title  string
	slides []string
}

// Slides returns the slides that the project's notes list, or else those that were found.
func (k Known) Slides() []string { return slices.Clone(k.catalogue().slides) }

var listedIn = memo.Of(func(project string) catalogue { return newCatalogue(groupsIn(project)) })

func (k Known) catalogue() catalogue {
	if listed := listedIn(k.Project); len(listed.slides) > 0 || len(k.Found) == 0 {
		return listed
	}
	return newCatalogue([]group{{slides: k.Found}})
}

func groupsIn(project string) []group {
	groups := []group{{}}
	for line := range strings.Lines(project) {
		words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n`\"'(),;:|", r) })
		paths := slices.DeleteFunc(words, func(word string) bool {
			return !IsSlide(word) || strings.ContainsAny(word, "*<") || path.Base(word) == ".pgm"
		})
		if len(paths) == 0 && strings.TrimSpace(line) != "" {
			groups = append(groups, group{title: strings.ToLower(line)})
		}
		current := &groups[len(groups)-1]
		current.slides = append(current.slides, paths...)
	}
	return groups
}

func newCatalogue(groups []group) catalogue {
	c := catalogue{groups: groups, nicknames: map[string][]string{}}
	for _, g := range groups {
		c.slides = append(c.slides, g.slides...)
	}
	c.slides = distinct(c.slides)
	for _, slide := range c.slides {
		for _, word := range english.Words(strings.TrimSuffix(path.Base(slide), path.Ext(slide))) {
			general := slices.Contains([]sense{slideNoun, filler, article, join}, senseOf([]english.Word{word}))
			if key := nickname(word.Text); word.Kind != english.Mark && !general {
				c.nicknames[key] = append(c.nicknames[key], slide)
			}
		}
	}
	c.spelling = english.NewVocabulary(slices.Sorted(maps.Keys(c.nicknames))...)
	return c
}
