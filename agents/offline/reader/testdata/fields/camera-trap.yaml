format: 1
agent: camera-trap
prompt: Use the camera-trap subagent to tell me what is in burst K7-0832.
tools:
  - name: mcp__trailcam__screen_burst
    description: Checks a burst of camera-trap photos for an animal and measures how well it can be seen.
    input: {burst_id: K7-0832}
    result: {animal_present: true, blur: 0.12, body_visible_pct: 88, comment: ok}
  - name: mcp__trailcam__identify_species
    description: Names the species in a burst and counts the individuals.
    input: {burst_id: K7-0832}
    result: {species: roe deer, probability: 0.87, individuals: 1}
names:
  animal_present: [animal detected]
  blur: [motion blur, blur score]
  body_visible_pct: [visibility, body visible]
  species: [ID, identification]
  individuals: [head count]
  subject: [burst, sequence, photos, images]
report:
  verdict: species
  reason: comment
  always: [species, probability, individuals]
  stop_when: not animal_present
  warn_when: blur > 0.4 or body_visible_pct < 50
cases:
  clean: {}
  flagged: {blur: 0.73, comment: the animal is smeared by movement in every frame}
  stopped: {animal_present: false, body_visible_pct: 0, comment: false trigger from moving vegetation}
  barely: {body_visible_pct: 48, comment: head and shoulders are hidden behind a trunk}
