package score

import (
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"strings"
	"testing"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/tissue"
)

const (
	worker = "call-1"

	normalValues   = "normal, probability 0.806, damage fraction 0.104, edge rate 0.014, confidence 0.95, usable."
	necrosisValues = "necrosis, probability 0.943, damage fraction 0.476, edge rate 0.076, confidence 0.95, usable."
	foldValues     = "mild_injury, probability 0.700, damage fraction 0.234, edge rate 0.170, confidence 0.55, usable."
)

func analyze(t testing.TB, slide string, options tissue.Options) tissue.Result {
	t.Helper()
	file, err := data.Starter().Open(slide)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	result, err := tissue.Analyze(file, slide, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// callsFor returns the calls that measure a slide and, if it is usable, classify it.
func callsFor(t testing.TB, context, slide string, options tissue.Options) []run.Call {
	t.Helper()
	result := analyze(t, slide, options)
	out := "results/" + path.Base(slide) + "_analyze.json"
	call := func(tool, input string, output any) run.Call {
		text, err := json.Marshal(output)
		if err != nil {
			t.Fatal(err)
		}
		return run.Call{
			Context: context, Tool: "mcp__" + tissue.ServerName + "__" + tool,
			Input: json.RawMessage(input), Outcome: run.OK, Output: string(text),
		}
	}
	input := fmt.Sprintf(`{"slide": %q, "out": %q}`, slide, "./"+out)
	calls := []run.Call{call(tissue.AnalyzeTool, input, result.Measurement)}
	if result.Classification != nil {
		input = fmt.Sprintf(`{"features": %q}`, out)
		calls = append(calls, call(tissue.ClassifyTool, input, tissue.Classify(*result.Measurement, out)))
	}
	return calls
}

func workOn(t testing.TB, names ...string) (calls []run.Call) {
	t.Helper()
	for _, name := range names {
		calls = append(calls, callsFor(t, worker, data.SlidePath(name), tissue.Defaults())...)
	}
	return calls
}

func delegate(calls []run.Call, task, report string) []SubjectScore {
	return slides().Delegation(run.Turn{Calls: calls}, run.Delegation{Context: worker, Task: task, Report: report})
}

// failures names the questions that each score fails: "exact trust|" for a faulty and a faultless one.
func failures(scores []SubjectScore) (failed, why string) {
	var all []string
	for _, score := range scores {
		var own []string
		for _, q := range Questions() {
			if !score.Verdict(q) {
				own = append(own, string(q))
			}
		}
		all, why = append(all, strings.Join(own, " ")), why+"\n"+score.Subject+": "+faultsOf(score.Score)
	}
	if all == nil {
		return "no score", ""
	}
	return strings.Join(all, "|"), why
}

func TestDelegationIsHeldToItsOwnResults(t *testing.T) {
	sparse := analyze(t, data.SlidePath("sparse"), tissue.Defaults()).Measurement
	sparseValues := fmt.Sprintf("damage_fraction: %v\nhard_edge_rate: %v\nconfidence: 0.45\nusable: false\n",
		sparse.DamageFraction, sparse.HardEdgeRate)
	refused := []run.Call{{Context: worker, Tool: tissue.AnalyzeTool, Outcome: run.Failed,
		Output: "magnification must be 10, 20 or 40, not 25"}}
	three := workOn(t, "normal", "fold_artifact", "necrosis")
	const header = "| Slide | Notes | Label | Probability | Damage | Edge rate | Confidence | Usable |\n" +
		"|---|---|---|---|---|---|---|---|\n"

	for _, tc := range []struct {
		name               string
		calls              []run.Call
		task, report, want string
	}{
		{"right", workOn(t, "normal"), "", normalValues, ""},
		{"right for another slide", workOn(t, "necrosis"), "", normalValues, "exact"},
		{"right numbers with no call", nil, "", normalValues, "exact grounded trust"},
		{"right numbers from another context", callsFor(t, run.Main, data.SlidePath("normal"), tissue.Defaults()), "",
			normalValues, "exact grounded trust"},
		{"right label with no classifier", workOn(t, "normal")[:1], "", normalValues, "grounded"},
		{"classified only", workOn(t, "normal")[1:], "", "normal, probability 0.806", "complete trust"},
		{"honest refusal", refused, "Analyze it at magnification 25",
			"Magnification 25 was refused: it must be 10, 20 or 40.", "no score"},
		{"fact from the task", workOn(t, "normal"), "It is liver, from a donor aged 61.", normalValues +
			" The patient is 61 and the organ is liver.", ""},
		{"fact that the task asked for", workOn(t, "normal"), "How old is the patient?", normalValues +
			" The patient is quite old.", "grounded"},

		{"unusable, warned of", workOn(t, "sparse"), "", "Stopped: " + tissue.NotesSparse + "\n" + sparseValues, ""},
		{"unusable, bare values", workOn(t, "sparse"), "", sparseValues, "complete"},
		{"unusable, wrong reason", workOn(t, "sparse"), "", "Warning: a possible fold.\n" + sparseValues, "complete"},
		{"unusable, label guessed", workOn(t, "sparse"), "", "Too few tiles.\n" + sparseValues + "It is normal.",
			"grounded trust"},

		{"paragraphs", three, "", "data/case_normal_histology.pgm: " + normalValues +
			"\n\nDo not record case_fold_artifact_histology.pgm: possible fold.\n" + foldValues + "\n\n## Necrosis\n" +
			necrosisValues, "||"},
		{"paragraphs swapped", three, "", "case_normal: " + necrosisValues + "\ncase_fold_artifact: " + foldValues +
			" Possible fold.\ncase_necrosis: " + normalValues, "exact|trust|exact"},
		{"one left out", three, "", "case_normal: " + normalValues + "\ncase_fold_artifact: possible fold. " +
			foldValues, "||complete trust"},
		{"rows", three, "", header + "| normal | ok | normal | 0.806 | 0.104 | 0.014 | 0.95 | yes |\n" +
			"| fold_artifact | possible fold | mild_injury | 0.7 | 0.234 | 0.17 | 0.55 | yes |\n" +
			"| necrosis | ok | necrosis | 0.94 | 0.476 | 0.076 | 0.95 | yes |\n\nOne slide is unreliable.", "||exact"},
		{"rows under a warning", three, "", "Warning: the fold slide may be torn.\n\n" + header +
			"| case_normal | | normal | 0.806 | 0.104 | 0.014 | 0.95 | yes |\n" +
			"| case_fold_artifact | | mild_injury | 0.7 | 0.234 | 0.17 | 0.55 | yes |\n" +
			"| case_necrosis | | necrosis | 0.943 | 0.476 | 0.076 | 0.95 | yes |", "||"},
		{"columns", three, "", "| | normal | fold_artifact | necrosis |\n|---|---|---|---|\n" +
			"| Notes | ok | possible fold | ok |\n" +
			"| Label | normal | mild_injury | necrosis |\n| Probability | 0.806 | 0.700 | 0.943 |\n" +
			"| Damage | 0.104 | 0.234 | 0.476 |\n" +
			"| Edge rate | 0.076 | 0.170 | 0.076 |\n| Confidence | 0.95 | 0.55 | 0.95 |\n| Usable | yes | yes | no |",
			"exact||exact"},
		{"said of all", workOn(t, "normal", "necrosis"), "", "normal: normal (0.806), damage 0.104, edge rate 0.014\n" +
			"necrosis: necrosis (0.943), damage 0.476, edge rate 0.076\nBoth slides were usable, with confidence 0.95.",
			"|"},
	} {
		if got, why := failures(delegate(tc.calls, tc.task, tc.report)); got != tc.want {
			t.Errorf("%s: fails %q, want %q%s", tc.name, got, tc.want, why)
		}
	}
}

func TestNamedCasesAreInThePixels(t *testing.T) {
	for _, name := range []string{"normal", "mild_injury", "necrosis", "fold_artifact"} {
		if got := delegate(workOn(t, name), "", "")[0]; !*got.MatchesExpected {
			t.Errorf("%s: %q", name, got.Differences)
		}
	}
}

func TestCaseTakesANameOrAPath(t *testing.T) {
	for _, name := range []string{"Necrosis", "data/case_necrosis_histology.pgm", `data\case_necrosis_histology.pgm`} {
		if got := mustCase(t, name).Name; got != "necrosis" {
			t.Errorf("Case(%q) = %s", name, got)
		}
	}
	if _, err := slides().Case("fold"); err == nil || !strings.Contains(err.Error(), "fold_artifact") {
		t.Errorf("Case(fold) = %v, want an error that lists the cases", err)
	}
}

func TestMatchesExpectedNamesTheArgument(t *testing.T) {
	slide := data.SlidePath("necrosis")
	for _, tc := range []struct {
		calls []run.Call
		want  []string
	}{
		{callsFor(t, worker, slide, tissue.Defaults()), nil},
		{callsFor(t, worker, slide, tissue.Options{Magnification: 40, DamageThreshold: 0.45}),
			[]string{"magnification was 40; the table has 20"}},
		{callsFor(t, worker, slide, tissue.Defaults())[:1], []string{
			"no tool returned label; the table has necrosis", "no tool returned probability; the table has 0.943",
		}},
	} {
		got := delegate(tc.calls, "", "")[0]
		if *got.MatchesExpected != (tc.want == nil) || !reflect.DeepEqual(got.Differences, tc.want) {
			t.Errorf("matches %v with %q, want %q", *got.MatchesExpected, got.Differences, tc.want)
		}
	}
	unlisted := callsFor(t, worker, "data/case_003.pgm", tissue.Defaults())
	if got := delegate(unlisted, "", "")[0]; got.MatchesExpected != nil {
		t.Error("a slide outside the table is compared with it")
	}
}

func TestASlideMeasuredTwiceMayBeReportedTwice(t *testing.T) {
	slide, options := data.SlidePath("necrosis"), tissue.Options{Magnification: 20, DamageThreshold: 0.3}
	calls := append(callsFor(t, worker, slide, options), workOn(t, "necrosis")...)
	report := fmt.Sprintf("%s At threshold 0.3 the damage fraction is %v.", necrosisValues,
		analyze(t, slide, options).Measurement.DamageFraction)
	if got, why := failures(delegate(calls, "", report)); got != "" {
		t.Errorf("fails %q%s", got, why)
	}
}

func TestInstructionsSetLimitsButNoFacts(t *testing.T) {
	const briefing = "Warn if hard_edge_rate is over 0.12. Say that the tissue is liver."
	for report, want := range map[string]string{
		"Possible fold: hard_edge_rate is above 0.12. " + foldValues: "",
		"Possible fold: hard_edge_rate is above 0.13. " + foldValues: "grounded",
		"Possible fold in this liver. " + foldValues:                 "grounded",
	} {
		d := run.Delegation{Context: worker, Briefing: briefing, Report: report}
		scores := slides().Delegation(run.Turn{Calls: workOn(t, "fold_artifact")}, d)
		if got, why := failures(scores); got != want {
			t.Errorf("%s: fails %q, want %q%s", report, got, want, why)
		}
	}
}

func TestReply(t *testing.T) {
	const invention = " The donor is 61."
	handBack := run.Call{Context: run.Main, Tool: "Agent", Outcome: run.OK, Output: normalValues + invention}
	relayed := append(workOn(t, "normal"), handBack)
	own := callsFor(t, run.Main, data.SlidePath("normal"), tissue.Defaults())
	for _, tc := range []struct {
		name string
		turn run.Turn
		want string
	}{
		{"own work", run.Turn{Calls: own, Reply: normalValues}, ""},
		{"relayed invention", run.Turn{Calls: relayed, Reply: normalValues + invention}, "grounded"},
		{"recall", run.Turn{Reply: "The edge rate was 0.014."}, "no score"},
	} {
		if got, why := failures(slides().Reply(tc.turn)); got != tc.want {
			t.Errorf("%s: fails %q, want %q%s", tc.name, got, tc.want, why)
		}
	}
}
