format: 1
agent: battery-cycling
prompt: Use the battery-cycling subagent to evaluate cell NMC-0842.
tools:
  - name: mcp__cellbench__readCycleLog
    description: Reads the charge and discharge log of a cell on the cycler.
    input: {cellId: NMC-0842}
    result: {cyclesDone: 500, softShort: false, peakTempC: 32.4, coulombicEff: 99.91}
  - name: mcp__cellbench__rateCell
    description: Rates a cell as qualified or rejected from its capacity fade, and projects its life.
    input: {cellId: NMC-0842}
    result: {rating: qualified, retentionPct: 92.6, projectedLife: 1350}
names:
  cyclesDone: [cycle count, completed cycles]
  softShort: [internal short, micro-short]
  peakTempC: [peak temperature, maximum temperature]
  coulombicEff: [coulombic efficiency, CE]
  retentionPct: [capacity retention]
  subject: [cell, battery]
report:
  verdict: rating
  always: [rating, retentionPct, peakTempC]
  stop_when: cyclesDone < 200
  warn_when: softShort or peakTempC > 45
cases:
  clean: {}
  flagged: {softShort: true, coulombicEff: 97.2}
  stopped: {cyclesDone: 63}
  barely: {peakTempC: 45.6}
