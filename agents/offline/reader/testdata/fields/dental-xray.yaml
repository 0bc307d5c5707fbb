format: 1
agent: dental-xray
prompt: Use the dental-xray subagent to read bitewing BW-5526.
tools:
  - name: mcp__radiograph__assess_image
    description: Assesses the exposure, contact overlap and motion blur of a bitewing radiograph.
    input: {image_id: BW-5526}
    result: {status: diagnostic, quality: {overlap_pct: 6, motion_blur: false}, comment: ok}
  - name: mcp__radiograph__detect_caries
    description: Looks for caries on a bitewing and gives a finding with its probability.
    input: {image_id: BW-5526}
    result: {finding: enamel_lesion, probability: 0.81}
names:
  quality.overlap_pct: [overlap, overlapping contacts]
  quality.motion_blur: [blur, movement]
  finding: [diagnosis]
  subject: [radiograph, x-ray, bitewing, image, film]
report:
  verdict: finding
  reason: comment
  always: [finding, probability, quality.overlap_pct]
  stop_when: status == "retake"
  warn_when: quality.motion_blur or quality.overlap_pct > 25
cases:
  clean: {}
  flagged: {quality: {overlap_pct: 6, motion_blur: true}, comment: patient moved during the exposure}
  stopped: {status: retake, comment: cone cut hides both molars}
  barely: {quality: {overlap_pct: 26, motion_blur: false}, comment: premolar contacts are superimposed}
