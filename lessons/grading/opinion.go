package grading

import (
	"slices"
	"strings"
)

// An Opinion is a second reader's judgement of one answer. It moves no mark.
type Opinion struct {
	// Reader names the model.
	Reader string `json:"reader"`
	// Met lists the criteria that it would give.
	Met []string `json:"met,omitempty"`
	Why string   `json:"why,omitempty"`
}

// Dispute says why a person should look at a mark, or "" if the second reader agrees or there was none.
func (o *Opinion) Dispute(mark Mark) string {
	if o == nil {
		return ""
	}
	var disputed []string
	for _, v := range mark.Criteria {
		if v.Met != slices.Contains(o.Met, v.ID) {
			disputed = append(disputed, v.ID)
		}
	}
	if disputed == nil {
		return ""
	}
	return o.Reader + " disagrees on " + strings.Join(disputed, ", ")
}
