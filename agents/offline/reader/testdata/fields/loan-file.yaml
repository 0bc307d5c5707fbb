format: 1
agent: loan-file
prompt: Use the loan-file subagent to review application L-55820.
tools:
  - name: mcp__lending__getApplication
    description: Fetches the state of a loan application and its address check.
    input: {applicationId: L-55820}
    result: {fileStatus: complete, addressMismatch: false, officerComment: ok}
  - name: mcp__lending__pullCredit
    description: Pulls the credit figures of the applicant.
    input: {applicationId: L-55820}
    result: {creditScore: 742, debtToIncome: 0.31}
  - name: mcp__lending__recommendLoan
    description: Recommends approving or declining a loan from its collateral, and prices it.
    input: {applicationId: L-55820}
    result: {recommendation: approve, ratePct: 6.4}
names:
  debtToIncome: [DTI, debt ratio]
  creditScore: [FICO]
  ratePct: [interest rate]
  subject: [application, file, loan]
report:
  verdict: recommendation
  reason: officerComment
  always: [recommendation, ratePct, creditScore]
  stop_when: fileStatus != "complete"
  warn_when: addressMismatch or debtToIncome > 0.43 or creditScore < 620
cases:
  clean: {}
  flagged: {addressMismatch: true, officerComment: the payslip and the passport give different addresses}
  stopped: {fileStatus: pending, officerComment: two bank statements have not arrived}
  barely: {debtToIncome: 0.44, officerComment: a new car lease raised the monthly payments}
