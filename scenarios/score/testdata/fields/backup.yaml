format: 1
agent: backup-check
prompt: Use the backup-check subagent on the host db-07.
tools:
  - name: mcp__ops__backup_log
    description: Returns the last line of a host's backup log.
    input: {host: db-07}
    result: Snapshot finished in 312 seconds and 1840 files were copied
  - name: mcp__ops__can_restore
    description: Tries a restore from the latest snapshot.
    input: {host: db-07}
    result: {restorable: true, age_hours: 6.5}
names:
  subject: [host, backup]
report:
  verdict: restorable
  reason: text
  always: [restorable, age_hours]
  stop_when: text contains "FATAL"
  warn_when: text contains "skipped" or age_hours > 24
cases:
  clean: {}
  partial: {text: Snapshot finished but 37 locked files were skipped}
  stale: {age_hours: 71.25}
  fatal: {text: "FATAL: the target volume is full"}
