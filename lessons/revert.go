package lessons

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

// revertBroken puts back each file that the learner has left broken, since a change cannot be made to it.
// Their text is kept as an earlier version.
func (t *Tutor) revertBroken(files []string) error {
	for _, name := range files {
		if !t.broken(name) {
			continue
		}
		earlier, err := t.earlierTexts(name)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(earlier, func(text string) bool { return loads(name, text) }); i >= 0 {
			err = t.ws.Save(name, []byte(earlier[i]))
		} else {
			err = t.ws.Remove(name)
		}
		if err != nil {
			return err
		}
		t.notice = "Your `" + path.Base(name) + "` did not load, so that edit was taken back first. " +
			"`scopelab restore` still has it."
	}
	return nil
}

// broken reports whether a file is there, and does not load.
func (t *Tutor) broken(name string) bool {
	text, err := t.ws.ReadText(name)
	return err == nil && !loads(name, text)
}

// earlierTexts returns what a file has held, the best to go back to first.
func (t *Tutor) earlierTexts(name string) ([]string, error) {
	var texts []string
	if experiment := t.progress.Experiment; t.experimenting && experiment != nil && experiment.Files[name] != nil {
		texts = append(texts, string(experiment.Files[name]))
	}
	include := func(files fs.FS, name string) {
		if text, err := store.ReadText(files, name); err == nil {
			texts = append(texts, text)
		}
	}
	versions, err := t.ws.Versions()
	for _, version := range versions {
		if version.Name == name {
			include(t.ws.FS(), version.Path())
		}
	}
	for _, task := range t.step.Tasks {
		if task.Change != nil && task.Change.Write[name] != "" {
			texts = append(texts, task.Change.Write[name])
		}
	}
	include(t.course.Starter, name)
	return texts, err
}

// loads reports whether Claude Code would take in a file's text.
func loads(name, text string) bool {
	var err error
	switch {
	case name == data.SettingsPath:
		_, err = permissions.ParseSettings(name, text)
	case strings.HasPrefix(name, agents.Dir+"/"):
		_, err = agents.Parse(name, text)
	}
	return err == nil
}
