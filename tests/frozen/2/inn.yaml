title: The Inn
rules: bastards
legacy: {guild: 0, tip: false, visit: 0, won: false, from_first: false}
start: bar
scenes:
  bar:
    text: Visit {visit}; guild {guild}; tip {tip}; won {won}; from first {from_first}.
    choices:
      board: {label: Go to the board, goto: bed}
      treat: {label: Treat the guild, once: true, add: {guild: 10}, set: {tip: true}}
  bed: {text: Goodnight., ending: success}
