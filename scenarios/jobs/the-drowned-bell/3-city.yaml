# Into Old Merrow, and the choice between two towns.
rules: and-play
scenes:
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
    topics:
      lights:
        text: Storm eels, as long as a church. They go for anything that shines or smells of fish.
      inside:
        text: >-
          Under the noise of the waterfalls there is a hum. Also, unless you are going mad, a hen. It might be worth
          knocking.
      barred:
        text: It is the only gate, and the bar is on your side. It is an oar, with TULL burnt into the blade.
    obstacle:
      goal: get into Old Merrow
      success: {text: "You are the first visitors in a century, and you arrive dripping.", goto: square}
      failure: {text: "The wall has kept out better ideas. Something in it bites {hero}.", harm: {strikes: 1, condition: bitten}}
    choices:
      open:
        label: Force the gate, and risk an hour
        words: [unlock, pick, bar, push]
        check:
          target: hard
          skills: [lockpicking, strength]
          advantage: has(lockpicks)
          success: {text: "The gates burst open and a street's worth of sardines goes by.", goto: square}
          failure: {text: "A century of barnacles takes an hour to chip away.", add: {tide: -1}, goto: square}
      scale:
        label: Climb beside the waterfalls, and risk being washed into the culvert
        words: [wall, coral, over, rope]
        check:
          who: all
          target: hard
          skills: [climbing, survival]
          advantage: has(rope)
          success: {text: "You come over the top through a rainbow.", goto: square}
          failure: {text: "A sluice lets go above you and flushes you into the culvert.", goto: eels}
      dive:
        label: Swim the culvert, and risk a fight with the lights
        words: [tunnel, lights, underwater, drain]
        check:
          target: chancy
          skills: [swimming, stealth, perception]
          success: {text: "{hero} finds the current. You shoot past before the lights can turn.", goto: square}
          failure: {text: "Halfway through, all the lights blink.", goto: eels}
      lure:
        label: Give up your lantern to draw the lights out of the culvert
        words: [lamp, decoy]
        needs: lantern
        text: It bobs off down a gully with forty blue admirers. You wade in at your leisure.
        take: lantern
        goto: square
      bait:
        label: Bait the lights away with the turbot
        words: [fish, feed, throw]
        hidden: true
        hint: Whatever is in the culvert has missed its breakfast.
        needs: turbot
        text: There is a flash, and a smell of supper. You go through while they are squabbling over the bones.
        take: turbot
        goto: square
      knock:
        label: Knock, and call hello
        words: [shout, hail]
        hidden: true
        hint: Somebody rings that bell. Has anyone tried manners?
        once: true
        check:
          target: chancy
          skills: [persuasion, perception]
          success:
            text: >-
              A ladder of knotted sheets comes down. By the time you reach the top, somebody small has run off to say
              that you *knocked*.
            set: {liked: true}
            goto: square
          failure: {text: "The waterfalls drown you out."}

  eels:
    title: Storm Eels
    text: >-
      You surface in a marble bathhouse, under a bronze nymph. The water fizzes, your hair rises, and they are on you
      from below.
    fight:
      foes:
        - name: storm eel
          weapon: a mouthful of lightning
          lines:
            attacks:
              - One means to go round {hero} like a sash, and switch on.
              - There is a smell of struck flint and kippers.
            falls: It fuses.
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
        statue:
          label: Tip the bronze nymph into the bath, to earth them
          words: [statue, metal, topple]
          once: true
          check:
            target: probable
            skills: [strength, lore, climbing]
            harm: {strikes: 1, condition: scorched}
            success: {text: "She lights up like a saint. An eel floats to the top, done to a turn.", wound: 1}
            failure: {text: "{hero} is still holding her when she touches the water."}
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
      stocks: Two oak planks, twelve feet long and greased with weed. They would make a lever, or a slipway.
      shops: A hatter's, a chandler's and a pie shop. The prices are wonderful.
    topics:
      mother:
        text: >-
          She will not last the morning. Her mother will be coming back inside the Mare, and whales remember a
          kindness.
      weight:
        text: Six tons, and thirty yards to go. She keeps trying the same three notes, and listening.
      anyone:
        text: Small bare footprints come down from the cathedral, go once round the whale, and go back at a run.
    obstacle:
      goal: save the whale calf
      success: {text: "She will live. She looks at {hero} for some time, getting it by heart.", set: {whale: true}, goto: close}
      failure: {text: "She sighs, and is exactly where she was."}
    choices:
      shove:
        label: Topple the fountain and run her down to the canal, if it takes an hour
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
        label: Pack her in wet weed, which costs no time and may not save her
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
      rain:
        label: Call a raincloud over her, at the cost of a Strike
        words: [spell, conjure, magic]
        if: skill(magic)
        text: It is a small cloud, and has to be wrung out of the caster personally. It stays where it is put.
        harm: {strikes: 1, condition: drained}
        set: {whale: true}
        goto: close
      lever:
        label: Make a slipway of the stocks
        words: [lever, planks, ramp]
        hidden: true
        hint: She is wedged against two long, slippery planks.
        once: true
        check:
          target: probable
          skills: [sailing, strength, lockpicking]
          success: {text: "It is the first time that the stocks have let anybody off.", set: {whale: true}, goto: close}
          failure: {text: "The planks fold like wet toast."}
      sing:
        label: Sing her three notes back to her
        words: [song, hum, whale]
        hidden: true
        hint: She keeps saying something, and nobody answers.
        once: true
        check:
          target: chancy
          skills: [persuasion, perception, magic]
          success: {text: "{hero} sings it from the canal. She gives one heave, and comes to see.", set: {whale: true}, goto: close}
          failure: {text: "Whatever {hero} has said, she is shocked."}
      shops:
        label: Search the shops
        words: [loot, chandler]
        hidden: true
        hint: One of those shops is a chandler's.
        once: true
        text: The hats have things living in them, and so do the pies. The chandler has one tarred coil left.
        give: rope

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
      cathedral: Its spire is the only thing between the Mare and the town. From the top you could look her in the eye.
      washing: Two hundred people's, and there is a wave coming. Nobody has had a hand free to take it in.
      beans: White, and nine feet tall. They have all turned to look at the sun.
      soup: It is white, and hot, and has done you more good than you would have thought to look at it.
    people: [dean, minnow]
    topics:
      signal:
        text: It is nine miles. Whatever you decide, Port Merrow will learn of it by looking out of the window.
      both:
        text: >-
          Bring them ashore, and it costs an hour and their home. Stand here, and the Mare has a Strike more, and you
          have staked everybody. Nobody has yet asked what she wants.
      count:
        text: Two hundred, fifty of them children. They have one boathook, and no boat.
      tower:
        text: >-
          The stair is behind the Dean, and she wants her answer first. Minnow is up there every day, and likes being
          asked things.
    obstacle:
      goal: win the Close over to coming ashore
      success:
        text: >-
          The Dean looks at {hero} for a good while. "Oh, very well," she says. In an hour they are all sitting on
          their front doors, with the hens, waiting for the flood.
        set: {folk: 1}
        add: {tide: -1}
        goto: belfry
      failure: {text: '"Is that how it''s done, up there?" says the Dean.'}
    choices:
      peal:
        label: Ask Minnow to teach you the peal, and risk an hour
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
        label: Beg them to give up their home and come ashore, which takes an hour
        words: [persuade, evacuate, sorry, apologise]
        once: true
        check:
          target: chancy
          skills: [persuasion, deception]
          advantage: taught or liked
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
      washing:
        label: Help to take in the washing
        words: [laundry, sheets]
        hidden: true
        hint: There is a wave coming, and the Dean has sheets out.
        if: not liked
        text: The Dean takes the other end of a sheet. By the third fold you are nose to nose, and she has stopped calling you "your lot".
        set: {liked: true}
