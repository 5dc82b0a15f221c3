# Plain labels and no `words`, for scoring phrases.
title: The Miller's Ransom
rules: bastards
start: track
scenes:
  track:
    text: Kidnappers hold the mill. A lookout sits on the weir.
    choices:
      lookout: {label: Knock out the lookout, check: {action: strike, success: wheel}}
      race: {label: Swim up the millrace, check: {action: run, success: wheel}}
      ransom: {label: Pay the ransom, goto: wheel}
      spy: {label: Watch the mill from the hedge, check: {action: aim, success: wheel}}
  wheel:
    text: The wheel turns below an open hatch.
    choices:
      ride: {label: Ride the wheel up, check: {action: leap, success: loft}}
      jam: {label: Jam the wheel with a log, check: {action: heave, success: loft}}
      door: {label: Try the front door, goto: loft}
      decoy: {label: Lure them outside, check: {action: speak, success: loft}}
  loft:
    text: The miller is tied to a post, and his captor holds a torch.
    choices:
      untie: {label: Untie the miller, goto: done}
      flour: {label: Throw flour in her face, check: {action: aim, success: done}}
      reason: {label: Reason with her, check: {action: speak, success: done}}
      flee: {label: Jump out of the window, check: {action: leap, success: done}}
  done: {text: It is over., ending: success}
