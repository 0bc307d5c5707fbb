package reader

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/english"
)

//go:embed wordsets.txt
var wordSetsText string

// A wordSet is a heading of wordsets.txt, which says what each is for.
type wordSet string

const (
	opensWith     wordSet = "opens with"
	closesWith    wordSet = "closes with"
	affirmations  wordSet = "affirmation"
	echoes        wordSet = "echo"
	measures      wordSet = "measure"
	atWords       wordSet = "at"
	seeing        wordSet = "seeing"
	bidding       wordSet = "bidding"
	remarkOpeners wordSet = "remark"
	unfinished    wordSet = "unfinished"
	scenarioWords wordSet = "scenario"
	passing       wordSet = "passing"
	failing       wordSet = "failing"
	whereabouts   wordSet = "whereabouts"
	warningVerbs  wordSet = "warning verb"
	disowning     wordSet = "disowning"
	blankCells    wordSet = "blank cell"
	speeds        wordSet = "speeds"
	afterASubject wordSet = "after a subject"
	afterAClause  wordSet = "after a clause"
	stepNames     wordSet = "step name"
	questionWords wordSet = "question"
	allOfThem     wordSet = "all of"
	holding       wordSet = "holding"
	someOf        wordSet = "some of"
	advising      wordSet = "advising"
	contents      wordSet = "contents"
	denyingPrefix wordSet = "denying prefix"
)

var wordSets = sync.OnceValue(func() map[wordSet][]string {
	sets := map[wordSet][]string{}
	for heading, line := range english.Entries(wordSetsText) {
		sets[wordSet(heading)] = append(sets[wordSet(heading)], strings.Fields(line)...)
	}
	return sets
})

func (s wordSet) words() []string      { return wordSets()[s] }
func (s wordSet) has(word string) bool { return slices.Contains(s.words(), strings.ToLower(word)) }
