package viewer

import (
	"fmt"
	"slices"
	"strings"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/scenarios/score"
	"example.com/scopelab/tui/theme"
)

// Evidence returns a report with what is wrong in it marked, then the four verdicts with their reasons.
func Evidence(t *theme.Theme, report string, s score.Score, width int) []string {
	var verdicts []string
	for _, q := range score.Questions() {
		head := t.Verdict(s.Verdict(q)) + " " + t.Bold.Render(fmt.Sprintf("%-8s", q))
		const headWidth, leastBeside = 11, 34
		if width-headWidth >= leastBeside {
			verdicts = append(verdicts, theme.Hang(head, reasons(t, s.Evidence(q), width-headWidth))...)
		} else {
			verdicts = append(append(verdicts, head), theme.Hang(" ", reasons(t, s.Evidence(q), width-2))...)
		}
	}
	return paragraphs(marked(t, report, failures(s), width), verdicts)
}

func failures(s score.Score) []score.Finding {
	return slices.DeleteFunc(slices.Clone(s.Findings), func(f score.Finding) bool { return f.Pass })
}

func reasons(t *theme.Theme, findings []score.Finding, width int) []string {
	var lines []string
	for _, finding := range findings {
		style := t.Text
		if finding.Pass {
			style = t.Faint
		}
		lines = append(lines, theme.Wrap(style, finding.Text, width)...)
	}
	if lines == nil {
		return []string{""}
	}
	return lines
}

// marked returns a report with the spans of some findings picked out. The
// findings must be all passes or all failures.
func marked(t *theme.Theme, report string, findings []score.Finding, width int) []string {
	report = strings.TrimRight(report, " \r\n")
	if report == "" {
		return []string{t.Faint.Render("The report is empty.")}
	}
	style, isMarked := t.Bad.Inherit(t.Marked), make([]bool, len(report))
	for _, finding := range findings {
		if finding.Pass {
			style = t.Good.Inherit(t.Marked)
		}
		for _, s := range finding.Spans {
			for i := max(s.Start, 0); i < min(s.End, len(report)); i++ {
				isMarked[i] = true
			}
		}
	}
	var spans []span
	for start := 0; start < len(report); {
		end := len(report)
		if n := slices.Index(isMarked[start:], !isMarked[start]); n >= 0 {
			end = start + n
		}
		if isMarked[start] {
			spans = append(spans, standOut(t, style, report[start:end], "»"+report[start:end]+"«"))
		} else {
			spans = append(spans, span{report[start:end], t.Text})
		}
		start = end
	}
	return wrapSpans(t, spans, width)
}

// unreadLines warns that a result may be the offline model's fault and not the learner's.
func unreadLines(t *theme.Theme, unread []run.Line, width int) []string {
	var lines []string
	for _, line := range unread {
		lines = append(lines, theme.Item(t.Warn.Render(theme.Alert), t.Warn,
			fmt.Sprintf("The offline model could not read line %d, so did not follow it: %s", line.Number, strings.TrimSpace(line.Text)), width)...)
		if line.Note != "" {
			lines = append(lines, theme.Item(" ", t.Text, line.Note, width)...)
		}
	}
	return lines
}
