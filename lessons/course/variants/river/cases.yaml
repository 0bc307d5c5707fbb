format: 1
agent: water-checker
prompt: Use the water-checker subagent to check sample W-101.
tools:
  - name: mcp__waterlab__read_sample
    description: Reads how a water sample was kept, and its count of bacteria.
    input: {sample_id: W-101}
    result: {seal_intact: true, hours_held: 3, arrival_temp: 5.2, bacteria: 120, notes: ok}
  - name: mcp__waterlab__rate_water
    description: Rates the water for bathing, from the count.
    input: {sample_id: W-101}
    result: {rating: excellent}
names:
  subject: [sample]
  seal_intact: [seal]
  hours_held: [holding time, time held, hours]
  arrival_temp: [arrival temperature, temperature, temp]
  bacteria: [count, bacteria count]
report:
  verdict: rating
  reason: notes
  always: [rating, bacteria]
  stop_when: not seal_intact
  warn_when: hours_held > 8 or arrival_temp > 10
cases:
  first: {}
  second: {subject: W-102, hours_held: 11, bacteria: 310, rating: good, notes: the courier was late}
  third: {subject: W-103, hours_held: 7, arrival_temp: 9.1, bacteria: 1450, rating: poor}
  fourth: {subject: W-104, seal_intact: false, notes: the cap was loose on arrival}
  fifth: {subject: W-105, hours_held: 4, arrival_temp: 16.4, bacteria: 380, rating: good, notes: the ice pack had melted}
  sixth: {subject: W-106, hours_held: 6, arrival_temp: 3.8, bacteria: 45}
