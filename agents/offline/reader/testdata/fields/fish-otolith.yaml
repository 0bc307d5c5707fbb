format: 1
agent: fish-otolith
prompt: Use the fish-otolith subagent to age otolith COD-0417.
tools:
  - name: mcp__ageing__inspect_section
    description: Inspects the image of an otolith section for readability, ring clarity and vaterite.
    input: {otolith_id: COD-0417}
    result: {readable: true, ring_clarity: 0.88, vaterite_pct: 3, notes: ok}
  - name: mcp__ageing__estimate_age
    description: Counts the annuli and estimates the age of the fish.
    input: {otolith_id: COD-0417}
    result: {age_group: 7 years, agreement: 0.92}
names:
  ring_clarity: [clarity, clarity of the rings]
  vaterite_pct: [vaterite, crystallisation]
  age_group: [age]
  subject: [otolith, section, sample]
report:
  verdict: age_group
  reason: notes
  always: [age_group, agreement, ring_clarity]
  stop_when: not readable
  warn_when: ring_clarity < 0.6 or vaterite_pct > 20
cases:
  clean: {}
  flagged: {ring_clarity: 0.41, notes: faint and split annuli near the margin}
  stopped: {readable: false, notes: the cut missed the core}
  barely: {vaterite_pct: 21, notes: crystalline patch hides part of the dorsal axis}
