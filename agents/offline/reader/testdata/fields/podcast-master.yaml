format: 1
agent: podcast-master
prompt: Use the podcast-master subagent to check episode EP-212.
tools:
  - name: mcp__studio__probe-file
    description: Opens the audio file of an episode and reads its header.
    input: {episode: EP-212}
    result: {decodable: true, minutes: 47, remarks: ok}
  - name: mcp__studio__measure-loudness
    description: Measures the integrated loudness and true peak of an episode.
    input: {episode: EP-212}
    result: {levels: {lufs: -16.1, true_peak: -2.4}}
  - name: mcp__studio__scan-gaps
    description: Counts the dropouts in an episode.
    input: {episode: EP-212}
    result: {dropouts: 0}
  - name: mcp__studio__rate-master
    description: Rates a master from its tonal balance and speech clarity.
    input: {episode: EP-212}
    result: {rating: publish, clarity: 88}
names:
  dropouts: [glitches]
  subject: [episode, master, mix]
report:
  verdict: rating
  reason: remarks
  always: [rating, clarity, levels.lufs]
  stop_when: not decodable
  warn_when: levels.true_peak > -1 or dropouts > 2
cases:
  clean: {}
  flagged: {dropouts: 9, remarks: the guest track cuts out during the interview}
  stopped: {decodable: false, remarks: the upload is truncated}
  barely: {levels: {lufs: -16.1, true_peak: -0.9}, remarks: the theme music overshoots the limiter}
