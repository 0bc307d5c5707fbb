package lint

import (
	"net/url"
	"slices"
)

// SARIF returns findings as a SARIF 2.1.0 log, which code hosts and editors show beside the lines.
func SARIF(files []File) map[string]any {
	type object = map[string]any // The format nests deeply, and is only written.
	results, rules := []object{}, []object{}
	var seen []Rule
	for _, file := range files {
		for _, f := range file.Findings {
			if !slices.Contains(seen, f.Rule) {
				seen, rules = append(seen, f.Rule), append(rules, object{"id": f.Rule})
			}
			place := object{
				"artifactLocation": object{"uri": (&url.URL{Path: file.Path}).String()},
				"region":           object{"startLine": f.Line, "startColumn": f.Column},
			}
			results = append(results, object{
				"ruleId": f.Rule, "level": f.Severity, "message": object{"text": f.Problem + "; " + f.Remedy},
				"locations": []object{{"physicalLocation": place}},
			})
		}
	}
	tool := object{"driver": object{"name": "scopelab", "rules": rules}}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{"tool": tool, "columnKind": "unicodeCodePoints", "results": results}},
	}
}
