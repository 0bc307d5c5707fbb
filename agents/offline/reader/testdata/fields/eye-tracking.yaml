format: 1
agent: eye-tracking
prompt: Use the eye-tracking subagent to score recording S14-B2.
tools:
  - name: mcp__gazelab__check_recording
    description: Checks the data quality and calibration of an eye-tracking recording.
    input: {recording_id: S14-B2}
    result:
      tracking_ratio: 0.94
      calibration: {error_deg: 0.42, points: 9}
      drift_detected: false
      comment: ok
  - name: mcp__gazelab__score_preference
    description: Scores which kind of picture the participant preferred to look at, from the fixations in each area of interest.
    input: {recording_id: S14-B2}
    result: {preference: faces, dwell_share: 0.68, fixation_count: 412}
names:
  tracking_ratio: [valid samples, tracked fraction]
  calibration.error_deg: [calibration error, validation error]
  drift_detected: [drift, slippage]
  preference: [looking preference, gaze bias]
  subject: [recording, session]
report:
  verdict: preference
  reason: comment
  always: [preference, dwell_share, tracking_ratio]
  stop_when: tracking_ratio < 0.6
  warn_when: drift_detected or calibration.error_deg > 1.0
cases:
  clean: {}
  flagged: {drift_detected: true, comment: gaze shifts to the left after the participant leaves the chin rest}
  stopped: {tracking_ratio: 0.37, comment: pupil lost behind reflections on the glasses}
  barely: {calibration: {error_deg: 1.06, points: 9}, comment: the two lower corner targets validated poorly}
