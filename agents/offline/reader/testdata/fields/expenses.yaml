format: 1
agent: expenses
prompt: Use the expenses subagent to review claim C-5520.
tools:
  - name: mcp__ledger__load_claim
    description: Loads an expense claim and its receipts.
    input: {claim_id: C-5520}
    result: {state: submitted, amount_eur: 184.5, receipt_match_pct: 100, is_duplicate: false, policy_flags: [], comment: ok}
  - name: mcp__ledger__score_claim
    description: Scores a claim and recommends what to do with it.
    input: {claim_id: C-5520}
    result: {recommendation: approve, fraud_probability: 0.03}
names:
  subject: [claim, expense report]
report:
  verdict: recommendation
  reason: comment
  always: [recommendation, amount_eur]
  stop_when: state == "draft"
  warn_when: is_duplicate or receipt_match_pct < 90 or amount_eur > 1000
cases:
  clean: {}
  flagged: {is_duplicate: true, amount_eur: 1450, policy_flags: [alcohol], comment: the same taxi receipt was claimed in May}
  stopped: {state: draft, comment: the employee has not sent it yet}
  barely: {receipt_match_pct: 88, comment: one receipt is for another amount}
