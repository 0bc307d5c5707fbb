format: 1
agent: cryo-em-map
prompt: Use the cryo-em-map subagent to assess the map from refinement job J318.
tools:
  - name: mcp__cryoem__validateMap
    description: Compares the two half maps of a refinement and measures resolution and directional coverage.
    input: {jobId: J318}
    result: {halvesIndependent: true, resolutionAngstrom: 2.9, sphericity: 0.96, particleCount: 184000, diagnostic: ok}
  - name: mcp__cryoem__rateMap
    description: Rates whether an atomic model can be built into a sharpened map.
    input: {jobId: J318}
    result: {rating: buildable, buildScore: 0.82}
names:
  halvesIndependent: [independent half maps, gold standard]
  resolutionAngstrom: [resolution, FSC resolution]
  sphericity: [3DFSC sphericity]
  rating: [buildability]
  subject: [map, reconstruction, job]
report:
  verdict: rating
  reason: diagnostic
  always: [rating, buildScore, resolutionAngstrom]
  stop_when: not halvesIndependent
  warn_when: sphericity < 0.85 or resolutionAngstrom > 4
cases:
  clean: {}
  flagged: {sphericity: 0.63, diagnostic: preferred orientation smears the density along z}
  stopped: {halvesIndependent: false, diagnostic: duplicate particles are shared between the half sets}
  barely: {resolutionAngstrom: 4.1, diagnostic: most side chains are not resolved}
