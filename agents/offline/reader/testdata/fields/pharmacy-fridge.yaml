format: 1
agent: pharmacy-fridge
prompt: Use the pharmacy-fridge subagent to do the morning check on fridge F2.
tools:
  - name: mcp__coldchain__ReadLogger
    description: Reads the last 24 hours of a medicine fridge's temperature logger, in degrees Celsius.
    input: {FridgeID: F2}
    result: {LoggerFault: false, MinTemp: 3.6, MaxTemp: 6.1, Comment: ok}
  - name: mcp__coldchain__ReadCabinet
    description: Reads how long the door was open and what powers the fridge.
    input: {FridgeID: F2}
    result: {DoorOpenMinutes: 4, PowerSource: mains}
  - name: mcp__coldchain__AssessStock
    description: Decides from batch records and expiry dates whether the stock may be dispensed.
    input: {FridgeID: F2}
    result: {Disposition: dispense, PackCount: 146}
names:
  MinTemp: [minimum temperature, lowest reading]
  MaxTemp: [maximum temperature, highest reading]
  Disposition: [stock decision]
  subject: [fridge, stock]
report:
  verdict: Disposition
  reason: Comment
  always: [Disposition, PackCount, MaxTemp]
  stop_when: LoggerFault or MinTemp < 0
  warn_when: MaxTemp > 8 or DoorOpenMinutes >= 15 or PowerSource == "battery"
cases:
  clean: {}
  flagged: {PowerSource: battery, Comment: the mains supply failed overnight}
  stopped: {MinTemp: -1.5, Comment: the back shelf froze for two hours}
  barely: {DoorOpenMinutes: 15, Comment: the door was left ajar during a delivery}
