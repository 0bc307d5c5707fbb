format: 1
agent: pcr-checker
prompt: Use the pcr-checker subagent to check plate P-201.
tools:
  - name: mcp__cycler__read_plate
    description: Reads the blank well, the efficiency and the spread between repeats of a PCR plate.
    input: {plate_id: P-201}
    result: {blank_signal: false, efficiency: 98, repeat_spread: 0.12, notes: ok}
  - name: mcp__cycler__call_target
    description: Says whether the virus was detected, and how many copies there were.
    input: {plate_id: P-201}
    result: {outcome: positive, copies: 5200}
names:
  subject: [plate]
  blank_signal: [blank, blank well]
  repeat_spread: [spread, repeats]
report:
  verdict: outcome
  reason: notes
  always: [outcome, copies]
  stop_when: blank_signal
  warn_when: efficiency < 90 or repeat_spread > 0.5
cases:
  first: {}
  second: {subject: P-202, efficiency: 81, copies: 940, notes: the standards were old}
  third: {subject: P-203, efficiency: 95, repeat_spread: 0.9, copies: 310, notes: one well was short of liquid}
  fourth: {subject: P-204, efficiency: 93, repeat_spread: 0.41, outcome: negative, copies: 0}
  fifth: {subject: P-205, blank_signal: true, notes: the blank well gave a signal}
  sixth: {subject: P-206, efficiency: 101, repeat_spread: 0.2, copies: 88000}
