package capabilities

import (
	"cmp"
	"context"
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
	content string  // what belongs there, or "" for nothing
	last    receipt // what the record says of the place, if anything
	ours    string  // the digest of what is there, if we wrote it
	done    bool
	Change
}

// Install writes a configuration's agent files, skills and MCP entries, and removes
// those of an earlier install that it no longer has. Whatever we did not write, or
// that was edited since, is left as it is and reported. The entries start program,
// which is scopelab's path or name.
func Install(ctx context.Context, ws *store.Workspace, config Config, program string) (Report, error) {
	report, err := reconcile(ctx, ws, config.steps(program))
	if err == nil {
		report.Notes = slices.Concat(report.Notes, config.notes, config.providerNotes())
		report.Findings = lintInstalled(ctx, ws, report.Changes)
	}
	return report, cmp.Or(err, ctx.Err())
}

// Clean removes what [Install] wrote and nobody has edited. It needs no capabilities file.
func Clean(ctx context.Context, ws *store.Workspace) (Report, error) { return reconcile(ctx, ws, nil) }

func (c Config) steps(program string) []step {
	var steps []step
	for _, p := range c.providers {
		for _, s := range c.subagents {
			file := item{Provider: p, Kind: agentKind, ID: s.id}
			steps = append(steps, step{item: file, content: s.agentFile(p, c.path)})
			if len(s.tools) > 0 {
				entry := item{Provider: p, Kind: entryKind, ID: s.id}
				steps = append(steps, step{item: entry, content: canonical(p.entry(program, s.id))})
			}
		}
		for _, s := range c.skills {
			next := step{item: item{Provider: p, Kind: skillKind, ID: s.id}, content: s.installedFile()}
			if strings.EqualFold(path.Dir(p.skillPath(s.id)), s.dir) {
				next.Outcome = inPlace
			}
			steps = append(steps, next)
		}
	}
	return steps
}

func reconcile(ctx context.Context, ws *store.Workspace, wanted []step) (Report, error) {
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
	// The record goes first, so that whatever a killed run wrote is still known as ours.
	if err := writeRecord(ws, receiptsOf(steps)); err != nil {
		return report, err
	}
	err = errors.Join(writeFiles(ctx, ws, steps), writeEntries(ctx, ws, steps))
	for _, s := range steps {
		if !s.due() && s.Outcome != "" {
			report.Changes = append(report.Changes, s.Change)
		}
	}
	return report, errors.Join(err, writeRecord(ws, receiptsOf(steps)))
}

// receiptsOf returns what the record is to say: what each place holds of ours, and what it is about to.
func receiptsOf(steps []step) (receipts []receipt) {
	for _, s := range steps {
		r := receipt{item: s.item, SHA256: s.ours}
		if s.due() && s.content != "" {
			r.Pending = store.Digest(s.content)
		}
		if s.Outcome == Blocked {
			r = s.last // If the edit is undone, the file is ours again.
		}
		if r.SHA256 != "" || r.Pending != "" {
			receipts = append(receipts, r)
		}
	}
	return receipts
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
			wanted[i].last = r
		} else {
			removals = append(removals, step{item: r.item, last: r})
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
	digest := store.Digest(present)
	switch {
	case errors.Is(err, errLinked):
		s.keep("it is reached through a link", "put a real file or folder in the link's place")
	case err != nil:
		return err
	case !found && s.content == "":
	case !found:
		s.Outcome = Created
	case s.content != "" && digest == store.Digest(s.content):
		s.Outcome, s.ours = Unchanged, digest
	case s.last == receipt{}:
		s.keep("scopelab did not write it", "rename or delete it, or choose another id")
	case digest != s.last.SHA256 && digest != s.last.Pending:
		s.keep("it was edited since it was installed", "move the edit to the capabilities file, and delete this copy")
	case s.content == "":
		s.Outcome, s.ours = Removed, digest
	default:
		s.Outcome, s.ours = Updated, digest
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

// due reports whether the step has a change still to make.
func (s *step) due() bool {
	return !s.done && (s.Outcome == Created || s.Outcome == Updated || s.Outcome == Removed)
}

func (s *step) markDone() {
	s.done, s.ours = true, ""
	if s.content != "" {
		s.ours = store.Digest(s.content)
	}
}

func writeFiles(ctx context.Context, ws *store.Workspace, steps []step) error {
	emptied := map[string]bool{}
	for i, s := range steps {
		if s.content == "" {
			emptied[path.Dir(s.Path)] = true
		}
		if !s.due() || s.Entry != "" {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := writeFile(ws, s.Path, s.content); err != nil {
			return err
		}
		steps[i].markDone()
	}
	for dir := range emptied {
		ws.Prune(dir)
	}
	return nil
}

func writeFile(ws *store.Workspace, name, content string) error {
	if content == "" {
		return ws.Remove(name)
	}
	return ws.Save(name, []byte(content))
}

// writeEntries writes each file of MCP entries once, however many of them change.
func writeEntries(ctx context.Context, ws *store.Workspace, steps []step) error {
	for _, p := range []provider{claudeCode, cursor} {
		var due []*step
		changes := map[string]string{}
		for i, s := range steps {
			if s.due() && s.Path == p.serversPath() {
				due, changes[s.Entry] = append(due, &steps[i]), s.content
			}
		}
		if len(due) == 0 || ctx.Err() != nil {
			continue
		}
		if err := changeEntries(ws, p.serversPath(), changes); err != nil {
			return err
		}
		for _, s := range due {
			s.markDone()
		}
	}
	return ctx.Err()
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
