# Down to the pump, past the old shift and the troll. Safe ways cost hours.
scenes:
  shaft:
    title: The shaft
    text:
      - >-
        Warm air comes up out of the dark, and with it a slow beat, like a heart. The ladders go down as far as the
        Fourth Level, and a great many rungs are missing. The ore cable goes straight there.
      - if: sold_baileymen
        text: >-
          The man greasing the cable is very thorough. "Mother Tench's regards," he says, "from the Baileymen who
          hanged." He wipes his hands and stands back to let you at it.
      - if: party > 1
        text: >-
          Down there you will go at the pace of your slowest. When you all make haste, the odds shown are for losing no
          time. So long as half of you succeed, the stragglers cost only an hour.
    set: {below: true}
    details:
      beat: The pump. One stroke every four seconds, since four this morning.
      cable: Three hundred feet of tarred hemp. Stopping is the difficult part.
      ladders: One rung in four is gone, and one in four is thinking about it.
    topics:
      deep: {text: Three hundred feet to the Fourth. A dropped stone has time to think things over.}
      beat:
        text: The pump, and the warm breath of the hill being pushed out by the water. No voice would carry so far.
    obstacle:
      goal: get down the shaft quickly
      success:
        text: You arrive on the Fourth Level with some skin missing and the whole morning in hand.
        bruises: 1
        goto: fourth
      failure: {text: "You get thirty feet, and it takes an hour to get them back.", hours: 1}
    choices:
      ladders:
        label: Climb down, testing each rung (2 hours)
        words: [ladder, climb, rungs, careful]
        text: The daylight shrinks to a coin, and then is spent.
        hours: 2
        goto: fourth
      slide:
        label: Slide down the cable (no time; stragglers cost 1 hour, a fall 3)
        words: [cable, slide, jump, fast]
        check:
          action: leap
          who: all
          dice: -1 if sold_baileymen else 0
          need: party
          success: {text: You arrive with smoking gloves., goto: fourth}
          short: {text: Somebody sticks halfway and has to be talked down., hours: 1, goto: fourth}
          failure:
            text: The last twenty feet take no time at all. Getting up takes three hours.
            bruises: 2
            everyone: true
            hours: 3
            goto: fourth
      abseil:
        label: Go down on your own rope (1 hour)
        words: [rope, abseil, kit]
        needs: rope
        text: It is a pleasure to hang from something that House Boolkeren has not maintained.
        hours: 1
        goto: fourth
      zip:
        label: Ride the cable on the bucket's handle
        words: [bucket, pail]
        hidden: true
        hint: A handle would save your hands, though not the bucket.
        text: >-
          Silver is a soft metal. The handle lasts for two hundred and ninety-eight feet, and the bucket goes on to the
          bottom of the mine without you.
        if: has(bucket)
        take: bucket
        goto: fourth

  fourth:
    title: The Fourth Level
    text: >-
      The haulage road curves away downhill, the long way round. The short way has been bricked up, long ago, and the
      bricks have since been pushed out from the other side. Beyond them you can hear picks.

      Nobody has been paid to work this level for sixty years. Pale mushrooms grow on the props, and somewhere there is
      a draught, which might mean an air shaft.
    details:
      bricks: The Boolkeren crest is stamped on each. The inner faces are scored all over.
      mushrooms: Miner's bread. Wholesome, if you can spare an hour to gather it.
      road: Three miles, with nothing living in them. Your lamp burns low at the mouth of it.
      picks: Slow, even, and in no need of a rest.
      props: Sixty years old, and mostly mushroom.
    topics:
      bricks: {text: "It was bricked up with a shift behind it. The marks are from picks, and lower down from fingers."}
      eat: {text: "Wholesome. An hour's gathering is worth a Boost, if you have an hour."}
    forage: true
    obstacle:
      goal: find a quick way down to the Sixth
      success:
        text: It is not a way that anyone has been before, or will again. It takes an hour.
        hours: 1
        bruises: 1
        goto: weir
      failure: {text: An hour later you recognise a mushroom., hours: 1}
    choices:
      shortcut: {label: Go towards the picks (1 hour), words: [bricks, short, picks, noise], hours: 1, goto: stope}
      haulage:
        label: Take the haulage road (3 hours, or less if you find a cart)
        words: [road, long, round, safe]
        goto: incline
      draught:
        label: Hunt for an air shaft (1 hour, or 2 wasted)
        words: [search, air, scan, vent]
        once: true
        check:
          action: aim
          dice: (1 if promised or archetype(ranger) else -1) - (1 if refused_riverlands else 0)
          success: {text: Your lamp flame leans. You follow it down a chimney as tight as a boot., hours: 1, goto: weir}
          failure: {text: You crawl a long way and come out beside your own footprints., hours: 2}
      told:
        label: Go straight to the air shaft that you were told of (1 hour)
        words: [tip, directions]
        if: forewarned or doneen > 0
        text: It is just where they said, and a good deal narrower.
        hours: 1
        bruises: 1
        everyone: true
        goto: weir

  incline:
    title: The haulage road
    text: >-
      The air is stale enough to make you yawn. After the first mile the road tips downhill, and at the top of the slope
      an ore cart stands on the rails. Someone has chalked NO on it.
    details:
      cart: It has a brake lever. The lever is not attached to anything.
      rails: They run straight for a good way, and then there is a bend.
      brake: The pin has dropped out. Any nail would do, if you could see to fit it.
      chalk: The O trails off, as though the writer had been leaning on the cart.
    topics:
      brake:
        text: The brake has lost its pin. Whoever found that out came back to write it down, which is encouraging.
      slope: {text: "One in eight, for two miles, with a bend. The air will do if you do not linger."}
    obstacle:
      goal: get down the incline quickly
      success: {text: "It is undignified, but it is a mile in the time of a furlong.", hours: 1, goto: weir}
      failure: {text: "You end up where you began, an hour older.", hours: 1}
    choices:
      ride:
        label: Ride the cart (1 hour; 2 with stragglers, 3 with a crash)
        words: [cart, rails, roll]
        check:
          reaction: [dodge, block]
          who: all
          dice: -2
          need: party
          success: {text: "You and the cart part company at the bend, by agreement.", hours: 1, goto: weir}
          short:
            text: The cart reaches the bend a passenger short. Somebody got off a mile back, and has to be waited for.
            hours: 2
            goto: weir
          failure:
            text: The cart takes the bend. You go straight on, and walk the rest.
            bruises: 2
            everyone: true
            hours: 3
            goto: weir
      trudge:
        label: Walk it (3 hours)
        words: [walk, foot, slow]
        text: Nothing whatever happens, for three hours, to the sound of the pump.
        hours: 3
        goto: weir
      mend:
        label: Mend the brake
        words: [fix, repair]
        hidden: true
        hint: The cart has only one thing wrong with it.
        once: true
        check:
          action: aim
          dice: 1 if archetype(alchemist) or status(drone) else 0
          success: {text: "You take the bend at a walk, like gentry.", hours: 1, goto: weir}
          failure: {text: The lever comes off in your hand.}

  stope:
    title: The old shift
    text: >-
      Skeletons are working the face, in the dark, in good order. They have worn their picks down to the handles and the
      rock has not a grain of silver in it. Each wears a brass tally at the neck. By the far door a bell hangs from a
      beam, high up, with its rope rotted off.

      This is the shift that was down the last time a Boolkeren closed a level. Nobody ever rang them out.
    details:
      tally: A number, to be handed in at the end of the day. No tally, no wages.
      bell: Thirty paces off, and the size of a hat. A stone might reach it.
      picks: There are spare ones, stacked by the entrance for a relief that never came.
      foreman: He has a watch chain, and looks at where the watch was.
    topics:
      count: {text: "Thirty, and they have not looked up in sixty years. The foreman is the one under the bell."}
      want: {text: They are waiting for the end of the shift. Each has a number to hand in when the bell goes.}
    obstacle:
      goal: get past the old shift
      success: {text: The picks never miss a beat. You shut the far door gently., goto: weir}
      failure: {text: "One skull turns, and then the next.", goto: bones}
    choices:
      ring:
        label: Ring the bell with a thrown stone
        words: [bell, stone, throw, shoot]
        check:
          action: aim
          dice: -1
          success: knocked_off
          failure: {text: You hit the foreman., goto: bones}
      call:
        label: Call the end of the shift, as one who has longed for it
        words: [shout, dismiss, tools, home]
        if: status(drone) or status(trash) or archetype(bard)
        check:
          action: speak
          success: knocked_off
          failure: {text: They take you for management., goto: bones}
      creep:
        label: Creep along behind them
        words: [sneak, tiptoe, quiet, past]
        check:
          action: leap
          who: all
          penalty: alarm
          success: {text: One of them moves its feet to let you by., goto: weir}
          failure: {text: Something rolls under your boot. Its owner wants it back., goto: bones}
      smash:
        label: Smash a way through before they turn round
        words: [fight, charge, break]
        check:
          action: strike
          who: all
          dice: -2
          success: {text: It is like running through a crockery stall. You do not look back., alarms: 1, goto: weir}
          failure: {text: Sixty years of swinging a pick have left them surprisingly solid., goto: bones}
      join:
        label: Take up a pick and work your way along the face
        words: [join, dig]
        hidden: true
        hint: They would not look twice at somebody who was working.
        text: >-
          You swing when they swing, and move up one at each stroke. They set a killing pace. At the door, your
          neighbour pats you on the back.
        bruises: 1
        everyone: true
        goto: weir

  bones:
    text: The picks stop. The whole shift turns round, and the nearest start towards you.
    fight:
      foes:
        - name: skeletons
          swarm: 4 * party - 1
          weapon: pick handles
          lines:
            attacks: ["They swing at {hero} as if there might be silver inside.", "They strike together, on the beat."]
            hurt: One comes apart, and its neighbour tidies it to the side.
      rounds:
        - {if: round == 2, text: They fight as they worked. When one falls the next steps into its place.}
        - {if: round == 3, text: They have started on the props. The roof lets down a little gravel., alarms: 1}
      choices:
        toll:
          label: Break through and hit the bell
          words: [bell, ring, clang]
          check:
            action: run
            dice: -1
            success: {hours: 1, goto: knocked_off}
        cave:
          label: Pull a pit prop down on them
          words: [collapse, timber]
          once: true
          check:
            action: heave
            success: {text: A ton of roof comes down. They have been through it before., drop: party + 1, alarms: 1}
      won: {text: The last hand goes on chipping at the floor. It has all taken an hour., hours: 1, goto: weir}
      retreat: {text: You lose them in the old workings and then lose yourself., hours: 2, goto: weir}

  knocked_off:
    text: >-
      The end of the shift goes echoing round the walls. They straighten, by stages, and stack their picks. Each in
      passing puts a tally into your hand. Then they sit down along the wall, with their legs out, and are bones.

      The last one points you to a ladder that is on nobody's plan. It gives you back an hour.
    add: {flood: 1}
    goto: weir

  weir:
    title: The Sixth Level
    text: >-
      Here is the great drain, which ought to carry whatever the pump lifts out to the river. A troll has built a dam
      across it, and half the water is spilling back down the mine.

      She sits on top with her feet in the pond, feeding crumbs to some blind white fish.

      "Shh," she says. "Eleven years, these took to breed. Was two to start with."

      The way down is directly behind her. A crawlway goes round. With that dam gone, you would gain two hours on the
      water.
    people: [tenant]
    details:
      dam: Pit props and rubble, beautifully fitted. One prop is holding all the rest.
      fish: Hundreds. She has names for them, though it is mostly the same name.
      crawlway: Half full of mud, and not getting any emptier.
      prop: The key prop, behind her left knee. One good blow would do, and she would never forgive it.
      pool: A side pool, twenty yards off, deep and still.
    topics:
      big: {text: "Eleven feet, with a length of rail to hand. She would much rather not."}
      dam:
        text: One prop holds it all. The drain runs to the river, and there is a side pool that would take the fish.
    obstacle:
      goal: get the dam down
      success:
        text: It takes an hour. She watches the water go, with as many fish as she can hold.
        hours: 1
        goto: breach
      failure: {text: '"Said *shh*," says the troll, and gets up.', goto: troll}
    choices:
      reason:
        label: Tell her about the miners, and help move her fish (1 hour, or a fight)
        words: [talk, persuade, explain, fish]
        hours: 1
        check:
          action: speak
          dice: 1 if status(freak) else -1
          success:
            text: '"Nineteen," she says. "In the dark. And can''t breathe water?" You carry fish in your hat.'
            set: {troll_friend: true}
            goto: breach
          failure: {text: '"Always more miners," she says, getting up. "Isn''t more fish."', goto: troll}
      bribe:
        label: Buy the dam with a ham (1 hour)
        words: [ham, feed, meat, trade]
        needs: ham
        text: She eats it slowly, thinking. Then she moves her fish to a side pool, one by one, and stands back.
        take: ham
        hours: 1
        goto: breach
        set: {troll_friend: true}
      slip:
        label: Dart past her and leave the dam (no time; stragglers cost 1 hour, a slip means a fight)
        words: [dart, run, dash, past]
        check:
          action: run
          who: all
          need: party
          success: {text: '"Said shh," she calls after you.', goto: pump}
          short:
            text: She catches the hindmost by the belt. There is a long talk about fish before she lets go.
            hours: 1
            goto: pump
          failure: {text: You fall in the pond. It is the worst thing you could have done., goto: troll}
      challenge:
        label: Tip her off the dam and tear it down (1 hour, or a fight)
        words: [topple, kill, charge, shove]
        check:
          action: heave
          who: all
          dice: -2
          success:
            text: She goes in backwards. She is still scooping fish into her lap when you find the key prop.
            hours: 1
            goto: breach
          failure: {text: It is like shoving the hill. She looks round to see what you want., goto: troll}
      crawl:
        label: Take the crawlway and leave the dam (2 hours)
        words: [crawlway, mud, round]
        text: You go round on your elbows, tasting the Sixth Level.
        hours: 2
        goto: pump
      pail:
        label: Give her the bucket, to move her fish
        words: [bucket, pail]
        hidden: true
        hint: Her hands leak. Did you bring anything from the office?
        if: has(bucket)
        text: Four trips, and a fifth for Gerald. She pulls the prop herself, and keeps the bucket.
        take: bucket
        set: {troll_friend: true}
        goto: breach
      kick:
        label: Knock out the key prop
        words: [prop, kick]
        hidden: true
        hint: One prop is holding all the rest.
        check:
          action: strike
          need: 2
          success:
            text: >-
              Eleven years go down the drain in as many seconds. Most of the dam goes over you. She does not even look
              round.
            bruises: 3
            goto: breach
          failure: {text: It shifts an inch. She has seen., goto: troll}

  troll:
    text: >-
      She puts the crumbs somewhere safe and picks up a length of rail. Standing, she has to bend her neck under the
      roof. "Come away from the edge," she says. "You'll frighten them." Behind her knee, one prop holds up the dam.
    fight:
      foes:
        - monster: troll
          name: the troll
          hp: 2 + 4 * party
          attacks: 2 * party - 1
          after_four: parlay
          weapon: a length of rail
          lines:
            attacks: ["She swings at {hero}, away from the water.", '"Quietly," she says, and swings again.']
            hurt: '"Ow," she whispers.'
            falls: She is careful to fall on the dry side.
      choices:
        prop:
          label: Knock out the key prop
          words: [prop, dam, kick]
          once: true
          check:
            action: strike
            dice: 0 if archetype(slayer) or archetype(prizefighter) else -1
            success: {text: She drops the rail and goes after her fish with both hands., hours: 1, goto: breach}
        crumbs:
          label: Throw her crumbs into the drain
          words: [crumbs, scatter]
          once: true
          check:
            action: aim
            success:
              text: The fish make for the spillway. She turns her back on you to head them off.
              wound: 1 + party
      won: {text: The fish gather where her feet used to be. You spend an hour on the dam., hours: 1, goto: breach}
      fled: {text: She goes off with one fish cupped in her hands. The dam takes an hour., hours: 1, goto: breach}
      parlay: {text: '"Take it, then," she pants. "Let me get the little ones out."', hours: 1, goto: breach}
      retreat: {text: You dive into the crawlway. It is a long one., hours: 2, goto: pump}
      rounds:
        - {if: round == 2, text: The pond is slopping over. She keeps glancing back at it.}
        - {if: round == 3, text: "The rail catches the roof, and the whole level rings.", alarms: 1}

  breach:
    text: >-
      The dam folds, and the pond leaves down the drain with a noise like applause. A cold thread of river air comes
      back. You have gained two hours, and perhaps another way out.
    set: {breached: true}
    add: {flood: 2}
    goto: pump
