package main

import (
	"github.com/spf13/cobra"

	"example.com/scopelab/agents/bench"
	"example.com/scopelab/data/store"
)

// modelChoice holds the flags of the commands that run agents.
type modelChoice struct {
	name, baseURL string
	agentFiles    []string
}

// modelFlags gives a command --model, --base-url and --agent-file.
func (a *app) modelFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&a.model.name, "model", bench.OfflineModel, "the `model` that plays the agents")
	flags.StringVar(&a.model.baseURL, "base-url", "", "the `address` of the model's server")
	flags.StringArrayVar(&a.model.agentFiles, "agent-file", nil, "run this `file` in place of the workspace's agent of the same name")
}

// benchOptions returns what those flags ask for.
func (a *app) benchOptions() (bench.Options, error) {
	options := bench.Options{Model: a.model.name, BaseURL: a.model.baseURL, AgentFiles: map[string]string{}}
	for _, path := range a.model.agentFiles {
		text, err := store.ReadTextFile(path)
		if err != nil {
			return bench.Options{}, err
		}
		options.AgentFiles[path] = text
	}
	return options, nil
}
