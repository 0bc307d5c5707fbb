format: 1
agent: weld-xray
prompt: Use the weld-xray subagent to review the radiograph of joint GW-0842.
tools:
  - name: mcp__ndt__checkFilm
    description: Measures the image quality of the radiograph of a pipe weld.
    input: {jointId: GW-0842}
    result: {iqiVisible: true, density: 2.7, unsharpnessMm: 0.22, backscatter: false, filmComment: ok}
  - name: mcp__ndt__sentenceWeld
    description: Accepts or rejects a pipe weld from the indications on its radiograph.
    input: {jointId: GW-0842}
    result: {disposition: accept, longestIndicationMm: 3.5, indicationCount: 2}
names:
  iqiVisible: [IQI wire, image quality indicator, penetrameter]
  density: [optical density, film density]
  unsharpnessMm: [geometric unsharpness, Ug]
  disposition: [sentence, decision]
  subject: [weld, joint, film, radiograph]
report:
  verdict: disposition
  reason: filmComment
  always: [disposition, longestIndicationMm, density]
  stop_when: not iqiVisible
  warn_when: backscatter or unsharpnessMm > 0.5
cases:
  clean: {}
  flagged: {backscatter: true, filmComment: lead letter B shows - scatter may hide fine cracks}
  stopped: {iqiVisible: false, filmComment: required wire cannot be seen - sensitivity not proven}
  barely: {unsharpnessMm: 0.52, filmComment: source too close to the pipe - edges are blurred}
