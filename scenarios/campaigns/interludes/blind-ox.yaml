# The interlude of A Year in Murno. It is played four times, and there is never enough in the purse for everything.
title: The Blind Ox
rules: bastards
summary: An evening at home between jobs, with more calls on the purse than it can meet.
include: [blind-ox/*.yaml]

legacy:
  # The campaign sets these afresh for each visit.
  visit: 1
  from_wentzmor: false
  from_riverlands: false
  from_envoy: false
  from_cormuek: false
  went_badly: false
  turned_down: false
  failures: 0
  refusals: 0
  # Made or spent here.
  purse: 0
  repaid: 0             # of the 240 silver that is owed on the inn
  forewarned: false
  wick_safe: false
  helped_odile: false
  helped_ferry: false
  helped_doneen: false
  helped_widows: false
  owned_up: false       # to Bet Orrow, in front of the room
  # Made in the jobs.
  baileymen: 0
  lionheart: 0
  hoof_and_fin: 0
  draggles: 0
  doneen: 0
  taftan: 0
  torch_and_hammer: 0
  boolkeren: 0
  massierto_free: false
  refused_wentzmor: false
  sold_baileymen: false
  yazakir_freed: false
  osk_hanged: false
  five_hanged: false
  massierto_hanged: false
  wolf_spared: false
  blamed_draggles: false
  ferry_burned: false
  ysolt_dead: false
  envoy_dead: false
  failed_envoy: false
  voth_lives: false
  sold_doneen: false
  treaty_signed: false
  maev_taken: false
  ishbel_saved: false
  miners_saved: false
  golem_freed: false
  failed_cormuek: false
  guild_has_mine: false
  troll_friend: false
  left_shift: false
  pim_left: false
  hanne_maimed: false

vars:
  knows_error: false    # Hesper has said what is wrong with the note
  knows_sums: false     # Wick has shown what he is good at
  haggled: false        # Pym gives way once an evening

show:
  Silver: purse
  Owed on the Ox: max(0, 240 - repaid)

start: taproom
