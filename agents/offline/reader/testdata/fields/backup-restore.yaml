format: 1
agent: backup-restore
prompt: Use the backup-restore subagent to check snapshot snap-0713.
tools:
  - name: mcp__vault__inspect_snapshot
    description: Reads a backup snapshot's age and size and verifies its checksum.
    input: {snapshot_id: snap-0713}
    result: {checksum_ok: true, age_hours: 6, size_gb: 412, detail: ok}
  - name: mcp__vault__trial_restore
    description: Restores the snapshot to a scratch disk and counts the files.
    input: {snapshot_id: snap-0713}
    result: {files_missing: 0, restore_minutes: 34}
  - name: mcp__vault__rate_recovery
    description: Rates whether the service could be recovered from the snapshot.
    input: {snapshot_id: snap-0713}
    result: {rating: recoverable, recovery_score: 0.96}
names:
  checksum_ok: [checksum, integrity check]
  files_missing: [missing files, lost files]
  age_hours: [age]
  trial_restore: [test restore]
  subject: [snapshot, backup]
report:
  verdict: rating
  reason: detail
  always: [rating, recovery_score, restore_minutes]
  stop_when: not checksum_ok
  warn_when: files_missing > 0 or age_hours > 24
cases:
  clean: {}
  flagged: {files_missing: 37, detail: the uploads folder was locked during the copy}
  stopped: {checksum_ok: false, detail: block 4410 does not match the manifest}
  barely: {age_hours: 25, detail: last night's job never started}
