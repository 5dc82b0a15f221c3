title: First
rules: bastards
legacy: {guild: 0, snubbed: false}
start: door
scenes:
  door:
    text: The guild thinks {guild} of you, and snubbed is {snubbed}.
    choices:
      win: {label: Win, add: {guild: 1}, goto: won}
      lose: {label: Lose, add: {guild: -1}, goto: lost}
      snub: {label: Snub them, set: {snubbed: true}, goto: away}
  won: {text: Won., ending: success}
  lost: {text: Lost., ending: failure}
  away: {text: Away., ending: refused}
