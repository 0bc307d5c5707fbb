format: 1
agent: visa-photo
prompt: Use the visa-photo subagent to check photo VP-88310.
tools:
  - name: mcp__photodesk__scan_photo
    description: Counts the faces in a photo and measures its sharpness and how likely it is to be retouched.
    input: {photo_id: VP-88310}
    result: {face_count: 1, sharpness: 86, retouch_score: 0.04}
  - name: mcp__photodesk__check_compliance
    description: Decides whether the size, pose and background of a photo meet the visa standard.
    input: {photo_id: VP-88310}
    result: {decision: accepted, head_height_mm: 33.5}
names:
  face_count: [faces, number of faces]
  sharpness: [focus]
  retouch_score: [retouching, editing score]
  decision: [outcome]
  subject: [photo, picture, image]
report:
  verdict: decision
  always: [decision, head_height_mm, sharpness]
  stop_when: face_count != 1
  warn_when: retouch_score > 0.3 or sharpness < 50
cases:
  clean: {}
  flagged: {retouch_score: 0.78}
  stopped: {face_count: 2}
  barely: {sharpness: 48}
