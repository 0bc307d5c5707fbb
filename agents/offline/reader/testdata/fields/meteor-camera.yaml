format: 1
agent: meteor-camera
prompt: Use the meteor-camera subagent to review detection D-0812-044.
tools:
  - name: mcp__allsky__station-status
    description: Reads the state of the camera station's clock at the time of a detection.
    input: {detection: D-0812-044}
    result: {clock: {synced: true, satellites: 9}}
  - name: mcp__allsky__sky-conditions
    description: Estimates the cloud cover and counts the visible stars.
    input: {detection: D-0812-044}
    result: {sky: {cloud_pct: 10, stars: 212}}
  - name: mcp__allsky__measure-track
    description: Fits a track to the frames of a detection.
    input: {detection: D-0812-044}
    result: {frames: 34, residual_arcmin: 0.8, remark: ok}
  - name: mcp__allsky__classify-event
    description: Assigns a detection to a meteor shower and estimates its brightness.
    input: {detection: D-0812-044}
    result: {shower: Perseid, magnitude: -1.4}
names:
  sky.cloud_pct: [cloud cover]
  residual_arcmin: [fit error]
  shower: [classification]
  magnitude: [brightness]
  subject: [detection, event, capture]
report:
  verdict: shower
  reason: remark
  always: [shower, magnitude, frames]
  stop_when: not clock.synced or frames < 6
  warn_when: sky.cloud_pct > 40 or residual_arcmin > 2
cases:
  clean: {}
  flagged: {sky: {cloud_pct: 75, stars: 38}, remark: the end of the track is hidden by cloud}
  stopped: {frames: 3, remark: the track is too short to give a direction}
  barely: {residual_arcmin: 2.1, remark: the points scatter near the edge of the lens}
