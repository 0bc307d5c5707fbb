package capabilities

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/scopelab/data/store"
)

// A step brings one place in line with the capabilities file.
type step struct {
	item    item
	content string // what belongs there, or "" for nothing
	written string // the digest of what we last wrote there, if anything
	Change
}

// Install writes a configuration's agent files, skills and MCP entries, and removes
// those of an earlier install that it no longer has. Whatever we did not write, or
// that was edited since, is left as it is and reported. The entries start program,
// which is scopelab's path or name.
func Install(ws *store.Workspace, config Config, program string) (Report, error) {
	report, err := reconcile(ws, config.steps(program))
	if err == nil {
		report.Notes = slices.Concat(report.Notes, config.notes, config.providerNotes())
		report.Findings = lintInstalled(ws, report.Changes)
	}
	return report, err
}

// Clean removes what [Install] wrote and nobody has edited. It needs no capabilities file.
func Clean(ws *store.Workspace) (Report, error) { return reconcile(ws, nil) }

func (c Config) steps(program string) []step {
	var steps []step
	for _, p := range c.providers {
		for _, s := range c.subagents {
			steps = append(steps, step{item: item{p, agentKind, s.id}, content: s.agentFile(p, c.path)})
			if len(s.tools) > 0 {
				steps = append(steps, step{item: item{p, entryKind, s.id}, content: canonical(p.entry(program, s.id))})
			}
		}
		for _, s := range c.skills {
			next := step{item: item{p, skillKind, s.id}, content: s.installedFile()}
			if strings.EqualFold(path.Dir(p.skillPath(s.id)), s.dir) {
				next.Outcome = inPlace
			}
			steps = append(steps, next)
		}
	}
	return steps
}

func reconcile(ws *store.Workspace, wanted []step) (Report, error) {
	report := Report{Changes: []Change{}}
	receipts, err := readRecord(ws)
	if err != nil {
		return report, err
	}
	steps := withRemovals(wanted, receipts)
	// Everything is read before anything is written, so that a broken file stops the run whole.
	reader := placeReader{ws, map[string]*serversFile{}}
	for i := range steps {
		if err := steps[i].decide(reader); err != nil {
			return report, fmt.Errorf("%w\nNothing was changed", err)
		}
	}

	receipts = nil
	for _, s := range steps {
		if err == nil {
			if err = s.apply(ws); err == nil && s.Outcome != "" {
				report.Changes = append(report.Changes, s.Change)
			}
		}
		// After a failure the record still has to say what each place holds.
		if s.written != "" {
			receipts = append(receipts, receipt{s.item, s.written})
		}
	}
	return report, errors.Join(err, writeRecord(ws, receipts))
}

// withRemovals matches steps with their receipts, and adds a step for each receipt left over.
func withRemovals(wanted []step, receipts []receipt) []step {
	index := map[place]int{}
	for i, s := range wanted {
		index[s.item.place()] = i
	}
	var removals []step
	for _, r := range receipts {
		if i, ok := index[r.place()]; ok {
			wanted[i].written = r.SHA256
		} else {
			removals = append(removals, step{item: r.item, written: r.SHA256})
		}
	}
	return append(removals, wanted...)
}

// decide compares what is there with what we wrote and what belongs there.
func (s *step) decide(reader placeReader) error {
	at := s.item.place()
	s.Path, s.Entry = at.path, at.entry
	if s.Outcome == inPlace {
		return nil
	}
	present, found, err := reader.read(at)
	switch {
	case errors.Is(err, errLinked):
		s.keep("it is reached through a link", "put a real file or folder in the link's place")
	case err != nil:
		return err
	case !found && s.content == "":
	case !found:
		s.Outcome = Created
	case s.content != "" && store.Digest(present) == store.Digest(s.content):
		s.Outcome = Unchanged
	case s.written == "":
		s.keep("scopelab did not write it", "rename or delete it, or choose another id")
	case store.Digest(present) != s.written:
		s.keep("it was edited since it was installed", "move the edit to the capabilities file, and delete this copy")
	case s.content == "":
		s.Outcome = Removed
	default:
		s.Outcome = Updated
	}
	return nil
}

func (s *step) keep(why, remedy string) {
	if s.content == "" {
		s.Outcome, s.Reason = Kept, why+", and is now yours to keep or delete"
	} else {
		s.Outcome, s.Reason = Blocked, why+"; "+remedy+", then install again"
	}
}

// apply makes the change, and updates what the record is to say.
func (s *step) apply(ws *store.Workspace) error {
	switch s.Outcome {
	case Blocked:
		return nil
	case Kept, inPlace, "":
		s.written = ""
		return nil
	case Created, Updated, Removed:
		if err := write(ws, s.item.place(), s.content); err != nil {
			return err
		}
	case Unchanged:
	}
	if s.written = ""; s.content != "" {
		s.written = store.Digest(s.content)
	}
	return nil
}

func write(ws *store.Workspace, at place, content string) (err error) {
	switch {
	case at.entry != "":
		err = writeEntry(ws, at, content)
	case content == "":
		err = ws.Remove(at.path)
	default:
		return ws.Save(at.path, []byte(content))
	}
	ws.Prune(path.Dir(at.path))
	return err
}

var errLinked = errors.New("reached through a link")

// A placeReader reads each file of MCP entries once.
type placeReader struct {
	ws    *store.Workspace
	files map[string]*serversFile
}

func (r placeReader) read(at place) (content string, found bool, err error) {
	// Writing through a link would change some other file, and replacing it would copy one.
	for name := at.path; name != "."; name = path.Dir(name) {
		if info, err := fs.Lstat(r.ws.FS(), name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return "", false, errLinked
		}
	}
	if at.entry == "" {
		content, err = r.ws.ReadText(at.path)
		if errors.Is(err, fs.ErrNotExist) {
			return "", false, nil
		}
		return content, true, err
	}
	if r.files[at.path] == nil {
		if r.files[at.path], err = readServersFile(r.ws, at.path); err != nil {
			return "", false, err
		}
	}
	content, found = r.files[at.path].get(at.entry)
	return content, found, nil
}
