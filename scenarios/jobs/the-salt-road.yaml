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
scenes:
  works:
    title: The Salt Works
    text: >-
      "We kill the herds at first snow," says Edda Skarn, reeve of the hill town of High Keld. "No salt, and the meat
      rots. Four hundred people. My son Davin set out over the Pan with our salt and never came, so I've walked three
      weeks round by the coast and bought it all again. Somebody has to take it home the short way."


      She has four mules, four loads, and a foot too swollen for its boot. The Pan is a dead sea floor, five days
      across, and you can carry water for four. You would have three days in hand before the snow. Each load will see a
      hundred people through the winter. Three would do, at a pinch.
    details:
      loads: Grey sacks with the Company's stamp. Each day that you are late will spoil a load's worth of meat.
      foot: She has slit the boot to the toe. She would not last two days out there, and knows it.
      son: "\"Davin. Soft as butter. If you find him, you needn't bring anything back but the facts.\""
    offer:
      patron: Edda Skarn, reeve of High Keld
      pay: thirty silver, and a place at any fire in Keld
      accept: {set: {on_road: true}, goto: yard}
      refuse: {text: "She nods, and starts lacing up the boot.", goto: inn}

  yard:
    title: Edda's Last Coin
    text: >-
      The Company owns the salt works, the inn and the people. Beyond the fence its rakers are dragging the brine ponds
      in ankle irons, and the storeman does not look at them. Edda has one coin left. It will buy a cask, a chart, or a
      dead drover's pack.


      "Use your three days where they'll do most good," she says. "After that, every day you're late rots a load's
      worth of meat."
    details:
      rakers: Bonded for their parents' debts. Some are very small. A poster offers a reward for seven who ran.
      chart: It marks the firm ground, a seep under the far cliffs, and the turns of the mountain path.
      pack: Rope, and a twist of herbs. He died of something else, the storeman says.
    choices:
      cask:
        label: Take the cask, for one more day of water
        words: [water, barrel, drink]
        add: {water: 1}
        goto: pan
      chart: {label: Take the chart of the Pan, words: [map, route, directions], give: chart, goto: pan}
      pack: {label: Take the rope and herbs, words: [kit, medicine, drover], give: [rope, herbs], goto: pan}

  pan:
    title: The Pan
    text: >-
      It is white to the edge of the world and it creaks. A line of posts marks the road. By day you can see them,
      and the sun can see you. By night there are only the stars.
    add: {water: -1}
    details:
      posts: One to the mile. Most are driftwood. Some are thighbones, with a name scratched on.
      stars: The Ladle hangs over Keld. Lose it and you will spend water finding the road again.
    choices:
      day:
        label: March by day and bear the heat
        words: [sun, daylight, posts, endure]
        check:
          who: all
          target: chancy
          skills: [survival, strength, riding]
          harm: {strikes: 1, condition: sunstruck}
          success: {text: "You count off twenty posts before dusk.", goto: crust}
          failure: {text: "By noon the posts are walking too. You follow them anyway.", goto: crust}
      night:
        label: Steer by night and risk losing the road
        words: [stars, navigate, dark, moon]
        check:
          target: chancy
          skills: [tracking, sailing, lore]
          advantage: has(chart) or has(lantern)
          success: {text: "Dawn finds a post exactly where {hero} said it would be.", goto: crust}
          failure:
            text: At dawn you strike fresh tracks, and are cheered until you count the mules. It is a thirsty way back.
            add: {water: -1}
            goto: crust

  crust:
    title: Thin Crust
    text: >-
      The lead mule is called Bishop. He stops, looks at you, and goes through the crust to his shoulders. Black mud
      wells up round him. The load is pulling him under, and the other three mules have backed away along the line of
      their own hoofprints, like people leaving a sickroom.
    details:
      mud: Warm, and deeper than a mule. Whoever goes in will come out flayed if they are slow.
      load: A hundred people's winter, held on by two straps.
    choices:
      haul:
        label: Haul him out, and hope that the straps hold
        words: [pull, rope, drag, halter]
        check:
          target: chancy
          skills: [strength, riding]
          advantage: has(rope)
          crucial: true
          success: {text: "He comes out like a cork and bites {hero} by way of thanks.", goto: birds}
          failure: {text: "The straps burst. You get the mule. The Pan gets the salt.", add: {salt: -1}, goto: birds}
      wade:
        label: Risk your skin in the mud, and pass the sacks out
        words: [swim, dive, unload, crawl]
        check:
          target: chancy
          skills: [swimming, survival, climbing]
          harm: {strikes: 1, condition: brine-burnt}
          success: {text: "{hero} lies flat and works fast. Lightened, Bishop climbs out by himself.", goto: birds}
          failure: {text: "You save mule and salt. The crust takes the skin off {hero}'s ribs.", goto: birds}

  birds:
    title: Sandgrouse
    text: >-
      Towards evening a lake appears in the west, with trees. It has appeared twice already and you know better. But
      this time a flight of sandgrouse comes over from that direction, low and heavy, and something wet lands on your
      hand.
    details:
      lake: The trees are upside down. If there is real water out there, it will be smaller and uglier than that.
      sandgrouse: The cocks carry water home in their breast feathers. It may be a mile to the place, or twenty.
    choices:
      seek:
        label: Follow the birds to water, and risk a day lost and a day's water drunk
        words: [follow, west, search, grouse, lake]
        check:
          target: hard
          skills: [tracking, perception, lore]
          advantage: has(chart)
          success:
            text: It is a crack in a rock, the size of a loaf. {hero} empties it with a spoon, and it takes till dark.
            add: {water: 2}
            goto: handcart
          failure:
            text: You walk until the lake gets bored and goes out. Then you walk back. It takes a day.
            add: {water: -1, spare: -1}
            goto: handcart
      posts:
        label: Keep to the posts
        words: [road, ignore, continue, north]
        text: You lick your hand and walk on. The mules look west for an hour.
        goto: handcart

  handcart:
    title: The Tinker
    text: >-
      At the thirtieth post you overtake a man pulling a handcart hung with kettles. You have been hearing him for an
      hour. He is making for Halfpenny Well, at about half your pace, and he has tied his hat on with wire.


      "Don't mind me," he says. "I do this every year. I generally have more water left, that's all." He looks at your
      skins, and then, politely, at the horizon.
    details:
      kettles: All empty. He has checked.
      hat: There is a paper flower in the band. It is meant for somebody at the well.
    choices:
      share:
        label: Give him your own cup, and go dry tonight
        words: [drink, water, help, offer]
        text: >-
          He makes it last a long time. "Tell Sabe at the well that Noll's on his way," he says. "She'll be rude about
          it. Take no notice."
        set: {tinker: true}
        check:
          target: probable
          skills: [survival, healing, strength]
          harm: {strikes: 1, condition: parched}
          success: {text: "{hero} hardly misses it.", goto: well}
          failure: {text: "By morning {hero} can think of nothing but that cup.", goto: well}
      overtake:
        label: Wish him luck and keep your pace
        words: [pass, ignore, continue, leave]
        text: '"Quite right," he says. The kettles follow you until well after dark.'
        goto: well

  well:
    title: Halfpenny Well
    text: >-
      The only well on the road has a padlock, a hut, and an old woman called Sabe with a crossbow on her knees.
      "Fills a bucket a day," she says. "What I give you, the next lot don't get. Davin Skarn drew for eight, and him
      travelling alone. I didn't ask."
    add: {water: -1}
    details:
      padlock: Company issue. Easier to open than Sabe is.
      hut: Shade, a cot and a pot of something. A day here would mend a good deal, and she'd not grudge you a cup.
      crossbow: The string is new.
    choices:
      plead:
        label: Tell her about Keld
        words: [ask, persuade, beg, talk]
        once: true
        check:
          target: chancy
          skills: [persuasion, deception]
          advantage: tinker
          success:
            text:
              - {if: tinker, text: "You give her Noll's message too. \"That old fool,\" she says, and pats her hair."}
              - '"Four hundred," she says, and swears, and gets the key.'
            add: {water: 1}
          failure: {text: "\"Everybody's got a town,\" says Sabe."}
      trade:
        label: Trade a load of salt for two days of water
        words: [buy, swap, pay]
        once: true
        if: salt > 2 and water < 2
        text: '"Salt," she says, looking round at forty miles of it. But she has seen how flat your skins are.'
        add: {salt: -1, water: 2}
      steal:
        label: Rob the well while she dozes, and run
        words: [pick, padlock, rob, sneak]
        once: true
        check:
          target: hard
          skills: [lockpicking, stealth]
          harm: {strikes: 1, condition: shot}
          success:
            text: You draw until the bucket scrapes, and go before she wakes.
            set: {robbed: true}
            add: {water: 2}
            goto: storm
          failure: {text: "She does not doze. The second bolt holes a waterskin.", add: {water: -1}, goto: storm}
      rest:
        label: Spend a day recovering in the hut
        words: [sleep, shade, cot, stay]
        once: true
        text: Sabe greases your cracks with mutton fat and tells you how each of her husbands died.
        add: {spare: -1}
        rest: 1
        heal: 1
        everyone: true
      onward: {label: Take the road north, words: [go, continue, depart, move on], goto: storm}

  storm:
    title: White Wind
    text: >-
      North of the well, the horizon stands up and comes towards you. It is all salt, and it will take the skin off
      anything that faces it. It will blow for a day. Off the road lies the hulk of a ship, left behind when the sea
      went. There are pawprints round it.
    add: {water: -1}
    details:
      hulk: Her deck is dished. Any rain of the last year will have drained into her tanks.
      pawprints: Dogs, and thin ones. They must be drinking something.
    choices:
      ship: {label: Lose a day sheltering in the hulk, words: [ship, wreck, wait, boat], add: {spare: -1}, goto: hulk}
      press:
        label: Blindfold the mules and walk through it, at the risk of losing one
        words: [push on, march, endure, continue]
        check:
          who: all
          target: exceptional if party > 2 else hard
          skills: [survival, strength, tracking]
          advantage: has(rope) or has(chart)
          harm: {strikes: 1, condition: scoured}
          success: {text: "You go from post to post by touch, and come out white as bakers.", goto: wagon}
          failure:
            text: When it clears you count the mules, twice. One has gone, with her load and a waterskin.
            set: {salt: "max(salt - 1, 0)"}
            add: {water: -1}
            goto: wagon

  hulk:
    title: The Constant Anne
    text: >-
      You get the mules in through a hole in her bow. Somewhere aft, water drips into a tank. Between you and the
      sound, under the beams, the dogs are getting to their feet.
    details:
      dogs: Caravan dogs gone wild, all ribs. They would sooner not fight either, but they could kill you.
      beams: They run the length of the hold, just above the reach of a jump.
    choices:
      beams:
        label: Creep along the beams to the water
        words: [climb, sneak, above, crawl]
        check:
          target: chancy
          skills: [climbing, stealth]
          success: {text: "{hero} drops a hatch on the pack from above.", goto: tank}
          failure: {text: "The beam is more salt than wood. It lets go.", goto: dogs}
      scare:
        label: Drive them off with fire and noise
        words: [frighten, shout, lantern, flame]
        check:
          target: chancy
          skills: [magic, deception, survival]
          advantage: has(lantern)
          success: {text: "They pour away into the bilges.", goto: tank}
          failure: {text: "They have been shouted at by experts.", goto: dogs}
      bow:
        label: Keep to the bow and leave them their water
        words: [wait, stay, truce]
        text: You watch each other all night. In the morning you go, no better off.
        goto: wagon

  dogs:
    text: They come low and without barking. The gangway is narrow, at least.
    fight:
      foes:
        - name: wild dog
          count: party
          attack: probable
          guard: probable
          harm: {strikes: 1, condition: bitten}
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      advantage: round == 1
      choices:
        food:
          label: Throw them your dinner and back away
          words: [feed, meat, rations]
          text: They fight over it until the wind drops. You leave hungry, with no more water than you brought.
          goto: wagon
      won: {text: "The rest of the pack thinks better of it.", goto: tank}

  tank:
    text: >-
      The water is brown and tastes of nails. You fill two days' worth and sleep in the captain's cabin while the wind
      sands the name off the stern. Somebody has camped here lately, and for weeks. There are eight places scraped in
      the salt on the floor, and two of them are short.
    add: {water: 2}
    rest: 1
    goto: wagon

  wagon:
    title: The First Caravan
    text: >-
      At the seventieth post you find the wagon, with a broken axle and a grave beside it. There is no salt in it. Seven
      people lie underneath, with iron sores on their ankles. Two are children.


      "Davin tipped it in the ponds to make room for us," says the one who can talk. Her name is Ilse, and they are
      rakers, run from the works. "We hid a month in that ship, until the dogs came. Then the axle went, and he gave us
      his share of the water. We can't walk. Whatever you do, don't tell the Company where we are."


      Your mules can carry people or salt. Every load that you leave here is a hundred people's winter.
    add: {water: -1}
    details:
      grave: "DAVIN, on a tailboard. They dug it with their hands."
      wagon: The boards might make a sledge. It would take a day, and save one load of the two.
      children: A girl and a smaller girl. Together they weigh about the same as one load.
      Ilse: "\"A hundred to a load, he told us. He cried about it. I'd like to say I told him not to.\""
    choices:
      seven:
        label: Carry all seven, for two loads and a day of water
        words: [everyone, rescue, save them, dump]
        if: salt >= 2
        text: You stack the sacks by the grave. Ilse counts them under her breath, in hundreds.
        set: {carried: 2}
        add: {salt: -2, water: -1}
        goto: riders
      sledge:
        label: Stake a day on building a sledge, to carry them for only one load
        words: [build, boards, make, sled]
        once: true
        add: {spare: -1}
        check:
          target: hard
          skills: [sailing, strength, survival]
          advantage: has(rope)
          success:
            text: It runs, after a fashion. Five ride on it, and the children take the place of a load.
            set: {carried: 2, salt: "max(salt - 1, 0)"}
            add: {water: -1}
            goto: riders
          failure: {text: "It goes ten yards and comes apart. Nobody reproaches you."}
      children:
        label: Take only the children, for one load
        words: [girls, young, little ones]
        text: Ilse tells them that she will be along presently. The elder one does not believe it, and goes anyway.
        set: {carried: 1, salt: "max(salt - 1, 0)"}
        goto: riders
      skin:
        label: Leave them a day of water and keep the salt
        words: [share, waterskin, drink]
        if: water >= 1
        text: It will last seven people who lie still about three days. You promise to send someone.
        set: {left_water: true}
        add: {water: -1}
        goto: riders
      pass:
        label: Give them nothing and walk on
        words: [abandon, ignore, go, continue]
        text: "\"No,\" Ilse agrees. You can see the wagon behind you for a very long time."
        goto: riders

  riders:
    title: Company Business
    text:
      - >-
        At dusk Company riders come in from the east, leading a camel hung with casks.
      - if: carried > 0
        text: You have just time to throw sacking over your passengers. A gully opens a little way ahead.
        else: They have missed the wagon by a mile. A gully opens a little way ahead.
      - >-
        Overseer Pruett has a cold, and apologises for it. "Seven rakers, strayed. I pay two days' water and a load of
        best white for them, or for directions. They'd live, you know. We're very careful that they live."
    details:
      casks: They slosh. The mules have noticed.
      Pruett: He has a ledger, a sabre and a set of very small irons. His riders are paid by the day and look it.
      gully: Too broken for horses. In this light you might be down it before they noticed.
    choices:
      sell:
        label: Give him the runaways
        words: [betray, tell, directions, deal, hand over]
        text:
          - if: carried > 0
            text: He lifts the sacking and greets each of them by number. Nobody has the spit to curse you.
            else: You point. He thanks you, and writes it down.
          - {if: carried == 1, text: "The rest he can find by following your tracks."}
          - {if: salt == 4, text: "Your mules can carry no more salt, so he gives you a voucher."}
        set: {sold: true, carried: 0, salt: "min(salt + 1, 4)"}
        add: {water: 2}
        goto: night
      lie:
        label: Say that you buried all seven
        words: [bluff, deceive, dead, deny]
        check:
          target: chancy if carried > 0 else probable
          skills: [deception, persuasion]
          crucial: true
          success:
            text: He rules seven neat lines, and gives you a skin for the digging.
            add: {water: 1}
            goto: night
          failure: {text: "\"With what spade?\" says Pruett.", goto: sabres}
      slip:
        label: Ask for time to think, and slip down the gully
        words: [sneak, flee, hide, escape]
        check:
          who: all
          target: chancy
          skills: [stealth, riding, climbing]
          success: {text: "You bind the hooves in rags. His sneezes fade behind you.", goto: night}
          failure: {text: "Bishop chooses this moment to sing.", goto: sabres}
      draw:
        label: Fight him for the casks, and risk dying here
        words: [attack, kill, ambush, weapon]
        goto: sabres

  sabres:
    text: Pruett puts away his handkerchief and draws. Most of his hired riders hang back to see how it goes.
    fight:
      foes:
        - {name: Pruett, strikes: 2 + party // 2, attack: chancy, guard: chancy,
           harm: {strikes: 1, condition: slashed}}
        - {name: rider, count: party - 1, attack: probable, guard: chancy}
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      choices:
        bribe:
          label: Buy him off with a load of salt
          words: [pay, offer, sacks]
          if: salt >= 1
          text: It is worth more than the bounty, and need not go in the ledger. He finds that he has seen nobody.
          add: {salt: -1}
          goto: night
      won:
        text: Pruett sits down on the salt and does not get up. The rest ride off, and leave you a cask.
        add: {water: 2}
        goto: night
      retreat: {text: "You get down the gully, a waterskin the poorer.", add: {water: -1}, goto: night}

  night:
    title: The Measure
    text:
      - You camp without a fire. The cold comes straight down from the stars, and the salt ticks as it shrinks.
      - if: carried == 2
        text: >-
          Ilse cannot sleep without the iron. She asks what people do in Keld when they are not working, and thinks
          that you are making it up.
      - if: carried == 1
        text: The elder girl sits facing the way you came. She has saved half her biscuit, and you do not ask who for.
      - if: sold
        text: Far behind you a lantern stops for a while, and then moves off towards the works.
      - if: carried == 0 and not sold
        text: It will be just as cold under the wagon. You find that you have worked out how far back it is.
      - if: water > 0
        text: You get out the cup and look at the waterskins. The grey mule has started to stumble.
        else: >-
          The skins are flat. You slit one and scrape the seams into the cup, and it barely comes up to the line. The
          grey mule has started to stumble.
    details:
      cup: Tin, with a line scratched inside. Going without tonight would hurt, and gain you a day.
      mule: Drovers have lived on a mule before now, the meat and the blood. Her load would have to stay here.
    choices:
      measure:
        label: Share out tonight's measure and sleep
        words: [drink, ration, cup, rest]
        text: You hold it in your mouth for as long as you can.
        goto: channel
      fast:
        label: Go without, to save a day of water
        words: [thirst, abstain, stint, pebble]
        add: {water: 1}
        check:
          who: all
          target: hard if party > 2 else chancy
          skills: [survival, healing, strength]
          harm: {strikes: 1, condition: light-headed}
          success: {text: "You suck a pebble and think about other things.", goto: channel}
          failure: {text: "You dream of rain, and wake with your lips split to the gum.", goto: channel}
      butcher:
        label: Kill the grey mule and leave her load
        words: [slaughter, eat, meat, blood]
        if: salt >= 3 and water < 1
        text: She stands quietly for it. It is horrible how much better you feel. There is no shortage of seasoning.
        add: {salt: -1, water: 1}
        heal: 2
        everyone: true
        goto: channel

  channel:
    title: The Last of the Sea
    text:
      - >-
        In the morning there is water ahead, real water, a quarter of a mile wide and as pink as ham. It is all that
        is left of the sea, and a mouthful would finish you. The posts walk straight into it and out the other side.
        Under the surface runs a causeway of rotten salt, about as wide as a door.
      - if: party > 2
        text: It might bear one traveller and a string of mules. Every extra pair of boots will make it worse.
      - {if: carried > 0, text: "The elder girl tastes it off one finger. \"Number four pond,\" she says."}
    details:
      causeway: It bends underfoot. Salt that goes into that water will not be coming out.
      water: It narrows to the east, among the dunes. There may be a dry way over, if you can find it by noon.
    choices:
      ford:
        label: Lead the mules along the causeway, and risk a load
        words: [wade, cross, swim, straight]
        check:
          who: all
          target: hard if party > 2 else chancy
          skills: [swimming, riding, dodging]
          advantage: has(rope)
          crucial: true
          success: {text: "It groans the whole way over. You come out in stockings of pink crystal.", goto: scarp}
          failure:
            text:
              - Fifty yards from the far side it breaks, and you finish the crossing up to your necks.
              - {if: salt > 0, text: "One mule comes ashore much refreshed, carrying two empty sacks."}
            set: {salt: "max(salt - 1, 0)"}
            goto: scarp
      dunes:
        label: Look for a dry way round, and risk a day
        words: [east, search, detour, dunes]
        check:
          target: hard
          skills: [tracking, perception, lore]
          advantage: has(chart)
          crucial: true
          success: {text: "{hero} notices where a fox has crossed without wetting its feet.", goto: scarp}
          failure:
            text: Each dune shows you another mile of pink. It is dark before you are round the end of it.
            add: {spare: -1}
            goto: scarp

  scarp:
    title: Under the Scarp
    text:
      - >-
        At last the Pan ends at a cliff. A tamarisk grows at its foot, the first green thing since the
        works. Keld is at the top, under a yellow cloud. A ledge called the Stair goes straight up. The drove road is
        safe, and takes a day longer.
      - {if: carried > 0, text: "The smaller girl asks what the tree is for."}
    add: {water: -1}
    details:
      tamarisk: Its roots have found something.
      Stair: A mule wide, and it crumbles more with each who passes. A slip might kill someone already spent.
      cloud: Snow. They will be sharpening the knives in Keld.
    choices:
      dig:
        label: Dig for water
        words: [tamarisk, roots, seep, tree]
        once: true
        check:
          target: chancy
          skills: [survival, perception, tracking]
          advantage: has(chart)
          success: {text: "An arm's length down, the sand turns dark.", add: {water: 1}}
          failure: {text: "The tree keeps its secret."}
      salve:
        label: Use the herbs on your hurts
        words: [heal, medicine, treat, bandage]
        needs: herbs
        once: true
        text: It stings worse than the Pan did, and then it stops.
        heal: 1
        everyone: true
      stair:
        label: Lead the mules up the Stair, where a slip will cost a load
        words: [climb, cliff, ledge]
        check:
          who: all
          target: exceptional if party > 2 else hard
          skills: [climbing, riding, perception]
          advantage: has(rope) or has(chart)
          crucial: true
          harm: {strikes: 1, condition: battered}
          success: {text: "Nine hundred steps, with one pannier scraping and the other over nothing.", goto: moor}
          failure:
            text:
              - Near the top, the ledge gives way under you.
              - {if: salt > 0, text: "A load goes over. It takes a long time to land."}
            set: {salt: "max(salt - 1, 0)"}
            goto: moor
      drove:
        label: Lose a day on the drove road
        words: [long way, round, detour, safe]
        text: It winds up through thorn scrub, dry and dull. You sleep in real shade, and wake to a real bird.
        add: {spare: -1}
        rest: 1
        goto: moor

  moor:
    title: The Top
    text: >-
      Sleet meets you on the moor. You stand with your mouth open, drinking it, until you notice that you cannot
      see the path or feel your hands. Somewhere ahead a bell is ringing. Nearer, there is a sheepfold.
    set: {water: 1}
    details:
      bell: Keld rings it for travellers. The wind moves it about, and there are bogs here that would swallow a mule.
      sheepfold: Half a roof and some dry dung to burn. You would see morning, a day later.
    choices:
      bell:
        label: Walk blind towards the bell, and risk the bogs
        words: [listen, sound, push on, continue]
        check:
          who: all
          target: hard
          skills: [perception, tracking, magic]
          advantage: has(lantern)
          crucial: true
          harm: {strikes: 1, condition: frostbitten}
          success: {text: "You walk into something, and it is a gate.", goto: keld}
          failure:
            text:
              - You walk into a bog, and spend the night getting out of it. Morning shows you the gate.
              - {if: salt > 0, text: "One load has soaked away to nothing."}
            set: {salt: "max(salt - 1, 0)"}
            add: {spare: -1}
            goto: keld
      fold:
        label: Lose a day in the sheepfold
        words: [shelter, wait, fire, sleep]
        text: You sleep among the mules, and walk the last mile in clear cold light.
        add: {spare: -1}
        goto: keld

  keld:
    title: High Keld
    text:
      - >-
        High Keld is sixty stone houses with their backs to the wind. The whole town comes to the weighing, and nobody
        speaks. The clerk has ruled his slate for four loads. He walks round the mules, and round again, and chalks up
        a {salt}.
      - if: spare < 0
        text: >-
          You can smell that you are late. The snow came, the herds were killed, and some of the meat is already past
          saving.
        else: The herds are still in the pens. You are in time.
      - You tell them about Davin. Someone goes to take his coat off its peg before his mother gets home.
    branch:
      - {if: "salt + min(spare, 0) < (1 if carried == 2 else 2)", goto: empty_barrels}
      - {if: carried == 2, goto: seven_more}
      - {if: "salt + min(spare, 0) >= 3 and not sold", goto: full_barrels}
      - {goto: spring_count}

  full_barrels:
    title: Meat Until Spring
    text:
      - >-
        They salt for three days and nights, with the children asleep on the sacks. It will do, with care. Nobody in
        Keld starves that winter. Edda comes home by the coast, hears the facts, and goes to stand in the barrel store
        for a while with the door shut. Then she pays you.
      - if: carried == 1
        text: The girls are given to the baker. The elder goes to the gate each evening, in case Ilse is along.
      - if: left_water
        text: The shepherds you send down find three alive under the wagon. Ilse is not one. She had been pouring.
      - if: carried == 0 and not left_water
        text: In spring a drover puts up seven new posts on the road. He asks if you knew the names. You knew one.
      - {if: robbed, text: "You hear that the tinker died at Halfpenny Well, waiting for it to fill."}
    ending: success

  seven_more:
    title: Seven More Mouths
    text:
      - >-
        Keld looks at the salt, and at what you brought in place of the rest. Then a woman says that she has a spare
        bed.
      - if: salt + min(spare, 0) >= 3
        text: >-
          It would just have stretched to four hundred. After midwinter, some of the old people stop coming to meals.
        else: >-
          The rakers know brine, and make the salt go further than the clerk thought it could. It is a terrible winter
          all the same. Keld buries thirty-one, and some of the families never speak to you again.
      - >-
        Ilse digs the graves, and will take no help. When Edda gets home she has the seven stand in a row, and looks
        for a long time at what her son bought. "Well," she says. "You'd better be worth it."
    ending: partial

  spring_count:
    title: The Count in Spring
    text:
      - if: salt + min(spare, 0) >= 3
        text: There is enough. Keld eats all winter, and drinks your health.
        else: They salt what they can and draw lots for the rest. By spring there are nineteen new graves.
      - if: sold
        text: >-
          The Company sends a receipt for seven head, recovered alive. Edda reads it twice. "So he died for nothing,"
          she says, and counts out your thirty silver exactly.
        else: Edda pays you in full. She asks whether you could have done better, and really wants to know.
      - {if: carried == 1, text: "The two girls live. They are learning to herd goats."}
      - {if: left_water and not sold, text: "The shepherds you sent down found three alive under the wagon."}
      - {if: carried == 0 and not left_water and not sold, text: "Nobody ever comes in from the wagon."}
    ending: partial

  empty_barrels:
    title: Not Enough
    text:
      - >-
        The clerk does the sum twice. Then Keld packs what it can carry and starts down the coast road in the snow,
        to beg. About half arrive.
      - {if: carried > 0, text: "The two girls from the wagon are among them. You hold on to that."}
      - {if: sold, text: "The Company takes on a good many, and finds irons to fit."}
    ending: failure

  marker:
    title: Another Post
    text: >-
      You sit down, only for a moment. In spring a drover finds what is left and sets it upright beside the road,
      where it is of some use to others. Keld rings its bell for travellers until midwinter, and then stops.
    ending: failure

  inn:
    title: The Mule
    text: >-
      Edda takes the mules out herself. You watch from the porch of the Company inn, and it takes most of the morning,
      because the Pan is very flat and she is very slow.


      Two nights later one of the mules walks back into the yard, still loaded, with her stick pushed through the
      straps.


      The Company storeman says that strayed goods revert to the seller, and goes for his keys. You could go after
      her, or you could get this one load on the coast coach, which leaves at dawn and passes below Keld. There is not
      time for both.
    set: {salt: 1, water: 2, spare: 0}
    details:
      stick: She tied it on with a proper knot. She had time, and knew what she was doing.
      coach: It passes the foot of the Keld road in a fortnight. Freight goes on the roof.
    choices:
      search:
        label: Follow the mule's tracks out on to the Pan
        words: [find, Edda, rescue, track]
        check:
          target: chancy
          skills: [tracking, survival, riding]
          harm: {strikes: 1, condition: sunstruck}
          success: {text: "The tracks run straight to the eleventh post.", goto: post}
          failure: {text: "You cast about for most of a day before the crows show you.", goto: post}
      mule: {label: Get the salt away before he comes back, words: [steal, load, hide, freight], goto: coach}

  post:
    title: The Eleventh Post
    text: >-
      She is sitting against it with her boot off. The other mules have gone through the crust. "If you've changed
      your mind," she says, "it's a bit late." Her lips are black. She has been writing a list of who in Keld should be
      fed, if there is only a little.


      It is eleven miles back to the works, and the sun is coming up. She might live, if she were carried all the way.
      It might be the end of whoever carried her.
    details:
      list: It is all children. She has got as far as M.
      crust: Three holes, already skinning over.
    choices:
      carry:
        label: Carry her back through the heat
        words: [lift, rescue, nurse, return]
        check:
          target: hard
          skills: [strength, healing]
          crucial: true
          harm: {strikes: 1, condition: spent}
          success: {text: "She complains for eleven miles, which is how you know that she is alive.", goto: reeve_lives}
          failure: {text: "Somewhere about the fourth post she stops complaining.", goto: coast_news}
      sit:
        label: Stay and write the rest of the list for her
        words: [write, listen, wait, comfort]
        text: She gets to the end, and has you read it back. You bury her at dusk and post the list to Keld.
        goto: coast_news

  coach:
    title: Freight
    text: >-
      One load is a hundred people, if it gets there in time to matter. You have it behind the coach when the
      storeman returns with a lamp and a watchman.


      "Nobody is accusing anybody," he says, from the far side of the yard. "I only ask myself where a mule would put
      it."
    details:
      storeman: He has sold this salt once already and is looking forward to doing it again.
      watchman: Large, with a cudgel. He cannot read.
    choices:
      bluff:
        label: Wave a paper and say that you bought it
        words: [lie, receipt, claim, talk]
        check:
          target: chancy
          skills: [deception, persuasion]
          harm: {strikes: 1, condition: cudgelled}
          success: {text: "The light is poor and you are very sure. It goes on the roof.", goto: one_load}
          failure: {text: "It is your bill for supper. They take the salt.", set: {salt: 0}, goto: coast_news}
      hoist:
        label: Get it under the luggage before the lamp comes round
        words: [hide, lift, sneak, roof]
        check:
          target: chancy
          skills: [stealth, strength]
          harm: {strikes: 1, condition: cudgelled}
          success: {text: "They find a mule with nothing to say.", goto: one_load}
          failure: {text: "A sack splits over the watchman. They take the rest.", set: {salt: 0}, goto: coast_news}

  one_load:
    title: Better Than Nothing
    text: >-
      You bring the load to Keld nine days after the killing, in time to save the last few carcasses. They ask you
      where the reeve is, and whether you knew her, and you say that you met her once. A woman gives you the best
      chair. A child is sent for the last egg. They are so grateful for the salt that you leave the same night.
    ending: refused

  reeve_lives:
    title: The Reeve of Nowhere
    text: >-
      Edda loses the foot and lives. In spring, when what is left of Keld comes down to sign the Company's papers, she
      is at the gate on a crutch, reading every line for them. She nods when she sees you. She has never said a word
      about it.
    ending: refused

  coast_news:
    title: News from the Hills
    text: >-
      You winter on the coast, in good health. In spring the Company has a hundred new rakers, all with hill accents,
      and the price of salt comes down. You find that you have gone off it.
    ending: refused
