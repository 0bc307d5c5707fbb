format: 1
agent: archive-ocr
prompt: Use the archive-ocr subagent to catalogue page MS-318-f27.
tools:
  - name: mcp__scanroom__ocr_page
    description: Runs text recognition on a scanned page and measures the quality of the scan.
    input: {page_id: MS-318-f27}
    result: {dpi: 400, word_confidence: 0.94, bleed_through: false, line_count: 38, remarks: ok}
  - name: mcp__scanroom__identify_record
    description: Identifies the type of record from the recognised text of a page.
    input: {page_id: MS-318-f27}
    result: {record_type: burial register, match_score: 0.88}
names:
  dpi: [resolution]
  word_confidence: [OCR confidence]
  bleed_through: [show-through]
  record_type: [document type]
  subject: [page, scan, folio]
report:
  verdict: record_type
  reason: remarks
  always: [record_type, match_score, word_confidence]
  stop_when: dpi < 200
  warn_when: bleed_through or word_confidence < 0.85
cases:
  clean: {}
  flagged: {bleed_through: true, remarks: ink from the reverse side overlaps the text}
  stopped: {dpi: 96, remarks: image is too coarse to separate the letters}
  barely: {word_confidence: 0.84, remarks: faded ink makes the lower lines uncertain}
