package lint

import (
	"io/fs"
	"runtime"
	"slices"
	"sync"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/data/store"
)

// Options adjust a review. The zero value looks at the project alone, under every rule.
type Options struct {
	// Home holds the user's own agents, under .claude/agents. It may be nil.
	Home fs.FS
	// Ignore lists rules whose findings are left out.
	Ignore []Rule
	// NoSuppression keeps a file from silencing rules by a comment of its own.
	NoSuppression bool
}

// A Project is the setting in which a file is judged: the other agents, the
// servers and the permission rules, as they were when it was opened. It is safe
// for concurrent use.
type Project struct {
	files      fs.FS
	options    Options
	servers    []agents.Server
	rules      permissions.Rules
	sources    map[string]source // the project's agent files, by path
	neighbours []neighbour
	users      map[string][]int // for each word, the neighbours whose description has it
}

// Open reads a project. A file that is broken counts as absent, as it does for
// Claude Code; checking that file says what is wrong with it.
func Open(files fs.FS, options Options) *Project {
	p := &Project{files: files, options: options, sources: map[string]source{}, users: map[string][]int{}}
	p.servers, _ = agents.Servers(files)
	p.rules, _ = permissions.Load(files, "")

	names, _ := agents.MarkdownFiles(files, agents.Dir)
	for _, file := range parallel(names, func(name string) source { return readSource(files, name) }) {
		p.sources[file.agent.Path] = file
		if file.skipped == nil {
			p.addNeighbour(file, file.agent.Path)
		}
	}
	if options.Home != nil {
		own, _ := agents.Discover(options.Home)
		for _, agent := range own {
			p.addNeighbour(source{agent: agent, words: contentWords(agent.Description)}, homePrefix+agent.Path)
		}
	}
	return p
}

// Text judges one text as a project's file of that name. To judge many, as an
// editor does, [Open] the project once.
func Text(files fs.FS, name, text string) File {
	return Open(files, Options{}).Check(name, text)
}

// CheckSaved judges a file as it is saved in fsys, which need not be the project's own.
func (p *Project) CheckSaved(fsys fs.FS, name string) File {
	text, err := readText(fsys, name)
	if err != nil {
		return p.checkAgent(source{agent: agents.Agent{Path: name}, skipped: err})
	}
	return p.Check(name, text)
}

// ownFiles lists the project's agent files, settings files and .mcp.json.
func ownFiles(files fs.FS) ([]string, error) {
	names, err := agents.MarkdownFiles(files, agents.Dir)
	others := append(permissions.SettingsPaths(), agents.ServersPath)
	return append(names, slices.DeleteFunc(others, func(name string) bool { return !store.Exists(files, name) })...), err
}

// readSource reads and parses an agent file. One that cannot be read is skipped like any other.
func readSource(fsys fs.FS, name string) source {
	text, err := readText(fsys, name)
	if err != nil {
		return source{agent: agents.Agent{Path: name}, skipped: err}
	}
	return parseSource(name, text)
}

// readText fails with an [*agents.SkipError].
func readText(fsys fs.FS, name string) (string, error) {
	unreadable := func(err error) error {
		return &agents.SkipError{Path: name, Line: 1, Problem: err.Error(), Remedy: "check the file's size and permissions"}
	}
	if !isJSON(name) && store.IsUTF16(fsys, name) {
		return "", agents.SavedAsUTF16(name)
	}
	text, err := store.ReadText(fsys, name)
	if err != nil {
		return "", unreadable(err)
	}
	return text, nil
}

// parallel maps items on every core, and keeps their order.
func parallel[In, Out any](items []In, f func(In) Out) []Out {
	results := make([]Out, len(items))
	workers := min(runtime.GOMAXPROCS(0), len(items))
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < len(items); i += workers {
				results[i] = f(items[i])
			}
		})
	}
	group.Wait()
	return results
}
