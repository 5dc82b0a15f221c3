# Everyone who can be talked to, and what they will say.
people:
  corvane:
    name: Warden Corvane
    words: [warden, gamekeeper]
    text: A long, stooped man in a green coat. He can name every otter on the river, and has never told a lie.
    shrug:
      - '"Ask me about otters," says Corvane. "I''m sound on otters."'
      - He thinks about it honestly, which takes a while, and does not know.
    unmoved: '"I''d put that away. It''ll only get wet."'
    topics:
      himself:
        label: the Hoof & Fin
        text: >-
          "Thirty years a warden. We count the king's deer and bury what's left of the poachers. I joined for the
          fresh air."
      suspects:
        label: the three suspects
        text: >-
          "Tam Orrow, a shepherd, found by the body. Hob Lathom, the miller, out at all hours. Ysolt Marl, who works
          the ferry and lives alone. All three use tar, and all three have taken to covering the left hand. I could
          weep."
      proof:
        label: what counts as proof
        text: >-
          "Three things that point one way. That's moot law: one is gossip and two is bad luck. Silver, wounds,
          beasts, a lair, a broken alibi. And then you must say it to their face."
        clue: It takes three proofs, and then facing the wolf with them.
      victims:
        label: the dead
        text: >-
          "A pedlar, then old Nan Reeve, then Wil Sedge, who was mine. All within sight of the water. Wil told me he
          was close, and that I wasn't going to like it."
      captain:
        label: Captain Strake
        text: >-
          "Sixty men, and every one a convict with years still to serve. He's lost their discharges in his
          saddlebag. Somebody ought to tell them. All he wants himself is something to put in a box."
        clue: Strake is sitting on his convicts' discharges, and wants only something to put in a box.
      cure:
        label: a cure
        text: >-
          "None. I've written to everybody. It takes a deep bite and a long fever to catch, so keep your wounds
          clean and your arms in."
      fee:
        label: the pay
        text: '"It''s the lodge''s roof money. You''ll have it at sunrise, if there''s a village."'
      mare:
        label: his mare
        text: >-
          "Good as gold on the bridge. Good as gold in a barge. It's only the ferry, and only since spring. I do
          hope it's the water."
        if: visited(crossing)
        clue: Corvane's mare fears the ferry, and no other boat.
      advice:
        label: what he would do
        text: >-
          "I'd sit here until it was too late to choose, and call that mercy. It's why I hired you. The well is
          forty feet, and smooth."
        in: mercy
      hunch:
        label: his own guess
        text: '"I hope it''s Lathom," he says. "I''ve hoped it so hard that I know it can''t be."'
      arms:
        label: silver
        text: >-
          "The lodge had one silver spear, and we sold it for the last roof. If you've any put by, bring it. And bring
          small change. You can learn a lot by handing somebody a coin."
    shown:
      finger:
        text: >-
          "Wil, you clever boy." He turns it over with a twig. "Somebody has nine. But it's only one proof, and they
          all three reek of tar."
      silver: {text: '"Not in the street," he says. "They''ll think we''ve decided."'}
      chain: {text: He tries a link with his thumbs. "That might hold. With people on the end of it."}

  ysolt:
    name: Ysolt Marl
    words: [ferrywoman, hauler]
    text: Fifty, broad and grey, with forearms like mooring posts. She looks as if she has not slept since spring.
    shrug:
      - '"I pull a rope," says Ysolt. "It doesn''t leave much time for opinions."'
      - She looks at the river until the question has gone by.
    unmoved: '"That''ll be extra, if it''s crossing."'
    topics:
      dog:
        label: her dog
        words: [basket, hound]
        if: visited(ferryhouse)
        text: >-
          "Button? Lives at the smith's now." She straightens the basket. "Twelve years he slept on my feet. Then
          one morning in spring he looked at me and went out through the window. It was shut."
        again: '"I leave scraps at the smith''s gate. He waits until I''ve gone."'
        clue: Ysolt's old dog fled from her in the spring, and will not come back.
        set: {clues: clues if saw_beasts else clues + 1, saw_beasts: true}
      nights:
        label: the moon nights
        text: >-
          "On the river, from dusk to cockcrow, taking lads over ahead of the press gang. Back and forth all night.
          Anybody on the water would have seen me, only there's nobody on the water."
        clue: Ysolt says that the ferry ran all night at each full moon.
      mittens:
        label: her mittens
        words: [hand, gloves]
        text:
          - if: visited(confession) or visited(kitchen)
            text: '"It doesn''t hurt. I keep going to scratch it."'
            else: '"Thirty years of wet rope. You''d not want to see them over your tea."'
      boys:
        label: the boys
        text: >-
          "King Gere wants them for the hills. There's an aunt of mine on the far bank who has had thirty-one
          nephews. Nobody else can hold this rope in a flood."
      suspect:
        label: who she thinks it is
        text: >-
          "It's not Tam." She says it very fast. "I'd not like it to be Tam that they hanged. I don't know what I'd
          do."
        clue: Ysolt could not bear to see Tam hang.
      herself:
        label: herself
        text: >-
          "Widow. Marl went under the ferry nine years ago, drunk, and I've had the bed to myself since. I'm not
          complaining of either."
      wil:
        label: the under-warden
        text: '"He always paid, though wardens ride free." She is quiet for a bit. "He was fond of marigolds."'
      change:
        label: what it is like
        text: >-
          "Like being told afterwards what you did drunk, only nobody tells you. It swims. It goes low. And it knows
          the ferry bell, God help me: I've woken under it twice."
        in: [kitchen, confession]
        clue: The wolf still answers to the ferry bell.
      accused:
        label: whether it is her
        if: clues < 3
        text: >-
          "Well, it's one of three," she says, quite gently. "You bring me three proofs, same as the moot would want,
          and ask me again. I'd not like to be guessed."
        clue: With three proofs, Ysolt could be faced in her own kitchen.
    shown:
      finger:
        branch:
          - if: visited(confession) or visited(kitchen)
            text: '"Keep it. That captain wants a piece of me, and it''s the only one I can spare."'
          - if: clues >= 3 and visited(moot)
            text: You hold it up, and go through the rest. "I wondered where that had got to," says Ysolt Marl.
            goto: confession
          - if: clues >= 3
            text: You lay it by the teapot, and put your other proofs beside it, one at a time. She hears you out.
            goto: kitchen
          - text: >-
              Her left hand goes behind her back by itself. "Somebody will be missing that," she says, when she can.
              "It might be anybody's. The moot wants three proofs, and so do I."
            clue: Ysolt hid her left hand when she saw the finger.
            set: {shaken: true}
      silver:
        branch:
          - if: visited(ferryhouse) and not (saw_silver or visited(moot) or visited(kitchen))
            text: >-
              You leave it where the teapot has to go. She stands holding the pot. In the end she moves your
              silver with the tongs, and neither of you mentions it.
            clue: Ysolt avoids touching silver.
            set: {saw_silver: true}
            add: {clues: 1}
          - text: '"Very pretty," she says, from rather further away.'
      chain: {text: '"That shackle will go first," she says, and then, "I should think."'}

  tam:
    name: Tam Orrow
    words: [shepherd, draggle, prisoner]
    text: Twenty-two, and mostly wrists. He has the look of someone waiting for his turn to apologise.
    shrug:
      - '"I only really know about sheep," says Tam.'
      - '"Sorry," says Tam, on general principles.'
    unmoved: '"That''s nice. I had one, but I sold it."'
    topics:
      wolf:
        label: what he saw
        text: >-
          "Its back, going into the river. Grey. It had a collar on, and I thought, that's somebody's. It swam for
          the eyot like it was going home."
        clue: The wolf wears a collar, and swam for the eyot.
      words:
        label: the dead man's last words
        text: >-
          "He said, 'Don't be hard on,' and then he stopped. I've gone through everybody it could have been. It's
          everybody."
      flock:
        label: his flock
        text: '"Ordinary wolves, one bad winter. I knew them all by face. The ewes, I mean. Well, both, by the end."'
      fly:
        label: his dog
        text: >-
          "Fly? She'll go to anybody. She'd know it, though, if she got near it. Only they never let her off the
          green."
        words: [sheepdog, dog]
        clue: Fly would know the wolf, if somebody fetched her.
      hand:
        label: his hand
        text: '"It''s nothing. It''s stupid. I''d rather they thought it was the other thing."'
      body:
        label: why he was by the body
        text: >-
          "I heard him shout, so I ran. I held his neck shut, that's the blood. People keep asking why I didn't run the
          other way, and I do see that now."
    shown:
      finger:
        text: He counts his own through the rag, twice, out loud. It comes to five both times.
        clue: Tam has all his fingers.
        set: {tam_clear: true}
      silver:
        text: He runs his thumb down the silver, and says that it would be a shame to get it dirty on him.
        clue: Silver does Tam no harm.
        set: {tam_clear: true}

  bet:
    name: Bet Orrow
    words: [sister, shepherdess]
    text: She is small and weathered, and has stood here for two days. There is somebody's hair in the crook.
    shrug: ['"Will that get him out?" says Bet. "Then ask me after."', She is watching the crowd's hands.]
    unmoved: '"Can I hit anyone with it?"'
    topics:
      brother:
        label: her brother
        text: >-
          "He faints at lambing. I've sat up with him three full moons, till he slipped off, and all he turned was
          green."
      accuser:
        label: who accused him
        text: >-
          "Lathom. Found him by the body, at three in the morning. Nobody's asked what a miller was doing by the
          river at three in the morning."
        clue: Lathom was by the river on the night of the killing.
      key:
        label: the key
        text: >-
          "The smith has it. He's not a bad man. He's taken in somebody's old dog. He only throws the small stones."
      draggles:
        label: the Draggles
        text: >-
          "Four hundred of us on the roads, with no sheep and nothing to do but talk. Do right by one and we all
          know it. Same the other way."
      word:
        label: what she has heard of you
        text:
          - if: sold_baileymen
            text: '"That you sold five lads in Wentzmor to get a job done. So I''ll be standing just here."'
            else: '"Nothing bad. It''s early."'
          - {if: massierto_free, text: '"And that you got a painter out of a volcano. This is only a cage."'}
    shown:
      finger: {text: '"Tam has ten. I counted them when he was born, and I''ve kept track."'}

  lathom:
    name: Hob Lathom
    words: [miller]
    text: A fat man in a good coat. He smells of flour from a distance, and of something better close to.
    shrug:
      - '"I don''t see that that''s any business of a ratepayer''s," says Lathom.'
      - '"Ask the Draggle," says Lathom.'
    unmoved: He prices it, from habit, and says that he has never seen it before.
    topics:
      nights:
        label: the moon nights
        text: '"In bed. Or walking. I walk in my sleep, on medical advice."'
        if: not miller_clear
      river:
        label: what he saw on the river
        if: miller_clear
        text: >-
          "All right! I'm on the water every full moon, with the barge. I need the light. And I'll tell you why I
          chose it: there's no ferry. Tied up from dusk, three moons running, and not a soul aboard."
        again: '"Tied up. I went past it twice a night."'
        clue: The ferry did not run on any of the three nights.
        set: {clues: clues if broke_alibi else clues + 1, broke_alibi: true}
      chain:
        label: the chain and the tar
        text: '"Rats," he says again. You wait. "Big ones."'
      arm:
        label: his arm
        text: '"The gears. A cask. The gears of a cask." He moves it to a more convincing angle.'
      hurry:
        label: his hurry to hang Tam
        text: >-
          "Because until somebody hangs, those soldiers will keep looking in people's cellars. In people's homes, I
          mean."
      pelts:
        label: his pelts
        text: '"Eleven wolves, all killed by me. At auction."'
    shown:
      finger: {text: He clutches at his heart with both hands. The sling turns out to have been no hindrance.}
      silver:
        text: He has bitten it to see if it is good before he remembers to be offended.
        clue: Silver does Lathom no harm.

  strake:
    name: Captain Strake
    words: [captain, officer]
    text: A neat, rested man with beautiful boots. He has never raised his voice, having people for that.
    shrug: ['"I don''t think that need go in the report."', '"How interesting," says Strake, looking at the thatch.']
    unmoved: '"Is it a pelt? Then no, thank you."'
    topics:
      burning:
        label: the burning
        text: '"Oh, yes. It''s never failed. No village that I''ve burned has had a werewolf since."'
      time:
        label: more time
        text: '"I should love to. But it says sunrise, and I''m told that can''t be moved."'
      box:
        label: what would satisfy him
        text: >-
          "Something for the box. It needn't be large. His Majesty is bedridden, and likes a thing that he can hold
          and be disgusted by."
        clue: Strake would settle for any part of the wolf that will disgust the king.
      men:
        label: his men
        text: >-
          "Volunteers, in the sense that there was an alternative." He pats his saddlebag. "I keep their papers safe
          for them."
      saddle:
        label: his saddle
        text: '"For Osier End and Little Mew. It''s agony, but one can''t say so."'
      discharges:
        label: the discharges
        hidden: true
        text: >-
          "Do keep your voice down," he says, and for the first time stops chewing. "Some of them can count, and one can
          read."
        clue: Strake is afraid that his men will hear about their discharges.
    shown:
      finger:
        branch:
          - {if: visited(sunrise), goto: boxed}
          - text: '"Charming. But it might get on very well without that. Ask me again when you''ve had a fight."'
