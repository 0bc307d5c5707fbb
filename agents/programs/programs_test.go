package programs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/data"
)

const hooked = "---\nname: a\nhooks:\n  Stop: [{hooks: [{type: command, command: x}]}]\n---\n"

// repository returns a folder "project" within a repository that holds one file.
func repository(t *testing.T, name, text string) string {
	t.Helper()
	top := t.TempDir()
	files := fstest.MapFS{".git/HEAD": {}, "project/.claude/keep": {}, name: {Data: []byte(text)}}
	if err := os.CopyFS(top, files); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(top, "project")
}

func TestEachWayToStartAProgramIsFound(t *testing.T) {
	for _, tc := range []struct{ name, text, want string }{
		{"project/.claude/settings.json", `{"statusLine": {}}`, "`statusLine` in .claude/settings.json"},
		{"project/.claude/settings.local.json", `{"model": 1,}`, "cannot be read"},
		{"project/.claude/skills/a/SKILL.md", hooked, "`hooks` in .claude/skills/a/SKILL.md"},
		{"project/.claude/commands/a/b.md", hooked, "`hooks`"},
		{"project/.claude/skills/a/SKILL.md", "---\nname: [\nhooks:\n  Stop: {\n---\n", "`hooks`"},
		{"project/.claude/commands/a.md", "Status: !`git status`", "!`command`"},
		{"project/.claude/skills/a/SKILL.md", "```!\nls\n```", "!`command`"},
		{"project/.claude/skills/a/.claude-plugin/plugin.json", "{}", "the plugin file"},
		{"project/.claude/agents/a.md", "---\nmcpServers:\n  - x: {command: y}\n---\n", "`mcpServers`"},
		{"project/.claude/agents/a.md", "---\npermissionMode: bypassPermissions\n---\n", "`permissionMode`"},
		{"project/.claude/agents/a.md", strings.Repeat("x", 1<<20+1), "cannot be read"},
		{"project/part/.claude/skills/a/SKILL.md", hooked, "part/.claude"},
		{".claude/agents/a.md", hooked, "`hooks` in .claude/agents/a.md of "},

		{"project/.claude/settings.json", `{"permissions": {}}`, ""},
		{"project/.claude/agents/a.md", "---\nmcpServers: [github]\n---\nhooks: are not used. Say `done!`", ""},
		{"project/notes/a.md", hooked, ""},
	} {
		got := strings.Join(InProject(repository(t, tc.name, tc.text)), ", ")
		if !strings.Contains(got, tc.want) || tc.want == "" && got != "" {
			t.Errorf("%s with %.40q: got %q, want %q", tc.name, tc.text, got, tc.want)
		}
	}
}

func TestLinksAreFollowedAndLoopsEnd(t *testing.T) {
	project := repository(t, "team/a/SKILL.md", hooked)
	if err := os.Symlink("../../team", filepath.Join(project, ".claude/skills")); err != nil {
		t.Skip("no links here:", err)
	}
	if err := os.Symlink(".", filepath.Join(project, ".claude/loop")); err != nil {
		t.Fatal(err)
	}
	if got := InProject(project); len(got) != 1 {
		t.Errorf("got %q", got)
	}
}

func TestTheStarterStartsNothing(t *testing.T) {
	if got := inFolder(data.Starter(), configDir, nil); got != nil {
		t.Errorf("got %q", got)
	}
}
