format: 1
agent: wine-must
prompt: Use the wine-must subagent to tell me how to treat the must in tank T-12.
tools:
  - name: mcp__cellar__assayMust
    description: Reads the laboratory assay of a sample of grape must.
    input: {tankId: T-12}
    result: {sampleState: fresh, brix: 23.4, pH: 3.42, yanMgL: 215, rotDetected: false, labComment: ok}
  - name: mcp__cellar__recommendTreatment
    description: Recommends a treatment before fermentation from the sugar and acidity of the must.
    input: {tankId: T-12}
    result: {treatment: inoculate, potentialAlcohol: 13.7}
names:
  yanMgL: [YAN, yeast assimilable nitrogen]
  rotDetected: [botrytis, mould]
  brix: [sugar]
  treatment: [recommendation]
  subject: [tank, juice, sample]
report:
  verdict: treatment
  reason: labComment
  always: [treatment, potentialAlcohol, brix, pH]
  stop_when: sampleState != "fresh"
  warn_when: rotDetected or yanMgL < 140
cases:
  clean: {}
  flagged: {rotDetected: true, labComment: laccase activity points to grey rot in the fruit}
  stopped: {sampleState: fermenting, brix: 17.9, labComment: the bottle was left warm and wild yeast has started}
  barely: {yanMgL: 137, labComment: nitrogen is short and the ferment may stick}
