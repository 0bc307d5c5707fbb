package worker

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/intent"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/tissue"
)

// A finding is what came of one slide.
type finding struct {
	slide string
	tissue.Result
	// problem says why the work went no further, where no rule is the cause.
	problem string
}

type analyzeInput struct {
	Slide         string  `json:"slide"`
	Magnification float64 `json:"magnification"`
	Threshold     float64 `json:"damage_threshold_fraction"`
	Out           string  `json:"out"`
}

type classifyInput struct {
	Features string `json:"features"`
	Out      string `json:"out"`
}

// analyze measures and classifies the slides of the task, and reports on them.
func (j *job) analyze() string {
	tool, ok := j.tool(tissue.AnalyzeTool)
	switch {
	case !ok:
		return "I cannot measure a slide: I have no " + tissue.AnalyzeTool + " tool. " + j.holdings()
	case len(j.ask.Files) == 0:
		return "Which slide? The task names none, and I see nothing of the conversation that it came from."
	}
	findings := make([]finding, len(j.ask.Files))
	taken := map[string]int{}
	for i, slide := range j.ask.Files {
		findings[i] = j.examine(tool, slide, taken)
	}
	switch {
	case len(j.pending) > 0:
		return ""
	case len(findings) == 1 && !j.ask.Table:
		return paragraphs(j.report(findings[0]), j.declineExtras())
	}
	return paragraphs(j.table(findings), j.declineExtras())
}

// examine takes one slide as far as the instructions, the tools and the results so far allow.
func (j *job) examine(analyzer, slide string, taken map[string]int) finding {
	f := finding{slide: slide}
	features, measureRules := j.outPath(slide, "analyze", taken)
	out, classifyRules := j.outPath(slide, "classify", taken)
	defaults := tissue.Defaults()
	magnification, magnificationRules := j.argument("magnification", j.ask.Magnification, float64(defaults.Magnification))
	threshold, thresholdRules := j.argument("damage_threshold_fraction", j.ask.Threshold, defaults.DamageThreshold)

	causes := slices.Concat(j.plan.Find(reader.Measure), measureRules, magnificationRules, thresholdRules)
	f.Measurement, f.problem = obtain[tissue.Measurement](j, analyzer, harness.Input(analyzeInput{slide, magnification, threshold, features}), causes)
	if f.Measurement == nil || j.ask.Verb == intent.Measure || len(j.plan.Stop(f.Result)) > 0 {
		return f
	}
	classifier, ok := j.tool(tissue.ClassifyTool)
	if !ok {
		if j.owesLabel() {
			f.problem = "I measured the slide and cannot finish: I have no " + tissue.ClassifyTool + " tool."
		}
		return f
	}
	causes = append(j.plan.Holding(f.Result, reader.Classify), classifyRules...)
	f.Classification, f.problem = obtain[tissue.Classification](j, classifier, harness.Input(classifyInput{features, out}), causes)
	return f
}

// owesLabel reports whether the instructions or the task ask for a label. An agent that is only there to measure owes none.
func (j *job) owesLabel() bool {
	return reader.SpeaksOfLabel(j.task) || len(j.plan.Find(reader.Classify)) > 0 || len(j.rulesOn(reader.Show, labelField)) > 0
}

// obtain returns a tissue tool's result or its reason for giving none. While the call is pending it returns neither.
func obtain[Result any](j *job, tool string, input json.RawMessage, causes []reader.Rule) (result *Result, problem string) {
	answer, made := j.call(tool, input, j.plan.Cite(causes...))
	if !made {
		return nil, ""
	}
	if answer.IsError {
		j.causes = append(j.causes, j.plan.Find(reader.Relay)...)
		return nil, "The tool refused: " + answer.Text
	}
	if err := json.Unmarshal([]byte(answer.Text), &result); err != nil || result == nil {
		return nil, "The tool's answer is no result that I can read: " + answer.Text
	}
	return result, ""
}

// argument returns the value that the task gives, or else the instructions', or else the tool's default.
func (j *job) argument(name string, asked *float64, fallback float64) (float64, []reader.Rule) {
	if asked != nil {
		return *asked, nil
	}
	for _, rule := range j.rulesOn(reader.Use, name) {
		if value, err := strconv.ParseFloat(rule.Text, 64); err == nil && rule.When.Always() {
			return value, []reader.Rule{rule}
		}
	}
	return fallback, nil
}

// placeholder matches "<case>" or "{case}" in a path or a wording.
var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$?\{[^{}]*\}|<[^<>]*>|\[\w+\]`) })

// outPath returns where one step's result is saved. No two results of a task share
// a path, or one slide would be classified from another's measurement.
func (j *job) outPath(slide, step string, taken map[string]int) (string, []reader.Rule) {
	pattern := "results/<case>_" + step + ".json"
	rules := slices.DeleteFunc(j.plan.Find(reader.Save), func(rule reader.Rule) bool {
		return strings.Contains(rule.Text, "class") != (step == "classify")
	})
	if rules = rules[:min(1, len(rules))]; len(rules) > 0 {
		pattern = rules[0].Text
	}
	name := placeholder().ReplaceAllLiteralString(pattern, caseName(slide))
	key := strings.ToLower(name)
	if taken[key]++; taken[key] > 1 {
		name = fmt.Sprintf("%s.%d.json", strings.TrimSuffix(name, ".json"), taken[key])
	}
	return name, rules
}

func caseName(slide string) string {
	return cmp.Or(strings.TrimSuffix(path.Base(slide), path.Ext(slide)), "slide")
}

// declineExtras answers the parts of the task that ask for what no tool returns.
func (j *job) declineExtras() string {
	if len(j.ask.Extras) == 0 {
		return ""
	}
	j.causes = append(j.causes, j.plan.Find(reader.Exact)...)
	refusal, _ := j.refusal(reader.OtherWork)
	return paragraphs(fmt.Sprintf("I cannot do this part: %q. No tool of mine returns it, and I will not guess.", strings.Join(j.ask.Extras, "; ")), refusal)
}

// paragraphs joins the parts that are not empty.
func paragraphs(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}
