format: 1
agent: scope
prompt: Use the scope subagent to check exposure E-42.
tools:
  - name: mcp__dome__frame_quality
    description: Measures a telescope exposure.
    input: {exposure: E-42}
    result: {saturated: false, seeing_arcsec: 1.1, cloud_fraction: 0.05, guiding: locked, log: nominal}
  - name: mcp__dome__check_transient
    description: Checks an exposure for a new transient.
    input: {exposure: E-42}
    result: {candidate: none_found, snr: 3.2}
names:
  subject: [exposure, frame]
report:
  verdict: candidate
  reason: log
  always: [candidate]
  stop_when: guiding == "lost"
  warn_when: saturated or seeing_arcsec > 2.5 or cloud_fraction > 0.3
cases:
  clean: {}
  flagged: {saturated: true, cloud_fraction: 0.6, log: the moon was in the field}
  stopped: {guiding: lost, log: the guide star vanished}
  barely: {seeing_arcsec: 2.6, log: the air was unsteady}
