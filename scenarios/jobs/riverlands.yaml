# A hunt with clues: three suspects, one afternoon, and a full moon.
title: The Wolf of Sallow Ferry
rules: bastards
summary: Find which of three villagers is the werewolf, before King Gere's soldiers burn the lot to be sure.
tone: a damp country mystery that ends in teeth
warnings: [mauled bodies, hanging, mob violence, a village burned, body horror, deep water]
vars:
  pay: 120
  clues: 0              # proofs against the wolf, at most 3
  saw_paw: false
  tam_clear: false
  miller_clear: false
  edge: 0               # wounds waiting for the wolf, at most 2
  mauled: false         # the wolf got among the houses
legacy:
  hoof_and_fin: 0
  draggles: 0
  wolf_spared: false
  refused_riverlands: false
  blamed_draggles: false
show:
  Hours to moonrise: max(0, 7 - hours)
show_if: visited(kit) and not visited(moonrise)
items:
  silver: {name: silvered blades and quarrels, words: [silver, quarrels, bolts, dagger]}
  chain: {name: a bear chain, words: [chain, manacles, fetters]}
  coracle: {name: a coracle, words: [boat, canoe, raft]}
triggers:
  gossip:
    if: alarms >= 2 + party // 2 and visited(village) and not visited(moot)
    text: >-
      You have asked too many questions too loudly. A deputation with eel spears wants to know whose side
      you are on, and it takes an hour to tell them.
    hours: 1
  sunset:
    if: hours >= 8 and visited(village) and not visited(moot)
    text: Corvane comes to fetch you. The moot will not wait any longer.
    goto: moot
