# The Chancellor, the king, the fight and the letter.
scenes:
  anteroom:
    title: Chancellor Aumery
    text:
      - >-
        A small, tired man with ink on his cuff is sitting outside the king's door. On his knee is the decree that gives
        him the lowest gallery. He is not breathing, except to talk.
      - if: warned
        text: '"I was told to expect you. I have already mentioned to His Majesty that some lunatics may call."'
        else: '"Ah," he says, and sniffs. "You have been keeping company with Miss Dunnock."'
      - >-
        "I take twelve a year. I also rewrite every letter that passes between the king and his brother, and so forty
        thousand farm boys are not dead. The sixty would last me five years, with no paperwork. You needn't like it. I
        only ask who is going to do the letters."
      - if: postscript
        text: >-
          He sees the strip of paper in your hand, and for the first time looks ashamed. "They would only have
          quarrelled at the bedside," he says. "Probably. And if they had not, what would I be for?"
    details:
      decree: It wants only a signature. He has spelled every name correctly.
      cuff: He has been up all night too, turning "gelding" into "brother".
    people: [aumery, nessa]
    topics:
      decree:
        text: That sixty named persons are to be regarded as having never been arrested, or born.
      here:
        text: >-
          Two guards are just inside the door. Kill him here and you have murdered a chancellor, and the decree is
          still on the table.
      sun:
        text: The anteroom has no window. He chose it himself.
    choices:
      enter:
        label: Walk past him to the king
        words: [door, king, accuse, proceed]
        goto: audience
      terms:
        label: Use your proof to force terms, sparing the sixty but leaving him in office
        words: [bargain, blackmail, deal, negotiate]
        if: proof >= 2
        once: true
        check:
          action: speak
          dice: -2
          success: bargain
          failure:
            text: '"No, I think I shall risk it." He slips in ahead of you and has the first word.'
            set: {warned: true}
            goto: audience
      cup:
        label: Volunteer a nightly cup of blood
        words: [cup, donate, volunteer]
        hidden: true
        hint: Ask him how much he needs, and then count your friends.
        branch:
          - if: friends >= 2
            goto: subscription
          - text: >-
              He counts you, kindly. "You would last until spring. It would take a crowd, and you have not brought
              one."
      shame:
        label: Shame Aumery with Gere's postscript
        words: [strip, postscript, sledge]
        hidden: true
        hint: He is ashamed of one thing only, and you are holding it.
        if: postscript
        once: true
        check:
          action: speak
          need: 2
          success:
            text: >-
              He reads it again, though he has no need to. "It was not mine to improve," he says. He goes in, and you
              hear him talking, low, for some time. Then you hear him open the shutters. When you go in, the king
              is walking round a small heap of dust.
            goto: desk
          failure:
            text: '"I nearly did," he says. "Thank you. I shall be on my guard against that."'
            set: {warned: true}

  audience:
    title: The King of Lime
    text:
      - >-
        Walfrip Starzingen has eyes like two burns in a sheet. He goes on pacing. In the corner a pipe comes up through
        the floor, under a heap of cushions. Aumery lays the decree on the table and uncaps the ink.

        "I have had a clock taken out of this room," the king remarks, "and a nightingale out of that tree, and a wife
        removed to the country. It made no difference. My Chancellor tells me that after this morning it will be
        quieter." He comes to the wall, turns, and finds you still there.

        "Say it softly, then. And once. If I do not believe you, I shall keep you."
      - {if: party > 2, text: "He counts you, and does not like the total. It looks to him very much like a coup."}
      - {if: warned, text: "He has been told to expect lunatics, and is looking at you with that in mind."}
      - {if: friends > 1, text: "Your friends make a crowd in the courtyard, and he has noticed. That will help."}
      - {if: proof < 2, text: "You have very little to show him."}
    details:
      pipe: He has heard it every night for nine years. He learned the code in the first.
      cushions: He could have had the pipe cut out. He never has.
    people: [walfrip, aumery, nessa]
    topics:
      guards:
        text: Four, in stockinged feet, and all of them watching the Chancellor for their cue.
      doing:
        text: Squaring the decree with the edge of the table. He has stood well away from the lamp.
    obstacle:
      goal: make the king see what Aumery is
      if: proof >= 2
      success:
        text: >-
          The king looks at what you have brought, and then, for the first time in nine years, straight at his
          Chancellor. "Oh, *don't*," he says. But it has been seen.
        goto: unmasked
      failure:
        text: The king winces, and walks on. "Was that the case, or is there more?"
    choices:
      accuse:
        label: Lay out your case
        words: [proof, evidence, tell, denounce]
        check:
          action: speak
          dice: proof - 2
          need: 4 + warned + (party > 2) - proof - (friends > 1)
          success:
            text: >-
              The king stops walking. "Aumery," he says, "breathe on that window." The Chancellor does his best.
              The glass stays perfectly clear.
            goto: unmasked
          failure: doubted
      crowd:
        label: Have your friends say it for you, from the courtyard
        words: [crowd, window, shout, chant, friends]
        if: friends >= 3
        text: >-
          You open the casement. The yard is full of people who have come because you asked, and they begin on the names
          of the dead, aloud. The king's lips move. He is slightly ahead of them.
        goto: unmasked
      cushions:
        label: Pull the cushions off the pipe
        words: [cushions, uncover, pillows]
        hidden: true
        hint: He has gone to some trouble not to hear something.
        once: true
        branch:
          - if: tapping and not cells_open
            text: >-
              Sixty spoons come into the room. The guards hear it, and see him hear it. "Dunnock, Nessa," says the
              king, helplessly, along with the pipe. "Aumery, what did you do with Dunnock, Nessa?"
            goto: unmasked
          - text: >-
              The pipe is silent. Nobody below has been asked to keep it up so late. The king puts the cushions back,
              one by one.
            alarms: 1

  doubted:
    text: >-
      "It is suggestive," says the king, and picks up the pen. "But I need him." The guards start forward. You have
      one breath left in which to make Aumery show himself, and he is standing between the lamp and the table, looking
      almost sorry.
    details:
      lamp: It has a polished reflector, and a vampire has no reflection.
      pen: Beside it lies a penknife. He has not fed for a month.
    people: [walfrip, aumery, nessa]
    topics:
      guards:
        text: Three strides, on felt. You have time for one thing.
      sun:
        text: Not for some minutes, and the shutters are closed.
      table:
        text: The decree, the ink, a penknife, and a lamp with a mirror behind it.
    choices:
      lamp:
        label: Knock the lamp's mirror round to face him
        words: [mirror, throw, reflector, shoot]
        check:
          action: aim
          dice: 1 if archetype(ranger) else 0
          need: 2
          success: {text: "In it the king sees a chain of office, worn by nobody.", goto: unmasked}
          short: {text: "It spins too far. The guards reach you.", goto: collected}
          failure: {text: "You put out the lamp. The guards find you by touch.", goto: collected}
      bleed:
        label: Cut your palm and thrust it past the guards at him
        words: [blood, cut, knife, tempt]
        bruises: 1
        check:
          action: strike
          need: 2
          success: {text: "His face comes open before he can stop it.", goto: unmasked}
          short: {text: "They stop you a yard short. He holds out his handkerchief.", goto: collected}
          failure: {text: "A guard catches your wrist, and apologises for the noise.", goto: collected}
      nessa:
        label: Let Nessa give him her throat again, and be lost for good
        words: [ghost, albretz, witness, dunnock]
        if: witness and proof >= 2
        text: >-
          One tap. The penknife lifts, and a red line opens in the air. He is on her before he can think, and the king
          watches him drink from nothing until nothing falls down.
        set: {witness: false}
        goto: unmasked

  unmasked:
    title: The vampire
    text: >-
      Aumery takes off his chain and folds it on the table. "Nine years," he says, through a good many teeth. "I hope
      one of you can spell." The guards have left. If he gets past you, he will make for the cells.
    fight:
      foes:
        - monster: vampire
          name: Chancellor Aumery
          hp: 10 if party == 1 else 9 * party + 2
          attacks: party + (1 if warned else 0)
          cornered: true
          after_four: flee
          weapon: a good many teeth
          lines:
            attacks:
              - '"I do apologise," he says, close to {hero}''s ear.'
              - '"Forty thousand," he says. "I should like that minuted."'
              - He has stopped talking, and it is much worse.
            hurt: He tuts, and a little dust runs out of his sleeve.
      rounds:
        - if: round == 1 and friends > 0
          text: Your friends come pounding up the stair, and hit him with what they have brought.
          wound: friends
        - if: round == 2 and champion == 1
          text: The window bursts in. Ysolt Marl has had a look at the moon, and she pays what she owes.
          wound: 2 + party
        - if: round == 2 and champion == 2
          text: A clay arm comes through the wall and closes on him like a vice.
          wound: 2 + party
        - if: round == 3 and witness
          text: His head jerks back. Somebody you cannot see has him by the hair.
          wound: 1
        - if: round == 3
          text: He pinches out the lamp. He can see perfectly well, and he goes round you like a man reading a menu.
          bruises: 2
          everyone: true
        - {if: round == 4, text: "He is edging towards the door."}
      choices:
        stake:
          label: Drive in the stake
          words: [hawthorn, heart, impale, mallet]
          needs: stake
          once: true
          check:
            action: [strike, heave]
            dice: 1 if archetype(slayer) else 0
            success: {text: "It grates along a rib and sinks in deep.", wound: 4}
            failure: {text: "It splinters on his breastbone."}
        shutters:
          label: Tear the felt off the shutters (a Bruise; the dawn is stronger from round 3)
          words: [shutters, window]
          once: true
          bruises: 1
          check:
            action: [heave, leap]
            success:
              text: A blade of {"sunlight" if round >= 3 else "grey"} falls across him, and he smokes where it lies.
              wound: 3 + party if round >= 3 else 2
            failure: {text: Three layers. You get through two.}
        ink:
          label: Throw the ink in his eyes
          words: [ink, inkwell, blind]
          once: true
          check:
            action: aim
            dice: 1
            success: {text: "He cannot help trying to save the decree, and turns his back to do it.", wound: 2}
            failure: {text: It goes over the king.}
      won: {text: "He sits down in the king's chair and comes apart like old blotting paper.", goto: desk}
      fled: pursuit

  pursuit:
    text:
      - He goes down the stair like a dropped cloak. On the landing below is an east window, shuttered, edged with grey.
      - A great iron lantern is chained back against the wall beside you.
      - {if: friends > 0, text: "Some of your friends are still on the stair, getting usefully in his way."}
      - if: cells_open
        text: He will find the cells empty, and the way out open.
        else: He is hurt and starving, and there are sixty people locked in at the bottom.
    details:
      window: Dawn cannot be far. If you could only hold him there.
      stair: Two hundred steps. He is not using many of them.
      lantern: Two hundredweight, on a chain that would just reach the window.
      pipe: It goes down faster than he does, and there is somebody listening at the bottom.
    topics:
      lead:
        text: One flight, and gaining. After the landing there are no more windows.
      sun:
        text: Just. It is on the other side of that shutter.
      state:
        text: He is leaking dust, and has never been able to do the bat.
    obstacle:
      goal: stop Aumery on the landing
      success:
        text: >-
          He fetches up against the shutter, and the latch is older than he is. "Ah," he says. "It's going to be fine
          today."
        goto: desk
      failure:
        text: He does not even look round.
        goto: gone
    choices:
      sprint:
        label: Catch him on the landing (harder with six Bruises)
        words: [chase, tackle, vault, catch]
        check:
          action: [run, leap]
          dice: (1 if friends > 0 else 0) - (1 if bruises >= 6 else 0)
          need: 3
          success: {text: "You hold him by the window until the sun comes. It is quick.", goto: desk}
          short: {text: "You get a hand to his gown, and he leaves it with you.", goto: gone}
          failure: {text: "The felt slides under your feet.", goto: gone}
      pin:
        label: Pin him to the shutter from here
        words: [shoot, throw, hurl, shutter]
        check:
          action: aim
          need: 3
          success: {text: "He hangs there, dictating amendments, until the sun comes.", goto: desk}
          short: {text: "You pin his sleeve. He tears it off at the shoulder.", goto: gone}
          failure: {text: "You hit the place where he was.", goto: gone}
      lantern:
        label: Cut the great lantern loose to swing through the window
        words: [chain, hack, smash, lamp]
        check:
          action: strike
          need: 3
          success: {text: "It takes the shutter with it. The dawn comes in, and he runs straight into it.", goto: desk}
          short: {text: "It lets in a fine broad sunbeam, just behind him.", goto: gone}
          failure: {text: "The chain is wrapped in felt, like everything else.", goto: gone}
      warn:
        label: Tap a warning down the pipe
        words: [pipe, tap, warn]
        hidden: true
        hint: Something on this stair is quicker than he is.
        if: not cells_open and visited(gallery)
        check:
          action: [strike, aim]
          need: 1 if tapping else 2
          success:
            text: >-
              He finds the gallery door held by sixty people. He has to come back up, and by then you have opened the
              shutter.
            goto: desk
          failure:
            text: What you have sent, you learn later, is BEWARE OF THE HAM.
            goto: gone

  gone:
    branch:
      - {if: cells_open, goto: flown}
      - {goto: last_supper}

  desk:
    title: This week's letter
    text:
      - if: cells_open
        text: The king burns the decree. Told that the lowest gallery is empty, he says that it saves him an order.
        else: The king burns the decree and orders the lowest gallery unlocked.
      - >-
        "I knew," he says. "I thought that if nobody said it, I might sleep."

        Then he reads his brother's latest, for the first time as it was written, and goes white. He dashes off a reply
        and holds it out. "Give that to the rider." It promises Gere an army by harvest. The Chancellor's seal is still
        on the table.
    details:
      reply: Four lines. Three concern Gere's leg.
      seal: Whoever holds it can say anything, in either king's name. It would have to be done every week, for life.
      dust: About a hatful. There is a pen nib in it.
    people: [walfrip, nessa]
    topics:
      latest:
        text: That Walfrip was a mistake of their mother's, and that she said so.
      army:
        text: Twenty thousand, on credit. Gere has the same.
    obstacle:
      goal: stop the king's letter from starting a war
      success:
        text: >-
          The letter is still in the room when his temper leaves it. "Tomorrow," he says. "I shall be rude to him
          tomorrow."
        goto: sleep
      failure:
        text: '"The rider," says the king, "is waiting."'
    choices:
      postscript:
        label: Show him what Aumery cut from Gere's letter
        words: [sledge, strip, drawer, paper]
        if: postscript
        text: He reads the strip four times. "It had red runners," he says. His new letter is one line long.
        goto: sleep
      plead:
        label: Tell him to write it again
        words: [persuade, argue, peace, rewrite]
        check:
          action: speak
          dice: 0 if archetype(cavalier) else -1
          need: 2
          success:
            text: He looks at you with hatred, and tears it up. His new letter is merely rude.
            goto: sleep
          short: {text: "He takes out one adjective.", goto: war}
          failure: {text: "He adds a postscript, about you.", goto: war}
      forge:
        label: Pocket the seal and write a better one on the stairs
        words: [seal, fake, swap, counterfeit]
        check:
          action: [aim, leap]
          penalty: alarm
          success: chancellors
          failure: {text: '"No," says the king. "I have had that." He takes it to the rider himself.', goto: war}
      deliver:
        label: Give it to the rider as it is, and let there be war
        words: [send, rider, obey, honest]
        goto: war
