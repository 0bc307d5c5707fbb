package gradebook

import (
	"cmp"
	"fmt"
	"maps"

	"example.com/scopelab/lessons/grading"
	"example.com/scopelab/lessons/roster"
)

// A Submission is what one learner sent at one time: a row of a sheet, or a hand-in.
type Submission struct {
	roster.Person
	// Source is the file or folder that was named for grading, if all of it was read.
	// What is gone from a source when it is read again leaves the book.
	Source  string
	Answers map[string]Attempts
	Claimed []string
	// AgentMark is the mark for Answers[AgentFile], which is earned by running it.
	AgentMark grading.Mark
}

// Merge joins each learner's submissions, which must be oldest first. It keeps
// the first and the last answer to each question that are not blank. Those who
// gave no identity are never joined, and are numbered.
func Merge(submissions []Submission) []Submission {
	var merged []Submission
	var index roster.Index
	anonymous := 0
	for _, s := range submissions {
		if s.Key() == "" {
			anonymous++
			s.Name = fmt.Sprintf("anonymous %d", anonymous)
		}
		i, seen := index.Same(s.Person)
		if !seen {
			s.Answers = maps.Clone(s.Answers)
			i, merged = len(merged), append(merged, s)
		} else {
			merged[i].add(s)
		}
		index.Put(i, merged[i].Person)
	}
	return merged
}

func (s *Submission) add(later Submission) {
	doubt := ""
	switch {
	case later.NameOnly():
		doubt = "two different answers bear this name and no id; they may be two people's"
	case s.Name != "" && later.Name != "" && !roster.SameName(s.Name, later.Name):
		doubt = fmt.Sprintf("%s and %s both answered as %s; they may be two people", s.Name, later.Name, later.Key())
	}
	for question, next := range later.Answers {
		earlier, answered := s.Answers[question]
		switch {
		case !answered || earlier.Text == "":
		case next.Text == "" || next.Text == earlier.Text:
			continue
		default:
			next.First, next.Doubt = cmp.Or(earlier.First, earlier.Text), cmp.Or(next.Doubt, doubt, earlier.Doubt)
		}
		s.Answers[question] = next
	}
	s.Person, s.Source = later.Fill(s.Person), later.Source
	if later.Claimed != nil {
		s.Claimed = later.Claimed
	}
	if later.Answers[AgentFile].Text != "" {
		s.AgentMark = later.AgentMark
	}
}
