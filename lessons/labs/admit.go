package labs

import (
	"context"
	"strings"

	"example.com/scopelab/agents/labs/admission"
)

// Admit puts an agent's definition or, given a manifest, a whole run to the gates. Its fields are paths, but for Agent.
type Admit struct {
	Agent    string `yaml:"agent"`
	Manifest string `yaml:"manifest"`
	TaskFile string `yaml:"task_file"`
	Calls    string `yaml:"calls"`
	Packet   string `yaml:"packet"`
	// Head is a file that stands in for git's head, since a learner's workspace need not be a repository.
	Head string `yaml:"head"`
}

func (a *Admit) line() string {
	words := strings.Fields("scopelab admit " + a.Agent)
	for _, flag := range [][2]string{
		{"manifest", a.Manifest}, {"task-file", a.TaskFile}, {"calls", a.Calls}, {"packet", a.Packet},
	} {
		if flag[1] != "" {
			words = append(words, "--"+flag[0], flag[1])
		}
	}
	return strings.Join(words, " ")
}

func (a *Admit) run(_ context.Context, l *Lab) (string, error) {
	texts := map[string]string{}
	for _, path := range []string{a.Manifest, a.TaskFile, a.Head} {
		if path == "" {
			continue
		}
		var err error
		if texts[path], err = l.Workspace.ReadText(path); err != nil {
			return "", err
		}
	}
	gates, err := admission.New(l.Workspace.FS(), strings.TrimSpace(texts[a.Head]))
	if err != nil {
		return "", err
	}
	if a.Manifest == "" {
		report, err := gates.Definitions(strings.Fields(a.Agent)...)
		return report.String(), err
	}
	submission := admission.Submission{Task: texts[a.TaskFile]}
	if submission.Manifest, err = admission.ParseManifest(a.Manifest, texts[a.Manifest]); err != nil {
		return "", err
	}
	if err := submission.ReadWork(l.Workspace.ReadText, a.Calls, a.Packet); err != nil {
		return "", err
	}
	return gates.Admit(submission).String(), nil
}
