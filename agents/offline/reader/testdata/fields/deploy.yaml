format: 1
agent: deploy
prompt: Use the deploy subagent to check rollout 77.
tools:
  - name: mcp__ops__canaryStats
    description: Reads the health of a canary rollout.
    input: {rolloutId: "77"}
    result: {phase: Healthy, errorRate: 0.002, p95LatencyMs: 180, openIncidents: 0, backupVerified: true, warning: ""}
  - name: mcp__ops__recommendAction
    description: Recommends promoting or holding a rollout.
    input: {rolloutId: "77"}
    result: {action: promote, confidence: 0.88}
names:
  subject: [rollout, canary]
report:
  verdict: action
  reason: warning
  always: [action]
  stop_when: phase == "Aborted"
  warn_when: errorRate > 0.01 or p95LatencyMs > 500 or not backupVerified
cases:
  clean: {}
  flagged: {errorRate: 0.08, openIncidents: 2, backupVerified: false, warning: checkout is returning errors}
  stopped: {phase: Aborted, warning: an operator aborted it}
  barely: {p95LatencyMs: 520, warning: latency has crept up}
