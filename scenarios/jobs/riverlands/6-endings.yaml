# The endings for those who took the job.
scenes:
  pelt:
    title: A pelt for the king
    text:
      - >-
        Strake has it boxed, and seems a little sorry about the kindling. Corvane pays your {pay} silver without
        looking at it. Tam Orrow goes home with his sister and his dog, and the Draggles pass your name around.
      - {if: mauled, text: "There are new graves that a quicker answer would have saved."}
      - {if: visited(caged), text: "Lathom is suing."}
      - >-
        Nobody else can work the ferry. In the autumn the press gang comes, and finds every boy in the village
        on the near side of the river.
    add: {hoof_and_fin: 2, draggles: 1, purse: pay}
    ending: success

  kept:
    title: Closed one night a month
    text:
      - >-
        The soldiers march. Corvane pays your {pay} silver and enters the wolf in his book as drowned. Tam Orrow
        is given a job, sitting by the lid of a dry well with a spear, and his dog sits a good way off.
      - if: mauled
        text: Ysolt learns the names of that night's dead. Their families go round by the bridge, eleven miles.
        else: The under-warden's mother goes round by the bridge, eleven miles, and everybody knows why.
      - >-
        "I owe you," Ysolt says, hauling you back across. "I don't say I thank you." The well has held so far.
        You find that you always know what the moon is doing.
    set: {wolf_spared: true}
    add: {hoof_and_fin: 1, draggles: 1, purse: pay}
    ending: success

  boxed:
    title: By royal appointment
    text:
      - >-
        Strake turns it over with his pear knife. It is wolf at one end, and somebody at the other. "Oh, he'll
        *hate* that," he says warmly, and has the torches put out. Nobody has had to tell a lie, and Corvane is so
        grateful that he adds twenty to your {pay} silver.
      - >-
        King Gere keeps it by his bed. At each full moon it grows a claw and scratches at the lid, and he is told
        that this is usual. On the same nights Ysolt Marl climbs down a dry well, and Tam Orrow is paid to sit on
        top.
      - {if: mauled, text: The families of that night's dead go round by the bridge.}
      - '"I always meant to see the capital," she says, hauling you back across. "Well, some of me has."'
    take: finger
    set: {wolf_spared: true}
    add: {hoof_and_fin: 2, draggles: 1, purse: pay + 20}
    ending: success

  unasked:
    title: Not a scratch
    text: >-
      Strake has his pelt, and says that he has never seen one so little damaged. The village stands. Tam Orrow goes
      home.


      Corvane saw it from the top of the street. He counts {pay} silver on to the mooring post, so as not to touch
      your hand. It was the safest way, and nobody will ever tell you otherwise, or anything else.
    set: {ysolt_dead: true}
    add: {hoof_and_fin: -1, draggles: 1, purse: pay}
    ending: partial

  two_graves:
    title: One too many
    text: >-
      The village is standing and the wolf is dead, and Corvane pays the {pay} silver because that was the
      bargain. The king's report says Tam Orrow, and nobody cares to correct it.


      Bet digs the grave herself. When you pass she straightens up and looks at you carefully, front and side,
      the way a shepherd learns a face in a flock.
    add: {hoof_and_fin: 1, purse: pay}
    ending: partial

  scapegoat:
    title: One for the report
    text: >-
      The king is told that the wolf of Sallow Ferry was a shepherd. The village stands, and the ferry runs.
      Once a month Ysolt Marl climbs down a dry well, and Corvane sits on the lid. He sends your {pay} silver by
      messenger.


      "I owe you my life," she says, "and I know what you bought it with." So does Bet Orrow. She has taken
      her brother's dog and gone to tell the Draggles, one camp at a time.
    set: {wolf_spared: true}
    add: {hoof_and_fin: -1, purse: pay}
    ending: partial

  given_up:
    title: By daylight
    text: >-
      She blinks at the sun, sees the torches, and understands. "Quite right," she says. They hang her in
      Corvane's coat, in front of everyone she ever carried.


      The village stands, and Tam Orrow goes free. Corvane counts out {pay} silver. "You might have done it
      while she was a wolf," he says. "She'd not have had the hour of thinking she would live."
    set: {ysolt_dead: true}
    add: {hoof_and_fin: 1, draggles: 1, purse: pay}
    ending: partial

  burned:
    title: Dry reed
    text: >-
      It takes less time than you would have thought. Corvane drives his cart out through the smoke with you
      thrown on top of the nets, and perhaps sixty others get to the river.


      Ysolt Marl is alive, and owes it to you. She sits on the tailboard and watches what it cost until the
      road bends.
    set: {ferry_burned: true}
    add: {hoof_and_fin: -2}
    ending: failure

  savaged:
    title: A long night
    text:
      - >-
        Morning finds you alive and of no use to anyone. Corvane looks you over for bites, and says that you
        have been lucky. The wolf killed eleven and swam the river. Nobody comes to work the ferry.
      - if: blamed_draggles
        text: They had all taken their shutters down, on your word. Bet Orrow cuts her brother from the tree alone.
        else: >-
          There is no pelt. Strake waits until the sun is quite clear of the willows, to be fair, and then gives
          the order. Sallow Ferry burns until noon.
    set: {ferry_burned: not blamed_draggles}
    add: {hoof_and_fin: -1}
    ending: failure
