# Into the pound, and out again through two fights.
scenes:
  wall:
    title: The Rosch pound
    text: >-
      The pound has a high wall, with a stream running under it. A watchman leans at the wicket, beside a tall clay
      gatepost. Inside you can hear a bell, and a great deal more sheep than you were told about.
    details:
      wall: Dry stone, all toeholds, slick with rain.
      stream: Quick and cold. There is just room for a swimmer.
      watchman: He has been expecting his supper for two hours.
      gatepost: Nine feet high, and stamped NO SHEEP TO STRAY. It has knees.
    people: [watchman]
    topics:
      height: {words: [wall], text: 'The wall is twelve feet high, and unwatched except at the wicket.'}
      armed:
        text: He has a stick, which he is using to stay upright.
      flock:
        text: Hundreds. They bleat in turn, as if it had been arranged.
    obstacle:
      goal: get into the pound
      success: {text: "It works, rather to everyone's surprise, and you are inside.", goto: gander}
      failure: {text: "The wall is still there. The watchman looks up, in case it was the pie."}
    forage: true
    choices:
      climb:
        label: Climb the wall
        words: [scale, clamber, over, jump]
        check:
          action: leap
          dice: 1 if scouted else 0
          success: {text: "You drop softly on the far side.", goto: gander}
          failure: {text: "You arrive on the far side with some of the wall.", goto: gander}
      swim:
        label: Swim in by the stream
        words: [dive, wade, water, under]
        check:
          action: run
          dice: 1 if scouted else 0
          success: {text: "You surface among the watercress.", goto: gander}
          failure: {text: "The stream delivers you, by way of every rock it has.", goto: gander}
      talk:
        label: Tell the watchman you have come to relieve him
        words: [lie, bluff, persuade, supper]
        check:
          action: speak
          dice: 1 if scouted else 0
          success: {text: "He is gone before you finish the sentence.", goto: gander}
          failure: {text: '"I''ll just go and ask," he says. You slip in behind him.', goto: gander}
      disguise:
        label: Walk in wearing Rosch colours
        words: [smock, dress, livery, stroll]
        needs: smock
        text: The watchman asks if you have seen a pie.
        goto: gander
      rank:
        label: Pull rank on the watchman
        words: [rank, inspection]
        if: status(noble) or status(army)
        check:
          action: speak
          dice: 2 if scouted else 1
          success: {text: "He salutes with the stick, and nearly falls over.", goto: gander}
          failure: {text: "He lets you in, and announces you to the whole yard.", goto: gander}

  gander:
    text: House Rosch is too mean to feed a dog. Something white comes out of the dark at knee height, hissing.
    check:
      reaction: [dodge, block]
      success: {text: "The gander gets nowhere with {hero}, and stalks off to think about it.", goto: pen}
      failure: {text: "The gander takes hold of {hero} and makes its point at length.", goto: pen}

  pen:
    title: Alderman
    text: >-
      Alderman stands in a pen of his own behind a chained gate, square as a sea chest. He turns his head, the bell
      clanks, and across the yard four hundred sheep turn their heads too.


      "They've done that all week," says a young woman on the rail. "I'm Linnet. They're House Swaundlow's, only lodging
      here, and I'm bonded to mind them. They used to follow me." Her feet are on an upturned bucket.
    details:
      gate: Oak, and sunk a hand deep in mud. Shifting it will take all you have.
      bell: Old bronze. Gammer Hask knew exactly what it does.
      sheep: Fat, blue-marked and Swaundlow's. They would follow that bell off a cliff.
      bucket: Upside down. The mud round it is printed with one pair of very good boots.
    people: [linnet]
    obstacle:
      goal: get Alderman out of the pen
      success: {text: "Alderman steps out as if the idea had been his own.", goto: yard}
      failure: {text: "Alderman watches with interest, from inside the pen."}
    topics:
      weight:
        text: About as much as a bailiff. He will walk, and he will not be carried.
    choices:
      ask:
        label: Ask Linnet what happens if the flock strays
        words: [linnet, question, woman, talk]
        once: true
        set: {asked_linnet: true}
        speaker: linnet
        clue: Linnet serves a month for every sheep lost, but a dozen a year may be put down to wolves.
        text: >-
          "I go free in spring. But they add a month for every head I lose." She thinks. "Mind, they allow a dozen a
          year for wolves, if I swear to it. I've never sworn to a lie."
      lift:
        label: Lift the gate out of the mud
        words: [hoist, haul, hinges, raise]
        check:
          action: heave
          dice: -2
          success: {text: "The gate comes up with a long kiss.", goto: yard}
          failure: {text: "The gate comes up, then down on {hero}. Alderman walks out over both.", goto: yard}
      smash:
        label: Break the chain
        words: [chain, hit, hack, kick]
        check:
          action: strike
          dice: -2
          success: {text: "One blow finds the rusty link.", goto: yard}
          failure: {text: "It takes nine blows, and {hero} feels every one.", goto: yard}
      lever:
        label: Prise out the staple
        words: [crowbar, pry, staple, prise]
        needs: crowbar
        check:
          action: [heave, strike]
          success: {text: "It draws like a milk tooth.", goto: yard}
          failure: {text: "The staple flies out and finds {hero}.", goto: yard}
      key:
        label: Look under the bucket
        hidden: true
        hint: A man who is always losing a key keeps it near the lock, and out of the rain.
        words: [lift the bucket, look under bucket, search the bucket]
        text: Linnet lifts her feet. The key is underneath, with a label that says KEY. The gate opens like a lamb.
        goto: yard
      tempt:
        label: Tempt Alderman with the oats
        words: [oats, tempt, lure]
        hidden: true
        hint: He will not be led, but there is one thing that he will go anywhere after.
        needs: oats
        text: He looks at the oats. He looks at the gate. He backs off four paces, and after that it is two gates.
        goto: yard
      unlock:
        label: Pick the padlock
        words: [pick the lock, lockpick]
        hidden: true
        hint: A burglar would be insulted by that padlock.
        if: archetype(burglar)
        text: It is the kind of padlock that is sold to bailiffs. It opens more or less out of respect.
        goto: yard
      muffle:
        label: Stuff the bell with wool
        words: [muffle, stuff, silence]
        hidden: true
        hint: There is a great deal of wool about, and one bell.
        text: Alderman lets you finish. Then he draws the wool out with his lips, and eats it, looking at you.

  yard:
    title: The bailiffs
    text: >-
      Alderman shakes himself, and the bell rings out like a wedding. Bailiffs tumble from the bothy with cudgels,
      round the sheep dip, behind a man in a splendid hat. "That," says Head Bailiff Crake, "is evidence."
    fight:
      foes:
        - name: bailiffs
          goons: 6
          boss: Head Bailiff Crake
          weapon: cudgels
          lines:
            attacks: '"Visiting is Thursdays," one of them tells {hero}.'
            hurt: A nightcap rolls away across the yard.
          boss_lines:
            attacks: '"I was against this," says Crake, swinging.'
            hurt: Crake looks round for a witness.
        - {name: under-bailiffs, goons: 6 if party > 1 else 0, boss: Deputy Mudge}
        - {name: turnip wardens, goons: 6 if party > 4 else 0, boss: Old Sprout}
      rounds:
        - if: round == 2 and foes_left > 1
          text: '"The turnips!" someone howls. "There''s sheep in his lordship''s turnips!" There is a rush to see.'
          drop: foes_left - 2 if party == 1 and foes_left > 3 else foes_left
        - if: round == 3 and not blown
          text: Alderman leads the flock on a lap of the yard, at the gallop. Only the most stubborn stay upright.
          drop: foes_left
        - if: round == 3 and blown
          text: Alderman has had enough. He leans on the wall, four hundred sheep lean on him, and you leave by the gap.
          goto: crossroads
        - if: round == 4
          text: Everyone is blowing hard. This cannot go on much longer.
          set: {blown: true}
      choices:
        shake:
          label: Ring Alderman's bell, and stand clear
          words: [bell, ring, stampede]
          once: true
          check:
            action: [run, leap]
            success: {text: Four hundred sheep come to see what he wants. Some bailiffs were in the way., drop: 3}
            failure: {text: "Four hundred sheep come to see what he wants. {hero} was in the way."}
        dip:
          label: Tip over the sheep dip
          words: [dip, tub, tip]
          once: true
          check:
            action: heave
            success: {text: "Bailiffs go by on their backs, safe from ticks for a year.", drop: 3}
            failure: {text: It rocks back onto your foot.}
      won: {text: "The last bailiff sits down in the mud and elects to stay there.", goto: pie}
      parlay:
        text: >-
          Crake finds what is left of his hat. "If a dangerous animal broke out by itself," he says slowly, "then
          nobody beat us." He writes that down, signs it, and gives you the copy. On the way out he shows it to the
          gatepost, which nods.
        set: {signed: true}
        goto: crossroads
      retreat: {text: "You go out through the turnips at a run. A clanking follows you.", goto: crossroads}
      lost: trough

  pie:
    text: On the bothy step you find the watchman's supper, still warm. You eat it as you cross the yard.
    bruises: -6
    everyone: true
    goto: gatepost

  # A party flattens any Boss long before round four. A golem lasts, so that they too meet the reset and the parlay.
  gatepost:
    title: The gatepost
    text: >-
      At the wicket, the gatepost pulls its feet out of the ground. It is a golem, bought second-hand, with NO SHEEP TO
      STRAY stamped across its chest.


      "You'll never break it," calls Linnet. "Just keep it busy. It has to stop and think every so often, and then
      it'll listen to anybody."
    set: {blown: false}
    fight:
      foes:
        - monster: golem
          hp: 12 * party
          attacks: 1 + party // 3
          cornered: true
          weapon: the gate
          lines:
            attacks:
              - '"NO STRAYING," it explains to {hero}.'
              - '"RETURN TO YOUR PEN," it tells {hero}.'
              - It looks {hero} over for a blue mark.
            hurt:
              - A piece falls off. It has a price chalked on the back.
              - It rings like a flowerpot.
              - An old swallow's nest drops out of its armpit.
      rounds:
        - {if: round == 2 and not blown, text: "It picks up a ewe, dusts her, and puts her back behind it."}
        - {if: round == 3 and not blown, text: "It is swinging harder now, and steam is coming out of the lettering."}
        - if: round == 2 and blown
          text: >-
            Alderman has had enough. He leans on the wall, four hundred sheep lean on him, and it lies down. You leave
            the golem guarding the wicket.
          goto: crossroads
        - if: round == 4
          text: Something inside its head is running down. One more round, and it will have to think.
          set: {blown: true}
      choices:
        mud:
          label: Smear mud over the NO on its chest
          words: [mud, smear, lettering]
          once: true
          check:
            action: [aim, leap]
            success: {text: "SHEEP TO STRAY, it reads. It has a crisis, and cracks, before the rain washes it clean.", wound: 3}
            failure: {text: NO SHEEP TO TRAY. It sees no conflict.}
        stream:
          label: Back it into the stream
          words: [stream, water, push]
          once: true
          check:
            action: [heave, run]
            success: {text: It was never properly fired. It climbs out a good deal shorter., wound: 3}
            failure: {text: One of you goes in the stream.}
      won: {text: '"Well, I never," says Linnet. You lead Alderman out over the crockery.', goto: crossroads}
      parlay:
        text: >-
          You put it to the golem that a sheep who knows where he is going cannot be said to stray. It thinks this
          over, and holds the wicket open.


          Crake limps up, sees a way to keep his job, and writes that the fault lay with the gatepost. He signs it and
          gives you the copy.
        set: {signed: true}
        goto: crossroads
      retreat: {text: "You go out through the turnips at a run. A clanking follows you.", goto: crossroads}
      lost: trough

  trough:
    text: >-
      You wake in the horse trough, round the back of the pound. The bailiffs have gone to bed. Alderman is looking at
      you through a hatch in the wall, which has only a latch, and the sky is getting light.
    rest: 1
    details:
      latch: A well-thrown pebble would lift it.
      sky: You have time for one try.
    topics:
      out:
        text: Most of the night. You have all your things, and some of the trough's.
      miss:
        text: The butcher comes at dawn, and there will be no second pebble.
      bailiffs:
        text: To bed. Nobody is paid to guard a trough.
    choices:
      throw:
        label: Knock the latch up with a pebble
        words: [pebble, stone, latch, shoot]
        check:
          action: aim
          success: {text: "Click. He strolls out.", goto: crossroads}
          failure: mutton
      lure:
        label: Show him the oats
        words: [oats, feed, tempt, sack]
        needs: oats
        text: He does not trouble with the latch.
        goto: crossroads
