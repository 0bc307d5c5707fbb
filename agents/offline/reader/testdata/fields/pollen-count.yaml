format: 1
agent: pollen-count
prompt: Use the pollen-count subagent to rate tape T-0612 from the roof trap.
tools:
  - name: mcp__aerobio__scan_tape
    description: Counts the grains on one day's tape from a pollen trap and reads the trap's log.
    input: {tape_id: T-0612}
    result: {hours_sampled: 24, flow_lpm: 10.1, debris_cover: 0.06, grains_counted: 183, remarks: ok}
  - name: mcp__aerobio__rate_day
    description: Converts the count to a concentration and rates the day's pollen level.
    input: {tape_id: T-0612}
    result: {pollen_level: moderate, grains_per_m3: 41}
names:
  hours_sampled: [sampling time, run time]
  flow_lpm: [air flow, flow rate, suction]
  debris_cover: [dust, dirt]
  pollen_level: [rating, category]
  grains_per_m3: [concentration]
  subject: [tape, sample, day]
report:
  verdict: pollen_level
  reason: remarks
  always: [pollen_level, grains_per_m3, flow_lpm]
  stop_when: hours_sampled < 18
  warn_when: debris_cover > 0.25 or flow_lpm < 9 or flow_lpm > 11
cases:
  clean: {}
  flagged: {debris_cover: 0.58, remarks: desert dust hides the grains on much of the tape}
  stopped: {hours_sampled: 7, grains_counted: 54, remarks: power cut ended sampling early}
  barely: {flow_lpm: 8.9, remarks: an insect partly blocked the inlet}
