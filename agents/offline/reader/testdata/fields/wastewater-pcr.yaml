format: 1
agent: wastewater-pcr
prompt: Use the wastewater-pcr subagent to report on sample WW-0923.
tools:
  - name: mcp__sewer__FetchControls
    description: Fetches the blank, process recovery, inhibition check and holding time of a wastewater sample.
    input: {SampleID: WW-0923}
    result: {BlankAmplified: false, HoldHours: 20, Recovery: 0.42, Inhibition: none, LabComment: ok}
  - name: mcp__sewer__CallTrend
    description: Calls the viral trend of the catchment and gives the concentration in gene copies per litre.
    input: {SampleID: WW-0923}
    result: {Trend: stable, CopiesPerLitre: 48000}
names:
  BlankAmplified: [blank, negative control]
  HoldHours: [holding time]
  Recovery: [spike recovery]
  CopiesPerLitre: [concentration]
  LabComment: [comment]
  subject: [sample]
report:
  verdict: Trend
  reason: LabComment
  always: [Trend, CopiesPerLitre, Recovery]
  stop_when: BlankAmplified or HoldHours > 72
  warn_when: Inhibition == "strong" or Recovery < 0.1
cases:
  clean: {}
  flagged: {Inhibition: strong, LabComment: humic acids delayed the internal control by four cycles}
  stopped: {HoldHours: 110, LabComment: the cooler sat at the depot over the weekend}
  barely: {Recovery: 0.094, LabComment: the filter clogged during concentration}
