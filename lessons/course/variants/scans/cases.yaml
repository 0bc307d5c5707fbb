format: 1
agent: mri-checker
prompt: Use the mri-checker subagent to check scan S-301.
tools:
  - name: mcp__imaging__read_scan
    description: Reads whether a scan covers the whole brain, and how far the head moved in millimetres.
    input: {scan_id: S-301}
    result: {whole_brain: true, head_motion: 0.11, notes: ok}
  - name: mcp__imaging__measure_volume
    description: Measures the volume of the brain in millilitres, and compares it with others of that age.
    input: {scan_id: S-301}
    result: {finding: typical, volume: 1180}
names:
  subject: [scan]
  head_motion: [motion, movement, head movement]
report:
  verdict: finding
  reason: notes
  always: [finding, volume]
  stop_when: not whole_brain
  warn_when: head_motion > 0.3
cases:
  first: {}
  second: {subject: S-302, head_motion: 1.4, finding: shrunken, volume: 990, notes: the volunteer coughed}
  third: {subject: S-303, whole_brain: false, notes: the top slices are missing}
  fourth: {subject: S-304, head_motion: 0.24, finding: shrunken, volume: 1010}
  fifth: {subject: S-305, head_motion: 0.08, volume: 1245}
  sixth: {subject: S-306, head_motion: 0.42, finding: shrunken, volume: 1025, notes: the edges are blurred}
