# Plain labels and no `words`, for scoring phrases.
title: The High Pass
rules: and-play
start: foot
scenes:
  foot:
    text: Snow is falling on the pass.
    choices:
      cliff: {label: Scale the cliff, check: {target: chancy, skills: [climbing], success: bear}}
      cave: {label: Shelter in the cave, goto: bear}
      guide: {label: Follow the goatherd, goto: bear}
      back: {label: Turn back, goto: bear}
  bear:
    text: A bear blocks the path.
    choices:
      dead: {label: Play dead, check: {target: chancy, skills: [deception], success: fort}}
      scare: {label: Scare the bear away, check: {target: chancy, skills: [persuasion], success: fort}}
      shoot: {label: Shoot the bear, check: {target: chancy, skills: [archery], success: fort}}
      food: {label: Drop your food, goto: fort}
  fort:
    text: A wounded soldier lies at the gate.
    choices:
      tend: {label: Tend his wounds, check: {target: chancy, skills: [healing], success: tower}}
      question: {label: Question the soldier, goto: tower}
      rob: {label: Go through his pockets, goto: tower}
      enter: {label: Enter the fort, goto: tower}
  tower:
    text: The beacon is cold, and raiders are coming.
    choices:
      light: {label: Light the beacon, check: {target: chancy, skills: [survival], success: done}}
      bar: {label: Barricade the door, check: {target: chancy, skills: [strength], success: done}}
      horn: {label: Blow the horn, goto: done}
      flee: {label: Escape down the back stairs, goto: done}
  done: {text: It is over., ending: success}
