format: 1
agent: rail-ultrasound
prompt: Use the rail-ultrasound subagent to assess section UP-217.
tools:
  - name: mcp__railut__readScan
    description: Reads the test car's ultrasonic recording of a track section, with its calibration state.
    input: {sectionId: UP-217}
    result: {calibrationValid: true, couplingLossPct: 1.2, speedKmh: 32, metresTested: 1800, logMessage: ok}
  - name: mcp__railut__assessRail
    description: Sizes the echoes in a recording and assesses the rail as serviceable, monitor or replace.
    input: {sectionId: UP-217}
    result: {railCondition: serviceable, largestFlawMm: 2.5}
names:
  calibrationValid: [calibration, reference block check]
  couplingLossPct: [loss of coupling, lost contact, back-wall loss]
  speedKmh: [test speed]
  logMessage: [log, log entry]
  railCondition: [assessment, rail status]
  largestFlawMm: [flaw size, largest defect]
  subject: [section, rail, scan, recording]
report:
  verdict: railCondition
  reason: logMessage
  always: [railCondition, largestFlawMm, couplingLossPct]
  stop_when: not calibrationValid
  warn_when: couplingLossPct > 5 or speedKmh > 45
cases:
  clean: {}
  flagged: {couplingLossPct: 23.4, logMessage: water feed to the left probe wheel froze}
  stopped: {calibrationValid: false, logMessage: the 70 degree probe missed the reference hole}
  barely: {speedKmh: 46, logMessage: the car ran over test speed on the down grade}
