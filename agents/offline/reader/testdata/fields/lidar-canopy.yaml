format: 1
agent: lidar-canopy
prompt: Use the lidar-canopy subagent to assess tile NW-0457.
tools:
  - name: mcp__lidar__inspect_tile
    description: Reads the acquisition quality of an airborne lidar tile.
    input: {tile_id: NW-0457}
    result: {ground_classified: true, leaf_off: false, pulse_density: 14.6, strip_offset_m: 0.04, qa_remark: ok}
  - name: mcp__lidar__classify_stand
    description: Assigns a forest stand class from the canopy height model of a tile.
    input: {tile_id: NW-0457}
    result: {stand_class: mature, top_height_m: 27.3, cover_fraction: 0.81}
names:
  ground_classified: [ground classification]
  leaf_off: [leaf-off flight, bare trees]
  pulse_density: [point density, pulses per square metre]
  strip_offset_m: [strip misalignment]
  qa_remark: [QA comment]
  stand_class: [forest class]
  top_height_m: [canopy height]
  cover_fraction: [canopy cover]
  subject: [tile, point cloud]
report:
  verdict: stand_class
  reason: qa_remark
  always: [stand_class, top_height_m, cover_fraction, pulse_density]
  stop_when: not ground_classified
  warn_when: leaf_off or pulse_density < 8
cases:
  clean: {}
  flagged: {leaf_off: true, qa_remark: flown in February so broadleaf crowns are underestimated}
  stopped: {ground_classified: false, qa_remark: no terrain model so heights cannot be normalised}
  barely: {pulse_density: 7.7, qa_remark: thin sampling may miss the tree tops}
