format: 1
agent: ice-core
prompt: Use the ice-core subagent to date section NB2-0417.
tools:
  - name: mcp__coldroom__scan_section
    description: Reads the line scan and drilling log of an ice core section.
    input: {section_id: NB2-0417}
    result: {top_depth_m: 412.5, recovery_pct: 98.5, melt_fraction: 0.01, layer_tilt_deg: 3.2, log_comment: ok}
  - name: mcp__coldroom__date_section
    description: Dates a section by counting its annual layers.
    input: {section_id: NB2-0417}
    result: {age_yr_bp: 2840, uncertainty_yr: 22, layers_counted: 9}
names:
  recovery_pct: [core recovery]
  melt_fraction: [melt, refrozen ice]
  layer_tilt_deg: [tilt, dip]
  log_comment: [logger's comment]
  age_yr_bp: [age]
  uncertainty_yr: [counting error]
  subject: [section, core]
report:
  verdict: age_yr_bp
  reason: log_comment
  always: [age_yr_bp, uncertainty_yr, recovery_pct]
  stop_when: recovery_pct < 70
  warn_when: melt_fraction > 0.1 or layer_tilt_deg > 15
cases:
  clean: {}
  flagged: {melt_fraction: 0.27, log_comment: refrozen meltwater has blurred the annual layers}
  stopped: {recovery_pct: 46, log_comment: shattered in the barrel and over half was lost}
  barely: {layer_tilt_deg: 15.6, log_comment: inclined layers - possible flow disturbance}
