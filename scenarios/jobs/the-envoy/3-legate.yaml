# Reaching Voth, and deciding what to do with him.
scenes:
  stairs:
    title: The upper corridor
    text: >-
      Yazakir stand along the corridor like furniture, more than you would care to fight. The Legate's door is at the
      far end, with a tray outside it. Outside the nearest window a ledge runs the same way, white with frost that will
      keep every footprint.

      Go by the ledge and you will raise Alarms. Go through the soldiers and you will be marked for certain.
    again: The Yazakir have not moved. Nor has the frost.
    set: {mingling: false}
    details:
      ledge: Four inches wide, and forty feet above the stable yard.
      door: There is a tray outside it, with a curl of peel on the plate.
      tray: Fruit, for the Legate. A fresh one waits on the sideboard at your end, with a napkin.
      frost: It would take a footprint like wax.
      soldiers: Thirty, and bored to the bone.
    topics:
      count: {text: "Thirty, but the corridor is narrow, and only {4 * party - 1} could get at you before the door."}
      change: {text: "They change at midnight, and have not noticed you. Nothing goes through them but fruit."}
      alone: {text: "One candle, one chair creaking, one pen."}
    obstacle:
      goal: reach the Legate's door
      success:
        text: The door closes softly behind you. Out in the corridor, one soldier is beginning to wonder.
        alarms: 1
        goto: study
      failure: {text: "A halberd comes down across your way, and its butt end finds your ribs.", bruises: 1}
    choices:
      unlock:
        label: Take the linen stair (unseen)
        words: [key, linen, unlock]
        if: has(key)
        text: You climb through a smell of lavender and step out of a cupboard.
        goto: study
      present:
        label: Show the Margrave's ring (unseen)
        words: [ring, signet, authority]
        if: has(ring)
        text: They look at the ring for a long time. Then they look at the wall, and you walk through.
        goto: study
      climb:
        label: Edge along the ledge (an Alarm for each who goes)
        words: [ledge, window, sneak, outside]
        check:
          action: leap
          who: all
          dice: -1
          success:
            text: You get a casement open and fall in over the sill. Down in the yard, a groom is pointing.
            alarms: 1
            everyone: true
            goto: study
          failure:
            text: The stable roof breaks your fall. You limp back in to the ball, picking off straw.
            bruises: 2
            everyone: true
            goto: hall
      storm:
        label: Cut your way to the door, and risk dying there
        words: [fight, charge, guards, kill]
        check:
          action: strike
          who: all
          dice: -2
          success: {text: The first of them goes down before he has finished asking your business., goto: corridor}
          failure:
            text: They have been hoping all evening that someone would.
            bruises: 1
            everyone: true
            goto: corridor
      descend: {label: Go back down, words: [return, ballroom, downstairs], goto: hall}
      serve:
        label: Carry in the Legate's tray
        words: [tray, waiter, fruit]
        hidden: true
        hint: Something goes through that door every hour.
        once: true
        branch:
          - {if: knows_supper, text: You carry it as if you were sick of it. Thirty men look at the pears., goto: study}
          - check:
              action: speak
              dice: -1
              success: {text: '"Again?" says the sergeant, and opens the door himself.', goto: study}
              failure: {text: You say it much too eagerly. The sergeant takes the tray in himself.}

  corridor:
    text: The Yazakir draw their swords with one sound. Every one of them has a good look at you.
    alarms: 2 + party // 2
    fight:
      foes:
        - name: Yazakir
          goons: 4 * party - 1
          boss: the door sergeant
          weapon: curved swords
          lines:
            attacks: ["They come on in step, two by two.", '"Mind the vases," says one, and cuts at {hero}.']
            hurt: One sits down on a gilt chair, which was not meant for it.
          boss_lines:
            attacks: '"Nobody sees him without an appointment," says the sergeant.'
            falls: He slides down the door, still guarding it.
      choices:
        topple:
          label: Topple a statue of the Margrave on them
          words: [statue, push, marble]
          once: true
          check:
            action: heave
            success: {text: It is the most decisive thing he has ever done., drop: party}
        carpet:
          label: Pull the carpet from under them
          words: [rug, runner]
          once: true
          check:
            action: heave
            dice: -1
            success: {text: Forty feet of it. They go down like a sentence being struck out., drop: party + 1}
      won: {text: Downstairs the orchestra has reached a loud part. You try the door., goto: study}
      parlay: {text: '"Let them in," calls a tired voice. "I can''t work with this noise."', goto: study}
      retreat: {text: You go down the servants' stair with the job undone., goto: cry}
      rounds:
        - {if: round == 2, text: A lamp goes over. The curtains take an interest.}
        - if: round >= 3
          text: The corridor is full of smoke, and they are more used to it than you.
          bruises: 1
          everyone: true

  study:
    title: The Legate
    text: >-
      The veil and the gold robe hang on a stand. At the desk, in his stockings, is the old man from the stairs.

      "Ah," says Ishmerai Voth. "I did wonder. All the time I was talking, you were counting doors." There is a bell by
      his hand. He moves it out of his own reach. "I should like to show you one paragraph of the treaty before you kill
      me. I quite see that it may be easier if I don't."
    people: [voth]
    details:
      bell: One shake would bring every soldier in the palace.
      desk: Drafts, a fruit knife, and a small picture of a young woman in a bee veil.
      veil: Gold mesh. From inside, everything must look expensive.
      robe: It stands up by itself, and could very nearly sign.
      picture: She is squinting, and has been stung.
    topics:
      out: {text: "The door, the linen cupboard, and a balcony over the river. The walls are thick."}
      trick: {text: It is no trick. He has even put the fruit knife on your side of the desk.}
    choices:
      listen: {label: Let him show you, words: [hear, read, paragraph, talk], goto: nine}
      accuse:
        label: Ask whether he knows what he has done to the Doneen
        words: [accuse, doneen, guilt, horns]
        once: true
        text: >-
          "Six thousand and twelve arrests, to the end of last month. I have the returns sent to me; nobody else reads
          them." He rubs one foot with the other. "I heard the hill music once, as a boy, coming over a valley in the
          evening. I have never been able to make out what we had against it."
      silence: {label: Kill him before he can make it harder, words: [kill, stab, murder, now], goto: killed}
      drug:
        label: Dose him with the sleeping draught
        words: [draught, potion, drug]
        hidden: true
        hint: He need only be *believed* dead. A surgeon could arrange that.
        needs: draught
        goto: drugged
      masque:
        label: Try on the veil
        words: [wear, impersonate]
        hidden: true
        hint: The veil is on its stand, and nobody is in it.
        text: >-
          Everything goes gold, and a long way off. "You see how it is done," says Voth. "No, you could not go down as
          me. The Captain knows my walk, and it took forty years of those shoes." You hang it up again.

  nine:
    title: Article Nine
    text:
      - >-
        "No child under twelve is to be removed. Eleven hundred children; they stay here, with the Church. It took me
        three years. Kill me and you buy a winter, and some will reach Anzol. Whoever does not will meet the next
        treaty, and it will have no Article Nine. Maev Doneen knows. I sent word."

        He squares the page. "I drafted the law against the horns. I thought that if I did it, it would be milder. It
        was, a little. Now I cannot refuse to sign, because the Archon has my daughter. If I fail or run, she pays for
        it. If I am murdered, she gets a pension. I have done the sum every night, and it never comes out the same
        twice."
      - if: knows_copy
        text: The page is the League's fair copy, which nobody will read again. There is a gap before the word *twelve*.
    people: [voth]
    set: {heard_nine: true}
    details:
      page: It has no holes. It is the best work of his life, and it deports two thousand nine hundred people.
      daughter: '"Thirty-one. She thinks I am in trade."'
      Anzol: Five weeks on foot, in snow. He has estimated the losses, and would rather not say.
      space: Before the word *twelve* there is a gap, where something was scraped out. Three short words would fit.
    topics:
      true: {text: It is all there on the page. You would give a good deal for him to be lying.}
      third: {text: "He needs to be dead, or to be thought so, or to sign something other than what everyone supposes."}
    choices:
      finish:
        label: Kill him, and buy the winter
        words: [kill, stab, slay, winter]
        text: '"Yes," he says. "That is what I made it on Tuesday." He turns the picture to the wall.'
        goto: killed
      confront:
        label: Show him the League's tariff
        words: [tariff, annex, carts]
        if: has(tariff)
        once: true
        text: >-
          He reads it twice. "I was told that there would be straw in the carts," he says. "One in five. I had not
          allowed for that." He picks up his pen to do the sum again, and cannot make his hand keep still. He would
          listen to almost anything now.
      propose:
        label: Persuade him to fake his own murder (one try)
        words: [fake, pretend, persuade, feign]
        once: true
        check:
          action: speak
          dice: (1 if ate_pear else -1) + (1 if has(tariff) else 0)
          success: feigned
          failure: {text: '"And if one groom sees me breathing? No. I will not stake her on theatre."'}
      spare: {label: "Let him sign, and save the children", words: [spare, sign, mercy, children, live], goto: end_nine}
      drug:
        label: Dose him with the sleeping draught
        words: [draught, potion, drug]
        hidden: true
        hint: He need only be *believed* dead. A surgeon could arrange that.
        needs: draught
        goto: drugged
      amend:
        label: Alter Article Nine so that it covers everyone
        words: [amend, rewrite, change]
        hidden: true
        hint: There is a space before one word. Crome could tell you who would be blamed.
        once: true
        branch:
          - if: knows_copy
            text: >-
              You tell him whose slip it would be. "Quillet," he says. "They would break him, you know. He has done
              nothing at all."
            choices:
              write:
                label: Let the copyist pay for it
                check:
                  action: speak
                  dice: 1 if ate_pear else 0
                  success: end_erratum
                  failure: {text: 'He dips the pen, and holds it until it dries. "No. They would know my *and*."'}
              leave: {label: Leave the page alone}
          - text: >-
              "And whose slip would it be? Mine, and so hers. If there were anybody else to blame, I should have done it
              in August."

  killed:
    text:
      - if: visited(midnight)
        text: >-
          The Legate sits down on the floor. The veil has come away, and it is the old man from the stairs. He is trying
          to tell the Margrave something about Article Nine and the children, and that it must be kept in. Then he
          stops. Every face in the room turns to you.
        else: >-
          It needs no skill. He holds on to your sleeve, without pulling, until it is over. Then someone knocks to say
          that it is time his Excellency dressed, and knocks again.
      - {if: ate_pear, text: "Sefa, you think. She keeps bees, badly. You had not meant to remember it."}
    set: {envoy_dead: true}
    goto: cry

  feigned:
    text: >-
      "I have never been dead," says Voth. "Is there much to learn?" Below the balcony the river runs black and fast.
      The Captain will want a body, or a very good reason why there is none. If he doubts it, you will get no second
      performance.
    people: [voth]
    details:
      river: It gives back about half of what it is given.
      balcony: In full view of the sentries, who would make excellent witnesses.
      wardrobe: Full of spare robes, and a bolster about his size.
    topics:
      time: {text: "His dresser comes in ten minutes, and is never late."}
      coroner: {text: "Zeruk, who goes by cold and colour. Failing a body, he will take the word of his own sentries."}
    obstacle:
      goal: convince the palace that Voth is dead
      success:
        text: >-
          It would not fool a coroner, but it is dark and everybody is shouting. A laundryman in stockings goes quietly
          downstairs.
        set: {faked: true}
        goto: cry
      failure: {text: '"I should not believe that," says Voth, "and I want to."'}
    choices:
      dose:
        label: Give him the sleeping draught (certain)
        words: [draught, drug, potion]
        needs: draught
        text: He goes grey and cold. Tomorrow you will have to rob a mortuary. Tonight you scream for a doctor.
        set: {faked: true}
        goto: cry
      brew:
        label: Mix a false death from his medicine chest
        words: [mix, alchemy, medicine]
        if: archetype(alchemist)
        text: Gout drops, mostly. His pulse sinks out of reach. You note the way to the mortuary and kick over a chair.
        set: {faked: true}
        goto: cry
      stage:
        label: Stage a murder on the balcony (long odds; you are marked if it fails)
        words: [balcony, river, robe, improvise]
        check:
          action: any
          dice: -2
          success:
            text: The gold robe goes into the river with a bolster in it. A laundryman in stockings goes downstairs.
            set: {faked: true}
            goto: cry
          failure:
            text: The bolster floats. Voth looks at you with real regret, and for his daughter's sake rings the bell.
            alarms: 2 + party // 2
            goto: cry

  drugged:
    text:
      - >-
        "Murdered," says Voth, trying it over. "Then there is no treaty, and Sefa has her pension, and I need not
        actually attend." He measures out three spoons, and levels each with the fruit knife.
      - if: not heard_nine
        text: >-
          "There was an article that kept the children here," he says, already slurring. "It goes with the rest. I did
          want to show you."
      - >-
        He goes grey and cold. You add some red ink. Tomorrow you will have to rob a mortuary; tonight somebody opens
        the door, and screams.
    set: {faked: true}
    take: draught
    goto: cry

  balked:
    title: The Margrave declines
    text: >-
      "One in five," says Karulus. "They would have sung songs about me." He stands, and tells a pillar in a ringing
      voice that he will not sign. The applause astonishes him.

      Later the old man from the stairs finds you in the cloakroom. He has the Legate's gold robe over his arm.
      "Ishmerai Voth," he says. "That was well done. My treaty had an article that spared the children. The Yazakir will
      go back to raiding now, and raids have no articles. Still, it was well done."

      He must go home and report that he has failed, and the Archon is holding his daughter against just that. "I don't
      suppose you would still care to murder me? Then it would be nobody's fault, and she would get a pension."
    people: [voth]
    set: {mingling: false, heard_nine: true}
    details:
      robe: Heavy as mail. The veil is stuffed in the pocket.
      daughter: If he goes home he will be executed, and she will be made to watch, and left with nothing.
      coats: Three hundred furs. It is like talking in a forest.
    topics:
      alone:
        text: One attendant, at the far end, who would make a very good witness to whatever she thought she saw.
    choices:
      oblige:
        label: Do as he asks
        words: [kill, murder, agree, stab]
        text: He thanks you, and chooses a spot where it will not spoil the coats. An attendant screams.
        set: {envoy_dead: true}
        goto: cry
      farewell: {label: Help him on with his robe, words: [spare, robe, decline, goodbye], goto: end_unsigned}
      drug:
        label: Dose him with the sleeping draught
        words: [draught, potion, drug, fake]
        hidden: true
        hint: He need only be *believed* dead. A surgeon could arrange that.
        needs: draught
        goto: drugged
      charade:
        label: Fake his murder
        words: [fake, pretend, stage]
        if: not has(draught)
        hidden: true
        hint: There is one witness, a long way off, and a river outside.
        text: >-
          "Would that count?" says Voth. "I suppose that it is a question of evidence."
        once: true
        check:
          action: speak
          dice: 0 if ate_pear else -1
          success:
            text: >-
              You curse him at the top of your voice, and the robe goes out of the window with a bearskin in it. The
              attendant hears the splash, and screams. An old man in stockings helps her to a chair.
            set: {faked: true}
            goto: cry
          failure: {text: 'He says "Alas," and lies down carefully. The attendant asks whether he has lost a ticket.'}

  midnight:
    title: Midnight
    text: >-
      The Legate comes down in gold, veiled to the chest, inside a box of soldiers. He walks as though his shoes hurt. A
      page guides the Margrave's hand to the pen.

      It can still be done, badly, in front of everyone. You would be marked for certain, and lucky to leave alive.
    set: {mingling: false}
    details:
      soldiers: Two deep. They are watching hands.
      pen: A swan's quill. The Legate has brought his own.
      chandelier: Directly over the table, on one rope.
    topics:
      guards: {text: "Sixteen, two deep. Under the robe there is only an old man."}
      long:
        text: >-
          The Margrave signs first, and has five names. After that, one minute. The stable yard is the nearest way out.
    obstacle:
      goal: kill the Legate before he signs
      success:
        text: >-
          In the uproar the box of soldiers comes apart, and for one second there is nobody between {hero} and the gold
          robe. You had come to do it, and you do.
        alarms: 2 + party // 2
        bruises: 2
        goto: killed
      failure: {text: The soldiers deal with it without turning their heads. The pen is dipped., bruises: 2}
    choices:
      shoot:
        label: Shoot from the gallery
        words: [crossbow, gallery, fire]
        needs: crossbow
        alarms: 2 + party // 2
        check:
          action: aim
          dice: -2
          success: {text: The quarrel goes in between two helmets., goto: killed}
          failure: {text: The quarrel kills an inkwell. They send for another., goto: cry}
      rush:
        label: Go through the soldiers with a blade (4 Bruises at best)
        words: [charge, stab, blade, rush]
        alarms: 2 + party // 2
        check:
          action: strike
          who: all
          dice: -2
          success:
            text: You are through the first rank. The second has had time to draw.
            check:
              reaction: [block, dodge]
              who: all
              dice: -3
              success: {text: "You reach him, at a price.", bruises: 4, everyone: true, goto: killed}
              failure: {text: They throw you back across the dance floor., bruises: 2, everyone: true, goto: cry}
          failure: {text: The box closes. You never get within a yard., goto: cry}
      watch: {label: Stand still and watch, words: [wait, nothing, stay], goto: end_signed}
      object:
        label: Read the tariff aloud to the whole room
        words: [proclaim, denounce]
        hidden: true
        hint: You are carrying something that was never meant to be read aloud.
        if: has(tariff)
        once: true
        check:
          action: speak
          need: 2
          dice: 1 if gulla_won else 0
          success: balked
          failure: {text: The orchestra is told to play. A soldier folds you up and puts you by the wall., bruises: 2}
