package main

import "github.com/spf13/cobra"

// addCommands gives the root every command, grouped as --help lists them.
func (a *app) addCommands(root *cobra.Command) {
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, command := range commands {
			command.GroupID = title
		}
		root.AddCommand(commands...)
	}
	group("Your workspace:",
		a.initCommand(), a.statusCommand(), a.resetCommand(), a.restoreCommand(), a.doctorCommand(), a.handinCommand())
	group("Run an agent and judge it:",
		a.askCommand(), interruptible(a.scoreCommand()), a.diffCommand(), interruptible(a.explainCommand()),
		a.gapsCommand(), a.testCommand(), a.analyzeCommand(), a.mcpCommand())
	group("Agents of your own, in any project:",
		a.newCommand(), interruptible(a.lintCommand()), a.accessCommand(), a.exportCommand(),
		a.admitCommand(), a.drillCommand(), a.installCommand(), a.cleanCommand(), a.bgCommand())
	group("Teach:",
		a.presentCommand(), a.classCommand(), interruptible(a.gradeCommand()), a.reviewCommand(), a.courseCommand())
}
