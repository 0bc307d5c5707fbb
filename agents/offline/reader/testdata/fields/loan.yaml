format: 1
agent: loan
prompt: Use the loan subagent to screen application A-310.
tools:
  - name: mcp__bank__verify_identity
    description: Checks who the applicant is.
    input: {application_id: A-310}
    result: {kyc: {verified: true, result: clear}, note: ok}
  - name: mcp__bank__credit_report
    description: Pulls the applicant's credit file.
    input: {application_id: A-310}
    result: {creditScore: 720, debtToIncomePct: 28, missed_payments: 0, fileAgeMonths: 84}
  - name: mcp__bank__evaluate_application
    description: Evaluates an application from the stated income.
    input: {application_id: A-310}
    result: {outcome: approved, max_amount: 12000}
names:
  debtToIncomePct: [DTI]
  subject: [application, applicant]
report:
  verdict: outcome
  reason: note
  always: [outcome]
  stop_when: not kyc.verified
  warn_when: debtToIncomePct > 43 or missed_payments > 2 or fileAgeMonths < 12
cases:
  clean: {}
  flagged: {debtToIncomePct: 58, missed_payments: 4, creditScore: 590, note: several accounts are in arrears}
  stopped: {kyc: {verified: false, result: mismatch}, note: the passport does not match}
  barely: {fileAgeMonths: 11, note: the credit file is thin}
