format: 1
agent: glacier-stake
prompt: Use the glacier-stake subagent to assess stake S-17.
tools:
  - name: mcp__icefield__read_stake
    description: Reads the latest field survey of an ablation stake.
    input: {stake_id: S-17}
    result: {melted_out: false, tilt_deg: 4.0, gps_error_m: 0.6, field_note: ok}
  - name: mcp__icefield__estimate_balance
    description: Estimates the mass balance at a stake from its exposed length.
    input: {stake_id: S-17}
    result: {balance: losing, melt_cm: 84}
names:
  tilt_deg: [lean]
  gps_error_m: [position error]
  subject: [stake, pole]
report:
  verdict: balance
  reason: field_note
  always: [balance, melt_cm, tilt_deg]
  stop_when: melted_out
  warn_when: tilt_deg > 15 or gps_error_m > 2
cases:
  clean: {}
  flagged: {tilt_deg: 28.0, field_note: pole pushed over by creeping snow}
  stopped: {melted_out: true, field_note: pole has come free of its borehole}
  barely: {gps_error_m: 2.1, field_note: few satellites visible under the headwall}
