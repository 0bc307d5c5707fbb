package lines

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/key"

	"example.com/scopelab/agents/run"
	"example.com/scopelab/lessons"
	"example.com/scopelab/tui/chat"
	"example.com/scopelab/tui/coursemap"
	"example.com/scopelab/tui/exhibit"
	"example.com/scopelab/tui/keys"
	"example.com/scopelab/tui/screen"
	"example.com/scopelab/tui/verdict"
	"example.com/scopelab/tui/viewer"
)

// A command is a word, alone on its line or with one argument. Any other line is a prompt.
type command struct {
	name string
	// letter is the full screen's key for the same thing, which the lessons name.
	letter key.Binding
	// argument names the one that it may take.
	argument, help string
	do             func(ctx context.Context, argument string) error
}

func (s *Session) commands() []command {
	return []command{
		{"hint", keys.Hint, "", "help with the task", func(context.Context, string) error { return s.tutor.Hint() }},
		{"repeat", key.Binding{}, "", "say the step and the task again", s.repeat},
		{"next", keys.Next, "", "go to the next step", s.stepBy(1)},
		{"previous", keys.Previous, "", "go to the step before", s.stepBy(-1)},
		{"again", keys.Again, "", "do this step again", s.again},
		{"another", keys.Another, "", "take another case, in a step that has several", s.another},
		{"map", keys.Map, "STEP", "list the steps, or go to one", s.courseMap},
		{"edit", keys.Edit, "", "change the agent file, or the file of the task", s.editCurrent},
		{"slide", keys.Slide, "NAME", "describe a slide", s.viewer(lessons.SlideScreen)},
		{"scores", keys.Scores, "", "score your agent on each case", s.viewer(lessons.ScoresScreen)},
		{"diff", keys.Diff, "CASE", "compare two versions of the agent", s.viewer(lessons.DiffScreen)},
		{"gaps", keys.Gaps, "", "find where your agent fails", s.viewer(lessons.GapsScreen)},
		{"contexts", keys.Contexts, "", "read all that each agent was given and said", s.contexts},
		{"words", keys.Words, "", "read the glossary; or ask, as in: what is a token?", s.glossary},
		{"fields", keys.Fields, "", "list the fields of an agent file's frontmatter", s.fields},
		{"answers", keys.Answers, "", "read or revise your written answers", s.answer},
		{"model", keys.Model, "", "change the model", s.changeModel},
		{"help", keys.Help, "", "list the commands", s.help},
		{"quit", keys.Leave, "", "leave; all is saved", func(context.Context, string) error { return errQuit }},
	}
}

func (c command) matches(words []string) bool {
	named := strings.EqualFold(words[0], c.name) || slices.Contains(c.letter.Keys(), words[0])
	return named && (len(words) == 1 || len(words) == 2 && c.argument != "")
}

// command acts on a line that is neither empty nor a number.
func (s *Session) command(ctx context.Context, line string) error {
	words := strings.Fields(line)
	for _, c := range s.commands() {
		if c.matches(words) {
			return c.do(ctx, strings.Join(words[1:], ""))
		}
	}
	switch first, size := utf8.DecodeRuneInString(line); {
	case size == len(line) && screen.IsOtherAlphabet(first):
		return errors.New("commands are in Latin letters, so switch the layout; Enter and digits work in any")
	case line == "i":
		s.say("Type your prompt.")
		return nil
	case len(words) == 1 && strings.Trim(strings.ToLower(line), "abcdefghijklmnopqrstuvwxyz") == "":
		// A misspelt command must not be counted as a failed attempt.
		return fmt.Errorf("%q is no command, and too short for a prompt; type help for the commands", line)
	}
	return s.run(ctx, func(ctx context.Context, emit func(run.Event)) error { return s.tutor.Ask(ctx, line, emit) })
}

