# Invented teaching data. The values and thresholds have no clinical meaning.
format: 1
agent: prescription-check
prompt: Use the prescription-check subagent to check order RX-70318.
tools:
  - name: mcp__pharmacy__screenOrder
    description: Screens a prescription against the patient's allergies, other medicines and kidney function.
    input: {orderId: RX-70318}
    result: {allergyMatch: false, interactionLevel: none, renal: {egfr: 86}, activeMedicines: 4, screenNote: ok}
  - name: mcp__pharmacy__assessDose
    description: Assesses the prescribed dose against the standard adult range.
    input: {orderId: RX-70318}
    result: {doseVerdict: acceptable, dailyDoseMg: 750, percentOfMax: 62.5}
names:
  allergyMatch: [allergy, allergic]
  interactionLevel: [drug interaction, interaction severity]
  renal.egfr: [kidney function, renal function]
  screenNote: [screening comment]
  doseVerdict: [dose assessment]
  percentOfMax: [percent of the maximum]
  subject: [prescription, order, script]
report:
  verdict: doseVerdict
  reason: screenNote
  always: [doseVerdict, dailyDoseMg, percentOfMax]
  stop_when: allergyMatch
  warn_when: interactionLevel == "major" or renal.egfr < 45
cases:
  clean: {}
  flagged: {interactionLevel: major, screenNote: raises the bleeding risk with the current anticoagulant}
  stopped: {allergyMatch: true, screenNote: anaphylaxis to this drug class is on record}
  barely: {renal: {egfr: 44}, screenNote: reduced clearance so the drug may accumulate}
