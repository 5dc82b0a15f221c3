# A social web. Each guest holds what another wants, and every conversation costs one of seven dances:
#   the Captain has the tariff, which Alona wants (for her key) and the Margrave has never read;
#   Alona has the dance card, which Crome wants (for Gulla's letters);
#   Gulla wants her letters, and can move the Margrave, whose ring opens the Legate's door.
# Meeting the Margrave or Gulla also yields a secret, which Alona or the Captain will pay for.
# The key and the ring are the quiet ways in and out. Any other way raises Alarms, and a party that has been marked
# leads the Yazakir back to the Doneen.
title: The Envoy
rules: bastards
summary: Seven dances, five guests with something to trade, and a Legate who must not live to sign at midnight.
tone: courtly intrigue, dry and sorrowful
warnings: [assassination, persecution and deportation of refugees, children in danger, blackmail, execution]
vars:
  dances: 7
  pay: 60
  mingling: false
  gulla_won: false
  heard_nine: false
  faked: false
  ate_pear: false
  told_eyes: false
  knows_call: false
  knows_supper: false
  knows_copy: false
legacy:
  doneen: 0
  taftan: 0
  envoy_dead: false
  refused_envoy: false
  sold_doneen: false
  massierto_free: false
  refused_wentzmor: false
  blamed_draggles: false
  purse: 0
  failed_envoy: false
  treaty_signed: false
  voth_lives: false
  maev_taken: false
  ishbel_saved: false
  forewarned: false
  yazakir_freed: false
  wolf_spared: false
  miners_saved: false
show:
  Dances before midnight: dances
  Alarms until you are marked: max(0, 2 + party // 2 - alarms)
show_if: visited(prepare) and not visited(reckoning)
items:
  finery: {name: court clothes, words: [finery, clothes, disguise, silks]}
  crossbow: {name: a sleeve crossbow, words: [crossbow, bow, quarrel]}
  draught: {name: a surgeon's sleeping draught, words: [draught, potion, drug, poppy]}
  tariff: {name: the League's tariff, words: [tariff, annex, prices], unique: true}
  card: {name: Alona's dance card, words: [card, names], unique: true}
  letters: {name: Gulla's letters, words: [letters, bundle], unique: true}
  key: {name: the key to the linen stair, words: [key], unique: true}
  ring: {name: the Margrave's ring, words: [ring, signet], unique: true}
triggers:
  noticed: {if: mingling and dances > 0 and alarms >= 2 + party // 2, goto: questioned}
defeat: end_taken
start: loft
include: [the-envoy/*.yaml]
