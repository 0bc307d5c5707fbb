package opinion

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/scopelab/lessons/gradebook"
	"example.com/scopelab/lessons/roster"
)

const hidden = "[name]"

var (
	emailPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[\pL\pN._%+-]+@[\pL\pN-]+(\.[\pL\pN-]+)+`)
	})
	// A compound is a word, or several with no space between, as in a login or a double name.
	compoundPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[\pL\pN\pM]+([._-][\pL\pN\pM]+)*`)
	})
)

// names holds what would identify someone in a class, should an answer mention it.
type names struct {
	words       map[string]bool // the parts of names
	identifiers map[string]bool
	unspaced    []string // names in scripts that put no space around a word
}

func namesIn(book *gradebook.Book) names {
	n := names{words: map[string]bool{}, identifiers: map[string]bool{}}
	for _, l := range book.Learners {
		n.add(l.Person)
	}
	for _, listed := range book.Roster {
		n.add(listed)
	}
	return n
}

func (n *names) add(p roster.Person) {
	const shortestIdentifier = 3 // "2" is more often a number than a learner
	mailbox, _, _ := strings.Cut(p.Email, "@")
	for _, id := range []string{p.ID, p.Login, p.CanvasID, mailbox, p.Name} {
		if len(id) >= shortestIdentifier {
			n.identifiers[strings.Join(roster.Words(id), " ")] = true
		}
	}
	for _, word := range roster.Words(p.Name) {
		n.words[word] = true
		if strings.ContainsFunc(word, func(r rune) bool {
			return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
		}) {
			n.unspaced = append(n.unspaced, word)
		}
	}
}

// hide removes addresses, identifiers and names from what an author wrote. A
// classmate's name counts only with a capital, so that "will" and "may" survive.
func (n names) hide(text string, author roster.Person) string {
	text = emailPattern().ReplaceAllString(text, hidden)
	for _, name := range n.unspaced {
		text = strings.ReplaceAll(text, name, hidden)
	}
	own := roster.Words(author.Name)
	return compoundPattern().ReplaceAllStringFunc(text, func(compound string) string {
		words, capital := roster.Words(compound), compound != strings.ToLower(compound)
		isName := func(word string) bool {
			return utf8.RuneCountInString(word) > 1 && strings.ContainsFunc(word, unicode.IsLetter) &&
				(slices.Contains(own, word) || capital && n.words[word])
		}
		if n.identifiers[strings.Join(words, " ")] || slices.ContainsFunc(words, isName) {
			return hidden
		}
		return compound
	})
}
