"""Makes the random projects of compare-claude-code. None has the auto mode, in which a model decides."""
import json
import random

SERVER = {"command": "archive-server"}
BROKEN_SERVERS = [{"url": "http://127.0.0.1:8790/mcp"}, {**SERVER, "args": "x"}, {**SERVER, "env": {"a": 1}},
                  {**SERVER, "type": "local"}, {}]
MODES = ["default", "acceptEdits", "dontAsk", "bypassPermissions", "plan"]
RULES = """Read(./data/**) Read(/data/**) Read(*.pgm) Read Read(offset:2) Edit(./out/**) Edit(/out/**) Edit(*.txt)
    Edit Write Write(out/**) Bash Bash(touch:*) Bash(python3:*) Bash(cat*) Bash(timeout:*) Bash(description:tidy*)
    mcp__archive mcp__archive__find mcp__archive__* mcp__archive__find(slide:data/*) mcp__archive__find(slide:*)
    mcp__own mcp__own__find mcp__mine__list mcp__* Skill Skill(style) Skill(wide) Skill(style:*) Skill(skill:wide)
    Agent(b) Agent(model:opus) Grep""".split()
TOOLS = "Read Write Bash Grep Skill mcp__archive mcp__archive__find mcp__mine__* mcp__own__list grep".split()
HANDLER = {"type": "command", "command": "true"}
HOOK_ENTRIES = [{"matcher": "Bash", "hooks": [HANDLER]}, {"hooks": [HANDLER]}, {"matcher": "Bash", "command": "true"},
                {"matcher": {"tool": "Bash"}, "hooks": [HANDLER]}, {"hooks": [{"type": "shell", "command": "true"}]},
                {"hooks": [{**HANDLER, "timeout": "5"}]}, {"hooks": [{**HANDLER, "timeout": 5}]}]
EVENTS = ["PreToolUse", "PostToolUse", "PermissionRequest", "Stop", "BeforeTool"]
OTHER_SETTINGS = [("cleanupPeriodDays", "thirty"), ("cleanupPeriodDays", 30), ("env", {"A": 1}), ("env", ["A"]),
                  ("includeCoAuthoredBy", "no"), ("includeCoAuthoredBy", False), ("effortLevel", "huge"),
                  ("statusLine", "date"), ("theme", 5), ("ours", 1), ("language", None), ("disableAllHooks", True),
                  ("mcpServers", {"mine": SERVER}), ("disabledMcpjsonServers", ["archive"])]
COMMANDS = ["cat data/x.pgm", "touch new.txt", "python3 -c 1", "mkdir -p out/a", "echo a > out.txt", "ls",
            "grep -r P2 .", "touch .claude/note", "cat /project/data/x.pgm | wc -l", "cp data/x.pgm copy.pgm"]


def hooks(dice):
    return {dice.choice(EVENTS): [dice.choice(HOOK_ENTRIES)]}


def settings(dice):
    permissions = {name: dice.sample(RULES, dice.randint(0, most))
                   for name, most in [("allow", 4), ("ask", 2), ("deny", 2)]}
    if dice.random() < 0.4:
        permissions["defaultMode"] = dice.choice(MODES)
    if dice.random() < 0.05:
        permissions["disableBypassPermissionsMode"] = "disable"
    file = {"permissions": permissions, "useAutoModeDuringPlan": False}
    if dice.random() < 0.25:
        file["hooks"] = hooks(dice)
    if dice.random() < 0.35:
        file.update([dice.choice(OTHER_SETTINGS)])
    return json.dumps(file)


def server(dice):
    return dice.choice(BROKEN_SERVERS) if dice.random() < 0.2 else SERVER


def agent(dice, name):
    lines = ["name: " + name, "description: Checks slide lists."]
    for chance, key, value in [
        (0.7, "tools", ", ".join(dice.sample(TOOLS, dice.randint(1, 5)))),
        (0.2, "disallowedTools", dice.choice(TOOLS + ["mcp__*"])),
        (0.5, "permissionMode", dice.choice(MODES)),
        (0.3, "mcpServers", json.dumps(dice.choice([[{"own": server(dice)}], ["archive"], {"own": SERVER}]))),
        (0.2, "hooks", json.dumps(hooks(dice))),
        (0.1, "Examples", "one\nand a line that is not indented"),
    ]:
        if dice.random() < chance:
            lines.append(f"{key}: {value}")
    return "\n".join(["---", *lines, "---", "Check the list.", ""])


def call(dice, by, number):
    command = {"command": dice.choice(COMMANDS), **dice.choice([{}, {}, {"timeout": 9000}, {"description": "tidy up"}])}
    folder = dice.choice(["", "out/", "sub/out/", "data/", ".claude/"])
    slide = {"slide": dice.choice(["data/x.pgm", "./data/x.pgm"])}
    tool, arguments = dice.choice([
        ("Read", {"file_path": "/project/data/x.pgm", **dice.choice([{}, {"offset": 2}])}),
        ("Write", {"file_path": f"/project/{folder}{number}.txt", "content": "x"}),
        ("Bash", command),
        ("Bash", command),
        ("mcp__archive__find", slide),
        (dice.choice(["mcp__own__find", "mcp__mine__list"]), slide),
        ("Skill", {"skill": dice.choice(["style", "wide"])}),
    ])
    return {"by": by, "tool": tool, "input": arguments}


def make(name):
    dice = random.Random(name)
    project, files = {"id": name}, {"sub/data/x.pgm": "P2 1 1 255 7\n"}
    user, state = "~/.claude/", "~/.claude.json"
    if dice.random() < 0.2:
        files[user + "settings.json"] = settings(dice)  # which is then not read
        project["config"], user, state = "~/config", "~/config/", "~/config/.claude.json"
    folders = [".claude/", ".claude/", user]
    if dice.random() < 0.3:
        project["cwd"] = "sub"
        folders.append("sub/.claude/")
    if dice.random() < 0.5:
        files[".git/HEAD"] = "ref: refs/heads/main\n"

    for folder in dict.fromkeys(folders):
        for file in ["settings.json", "settings.local.json"]:
            if dice.random() < 0.6:
                files[folder + file] = settings(dice)
    files[user + "settings.json"] = files.get(user + "settings.json", '{"useAutoModeDuringPlan": false}')
    files[".mcp.json"] = json.dumps({"mcpServers": {"archive": server(dice)}})
    mine = {"mcpServers": {"mine": server(dice)}}
    files[state] = json.dumps(dice.choice([
        {}, mine, {"projects": {"/project": mine}},
        {**mine, "projects": {"/project": {"disabledMcpServers": [dice.choice(["mine", "archive"])]}}},
    ]))
    for skill, field in [("style", ""), ("wide", "allowed-tools: WebSearch\n")]:
        files[f"{dice.choice(folders)}skills/{skill}/SKILL.md"] = f"---\ndescription: A style.\n{field}---\nWrite.\n"

    names = ["a", "b"]
    for each in ["a", *names]:
        files[f"{dice.choice(folders)}agents/{each}.md"] = agent(dice, each)
    if dice.random() < 0.25:
        plugin = dice.choice(folders) + "skills/kit/"
        files[plugin + ".claude-plugin/plugin.json"] = '{"name": "kit"}'
        files[plugin + "agents/c.md"] = agent(dice, "c")
        names.append("kit:c")
    callers = [by for by in ["main", *names] for _ in range(4)]
    calls = [call(dice, by, number) for number, by in enumerate(callers)]
    return {**project, "files": files, "agents": names, "calls": calls}
