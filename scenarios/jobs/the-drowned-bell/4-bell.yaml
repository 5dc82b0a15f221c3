# Winning the bell from Jack, and riding it home.
rules: and-play
scenes:
  belfry:
    title: Clemency
    text: >-
      Three hundred steps up, the bell hangs in a blaze of green light, humming. Her name is round her lip in letters
      a foot high: CLEMENCY. Beside her stands Jack, the bronze giant who strikes the hours and lets nobody else touch
      her. A sailcloth awning flaps in the arch. His head turns with a noise of cogs.


      "IT IS NOT," he says, "TIME."
    details:
      awning: Enough to wrap a bell in. If he strikes her with you this close, you will hardly be able to stand.
      cogs: They run up to the clock face. He believes whatever it says.
      clapper: As big as a calf, and held by one pin. It sways a little, though the bell is still.
    people: [striker]
    topics:
      glow:
        text: It comes from the clapper, and it wavers like sun seen from under water.
      hung:
        text: One iron wedge, and below that, three floors of wet rot. Getting her down will be no trouble at all.
      view:
        text: Behind Jack and the awning, at the very edge of the world, there is a thin white line.
    obstacle:
      goal: get the bell away from Jack
      success: {text: '"THIS IS MOST," says Jack, and is still looking for the word when his spring runs out.', goto: unhung}
      failure: {text: '"NOW," says Jack, raising the hammer, "IT IS TIME."', goto: jack}
    choices:
      duel: {label: "Tell him that it is, and fight him for her", words: [attack, charge, giant, weapon], goto: jack}
      clock:
        label: Get out on the clock face and move the hands, or fight him bruised
        words: [climb, trick, dial, cogs]
        check:
          target: exceptional
          skills: [climbing, lockpicking, lore]
          harm: {strikes: 1, condition: jarred}
          success: {text: "\"OH,\" says Jack. \"SO IT IS.\" He bows, and hands {hero} the rope.", goto: unhung}
          failure: {text: "The minute hand springs back and bats {hero} in through the arch.", goto: jack}
      sighted:
        label: Show him the white line on the horizon
        words: [Mare, look behind, turn round]
        hidden: true
        hint: He has his orders, and his back to the sea.
        if: orders
        text: >-
          It takes a mirror made of a soup spoon. He looks for a long moment. "SIGHTED," he says, very softly, and
          stands aside.
        goto: unhung
      oil:
        label: Oil his joints from your lantern
        words: [grease, lubricate]
        hidden: true
        hint: He squeaks, and a lantern runs on oil.
        needs: lantern
        text: He bends one arm, and then the other, in perfect silence. "I SHALL BE," he says, "ON MY BREAK."
        take: lantern
        goto: unhung
      pupil:
        label: Fetch Minnow to vouch for you, and lose an hour on the stairs
        words: [call Minnow, get Minnow]
        hidden: true
        hint: Jack lets one person ring, and you have had a lesson from her.
        if: taught and folk != 2
        text: '"They''re with me, Jack. It''s *practice*." "PRACTICE," says Jack, "IS AT ANY TIME."'
        add: {tide: -1}
        goto: unhung
      hood:
        label: Drop the awning over his head, and risk a fight
        words: [blindfold, hood]
        hidden: true
        hint: He keeps daylight hours, and there is a good deal of sailcloth.
        check:
          target: hard
          skills: [stealth, sailing, climbing]
          success: {text: '"IT IS," says Jack from inside, "NIGHT." He stops, like a parrot.', goto: unhung}
          failure: {text: '"IT IS NOT," says Jack, through a hole in it, "BEDTIME."', goto: jack}

  jack:
    text: He moves first, and a good deal faster than a clock should.
    fight:
      foes:
        - name: Jack
          weapon: a bronze hammer
          abilities: [frenzied]
          lines:
            attacks:
              - '"ONE," says Jack, who has taken {hero} for a bell.'
              - '"TWO."'
              - '"AND A QUARTER."'
            hurt: A cog rolls away down the stairs. He begins to run fast.
            falls: His hands drop to half past six.
          strikes: party + 1
          attack: hard
          guard: chancy + (1 if party > 2 else 0)
          harm: {strikes: 1, condition: hammered}
      attack_skills: [swordplay, archery, brawling, magic, lockpicking]
      guard_skills: [shield, dodging]
      first: foes
      hindered: round % 2 == 0 and not muffled
      rounds:
        - if: round % 2 == 0 and not muffled
          text: He strikes the bell. The note goes through you like a cart, and the floor will not keep still.
        - {if: round == 2 and muffled, text: "He strikes the bell. It says \"dub\". He looks at his hammer."}
        - {if: round == 5, text: "Overhead, the clock whirrs. There goes another hour.", add: {tide: -1}}
      choices:
        muffle:
          label: Wrap the bell in the awning
          words: [silence, sailcloth, smother]
          if: not muffled
          check:
            target: chancy
            skills: [sailing, climbing, strength]
            success: {text: "{hero} swings twice round the bell and makes fast.", set: {muffled: true}}
            failure: {text: "The wind has other plans for it."}
        key:
          label: Get behind him and unwind his key
          words: [spring, clockwork, twist]
          once: true
          check:
            target: chancy
            skills: [stealth, lockpicking, dodging]
            success: {text: "A yard of mainspring leaps out of his ear.", wound: 3}
            failure: {text: "Wrong way. He thanks you."}
      won: {text: "\"IS THAT,\" says Jack, running down, \"THE TIME.\"", goto: unhung}
      lost:
        text: You wake two hours later. Jack has run down in the act of dusting you.
        add: {tide: -2}
        goto: unhung

  unhung:
    text: >-
      Nothing stands between you and the bell. You put a hand on her, and she is warm, like the flank of a cow. The hum
      runs up your arm and through your bones and sets them straight.
    heal: 2
    everyone: true
    branch:
      - {if: tide < 0, goto: too_late}
      - {if: folk == 3, goto: spire}
      - {goto: launch}

  launch:
    title: Four Tons of Boat
    text: >-
      You knock out the wedge. Clemency goes down through three floors, rolls out of the west door and comes to rest
      mouth upwards, just as the first flood comes hissing up the street. She floats.


      You jump in. Ahead lie nine miles of rapids. Behind come the breakers, the Mare's white foals.
    add: {tide: -1}
    details:
      rapids: The main channel runs straight for the harbour. Miss it and you will spend an hour on a sandbank.
      foals: Each is the size of a barn. They only want to play, which has sunk a good many ships.
      pew: Oak, and reserved for somebody's family.
      awning: It came down with her, ropes and all. The wind has gone round, and is blowing for the shore.
    topics:
      float:
        text: The sea will not touch her if it can help it. She rides in a dimple, an inch clear all round.
      behind:
        text: Two streets back and gaining. They keep whinnying at the bell, as if they knew it from somewhere.
      others:
        text: >-
          {"They are strung out behind you on their doors, with the Dean in front, fending off a shark." if folk == 1
          else "The water is among the bean rows. Some of them have found doors to hold on to."}
    obstacle:
      goal: bring the bell home to Port Merrow
      success: {text: "Nine miles go by in one long bronze shout.", goto: harbour}
      failure: {text: "She turns round twice and waits for the herd.", goto: foals}
    choices:
      steer:
        label: Steer down the rapids with a pew, and risk an hour and a fight
        words: [paddle, sail, row, channel]
        check:
          who: all
          target: hard
          skills: [sailing, strength, swimming]
          success: {text: "You shoot the reef backwards, booming.", goto: harbour}
          failure: {text: "You spin on to a sandbank, and the herd catches up.", add: {tide: -1}, goto: foals}
      harness:
        label: Catch a foal to tow you, and risk a kick and a fight
        words: [lasso, ride, tame, rope]
        check:
          target: hard
          skills: [riding, magic, survival]
          advantage: has(rope) or has(bridle)
          harm: {strikes: 1, condition: kicked}
          success: {text: "{hero} stands on the rim with the reins in one hand. It is later painted.", goto: harbour}
          failure: {text: "You catch one. It fetches its friends.", goto: foals}
      sail:
        label: Rig the awning as a sail
        words: [make a sail, sailcloth]
        hidden: true
        hint: The awning came down with the bell, and the wind has changed.
        check:
          target: chancy
          skills: [sailing, survival, climbing]
          success: {text: "She is the only cathedral bell ever to have been seen planing.", goto: harbour}
          failure: {text: "It wraps itself round your heads. You hear hooves.", goto: foals}

  foals:
    title: White Horses
    text: They come over the rim in a smother of manes, and the bell begins to fill.
    fight:
      foes:
        - name: white foal
          count: party + 1 + party // 3
          weapon: hooves of surf
          lines:
            attacks:
              - One tries to climb into {hero}'s lap.
              - They nose at the bell, whinnying, and do not look where they put their feet.
            falls: It comes apart into a rainbow.
          attack: chancy
          guard: chancy + (1 if party > 2 else 0)
          harm: {strikes: 1, condition: half-drowned}
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      first: foes
      rounds:
        - {if: round == 4, text: "They are herding you out to sea, and the shore is shrinking.", add: {tide: -1}}
      choices:
        clang:
          label: Kick the clapper and scatter them
          words: [ring, peal, noise]
          once: true
          check:
            target: hard
            skills: [brawling, lore]
            advantage: taught
            success: {text: "One note, and the sea is a millpond for a mile.", goto: harbour}
            failure: {text: "Under water, it only gulps."}
        reef:
          label: Shave the reef to scrape them off, and risk an hour aground
          words: [coral, swerve, rocks]
          once: true
          check:
            target: chancy
            skills: [sailing, perception, swimming]
            success: {text: "You clear it by a coat of verdigris. They break on it, as breakers must.", goto: harbour}
            failure: {text: "The note is heard in three counties. You stick fast until the water lifts you.", add: {tide: -1}}
      won: {text: "The last bursts into spray, and the current flings you at the town.", goto: harbour}
      retreat: {text: "You duck down and drift until they lose interest.", add: {tide: -1}, goto: harbour}

  harbour:
    title: The Sea Wall
    text:
      - >-
        You come up the slipway at the speed of a coach and stop in the fish market. Tull has the harbour crane ready,
        and half the town on the ropes.
      - {if: folk == 1, text: "The people of the Close come in behind you on their doors, and take a rope too."}
    heal: 1
    everyone: true
    branch:
      - {if: tide < 0, goto: too_late}
      - {goto: hoist}

  hoist:
    text: >-
      The crane was built for herring. With the bell ten feet up, the jib begins to split, and the chain jams in the
      block. Out at sea the sky has turned green.
    details:
      jib: One strong back under it might do. If it goes, the low streets will flood before you can rig another.
      block: Forty feet up, with a pin that one good shot would knock through.
      crates: Herring crates, thousands of them, and half the town standing about with its hands free.
    people: [tull]
    topics:
      height:
        text: She must clear the sea wall, or the note goes no further than the fish market. That is another ten feet.
      green:
        text: That is not the sky.
      streets:
        text: >-
          The low streets are empty, and everything that their people own is in them. It would also cost you an hour's
          ringing.
    obstacle:
      goal: get the bell hung
      success: {text: "Tull starts to say that it will never work, and the bell swings home.", goto: mare}
      failure: {text: "The jib splits another foot, and drops a block on {hero}.", harm: {strikes: 1, condition: dazed}}
    choices:
      shoulder:
        label: Hold up the jib yourself, and risk your back
        words: [lift, brace, prop, spell]
        check:
          target: hard
          skills: [strength, magic, shield]
          harm: {strikes: 1, condition: wrenched}
          advantage: folk == 1
          crucial: true
          success: {text: "{hero}'s boots sink an inch into the granite. The bell swings home.", goto: mare}
          failure: {text: "Down she comes. By the time she is hung, the sea is in the low streets.", goto: flooded}
      block:
        label: Free the jammed block
        words: [shoot, pin, chain, climb]
        check:
          target: hard
          skills: [archery, climbing, lockpicking]
          advantage: folk == 1
          crucial: true
          success: {text: "The pin flies, the chain runs, and the bell swings home.", goto: mare}
          failure: {text: "You cut it out. By the time she is hung, the low streets are awash.", goto: flooded}
      crates:
        label: Have the town stack herring crates under her
        words: [boxes, pile]
        hidden: true
        hint: A fish market is full of things to stand a bell on.
        check:
          target: chancy
          skills: [persuasion, lore, sailing]
          advantage: folk == 1 or warned
          crucial: true
          success: {text: "She goes up a crate at a time, on a tower that smells for miles.", goto: mare}
          failure: {text: "Somebody has used a full one. It all slides, and you must begin again.", goto: flooded}

  flooded:
    text: >-
      The fish market goes by, and the chandler's, and most of Tull's house with the cat on the roof. She does not
      turn her head. "Ring," she says.
    goto: mare
