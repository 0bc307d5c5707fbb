format: 1
agent: hearing-screen
prompt: Use the hearing-screen subagent to review session A-2291.
tools:
  - name: mcp__audiology__getSession
    description: Reads the test conditions of a workplace hearing test.
    input: {sessionId: A-2291}
    result: {calibrationExpired: false, ambientNoiseDb: 28, falsePresses: 1, techComment: ok}
  - name: mcp__audiology__getThresholds
    description: Reads the average hearing threshold of each ear.
    input: {sessionId: A-2291}
    result: {leftAvg: 15, rightAvg: 20}
  - name: mcp__audiology__categorise
    description: Gives the hearing category for a session.
    input: {sessionId: A-2291}
    result: {category: acceptable, percentile: 62}
names:
  ambientNoiseDb: [background noise, room noise]
  falsePresses: [false responses]
  techComment: [technician's comment]
  subject: [session, test, audiogram]
report:
  verdict: category
  reason: techComment
  always: [category, leftAvg, rightAvg]
  stop_when: calibrationExpired
  warn_when: ambientNoiseDb > 40 or falsePresses >= 5
cases:
  clean: {}
  flagged: {ambientNoiseDb: 57, techComment: drilling next door throughout the test}
  stopped: {calibrationExpired: true, techComment: audiometer is overdue for its annual check}
  barely: {falsePresses: 5, techComment: pressed the button when no tone was played}
