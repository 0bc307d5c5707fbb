format: 1
agent: herbarium-id
prompt: Use the herbarium-id subagent to identify sheet HB-20417.
tools:
  - name: mcp__herbarium__inspect_sheet
    description: Inspects the scan of a herbarium sheet and reports the condition of the specimen.
    input: {barcode: HB-20417}
    result: {fertile: true, mixed_collection: false, insect_damage_pct: 4, scan_dpi: 600, remarks: ok}
  - name: mcp__herbarium__suggest_taxon
    description: Suggests a taxon for a specimen by matching it against reference sheets.
    input: {barcode: HB-20417}
    result: {taxon: Carex flacca, match_score: 0.91}
names:
  fertile: [has flowers or fruit]
  mixed_collection: [mixed gathering, more than one species]
  insect_damage_pct: [pest damage, beetle damage]
  taxon: [species name, determination, identification]
  subject: [sheet, specimen]
report:
  verdict: taxon
  reason: remarks
  always: [taxon, match_score, insect_damage_pct]
  stop_when: not fertile
  warn_when: mixed_collection or insect_damage_pct > 25
cases:
  clean: {}
  flagged: {mixed_collection: true, remarks: two different plants appear to be mounted together}
  stopped: {fertile: false, remarks: leaves only with no flowers or fruit}
  barely: {insect_damage_pct: 26, remarks: beetles have eaten part of the spikes}
