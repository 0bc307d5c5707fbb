format: 1
agent: tree-ring
prompt: Use the tree-ring subagent to date core OAK-55.
tools:
  - name: mcp__dendro__measure-core
    description: Counts the rings of a timber core and lists any anomalies in them.
    input: {core_id: OAK-55}
    result: {core: {ring_count: 142, mean_width_mm: 1.6}, anomalies: []}
  - name: mcp__dendro__crossmatch
    description: Compares the ring series with the regional master chronology.
    input: {core_id: OAK-55}
    result: {match: {t_value: 8.4, overlap_years: 131}}
  - name: mcp__dendro__assign-period
    description: Assigns the timber to a period and estimates its felling year.
    input: {core_id: OAK-55}
    result: {period: Tudor, felling_year: 1547}
names:
  core.ring_count: [rings, number of rings]
  match.t_value: [t-value, t-score]
  subject: [sample, timber]
report:
  verdict: period
  always: [period, felling_year, match.t_value]
  stop_when: core.ring_count < 50
  warn_when: match.t_value < 5 or len(anomalies) > 0
cases:
  clean: {}
  flagged: {anomalies: [false ring, insect gallery]}
  stopped: {core: {ring_count: 34, mean_width_mm: 3.9}, match: {t_value: 5.6, overlap_years: 34}}
  barely: {match: {t_value: 4.9, overlap_years: 131}}
