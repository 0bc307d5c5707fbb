package admission

import (
	"bufio"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/scopelab/agents/git"
	"example.com/scopelab/data/wording"
)

// The two ways in which a run can end.
const (
	complete = "complete"
	blocked  = "blocked"
)

// A Packet is a subagent's report, in a form that its parent can check.
type Packet struct {
	AgentName string `json:"agentName"`
	Head      string `json:"head"`
	// Status is complete or blocked.
	Status        string    `json:"status"`
	Summary       string    `json:"summary,omitempty"`
	Findings      []Finding `json:"findings"`
	MissingInputs []string  `json:"missingInputs"`
}

// A Finding is one claim, with its place and the way to check it.
type Finding struct {
	Kind         string `json:"kind"`
	Path         string `json:"path"`
	Line         int    `json:"line"`
	Evidence     string `json:"evidence"`
	Verification string `json:"verification"`
}

// HandOff is the fourth gate. It takes a subagent's last message: a packet,
// bare or in a fenced block. It checks that each claim can be traced, not that it is true.
func (g Gates) HandOff(m Manifest, message string) Verdict {
	v := Verdict{Gate: HandOff, Subject: "the packet from " + m.AgentName}
	var p Packet
	if err := decodeJSON(unfenced(message), &p); err != nil {
		v.refuse("no-packet", "the report is not a JSON packet: "+err.Error(),
			"have the agent end with the packet that `scopelab admit brief` describes")
		return v
	}
	if p.AgentName != m.AgentName {
		v.refuse("wrong-agent",
			fmt.Sprintf("the packet is from %q, and the manifest is for %s", p.AgentName, m.AgentName),
			"give the packet of this run")
	}
	if !g.isHead(p.Head) {
		v.refuse("stale-head",
			fmt.Sprintf("the packet is about the commit %q, and the head is %q", git.Short(p.Head), git.Short(g.Head)),
			"run the agent again at the head")
	}
	missing := slices.DeleteFunc(p.MissingInputs, blank)
	switch {
	case p.Status != complete && p.Status != blocked:
		v.refuse("bad-status", fmt.Sprintf("the status is %q", p.Status), "make it complete or blocked")
	case p.Status == blocked && len(missing) == 0:
		v.refuse("unexplained-block", "the agent is blocked, and does not say for want of what",
			"name it in missingInputs")
	case p.Status == complete && len(missing) > 0:
		v.refuse("bad-status", "the work is called complete, though it lacked "+wording.Commas(missing),
			"make the status blocked")
	case p.Status == complete && p.Findings == nil:
		v.refuse("no-findings", "the work is called complete, and there is no list of findings",
			`add "findings", as [] if there are none`)
	}
	if len(p.Findings) > g.Policy.MaxFindings {
		v.refuse("too-many-findings",
			fmt.Sprintf("there are %d findings, and the policy allows %d", len(p.Findings), g.Policy.MaxFindings),
			"keep those that matter most, narrow the task, or "+g.Policy.amend("max_findings"))
		return v
	}
	reach := g.reach(m)
	for i, finding := range p.Findings {
		g.checkFinding(&v, reach, fmt.Sprintf("finding %d", i+1), finding)
	}
	if p.Status == blocked {
		return v.settle("it is blocked, and says what is missing: " + wording.Commas(missing))
	}
	return v.settle(fmt.Sprintf("it is complete, and each finding can be traced (%d in all)", len(p.Findings)))
}

// unfenced returns the last ```json block of a message, or else all of it.
func unfenced(message string) string {
	const opening = "```json"
	start := strings.LastIndex("\n"+message, "\n"+opening)
	if start < 0 {
		return message
	}
	block, _, _ := strings.Cut(message[start+len(opening):], "\n```")
	return block
}

func (g Gates) checkFinding(v *Verdict, reach reach, which string, f Finding) {
	if !slices.Contains(g.Policy.FindingKinds, f.Kind) {
		v.refuse("unknown-kind", fmt.Sprintf("%s is of the kind %q", which, f.Kind),
			"choose from "+wording.Commas(g.Policy.FindingKinds)+", or "+g.Policy.amend("finding_kinds"))
	}
	switch name, err := g.resolve(f.Path); {
	case err != nil || !reach.covers(name):
		v.refuse("outside-targets", fmt.Sprintf("%s is about %q, which the manifest does not admit", which, f.Path),
			"report on the targets alone")
	case !hasLine(g.Files, name, f.Line):
		v.refuse("no-such-line", fmt.Sprintf("%s points to %s:%d, and there is no such line", which, f.Path, f.Line),
			"give the file and the line that hold the evidence, counting from 1")
	}
	if utf8.RuneCountInString(strings.TrimSpace(f.Evidence)) < g.Policy.MinEvidenceLength {
		v.refuse("thin-evidence", fmt.Sprintf("%s rests on no more than %q", which, f.Evidence),
			fmt.Sprintf("say what the line holds and why it matters, in %d characters or more",
				g.Policy.MinEvidenceLength))
	}
	if blank(f.Verification) {
		v.refuse("no-verification", which+" does not say how to check it",
			"name a command to run, or a comparison to make")
	}
}

// hasLine streams a file, which may be of any size, as far as a line.
func hasLine(files fs.FS, name string, line int) bool {
	file, err := files.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	reader := bufio.NewReader(file)
	for number := 1; number <= line; {
		_, more, err := reader.ReadLine()
		if err != nil || number == line {
			return err == nil
		}
		if !more {
			number++
		}
	}
	return false
}
