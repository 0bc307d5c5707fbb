format: 1
agent: crane-lift
prompt: Use the crane-lift subagent to assess lift L-88.
tools:
  - name: mcp__rigging__survey_site
    description: Reads the anemometer, the outrigger sensors and the level of the crane before a lift.
    input: {lift_id: L-88}
    result: {outriggers_locked: true, wind: {mean_ms: 3.9, gust_ms: 5.6}, tilt_deg: 0.2}
  - name: mcp__rigging__rate_lift
    description: Rates a lift against the load chart and gives the share of rated capacity that it uses.
    input: {lift_id: L-88}
    result: {lift_rating: approved, utilisation_pct: 61.0, radius_m: 18}
names:
  outriggers_locked: [stabilisers]
  wind.gust_ms: [gusts, gust speed]
  utilisation_pct: [capacity used, utilization]
  lift_rating: [rating, go-ahead]
  subject: [lift, pick, crane]
report:
  verdict: lift_rating
  always: [lift_rating, utilisation_pct, wind.gust_ms]
  stop_when: not outriggers_locked or wind.gust_ms > 14
  warn_when: wind.gust_ms > 9 or utilisation_pct > 85
cases:
  clean: {}
  flagged: {wind: {mean_ms: 6.4, gust_ms: 11.8}}
  stopped: {wind: {mean_ms: 10.7, gust_ms: 17.3}}
  barely: {utilisation_pct: 85.6}
