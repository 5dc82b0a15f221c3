# Maev's offer, and the way into the palace.
scenes:
  loft:
    title: A tanner's loft in Edgmont
    text:
      - >-
        Maev Doneen is seventy, and wears openly the shepherd's horn that would hang her at home in Arzena. The Archon
        there has outlawed her clan's music, and his soldiers, the Yazakir, have followed the clan into Murno.

        "At midnight your Margrave signs a treaty, and four thousand of us are carted back over the border. The
        merchants of the Taftan League arranged it. Only Legate Ishmerai Voth can sign for the Archon, and next week
        snow shuts the passes. Kill him, and we have until spring to walk to the free city of Anzol."

        She empties a stocking on the table. "He goes veiled, among soldiers, at a ball in the palace. And it must be
        done quietly. If they mark who you are, they will know who sent you, and be in this ward before we have our
        boots on."
      - if: yazakir_freed
        text: >-
          She keeps one hand on the silver. "I know who let Serrat and his six out of Wentzmor. They have had nineteen
          of us since. I am hiring you because you owe it, so do not ask me for more."
      - if: blamed_draggles
        text: '"And I know about Tam Orrow. Shepherds talk. I wanted somebody who could let a man die."'
      - if: miners_saved
        text: '"They say you went down Cormuek for people nobody was paying for. I am paying, so I expect better."'
    people: [maev]
    details:
      horn: Ram's horn, black with handling. The mouthpiece is plugged with wax so that no child can sound it.
      stocking: Small silver, from a great many pockets. Some of it is buttons.
      treaty: '"Twelve articles. You need only know the first." She answers a little quickly.'
      boots: Greased, by the door, toes outward.
      loft: Eleven mattresses, and a smell that keeps the rent down.
    topics:
      watched: {text: The street is empty. Behind the partition a dozen people are breathing as quietly as they can.}
      honest:
        text: >-
          All that she has said is true. There is something in the treaty that she has walked round, as one does a well.
      time: {text: Time for one errand. You will reach the palace with seven dances to go.}
    offer:
      patron: Maev Doneen, elder of Clan Doneen
      pay: "{pay} silver"
      accept: prepare
      refuse:
        text: She puts the coins back one at a time. "Then I hope you sleep somewhere else," she says.
        set: {refused_envoy: true, dances: 0}
        goto: sweep
    choices:
      haggle:
        label: Ask for more
        words: [haggle, money, price, bargain]
        once: true
        check:
          action: speak
          success: {text: She goes downstairs. She comes back with eleven wedding rings., add: {pay: 20}}
          failure: {text: '"More," she repeats, loudly enough for the street.'}
        if: not yazakir_freed
      inquire:
        label: Ask what Voth has done
        words: [voth, legate, crime, deserve, done]
        once: true
        text: >-
          "He wrote the law against hill music. My husband blew for the sheep one morning, as he had for fifty years,
          and they read it out to him before they took him. I remember every word. It was beautifully put." She squares
          the coins. "I never saw the man. I don't want to hear afterwards that he had a face."

  prepare:
    text: You have worked in Edgmont before, and left a few things behind a loose stone at the opera.
    stash: {suggest: [finery, crossbow, draught], then: gate}

  gate:
    title: The Margrave's palace
    text:
      - >-
        Carriages queue to the river, and hawkers work the queue. A chamberlain holds the front steps. Round the side,
        draymen are rolling barrels down to the kitchens.
      - if: massierto_free
        text: >-
          A boy slips you an invitation, the gilding still wet. The cherub in the corner is making a gesture, and is
          signed Massierto.
      - if: blamed_draggles
        text: >-
          The woman plucking geese at the kitchen door is Bet Orrow, whose brother you let hang. She has seen you. That
          door is shut.
      - if: miners_saved
        text: One of the draymen was on the ledge at Cormuek. He sees you, and moves a barrel to make a gap.
      - if: forewarned
        text: >-
          The word that you bought was of a coal door, left on the latch, and of a tray that goes up to the Legate
          unsearched.
    people: [doorkeeper]
    details:
      barrels: Taftan League wine, a gift. The League has never been known to lose money on a gift.
      carriages: Crested, high-slung and barely moving. Nobody looks underneath.
      hawkers: >-
        Hot chestnuts and paper veils. They go in at the lodge to sell to the coachmen, and nobody counts them out.
      steps: Forty, with the chamberlain at the top like a full stop.
    topics:
      guards: {text: "Six of the Margrave's, in plumes. The Yazakir are all indoors."}
      arrived: {text: "He came at noon, in the black coach with no windows. It is being washed."}
      ways:
        text: >-
          The windows are high and the river is freezing. The chestnut sellers go in and out of the lodge as they
          please.
    market: true
    obstacle:
      goal: get into the palace
      if: dances > 5
      success: {text: "A door shuts behind you, and it is the right side of it that you are on.", goto: backstair}
      failure: {text: "A footman walks you back to the street, by the elbow, for most of a dance.", add: {dances: -1}}
    choices:
      announce:
        label: Bluff the chamberlain (an Alarm and a dance if he doubts you)
        words: [talk, lie, steps, invitation]
        check:
          action: speak
          dice: 2 if massierto_free else 0
          success: {text: "He admits you, and you take the first side passage.", goto: backstair}
          failure:
            text: He keeps you standing a whole dance, then finds you a side door.
            add: {dances: -1}
            goto: backstair
      carry:
        label: Shoulder a barrel and go in with the draymen (a Bruise and a dance if it slips)
        words: [barrel, kitchen, lift, servants]
        if: not blamed_draggles
        check:
          action: heave
          who: all
          dice: 1 if status(drone) or status(trash) else 0
          success: {text: Nobody has ever looked at a person under a barrel., goto: backstair}
          failure: {text: A cask bursts. You are handed a mop., add: {dances: -1}, goto: backstair}
      lineage:
        label: Use your father's name for once
        words: [noble, father, family, rank]
        if: status(noble)
        text: The chamberlain knows of the connection. He shows you to the entrance kept for such connections.
        goto: backstair
      dress:
        label: Arrive too well dressed to question
        words: [finery, clothes, disguise]
        needs: finery
        text: The shoes pass. You stroll in and lose yourself down a side passage.
        goto: backstair
      hawk:
        label: Borrow a chestnut tray and go in with the hawkers
        words: [hawker, chestnuts, pedlar]
        hidden: true
        hint: Who goes in and out without being counted?
        text: You are in at once. It takes a dance to get away from the customers.
        add: {dances: -1}
        goto: backstair
      coal:
        label: Use the coal door that you paid to hear of
        words: [coal, tip]
        if: forewarned
        text: It is on the latch. So few things are as advertised.
        set: {knows_supper: true}
        goto: backstair
      owed:
        label: Let the drayman from Cormuek pass you in
        words: [miner, favour]
        if: miners_saved
        text: '"I never saw you," he says. "Mind, it was dark."'
        goto: backstair
      cask:
        label: Be rolled in inside an empty barrel
        words: [cask, inside, empty]
        hidden: true
        hint: Not all of the League's gift is as full as it looks.
        text: >-
          One barrel in three is empty: it is that kind of gift. You lose no time at all. There are twenty-two steps
          down to the kitchens, and you meet each of them.
        bruises: 1
        everyone: true
        goto: backstair

  backstair:
    title: The back stairs
    text: >-
      An old Arzenan in shirtsleeves sits on the stairs with his shoes off, peeling a pear. He has a clerk's inky cuff.

      "Hiding too? Have some." He points the knife through the banisters at the ballroom. "That is the Margrave, on the
      throne. He wants Lady Gulla, at the window. She wants something that the League's man, Crome, has in his coat.
      Crome wants to know what his rival Alona Swaundlow is up to, and she wants whatever our Captain is sitting on. The
      Captain only wants an address. Forty years I have come to these things, and nobody ever wants the music."
    people: [clerk]
    details:
      pear: He takes the peel off in one piece. "My daughter used to insist."
      shoes: Very fine, for a clerk.
      cuff: He has been copying out the same clause all day, he says, to be sure it has no holes.
      knife: Silver, an inch long, with a crest worn nearly off.
      banisters: Through them the ballroom looks like something kept in a cage.
    topics:
      who: {text: "He has a fruit knife. A passing Yazakir sees him, starts to salute, and scratches an ear instead."}
      stairs: {text: "Up to a door with two soldiers behind it, and down to the ballroom."}
    choices:
      share:
        label: Sit for a dance and share the pear
        words: [eat, sit, stay, pear]
        text: >-
          It is a good pear. His daughter is called Sefa; she keeps bees, badly. "She is staying with the Archon while I
          am away," he says, and looks at the knife. He asks whether you like your work, and listens to the answer,
          which nobody has done before. "No," he says. "But one is good at it. That's the trap." Then he puts on his
          shoes and climbs the stairs.
        set: {ate_pear: true}
        add: {dances: -1}
        goto: hall
      excuse:
        label: Get on to the ballroom
        words: [go, ballroom, decline, onward]
        text: '"Quite right," he says, and goes upstairs with his shoes in his hand.'
        goto: hall
      shoes:
        label: Pick up his shoes
        words: [steal, shoes]
        hidden: true
        hint: They are very fine shoes, for a clerk.
        text: >-
          "Oh, would you?" he says. "No, they would only send for more." They are hardly worn, and there is gold thread
          caught in one buckle. You put them back.
        clue: The old clerk's shoes have been worn under something gold.
      knife:
        label: Take his fruit knife
        words: [knife, disarm]
        hidden: true
        hint: There is a crest on that knife.
        text: >-
          He passes it over, handle first. The crest is a veil above a pen. "It goes with the post," he says, and waits
          until you give it back, since there is still some pear.
        clue: The old clerk's knife bears a veil above a pen.
      lace:
        label: Put the sleeping draught on his pear
        words: [drug, lace, spike]
        hidden: true
        hint: He might know something about what is in your bottle.
        text: >-
          He smells it before the cork is out. "Poppy. My wife had that. Do not waste it on a clerk: with three spoons a
          doctor would sign for anybody, and they would wake on Thursday."
        if: has(draught)
        clue: Three spoons of the draught would pass for death.
