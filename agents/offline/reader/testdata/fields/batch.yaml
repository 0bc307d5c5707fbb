format: 1
agent: batch
prompt: Use the batch subagent to check lot L-66.
tools:
  - name: mcp__mes__getLotRecord
    description: Reads the inspection record of a production lot.
    input: {lotNumber: L-66}
    result: {inspectionStatus: complete, defectRatePct: 0.4, gaugeInCalibration: true, cpk: 1.6, sampleSize: 125}
  - name: mcp__mes__releaseLot
    description: Decides whether a lot is released or held.
    input: {lotNumber: L-66}
    result: {lotDecision: release, unitsAffected: 0}
names:
  cpk: [process capability]
  subject: [lot, batch]
report:
  verdict: lotDecision
  always: [lotDecision]
  stop_when: inspectionStatus != "complete"
  warn_when: defectRatePct > 1.5 or not gaugeInCalibration or cpk < 1.33
cases:
  clean: {}
  flagged: {defectRatePct: 4.2, gaugeInCalibration: false}
  stopped: {inspectionStatus: in_progress, sampleSize: 20}
  barely: {cpk: 1.3}
