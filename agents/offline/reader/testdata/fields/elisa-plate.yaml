format: 1
agent: elisa-plate
prompt: Use the elisa-plate subagent to read plate EL-358.
tools:
  - name: mcp__platereader__checkPlate
    description: Checks the blanks, standard curve and duplicate wells of an ELISA plate.
    input: {barcode: EL-358}
    result: {blankOd: 0.05, curveR2: 0.997, duplicateCvPct: 4.8, topStandardOd: 2.4}
  - name: mcp__platereader__interpretSample
    description: Interprets the sample as reactive or non-reactive and gives its concentration.
    input: {barcode: EL-358}
    result: {interpretation: reactive, concPgMl: 412}
names:
  blankOd: [background, blank absorbance]
  curveR2: [curve fit, R squared]
  duplicateCvPct: [CV, coefficient of variation]
  concPgMl: [concentration]
  interpretation: [result]
  subject: [plate, assay]
report:
  verdict: interpretation
  always: [interpretation, concPgMl, curveR2]
  stop_when: blankOd > 0.2
  warn_when: curveR2 < 0.98 or duplicateCvPct > 15
cases:
  clean: {}
  flagged: {curveR2: 0.912}
  stopped: {blankOd: 0.47}
  barely: {duplicateCvPct: 15.6}
