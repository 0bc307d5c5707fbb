format: 1
agent: avalanche-pit
prompt: Use the avalanche-pit subagent to assess pit NE-17.
tools:
  - name: mcp__snowpack__read_profile
    description: Reads the snow profile recorded in a pit.
    input: {pit_id: NE-17}
    result: {pit_depth_cm: 165, new_snow_cm: 12, slope_angle: 33, remarks: ok}
  - name: mcp__snowpack__column_test
    description: Fetches the extended column test done in a pit.
    input: {pit_id: NE-17}
    result: {propagated: false, taps: 26}
  - name: mcp__snowpack__rate_slope
    description: Rates the avalanche danger of the slope from layer hardness.
    input: {pit_id: NE-17}
    result: {danger_rating: moderate, stability_index: 1.8}
names:
  new_snow_cm: [fresh snow, storm snow]
  propagated: [propagation]
  danger_rating: [rating]
  subject: [pit, slope]
report:
  verdict: danger_rating
  reason: remarks
  always: [danger_rating, stability_index, new_snow_cm]
  stop_when: pit_depth_cm < 100
  warn_when: propagated or new_snow_cm > 30
cases:
  clean: {}
  flagged: {propagated: true, taps: 11, remarks: fracture crossed the whole column on buried surface hoar}
  stopped: {pit_depth_cm: 62, remarks: digging ended at a boulder above the old layers}
  barely: {new_snow_cm: 32, remarks: overnight storm slab has not bonded}
