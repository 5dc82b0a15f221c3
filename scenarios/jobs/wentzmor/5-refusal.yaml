# What happens to a party that turns the job down.
scenes:
  nephew:
    title: The second choice
    text: >-
      "Then I shall manage," says Odile, and writes something in a little book.


      You are halfway through supper when her nephew Florian sits down at your table with a coil of
      clothesline. "Aunt says I'm to go. I'm glad, actually. I wondered if there was anything one ought to know."


      Nothing you say is going to keep him off that mountain. He has borrowed the little book, for the map in
      the back. The front is a list of all her friends in Wentzmor.
    details:
      clothesline: It still has a peg on it.
      book: Forty names, with addresses. Yours is the newest.
    people: [florian]
    obstacle:
      goal: get the list of names away from him
      success: {text: He hardly notices that it has gone., goto: burned_book}
      failure: {text: 'He buttons his pocket, thanks you for your time, and goes.', goto: taken}
    topics:
      pocket:
        text: In his coat, on the side nearest you, sticking out.
      room:
        text: A potboy and two carters, all listening. In this town there is nothing else to hear.
      chances:
        text: None. An hour's teaching might change how long he holds out afterwards.
    choices:
      coach:
        label: Teach him what you can in an hour
        words: [advise, help him, train, lesson]
        hours: 1
        set: {coached: true}
        text: He takes notes. At the door he shakes your hand, and says that it is a pity you are busy.
        goto: taken
      filch:
        label: Get that book out of his pocket
        words: [steal, pickpocket, lift, swipe]
        check:
          action: [leap, speak]
          success: burned_book
          failure: {text: "He catches {hero} at it, goes crimson, and leaves without his hat.", goto: taken}
      eat: {label: Go on eating, words: [ignore, supper, dismiss], text: He thanks you anyway., goto: taken}

  burned_book:
    text: >-
      You leave him the map, and put the rest in the stove. Forty names curl up. He still knows yours, and his
      aunt's.
    goto: taken

  taken:
    title: Felt on the stairs
    text:
      - if: coached
        text: >-
          Florian gets as far as the second turn. He remembers what you taught him about saying nothing, and
          it buys you a few minutes' start.
        else: Florian gets as far as the second turn.
      - >-
        You hear it from the potboy at four in the morning. By then there are guards at the end of the street,
        in the felt shoes that the king makes them wear, and they have a list. Your window gives on the roofs.
        Across town, a light still burns over the candle shop.
    hours: 6 - hours
    details:
      list: You are on it, and so is his aunt. They have not had him long, but he is nineteen.
      light: She is sitting up for him. Nobody has told her.
    topics:
      street:
        text: >-
          A dozen, at the front. There is no cellar, and the candle shop is four streets away. The potboy thinks
          that Florian is alive.
      roofs:
        text: Wet slate, and close together. They run all the way to the town wall.
      aunt:
        text: They are doing the list in order, and she is under V. You might just beat them.
    obstacle:
      goal: get clear of the inn
      success: {text: They search your room thoroughly and in silence. You are outside the wall by then., goto: away}
      failure: {text: They have thought of that., goto: street}
    choices:
      warn:
        label: Race them to Odile
        words: [candle shop, rescue, tell her, hurry]
        check:
          action: run
          who: all
          dice: 1 if coached else 0
          success: warned
          failure: {text: They are at the corner first., goto: street}
      roofs:
        label: Leave by the roofs
        words: [escape, window, flee, climb]
        check:
          action: leap
          who: all
          dice: 1 if coached else 0
          success: {text: "You cross nine roofs, and come down outside the wall.", goto: away}
          failure: {text: The gutter lets you down., goto: street}
      brazen:
        label: Go down and tell them everything, starting with how you said no
        words: [talk, innocent, surrender, truth]
        check:
          action: speak
          success: {text: '"No to whom?" asks the sergeant. You tell him, and he lets you go.', goto: away}
          failure: {text: '"They all did," says the sergeant.', goto: street}

  street:
    text: They come across the straw without a sound. The candle shop is behind them, and the town gate behind you.
    fight:
      foes:
        - name: felts
          goons: 3 * party
          boss: Sergeant Mull
          weapon: padded clubs
          lines:
            attacks: ["One checks {hero} against the list, and swings.", Shutters close softly all down the street.]
          boss_lines: {hurt: '"Ow," whispers Mull.'}
      rounds:
        - {if: round == 3, text: Another file comes round the corner behind you., bruises: 1}
      choices:
        straw:
          label: Put a lamp to the straw
          once: true
          check:
            action: [aim, run]
            success: {text: "Felt, it turns out, smoulders.", drop: 1 + party}
            failure: {text: "It was changed today, and is damp."}
        din:
          label: Beat the inn's dinner gong
          once: true
          check:
            action: [strike, speak]
            success: {text: Some of them break off to arrest the gong., drop: party}
            failure: {text: It is stuffed with wool.}
      won: warned
      retreat: away
      lost: {text: "They question you for a week, and throw you out as being of no political interest.", goto: away}

  warned:
    title: A coat for the road
    text:
      - >-
        You get Odile out through the tallow yard as the front door gives. She is carrying Florian's winter
        coat. From the road you both hear the drum that means Massierto is dead.
      - if: visited(burned_book)
        text: Forty people in Wentzmor wake up in their own beds, and never know why.
        else: Behind you the guards are working through the little book, door by door.
      - >-
        "Florian is alive," she says. "Walfrip never throws anyone away. You would have got further than the
        second turn." She does not thank you, and you can see that she is not going to forget.
    ending: refused

  away:
    title: None of your business
    text:
      - >-
        Massierto hangs on time, and the count comes right. Five prisoners who would have died for him eat
        their breakfast. Florian has the painter's old cell.
      - if: visited(burned_book)
        text: He had few names to give, thanks to you.
        else: Forty more follow him in, in the order of the little book.
      - His aunt gets out by the tallow yard, alone. You hear that she has been asking where you went.
    add: {lionheart: -1}
    ending: refused
