format: 1
agent: scholarship-form
prompt: Use the scholarship-form subagent to assess application A-20419.
tools:
  - name: mcp__awards__LoadForm
    description: Loads a scholarship application form and checks its attachments.
    input: {ApplicationId: A-20419}
    result: {Signed: true, MissingDocuments: [], Gpa: 3.4, ClerkNote: ok}
  - name: mcp__awards__VerifyIncome
    description: Compares the declared household income with the tax record.
    input: {ApplicationId: A-20419}
    result: {IncomeGapPct: 2.5, HouseholdSize: 4}
  - name: mcp__awards__AssessEligibility
    description: Decides whether the applicant is eligible and sets the award.
    input: {ApplicationId: A-20419}
    result: {Outcome: eligible, AwardAmount: 2500}
names:
  Signed: [signature]
  MissingDocuments: [missing paperwork]
  IncomeGapPct: [income discrepancy]
  Outcome: [eligibility, decision]
  subject: [form, application]
report:
  verdict: Outcome
  reason: ClerkNote
  always: [Outcome, AwardAmount, Gpa]
  stop_when: not Signed
  warn_when: len(MissingDocuments) > 0 or IncomeGapPct > 10
cases:
  clean: {}
  flagged: {MissingDocuments: [transcript, reference letter], ClerkNote: two required attachments never arrived}
  stopped: {Signed: false, ClerkNote: the declaration on page 4 was left blank}
  barely: {IncomeGapPct: 10.4, ClerkNote: declared income is lower than the tax record}
