title: The Drowned Bell
summary: The sea has gone out nine miles. Fetch the bell from the drowned city before it comes back.
tone: Big, bright and breathless, with monsters.
warnings: [drowning, a great flood, children in danger, fantasy violence]
rules: and-play
playstyle: heroic
vars:
  tide: 6               # hours until the wave
  lead: 0               # the hours that you had in hand when the bell began to ring
  warned: false         # you turned the fish-gatherers back
  folk: 0               # the people of the Close: 1 coming with you; 2 robbed; 3 keeping the bell
  taught: false         # Minnow has shown you the peal
  muffled: false
  bridled: false
  whale: false          # you got the calf afloat
  delivered: false      # the Dean has read the letter
  liked: false          # you have shown the Close some manners
  heard: false          # you know that there is something in the bell
  foal: false           # and you know what
  orders: false         # Jack has said what he is waiting for
  lashed: false         # you are tied to the spire
  saved: 0              # after a refusal: how well you kept the goat path moving
show:
  Hours until the wave: max(tide, 0)
show_if: visited(seabed)
items:
  rope: {name: a rope, words: [line, cord]}
  lantern: {name: a lantern, words: [lamp]}
  lockpicks: {name: a set of lockpicks, words: [picks]}
  harpoon: {name: the thunder harpoon, words: [spear], unique: true}
  bridle: {name: the silver bridle, words: [reins], unique: true}
  letter: {name: old Tull's letter, words: [note, apology], unique: true}
  turbot: {name: a turbot, words: [fish], unique: true}
triggers:
  wave: {if: tide < 0, goto: too_late}
defeat: swept
start: quay
include: [the-drowned-bell/*.yaml]
