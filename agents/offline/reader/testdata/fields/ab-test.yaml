format: 1
agent: ab-test
prompt: Use the ab-test subagent to read out experiment signup-form-26.
tools:
  - name: mcp__experiments__get_experiment
    description: Fetches the status of an A/B experiment, its sample size and its health checks.
    input: {experiment: signup-form-26}
    result: {status: completed, users_per_arm: 18400, srm_p: 0.47, guardrail_breached: false, diagnosis: ok}
  - name: mcp__experiments__pick_winner
    description: Compares the conversion of the two arms and picks the winner.
    input: {experiment: signup-form-26}
    result: {winner: treatment, lift_pct: 3.8, p_value: 0.003}
names:
  users_per_arm: [sample size]
  srm_p: [SRM p-value, sample ratio p-value]
  guardrail_breached: [guardrail]
  lift_pct: [lift, uplift]
  subject: [experiment, test]
report:
  verdict: winner
  reason: diagnosis
  always: [winner, lift_pct, p_value, users_per_arm]
  stop_when: status != "completed"
  warn_when: guardrail_breached or users_per_arm < 5000 or srm_p < 0.01
cases:
  clean: {}
  flagged: {guardrail_breached: true, diagnosis: page errors doubled in the treatment arm}
  stopped: {status: running, users_per_arm: 7900, diagnosis: only 6 of the 14 planned days have passed}
  barely: {srm_p: 0.009, diagnosis: traffic was split less evenly than planned}
