format: 1
agent: grant-budget
prompt: Use the grant-budget subagent to review the quarterly claim on grant G-5520.
tools:
  - name: mcp__grants__get-award
    description: Looks up the status and remaining term of a grant award.
    input: {grant: G-5520}
    result: {award_status: active, months_left: 14, officer_note: ok}
  - name: mcp__grants__list-expenses
    description: Totals the expenses claimed this quarter and lists those with no receipt.
    input: {grant: G-5520}
    result: {claimed_eur: 41200, missing_receipts: []}
  - name: mcp__grants__compute-overhead
    description: Computes overhead as a percentage of direct costs.
    input: {grant: G-5520}
    result: {overhead_pct: 21.5}
  - name: mcp__grants__recommend-claim
    description: Recommends approving or declining a claim, from the funds left in the budget.
    input: {grant: G-5520}
    result: {recommendation: approve, balance_eur: 186400}
names:
  overhead_pct: [indirect costs, overhead rate]
  missing_receipts: [undocumented expenses]
  balance_eur: [funds left]
  subject: [grant, claim, budget]
report:
  verdict: recommendation
  reason: officer_note
  always: [recommendation, balance_eur, overhead_pct]
  stop_when: award_status != "active"
  warn_when: len(missing_receipts) > 0 or overhead_pct > 25
cases:
  clean: {}
  flagged: {missing_receipts: [Lisbon airfare, freezer repair], officer_note: two invoices were requested in March and never arrived}
  stopped: {award_status: suspended, officer_note: the funder froze payments pending an ethics renewal}
  barely: {overhead_pct: 25.4, officer_note: office rent was charged at the new rate}