defeat: savaged
start: lodge
scenes:
  lodge:
    title: King Gere's riverlands
    text: >-
      The Hoof & Fin are the game wardens, and always the first to hear of a Monster. At their lodge, Warden
      Corvane has a map on the table and has not been to bed.


      "Sallow Ferry. Three moons, three dead, and the last was my under-warden. It's a werewolf and it's one
      of the village. Tonight's the full moon. The king has sent a Captain Strake, with orders to be shown a
      pelt or a hanged culprit by sunrise. Failing that he bars the doors and burns the place, with two hundred
      people in it."


      He rubs his eyes. "I've got it down to three. I stood godfather or drank at the wedding for every one.
      Find out which, and do what I'd not be able to."
    details:
      map: Werewolves are marked with pins. He has run out, and gone on to thorns.
      orders: Dictated from the king's sickbed. Strake has carried out two such already, and was given a gold saddle.
      werewolf: >-
        You learned it with your letters. In either shape, silver blisters them and beasts will not bear them
        near. A wound on one shape shows on the other. Any decent spear will kill one.
    offer:
      patron: Warden Corvane of the Hoof & Fin
      pay: "{pay} silver"
      accept: kit
      refuse: {set: {refused_riverlands: true}, add: {hoof_and_fin: -2}, goto: towpath}
    choices:
      haggle:
        label: Ask for danger money
        words: [pay, price, bargain, more]
        once: true
        check:
          action: speak
          success: {text: He adds the dead man's wages. Nobody has come for them., add: {pay: 30}}
          failure: {text: '"Two hundred people," he says, and waits until you look away.'}
      simple:
        label: Ask why he does not lock up all three and wait
        words: [gaol, cage, obvious, arrest]
        once: true
        text: >-
          "There's one cage that might hold it, and it takes one. And the village won't stand for my laying
          hands on anybody without the say of the moot. That's all of them, on the green, at sunset. You get to
          name one name."

  kit:
    text: >-
      On the road you go over what every child knows. In either shape, silver blisters a werewolf and beasts
      will not bear one near. A wound on the wolf shows on the person. Plain steel kills them perfectly
      well, though silver is quicker, and you have a few things hidden in a willow along here.
    stash: {suggest: [silver, chain, coracle], then: crossing}

  crossing:
    title: The ferry
    text: >-
      The river is in flood. Ysolt Marl, broad and grey, hauls you over in tarry mittens. Corvane's mare has
      crossed here all her life, but since spring she has had to be blindfolded. He blames the high water.


      "Fares in the bucket," says Ysolt. "Go on, Corvane, tell them. I'm one of the three."


      "Three people nobody can vouch for on those nights," he says. "Her, Lathom the miller, and Tam Orrow.
      Tam's one of the Wooly Draggles, shepherds who've lost their flocks. Nobody wants them about."


      In midstream, a drowned tree swings round the bend towards the rope.
    details:
      mare: She has backed as far from the hauling rope as the deck allows, and is standing very near the water.
      bucket: Coppers and a few silver bits. A wooden spoon stands in it.
      mittens: Every hauler wears them. It is a warm day, though.
    choices:
      haul:
        label: Take the rope and haul
        words: [pull, help her, drag]
        check:
          action: heave
          success: {text: 'It passes a yard astern. "You can come again," says Ysolt.', goto: green}
          failure: {text: "The tree fouls the rope, and takes an hour to cut free.", hours: 1, goto: green}
      fend:
        label: Stand by to fend it off
        words: [pole, push, brace, block]
        check:
          reaction: block
          because: Dodging would save you and sink the ferry.
          success: {text: "{hero} takes it on a pole and walks it down the side.", goto: green}
          failure: {text: "It puts you on a mudbank for an hour.", hours: 1, goto: green}

  green:
    title: The favourite
    text: >-
      The village has made up its mind. A thin young man sits in the iron cage on the green, with his left
      hand in a rag, and a crowd is pelting him. His sister stands in front of the bars with a crook.


      "Bet Orrow," she tells you. "And that's Tam. He lost three hundred ewes to wolves, and now they think he is one."


      "He was found by the body, all over blood!" That is Lathom the miller, who has a wall of pelts at home
      and his left arm in a sling. "Hang him now, and we can all go to bed."
    details:
      cage: Built for a bear. The moot meets beside it at sunset, and will hang or lock up whoever you name.
      crowd: They can see the soldiers' cooking fires from here. Most of them used to like Tam.
      sling: '"Caught it in the gears," says Lathom, before you have asked.'
    choices:
      calm:
        label: Talk the crowd into going home
        words: [persuade, speech, reason, soothe]
        check:
          action: speak
          success:
            text: "They drift off, dropping their stones as if they had only been carrying them."
            goto: village
          failure: {text: They go when their arms are tired., hours: 1, goto: village}
      floor:
        label: Knock down the next one who throws
        words: [punch, hit, fight, fist]
        check:
          action: strike
          success: {text: "It is the blacksmith. Nobody else feels strongly enough.", alarms: 1, goto: village}
          failure:
            text: "It is the blacksmith, and he gets up. Sorting it out takes an hour."
            hours: 1
            goto: village
      command:
        label: Use the voice that clears a parade ground
        words: [order, army, noble, authority]
        if: status(army) or status(noble)
        text: Their legs have obeyed before they can think who you are.
        goto: village

  village:
    title: Sallow Ferry
    text: >-
      Forty roofs of dry reed. Tam is in the cage, the mill is at the top of the street, and the ferry house
      is at the bottom. The under-warden was found in the water meadow, and now lies in the icehouse.


      At sunset the village meets in moot, and you may name one name. Get it right, and you can meet the wolf on
      ground of your choosing. Get it wrong, and it will be loose among the houses. There is hardly time for
      everything, and any trap will be the better for an hour in hand.
    again:
      - {if: hours <= 2, text: "Back in the street. Doors close a little ahead of you, from the mill to the river."}
      - {if: hours == 3, text: "Strake's men are going from house to house, measuring the doors for bars."}
      - {if: hours == 4, text: "A woman goes by with her hens in a basket. The soldiers turn her back."}
      - {if: hours == 5, text: "The shadows of the roofs have crossed the street. Children are being called in early."}
      - {if: hours >= 6, text: "The light has turned yellow, and benches are being carried on to the green."}
    details:
      roofs: Strake's men have been round already, leaving a bundle of kindling by each house.
      mill: The wheel is stopped. It is odd how well the miller does, considering the harvest.
    branch:
      - {if: hours >= 7, text: "The sun is in the willows, and somebody is beating a pan. Time is up.", goto: moot}
    forage: true
    choices:
      body:
        label: See the body (1 hour)
        words: [icehouse, corpse, dead man, victim]
        if: hours < 7
        once: true
        hours: 1
        goto: icehouse
      meadow:
        label: Walk the water meadow (1 hour)
        words: [tracks, prints, field, scene]
        if: hours < 7
        once: true
        hours: 1
        goto: meadow
      tam:
        label: Question Tam Orrow (1 hour)
        words: [shepherd, draggle, cage, bet]
        if: hours < 7
        once: true
        hours: 1
        goto: shepherd
      mill:
        label: Call on Lathom at the mill (1 hour)
        words: [miller, wheel, flour]
        if: hours < 7
        once: true
        hours: 1
        goto: mill
      ferry:
        label: Call on Ysolt Marl (1 hour)
        words: [ferrywoman, ferry house, landing]
        if: hours < 7
        once: true
        hours: 1
        goto: ferryhouse
      eyot:
        label: Go out to the eyot (1 hour)
        words: [island, midstream, osiers]
        if: hours < 7 and (visited(meadow) or visited(icehouse))
        once: true
        hours: 1
        goto: channel
      ponder:
        label: Go over what you know
        words: [think, review, evidence, clues]
        text:
          - >-
            You sit on a wall with Corvane. Three suspects, and each keeps a left hand covered. Silver,
            wounds and beasts ought to tell you which.
          - {if: saw_paw, text: "The wolf is short of a finger, and works with tar."}
          - {if: tam_clear, text: "Tam came to that body to help. Nothing about him says wolf."}
          - {if: miller_clear, text: "Lathom's secret is brandy, and he handles silver like bathwater."}
          - if: clues > (1 if saw_paw else 0) + (1 if visited(eyot) else 0)
            text: Ysolt Marl goes to some trouble not to touch silver.
          - if: visited(eyot)
            text: "Whoever it is can splice a rope, and has been trying very hard not to kill anyone."
          - '"Nothing''s been right since spring," says Corvane. "Even the animals are out of sorts."'
      accuse: {label: Wait for the moot and name the wolf, words: [accusation, meeting, denounce, solve], goto: moot}

  icehouse:
    title: The icehouse
    text: >-
      Wil Sedge, the under-warden, has been a month on ice, among the eels. He was killed with one bite and
      not eaten. His hatchet lies on his chest, and one fist is still shut. There is osier bark under his nails,
      and the only osiers grow on the eyot, a little island in midstream.
    details:
      hatchet: Plain iron, and notched. He hit something.
      bite: The throat. Afterwards somebody closed his eyes and straightened his coat.
    choices:
      fist:
        label: Prise open the fist
        words: [hand, fingers, force, grip]
        check:
          action: heave
          success: paw
          failure: {text: It takes an hour and a kettle., hours: 1, goto: paw}
      study:
        label: Go over him inch by inch
        words: [search, inspect, scan, autopsy]
        check:
          action: aim
          dice: 1 if archetype(alchemist) or archetype(slayer) else 0
          success: {text: You find the tendon that lets the fingers go., goto: paw}
          failure: {text: The cold drives you out with nothing more., goto: village}

  paw:
    text: >-
      He is holding a toe from a left forepaw, taken off clean. One end has since turned into a little finger.
      It is too shrivelled to say whose, but the creases are black, and it smells of tar.
    set: {saw_paw: true}
    add: {clues: 1}
    goto: village

  meadow:
    title: The water meadow
    text: >-
      A cairn marks the place. Corvane put hurdles over the tracks last month, and the clay has kept them.
      A man's boots run up from the water, stumbling. The wolf comes after. Both of them came from the eyot,
      the little island in midstream.
    details:
      cairn: Somebody leaves marsh marigolds here, fresh every day. They grow on the river's edge.
      tracks: As broad as a plate. There are others over them, in clogs, with a dog.
    choices:
      read:
        label: Work out the order of the prints
        words: [track, scan, study, trail]
        check:
          action: aim
          dice: 1 if archetype(ranger) else 0
          success:
            text: >-
              The wolf left on three legs, dragging a length of chain, and went back into the river. The clogs
              and the dog came later, from inland, while the wolf's prints were still filling. The clogs knelt.
              "Those are Tam's," says Corvane. So Tam and the wolf are two different animals.
            set: {tam_clear: true}
            goto: village
          failure: {text: Half the village has been here to look. You follow a promising trail to a cow., goto: village}
      improvise:
        label: Try a method of your own
        words: [experiment, idea, reenact, hunch]
        check:
          action: any
          success:
            text: >-
              Corvane has never seen it done that way, but he agrees with the result. Tam's clogs came from inland,
              after the wolf had gone back into the river. It left a broken link of chain behind it.
            set: {tam_clear: true}
            goto: village
          failure: {text: You learn how deep the ditch is., goto: village}

  shepherd:
    title: Tam Orrow
    text: >-
      He has crawled to the back of the cage, where an old sheepdog has pushed her head through the bars and
      gone to sleep on his knee. His clogs are split.


      "I go out on the moons to kill it. I never get there in time. I tried to hold that man's neck shut."
      He shrugs. "If it's me or the whole village, say it's me. I've no sheep. Only don't tell Bet I said so."
    details:
      sheepdog: Her name is Fly. She has followed him everywhere since the flock went, and sleeps on him every night.
      clogs: Stained with sheep tar, like everything he owns.
    choices:
      unwrap:
        label: Get him to unwrap the hand
        words: [rag, bandage, wound, persuade]
        check:
          action: speak
          dice: 1 if status(trash) else 0
          success:
            text: Five fingers, and a festering gash where he tried to set a wolf trap. He was ashamed of it.
            set: {tam_clear: true}
            goto: village
          failure:
            text: '"So you can say it''s a wolf''s wound?" says Bet, and the crook comes down between you.'
            goto: village
      coin:
        label: Flick a silver bit at him without warning
        words: [test, toss, throw, money]
        check:
          action: aim
          success:
            text: "He catches it in his bare palm, holds it there unharmed, and asks if it is for the dog."
            set: {tam_clear: true}
            goto: village
          failure: {text: It rings off a bar. Three people see him flinch and run to tell the rest., goto: village}

  mill:
    title: Hob Lathom
    text: >-
      The miller talks to you on the step, with a cat winding round his ankles. He was in bed on all three
      nights. His wife says that he was not. He has lately bought ten yards of chain and a barrel of tar, and
      there are long scratches on the cellar hatch.


      "Rats," says Lathom.
    details:
      cat: A fat ginger. It climbs him, and he lets it settle in the sling.
      hatch: New padlock. The neighbours have heard howling from down there, on nights when the moon is bright.
    choices:
      creep:
        label: Get into the cellar by the millrace
        words: [sneak, break in, climb, burgle]
        check:
          action: leap
          dice: 1 if archetype(burglar) or archetype(assassin) else 0
          success: {text: "You come up through the floor, dripping, just as Lathom comes down the steps.", goto: cellar}
          failure: {text: "The wheel turns over once, with {hero} on it. Lathom bolts the door.", goto: village}
      lean:
        label: Mention what Strake does to people with secrets
        words: [threaten, intimidate, press, question]
        check:
          action: speak
          success: {text: He goes the colour of his flour and finds the key., goto: cellar}
          failure: {text: '"Hang the Draggle!" he shouts, for the street to hear, and slams the door.', goto: village}
      wink:
        label: Ask what he is paying the river gangs
        words: [crook, smuggling, ripflarians, racket]
        if: status(crook)
        text: You know a fence when you see one. He shushes you all the way down the steps.
        goto: cellar

  cellar:
    text: >-
      Sixty casks of Anzol brandy, none of them taxed. The chain is for the barge, and the scratches are from
      the hoops. On a nail hangs a cow's horn, cut to make a howl that keeps the neighbours indoors.


      Lathom stands over his strongbox, explaining. He has his bad arm out of the sling and both hands, ten
      fingers, buried in silver.
    set: {miller_clear: true}
    goto: village

  ferryhouse:
    title: Ysolt Marl
    text: >-
      She gives you nettle tea, and keeps her mittens on to pour. The room is very clean. There is a dog's
      basket by the stove, and a row of boys' caps on pegs.


      "Moon nights I take lads over, ahead of the king's press gangs. Thirty-one so far. They leave me their
      caps. So no, nobody saw me, and you'll kindly not tell the captain why."
    details:
      basket: '"He ran off in the spring. Twelve years I had him." She moves it an inch with her foot.'
      caps: They are real enough. But you would think that she would pick the dark of the moon for it.
    choices:
      tip:
        label: Press a silver bit into her hand for the tea
        words: [coin, test, pay, wrist]
        check:
          action: [speak, strike]
          penalty: alarm
          success:
            text: It slides inside the mitten. She says "How kind," and goes on smiling, with the sweat running down.
            add: {clues: 1}
            goto: village
          failure: {text: '"Bucket," she says, with her hands behind her.', goto: village}
      snoop:
        label: Have a look round while she fetches water
        words: [search, rummage, pry, cupboard]
        check:
          action: [leap, aim]
          penalty: alarm
          success:
            text: >-
              In the stove is a month's worth of bandage. On the shelf is her wedding ring, silver, with a pair
              of tongs.
            add: {clues: 1}
            goto: village
          failure: {text: She is standing in the door with the pail. There is no second cup., goto: village}

  channel:
    title: The channel
    text: >-
      The eyot is sixty yards out, a hump of osiers with the flood going by on both sides. Nobody will lend you
      a boat.
    details:
      osiers: Thick as a wall, except for one gap on the side that faces the ferry landing.
      flood: Brown, fast, and full of fence.
    choices:
      swim:
        label: Swim for it
        words: [dive, wade, water, cross]
        check:
          action: run
          who: all
          success: eyot
          failure: {text: "You land half a mile downstream, on the bank you started from.", hours: 1, goto: village}
      paddle: {label: Paddle over in a coracle, words: [boat, row, float], needs: coracle, goto: eyot}
      leave: {label: Leave it, words: [return, village, turn round], goto: village}

  eyot:
    title: The eyot
    text: >-
      In the middle stands an oak with the bark clawed off, and round it a chain, broken three times and three
      times mended. The collar is lined with sheepskin. Somebody comes here every month and locks it on.


      Each mend is served with tarred cord, in the long splice that is used on ferry ropes.
    add: {clues: 1}
    goto: village

  moot:
    title: The moot
    text: >-
      At sunset the village gathers at the cage. Captain Strake has ridden down to watch, on a gold saddle,
      eating a pear. Lathom has pushed to the front. Ysolt is at the back, by the river path, as far from the
      horses as she can get. Bet Orrow has hold of her brother's sleeve through the bars.


      "They'll cage Lathom on your word, and enjoy it," Corvane mutters. "For Ysolt they'll want proof. Name Tam
      and he'll be dead in five minutes, and Strake will go home. Only there's still a moon to come. Be sure."
    hours: max(0, 6 - hours)
    details:
      Strake: '"I need one for the report," he says pleasantly. "I don''t mind which."'
      cage: Somebody has already thrown a rope over the bough above it.
    choices:
      tam:
        label: Name Tam Orrow, and let him hang
        words: [shepherd, draggle, young man]
        text:
          - {if: tam_clear, text: "You know better, and Tam sees that you do. He nods."}
          - >-
            It takes four men to hold Bet and one to hang her brother. Strake writes a line in his report and
            marches his company away. All over the village, people take down their shutters for the first time in
            months. An old sheepdog sits under the bough and will not be moved.
        set: {blamed_draggles: true}
        add: {draggles: -2}
        goto: moonrise
      lathom:
        label: Name Hob Lathom
        words: [miller, hob, rich man]
        goto: caged
      ysolt:
        label: Name Ysolt Marl
        words: [ferrywoman, marl, hauler]
        text: Somebody laughs. She has carried every one of them to their wedding. You lay out what you have.
        branch:
          - {if: clues >= 2, text: "By the end nobody is laughing, and she has not said a word.", goto: confession}
          - check:
              action: speak
              dice: clues - 1 + (1 if tam_clear and miller_clear else 0)
              success: {text: "It is thin, but you end by asking her to take off her mittens.", goto: confession}
              failure:
                text: "They shout you down. When you can see the river path again, it is empty."
                goto: moonrise
      nobody:
        label: Name no one, and wait for the moon to tell you
        words: [unsure, abstain, refuse to say, silence]
        text: '"Sunrise, then," says Strake, and gives the core to his horse.'
        goto: moonrise

  caged:
    text: >-
      They turn Tam out and put Lathom in, and he offers them all money. Strake rides back to camp, saying
      that he will call for the pelt. You stand round the cage with your weapons drawn while the sky darkens,
      watching a fat man cry.
    goto: moonrise

  confession:
    title: Four fingers
    text: >-
      She pulls off the left mitten with her teeth. This close to the moon, nobody cares to put a rope on her.
      Strake says that he will call for the pelt. She walks down to the landing, and only you follow.


      "It was a passenger. He bit me and then he paid his fare. I chain myself on the eyot, and three times
      it's broken. Corvane's under-warden found out, and came to help me." She watches the east. "I'd have
      gone in the river long since, only nobody else can work this crossing, and I take the boys over when
      the king's press gang comes. That's what I tell myself. Three dead, and I'd still like to live. Isn't that
      disgusting?"


      There is a glow behind the willows. "Not while I'm me," she says, seeing your hand move. "If you don't mind."
    details:
      landing: Narrow, with deep water on three sides. There is an eel net, and a mooring post as thick as a man.
      mitten: The little finger is stuffed with wool.
    choices:
      bind:
        label: Chain her to the mooring post
        words: [bear chain, fetter, tie, restrain]
        needs: chain
        text: >-
          She shows you where it always goes wrong, and holds up her hair for the collar. It will slow her, at
          least.
        set: {edge: 2}
        goto: change
      snare:
        label: Rig the eel net as a trap
        words: [net, ambush, prepare, set]
        check:
          action: [aim, heave]
          dice: 1 if hours < 7 else -1
          success: {text: '"Lower," she says. "I go for the throat from underneath."', set: {edge: 2}, goto: change}
          failure: {text: You are still untangling it when she stops talking., goto: change}
      sit:
        label: Sit with her, and keep her talking
        words: [comfort, listen, company, stay]
        check:
          action: speak
          success:
            text: She names the thirty-one boys she has got away. She will hold on to the names as long as she can.
            set: {edge: 1}
            goto: change
          failure: {text: '"Don''t be kind," she says. "It makes it worse."', goto: change}

  change:
    text: >-
      The moon clears the willows. She has time to fold her shawl. Then her back goes, with a noise like a
      boat on shingle, and what gets up is the size of a pony and looks at you with no recollection at all.
    hours: max(0, 7 - hours)
    goto: wolf

  moonrise:
    title: Moonrise
    text:
      - The moon comes up, as yellow as a cheese.
      - {if: visited(caged), text: "Lathom goes on being Lathom."}
      - {if: blamed_draggles, text: "It shines on Tam Orrow, who stays exactly as he is. Bet looks from him to you."}
      - >-
        The howl comes from the ferry landing. Ysolt Marl has not had time to get away from the village. Her
        shawl lies on the planks, and something the size of a pony is loping up the street towards the houses.
    hours: max(0, 7 - hours)
    details:
      shawl: She folded it. A pair of mittens lies on top, side by side.
      street: Children sleep in the lofts here, behind a few inches of reed.
    choices:
      intercept:
        label: Run to head her off
        words: [sprint, chase, race, hurry]
        check:
          action: run
          who: all
          success:
            text: "You meet her at the pump, and she comes straight through you."
            bruises: 1
            everyone: true
            goto: wolf
          failure: {text: She has been through one house before you get there., set: {mauled: true}, goto: wolf}
      lure:
        label: Draw her on to yourself
        words: [shout, bait, taunt, distract]
        check:
          reaction: redirect
          because: She is fifty yards off, and it is her attention that you need.
          success: {text: It works far better than you would like., bruises: 2, goto: wolf}
          failure:
            text: She has heard something better behind a door. You arrive second.
            set: {mauled: true}
            goto: wolf

  wolf:
    title: The wolf
    text: >-
      She is grey, and broad in the shoulder, and short of a toe. Keep hurting her. Give her a round's peace, or
      let this go past the fourth, and she will run, and heal as she runs.
    fight:
      foes:
        - monster: werewolf
          name: the wolf
          hp: 1 + 9 * party
          attacks: 1 if party == 1 else (3 * party + 1) // 2
          after_four: flee
      rounds:
        - if: round == 1 and visited(confession)
          text:
            - You knew where she would be, and your first blows land before she has found her feet.
            - {if: edge == 1, text: "Something in her is still counting boys, and hangs back."}
            - {if: edge == 2, text: "She springs, and is brought up short. It costs her dearly to tear loose."}
          wound: (edge + 1) * party
        - {if: round == 3, text: She has stopped snarling and begun to think.}
      choices:
        silver:
          label: Give her the silver
          words: [quarrel, silvered blade, bolt]
          needs: silver
          once: true
          check:
            action: [aim, strike]
            success: {text: The wound smokes. She screams in two voices., wound: 3 + party}
            failure: {text: It goes wide and is lost in the dark.}
      won: mercy
      fled: chase
      retreat: {text: "You get a wall between you and her, and listen to the rest of the night.", goto: savaged}

  chase:
    title: Blood on the reeds
    text: >-
      She breaks away over a wall, and you can hear her wounds closing as she goes. The trail leads along the
      dyke to the tithe barn, where the old and the sick have been put for safety. It has one door. Inside,
      she will be whole again, and cornered, and you will have to fight it all over.
    details:
      dyke: It goes the long way round. A good jumper could take the ditches instead.
      barn: Somebody inside has started a hymn.
    choices:
      dash:
        label: Run the dyke
        words: [sprint, follow, pursue]
        check:
          action: run
          who: all
          success: {text: You reach the door on her heels., goto: barn}
          failure: {text: The hymn has stopped when you get there., set: {mauled: true}, goto: barn}
      vault:
        label: Cut across the ditches
        words: [jump, shortcut, hurdle]
        check:
          action: leap
          who: all
          success: {text: You are in the barn before her., goto: barn}
          failure: {text: The third ditch is wider. You hear the rest from inside it., set: {mauled: true}, goto: barn}

  barn:
    text: People scramble for the loft. The door swings shut, and the moon comes through the slats in stripes.
    fight:
      foes:
        - monster: werewolf
          name: the wolf
          hp: 1 + 9 * party
          attacks: party
          cornered: true
          after_four: parlay
      choices:
        call:
          label: Call her by her name
          words: [ysolt, plead, remind, ferry]
          once: true
          check:
            action: speak
            dice: 1 if visited(confession) else 0
            success:
              text: '"Ferry!" shouts {hero}. Thirty years of habit turn her head, and leave her throat open.'
              wound: 2 + 2 * party
            failure: {text: Nobody of that name is here.}
        beam:
          label: Bring the hay hoist down on her
          words: [drop, pulley, timber]
          once: true
          check:
            action: heave
            success: {text: It catches her across the hips., wound: 2 + 2 * party}
            failure: {text: It was better built than it looked.}
      won: mercy
      parlay: {text: "You keep saying her name. Too spent to stand, she lies down to listen.", goto: mercy}
      retreat: {text: "You get a wall between you and her, and listen to the rest of the night.", goto: savaged}

  mercy:
    title: Before the moon sets
    text:
      - >-
        She lies on her side, breathing in jerks. The eyes are Ysolt Marl's. Kill her now and there will be a
        pelt. Wait, and there will be a woman of fifty who needs stitches, and another full moon in a month.
      - {if: mauled, text: "Behind you they are carrying out tonight's dead, on doors."}
      - if: blamed_draggles
        text: The soldiers have gone, and the report is written. Whatever you do now is on your own account.
        else: At sunrise Captain Strake will want his pelt. If she is still in it, you will have to get round him.
      - >-
        Corvane has brought a lantern. "There's a dry well at the lodge that would hold her," he says.
        "Probably. She's killed my under-warden, and she's the only one who can get the boys over the river when
        the press gang comes." He does not tell you what to do.
    details:
      eyes: They go to your weapon, and back to you. You cannot tell which she is asking for.
      lantern: It is shaking. He gave her away at her wedding.
    choices:
      kill:
        label: Finish it
        words: [slay, end, pelt, stab]
        text: It takes one thrust of ordinary steel. Corvane does the skinning himself, and will not be helped.
        branch:
          - {if: blamed_draggles, goto: two_graves}
          - {goto: pelt}
      spare:
        label: Let her live
        words: [mercy, wait, well, save]
        text: You sit with her until the moon is down, and then put Corvane's coat over what is left.
        branch:
          - {if: blamed_draggles, goto: scapegoat}
          - {goto: sunrise}

  sunrise:
    title: Captain Strake
    text: >-
      Ysolt is under the nets in Corvane's cart. The soldiers have lit their torches and are spreading out
      along the street. Strake looks at the blood on you, and then about him for the pelt.


      "I do hope you have something for me," he says. "That shepherd is still about, if you're stuck."


      You will get one try. If it fails, you can fight his soldiers or watch the village burn.
    details:
      torches: The men holding them are convicts, serving out their sentences. Few of them look keen.
      cart: The nets are breathing. He has not noticed yet.
    choices:
      lie:
        label: Swear that the carcass went down the river
        words: [bluff, deceive, story, drowned]
        check:
          action: speak
          need: 2
          success:
            text: Corvane, who has never told a lie, says that he saw it sink. Strake has him sign.
            goto: kept
          short: {text: '"I believe you," says Strake. "But I can''t put it in a box for the king."', goto: torches}
          failure: {text: '"What a shame," says Strake.', goto: torches}
      bribe:
        label: Have Lathom give up his best wolfskin and his brandy
        words: [miller, blackmail, casks, fake]
        if: miller_clear
        check:
          action: speak
          dice: 1
          success: {text: The skin has moth in it. Strake counts the casks and finds it very fresh., goto: kept}
          failure: {text: '"This has been a rug," says Strake. He takes the brandy anyway.', goto: torches}
      shepherd:
        label: Give him Tam Orrow
        words: [hang, draggle, scapegoat, blame]
        text: >-
          Tam walks to the tree by himself. Bet has to be held, and from where they hold her she can see into
          the cart.
        set: {blamed_draggles: true}
        add: {draggles: -2}
        goto: scapegoat
      uncover:
        label: Pull back the nets and give him Ysolt
        words: [betray, reveal, ysolt, hand over]
        goto: given_up

  torches:
    text: He lifts one finger. The first torches start towards the thatch, and you are standing in the way.
    fight:
      foes:
        - {name: convict soldiers, goons: 3 * party, boss: Captain Strake}
      won:
        text: >-
          With Strake in the mud, the rest recall that they never volunteered. His clerk writes whatever Corvane
          says.
        goto: kept
      parlay: {text: '"On reflection," says Strake, with your point at his collar, "I saw it sink."', goto: kept}
      retreat: {set: {wolf_spared: true}, goto: burned}
      lost: {set: {wolf_spared: true}, goto: burned}

  # Turning it down.
  towpath:
    title: The towpath
    text: >-
      Corvane rolls up his map. "I'll try it myself, then," he says. "I expect I'll guess wrong."


      There is one road out of the riverlands, and at dusk it has a barrier across it. A sergeant of the
      king's looks over your weapons with approval. "Captain's short of hands for the cordon. Ten silver, and
      all you do is stand in a field and see nobody leaves. Or it's vagrancy, and five years in the hills."
    hours: 7
    details:
      barrier: Behind it stands a wagon of pitch. They brought it before they heard whether it would be needed.
      sergeant: He has a thief's brand on his thumb. It is how the king does most of his recruiting.
    choices:
      enlist: {label: Take the ten silver, words: [join, agree, cordon, serve], goto: cordon}
      bolt:
        label: Break for the reeds
        words: [flee, escape, sprint, marsh]
        check:
          action: run
          who: all
          success: {text: The sergeant decides that you are not worth wet feet., goto: reeds}
          failure: {text: The reeds are full of soldiers too., goto: pressed}
      resist: {label: Decline with weapons, words: [fight, draw, battle], goto: pressed}

  pressed:
    text: '"Vagrants," the sergeant calls, wearily, and his men put down their supper.'
    fight:
      foes:
        - {name: convict soldiers, goons: 3 * party, boss: the sergeant}
      won: reeds
      retreat: reeds
      lost: {text: You wake in a field with a spear propped in your hand., rest: 1, goto: cordon}

  cordon:
    title: The cordon
    text: >-
      All night you hear howling, and once Corvane's horn. At sunrise he comes out with nothing, and four
      soldiers hold him while the thatch is lit. Then the smoke parts in front of you. A woman with a
      shepherd's crook is leading nine children along the ditch, straight at your post. The next picket is thirty
      yards off.
    details:
      children: They are holding on to a rope, and have been told that it is a game.
      picket: Bored, with a crossbow. The penalty for letting anyone by is to be put in with them.
    choices:
      divert:
        label: Give the picket something else to look at
        words: [distract, let them pass, help them, shout]
        check:
          reaction: redirect
          because: Only his eyes need moving.
          success: {text: He is still looking for your wolf when the last child is through the hedge., goto: nine}
          failure: {text: "He shoots, and {hero} is in the way. Then everyone is running.", bruises: 2, goto: nine}
      halt: {label: Do what you are paid for, words: [stop them, obey, turn back], goto: ashes}

  reeds:
    title: The reeds
    text: >-
      You lie up in the marsh. At sunrise Corvane has no wolf to show, and Sallow Ferry goes up like a hayrick.
      Out on the river the ferry has been cut adrift, with nine children on it and nobody to steer. The weir
      is a quarter of a mile down. Nobody has seen you, and the road is clear.
    details:
      ferry: Its rope trails in the water, about forty yards out.
      weir: You can hear it from here, even over the fire.
    choices:
      swim:
        label: Swim for the trailing rope
        words: [rescue, dive, save, children]
        check:
          action: [run, heave]
          penalty: alarm
          success: {text: You bring it in a yard at a time., goto: nine}
          failure: {text: "You ground it on the very lip of the weir, using {hero} as a fender.", goto: nine}
      walk: {label: Take the road, words: [leave, go, away], goto: ashes}

  nine:
    title: Nine
    text: >-
      You leave the children with the Wooly Draggles, shepherds who have lost their flocks and have little
      enough to share. Nine, then. Sallow Ferry had two hundred people.


      Corvane finds you there, with his eyebrows burnt off. He counts the children twice. "That was well
      done," he says. "It would have taken you one afternoon." Next full moon there is howling further down
      the river, and every warden of the Hoof & Fin has your description.
    add: {draggles: 1}
    ending: refused

  ashes:
    title: Nothing to do with you
    text:
      - if: visited(cordon)
        text: The woman looks at you for some time, and then turns the children round. The sergeant pays promptly.
        else: You are over the hill before the ferry reaches the weir, so you never know for certain.
      - >-
        Sallow Ferry burns until noon. Strake is given a gold bridle. Corvane nails a list of the dead to the
        door of every lodge of the Hoof & Fin, with a line at the bottom saying who was asked.
      - A month later there is howling further down the river. Wolves can swim.
    add: {draggles: -1}
    ending: refused

  # Endings for those who took the job.
  pelt:
    title: A pelt for the king
    text:
      - >-
        Strake has it boxed, and seems a little sorry about the kindling. Corvane pays your {pay} silver without
        looking at it. Tam Orrow goes home with his sister and his dog, and the Draggles pass your name around.
      - {if: mauled, text: "There are new graves that a quicker answer would have saved."}
      - {if: visited(caged), text: "Lathom is suing."}
      - >-
        Nobody else can work the ferry. In the autumn the press gang comes, and finds every boy in the village
        on the near side of the river.
    add: {hoof_and_fin: 2, draggles: 1}
    ending: success

  kept:
    title: Closed one night a month
    text:
      - >-
        The soldiers march. Corvane pays your {pay} silver and enters the wolf in his book as drowned. Tam Orrow
        is given a job, sitting by the lid of a dry well with a spear, and his dog sits a good way off.
      - if: mauled
        text: Ysolt learns the names of that night's dead. Their families go round by the bridge, eleven miles.
        else: The under-warden's mother goes round by the bridge, eleven miles, and everybody knows why.
      - >-
        "I owe you," Ysolt says, hauling you back across. "I don't say I thank you." The well has held so far.
        You find that you always know what the moon is doing.
    set: {wolf_spared: true}
    add: {hoof_and_fin: 1, draggles: 1}
    ending: success

  two_graves:
    title: One too many
    text: >-
      The village is standing and the wolf is dead, and Corvane pays the {pay} silver because that was the
      bargain. The king's report says Tam Orrow, and nobody cares to correct it.


      Bet digs the grave herself. When you pass she straightens up and looks at you carefully, front and side,
      the way a shepherd learns a face in a flock.
    add: {hoof_and_fin: 1}
    ending: partial

  scapegoat:
    title: One for the report
    text: >-
      The king is told that the wolf of Sallow Ferry was a shepherd. The village stands, and the ferry runs.
      Once a month Ysolt Marl climbs down a dry well, and Corvane sits on the lid. He pays you by messenger.


      "I owe you my life," she says, "and I know what you bought it with." So does Bet Orrow. She has taken
      her brother's dog and gone to tell the Draggles, one camp at a time.
    set: {wolf_spared: true}
    add: {hoof_and_fin: -1}
    ending: partial

  given_up:
    title: By daylight
    text: >-
      She blinks at the sun, sees the torches, and understands. "Quite right," she says. They hang her in
      Corvane's coat, in front of everyone she ever carried.


      The village stands, and Tam Orrow goes free. Corvane counts out {pay} silver. "You might have done it
      while she was a wolf," he says. "She'd not have had the hour of thinking she would live."
    add: {hoof_and_fin: 1, draggles: 1}
    ending: partial

  burned:
    title: Dry reed
    text: >-
      It takes less time than you would have thought. Corvane drives his cart out through the smoke with you
      thrown on top of the nets, and perhaps sixty others get to the river.


      Ysolt Marl is alive, and owes it to you. She sits on the tailboard and watches what it cost until the
      road bends.
    add: {hoof_and_fin: -2}
    ending: failure

  savaged:
    title: A long night
    text:
      - >-
        Morning finds you alive and of no use to anyone. Corvane looks you over for bites, and says that you
        have been lucky. The wolf killed eleven and swam the river. Nobody comes to work the ferry.
      - if: blamed_draggles
        text: They had all taken their shutters down, on your word. Bet Orrow cuts her brother from the tree alone.
        else: >-
          There is no pelt. Strake waits until the sun is quite clear of the willows, to be fair, and then gives
          the order. Sallow Ferry burns until noon.
    add: {hoof_and_fin: -1}
    ending: failure
