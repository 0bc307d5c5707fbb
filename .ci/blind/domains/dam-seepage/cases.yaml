format: 1
agent: dam-seepage
prompt: Use the dam-seepage subagent to review the Harrow Beck dam.
tools:
  - name: mcp__damwatch__pollLogger
    description: Polls the data logger of a dam and counts the piezometers that answer.
    input: {damId: harrow-beck}
    result: {logger: {sensorsOnline: 14, batteryVolts: 12.7}}
  - name: mcp__damwatch__readWeir
    description: Reads the flow and turbidity of the seepage at the toe weir.
    input: {damId: harrow-beck}
    result: {weir: {flowLps: 3.2, turbidityNtu: 1.4}, reservoirLevelM: 212.6}
  - name: mcp__damwatch__rateEmbankment
    description: Rates the embankment from a slope stability model.
    input: {damId: harrow-beck}
    result: {rating: satisfactory, safetyFactor: 1.62}
names:
  logger.sensorsOnline: [piezometers, working sensors]
  weir.flowLps: [seepage flow, leakage]
  weir.turbidityNtu: [cloudiness]
  safetyFactor: [factor of safety]
  subject: [dam, embankment]
report:
  verdict: rating
  always: [rating, safetyFactor, weir.flowLps]
  stop_when: logger.sensorsOnline < 8
  warn_when: weir.turbidityNtu > 5 or weir.flowLps > 10
cases:
  clean: {}
  flagged: {weir: {flowLps: 3.2, turbidityNtu: 23.0}}
  stopped: {logger: {sensorsOnline: 3, batteryVolts: 12.7}}
  barely: {weir: {flowLps: 10.3, turbidityNtu: 1.4}}
