format: 1
agent: gait-lab
prompt: Use the gait-lab subagent to analyse walking trial W-0317.
tools:
  - name: mcp__mocap__check_trial
    description: Checks the motion capture of a walking trial and counts its valid strides.
    input: {trial_id: W-0317}
    result: {valid_strides: 14, marker_gap_pct: 1.8, residual_mm: 0.7, walking_speed: 1.04, remark: ok}
  - name: mcp__mocap__classify_gait
    description: Classifies the gait pattern from the joint angles and computes the Gait Deviation Index.
    input: {trial_id: W-0317}
    result: {gait_pattern: crouch, gdi: 71.4}
names:
  valid_strides: [gait cycles, good strides]
  marker_gap_pct: [marker dropout, occlusion]
  residual_mm: [camera residual, calibration error]
  gdi: [Gait Deviation Index]
  subject: [trial, walk, recording]
report:
  verdict: gait_pattern
  reason: remark
  always: [gait_pattern, gdi, walking_speed]
  stop_when: valid_strides < 5
  warn_when: marker_gap_pct > 10 or residual_mm > 2
cases:
  clean: {}
  flagged: {marker_gap_pct: 23.5, remark: left knee marker hidden by the walking frame}
  stopped: {valid_strides: 2, remark: participant left the capture volume early}
  barely: {residual_mm: 2.1, remark: camera 6 may have shifted since calibration}
