package cases

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

func (s *Set) readReport(doc *document) (err error) {
	written := &doc.Report
	fieldIn := func(node *yaml.Node) string {
		field, ok := s.Field(node.Value)
		if !ok && !node.IsZero() && err == nil {
			err = errorAt(node, "%w", s.noSuchField(node.Value))
		}
		return field.Name
	}
	s.Verdict, s.Reason, s.Report.Trust = fieldIn(&written.Verdict), fieldIn(&written.Reason), fieldIn(&written.Trust)
	for i := range written.Always {
		s.Report.Always = append(s.Report.Always, fieldIn(&written.Always[i]))
	}
	for i := range written.Ignore {
		s.Report.Ignore = append(s.Report.Ignore, fieldIn(&written.Ignore[i]))
	}
	if err == nil {
		s.Report.StopWhen, err = s.readCondition(&written.StopWhen)
	}
	if err == nil {
		s.Report.WarnWhen, err = s.readCondition(&written.WarnWhen)
	}
	line := max(written.StopWhen.Line, written.WarnWhen.Line, written.Reason.Line)
	if err == nil && line > 0 && s.Verdict == "" {
		return errorAt(&yaml.Node{Line: line},
			`the report has no verdict; add "verdict:" and the field that a reader acts on`)
	}
	if len(s.Report.Always) == 0 && s.Verdict != "" {
		s.Report.Always = []string{s.Verdict}
	}
	return err
}

func (s *Set) readCondition(node *yaml.Node) (*Condition, error) {
	switch {
	case node.IsZero(), node.Tag == "!!null":
		return nil, nil
	case node.Kind != yaml.ScalarNode, !strings.HasPrefix(node.Tag, "!!"):
		return nil, errorAt(node,
			`a condition is one line of text, such as "not complete or q30 < 80"; put quotes around it`)
	}
	condition, err := s.ParseCondition(node.Value)
	if err == nil {
		err = s.CanHold(condition)
	}
	if err != nil {
		return nil, errorAt(node, "%w", err)
	}
	return condition, nil
}
