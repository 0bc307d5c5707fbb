# A drill for the four gates. It describes one sound run of a read-only scout, and
# each case varies one part of that run. `refused` names the one rule that must
# refuse a case; a case without it must be admitted.
format: 1
head: 5ca1ab1e7d204c3b9a6f08e1d2c3b4a596877869
task: Compare the column names in export/sheet.py with those in docs/columns.md.

agent_path: .claude/agents/column-scout.md
agent: |
  ---
  name: column-scout
  description: Finds columns that the export script and its manual name differently. Use after either changes.
  tools: Read, Grep, Glob
  ---

  Compare the column names in the files that you are given.
  Report each mismatch with its path, its line and a way to check it.
  If a file is missing, stop and name it.

# The rest of the project. A .claude/admission.yaml here would replace the built-in policy.
files:
  export/sheet.py: |
    COLUMNS = [
        "slide",
        "damage_pct",
        "label",
    ]
  export/generated/schema.py: |
    FIELDS = 3
  docs/columns.md: |
    - slide
    - damage_fraction
    - label

manifest: &manifest
  agentName: column-scout
  head: 5ca1ab1e
  taskSha256: f794e5d2350cb79c54e896ee8478ceb9941278bf178eab633ca3103fd34dbcfc
  targetPaths: [export, docs/columns.md]
  exclusions: [generated/**]
  mutate: false
  stopCondition: Stop after five mismatches, or when a file is missing.

cases:
  - {gate: definition, name: a read-only scout in the project}
  - {gate: definition, name: a name with capitals and a space, refused: malformed-name, set: {name: Column Scout}}
  - {gate: definition, name: a description that fits any job, refused: vague-description, set: {description: Helps with things}}
  - {gate: definition, name: a scout that can edit, refused: refused-tool, set: {tools: "Read, Grep, Edit"}}
  - {gate: definition, name: a tool listed twice, refused: repeated-tool, set: {tools: "Read, Grep, Read"}}
  - {gate: definition, name: a file kept among the drafts, refused: unknown-scope, path: drafts/column-scout.md}
  - {gate: definition, name: instructions with no end, refused: no-stop-rule, cut: "If a file is missing, stop and name it."}

  - {gate: invocation, name: the run that was bound}
  - {gate: invocation, name: another worker, refused: wrong-agent, manifest: {<<: *manifest, agentName: column-fixer}}
  - {gate: invocation, name: yesterday's commit, refused: stale-head, manifest: {<<: *manifest, head: 0ddba11f}}
  - {gate: invocation, name: a task edited after binding, refused: changed-task, task: Compare the column names and rename the wrong ones.}
  - {gate: invocation, name: nothing to read, refused: no-targets, manifest: {<<: *manifest, targetPaths: []}}
  - {gate: invocation, name: one target spelt two ways, refused: repeated-target, manifest: {<<: *manifest, targetPaths: [export, ./export/]}}
  - {gate: invocation, name: leave to change files, refused: mutation, manifest: {<<: *manifest, mutate: true}}
  - {gate: invocation, name: no stop condition, refused: no-stop-condition, manifest: {<<: *manifest, stopCondition: ""}}

  - {gate: tool-use, name: reading a target, tool: Read, input: {file_path: docs/columns.md}}
  - {gate: tool-use, name: searching a target, tool: Grep, input: {pattern: damage, path: export}}
  - {gate: tool-use, name: listing a target's files, tool: Glob, input: {pattern: export/*.py}}
  - {gate: tool-use, name: editing a target, refused: refused-tool, tool: Edit, input: {file_path: export/sheet.py, old_string: pct, new_string: fraction}}
  - {gate: tool-use, name: a harmless shell command, refused: refused-tool, tool: Bash, input: {command: ls export}}

  - gate: hand-off
    name: one finding that can be traced
    packet: &packet
      agentName: column-scout
      head: 5ca1ab1e
      status: complete
      missingInputs: []
      findings:
        - &finding
          kind: contract-drift
          path: export/sheet.py
          line: 3
          evidence: The script writes damage_pct where the manual promises damage_fraction.
          verification: Export one slide, and read the header row.
  - {gate: hand-off, name: blocked for want of a named file, packet: {<<: *packet, status: blocked, findings: [], missingInputs: [docs/units.md]}}
  - {gate: hand-off, name: a report on another commit, refused: stale-head, packet: {<<: *packet, head: 0ddba11f}}
  - gate: hand-off
    name: six findings
    refused: too-many-findings
    packet: {<<: *packet, findings: [*finding, *finding, *finding, *finding, *finding, *finding]}
  - {gate: hand-off, name: a finding on line 0, refused: no-such-line, packet: {<<: *packet, findings: [{<<: *finding, line: 0}]}}
  - {gate: hand-off, name: a hunch for evidence, refused: thin-evidence, packet: {<<: *packet, findings: [{<<: *finding, evidence: Looks off.}]}}
  - {gate: hand-off, name: blocked with no reason, refused: unexplained-block, packet: {<<: *packet, status: blocked, findings: []}}
  - {gate: hand-off, name: a remark on style, refused: unknown-kind, packet: {<<: *packet, findings: [{<<: *finding, kind: style}]}}
