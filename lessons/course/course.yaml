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

# The workbench lists these, and answers "what is a token?" from them.
glossary:
  - term: agent
    meaning: A language model that can use tools, and goes on using them until a job is done.
  - term: Bash
    also: [shell]
    meaning: The tool that runs any command on the computer. It can read, change or delete any file that you can.
  - term: bench
    also: [lane]
    meaning: The part of the screen that shows what each agent was given and what it did.
  - term: blast radius
    meaning: How much damage one mistake can do. Fewer tools make it smaller.
  - term: body
    meaning: "The part of an agent file below the second `---`: instructions in ordinary words. A model follows them, and nothing enforces them."
  - term: cases file
    also: [case]
    meaning: A file that lists example results of an agent's tools, and says what a right report on them is.
  - term: Claude Code
    meaning: A program from Anthropic that runs agents in a folder of yours.
  - term: client
    meaning: A program that runs agents, such as Claude Code or Cursor.
  - term: confidence
    meaning: How far the measuring tool trusts its own numbers, from 0 to 1. It is not the probability of the label.
  - term: context
    also: [context window]
    meaning: All that one agent has been given and has said so far. It knows nothing else of your work.
  - term: delegate
    also: [delegation, hand-off]
    meaning: To hand a task to a subagent, and get one report back.
  - term: description
    meaning: The line of an agent file from which the main agent decides whether to use it.
  - term: digest
    also: [SHA-256]
    meaning: "A fingerprint of a text: a long code that changes if any letter does."
  - term: filtered endpoint
    also: [endpoint]
    meaning: A small server that passes on only the tools that one agent may use.
  - term: flag
    meaning: A result that is either true or false, such as `usable`.
  - term: frontmatter
    also: [front matter]
    meaning: The settings at the top of an agent file, between two lines of `---`. The program enforces them.
  - term: gap
    meaning: A case that an agent's instructions do not cover, so that it gives a misleading report.
  - term: gate
    meaning: An automatic check that lets a run go on, or refuses it.
  - term: inherit
    meaning: To get every tool that the main agent has. A subagent does so if its file has no tool list.
  - term: language model
    also: [model, LLM]
    meaning: A program that has learned to continue text, and so can follow instructions. Its answer can differ each time.
  - term: lint
    meaning: To check a file for slips without running it, as a spelling checker does.
  - term: main agent
    meaning: The agent that you talk to. It can do a job itself, or delegate it.
  - term: manifest
    meaning: A permit for one run, which names its agent, its task and the files that it may read.
  - term: MCP server
    also: [MCP, server]
    meaning: A separate program that offers tools. MCP, the Model Context Protocol, is how an agent asks for them.
  - term: offline model
    meaning: A stand-in for a language model. It needs no network, and does exactly what it can read in the instructions.
  - term: permission rule
    also: [rule, deny rule]
    meaning: A line in a project's settings that allows or denies some uses of a tool, for every agent.
  - term: predictability
    meaning: How well you can tell beforehand what an agent will do. Fewer tools leave it fewer ways to improvise.
  - term: probability
    meaning: How strongly the numbers point to one label rather than another, from 0 to 1. It takes those numbers on trust.
  - term: prompt
    meaning: What you type to an agent.
  - term: report
    meaning: A subagent's last message. It is all that the main agent gets back.
  - term: sandbox
    meaning: A closed-off part of a computer. A program inside it cannot reach the files or the network outside.
  - term: slash command
    also: [command]
    meaning: A prompt that is saved in a file, and sent by typing `/` and its name.
  - term: subagent
    also: [sub-agent]
    meaning: A second agent with one job, its own context and only the tools for that job.
  - term: token
    meaning: "The unit in which a model reads text: about four characters, or most of a word. A context holds a limited number."
  - term: tool
    also: [tool call, call]
    meaning: A small program that an agent can ask to do something, such as read a file or measure a slide. Each use is a call.
  - term: tool list
    meaning: The `tools` setting of an agent file. The subagent holds these tools, and no others.
  - term: workspace
    also: [project]
    meaning: The folder that holds your files for this course.
  - term: worktree
    meaning: A second copy of a project, made by git, in which an agent can work without touching yours.
