format: 1
agent: plankton-tow
prompt: Use the plankton-tow subagent to work up tow T-058.
tools:
  - name: mcp__survey__tow_log
    description: Fetches the deck log of a plankton tow.
    input: {tow: T-058}
    result: {depth_m: 50, wire_angle: 32, remarks: ok}
  - name: mcp__survey__read_flowmeter
    description: Reads how much water passed through the net, and how freely.
    input: {tow: T-058}
    result: {flow: {volume_m3: 42.0, efficiency: 0.94}}
  - name: mcp__survey__inspect_net
    description: Returns the inspection of the net after recovery.
    input: {tow: T-058}
    result: {net_torn: false, mesh_um: 200}
  - name: mcp__survey__classify_catch
    description: Names the plankton community in the catch and estimates its abundance.
    input: {tow: T-058}
    result: {community: copepod-dominated, abundance: 1850}
names:
  flow.volume_m3: [filtered volume]
  flow.efficiency: [filtration efficiency]
  community: [assemblage]
  subject: [tow, haul, sample]
report:
  verdict: community
  reason: remarks
  always: [community, abundance, flow.volume_m3]
  stop_when: net_torn or flow.volume_m3 < 5
  warn_when: flow.efficiency < 0.85 or wire_angle > 45
cases:
  clean: {}
  flagged: {flow: {volume_m3: 23.0, efficiency: 0.52}, remarks: mesh clogged with salps}
  stopped: {flow: {volume_m3: 1.8, efficiency: 0.94}, remarks: hauled in early after a winch fault}
  barely: {wire_angle: 46, remarks: a cross current pulled the wire aft}
