format: 1
agent: western-blot
prompt: Use the western-blot subagent to analyse blot WB-0317.
tools:
  - name: mcp__imager__inspect_blot
    description: Checks the transfer, exposure and loading control of a scanned western blot.
    input: {blot_id: WB-0317}
    result: {transfer_ok: true, saturated_pct: 0.3, loading_cv: 0.07, background: 112, comment: ok}
  - name: mcp__imager__quantify_bands
    description: Quantifies the target bands and says whether expression is increased, decreased or unchanged.
    input: {blot_id: WB-0317}
    result: {expression: increased, fold_change: 2.4, p_value: 0.012}
names:
  saturated_pct: [saturation, saturated pixels]
  loading_cv: [loading control variation, housekeeping CV]
  expression: [expression call]
  subject: [blot, membrane]
report:
  verdict: expression
  reason: comment
  always: [expression, fold_change, loading_cv]
  stop_when: not transfer_ok
  warn_when: saturated_pct > 2 or loading_cv > 0.2
cases:
  clean: {}
  flagged: {saturated_pct: 14.5, comment: target bands are clipped in lanes 3 to 6}
  stopped: {transfer_ok: false, comment: an air bubble left lanes 2 to 5 blank}
  barely: {loading_cv: 0.21, comment: actin is too faint in the last two lanes}
