format: 1
agent: concrete-core
prompt: Use the concrete-core subagent to assess core C-308.
tools:
  - name: mcp__corelab__measureCore
    description: Measures the shape of a drilled concrete core and checks it for embedded steel.
    input: {coreId: C-308}
    result: {aspectRatio: 1.95, diameterMm: 100, containsRebar: false}
  - name: mcp__corelab__scanCore
    description: Scans a core with ultrasound for internal defects.
    input: {coreId: C-308}
    result: {pulseVelocity: 4350, voidPct: 0.8}
  - name: mcp__corelab__rateStrength
    description: Rates the compressive strength of a core from its crushing load.
    input: {coreId: C-308}
    result: {rating: adequate, strengthMpa: 38.4}
names:
  aspectRatio: [length-to-diameter ratio, L/D]
  containsRebar: [steel, reinforcement]
  pulseVelocity: [UPV]
  voidPct: [voids, voidage]
  subject: [core, specimen]
report:
  verdict: rating
  always: [rating, strengthMpa, voidPct]
  stop_when: aspectRatio < 1 or containsRebar
  warn_when: pulseVelocity < 3500 or voidPct > 2.5
cases:
  clean: {}
  flagged: {pulseVelocity: 2850}
  stopped: {aspectRatio: 0.82}
  barely: {voidPct: 2.6}
