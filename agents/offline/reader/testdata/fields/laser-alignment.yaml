format: 1
agent: laser-alignment
prompt: Use the laser-alignment subagent to check beamline B2.
tools:
  - name: mcp__optics__read-power
    description: Reads the laser's output power in milliwatts.
    input: {beamline: B2}
    result: {power_mw: 48.5, wavelength_nm: 780}
  - name: mcp__optics__profile-beam
    description: Measures the beam's offset from centre and its roundness on the camera.
    input: {beamline: B2}
    result: {beam: {offset_um: 12, roundness: 0.96}}
  - name: mcp__optics__check-mount
    description: Checks the steering mirror mount.
    input: {beamline: B2}
    result: {mount: {locked: true, temp_c: 21.3}}
  - name: mcp__optics__judge-alignment
    description: Judges the alignment from the light coupled into the fibre.
    input: {beamline: B2}
    result: {alignment: aligned, coupling_pct: 82}
names:
  power_mw: [power, output]
  beam.offset_um: [offset, pointing error]
  mount.locked: [mount lock]
  coupling_pct: [coupling, coupling efficiency]
  alignment: [verdict]
  subject: [beamline, laser]
report:
  verdict: alignment
  always: [alignment, coupling_pct, power_mw]
  stop_when: power_mw < 5
  warn_when: not mount.locked or beam.offset_um > 50
cases:
  clean: {}
  flagged: {mount: {locked: false, temp_c: 21.3}}
  stopped: {power_mw: 1.6}
  barely: {beam: {offset_um: 53, roundness: 0.96}}
