format: 1
agent: cheese-cave
prompt: Use the cheese-cave subagent to check wheel W-318.
tools:
  - name: mcp__cave__inspect_wheel
    description: Reads the swab, shelf humidity and mite count of an ageing wheel of cheese.
    input: {wheel_id: W-318}
    result: {listeria_detected: false, humidity_pct: 93.0, mite_count: 3, cellar_note: ok}
  - name: mcp__cave__judge_ripeness
    description: Judges the ripeness of a wheel from its age and firmness.
    input: {wheel_id: W-318}
    result: {ripeness: ready, age_days: 214}
names:
  listeria_detected: [listeria, positive swab]
  humidity_pct: [humidity, RH]
  mite_count: [mites]
  subject: [wheel, cheese]
report:
  verdict: ripeness
  reason: cellar_note
  always: [ripeness, age_days, humidity_pct]
  stop_when: listeria_detected
  warn_when: mite_count > 20 or humidity_pct < 85
cases:
  clean: {}
  flagged: {mite_count: 64, cellar_note: brown dust and pitting across the underside}
  stopped: {listeria_detected: true, cellar_note: rind swab grew Listeria monocytogenes}
  barely: {humidity_pct: 84.6, cellar_note: the shelf by the door is drying out}
