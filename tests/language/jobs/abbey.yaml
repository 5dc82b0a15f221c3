# Plain labels and no `words`, for scoring phrases.
title: The Abbey Silver
rules: bastards
start: bridge
scenes:
  bridge:
    text: A troll sits on the bridge.
    choices:
      pay: {label: Pay the toll, goto: porch}
      riddle: {label: Challenge the troll to a riddle contest, check: {action: speak, success: porch}}
      ford: {label: Wade across the river, check: {action: run, success: porch}}
      shove: {label: Push the troll off the bridge, check: {action: heave, success: porch}}
  porch:
    text: The abbey door is locked, and a window stands ajar.
    choices:
      lock: {label: Pick the lock, check: {action: aim, success: crypt}}
      window: {label: Squeeze through the window, check: {action: leap, success: crypt}}
      bell: {label: Ring the doorbell, goto: crypt}
      wait: {label: Wait until dark, goto: crypt}
  crypt:
    text: A monk sleeps beside the chest.
    choices:
      key: {label: Steal the key from the monk, check: {action: aim, success: alarm}}
      smash: {label: Smash the chest open, check: {action: strike, success: alarm}}
      wake: {label: Wake the monk, goto: alarm}
      tombs: {label: Search the tombs, goto: alarm}
  alarm:
    text: The dogs are loose.
    choices:
      bolt: {label: Make for the trees, check: {action: run, success: done}}
      hide: {label: Hide in the hay cart, goto: done}
      meat: {label: Throw the dogs some meat, check: {action: aim, success: done}}
      yield: {label: Surrender to the abbot, goto: done}
  done: {text: It is over., ending: success}
