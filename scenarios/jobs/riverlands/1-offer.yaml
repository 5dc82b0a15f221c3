# The offer, the crossing and the crowd on the green.
scenes:
  lodge:
    title: King Gere's riverlands
    text:
      - >-
        The Hoof & Fin are the game wardens, and always the first to hear of a Monster. At their lodge, Warden
        Corvane has a map on the table and has not been to bed.
      - >-
        "Sallow Ferry. Three moons, three dead, and the last was my under-warden. It's a werewolf and it's one of
        the village. Tonight's the full moon. The king has sent a Captain Strake, with orders to be shown a pelt or
        a hanged culprit by sunrise. Failing that he bars the doors and burns the place, with two hundred people in
        it."
      - >-
        He rubs his eyes. "I've got it down to three. I stood godfather or drank at the wedding for every one. Find
        out which, and do what I'd not be able to."
      - if: refused_wentzmor
        text: '"I''m told you said no in Wentzmor, and they sent a boy. I haven''t even got a boy. I had one."'
      - if: massierto_free
        text: >-
          "They say you took a man out from under Walfrip's gallows. I thought, there's people who can keep to a
          time."
      - if: forewarned
        text: >-
          The word that you bought at the Blind Ox was short. The miller is only a smuggler, and he sees what moves
          on the river.
    details:
      map: Werewolves are marked with pins. He has run out, and gone on to thorns.
      orders: Dictated from the king's sickbed. Strake has carried out two such already, and was given a gold saddle.
      werewolf: >-
        You learned it with your letters. In either shape, silver blisters them and beasts will not bear them
        near. A wound on one shape shows on the other. Any decent spear will kill one.
    offer:
      patron: Warden Corvane of the Hoof & Fin
      pay: "{pay} silver"
      accept: kit
      refuse: {set: {refused_riverlands: true}, add: {hoof_and_fin: -2}, goto: towpath}
    people: [corvane]
    topics:
      distance:
        text: Half a morning, and then the ferry. You will have about seven hours there before the moon is up.
      evacuate:
        text: Strake has pickets on every path. Nobody leaves, in case they are the one.
      kind:
        text: >-
          It changes at the full moon, whether it likes it or not. The rest of the month it could be anybody, and
          is.
      forgery:
        text: Strake took the orders down himself, at the bedside. He is rather proud of the semicolon.
    choices:
      haggle:
        label: Ask for danger money
        if: not refused_wentzmor
        words: [pay, price, bargain, more]
        once: true
        check:
          action: speak
          success: {text: He adds the dead man's wages. Nobody has come for them., add: {pay: 30}}
          failure: {text: '"Two hundred people," he says, and waits until you look away.'}
      simple:
        label: Ask why he does not lock up all three and wait
        words: [gaol, cage, obvious, arrest]
        once: true
        text: >-
          "There's one cage that might hold it, and it takes one. And the village won't stand for my laying
          hands on anybody without the say of the moot. That's all of them, on the green, at sunset. You get to
          name one name."

  kit:
    text: >-
      On the road you go over what every child knows. In either shape, silver blisters a werewolf and beasts
      will not bear one near. A wound on the wolf shows on the person. Plain steel kills them perfectly
      well, though silver is quicker, and you have a few things hidden in a willow along here.
    stash: {suggest: [silver, chain, coracle], then: crossing}

  crossing:
    title: The ferry
    text: >-
      The river is in flood. Ysolt Marl, broad and grey, hauls you over in tarry mittens. Corvane's mare has
      crossed here all her life, but since spring she has had to be blindfolded. He blames the high water.


      "Fares in the bucket," says Ysolt. "Go on, Corvane, tell them. I'm one of the three."


      "Three people nobody can vouch for on those nights," he says. "Her, Lathom the miller, and Tam Orrow.
      Tam's one of the Wooly Draggles, shepherds who've lost their flocks. Nobody wants them about."


      In midstream, a drowned tree swings round the bend towards the rope.
    details:
      mare: She has backed as far from the hauling rope as the deck allows, and is standing very near the water.
      bucket: Coppers and a few silver bits. A wooden spoon stands in it.
      mittens: Every hauler wears them. It is a warm day, though.
      tree: There is a hen riding on it.
      rope: As thick as a wrist, and black with tar.
    people: [ysolt, corvane]
    topics:
      depth:
        text: Twice your height today, and sixty yards to the far bank. Nobody swims it by choice.
      tree:
        text: A whole alder, roots first. If it takes the rope you will lose an hour, and you have only seven.
      poles:
        text: Two boathooks and a bailer. The ferry is a railed raft, and goes nowhere but along its rope.
    obstacle:
      goal: get the ferry past the tree
      success: {text: 'The tree goes by with a yard to spare. "That''s a new one," says Ysolt.', goto: green}
      failure: {text: The tree comes on. There is just time to try something plainer.}
    choices:
      haul:
        label: Take the rope and haul
        words: [pull, help her, drag]
        check:
          action: heave
          success: {text: 'It passes a yard astern. "You can come again," says Ysolt.', goto: green}
          failure: {text: "The tree fouls the rope, and takes an hour to cut free.", hours: 1, goto: green}
      fend:
        label: Stand by to fend it off
        words: [pole, push, brace, block]
        check:
          reaction: block
          because: Dodging would save you and sink the ferry.
          success: {text: "{hero} takes it on a pole and walks it down the side.", goto: green}
          failure: {text: "It puts you on a mudbank for an hour.", hours: 1, goto: green}
      soothe:
        label: Lead the mare up the deck, and have her haul
        words: [mare, horse, harness]
        hidden: true
        hint: There is a horse aboard, doing nothing.
        text: >-
          She pulls like a plough team, so long as it is away from the hauling post, and the tree passes astern. She
          is not minding the water at all. It is something on the deck.
        clue: Corvane's mare is afraid of something aboard the ferry.
        goto: green
      hook:
        label: Cast the bear chain over the tree, and swing it clear
        words: [chain, hook, lasso]
        hidden: true
        hint: You have brought something long and strong, and the tree is all roots.
        if: has(chain)
        text: >-
          It catches a root, and the tree swings by like a gate. Ysolt coils the chain for you afterwards. She goes
          over every link with her thumb.
        goto: green
      fare:
        label: Pay your fare in silver, and watch what she does with it
        words: [fare, coin, bucket]
        hidden: true
        hint: Why would a bucket of money need a spoon?
        once: true
        text: She finds your change with the wooden spoon. "Wet mittens," she says. It is no proof, but it is a spoon.
        clue: Ysolt handles her fares with a spoon.
      tug:
        label: Make a grab for her mitten, and raise an Alarm
        words: [mitten, glove]
        hidden: true
        hint: It would be quick, and very rude, to see what is in that mitten.
        once: true
        text: >-
          She lets go of the rope to keep it, in a flood, with a tree coming. Corvane says that moot law strips nobody,
          and that they will have seen that from the bank. Her hands are some time steadying.
        clue: Ysolt would sooner lose the ferry than her left mitten.
        set: {shaken: true}
        alarms: 1

  green:
    title: The favourite
    text: >-
      The village has made up its mind. A thin young man sits in the iron cage on the green, with his left
      hand in a rag, and a crowd is pelting him. His sister stands in front of the bars with a crook.


      "Bet Orrow," she tells you. "And that's Tam. He lost three hundred ewes to wolves, and now they think he is one."


      "He was found by the body, all over blood!" That is Lathom the miller, who has a wall of pelts at home
      and his left arm in a sling. "Hang him now, and we can all go to bed."
    details:
      cage: Built for a bear. The moot meets beside it at sunset, and will hang or lock up whoever you name.
      crowd: They can see the soldiers' cooking fires from here. Most of them used to like Tam.
      sling: '"Caught it in the gears," says Lathom, before you have asked.'
      crook: Ash, with an iron hook. It has been used today.
      rag: Filthy, and wound too thick to count what is in it.
    people: [bet, tam, lathom, corvane]
    topics:
      numbers:
        text: About forty, with clods and a few stones. One good reason to go home would do for most of them.
      hurt:
        text: A cut over one eye, so far. They are finding the range.
      lock:
        text: A bear's lock, and the soldiers would hear of it at once. For now the bars are what is keeping him alive.
    obstacle:
      goal: break up the crowd
      success:
        text: People remember that they have left things on the stove. Bet lowers the crook an inch.
        goto: village
      failure: {text: 'The crowd watches with interest, and then goes back to Tam.'}
    choices:
      calm:
        label: Talk the crowd into going home, which may take an hour
        words: [persuade, speech, reason, soothe]
        check:
          action: speak
          success:
            text: "They drift off, dropping their stones as if they had only been carrying them."
            goto: village
          failure: {text: They go when their arms are tired., hours: 1, goto: village}
      floor:
        label: Knock down the next one who throws, and raise an Alarm
        words: [punch, hit, fight, fist]
        check:
          action: strike
          success: {text: "It is the blacksmith. Nobody else feels strongly enough.", alarms: 1, goto: village}
          failure:
            text: "It is the blacksmith, and he gets up. Sorting it out takes an hour."
            hours: 1
            goto: village
      command:
        label: Use the voice that clears a parade ground
        words: [order, army, noble, authority]
        if: status(army) or status(noble)
        text: Their legs have obeyed before they can think who you are.
        goto: village
      shield:
        label: Stand in front of the cage and take the stones
        words: [shield, protect, cover, cloak]
        hidden: true
        hint: Bet is not wide enough to cover all of those bars.
        text: >-
          It is less fun throwing at a stranger who looks back. After the fourth stone they stop. Bet moves over to
          make room, and will tell the Draggles so.
        bruises: 2
        add: {draggles: 1}
        goto: village
      scatter:
        label: Throw ten silver of your fee over their heads
        words: [coins, scatter, money, bribe]
        hidden: true
        hint: They are poor as well as frightened, and it is silver.
        text: >-
          Forty people go down on their knees and pick up silver with their bare hands. So does Lathom. It is the
          cheapest forty-one alibis that you will ever buy.
        clue: Silver does Lathom no harm.
        add: {pay: -10}
        goto: village
