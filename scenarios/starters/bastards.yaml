# A Half-Handed Bastards job. Change anything, then run `narrator check` on it.
# Put prose in quotes, or in a block that starts with >-, and YAML will never misread it.
title: The Miller's Clock
rules: bastards
summary: Fetch a clock back from the man who took it for a debt.
tone: light
# warnings: [spiders]        # shown before play, with a chance to leave

vars:                               # whole numbers, true or false, or a list of words
  pay: 10
  knows_dog: false
  miller: [hopeful, hurt]           # starts at the first
show: {Pay: pay}                    # always on screen
items:
  sausage: {name: a string of sausages, words: [meat, bait]}
  clock: {name: the miller's clock, unique: true}   # unique: no Stash can hold it
foes:                               # named once, for any fight; `party` counts the heroes
  nephews: {name: nephews, goons: 2 + 2 * party, boss: the eldest nephew}
# include: [more.yaml]              # when one file is not enough

# Tested whenever a scene is about to offer its options. Each fires once.
triggers:
  woken: {if: alarms >= 2 and not has(clock), text: "A light comes on upstairs.", goto: hall}

start: mill
scenes:
  mill:
    title: The mill
    text: >-
      "The bailiff took my clock," says the miller, "and I had only missed *nine* payments."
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
      doubt:
        label: Ask about the nine payments
        once: true
        text: He studies his boots.
        choices:                     # asked once, and then play falls back
          press: {label: Ask for twelve silver, set: {pay: 12, miller: hurt}}
          spare: {label: Let it go, text: '"It was a bad year for wind," he says.'}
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
          failure: {text: 'The dog {sequence("growls", "growls *louder*")}, and {hero} backs away.'}
      bribe: {label: Feed the dog, needs: sausage, take: sausage, goto: parlour}
      peer: {label: Look in at the shed, call: shed}   # comes back here
      sing:                  # never listed: players must think of it, or ask for a hint
        label: Sing the dog to sleep
        words: [sing, lullaby]
        hidden: true
        hint: The dog has had a long day.
        goto: parlour
      knock: {label: Kick in the front door, goto: hall}
  shed:
    text: '{cycle("Rakes, mostly.", "Still rakes.")}'
    choices:
      search: {label: Search it, once: true, text: Somebody has hidden his supper here., give: sausage}
      out: {label: Shut the door, return: true}
  hall:
    text: The bailiff's nephews come down the stairs.
    fight:
      foes: [nephews]
      won: parlour           # fled and parlay go here too, unless you say otherwise
      retreat: chased
  parlour:
    text: The clock ticks on the mantel, beside a bill that really was never paid.
    give: clock
    choices:
      deliver: {label: Take it to the miller, goto: paid}
      settle: {label: Leave your fee on the mantel, set: {pay: 0}, goto: square}
  paid: {text: 'The miller pays {pay} silver, {"all" if miller == hurt else "some"} of it foreign.', ending: success}
  square: {text: "Everyone has what they are owed, except you.", ending: partial}
  chased: {text: "They chase you as far as the millpond.", ending: failure}
  walked: {text: "The miller is late for everything from then on.", ending: refused}
