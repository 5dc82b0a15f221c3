# Plain labels and no `words`, for scoring phrases.
title: The Marsh Light
rules: and-play
start: shore
scenes:
  shore:
    text: A ferryman waits by the marsh.
    choices:
      hire: {label: Hire the ferryman, goto: hut}
      raft: {label: Build a raft, check: {target: chancy, skills: [survival], success: hut}}
      around: {label: Walk around the marsh, goto: hut}
      rumours: {label: Ask about the lights, goto: hut}
  hut:
    text: A witch stirs a pot.
    choices:
      soup: {label: Eat the soup, goto: pit}
      gift: {label: Offer her a gift, goto: pit}
      threat: {label: Threaten the witch, check: {target: chancy, skills: [persuasion], success: pit}}
      go: {label: Leave quietly, check: {target: chancy, skills: [stealth], success: pit}}
  pit:
    text: A boy is sinking in the mud.
    choices:
      rope: {label: Throw him a rope, check: {target: chancy, skills: [strength], success: shrine}}
      wade: {label: Wade in after him, check: {target: chancy, skills: [swimming], success: shrine}}
      help: {label: Run for help, goto: shrine}
      abandon: {label: Leave him to his fate, goto: shrine}
  shrine:
    text: A lamp burns on the altar.
    choices:
      pray: {label: Pray at the altar, goto: done}
      lamp: {label: Take the lamp, goto: done}
      snuff: {label: Put out the flame, goto: done}
      runes: {label: Study the runes, check: {target: chancy, skills: [lore], success: done}}
  done: {text: It is over., ending: success}
