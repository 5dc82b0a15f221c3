# The storm, and the ship with the dogs in it.
rules: and-play
scenes:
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
      sacks: Stacked, they would make a wall about as high as a kneeling mule.
    topics:
      soon:
        text: >-
          A quarter of an hour, and it goes from one end of the world to the other. It will be over this time
          tomorrow.
      prints:
        text: A dozen dogs, today. Under their prints, much older, are the ruts of a wagon.
      vessel:
        text: A grain ship, big enough for forty mules. If you can get to her tank, the day will not be wasted.
    obstacle:
      goal: get through the wind without losing a day
      success: {text: "You come out on the far side with everything that you took in, and salt in all of it.", goto: wagon}
      failure: {text: "The first gust takes the idea away, and some of {hero}'s face.", harm: {strikes: 1, condition: scoured}}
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
      wall:
        label: Lose a day asleep behind a wall of sacks
        words: [windbreak, stack, barricade]
        hidden: true
        hint: You are carrying four loads of building material, and no dogs come with it.
        text: You lie in a row with the mules while the sky goes over like a file. It is the best sleep that you have had.
        add: {spare: -1}
        rest: 1
        heal: 1
        everyone: true
        goto: wagon

  hulk:
    title: The Constant Anne
    text: >-
      You get the mules in through a hole in her bow. Somewhere aft, water drips into a tank. Between you and the
      sound, under the beams, the dogs are getting to their feet. A brindle with one ear is the last to bother.
    details:
      dogs: Caravan dogs gone wild, all ribs. They would sooner not fight either, but they could kill you.
      beams: They run the length of the hold, just above the reach of a jump.
      tank: >-
        It stands against the stern planks, which are as soft as cheese. It could be got at from outside, in the wind.
    topics:
      pack:
        text: >-
          A dozen, and sane. The gangway would let only a few at you. The brindle with one ear has a collar, and the rest
          watch her.
      drink:
        text: The dogs are alive. By the note of the drip there are two days of it to spare.
      cargo:
        text: Her grain went to dust two centuries ago. Low on a rib, quite lately, somebody has drawn a mule.
    obstacle:
      goal: get past the dogs to the water
      success: {text: "The brindle thinks it over, and takes the pack below.", goto: tank}
      failure: {text: "The brindle has seen what she needed to.", goto: dogs}
    choices:
      beams:
        label: Creep along the beams to the water, and risk a fight
        words: [climb, sneak, above, crawl]
        check:
          target: chancy
          skills: [climbing, stealth]
          success: {text: "{hero} drops a hatch on the pack from above.", goto: tank}
          failure: {text: "The beam is more salt than wood. It lets go.", goto: dogs}
      scare:
        label: Drive them off with fire and noise, and risk a fight and a burn
        words: [frighten, shout, lantern, flame]
        check:
          target: chancy
          skills: [magic, deception, survival]
          advantage: has(lantern)
          fumble: {text: "{hero}'s sleeve catches.", harm: {strikes: 1, condition: burnt}, goto: dogs}
          success: {text: "They pour away into the bilges.", goto: tank}
          failure: {text: "They have been shouted at by experts.", goto: dogs}
      bow:
        label: Keep to the bow and leave them their water
        words: [wait, stay, truce]
        text: You watch each other all night. In the morning you go, no better off.
        goto: wagon
      name:
        label: Call the brindle by her name
        words: [Pudding]
        hidden: true
        hint: Sabe told you what to say, and how to say it.
        if: dog_name
        text: The one ear goes up. She fights it, but her tail has already gone over to you. She shows you the tank herself.
        goto: tank
      bore:
        label: Go out in the wind and tap the tank through the hull
        words: [drill, outside, hole]
        hidden: true
        hint: The tank has two sides, and the dogs are on only one.
        once: true
        check:
          target: probable
          skills: [sailing, lockpicking, strength]
          harm: {strikes: 1, condition: scoured}
          success: {text: "The wind gets half of it. You get a day's worth, and wait in the bow for morning.", add: {water: 1}, goto: wagon}
          failure: {text: "{hero} bores three holes into the ballast, and crawls back."}

  dogs:
    text: They come low and without barking. The gangway is narrow, at least, and lined with ballast barrels.
    fight:
      foes:
        - name: wild dog
          count: party
          attack: probable
          guard: probable
          harm: {strikes: 1, condition: bitten}
          weapon: teeth
          lines:
            attacks:
              - One goes for {hero}'s waterskin, and does not mind what is in the way.
              - Somebody once taught this one to shake hands.
            falls: It weighs nothing at all.
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      advantage: round == 1
      hindered: round == 3
      rounds:
        - {if: round == 2, text: "The gangway stops helping. Claws are ticking along under the boards."}
        - {if: round == 3, text: "They come up through the bilge hatch, behind you."}
        - {if: round == 5, text: "The brindle coughs once, and they all stop. She cannot afford you.", goto: tank}
      choices:
        food:
          label: Throw them your dinner and back away
          words: [feed, meat, rations]
          text: They fight over it until the wind drops. You leave hungry, with no more water than you brought.
          goto: wagon
        barrel:
          label: Roll a ballast barrel down the gangway
          words: [topple, cask]
          once: true
          check:
            target: hard
            skills: [strength, sailing]
            success: {text: "It fits the gangway exactly. They leave ahead of it, and it plugs the hatch behind them.", goto: tank}
            failure: {text: "The hoops come off, and it sits down in a heap."}
        kick:
          label: Back Bishop into the gangway, and risk his heels yourself
          words: [mule, hooves]
          once: true
          check:
            target: probable
            skills: [riding, survival]
            harm: {strikes: 1, condition: kicked}
            success: {text: "He looks over his shoulder once, for the range.", wound: 1}
            failure: {text: "He has been wanting to kick somebody, and {hero} is nearer."}
      won: {text: "The rest of the pack thinks better of it.", goto: tank}

  tank:
    text: >-
      The water is brown and tastes of nails. You fill two days' worth and sleep in the captain's cabin while the wind
      sands the name off the stern. Somebody has camped here lately, and for weeks. There are eight places scraped in
      the salt on the floor, and two of them are short.
    add: {water: 2}
    rest: 1
    goto: wagon
