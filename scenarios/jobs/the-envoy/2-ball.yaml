# The ballroom and its five guests. Each visit costs a dance.
scenes:
  hall:
    title: The ballroom
    text:
      - >-
        Six hundred candles, and an orchestra with no horns in it. The treaty waits on a table under the gallery, beside
        a full inkwell. The Legate, people say, is resting upstairs until midnight, behind a corridor full of soldiers.
        Somebody in this room must have a quiet way past them.

        Each conversation here will cost you a dance, and you will need one left to go upstairs.
      - if: refused_wentzmor
        text: >-
          Odile Varn of the Lionheart Alliance is here, in black for the nephew she sent to Wentzmor in your place. She
          looks at you, then murmurs to a soldier.
    again:
      - {if: dances >= 5, text: The orchestra turns a page. The evening is young and knows it.}
      - {if: dances == 4, text: A galliard. Footmen go round with ladders and change the candles.}
      - {if: dances == 3, text: Something slow. A clerk comes out and squares the treaty with the edge of the table.}
      - {if: dances == 2, text: Two dances left. The older guests are moving their chairs for a view of the signing.}
      - {if: dances == 1, text: "They are calling the last dance. If you mean to go upstairs, go now."}
      - {if: dances <= 0, text: The music stops.}
    alarms: 1 if refused_wentzmor and not mingling and not visited(stairs) else 0
    details:
      orchestra: The horn players were sent home as a courtesy. The others leave gaps for them.
      treaty: Twelve articles in a small, lovely hand. The ninth has been scraped and rewritten many times.
      gallery: Dark, with a long view of the table. It would be a poor shot, and a last resort.
      candles: Six hundred, on three chandeliers, each held up by one rope.
      ink: A full well, on the very edge of the treaty table. A fresh copy would take two dances.
      table: One sleepy clerk, the treaty and the ink.
    topics:
      watch:
        text:
          - if: alarms > 0
            text: A Yazakir lieutenant has looked your way twice, and did not enjoy it either time.
            else: Nobody. They are all watching each other.
      exits: {text: "The front steps, the stable yard and, for someone with a key, the laundry."}
      guests:
        text: >-
          Three hundred, of whom five matter. The Margrave's ring opens any door, and Alona Swaundlow's house does the
          sheets.
    branch:
      - {if: dances <= 0, goto: midnight}
      - {set: {mingling: true}}
    choices:
      margrave:
        label: Approach Margrave Karulus
        words: [karulus, king, host, throne]
        add: {dances: -1}
        goto: karulus
      lady:
        label: Join Lady Gulla at the window
        words: [gulla, marfrey, window]
        if: not gulla_won
        add: {dances: -1}
        goto: gulla
      factor:
        label: Find Factor Crome at the buffet
        words: [crome, taftan, league, buffet]
        if: not visited(got_letters)
        add: {dances: -1}
        goto: crome
      rival:
        label: Dance with Alona Swaundlow
        words: [alona, swaundlow, dance]
        if: not has(key)
        add: {dances: -1}
        goto: alona
      soldier:
        label: Sit down with the Yazakir captain
        words: [captain, yazakir, officer]
        if: not visited(got_tariff)
        add: {dances: -1}
        goto: captain
      upstairs: {label: Go up after the Legate, words: [stairs, legate, voth, target], add: {dances: -1}, goto: stairs}
      tune:
        label: Have the orchestra play a hill tune
        words: [tune, band, musicians]
        hidden: true
        hint: The orchestra is leaving gaps. What would the Captain do if they were filled?
        if: not visited(got_tariff)
        text: >-
          The second fiddle has been waiting all night to be asked. By the fourth bar Captain Zeruk is crossing the
          floor, and his dispatch case is alone on its chair. The fiddler will be asked who put him up to it.
        add: {dances: -1}
        alarms: 1
        goto: got_tariff
      blot:
        label: Spill the ink over the treaty
        words: [ink, inkwell, blot]
        hidden: true
        hint: A spoiled treaty would have to be copied out again.
        once: true
        check:
          action: leap
          penalty: alarm
          success:
            text: >-
              Articles One to Six go under. The steward tells the orchestra to find two more dances, and has a word with
              the clocks.
            add: {dances: 2}
          failure: {text: "The clerk catches the well in mid-air, and looks at you over it."}
      singe:
        label: Hold a candle to the treaty
        words: [burn, singe]
        hidden: true
        hint: The treaty is lying there, among things that could spoil it.
        text: >-
          It is vellum, and only smells of dinner. The clerk moves your candle away without waking up, and in doing so
          very nearly puts his elbow in the ink.
      dawdle:
        label: Ask the orchestra to play slower
        words: [slower, tempo]
        hidden: true
        hint: The orchestra might be open to requests.
        text: >-
          "We go by the steward's watch," says the second fiddle. "But if anybody were to ask for something from the
          *hills*," and he looks at the Captain, and tightens a peg.

  karulus:
    title: The Margrave
    text:
      - >-
        Karulus the Tame, one of the three kings of Murno, greets you warmly, a little to your left. There is a haze in
        his eyes like milk in water. On his finger is the ring that opens every door in the palace.

        "Are they enjoying it? One can't tell from here. Crome has read me the treaty, and it's only poor shepherds
        being helped home. People will like that, won't they?"
      - if: gulla_won
        text: '"Lady Gulla says that you are to be trusted," he adds. "She has been so much more cheerful."'
        else: He lowers his voice. "Is Lady Gulla looking this way at all?"
    again:
      - if: gulla_won
        text: '"Gulla''s friends!" says the Margrave, once you have spoken. "What can I do for you?"'
        else: '"You again," says the Margrave, once you have spoken. "Has she said anything?"'
    people: [ruler]
    details:
      eyes: He has not read anything since harvest. He believes that nobody knows.
      ring: Any door in the palace opens to it, the Legate's included.
      throne: It has been turned a little, so that he faces the room by accident.
      dancers: He nods along, slightly behind them.
    topics:
      guard: {text: "Two ushers, out of earshot. Nobody has ever thought him worth attacking."}
    obstacle:
      goal: come away with the Margrave's ring
      if: not has(ring)
      success:
        text: The ring is warm, and a size too large. He is still smiling at where you were.
        give: ring
        goto: hall
      failure: {text: '"Is something happening?" says the Margrave. An usher sees that it stops.', goto: hall}
    choices:
      recite:
        label: Read him the tariff, and beg him not to sign
        words: [tariff, annex, truth, beg]
        if: has(tariff)
        branch:
          - if: gulla_won
            text: Gulla comes to stand at his shoulder. "Listen to this, Karulus," she says.
            check:
              action: speak
              dice: 1
              success: balked
              failure:
                text: He weeps. Then Crome arrives with a handkerchief and an explanation.
                take: tariff
                goto: hall
          - text: '"But everyone I trust says it''s kind. Gulla says so." He will need to hear it from her.'
            goto: hall
      flatter:
        label: Offer to carry his compliments to the Legate, and borrow the ring
        words: [compliments, ring, errand, charm]
        if: not has(ring)
        check:
          action: speak
          dice: 2 if gulla_won else -1
          success: {text: '"Would you? I don''t think he likes me." He works the ring off.', give: ring, goto: hall}
          failure: {text: '"I don''t know your voice," he says, and an usher moves closer.', goto: hall}
      expose:
        label: Read him what Gulla really thinks of him
        words: [letters, gulla, cruel, bundle]
        if: has(letters) and not has(ring) and not gulla_won
        text: >-
          He stops you on the second page. "It's very like me," he says. He gives you his ring for the bundle, and sits
          holding it.
        take: letters
        give: ring
        goto: hall
      bow: {label: Bow and withdraw, words: [withdraw, return, goodbye, leave, excuse, ballroom], goto: hall}
      describe:
        label: Describe the dancers
        words: [describe, narrate]
        hidden: true
        hint: He cannot tell from here whether they are enjoying it.
        if: not has(ring) and dances > 0
        text: >-
          You give him the bishop, the candles and the colour of Gulla's dress. He does not pretend that he could see
          them. At the end he works the ring off his finger. "You will be wanting to go somewhere," he says. "People
          do."
        add: {dances: -1}
        give: ring
        goto: hall

  gulla:
    title: Lady Gulla
    text: >-
      Gulla of House Marfrey is taking her fan apart, a rib at a time.

      "I wrote my sister six letters about the Margrave. I did his walk. They were terribly funny, and Crome has bought
      them, so now I tell Karulus what a merciful treaty it is." Another rib. "The stupid part is that I've grown fond
      of him. Get them back and I'll tell him anything you like. Even the truth."

      She glances across the room. "Have this for nothing. Crome has been telling the table that the Yazakir are the
      cheapest drovers he ever hired. I do hope that nobody repeats it to the Captain."
    again: Gulla has very little fan left. "Well?"
    people: [marfrey]
    details:
      fan: A present from the Margrave. He chose it by feel.
      letters: '"All week he has had them in his left breast pocket. He pats it when he looks at me."'
      window: It looks on the stable yard, and a long white ledge.
      ribs: Ivory, and none broken. Steady fingers could thread them again.
    topics:
      outside: {text: "The stable yard, and above it a ledge that runs to the one lit window upstairs."}
    obstacle:
      goal: get Gulla to defy Crome
      if: not gulla_won
      success:
        text: >-
          She looks at you for some time. Then she crosses the floor, and says something in the Margrave's ear that
          makes him take her hand.
        set: {gulla_won: true}
        goto: hall
      failure: {text: '"No," she says, "but thank you for the entertainment."', goto: hall}
    choices:
      restore:
        label: Give her the letters
        words: [letters, give, bundle]
        if: has(letters)
        text: She feeds them to a candle. "Go to him when you're ready. I shall be just behind you."
        take: letters
        set: {gulla_won: true}
        goto: hall
      urge:
        label: Urge her to confess to the Margrave before Crome can tell him
        words: [confess, persuade, convince, courage]
        if: not visited(got_letters)
        check:
          action: speak
          dice: 0 if archetype(bard) or status(freak) else -2
          success:
            text: She crosses the floor. After a time you hear the Margrave laugh, and see him try the walk.
            set: {gulla_won: true}
            goto: hall
          failure: {text: '"How brave you are with my life," she says, rather loudly.', goto: hall}
      part: {label: Leave her to the fan, words: [withdraw, return, goodbye, leave, excuse, ballroom], goto: hall}
      mend:
        label: Mend her fan
        words: [fix, repair]
        hidden: true
        hint: Nothing in that heap at her feet is actually broken.
        once: true
        check:
          action: aim
          penalty: alarm
          success:
            text: She opens it, and shuts it. "Oh, damn," she says, and goes to tell him everything.
            set: {gulla_won: true}
            goto: hall
          failure: {text: 'You are left with two ribs over. "Yes," she says, "that is how I find it."', goto: hall}

  crome:
    title: The Factor
    text:
      - >-
        Factor Crome of the Taftan League is eating quails as if auditing them.

        "You aren't guests, so you're for hire. Alona Swaundlow is buying my council, one member at a time, and she
        writes them down on her dance card. I should like to see who has been dancing." He pats his coat. "I can pay in
        some indiscreet letters of Lady Gulla's. Whoever holds them holds her, and she holds the Margrave."
      - {if: gulla_won, text: He has not heard that she has confessed. The letters are worth their weight in paper.}
    again: Crome has moved on to the cheese. "Have you brought me something to read?"
    people: [agent]
    details:
      quails: He lines up the bones by size.
      coat: A bundle spoils the hang of it. He lifts that arm whenever he reaches for a dish.
      dish: The sauce boat is just beyond his reach, on the left.
      buffet: Nine yards of it. He is working from one end.
    topics:
      guard: {text: "No guard and no weapon. The bundle is on his left, and swings clear whenever he stretches."}
    obstacle:
      goal: get Gulla's letters from Crome
      success: {text: Crome will not know what he has lost until he does his accounts., goto: got_letters}
      failure: {text: '"No," says Crome, and enters it in a small book.', goto: hall}
    choices:
      trade:
        label: Trade him Alona's dance card
        words: [card, swap, exchange, give]
        if: has(card)
        text: He reads five names. "And I stood godfather to that one's boy," he says, and pays.
        take: card
        add: {taftan: 1}
        goto: got_letters
      filch:
        label: Pick his pocket
        words: [steal, pocket, lift, coat]
        check:
          action: leap
          penalty: alarm
          dice: 1 if status(crook) or archetype(burglar) else -1
          success: got_letters
          failure: {text: '"That is my pocket," says Crome, and makes a note.', goto: hall}
      demur: {label: Leave him to his supper, words: [withdraw, return, goodbye, leave, excuse, ballroom], goto: hall}
      sauce:
        label: Pass the sauce
        words: [sauce, dish, plate]
        hidden: true
        hint: Watch what his coat does when he wants something.
        check:
          action: leap
          penalty: alarm
          dice: 2
          success: {text: "He takes the sauce, and you take the rest.", goto: got_letters}
          failure: {text: "He has the sauce and your wrist, and returns only the wrist.", goto: hall}
      forge:
        label: Forge five names
        words: [forge, fake, invent]
        hidden: true
        hint: He has never seen the card that he wants.
        once: true
        check:
          action: speak
          dice: 1 if status(drone) or status(crook) else 0
          success:
            text: '"I knew it," he says, of five blameless men, and pays.'
            add: {taftan: -1}
            goto: got_letters
          failure: {text: '"The third of these is dead," says Crome, "and the fourth is a cheese."', goto: hall}

  got_letters:
    text: >-
      Six letters in a green ribbon. You read one behind a pillar. It describes the Margrave reviewing a hedge under the
      impression that it was the militia. It is unforgivable, and you laugh. Near the bottom she has written that he
      thanked it for its service so nicely that she had to go indoors.
    give: letters
    goto: hall

  alona:
    title: The rival
    text: >-
      Alona Swaundlow leads. Her family owns most of the wool in Murno, and she means to own the Taftan League. A dance
      card swings from her wrist.

      "The League never brokered anything for love. There's a secret tariff to this treaty, and the Yazakir captain is
      sitting on it. Bring it to me and I'll have Crome's chair by spring." She steers you round a bishop. "My house
      supplies the sheets here, so I have a key to the linen stair. It comes out in the Legate's rooms. I mention it
      idly."
    again: '"Back for another?" says Alona. "People will talk. Have you got it?"'
    people: [swaundlow]
    details:
      card: Five names, each with a sum beside it. None of those men can dance.
      key: '"What you do with it is no business of mine. I shall be very shocked."'
      glove: The left one has something hard in the palm.
      bishop: He is dancing with great caution, like a man carrying soup.
    topics:
      honest: {text: She keeps bargains as other people keep dogs. The key is in her left glove.}
    obstacle:
      goal: get the key from Alona
      success:
        text: >-
          When the music stops you have the key, and she has the look of someone who will work it out in the carriage.
        give: key
        goto: hall
      failure: {text: '"Enterprising," says Alona, and hands you off to the bishop.', goto: hall}
    choices:
      deliver:
        label: Trade her the tariff for the key
        words: [tariff, annex, swap, give]
        if: has(tariff)
        text: '"Oh, how vile," she says happily. The key is in your hand before the turn is finished.'
        take: tariff
        give: key
        add: {taftan: -1}
        goto: hall
      snip:
        label: Cut the card from her wrist in mid-turn
        words: [cut, steal, ribbon, wrist]
        if: not visited(got_card)
        check:
          action: [strike, aim]
          penalty: alarm
          dice: 1 if archetype(assassin) else -1
          success: got_card
          failure: {text: You cut a foot of Swaundlow lace. Several people hear it go., goto: hall}
      squeeze:
        label: Sell her own card back to her for the key
        words: [blackmail, threaten, extort, ransom]
        if: has(card)
        text: '"I wondered where that went." She pays up, and treads on your foot with precision.'
        take: card
        give: key
        goto: hall
      confide:
        label: Sell her the secret of the Margrave's eyes
        words: [secret, eyes, blind, margrave]
        if: visited(karulus) and not told_eyes
        set: {told_eyes: true}
        check:
          action: speak
          dice: -1
          success:
            text: >-
              She waves at the Margrave, largely, from ten feet away. He goes on smiling at a fern. "So he signs
              whatever he is handed," she says slowly. "Oh, the poor lamb." She gives you the key.
            give: key
            goto: hall
          failure:
            text: '"How interesting. But you have told me now, so why should I pay?" She changes partners.'
            goto: hall
      thank: {label: Thank her for the dance, words: [withdraw, return, goodbye, leave, excuse, ballroom], goto: hall}
      palm:
        label: Slip the key out of her glove
        words: [glove, pickpocket]
        hidden: true
        hint: She is holding your hand with the key in it.
        check:
          action: leap
          dice: 0 if archetype(burglar) or archetype(assassin) else -1
          success: {text: "It changes hands at the turn, like everything else of hers.", give: key, goto: hall}
          failure: {text: "She closes her fist on your fingers, and finishes the dance that way.", goto: hall}

  got_card:
    text: >-
      The ribbon parts, and Alona whirls on to her next partner. The card lists five councillors of the Taftan League,
      with the price of each. The League's man would like to see it, and she would like very much that he did not.
    give: card
    goto: hall

  captain:
    title: The Captain
    text:
      - >-
        Captain Zeruk of the Yazakir sits on a dispatch case with his sleeves rolled, beating the young men of Edgmont
        at arm-wrestling.

        "I stake anything," he says. "I never lose, so it's all one." He sniffs. "Tan bark. You have been in the ward
        where they hide. There is an old woman with a horn, and I have five hundred in gold for whoever knows which
        door."
      - {if: yazakir_freed, text: He looks again. "Wentzmor. Serrat described you. He says that we owe you seven men."}
    again: Captain Zeruk flexes his fingers and nods at the empty chair.
    people: [zeruk]
    details:
      case: It has a League seal on the strap. He finds the contents distasteful, being a soldier.
      sleeves: His forearm is tattooed with little horns, in rows of five.
      wine: At his elbow. He drinks between bouts, without looking.
      chair: Still warm from the last young man.
    topics:
      armed:
        text: >-
          His sword is on the chair and a dozen men are within call. He is on his fifth cup, and it has made no
          difference.
    obstacle:
      goal: get at the dispatch case
      success:
        text: For a moment the Captain has something else to think about. It is a simple buckle.
        goto: got_tariff
      failure: {text: "He does not get up. He does have a good long look at {hero}.", goto: hall}
    choices:
      wrestle:
        label: Arm-wrestle him for what is in the case (a Bruise if you lose)
        words: [wrestle, arm, bet, wager]
        check:
          action: heave
          dice: -1
          success: {text: His knuckles touch wood. He stares at them while you help yourself., goto: got_tariff}
          failure: {text: Something in your elbow makes a noise like a cork., goto: hall}
      reminisce:
        label: Grumble about merchants, one soldier to another
        words: [army, soldier, grumble, campaign]
        if: status(army) or archetype(cavalier)
        text: '"Grocers," he agrees. "Look what they have me carrying." He is too disgusted to ask for it back.'
        goto: got_tariff
      repeat:
        label: Tell him what Crome calls the Yazakir
        words: [gossip, drovers, insult, crome]
        if: visited(gulla)
        check:
          action: speak
          success:
            text: >-
              "Drovers." He gets up, unbuckles the case and puts a paper in your hand. "I was told to show this to
              nobody. You seem to me to be nobody." He goes off towards the buffet, rolling his sleeves higher.
            goto: got_tariff
          failure: {text: '"I know what I am," he says. "I am wondering what you are."', goto: hall}
      distract:
        label: Get him off that case some other way (long odds, and an Alarm)
        words: [distract, trick, spill, improvise]
        check:
          action: any
          penalty: alarm
          dice: -2
          success: {text: He is on his feet for three seconds. It takes two., goto: got_tariff}
          failure: {text: "He stays where he is, and learns your face.", goto: hall}
      hint:
        label: Let him think that you know the door
        words: [gold, reward, address, maev]
        if: not visited(price)
        check:
          action: speak
          dice: -1
          success: price
          failure: {text: '"Everybody knows a door," he says, and calls for the next young man.', goto: hall}
      rise: {label: Give up the chair, words: [withdraw, return, goodbye, leave, excuse, ballroom], goto: hall}
      spike:
        label: Put the sleeping draught in his wine
        words: [drug, spike, dose]
        hidden: true
        hint: He never looks at his cup.
        needs: draught
        text: It takes the whole bottle. He wins two more bouts, the second while asleep, and slides off the case.
        take: draught
        goto: got_tariff
      debt:
        label: Call in the debt for the seven (the Doneen will hear of it)
        words: [Serrat, Wentzmor]
        if: yazakir_freed
        text: >-
          He stands, embraces you in front of the whole room, and looks at the ceiling while you open the case. The girl
          collecting glasses is a Doneen.
        add: {doneen: -1}
        goto: got_tariff

  price:
    text: >-
      He shows you the purse. "One door. She will be taken anyway, in a week, with more breakage. All you sell me is the
      week."

      He has a pencil ready. There will be no unsaying it.
    people: [zeruk]
    details:
      purse: Eight years of honest work, if you knew where to get any.
      pencil: Chewed. He has been at this a long time.
    topics:
      heard: {text: "Only a girl collecting glasses, who has been collecting the same one for some time."}
    choices:
      betray:
        label: Sell him Maev Doneen, and give up the job
        words: [sell, tell, loft, truth]
        text: It takes nine words. He reads them back to you.
        goto: end_sold
      mislead:
        label: Give him a false address
        words: [lie, fib, invent, bluff]
        check:
          action: speak
          success:
            text: He hurries off to send men to a fishmonger's, and leaves the case on the chair.
            goto: got_tariff
          failure: {text: '"That is a pump," he says. "I have a map."', goto: hall}
      shrug:
        label: Say that you only smell that way
        words: [decline, withdraw, nothing]
        goto: hall

  got_tariff:
    text: >-
      One sheet, never meant to be read aloud. The League is to supply the carts, and be paid by the head: three silver
      for a shepherd, twenty for an elder. It allows for one in five to spoil on the road.

      There is no place on it for the Margrave's signature. A rival of the League would give a great deal for this. So
      might a man who wants to be loved, if anyone he trusted made him listen to it.
    give: tariff
    goto: hall

  questioned:
    title: A quiet word
    text: >-
      A Yazakir lieutenant takes you aside with four men and great courtesy. You have been mentioned to her by several
      people, and whatever happens tonight she will remember your description. For the present she would like to know
      who invited you.
    check:
      reaction: redirect
      because: There are six hundred witnesses, and only an answer will do.
      who: all
      success: {text: You name a countess who is too drunk to deny it., goto: hall}
      failure:
        text: She searches you in a pantry for two dances. You come out with no keys or jewellery.
        take: [key, ring]
        set: {dances: "max(0, dances - 2)"}
        goto: hall
