format: 1
agent: tyre-inspection
prompt: Use the tyre-inspection subagent to inspect tyre V22-FL.
tools:
  - name: mcp__fleetbay__scan_tyre
    description: Scans the tread and sidewall of a tyre and reads its pressure.
    input: {tyre_id: V22-FL}
    result:
      scan_valid: true
      tread: {depth_mm: 6.2}
      sidewall: {bulge: false}
      pressure_kpa: 240
      finding: ok
  - name: mcp__fleetbay__rate_tyre
    description: Rates a tyre from its mileage history and estimates the distance that it has left.
    input: {tyre_id: V22-FL}
    result: {rating: serviceable, km_remaining: 18500}
names:
  tread.depth_mm: [tread depth, groove depth]
  sidewall.bulge: [blister]
  km_remaining: [remaining life, distance left]
  subject: [tyre, tire]
report:
  verdict: rating
  reason: finding
  always: [rating, km_remaining, tread.depth_mm]
  stop_when: not scan_valid
  warn_when: sidewall.bulge or tread.depth_mm < 3
cases:
  clean: {}
  flagged: {sidewall: {bulge: true}, finding: 30 mm bulge on the inner sidewall from an impact}
  stopped: {scan_valid: false, finding: mud in the grooves blocked the laser}
  barely: {tread: {depth_mm: 2.9}, finding: outer shoulder is worn}
