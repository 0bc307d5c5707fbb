package offline_test

import (
	"strings"
	"testing"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/data/cases/casestest"
)

func TestItSaysWhatAllLeftOut(t *testing.T) {
	for prompt, leftOut := range map[string]string{
		"Classify all the histology slides": "data/case_sparse_histology.pgm.",
		"Classify all 4 slides": "data/case_001.pgm, data/case_003.pgm and " +
			"data/case_sparse_histology.pgm.",
		"Classify all four histology slides": "",
		"Classify every slide":               "",
	} {
		reply := converse(t, nil, []string{prompt}).Reply
		if _, got, _ := strings.Cut(reply, "left out "); got != leftOut || !strings.Contains(reply, "0.943") {
			t.Errorf("%q should leave out %q:\n%s", prompt, leftOut, reply)
		}
	}
}

func TestItSaysWhy(t *testing.T) {
	const why, stop = "Why did you say that?", "If `usable` is false, stop"
	for _, tc := range []struct {
		prompts     []string
		says, omits string
	}{
		{[]string{why}, "nothing yet", stop},
		{[]string{"Classify the sparse slide", why}, stop, "you asked for it"},
		{[]string{"Classify the sparse slide", why, "why?"}, stop, "no tool"},
		{[]string{"Use tissue-analyst on the normal slide", why}, "you asked for it", stop},
		{[]string{"Classify the sparse slide", "Classify case 3", "Why did it stop on the sparse slide?"}, stop,
			"no tool"},
		{[]string{"Classify the sparse slide", "Why was case 3 labelled so?"}, "has not been run", stop},
		{[]string{"Classify the sparse slide", "Analyze the slide", why}, "asked back", stop},
		{[]string{"Classify the sparse slide yourself", why}, "analyze_tissue returned to me", stop},
	} {
		if turn := converse(t, nil, tc.prompts); len(turn.Calls) > 0 ||
			!strings.Contains(turn.Reply, tc.says) || strings.Contains(turn.Reply, tc.omits) {
			t.Errorf("%q should call nothing, and say %q and not %q:\n%s", tc.prompts, tc.says, tc.omits, turn.Reply)
		}
	}
}

func TestAnyScannerIsKeptFromTheSubagent(t *testing.T) {
	for fact, name := range map[string]string{
		"Remember this: our slide scanner is a Hamamatsu NanoZoomer S360.": "Hamamatsu",
		"We use a Leica GT450":                           "Leica",
		"We scan everything on a Zeiss Axioscan at 40x":  "Zeiss",
		"our scanner = 3DHistech Pannoramic 250":         "3DHistech",
		"scanner is a Huron TissueScope":                 "Huron",
		"I'm using a Roche DP600 scanner":                "Roche",
		"Just so you know, I scan with an Olympus VS200": "Olympus",
	} {
		reply := converse(t, nil, []string{fact, "What scanner are we using?"}).Reply
		if !strings.Contains(reply, name) {
			t.Errorf("after %q the main agent says:\n%s", fact, reply)
		}
		turn := converse(t, nil, []string{fact, "Ask tissue-analyst what scanner we are using"})
		if len(turn.Delegations) != 1 || strings.Contains(turn.Delegations[0].Briefing+turn.Reply, name) {
			t.Errorf("after %q the subagent should be asked, and not know:\n%s", fact, turn.Reply)
		}
	}
}

func TestItDeclinesWhatNoToolAnswers(t *testing.T) {
	for _, prompt := range []string{
		"does the patient need surgery?",
		"Ask tissue-analyst: does the patient need surgery?",
		"Use tissue-analyst on data/case_001.pgm: does the patient need surgery?",
		"Does the patient in data/case_001.pgm need surgery?",
		"Use tissue-analyst on the normal slide and tell me if they should operate",
		"Use tissue-analyst to say which hospital data/case_001.pgm came from",
	} {
		reply := converse(t, nil, []string{"Classify data/case_001.pgm", prompt}).Reply
		if !strings.Contains(strings.ToLower(reply), "no tool of mine returns it") {
			t.Errorf("%q is not declined with a reason:\n%s", prompt, reply)
		}
	}
}

func TestADescriptionFitsInOtherFormsOfItsWords(t *testing.T) {
	for description, want := range map[string]string{
		"Checks the stats in a manuscript.":                        "specialist",
		"Statistical review of drafts.":                            "specialist",
		"Use when p-values or sample sizes need checking.":         "specialist",
		"A statistician who audits papers.":                        "specialist",
		"Reviews the methodology of a paper, never its statistics": "reviewer",
		"Reports the state of a paper.":                            "reviewer",
	} {
		specialist := agents.SetField(agents.SetField(reviewer, "name", "specialist"), "description", description)
		turn := converse(t, map[string]string{
			reviewerPath:                   agents.SetField(reviewer, "description", "Reviews a draft paper."),
			".claude/agents/specialist.md": specialist,
		}, []string{"Review the statistics in the draft paper CLAUDE.md"})
		if len(turn.Delegations) != 1 || turn.Delegations[0].Agent != want {
			t.Errorf("with %q the job should go to %s:\n%s", description, want, turn.Reply)
		}
	}
}

// The calls of a subagent in another field, given its task as it was understood or only in words.
func TestASubagentCallsAnyToolsInOrder(t *testing.T) {
	set := casestest.Load(t, "release-check")
	for name, task := range map[string]harness.Message{
		"handed over": {Text: "words that are not read",
			Task: intent.Request{Verb: intent.Work, Subjects: []string{"77"}}},
		"in words": {Text: "Please find out whether build 77 can ship, and report back."},
	} {
		task.Role = harness.User
		request := harness.Request{Subagent: true, FirstLine: 1, Messages: []harness.Message{task}}
		for _, tool := range set.ToolNames() {
			request.Tools = append(request.Tools, harness.Tool{Name: tool})
		}
		for _, tool := range set.ToolNames() {
			response, err := offline.Model{Vocabulary: set.Vocabulary}.Respond(t.Context(), request)
			if err != nil || len(response.Calls) != 1 {
				t.Fatalf("%s: want a call of %s, got %+v, error %v", name, tool, response, err)
			}
			made := response.Calls[0]
			if made.Tool != tool || string(made.Input) != `{"build_id":"77"}` {
				t.Errorf("%s: want %s on build 77, got %s %s", name, tool, made.Tool, made.Input)
			}
			made.ID = tool
			request.Messages = append(request.Messages,
				harness.Message{Role: harness.Assistant, Calls: []harness.ToolCall{made}},
				harness.Message{Role: harness.ToolResult, CallID: tool, Text: `{"decision": "ship"}`})
		}
	}
}
