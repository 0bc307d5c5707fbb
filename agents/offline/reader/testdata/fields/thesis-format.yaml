format: 1
agent: thesis-format
prompt: Use the thesis-format subagent to check submission T-7734.
tools:
  - name: mcp__gradschool__inspect_pdf
    description: Opens a submitted thesis PDF and measures its margins, sections and length.
    input: {submission: T-7734}
    result: {file_state: readable, missing_sections: [], margin_mm: 30, page_count: 214, comment: ok}
  - name: mcp__gradschool__rule_on_format
    description: Rules on a thesis by comparing its typography with the university template.
    input: {submission: T-7734}
    result: {ruling: accept, template_match: 0.96}
names:
  margin_mm: [binding margin, inner margin]
  missing_sections: [required sections]
  ruling: [decision]
  template_match: [match score]
  subject: [thesis, dissertation, submission, PDF]
report:
  verdict: ruling
  reason: comment
  always: [ruling, template_match, margin_mm]
  stop_when: file_state != "readable"
  warn_when: len(missing_sections) > 0 or margin_mm < 25
cases:
  clean: {}
  flagged: {missing_sections: [abstract, declaration], comment: front matter jumps from the title page to the contents}
  stopped: {file_state: encrypted, comment: the file is password protected and only its metadata could be read}
  barely: {margin_mm: 24.5, comment: text may be lost in the binding}
