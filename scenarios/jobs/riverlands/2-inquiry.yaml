# The afternoon: six places to look, and five proofs to be found in them.
scenes:
  village:
    title: Sallow Ferry
    text: >-
      Forty roofs of dry reed. Tam is in the cage, the mill is at the top of the street, and the ferry house
      is at the bottom. The under-warden was found in the water meadow, and now lies in the icehouse.


      At sunset the village meets in moot, and you may name one name. Bring three proofs and make them stick, and
      you can meet the wolf on ground of your choosing. Get it wrong, and it will be loose among the houses. There
      is hardly time for everything, and any trap will be the better for an hour in hand.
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
    people: [corvane, {who: lathom, if: miller_clear}]
    topics:
      everyone:
        text: Corvane tried that. All but three have held a silver coin or been vouched for, and moot law forces nobody.
      camp:
        text: On the rise, upwind. Strake is not receiving until the moot.
      witness:
        text: Only Tam. The priest left in the spring to fetch help, and seems to be having trouble finding any.
      thatch:
        text: >-
          Osier End tried wetting the roofs and hiding the kindling. Since then Strake has travelled with a wagon of
          pitch.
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
        label: Call on Ysolt Marl{" again" if visited(ferryhouse)} (1 hour)
        words: [ferrywoman, ferry house, landing]
        if: hours < 7 and visits(ferryhouse) < 2
        hours: 1
        goto: ferryhouse
      eyot:
        label: Go out to the eyot (1 hour)
        words: [island, midstream, osiers]
        if: hours < 7 and (visited(meadow) or visited(icehouse) or visited(shepherd))
        once: true
        hours: 1
        goto: channel
      ponder:
        label: Go over what you know
        words: [think, review, evidence, clues]
        text:
          - >-
            You sit on a wall with Corvane. Three suspects, and each keeps a left hand covered. Silver, wounds and
            beasts ought to tell you which.
          - {if: saw_paw, text: "The wolf is short of a finger, and works with tar."}
          - {if: tam_clear, text: "Tam came to that body to help. Nothing about him says wolf."}
          - {if: miller_clear, text: "Lathom's secret is brandy, and he handles silver like bathwater."}
          - {if: saw_silver, text: Ysolt Marl goes to some trouble not to touch silver.}
          - {if: saw_beasts, text: Beasts that have known Ysolt for years have changed their minds.}
          - {if: broke_alibi, text: Nobody was working the ferry on those nights.}
          - if: visited(eyot)
            text: Whoever it is can splice a rope, and has been trying very hard not to kill anyone.
          - if: clues >= 3
            text: >-
              "That's three," says Corvane, unhappily. "Now somebody has to say it to a face. At the moot, or
              kinder, before."
            else: '"It''s not three proofs yet," says Corvane. "People will tell you things, you know, if you ask."'
      accuse: {label: Wait for the moot and name the wolf, words: [accusation, meeting, denounce, solve], goto: moot}
      borrow:
        label: Walk Tam's dog past each suspect's door (1 hour)
        words: [sheepdog, dog, fly, sniff]
        hidden: true
        hint: Beasts will not bear a werewolf near, and there is a sheepdog on the green.
        if: hours < 7
        once: true
        text: >-
          Fly leaves Tam with reluctance, and is sick on the miller's step in a friendly way. Twenty yards from the
          ferry house she lies down flat, and has to be carried home. Ysolt watches it from her window.
        clue: Tam's dog will not go near the ferry house.
        set: {shaken: true, clues: clues if saw_beasts else clues + 1, saw_beasts: true}
        hours: 1
      hawker:
        label: Ask the Baileymen's washerwoman what she has seen
        if: baileymen > 0 and not broke_alibi
        text: >-
          She knows you by your shirts. "We run people over this river too, dear, or did. Three full moons now we've
          stood on that landing, and the ferry tied up and nobody home."
        clue: The ferry did not run on any of the three nights.
        set: {broke_alibi: true}
        add: {clues: 1}
      mare:
        label: Lead Corvane's mare past each suspect's door (1 hour)
        words: [mare, horse]
        hidden: true
        hint: One animal has been trying to give evidence since the spring.
        if: hours < 7 and not saw_beasts
        text: >-
          She eats Tam's straw, and is interested in the miller's pockets. At the ferry house, on dry land, she goes
          over a wall backwards. "It's not the water," says Corvane, when he has caught her.
        clue: Corvane's mare is terrified of Ysolt, even on dry land.
        set: {saw_beasts: true}
        add: {clues: 1}
        hours: 1
      canvass:
        label: Knock on doors, and listen to the neighbours (1 hour)
        words: [neighbours, villagers, gossip, smith]
        hidden: true
        hint: There are two hundred people here with nothing to do but notice things.
        if: hours < 7 and not broke_alibi
        text: >-
          Thirty-eight households think that it is Tam. The thirty-ninth is the midwife, who is still cross. "Last full
          moon I'd a breech on the far bank, and I rang that bell for an hour. And the ferry sat there, tied up."
        clue: The ferry did not run on the night of the last killing.
        set: {broke_alibi: true}
        add: {clues: 1}
        hours: 1

  icehouse:
    title: The icehouse
    text: >-
      Wil Sedge, the under-warden, has been a month on ice, among the eels. He was killed with one bite and
      not eaten. His hatchet lies on his chest, and one fist is still shut. There is osier bark under his nails,
      and the only osiers grow on the eyot, a little island in midstream.
    details:
      hatchet: Plain iron, and notched. He hit something.
      bite: The throat. Afterwards somebody closed his eyes and straightened his coat.
      fist: Frozen shut round something. A tuft of grey shows between the fingers.
      eels: Corvane has asked people not to buy from that end.
    people: [corvane]
    topics:
      uneaten:
        text: It stopped. Wolves do not, as a rule, and they do not tidy up afterwards.
      pockets:
        text: A whistle, a pot of burn salve and a new shackle pin. He was taking them to somebody.
      wounds:
        text: None on his back, and none on his arms. He was facing it, close, and not expecting to need the hatchet.
    obstacle:
      goal: get the dead man's fist open
      success: {text: 'The fingers give, one at a time.', goto: paw}
      failure: {text: He held on to it against a werewolf. He is not giving it up for that.}
    choices:
      fist:
        label: Prise open the fist, though it may take an hour
        words: [hand, fingers, force, grip]
        check:
          action: heave
          success: paw
          failure: {text: It takes an hour and a kettle., hours: 1, goto: paw}
      study:
        label: Go over him inch by inch, or leave with nothing
        words: [search, inspect, scan, autopsy]
        check:
          action: aim
          dice: 1 if archetype(alchemist) or archetype(slayer) else 0
          success: {text: You find the tendon that lets the fingers go., goto: paw}
          failure: {text: The cold drives you out with nothing more., goto: village}
      thaw:
        label: Warm the fist until it opens
        words: [thaw, warm, melt]
        hidden: true
        hint: It is not strength that keeps that hand shut.
        text: It takes a few minutes. Corvane holds the wrist, and tells him that he can let go now.
        goto: paw

  paw:
    text: >-
      He is holding a toe from a left forepaw, taken off clean. One end has since turned into a little finger.
      It is too shrivelled to say whose, but the creases are black, and it smells of tar. So do shepherds, ferry
      ropes and the miller's yard. You wrap it up and take it along.
    set: {saw_paw: true}
    add: {clues: 1}
    goto: village
    clue: The wolf has lost the little finger of a tarry left hand.
    give: finger

  meadow:
    title: The water meadow
    text: >-
      A cairn marks the place, with fresh marigolds on it. Corvane put hurdles over the tracks last month, and the
      clay has kept them. A man's boots run up from the water, stumbling. The wolf comes after. Both of them came
      from the eyot, the little island in midstream.
    details:
      cairn: Somebody leaves marsh marigolds here, fresh every day. They grow on the river's edge.
      tracks: As broad as a plate. There are others over them, in clogs, with a dog.
    people: [corvane]
    topics:
      others:
        text: Along this same bank, a month apart. Whatever it is comes out of the river.
      cover:
        text: A thick hedge, ten yards from the cairn. You could lie there an hour and be seen by nothing but cows.
      flowers:
        text: Picked this morning, and tied with a bit of tarred cord. Corvane has never seen who by.
    obstacle:
      goal: make sense of the tracks
      success:
        text: It comes clear. Tam's clogs arrived from inland, after the wolf had gone back into the river.
        clue: Tam reached the body after the wolf had left.
        set: {tam_clear: true}
        goto: village
      failure: {text: The clay keeps its own counsel.}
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
            clue: Tam reached the body after the wolf had left.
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
      mourner:
        label: Hide, and see who brings the flowers (1 hour)
        words: [stake out, hide, mourner, watch]
        hidden: true
        hint: Somebody comes to that cairn every day.
        if: not saw_beasts
        text: >-
          It is Ysolt Marl, which proves only that she is kind. But as she comes through the gate, every cow in the
          meadow gets up and walks into the far hedge.
        clue: Ysolt tends the cairn, and cattle flee from her.
        set: {saw_beasts: true, shaken: true}
        add: {clues: 1}
        hours: 1
        goto: village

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
    people: [tam, bet]
    obstacle:
      goal: find out whether Tam is the wolf
      success:
        text: By the end you have seen five fingers and a trap wound, and Fly has not stirred. It is not Tam.
        clue: Tam has all his fingers.
        set: {tam_clear: true}
        goto: village
      failure: {text: '"Leave him be," says Bet.'}
    topics:
      truthful:
        text: He would be no good at lying. But a werewolf might not know.
      beast:
        text: She is snoring. Whatever he is, it does not trouble her.
      overheard:
        text: Only Bet, who is pretending not to have.
    choices:
      unwrap:
        label: Get him to unwrap the hand
        words: [rag, bandage, wound, persuade]
        check:
          action: speak
          dice: (1 if status(trash) or massierto_free else 0) - (1 if sold_baileymen else 0)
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
      pet:
        label: Make a fuss of the dog
        words: [pet, stroke, pat, dog]
        hidden: true
        hint: Think what beasts make of werewolves, and where that one is sleeping.
        if: not tam_clear
        text: >-
          She thumps her tail without lifting her chin from his knee. No beast will bear a werewolf near, and this
          one is using him as a bed.
        clue: Tam's dog sleeps on him.
        set: {tam_clear: true}
      leave:
        label: Leave him in peace
        goto: village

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
    people: [lathom]
    topics:
      way:
        text: The millrace runs under the cellar floor. It is a wet jump, past the wheel.
      marks:
        text: Level, evenly spaced, and all going the same way. It would be a very tidy wolf.
      indoors:
        text: His wife, just behind the door, breathing through her nose.
    obstacle:
      goal: get a look in the cellar
      success: {text: 'The hatch comes up. Lathom follows you down the steps, talking.', goto: cellar}
      failure: {text: '"Rats," says Lathom, and stands on the hatch.'}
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
        if: status(crook) or forewarned
        text: You know a fence when you see one. He shushes you all the way down the steps.
        goto: cellar
      wife:
        label: Take his wife aside
        words: [wife, mistress]
        hidden: true
        hint: Somebody in this house has already contradicted him once.
        text: >-
          Mistress Lathom has been waiting for years to be taken aside. "Brandy," she says, and gives you the key.
          "Out on the river every full moon, and past that ferry twice a night, tied up and empty, he says. Ask him
          why I never get any."
        clue: The ferry did not run on any of the three nights.
        set: {clues: clues if broke_alibi else clues + 1, broke_alibi: true}
        goto: cellar
      coin:
        label: Toss him a silver bit
        words: [coin, silver]
        hidden: true
        hint: You could try the miller with silver. He is unlikely to let it fall.
        once: true
        text: He catches it with the arm that is in the sling, and it is never seen again.
        clue: Silver does Lathom no harm.
      cat:
        label: Make friends with the cat, and see where it goes
        words: [cat, ginger]
        hidden: true
        hint: That cat smells of something, and it did not get it on the step.
        text: >-
          It reeks of brandy. Put down, it walks a little crookedly round the corner and in by a loose board, and the
          board is wide enough for you. Lathom comes after, talking.
        goto: cellar

  cellar:
    text: >-
      Sixty casks of Anzol brandy, none of them taxed. The chain is for the barge, and the scratches are from
      the hoops. On a nail hangs a cow's horn, cut to make a howl that keeps the neighbours indoors.


      Lathom stands over his strongbox, explaining. He has his bad arm out of the sling and both hands, ten
      fingers, buried in silver. He follows you up to the street, and Corvane
      remarks that a man who is on the river every full moon might be asked what he has seen there.
    set: {miller_clear: true}
    goto: village
    clue: Lathom smuggles brandy by moonlight. He has ten fingers, and loves silver.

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
      tea: Stewed black. She has put out a horn spoon.
      stove: Lit, on a warm day, and smelling of burnt linen.
    again: She has the kettle on already. The basket has been moved a little nearer the stove.
    people: [ysolt]
    topics:
      room:
        text: One room, one door and one window, newly glazed. The floor has been scrubbed until it is furry.
      manner:
        text: Tired, and kind, and watching the light on the wall as if it were a pot that might boil.
      scent:
        text: Tar, soap and nettles. There is no smell of dog at all.
    obstacle:
      goal: catch Ysolt out over silver
      if: not saw_silver
      success:
        text: It tells you one thing. There is a silver wedding ring on her shelf, and she moves it with tongs.
        clue: Ysolt avoids touching silver.
        set: {saw_silver: true}
        add: {clues: 1}
      failure: {text: '"More tea?" says Ysolt, who has missed none of it.'}
    choices:
      tip:
        label: Press a silver bit into her hand for the tea
        words: [coin, test, pay, wrist]
        if: not saw_silver
        check:
          action: [speak, strike]
          penalty: alarm
          success:
            text: >-
              It slides inside the mitten, and she shakes it out on the table rather fast. "Rope burn," she says.
              "Anything catches it." That may be so.
            clue: Ysolt avoids touching silver.
            set: {saw_silver: true}
            add: {clues: 1}
          failure: {text: '"Bucket," she says, with her hands behind her.', goto: village}
      snoop:
        label: Have a look round while she fetches water
        words: [search, rummage, pry, cupboard]
        if: not saw_silver
        check:
          action: [leap, aim]
          penalty: alarm
          success:
            text: >-
              On the shelf is her wedding ring, silver, with a pair of tongs. Widows do leave off their rings, and
              tongs have to be kept somewhere.
            clue: Ysolt avoids touching silver.
            set: {saw_silver: true}
            add: {clues: 1}
          failure: {text: She is standing in the door with the pail. There is no second cup., goto: village}
      confront:
        label: Put your three proofs to her, here and now
        words: [accuse, confront]
        if: clues >= 3
        check:
          action: speak
          dice: 1 if shaken else 0
          need: 2
          success: {text: She hears you out. The tea goes on pouring after the cup is full., goto: kitchen}
          short: {text: '"Say it at the moot," she says, but the pot rattles.', set: {shaken: true}, goto: village}
          failure: {text: '"Say it at the moot," she says, and holds the door.', goto: village}
      leave:
        label: Thank her for the tea, and go
        goto: village

  kitchen:
    title: Nettle tea
    text: >-
      She takes off the left mitten and lays it on the table. Four fingers.


      "It was a passenger. He bit me, and then he paid his fare. I chain myself on the eyot, and it breaks." She
      looks at the caps. "It might not, with people on the other end of it all night. But then there's no name for
      the moot, and you'd have that captain to satisfy at sunrise. Or I can stand up and say it. You choose. I've
      been choosing since spring, and look."
    people: [ysolt]
    details:
      mitten: The little finger is stuffed with wool.
      caps: Thirty-one. She took them over on dark nights, like anyone with sense.
    topics:
      chances:
        text: >-
          It has broken an oak's hold three times. You would all be hurt, and all have to pull. A bear chain would
          help, and bad wounds would not.
      captain:
        text: >-
          He wants a pelt or a name. With neither, it will take a good lie, a good bribe or some small part of a
          wolf.
      prisoner:
        text: With no name given, he stays in the cage until morning, wet but unhanged.
    choices:
      vigil:
        label: Row her to the eyot and hold the chain all night, whatever it costs in skin
        words: [chain, eyot, vigil]
        text: >-
          You take two turns round the oak and sit down in a row. The moon comes up. It is like being tied to a
          mill.
        hours: max(0, 7 - hours)
        bruises: 3
        everyone: true
        check:
          action: heave
          who: all
          need: party + 1
          dice: (1 if has(chain) else 0) - (1 if bruises >= 6 else 0)
          success:
            text: Towards morning the pulling stops, and somebody asks hoarsely whether anyone is dead. Nobody is.
            goto: sunrise
          short:
            text: It holds until midnight, and she leaves a good deal of herself on it.
            set: {edge: 2}
            goto: wolf
          failure: {text: "It goes at the third mend, and she turns round.", set: {edge: 1}, goto: wolf}
      own_up:
        label: Have her say it at the moot, and meet the wolf on the landing
        words: [moot, confess]
        text: At sunset she stands up on a bench, and has to ask twice for quiet.
        hours: max(0, 6 - hours)
        goto: confession

  channel:
    title: The channel
    text: >-
      The eyot is sixty yards out, a hump of osiers with the flood going by on both sides. Nobody will lend you
      a boat.
    details:
      osiers: Thick as a wall, except for one gap on the side that faces the ferry landing.
      flood: Brown, fast, and full of fence.
    topics:
      boats:
        text: Strake has had them all stove in but the ferry. That is what nobody will lend you.
      island:
        text: Osiers, and the top of one oak. No birds, on an island made for them.
      cold:
        text: Snowmelt. A bad swim costs skin and an hour, and you get only the one.
    obstacle:
      goal: get across to the eyot
      success: {text: 'You arrive wet to the neck, and crawl in through the gap.', goto: eyot}
      failure: {text: 'The river hands you back, a little further down.'}
    choices:
      swim:
        label: Swim for it, and risk an hour
        words: [dive, wade, water, cross]
        check:
          action: run
          who: all
          success: eyot
          failure: {text: "You land half a mile downstream, on the bank you started from.", hours: 1, goto: village}
      paddle: {label: Paddle over in a coracle, words: [boat, row, float], needs: coracle, goto: eyot}
      leave: {label: Leave it, words: [return, village, turn round], goto: village}
      raft:
        label: Lash a raft out of the floating fence (1 hour)
        words: [raft, timber, planks, fence]
        hidden: true
        hint: The flood is full of timber.
        text: It is mostly gate. It gets you there, and is just about a raft for long enough to get you back.
        hours: 1
        goto: eyot

  eyot:
    title: The eyot
    text: >-
      In the middle stands an oak with the bark clawed off, and round it a chain, broken three times and three
      times mended. The collar is lined with sheepskin. Somebody comes here every month and locks it on.


      Each mend is served with tarred cord, in a long splice. A ferry hand might make it, or a bargeman, or
      anyone who has mended a sheep net.
    clue: The wolf chains itself on the eyot, and can splice a rope.
    add: {clues: 1}
    goto: village
