format: 1
agent: coral-transect
prompt: Use the coral-transect subagent to assess transect NR-07.
tools:
  - name: mcp__reef__score_photos
    description: Scores the points on the photo quadrats of a reef transect and lists any faults in the images.
    input: {transect_id: NR-07}
    result: {points_scored: 480, visibility_m: 14.5, image_faults: [], coral_cover_pct: 38.2, dive_note: ok}
  - name: mcp__reef__rate_reef
    description: Rates the condition of the reef along a transect from its benthic cover.
    input: {transect_id: NR-07}
    result: {condition: good, health_index: 3.8}
names:
  points_scored: [scored points, point count]
  visibility_m: [visibility, viz]
  image_faults: [photo faults, image problems]
  coral_cover_pct: [coral cover]
  dive_note: [diver's note]
  condition: [rating, reef condition]
  subject: [transect, survey]
report:
  verdict: condition
  reason: dive_note
  always: [condition, health_index, coral_cover_pct]
  stop_when: points_scored < 200
  warn_when: len(image_faults) > 0 or visibility_m < 5
cases:
  clean: {}
  flagged: {image_faults: [glare, motion_blur], dive_note: surge and sun flecks spoiled the shallow quadrats}
  stopped: {points_scored: 90, dive_note: camera housing flooded after nine quadrats}
  barely: {visibility_m: 4.8, dive_note: river plume drifted over the site}
