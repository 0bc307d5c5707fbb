# Invented data for teaching. The limits are not clinical guidance.
format: 1
agent: blood-donor
prompt: Use the blood-donor subagent to check whether donor D-58213 can give blood today.
tools:
  - name: mcp__donorclinic__readScreening
    description: Reads a donor's consent status and today's screening measurements (hemoglobin in g/dL).
    input: {donorId: D-58213}
    result: {consent: signed, hemoglobin: 14.1, pulse: 72, weightKg: 68, nurseNote: ok}
  - name: mcp__donorclinic__decideEligibility
    description: Decides whether a donor is eligible, from the questionnaire and donation history only.
    input: {donorId: D-58213}
    result: {eligibility: eligible, daysSinceLast: 126}
names:
  consent: [consent form]
  hemoglobin: [haemoglobin, Hb]
  nurseNote: [nurse's note]
  eligibility: [decision]
  daysSinceLast: [days since the last donation]
  subject: [donor]
report:
  verdict: eligibility
  reason: nurseNote
  always: [eligibility, hemoglobin, daysSinceLast]
  stop_when: consent != "signed"
  warn_when: hemoglobin < 12.5 or hemoglobin > 18
cases:
  clean: {}
  flagged: {hemoglobin: 19.7, nurseNote: reading is unusually high on two finger pricks}
  stopped: {consent: pending, nurseNote: the consent form was handed back without a signature}
  barely: {hemoglobin: 12.4, nurseNote: reading is just under the lower limit}
