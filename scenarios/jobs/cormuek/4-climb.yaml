# The way back up, with the water behind.
scenes:
  return_trip:
    text: >-
      The dip has filled to the roof. Most of them cannot swim, so you pass them through like parcels, hand to collar,
      and Hanne counts them up the ladder to the Seventh.
    hours: 1
    branch:
      - {if: hours >= flood, text: She has got as far as five., goto: deluge}
      - {goto: surge}

  surge:
    title: The surge
    text: >-
      Half of them are on the ladder when something gives way, far back in the Eighth. A wave comes along the gallery
      with all the loose timbers in it, slapping an old air door to and fro. The boy and two others are still at the
      foot, too tired to look round. There is nobody between it and them but you.
    people: [hanne]
    details:
      timbers: Pit props, a dozen of them, coming end first.
      door: An air door, hanging by one hinge. Held shut, it would take the blow instead of you.
    topics:
      time:
        text: >-
          Ten seconds, and the three need thirty. It would not kill them, but you would be an hour getting them out from
          under.
      cover: {text: "There is the air door, and there is you."}
    obstacle:
      goal: keep the timbers off the ladder
      success:
        text: The timbers go by on either side. One of them signs its name on {hero}.
        bruises: 1
        goto: seventh
      failure: {text: The first prop arrives while you are still arranging it. There are more behind., bruises: 1}
    choices:
      brace:
        label: Link arms and take it on your backs (1 to 4 Bruises each)
        words: [brace, shield]
        check:
          reaction: block
          because: Dodging would let it through.
          who: all
          dice: -1
          need: 2 * party
          short:
            text: The line bends, and something in it cracks. The boy goes up over your shoulders.
            bruises: 3
            everyone: true
            goto: seventh
          success:
            text: It is like being kicked by a row of horses, but they are small horses.
            bruises: 1
            everyone: true
            goto: seventh
          failure:
            text: You stop the timbers in the way that a hedge stops a cart.
            bruises: 4
            everyone: true
            goto: seventh
      pluck:
        label: Snatch all three up the ladder (unhurt if perfect; else 3 or 5 Bruises for one hero)
        words: [snatch, grab]
        check:
          action: [leap, heave]
          need: 3
          short: {text: "Three of them get clear. {hero} makes four.", bruises: 3, goto: seventh}
          success: {text: "The wave takes one boot, and nobody is in it.", goto: seventh}
          failure:
            text: They get up the ladder by climbing over {hero}, who gets the timbers.
            bruises: 5
            goto: seventh
      duck:
        label: Stand clear, hurt as you are, and dig them out afterwards (1 hour)
        words: [duck, aside]
        if: bruises >= 6
        text: They are all alive when you get the timbers off. The boy does not look at you again.
        hours: 1
        goto: seventh
      slam:
        label: Hold the air door shut against the wave
        words: [door, slam]
        hidden: true
        hint: Something in this gallery was made to be shut.
        check:
          action: heave
          dice: 1
          success: {text: "It booms like a drum, twelve times, and holds.", goto: seventh}
          failure: {text: It holds for eleven of the twelve., bruises: 2, goto: seventh}

  seventh:
    branch:
      - if: has(tile)
        text: They stop at the clay figure by the pump. One of them takes off his cap. Nobody asks you anything.
        goto: way_out
      - {goto: reckoning}

  reckoning:
    title: The pump again
    text:
      - >-
        The golem counts them as they come up, a finger on each head. The water is at its waist.

        "We call him Monday," says Hanne. "He's never had a day off either."

        It looks at you. Then it leans forward, still pumping, until the tile is within your reach. It has done what it
        stayed for. While the handle moves you have time to climb; once it stops, you will have an hour less.
      - if: flood - hours <= 1
        text: Hanne looks at the water. "That's our last hour," she says. "Stop that pump and we all drown here."
    people: [monday, hanne]
    details:
      tile: One line of script makes it property. A knife point would take that off, and your fee with it.
      handle: Worn to the shape of its hands. Left here, it will pump until it dissolves.
      clay: Its legs are soft enough to take a thumbprint, and just the colour of the tile.
    topics:
      climb: {text: "It could walk, and carry, if it were its own to move. The pump would stop either way."}
      both:
        text: Only if Boolkeren were handed something that he took for the tile. It depends on how well he knows it.
    choices:
      claim:
        label: Take the tile and earn your pay (costs 1 hour)
        words: [take, tile, prise, fee]
        text: It comes out easily. The face does not change; it never could. Hanne looks at you once.
        give: tile
        add: {flood: -1}
        goto: way_out
      release:
        label: Scratch out the owner's line and set it free (costs 1 hour)
        words: [free, scratch, knife, liberate]
        add: {flood: -1}
        goto: unbound
      forsake:
        label: Leave it pumping to cover your climb
        words: [pumping, stay, sacrifice]
        text: It nods, and straightens, and takes a better grip.
        goto: way_out
      copy:
        label: Mould a counterfeit from its clay
        words: [fake, forge, copy]
        hidden: true
        hint: Has Boolkeren ever seen what he sent you for?
        once: true
        branch:
          - {if: knows_unseen, goto: forged}
          - check:
              action: aim
              dice: -1
              success: forged
              failure: {text: "You try to get every letter right, and it looks like a trodden biscuit."}

  forged:
    text: >-
      Square, reddish, with a thumbprint. The golem supplies the clay and, after some thought, the thumb. You bake it
      over the lamp, and turn your knife to the real one. It will cost the same hour.
    add: {flood: -1}
    goto: unbound

  unbound:
    text: >-
      The glaze comes off in a curl. The pump slows, and stops. The golem opens its hands and looks at the insides of
      them, which it has never seen.

      It studies your face for some time, as if learning it. Then it picks up the two weakest miners and waits to be
      shown the way. Nobody has told it to.
    goto: way_out

  way_out:
    title: The way up
    text:
      - >-
        The water follows you up the steps. There is one ladderway, fit for one climber at a time, and an ore hoist that
        would take everybody at once if its chain held. You must have them clear before the last hour is gone.

        "There's a gate at the top," says Hanne. "Leave a bit over for the gate."
      - {if: flood - hours == 2, text: Any way that takes two hours will be too slow.}
      - {if: flood - hours == 1, text: Any way that takes even an hour will be too slow.}
      - {if: breached, text: "Or there is the drain that you opened, running fast towards the river."}
      - if: breached and wolf_spared
        text: >-
          Far down it swings a ferry lantern. Ysolt Marl, the werewolf you spared, has heard where you went, and has
          come to pay a debt.
      - {if: bruises >= 6, text: You are too battered to set anybody much of a pace.}
    people: [hanne]
    details:
      ladderway: Safe enough. These people can hardly lift their arms.
      chain: Rusted thin. The counterweight would have to be knocked loose with one clean blow.
      hoist: A cage for ore, with room for everybody if nobody breathes.
      drain: Behind the dam, on the Sixth. It is a way out only if the dam is down.
    topics:
      chain: {text: "It is more rust than chain, and will snatch. Greased, it would probably run."}
      far: {text: "Three hundred feet to the gate. Nobody above it will hear you, or is allowed to."}
    obstacle:
      goal: get the shift up quickly
      success:
        text: It takes an hour, and Hanne says that she will be writing to the guild about it.
        hours: 1
        goto: grating
      failure: {text: "An hour goes, and everybody is still at the bottom.", hours: 1}
    choices:
      climb:
        label: Send them up the ladderway (2 hours)
        words: [ladder, ladderway, slow]
        text: They go up rung by rung, each with a shoulder under the one above. The water takes the rungs as they go.
        hours: 2
        goto: grating
      drive:
        label: Drive them up it at a run (1 hour; at worst 2)
        words: [hurry, run, race, shout]
        check:
          action: [run, speak]
          who: all
          need: party
          success: {text: You use language that Hanne asks you to repeat later., hours: 1, goto: grating}
          short:
            text: The front of the line runs. The back of it has not been shouted at enough.
            hours: 2
            goto: grating
          failure: {text: A boy freezes halfway with everyone behind him., hours: 2, goto: grating}
          dice: -1 if bruises >= 6 else 0
      winch:
        label: Load the hoist and knock out the counterweight (no time; stragglers cost 1 hour, a fall 3)
        words: [hoist, chain, counterweight, lift]
        check:
          action: strike
          who: all
          dice: 0 if visited(unbound) else -2
          need: party
          success:
            text:
              - {if: visited(unbound), text: The golem takes the worst link of the chain in its fist and keeps it shut.}
              - The levels go by like pages.
            goto: grating
          short:
            text: The weight jams halfway out. After an hour's hammering it drops, and up you all go.
            hours: 1
            goto: grating
          failure:
            text: The chain parts at ten feet. You sort out whose limbs are whose and start on the ladder.
            bruises: 2
            everyone: true
            hours: 3
            goto: grating
      float:
        label: Ride the drain out to the river (1 hour, or 2)
        words: [drain, river, swim]
        if: breached and not wolf_spared
        hours: 1
        check:
          reaction: [block, dodge]
          who: all
          dice: -1
          need: party
          success: {text: You go down it in a line with your arms linked., goto: last_out}
          short:
            text: You go down it with your arms linked, and one link gives at the outfall. There is some fishing to do.
            hours: 1
            goto: last_out
          failure: {text: The line breaks at a bend. You go back for them one by one., hours: 1, goto: last_out}
      ferry:
        label: Take them down the drain to Ysolt's boat (no time)
        words: [drain, ysolt, boat, ferry]
        if: breached and wolf_spared
        text: Ysolt takes them off six at a time. She can see in the dark, and nobody asks her why.
        goto: last_out
      grease:
        label: Grease the chain with the ham
        words: [grease, oil, fat]
        hidden: true
        hint: The chain wants fat. A Stash might hold some.
        needs: ham
        text: >-
          Nineteen starving people watch you rub a ham on a chain. It runs like silk. They eat the rest on the way up,
          rust and all.
        take: ham
        goto: grating

  grating:
    title: The gate
    text: >-
      The way out of the lower mine is barred by an iron gate, put there to stop miners taking silver home. It is
      locked. On the dry side stands a young bailiff with a lantern, and behind you the shift is strung out down the
      shaft with the water at the last one's heels.

      "I'm to open for the tile," he says. "He was very clear. He didn't say about people." He is close to tears.
    people: [wilkin, hanne]
    details:
      gate: The only thing in Cormuek that has been kept in good repair.
      bailiff: He has the key in his fist. He went to school with two of the shift, and has a mother to keep.
      key: Big, bright and slippery with sweat.
      lantern: He is holding it so as not to see the shaft.
    topics:
      alone: {text: "Alone, unarmed, and a foot beyond your reach. The bars would stop a cat."}
      water: {text: The last man on the ladder has stopped mentioning it.}
    obstacle:
      goal: get the gate open
      success: {text: The gate swings. The bailiff is so glad that he holds it for you., goto: last_out}
      failure: {text: It is an hour before the hinges give., hours: 1, goto: last_out}
    choices:
      display:
        label: Show him the tile
        words: [tile, show, present]
        if: has(tile)
        text: He is so relieved that he drops the key, twice.
        goto: last_out
      aside:
        label: Stand aside for the golem
        words: [golem, monday, clay]
        if: visited(unbound)
        text: >-
          The golem sets down its passengers and waits for an order. None comes. It thinks about that, and then it takes
          the gate off and hands it to the bailiff.
        goto: last_out
      order:
        label: Talk him into turning the key (no time, or 1 hour)
        words: [talk, persuade, command, key]
        check:
          action: speak
          dice: 1 if status(noble) or status(army) else -1
          success: {text: '"I could say you had it behind your back," he says, and opens up.', goto: last_out}
          failure: {text: He goes to ask. You are through the hinges before he comes back., hours: 1, goto: last_out}
      force:
        label: Break the gate down (no time, or 1 hour)
        words: [break, hinges, force, shoulder]
        check:
          action: [heave, strike]
          who: all
          dice: -2 if bruises >= 6 else -1
          success: {text: The gate is sound. The rock that it is bolted to is not., goto: last_out}
          failure: {text: "It goes in the end, a bolt at a time.", hours: 1, goto: last_out}
      pick:
        label: Pick the lock while he looks the other way
        words: [lock, pick, wire]
        if: status(crook) or archetype(burglar)
        text: He studies the roof, and holds the lantern where it will do you most good.
        goto: last_out
      scold:
        label: Use his whole name, as his mother would
        words: [scold]
        hidden: true
        hint: Find out what his mother calls him.
        if: knows_name
        text: The gate is open before he knows that he has moved. He has also taken off his hat and wiped his feet.
        goto: last_out

  last_out:
    branch:
      - {if: hours >= flood, text: Most of them are still behind you., goto: deluge}
      - text: Hanne comes last. Behind her the mine fills with a long swallow, and you all make for the pithead.
        set: {below: false, miners_saved: true}
        goto: daylight

  deluge:
    title: The water
    text:
      - Your ears pop. A cold wind comes up the workings and puts out the lamp, and behind the wind is the water.
      - {if: leading, text: Hanne is shouting names. You get hold of somebody's wrist.}
      - Whatever you came for, there is only up. If you are slow now you will stay here.
    set: {below: false}
    check:
      action: run
      who: all
      success: {text: You reach the pithead on your hands and knees., goto: end_drowned}
      failure:
        text: It takes you off your feet and tries you against the walls, all the way up.
        bruises: 5
        everyone: true
        goto: end_drowned
