format: 1
agent: pipette-calibration
prompt: Use the pipette-calibration subagent to check pipette P200-044.
tools:
  - name: mcp__metrology__room-conditions
    description: Reads the climate of the weighing room during a calibration.
    input: {serial: P200-044}
    result: {room: {humidity: 56, temp_c: 21.2}}
  - name: mcp__metrology__leak-test
    description: Fetches the pressure test of a pipette's seal.
    input: {serial: P200-044}
    result: {leaking: false}
  - name: mcp__metrology__weigh-series
    description: Summarises the gravimetric weighings of a pipette.
    input: {serial: P200-044}
    result: {series: {weighings: 10, cv_pct: 0.22}, comment: ok}
  - name: mcp__metrology__issue-certificate
    description: Issues the calibration outcome from the mean delivered volume.
    input: {serial: P200-044}
    result: {outcome: conforms, mean_ul: 199.6}
names:
  series.cv_pct: [CV, imprecision, coefficient of variation]
  series.weighings: [replicates]
  room.humidity: [relative humidity, RH]
  subject: [pipette]
report:
  verdict: outcome
  reason: comment
  always: [outcome, mean_ul, series.cv_pct]
  stop_when: leaking or series.weighings < 10
  warn_when: series.cv_pct > 0.6 or room.humidity < 45
cases:
  clean: {}
  flagged: {series: {weighings: 10, cv_pct: 1.7}, comment: delivered volumes scatter widely around the mean}
  stopped: {leaking: true, series: {weighings: 10, cv_pct: 2.9}, comment: the tip drips because the piston seal is worn}
  barely: {room: {humidity: 44, temp_c: 21.2}, comment: dry air may have caused evaporation loss}
