format: 1
agent: translation-review
prompt: Use the translation-review subagent to review job DE-5520.
tools:
  - name: mcp__l10n__AlignSegments
    description: Aligns a translation with its source and checks its language.
    input: {JobId: DE-5520}
    result: {WrongLanguage: false, SegmentCount: 412}
  - name: mcp__l10n__LintText
    description: Checks a translation against the glossary and measures its fluency.
    input: {JobId: DE-5520}
    result: {GlossaryViolations: [], Fluency: 0.91, Explanation: ok}
  - name: mcp__l10n__RecommendAction
    description: Recommends whether to publish a translation, from its closeness in meaning to the source.
    input: {JobId: DE-5520}
    result: {Recommendation: publish, Adequacy: 88}
names:
  GlossaryViolations: [terminology errors, wrong terms]
  Fluency: [readability]
  subject: [translation, job]
report:
  verdict: Recommendation
  reason: Explanation
  always: [Recommendation, Adequacy, Fluency]
  stop_when: WrongLanguage
  warn_when: len(GlossaryViolations) > 0 or Fluency < 0.75
cases:
  clean: {}
  flagged: {GlossaryViolations: [circuit breaker, earth wire], Explanation: two safety terms differ from the approved glossary}
  stopped: {WrongLanguage: true, Explanation: the delivered file is Dutch although German was ordered}
  barely: {Fluency: 0.73, Explanation: several sentences keep English word order}
