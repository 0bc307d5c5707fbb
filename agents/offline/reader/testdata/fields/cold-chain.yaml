format: 1
agent: cold-chain
prompt: Use the cold-chain subagent to check shipment S-881.
tools:
  - name: mcp__depot__getShipment
    description: Fetches the packing state of a vaccine shipment.
    input: {shipmentId: S-881}
    result: {sealIntact: true, loggerStatus: online, remarks: none}
  - name: mcp__depot__readLogger
    description: Reads the temperature log of a shipment.
    input: {shipmentId: S-881}
    result: {temp: {minC: 3.1, maxC: 6.4}, excursionMinutes: 0, missingReadings: 0.01}
  - name: mcp__depot__assessShipment
    description: Assesses whether a shipment may be used, from its age.
    input: {shipmentId: S-881}
    result: {disposition: accept, shelfLifeDays: 210}
names:
  excursionMinutes: [time out of range]
  subject: [shipment, box, consignment]
report:
  verdict: disposition
  reason: remarks
  always: [disposition, shelfLifeDays]
  stop_when: not sealIntact or loggerStatus == "dead"
  warn_when: temp.maxC > 8 or temp.minC < 2 or missingReadings > 0.05
cases:
  clean: {}
  flagged: {temp: {maxC: 13.5}, excursionMinutes: 95, remarks: left on the tarmac for an hour}
  stopped: {sealIntact: false, loggerStatus: dead, remarks: the lid was found open}
  barely: {missingReadings: 0.06, remarks: the logger skipped some readings}
