package worktree_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/scopelab/agents/git/gittest"
	"example.com/scopelab/agents/worktree"
	"example.com/scopelab/data/store"
)

var files = fstest.MapFS{".gitignore": {Data: []byte("*.log\n")}, "lab/notes.md": {Data: []byte("notes\n")}}

func open(t *testing.T, dir string) *store.Workspace {
	ws, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { ws.Close() })
	return ws
}

func add(t *testing.T, dir, name string) (worktree.Tree, []string) {
	ws := open(t, dir)
	tree, err := worktree.Plan(t.Context(), ws, name)
	if err != nil {
		t.Fatal(err)
	}
	unseen, err := tree.Add(t.Context(), ws)
	if err != nil {
		t.Fatal(err)
	}
	return tree, unseen
}

func TestUnsavedFindsAllThatRemovalWouldLose(t *testing.T) {
	const oneCommit = "a commit that is on no other branch"
	write := func(name string) func(*testing.T, worktree.Tree) {
		return func(t *testing.T, tree worktree.Tree) { gittest.Write(t, tree.Dir(), name, "new") }
	}
	commitThen := func(args ...string) func(*testing.T, worktree.Tree) {
		return func(t *testing.T, tree worktree.Tree) {
			gittest.Commit(t, tree.Dir())
			gittest.Git(t, tree.Project, args...)
		}
	}
	for _, tc := range []struct {
		name string
		work func(*testing.T, worktree.Tree)
		want string
	}{
		{"a transcript", write("lab/.scopelab/transcripts/main.jsonl"), ""},
		{"a learner's progress", write("lab/.scopelab/progress.json"), "lab/.scopelab/progress.json"},
		{"a changed file", write("lab/notes.md"), "lab/notes.md"},
		{"an ignored file outside the project", write("out/run.log"), "out/run.log"},
		{"a subagent's worktree", func(t *testing.T, tree worktree.Tree) {
			add(t, tree.ProjectCopy(), "job-inner")
		}, "what subagents left in job-inner"},
		{"a commit", commitThen("status"), oneCommit},
		{"a merged commit", commitThen("merge", "worktree-job"), ""},
		{"a commit on another branch", commitThen("branch", "kept", "worktree-job"), ""},
		{"a commit without its folder", commitThen("worktree", "remove", "job"), oneCommit},
		{"a commit on no branch", func(t *testing.T, tree worktree.Tree) {
			gittest.Git(t, tree.Dir(), "switch", "--detach")
			gittest.Commit(t, tree.Dir())
		}, oneCommit},
	} {
		t.Run(tc.name, func(t *testing.T) {
			repo := gittest.New(t, files)
			tree, _ := add(t, filepath.Join(repo, "lab"), "job")
			tc.work(t, tree)
			work, err := tree.Unsaved(t.Context())
			if err != nil || work.String() != tc.want || work.Empty() != (tc.want == "") {
				t.Errorf("got %q (%v), want %q", work, err, tc.want)
			}
			if err := tree.Remove(t.Context()); err != nil {
				t.Fatal(err)
			}
			left := gittest.Git(t, repo, "worktree", "list") + gittest.Git(t, repo, "branch")
			if strings.Contains(left, "worktree-job") {
				t.Errorf("left behind:\n%s", left)
			}
		})
	}
}

func TestAFolderThatGitHasLostIsNotCalledEmpty(t *testing.T) {
	tree, _ := add(t, gittest.New(t, files), "job")
	if err := os.Remove(filepath.Join(tree.Dir(), ".git")); err != nil {
		t.Fatal(err)
	}
	if work, err := tree.Unsaved(t.Context()); err == nil {
		t.Errorf("got %q and no error", work)
	}
}

func TestATreeCanBeRemovedAfterItsProjectHasMoved(t *testing.T) {
	repo := gittest.New(t, files)
	tree := worktree.Tree{Project: filepath.Join(t.TempDir(), "moved"), Name: "job"}
	gittest.Git(t, repo, "worktree", "add", "-b", tree.Branch(), ".scopelab/worktrees/job")
	if err := errors.Join(os.Rename(repo, tree.Project), tree.Remove(t.Context())); err != nil {
		t.Fatal(err)
	}
	if branches := gittest.Git(t, tree.Project, "branch"); strings.Contains(branches, tree.Branch()) {
		t.Errorf("left behind:\n%s", branches)
	}
}

func TestAProjectInASubfolderGetsItsLastCommit(t *testing.T) {
	repo := gittest.New(t, files)
	gittest.Write(t, repo, "lab/notes.md", "draft")
	gittest.Write(t, repo, "elsewhere.md", "draft")
	tree, unseen := add(t, filepath.Join(repo, "lab"), "job")
	text, err := os.ReadFile(filepath.Join(tree.ProjectCopy(), "notes.md"))
	if string(text) != "notes\n" || strings.Join(unseen, " ") != "notes.md" {
		t.Errorf("the copy has %q (%v), and lacks %q", text, err, unseen)
	}
}

func TestPlanSaysWhyThereCanBeNoTree(t *testing.T) {
	repo := gittest.New(t, files)
	gittest.Write(t, repo, "new/notes.md", "draft")
	gittest.Write(t, repo, ".scopelab/worktrees/used/mine.md", "mine")
	gittest.Git(t, repo, "branch", "worktree-mine")
	for _, tc := range []struct{ folder, name, want string }{
		{"new", "job", "holds no file of this folder"},
		{".", "mine", "already a branch"},
		{".", "used", "already a folder"},
	} {
		_, err := worktree.Plan(t.Context(), open(t, filepath.Join(repo, tc.folder)), tc.name)
		if err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s in %s: got %v, want %q", tc.name, tc.folder, err, tc.want)
		}
	}
}

func TestANameIsNeverAPathOrAnOption(t *testing.T) {
	for _, name := range []string{
		"", ".", "..", "../x", "a/b", `a\b`, "C:x", "-f", "a b", "a.lock", "a@{1}", "a\n", "é", strings.Repeat("a", 41),
	} {
		if worktree.CheckName(name) == nil {
			t.Errorf("%q was accepted", name)
		}
	}
	if err := worktree.CheckName("Survey_2-b"); err != nil {
		t.Error(err)
	}
}
