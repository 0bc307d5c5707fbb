format: 1
agent: bird-ringing
prompt: Use the bird-ringing subagent to age the bird in capture C-5527.
tools:
  - name: mcp__ringbook__getCapture
    description: Fetches the ring status and measurements recorded for a captured bird.
    input: {captureId: C-5527}
    result: {ringStatus: legible, inMoult: false, massG: 18.4, wingMm: 74, remark: ok}
  - name: mcp__ringbook__ageBird
    description: Assigns an age class to the bird from its plumage record.
    input: {captureId: C-5527}
    result: {ageClass: adult, certainty: 0.88}
names:
  ringStatus: [ring]
  inMoult: [moulting, moult]
  massG: [weight, mass]
  wingMm: [wing length]
  ageClass: [age]
  subject: [bird, capture]
report:
  verdict: ageClass
  reason: remark
  always: [ageClass, certainty, massG]
  stop_when: ringStatus == "unreadable"
  warn_when: inMoult or massG < 15
cases:
  clean: {}
  flagged: {inMoult: true, remark: half of the greater coverts have been dropped}
  stopped: {ringStatus: unreadable, remark: the last three digits have worn away}
  barely: {massG: 14.7, remark: very thin after a night of rain}
