package talk_test

import (
	"slices"
	"testing"

	"example.com/scopelab/lessons"
	"example.com/scopelab/lessons/talk"
)

func TestEveryRunningOrderKeepsTheFoldAndTheFix(t *testing.T) {
	course, err := lessons.Load(lessons.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	least := talk.Plan(course, 1).Minutes()
	for minutes := 1; minutes < 200; minutes++ {
		order := talk.Plan(course, minutes)
		var ids []string
		for _, step := range order {
			ids = append(ids, step.ID)
		}
		if at := slices.Index(ids, "14"); at < 0 || ids[at+1] != "15" {
			t.Errorf("%d minutes: %v", minutes, ids)
		}
		if order.Minutes() > max(minutes, least) || minutes >= least+5 && !slices.Contains(ids, "3") {
			t.Errorf("%d minutes: %v takes %d", minutes, ids, order.Minutes())
		}
	}
}
