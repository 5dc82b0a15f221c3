# The Grey Mare, met at the spire or at the sea wall.
rules: and-play
scenes:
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
      boathook: Ninety years of fending off sharks have worn it to the shape of her hand. She will want it back.
    topics:
      hold:
        text: >-
          The spire will hold. Whether you will is another matter: she breathes in before she strikes, and anything
          loose goes with it.
      town:
        text: You can see the goat path, like a thread with ants on it, and an empty crane held out ready.
      far:
        text: '{"She is hull down, and flinching at every stroke." if lead > 0 else "You can make out her ears."}'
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
      lash:
        label: Lash yourselves to the spire
        words: [tie, rope]
        hidden: true
        hint: There will be an undertow, and there is plenty of bell rope.
        once: true
        text: You use the tail of the bell rope, and a knot that Minnow shouts up the stairs.
        set: {lashed: true}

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
          weapon: the whole weight of the sea
          abilities: [regenerates]
          lines:
            attacks:
              - The hoof that she aims at {hero} has a shipwreck in it.
              - She screams past you, at the bell.
              - Her mane leans over {hero} like a wet mountain.
            hurt: A hole opens in her, with sky in it, and starts to close.
            falls: The thunder goes out of her.
          strikes: 2 * party + party // 2 + (2 if folk == 3 else 1)
          attack: exceptional if party > 2 else hard if party == 2 else chancy
          guard: (hard if round % 2 == 0 else chancy) + (1 if party > 2 else 0)
          harm: {strikes: 2 if round == 4 else 1, condition: half-drowned}
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      advantage: bridled
      hindered: round == 3 and not bridled and not lashed
      rounds:
        - if: round == 1
          text: Clemency speaks, and where the note touches her the Mare turns solid enough to hit.
        - if: round == 1 and lead > 0
          text: You were early, and the bell has been beating on her since she crossed the horizon. She is limping.
          wound: lead * (1 + party // 2)
        - {if: round == 1 and lead == 0, text: "There was no time to ring at her from afar. She comes in fresh."}
        - {if: round == 2, text: "She rears, and her hooves come down like two harbours."}
        - if: round == 3 and not bridled
          text: She breathes in. {"You fly from the spire like bunting, and the knot holds." if lashed else
            "The undertow has you by the knees."}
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
        release:
          label: Draw the clapper's pin and give her back her foal
          words: [free the foal, release, let out]
          hidden: true
          hint: You know what she comes for. If it goes wrong, you will be right under her.
          if: foal
          once: true
          check:
            target: chancy
            skills: [lockpicking, strength, healing]
            advantage: taught or bridled
            crucial: true
            harm: {strikes: 2, condition: trampled}
            success: {text: "The pin comes out like a thorn. The bell stops in the middle of a note.", goto: low_water}
            failure: {text: "The pin shears off short, for ever. She has seen you touch it, and she screams."}
      won:
        text: She stumbles, and kneels, and lays her great head down. It runs over your boots, an inch deep.
        branch:
          - {if: folk == 3, goto: two_towns}
          - {if: folk == 2, goto: quiet_nights}
          - {goto: new_street}
      lost: over
