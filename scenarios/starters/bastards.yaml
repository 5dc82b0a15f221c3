# A Half-Handed Bastards job. Change anything, then run `narrator check` on it.
# Put prose in quotes, or in a block that starts with >-, and YAML will never misread it.
title: The Miller's Clock
rules: bastards
summary: Fetch a clock back from the man who took it for a debt.
tone: light
# warnings: [spiders]        # shown before play, with a chance to leave

vars: {pay: 10, knows_dog: false}   # whole numbers, true or false
show: {Pay: pay}                    # always on screen
items:
  sausage: {name: a string of sausages, words: [meat, bait]}
  clock: {name: the miller's clock, unique: true}   # unique: no Stash can hold it

# Tested whenever a scene is about to offer its options. Each fires once.
triggers:
  woken: {if: alarms >= 2 and not has(clock), text: "A light comes on upstairs.", goto: hall}

start: mill
scenes:
  mill:
    title: The mill
    text: >-
      "The bailiff took my clock," says the miller, "and I had only missed nine payments."
    details:                 # what `examine` gives
      miller: Flour to the eyebrows. He keeps glancing at a nail in the wall.
    offer:                   # a bare scene id means: go there
      patron: the miller
      pay: "{pay} silver"    # {...} prints a value
      accept: lane
      refuse: walked
    choices:
      ask:
        label: Ask what guards the house
        words: [question, dangers]   # more ways to say it
        once: true
        text: '"A dog. It would sell its own mother for a sausage."'
        set: {knows_dog: true}       # with no goto, play falls back to these options
  lane:
    text: You pass a hollow tree that you have used before.
    stash: {suggest: [sausage], then: yard}
  yard:
    title: The bailiff's yard
    text:
      - The back window stands ajar.
      - {if: knows_dog, text: "The dog is under it, just as promised.", else: "Something under it is breathing."}
    forage: true
    choices:
      sneak:
        label: Sneak to the window
        check:
          action: leap       # run, leap, strike, heave, aim, speak; a list; or any
          dice: 1 if knows_dog else 0
          penalty: alarm
          success: parlour
          failure: {text: "The dog growls, and {hero} backs away."}
      bribe: {label: Feed the dog, needs: sausage, take: sausage, goto: parlour}
      knock: {label: Kick in the front door, goto: hall}
  hall:
    text: The bailiff's nephews come down the stairs.
    fight:
      foes:
        - {name: nephews, goons: 2 + 2 * party, boss: the eldest nephew}   # `party` counts the heroes
      won: parlour           # fled and parlay go here too, unless you say otherwise
      retreat: chased
  parlour:
    text: The clock ticks on the mantel, beside a bill that really was never paid.
    give: clock
    choices:
      deliver: {label: Take it to the miller, goto: paid}
      settle: {label: Leave your fee on the mantel, set: {pay: 0}, goto: square}
  paid: {text: "The miller pays {pay} silver, some of it foreign.", ending: success}
  square: {text: "Everyone has what they are owed, except you.", ending: partial}
  chased: {text: "They chase you as far as the millpond.", ending: failure}
  walked: {text: "The miller is late for everything from then on.", ending: refused}
