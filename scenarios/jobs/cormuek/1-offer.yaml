# Boolkeren's offer, and the guild's.
scenes:
  office:
    title: The counting house at Cormuek
    text:
      - >-
        "At four this morning my silver mine struck water," says Lucan Boolkeren. His office is full of buckets, for the
        leaks. "In nine hours the lower levels will be full and I shall cap the shaft. On the Seventh Level is a golem,
        working the pump. I lease it from Fyneus Louffmir, the potter, and if I lose it the forfeit will finish my
        House. What makes it go is a tile in its chest. The rest is only clay. Bring me the tile."

        Through the window you can see women standing in the rain.

        "There is also a shift of miners trapped on the Eighth," he says. "Nineteen. The pump is what is keeping the
        water off them. I am not paying for the shift."
      - if: envoy_dead
        text: >-
          "I am told that you were in Edgmont for the ball," he adds. "I do not ask. I only thought, there are people
          who can leave a thing behind them."
      - if: massierto_free
        text: Over the desk is a new Massierto, of a man selling a canary. Boolkeren believes it to be a compliment.
    people: [lucan]
    details:
      buckets: Solid silver, from the good years. They are the last of it.
      window: Nobody out there is shouting. They have done this before.
      tile: '"I sent the order to stop pumping and come up. It has never disobeyed before. I suppose it is damp."'
      desk: Bare, but for the wage sheet and a bell for the masons.
    topics:
      honest: {text: "He can just pay. When he says *struck water*, he looks at the inkstand."}
      time: {text: "Nine hours is ample for the tile. For the shift as well, it is enough if you take some chances."}
    offer:
      patron: Lucan Boolkeren, of House Boolkeren
      pay: "{pay} silver for the tile"
      accept: pithead
      refuse:
        text: '"Then there is no reason to wait," he says, and rings for the masons.'
        set: {refused_cormuek: true, flood: 0}
        goto: capping
    choices:
      haggle:
        label: Point out that he has nobody else
        words: [haggle, money, price, bargain]
        once: true
        check:
          action: speak
          dice: 1 if status(noble) else 0
          success: {text: He looks round the room and adds a bucket. It is solid silver., add: {pay: 40}}
          failure: {text: '"I have masons," he says.'}
      inquire:
        label: Ask why he must cap the shaft
        words: [cap, seal, shaft, masons]
        once: true
        text: >-
          "A closed mine owes no wages and holds no inquest. My grandfather had to do the same with part of the Fourth
          Level, and he was a very kind man. He bred canaries." He moves a bucket an inch with his foot. "I have no
          objection to your meeting the shift, if it is on your way. I merely cannot afford them."
      borrow:
        label: Borrow a bucket
        words: [borrow, pail]
        hidden: true
        hint: You are going to a flood, and the room is full of something.
        once: true
        text: He writes you a receipt, and has you sign it. The drip falls on the wage sheet.
        give: bucket

  pithead:
    title: The pithead
    text:
      - >-
        Bailiffs keep the miners back from the shaft. Among the soup stalls a broad woman in the apron of the Torch &
        Hammer, the miners' guild, catches your arm.

        "Steward Grell. They won't let us down. That water's no accident: somebody ordered the pillar cut that held it
        back, and the order will be in the shift book. With that book the guild takes this mine off him. Promise it to
        me and you can have our plan of the workings." She lets go. "And the lads, of course. Bring the lads. They'll be
        three hours coming up, the state they're in, so don't go the safe way every time."
      - if: refused_riverlands
        text: >-
          Half the shift came here for work after Sallow Ferry burned, and their families know who turned that job down.
          They could tell you every short cut in the hill. They look straight through you. It takes an hour to find
          anyone who will lend you a lamp.
      - if: sold_doneen
        text: >-
          She looks at you again, and takes her hand off your arm. "No. You are the ones who sold the old woman. I will
          have the book if you bring it, but I will not have your word."
      - if: doneen > 0
        text: >-
          A Doneen shepherd, lodging here on his way north, has heard what you did for the clan. He has lost ewes down
          every hole in this hill, and tells you where the air shaft is.
      - if: forewarned
        text: >-
          The word that you bought comes back to you: an air shaft on the Fourth, behind the third prop with mushrooms
          on it.
    people: [grell]
    hours: 1 if refused_riverlands else 0
    details:
      plan: Sixty years of corrections. It would help wherever there is a way to find.
      apron: The guild has been owed money by great men ever since the invasion. She means to collect from one.
      bailiffs: Twelve, with staves. They are all local, and none is looking at anybody.
      soup: Free to families. The stallholders have brought enough for three days; they have done this before too.
    topics:
      crowd:
        text: Two hundred villagers and twelve bailiffs, and every cottage belongs to the House. You have a pass.
      honest:
        text: The plan is good, and so is her memory. She has a nephew down there, and has not let herself mention him.
    market: true
    choices:
      promise:
        label: Promise her the book (her plan helps below; she will hold you to it)
        words: [agree, swear, plan, guild]
        text: She tucks the plan into your belt. "We remember who keeps their word. We've a book for that too."
        set: {promised: true}
        goto: prepare
        if: not sold_doneen
      demur:
        label: Promise nothing
        words: [decline, nothing, shrug, onward]
        text: '"Honest, anyway," she says, and puts the plan back in her apron.'
        goto: prepare
      soup:
        label: Get some soup at the stalls
        words: [soup, stall]
        hidden: true
        hint: The stallholders know everybody's business.
        text: >-
          It would be cold by the Second Level, so you drink it. "If you get as far as the bottom gate, that's my son on
          it," says the woman with the ladle. "You say *Wilkin Tarr*, like that, and see what he does."
        clue: The bailiff on the gate is Wilkin Tarr, and cannot stand up to his whole name.
        set: {knows_name: true}
      filch:
        label: Pick Grell's apron for the plan
        words: [steal, pinch, pickpocket]
        hidden: true
        hint: The plan is only in her apron.
        text: >-
          It is on a chain. So, for a moment, is your wrist. "Forty years among miners," says Grell, without heat. "It
          costs one promise, same as before."
        if: not sold_doneen

  prepare:
    text: You wintered in these hills once, and left some things in a dry culvert.
    stash: {suggest: [rope, powder, ham], then: shaft}
