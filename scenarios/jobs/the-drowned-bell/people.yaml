# Everyone who can be talked to. Each scene says who is there.
rules: and-play
people:
  tull:
    name: Harbourmistress Tull
    words: [harbour mistress, harbourmaster]
    text: She has a speaking trumpet, a tide table and her grandfather's chin. She has not once looked at the spire.
    shrug:
      - '"Is that a six-hour question?" says Tull.'
      - '"Put it in writing. Use something waterproof."'
      - She answers somebody else, through the trumpet.
    unmoved: '"If it isn''t a bell, I don''t want it."'
    topics:
      herself:
        label: why she is not going
        text: >-
          "Somebody has to tell nine thousand people not to push. You're the only ones in town with nothing to pack."
        in: [quay, seabed]
      mare:
        label: the Grey Mare
        text: >-
          "You'll see why. Steel goes straight through her until the bell's ringing. After that you can hit her, but
          keep hitting. She's the sea. She fills back in."
        clue: The Mare can be hurt only while the bell rings, and mends in any round that she is left alone.
      hours:
        hidden: true
        in: quay
        says: ["how long until the wave?", "how long have we got?", "when does the sea come back?"]
        text: '"Six hours. It was six last time, and she is never late."'
      last:
        label: last time
        text: >-
          "The ringers ran. Then everybody ran, and some got out before the gate was barred. We're descended from the
          quick." She squares up her papers. "Nobody asks who barred it."
        clue: Somebody barred the gate of Old Merrow, and Tull would sooner not be asked who.
      gate:
        label: who barred the gate
        text: >-
          "My grandfather." From the back of the tide table she takes a letter, soft with handling. "He wrote it every
          year, and never could think where to post it. If there's anybody out there to give it to."
        hidden: true
        in: [quay, seabed]
        again: '"You''ve got the letter. I''ve said it once."'
        clue: Tull's grandfather barred the gate. His letter is for whoever was left inside.
        give: letter
      ringer:
        label: who rings the bell
        text: >-
          "The current, officially." She lowers the trumpet. "The current has been practising. It used to be
          dreadful."
      back:
        label: getting the bell home
        text: >-
          "She's four tons, and the shape of a pudding basin, and there'll be water coming in behind you. Allow an
          hour for the sand, one for the city and one for the ride. The other three are for mistakes."
        in: [quay, seabed]
        clue: The sand, the city and the ride home take an hour each. That leaves three to lose.
      pay:
        label: the pay
        text: >-
          "Two hundred a year. You can have it in advance if you like. It's in the strongroom, below the waterline."
        in: [quay, seabed]
      crane:
        label: the crane
        text: '"There''s one crane. There''s ten thousand herring crates, if you can think what to do with those."'
        in: hoist
      run:
        label: saving herself
        text: '"After these," she shouts, and does not say after how many.'
        in: ledge
      loan:
        label: what she can lend
        text: >-
          "There's horses at the foot of the slip, and a thing that some boys have made. All the rope's on the cliff.
          Old Merrow had a chandler's, if you don't mind it damp."
        in: [quay, seabed]
        clue: There may be rope at the chandler's in Old Merrow.
      missing:
        label: who is missing
        text: >-
          "I've counted every street on to that path but Cockle Lane." She frowns at the shining sand. "They wouldn't.
          Not with the *prams*."
        in: [quay, seabed]
      homes:
        label: the people of the Close
        text: >-
          {"She looks at two hundred people sitting on their front doors. Then she takes out her own key, and gives it
          to the Dean." if folk == 1 else "You tell her who was out there, and how you left them. She finds something
          to correct in the tide table."}
        in: hoist
    shown:
      letter:
        text: '"I know what it says. I learned my letters off it."'
      turbot:
        text: '"That''s Cockle Lane''s doing, isn''t it? I *wondered* why it was quiet."'

  gran:
    name: the grandmother
    words: [granny, gran, old woman, Mrs Winkle]
    text: >-
      She is five feet tall and has never been told anything. The rest do as she does, and it could take an hour to
      shift her.
    shrug:
      - '"Never you mind," she says. One of the lobsters seems about to add something.'
      - '"You''re standing on my plaice."'
    unmoved: '"Can you boil it? Then no."'
    topics:
      name:
        label: herself
        text: >-
          "Mrs Winkle. Them's my daughters, them's their mistakes, and that's a man who came about the drains in the
          spring."
      sea:
        label: where she thinks the sea went
        text: >-
          "Sixty years I've gutted that sea's fish at a penny a dozen. If it's left its door open, that's its own
          look-out."
      rhyme:
        label: old stories
        text: >-
          "Only the skipping one. *Grey Mare, Grey Mare, what do you lack? Somebody's got it and won't give it back.*
          Then you all fall down."
        clue: A skipping rhyme says that somebody has something of the Mare's.
      gold:
        label: the doubloons
        text: >-
          "They drop out of the Admiral. Big crab, up at the reef. Do anything for a turbot, and daft about his hat."
        clue: The Admiral loves turbot, and his hat.
      babies:
        label: how fast a pram can go
        text: >-
          She starts to tell you, and looks back at the town to judge the distance, and goes on looking. "Girls," she
          says, quite quietly. You have never seen fish dumped so fast.
        hidden: true
        set: {warned: true}
        goto: galleon
      further:
        label: what lies ahead
        text: >-
          "Nobody gets ahead of Cockle Lane. There's only the reef, and him that sits in it, and then the old town.
          I'd not go in there. It smells of somebody's soup."
    shown:
      turbot:
        text: '"That''s a small one. You can keep that."'

  crab:
    name: the Admiral
    words: [crab, hermit crab]
    text: He is ninety feet from bowsprit to stern, and speaks in signal flags. You can just about read them.
    shrug:
      - Up go the flags. NOT UNDERSTOOD. STAND UP STRAIGHT.
      - He puts a telescope to the eye with the hat over it.
    unmoved: The flags say NOT REGULATION.
    topics:
      rank:
        label: his command
        text: "The flags say ADMIRAL, FLAGSHIP PRESUMPTION. After a pause: PROMOTED ON EATING PREDECESSOR."
      passage:
        label: letting you by
        text: "CHANNEL CLOSED, say the flags. Then, smaller: NO INSPECTION IN 100 YEARS. BRASS POLISHED DAILY."
      guns:
        label: his guns
        text: BROADSIDE EVERY THIRD MINUTE, he signals proudly. POWDER KEPT SAFELY AFT, NEXT TO SELF.
        clue: The Admiral fires every third round, and sits under his own powder room.
      mare:
        label: the Grey Mare
        text: All the flags come down to half mast. ENEMY IN SIGHT ONCE. SEE LOG. WEAPONS IN GREAT CABIN, OFFICERS ONLY.
        clue: The galleon's cabin holds weapons against the Mare, and a log.
      hat:
        label: his hat
        text: He turns slowly, so that you can see it from the side. It is not tied on.
    shown:
      turbot:
        text: VICTUALS, he signals, and takes it as if it were a teacup. He lowers a gangplank so as to eat in peace.
        take: turbot
        goto: cabin

  dean:
    name: the Dean
    words: [old woman, priest]
    text: >-
      She is ninety and nearly transparent, and holds the boathook like a crozier. She is waiting for one particular
      word.
    shrug:
      - '"We don''t have that here," says the Dean.'
      - She removes a snail from a bean, and gives it her whole attention.
    unmoved: '"We get a lot of those. They sink."'
    topics:
      living:
        label: how they have lived
        text: '"Beans. Hens. Whatever you people drop. We had a piano in my fortieth year, very suddenly."'
      bell:
        label: the bell
        text: >-
          "There's one, and the sea won't lean on it. It goes round as you'd go round a cradle." She shuts her mouth
          on that. "Ask Minnow. She's up there most."
      gate:
        label: the gate
        text: >-
          "A man called Tull. My mother had her arm through it. I don't want him hanged, I dare say he's dead. I'd
          have liked a *note*."
        clue: The Dean would have liked a note from the Tull who barred the gate.
      leaving:
        label: coming ashore
        text: >-
          "We could go, given an hour to pack. Go to what? A spare room with the gate-barrers? And I've washing out,
          not that anyone's offered."
      jack:
        label: the belfry
        text: >-
          "Jack. He's not wicked, only punctual. Dent him and he gets worse. Nobody ever thinks to ask him what he's
          waiting for."
      foal:
        label: what is in the bell
        text: >-
          "Deans are told." She looks at her beans. "The founders wanted a bell that the sea would mind, so they
          quenched it in her first foal. It's in the clapper. Draw the pin with her watching and it would get out, and
          we'd have four tons of scrap, and whatever mercy she's got."
        if: heard
        clue: The Mare's foal is shut in the bell's clapper. It could be let out when she comes.
        set: {foal: true}
    shown:
      letter:
        text: >-
          She reads it at arm's length, and then close to. "He's spelled *unforgivable* wrong," she says, and blows
          her nose. "Well, get your things, everybody. We've been asked." They are packed in ten minutes. They have
          been packed for a hundred years.
        take: letter
        set: {folk: 1, delivered: true}
        goto: belfry
      bridle:
        text: '"The last man with that went by overhead, in several directions."'
      turbot:
        text: '"Fish," says the Dean. "What a treat."'

  minnow:
    name: Minnow
    words: [girl, ringer, bell-ringer, child]
    text: >-
      She is nine, with forearms like a stoker's. She knows the peal that turns the Mare, and nobody has ever asked
      her for it.
    shrug:
      - '"Don''t know. Is that a cloud? Is *that* a cloud?"'
      - Minnow thinks hard, and gives you more soup.
    unmoved: '"Is it from Up? Can I smell it?"'
    topics:
      nights:
        label: ringing at night
        text: >-
          "You can *hear* it?" She goes pink, for the first time in four generations. "We do it in case anyone's
          looking for us."
      soup:
        label: the soup
        text: '"Bean and sort of bean. The bit that''s looking at you is lucky."'
      sky:
        label: the sky
        text: '"It''s very *tall*. What holds it off?" You say that nothing does. She takes hold of your sleeve.'
      bell:
        label: Clemency
        text: >-
          "She kicks. In the clapper, when the tide turns. And when I'm ringing, it's not *go away* she's saying, it's
          more *I'm in here*. I told the Dean and got sent to bed."
        clue: Something kicks inside the bell, and the Dean knows what.
        set: {heard: true}
      jack:
        label: Jack
        text: >-
          "He lets me, and he'd let a pupil of mine if I came up and said. He squeaks, poor thing. There's been no oil
          since the piano."
        clue: Jack would admit a pupil of Minnow's, if she were fetched. He also wants oiling.
    shown:
      lantern:
        text: '"You''ve got a little sun in a *jar*."'
      letter:
        text: '"That''s for the Dean. She looks in the box every morning."'

  striker:
    name: Jack
    words: [giant, bronze giant, automaton]
    text: He is twelve feet tall, with a hammer to match and a key between his shoulders. His elbows squeak.
    shrug:
      - '"THAT IS NOT," says Jack, "A TIME."'
      - He ticks at you.
    unmoved: '"IT DOES NOT," he observes, "TICK."'
    topics:
      when:
        label: when it will be time
        text: >-
          "ON THE HOUR. OR WHEN THE MARE," he says, "IS SIGHTED." He has stood with his back to the sea for three
          hundred years.
        clue: Jack gives up the bell when the Mare is sighted, but he faces away from the sea.
        set: {orders: true}
      maker:
        label: who built him
        text: '"HOBB AND DAUGHTER. GUARANTEED," he says, "ONE YEAR."'
      ringers:
        label: the ringers who ran
        text: >-
          "THEY CAME AT TEN TO. I SAID THAT IT WAS NOT," and something slips inside him, and catches. "IT WAS NOT. IT
          WAS NOT."
      town:
        label: the nine thousand
        text: '"THEY ARE," says Jack, "EARLY."'
      clapper:
        label: what is in the bell
        text: '"ONE FOAL. HERS. DO NOT DRAW THE PIN," he recites, "IN FRONT OF THE MOTHER."'
        if: heard
        clue: The Mare's foal is shut in the bell's clapper. It could be let out when she comes.
        set: {foal: true}
    shown:
      lockpicks:
        text: He moves a hand, modestly, over his key.
      lantern:
        text: '"IS THAT," he says, with longing, "OIL."'
