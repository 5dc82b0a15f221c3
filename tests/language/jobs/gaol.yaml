# Plain labels and no `words`, for scoring phrases.
title: The Debtors' Gaol
rules: bastards
start: cell
scenes:
  cell:
    text: The turnkey is asleep outside your cell.
    choices:
      keys: {label: Hook the keys with a broom, check: {action: aim, success: corridor}}
      bars: {label: Bend the bars, check: {action: heave, success: corridor}}
      sick: {label: Pretend to be ill, check: {action: speak, success: corridor}}
      sleep: {label: Get some rest, goto: corridor}
  corridor:
    text: Two warders are coming.
    choices:
      ambush: {label: Ambush the warders, check: {action: strike, success: governor}}
      laundry: {label: Hide in the laundry basket, goto: governor}
      riot: {label: Start a riot, check: {action: speak, success: governor}}
      sewer: {label: Escape through the sewer, check: {action: run, success: governor}}
  governor:
    text: The governor offers you a pardon, for a name.
    choices:
      name: {label: Tell him the name, goto: outside}
      silent: {label: Say nothing, goto: outside}
      hostage: {label: Take him hostage, check: {action: heave, success: outside}}
      lie: {label: Make up a name, check: {action: speak, success: outside}}
  outside:
    text: The road forks.
    choices:
      north: {label: Go north to the hills, goto: done}
      south: {label: Go south to the port, goto: done}
      horse: {label: Steal a horse, check: {action: run, success: done}}
      inn: {label: Stop at the inn, goto: done}
  done: {text: It is over., ending: success}
