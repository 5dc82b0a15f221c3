# A hunt with clues: three suspects, one afternoon, and a full moon.
title: The Wolf of Sallow Ferry
rules: bastards
summary: Find which of three villagers is the werewolf, before King Gere's soldiers burn the lot to be sure.
tone: a damp country mystery that ends in teeth
warnings: [mauled bodies, hanging, mob violence, a village burned, body horror, deep water]
vars:
  pay: 120
  clues: 0              # proofs against the wolf; it takes three
  saw_paw: false
  tam_clear: false
  miller_clear: false
  edge: 0               # wounds waiting for the wolf, at most 2
  mauled: false         # the wolf got among the houses
  saw_silver: false     # each of these three is a proof, as are the paw and the eyot
  saw_beasts: false
  broke_alibi: false
  shaken: false         # Ysolt will be easier to face down
legacy:
  hoof_and_fin: 0
  draggles: 0
  wolf_spared: false
  refused_riverlands: false
  blamed_draggles: false
  ferry_burned: false
  ysolt_dead: false
  purse: 0
  forewarned: false
  baileymen: 0          # the rest are made in Wentzmor
  massierto_free: false
  sold_baileymen: false
  refused_wentzmor: false
show:
  Hours to moonrise: max(0, 7 - hours)
  Proofs: clues
show_if: visited(kit) and not visited(moonrise)
items:
  silver: {name: silvered blades and quarrels, words: [silver, quarrels, bolts, dagger]}
  chain: {name: a bear chain, words: [chain, manacles, fetters]}
  coracle: {name: a coracle, words: [boat, canoe, raft]}
  finger: {name: a severed finger, words: [finger, toe, paw], unique: true}
triggers:
  gossip:
    if: alarms >= 2 + party // 2 and visited(village) and not (visited(moot) or visited(kitchen))
    text: >-
      You have asked too many questions too loudly. A deputation with eel spears wants to know whose side
      you are on, and it takes an hour to tell them.
    hours: 1
  sunset:
    if: hours >= 8 and visited(village) and not (visited(moot) or visited(kitchen))
    text: Corvane comes to fetch you. The moot will not wait any longer.
    goto: moot
defeat: savaged
start: lodge
include: [riverlands/*.yaml]
