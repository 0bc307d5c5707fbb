package main

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents"
)

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [AGENT...]",
		Short: "Print agents as an Agent SDK definition, or as JSON for claude --agents",
		Long: `Export prints agents as a TypeScript module for the Agent SDK's agents option or,
with --json, as the value of Claude Code's --agents flag. An AGENT is a name in this
project or the path of an agent file; the default is every agent of the project.`,
		Example: `  scopelab export tissue-analyst > agents.ts
  claude --agents "$(scopelab export --json)"`,
		RunE: func(_ *cobra.Command, names []string) error {
			chosen, err := agents.Choose(os.DirFS(a.findProject().dir), a.allUnderDir(names))
			if err != nil {
				return err
			}
			definitions, err := agents.Export(chosen)
			if err != nil {
				return err
			}
			if a.json {
				return a.printJSON(definitions)
			}
			module, err := agents.TypeScript(definitions)
			a.printf("%s", module)
			return err
		},
	}
	a.jsonFlag(cmd)
	return cmd
}
