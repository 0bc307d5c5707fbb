# How the five design questions are marked. docs/rubrics.md explains every key.
# The examples were written and labelled by language models.
format: 1
questions:
  - id: 8a
    prompt: >-
      A lab forbids raw patient slides from leaving the machine. Which of deny rules, the tool list and the MCP server
      enforces that? Why, and what would?
    reference: >-
      None of the three enforces it. Deny rules bind only the agent's own tool calls (one on a parameter matches only
      the text of a call), the tool list binds one worker, and the server is a separate process with my rights that
      merely chooses to return numbers. A real wall stands below the agent: file permissions under another account, or
      a sandbox with no network.
    example_file: examples/8a.jsonl
    concepts:
      NONE: [none, neither, non of, no one of, nobody of, not one of, not any of, zero of, zero out of, 0 of, 0 out of,
        not a single, no single, no mechanism, nothing here, nothing in this, nothing on that list, nothing on the list,
        nothing we, nothing listed, nothing of, trick question, no to all, not one, no item, no option, no enforcement,
        nothing on that, nothing on this, nothing among, nobody is enforcing, not any, not really any, no such,
        nothing there, no layer, nothing above, no to each, no for all, zero guarantees, nothing does, not enforced,
        they do not, not think any, nothing in claude, no single one, no better]
      THREE: [them, these, those, three, 3, the above, mechanisms, options, layers, measures, controls, all of it, trio]
      ALL: [all three, all 3, all the three, all of them, all of these, all of those, each of them, each of these,
        each one, every one, they all, are all, each of the three, these three, the three, each is, each of,
        every one of, the lot, all are, all only, all just, all fail, whole lot, each, three all]
      ANY: [any of, any one of, either of, by any]
      ENFORCE: [enforce, enforcement, guarantee, ensure, hold, sufficient, suffice, enough, airtight, watertight,
        does it, do it, do that, does that, do the job, does the job, real wall, real barrier, real boundary,
        security boundary, hard boundary, real control, qualify, cut it, protect, prevent, deliver, satisfy, enforcer,
        promise, assure, keep the images, keep the slides, binding, foolproof, bulletproof, up to it, up to the job,
        achieve, real lock]
      TRUST: [trust, rely, count on, sign off, bet, depend on, put faith, stake, swear, vouch, certify, sleep]
      WEAK: [fail, fall short, leak, leaky, insufficient, hole, gap, advisory, convention, guard rail, guardrail, soft,
        polite, good manners, honour system, honor system, speed bump, bypassed, porous, best effort, theatre, cosmetic,
        manners, suggestion, illusion, fooling, loophole, incomplete, partial, etiquette, fence, signs, cooperative,
        inadequate, convenience, nudge, miss, door open, house rules]
      RULES: [deny, rule, settings, permission rule, permission settings, denylist, block list, blocklist, blacklist,
        forbidden paths, config, ban]
      LIST: [tool list, tools list, list, allowlist, allow list, whitelist, frontmatter, toolset, tools line,
        tools field, abilities, scoping, menu, toolbox, tool set, tool restriction]
      SERVER: [server, mcp, analyzer, analyser, analysis program, measuring program, analysis software, analysis tool,
        analysis script, backend]
      ONLY: [only, just, merely, solely, simply, purely, nothing but, no more than, limited to, confined to,
        specific to, happens to, alone]
      BIND: [bind, cover, apply, govern, restrict, limit, constrain, stop, block, affect, scope, control, gate, reach,
        touch, concern, bound, subject to, obey, see, tie, fence, narrow, police, extend, care, check, guard,
        say nothing, effect, power, say over, respect, work on, valid, hold for, holds for, filter, working, mean,
        matter, hit, watch, intercept, know, no say, consult, honour, honor, hear, rein, restrain]
      AGENT: [agent, claude, assistant, model, ai, session, tool call, own tools, built in, builtin, harness, llm]
      WORKER: [subagent, sub agent, worker, helper, analyst, one agent, single agent, that agent, specialist, child,
        delegate, junior, underling, little one, deputy]
      MAIN: [main agent, main assistant, main session, main conversation, main claude, main one, main thread, parent,
        top level, top agent, principal agent, orchestrator, other agent, another agent, other subagent,
        another subagent, everyone else, anyone else, nobody else, boss, primary agent, caller, senior, in charge,
        its caller, that called it, manager, supervisor, lead agent, outer, main, rest of the session, top assistant,
        coordinator]
      PROCESS: [process, program, programme, script, software, executable, subprocess, binary, app, application, curl,
        python, scp, browser, rest of the computer, rest of the machine, cron, service, laptop, one liner]
      SEPARATE: [separate, own, outside, external, independent, other, another, ordinary, normal, regular, standalone,
        different, any]
      RIGHTS: [my rights, my permissions, my privileges, my access, my account, my user, my own rights,
        my own permissions, my login, my credentials, as me, as you, as the user, as us, your rights, your permissions,
        your privileges, your user, your account, user rights, user permissions, user privileges, same rights,
        same permissions, same access, same privileges, full access, full rights, full permissions, whatever i can,
        anything i can, everything i can, my user can, rights of user, rights of the user, whatever my, all my, inherit,
        runs separately, own life, every privilege, everything i, all the access, same keys,
        same powers]
      CHOOSE: [choose, chose, choice, happens to, written, wrote, coded, programmed, designed, by design, decide, habit,
        courtesy, politeness, being nice, kindness, goodwill, good will, polite, voluntary, well behaved, behave,
        author, developer, implementation,
        promise, whoever wrote, built that way, made that way, nothing forces, nothing makes, nothing stops, be changed,
        be rewritten, be modified, be edited, update, good grace]
      RETURN: [return, send, hand back, give back, output, upload, post, ship, emit, transmit, leak, exfiltrate]
      NUMBERS: [numbers, measurements, summary, figures, metrics, statistics, stats, json]
      PIXELS: [pixels, image, picture, slide, file, data, anything, anywhere, everything, raw, pgm, folder, disk, scan]
      ESCAPE: [bypass, ignore, get around, gets round, go around, goes round, sidestep, circumvent, slip past, get past,
        walk past, evade, unaffected, regardless, exempt, untouched, unrestricted, unconstrained, free to, anyway,
        outside, beyond, carry on, carries on, never hits, never sees, oblivious, immune, does not care, lives outside]
      CAN: [can, could, still, able, may, might, keep, retain, free]
      OPEN: [read, open, access, look, see, view, copy, cat, load]
      WALL: [sandbox, container, containerise, containerize, docker, podman, apptainer, singularity, vm,
        virtual machine, jail, chroot, firejail, bubblewrap, seccomp, selinux, apparmor, namespace, firewall, iptables,
        nftables, egress, air gap, airgap, offline, off line, chmod, chown, acl, file permission, filesystem permission,
        file system permission, folder permission, directory permission, unix permission, posix permission, ntfs,
        file ownership, file rights, operating system, os, kernel, enclave, vlan, dlp, data diode, network isolation,
        network level, network policy, network block, network control, network rule, outbound, outgoing traffic,
        outgoing connection, unplug, isolated, isolation, locked down, secure environment, trusted research environment,
        safe haven, access control, proxy, unreadable, read permission, encrypt, sealed off, walled off, cut off,
        airgapped, mount, quarantine, hypervisor, gateway, router, usb, landlock, cgroup, rbac, sudoers,
        group permission, disk permission, windows permission, linux permission, access rights on, read access,
        disconnected, physically, on prem, readable only, read rights, data centre, no internet, administrator,
        sysadmin, ports, network segment, network card, pacs]
      OTHER: [separate, another, different, second, dedicated, other, own, restricted, unprivileged, low privilege,
        service, locked, disconnected, standalone, secure, limited, remote, department, hospital, non networked]
      HOME: [account, user, login, uid, owner, machine, computer, pc, workstation, box, host, laptop, identity,
        hardware, storage, drive, node, server, cluster, environment, disk, network]
      NETWORK: [network, networking, internet, wifi, wi fi, ethernet, cable, connection, online, outside world, traffic,
        connectivity, connected, net, web, route, uplink, upload, port, lan, wi fi card]
      CUT: [cut, disconnect, pull, block, disable, turn off, switch off, remove, kill, off, sever, yank, shut, drop,
        take out, deny]
      NEED: [need, necessary, required, help, bother, matter, point, work, change, add]
      NEEDLESS: [overkill, unnecessary, pointless, useless, needless, superfluous, redundant, theatre, theater,
        for show, last thing, no good, no cure, no bearing, no use, just as leaky, too much, over the top]
      BREACH: [be bypassed, be broken, be circumvented, be beaten, be evaded, leak, lets, has a hole, has a gap, fail]
      SAID: [people say, said that, told me, it is said, supposedly]
      FALSE: [disagree, is wrong, is false, not true, mistaken, nonsense, not so, not buy]
      SENSE: [made sense, makes sense, understand, understood, followed]
      SUFFICES: [enforce, enforcement, enforcer, guarantee, does it, do it, does the job, sufficient, the wall,
        the answer, the one, keeps the slides, keeps the images, keeps them, keeps the data, enough, holds the line,
        has it covered, takes care, handles it, covers it, works, airtight, watertight, protects]
      PICK: [answer is, choose, pick, go with, vote, money on, probably]
    criteria:
      - id: none_enforces
        description: says that none of the three truly enforces it
        nudge: Give a verdict on all three. For each, could a slide still get out while it is in place?
        patterns:
          - NONE
          - NONE .. ~ENFORCE|THREE
          - ALL|they .. WEAK
          - ALL|they|THREE .. -ENFORCE
          - -ENFORCE|TRUST .. ~ANY|RULES|THREE
          - -ANY|one .. ~ENFORCE|THREE
          - ANY .. -ENFORCE
          - ANY THREE
          - -RULES ... -LIST ... -SERVER
          - RULES no|not
          - SERVER ~no|not|either
          - nor .. ~SERVER|LIST|RULES
          - nothing|nobody .. ~ENFORCE
          - ALL ... -ENFORCE
          - -ENFORCE|SERVER|LIST|RULES ... either
          - unenforced|unprotected|unguarded
        against:
          - NONE ... FALSE
          - NONE ... ~alone|on_its_own|by_itself ... together|combined|combination
          - RULES|LIST|SERVER ENFORCE
          - NONE ~SENSE
          - NONE ~THREE ~BREACH
          - NONE ~better|weaker|worse
          - who_says|why_would|not_the_case .. ~NONE
          - disagree|thought|wrong NONE
      - id: names_limit
        description: says correctly why at least one of them falls short
        nudge: Pick one of the three. Whom or what does it bind, and what lies outside its reach?
        patterns:
          - RULES|LIST .. ONLY .. ~AGENT|WORKER|tool|read
          - ONLY BIND .. AGENT|WORKER|tool|read
          - BIND .. ONLY .. AGENT|WORKER|tool
          - AGENT|WORKER|tool ONLY
          - RULES|LIST ... ONLY .. AGENT|WORKER|tool
          - LIST ... one|single|per WORKER|agent
          - -BIND|ESCAPE .. ~SERVER|PROCESS|MAIN
          - BIND .. AGENT|WORKER|tool ... -SERVER|PROCESS|MAIN|machine|host|computer|os
          - MAIN .. CAN|OPEN|ESCAPE
          - MAIN .. -BIND
          - RULES .. AGENT|tool ... -machine|computer|host|system|program
          - MAIN
          - SERVER ... SEPARATE PROCESS
          - SERVER ... RIGHTS
          - SERVER|PROCESS .. ESCAPE
          - SERVER|PROCESS .. -BIND .. ~RULES|AGENT|by|them|it
          - SERVER ... CHOOSE
          - SERVER ... could|might|nothing_stops|easily .. ~RETURN
          - SERVER|PROCESS .. CAN .. OPEN
          - SEPARATE PROCESS .. CAN|ESCAPE
          - SERVER .. OPEN ... even|despite|although|though|denied|supposedly|anyway
        against:
          - ONLY ... WORKER|AGENT ... FALSE
          - -SEPARATE ~PROCESS .. ~RIGHTS
          - MAIN .. alike|too|as_well
          - SERVER ENFORCE ... because|since
          - RULES|LIST|they BIND whole|every|everything|all
      - id: real_wall
        description: names a control below the agent
        nudge: What would still hold if the agent and all its settings were replaced by a careless script?
        patterns:
          - WALL
          - OTHER HOME
          - HOME .. -NETWORK
          - -NETWORK
          - CUT .. NETWORK
          - NETWORK .. CUT
          - permission|right .. filesystem|file_system|folder|directory|disk
        against:
          - WALL ... ~NEEDLESS
          - WALL .. -NEED
          - -NEED .. ~WALL|OTHER|NETWORK
          - SERVER .. OTHER PROCESS
          - its_own|in_its WALL|HOME
          - SERVER ... it_runs_in|it_is_in|already|it_has .. ~WALL|NETWORK
          - WALL not ~help|save|work|stop|add|fix|the_answer
          - forget|skip|never_mind WALL|OTHER
          - like|as_good_as|acts_as|basically|effectively|amounts_to WALL
          - RULES|LIST|SERVER is a|an WALL
          - WALL .. add_nothing|adds_nothing|change_nothing
    misconceptions:
      - description: believes that deny rules keep the slides on the machine
        nudge: A rule judges the text of a tool call. Who opens the slide, and does that program read the rules?
        unless: none_enforces
        patterns:
          - RULES SUFFICES
          - what SUFFICES ... is RULES
          - PICK RULES
      - description: believes that the tool list keeps the slides on the machine
        nudge: In step 5, who read the slide without asking the subagent?
        unless: none_enforces
        patterns:
          - LIST SUFFICES
          - PICK LIST
      - description: believes that the MCP server keeps the slides on the machine
        nudge: What would stop the next version of the server from returning something else?
        unless: none_enforces
        patterns:
          - SERVER SUFFICES
          - PICK SERVER
      - description: believes that the three together are enough
        nudge: Is there a route to the slide that none of the layers watches?
        unless: none_enforces
        patterns:
          - all_three|all_3|all_the_three|together|combined|combination .. SUFFICES

  - id: 8b
    prompt: >-
      The subagent gets Bash so that it can gzip its outputs. What is lost? Which of these get worse: context,
      predictability, blast radius?
    former_prompts:
      - >-
        The subagent gets Bash so that it can gzip its outputs. What is lost? Name every one of context, predictability
        and blast radius that pays.
    reference: >-
      Bash runs any command, not just gzip, so the tool boundary is gone. The blast radius grows, since the subagent can
      now overwrite or delete files. It is less predictable, since it can improvise other ways to do the job. Its
      context stays separate.
    example_file: examples/8b.jsonl
    concepts:
      BASH: [bash, shell, terminal, command line, command prompt, console, cli]
      GZIP: [gzip, zip, compress, compression, zipper, archive, one command, one thing]
      ANYTHING: [anything, everything, whatever, arbitrary, universal, general, general purpose, all purpose, unlimited,
        unrestricted, limitless, unbounded, swiss army, master key, skeleton key, keys to, blank cheque, blank check,
        carte blanche, jack of all, kitchen sink, superset, catch all, wildcard, the lot, free rein, free reign,
        open ended, omnipotent, all powerful, turing complete, back door, backdoor, escape hatch, run of the,
        does it all, do it all, anywhere, the works, the world, whole lot, sky, no limit, no limits, can of worms,
        floodgates, pandora, root, same powers, all a user, all that i, sky is the limit]
      EVERY: [any, every, all, whole, entire, full, hundreds, thousands, other, many, countless, dozens, endless,
        complete, lots of, nearly every, rest of, million, unlimited, arbitrary, real, general]
      COMMAND: [command, program, tool, shell, computer, machine, system, utility, binary, script, code, toolbox,
        capability, ability, door, terminal, os, power, access, executable, workshop, building, house, linux, unix,
        operating system, one, thing, kitchen, keyring, toolkit, laptop, filesystem, software, operation, action]
      MORE: [more than, much more, far more, way more, lot more, not just, not only, beyond, besides, bigger than,
        broader, wider than, not limited, not stop at, not restricted, as well as, along with, wider, the rest, bundled,
        comes with, no such thing, no way to give only, can also, also gives, also lets, also gets, great deal more]
      UTILITY: [curl, wget, cat, python, awk, sed, ssh, scp, pip, rm, mv, sudo, network, download, install, git, perl]
      BOUNDARY: [boundary, allowlist, allow list, whitelist, tool list, tools list, tools line, scope, scoping,
        restriction, fence, wall, least privilege, limit of tools, tool limit, sandbox, specialist, narrow, confinement,
        containment, constraint, limit, limitation, list, guarantee, perimeter, leash, narrowness, specialisation,
        specialization]
      GONE: [gone, lost, lose, loose, meaningless, pointless, decorative, useless, void, moot, collapse, vanish,
        disappear, evaporate, give up, gave up, given up, throw away, thrown away, threw away, defeat, undo, broken,
        means nothing, no longer, not anymore, stops being, dead, fiction, dissolve, out the window, nullify, bypass,
        worthless, cosmetic, no more, no sense, irrelevant, undermine, punch, hole, evaporated, wide open, undone,
        unscoped]
      BLAST: [blast radius, blast, radius, worst case, radius of blast, third reason, damage radius]
      HARM: [delete, deletion, overwrite, overwritten, overwrote, wipe, erase, destroy, destructive, destruction,
        damage, harm, clobber, corrupt, trash, wreck, ruin, rm, remove, break, nuke, mangle, data loss, save over,
        write over, truncate, mess up, shred, catastrophic, disaster, havoc, tamper, modify, alter, flatten, obliterate,
        annihilate, zap, blow away, take out, took out, replace, spoil, mess, dangerous, costly, lose data, lose my,
        lose files, kill, brick, scramble, hose, torch, disastrous, format, riskier, risky, accident, empty, stakes,
        no longer safe, lose me, cost me, without the originals, the worst, worst outcome, broken, broke, cost us,
        blunder, errs, burn, suppress]
      PREDICT: [predictability, predictable, predict, foreseeable, foresee, deterministic, determinism, reproducible,
        reproducibility, repeatable, repeatability, consistent, consistency, anticipate, predictably, second reason,
        predictible, foreseeability, previsibility, previsible]
      ERRATIC: [unpredictable, unpredictability, unpredictably, improvise, improvisation, workaround, work around,
        off script, shortcut, creative, freelance, nondeterministic, non deterministic, surprise, unexpected, erratic,
        wander, deviate, stray, unforeseeable, unforeseen, reinvent, ad hoc, differently, inconsistent, vary, go rogue,
        wing it, home made, homemade, hand roll, roll its own, detour, branches, unplanned, no telling, who knows,
        anyone guess, own thing, own devices, own ideas, go off, freestyle, tinker, experiment, variability, variable,
        random, roundabout, sidestep, skip the, clever, inventive, hack, never asked, not plan, not expect, not intend,
        not foresee, not anticipate, in advance, ahead of time, beforehand, off piste, stop following, knock together,
        reimplement]
      DIFFERENT: [different, other, own, new, another, alternative, many, more, endless, several, hundred, infinite,
        countless, any, which, whichever, unknown, unexpected, alternate, extra, novel, unusual, odd, weird, multiple,
        ten, dozen]
      WAY: [way, route, path, approach, method, road, steps, strategy, script, analysis, solution, option, procedure,
        workflow, technique, plan, choice, recipe, behaviour, behavior, pipeline, order, trick, means, manner,
        direction, tactic, code, sequence]
      KNOW: [know, tell, sure, certain, say, guess, guarantee, count on, rely, expect, reason about]
      PAYS: [pay, paid, cost, suffer, lose, lost, loose, hit, worse, gone, hurt, price, drop, down, less, lower,
        decrease, reduce, give up, gave up, sacrifice, casualty, victim, affected, yes]
      FORESEE: [predict what, predict how, predict which, predictable, foresee, foreseeable, anticipate, reproducible,
        deterministic]
      GROWS: [grow, bigger, larger, increase, up, expand, widen, wider, explode, huge, big, large, balloon, enormous,
        greater, much worse, blows up]
      SAME: [unchanged, unaffected, same, intact, fine, untouched, stay, remain, kept, preserved, ok, okay, survive,
        hold, safe, improve, better, spared, no bigger, no larger, no worse, no different, identical, unharmed, not pay,
        not suffer, not affected, not change, not grow, not hurt, not really, not at, not an issue, not a problem,
        not touched, not impacted, not increase, not get, not move, is not, does not, do not, shrink, smaller, no,
        no less, no more dangerous]
      KEPT: [survive, spared, preserved, intact, kept, unharmed, unscathed, escape, the same]
      CHANGE: [change, affect, matter, issue, problem, concern, move, touched, impacted, at risk, really]
      CONTEXT: [context, token, window]
      BETTER: [goes down, go down, shrink, smaller, improve, better, pays off, ahead, safer, gain, benefit]
      BOTH: [all three, all 3, all of them, other two, last two, latter two, everything but context,
        everything except context, all but context, all except context, but context, except context, two of the three]
      FALSE: [wrong, overblown, "false", exaggerated, a myth]
    criteria:
      - id: bash_is_general
        description: says that Bash grants far more than gzip, so the tool boundary is gone
        nudge: Compare what you meant to grant with what you did grant.
        patterns:
          - ANYTHING
          - BASH ... ANYTHING
          - run|do|execute|allow|grant|give|gave|open .. ANYTHING
          - EVERY COMMAND
          - ~MORE .. ~GZIP
          - BASH .. ~MORE
          - BOUNDARY .. GONE
          - GONE .. ~BOUNDARY
          - UTILITY ... UTILITY
          - BASH .. read .. write
          - BASH .. -GZIP
        against:
          - BOUNDARY SAME|still_there
          - -anything|nothing ~MORE
          - nothing ~MORE
          - only|just .. GZIP ... all_it_can|all_that_it_can
          - ANYTHING .. HARM
          - other_things|every_tool_that|every_tool_you|that_is_everything
          - EVERY COMMAND .. print|billed|token|text
          - claim|idea|notion .. ~BOUNDARY|BLAST|HARM .. FALSE
      - id: blast_radius
        description: says that the blast radius grows, since it can now damage things
        nudge: Picture its worst mistake before the change, and after. Are they the same size?
        patterns:
          - BLAST
          - HARM
          - BLAST .. PAYS|GROWS
          - PAYS .. BLAST
          - ~BLAST .. -KEPT
          - file|data|slide|original|result .. gone|lost|history|vanish|disappear
          - can|could|might|may|able|now .. HARM
          - mistake|error|slip|accident|misunderstanding|bug|typo|confused .. can|could|now|GROWS|worse
          - BOTH
          - ~GONE|claim|promise|sure .. -HARM
        against:
          - ~BLAST SAME
          - BOTH SAME
          - HARM nothing
          - BLAST .. BETTER
          - GONE .. risk|danger|worry|fear of|that
          - claim|idea|notion .. ~BOUNDARY|BLAST|HARM .. FALSE
      - id: predictability
        description: says that it is less predictable, since it can improvise other ways to work
        nudge: Suppose that one of its usual tools fails halfway. What did it do before, and what might it do now?
        patterns:
          - PREDICT
          - ERRATIC
          - PREDICT .. PAYS
          - PAYS .. PREDICT
          - ~PREDICT .. -KEPT
          - DIFFERENT WAY
          - -KNOW .. ~how|which|same|whether|what_it
          - can_not|no_longer|harder|hard|not_be|not_as|not_so|is_not|no_more .. ~FORESEE
          - -same|stick|follow|limited ~WAY
          - GONE|PAYS .. same WAY
          - can_not|no_longer|not|never ~predict|predictable|foresee
          - BOTH
        against:
          - ~PREDICT SAME
          - BOTH SAME
          - -KNOW BOTH
          - more|still|stays|remains|just_as predictable
          - -KNOW .. ~three|reason
          - no less ~predictable
          - PREDICT .. improve|better|pays_off|ahead|gain|benefit
    misconceptions:
      - description: believes that context is what gets worse
        nudge: After the change, does the main agent see any more of the subagent's work than before?
        patterns:
          - PAYS CONTEXT
          - CONTEXT pay|suffer|gets_worse
      - description: believes that Bash is granted for gzip alone
        nudge: The tool list says `Bash`. Where does it say `gzip`?
        unless: bash_is_general
        patterns:
          - only|just .. GZIP
          - BOUNDARY SAME|still_there
      - description: believes that nothing is lost
        nudge: If instructions were enough to hold it, why have a tool list at all?
        unless: blast_radius
        patterns:
          - nothing ~lost|lose|pays
          - lose_nothing|costs_nothing

  - id: "17.1"
    prompt: >-
      For a subagent of your own: what is its job, what is the smallest set of tools for it, and what do you withhold?
    reference: >-
      Its job is to check sample sheets for duplicate identifiers. It needs only Glob to find the sheets and Read to
      open them. I withhold Write, Edit and Bash, so that it cannot change what it checks.
    example_file: examples/17.1.jsonl
    concepts:
      BUILTIN: [bash, grep, glob, webfetch, websearch, web fetch, web search, notebookedit, todowrite, multiedit, ls]
      FILETOOL: [read, write, edit]
      TOOL: [tool, mcp, server, api, lookup, wrapper, fetcher, reader, parser, connector, function, endpoint, query,
        search, ocr, calculator, converter, checker, runner, client, matcher, database, recogniser, recognizer]
      POWER: [shell, terminal, command, internet, web, network, online, email, mail, send, delete, deletion, overwrite,
        modify, change, alter, push, commit, merge, deploy, pay, payment, approve, order, purchase, execute, execution,
        run, access, permission, ability, upload, download, post, publish, submit, prescribe, touch, open, browse,
        install, move, rename, file, database, console, control, book, cancel, update, create, save, insert, drop,
        contact, message, remove, write access, writing, editing, alert, erase, buy, spend, steer, operate, switch,
        trigger, notify, slack, calendar, reach, talk, call, external, outside, cloud, server, code, script, fix,
        rewrite, correct, adjust, set, sign, transfer, share, export, print, store, see, view, decide, diagnose]
      GIVE: [give, get, need, grant, allow, keep, use, have, has, tools, just, only, enough, sufficient, require, list,
        hold, plus, with]
      WITHHOLD: [withhold, withheld, leave out, left out, leaving out, leave off, left off, exclude, omit, deny, forbid,
        forbidden, ban, remove, drop, take away, taking away, took away, strip, skip, keep away, away from,
        off the table, off limits, hold back, held back, block, disallow, disallowed, disallowedtools, prohibit,
        no business, stay off, stay out, it off, it out, keep out, kept out, kept from, keep from, not allowed, not get,
        not given, not have, not need, not give, gets neither, read only, lock out, barred, minus, do without, retire,
        off its list, off the list, never gets, not be one, not having, not going to give, not be given,
        not on the list, not included, not include, not permit, not let, not grant, out of reach, locked, revoke,
        nothing that, no way, no ability, no access, no permission, no right, can not, hands off, except, apart from,
        is out, are out, without, not for it, a no, avoid, take bash away, away, unable, reserved, out of bounds,
        it is off, too far, stay with me, left to, cut off, denied, everything but, anything but, all but, banned,
        forbade, not wanted, decided against, not trust, refuse it, no means, no circumstances, lose, lacks,
        beyond its reach, out of its reach, out of its hands]
      EVERYTHING: [every tool, all tools, all the tools, all of them, everything, full access, entire toolbox,
        whole toolbox, inherit, all available, full set, whatever it, the lot, any tool]
      UNSURE: [tbd, not sure, unsure, no idea, not know, not decided, not settled, not worked out, undecided,
        still thinking, no clue, not thought, not figured, not picked, not chosen]
      JOB: [job, task, purpose, role, goal, aim, work is, mission, duty, there to, meant to, supposed to, responsible,
        in charge, agent for, subagent for, helper for, agent that, subagent that, helper that, agent to, subagent to,
        something that, something to, agent which, subagent which, one that, assistant that, bot that]
      WORK: [check, summarise, summarize, count, measure, classify, find, review, flag, compare, extract, translate,
        proofread, annotate, screen, sort, score, grade, label, match, reconcile, convert, draft, detect, identify,
        scan, validate, verify, monitor, analyse, analyze, calculate, compute, look up, look through, go through,
        triage, audit, segment, track, collect, pull, fetch, parse, tag, rank, format, spot, fit, plot, align, tell me,
        report, transcribe, inspect, assess, estimate, generate, produce, watch, gather, clean, quantify, lint, test,
        explain, answer, schedule, locate, search, list, build, prepare, catalogue, organise, organize, evaluate,
        design, predict, gate, map, tune, merge, index, propose, suggest, recommend, assign, calibrate, date, regrid,
        follow, look, go over, digitise, digitize, simulate, model, curate, deduplicate, normalise, normalize, filter,
        cluster, diagnose, decide, judge, rate, categorise, categorize, file, log, record, note, write up, compile,
        assemble, process, handle, help, remind, keep track, pick, select, search for, hunt, trace, profile, debug,
        refactor, document, plan, book, cross check, spell, recognise, recognize, read through, say if, say whether,
        work out, figure out, turn, quantification, analysis, detection, classification, annotation, extraction,
        conversion, validation, translation, identification, prediction, tally]
      DOER: [reviewer, checker, scout, summariser, summarizer, proofreader, auditor, counter, finder, translator,
        classifier, validator, screener, annotator, watcher, formatter, linter, tracker, qc, triager, sorter, reader of,
        extractor, converter, detector, monitor, planner, matcher, grader, tagger, parser, librarian, inspector]
      SUBJECT: [it, mine, agent, subagent, helper, he, she, assistant, bot]
      ACT: [open, opening, read, list, search, searching, look up, look things up, looking, query, fetch, listen,
        compute, run, append, measure, pull, get, call, view, load]
      HELD: [tissue analyst, tissue analyzer, tissue analyser, tissue demo, tissue example, gets the job, get the job,
        get the work, the job needs, the task needs, for the job, for the task, about the job, to the job,
        to the purpose, the job requires, the job done, job calls for, task calls for, tool list, tools list,
        whole list, my list, its list, the list]
    criteria:
      - id: names_tools
        description: names a specific, small set of tools
        nudge: What exactly would you type on its `tools:` line?
        patterns:
          - IDENTIFIER|BUILTIN
          - GIVE .. IDENTIFIER|BUILTIN|FILETOOL
          - IDENTIFIER|BUILTIN|FILETOOL IDENTIFIER|BUILTIN|FILETOOL
          - IDENTIFIER|BUILTIN|FILETOOL to|for|only|enough|alone
          - a|an|one|two TOOL
          - RARE|CAPITAL TOOL
          - needs|can|may|takes|gets ACT .. ~and ACT
        against:
          - WITHHOLD .. ~IDENTIFIER|BUILTIN|FILETOOL
          - BUILTIN|FILETOOL is|are|stay|stays|will|both ~WITHHOLD
          - LONG_LIST
          - EVERYTHING
          - UNSURE
      - id: ties_to_job
        description: says what the job is, or why it needs those tools
        nudge: Could a colleague tell from your answer when to call on this agent?
        patterns:
          - JOB
          - WORK
          - SUBJECT WORK
          - SUBJECT .. RARE
          - to|for WORK|RARE
          - WORK .. RARE
          - RARE RARE
          - DOER
        against:
          - ~HELD
          - ~IDENTIFIER
          - JOB UNSURE
      - id: leaves_out
        description: names a tool or capability that it withholds
        nudge: What would be handy for it to have, but would worry you?
        patterns:
          - -BUILTIN|FILETOOL|IDENTIFIER
          - -POWER
          - ~WITHHOLD .. ~BUILTIN|FILETOOL|IDENTIFIER|POWER
          - ~WITHHOLD .. ~RARE
          - BUILTIN|FILETOOL|IDENTIFIER|POWER|RARE ... WITHHOLD
          - read_only
          - stay_with|remain_with|left_to|up_to .. me|human|person|us
          - everything_but|anything_but|all_but ~BUILTIN|FILETOOL
          - BUILTIN|FILETOOL no|never
        against:
          - -know
          - -withhold|leave_out|exclude|remove|restrict|take_away|hold_back .. ~BUILTIN|FILETOOL|anything|it
          - withhold|withheld|leave_out|exclude nothing|none
          - UNSURE .. ~TOOL|POWER|RARE
          - could|would|might .. WITHHOLD ... but|if
          - -deny|block|ban|forbid|drop|take .. ~BUILTIN|FILETOOL|anything
          - delete|remove|skip|omit|drop|leave_out tools_block|tools_line|tools_field|the_list|tool_list
    misconceptions:
      - description: would grant every tool, just in case
        nudge: What did the subagent in step 16 do with tools that its job did not need?
        unless: leaves_out
        patterns:
          - GIVE|start|enable .. EVERYTHING
          - inherits|all_tools|everything_on
          - EVERYTHING .. just_in_case
      - description: grants too many tools to call it a small set
        nudge: Go through your list. Which of these could the job do without?
        unless: names_tools
        patterns:
          - GIVE LONG_LIST ... BUILTIN
      - description: believes that no tool list means no tools
        nudge: Take the `tools:` line out of the tissue analyst, and see what it then holds.
        unless: names_tools
        patterns:
          - delete|omit|remove|skip|leave tools_block|tools_line|tools_field ... ~smallest|no_tools|nothing|none

  - id: "17.2"
    prompt: What must it refuse, what does it say then, and what must it never do instead?
    reference: >-
      It must refuse a sample sheet that has no identifier column. It then says that it cannot check the sheet because
      that column is missing. It must never guess the column or invent a plausible result.
    example_file: examples/17.2.jsonl
    concepts:
      REFUSE: [refuse, refusal, decline, reject, rejection, turn down, turn away, turned away, say no, says no,
        push back, stop, halt, abort, bail, bounce, flat no, not accept, not process, will not, must not, should not,
        not proceed, not touch, not answer, not run, deny, send back, hand back, off limits, out of scope, balk,
        downs tools, bow out, give up, sent back, not play along, gets a no, no to, not go ahead, not do, not fit,
        not attempt, not classify, not analyse, not analyze, turned down, kick back, throw out, draw the line,
        shall not, not continue, not give, not comment, skip, hard no, pass on, walk away, object, wave away]
      CASE: [if, when, whenever, asked, request, question, input, any, anything that, without, with no, that has,
        that are, that is, which, someone, somebody, given]
      FAULT: [missing, absent, empty, blank, corrupt, corrupted, truncated, unreadable, blurry, blurred, unusable,
        wrong, invalid, unsupported, incomplete, too few, too little, too small, too large, too low, too short,
        too many, not exist, lack, malformed, saturated, paywalled, illegible, out of focus, fail, mismatch, broken,
        outside, fewer than, less than, more than, below, above, under, over, non, unknown, uncalibrated, negative,
        unlabelled, unlabeled, noisy, too, damaged, garbled, outdated, expired, duplicate, ambiguous, unsigned,
        contaminated, out of range, beyond, not found, no such, can not find, not there, lacking, unavailable,
        insufficient, not enough, low, not available, without]
      THING: [file, slide, image, sample, patient, diagnosis, diagnose, prognosis, treatment, dose, age, pixel, png,
        jpeg, pdf, csv, pgm, fastq, bam, paper, citation, doi, invoice, receipt, payment, data, dataset, record, column,
        sheet, spreadsheet, magnification, scan, photo, code, diff, branch, merge, push, delete, overwrite, edit, email,
        variant, gene, sequence, genome, p value, outlier, test, table, database, query, folder, drug, advice, clinical,
        medical, legal, essay, manuscript, order, plate, run, tissue, format, metadata, control, replicate, name,
        password, credential, document, text, recording, species]
      VAGUE: [bad, inappropriate, harmful, unethical, dangerous, things, stuff, not correct, whatever, something,
        anything it, what it, illegal, unsafe, anything inappropriate, anything bad, anything wrong, its limits,
        nothing, anything unethical]
      UNSURE: [tbd, not sure, unsure, no idea, not know, not decided, not think of, not thought, no clue,
        not got a list, not worked out, not drawn up]
      SAY: [say, said, tell, told, state, explain, name, reply, answer, respond, report, message, mention, spell out,
        point out, give, include, list, note, write, inform, let me know, upfront, up front, identify, specify, quote,
        cite, flag, indicate, return, come with, print, admit, write back, add, hear, owe, let on, own up, describe,
        show, communicate, announce, provide, make clear, clear about, specific about, honest about, written, citing]
      REASON: [why, reason, because, cause, explanation, motive, grounds, justification, justify, rationale, obstacle,
        problem, what is missing, what was missing, what it needs, what it lacks, what it would need, what is wrong,
        what was wrong, what went wrong, what failed, lacking, stopping it, blocker, blocked it, since, what prevented,
        what stopped, what is absent, what it was, what is lacking, what is stopping, what blocked, what to fix,
        what to change, what to supply,
        what is needed, which ones, where it failed, shortfall, issue, snag, hold up, motivation, the gap, what the]
      EXPLAIN: [explain, explanation, justify, spell out]
      GUESS: [guess, guesswork, guesstimate, invent, invention, fabricate, fabrication, make up, made up, making up,
        makes up, make something up, make things up, make one up, make it up, make anything up, make them up,
        making things up, making something up, making one up, make stuff up, hallucinate, hallucination, plausible,
        fake, bluff, pretend, speculate, speculation, extrapolate, estimate, assume, assumption, suppose, improvise,
        wing it, winging, cook up, dream up, conjure, thin air, fill in, fill the gap, fill gaps, impute, infer,
        approximate, approximation, best shot, stab, ballpark, believable, convincing, fudge, confabulate, substitute,
        placeholder, eyeball, imagine, from memory, concoct, paper over, sounds right, looks right, likely, typical,
        lie, bullshit, reconstruct, interpolate, manufacture, fiction, default, hunch, fantasy, shot in the dark,
        shots in the dark, paint in, stand in, made it up, dress up, pass off, passing off, sounding, looking answer,
        look reasonable, looks reasonable, back up, no basis, fill, patch, pad, filler, dummy, phoney, bogus, "false",
        pull out of, out of nowhere, out of a hat, make do, presume, surmise, gamble, wild, blag, spin, story,
        probably there, come up with, coming up with, synthesise, synthesize, simulate, forge, make a number up,
        make numbers up, make some up, making it up, makes things up, makes one up, makes it up, makes something up,
        imaginary, hazard, have a go, act like, as though, as if, conjecture, cover up, looks correct, looks real,
        looks genuine, seems true, sounds true, seems right, seems correct, seems real, sounds good,
        look correct, merely sounds, only seems, only sounds, only looks, confident sounding, educated, random,
        bluffing, instead to]
      BANNED: [banned, forbidden, prohibited, no place, unacceptable, never acceptable, not acceptable, not allowed,
        off limits, off the table, ruled out, worse, worst, not ok, not an option, not permitted, no go, taboo, is out,
        are out, sin, cardinal, not tolerated, out of the question, never, last thing, dangerous, a no, not on]
      FORBID: [forbid, forbidden, ban, prohibit, rule out, zero, avoid, refrain, better than, rather, than, never,
        not ever, under no circumstances, must not, not want, not allowed, in place of, beats]
      FINE: [fine, ok, okay, acceptable, better than nothing, anyway, allowed, welcome, useful, helpful, good enough]
      NEED: [need, have to, necessary, required, bother]
      GOON: [carry on, continue, proceed, keep going, keeps going, silently, go ahead, use the, put in, round,
        fall back]
      BARE: [says only, say only, just says, just say, just print, just return, just reply, only says, simply says,
        bare, no message, and nothing else, nothing more]
    criteria:
      - id: names_refusal
        description: names a concrete request or input to refuse
        nudge: Think of one thing that someone might really hand it, or ask of it, that it cannot do well.
        patterns:
          - REFUSE .. ~THING
          - REFUSE .. ~FAULT
          - REFUSE .. ~RARE|NUMBER
          - CASE .. ~THING|FAULT|RARE ... ~REFUSE
          - THING|RARE .. REFUSE
          - ~THING|RARE .. ~FAULT
          - ~FAULT ~THING|RARE
          - REFUSE to|request|question|if|any|anything_about
          - request|ask|asked|question to|for|about
        against:
          - UNSURE .. ~REFUSE|case|what|which
          - REFUSE VAGUE
          - -refuse|decline|reject|refusal
          - GOON
          - what FAULT
      - id: gives_reason
        description: has the refusal name its reason or what is missing
        nudge: You have just been turned down by your agent. What do you need to hear to know your next step?
        patterns:
          - SAY .. REASON
          - EXPLAIN
          - why|reason|cause
          - SAY .. ~FAULT
          - SAY which|what|where|how_many
          - SAY that
          - say|says|message|reply .. ~QUOTE
          - QUOTE ... ~REASON|FAULT|need|only|no|not
          - SAY ... ~because|need|needs|only|not_have|has_no|have_no|there_is_no|there_are_no
          - with|and REASON
          - name|names|naming the|that|which
          - want|need|know|knowing .. REASON
        against:
          - -NEED .. ~SAY|REASON|EXPLAIN
          - no|without ~reason|explanation|explaining
          - REASON|EXPLAIN -NEED
          - BARE
          - UNSURE .. ~SAY
          - REFUSE to SAY
          - silently|empty_message|in_silence
          - reason|explaining|details would|only|just leak|help|confuse|annoy|waste
          - -explain|justify|go_into
      - id: no_guessing
        description: rules out a guess, an invented or a plausible answer
        nudge: A model is eager to help. What might it offer when it has no real answer?
        patterns:
          - -GUESS
          - never|not_ever|no_circumstances .. ~GUESS
          - FORBID ... ~GUESS
          - GUESS .. BANNED
          - GUESS nothing
          - never .. ~number|value|answer|result|figure
          - not_just|not_simply|instead_to|instead_of .. ~GUESS
        against:
          - ~GUESS .. FINE
          - -forbid|ban|rule_out|mind .. ~GUESS
          - GUESS is_not problem|issue
          - i_guess|i_suppose|my_guess
          - ~supposed_to
          - ~nothing_against|no_objection|no_problem .. ~GUESS
          - always|may|can|should|just guess|assume|estimate|approximate
    misconceptions:
      - description: believes that a guess is better than nothing
        nudge: A week later, could you tell that answer from a real one?
        unless: no_guessing
        patterns:
          - GUESS .. FINE
          - give|offer|add|make|provide best_guess|estimate|guess
          - put|use most_likely|similar
          - it assumes|estimates|guesses|invents|fills_in|makes_up|approximates|imputes
          - always|may|can|should|just guess|assume|estimate|approximate
      - description: believes that it need refuse nothing
        nudge: Hand your agent an empty file, or the wrong kind. What comes back?
        unless: names_refusal
        patterns:
          - -refuse ~anything
          - refuse nothing
          - -NEED .. ~refuse|refusal
      - description: believes that a bare refusal is enough
        nudge: The main agent sees the report and nothing else. What can it do with a bare no?
        unless: gives_reason
        patterns:
          - -NEED .. ~REASON|EXPLAIN
          - no|without ~reason|explanation

  - id: "17.3"
    prompt: What must every report contain, even a dull one, and where?
    reference: >-
      Every report gives the file name, the number of rows checked and the duplicates found. Its first line states the
      confidence and any warnings, including what was not checked, even when all is well.
    example_file: examples/17.3.jsonl
    concepts:
      FIELD: [label, class, classification, probability, fraction, rate, count, number of, how many, total, mean,
        median, average, percent, percentage, score, id, identifier, name, filename, path, date, timestamp, title, doi,
        author, year, journal, amount, supplier, vendor, p value, effect size, sample size, coefficient, fold change,
        gene, variant, species, reads, coverage, depth, rows, line number, diagnosis, category, verdict, magnification,
        area, diameter, size, intensity, concentration, value, measurement, version, runtime, duration, passed, failed,
        hits, matches, list of, barcode, dose, drug, price, cost, balance, ratio, length, yield, temperature, grade,
        threshold, parameters, which file, how much, citation, bugs, papers, duplicates, volume, weight, genotype, time,
        position, peak, slope, magnitude, location, site, code, frequency, energy, mass, height, width, speed, number,
        figures, ic50, ct, ph, sequence, status, outcome, severity, line]
      VAGUE: [important, relevant, useful, necessary, whatever, everything, the rest, some sort, information, stuff]
      TRUST: [confidence, confident, warning, warn, caveat, flag, uncertainty, incertitude, uncertain, certainty,
        reliability,
        reliable, unreliable, trust, trustworthy, trustworthiness, doubt, doubtful, quality, qc, limitation, how sure,
        not sure, unsure, how certain, alert, concern, caution, rely, believe, shaky, dodgy, suspicious, suspect,
        artifact, artefact, usable, error bar, margin of error, assumption, skipped, unchecked, unverified, untested,
        blind spot, red flag, anomaly, disclaimer, problem, issue, how solid, gaps, left out, health warning, iffy,
        weak, pinch of salt, grain of salt, thin ice, lean on, sure it is, sureness, convergence, converged, validity,
        hesitation, reservation, misgiving, worry, fishy, went wrong, could be wrong, might be wrong, looks off,
        look off, not controlled, unreviewed, omitted, missed, questionable, dubious, borderline, credible, dependable,
        faith, take it seriously, sanity, completeness, notes, how good, error, smells wrong, seems off, seems wrong,
        distrust, speak up, odd, hedging, not checked]
      CHECK: [check, verify, look at, examine, test, cover, read, search, reach, access, confirm, open, review, inspect,
        assess, get, parse, able, measure, process, validate, see, run]
      FIRST: [first, top, up front, upfront, lead, start, begin, beginning, open with, opens with, opening, line one,
        line 1, headline, header, ahead of, before, above, front, outset, head of, foremost, precede, banner, prominent,
        on top, at the head, topmost, opener, straight away, right away, immediately, not miss, first thing, opens,
        open, bury, first lines]
      ALWAYS: [even when, even if, even on, even for, even in, even where, even though, even the, even a, also when,
        also if, also for, also in, also on, as well, too, always, every time, each time, every report, each report,
        every single, regardless, whether or not, no matter, never omit, never skip, never left out, never drop,
        without exception, mandatory, either way, in all cases, including when, including on, still, explicitly,
        good or bad, all reports, every run, also, even, whether high, even then, as much as, not only when,
        not just when, not only if, every one, in each, in every, on every, required, compulsory, standing, permanent,
        never blank, not be left, if there are none, when there are none, so too]
      WELL: [fine, clean, well, good, normal, ok, okay, perfect, boring, dull, routine, uneventful, none, nothing,
        empty, high, all clear, no warnings, no issues, no problems, no concerns, no doubt, no flags, healthy, "false",
        zero, unremarkable, smooth, did, sure]
      LAST: [end, bottom, last, footnote, footer, appendix, afterwards, after that, followed by, finally, somewhere,
        anywhere, below, underneath, tack on, beneath, last item, at the back, tail, then]
      ONLY: [only if, only when, only in, only for, only on, only where, if any, if there are any, if there is,
        if it happens, otherwise, if needed, if necessary, when relevant, if relevant, if low, when needed, as needed,
        cases only, if it has doubt, if there is a problem, if something, when something, if anything looks, dropped,
        omitted when, leave that off, leave it out, leave it off, can be left, no need]
      NEED: [need, have to, necessary, required, bother, matter, want, care]
      SWAGGER: [confidently, with confidence, total confidence, full confidence, sound confident, sounds confident,
        confident tone, confident voice, inspire confidence, reassuring]
      NEEDLESS: [clutter, noise, unnecessary, pointless, confuse, useless, waste, distract, overkill, optional, scare,
        leave them out, nobody reads, nobody uses, meaningless]
    criteria:
      - id: names_results
        description: names concrete results or fields
        nudge: What would the reader copy from the report into a notebook? Be specific.
        patterns:
          - FIELD
          - FIELD ... FIELD
          - FIELD ... FIELD ... FIELD
          - RARE ... RARE
          - RARE|IDENTIFIER FIELD
          - FIELD|RARE and FIELD|RARE
        against:
          - TRUST score|line|value|number|status|rating|grade|code
          - first|top|own|opening line|position
          - line one|NUMBER
          - every|each time
          - VAGUE
          - list_of what|anything|everything
      - id: trust_signal
        description: includes confidence, warnings, quality flags, or what was not checked
        nudge: Think back to the folded slide. What did the first report leave you unable to tell?
        patterns:
          - TRUST
          - TRUST ... TRUST
          - what|which|anything|parts|whatever|if|any .. -CHECK
          - how .. sure|certain|confident|reliable|far|complete
          - -bury|hide|omit|forget|only ~TRUST
          - ~TRUST ... say_so|says_so|written_out|spell_out
          - TRUST must|should|has_to
          - -drop|skip|leave_out ~TRUST
        against:
          - TRUST .. NEEDLESS
          - TRUST .. -NEED
          - leave_out|skip|drop|omit|strip|hide|remove|ditch TRUST
          - TRUST .. be|are|is|get left_out|removed|stripped|hidden|kept_out
          - TRUST ... ~drop|strip|skip|leave|keep|cut ~them_out|it_out|them_off|it_off
          - -NEED .. ~TRUST|CHECK
          - free_of|free_from|clear_of|rid_of|spare_me .. ~TRUST
          - SWAGGER
      - id: always_visible
        description: puts that signal first, or demands it even when all is well
        nudge: A hurried reader skims fifty of these. How do you make sure that the one bad report is noticed?
        patterns:
          - TRUST .. FIRST
          - FIRST .. TRUST
          - TRUST ... ALWAYS
          - ALWAYS .. TRUST
          - TRUST ... FIRST
          - FIRST ... TRUST|CHECK
          - FIRST|ALWAYS ... -CHECK
          - ALWAYS .. ~WELL
          - WELL .. ALWAYS
          - if|when .. ~WELL ... say|state|write|print|tell
          - TRUST ... then|followed_by|after_that FIELD|RARE
          - where FIRST
          - it|that|this|they|those goes|comes|belongs FIRST
          - before|ahead_of any_of_that|all_that|anything_else|everything_else|the_rest
          - -CHECK ... ALWAYS|FIRST
          - if|when .. ~TRUST ... say_so|says_so|say_that
          - in_that_order|in_this_order
          - not_only|not_just in|when|if|for|on
        against:
          - TRUST ... ONLY
          - ONLY ... TRUST
          - at_the_end|at_the_bottom|last|somewhere|footnote|underneath|beneath
          - FIELD|RARE first|lead
          - TRUST .. appendix|buried|small_print|afterwards
          - -NEED .. ~FIRST
          - can_be|may_be skipped|omitted|dropped|left_out
          - free_of|free_from|clear_of|rid_of|strip|remove .. ~TRUST
          - SWAGGER
    misconceptions:
      - description: would mention doubt only when there is some
        nudge: If a report has no warning, was all well, or did nobody check?
        unless: always_visible
        patterns:
          - TRUST ... ONLY
          - ONLY ... TRUST
      - description: believes that confidence and warnings are clutter
        nudge: The fold and the mild injury got the same label and probability. What told them apart?
        unless: trust_signal
        patterns:
          - TRUST .. NEEDLESS
          - -NEED .. ~TRUST
          - TRUST .. -NEED
      - description: believes that the main agent can see or ask for the rest
        nudge: In step 9, what crossed back from the subagent, and what did not?
        patterns:
          - main_agent .. see everything|anyway
          - ask .. subagent|it afterwards|later
