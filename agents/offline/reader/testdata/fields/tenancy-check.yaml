format: 1
agent: tenancy-check
prompt: Use the tenancy-check subagent to review application A-3308.
tools:
  - name: mcp__lettings__OpenApplication
    description: Opens a rental application and works out the rent as a percentage of income.
    input: {ApplicationRef: A-3308}
    result: {ConsentWithdrawn: false, RentSharePct: 28, FileNote: ok}
  - name: mcp__lettings__FetchReferences
    description: Fetches the landlord references and any unpaid debts on record.
    input: {ApplicationRef: A-3308}
    result: {ReferenceCount: 2, UnpaidDebts: []}
  - name: mcp__lettings__RecommendTenancy
    description: Recommends whether to offer the tenancy, and the size of the deposit.
    input: {ApplicationRef: A-3308}
    result: {Recommendation: accept, DepositWeeks: 5}
names:
  ConsentWithdrawn: [withdrawn consent]
  RentSharePct: [rent share, rent-to-income ratio]
  UnpaidDebts: [debts, arrears]
  DepositWeeks: [deposit]
  FileNote: [note]
  subject: [application, applicant]
report:
  verdict: Recommendation
  reason: FileNote
  always: [Recommendation, DepositWeeks, RentSharePct]
  stop_when: ConsentWithdrawn
  warn_when: len(UnpaidDebts) > 0 or RentSharePct > 40
cases:
  clean: {}
  flagged: {UnpaidDebts: [rent owed at Mill Lane, final gas bill], FileNote: the last landlord is still owed two months of rent}
  stopped: {ConsentWithdrawn: true, FileNote: the applicant asked on Monday for all checks to end}
  barely: {RentSharePct: 41, FileNote: working hours were cut in March}
