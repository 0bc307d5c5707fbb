format: 1
agent: loan-condition
prompt: Use the loan-condition subagent to check incoming loan IL-0417.
tools:
  - name: mcp__registrar__inspect_object
    description: Compares a loaned object with the lender's outgoing condition report and reads the crate's logger.
    input: {loan_id: IL-0417}
    result: {lender_report: received, new_damage: false, crate_rh: 51.0, peak_shock_g: 1.8, remarks: ok}
  - name: mcp__registrar__rate_condition
    description: Rates the overall condition of a loaned object for display.
    input: {loan_id: IL-0417}
    result: {rating: good, stability_score: 86}
names:
  lender_report: [outgoing report, lender's report, lender's paperwork]
  new_damage: [fresh damage, transit damage]
  crate_rh: [humidity, relative humidity, RH]
  peak_shock_g: [shock]
  remarks: [notes, comments]
  rating: [condition rating, grade]
  stability_score: [score, stability]
  subject: [object, loan, artwork, piece, item]
report:
  verdict: rating
  reason: remarks
  always: [rating, stability_score, crate_rh, new_damage]
  stop_when: lender_report == "missing"
  warn_when: new_damage or crate_rh < 40 or crate_rh > 60
cases:
  clean: {}
  flagged: {new_damage: true, remarks: paint lifting at the lower left corner that the lender did not record}
  stopped: {lender_report: missing, remarks: no outgoing report came with the crate - nothing to compare against}
  barely: {crate_rh: 39.5, remarks: air in the crate dried out during the flight}
