package main

import "github.com/spf13/cobra"

func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		// One line for each command.
		a.accessCommand(),
		a.exportCommand(),
		interruptible(a.lintCommand()),
		a.admitCommand(),
		a.drillCommand(),
		a.installCommand(),
		a.cleanCommand(),
		a.bgCommand(),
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
		interruptible(a.scoreCommand()),
		a.doctorCommand(),
		interruptible(a.explainCommand()),
		a.handinCommand(),
		interruptible(a.gradeCommand()),
		a.reviewCommand(),
		a.classCommand(),
	}
}
