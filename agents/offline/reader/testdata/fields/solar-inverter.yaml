format: 1
agent: solar-inverter
prompt: Use the solar-inverter subagent to check inverter INV-23.
tools:
  - name: mcp__pvmon__getTelemetry
    description: Fetches yesterday's data coverage, heatsink temperature and ground fault flag for an inverter.
    input: {inverterId: INV-23}
    result: {coveragePct: 99.2, heatsinkC: 54, groundFault: false, message: ok}
  - name: mcp__pvmon__rateInverter
    description: Rates the health of an inverter from its energy yield.
    input: {inverterId: INV-23}
    result: {health: good, performanceRatio: 0.84}
names:
  coveragePct: [coverage, data availability]
  heatsinkC: [heatsink, temperature]
  groundFault: [earth fault]
  health: [rating]
  performanceRatio: [PR]
  subject: [inverter, unit]
report:
  verdict: health
  reason: message
  always: [health, performanceRatio, coveragePct]
  stop_when: coveragePct < 70
  warn_when: groundFault or heatsinkC > 80
cases:
  clean: {}
  flagged: {groundFault: true, message: leakage to earth on string 4}
  stopped: {coveragePct: 38.5, message: logger was offline for most of the day}
  barely: {heatsinkC: 81, message: cooling fan is running slowly}
