format: 1
agent: customs-entry
prompt: Use the customs-entry subagent to check import entry IMP-58213.
tools:
  - name: mcp__brokerage__review_documents
    description: Screens the parties of an import entry and compares its invoice, packing list and tariff code.
    input: {entry_no: IMP-58213}
    result: {party_screening: cleared, weight_gap_pct: 1.2, hs_match: 0.94, remarks: ok}
  - name: mcp__brokerage__assign_lane
    description: Assigns the clearance lane of an entry and works out the duty from the declared value.
    input: {entry_no: IMP-58213}
    result: {lane: green, duty_eur: 1840.5}
names:
  party_screening: [sanctions screening, denied-party check]
  weight_gap_pct: [weight discrepancy, weight difference]
  hs_match: [tariff code match, HS code score]
  lane: [channel, routing]
  subject: [entry, shipment, consignment, declaration]
report:
  verdict: lane
  reason: remarks
  always: [lane, duty_eur, weight_gap_pct, hs_match]
  stop_when: party_screening != "cleared"
  warn_when: weight_gap_pct > 5 or hs_match < 0.8
cases:
  clean: {}
  flagged: {weight_gap_pct: 18.4, remarks: the packing list is 460 kg heavier than the invoice}
  stopped: {party_screening: hit, remarks: the consignee appears on a restricted party list}
  barely: {hs_match: 0.78, remarks: the goods description fits two different tariff headings}
