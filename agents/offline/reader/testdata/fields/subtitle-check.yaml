format: 1
agent: subtitle-check
prompt: Use the subtitle-check subagent to check track lecture-12-en.
tools:
  - name: mcp__captions__scanTrack
    description: Parses a subtitle track and measures the timing and reading speed of its cues.
    input: {trackId: lecture-12-en}
    result: {parsed: true, cueCount: 612, overlappingCues: [], maxCps: 16.2, comment: ok}
  - name: mcp__captions__rateTrack
    description: Rates a subtitle track for delivery from its spelling and style.
    input: {trackId: lecture-12-en}
    result: {rating: accept, styleScore: 94}
names:
  overlappingCues: [overlaps, overlapping subtitles]
  maxCps: [reading speed, characters per second, CPS]
  subject: [track, subtitles, file]
report:
  verdict: rating
  reason: comment
  always: [rating, styleScore, maxCps]
  stop_when: not parsed
  warn_when: len(overlappingCues) > 0 or maxCps > 20
cases:
  clean: {}
  flagged: {overlappingCues: [88, 341], comment: two cues start before the previous one has ended}
  stopped: {parsed: false, cueCount: 57, comment: malformed timecode after cue 57}
  barely: {maxCps: 20.4, comment: one cue leaves the screen too soon to be read}
