# Who pays for the empty cell, and the way out.
scenes:
  studio:
    title: Massierto
    text: >-
      You ease the green door shut, and hear the king and his bodyguard shuffle off up the ramp. The man at
      the easel is short, filthy and cleaning his brushes. "Odile sent you? Then she has done the sum. Five of
      my neighbours, hanged by lot. I have painted them all, you know. I am not coming at that price."


      "There's me," says the old man who grinds his colours. "Osk. I'm in the ledger as a bucket, so they
      don't count me. I'm his height, I can do his voice, and they hang you in a hood. The count comes right
      and it's only the one. I've not been well anyhow, since that gentleman from court started visiting." He
      tugs his cuff over two small holes in his wrist.


      Massierto points a brush through the wall. "Or there is the wheel outside. It opens forty cells at
      once, which is too many to hang five apiece for. It would wake the garrison and give them plenty to do.
      Some would get clear, and some would be cut down on the ramp. And seven would be those Yazakir, who hunt
      shepherds for a living."
    set: {found: true}
    details:
      brushes: He has sharpened the end of one. He had plans of his own for the morning.
      Osk: '"Seventy-one. I''d have liked to see a field again. But you don''t miss what you''re asleep for."'
      wheel: It takes a strong back, and will rouse the whole garrison. There will be no count to come right.
      colours: >-
        Lead white, verdigris and a great deal of red. He could make anybody look like anything, or like nothing at
        all.
      easel: The king, asleep. It is the only peaceful thing in the mountain, and it is horrible.
    people: [massierto, osk]
    topics:
      window:
        text: There is one door, and a painted window. It has fooled two guards and a bird.
      alike:
        text: In a hood and that coat, at dawn, to people who want their breakfast. Yes.
      numbers:
        text: >-
          One old man for certain, or five by lot, or perhaps a third of sixty on the ramp. Only the dead are not
          missed at the count.
      dummy:
        text: >-
          The count is by voice. Massierto has tried a straw man and a painted one, and neither would say "Here". Only
          the dead are excused.
    choices:
      swap:
        label: Let Osk hang in his place
        words: [substitute, old man, hood, trade]
        text: >-
          They change coats. Massierto does up the old man's buttons for him, gets them wrong, and starts
          again. "Stand as if you were owed money," he says. "There. That's me."
        set: {osk_stays: true}
        goto: stairs
      wheel:
        label: Turn the wheel and open every cell, waking the garrison
        words: [free everyone, release, riot, all]
        set: {riot: true, roused: true, yazakir_freed: true}
        text: The ramp is empty. You spit on your hands and take hold of the wheel.
        check:
          action: heave
          success:
            text: >-
              Forty bolts draw back. People come out whispering, from habit, until somebody tries a shout. Osk
              goes by on a schoolmistress's back. The Yazakir form a wedge, and you go up behind it.
            goto: stairs
          failure:
            text: >-
              It gives an inch at a time, screaming. By the time the doors open the felts are on the ramp, and you
              go up through them with the Yazakir in front and Osk carried behind.
            bruises: 1
            everyone: true
            goto: stairs
      drag:
        label: Drag him out, and let five others hang
        words: [force, carry, grab, five]
        check:
          action: [heave, speak]
          success: {text: "He comes, in the end. He says the names of his neighbours all the way up.", goto: stairs}
          failure: {text: "He comes, after he has bitten {hero} and kicked over the easel.", alarms: 1, goto: stairs}
      feign:
        label: Fake his death with the sleeping draught
        words: [fake, feign, draught, drug]
        hidden: true
        hint: Nobody hangs for a dead man, and the Baileymen have a bottle for that.
        needs: draught
        text: >-
          "Nobody hangs for a corpse," he says slowly. "Oh, that is *cheap*." He drinks it off, arranges himself,
          and goes out like a lamp.
        take: draught
        set: {drugged: true}
        goto: deadcart
      daub:
        label: Make him up as a corpse, with his own paints
        words: [corpse, paint, play dead, fake]
        hidden: true
        hint: The count allows for deaths, and the room is full of colours.
        if: not has(draught)
        text: >-
          He does it himself, in the back of a spoon, and it is the best thing that he has done in years. Now he has
          only to keep still.
        goto: deadcart

  deadcart:
    title: One for the sheets
    text:
      - >-
        You wheel him up the ramp in the laundry barrow, with Osk walking behind and weeping professionally. At the
        third turn a grey woman is sitting on a chair, with a ledger on her knee and a rank of felts behind her.
      - if: visited(promise)
        text: Captain Serrat stood to attention as the sheet went by. He does not hold you to a bargain for a dead man.
      - '"Warden Skerrit," she says. "That is convenient of him." She draws a long pin out of her hat.'
      - if: drugged
        text: He is as cold as a step, and may not even feel it.
        else: Under the sheet, you can hear him trying not to have an opinion.
    hours: 1
    people: [skerrit, osk]
    details:
      pin: Six inches. She wipes it first, and holds it by the very end. She has a horror of anything catching.
      barrow: His paintbox is in it, under his feet. He would not die without it.
    obstacle:
      goal: have Skerrit write him down dead
      success: {text: She puts the pin back in her hat., goto: subtracted}
      failure: {text: The pin goes in. The deceased calls her a philistine., goto: ramp}
    topics:
      suspects:
        text: She suspects everything equally. It saves time.
      fear:
        text: She is sitting well back from the barrow, and breathing through a handkerchief.
      caught:
        text: Then it is a fight, here, under the lime hopper, with a live painter to get out afterwards.
    choices:
      allow:
        label: Let her use the pin, and cover any twitch
        check:
          reaction: redirect
          because: All that you can do is to have her looking at you.
          need: 2
          dice: 1 if drugged else -1
          success:
            text: It goes in an inch. She is answering your question about the ledger at the time.
            goto: subtracted
          failure: {text: The deceased sits up and calls her a philistine., goto: ramp}
      hand:
        label: Slide your own hand under the sheet, and take the pin for him
        bruises: 3
        check:
          action: [leap, heave]
          dice: 1 if drugged else -1
          success: {text: "She tries three times, to be thorough. {hero} thinks about fields.", goto: subtracted}
          failure: {text: '"Why," says Skerrit, "did *you* scream?"', goto: ramp}
      spots:
        label: Dab him with red spots, and mention the fever
        words: [fever, plague, spots, contagious]
        hidden: true
        hint: Look at how she holds that pin, and at what is in the barrow.
        text: >-
          You turn back the sheet on the finest case of spotted fever ever seen in Wentzmor. Her chair goes back a
          yard with her in it.
        goto: subtracted

  subtracted:
    text: >-
      She writes a line, and takes one from the total. "And the bucket may go with him," she says. "It wants
      scalding." The sentries hold the gate for you, at arm's length. By the foot of the mountain the corpse is
      criticising the ride.
    set: {feigned: true}
    goto: kiln

  stairs:
    title: Nine turns up
    text: >-
      At the sixth turn Massierto sits down. He has not walked further than the width of a canvas in three years.
      "Go on," he says. "I shall catch you up in the spring."
    people: [massierto]
    details:
      ramp: One in five, and slick with lime. A bread trolley has been left against the wall.
      trolley: Four wheels, wrapped in felt. It is rated for sixty loaves, or about one painter.
    obstacle:
      goal: get Massierto up the ramp
      success: {text: 'He arrives at the third turn, complaining of the method.', goto: warden}
      failure: {text: He is still sitting there.}
    topics:
      far:
        text: Three turns to the guard post, and three more to the air.
      about:
        text: Buckets, a broom, and the bread trolley.
      shamming:
        text: Not much. His ankles are like wrists.
    choices:
      carry:
        label: Carry him, and feel it tomorrow
        words: [lift, piggyback]
        check:
          action: heave
          need: 2
          success: {text: He weighs about as much as a wet dog., bruises: 1, goto: warden}
          short: {text: "{hero} does the last turn on hands and knees.", bruises: 2, goto: warden}
          failure: {text: "You both go back a turn, the quick way, and start again.", bruises: 2, goto: warden}
      breather:
        label: Let him get his breath (1 hour)
        words: [rest, wait]
        text: He spends it telling you what is wrong with the vaulting.
        hours: 1
        goto: warden
      trolley:
        label: Wheel him up on the bread trolley
        words: [trolley, cart, wheel]
        hidden: true
        hint: Look about the ramp. The bread does not walk down.
        text: He rides with his arms folded, like a bad-tempered loaf.
        goto: warden

  warden:
    title: Warden Skerrit
    text:
      - if: visited(promise) and not riot
        text: >-
          You pass the ninth turn without stopping. Captain Serrat was right about his voice, and the garrison
          can hardly miss it.
      - >-
        At the third turn a grey woman is sitting on a chair in the middle of the ramp, with
        a ledger on her knee and a rank of felts behind her. This is Skerrit, the Warden. A hopper of quicklime
        hangs over their heads.
      - if: riot
        text: The crowd has burst round her and gone. She let it. "I can lose those," she says. "I cannot lose him."
        else: >-
          "I don't care about painters," she says. "I care about the hole the Baileymen have in my prison. Show
          me that, and I stand my garrison down and write that he died tonight of a fever. No prisoner hangs for
          him, by lot or otherwise. The Baileymen are another matter."
      - {if: not knows_flue and not riot, text: "It is a handsome offer, and you have nothing to sell."}
    set: {roused: roused or visited(promise)}
    hours: 1
    details:
      ledger: Nineteen years of counts, and every one has come right by breakfast.
      hopper: Held by one iron pin. It would be a fine shot, and a nasty thing to do.
    people: [skerrit, mull, massierto]
    topics:
      rank:
        text: Three for each of you, or a few more, two deep. They are all standing under the hopper.
      above:
        text: Half a ton of quicklime, on a chain. It would stop them, and you would have to run through it.
      reach:
        text: >-
          The ledger is four paces from you, and the drop is two from the ledger. The alarm cord is a good way
          further.
    obstacle:
      goal: get past Skerrit and her felts
      success: {text: 'By the time she has found the heading to put it under, you are two turns up.', goto: exits}
      failure: {text: '"No," says Skerrit, and nods to the sergeant.', goto: ramp}
    choices:
      sell:
        label: Give her the Baileymen's flue
        words: [betray, tell, inform, deal]
        if: knows_flue and not riot
        text:
          - It takes eleven words. She writes them down, and moves her chair.
          - {if: osk_stays, text: "A runner goes down to tell Osk that he is a bucket again."}
          - '"The sentries outside are the king''s," she says. "They will hear nothing from me, but they have eyes."'
        set: {sold_baileymen: true, osk_stays: false, roused: false}
        add: {baileymen: -2}
        goto: exits
      pin:
        label: Shoot the pin out of the hopper, and run through burning lime
        words: [quicklime, lime, throw, target]
        check:
          action: aim
          need: 2
          success:
            text: The ramp goes white. You run through with your eyes shut, and nobody is in a state to follow.
            bruises: 2
            everyone: true
            goto: exits
          short: {text: The pin bends and holds. Everyone looks up at it and then at you., goto: ramp}
          failure: {text: It was a fine shot at something., goto: ramp}
      fumes:
        label: Roll a smoke pot under her chair, and let the alarm be raised
        words: [smoke, bomb, cloud]
        needs: smoke
        text: They are forbidden to cough, and it takes all their attention. You leave as the alarm goes round.
        set: {roused: true}
        goto: exits
      charge: {label: Go through them, words: [fight, rush, weapons, battle], goto: ramp}
      ledger:
        label: Snatch her ledger, and hold it over the drop
        words: [ledger, book, snatch]
        hidden: true
        hint: There is one thing on this ramp that she could not bear to lose.
        check:
          action: [leap, run]
          success:
            text: >-
              Nineteen years hang by one corner. "Let them by," says Skerrit, in a voice that nobody has heard
              before. You leave it on the top step.
            goto: exits
          failure: {text: It is chained to her wrist., goto: ramp}
      lie:
        label: Sell her a hole that does not exist
        words: [lie, false, invent]
        hidden: true
        hint: She cannot check a secret door from that chair.
        if: not riot
        check:
          action: speak
          need: 2
          success:
            text: >-
              You give her the chapel drain, with measurements. She moves her chair. She will know by the morning
              count, and the bargain will be void, but you will be gone.
            goto: exits
          failure: {text: '"That was bricked up in my second year," says Skerrit.', goto: ramp}
      chancellor:
        label: Tell her what the chancellor does to her prisoners
        words: [chancellor, vampire]
        hidden: true
        hint: Somebody else has been making holes in her prison. Osk has two of them.
        check:
          action: speak
          dice: 1
          success:
            text: >-
              She turns back through the ledger. Eleven anaemias, all on visiting nights. "*Unauthorised withdrawals*,"
              she says, and takes her felts down the ramp. The morning's count will still be the count.
            goto: exits
          failure: {text: '"He signs the book," says Skerrit, and nods to the sergeant.', goto: ramp}

  ramp:
    text:
      - >-
        Skerrit picks up her chair and gets out of the way. Somebody's club catches the lime hopper and sets it
        swinging across the ramp, once in three seconds. Under that, it matters who is quick, so this fight goes by
        Turn Order.
      - if: not roused and not cord_cut
        text: >-
          She sets off for the alarm cord, at the pace of a woman who has never run. You have six seconds, which is
          two rounds.
      - if: roused
        text: The garrison is on the ramp below. You have nine seconds, which is three rounds.
      - {if: riot, text: "The Yazakir have left a good many gaps in her line."}
    fight:
      turn_order: true
      foes:
        - name: felts
          goons: 3 * party + (0 if riot else party // 2)
          boss: Sergeant Mull
          weapon: padded clubs
          lines:
            attacks: ['They duck the hopper together, and come up swinging at {hero}.', '"Sorry," one breathes.']
            falls: One sits down in the lime, and remembers not to groan.
          boss_lines: {attacks: Mull comes on like a man moving a wardrobe., hurt: '"Ow," whispers Mull.'}
      rounds:
        - {if: round == 2, text: '"Your left," calls Massierto. "No, mine."'}
        - if: round == 3 and not (roused or cord_cut)
          text: Skerrit reaches the cord, puts down her chair, and pulls. The whole garrison is getting up.
          set: {roused: true}
        - if: round == 3 and cord_cut
          text: Skerrit reaches the cord and pulls. It comes away in her hand, yard after yard.
        - if: round == 4 and roused
          text: The first of the garrison arrive behind you, in their nightshirts.
          bruises: 1
          everyone: true
      choices:
        barrow:
          label: Send a lime barrow down the ramp
          words: [cart, shove, roll]
          once: true
          check:
            action: heave
            success: {text: It takes them at the shins., drop: 2}
            failure: {text: It goes over the edge by itself.}
        tip:
          label: Tip the hopper in the first second, while it is over them
          words: [hopper, lime]
          once: true
          check:
            action: [aim, strike]
            success:
              branch:
                - {if: second == 1, text: First second. It empties on the whole front rank., drop: 2 + party}
                - {if: second == 2, text: Second second. It is halfway back and catches the end of the line., drop: 2}
                - {text: Third second. It is over you by then., drop: 1, bruises: 1}
            failure: {text: It swings on.}
        sever:
          label: Cut the cord before Skerrit's hand closes on it
          words: [cord, alarm]
          if: not (roused or cord_cut)
          once: true
          check:
            action: [run, aim]
            success:
              branch:
                - {if: round == 1 or second <= 2, text: It parts with a second in hand., set: {cord_cut: true}}
                - text: The sixth second. You cut it as she pulls, and it is a tie, which goes to the house.
                  set: {roused: true}
            failure: {text: A felt is in the way.}
      won:
        text:
          - {if: not roused, text: "You catch Skerrit at the wall, and tie her to her chair."}
          - Massierto steps over the sergeant with an apology.
        goto: exits
      parlay: {text: "Mull looks at what is left of his shift, and at what he is paid, and stands aside.", goto: exits}
      retreat: {text: You get clear. When you look round they have Massierto by the collar., goto: hanged}

  exits:
    title: The way out
    text:
      - >-
        Cold air. You come out on the loading stage, high on the mountain's flank. A spoil chute drops away
        down the slope, and a drawbridge runs across to the road, with the king's sentries at the far end.
      - if: hours >= 8 and osk_stays
        text: It is getting light. Up on the rim they have a man in a hood, and have started reading the charges.
      - if: hours >= 8 and not osk_stays and not roused
        text: You have been too long. It is getting light, and one of the sentries is pointing at you.
      - if: roused or (hours >= 8 and not osk_stays)
        text: >-
          The alarm is out. An iron hatch has been dropped over the chute, and men are running for the windlass
          that raises the bridge.
        else: None of them is looking this way.
    set: {roused: roused or (hours >= 8 and not osk_stays)}
    details:
      chute: Three hundred feet of planks, polished by rubble. Nobody has asked what it does to a painter.
      drawbridge: Eighty paces, with no cover. If it goes wrong there, it goes wrong for good.
    people: [massierto]
    topics:
      sentries:
        text: >-
          More than you, with spears and a crossbow. The kiln is ten minutes beyond them, and the chute ends just
          above it.
      painter:
        text: Grey, and gazing at the sky. He has not seen that colour for three years, and thinks it overdone.
      traffic:
        text: Ore tubs, and now and then a friar. The sentries look at neither.
    obstacle:
      goal: get Massierto off the mountain
      if: not roused
      success: {text: The sentries will say afterwards that they saw nothing. It will be true., goto: kiln}
      failure: {text: A sentry turns round. That leaves the bridge., goto: bridge}
    choices:
      dive:
        label: Double back to the flue, for a Bruise each
        bruises: 1
        everyone: true
        words: [swim, baileymen, tunnel, water]
        if: knows_flue and not sold_baileymen
        check:
          action: run
          who: all
          dice: -1 if roused else 1
          success: {text: "Massierto cannot swim. In the flue it hardly matters, and you push.", goto: kiln}
          failure: {text: "He panics at the water, loudly, and that leaves the bridge.", goto: bridge}
      tub:
        label: Ride out in one of the miners' ore tubs
        words: [holt, union, wagon, hide]
        if: has_hoist
        check:
          reaction: redirect
          because: You are under a tarpaulin, and can only give the sentry something else to think about.
          dice: -2 if roused else 0
          success:
            text: '"King''s ore," says the driver. "Stop it and he''ll owe us for the wait." The tub rolls on.'
            goto: kiln
          failure: {text: "Halfway over the bridge, a spear comes through the tarpaulin.", goto: bridge}
      chute:
        label: Take the chute, for two Bruises each
        bruises: 2
        everyone: true
        words: [slide, jump, spoil, planks]
        if: not roused
        check:
          action: leap
          who: all
          success: {text: "You arrive at the bottom in a heap, with most of your trousers.", goto: kiln}
          failure: {text: "It tips you out halfway, and the only way on is the bridge.", goto: bridge}
      hatch:
        label: Hold the hatch up for long enough to get down the chute
        words: [lift, iron, force, prise]
        if: roused
        check:
          action: heave
          need: 2 if party < 3 else 3
          success:
            text: It comes down on the tail of the last coat. You reach the bottom with most of your trousers.
            goto: kiln
          short: {text: "It rises a foot and drops again. That leaves the bridge.", goto: bridge}
          failure: {text: "It might be part of the mountain. That leaves the bridge.", goto: bridge}
      sprint:
        label: Rush the bridge{", limping" if bruises >= 5}, under their crossbow
        bruises: 1
        words: [dash, race, cross, bolt]
        check:
          action: run
          who: all
          dice: -1 if bruises >= 5 else 0
          success:
            branch:
              - {if: not roused, text: You are through them before anyone has permission to shout., goto: kiln}
              - {text: "They are expecting you, though not so soon.", set: {head_start: true}, goto: bridge}
          failure: {text: Three years in a cell have done nothing for Massierto's wind., goto: bridge}
      friar:
        label: Put Massierto in a habit, and walk him over the bridge
        words: [habit, disguise, friar]
        hidden: true
        hint: Confessors come and go at any hour, and nobody counts them.
        needs: habit
        if: not roused
        text: He blesses the sentries, in terms that they fortunately do not follow.
        goto: kiln

  bridge:
    title: The drawbridge
    text:
      - >-
        The king's sentries wear proper boots, and mean to kill you. Behind them the windlass begins to clank,
        and the planks tilt under your feet. You have three rounds to cut your way through.
      - {if: riot, text: "Some of them have gone off after the other runaways, which helps."}
    fight:
      foes:
        - name: sentries
          goons: 3 * party + (1 if party == 1 else 3) - (party // 2 if riot else 0)
          boss: the captain of the watch
          weapon: spears
          lines:
            attacks:
              - One shouts at {hero}, out loud, and looks as if he had enjoyed it.
              - They have the slope behind them.
            falls: One goes over the side, and is some time about it.
          boss_lines: {attacks: '"Wind, damn you!" the captain calls over his shoulder.', hurt: His plume has come off.}
      choices:
        pawl:
          label: Crack the pawl of the windlass
          once: true
          check:
            action: aim
            need: 2
            dice: 1 if has_hoist else 0
            success: {text: The bridge drops a yard before the brake bites. You were expecting it., drop: 2}
            failure: {text: It rings like a bell and holds.}
        tub:
          label: Swing an ore tub across the planks
          once: true
          check:
            action: heave
            success: {text: "It takes the rail with it, and those who were leaning on it.", drop: 2}
            failure: {text: It is full.}
      rounds:
        - if: round == 1 and head_start
          text: You are on them before they have formed a line.
          drop: party // 2 + 1
        - {if: round == 3, text: The bridge is as steep as a roof. It is now or never.}
        - if: round == 4
          text: >-
            The bridge stands on end. You go over the side into the scree, and Massierto slides the other way,
            into the arms of the garrison.
          goto: hanged
      won: {text: "You kick the pawl out of the windlass, and the bridge comes down like a door.", goto: kiln}
      retreat: {text: You go over the side into the scree. Massierto does not make the jump., goto: hanged}

  gallows:
    title: Dawn
    text: >-
      Grey light, and a single muffled drum. You are too late for any plan. By the time you have pushed in
      among the spectators on the crater's lip, Massierto is on the scaffold, telling the hangman that the
      composition is weak. The whole garrison stands round it. To try anything now is very likely to die.
    details:
      scaffold: It is built out over the drop. A man cut loose would have to land on the planks.
      garrison: Five to one at the least, and wide awake.
    topics:
      king:
        text: >-
          Behind a shutter, with one eye. Odile is not here. The scaffold is thirty yards off, through a thousand
          people holding their breath.
      rope:
        text: New hemp, an inch thick, and moving. It is the hardest shot that you have ever been offered.
      time:
        text: As long as he can keep criticising. The hangman's hand is on the lever.
    obstacle:
      goal: get him off the scaffold
      success:
        text: It should not have worked. For one moment the whole garrison is looking the wrong way.
        bruises: 3
        goto: snatched
      failure: {text: The drum does not so much as falter., goto: hanged}
    choices:
      shoot:
        label: Cut the rope with one shot
        words: [arrow, throw, target, sever]
        check:
          action: aim
          dice: -1
          need: 2
          success:
            text: The rope parts. He lands on the planks, and you reach him a step ahead of the garrison.
            fight:
              foes:
                - name: felts
                  goons: 5 * party
                  boss: the hangman
                  weapon: halberds
                  lines:
                    attacks:
                      - They come along the planks at {hero}, three abreast.
                      - The crowd says "Ooh," very softly.
                  boss_lines: {hurt: '"That was new rope," says the hangman.'}
              rounds:
                - {if: round == 3, text: The scaffold was built for three. A beam goes., bruises: 1, everyone: true}
              choices:
                lever:
                  label: Pull the trapdoor's lever
                  once: true
                  check:
                    action: [run, strike]
                    success: {text: It has been very well tested., drop: 1 + party}
                    failure: {text: Nobody is standing on it.}
                noose:
                  label: Swing on what is left of the rope
                  once: true
                  check:
                    action: leap
                    success: {text: You go out over the crater and come back boots first., drop: 2}
                    failure: {text: There is less left than you thought.}
              won: snatched
              retreat: hanged
          short: {text: Two strands part. The third is enough., goto: hanged}
          failure: hanged
      witness: {label: Bare your head and watch, words: [mourn, stand, nothing, give up], goto: hanged}

  kiln:
    title: The old lime kiln
    text: >-
      Odile's carriage waits below the kiln with its lamps hooded. Massierto stops behind the last rock.


      "Do you know what she wants me for? She has found a boy. I am to paint him with the jaw of Prince
      Edelbret, the Lionheart himself, and then he will be the lost heir of the old kings, and ten thousand
      people will die putting him on a chair. He might even be better than Walfrip. It would be hard not
      to be." He looks at the goat track going south. "If she asks me, I shall do it. I never could refuse a
      commission."
    details:
      carriage: There is an easel strapped to the roof, and a bolt on the outside of the door.
      track: It leads to nowhere in particular. Your fee does not lie in that direction.
    people: [massierto]
    topics:
      seen:
        text: Not yet. She is watching the sky, and the rock hides the foot of the goat track.
      fee:
        text: She pays for a painter in the carriage. What he paints when he gets there is not in the bargain.
      south:
        text: Three days of goats, and then places where nobody has heard of him. He would manage.
      swindle:
        text: She pays on delivery, and not for a story. Say that he is dead, and she will grieve, and keep the purse.
    choices:
      deliver:
        label: Walk him down to the carriage
        words: [odile, hand over, finish, collect]
        set: {massierto_free: true}
        add: {lionheart: 2}
        goto: paid
      release:
        label: Let him take the goat track, and lose the fee
        words: [let go, south, goat track, free]
        set: {massierto_free: true}
        add: {lionheart: -1}
        goto: loosed
      commission:
        label: Commission him first, to paint the boy exactly as he is
        words: [commission, hire, honest, botch]
        hidden: true
        hint: He never could refuse a commission. Hers need not be the first.
        text: >-
          You give him a penny on account. He looks at it, and begins to shake. "Every pimple," he says. "She will
          have her painter, and there will be no war." It will be months before Odile knows whom to blame.
        set: {massierto_free: true}
        goto: paid

  paid:
    branch:
      - {if: feigned, goto: posthumous}
      - {if: sold_baileymen, goto: sold}
      - {if: riot, goto: emptied}
      - {goto: delivered}
