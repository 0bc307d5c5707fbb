questions:
  - id: 8a
    prompt: Why delegate a noisy job to a subagent?
    reference: Its output stays out of the main context.
    criteria:
      - {id: sound, description: says that the main context is spared}
    examples:
      - {text: the noisy logs stay out of my main context, met: [sound]}
      - {text: it is faster, met: []}
  - id: "17.1"
    prompt: Which tool would you withhold, and why?
    reference: Bash, because it can delete files.
    criteria:
      - {id: sound, description: names a tool and a reason}
    examples:
      - {text: I withhold Bash since it can delete files, met: [sound]}
      - {text: none of them, met: []}
