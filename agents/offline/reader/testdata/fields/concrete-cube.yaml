format: 1
agent: concrete-cube
prompt: Use the concrete-cube subagent to assess cube C-7731.
tools:
  - name: mcp__cubelab__read_specimen
    description: Reads the curing record, measurements and crushing log of a concrete test cube.
    input: {cube_id: C-7731}
    result: {failure_pattern: satisfactory, age_days: 28, curing_temp_c: 20.3, density_kg_m3: 2385, remarks: ok}
  - name: mcp__cubelab__assess_strength
    description: Works out the compressive strength of a cube and says whether it conforms to the specified class.
    input: {cube_id: C-7731}
    result: {conformity: conforms, strength_mpa: 43.6}
names:
  failure_pattern: [failure mode, type of fracture]
  curing_temp_c: [curing temperature, tank temperature]
  density_kg_m3: [density, unit weight]
  conformity: [pass/fail, compliance]
  strength_mpa: [compressive strength]
  subject: [cube, specimen]
report:
  verdict: conformity
  reason: remarks
  always: [conformity, strength_mpa, density_kg_m3]
  stop_when: failure_pattern != "satisfactory"
  warn_when: curing_temp_c < 18 or curing_temp_c > 22 or density_kg_m3 < 2250
cases:
  clean: {}
  flagged: {curing_temp_c: 11.5, remarks: the tank heater was off for nine days}
  stopped: {failure_pattern: unsatisfactory, remarks: tensile cracks on one face because the cube sat off centre on the platen}
  barely: {density_kg_m3: 2238, remarks: voids on two faces suggest poor compaction}
