package agents

import (
	"cmp"
	"io/fs"
	"path"
	"strings"

	"example.com/scopelab/data/store"
)

// SkillFile is the file that makes a folder a skill.
const SkillFile = "SKILL.md"

// A Skill is a skill or a slash command, which the Skill tool loads alike.
type Skill struct {
	// Names are those that it answers to: its folder's, and any in its frontmatter.
	Names []string
	// Asks is set for one that brings tools or hooks, and so needs a yes.
	Asks bool
}

// ParseSkill reads the frontmatter of a skill or a command. It loads even if that is broken, or absent.
func ParseSkill(text string) (front Frontmatter, broken *SkipError) {
	front, broken = readFrontmatter(text)
	if front.EndLine == 0 {
		return front, nil
	}
	return front, broken
}

// skills returns the folder's skills and commands. A file that cannot be read is no skill.
func (f Folder) skills() (skills []Skill) {
	commands, _ := MarkdownFiles(f.Files, "commands")
	files, _ := fs.Glob(f.Files, "skills/*/"+SkillFile)
	for _, file := range append(files, commands...) {
		text, err := store.ReadText(f.Files, file)
		if err != nil {
			continue
		}
		front, _ := ParseSkill(text)
		_, name, _ := strings.Cut(strings.TrimSuffix(strings.TrimSuffix(file, "/"+SkillFile), ".md"), "/")
		name = strings.ReplaceAll(name, "/", ":")
		skills = append(skills, Skill{
			Names: []string{qualify(f.Plugin, name), qualify(f.Plugin, cmp.Or(front.scalar("name"), name))},
			Asks:  len(front.Get("allowed-tools").List()) > 0 || len(front.Get("hooks").Fields()) > 0,
		})
	}
	return skills
}

// PluginManifest is the file that makes a folder a plugin.
const PluginManifest = ".claude-plugin/plugin.json"

// PluginName returns the name of the plugin whose top folder is dir, or "" if it is none.
func PluginName(files fs.FS, dir string) string {
	text, err := store.ReadText(files, path.Join(dir, PluginManifest))
	if err != nil {
		return ""
	}
	manifest, _ := ParseJSON(PluginManifest, text) // One that is broken has no name.
	return manifest.Get("name").Scalar()
}

// ParseInPlugin is [Parse] for a plugin's agent, which is never skipped. Its name starts with the plugin's and
// with its folders below agents/, and its permissionMode, hooks and servers are ignored. Where the frontmatter
// is broken, the error says why, and the Agent is what loads all the same: one that holds every tool.
func ParseInPlugin(plugin, file, text string) (Agent, error) {
	front, broken := readFrontmatter(text)
	if broken != nil {
		front.Fields, broken.Path = nil, file
	}
	agent := newAgent(file, front)
	parts := strings.Split("/"+file, "/agents/")
	below := parts[len(parts)-1]
	name := cmp.Or(agent.Name, strings.TrimSuffix(path.Base(file), ".md"))
	agent.Name = qualify(plugin, strings.ReplaceAll(path.Join(path.Dir(below), name), "/", ":"))
	agent.Plugin, agent.PermissionMode, agent.Hooks = plugin, "", Hooks{}
	if broken != nil {
		return agent, broken
	}
	return agent, nil
}

func qualify(plugin, name string) string { return strings.TrimPrefix(plugin+":"+name, ":") }
