# A conversation that has no rolls, so that a job of either game can include it.
vars: {mood: [cold, wary, warm], coin: 2, knows_tune: false}
scenes:
  guard:
    text: '"Well?" says the guard.'
    again: '"You *again*," he says. That makes {visits(guard)} times.'
    choices:
      why:
        label: Ask why you have stopped
        once: true
        text: '"Wreckers," he says. "They whistle, you know. Care to guess what?"'
        choices:
          guess:
            label: Guess
            text: You hum something. He stares.
            choices:
              bluff: {label: Say that everyone knows it, set: {mood: wary}}
              own: {label: Admit that you made it up, set: {mood: warm}}
          shrug: {label: Shrug, text: He hums it anyway.}
        set: {knows_tune: true}
      pay: {label: Pay a penny, if: coin > 0, add: {coin: -1}, set: {mood: warm if coin == 1 else mood}}
      leave: {label: Leave him be, return: true}
