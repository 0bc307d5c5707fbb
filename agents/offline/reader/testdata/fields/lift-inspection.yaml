format: 1
agent: lift-inspection
prompt: Use the lift-inspection subagent to assess lift L-07.
tools:
  - name: mcp__liftcheck__getBrakeTest
    description: Fetches the outcome of a lift's brake test and the engineer's remarks.
    input: {liftId: L-07}
    result: {brakeTest: passed, engineerRemarks: ok}
  - name: mcp__liftcheck__measureRopes
    description: Measures the wear of the suspension ropes.
    input: {liftId: L-07}
    result: {ropeWearPct: 2.1}
  - name: mcp__liftcheck__checkCar
    description: Checks the emergency intercom and the door closing force of the car.
    input: {liftId: L-07}
    result: {intercomWorks: true, doorForceN: 118}
  - name: mcp__liftcheck__rateLift
    description: Rates a lift from its age and service history.
    input: {liftId: L-07}
    result: {rating: satisfactory, nextDueMonths: 6}
names:
  ropeWearPct: [rope wear, cable wear]
  intercomWorks: [intercom, emergency phone]
  doorForceN: [door force]
  engineerRemarks: [remarks]
  subject: [lift, elevator]
report:
  verdict: rating
  reason: engineerRemarks
  always: [rating, nextDueMonths, ropeWearPct]
  stop_when: brakeTest != "passed"
  warn_when: not intercomWorks or ropeWearPct >= 6 or doorForceN > 150
cases:
  clean: {}
  flagged: {intercomWorks: false, engineerRemarks: the alarm button does not reach the call centre}
  stopped: {brakeTest: failed, engineerRemarks: the car slid under test load}
  barely: {ropeWearPct: 6.0, engineerRemarks: rope three is thinning at the sheave}
