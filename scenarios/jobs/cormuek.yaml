# A race against the clock. The mine is lost when `hours` reaches `flood`. Slow routes are safe, and there is not time
# to take them all. Breaching the troll's dam buys time; stopping the golem's pump spends it. A party that gets through
# a group check with fewer Hits than heroes loses an hour to its stragglers.
title: The Water at Cormuek
rules: bastards
summary: >-
  Nineteen miners, nine hours and a rising flood. You are being paid to fetch the golem that is keeping them alive.
tone: urgent, dark and humane
warnings: [drowning, confined spaces, being buried alive, walking skeletons, crush injury, servitude]
vars:
  flood: 9
  pay: 120
  below: false
  promised: false
  breached: false
  leading: false
  left_pim: false
  book_to: 0
  knows_unseen: false
  knows_rule: false
  knows_name: false
  pardoned: false
legacy:
  torch_and_hammer: 0
  boolkeren: 0
  miners_saved: false
  golem_freed: false
  refused_cormuek: false
  wolf_spared: false
  sold_baileymen: false
  refused_riverlands: false
  purse: 0
  failed_cormuek: false
  left_shift: false
  pim_left: false
  hanne_maimed: false
  guild_has_mine: false
  troll_friend: false
  forewarned: false
  sold_doneen: false
  envoy_dead: false
  massierto_free: false
  doneen: 0
show:
  Hours gone: hours
  Hours until the flood: max(0, flood - hours)
show_if: visited(pithead)
items:
  rope: {name: a climbing kit, words: [rope, line, grapnel, pitons]}
  powder: {name: a keg of blasting powder, words: [powder, keg, explosive, fuse]}
  ham: {name: a smoked ham, words: [ham, meat, food, bait]}
  tile: {name: the golem's tile, words: [tile, heart], unique: true}
  book: {name: the shift book, words: [book, ledger, orders], unique: true}
  bucket: {name: a silver bucket, words: [bucket, pail], unique: true}
  tin: {name: a dinner tin, words: [tin, dinner, note], unique: true}
triggers:
  water: {if: below and hours >= flood, goto: deluge}
  roof:
    if: below and alarms >= 2 + party // 2
    text: You have made too much noise in a tired hill. Dust sifts on your neck, and a prop bends like a knee.
    check:
      reaction: dodge
      because: Nobody blocks a hill.
      who: all
      success: {text: The roof lands where you were.}
      failure: {text: Digging out takes an hour., bruises: 1, everyone: true, hours: 1}
defeat: end_lost
start: office
include: [cormuek/*.yaml]
