title: The Salt Road
summary: Four mules, four loads of salt, and a dry sea to cross before the snow. The last caravan never arrived.
tone: Hard and quiet. Count your water, rest when you can, and think before you fight.
warnings: [thirst and starvation, bonded labour, children in danger, death of animals, death of heroes]
rules: and-play
playstyle: gritty
vars:
  water: 4
  salt: 4
  spare: 3              # days in hand; each day late wastes a load
  carried: 0            # 1: the two children; 2: all seven rakers
  left_water: false
  sold: false           # the rakers went back to the works
  robbed: false
  tinker: false         # you gave the tinker a drink, and he gave you a message for Sabe
  dog_name: false       # Sabe has told you what her dog answers to
  message: false        # Ilse has given you Davin's last words
  knack: false          # a raker has told you how salt is made
  raked: false          # and you have made some
  on_road: false
show:
  Days of water: max(water, 0)
  Loads of salt: salt
  Days in hand: spare
show_if: on_road
items:
  rope: {name: a rope, words: [line, cord]}
  lantern: {name: a lantern, words: [lamp]}
  herbs: {name: a pouch of herbs, words: [salve, medicine]}
  chart: {name: a drover's chart, words: [map], unique: true}
  snares: {name: snares, words: [traps, nooses]}
  flower: {name: a paper flower, unique: true}
  kettle: {name: a copper kettle, unique: true}
  irons: {name: seven pairs of irons, words: [shackles, fetters, chains], unique: true}
triggers:
  dry:
    if: on_road and water < 0
    text: You wring out the last skin. Before long your tongue feels like something left in your mouth by mistake.
    set: {water: 0}
    harm: {strikes: 1, condition: parched}
    everyone: true
  drier:
    if: on_road and water < 0
    text:
      - Dry again. A mule kneels, quite politely, and dies. You will not outlast another such day.
      - {if: salt > 0, text: "You leave a load of salt beside it."}
    set: {water: 0, salt: "max(salt - 1, 0)"}
  driest:
    if: on_road and water < 0
    text: There is no water, and this time there is no more walking without it.
    goto: marker
defeat: marker
start: works
include: [the-salt-road/*.yaml]
