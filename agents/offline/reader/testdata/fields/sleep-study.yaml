format: 1
agent: sleep-study
prompt: Use the sleep-study subagent to score study PSG-0736.
tools:
  - name: mcp__sleeplab__check_recording
    description: Checks the length and the signal quality of an overnight sleep recording.
    input: {study_id: PSG-0736}
    result: {sleep_minutes: 388, cannula_off: false, oximeter_dropout_pct: 2.3, tech_note: ok}
  - name: mcp__sleeplab__score_apnea
    description: Counts the breathing events of a night and grades the severity of sleep apnea.
    input: {study_id: PSG-0736}
    result: {severity: moderate, ahi: 22.6}
names:
  sleep_minutes: [total sleep time, TST]
  cannula_off: [nasal cannula, airflow sensor]
  oximeter_dropout_pct: [SpO2 dropout, oximetry loss]
  tech_note: [technician's note]
  ahi: [apnea-hypopnea index]
  severity: [grade]
  subject: [study, recording, night]
report:
  verdict: severity
  reason: tech_note
  always: [severity, ahi, sleep_minutes]
  stop_when: sleep_minutes < 120
  warn_when: cannula_off or oximeter_dropout_pct > 10
cases:
  clean: {}
  flagged: {cannula_off: true, tech_note: nasal prongs slipped out and no airflow was recorded for two hours}
  stopped: {sleep_minutes: 67, tech_note: patient lay awake and went home early}
  barely: {oximeter_dropout_pct: 10.6, tech_note: finger probe kept losing contact towards morning}
