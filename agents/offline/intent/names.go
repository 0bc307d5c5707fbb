package intent

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/scopelab/data/english"
)

// chunkPattern matches what could be one name: a file's name in quotes, or a run of the characters of names.
var chunkPattern = sync.OnceValue(func() *regexp.Regexp {
	const inName = `\pL\pN_*~/\\-`
	return regexp.MustCompile(`["“'‘]((?:\pL:)?[.() ` + inName + `]+\.\pL\w*)["”'’]` +
		`|((?:\b\pL:[/\\]|@|\B\.\.?)?[` + inName + `]+(?:\.[` + inName + `]+)*)`)
})

// chunks are the parts of a prompt that could be names, as they are written.
type chunks []token

func (l *Language) chunksOf(prompt string, offset int) chunks {
	var found chunks
	for _, match := range chunkPattern().FindAllStringSubmatchIndex(strings.ReplaceAll(prompt, "...", "   "), -1) {
		span := english.Span{Start: max(match[2], match[4]), End: max(match[3], match[5])}
		text := span.Of(prompt)
		if first, _, spaced := strings.Cut(text, " "); spaced && l.isVerb(first) {
			found = append(found, l.chunksOf(text, offset+span.Start)...) // A whole prompt is in quotes.
			continue
		}
		if bare := strings.Trim(text, "*"); strings.HasSuffix(text, "*") && bare != "" {
			text = bare // It is in bold.
		}
		span.Start, span.End = span.Start+offset, span.End+offset
		found = append(found, token{Span: span, text: text})
	}
	return found
}

func (l *Language) isVerb(word string) bool {
	t := token{meaning: l.meaningOf(word)}
	return t.isVerb() || t.is(pick, showing)
}

// meaningOf returns that of a text which is one phrase.
func (l *Language) meaningOf(text string) meaning {
	words := english.Words(text)
	if matches := l.lexicon.Find(words); len(matches) == 1 && matches[0].To-matches[0].From == len(words) {
		return matches[0].Meaning
	}
	return meaning{sense: plain}
}

// word returns a chunk in lower case, or "" beyond either end.
func (cs chunks) word(i int) string { return strings.ToLower(tokens(cs).at(i).text) }

// namesIn returns the paths, the subjects' names and the agents' names in a prompt.
func (l *Language) namesIn(prompt string, agents []string) tokens {
	var names tokens
	cs := l.chunksOf(prompt, 0)
	for i := 0; i < len(cs); i++ {
		t := cs[i]
		if name, width := l.agentAt(cs, i, agents); name != "" {
			i += width - 1
			t.meaning, t.End = meaning{agent, name}, cs[i].End
		} else if name, ok := l.pathOf(t.text); ok {
			t.meaning = meaning{file, name}
			if l.Ending != "" && (l.endings[strings.ToLower(path.Ext(name))] || path.Ext(name) == "") {
				t.sense = subject
			}
		}
		if !t.is(agent) && l.namesSubject(cs, i, prompt) {
			t.meaning = meaning{subject, t.text}
		}
		if t.sense != "" {
			names = append(names, t)
		}
	}
	return names
}

