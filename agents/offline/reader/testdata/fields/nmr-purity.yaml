format: 1
agent: nmr-purity
prompt: Use the nmr-purity subagent to grade sample QN-5520.
tools:
  - name: mcp__spectrometer__checkSpectrum
    description: Reads the lock, line width and probe temperature of a proton NMR acquisition.
    input: {sampleId: QN-5520}
    result: {lockStatus: locked, linewidthHz: 0.8, probeTempK: 298.1, logMessage: ok}
  - name: mcp__spectrometer__assayPurity
    description: Grades the purity of a sample by integrating against the internal standard.
    input: {sampleId: QN-5520}
    result: {purityGrade: analytical, purityPct: 99.2}
names:
  lockStatus: [lock, deuterium lock]
  linewidthHz: [line width, peak width, FWHM]
  probeTempK: [temperature, probe temperature]
  purityGrade: [grade]
  subject: [sample, spectrum]
report:
  verdict: purityGrade
  reason: logMessage
  always: [purityGrade, purityPct, linewidthHz]
  stop_when: lockStatus != "locked"
  warn_when: linewidthHz > 1.5 or probeTempK < 296 or probeTempK > 300
cases:
  clean: {}
  flagged: {linewidthHz: 3.4, logMessage: automatic shimming did not converge}
  stopped: {lockStatus: lost, logMessage: field drifted after scan 11}
  barely: {probeTempK: 300.3, logMessage: cooling gas flow is low}
