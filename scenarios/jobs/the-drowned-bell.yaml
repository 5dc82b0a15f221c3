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
triggers:
  wave: {if: tide < 0, goto: too_late}
defeat: swept
start: quay
scenes:
  quay:
    title: The Day the Sea Went Out
    text: >-
      At dawn the sea leaves Port Merrow, all of it, with a noise like a bath. Nine miles out, the spire of the old
      drowned city stands glittering in the sun.


      "Once a century," says Harbourmistress Tull. "In six hours it comes back as one wave, and her name is the Grey
      Mare. Only the bell in that spire ever turned her. I've nine thousand people and one goat path up the cliff, so
      fetch it, and don't stop to paddle. Every hour we can ring at her before she gets here, she'll be the weaker."


      She starts to turn away, and turns back. "There's something you should know. That city has been under the sea
      for a hundred years. And on still nights, somebody out there rings the bell."
    details:
      spire: Old Merrow's cathedral. Last time the ringers ran, and the Mare took the city in a minute.
      bell: Her name is Clemency. Four tons of bronze, and the sea does as she says.
      path: It takes three hundred an hour. Tull has done the sum and is not sharing it.
    offer:
      patron: Harbourmistress Tull
      pay: a tenth of the harbour dues for life, if there is a harbour
      accept: seabed
      refuse: {text: "\"Then get in the queue,\" says Tull, and sends the lifeboat crew instead.", goto: queue}

  seabed:
    title: Nine Miles of Sand
    text: >-
      The sea floor shines like a tray. Rainbows stand over fields of fallen kelp, and a stiff wind is blowing
      straight out. Tull offers you the mail horses, or a dinghy that some boys have bolted to a set of cartwheels.
    add: {tide: -1}
    details:
      dinghy: It has a great deal of sail and nothing to stop it with.
      horses: Fast, and doubtful about the starfish.
      kelp: An old paved road runs under it somewhere.
    choices:
      sail:
        label: Take the wheeled dinghy
        words: [boat, wind, cart, yacht]
        check:
          target: chancy
          skills: [sailing, magic, dodging]
          success: {text: "You cross the bay on two wheels, trailing gulls.", goto: gleaners}
          exceptional: {text: "{hero} jumps a reef. You arrive before your own shout.", add: {tide: 1}, goto: gleaners}
          failure: {text: "You find out how it stops, and walk the rest.", add: {tide: -1}, goto: gleaners}
      ride:
        label: Gallop the mail horses
        words: [horse, saddle, mount]
        check:
          who: all
          target: chancy
          skills: [riding, strength, survival]
          success: {text: "You go through the shallows in a tunnel of spray.", goto: gleaners}
          failure: {text: "The horses meet an octopus and resign. You walk.", add: {tide: -1}, goto: gleaners}
      road:
        label: Find the old road and run
        words: [kelp, walk, track, foot]
        check:
          target: chancy
          skills: [tracking, perception, lore]
          success: {text: "{hero} finds a milestone in limpets. From there it is paved.", goto: gleaners}
          failure: {text: "It is like running through wet washing.", add: {tide: -1}, goto: gleaners}

  gleaners:
    title: Free Fish
    text: >-
      Three miles out you come upon the whole of Cockle Lane, with prams. There are turbot lying about for the taking,
      and here and there a doubloon. Forty people are working their way happily out to sea with their backs to the
      town, and nobody has told them anything.


      "Get your own patch," says a grandmother, with a lobster under each arm.
    details:
      prams: Full of fish. The babies are riding on top.
      grandmother: The rest do as she does. If she digs her heels in, it could take an hour to shift them.
    choices:
      warn:
        label: Stop and talk them into turning back
        words: [persuade, tell, explain, grandmother]
        set: {warned: true}
        check:
          target: chancy
          skills: [persuasion, lore, sailing]
          success:
            text: "{hero} says the Mare's name. The grandmother puts down one lobster, thinks, and runs with the other."
            goto: galleon
          failure:
            text: She has heard that one before. It is an hour before the last pram is pointing at the land.
            add: {tide: -1}
            goto: galleon
      scare:
        label: Stampede them with a cry of sea serpent
        words: [frighten, lie, trick, scream]
        set: {warned: true}
        check:
          target: chancy
          skills: [deception, magic, stealth]
          success: {text: "{hero} rises from a pool, draped in kelp. The prams make excellent time.", goto: galleon}
          failure:
            text: They scatter in every direction but the right one, and take an hour to round up.
            add: {tide: -1}
            goto: galleon
      pass:
        label: Leave them to it, and save the time
        words: [ignore, continue, hurry, onward]
        text: A child waves a starfish at you until you are out of sight.
        goto: galleon

  galleon:
    title: The Admiral
    text: >-
      A gilded galleon lies across the only gap in the reef. As you come near, it stands up.


      The hermit crab who wears it has claws like barn doors and, on one eyestalk, an admiral's hat. The Admiral has
      lived a long time among the cannon, and has worked out what they are for.
    details:
      hat: He adjusts it when he sees you looking. He would enjoy being saluted.
      cannon: Twelve a side, under waxed covers. The powder room is just above his softer parts.
      reef: Razor coral. There is a way round, an hour long.
    choices:
      charge: {label: Charge him, words: [attack, fight, board, crab], goto: admiral}
      salute:
        label: Salute, and announce an inspection of the fleet
        words: [bluff, flatter, hat, talk]
        check:
          target: hard
          skills: [deception, persuasion, sailing]
          success: {text: "He comes to attention, which takes some time, and lowers a gangplank.", goto: cabin}
          failure: {text: "{hero} calls him Captain.", goto: admiral}
      under:
        label: Slip between his legs
        words: [sneak, beneath, creep, dodge]
        check:
          who: all
          target: hard
          skills: [stealth, dodging]
          success: {text: "You pass under the keel, through a walking forest.", goto: gate}
          failure: {text: "An eye comes down on its stalk and looks at you.", goto: admiral}
      detour:
        label: Lose an hour going round the reef
        words: [around, avoid, coral]
        add: {tide: -1}
        goto: gate

  admiral:
    text: Flags run up the mast. They spell something unforgivable.
    fight:
      foes:
        - name: the Admiral
          strikes: party + 1
          attack: hard
          guard: (hard if round % 3 == 0 else chancy) + (1 if party > 2 else 0)
          harm: {strikes: 2 if round % 3 == 0 else 1, condition: battered}
      attack_skills: [swordplay, archery, brawling, magic, stealth]
      guard_skills: [shield, dodging]
      rounds:
        - {if: round % 3 == 2, text: "He shuffles side on. One after another, the gunports open."}
        - {if: round % 3 == 0, text: "Broadside! The air fills with round shot and whelks."}
        - {if: round == 5, text: "This is taking too long. The shadow of the mast has moved.", add: {tide: -1}}
      choices:
        powder:
          label: Swarm aboard and fire the powder room
          words: [climb, explode, gunpowder, ignite]
          once: true
          check:
            target: chancy
            skills: [climbing, stealth, magic]
            advantage: has(lantern)
            success: {text: "{hero} dives off the rail. Behind, the forecastle goes up like a festival.", wound: 3}
            failure: {text: "He shrugs, and {hero} leaves by a gunport."}
      won: {text: "He backs out of the galleon, pink and appalled, and runs off holding his hat.", goto: cabin}
      lost:
        text: He puts you in the bilge with his other keepsakes. It is two hours before you wake and crawl out.
        add: {tide: -2}
        goto: gate
      retreat: {text: "You take the long way round, under fire.", add: {tide: -1}, goto: gate}

  cabin:
    title: The Great Cabin
    text: >-
      This ship was built to hunt the Grey Mare, and got as far as meeting her. A harpoon and a silver bridle hang
      over the captain's table. The deck is tilting, and there is time to wrench one of them off the wall. You take a
      pull of his brandy on the way.
    heal: 2
    everyone: true
    details:
      harpoon: A thunderbolt, with a handle fitted. Good for one throw, and it does not miss.
      bridle: The bit is as long as an oar. Anyone who got it on her would have the better of her from then on.
    choices:
      harpoon: {label: Take the harpoon, words: [spear, thunderbolt, weapon], give: harpoon, goto: gate}
      bridle: {label: Take the bridle, words: [reins, silver, bit], give: bridle, goto: gate}

  gate:
    title: The Gate of Old Merrow
    text: >-
      The city walls are scarlet and gold with coral, and waterfalls pour from every window. The gate is shut. Beside
      it a flooded culvert runs under the wall, with little blue lights in it.
    heal: 1
    everyone: true
    details:
      gate: Barred from the outside. Whoever got out first made sure of not being trampled.
      culvert: The lights come in pairs. It is much the quickest way in, for anyone who can deal with them.
      walls: Eighty feet, and all handholds, some of which bite.
    choices:
      open:
        label: Force the gate
        words: [unlock, pick, bar, push]
        check:
          target: hard
          skills: [lockpicking, strength]
          advantage: has(lockpicks)
          success: {text: "The gates burst open and a street's worth of sardines goes by.", goto: square}
          failure: {text: "A century of barnacles takes an hour to chip away.", add: {tide: -1}, goto: square}
      scale:
        label: Climb beside the waterfalls
        words: [wall, coral, over, rope]
        check:
          who: all
          target: hard
          skills: [climbing, survival]
          advantage: has(rope)
          success: {text: "You come over the top through a rainbow.", goto: square}
          failure: {text: "A sluice lets go above you and flushes you into the culvert.", goto: eels}
      dive:
        label: Swim the culvert
        words: [tunnel, lights, underwater, drain]
        check:
          target: chancy
          skills: [swimming, stealth, perception]
          success: {text: "{hero} finds the current. You shoot past before the lights can turn.", goto: square}
          failure: {text: "Halfway through, all the lights blink.", goto: eels}

  eels:
    title: Storm Eels
    text: You surface in a marble bathhouse. The water fizzes, your hair rises, and they are on you from below.
    fight:
      foes:
        - name: storm eel
          count: party + party // 2
          attack: chancy
          guard: hard if round % 2 == 1 else chancy
          harm: {strikes: 1, condition: scorched}
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      surprised: true
      rounds:
        - {if: round == 2, text: "Their lights dim. They need a moment between thunderbolts."}
        - {if: round > 1 and round % 2 == 1, text: "They knot themselves together, and lightning walks on the ceiling."}
      choices:
        plug:
          label: Dive and pull the great bronze plug
          words: [drain, chain, empty]
          check:
            target: hard
            skills: [swimming, strength]
            success: {text: "The eels go round three times, with dwindling dignity, and are gone.", goto: square}
            failure: {text: "It shifts an inch and sucks itself back."}
      won: {text: "The last one goes out like a lamp.", goto: square}
      lost: {text: "You wake in the street two hours later, steaming.", add: {tide: -2}, goto: square}
      retreat: {text: "You spend an hour finding a way out through the furnaces.", add: {tide: -1}, goto: square}

  square:
    title: The Market Square
    text: >-
      The shops are all open and full of anemones. In the middle of the square, wedged between the fountain and the
      town stocks, lies a whale calf no longer than a barge. The sun is drying her. She rolls an eye at you and makes
      a noise like a door.


      The cathedral is at the top of the street. A canal, still full, runs along the bottom.
    details:
      calf: Her mother went out with the sea, and will be coming back with it.
      fountain: A stone king on a stone dolphin. If he came down she might slide, but it could take an hour.
      canal: Thirty yards off, downhill, over wet weed.
    choices:
      shove:
        label: Topple the fountain and run her down to the canal
        words: [push, rescue, whale, slide]
        check:
          who: all
          target: hard
          skills: [strength, magic, sailing]
          advantage: has(rope)
          success:
            text: She goes down the high street like a launched ship, taking the front off a hatter's.
            set: {whale: true}
            goto: close
          failure:
            text: It is an hour's work, an inch at a time. At the end of it she soaks you, on purpose, and is gone.
            set: {whale: true}
            add: {tide: -1}
            goto: close
      tend:
        label: Pack her in wet weed to last until the sea returns
        words: [heal, cover, soothe, shade]
        check:
          target: hard
          skills: [healing, survival, lore]
          success:
            text: "{hero} knows which end breathes. She hums, and every window in the square hums back."
            set: {whale: true}
            goto: close
          failure: {text: "It dries as fast as you can lay it. In the end you have to go.", goto: close}
      hurry:
        label: Hurry on, with nine thousand people to think of
        words: [ignore, cathedral, continue, abandon]
        text: The eye follows you all the way up the street.
        goto: close

  close:
    title: The Cathedral Close
    text: >-
      Round the cathedral, the ground is dry. It has always been dry. There are bean rows, and washing, and two
      hundred pale people squinting at their first sky. These are the people of the Close, whose grandparents did not
      get out, and who have lived ever since in a bubble at the bottom of the sea.


      "The bell holds the water off us," says their Dean, who is ninety and carries a boathook. "Has done since your
      lot ran, and barred the gate on my mother. Take it, and we're all under by teatime. I suppose you've come to
      say sorry?"


      A small bell-ringer called Minnow brings you soup. While you eat it you consider that there are two towns, and
      one bell. You could carry it off, with these people or without them. Or you could ring it here, for the Mare must
      pass this spire on her way to the shore; but she is stronger in deep water, and Port Merrow would have nothing.
    add: {tide: -1}
    heal: 3
    everyone: true
    details:
      Dean: "\"We could walk, I dare say, given an hour to pack. Walk to what? A spare room with the gate-barrers?\""
      Minnow: She knows the peal that turns the Mare. Nobody has ever asked her for it.
      cathedral: Its spire is the only thing between the Mare and the town. From the top you could look her in the eye.
    choices:
      peal:
        label: Ask Minnow to teach you the peal
        words: [learn, lesson, girl, practise]
        once: true
        check:
          target: chancy
          skills: [lore, magic, perception]
          success: {text: "She beats it out on the soup pot. {hero} has it at the second try.", set: {taught: true}}
          failure:
            text: "\"No,\" says Minnow, for an hour, and at last, \"Nearly.\""
            set: {taught: true}
            add: {tide: -1}
      invite:
        label: Beg them to give up their home and come ashore
        words: [persuade, evacuate, sorry, apologise]
        once: true
        check:
          target: chancy
          skills: [persuasion, deception]
          advantage: taught
          crucial: true
          success:
            text: >-
              "Nine thousand," says the Dean. "How many children?" You tell her. She goes in and takes down her
              curtains. In an hour they have their front doors off and are sitting on them, with the hens, waiting for
              the flood to carry them in.
            set: {folk: 1}
            add: {tide: -1}
            goto: belfry
          failure: {text: "\"A hundred years,\" says the Dean, \"and you came when you wanted something.\""}
      seize:
        label: Take the bell, and let them run or drown
        words: [steal, force, rob, grab]
        text: They cannot stop you. Some run for anything that floats. The Dean sits down among her beans.
        set: {folk: 2}
        goto: belfry
      stand:
        label: Leave the bell here, and stake both towns on meeting the Mare at the spire
        words: [stay, defend, protect, gamble]
        text: "\"Well,\" says the Dean. \"That's new. Mind Jack, in the belfry. He lets nobody ring out of hours.\""
        set: {folk: 3}
        goto: belfry

  belfry:
    title: Clemency
    text: >-
      Three hundred steps up, the bell hangs in a blaze of green light, humming. Her name is round her lip in letters
      a foot high: CLEMENCY. Beside her stands Jack, the bronze giant who strikes the hours and lets nobody else touch
      her. A sailcloth awning flaps in the arch. His head turns with a noise of cogs.


      "IT IS NOT," he says, "TIME."
    details:
      Jack: Twelve feet tall, with a hammer to match. There is a key between his shoulders.
      awning: Enough to wrap a bell in. If he strikes her with you this close, you will hardly be able to stand.
      cogs: They run up to the clock face. He believes whatever it says.
    choices:
      duel: {label: "Tell him that it is, and fight him for her", words: [attack, charge, giant, weapon], goto: jack}
      clock:
        label: Get out on the clock face and move the hands to fool him
        words: [climb, trick, dial, cogs]
        check:
          target: exceptional
          skills: [climbing, lockpicking, lore]
          harm: {strikes: 1, condition: jarred}
          success: {text: "\"OH,\" says Jack. \"SO IT IS.\" He bows, and hands {hero} the rope.", goto: unhung}
          failure: {text: "The minute hand springs back and bats {hero} in through the arch.", goto: jack}

  jack:
    text: He moves first, and a good deal faster than a clock should.
    fight:
      foes:
        - name: Jack
          strikes: party + 1
          attack: hard
          guard: chancy + (1 if party > 2 else 0)
          harm: {strikes: 1, condition: hammered}
      attack_skills: [swordplay, archery, brawling, magic, lockpicking]
      guard_skills: [shield, dodging]
      first: foes
      hindered: round % 2 == 0 and not muffled
      rounds:
        - if: round % 2 == 0 and not muffled
          text: He strikes the bell. The note goes through you like a cart, and the floor will not keep still.
        - {if: round == 2 and muffled, text: "He strikes the bell. It says \"dub\". He looks at his hammer."}
        - {if: round == 5, text: "Overhead, the clock whirrs. There goes another hour.", add: {tide: -1}}
      choices:
        muffle:
          label: Wrap the bell in the awning
          words: [silence, sailcloth, smother]
          if: not muffled
          check:
            target: chancy
            skills: [sailing, climbing, strength]
            success: {text: "{hero} swings twice round the bell and makes fast.", set: {muffled: true}}
            failure: {text: "The wind has other plans for it."}
        key:
          label: Get behind him and unwind his key
          words: [spring, clockwork, twist]
          once: true
          check:
            target: chancy
            skills: [stealth, lockpicking, dodging]
            success: {text: "A yard of mainspring leaps out of his ear.", wound: 3}
            failure: {text: "Wrong way. He thanks you."}
      won: {text: "\"IS THAT,\" says Jack, running down, \"THE TIME.\"", goto: unhung}
      lost:
        text: You wake two hours later. Jack has run down in the act of dusting you.
        add: {tide: -2}
        goto: unhung

  unhung:
    text: >-
      Nothing stands between you and the bell. You put a hand on her, and she is warm, like the flank of a cow. The hum
      runs up your arm and through your bones and sets them straight.
    heal: 2
    everyone: true
    branch:
      - {if: tide < 0, goto: too_late}
      - {if: folk == 3, goto: spire}
      - {goto: launch}

  launch:
    title: Four Tons of Boat
    text: >-
      You knock out the pin. Clemency goes down through three floors, rolls out of the west door and comes to rest
      mouth upwards, just as the first flood comes hissing up the street. She floats.


      You jump in. Ahead lie nine miles of rapids. Behind come the breakers, the Mare's white foals.
    add: {tide: -1}
    details:
      rapids: The main channel runs straight for the harbour. Miss it and you will spend an hour on a sandbank.
      foals: Each is the size of a barn. They only want to play, which has sunk a good many ships.
    choices:
      steer:
        label: Steer down the rapids with a pew
        words: [paddle, sail, row, channel]
        check:
          who: all
          target: hard
          skills: [sailing, strength, swimming]
          success: {text: "You shoot the reef backwards, booming.", goto: harbour}
          failure: {text: "You spin on to a sandbank, and the herd catches up.", add: {tide: -1}, goto: foals}
      harness:
        label: Catch a foal and make it tow you
        words: [lasso, ride, tame, rope]
        check:
          target: hard
          skills: [riding, magic, survival]
          advantage: has(rope) or has(bridle)
          success: {text: "{hero} stands on the rim with the reins in one hand. It is later painted.", goto: harbour}
          failure: {text: "You catch one. It fetches its friends.", goto: foals}

  foals:
    title: White Horses
    text: They come over the rim in a smother of manes, and the bell begins to fill.
    fight:
      foes:
        - name: white foal
          count: party + 1 + party // 3
          attack: chancy
          guard: chancy + (1 if party > 2 else 0)
          harm: {strikes: 1, condition: half-drowned}
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      first: foes
      rounds:
        - {if: round == 4, text: "They are herding you out to sea, and the shore is shrinking.", add: {tide: -1}}
      choices:
        clang:
          label: Kick the clapper and scatter them
          words: [ring, peal, noise]
          once: true
          check:
            target: hard
            skills: [brawling, lore]
            advantage: taught
            success: {text: "One note, and the sea is a millpond for a mile.", goto: harbour}
            failure: {text: "Under water, it only gulps."}
      won: {text: "The last bursts into spray, and the current flings you at the town.", goto: harbour}
      retreat: {text: "You duck down and drift until they lose interest.", add: {tide: -1}, goto: harbour}

  harbour:
    title: The Sea Wall
    text:
      - >-
        You come up the slipway at the speed of a coach and stop in the fish market. Tull has the harbour crane ready,
        and half the town on the ropes.
      - {if: folk == 1, text: "The people of the Close come in behind you on their doors, and take a rope too."}
    heal: 1
    everyone: true
    branch:
      - {if: tide < 0, goto: too_late}
      - {goto: hoist}

  hoist:
    text: >-
      The crane was built for herring. With the bell ten feet up, the jib begins to split, and the chain jams in the
      block. Out at sea the sky has turned green.
    details:
      jib: One strong back under it might do. If it goes, the low streets will flood before you can rig another.
      block: Forty feet up, with a pin that one good shot would knock through.
    choices:
      shoulder:
        label: Hold up the jib yourself
        words: [lift, brace, prop, spell]
        check:
          target: hard
          skills: [strength, magic, shield]
          advantage: folk == 1
          crucial: true
          success: {text: "{hero}'s boots sink an inch into the granite. The bell swings home.", goto: mare}
          failure: {text: "Down she comes. By the time she is hung, the sea is in the low streets.", goto: flooded}
      block:
        label: Free the jammed block
        words: [shoot, pin, chain, climb]
        check:
          target: hard
          skills: [archery, climbing, lockpicking]
          advantage: folk == 1
          crucial: true
          success: {text: "The pin flies, the chain runs, and the bell swings home.", goto: mare}
          failure: {text: "You cut it out. By the time she is hung, the low streets are awash.", goto: flooded}

  flooded:
    text: >-
      The fish market goes by, and the chandler's, and most of Tull's house with the cat on the roof. She does not
      turn her head. "Ring," she says.
    goto: mare

  spire:
    title: The Top of the World
    text: >-
      You climb out beside the weathercock. Below, two hundred people have taken hold of the bell rope. Nine miles
      behind you, nine thousand are wondering where you have got to.


      The Dean has sent up her boathook, and a flask. There is nothing to do now but hang on to the spire, while it
      sways to the bell like a mast, and watch the white line on the horizon get thicker.
    set: {lead: "max(tide - 1, 0)", tide: 0}
    details:
      flask: Distilled from seaweed. It would put anyone back on their feet.
      weathercock: A gilt fish, pointing at the horizon and trembling.
    choices:
      drink:
        label: Drink to both towns
        words: [flask, toast, swig]
        once: true
        text: It is like being hit with a pier. You feel wonderful.
        heal: 3
        everyone: true
      call:
        label: Call the Mare by name
        words: [shout, challenge, summon, fight]
        text: It sounds very small. All the same, the white line bends towards you.
        goto: mare

  mare:
    title: The Grey Mare
    text:
      - >-
        She comes at the sixth hour exactly. She is three hundred feet high and the sun shines through her. There are
        whales in her chest. Her mane is a mile of foam, and when she sees the bell she puts back her ears.
      - if: folk == 3
        text: Here in deep water she has all her strength. You must break her stride before she is past.
        else: The shallows drag at her legs. You must break her stride before she clears the wall.
    set: {lead: "lead if folk == 3 else max(tide - (1 if visited(flooded) else 0), 0)", tide: 0}
    fight:
      foes:
        - name: the Grey Mare
          strikes: 2 * party + party // 2 + (2 if folk == 3 else 1)
          attack: exceptional if party > 2 else hard if party == 2 else chancy
          guard: (hard if round % 2 == 0 else chancy) + (1 if party > 2 else 0)
          harm: {strikes: 2 if round == 4 else 1, condition: half-drowned}
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      advantage: bridled
      hindered: round == 3 and not bridled
      rounds:
        - if: round == 1
          text: Clemency speaks, and where the note touches her the Mare turns solid enough to hit.
        - if: round == 1 and lead > 0
          text: You were early, and the bell has been beating on her since she crossed the horizon. She is limping.
          wound: lead * (1 + party // 2)
        - {if: round == 1 and lead == 0, text: "There was no time to ring at her from afar. She comes in fresh."}
        - {if: round == 2, text: "She rears, and her hooves come down like two harbours."}
        - {if: round == 3 and not bridled, text: "She breathes in. The undertow has you by the knees."}
        - if: round == 3 and whale
          text: The calf calls from below. High in the wave, something vast turns round and swims the other way.
          wound: 1
        - {if: round == 4, text: "She rears again. It is raining fish."}
        - {if: round == 4 and folk != 2, text: "The people of the Close swing the bell clean over.", wound: 1}
        - {if: round == 6, text: "She gathers herself to jump. It is now or not at all."}
        - {if: round == 7, text: "She jumps.", goto: over}
      choices:
        ring:
          label: Ring the peal that turns her
          words: [bell, toll, clemency]
          once: true
          check:
            target: hard
            skills: [lore, strength, magic]
            advantage: taught
            success: {text: "{hero} rings it true. A furlong of her falls as warm rain.", wound: 3}
            failure: {text: "One stroke comes late, and she shakes it off like a fly."}
        hobble:
          label: Dart between her hooves and hobble her with a chain
          words: [trip, legs, tangle, shackle]
          once: true
          check:
            target: hard
            skills: [dodging, stealth, lockpicking]
            success: {text: "{hero} goes twice round a fetlock and snaps the shackle shut. She lurches.", wound: 2}
            failure: {text: "She steps out of it like a lady out of a puddle."}
        throw:
          label: Throw the thunder harpoon
          words: [spear, hurl, thunderbolt]
          needs: harpoon
          once: true
          text: For an instant you can see every bone of every fish in her.
          take: harpoon
          wound: 2
        bridle:
          label: Leap for her head with the silver bridle
          words: [jump, reins, ride, tame]
          needs: bridle
          if: not bridled
          check:
            target: chancy
            skills: [riding, climbing, dodging]
            success: {text: "{hero} goes up her face like a salmon. The bit goes in.", set: {bridled: true}, wound: 1}
            failure: {text: "She tosses her head, and {hero} comes down some time later."}
      won:
        text: She stumbles, and kneels, and lays her great head down. It runs over your boots, an inch deep.
        branch:
          - {if: folk == 3, goto: two_towns}
          - {if: folk == 2, goto: quiet_nights}
          - {goto: new_street}
      lost: over

  two_towns:
    title: Two Towns
    text:
      - >-
        The sea closes softly over the Close, and stops at the height of the weathercock. You go home in a bubble.
        The streets of Port Merrow have had nothing worse than a high tide.


        Tull hears what you staked, and knocks you down. Then she pays you, and orders a diving bell, so that the
        town can go and apologise in batches.
      - if: warned
        text: Cockle Lane sends you a turbot every Friday for the rest of your life.
        else: Nobody comes home to Cockle Lane. For weeks the tide keeps bringing in prams.
      - {if: bridled, text: "Some mornings a grey swell follows you along the beach, hoping for an apple."}
      - {if: whale, text: "The post between the two towns is carried by a young whale, when she remembers."}
    ending: success

  new_street:
    title: Close Street
    text:
      - if: visited(flooded)
        text: The low streets are gone, but everyone who lived in them is up on the wall, cheering.
        else: Behind its wall, Port Merrow has not lost so much as a slate.
      - >-
        The town builds a new street for two hundred, with a bean row to every house. Minnow is made Captain of the
        Bell. The Dean never unpacks. She sits at the end of the pier, facing where she used to live, and tells you
        that the sky is overrated.
      - if: warned
        text: Cockle Lane sends you a turbot every Friday for the rest of your life.
        else: Nobody comes home to Cockle Lane. For weeks the tide keeps bringing in prams.
      - {if: bridled, text: "You keep the bridle oiled. Somebody will want it in a hundred years."}
      - {if: whale, text: "A young whale brings up the Dean's furniture, a piece at a time, and is not thanked."}
    ending: success

  quiet_nights:
    title: Quiet Nights
    text:
      - >-
        Nine thousand people carry you round the town. Later, sixty pale strangers are counted on the beach, out of
        two hundred. Minnow is one. She asks if she may visit the bell sometimes, and whether you liked the soup.
      - {if: visited(flooded), text: "They are lodged in what is left of the low streets."}
      - {if: not warned, text: "Of the forty from Cockle Lane, there is no sign at all."}
      - Tull pays your tenth every quarter. On still nights she opens her window and listens, from habit.
    ending: partial

  over:
    title: Over the Top
    text:
      - She clears you with room to spare. You look up and see whales go by.
      - if: folk == 3
        text: >-
          The Close is safe under its bell. Port Merrow, which trusted you, has nothing to ring. The Dean gives you a
          bed, and says that you may stay as long as you like. There is nowhere to go back to.
        else: >-
          By evening there are two drowned cities in the bay. Those who reached the clifftop pull you out, and you can
          all hear Clemency, somewhere under the harbour, still ringing.
    ending: failure

  too_late:
    title: Time and Tide
    text:
      - {if: visited(harbour), text: "The bell is not yet hung when people begin letting go of the ropes to look."}
      - >-
        The light turns green. Your six hours are gone, and nobody is ready to ring. The Grey Mare goes over you at a
        gallop and does not stop until she reaches the cliff, where she leaves you in a tree. Two thousand got up the
        goat path. They are kind about it, which is worse.
    ending: failure

  swept:
    title: Washed Up
    text: >-
      You wake on a hatch cover, a long way out, under a beautiful evening sky. The sea is back where it belongs, and
      in several places where it does not. A weathercock floats by. You last saw it on Port Merrow town hall.
    ending: failure

  queue:
    title: The Goat Path
    text: >-
      The queue goes twice round the town and is very well behaved. People have brought what they could not bear to
      leave: a harp, a mangle, a grandfather. From each bend of the goat path you can see the lifeboat crew, six dots
      on the shining sand, going much too slowly. Then something the size of a ship stands up in front of them, and
      after that you cannot see them.


      Five hours on, you are nearly at the top. Then a cart overturns above you and blocks the path. Behind you are
      the infants' school, holding hands, and the whole of the rest of the town. A quarry hoist dangles from the
      clifftop, out of reach.
    set: {tide: 1}
    details:
      cart: The mayor's. It is mostly clocks.
      hoist: Its basket would take a class at a time, if someone got up there and let off the brake.
      school: They have been told that it is a nature walk.
    choices:
      cart:
        label: Heave the cart over the edge
        words: [push, lift, clear, shove]
        check:
          target: hard
          skills: [strength, brawling, magic]
          success: {text: "It strikes noon all the way down. The queue surges on.", add: {saved: 1}, goto: ledge}
          failure: {text: "It wedges tighter. People must be passed over it one by one.", goto: ledge}
      hoist:
        label: Bring down the quarry hoist
        words: [climb, shoot, brake, basket]
        check:
          target: hard
          skills: [climbing, archery]
          success: {text: "The infants go up by the basketful, and ask to go again.", add: {saved: 1}, goto: ledge}
          failure: {text: "The basket comes down without its rope. You carry infants.", goto: ledge}

  ledge:
    title: Outriders
    text: >-
      The horizon stands up. Ahead of the Mare run her foals, breakers with manes, and they are leaping at the lowest
      bend of the path where the crowd is thickest. Tull is down there, laying about her with an oar and
      telling people not to push. The clifftop is ten steps above you.
    set: {tide: 0}
    details:
      bend: Narrow enough to hold. Every minute there would be a few dozen more people past it.
      clifftop: Grass, sheep, and the rest of your life.
    choices:
      hold:
        label: Go down and hold the bend
        words: [fight, defend, foals, protect]
        fight:
          foes:
            - name: white foal
              count: party + 1
              attack: hard
              guard: hard
              harm: {strikes: 1, condition: half-drowned}
          attack_skills: [swordplay, archery, brawling, magic]
          guard_skills: [shield, dodging]
          first: foes
          won: {text: "You hold it until the shadow falls, and go up last.", add: {saved: 2}, goto: clifftop}
          lost: {text: "Somebody's grandmother drags you up by the collar.", add: {saved: 1}, goto: clifftop}
          retreat: clifftop
      top: {label: Take the ten steps, words: [flee, escape, up, safety], goto: clifftop}

  clifftop:
    title: A Fine View
    text:
      - From up here you see all of it. She is the most beautiful thing you ever saw, and it takes about a minute.
      - if: saved >= 2
        text: >-
          Three thousand are on the grass, a thousand more than Tull's sum allowed. There is talk of a statue. Tull
          wrings out her hat and says that you fight very well, and that she wonders how it would have gone. You keep
          looking at the place where the spire was.
        else: Two thousand are on the grass, much as Tull had reckoned. She is not among them.
      - That night the sea is very still, and far out, somebody rings a bell.
    ending: refused
