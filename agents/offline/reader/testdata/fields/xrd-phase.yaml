format: 1
agent: xrd-phase
prompt: Use the xrd-phase subagent to identify the phase in scan XR-0417.
tools:
  - name: mcp__diffract__inspect_scan
    description: Finds the peaks of a powder diffraction scan and measures its quality.
    input: {scan_id: XR-0417}
    result: {peak_count: 23, signal_to_noise: 46.5, preferred_orientation: false, remarks: ok}
  - name: mcp__diffract__match_phase
    description: Matches a scan against the reference database and names the main crystalline phase.
    input: {scan_id: XR-0417}
    result: {phase: anatase, figure_of_merit: 0.91}
names:
  peak_count: [number of peaks, reflections]
  signal_to_noise: [SNR, S/N]
  preferred_orientation: [texture]
  figure_of_merit: [FoM]
  phase: [identification]
  subject: [scan, pattern, sample, diffractogram]
report:
  verdict: phase
  reason: remarks
  always: [phase, figure_of_merit, signal_to_noise]
  stop_when: peak_count < 5
  warn_when: preferred_orientation or signal_to_noise < 10
cases:
  clean: {}
  flagged: {preferred_orientation: true, remarks: intensities are distorted by aligned crystallites}
  stopped: {peak_count: 2, remarks: broad halo with too few peaks to index}
  barely: {signal_to_noise: 9.6, remarks: weak peaks are lost in the background}
