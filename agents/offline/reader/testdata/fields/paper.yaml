format: 1
agent: paper
prompt: Use the paper subagent to triage manuscript M-9.
tools:
  - name: mcp__journal__get_submission
    description: Fetches a manuscript's submission record.
    input: {manuscript_id: M-9}
    result: {files_complete: true, ethics_statement: present, word_count: 5400, editor_note: none}
  - name: mcp__journal__run_similarity_check
    description: Runs the plagiarism check.
    input: {manuscript_id: M-9}
    result: {similarity: {overall_percent: 8, top_source_percent: 2}, retracted_refs: 0}
  - name: mcp__journal__triage
    description: Suggests whether to send a manuscript out for review.
    input: {manuscript_id: M-9}
    result: {triage_result: send_to_review, fit_score: 0.8}
names:
  subject: [manuscript, paper, submission]
report:
  verdict: triage_result
  reason: editor_note
  always: [triage_result]
  stop_when: not files_complete
  warn_when: similarity.overall_percent > 25 or retracted_refs > 0 or ethics_statement == "missing"
cases:
  clean: {}
  flagged: {similarity: {overall_percent: 41}, ethics_statement: missing, editor_note: much of it appeared in a thesis}
  stopped: {files_complete: false, editor_note: the figures were not uploaded}
  barely: {retracted_refs: 1, editor_note: one cited trial was retracted}
