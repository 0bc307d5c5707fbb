package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/scopelab/agents/labs/admission"
	"example.com/scopelab/data/store"
)

func (a *app) drillCommand() *cobra.Command {
	var show bool
	cmd := &cobra.Command{
		Use:   "drill [FIXTURE.yaml]",
		Short: "Put 28 known cases through the four gates of admit",
		Long: `Drill puts sound and broken definitions, manifests, tool calls and packets through
the gates of admit, and gives the reason for each decision. It exits with 1 unless
every case is decided as expected, and for the expected reason. No agent runs.`,
		Example: `  scopelab drill
  scopelab drill --print > drill.yaml
  scopelab drill drill.yaml`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, paths []string) (err error) {
			name, fixture := "the built-in drill", admission.Fixture
			if len(paths) > 0 {
				name = a.underDir(paths[0])
				if fixture, err = store.ReadTextFile(name); err != nil {
					return err
				}
			}
			if show {
				a.printf("%s", fixture)
				return nil
			}
			result, err := admission.Drill(fixture)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			return verdict(a.printText(result), result.Matched == result.Cases)
		},
	}
	cmd.Flags().BoolVar(&show, "print", false, "print the cases, as a start for your own")
	a.jsonFlag(cmd)
	return cmd
}
