format: 1
agent: seed-lot
prompt: Use the seed-lot subagent to assess lot WH-5517.
tools:
  - name: mcp__seedlab__count_trays
    description: Reads the final counts and the condition of the trays in a germination test of a seed lot.
    input: {lot_id: WH-5517}
    result: {seeds_sown: 400, germination_pct: 92, replicate_range: 5, mould_pct: 2.5, remarks: ok}
  - name: mcp__seedlab__classify_lot
    description: Assigns a seed lot to a marketing class and estimates its field emergence.
    input: {lot_id: WH-5517}
    result: {lot_class: certified, field_emergence: 0.84}
names:
  seeds_sown: [sample size, number of seeds]
  replicate_range: [spread between replicates]
  mould_pct: [mold, fungal infection]
  lot_class: [class, grade]
  subject: [lot, seed lot, sample]
report:
  verdict: lot_class
  reason: remarks
  always: [lot_class, field_emergence, germination_pct]
  stop_when: seeds_sown < 200
  warn_when: mould_pct > 10 or replicate_range > 12
cases:
  clean: {}
  flagged: {mould_pct: 23.5, remarks: fungus spreading across the blotters in three trays}
  stopped: {seeds_sown: 120, remarks: too few seeds submitted for a valid test}
  barely: {replicate_range: 13, remarks: replicates disagree by more than the tolerance}
