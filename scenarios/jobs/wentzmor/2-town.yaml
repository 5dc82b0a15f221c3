# Casing the mountain: who knows a way in, and what each hour buys.
scenes:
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
      market: >-
        Lamp oil, hot chestnuts, cast-off uniforms, and places in the queue for tomorrow's hanging. The hangman is
        there.
    market: true
    topics:
      palace:
        text: On the far side of the rim, with every window lit. The king is said to prefer the dungeon, as quieter.
      notice:
        text: THE CONDEMNED MAY HAVE A CONFESSOR AT ANY HOUR. DELIVERIES BY ARRANGEMENT. NO BELLS.
      hangman:
        text: At the chestnut stall, in his new boots, telling people about tomorrow. He is on his second mug.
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
      shepherd:
        label: Ask the Draggle who grazes the rim about the guards
        if: draggles > 0 and not knows_rounds
        text: >-
          He has heard what you did at Sallow Ferry, and will not take a penny. Every quarter hour two patrols share
          a pipe, he says, and a whole turn goes unwatched.
        set: {knows_rounds: true}
      notes:
        label: Read the word that you bought at the Blind Ox
        if: forewarned and not knows_rounds
        text: It is a felt's duty roster, with gravy on it. Every quarter hour a whole turn goes unwatched.
        set: {knows_rounds: true}
      hangman:
        label: Stand the hangman drinks (1 hour)
        words: [hangman, executioner, drunk]
        hidden: true
        hint: Somebody at the market knows the dungeon's night routine, and likes to talk.
        if: not knows_rounds
        text: >-
          By the fifth mug he has given you the patrols, the service stair and his views on hemp. It costs ten
          silver, and your opinion of chestnut spirit.
        set: {knows_rounds: true}
        add: {pay: -10}
        hours: 1
      dose:
        label: Send back to the laundry for the draught, at thirty silver
        words: [bottle, draught, poppy, potion]
        if: knows_draught and not has(draught)
        text: A narrow boy brings it, in a bottle marked STARCH. He waits while you find the exact money.
        give: draught
        add: {pay: -30}
      outfit:
        label: Buy a felt's cast-offs, for twenty silver
        words: [uniform, slippers, felt]
        hidden: true
        hint: The guards have not been paid since spring, and the market has a stall of what they have had to sell.
        if: not has(uniform)
        text: Tunic, cap and slippers. The stallholder whispers that the owner will want first refusal, come pay day.
        give: uniform
        add: {pay: -20}

  laundry:
    title: Mother Tench
    text:
      - >-
        The chief of the Baileymen is sixty, and red to the elbows. She goes on feeding sheets to the mangle while
        six of her people find reasons to stand behind you.
      - >-
        "We've had ninety out of there and never cost a life, because we take the ones who are written down dead.
        Yours is famous. Can't be done decently. So why would I lend you my door?"
      - if: blamed_draggles
        text: '"And don''t offer me your word. Tam Orrow had that."'
    details:
      mangle: A boy of fifteen turns it. He has her chin, and so do two of the others.
      sheets: >-
        Prison issue, with the guards' tunics on the next line. She has had the contract for twenty years and has
        never lost a pillowcase.
    people: [tench]
    topics:
      armed:
        text: With laundry bats, and the ease of people who have got worse things than you out of a sheet.
      hidden:
        text: There is a rinsing tank at the back that three wet people have come out of, and none gone into.
      mood:
        text: She would like to be given a reason. Money is one, and so is work.
    obstacle:
      goal: win Mother Tench over
      success: {text: 'She looks at you for as long as a sheet takes. "Go on, then."', goto: secret}
      failure: {text: '"No," says Mother Tench. "But it passed the time."'}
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
        if: (status(crook) or archetype(burglar)) and not blamed_draggles
        text: She asks who taught you, and it turns out that she laid him out. That makes you nearly family.
        goto: secret
      coax:
        label: Tell her what it would do to Walfrip to lose this one
        words: [persuade, convince, flatter, talk]
        check:
          action: speak
          success: {text: The mangle stops. She is picturing it., goto: secret}
          failure: {text: '"Lovely speech. Mind the step."', goto: town}
      ferry:
        label: Mention Ysolt Marl
        if: wolf_spared
        text: >-
          "Ysolt takes our parcels over the river. She says you sat up with her when she wasn't herself." Mother
          Tench dries her hands.
        goto: secret
      dose:
        label: Buy a dose of her draught, for thirty silver
        words: [bottle, draught, poppy, potion]
        if: knows_draught and not has(draught)
        text: It comes in a bottle marked STARCH. "The whole spoon," she says, "and don't let him make a speech first."
        give: draught
        add: {pay: -30}
      mangle:
        label: Take a turn at the mangle (1 hour)
        words: [mangle, washing]
        hidden: true
        hint: The boy's arms are tired, and she thinks little of talk.
        text: >-
          You do two hundred sheets and one thumb. Nobody speaks. At the end she holds a pillowcase up to the lamp,
          and nods.
        hours: 1
        bruises: 1
        goto: secret
      filch:
        label: Steal a guard's uniform from the wash
        words: [uniform, tunic, steal]
        hidden: true
        hint: She washes for the guards as well. She would not forgive it, if she saw.
        if: not has(uniform)
        check:
          action: leap
          dice: 1 if archetype(burglar) else 0
          success: {text: "It goes under {hero}'s coat, still damp, with the slippers in the pocket.", give: uniform}
          failure: {text: '"Twenty years," says Mother Tench, "and never a sock." The bats see you out.', goto: town}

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
      ladder: Round rungs, only pegged in. They would make good rollers.
    people: [holt]
    obstacle:
      goal: earn the use of the hoist
      success: {text: '"That''s sweat," says Holt. "Number three shaft."', set: {has_hoist: true}, goto: town}
      failure: {text: Holt has seen better from apprentices.}
    topics:
      door:
        text: Twelve paces, over boards, slightly downhill.
      hall:
        text: Thirty miners, off shift, who have turned their benches round to watch.
      tools:
        text: A ladder, some sacks and a lot of chalk. The ladder has round rungs.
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
      rollers:
        label: Roll the anvil to the door on the ladder's rungs
        words: [roll, rollers, lever, slide]
        hidden: true
        hint: She wants the anvil at the door. Did she say how?
        text: >-
          It takes a minute. The hall goes quiet, as three hundred bad backs think it over. "Number three shaft,"
          says Holt faintly.
        set: {has_hoist: true}
        goto: town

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
    topics:
      safest:
        text: >-
          The flue is quiet and skins you. The hoist is quick and may drop you. The gate is painless unless it is a
          fight. The crater costs time if you slip.
      back:
        text: >-
          The flue goes both ways, and the miners have tubs going out. Otherwise it is a spoil chute or the
          drawbridge.
      law:
        text: Any noise after dark. They take you straight in, and are not gentle.
    choices:
      flue:
        label: Swim the Baileymen's flue, for a Bruise each
        words: [tunnel, dive, tank, water]
        if: knows_flue
        hours: 1
        goto: flue
      hoist: {label: Ride the miners' hoist, words: [shaft, winch, bread, lift], if: has_hoist, hours: 1, goto: hoist}
      gate: {label: Try a story at the gate, words: [bluff, front, door, talk], hours: 1, goto: gate}
      crater: {label: Climb down the crater, words: [descend, cliff, rim, scale], hours: 1, goto: crater}
      arrest:
        label: Make a noise, and be arrested
        words: [arrested, caught, sing]
        hidden: true
        hint: There is one crime here that gets anybody into the dungeon at once.
        text: >-
          You sing. It takes four bars. They club you softly all the way to the first turn, and leave you on a bench
          while they look for a label.
        hours: 1
        bruises: 2
        everyone: true
        goto: screw
