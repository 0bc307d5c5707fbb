format: 1
agent: telescope-spectrum
prompt: Use the telescope-spectrum subagent to classify exposure E-5518.
tools:
  - name: mcp__spectro__reduce_exposure
    description: Extracts the spectrum from an exposure and fits its wavelength scale to the arc lamp.
    input: {exposure_id: E-5518}
    result: {arc_fit: converged, peak_counts: 31200, snr: 84, airmass: 1.21}
  - name: mcp__spectro__match_template
    description: Matches a reduced spectrum against stellar templates and gives its spectral type.
    input: {exposure_id: E-5518}
    result: {spectral_type: K2III, match_score: 0.94}
names:
  arc_fit: [wavelength calibration, wavelength solution]
  peak_counts: [peak level, peak ADU]
  snr: [signal-to-noise, S/N]
  spectral_type: [type, classification]
  subject: [exposure, spectrum, frame]
report:
  verdict: spectral_type
  always: [spectral_type, match_score, peak_counts]
  stop_when: arc_fit != "converged"
  warn_when: peak_counts < 8000 or peak_counts > 52000
cases:
  clean: {}
  flagged: {peak_counts: 63900}
  stopped: {arc_fit: failed}
  barely: {peak_counts: 7850}
