# The offer, and what to take along.
scenes:
  kiln:
    title: The lime kiln
    text: >-
      Nightfall, below King Walfrip's town of Wentzmor. Sorvan the Bright, who speaks to ghosts, has set out one more
      cup than there are people, and the bench beside him sags. A ghost in Murno is an Albretz: invisible, and as solid
      as you are.

      "This is Nessa Dunnock. She printed ballads, until the king locked her up and Chancellor Aumery drank her. He
      takes one prisoner a month. At dawn the king signs the lowest gallery of the dungeon over to him outright: sixty
      people, off the rolls. She wants him shown to the king for the vampire he is, tonight."

      The cup lifts and empties.

      "She would rather I left out that Aumery handles the letters between Walfrip and his brother, King Gere. Nine
      years those two have been trying to start a war. Nobody knows how he stops them, or what happens without him."
    details:
      bench: An Albretz weighs what she weighed in life. This one was not well fed.
      cup: '"She can''t taste it," says Sorvan. "She likes to be offered."'
      letters: '"A rider each way, every week. The last war took one in five of us."'
      kiln: Cold for years. Sorvan likes it because the lime dust shows who has come.
    offer:
      patron: Nessa Dunnock, deceased, through Sorvan the Bright
      pay: three hundred silver, from under her printing press
      accept: {text: "A cold hand shakes yours. It has a printer's calluses.", goto: cache}
      refuse: {text: "The cup is set down very gently.", goto: inn}
    people: [sorvan, nessa]
    topics:
      far:
        text: Half an hour up the road. It is eight hours to dawn, and you will want all of them.
      seen:
        text: Only by what she moves. Dust or lime will show her for a moment, and she does not care for it.
    choices:
      ask:
        label: Ask what will convince the king
        words: [question, evidence, proof, convince]
        once: true
        text: >-
          "Things he can hold. Try the chancery, the cells, and wherever Aumery sleeps. Each will take you an hour, and
          you have eight. And ask in the town for friends. A king hears better with a crowd under his window, and you
          will want company when the teeth come out."
      pour:
        label: Pour Nessa another cup
        words: [refill, pour, drink]
        hidden: true
        hint: She likes to be offered.
        once: true
        text: >-
          She does not drink this one. She dips a finger and writes on the bench, backwards from habit: HE HEARS THE
          PIPE. LOOK IN THE DRAWER.
        clue: Nessa says that the king hears the pipe, and that Aumery has a drawer.

  cache:
    text: >-
      "I'll wait here," says Sorvan. "She'll go with you. One tap for yes, two for no." You once buried a box behind
      this kiln, and the ground is soft.
    stash: {suggest: [stake, picks, slippers], then: road}
