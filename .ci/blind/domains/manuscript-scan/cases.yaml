format: 1
agent: manuscript-scan
prompt: Use the manuscript-scan subagent to check the scan of MS-418.
tools:
  - name: mcp__scriptorium__verify-files
    description: Verifies the image files of a manuscript scan against their checksums.
    input: {shelfmark: MS-418}
    result: {checksums_valid: true, remark: ok}
  - name: mcp__scriptorium__inspect-images
    description: Measures the resolution and skew of the images.
    input: {shelfmark: MS-418}
    result: {dpi: 600, skew_deg: 0.4}
  - name: mcp__scriptorium__collate-folios
    description: Compares the scanned folios with the catalogue and lists those that are missing.
    input: {shelfmark: MS-418}
    result: {folios_scanned: 212, missing_folios: []}
  - name: mcp__scriptorium__assess-scan
    description: Assesses a scan for the archive from the legibility of sample pages.
    input: {shelfmark: MS-418}
    result: {outcome: accept, legibility: 0.94}
names:
  checksums_valid: [fixity]
  dpi: [resolution]
  missing_folios: [missing leaves, missing pages]
  outcome: [assessment]
  subject: [scan, manuscript]
report:
  verdict: outcome
  reason: remark
  always: [outcome, legibility, dpi]
  stop_when: not checksums_valid
  warn_when: len(missing_folios) > 0 or dpi < 400
cases:
  clean: {}
  flagged: {folios_scanned: 210, missing_folios: [37r, 37v], remark: two leaves were turned together in quire five}
  stopped: {checksums_valid: false, remark: nine master files were corrupted in transfer}
  barely: {dpi: 396, remark: the camera was raised too far for the wide binding}
