package worker

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/offline/reader"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/tissue"
)

// This file joins the work loop to a reader that knows only slides. It goes when the reader takes a vocabulary.

type slidePlan struct {
	reader.Plan
	ofSlides bool
}

func slidePlanFor(request harness.Request, v *cases.Vocabulary) slidePlan {
	if v != nil && v.Tools[0].Short != tissue.AnalyzeTool {
		return slidePlan{}
	}
	plan := planFor(request.Instructions, request.FirstLine)
	plan.Rules = slices.Clone(plan.Rules)
	for i, rule := range plan.Rules {
		if rule.Do == reader.Save && strings.Contains(rule.Text, "class") {
			plan.Rules[i].Field = tissue.ClassifyTool
		} else if rule.Do == reader.Save {
			plan.Rules[i].Field = tissue.AnalyzeTool
		}
	}
	return slidePlan{plan, true}
}

func slideResult(r cases.Result) (result tissue.Result) {
	if len(r) > 0 {
		_ = json.Unmarshal(harness.Input(r), &result.Measurement)
	}
	if _, ok := r[labelField]; ok {
		_ = json.Unmarshal(harness.Input(r), &result.Classification)
	}
	return result
}

func (p slidePlan) Skips(tool string, r cases.Result) []reader.Rule {
	if tool != tissue.ClassifyTool || len(r) == 0 {
		return nil
	}
	return p.Stop(slideResult(r))
}

func (p slidePlan) Calling(tool string, r cases.Result) []reader.Rule {
	if tool == tissue.AnalyzeTool {
		return p.Find(reader.Measure)
	}
	return p.Holding(slideResult(r), reader.Classify)
}

func (p slidePlan) WantsVerdict() bool {
	showsLabel := func(rule reader.Rule) bool { return rule.Field == labelField }
	return len(p.Find(reader.Classify)) > 0 || slices.ContainsFunc(p.Find(reader.Show), showsLabel)
}

type slideFinding struct {
	slide string
	tissue.Result
}

func (j *job) tool(short string) (string, bool) { return j.heldAs(cases.Tool{Short: short}) }

func (j *job) reportOn(findings []finding) string {
	var reports []string
	for i, f := range findings {
		if j.plan.ofSlides {
			findings[i].slideFinding = slideFinding{f.subject, slideResult(f.result)}
			continue
		}
		var lines []string
		for _, field := range j.Vocabulary.Fields {
			if value, ok := f.result[field.Name]; ok && field.Name == j.Vocabulary.Verdict {
				lines = slices.Insert(lines, 0, field.Name+": "+value.String())
			} else if ok && field.Name != j.Vocabulary.Reason {
				lines = append(lines, field.Name+": "+value.String())
			}
		}
		reports = append(reports, f.problem, strings.Join(lines, "\n"))
	}
	switch {
	case !j.plan.ofSlides:
		return paragraphs(reports...)
	case len(findings) == 1 && !j.ask.Table:
		return j.report(findings[0])
	}
	return j.table(findings)
}
