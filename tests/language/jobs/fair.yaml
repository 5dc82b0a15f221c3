# Plain labels and no `words`, for scoring phrases.
title: The Midsummer Fair
rules: and-play
start: green
scenes:
  green:
    text: A thief has run off with the prize cup.
    choices:
      chase: {label: Chase the thief, check: {target: chancy, skills: [athletics], success: barn}}
      watch: {label: Report it to the constable, goto: barn}
      crowd: {label: Ask around the crowd, check: {target: chancy, skills: [persuasion], success: barn}}
      ignore: {label: Carry on with the fair, goto: barn}
  barn:
    text: The trail ends at a barn.
    choices:
      kick: {label: Kick the door in, check: {target: chancy, skills: [strength], success: caught}}
      loft: {label: Climb to the hayloft, check: {target: chancy, skills: [climbing], success: caught}}
      peek: {label: Peer through a crack, check: {target: chancy, skills: [perception], success: caught}}
      smoke: {label: Smoke him out, goto: caught}
  caught:
    text: The thief is a hungry child.
    choices:
      arrest: {label: Hand her over to the constable, goto: dusk}
      release: {label: Let her go, goto: dusk}
      feed: {label: Buy her a meal, goto: dusk}
      cup: {label: Demand the cup back, check: {target: chancy, skills: [persuasion], success: dusk}}
  dusk:
    text: The dancing has begun.
    choices:
      dance: {label: Join the dance, goto: done}
      drink: {label: Have a drink, goto: done}
      wrestle: {label: Enter the wrestling match, check: {target: chancy, skills: [brawling], success: done}}
      bed: {label: Go to bed, goto: done}
  done: {text: It is over., ending: success}
