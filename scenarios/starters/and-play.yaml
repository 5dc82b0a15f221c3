# An And Play adventure. Change anything, then run `narrator check` on it.
# Put prose in quotes, or in a block that starts with >-, and YAML will never misread it.
title: The Ferry Rope
rules: and-play
playstyle: adventure         # gritty, adventure or heroic
summary: Bandits have cut the ferry loose, with the ferryman's lunch aboard.
tone: light
# warnings: [deep water]     # shown before play, with a chance to leave

vars: {unseen: false}        # whole numbers, true or false
items:
  rope: {name: a rope}       # a party always has what its heroes' gear names

start: bank
scenes:
  bank:
    title: The near bank
    text: >-
      The ferry lies across the river. Beside it, some bandits are unwrapping a pie.
    details:                 # what `examine` gives
      river: Quick and cold, with an overhanging willow upstream.
    choices:
      swim:
        label: Swim across quietly
        words: [dive, wade]  # more ways to say it
        check:
          target: hard if armoured else chancy   # for a hero with no skill
          skills: [swimming, stealth]            # any one makes it easier
          advantage: has(rope)
          harm: {strikes: 1, condition: chilled} # on a failure
          success: {set: {unseen: true}, goto: camp}
          failure: {text: "{hero} arrives with a great deal of splashing.", goto: camp}
      shout:
        label: Shout something wounding
        once: true
        text: They wave the pie at you.          # with no goto, play falls back to these options
      bridge: {label: Walk round by the bridge, hours: 3, goto: late}
  camp:
    text:
      - {if: unseen, text: "Nobody looks up.", else: "They put down the pie."}
    fight:
      foes:
        - {name: bandit, count: party}           # `party` counts the heroes
        - {name: the chief, strikes: 2, attack: hard}
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      advantage: unseen and round == 1
      won: home              # a bare scene id means: go there
      retreat: late
  home: {text: "You pole the ferry home, with most of the pie.", ending: success}
  late: {text: "You find the ferry in the end, and some crumbs.", ending: partial}
