package english

import "strings"

// Stem strips a word's common endings, so that "classify", "classifies" and
// "classified" compare equal. The result need not be a word.
func Stem(word string) string {
	if stem, ok := strings.CutSuffix(word, "ies"); ok && len(stem) > 1 {
		word = stem + "y"
	}
	if len(word) > 3 && !strings.HasSuffix(word, "ss") && !strings.HasSuffix(word, "us") {
		word = strings.TrimSuffix(word, "s")
	}
	for _, ending := range [...]string{"ing", "ed"} {
		stem, ok := strings.CutSuffix(word, ending)
		n := len(stem)
		switch {
		case !ok || n < 3 || strings.HasSuffix(word, "eed"):
			continue
		case n > 3 && stem[n-1] == stem[n-2] && strings.ContainsAny(stem[n-1:], "bgmnprt"):
			return stem[:n-1]
		case n == 3 && strings.ContainsAny(stem[1:2], "aeiou") && !strings.ContainsAny(stem[2:], "wxy"):
			return stem + "e" // "noted" meets "note", and neither meets "not"
		}
		word = stem
		break
	}
	if len(word) > 4 {
		word = strings.TrimSuffix(word, "e")
	}
	if len(word) > 4 && strings.ContainsAny(word[len(word)-1:], "iy") {
		word = word[:len(word)-1]
	}
	return word
}

// A Vocabulary is a set of words against which spelling is corrected. List in it
// any ordinary word that lies one slip from a word that matters ("table", "stable").
type Vocabulary struct {
	stems    map[string]bool
	known    map[string]bool
	byLetter [256][]string
}

// NewVocabulary returns the vocabulary of the given lower-case words.
func NewVocabulary(words ...string) *Vocabulary {
	v := &Vocabulary{stems: map[string]bool{}, known: map[string]bool{}}
	for _, word := range words {
		v.add(word)
	}
	return v
}

func (v *Vocabulary) add(word string) {
	if word != "" && !v.known[word] {
		v.known[word], v.stems[Stem(word)] = true, true
		v.byLetter[word[0]] = append(v.byLetter[word[0]], word)
	}
}

// Correct returns the word itself if it is known in any of its forms, or else the
// nearest known word with the same first letter: one slip away for words of
// five letters or more, two for nine or more. In shorter words only swapped
// letters are mended. With no such word it returns the word and false.
func (v *Vocabulary) Correct(word string) (string, bool) {
	stem := Stem(word)
	if word == "" || v.stems[stem] {
		return word, word != ""
	}
	best, limit := "", 1
	if len(word) >= 9 {
		limit = 2
	}
	for _, known := range v.byLetter[word[0]] {
		if len(word) < 5 && len(known) < 6 && !swapped(word, known) {
			continue
		}
		slips := Distance(word, known, limit)
		if slips > limit && len(stem) >= 6 && stem != word {
			slips = Distance(stem, Stem(known), 1) * limit
		}
		if slips <= limit {
			best, limit = known, slips-1
		}
		if limit < 1 {
			break
		}
	}
	if best == "" {
		return word, false
	}
	return best, true
}

func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// Distance counts the slips that turn a into b: a byte added, dropped or changed,
// or two swapped. Past limit, which should be small, it returns limit+1.
func Distance(a, b string, limit int) int {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	gap := max(len(a)-len(b), len(b)-len(a))
	switch {
	case a == "" || b == "":
		return min(gap, limit+1)
	case limit == 0 || gap > limit:
		return limit + 1
	}
	rest := min(Distance(a[1:], b[1:], limit-1), Distance(a[1:], b, limit-1), Distance(a, b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = min(rest, Distance(a[2:], b[2:], limit-1))
	}
	return rest + 1
}
