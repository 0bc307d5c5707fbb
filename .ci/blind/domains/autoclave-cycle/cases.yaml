format: 1
agent: autoclave-cycle
prompt: Use the autoclave-cycle subagent to check cycle AC-7731.
tools:
  - name: mcp__steriliser__read_cycle_log
    description: Reads the log of a steam steriliser cycle.
    input: {cycle_id: AC-7731}
    result: {cycle_state: completed, hold_minutes: 18.0, peak_temp_c: 122.4, wet_load: false, printout: ok}
  - name: mcp__steriliser__judge_load
    description: Gives the disposition of a load from its accumulated lethality.
    input: {cycle_id: AC-7731}
    result: {disposition: release, lethality: 21.3}
names:
  hold_minutes: [hold time, exposure time]
  wet_load: [wet packs]
  lethality: [F0]
  subject: [cycle, load]
report:
  verdict: disposition
  reason: printout
  always: [disposition, lethality, hold_minutes]
  stop_when: cycle_state == "aborted"
  warn_when: wet_load or hold_minutes < 15
cases:
  clean: {}
  flagged: {wet_load: true, printout: condensate left in the packs on the lower shelf}
  stopped: {cycle_state: aborted, printout: door seal lost pressure during exhaust}
  barely: {hold_minutes: 14.7, printout: plateau ended 18 seconds early}
