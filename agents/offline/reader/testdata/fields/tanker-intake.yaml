format: 1
agent: tanker-intake
prompt: Use the tanker-intake subagent to check load TK-2291 in bay 2.
tools:
  - name: mcp__milkdock__test_load
    description: Reads the intake tests for a tanker load of raw milk.
    input: {load_id: TK-2291}
    result: {antibiotics_detected: false, temperature_c: 3.8, somatic_cells: 185000, fat_pct: 4.12, litres: 24300, lab_comment: ok}
  - name: mcp__milkdock__grade_load
    description: Gives a load its payment grade from its composition.
    input: {load_id: TK-2291}
    result: {payment_grade: premium, price_per_litre: 0.46}
names:
  antibiotics_detected: [antibiotics, drug residue, inhibitors]
  temperature_c: [temperature, temp]
  somatic_cells: [cell count, SCC]
  fat_pct: [fat, butterfat]
  litres: [volume]
  lab_comment: [comment, lab note]
  payment_grade: [grade]
  price_per_litre: [price]
  subject: [load, tanker, milk, delivery]
report:
  verdict: payment_grade
  reason: lab_comment
  always: [payment_grade, price_per_litre, temperature_c, somatic_cells]
  stop_when: antibiotics_detected
  warn_when: temperature_c > 6 or somatic_cells > 400000
cases:
  clean: {}
  flagged: {temperature_c: 9.4, lab_comment: milk arrived warm - possible chiller fault at the last farm}
  stopped: {antibiotics_detected: true, lab_comment: beta-lactam strip positive on both samples}
  barely: {somatic_cells: 404000, lab_comment: raised cell count - possible mastitis in one herd}
