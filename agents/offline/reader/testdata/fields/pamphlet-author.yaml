format: 1
agent: pamphlet-author
prompt: Use the pamphlet-author subagent to attribute the anonymous pamphlet PAM-1792-14.
tools:
  - name: mcp__stylo__profile_text
    description: Profiles the length, origin and transcription quality of a digitised text.
    input: {shelfmark: PAM-1792-14}
    result: {word_count: 6400, is_translation: false, ocr_error_rate: 0.012, catalogue_note: ok}
  - name: mcp__stylo__attribute_author
    description: Attributes a text to the nearest candidate author by its function words.
    input: {shelfmark: PAM-1792-14}
    result: {attribution: candidate B, similarity: 0.87}
names:
  word_count: [length, words]
  is_translation: [translated]
  ocr_error_rate: [OCR errors, transcription errors]
  attribution: [author, likely author]
  subject: [pamphlet, text, tract]
report:
  verdict: attribution
  reason: catalogue_note
  always: [attribution, similarity, word_count]
  stop_when: word_count < 2000
  warn_when: is_translation or ocr_error_rate > 0.05
cases:
  clean: {}
  flagged: {is_translation: true, catalogue_note: rendered from a French original by an unknown hand}
  stopped: {word_count: 740, catalogue_note: only the first two leaves survive}
  barely: {ocr_error_rate: 0.053, catalogue_note: the long s is often misread as f}
