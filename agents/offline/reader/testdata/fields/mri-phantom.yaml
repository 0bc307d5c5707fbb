format: 1
agent: mri-phantom
prompt: Use the mri-phantom subagent to review this morning's phantom scan on scanner MR-2.
tools:
  - name: mcp__mrqa__AnalyzePhantom
    description: Measures the position, signal and geometry of the phantom in a daily MRI scan.
    input: {scanner: MR-2}
    result:
      setup: {offset_mm: 2.1}
      image: {snr: 142, diameter_mm: 190.2, ghosting: 0.008}
      comment: ok
  - name: mcp__mrqa__CertifyScanner
    description: Gives the day's outcome for a scanner, from its centre frequency drift.
    input: {scanner: MR-2}
    result: {outcome: cleared, drift_hz: 12}
names:
  setup.offset_mm: [distance from isocentre]
  image.snr: [signal-to-noise ratio]
  image.diameter_mm: [measured diameter]
  drift_hz: [frequency drift]
  subject: [scan, phantom, scanner]
report:
  verdict: outcome
  reason: comment
  always: [outcome, drift_hz, image.snr]
  stop_when: setup.offset_mm > 10
  warn_when: image.snr < 100 or image.diameter_mm < 188 or image.diameter_mm > 192
cases:
  clean: {}
  flagged: {image: {snr: 64, diameter_mm: 190.2, ghosting: 0.008}, comment: one element of the head coil gives no signal}
  stopped: {setup: {offset_mm: 23.5}, comment: the phantom slid off its cradle}
  barely: {image: {snr: 142, diameter_mm: 192.3, ghosting: 0.008}, comment: the image is stretched from left to right}
