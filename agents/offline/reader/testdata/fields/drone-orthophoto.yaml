format: 1
agent: drone-orthophoto
prompt: Use the drone-orthophoto subagent to rate the orthophoto from flight F-062.
tools:
  - name: mcp__photogrammetry__inspect_flight
    description: Inspects the photos, ground control and checkpoint error of a drone flight.
    input: {flight_id: F-062}
    result: {gcp_count: 7, rmse_cm: 2.4, overlap_pct: 78, blurred_images: []}
  - name: mcp__photogrammetry__rate_mosaic
    description: Rates the orthomosaic of a flight from its ground resolution.
    input: {flight_id: F-062}
    result: {accuracy_class: survey_grade, gsd_cm: 1.8}
names:
  gcp_count: [ground control points, GCPs]
  rmse_cm: [checkpoint error, RMSE]
  blurred_images: [blurry photos]
  accuracy_class: [rating]
  gsd_cm: [ground sampling distance, resolution]
  subject: [flight, survey, orthophoto]
report:
  verdict: accuracy_class
  always: [accuracy_class, gsd_cm, rmse_cm]
  stop_when: gcp_count < 3
  warn_when: len(blurred_images) > 0 or rmse_cm > 5
cases:
  clean: {}
  flagged: {blurred_images: [IMG_0212.JPG, IMG_0213.JPG, IMG_0340.JPG]}
  stopped: {gcp_count: 2}
  barely: {rmse_cm: 5.2}
