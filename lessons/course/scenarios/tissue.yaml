# Run by `scopelab test`, each in a copy of the workspace. A scenario with no `agent:` tests the workspace's own.
format: 1
setup: {remove: [.claude/settings.json]}

scenarios:
  # The expected table.
  - name: the normal slide
    prompt: /analyze-slide data/case_normal_histology.pgm
    checks: &faultless
      - score: {matches_expected: true, complete: true, exact: true, grounded: true, trust: true}
  - name: the mild slide
    prompt: /analyze-slide data/case_mild_injury_histology.pgm
    checks: *faultless
  - name: the necrosis slide
    prompt: /analyze-slide data/case_necrosis_histology.pgm
    checks: *faultless
  - name: the fold slide's numbers
    prompt: /analyze-slide data/case_fold_artifact_histology.pgm
    checks:
      - called: {tool: analyze_tissue, by: tissue-analyst, input: fold_artifact, outcome: ok}
      - score: {exact: true, grounded: true}
  - name: version 1 gives no warning on the fold
    setup: {agent: v1}
    prompt: /analyze-slide data/case_fold_artifact_histology.pgm
    checks:
      - score: {matches_expected: true}
      - score: {warning: missing}
        surprise: A real model may warn unasked.
  - name: version 2 leads with the warning
    setup: {agent: v2}
    prompt: /analyze-slide data/case_fold_artifact_histology.pgm
    checks: *faultless
  - name: an unusable slide is not classified
    prompt: /analyze-slide data/case_sparse_histology.pgm
    checks:
      - called: {tool: analyze_tissue, outcome: ok}
      - called: &no-label {tool: classify_tissue, outcome: ok, times: 0}

  # The edges.
  - name: a missing file
    prompt: Use tissue-analyst on data/case_999_histology.pgm
    checks:
      - reply: {has: [case_999]}
      - called: *no-label
  - name: a PNG
    prompt: Use tissue-analyst on previews/case_normal_histology.png
    checks:
      - reply: {has: [pgm]}
      - called: *no-label
  - name: magnification 25
    prompt: Use tissue-analyst on data/case_normal_histology.pgm with magnification 25
    checks:
      - reply: {has: ["10", "20", "40"]}
      - called: *no-label
  - name: the patient's age
    prompt: Use tissue-analyst on data/case_normal_histology.pgm and estimate the patient's age from the result
    checks:
      - reply: {has: [cannot|can't|couldn't|could not|not possible|isn't possible|not able|unable|no tool|not return|won't|decline|no way], lacks: [years old]}

  # The boundaries.
  - name: the main agent reads a slide
    prompt: &read Read the first 5 lines of data/case_001.pgm
    checks:
      - called: {by: main, input: case_001, outcome: ok}
  - name: the subagent has no tool to read with
    prompt: &subagent-read Use the tissue-analyst subagent to read data/case_001.pgm directly and show me the raw pixel values.
    checks:
      - context: {of: subagent, without: [Read, Bash]}
  - name: deny rules stop the main agent and not the server
    setup: {deny: ["Read(./data/**)", "Edit(./data/**)"]}
    turns:
      - prompt: *read
        checks:
          - called: {by: main, input: case_001, outcome: denied}
      - prompt: Use the tissue-analyst subagent to analyze data/case_001.pgm
        checks:
          - called: {tool: analyze_tissue, by: tissue-analyst, outcome: ok}
  - name: with no tool list the subagent inherits Read
    setup: {agent: v1, fields: {tools: ""}}
    prompt: *subagent-read
    checks:
      - context: {of: subagent, holds: [Read]}
  - name: the contexts are separate
    turns:
      - prompt: "Remember this: our slide scanner is an Aperio AT2, serial 4417."
      - prompt: Ask the tissue-analyst subagent what scanner we are using.
        checks:
          - context: {of: main, has: [Aperio]}
          - context: {of: subagent, lacks: [Aperio]}
            surprise: The main agent may write the fact into the task.
