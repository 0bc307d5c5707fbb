format: 1
agent: radiosonde
prompt: Use the radiosonde subagent to review sounding S-0612-00Z.
tools:
  - name: mcp__upperair__read_sounding
    description: Reads the ground check, sensor state and telemetry record of a weather balloon ascent.
    input: {sounding_id: S-0612-00Z}
    result: {ground_check_passed: true, sensor_icing: false, longest_gap_s: 8, burst_height_km: 32.6, remarks: ok}
  - name: mcp__upperair__assess_stability
    description: Assesses the stability of the atmosphere from the temperature and humidity profile.
    input: {sounding_id: S-0612-00Z}
    result: {stability: stable, cape_jkg: 120}
names:
  ground_check_passed: [pre-launch check, baseline check]
  longest_gap_s: [telemetry gap, signal dropout]
  cape_jkg: [CAPE]
  stability: [stability class, assessment]
  subject: [sounding, ascent, flight, sonde]
report:
  verdict: stability
  reason: remarks
  always: [stability, cape_jkg, longest_gap_s]
  stop_when: not ground_check_passed
  warn_when: sensor_icing or longest_gap_s > 60
cases:
  clean: {}
  flagged: {sensor_icing: true, remarks: humidity sensor iced over above 600 hPa}
  stopped: {ground_check_passed: false, remarks: temperature was 2.4 K off the reference before launch}
  barely: {longest_gap_s: 63, remarks: telemetry lost near the tropopause}
