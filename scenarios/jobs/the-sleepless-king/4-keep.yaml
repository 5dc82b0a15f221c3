# Into the keep, and three rooms with proof in them.
scenes:
  walls:
    title: The keep
    text: >-
      One window is lit, high in the tower, and a figure crosses it, and crosses back. Below are a sheer wall, a hoist
      for the lime, and a postern with a sentry. The hoist is quick and cruel. Anything else will take an hour.
    details:
      window: The king. Eleven steps each way, all night, for nine years.
      hoist: A basket on a chain. You would have to haul your own weight.
      sentry: Forbidden to speak above a whisper, even to raise the alarm.
      postern: >-
        No keyhole, so it must be bolted inside. It opens a crack whenever a servant comes, too briefly for anyone who
        can be seen.
      wall: Sixty feet, and limewashed so often that the handholds are mostly paint.
    forage: true
    people: [sentry, nessa]
    topics:
      height:
        text: Sixty feet. The hoist goes to the same parapet, faster, and the chain is all burrs.
      armed:
        text: A halberd, wrapped in felt. It would be like being hit with a sofa.
      figure:
        text: The king. You could set a clock by him, if he allowed clocks.
      drain:
        text: One, with a grating on it, far round the mountain. Only the lowest gallery knows where.
    obstacle:
      goal: get into the keep
      success:
        text: >-
          It takes most of an hour, and then there is felt under your feet. If anybody saw, they are not allowed to
          shout.
        hours: 1
        goto: stair
      failure:
        text: The keep is where it was. The sentry has begun to take an interest.
    choices:
      climb:
        label: Climb the wall (1 hour a try)
        words: [scale, clamber, sneak, over]
        hours: 1
        check: {action: leap, who: all, success: stair, failure: {text: "The lime comes away in your hands."}}
      hoist:
        label: Haul up in the lime basket (no time, but two Bruises each a try)
        words: [basket, chain, haul, winch]
        text: The chain is all burrs, and there is quicklime in every one.
        bruises: 2
        everyone: true
        check: {action: heave, who: all, success: stair, failure: {text: "The chain runs back through your fingers."}}
      rank:
        label: Pull rank on the sentry (1 hour, one try)
        words: [order, command, bluff, rank]
        if: status(noble) or status(army)
        once: true
        hours: 1
        check: {action: speak, success: stair, failure: {text: "He keeps you waiting, then whispers no."}}
      disguise:
        label: Shuffle in with the night servants (1 hour, no risk)
        words: [livery, slippers, servants, dress]
        needs: slippers
        text: Somebody hands you a warming pan. Nobody here is allowed to ask a question aloud.
        hours: 1
        goto: stair
      diversion:
        label: Have your friends draw off the sentry, and save the hour
        words: [distract, friends, favour, brawl]
        if: friends > 0
        text: A very quiet riot breaks out. Those who start it are arrested.
        set: {friends: friends - 1}
        goto: stair
      tip:
        label: Use the ash door that you bought word of (no time)
        words: [ash, tip, buttress]
        if: forewarned
        text: >-
          Behind the third buttress, as promised. It is the first thing that you have bought this year that was as
          described.
        goto: stair
      unbolt:
        label: Let Nessa unbolt the postern
        words: [unbolt, bolt, unlock]
        hidden: true
        hint: The postern is bolted from inside, and the sentry stops only those whom he can see.
        text: >-
          She has to wait for a servant. Then the bolt slides, the sentry's helmet is tipped over his eyes, and you
          walk in.
        hours: 1
        goto: stair

  stair:
    title: The felted stair
    text: >-
      Everything inside is wrapped in felt, down to the door latches. The stair goes up past the chancery to the king,
      and down past the Chancellor's apartment to the cells. A pipe runs beside it the whole way, faintly ticking.

      The king's door is unlocked an hour before dawn, for the signing. Until then you can look for proof, at an hour a
      room. He is said to believe nothing that he has not been shown three times.
    again:
      - if: cells_open
        text: The felted stair again. The pipe has stopped ticking.
        else: The felted stair again, and the ticking pipe.
      - if: hours == 6 and not (visited(chancery) and visited(apartment) and visited(cell_forty))
        text: You have time for one more room, if nothing goes wrong in it.
      - {if: hours == 7, text: "The arrow slits are turning grey. Overhead, a key turns."}
    details:
      pipe: The prisoners tap names up it, in code. It ends in the king's bedroom.
      felt: Three layers. He had the third put on last winter.
    people: [nessa]
    topics:
      ticking:
        text: Somebody far below, with a spoon. It is names.
      dawn:
        text: "{max(0, 8 - hours)} by the watchman's card, and the last hour belongs to the king."
      guards:
        text: A patrol, somewhere, in overshoes. You will not hear it coming, but it will hear you.
      garlic:
        text: The kitchens have had none for nine years. The Chancellor says that it is noisy.
    choices:
      chancery:
        label: Search the chancery
        words: [letters, office, papers, desk]
        if: hours < 7
        once: true
        hours: 1
        goto: chancery
      apartment:
        label: Find where Aumery sleeps
        words: [apartment, bed, coffin, lair]
        if: hours < 7
        once: true
        hours: 1
        goto: apartment
      cells:
        label: Go down to the lowest gallery
        words: [dungeon, prisoners, descend, gallery]
        if: hours < 7
        once: true
        hours: 1
        goto: cell_forty
      king:
        label: Go up to the king with what you have
        words: [walfrip, audience, ascend, tower]
        text:
          - {if: hours < 7, text: "You wait out the dark in a cupboard full of spare felt, until you hear the key."}
        hours: max(0, 7 - hours)
        goto: anteroom
      knock:
        label: Tap on the pipe
        words: [tap, knock, rap]
        hidden: true
        hint: A pipe carries both ways.
        if: not visited(gallery)
        text: >-
          The ticking stops. Then, slowly, as to a child: WHO THAT. And then: COME DOWN. HE MINDS IT MORE IN COMPANY.
        clue: The king minds the tapping more when he has company.

  chancery:
    title: Nine years of letters
    text: >-
      So this is how he does it. Each of the brothers' letters is filed beside the forgery that was delivered in its
      place. Walfrip wrote, "I will salt Carydon and stable pigs in your ribs." Gere received, "I remain concerned about
      the tolls." There are nine hundred of them, and every one would have been a war.

      One drawer is locked.
    details:
      letter: The forgeries are perfect. Aumery has even kept the spelling.
      drawer: Small, and much handled. What would a man hide, who leaves treason on the shelf?
      desk: Old, thin walnut. One good blow would do it, and be heard on every floor.
    people: [nessa]
    topics:
      quality:
        text: >-
          Better than the originals. He gives each king one small generous thought a month, so as not to alarm the
          other.
      replies:
        text: '"I will have your skull for a soap dish." It reached Walfrip as "The weather here is mixed."'
      tolls:
        text: Fourpence a cart, on a bridge that fell down in their father's time.
      coming:
        text: Not yet. The Chancellor is upstairs, being early.
    obstacle:
      goal: open the locked drawer
      success:
        text: Something small gives way, and the drawer slides out.
        goto: drawer
      failure:
        text: The drawer has been shut by an expert.
    choices:
      search:
        label: Hunt for the drawer's hidden catch (no time, or 1 hour)
        words: [scan, catch, spring, hunt]
        check:
          action: aim
          dice: 0 if archetype(burglar) else -1
          success: drawer
          failure:
            text: An hour wasted. You take an armful of forgeries and go.
            set: {proof: "min(3, proof + 1)"}
            hours: 1
            goto: stair
      pick:
        label: Pick the lock
        words: [lockpicks, unlock, picks, open]
        needs: picks
        goto: drawer
      grab:
        label: Take some forgeries and go
        words: [leave, forgeries, steal, armful]
        set: {proof: "min(3, proof + 1)"}
        goto: stair
      smash:
        label: Smash the desk (two Alarms)
        words: [smash, break, force]
        hidden: true
        hint: The lock is a good one. The desk is not.
        text: It is the first crash in this building for nine years. Overhead, the pacing misses a step.
        alarms: 2
        goto: drawer

  drawer:
    text: >-
      Inside is a strip of paper, cut from the foot of one of Gere's threats. "The leg stinks and they say it will kill
      me. Do you still have our sledge? Come, if you like."

      It is a year old. Aumery kept this from the king as well. You take it, with a bundle of the forgeries.
    set: {postscript: true, proof: "min(3, proof + 1)"}
    goto: stair

  apartment:
    title: The Chancellor's bed
    text: >-
      The bed has never been slept in. Behind it a shaft drops into an old vent of the volcano, and on a ledge twenty
      feet down lies a long box. The air in the shaft makes your candle burn blue.
    details:
      box: Plain deal, with a reading lamp. The Chancellor's seal is on the lid.
      candle: Bad air. It would not trouble someone who had given up breathing.
      bed: Made up fresh each week by a maid who thinks him very tidy.
      shaft: Warm, glassy and a yard wide, with few holds.
      wardrobe: Seven black gowns, and no mirror.
    people: [nessa]
    topics:
      air:
        text: Volcano breath. One lungful makes you stupid and three make you stay. It is no danger to the dead.
      home:
        text: No. The lid is ajar and the lamp is out. He works nights.
      depth:
        text: You drop a button. You are still listening when you remember the time.
    obstacle:
      goal: get something out of the Chancellor's box
      success:
        text: What comes up is a bedsock, monogrammed, and full of grave earth.
        set: {proof: "min(3, proof + 1)"}
        goto: stair
      failure:
        text: The box rocks on its ledge, and settles. The candle burns bluer.
    choices:
      descend:
        label: Climb down on one breath (two Bruises)
        bruises: 2
        words: [climb, shaft, drop, ledge, descend, breath]
        check:
          action: leap
          dice: 0 if archetype(assassin) or archetype(alchemist) else -1
          success:
            text: "{hero} comes up with a monogrammed nightshirt, stiff with grave earth and worse."
            set: {proof: "min(3, proof + 1)"}
            goto: stair
          failure: {text: "{hero} faints on the ledge and is an hour waking.", hours: 1, bruises: 1, goto: stair}
      improvise:
        label: Get the box open some other way (fail, and Aumery is warned)
        words: [fish, hook, rig, invent]
        check:
          action: any
          dice: -2
          success:
            text: Up comes a pillow, embroidered with an A and stuffed with grave earth.
            set: {proof: "min(3, proof + 1)"}
            goto: stair
          failure: {text: "The box goes down the volcano. He will have felt that.", set: {warned: true}, goto: stair}
      errand:
        label: Send Nessa
        words: [send, fetch]
        hidden: true
        hint: Who among you has given up breathing?
        if: witness
        text: >-
          She is down there longer than she needs to be. A nightshirt climbs the shaft by itself, stiff with grave
          earth, and torn nearly in half.
        set: {proof: "min(3, proof + 1)"}
        goto: stair
      wardrobe:
        label: Search the wardrobe
        words: [wardrobe, gowns]
        hidden: true
        hint: Even a vampire leaves things in his pockets.
        text: >-
          Seven black gowns. In one pocket is a card, worn soft, on which he has worked out what a cup a night comes to
          among thirty people. He has checked it several times.
        clue: A willing crowd could feed Aumery a cup at a time, and nobody would die.

  cell_forty:
    title: Cell forty
    text: >-
      Nessa's footsteps break into a run. A bolt flies back, and an old man rises up the wall with finger marks
      deepening in his throat.

      "The Chancellor lets us draw straws for who goes next," says a woman in the next cell. "Old Dobry there held them,
      the month she went. He had drawn the short one himself, and he changed it." Dobry's heels drum on the stones.
      There is a bucket of lime by the door.
    details:
      straws: '"He thinks it fairer. He waits outside while we do it."'
      bucket: Enough to show where an invisible woman is standing.
    people: [marget, dobry, nessa]
    topics:
      time:
        text: A minute, or a little over. She has a printer's grip.
      loss:
        text: If she finishes, she will have had what she came for, and you will go to the king without her.
    obstacle:
      goal: make Nessa let go
      success:
        text: >-
          The marks on his throat go from white to red. Dobry slides down the wall, and something sits down on the
          floor across from him.
        goto: gallery
      failure:
        text: She does not even turn round. His heels are slowing.
    choices:
      calm:
        label: Talk Nessa down (risks a fight)
        words: [soothe, plead, sing, reason]
        check:
          action: speak
          dice: 0 if archetype(bard) or status(freak) or status(trash) else -1
          success: {text: "Dobry slides to the floor. Something leans against {hero}, shaking.", goto: gallery}
          failure: albretz
      drag:
        label: Throw the lime and drag her off (a Bruise, and risks a fight)
        bruises: 1
        words: [lime, bucket, wrestle, grab]
        check:
          action: heave
          success:
            text: "For a moment you see her, white and very young. She sees her hands, and stops."
            goto: gallery
          failure: albretz
      allow:
        label: Let her finish (safe, but costs your witness)
        words: [wait, watch, nothing, permit]
        text: It takes some time. Afterwards her footsteps go away up the passage, and they do not come back.
        set: {witness: false}
        goto: gallery
      prop:
        label: Take Dobry's weight (three Bruises)
        words: [legs, lift, support]
        hidden: true
        hint: You need not move her, if you can take his weight.
        text: >-
          {hero} gets a shoulder under him. She kicks, and claws, and then just hits, and it is a long time before that
          turns into holding on.
        bruises: 3
        goto: gallery

  albretz:
    text: She drops him and turns on you. You can tell by the way the dust moves.
    fight:
      foes:
        - monster: ghost
          name: Nessa Dunnock
          hp: 1 + 3 * party
          attacks: party
          weapon: cold hands
          lines:
            attacks: The dust jumps, just in front of {hero}.
            hurt: Two taps, very fast. Two taps.
      rounds:
        - {if: round == 2, text: "Her breath smokes in the cold. That gives you something to go for."}
      choices:
        lime:
          label: Empty the lime bucket over her
          words: [lime, bucket]
          once: true
          text: There she is, white from head to foot, and much easier to hit than you would like.
          wound: 1
        sing:
          label: Get the cells to sing her ballad
          words: [sing, ballad, song]
          check:
            action: speak
            need: 2
            success:
              text: They get the third verse wrong. She stops to beat out the right one on the door.
              goto: gallery
            failure: {text: Nobody can remember how it starts.}
      won: {text: "A weight settles on the floor. She has now died here twice.", set: {witness: false}, goto: gallery}
      fled: {text: "Bare feet run off into the dark.", set: {witness: false}, goto: gallery}
      parlay: {text: "A long quiet. Then, on the wall, one tap.", goto: gallery}
      retreat:
        text: "You slam the door on her. When you look again she has gone."
        set: {witness: false}
        goto: gallery

  gallery:
    title: The lowest gallery
    text:
      - >-
        Faces crowd the hatches: pamphleteers, hecklers, a man who coughed during a speech. They pass you a blanket
        with the names of Aumery's hundred and eight dead stitched on it, each with its date.

        "That's for the king," says the woman. "We tap them up the pipe to him every night, but he may like it in
        writing. And if he won't listen, we'd as soon not be here. The grating at the end lets out on the mountain, if
        you have two hours to spare."
      - if: refused_wentzmor
        text: One of the faces belongs to Odile Varn's nephew, who came here when you would not. He nods politely.
      - if: osk_hanged
        text: >-
          "You're the ones who had the painter out," somebody says. "Osk's not on it. We only do the Chancellor's."
      - if: five_hanged
        text: >-
          "They hanged five of us for your painter," says another. "So we'd like to hear the whole plan, this time."
      - {if: hours >= 6, text: "You doubt that you have the time. Stay to break it, and you may never reach the king."}
    set: {proof: "min(3, proof + 1)"}
    details:
      blanket: Nessa Dunnock is third from last. They have left room.
      grating: Rusted solid. Getting everyone through will take an hour at the very best, and more likely two.
      pipe: Worn bright at spoon height. They stop at four, to give him a chance.
      rust: Thickest at one side, over a lump the shape of a padlock.
    people: [marget, nessa]
    topics:
      names:
        text: A hundred and eight, in thread pulled from their own shirts. The stitching changes hands nine times.
      fit:
        text: Fifty can walk. They have already settled who carries the other ten.
    obstacle:
      goal: get the sixty out through the grating
      success:
        text: The grating lies down on the mountainside. It is an hour before the last of them has been handed through.
        set: {cells_open: true}
        hours: 1
        goto: stair
      failure:
        text: Some rust comes off. Sixty people are tactful about it.
    choices:
      wrench:
        label: Tear out the grating and free them all (1 hour; even one Hit does it in 2)
        words: [grating, free, rescue, force, bars, wrench, break]
        check:
          action: [heave, strike]
          need: 3
          success:
            text: It comes out whole. They file into the night.
            set: {cells_open: true}
            hours: 1
            goto: stair
          short:
            text: It gives one bar at a time. At last they are all through.
            set: {cells_open: true}
            hours: 2
            goto: stair
          failure: {text: "An hour's work does not shift it.", hours: 1, goto: stair}
      send:
        label: Leave it to your friends outside
        words: [friends, favour, signal, delegate]
        if: friends > 0
        text: You whistle through the bars. Files get to work, and soon the cells are emptying.
        set: {friends: friends - 1, cells_open: true}
        goto: stair
      leave:
        label: Promise to come back
        words: [go, promise, later, upstairs]
        text: '"People do say that," she says.'
        goto: stair
      padlock:
        label: Pick the rusted padlock
        words: [padlock, pick, unlock]
        hidden: true
        hint: A grating that was built to open must have had a lock.
        needs: picks
        text: It turns as if it had been waiting. They go out in order of sentence, longest first.
        set: {cells_open: true}
        hours: 1
        goto: stair
      tap:
        label: Arrange for tapping until dawn
        words: [tapping, pipe, spoons]
        hidden: true
        hint: The king hears the pipe, but never when anyone is there to see him hear it.
        text: >-
          "Instead of running," says the woman. She puts it to the gallery. All down the passage you hear spoons being
          picked up.
        set: {tapping: true}
        goto: stair
      scrape:
        label: Scrape off the rust
        words: [scrape, rust]
        hidden: true
        hint: The rust is thicker in one place.
        text: Under it is a padlock, with the guild's stamp. It is a good one, and would want proper picks.
        clue: The grating in the lowest gallery has a lock under its rust.
