package capabilities

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

const skillFile = "SKILL.md"

// A resolver follows a document's references, and gathers its faults and notes.
// What scopelab cannot provide is a note where it is declared, and a fault where a subagent needs it.
type resolver struct {
	ws       *store.Workspace
	config   Config
	faults   []error
	ownTools func() []string

	taken   map[string]bool    // by kind and id
	servers map[string]*server // nil if declared but not usable, as in the next two
	tools   map[string][]*tool // by id, and by server.id
	skills  map[string]*skill
}

func resolve(ws *store.Workspace, config Config, doc document) (Config, error) {
	r := resolver{
		ws: ws, config: config, ownTools: sync.OnceValue(func() []string { return config.own.Tools(ws) }),
		taken: map[string]bool{}, servers: map[string]*server{},
		tools: map[string][]*tool{}, skills: map[string]*skill{},
	}
	r.noteUnread(doc.Other, doc.Options.Other)
	r.readExposure(doc.Options.ToolExposure)
	r.readProviders(doc.Providers)
	for _, entry := range doc.Servers {
		r.readServer(entry)
	}
	for _, entry := range doc.Tools {
		r.readTool(entry)
	}
	for _, entry := range doc.Skills {
		r.readSkill(entry)
	}
	for _, entry := range doc.Subagents {
		r.readSubagent(entry)
	}
	r.noteUnlisted(doc.Tools)
	return r.config, errors.Join(r.faults...)
}

func (r *resolver) fault(line int, format string, args ...any) {
	r.faults = append(r.faults, errors.New(r.at(line)+fmt.Sprintf(format, args...)))
}

func (r *resolver) note(line int, format string, args ...any) {
	r.config.notes = append(r.config.notes, r.at(line)+fmt.Sprintf(format, args...))
}

func (r *resolver) at(line int) string {
	if line == 0 {
		return r.config.path + ": "
	}
	return fmt.Sprintf("%s:%d: ", r.config.path, line)
}

func (r *resolver) noteUnread(groups ...unread) {
	for _, keys := range groups {
		for _, key := range slices.Sorted(maps.Keys(keys)) {
			r.note(keys[key].Line, "`%s` is not supported here, and has no effect", key)
		}
	}
}

// claim checks an id, and that no other of its kind has the same key. Case
// does not tell keys apart, since it does not tell files apart on every system.
func (r *resolver) claim(kind string, id word, key string) bool {
	key = kind + " " + strings.ToLower(key)
	switch {
	case id.text == "":
		r.fault(id.line, "a %s has no id; give it one", kind)
	case !validID(id.text):
		r.fault(id.line, "%q cannot be an id; use up to %d letters, digits, dashes, underscores and single dots, "+
			"and start with a letter or digit", id.text, maxID)
	case isDevice(id.text) && (kind == "skill" || kind == "subagent"):
		r.fault(id.line, "%q cannot name a file on Windows; choose another id", id.text)
	case r.taken[key]:
		r.fault(id.line, "another %s has the id %s, or one too like it; rename one of them", kind, id.text)
	default:
		r.taken[key] = true
		return true
	}
	return false
}

func (r *resolver) readExposure(exposure string) {
	switch exposure {
	case "", "expose-all":
	case "on-demand":
		r.note(0, "`toolExposure: on-demand` is not supported; each endpoint lists its agent's tools from the start")
	default:
		r.fault(0, "`toolExposure: %s` is not supported, since a subagent gets its tools through an MCP entry; "+
			"use expose-all", exposure)
	}
}

func (r *resolver) readProviders(names []string) {
	if len(names) == 0 {
		r.note(0, "no `providers` are named, so only %s is installed for", claudeCode)
		names = []string{string(claudeCode)}
	}
	for _, name := range names {
		if p := provider(name); !p.supported() {
			r.note(0, "the provider %s is not supported, and nothing is written for it", name)
		} else if !slices.Contains(r.config.providers, p) {
			r.config.providers = append(r.config.providers, p)
		}
	}
	if len(r.config.providers) == 0 {
		r.fault(0, "none of the providers (%s) is supported; name %s or %s", strings.Join(names, ", "), claudeCode,
			cursor)
	}
}

