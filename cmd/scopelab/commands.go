package main

import "github.com/spf13/cobra"

func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		// One line for each command.
		a.accessCommand(),
		a.exportCommand(),
		a.lintCommand(),
		a.analyzeCommand(),
		a.mcpCommand(),
		a.initCommand(),
		a.diffCommand(),
		a.gapsCommand(),
		a.statusCommand(),
		a.resetCommand(),
		a.courseCommand(),
		a.presentCommand(),
		a.testCommand(),
		a.askCommand(),
		a.restoreCommand(),
		a.scoreCommand(),
		a.doctorCommand(),
		a.explainCommand(),
		a.handinCommand(),
		a.gradeCommand(),
		a.reviewCommand(),
		a.classCommand(),
	}
}
