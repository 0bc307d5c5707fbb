format: 1
agent: spirometry
prompt: Use the spirometry subagent to read session S-3168.
tools:
  - name: mcp__pft__check_session
    description: Checks the technical quality of the blows in a spirometry session.
    input: {session_id: S-3168}
    result: {acceptable_blows: 4, repeatability_ml: 70, cough_detected: false}
  - name: mcp__pft__interpret_curves
    description: Classifies the ventilatory pattern from the best curves of a session.
    input: {session_id: S-3168}
    result: {pattern: normal, fev1_litres: 3.42, fev1_fvc_ratio: 0.79}
names:
  acceptable_blows: [acceptable manoeuvres, acceptable efforts, good blows]
  repeatability_ml: [repeatability, difference between the two best blows]
  cough_detected: [cough]
  pattern: [interpretation]
  fev1_litres: [FEV1]
  fev1_fvc_ratio: [FEV1/FVC, ratio]
  subject: [session, test]
report:
  verdict: pattern
  always: [pattern, fev1_litres, fev1_fvc_ratio]
  stop_when: acceptable_blows < 3
  warn_when: cough_detected or repeatability_ml > 150
cases:
  clean: {}
  flagged: {cough_detected: true}
  stopped: {acceptable_blows: 1}
  barely: {repeatability_ml: 156}