func (r *resolver) readServer(entry serverEntry) {
	id, server := entry.ID, entry.Def
	if !r.claim("server", id, id.text) {
		return
	}
	r.servers[id.text] = nil
	switch {
	case cmp.Or(entry.Type, "mcp") != "mcp":
		r.note(id.line, "the server %s is left out: the type %s is not supported", id.text, entry.Type)
	case (server.Command == "") == (server.URL == ""):
		r.fault(id.line, "the server %s needs either `def.cmd` or `def.url`; give it one of them", id.text)
	case server.URL == "" && len(server.Headers) > 0, server.URL != "" && len(server.Args)+len(server.Env) > 0:
		r.fault(id.line, "in the server %s, `args` and `env` go only with `cmd`, and `headers` only with `url`; "+
			"remove the others", id.text)
	case server.isEndpoint():
		r.fault(id.line, "the server %s is itself an endpoint, and could start itself without end; "+
			"declare the server behind it", id.text)
	default:
		r.noteUnread(entry.Other, server.Other)
		r.servers[id.text] = &server
	}
}

func (r *resolver) readTool(entry toolEntry) {
	id, serverID := entry.ID, strings.TrimPrefix(entry.Def.Server, "@")
	qualified := serverID + "." + id.text
	if !r.claim("tool", id, qualified) {
		return
	}
	var usable *tool
	switch server, declared := r.servers[serverID]; {
	case cmp.Or(entry.Type, "mcp") != "mcp":
		r.note(id.line, "the tool %s is left out: the type %s is not supported, only mcp", id.text, entry.Type)
	case serverID == "" || entry.Def.Tool == "":
		r.fault(id.line, "the tool %s needs `def.server` and `def.tool`; name a server, and one of its tools", id.text)
	case !declared:
		r.fault(id.line, "the tool %s names the server %q, which is not declared; add it under `servers`", id.text,
			serverID)
	case server == nil:
	case server.isOwn() && !slices.Contains(r.ownTools(), entry.Def.Tool):
		r.fault(id.line, "the server %s has no tool %q; use %s",
			serverID, entry.Def.Tool, wording.List(r.ownTools(), "or"))
	default:
		r.noteUnread(entry.Other, entry.Def.Other)
		usable = &tool{id: id.text, name: entry.Def.Tool, serverID: serverID, server: *server}
	}
	r.tools[id.text] = append(r.tools[id.text], usable)
	r.tools[qualified] = append(r.tools[qualified], usable)
}

func (r *resolver) readSkill(entry skillEntry) {
	id := entry.ID
	if !r.claim("skill", id, strings.TrimSuffix(id.text, ".")) {
		return
	}
	r.skills[id.text] = nil
	if cmp.Or(entry.Type, "local") != "local" {
		r.note(id.line, "the skill %s is left out: the type %s is not supported, only local", id.text, entry.Type)
		return
	}
	r.noteUnread(entry.Other, entry.Def.Other)
	s, err := loadSkill(r.ws, entry)
	if err != nil {
		r.fault(id.line, "cannot read the skill %s: %v; set `def.path` to a folder of this project that holds %s",
			id.text, err, skillFile)
		return
	}
	r.skills[id.text] = s
	r.config.skills = append(r.config.skills, s)
}

func loadSkill(ws *store.Workspace, entry skillEntry) (*skill, error) {
	if entry.Def.Path == "" {
		return nil, errors.New("it has no path")
	}
	dir, err := ws.Resolve(entry.Def.Path)
	if err != nil {
		return nil, err
	}
	name := path.Join(dir, skillFile)
	// A link could bring any file, such as one of keys, into the installed ones.
	if target, err := ws.Resolve(name); err != nil || !strings.EqualFold(path.Ext(target), ".md") {
		return nil, fmt.Errorf("%s is not a Markdown file of this project", name)
	}
	text, err := ws.ReadText(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s", name)
	}
	if err != nil {
		return nil, err
	}
	files, err := fs.ReadDir(ws.FS(), dir)
	files = slices.DeleteFunc(files, func(file fs.DirEntry) bool { return strings.HasPrefix(file.Name(), ".") })
	return &skill{
		id: entry.ID.text, dir: dir, text: strings.ReplaceAll(text, "\r\n", "\n"),
		hasOtherFiles: len(files) > 1, requires: entry.Def.Requires,
	}, err
}

// noteUnlisted reports the tools that CAPA would give to the main agent alone.
func (r *resolver) noteUnlisted(entries []toolEntry) {
	listed := map[string]bool{}
	for _, agent := range r.config.subagents {
		for _, t := range agent.tools {
			listed[t.serverID+"."+t.name] = true
		}
	}
	for _, entry := range entries {
		serverID := strings.TrimPrefix(entry.Def.Server, "@")
		if r.servers[serverID] != nil && !listed[serverID+"."+entry.Def.Tool] {
			r.note(entry.ID.line, "no subagent lists the tool %s, so no endpoint serves it", entry.ID.text)
		}
	}
}
