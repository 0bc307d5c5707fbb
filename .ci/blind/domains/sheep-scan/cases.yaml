format: 1
agent: sheep-scan
prompt: Use the sheep-scan subagent to scan ewe 00562.
tools:
  - name: mcp__flock__ProbeEwe
    description: Takes an ultrasound sweep of a ewe and reads her days since tupping.
    input: {EarTag: "00562"}
    result: {DaysSinceTupping: 78, ProbeContact: good, Comment: ok}
  - name: mcp__flock__CountLambs
    description: Counts the lambs in the sweep and gives the litter with its certainty.
    input: {EarTag: "00562"}
    result: {Litter: twins, Certainty: 0.93}
names:
  DaysSinceTupping: [days since mating, days in lamb]
  ProbeContact: [contact]
  Litter: [lamb count]
  Certainty: [confidence]
  subject: [ewe, sheep, scan]
report:
  verdict: Litter
  reason: Comment
  always: [Litter, Certainty, DaysSinceTupping]
  stop_when: DaysSinceTupping < 40 or DaysSinceTupping > 105
  warn_when: ProbeContact == "poor" or Certainty < 0.75
cases:
  clean: {}
  flagged: {ProbeContact: poor, Comment: mud on the belly blocked part of the sweep}
  stopped: {DaysSinceTupping: 26, Comment: too early for the lambs to show}
  barely: {Certainty: 0.73, Comment: a full rumen may be hiding another lamb}
