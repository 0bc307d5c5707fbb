format: 1
agent: flow-cytometry
prompt: Use the flow-cytometry subagent to analyse sample T-0417.
tools:
  - name: mcp__cyto__check_acquisition
    description: Reads the acquisition quality of a flow cytometry sample.
    input: {sample_id: T-0417}
    result: {compensated: true, viability_pct: 93.5, doublet_rate: 0.03, total_events: 48200, comment: ok}
  - name: mcp__cyto__gate_sample
    description: Gates a sample and assigns its T cell phenotype.
    input: {sample_id: T-0417}
    result: {phenotype: cd4_dominant, cd4_pct: 61.4}
names:
  compensated: [compensation]
  viability_pct: [viability, live cells]
  doublet_rate: [doublets]
  phenotype: [immunophenotype]
  subject: [sample, tube]
report:
  verdict: phenotype
  reason: comment
  always: [phenotype, cd4_pct, viability_pct]
  stop_when: not compensated
  warn_when: viability_pct < 70 or doublet_rate > 0.1
cases:
  clean: {}
  flagged: {viability_pct: 46.2, comment: many dead cells - antibody may have bound nonspecifically}
  stopped: {compensated: false, comment: no spillover matrix was stored with the file}
  barely: {doublet_rate: 0.108, comment: cells clumped towards the end of the tube}
