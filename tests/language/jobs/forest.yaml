# Plain labels and no `words`, for scoring phrases.
title: The Charcoal Burners
rules: and-play
start: edge
scenes:
  edge:
    text: Hoofprints lead into the forest.
    choices:
      prints: {label: Follow the hoofprints, check: {target: chancy, skills: [tracking], success: gorge}}
      tree: {label: Climb a tree to look around, check: {target: chancy, skills: [climbing], success: gorge}}
      burner: {label: Ask the charcoal burner for directions, goto: gorge}
      camp: {label: Camp for the night, goto: gorge}
  gorge:
    text: A rope bridge sways over a gorge.
    choices:
      bridge: {label: Cross the bridge, goto: glade}
      down: {label: Climb down into the gorge, check: {target: chancy, skills: [climbing], success: glade}}
      mend: {label: Mend the ropes, check: {target: chancy, skills: [survival], success: glade}}
      home: {label: Give up the search, goto: glade}
  glade:
    text: The lost horse is caught in a snare, and a wolf is circling.
    choices:
      snare: {label: Cut the snare, goto: done}
      soothe: {label: Soothe the horse, check: {target: chancy, skills: [riding], success: done}}
      wolf: {label: Attack the wolf, check: {target: chancy, skills: [swordplay], success: done}}
      fire: {label: Light a fire, check: {target: chancy, skills: [survival], success: done}}
  done: {text: It is over., ending: success}