func (s *Session) help(context.Context, string) error {
	s.say("Enter does the next sensible thing, and a number picks an option. These words are commands:")
	for _, c := range s.commands() {
		if s.config.Hosted && c.name == "model" {
			continue
		}
		usage := c.name
		if letter := c.letter.Help().Key; letter != "" {
			usage += ", or " + letter
		}
		if c.argument != "" {
			usage += ", or " + c.name + " " + c.argument
		}
		s.sayf("%s: %s.", usage, c.help)
	}
	s.say("Any other line is sent to the main agent as your own prompt.")
	s.sayMarkdown(chat.OfflineNote)
	return nil
}

func (s *Session) repeat(context.Context, string) error {
	s.told.Step = nil
	return nil
}

func (s *Session) again(ctx context.Context, _ string) error {
	s.told.Step = nil
	return s.tutor.Again(ctx)
}

func (s *Session) stepBy(places int) func(context.Context, string) error {
	return func(ctx context.Context, _ string) error {
		step := s.tutor.Course().Beside(s.told.Step, places)
		if step == nil {
			return errors.New("there is no step beyond this one; map lists them all")
		}
		return s.tutor.Enter(ctx, step)
	}
}

func (s *Session) courseMap(ctx context.Context, stepID string) (err error) {
	course := s.tutor.Course()
	if stepID == "" {
		for _, part := range course.Parts {
			s.sayf("%s: %s", part.Name(), part.Title)
			for _, step := range course.StepsOf(part) {
				s.sayf("  %s. %s: %s.", step.ID, step.Title, coursemap.Standing(step, s.told.Progress))
			}
		}
		stepID, err = s.ask(ctx, "Type a step to go to it, or press Enter to stay at step "+s.told.Step.ID+".")
	}
	if stepID = strings.TrimSuffix(strings.TrimSpace(stepID), "."); err != nil || stepID == "" {
		return err
	}
	step, err := course.Step(stepID)
	if err != nil {
		return err
	}
	return s.tutor.Enter(ctx, step)
}

func (s *Session) viewer(name lessons.Screen) func(context.Context, string) error {
	return func(ctx context.Context, subject string) error {
		if err := verdict.Refusal(s.told, name); err != nil {
			return err
		}
		if verdict.Spoils(s.told, name) && !s.warned {
			s.warned = true
			return errors.New("that gives away a later step; type it again to have it now")
		}
		return s.view(ctx, name, subject)
	}
}

// view says in words what one of the viewers shows.
func (s *Session) view(ctx context.Context, name lessons.Screen, subject string) error {
	v := exhibit.Screen(s.theme, s.tutor.Workspace(), s.told, name)
	if runs := v.Runs(); runs > 0 && s.told.Options.Live() {
		s.say(s.told.Options.Spending(runs), viewer.Charges)
		if option, err := s.choose(ctx, []string{"Start"}, "send nothing"); err != nil || option == none {
			return err
		}
	}
	words, err := v.InWords(ctx, subject, unwrapped)
	s.say(words...)
	return err
}

func (s *Session) contexts(context.Context, string) error {
	for _, tab := range chat.Contexts(s.theme, s.told.Turns) {
		s.say("The context of " + tab.Title + ":")
		s.say(tab.Write(unwrapped)...)
	}
	return nil
}

func (s *Session) glossary(context.Context, string) error {
	s.say(exhibit.Glossary(s.theme, s.tutor.Course(), unwrapped)...)
	return nil
}

func (s *Session) another(ctx context.Context, _ string) error {
	if !s.told.Step.HasVariants() {
		return errors.New("this step has no other case")
	}
	return s.tutor.Another(ctx)
}

func (s *Session) fields(context.Context, string) error {
	s.say(exhibit.Fields(s.theme, unwrapped)...)
	return nil
}

func (s *Session) changeModel(ctx context.Context, _ string) error {
	if s.config.Hosted {
		return errors.New("that is not available on a class server")
	}
	s.sayMarkdown(chat.ModelChoices)
	line, err := s.ask(ctx, "Type a model, or press Enter to keep "+s.told.Model+".")
	if err != nil || strings.TrimSpace(line) == "" {
		return err
	}
	if err := chat.ModelUser(s.tutor.UseModel).Typed(ctx, line); err != nil {
		return err
	}
	s.say("Model: " + s.tutor.State().Model + ".")
	return nil
}
