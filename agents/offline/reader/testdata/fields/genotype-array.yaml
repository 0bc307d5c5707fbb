format: 1
agent: genotype-array
prompt: Use the genotype-array subagent to type sample GS-70412.
tools:
  - name: mcp__beadlab__sampleQc
    description: Reads the control probes, call rate and sex check of one sample on a genotyping array.
    input: {sampleId: GS-70412}
    result:
      controlsPassed: true
      metrics: {callRate: 0.996, heterozygosity: 0.31}
      sexCheck: match
      labComment: ok
  - name: mcp__beadlab__assignPhenotype
    description: Assigns the CYP2C19 metabolizer phenotype and diplotype from the genotypes of a sample.
    input: {sampleId: GS-70412}
    result: {phenotype: intermediate metabolizer, diplotype: "*1/*2", posterior: 0.97}
names:
  controlsPassed: [controls, control probes]
  sexCheck: [sex concordance]
  labComment: [comment]
  phenotype: [metabolizer status]
  diplotype: [star alleles]
  subject: [sample, array, chip]
report:
  verdict: phenotype
  reason: labComment
  always: [phenotype, diplotype, metrics.callRate]
  stop_when: not controlsPassed
  warn_when: sexCheck == "mismatch" or metrics.callRate < 0.98
cases:
  clean: {}
  flagged: {sexCheck: mismatch, labComment: "inferred sex differs from the manifest, possible sample swap"}
  stopped: {controlsPassed: false, labComment: staining controls gave no signal}
  barely:
    metrics: {callRate: 0.978, heterozygosity: 0.31}
    labComment: weak signal left many markers uncalled
