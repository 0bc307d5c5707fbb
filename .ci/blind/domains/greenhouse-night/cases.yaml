format: 1
agent: greenhouse-night
prompt: Use the greenhouse-night subagent to plan tonight for house H-3.
tools:
  - name: mcp__glasshouse__readClimate
    description: Reads the sensors and the overnight forecast for a greenhouse.
    input: {houseId: H-3}
    result: {sensorState: online, minTempC: 14.2, humidityPct: 72, co2Ppm: 640}
  - name: mcp__glasshouse__planNight
    description: Picks the night mode for a greenhouse and estimates its energy use.
    input: {houseId: H-3}
    result: {nightMode: economy, heatingKwh: 38}
names:
  minTempC: [minimum temperature, overnight low]
  humidityPct: [relative humidity, RH]
  nightMode: [plan]
  heatingKwh: [energy use]
  subject: [greenhouse, house]
report:
  verdict: nightMode
  always: [nightMode, heatingKwh, minTempC]
  stop_when: sensorState != "online"
  warn_when: minTempC < 8 or humidityPct > 90
cases:
  clean: {}
  flagged: {minTempC: 2.5}
  stopped: {sensorState: offline}
  barely: {humidityPct: 90.8}
