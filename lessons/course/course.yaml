format: 1

parts:
  - {label: Start, title: Meet the subagent}
  - {label: A, title: Watch a delegation}
  - {label: B, title: Two kinds of boundary}
  - {label: C, title: What passes between them}
  - {label: D, title: "Is the answer any good?"}
  - {label: E, title: Redesign it}
  - {label: Labs, title: Take it home}

# What a step may ask for before it begins. Each is set up only if its checks fail, and only on a yes.
needs:
  server:
    want: the tissue server approved
    checks: [{server_approved: true}]
    setup: {approve_server: true}
  new-server:
    want: the tissue server not yet approved
    checks: [{server_approved: false}]
    setup: {approve_server: false}
  v1:
    want: version 1 of the agent in place
    checks: [{file: {same_as: v1}}]
    setup: {agent: v1}
  two-tools:
    want: an agent that holds the two tissue tools and cannot read files
    checks:
      - access: {by: tissue-analyst, tool: mcp__tissue-analyzer__analyze_tissue, outcome: allow|ask}
      - access: {by: tissue-analyst, tool: mcp__tissue-analyzer__classify_tissue, outcome: allow|ask}
      - access: {by: tissue-analyst, tool: Read, input: {file_path: data/case_001.pgm}, outcome: absent}
    setup: {agent: v2}
  no-rules:
    want: no deny rules on data/
    checks: [{access: {tool: Read, input: {file_path: data/case_001.pgm}, outcome: allow}}]
    setup: {remove: [.claude/settings.json]}
  delegation:
    want: a delegation to ask about
    checks: [{delegated: tissue-analyst}]
    prompt: /analyze-slide data/case_mild_injury_histology.pgm
