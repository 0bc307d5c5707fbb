format: 1
agent: apiary-hive
prompt: Use the apiary-hive subagent to tell me whether to take honey from hive H-17.
tools:
  - name: mcp__apiary__inspect_hive
    description: Reads the latest inspection record of a beehive.
    input: {hive_id: H-17}
    result: {foulbrood: false, queen_seen: true, mite_count: 1.2, brood_frames: 7, remarks: ok}
  - name: mcp__apiary__advise_harvest
    description: Advises whether to harvest honey, from the weight of the hive.
    input: {hive_id: H-17}
    result: {advice: harvest, surplus_kg: 14.5}
names:
  mite_count: [varroa, mite load, mites per hundred bees]
  foulbrood: [AFB, brood disease]
  surplus_kg: [spare honey]
  subject: [hive, colony]
report:
  verdict: advice
  reason: remarks
  always: [advice, surplus_kg, mite_count]
  stop_when: foulbrood
  warn_when: not queen_seen or mite_count > 3
cases:
  clean: {}
  flagged: {queen_seen: false, remarks: no eggs and several emergency cells on the centre frames}
  stopped: {foulbrood: true, remarks: sunken cappings and ropy larvae on two frames}
  barely: {mite_count: 3.2, remarks: a few workers have deformed wings}
