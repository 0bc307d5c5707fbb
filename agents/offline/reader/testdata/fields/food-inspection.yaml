format: 1
agent: food-inspection
prompt: Use the food-inspection subagent to assess sample FS-7730.
tools:
  - name: mcp__foodlab__get_receipt
    description: Reads the record of how a chilled food sample arrived at the laboratory.
    input: {sample_id: FS-7730}
    result: {seal: intact, arrival_temp_c: 3.5, transit_hours: 6, sample_mass_g: 250, intake_note: ok}
  - name: mcp__foodlab__assess_sample
    description: Assesses the hygiene of a food sample from its aerobic colony count.
    input: {sample_id: FS-7730}
    result: {outcome: satisfactory, cfu_per_g: 740}
names:
  seal: [tamper seal, custody seal]
  arrival_temp_c: [temperature, temperature on arrival]
  transit_hours: [transport time, time in transit]
  outcome: [result, assessment]
  cfu_per_g: [colony count, plate count]
  subject: [sample]
report:
  verdict: outcome
  reason: intake_note
  always: [outcome, cfu_per_g, arrival_temp_c]
  stop_when: seal != "intact"
  warn_when: arrival_temp_c > 8 or transit_hours > 24
cases:
  clean: {}
  flagged: {arrival_temp_c: 15.5, intake_note: ice packs had melted and the box was warm}
  stopped: {seal: broken, intake_note: evidence bag was torn open before delivery}
  barely: {transit_hours: 25, intake_note: courier held the box overnight and delivered it late}
