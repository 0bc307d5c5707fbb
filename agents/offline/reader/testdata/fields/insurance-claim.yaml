format: 1
agent: insurance-claim
prompt: Use the insurance-claim subagent to assess claim HC-55203.
tools:
  - name: mcp__claims__getClaimFile
    description: Fetches a claim's file, with the state of its policy, its paperwork and its fraud screening.
    input: {claimId: HC-55203}
    result: {policyStatus: active, missingDocuments: 0, fraudScore: 14, fileNote: ok}
  - name: mcp__claims__assessClaim
    description: Recommends a decision on a claim and calculates the payout.
    input: {claimId: HC-55203}
    result: {recommendation: approve, payoutEur: 2340, excessEur: 250}
names:
  policyStatus: [policy, cover]
  missingDocuments: [missing paperwork, outstanding documents]
  fraudScore: [fraud risk]
  fileNote: [note]
  recommendation: [decision]
  payoutEur: [payout, settlement amount]
  excessEur: [excess, deductible]
  subject: [claim, file]
report:
  verdict: recommendation
  reason: fileNote
  always: [recommendation, payoutEur, fraudScore]
  stop_when: policyStatus != "active"
  warn_when: missingDocuments > 0 or fraudScore >= 60
cases:
  clean: {}
  flagged: {missingDocuments: 2, fileNote: the repair invoice and the photos of the damage were never received}
  stopped: {policyStatus: lapsed, fileNote: cover ended before the date of loss}
  barely: {fraudScore: 61, fileNote: third similar loss at this address in one year}
