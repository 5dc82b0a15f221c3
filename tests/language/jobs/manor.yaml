# Plain labels and no `words`, for scoring phrases.
title: The Widow's Manor
rules: bastards
start: lane
scenes:
  lane:
    text: A carriage waits at the lodge, and a gardener trims the hedge.
    choices:
      gardener: {label: Talk to the gardener, goto: kitchen}
      hedge: {label: Crawl under the hedge, check: {action: leap, success: kitchen}}
      carriage: {label: Steal the carriage, check: {action: run, success: kitchen}}
      servant: {label: Pose as a servant, check: {action: speak, success: kitchen}}
  kitchen:
    text: The cook is busy, and her dog is watching you.
    choices:
      dog: {label: Feed the dog, goto: study}
      cook: {label: Distract the cook, check: {action: speak, success: study}}
      stairs: {label: Sneak up the stairs, check: {action: run, success: study}}
      wine: {label: Poison the wine, check: {action: aim, success: study}}
  study:
    text: The widow dozes by her safe.
    choices:
      safe: {label: Crack the safe, check: {action: aim, success: roof}}
      letters: {label: Read her letters, goto: roof}
      confront: {label: Confront the widow, check: {action: speak, success: roof}}
      desk: {label: Search the desk, goto: roof}
  roof:
    text: The house is on fire.
    choices:
      jump: {label: Jump to the stable roof, check: {action: leap, success: done}}
      pipe: {label: Slide down the drainpipe, check: {action: run, success: done}}
      maid: {label: Go back for the maid, check: {action: heave, success: done}}
      shout: {label: Call for help, goto: done}
  done: {text: It is over., ending: success}