// pathOf returns a chunk as a path with forward slashes, if it has a known ending or a folder.
func (l *Language) pathOf(chunk string) (string, bool) {
	name := strings.NewReplacer(`\_`, "_", `\`, "/").Replace(chunk)
	ending := strings.ToLower(path.Ext(name))
	_, known := l.endings[ending]
	folder, rest, _ := strings.Cut(strings.TrimPrefix(name, "/"), "/")
	isWords := l.listed[strings.ToLower(folder)] || len(folder) < 2 // "and/or", "w/o"
	inFolder := rest != "" && !isWords && !unicode.IsDigit(rune(folder[0]))
	return path.Clean(name), known && len(ending) < len(name) || inFolder
}

// namesSubject reports whether a chunk names a subject that is no file. It does if it is
// written like the example, or if it looks like a name and follows a word such as "run".
func (l *Language) namesSubject(cs chunks, i int, prompt string) bool {
	text := cs[i].text
	if l.example == "" || l.Ending != "" {
		return false
	}
	before := l.meaningOf(cs.word(i - 1))
	if before.sense == setting || strings.HasPrefix(prompt[cs[i].End:], "%") {
		return false
	}
	hasDigit := strings.ContainsAny(text, "0123456789")
	isNumber := strings.Trim(text, "0123456789") == ""
	sameShape := hasDigit && shape(text) == shape(l.example) && (!isNumber || len(text) >= len(l.example))
	if strings.EqualFold(text, l.example) || sameShape && l.meaningOf(text).sense == plain {
		return true
	}
	afterNoun := before.sense == noun || i > 1 && l.meaningOf(cs.word(i-2)+" "+cs.word(i-1)).sense == noun
	if !afterNoun || strings.Trim(prompt[cs[i-1].End:cs[i].Start], " #\"'`“") != "" {
		return false
	}
	looksLikeExample := !strings.ContainsAny(l.example, "0123456789") && !english.IsGrammar(strings.ToLower(text))
	return (hasDigit || looksLikeExample) && l.meaningOf(text).sense == plain
}

// shape gives "a-9" for both "R-104" and "xy-7".
func shape(name string) string {
	return string(slices.Compact([]rune(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r):
			return 'a'
		case unicode.IsDigit(r):
			return '9'
		}
		return r
	}, name))))
}

var withoutSeparators = strings.NewReplacer("-", "", "_", "", " ", "", "@agent-", "", "@", "")

// agentAt returns the agent whose name begins at a chunk, and how many chunks it takes.
// A name that is not known is returned as written, if the wording marks it as one.
func (l *Language) agentAt(cs chunks, i int, agents []string) (name string, width int) {
	word, verb := cs.word(i), cs.word(i-1)
	if slices.Contains([]string{"the", "my", "our", "your"}, verb) {
		verb = cs.word(i - 2)
	}
	called := strings.HasPrefix(word, "@")
	asked := slices.Contains([]string{"use", "using", "ask", "have", "tell", "let", "get", "via"}, verb)
	titled := slices.Contains([]string{"subagent", "agent", "sub-agent"}, cs.word(i+1))
	everyday := l.listed[strings.TrimPrefix(word, "@")] || english.IsGrammar(word)

	if name, width = l.knownAgentAt(cs, i, agents); name != "" && (width > 1 || !everyday || called || asked || titled) {
		return name, width
	}
	endsInWord := slices.DeleteFunc(slices.Clone(agents), func(name string) bool { return !strings.HasSuffix(name, "-"+word) })
	addressed := titled || slices.Contains([]string{"the", "hey", "hi"}, cs.word(i-1))
	isGivenWork := strings.Contains(word, "-") && !strings.ContainsAny(word, "./") && slices.Contains([]string{"to", "on"}, cs.word(i+1))
	switch {
	case everyday:
		return "", 0
	case addressed && len(endsInWord) == 1: // "the analyst"
		return endsInWord[0], 1
	case called, asked && (titled || isGivenWork):
		return strings.TrimPrefix(strings.TrimPrefix(cs[i].text, "@agent-"), "@"), 1
	}
	return "", 0
}

// knownAgentAt finds a name despite capitals, spaces for hyphens, and one slip in a long name.
func (l *Language) knownAgentAt(cs chunks, i int, agents []string) (name string, width int) {
	const mostWords, typoFrom = 4, 9
	var typed string
	for n := 1; n <= mostWords && i+n <= len(cs); n++ {
		typed += withoutSeparators.Replace(cs.word(i + n - 1))
		for _, known := range agents {
			switch slips := english.Distance(typed, withoutSeparators.Replace(strings.ToLower(known)), 1); {
			case slips == 0:
				return known, n
			case slips == 1 && name == "" && len(known) >= typoFrom && !l.listed[cs.word(i+n-1)]:
				name, width = known, n
			}
		}
	}
	return name, width
}
