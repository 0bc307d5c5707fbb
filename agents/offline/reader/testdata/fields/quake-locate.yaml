format: 1
agent: quake-locate
prompt: Use the quake-locate subagent to locate event EV-7731.
tools:
  - name: mcp__seisnet__review_picks
    description: Reviews the P and S arrival picks of a seismic event and the stations that recorded it.
    input: {event_id: EV-7731}
    result: {n_stations: 14, azimuthal_gap: 96, vp_vs: 1.73, remark: ok}
  - name: mcp__seisnet__locate_event
    description: Locates an earthquake and estimates its depth and magnitude.
    input: {event_id: EV-7731}
    result: {epicentre: north rift segment, depth_km: 8.4, magnitude: 3.1}
names:
  n_stations: [station count, number of stations]
  azimuthal_gap: [gap]
  vp_vs: [Vp/Vs, velocity ratio]
  epicentre: [location, epicenter]
  subject: [event, earthquake, quake]
report:
  verdict: epicentre
  reason: remark
  always: [epicentre, depth_km, magnitude, azimuthal_gap]
  stop_when: n_stations < 4
  warn_when: vp_vs < 1.6 or vp_vs > 1.9 or azimuthal_gap > 180
cases:
  clean: {}
  flagged: {azimuthal_gap: 247, remark: all stations lie to one side of the source}
  stopped: {n_stations: 3, azimuthal_gap: 164, remark: too few stations recorded the event}
  barely: {vp_vs: 1.58, remark: some S arrivals may have been picked early}
