# Plain labels and no `words`, for scoring phrases.
title: The Flooded Mine
rules: bastards
start: camp
scenes:
  camp:
    text: The foreman will not let anyone in.
    choices:
      foreman: {label: Convince the foreman, check: {action: speak, success: shaft}}
      fence: {label: Cut through the fence, check: {action: strike, success: shaft}}
      miners: {label: Buy the miners a round, goto: shaft}
      night: {label: Come back after dark, goto: shaft}
  shaft:
    text: The lift is broken.
    choices:
      repair: {label: Repair the lift, check: {action: aim, success: gallery}}
      rope: {label: Lower yourself on a rope, check: {action: leap, success: gallery}}
      ladder: {label: Take the old ladder, goto: gallery}
      holler: {label: Shout down the shaft, goto: gallery}
  gallery:
    text: Rubble blocks the tunnel, and something is tapping.
    choices:
      clear: {label: Clear the rubble, check: {action: heave, success: lake}}
      powder: {label: Use the blasting powder, check: {action: aim, success: lake}}
      tap: {label: Tap back, goto: lake}
      side: {label: Explore the side passage, goto: lake}
  lake:
    text: A ghost hovers over the water.
    choices:
      speak: {label: Speak to the ghost, check: {action: speak, success: done}}
      boat: {label: Row across the lake, check: {action: heave, success: done}}
      bones: {label: Bury the bones, goto: done}
      run: {label: Run away, check: {action: run, success: done}}
  done: {text: It is over., ending: success}
