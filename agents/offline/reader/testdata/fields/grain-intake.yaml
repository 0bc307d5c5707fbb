format: 1
agent: grain-intake
prompt: Use the grain-intake subagent to check load T-552.
tools:
  - name: mcp__elevator__probe_load
    description: Reads the probe sample taken from a truckload of wheat.
    input: {ticket: T-552}
    result: {sample_valid: true, lab: {moisture: 12.6, don_ppm: 0.4}, odour: normal, remarks: ok}
  - name: mcp__elevator__assign_class
    description: Assigns a market class to a load from its protein.
    input: {ticket: T-552}
    result: {market_class: milling, protein: 13.1}
names:
  lab.moisture: [moisture content]
  lab.don_ppm: [DON, vomitoxin]
  odour: [smell, odor]
  subject: [load, truck, wheat]
report:
  verdict: market_class
  reason: remarks
  always: [market_class, protein, lab.moisture]
  stop_when: not sample_valid
  warn_when: lab.moisture > 14.5 or odour == "musty"
cases:
  clean: {}
  flagged: {odour: musty, remarks: possible mould from storage}
  stopped: {sample_valid: false, remarks: probe jammed and drew too little grain}
  barely: {lab: {moisture: 14.7, don_ppm: 0.4}, remarks: too damp to store without drying}
