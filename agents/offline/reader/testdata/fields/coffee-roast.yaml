format: 1
agent: coffee-roast
prompt: Use the coffee-roast subagent to check batch ETH-0931.
tools:
  - name: mcp__roastery__getRoastLog
    description: Gets the probe state, timings and tray count logged for a roast batch.
    input: {batchCode: ETH-0931}
    result: {probeStatus: online, developmentPct: 21.5, scorchedBeans: 1, dropTempC: 208}
  - name: mcp__roastery__classifyRoast
    description: Classifies the roast level of a batch from its ground colour.
    input: {batchCode: ETH-0931}
    result: {roastLevel: medium, agtron: 58}
names:
  developmentPct: [development ratio, DTR]
  scorchedBeans: [scorching, burnt beans]
  agtron: [colour reading]
  subject: [batch, roast]
report:
  verdict: roastLevel
  always: [roastLevel, agtron, developmentPct]
  stop_when: probeStatus != "online"
  warn_when: developmentPct < 18 or developmentPct > 25 or scorchedBeans > 5
cases:
  clean: {}
  flagged: {scorchedBeans: 19}
  stopped: {probeStatus: disconnected}
  barely: {developmentPct: 25.4}
