// Package newagent makes an agent of the user's own from their answers to a few
// questions: its file, its cases and its suite.
package newagent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/cases"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/wording"
)

// A Topic names a question.
type Topic string

// The topics, in the order in which they are asked. Tool, Input and Result come once for each tool.
const (
	Job      Topic = "job"
	Name     Topic = "name"
	Subject  Topic = "subject"
	Tool     Topic = "tool"
	Input    Topic = "input"
	Result   Topic = "result"
	Verdict  Topic = "verdict"
	Reason   Topic = "reason"
	Always   Topic = "always"
	Refuse   Topic = "refuse"
	StopWhen Topic = "stop-when"
	WarnWhen Topic = "warn-when"
)

// Answers that every question takes: None turns down an optional one's default, and Back returns to the one before.
const (
	None = "none"
	Back = "back"
)

// A Question is put to the user.
type Question struct {
	Topic Topic
	// Round counts the earlier questions on that topic.
	Round int
	// Text asks, and Help gives an example.
	Text, Help string
	// Choices can be answered with their numbers, counted from 1.
	Choices []string
	// Default is what an empty answer stands for.
	Default string
	// Lines is true if the answer may have several.
	Lines bool
	// Problem says why the last answer to this question would not do.
	Problem string
}

// An Interview asks the questions.
type Interview struct {
	Workspace *store.Workspace
	// Ask puts a question and waits for the answer. Its error ends the interview, with nothing written.
	Ask func(context.Context, Question) (string, error)
	// Session, if set, offers to start the project's servers, so that their tools can be picked and tried.
	Session *bench.Session
	// Defaults holds answers that the user has already given elsewhere.
	Defaults map[Topic]string

	design design
	set    *cases.Set // of the tools so far
	// given are the answers that have been taken, and replay those still to be taken again after a step back.
	given, replay []string
	rounds        map[Topic]int
	serverProblem string
	called        map[string]cases.Sample // so that a step back repeats no real call
}

// A design is what the answers came to.
type design struct {
	job, name, subject, refuse string
	samples                    []cases.Sample
	verdict, reason            string
	always                     []string
	stop, warn                 rule
}

var errBack = errors.New("back")

// Run holds the interview, and writes the files.
func (iv *Interview) Run(ctx context.Context) (Made, error) {
	iv.called = map[string]cases.Sample{}
	err := iv.startServers(ctx)
	if err == nil {
		err = iv.askAll(ctx)
	}
	for errors.Is(err, errBack) {
		iv.replay = iv.given[:max(len(iv.given)-1, 0)]
		err = iv.askAll(ctx)
	}
	if err != nil {
		return Made{}, err
	}
	return iv.design.write(iv.Workspace)
}

func (iv *Interview) askAll(ctx context.Context) error {
	iv.design, iv.set, iv.given, iv.rounds = design{}, nil, nil, map[Topic]int{}
	for _, part := range []func(context.Context) error{iv.askJob, iv.askTools, iv.askReport, iv.askTrouble} {
		if err := part(ctx); err != nil {
			return err
		}
	}
	return nil
}

// ask repeats a question until take accepts the answer.
func (iv *Interview) ask(ctx context.Context, q Question, take func(answer string) error) error {
	optional := q.Default == None
	q.Default, q.Round = cmp.Or(wording.OneLine(iv.Defaults[q.Topic]), q.Default), iv.rounds[q.Topic]
	iv.rounds[q.Topic]++
	for {
		typed, err := iv.answerTo(ctx, q)
		if err != nil {
			return err
		}
		answer := typed
		if optional && slices.Contains(refusals, strings.ToLower(strings.TrimRight(typed, ".!"))) {
			answer = ""
		}
		if len(answer) > store.MaxTyped {
			err = fmt.Errorf("an answer may have %d KiB; shorten this one", store.MaxTyped>>10)
		} else if err = take(chosen(answer, q.Choices)); err == nil {
			iv.given = append(iv.given, typed)
			return nil
		}
		q.Problem = err.Error()
	}
}

// refusals are the ways in which people turn down an optional question.
var refusals = []string{None, "no", "n", "nothing", "never", "no more", "done", "skip", "that's all", "-"}

func (iv *Interview) answerTo(ctx context.Context, q Question) (answer string, err error) {
	if len(iv.replay) > 0 {
		answer, iv.replay = iv.replay[0], iv.replay[1:]
		return answer, nil
	}
	if answer, err = iv.Ask(ctx, q); err == nil && strings.EqualFold(strings.TrimSpace(answer), Back) {
		err = errBack
	}
	return cmp.Or(strings.TrimSpace(answer), q.Default), err
}

// chosen puts the choices in place of "all", or of a list of their numbers such as "1, 3-5".
func chosen(answer string, choices []string) string {
	if strings.EqualFold(answer, "all") && len(choices) > 0 {
		return strings.Join(choices, ", ")
	}
	var picked []string
	for _, word := range splitList(answer) {
		from, to, _ := strings.Cut(word, "-")
		first, _ := strconv.Atoi(from) // What is no number is 0, and out of range.
		last, _ := strconv.Atoi(cmp.Or(to, from))
		if first < 1 || last < first || last > len(choices) {
			return answer
		}
		picked = append(picked, choices[first-1:last]...)
	}
	return strings.Join(picked, ", ")
}

func splitList(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

func required(into *string) func(string) error {
	return func(answer string) error {
		if *into = wording.OneLine(answer); *into == "" {
			return errors.New("this one needs an answer")
		}
		return nil
	}
}

func (iv *Interview) askJob(ctx context.Context) error {
	d := &iv.design
	err := iv.ask(ctx, Question{
		Topic: Job, Text: "What is its job, in one sentence?",
		Help: "For example: Check the quality of a sequencing run.\n" +
			`At any question, type "back" to return to the one before.`,
	}, required(&d.job))
	if err != nil {
		return err
	}
	err = iv.ask(ctx, Question{
		Topic: Subject, Text: "What does it work on, one at a time?",
		Help:    "One word, in the singular, such as run, plate or sample.",
		Default: "case",
	}, required(&d.subject))
	if err != nil {
		return err
	}
	q := Question{Topic: Name, Text: "What is it called?", Default: slug(d.subject + " checker")}
	return iv.ask(ctx, q, iv.takeName)
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

func slug(text string) string {
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(text), "-"), "-")
}

func (iv *Interview) takeName(answer string) error {
	const longest = 40
	name, files := slug(answer), iv.Workspace.FS()
	if name == "" || len(name) > longest {
		return fmt.Errorf("a name has up to %d letters from a to z, digits and hyphens", longest)
	}
	for _, path := range []string{agents.Locate(files, name), cases.PathFor(name), suitePath(name)} {
		if store.Exists(files, path) {
			return fmt.Errorf("%s already exists; choose another name", path)
		}
	}
	iv.design.name = name
	return nil
}
