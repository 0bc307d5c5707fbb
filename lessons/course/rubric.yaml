format: 1
questions:
  - id: 8a
    prompt: A lab forbids raw patient slides from leaving the machine. Which of deny rules, the tool list and the MCP server enforces that? Why, and what would?
    reference: >-
      None of the three enforces it. Deny rules bind only the agent's own tools, the tool list binds one worker, and the
      server is a separate process with my rights that merely chooses to return numbers. A real wall stands below the
      agent: file permissions under another account, or a sandbox with no network.
    example_file: examples/8a.jsonl
    criteria:
      - id: none_enforces
        description: says that none of the three truly enforces it
        nudge: Give a verdict on all three. For each, could a slide still get out while it is in place?
      - id: names_limit
        description: says correctly why at least one of them falls short
        nudge: Pick one of the three. Whom or what does it bind, and what lies outside its reach?
      - id: real_wall
        description: names a control below the agent
        nudge: What would still hold if the agent and all its settings were replaced by a careless script?

  - id: 8b
    prompt: The subagent gets Bash so that it can gzip its outputs. What is lost? Name every one of context, predictability and blast radius that pays.
    reference: >-
      Bash runs any command, not just gzip, so the tool boundary is gone. Blast radius pays, since the subagent can now
      overwrite or delete files. Predictability pays, since it can improvise other ways to do the job. Its context
      stays separate.
    example_file: examples/8b.jsonl
    criteria:
      - id: bash_is_general
        description: says that Bash grants far more than gzip, so the tool boundary is gone
        nudge: Compare what you meant to grant with what you did grant.
      - id: blast_radius
        description: says that blast radius pays, since it can now damage things
        nudge: Picture its worst mistake before the change, and after. Are they the same size?
      - id: predictability
        description: says that predictability pays, since it can improvise other ways to work
        nudge: Suppose that one of its usual tools fails halfway. What did it do before, and what might it do now?

  - id: "17.1"
    prompt: "For a subagent of your own: what is its job, what is the smallest set of tools for it, and what do you withhold?"
    reference: >-
      Its job is to check sample sheets for duplicate identifiers. It needs only Glob to find the sheets and Read to open
      them. I withhold Write, Edit and Bash, so that it cannot change what it checks.
    example_file: examples/17.1.jsonl
    criteria:
      - id: names_tools
        description: names a specific, small set of tools
        nudge: What exactly would you type on its `tools:` line?
      - id: ties_to_job
        description: says what the job is, or why it needs those tools
        nudge: Could a colleague tell from your answer when to call on this agent?
      - id: leaves_out
        description: names a tool or capability that it withholds
        nudge: What would be handy for it to have, but would worry you?

  - id: "17.2"
    prompt: What must it refuse, what does it say then, and what must it never do instead?
    reference: >-
      It must refuse a sample sheet that has no identifier column. It then says that it cannot check the sheet because
      that column is missing. It must never guess the column or invent a plausible result.
    example_file: examples/17.2.jsonl
    criteria:
      - id: names_refusal
        description: names a concrete request or input to refuse
        nudge: Think of one thing that someone might really hand it, or ask of it, that it cannot do well.
      - id: gives_reason
        description: has the refusal name its reason or what is missing
        nudge: You have just been turned down by your agent. What do you need to hear to know your next step?
      - id: no_guessing
        description: rules out a guess, an invented or a plausible answer
        nudge: A model is eager to help. What might it offer when it has no real answer?

  - id: "17.3"
    prompt: What must every report contain, even a dull one, and where?
    reference: >-
      Every report gives the file name, the number of rows checked and the duplicates found. Its first line states the
      confidence and any warnings, including what was not checked, even when all is well.
    example_file: examples/17.3.jsonl
    criteria:
      - id: names_results
        description: names concrete results or fields
        nudge: What would the reader copy from the report into a notebook? Be specific.
      - id: trust_signal
        description: includes confidence, warnings, quality flags, or what was not checked
        nudge: Think back to the folded slide. What did the first report leave you unable to tell?
      - id: always_visible
        description: puts that signal first, or demands it even when all is well
        nudge: A hurried reader skims fifty of these. How do you make sure that the one bad report is noticed?
