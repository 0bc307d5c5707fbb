# The rules by which `scopelab admit` and `scopelab ask --manifest` admit a subagent.
# They are this project's own, and stricter than Claude Code, which does not read this file.
# A key that is left out keeps its built-in value.
format: 1

# Where a definition may live: project (.claude/agents) or user (~/.claude/agents).
scopes: [project]

# A description must say when to delegate, with one of these words. [] turns the test off.
trigger_words: [use, when, whenever, after, before, proactively]

# The findings of `scopelab lint` that refuse a definition, besides all of its errors.
lint_rules: [vague-description, unknown-tool, unknown-server, empty-body, no-report-rule, no-stop-rule]

# The values of permissionMode that an agent, or the project's settings, may set. The others answer for the user.
permission_modes: [default, manual, dontAsk, plan]

# Whether an agent, its skills or the project's settings may start programs by hooks, or by servers of the agent's own.
allow_programs: false

# The tools that any admitted agent may hold.
read_tools:
  - Read
  - Grep
  - Glob
  - mcp__tissue-analyzer__analyze_tissue
  - mcp__tissue-analyzer__classify_tissue

# The tools that only a manifest with "mutate": true unlocks, such as Edit and Write.
write_tools: []

# The arguments of a tool that name a file, and so must lie within a manifest's targets.
path_arguments: [file_path, notebook_path, path, slide, features]

# The arguments that name a file for a tool to save: a new one under results/, or one that the run may change.
output_arguments: [out]

# What a hand-off packet may hold.
finding_kinds: [observation, bug, risk, contract-drift, missing-test]
max_findings: 5
min_evidence_length: 20
