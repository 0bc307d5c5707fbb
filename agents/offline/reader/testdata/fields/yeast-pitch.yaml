format: 1
agent: yeast-pitch
prompt: Use the yeast-pitch subagent to check slurry Y-38.
tools:
  - name: mcp__cellar__CountCells
    description: Counts the live cells in a yeast slurry and reads its generation.
    input: {SlurryId: Y-38}
    result: {Viability: 94.0, Generation: 4}
  - name: mcp__cellar__ReadPlates
    description: Lists the foreign organisms that grew on the plates of a slurry.
    input: {SlurryId: Y-38}
    result: {Contaminants: []}
  - name: mcp__cellar__PlanPitch
    description: Advises whether to pitch a slurry directly or build a starter, and how much to use.
    input: {SlurryId: Y-38}
    result: {Advice: direct pitch, Litres: 18.5}
names:
  Viability: [live cells]
  Contaminants: [spoilage organisms]
  Litres: [volume]
  subject: [slurry, yeast, brink]
report:
  verdict: Advice
  always: [Advice, Litres, Viability]
  stop_when: Viability < 60
  warn_when: Viability < 85 or len(Contaminants) > 0
cases:
  clean: {}
  flagged: {Contaminants: [Pediococcus]}
  stopped: {Viability: 41.0}
  barely: {Viability: 84.3}
