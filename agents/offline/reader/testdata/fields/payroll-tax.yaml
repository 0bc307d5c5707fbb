format: 1
agent: payroll-tax
prompt: Use the payroll-tax subagent to check pay run PR-0931.
tools:
  - name: mcp__payroll__load_pay_run
    description: Loads a pay run with its approval, its staff records and its reconciliation against the ledger.
    input: {pay_run: PR-0931}
    result:
      approval: {signed_off: true}
      staff: {headcount: 142, missing_tax_ids: 0}
      ledger: {variance_pct: 0.3}
      memo: ok
  - name: mcp__payroll__assess_return
    description: Works out the payroll tax due and decides whether the return is ready to file.
    input: {pay_run: PR-0931}
    result:
      filing: {decision: ready, tax_due: 86420.75}
names:
  approval.signed_off: [sign-off, approved]
  staff.missing_tax_ids: [missing tax numbers]
  ledger.variance_pct: [ledger variance, reconciliation difference]
  filing.decision: [filing decision]
  filing.tax_due: [amount due, tax owed]
  subject: [pay run, payroll]
report:
  verdict: filing.decision
  reason: memo
  always: [filing.decision, filing.tax_due, ledger.variance_pct]
  stop_when: not approval.signed_off
  warn_when: staff.missing_tax_ids > 0 or ledger.variance_pct > 2
cases:
  clean: {}
  flagged:
    staff: {headcount: 142, missing_tax_ids: 6}
    memo: six seasonal starters were taxed at the default rate
  stopped:
    approval: {signed_off: false}
    memo: overtime sheets are still waiting for the controller
  barely:
    ledger: {variance_pct: 2.1}
    memo: a bonus accrual was posted to the wrong month
