# A heist: case the mountain, pick a way in, and settle who pays for the empty cell.
title: The Last Sitting
rules: bastards
summary: Break the painter Massierto out of King Walfrip's dungeon before he hangs at dawn.
tone: a tense, quiet heist with gallows humour
warnings: [imprisonment, hanging, reprisals against prisoners, self-sacrifice, tight flooded spaces]
vars:
  pay: 200
  knows_flue: false     # the Baileymen's way in
  has_hoist: false      # the miners will help
  knows_rounds: false   # the guards have been timed
  found: false          # you have reached Massierto
  osk_stays: false
  riot: false
  roused: false         # the garrison is up
  head_start: false     # you reached the sentries before they formed up
  coached: false        # Florian had your lesson
  knows_draught: false  # Mother Tench has told you how it is done
  drugged: false        # Massierto has drunk the draught
  feigned: false        # Skerrit has written him down dead
  cord_cut: false       # Skerrit cannot raise the alarm
legacy:
  baileymen: 0
  lionheart: 0
  massierto_free: false
  refused_wentzmor: false
  sold_baileymen: false
  yazakir_freed: false
  osk_hanged: false
  five_hanged: false
  massierto_hanged: false
  purse: 0
  forewarned: false
  hoof_and_fin: 0       # the rest are made in the riverlands
  draggles: 0
  wolf_spared: false
  blamed_draggles: false
  refused_riverlands: false
show:
  Hours to dawn: max(0, 8 - hours)
show_if: visited(kit)
items:
  rope: {name: a climbing kit, words: [rope, grapnel, pitons]}
  picks: {name: a roll of lockpicks, words: [picks, lockpicks, skeleton key]}
  habit: {name: friars' habits, words: [habit, habits, robes, disguise]}
  smoke: {name: a smoke pot, words: [smoke, pot, bomb]}
  draught: {name: a sleeping draught, words: [draught, potion, drug, dose, poppy]}
  uniform: {name: a felt's uniform, words: [uniform, slippers, livery]}
triggers:
  dawn:
    if: hours >= 8 and not (found or refused_wentzmor or visited(gallows))
    goto: gallows
  garrison:
    if: alarms >= 2 and visited(screw) and not (roused or cord_cut or visited(exits) or visited(gallows))
    text: >-
      A cord twitches along the wall, and far off a hundred little flags drop on their hooks. It is how
      they raise the alarm here. The whole garrison is getting out of bed, very quietly, and the way out
      will be watched.
    set: {roused: true}
defeat: collected
start: chandlery
include: [wentzmor/*.yaml]
