package doctor

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/harness"
	"example.com/scopelab/agents/permissions"
	"example.com/scopelab/agents/run"
	"example.com/scopelab/data"
	"example.com/scopelab/data/store"
)

const (
	commandName = "analyze-slide"
	commandPath = ".claude/commands/" + commandName + ".md"
	declinedKey = "disabledMcpjsonServers"
)

func checkSettings(ws *store.Workspace, home fs.FS) []Finding {
	var faults []Finding
	rules, err := permissions.Load(ws.FS(), ws.Dir())
	if home != nil {
		var userErr error
		rules, userErr = rules.WithUser(home)
		err = errors.Join(err, userErr)
		if declines(home, data.SettingsPath) {
			faults = append(faults, fault("~/"+data.SettingsPath+" declines "+data.OwnServer,
				"take it out of "+declinedKey+" there"))
		}
	}
	if err != nil {
		faults = append(faults, fault(err.Error(),
			"mend the file: Claude Code ignores all of its rules, and does not say so"))
	}
	for _, path := range permissions.SettingsPaths() {
		if declines(ws.FS(), path) {
			forget := func(ws *store.Workspace) error {
				return agents.EditJSON(ws, path, []string{declinedKey}, func(names *[]string) {
					*names = slices.DeleteFunc(*names, func(name string) bool { return name == data.OwnServer })
				})
			}
			faults = append(faults, fault(data.OwnServer+" was declined, in "+path,
				"forget that choice, so that Claude Code asks again").fixedBy(forget))
		}
	}
	delegation := harness.Input(harness.AgentInput{SubagentType: data.AgentName})
	for _, tool := range append(data.OwnTools(), harness.AgentTool) {
		if d := rules.Decide(tool, delegation); d.Outcome == permissions.Deny || d.Outcome == permissions.Absent {
			faults = append(faults, fault("the rule "+d.Rule+" stops "+run.ShortName(tool),
				"take that rule out of permissions.deny"))
		}
	}
	if len(faults) == 0 {
		return []Finding{ok("they load, and stop neither the server nor the subagent")}
	}
	return faults
}

func declines(files fs.FS, path string) bool {
	var settings map[string]json.RawMessage
	var names []string
	// A file that is missing or broken declines nothing.
	text, _ := store.ReadText(files, path)
	return json.Unmarshal([]byte(text), &settings) == nil && json.Unmarshal(settings[declinedKey], &names) == nil &&
		slices.Contains(names, data.OwnServer)
}

func checkAgent(ws *store.Workspace) Finding {
	const mend = "mend the file, or see `scopelab restore` for its earlier versions"
	subagents, _ := agents.Discover(ws.FS()) // Only the faults of the course's own file matter here.
	agent, found := agents.Find(subagents, data.AgentName)
	if !found {
		other, err := agents.Load(ws.FS(), data.AgentPath)
		switch {
		case !store.Exists(ws.FS(), data.AgentPath):
			return missing(data.AgentPath)
		case err != nil:
			return fault(err.Error(), mend)
		default:
			return fault(data.AgentPath+" is named "+other.Name+", but the course calls on "+data.AgentName, mend)
		}
	}
	held := agent.EffectiveTools(data.OwnTools())
	var lacking []string
	for _, tool := range data.OwnTools() {
		if !slices.Contains(held, tool) {
			lacking = append(lacking, tool)
		}
	}
	if len(lacking) > 0 {
		return fault(agent.Path+" does not hold "+strings.Join(lacking, " or "),
			"list that under `tools`; `scopelab lint` says what else is amiss")
	}
	return ok(agent.Name + " loads, and holds both tissue tools")
}

func checkCommand(ws *store.Workspace) Finding {
	commands, err := agents.Commands(ws.FS())
	switch {
	case slices.ContainsFunc(commands, func(c agents.Command) bool { return c.Name == commandName }):
		return ok("/" + commandName + " loads")
	case err != nil && store.Exists(ws.FS(), commandPath):
		return fault(err.Error(), mendOrRemove)
	default:
		return missing(commandPath)
	}
}

// missing is the fault of a starter file that is not there.
func missing(path string) Finding {
	return fault(path+" is missing", "put the starter's copy there").fixedBy(func(ws *store.Workspace) error {
		content, err := fs.ReadFile(data.Starter(), path)
		if err != nil {
			return err
		}
		return ws.Save(path, content)
	})
}
