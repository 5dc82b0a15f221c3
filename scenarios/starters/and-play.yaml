# An And Play adventure. Change anything, then run `narrator check` on it.
# Put prose in quotes, or in a block that starts with >-, and YAML will never misread it.
title: The Ferry Rope
rules: and-play
playstyle: adventure         # gritty, adventure or heroic
summary: Bandits have cut the ferry loose, with the ferryman's lunch aboard.
tone: light
# warnings: [deep water]     # shown before play, with a chance to leave

vars:                        # whole numbers, true or false, or a list of words
  unseen: false
  chief: [smug, stung]       # starts at the first
items:
  rope: {name: a rope}       # a party always has what its heroes' gear names
foes:                        # named once, for any fight; `party` counts the heroes
  bandits: {name: bandit, count: party}
# include: [more.yaml]       # when one file is not enough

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
        text: 'They wave {cycle("the pie", "a spoon", "the *lid*")} at you.'
        choices:                                 # asked once; with no goto, play falls back to the scene's
          hat: {label: Mention the chief's hat, set: {chief: stung}}
          stop: {label: Save your breath}
      climb:                                     # never listed: players must think of it, or ask for a hint
        label: Climb along the willow
        words: [willow, climb the willow]
        hidden: true
        hint: The river repays a closer look.
        set: {unseen: true}
        goto: camp
      bridge: {label: Walk round by the bridge, hours: 3, goto: late}
  camp:
    text:
      - {if: unseen, text: "Nobody looks up.", else: "They put down the pie."}
    fight:
      foes:
        - bandits
        - {name: the chief, strikes: 2, attack: chancy if chief == stung else hard}
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      advantage: unseen and round == 1
      choices:
        talk: {label: Call for a word, once: true, call: truce}   # the fight waits
      won: home              # a bare scene id means: go there
      retreat: late
  truce:
    text: 'The chief, who looks {chief}, wipes his mouth. "Well?"'
    choices:
      share: {label: Let them keep the pie, goto: late}
      never: {label: Demand the pie, return: true}
  home: {text: "You pole the ferry home, with most of the pie.", ending: success}
  late: {text: "You find the ferry in the end, and some crumbs.", ending: partial}
