format: 1
agent: patch-clamp
prompt: Use the patch-clamp subagent to analyse cell S3-C07.
tools:
  - name: mcp__ephys__check_recording
    description: Measures the seal, the access resistance and the baseline of a whole-cell recording.
    input: {cell_id: S3-C07}
    result: {sealGOhm: 2.6, accessMOhm: 12.4, baselineUnstable: false, comment: ok}
  - name: mcp__ephys__classify_firing
    description: Classifies the firing pattern of a cell from its current steps and estimates the rheobase.
    input: {cell_id: S3-C07}
    result: {firingType: regular_spiking, rheobasePa: 140}
names:
  sealGOhm: [seal resistance, Rseal]
  accessMOhm: [series resistance, access resistance, Rs, Ra]
  baselineUnstable: [baseline drift, drifting baseline]
  firingType: [firing pattern, cell type]
  subject: [cell, recording, neuron]
report:
  verdict: firingType
  reason: comment
  always: [firingType, rheobasePa, sealGOhm, accessMOhm]
  stop_when: sealGOhm < 1
  warn_when: baselineUnstable or accessMOhm > 25
cases:
  clean: {}
  flagged: {baselineUnstable: true, comment: resting potential wandered by 14 mV between sweeps}
  stopped: {sealGOhm: 0.35, comment: leaky patch that never reached a gigaseal}
  barely: {accessMOhm: 25.8, comment: the pipette tip may be partly blocked}
