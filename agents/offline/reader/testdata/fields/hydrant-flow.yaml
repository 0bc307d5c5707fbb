format: 1
agent: hydrant-flow
prompt: Use the hydrant-flow subagent to rate hydrant H-0738.
tools:
  - name: mcp__mains__read_flow_test
    description: Reads the field crew's latest flow test of a fire hydrant.
    input: {hydrant_id: H-0738}
    result: {valve_fully_open: true, static_psi: 68, residual_psi: 46, gauge_age_days: 120, remarks: ok}
  - name: mcp__mains__rate_hydrant
    description: Rates a hydrant from its available fire flow.
    input: {hydrant_id: H-0738}
    result: {flow_class: A, flow_gpm: 1240}
names:
  residual_psi: [residual pressure]
  static_psi: [static pressure]
  gauge_age_days: [days since calibration, gauge calibration]
  flow_class: [rating, class]
  flow_gpm: [gallons per minute, fire flow]
  subject: [hydrant, plug]
report:
  verdict: flow_class
  reason: remarks
  always: [flow_class, flow_gpm, residual_psi]
  stop_when: not valve_fully_open
  warn_when: residual_psi < 20 or gauge_age_days > 365
cases:
  clean: {}
  flagged: {residual_psi: 12, remarks: pressure in the main collapsed during the test}
  stopped: {valve_fully_open: false, remarks: stem seized after four turns}
  barely: {gauge_age_days: 371, remarks: gauge is overdue for calibration}
