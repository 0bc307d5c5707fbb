format: 1
agent: peer-review
prompt: Use the peer-review subagent to prepare a recommendation for manuscript MS-5540.
tools:
  - name: mcp__journal__collect_reviews
    description: Collects the referee reports of a manuscript and the results of its integrity checks.
    input: {manuscript: MS-5540}
    result: {conflict_of_interest: false, reviews_received: 3, score_spread: 1.5, similarity_pct: 8, office_note: ok}
  - name: mcp__journal__recommend_decision
    description: Recommends an editorial decision from the mean of the referees' scores.
    input: {manuscript: MS-5540}
    result: {recommendation: minor revision, mean_score: 6.8}
names:
  conflict_of_interest: [COI, competing interest]
  score_spread: [referee disagreement]
  similarity_pct: [text overlap, plagiarism score]
  recommendation: [decision]
  subject: [manuscript, paper, submission]
report:
  verdict: recommendation
  reason: office_note
  always: [recommendation, mean_score, reviews_received]
  stop_when: conflict_of_interest or reviews_received < 2
  warn_when: score_spread > 4 or similarity_pct >= 25
cases:
  clean: {}
  flagged: {score_spread: 6.5, office_note: referee 2 doubts the main result while the others praise it}
  stopped: {conflict_of_interest: true, office_note: referee 1 shares a grant with the senior author}
  barely: {similarity_pct: 25, office_note: the methods section repeats an earlier article}
