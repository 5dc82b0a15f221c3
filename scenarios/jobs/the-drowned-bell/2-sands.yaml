# Out across the sea bed: the fish-gatherers and the Admiral.
rules: and-play
scenes:
  seabed:
    title: Nine Miles of Sand
    text: >-
      The sea floor shines like a tray. Rainbows stand over fields of fallen kelp, and a stiff wind is blowing
      straight out. Tull offers you the mail horses, or a dinghy that some boys have bolted to a set of cartwheels.
      Whichever you take, the first of your six hours will go on the sand.
    details:
      dinghy: It has a great deal of sail and nothing to stop it with.
      horses: Fast, and doubtful about the starfish.
      kelp: An old paved road runs under it somewhere.
      boys: Three of them, in assorted bandages. They have not tightened anything, as it spoils the ride.
    people: [tull]
    topics:
      brakes:
        text: The boys say that it has always stopped so far. One of them has his arm in a sling.
      fastest:
        text: >-
          Any of them takes an hour if it goes well. A real sailor might halve that. The road is easy to find, and
          very slow to lose.
      sand:
        text: It is as hard as a ballroom, except under the kelp, where it is like a trifle.
    obstacle:
      goal: get out across the sands
      success: {text: "It works, to the loud disgust of the boys. The town shrinks behind you.", set: {tide: 5}, goto: gleaners}
      failure: {text: "You are still within earshot of Tull, and she has a trumpet."}
    choices:
      sail:
        label: Take the wheeled dinghy, which may gain an hour or crash
        set: {tide: 5}
        words: [boat, wind, cart, yacht]
        check:
          target: chancy
          skills: [sailing, magic, dodging]
          harm: {strikes: 1, condition: shaken}
          success: {text: "You cross the bay on two wheels, trailing gulls.", goto: gleaners}
          exceptional: {text: "{hero} jumps a reef. You arrive before your own shout.", add: {tide: 1}, goto: gleaners}
          failure: {text: "You find out how it stops, and walk the rest.", add: {tide: -1}, goto: gleaners}
      ride:
        label: Gallop the mail horses, and risk an hour
        set: {tide: 5}
        words: [horse, saddle, mount]
        check:
          who: all
          target: chancy
          skills: [riding, strength, survival]
          success: {text: "You go through the shallows in a tunnel of spray.", goto: gleaners}
          failure: {text: "The horses meet an octopus and resign. You walk.", add: {tide: -1}, goto: gleaners}
      road:
        label: Find the old road and run, which is surer but risks two hours
        set: {tide: 5}
        words: [kelp, walk, track, foot]
        check:
          target: probable
          skills: [tracking, perception, lore]
          success: {text: "{hero} finds a milestone in limpets. From there it is paved.", goto: gleaners}
          failure: {text: "It is like running through wet washing.", add: {tide: -2}, goto: gleaners}
      tighten:
        label: Tighten the bolts first, for a slower and surer ride
        words: [spanner, repair]
        hidden: true
        hint: The boys built it. Somebody might look it over.
        set: {tide: 5}
        check:
          target: probable
          skills: [lockpicking, sailing, strength]
          success: {text: "The boys say that you have ruined it. It goes in a straight line, and arrives.", goto: gleaners}
          failure: {text: "One of those bolts was the steering. You walk back from where it takes you.", add: {tide: -1}, goto: gleaners}

  gleaners:
    title: Free Fish
    text: >-
      Three miles out you come upon the whole of Cockle Lane, with prams. There are turbot lying about for the taking,
      and here and there a doubloon. Forty people are working their way happily out to sea with their backs to the
      town, and nobody has told them anything.


      "Get your own patch," says a grandmother, with a lobster under each arm.
    details:
      prams: Full of fish. The babies are riding on top.
      turbot: The size of a door, and nobody's yet. Plenty of things out here would do you a favour for one.
      lobsters: She would follow them to the ends of the earth, or even to the shore.
      doubloon: One of a trail, leading to the reef.
    people: [gran]
    topics:
      infants:
        text: Forty people, eleven of them babies. Nobody has asked the grandmother how fast a pram can go.
      later:
        text: When you come back it will be with the sea. They will notice at about the same time.
      help:
        text: They are picking gold up off the ground. You have nothing to offer them but news.
    obstacle:
      goal: turn Cockle Lane back to the shore
      success: {text: "The grandmother turns, and the whole Lane wheels behind her like geese.", set: {warned: true}, goto: galleon}
      failure: {text: "They watch with interest, and go back to the fish."}
    choices:
      warn:
        label: Talk them into turning back, and risk an hour for their thanks
        words: [persuade, tell, explain, grandmother]
        set: {warned: true}
        check:
          target: hard
          skills: [persuasion, lore, sailing]
          success:
            text: >-
              {hero} says the Mare's name. The grandmother puts down one lobster, thinks, and runs with the other.
              Somebody pushes a turbot into your arms.
            give: turbot
            goto: galleon
          failure:
            text: She has heard that one before. It is an hour before the last pram is pointing at the land.
            add: {tide: -1}
            goto: galleon
      scare:
        label: Stampede them with a cry of sea serpent, and risk an hour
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
        words: [ignore, continue, hurry, onward, keep going, walk past]
        text: A child waves a starfish at you until you are out of sight.
        goto: galleon
      turbot:
        label: Pick up a turbot
        words: [fish, grab, take]
        hidden: true
        hint: There is free fish, and a hungry sea bed ahead.
        once: true
        text: It is like carrying a wet shield that disapproves of you.
        give: turbot
      lobsters:
        label: Steal the lobsters as bait
        hidden: true
        hint: The Lane follows the grandmother. What would the grandmother follow?
        once: true
        check:
          target: probable
          skills: [stealth, dodging, brawling]
          harm: {strikes: 1, condition: nipped}
          success: {text: "They go shorewards in an empty pram. She takes after it, and the Lane after her.", set: {warned: true}, goto: galleon}
          failure: {text: "She lets {hero} have one, by the sharp end."}
      order:
        label: Order all their fish, to be delivered to the clifftop
        words: [buy, bribe, pay]
        hidden: true
        hint: They will not run from a wave. They might run for a customer.
        once: true
        check:
          target: chancy
          skills: [persuasion, deception]
          success: {text: "She names a price that will outlive you, spits on it, and turns the prams.", set: {warned: true}, goto: galleon}
          failure: {text: '"Cash," says the grandmother, who is standing in it.'}
      gold:
        label: Pocket a doubloon
        words: [coin, gold]
        hidden: true
        hint: Somebody has been dropping money, all the way to the reef.
        text: It has been gripped by something with a very large claw, and there is a thread of gold braid stuck to it.
        clue: Whatever drops the doubloons has claws, and dresses up.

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
    people: [crab]
    topics:
      size:
        text: You could drive a hay wain under him. The first sight of those claws spoils anybody's aim.
      weak:
        text: >-
          He is all soft inside the ship. The mainmast is rotten, and the powder room is just where he would least
          like it.
      aboard:
        text: >-
          Through the stern windows you can see something silver, and something that flickers like a storm. Go round
          or under, and you leave them.
    obstacle:
      goal: get past the Admiral
      success: {text: "By the time he has found the flags for it, you are through the gap.", goto: gate}
      failure: {text: "He regards this as an act of war.", goto: admiral}
    choices:
      charge: {label: Charge him for what is in his cabin, words: [attack, fight, board, crab], goto: admiral}
      salute:
        label: Salute, and bluff your way aboard as inspectors, or else fight
        words: [bluff, flatter, hat, talk]
        check:
          target: hard
          skills: [deception, persuasion, sailing]
          success: {text: "He comes to attention, which takes some time, and lowers a gangplank.", goto: cabin}
          failure: {text: "{hero} calls him Captain.", goto: admiral}
      under:
        label: Slip between his legs, and risk a fight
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
      hostage:
        label: Steal his hat and hold it to ransom
        words: [snatch, grab]
        hidden: true
        hint: There is one thing that he values above the channel, and it is not tied on.
        check:
          target: chancy
          skills: [stealth, climbing, archery]
          success: {text: "{hero} holds it over the razor coral. He strikes his colours and lowers a gangplank.", goto: cabin}
          failure: {text: "It tips over his eye. He straightens it, very slowly.", goto: admiral}
      feed:
        label: Throw him the turbot
        words: [fish, feed, toss]
        hidden: true
        hint: An admiral sails on his stomach.
        needs: turbot
        text: He pipes it aboard. In the excitement, nobody takes in the gangplank.
        take: turbot
        goto: cabin
      spike:
        label: Stop his cannon with kelp, and risk a fight
        words: [plug, seaweed, spike]
        hidden: true
        hint: He keeps his guns very dry, in a place that is full of wet things.
        check:
          target: chancy
          skills: [stealth, sailing, climbing]
          success: {text: "He fires a broadside of salad. You are through the gap while he is holding the inquiry.", goto: gate}
          failure: {text: "{hero} has an arm down the eleventh when it is run out.", goto: admiral}

  admiral:
    text: Flags run up the mast. They spell something unforgivable.
    fight:
      foes:
        - name: the Admiral
          weapon: claws like barn doors
          abilities: [fearsome]
          lines:
            attacks:
              - The flags say PREPARE TO BE BOARDED, and a claw comes for {hero}.
              - He runs up ENGAGE MORE CLOSELY, and does.
            hurt: Gilt cherubs rain down. The flags say MERE SCRATCH.
            falls: He runs up a tablecloth.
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
        mast:
          label: Bring his mainmast down on him, and risk being under it
          words: [chop, rigging, fell]
          once: true
          check:
            target: probable
            skills: [strength, sailing, swordplay]
            harm: {strikes: 1, condition: battered}
            success: {text: "It catches him between the eyes, in the middle of a sentence.", wound: 2}
            failure: {text: "It comes down on the side where {hero} is."}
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
      over the captain's log. The deck is tilting, and there is time to wrench one of them off the wall. You take a
      pull of his brandy on the way.
    heal: 2
    everyone: true
    details:
      harpoon: A thunderbolt, with a handle fitted. Good for one throw, and it does not miss.
      bridle: The bit is as long as an oar. Anyone who got it on her would have the better of her from then on.
      log: Open on the table, in pencil. The last entry is short.
      brandy: A hundred years old, and it has been well shaken.
    topics:
      captain:
        text: His boots are under the table, and you have seen his hat. His log is still open.
      deck:
        text: >-
          There is time for one. You could try for both, and if you were slow it would be an hour's digging to get
          out.
      which:
        text: >-
          The harpoon is two Strikes off her for certain. The bridle must be got on, and then makes every roll against
          her easier.
      bottle:
        text: >-
          It is chained to the table, beside the log. The captain marked the level once a day until he met the Mare,
          and then eleven times.
    choices:
      harpoon: {label: Take the harpoon, words: [spear, thunderbolt, weapon], give: harpoon, goto: gate}
      bridle: {label: Take the bridle, words: [reins, silver, bit], give: bridle, goto: gate}
      log:
        label: Read the captain's log
        words: [logbook, journal]
        hidden: true
        hint: The captain met her, and wrote it down.
        once: true
        text: >-
          "She went by us as if we were a puddle. It is not the town that she runs at, but the bell, and she was
          *calling*. Somebody at the cathedral must know what is in it. Crab in the bread room again."
        clue: The Mare runs at the bell, calling. Somebody at the cathedral knows what is in it.
        set: {heard: true}
      both:
        label: Risk an hour for both
        words: [take both]
        hidden: true
        hint: There is time for one. A greedy hero might not believe that.
        give: [harpoon, bridle]
        check:
          target: hard
          skills: [strength, lockpicking]
          success: {text: "{hero} leaves by the stern window with both, and some of the wall.", goto: gate}
          failure: {text: "The ship sits down on you. It is an hour's digging.", add: {tide: -1}, goto: gate}
