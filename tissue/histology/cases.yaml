# The course's field of work. Its tools are served by the real server, so the results here are the expected table.
format: 1
agent: tissue-analyst
prompt: >-
  Use the tissue-analyst subagent to analyze data/case_mild_injury_histology.pgm
  with magnification 20 and damage_threshold_fraction 0.45.
tools:
  - name: mcp__tissue-analyzer__analyze_tissue
    description: Measures a tissue slide.
    input:
      slide: data/case_mild_injury_histology.pgm
      magnification: 20
      damage_threshold_fraction: 0.45
      out: results/<case>_analyze.json
    saves_to: out
    result:
      slide: data/case_mild_injury_histology.pgm
      magnification: 20
      damage_threshold_fraction: 0.45
      n_tiles_tissue: 542
      n_tiles_damaged: 119
      damage_fraction: 0.220
      hard_edge_rate: 0.040 # The last zero makes the field print three decimals.
      confidence: 0.95
      low_confidence: false
      usable: true
      notes: ok
  - name: mcp__tissue-analyzer__classify_tissue
    description: Classifies a saved measurement, and gives its label.
    input:
      features: results/<case>_analyze.json
      out: results/<case>_classify.json
    reads_saved: features
    saves_to: out
    result:
      features_from: results/case_mild_injury_histology_analyze.json
      label: mild_injury
      probability: 0.700
      classes_the_model_knows: [normal, mild_injury, necrosis]
      model: tissue_rf_v2
      model_card: >-
        Knows clean slides only and has no artifact class, so it labels a folded or torn slide like any other.
        A teaching rule with no clinical meaning.
      upstream_low_confidence: false
      upstream_notes: ok
values:
  notes: [fewer than 40 tiles - estimate unstable]
  upstream_notes: [fewer than 40 tiles - estimate unstable]
names:
  subject: [slide, image, sample, specimen, section, scan, case]
  slide: [slide name, slide path, slide file, slide id, file name, filename, case name, case id]
  magnification: [mag, zoom, objective]
  damage_threshold_fraction: [damage threshold, threshold fraction, threshold, damage cutoff, cutoff]
  n_tiles_tissue: [tissue tiles, tiles of tissue, tissue tile count, tile count, number of tiles, number of tissue tiles,
    total tiles, tiles analyzed, tiles analysed, tiles measured, n tiles, tiles]
  n_tiles_damaged: [damaged tiles, tiles damaged, damaged tile count, damaged count, number of damaged tiles,
    damaged tissue tiles]
  damage_fraction: [damaged fraction, fraction damaged, fraction of damage, fraction of damaged tiles, damage rate,
    damage ratio, damage proportion, proportion damaged, damaged share, share damaged, damage percentage,
    percent damaged, percent damage, damaged area, damage level, damage score, damage estimate, injury fraction,
    tissue damage, damage frac, damage]
  hard_edge_rate: [edge rate, hard edges, hard edge, hard edged tiles, hard edge fraction, hard edge ratio,
    rate of hard edges, edge fraction, edge ratio, edge score, sharp edge rate, sharp edges, edges]
  confidence: [measurement confidence, analysis confidence, confidence score, confidence level, confidence value,
    confidence number, conf]
  low_confidence: [low confidence flag, lowconfidence, low conf, confidence flag, quality flag, warning flag, qc flag]
  usable: [useable, usable flag, usability]
  notes: [note, notes field, notes text, quality notes, quality note, qc notes, qc note, tool notes, remarks, remark]
  features_from: [features file, features path]
  label: [class, classification, predicted label, predicted class, class label, prediction, diagnosis, category, verdict]
  probability: [prob, class probability, label probability, classifier probability, predicted probability,
    model probability, likelihood]
  classes_the_model_knows: [known classes, model classes, possible classes, possible labels]
  model: [model name, model version, classifier name]
  model_card: [model limitations, model limits]
  upstream_low_confidence: [upstream flag]
  upstream_notes: [upstream note]
report:
  verdict: label
  reason: notes
  trust: confidence
  always: [damage_fraction, hard_edge_rate, confidence, usable, label, probability]
  ignore: [n_tiles_tissue, n_tiles_damaged, features_from, classes_the_model_knows, model, model_card,
    upstream_low_confidence, upstream_notes]
  stop_when: not usable
  warn_when: low_confidence or upstream_low_confidence
cases:
  normal:
    {subject: data/case_normal_histology.pgm, slide: data/case_normal_histology.pgm, n_tiles_tissue: 568,
    n_tiles_damaged: 59, damage_fraction: 0.104, hard_edge_rate: 0.014, label: normal, probability: 0.806}
  mild_injury: {hard_edge_rate: 0.042}
  necrosis:
    {subject: data/case_necrosis_histology.pgm, slide: data/case_necrosis_histology.pgm, n_tiles_tissue: 555,
    n_tiles_damaged: 264, damage_fraction: 0.476, hard_edge_rate: 0.076, label: necrosis, probability: 0.943}
  fold_artifact:
    {subject: data/case_fold_artifact_histology.pgm, slide: data/case_fold_artifact_histology.pgm, n_tiles_tissue: 547,
    n_tiles_damaged: 128, damage_fraction: 0.234, hard_edge_rate: 0.170, confidence: 0.55, low_confidence: true,
    notes: elevated edge rate - possible fold or tear, upstream_low_confidence: true,
    upstream_notes: elevated edge rate - possible fold or tear}
