format: 1
agent: water-check
prompt: Use the water-check subagent on sample W-0417.
tools:
  - name: mcp__lab__readSonde
    description: Reads the probe and the chemistry of a drinking water sample.
    input: {sampleId: W-0417}
    result:
      probe: {isCalibrated: true, redoxMv: -112.5}
      chem: {nitrateMgL: 12.4, turbidityNtu: 0.8, leadMolar: 2.1e-8}
      failedAssays: []
      comment: within holding time
  - name: mcp__lab__rateSample
    description: Rates a sample as potable or unfit.
    input: {sampleId: W-0417}
    result: {rating: potable, probability: 0.962}
values:
  rating: [unfit]
names:
  subject: [sample]
report:
  verdict: rating
  reason: comment
  always: [rating, probability, chem.nitrateMgL, chem.turbidityNtu, failedAssays]
  stop_when: not probe.isCalibrated
  warn_when: chem.turbidityNtu > 4 or len(failedAssays) > 0
cases:
  clean: {}
  cloudy: {chem.turbidityNtu: 6.3, comment: sediment stirred up while the bottle was filled}
  assays: {failedAssays: [coliform, free chlorine], comment: two reagents had expired}
  drifted: {probe.isCalibrated: false, comment: last calibration was 45 days ago}
