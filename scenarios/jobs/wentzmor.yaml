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
legacy:
  baileymen: 0
  lionheart: 0
  massierto_free: false
  refused_wentzmor: false
  sold_baileymen: false
show:
  Hours to dawn: max(0, 8 - hours)
show_if: visited(kit)
items:
  rope: {name: a climbing kit, words: [rope, grapnel, pitons]}
  picks: {name: a roll of lockpicks, words: [picks, lockpicks, skeleton key]}
  habit: {name: friars' habits, words: [habit, habits, robes, disguise]}
  smoke: {name: a smoke pot, words: [smoke, pot, bomb]}
triggers:
  dawn:
    if: hours >= 8 and not (found or refused_wentzmor or visited(gallows))
    goto: gallows
  garrison:
    if: alarms >= 2 and visited(screw) and not (roused or visited(exits) or visited(gallows))
    text: >-
      A cord twitches along the wall, and far off a hundred little flags drop on their hooks. It is how
      they raise the alarm here. The whole garrison is getting out of bed, very quietly, and the way out
      will be watched.
    set: {roused: true}
defeat: collected
start: chandlery
scenes:
  chandlery:
    title: Wentzmor, after dark
    text: >-
      The town clings to a dead volcano, and King Walfrip keeps his critics inside it. Odile Varn receives
      you over a candle shop, with her nephew minding the door. She speaks for the Lionheart Alliance, who
      want the old royal family back.


      "Massierto. The painter. He raised half a province against Walfrip, and he is alive because the king
      wanted a portrait. He has made it last three years. Today he ran out of canvas, and he hangs at dawn.
      Bring him to me at the old lime kiln."


      She squares the purse with the table's edge. "You will hear about the count, so hear it from me. The
      Warden counts her prisoners every morning, and for each one missing she hangs five. I have decided that
      he is worth it."
    details:
      Massierto: The best painter in Murno, and the nearest thing that its rebels have to a leader.
      nephew: Florian, nineteen. He has a new sword and keeps checking that it is still there.
      portrait: '"Walfrip has not slept properly in years. He asked to be painted asleep, to see how it looks."'
      count: '"Every dawn, by voice, cell by cell. A bolster under a blanket will not do. The five are drawn by lot."'
      purse: Old coin, with King Hollern's head on it. The Alliance will not carry the other kind.
    offer:
      patron: Odile Varn of the Lionheart Alliance
      pay: "{pay} silver"
      accept: {text: '"Eight hours," she says, and pinches out the candle.', goto: kit}
      refuse: {set: {refused_wentzmor: true}, add: {lionheart: -1}, goto: nephew}
    choices:
      haggle:
        label: Point out that it is a volcano, and ask for more
        words: [money, price, bargain, pay]
        once: true
        check:
          action: speak
          success: {text: She works a ring off her finger. It takes some doing., add: {pay: 50}}
          failure: {text: "\"Do speak up,\" she says. \"I think they missed that in the street.\""}
      doubt:
        label: Ask who does it if you will not
        words: [alternative, otherwise, instead]
        once: true
        text: She takes care not to look at the door. The boy beside it stands up straighter.

  kit:
    text: You have worked Wentzmor before, and there is a loose stone behind the assay office.
    stash: {suggest: [rope, picks, habit, smoke], then: town}

  town:
    title: Casing the mountain
    text:
      - >-
        The king likes silence, so the streets are laid with straw and the night market trades in whispers.
        Even his guards go shod in felt, and are known as felts. Above the roofs stands the dungeon gate, and
        above that the rim of the crater.
      - >-
        Two sets of people know the mountain. The Baileymen smuggle prisoners out of it, and keep a laundry
        where everyone knows they are not to be found. The Torch & Hammer, the miners' guild, have the lamps
        lit in their hall. Either might give you a way in, and a way out again.
      - if: party >= 3
        text: >-
          Whatever you learn will cost time. With so many to hide, allow five or six hours to get in, find
          him and climb out. You will want it still to be dark when you do.
        else: >-
          Whatever you learn will cost time. Allow four or five hours to get in, find him and climb out. You
          will want it still to be dark when you do.
    again: Back on the straw, between the market and the gate. Up on the rim they are testing the trapdoor.
    details:
      straw: Changed daily at the town's expense. The roosters were dealt with some years ago.
      gate: Black iron, oiled like a watch. A notice says that the condemned may have a confessor at any hour.
      market: Lamp oil, hot chestnuts, and places in the queue for tomorrow's hanging.
    market: true
    choices:
      laundry:
        label: Call on the Baileymen at the laundry (1 hour)
        words: [gang, smugglers, washhouse, steam]
        once: true
        hours: 1
        goto: laundry
      miners:
        label: Call on the miners (1 hour)
        words: [union, guild, hall, torch and hammer]
        once: true
        hours: 1
        goto: union
      scout:
        label: Climb to the rim and time the guards (2 hours)
        words: [watch, spy, survey, observe]
        once: true
        hours: 2
        goto: rim
      plan: {label: Settle on a way in, words: [begin, start, enter, decide], goto: plan}

  laundry:
    title: Mother Tench
    text: >-
      The chief of the Baileymen is sixty, and red to the elbows. She goes on feeding sheets to the mangle
      while six of her people find reasons to stand behind you.


      "We've had ninety out of there and never cost a life, because we take the ones who are written down
      dead. Yours is famous. Can't be done decently. So why would I lend you my door?"
    details:
      mangle: A boy of fifteen turns it. He has her chin, and so do two of the others.
      sheets: Prison issue. She has had the contract for twenty years and has never lost a pillowcase.
    choices:
      buy:
        label: Offer her sixty silver of your fee
        words: [pay, bribe, money, share]
        text: '"Now that is a reason."'
        add: {pay: -60}
        goto: secret
      oath:
        label: Give her your word, as one thief to another
        words: [crook, swear, promise, honour]
        if: status(crook) or archetype(burglar)
        text: She asks who taught you, and it turns out that she laid him out. That makes you nearly family.
        goto: secret
      coax:
        label: Tell her what it would do to Walfrip to lose this one
        words: [persuade, convince, flatter, talk]
        check:
          action: speak
          success: {text: The mangle stops. She is picturing it., goto: secret}
          failure: {text: '"Lovely speech. Mind the step."', goto: town}

  secret:
    text: >-
      She draws it in soap on the table: an old lava flue behind the rinsing tank, flooded for forty feet,
      that comes up inside. Then she wipes it out with her forearm.


      "My lads are in there every night. Warden Skerrit would give her eyes for that picture. You never saw it."
    set: {knows_flue: true}
    goto: town

  union:
    title: The Torch & Hammer
    text: >-
      One wall of the hall is a slate, and on it is chalked what Walfrip owes the miners for his war. The
      steward, Dagny Holt, is on a ladder adding the interest.


      "We dug that gaol, and we still run the hoist that takes the bread down. I could forget to chain it.
      Only I don't do favours for people I haven't seen sweat." She nods at an anvil in the middle of the floor.
    details:
      slate: The figure has gone round a corner and started on the next wall.
      anvil: New members carry it to the door. The floorboards record a number of attempts.
    choices:
      lift:
        label: Carry the anvil to the door
        words: [haul, hoist, pick up, sweat]
        check:
          action: heave
          success:
            text: '"Number three shaft," says Holt. "You wind it yourself."'
            set: {has_hoist: true}
            goto: town
          failure: {text: "The floor gains a dent, and {hero} a limp. Holt goes back to her sums.", goto: town}
      wages:
        label: Show her your hands, and talk about wages
        words: [drone, trash, worker, calluses]
        if: status(drone) or status(trash)
        text: >-
          She comes down the ladder and has a look. "Who was it never paid you? No, they're all one. Number
          three shaft."
        set: {has_hoist: true}
        goto: town
      audit:
        label: Check her arithmetic
        words: [sums, interest, figures, slate]
        check:
          action: aim
          success:
            text: She has dropped a nought, in the king's favour. For that you may have the hoist and her blessing.
            set: {has_hoist: true}
            goto: town
          failure: {text: "Her arithmetic is perfect, and she has you shown out.", goto: town}

  rim:
    title: The rim
    text: >-
      From up here the dungeon is a screw thread of lamplight, winding down the throat of the volcano. You
      lie on the cold clinker and count the felts as they pass the lamps.
    check:
      action: aim
      dice: 1 if archetype(ranger) else 0
      success:
        text: Every quarter hour two patrols meet, share a pipe, and leave a whole turn unwatched. You can use that.
        set: {knows_rounds: true}
        goto: town
      failure: {text: "Cloud fills the crater. A stone goes from under {hero}, and falls for a long time.", goto: town}

  plan:
    title: The way in
    text:
      - >-
        You lay it out on a barrel head with chestnuts. The dungeon is one long spiral ramp, and Massierto is
        on the ninth turn down. Anyone with a story can try the gate, and anyone with fingers can try the crater.
        Whichever you choose will take an hour.
      - {if: knows_flue, text: "Mother Tench's flue is the quietest way, if you can hold your breath."}
      - {if: has_hoist, text: "The miners' hoist is unchained, and wants only a strong back."}
    details:
      gate: One clerk and a guardroom. If the story fails, you meet the guardroom.
      crater: Two hundred feet of rotten glass. A slip will cost you skin and an hour.
    choices:
      flue: {label: Swim the Baileymen's flue, words: [tunnel, dive, tank, water], if: knows_flue, hours: 1, goto: flue}
      hoist: {label: Ride the miners' hoist, words: [shaft, winch, bread, lift], if: has_hoist, hours: 1, goto: hoist}
      gate: {label: Try a story at the gate, words: [bluff, front, door, talk], hours: 1, goto: gate}
      crater: {label: Climb down the crater, words: [descend, cliff, rim, scale], hours: 1, goto: crater}

  flue:
    text: The flue is as wide as a coffin and full of warm rinse water. You breathe out to fit.
    check:
      action: run
      who: all
      dice: 1
      success: {text: You surface behind a rack of buckets. Someone has left a dry towel., goto: screw}
      failure:
        text: "You take a wrong fork, and spend an hour with your lips to an inch of air."
        hours: 1
        goto: screw

  hoist:
    text: You crouch among tomorrow's loaves and pay the rope out hand under hand. The brake is a rumour.
    check:
      action: heave
      dice: 1
      success: {text: The cage touches bottom like a cat., goto: screw}
      failure:
        text: The rope runs, and the landing goes by on its way up.
        check:
          reaction: [block, dodge]
          who: all
          success: {text: "You jam the cage against the wall, with a shriek of iron.", alarms: 1, goto: screw}
          failure: {text: The bread breaks your fall. It is an hour's climb back., hours: 1, alarms: 1, goto: screw}

  gate:
    title: The gate
    text: A clerk slides back the hatch and holds up a card. It says STATE YOUR BUSINESS, SOFTLY.
    details:
      clerk: He has a cold, and is terrified of sneezing.
      card: He has others. You can see NO, and the corner of GUARDS.
    choices:
      confess:
        label: Come from the Church of Absolute Mercy, to hear the last confession
        words: [habit, disguise, priest, church]
        needs: habit
        text: He would sooner argue with the volcano than the Church. Your escort leaves you at the first turn.
        goto: screw
      rank:
        label: Demand a tour in your father's name, though it will be noticed
        words: [noble, title, birth, inspect]
        if: status(noble)
        text: >-
          He lets you in, and then sends word upstairs. The king likes to hear when a count's family takes an
          interest.
        alarms: 1
        goto: screw
      varnish:
        label: Say that you have brought the varnish
        words: [lie, delivery, bluff, tradesman]
        check:
          action: speak
          success: {text: "He finds a card that says ABOUT TIME.", goto: screw}
          failure: {text: He sorts through his cards. You know which one he wants., goto: guardroom}

  guardroom:
    text: The felts come out with padded clubs, and one puts a finger to his lips.
    fight:
      foes:
        - {name: felts, goons: 3 * party, boss: the turnkey}
      won: {text: You stack them behind the door and go down., alarms: 1, goto: screw}
      parlay: {text: '"I fainted," whispers the turnkey, and lies down.', goto: screw}
      retreat: {text: "You lose them on the slope. That leaves the crater.", hours: 1, alarms: 1, goto: crater}

  crater:
    title: The crater
    text: The wall goes down in black ribs, sharp as crockery. Far below, a lantern strolls along a ledge.
    details:
      ribs: Lava, cooled in mid-drip. About one hold in five comes away in the hand.
      lantern: It stops now and then, and tilts upward.
    choices:
      abseil:
        label: Go down on a rope
        words: [kit, grapnel, lower, line]
        needs: rope
        text: You wait for the lantern to pass, and drop in behind it.
        goto: screw
      climb:
        label: Trust your fingers
        words: [descend, scramble, hands, free climb]
        check:
          action: leap
          who: all
          dice: 1 if knows_rounds else 0
          success: {text: "You reach the top of the ramp with all your fingers, more or less.", goto: screw}
          failure:
            text: "A rib snaps. You hang for an hour while the lantern looks for the noise."
            hours: 1
            goto: screw

  screw:
    title: The Screw
    text: >-
      One ramp, cells on the left, a drop on the right. Every door has a neat label giving the name and the
      opinion. Between you and the ninth turn is a grille, and a felt on a stool with the key round his neck.


      A cord runs along the wall to the barracks. Two Alarms, counting any that you raised in town, and
      somebody will pull it. Getting out past a waking garrison is a different job altogether.
    details:
      label: '"Edda Prowse, schoolmistress. Remarked on the price of bread." They are arranged by subject.'
      grille: A good lock in a bad wall. There is room to swing round the end, over the drop.
      stool: One leg has been sawn short, so that nobody can doze on it.
    choices:
      swing:
        label: Swing round the end of the grille
        words: [sneak, climb, creep, slip past]
        check:
          action: leap
          who: all
          penalty: alarm
          dice: 1 if knows_rounds else 0
          success: {text: "For a moment there is nothing under you at all. He goes on picking his teeth.", goto: mishap}
          failure: {text: "He looks round. You get by only after a long spell under the ledge.", hours: 1, goto: mishap}
      cosh:
        label: Drop the guard, though he will be missed
        words: [punch, hit, knock out, tackle]
        check:
          action: strike
          penalty: alarm
          success: {text: "He folds up without a sound, as trained.", alarms: 1, goto: mishap}
          failure: {text: "It takes three blows, and the stool goes over the edge.", alarms: 1, goto: mishap}
      pick:
        label: Wait for him to stretch his legs, and pick the lock
        words: [lockpicks, unlock, tools]
        needs: picks
        text: Four pins. You lock it again behind you.
        goto: mishap
      improvise:
        label: Try something of your own
        words: [trick, distract, idea]
        check:
          action: any
          success: {text: "It works, and he will be puzzling over it until morning.", goto: mishap}
          failure: {text: "It works at the third attempt.", hours: 1, goto: mishap}

  mishap:
    text:
      - if: party >= 3
        text: The shadows will only hide you one at a time, and the way down takes two hours. Still, it goes well.
        else: You spend an hour going down from shadow to shadow. It is all going rather well.
    hours: 2 if party >= 3 else 1
    table:
      1-2:
        text: Then a prisoner sees you, and draws breath to shout his good news to the neighbours.
        check:
          reaction: redirect
          because: He is behind a locked door, and only a look or a word can reach him.
          success: {text: "He lets it out slowly, and salutes.", goto: cell}
          failure: {text: '"RESCUE!" It goes round the crater twice.', alarms: 1, goto: cell}
      3-4:
        text: Then the night shift starts limewashing the seventh turn. You stand in a privy for an hour.
        hours: 1
        goto: cell
      5-6:
        text: Then you find the eighth turn shut for the hanging, and full of carpenters.
        branch:
          - if: knows_rounds
            text: "You saw a service stair from the rim. It costs only an hour."
            hours: 1
            goto: cell
          - {text: It is two hours before they knock off., hours: 2, goto: cell}

  cell:
    title: The ninth turn
    text: >-
      The label says MASSIERTO, PAINTER, VARIOUS. The door is open and the cell is empty.


      "An hour ago you would have had him," says the next cell. Seven foreign soldiers sit there in a row, with
      their boots polished. "Captain Serrat, of the Yazakir. We hunt Doneen, the hill clan who lost our civil
      war. We followed some over the border, and your king collected us. I know where they took your man. Swear
      to let us out and I shall tell you. Break your word, and I shall wake the mountain."
    details:
      boots: Polished with their butter ration. They fully expect to be going back to work.
      Doneen: '"Shepherds. They carry horns, which is against the law." He has their names by heart, the children too.'
      door: There is a thumbprint of blue paint on the edge, still wet.
    choices:
      swear:
        label: Swear to let the Yazakir out
        words: [promise, agree, deal, oath]
        goto: promise
      track:
        label: Follow the drips of paint
        words: [trail, blue, scan, spots]
        check:
          action: aim
          success: {text: "A spot of blue every ten paces. He has been leaving them on purpose.", goto: anteroom}
          failure: {text: You follow three years of drips to a number of places., hours: 1, goto: anteroom}
      salute:
        label: Ask him as one soldier to another
        words: [army, veteran, regiment, rank]
        if: status(army)
        text: >-
          He has not been asked for a report in a year, and it is out before he can price it. Tenth turn, green
          door.
        goto: anteroom
      search:
        label: Try every door yourself (1 hour)
        words: [hunt, explore, ignore him]
        hours: 1
        text: You find a great many people who are not Massierto, and have to shut the door on each.
        goto: anteroom

  promise:
    text: >-
      "Tenth turn, the green door. One wheel there opens every cell on these two turns." He smiles.
      "I have an excellent voice. If you leave without us, you will hear it."
    goto: anteroom

  anteroom:
    title: The King of Lime
    text:
      - >-
        Outside a green door, a thin man in a nightshirt is walking up and down. It takes you a moment to
        know him from the coins. King Walfrip has had one last sitting, and sees no point in going to bed. His
        bodyguard lines the ramp below, within call, facing the wall so as not to disturb him.
      - if: hours == 7
        text: Within the hour they will come for Massierto. If you wait the king out, you will be too late.
    details:
      nightshirt: White with lime dust. There is mail under it.
      bodyguard: Sixty at least. Lay a finger on him and nobody on this mountain will see morning.
    choices:
      tiptoe:
        label: Cross behind him as he turns
        words: [sneak, creep, slip, dart]
        check:
          action: leap
          who: all
          penalty: alarm
          success: {text: "Eleven paces, and turn. You are across by the ninth.", goto: studio}
          failure: {text: "He stops. He listens, for an hour, while you lie behind a bench.", hours: 1}
      lull:
        label: Hum something low from the shadows
        words: [sing, lullaby, bard, music]
        if: archetype(bard) or status(freak)
        once: true
        check:
          action: speak
          dice: 1
          success: {text: "He sits. He does not sleep, but he shuts his eyes and hopes.", goto: studio}
          failure: {text: '"Who is breathing?" says the king.'}
      pebble:
        label: Toss a pebble down the ramp
        words: [throw, stone, distract, noise]
        once: true
        check:
          action: aim
          success: {text: '"Assassins," he breathes, and goes to have it arrested.', alarms: 1, goto: studio}
          failure: {text: "It rolls to his feet. He studies it for an hour.", hours: 1}
      linger:
        label: Wait for him to go (1 hour)
        words: [hide, stay, patience]
        hours: 1
        branch:
          - {if: hours >= 8, goto: gallows}
          - {text: "At last he sighs, and turns towards the stairs.", goto: studio}

  studio:
    title: Massierto
    text: >-
      You ease the green door shut, and hear the king and his bodyguard shuffle off up the ramp. The man at
      the easel is short, filthy and cleaning his brushes. "Odile sent you? Then she has done the sum. Five of
      my neighbours, hanged by lot. I have painted them all, you know. I am not coming at that price."


      "There's me," says the old man who grinds his colours. "Osk. I'm in the ledger as a bucket, so they
      don't count me. I'm his height, I can do his voice, and they hang you in a hood. The count comes right
      and it's only the one. I've not been well anyhow, since that gentleman from court started visiting." He
      tugs his cuff over two small holes in his wrist.


      Massierto points a brush through the wall. "Or there is the wheel outside. It opens forty cells at
      once, which is too many to hang five apiece for. It would wake the garrison and give them plenty to do.
      Some would get clear, and some would be cut down on the ramp. And seven would be those Yazakir, who hunt
      shepherds for a living."
    set: {found: true}
    details:
      brushes: He has sharpened the end of one. He had plans of his own for the morning.
      Osk: '"Seventy-one. I''d have liked to see a field again. But you don''t miss what you''re asleep for."'
      wheel: It takes a strong back, and will rouse the whole garrison. There will be no count to come right.
    choices:
      swap:
        label: Let Osk hang in his place
        words: [substitute, old man, hood, trade]
        text: >-
          They change coats. Massierto does up the old man's buttons for him, gets them wrong, and starts
          again. "Stand as if you were owed money," he says. "There. That's me."
        set: {osk_stays: true}
        goto: warden
      wheel:
        label: Turn the wheel and open every cell
        words: [free everyone, release, riot, all]
        set: {riot: true, roused: true}
        text: The ramp is empty. You spit on your hands and take hold of the wheel.
        check:
          action: heave
          success:
            text: >-
              Forty bolts draw back. People come out whispering, from habit, until somebody tries a shout. Osk
              goes by on a schoolmistress's back. The Yazakir form a wedge, and you go up behind it.
            goto: warden
          failure:
            text: >-
              It gives an inch at a time, screaming. By the time the doors open the felts are on the ramp, and you
              go up through them with the Yazakir in front and Osk carried behind.
            bruises: 1
            everyone: true
            goto: warden
      drag:
        label: Drag him out, and let five others hang
        words: [force, carry, grab, five]
        check:
          action: [heave, speak]
          success: {text: "He comes, in the end. He says the names of his neighbours all the way up.", goto: warden}
          failure: {text: "He comes, after he has bitten {hero} and kicked over the easel.", alarms: 1, goto: warden}

  warden:
    title: Warden Skerrit
    text:
      - if: visited(promise) and not riot
        text: >-
          You pass the ninth turn without stopping. Captain Serrat was right about his voice, and the garrison
          can hardly miss it.
      - >-
        It is a long climb. At the third turn a grey woman is sitting on a chair in the middle of the ramp, with
        a ledger on her knee and a rank of felts behind her. This is Skerrit, the Warden. A hopper of quicklime
        hangs over their heads.
      - if: riot
        text: The crowd has burst round her and gone. She let it. "I can lose those," she says. "I cannot lose him."
        else: >-
          "I don't care about painters," she says. "I care about the hole the Baileymen have in my prison. Show
          me that, and I stand my garrison down and write that he died tonight of a fever. No prisoner hangs for
          him, by lot or otherwise. The Baileymen are another matter."
      - {if: not knows_flue and not riot, text: "It is a handsome offer, and you have nothing to sell."}
    set: {roused: roused or visited(promise)}
    hours: 1
    details:
      ledger: Nineteen years of counts, and every one has come right by breakfast.
      hopper: Held by one iron pin. It would be a fine shot, and a nasty thing to do.
    choices:
      sell:
        label: Give her the Baileymen's flue
        words: [betray, tell, inform, deal]
        if: knows_flue and not riot
        text:
          - It takes eleven words. She writes them down, and moves her chair.
          - {if: osk_stays, text: "A runner goes down to tell Osk that he is a bucket again."}
          - '"The sentries outside are the king''s," she says. "They will hear nothing from me, but they have eyes."'
        set: {sold_baileymen: true, osk_stays: false, roused: false}
        add: {baileymen: -2}
        goto: exits
      pin:
        label: Shoot the pin out of the hopper
        words: [quicklime, lime, throw, target]
        check:
          action: aim
          need: 2
          success:
            text: The ramp goes white. You run through with your eyes shut, and nobody is in a state to follow.
            goto: exits
          short: {text: The pin bends and holds. Everyone looks up at it and then at you., goto: ramp}
          failure: {text: It was a fine shot at something., goto: ramp}
      fumes:
        label: Roll a smoke pot under her chair, and let the alarm be raised
        words: [smoke, bomb, cloud]
        needs: smoke
        text: They are forbidden to cough, and it takes all their attention. You leave as the alarm goes round.
        set: {roused: true}
        goto: exits
      charge: {label: Go through them, words: [fight, rush, weapons, battle], goto: ramp}

  ramp:
    text:
      - Skerrit picks up her chair and gets out of the way.
      - if: not roused
        text: She sets off for the alarm cord, at the pace of a woman who has never run. You have two rounds.
      - {if: riot, text: "The Yazakir have left a good many gaps in her line."}
    fight:
      foes:
        - {name: felts, goons: "3 * party + (0 if riot else party // 2)", boss: Sergeant Mull}
      rounds:
        - {if: round == 2, text: '"Your left," calls Massierto. "No, mine."'}
        - if: round == 3 and not roused
          text: Skerrit reaches the cord, puts down her chair, and pulls. The whole garrison is getting up.
          set: {roused: true}
      choices:
        barrow:
          label: Send a lime barrow down the ramp
          words: [cart, shove, roll]
          once: true
          check:
            action: heave
            success: {text: It takes them at the shins., drop: 2}
            failure: {text: It goes over the edge by itself.}
      won:
        text:
          - {if: not roused, text: "You catch Skerrit a yard from the cord, and tie her to her chair."}
          - Massierto steps over the sergeant with an apology.
        goto: exits
      parlay: {text: "Mull looks at what is left of his shift, and at what he is paid, and stands aside.", goto: exits}
      retreat: {text: You get clear. When you look round they have Massierto by the collar., goto: hanged}

  exits:
    title: The way out
    text:
      - >-
        Cold air. You come out on the loading stage, high on the mountain's flank. A spoil chute drops away
        down the slope, and a drawbridge runs across to the road, with the king's sentries at the far end.
      - if: hours >= 8 and osk_stays
        text: It is getting light. Up on the rim they have a man in a hood, and have started reading the charges.
      - if: hours >= 8 and not osk_stays and not roused
        text: You have been too long. It is getting light, and one of the sentries is pointing at you.
      - if: roused or (hours >= 8 and not osk_stays)
        text: >-
          The alarm is out. An iron hatch has been dropped over the chute, and men are running for the windlass
          that raises the bridge.
        else: None of them is looking this way.
    set: {roused: roused or (hours >= 8 and not osk_stays)}
    details:
      chute: Three hundred feet of planks, polished by rubble. Nobody has asked what it does to a painter.
      drawbridge: Eighty paces, with no cover. If it goes wrong there, it goes wrong for good.
    choices:
      dive:
        label: Double back to the flue
        words: [swim, baileymen, tunnel, water]
        if: knows_flue and not sold_baileymen
        check:
          action: run
          who: all
          dice: -1 if roused else 1
          success: {text: "Massierto cannot swim. In the flue it hardly matters, and you push.", goto: kiln}
          failure: {text: "He panics at the water, loudly, and that leaves the bridge.", goto: bridge}
      tub:
        label: Ride out in one of the miners' ore tubs
        words: [holt, union, wagon, hide]
        if: has_hoist
        check:
          reaction: redirect
          because: You are under a tarpaulin, and can only give the sentry something else to think about.
          dice: -2 if roused else 0
          success:
            text: '"King''s ore," says the driver. "Stop it and he''ll owe us for the wait." The tub rolls on.'
            goto: kiln
          failure: {text: "Halfway over the bridge, a spear comes through the tarpaulin.", goto: bridge}
      chute:
        label: Take the chute
        words: [slide, jump, spoil, planks]
        if: not roused
        check:
          action: leap
          who: all
          success: {text: "You arrive at the bottom in a heap, with most of your trousers.", goto: kiln}
          failure: {text: "It tips you out halfway, and the only way on is the bridge.", goto: bridge}
      hatch:
        label: Hold the hatch up for long enough to get down the chute
        words: [lift, iron, force, prise]
        if: roused
        check:
          action: heave
          need: 2 if party < 3 else 3
          success:
            text: It comes down on the tail of the last coat. You reach the bottom with most of your trousers.
            goto: kiln
          short: {text: "It rises a foot and drops again. That leaves the bridge.", goto: bridge}
          failure: {text: "It might be part of the mountain. That leaves the bridge.", goto: bridge}
      sprint:
        label: Rush the bridge
        words: [dash, race, cross, bolt]
        check:
          action: run
          who: all
          success:
            branch:
              - {if: not roused, text: You are through them before anyone has permission to shout., goto: kiln}
              - {text: "They are expecting you, though not so soon.", set: {head_start: true}, goto: bridge}
          failure: {text: Three years in a cell have done nothing for Massierto's wind., goto: bridge}

  bridge:
    title: The drawbridge
    text:
      - >-
        The king's sentries wear proper boots, and mean to kill you. Behind them the windlass begins to clank,
        and the planks tilt under your feet. You have three rounds to cut your way through.
      - {if: riot, text: "Some of them have gone off after the other runaways, which helps."}
    fight:
      foes:
        - name: sentries
          goons: 3 * party + (1 if party == 1 else 3) - (party // 2 if riot else 0)
          boss: the captain of the watch
      rounds:
        - if: round == 1 and head_start
          text: You are on them before they have formed a line.
          drop: party // 2 + 1
        - {if: round == 3, text: The bridge is as steep as a roof. It is now or never.}
        - if: round == 4
          text: >-
            The bridge stands on end. You go over the side into the scree, and Massierto slides the other way,
            into the arms of the garrison.
          goto: hanged
      won: {text: "You kick the pawl out of the windlass, and the bridge comes down like a door.", goto: kiln}
      retreat: {text: You go over the side into the scree. Massierto does not make the jump., goto: hanged}

  gallows:
    title: Dawn
    text: >-
      Grey light, and a single muffled drum. You are too late for any plan. By the time you have pushed in
      among the spectators on the crater's lip, Massierto is on the scaffold, telling the hangman that the
      composition is weak. The whole garrison stands round it. To try anything now is very likely to die.
    details:
      scaffold: It is built out over the drop. A man cut loose would have to land on the planks.
      garrison: Five to one at the least, and wide awake.
    choices:
      shoot:
        label: Cut the rope with one shot
        words: [arrow, throw, target, sever]
        check:
          action: aim
          dice: -1
          need: 2
          success:
            text: The rope parts. He lands on the planks, and you reach him a step ahead of the garrison.
            fight:
              foes:
                - {name: felts, goons: 5 * party, boss: the hangman}
              won: snatched
              retreat: hanged
          short: {text: Two strands part. The third is enough., goto: hanged}
          failure: hanged
      witness: {label: Bare your head and watch, words: [mourn, stand, nothing, give up], goto: hanged}

  kiln:
    title: The old lime kiln
    text: >-
      Odile's carriage waits below the kiln with its lamps hooded. Massierto stops behind the last rock.


      "Do you know what she wants me for? She has found a boy. I am to paint him with the jaw of Prince
      Edelbret, the Lionheart himself, and then he will be the lost heir of the old kings, and ten thousand
      people will die putting him on a chair. He might even be better than Walfrip. It would be hard not
      to be." He looks at the goat track going south. "If she asks me, I shall do it. I never could refuse a
      commission."
    details:
      carriage: There is an easel strapped to the roof, and a bolt on the outside of the door.
      track: It leads to nowhere in particular. Your fee does not lie in that direction.
    choices:
      deliver:
        label: Walk him down to the carriage
        words: [odile, hand over, finish, collect]
        set: {massierto_free: true}
        add: {lionheart: 2}
        branch:
          - {if: sold_baileymen, goto: sold}
          - {if: riot, goto: emptied}
          - {goto: delivered}
      release:
        label: Let him take the goat track, and lose the fee
        words: [let go, south, goat track, free]
        set: {massierto_free: true}
        add: {lionheart: -1}
        goto: loosed

  # Turning it down.
  nephew:
    title: The second choice
    text: >-
      "Then I shall manage," says Odile, and writes something in a little book.


      You are halfway through supper when her nephew Florian sits down at your table with a coil of
      clothesline. "Aunt says I'm to go. I'm glad, actually. I wondered if there was anything one ought to know."


      Nothing you say is going to keep him off that mountain. He has borrowed the little book, for the map in
      the back. The front is a list of all her friends in Wentzmor.
    details:
      clothesline: It still has a peg on it.
      book: Forty names, with addresses. Yours is the newest.
    choices:
      coach:
        label: Teach him what you can in an hour
        words: [advise, help him, train, lesson]
        hours: 1
        set: {coached: true}
        text: He takes notes. At the door he shakes your hand, and says that it is a pity you are busy.
        goto: taken
      filch:
        label: Get that book out of his pocket
        words: [steal, pickpocket, lift, swipe]
        check:
          action: [leap, speak]
          success: burned_book
          failure: {text: "He catches {hero} at it, goes crimson, and leaves without his hat.", goto: taken}
      eat: {label: Go on eating, words: [ignore, supper, dismiss], text: He thanks you anyway., goto: taken}

  burned_book:
    text: >-
      You leave him the map, and put the rest in the stove. Forty names curl up. He still knows yours, and his
      aunt's.
    goto: taken

  taken:
    title: Felt on the stairs
    text:
      - if: coached
        text: >-
          Florian gets as far as the second turn. He remembers what you taught him about saying nothing, and
          it buys you a few minutes' start.
        else: Florian gets as far as the second turn.
      - >-
        You hear it from the potboy at four in the morning. By then there are guards at the end of the street,
        in the felt shoes that the king makes them wear, and they have a list. Your window gives on the roofs.
        Across town, a light still burns over the candle shop.
    hours: 6 - hours
    details:
      list: You are on it, and so is his aunt. They have not had him long, but he is nineteen.
      light: She is sitting up for him. Nobody has told her.
    choices:
      warn:
        label: Race them to Odile
        words: [candle shop, rescue, tell her, hurry]
        check:
          action: run
          who: all
          dice: 1 if coached else 0
          success: warned
          failure: {text: They are at the corner first., goto: street}
      roofs:
        label: Leave by the roofs
        words: [escape, window, flee, climb]
        check:
          action: leap
          who: all
          dice: 1 if coached else 0
          success: {text: "You cross nine roofs, and come down outside the wall.", goto: away}
          failure: {text: The gutter lets you down., goto: street}
      brazen:
        label: Go down and tell them everything, starting with how you said no
        words: [talk, innocent, surrender, truth]
        check:
          action: speak
          success: {text: '"No to whom?" asks the sergeant. You tell him, and he lets you go.', goto: away}
          failure: {text: '"They all did," says the sergeant.', goto: street}

  street:
    text: They come across the straw without a sound. The candle shop is behind them, and the town gate behind you.
    fight:
      foes:
        - {name: felts, goons: 3 * party, boss: Sergeant Mull}
      won: warned
      retreat: away
      lost: {text: "They question you for a week, and throw you out as being of no political interest.", goto: away}

  warned:
    title: A coat for the road
    text:
      - >-
        You get Odile out through the tallow yard as the front door gives. She is carrying Florian's winter
        coat. From the road you both hear the drum that means Massierto is dead.
      - if: visited(burned_book)
        text: Forty people in Wentzmor wake up in their own beds, and never know why.
        else: Behind you the guards are working through the little book, door by door.
      - >-
        "Florian is alive," she says. "Walfrip never throws anyone away. You would have got further than the
        second turn." She does not thank you, and you can see that she is not going to forget.
    ending: refused

  away:
    title: None of your business
    text:
      - >-
        Massierto hangs on time, and the count comes right. Five prisoners who would have died for him eat
        their breakfast. Florian has the painter's old cell.
      - if: visited(burned_book)
        text: He had few names to give, thanks to you.
        else: Forty more follow him in, in the order of the little book.
      - His aunt gets out by the tallow yard, alone. You hear that she has been asking where you went.
    add: {lionheart: -1}
    ending: refused

  # Endings for those who took the job.
  delivered:
    title: The count comes right
    text:
      - Odile pays you {pay} silver and has the carriage moving before the door is shut.
      - if: osk_stays
        text: >-
          That morning a man in a hood tells the hangman that the light is all wrong. Skerrit knows perfectly
          well who left, but she needs her count, and ticks the ledger. For the rest of his life Massierto puts
          the same old man in every picture, somewhere at the back, standing in a field.
        else: >-
          That morning Skerrit draws five lots: two printers, a carter, a nun and a schoolmistress. A year
          later a parcel finds you. It holds five small portraits, done from memory, and no note.
      - if: knows_flue
        text: "You kept Mother Tench's secret. Your shirts come back from any laundry in the south unbilled."
    add: {baileymen: 1 if knows_flue else 0}
    ending: success

  emptied:
    title: The loudest night in Wentzmor
    text:
      - >-
        Sixty-two went up the ramp, and forty-four reached the hills. Osk is last seen sitting in a field,
        declining to be hurried. Odile pays your {pay} silver and starts recruiting from the ditches.
      - >-
        Captain Serrat salutes you from the ridge and marches his six men off towards the lowlands. Before the
        month is out you hear of a Doneen camp found empty, with the pots still on the fire.
      - The Baileymen, as one set of professionals to another, send a card.
    add: {baileymen: 1}
    ending: success

  sold:
    title: Died of a fever
    text: >-
      Skerrit is as good as her word. No lots are drawn, Osk goes on grinding colours for nobody, and Odile
      pays you {pay} silver for a man who is legally dead.


      The felts wait at the top of the flue with a net. Five Baileymen hang, and the youngest is
      fifteen. Mother Tench was out delivering sheets. She washes the bodies herself, and then
      sits down to think who she has drawn that picture for.
    ending: partial

  loosed:
    title: Artist unknown
    text:
      - >-
        You tell Odile that he slipped you on the hill. She looks at the paint on your sleeve, and puts the
        purse away. Next summer an inn in the far south has a sign so good that people ride out to see it.
      - {if: osk_stays, text: "It is called the Old Man in a Field. Osk did the voice right to the end."}
      - if: riot
        text: "Forty-four others got clear that night. Seven are Yazakir, and have gone back to hunting shepherds."
      - if: sold_baileymen
        text: Five Baileymen hanged for that sign. Mother Tench was not among them, and she knows who talked.
      - if: not osk_stays and not riot and not sold_baileymen
        text: It is called the Five Neighbours. Skerrit drew the lots before breakfast.
    add: {baileymen: 1 if knows_flue and not sold_baileymen else 0}
    ending: partial

  snatched:
    title: In front of everybody
    text: >-
      You bring him down the mountain with the noose still on. Odile gets a painter who cannot speak above a
      croak and whose right hand shakes, and she pays half.


      The king saw it all. That morning the lots are drawn twice over.
    set: {massierto_free: true}
    add: {lionheart: 1}
    ending: partial

  hanged:
    title: The finished work
    text:
      - >-
        Massierto hangs. The portrait goes up in the king's bedroom, and it is some weeks before Walfrip,
        lying awake, notices that there are two pennies on the painted bedside table, ready for his eyes.
      - {if: osk_stays, text: "Osk is given his own coat back. He is ashamed of how glad he is."}
      - {if: riot, text: "Some of those you let out reached the hills. So did all seven Yazakir."}
      - if: sold_baileymen
        text: "Skerrit keeps the flue. Five Baileymen hang for nothing, and Mother Tench buries them."
      - You go to the old lime kiln anyway. Odile has already left.
    add: {lionheart: -1}
    ending: failure

  collected:
    title: Added to the collection
    text:
      - >-
        You wake on the ninth turn, in a cell that smells of linseed. Massierto was hanged this morning.
        Someone is at the door with a small brush, lettering a label.
      - if: sold_baileymen
        text: >-
          Five Baileymen hang that week, and Mother Tench does not come for you. It is a year before you
          get out, in a general pardon to mark the king's having had a nap.
        else: >-
          It is spring before the Baileymen have you written down dead and wheeled out with the sheets. They
          send a bill.
    ending: failure
