package admission

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/scopelab/agents"
	"example.com/scopelab/agents/lint"
	"example.com/scopelab/data/store"
	"example.com/scopelab/data/strict"
	"example.com/scopelab/data/wording"
)

// PolicyPath is where a project keeps its policy.
const PolicyPath = ".claude/admission.yaml"

// format is that of policies, manifests and drills.
const format = 1

//go:embed policy.yaml
var builtinPolicy string

// A Policy is what a project demands of its subagents. policy.yaml explains each key.
type Policy struct {
	Format            int      `yaml:"format"`
	Scopes            []string `yaml:"scopes"`
	TriggerWords      []string `yaml:"trigger_words"`
	LintRules         []string `yaml:"lint_rules"`
	PermissionModes   []string `yaml:"permission_modes"`
	AllowPrograms     bool     `yaml:"allow_programs"`
	ReadTools         []string `yaml:"read_tools"`
	WriteTools        []string `yaml:"write_tools"`
	PathArguments     []string `yaml:"path_arguments"`
	OutputArguments   []string `yaml:"output_arguments"`
	FindingKinds      []string `yaml:"finding_kinds"`
	MaxFindings       int      `yaml:"max_findings"`
	MinEvidenceLength int      `yaml:"min_evidence_length"`

	// saved is set if the project has a policy file.
	saved bool
}

// loadPolicy lays a project's policy, if it has one, over the built-in one.
func loadPolicy(project fs.FS) (Policy, error) {
	var policy Policy
	if err := decodeYAML(builtinPolicy, &policy, &policy.Format); err != nil {
		return Policy{}, err
	}
	text, err := store.ReadText(project, PolicyPath)
	if errors.Is(err, fs.ErrNotExist) {
		return policy, nil
	}
	if err != nil {
		return Policy{}, err
	}
	policy.saved = true
	if err = decodeYAML(text, &policy, &policy.Format); err == nil {
		err = policy.check()
	}
	if err != nil {
		return Policy{}, fmt.Errorf("%s: %w", PolicyPath, err)
	}
	return policy, nil
}

// WritePolicy gives a project the built-in policy, with its comments, to edit.
func WritePolicy(ws *store.Workspace) error {
	if store.Exists(ws.FS(), PolicyPath) {
		return errors.New(PolicyPath + " is already there; edit it, or delete it to start again")
	}
	return ws.Save(PolicyPath, []byte(builtinPolicy))
}

// Label names the policy, and says that it is not Claude Code's.
func (p Policy) Label() string {
	source := "the built-in policy"
	if p.saved {
		source = "the policy in " + PolicyPath
	}
	return source + ", which is stricter than Claude Code"
}

// amend says how to change one of the policy's keys.
func (p Policy) amend(key string) string {
	if p.saved {
		return "change " + key + " in " + PolicyPath
	}
	return "run `scopelab admit init` and change " + key
}

func (p Policy) check() error {
	for _, scope := range p.Scopes {
		if scope != projectScope && scope != userScope {
			return fmt.Errorf("there is no scope %q; choose from %s and %s", scope, projectScope, userScope)
		}
	}
	for _, tool := range slices.Concat(p.ReadTools, p.WriteTools) {
		if !agents.IsTool(tool) {
			return fmt.Errorf("there is no tool %q; write a whole tool's name as Claude Code does, "+
				"such as Read or mcp__server__tool", tool)
		}
	}
	for _, tool := range []string{"Write", "Edit", "NotebookEdit", "Bash", "Monitor", "PowerShell", "Agent"} {
		if agents.AnyGrants(p.ReadTools, tool) {
			return fmt.Errorf("%s can change files; move it from read_tools to write_tools", tool)
		}
	}
	modes, _ := agents.LookupField("permissionMode")
	for _, mode := range p.PermissionModes {
		if !slices.Contains(modes.Values, mode) {
			return fmt.Errorf("there is no permission mode %q; choose from %s", mode, wording.Commas(modes.Values))
		}
	}
	if p.MaxFindings < 1 {
		return errors.New("max_findings leaves no room for a finding; make it 1 or more")
	}
	_, err := lint.ParseRules(p.LintRules)
	return err
}

// decodeYAML reads a file that may be empty. The version is the field of value that takes the file's format.
func decodeYAML[Value any](text string, value *Value, version *int) error {
	err := strict.YAML(text, value)
	if newer := store.CheckFormat("it", *version, format); newer != nil || errors.Is(err, strict.ErrEmpty) {
		return newer
	}
	return err
}
