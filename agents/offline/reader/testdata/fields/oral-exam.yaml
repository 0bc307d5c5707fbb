format: 1
agent: oral-exam
prompt: Use the oral-exam subagent to rate recording SP-30582.
tools:
  - name: mcp__speaking__checkRecording
    description: Checks the sound quality, amount of speech and conduct of a recorded speaking exam.
    input: {recordingId: SP-30582}
    result:
      identityVerified: true
      speechSeconds: 246
      promptingHeard: false
      audio: {snrDb: 29.5, clippedPct: 0.3}
      remark: ok
  - name: mcp__speaking__rateSpeech
    description: Rates the candidate's spoken language on the CEFR scale.
    input: {recordingId: SP-30582}
    result: {cefrLevel: B2, fluency: 4.0, pronunciation: 3.5}
names:
  identityVerified: [ID check]
  speechSeconds: [speaking time]
  promptingHeard: [prompting, coaching]
  audio.snrDb: [signal-to-noise ratio, SNR]
  cefrLevel: [level, band]
  subject: [recording, exam]
report:
  verdict: cefrLevel
  reason: remark
  always: [cefrLevel, fluency, pronunciation, speechSeconds]
  stop_when: not identityVerified or speechSeconds < 90
  warn_when: promptingHeard or audio.snrDb < 15
cases:
  clean: {}
  flagged: {promptingHeard: true, remark: a second voice whispers answers during part two}
  stopped: {identityVerified: false, remark: speaker could not be matched to the registered candidate}
  barely: {audio: {snrDb: 14.4, clippedPct: 0.3}, remark: corridor noise masks some words}
