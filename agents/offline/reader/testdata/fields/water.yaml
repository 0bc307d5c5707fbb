format: 1
agent: water
prompt: Use the water subagent to check sample W-17.
tools:
  - name: mcp__lims__fetch_sample
    description: Fetches the custody record of a drinking-water sample.
    input: {sample_id: W-17}
    result: {custody: intact, holdingTimeHours: 6, detail: ok}
  - name: mcp__lims__chemistry
    description: Returns the chemistry panel.
    input: {sample_id: W-17}
    result: {panel: {ph: 7.2, turbidity_ntu: 0.4, lead_ppb: 2}, blankContaminated: false, spike_recovery: 0.98}
  - name: mcp__lims__rate_potability
    description: Rates the sample from its bacterial counts.
    input: {sample_id: W-17}
    result: {rating: potable, certainty: 0.9}
names:
  subject: [sample]
report:
  verdict: rating
  reason: detail
  always: [rating]
  stop_when: custody != "intact"
  warn_when: panel.ph < 6.5 or panel.ph > 8.5 or blankContaminated or spike_recovery < 0.8
cases:
  clean: {}
  flagged: {panel: {ph: 9.1, lead_ppb: 20}, blankContaminated: true, detail: the field blank shows metals}
  stopped: {custody: tampered, holdingTimeHours: 52, detail: the bottle arrived open}
  barely: {spike_recovery: 0.78, detail: recovery is a little low}
