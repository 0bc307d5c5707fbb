// Package keys is the workbench's one key map. The hints and the help page are made from it.
package keys

import "github.com/charmbracelet/bubbles/key"

// Keys that mean the same on every screen.
var (
	Enter    = bind("enter", "go on", "enter", "ctrl+j")
	Back     = bind("esc", "back", "esc")
	Quit     = bind("ctrl+c", "quit", "ctrl+c")
	Up       = bind("↑↓", "scroll", "up", "k")
	Down     = bind("", "", "down", "j")
	Left     = bind("←→", "move", "left")
	Right    = bind("", "", "right")
	PageUp   = bind("pgup pgdn", "scroll a page", "pgup")
	PageDown = bind("", "", "pgdown")
	Tab      = bind("tab", "other pane", "tab", "shift+tab")
	Save     = bind("ctrl+s", "save", "ctrl+s")
	Revert   = bind("ctrl+z", "undo all, or redo", "ctrl+z")
	NewLine  = bind("ctrl+j", "new line", "ctrl+j", "alt+enter")
	Option   = bind("1-9", "pick that option", "1", "2", "3", "4", "5", "6", "7", "8", "9")
)

// Keys of the lesson screen.
var (
	Type     = bind("i", "type your own", "i", "/")
	Hint     = bind("h", "hint", "h")
	Next     = bind("n", "next step", "n")
	Previous = bind("p", "previous step", "p")
	Again    = bind("r", "do this step again", "r")
	Map      = bind("m", "map", "m")
	Edit     = bind("e", "edit agent", "e")
	Slide    = bind("s", "slide", "s")
	Scores   = bind("b", "scoreboard", "b")
	Diff     = bind("d", "diff", "d")
	Gaps     = bind("g", "gaps", "g")
	Fields   = bind("f", "frontmatter fields", "f")
	Answers  = bind("a", "written answers", "a")
	Outside  = bind("E", "edit agent in $EDITOR", "E")
	Contexts = bind("c", "whole contexts", "c")
	Model    = bind("M", "change the model", "M")
	Theme    = bind("t", "theme", "t")
	Help     = bind("?", "help", "?")
	Leave    = bind("q", "quit", "q")
)

// Keys of the review screen.
var (
	Criterion = bind("1-9", "flip", "1", "2", "3", "4", "5", "6", "7", "8", "9")
	Comment   = bind("c", "comment", "c")
	Undo      = bind("u", "undo", "u", "ctrl+z")
	Skip      = bind("n", "skip", "n")
	Summary   = bind("s", "summary", "s")
	Finalise  = bind("f", "finalise", "f")
	Yes       = bind("y", "yes", "y")
)

// Keys of the projector. Clickers send the arrows or the page keys.
var (
	Forward  = bind("space", "on", " ", "enter", "ctrl+j", "right", "pgdown")
	Backward = bind("←", "back", "left", "pgup", "backspace")
	BreakOff = bind("i", "break off", "i", "e")
	Hands    = bind("v", "show of hands", "v")
	FallBack = bind("f", "fall back", "f")
)

// NewCode is a key of the class's board.
var NewCode = bind("r", "new rejoin code", "r")

// As returns a binding with the hint that it has in one place.
func As(binding key.Binding, does string) key.Binding {
	binding.SetHelp(binding.Help().Key, does)
	return binding
}

func bind(shown, does string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(shown, does))
}
