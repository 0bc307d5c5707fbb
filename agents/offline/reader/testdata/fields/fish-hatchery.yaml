format: 1
agent: fish-hatchery
prompt: Use the fish-hatchery subagent to plan today's feed for tank T-12.
tools:
  - name: mcp__hatchery__sampleTank
    description: Reads the water probes and the overnight mortality count of a trout tank.
    input: {tankId: T-12}
    result: {oxygenMgL: 8.6, waterTempC: 12.4, deadFry: 4, ph: 7.2}
  - name: mcp__hatchery__planFeed
    description: Chooses the day's ration from the number and weight of the fish.
    input: {tankId: T-12}
    result: {ration: full, gramsPerDay: 840}
names:
  oxygenMgL: [dissolved oxygen, O2]
  waterTempC: [water temperature]
  deadFry: [morts, mortalities]
  ration: [feed plan]
  subject: [tank, raceway]
report:
  verdict: ration
  always: [ration, gramsPerDay, waterTempC]
  stop_when: oxygenMgL < 5
  warn_when: deadFry > 20 or waterTempC < 8 or waterTempC > 16
cases:
  clean: {}
  flagged: {deadFry: 85}
  stopped: {oxygenMgL: 3.8}
  barely: {waterTempC: 16.3}
