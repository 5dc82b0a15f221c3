# A social web. Each guest holds what another wants, and every conversation costs one of seven dances:
#   the Captain has the tariff, which Alona wants (for her key) and the Margrave has never read;
#   Alona has the dance card, which Crome wants (for Gulla's letters);
#   Gulla wants her letters, and can move the Margrave, whose ring opens the Legate's door.
# Meeting the Margrave or Gulla also yields a secret, which Alona or the Captain will pay for.
# The key and the ring are the quiet ways in and out. Any other way raises Alarms, and a party that has been marked
# leads the Yazakir back to the Doneen.
title: The Envoy
rules: bastards
summary: Seven dances, five guests with something to trade, and a Legate who must not live to sign at midnight.
tone: courtly intrigue, dry and sorrowful
warnings: [assassination, persecution and deportation of refugees, children in danger, blackmail, execution]
vars:
  dances: 7
  pay: 60
  mingling: false       # on the ballroom floor, where the Captain can come for you
  gulla_won: false
  heard_nine: false     # the Legate has explained Article Nine
  faked: false
  ate_pear: false
  told_eyes: false      # Alona knows that the Margrave is going blind
legacy:
  doneen: 0
  taftan: 0
  envoy_dead: false
  refused_envoy: false
  sold_doneen: false
  massierto_free: false
  refused_wentzmor: false
  blamed_draggles: false
show:
  Dances before midnight: dances
  Alarms until you are marked: max(0, 2 + party // 2 - alarms)
show_if: visited(prepare) and not visited(reckoning)
items:
  finery: {name: court clothes, words: [finery, clothes, disguise, silks]}
  crossbow: {name: a sleeve crossbow, words: [crossbow, bow, quarrel]}
  draught: {name: a surgeon's sleeping draught, words: [draught, potion, drug, poppy]}
  tariff: {name: the League's tariff, words: [tariff, annex, prices], unique: true}
  card: {name: Alona's dance card, words: [card, names], unique: true}
  letters: {name: Gulla's letters, words: [letters, bundle], unique: true}
  key: {name: the key to the linen stair, words: [key], unique: true}
  ring: {name: the Margrave's ring, words: [ring, signet], unique: true}
triggers:
  noticed:
    if: mingling and dances > 0 and alarms >= 2 + party // 2
    goto: questioned
defeat: end_taken
start: loft
scenes:
  loft:
    title: A tanner's loft in Edgmont
    text: >-
      Maev Doneen is seventy, and wears openly the shepherd's horn that would hang her at home in Arzena. The Archon
      there has outlawed her clan's music, and his soldiers, the Yazakir, have followed the clan into Murno.

      "At midnight your Margrave signs a treaty, and four thousand of us are carted back over the border. The merchants
      of the Taftan League arranged it. Only Legate Ishmerai Voth can sign for the Archon, and next week snow shuts the
      passes. Kill him, and we have until spring to walk to the free city of Anzol."

      She empties a stocking on the table. "He goes veiled, among soldiers, at a ball in the palace. And it must be done
      quietly. If they mark who you are, they will know who sent you, and be in this ward before we have our boots on."
    details:
      horn: Ram's horn, black with handling. The mouthpiece is plugged with wax so that no child can sound it.
      stocking: Small silver, from a great many pockets. Some of it is buttons.
      treaty: '"Twelve articles. You need only know the first." She answers a little quickly.'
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
          The woman plucking geese at the kitchen door is Bet Orrow, whose brother you let hang. She has seen you.
          That door is shut.
    details:
      chamberlain: He reads shoes first, then faces.
      barrels: Taftan League wine, a gift. The League has never been known to lose money on a gift.
    market: true
    choices:
      announce:
        label: Bluff the chamberlain
        words: [talk, lie, steps, invitation]
        check:
          action: speak
          dice: 2 if massierto_free else 0
          success: {text: "He admits you, and you take the first side passage.", goto: backstair}
          failure: {text: "He keeps you standing a whole dance, then finds you a side door.", add: {dances: -1},
                    goto: backstair}
      carry:
        label: Shoulder a barrel and go in with the draymen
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

  backstair:
    title: The back stairs
    text: >-
      An old Arzenan in shirtsleeves sits on the stairs with his shoes off, peeling a pear. He has a clerk's inky cuff.

      "Hiding too? Have some." He points the knife through the banisters at the ballroom. "That is the Margrave, on the
      throne. He wants Lady Gulla, at the window. She wants something that the League's man, Crome, has in his coat.
      Crome wants to know what his rival Alona Swaundlow is up to, and she wants whatever our Captain is sitting on. The
      Captain only wants an address. Forty years I have come to these things, and nobody ever wants the music."
    details:
      pear: He takes the peel off in one piece. "My daughter used to insist."
      shoes: Very fine, for a clerk.
      cuff: He has been copying out the same clause all day, he says, to be sure it has no holes.
    choices:
      share:
        label: Sit for a dance and share the pear
        words: [eat, sit, stay, pear]
        text: >-
          It is a good pear. His daughter is called Sefa; she keeps bees, badly. "She is staying with the Archon while
          I am away," he says, and looks at the knife. He asks whether you like your work, and listens to the answer,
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

  hall:
    title: The ballroom
    text:
      - >-
        Six hundred candles, and an orchestra with no horns in it. The treaty waits on a table under the gallery. The
        Legate, people say, is resting upstairs until midnight, behind a corridor full of soldiers. Somebody in this
        room must have a quiet way past them.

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
    details:
      orchestra: The horn players were sent home as a courtesy. The others leave gaps for them.
      treaty: Twelve articles in a small, lovely hand. The ninth has been scraped and rewritten many times.
      gallery: Dark, with a long view of the table. It would be a poor shot, and a last resort.
    alarms: 1 if refused_wentzmor and not mingling and not visited(stairs) else 0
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
      upstairs:
        label: Go up after the Legate
        words: [stairs, legate, voth, target]
        add: {dances: -1}
        goto: stairs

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
    details:
      eyes: He has not read anything since harvest. He believes that nobody knows.
      ring: Any door in the palace opens to it, the Legate's included.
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
              failure: {text: He weeps. Then Crome arrives with a handkerchief and an explanation., take: tariff,
                        goto: hall}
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
      bow: {label: Bow and withdraw, words: [withdraw, return, goodbye], goto: hall}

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
    details:
      fan: A present from the Margrave. He chose it by feel.
      letters: '"All week he has had them in his left breast pocket. He pats it when he looks at me."'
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
      part: {label: Leave her to the fan, words: [withdraw, return, goodbye], goto: hall}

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
    details:
      quails: He lines up the bones by size.
      coat: A bundle spoils the hang of it. He lifts that arm whenever he reaches for a dish.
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
      demur: {label: Leave him to his supper, words: [withdraw, return, goodbye], goto: hall}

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
    details:
      card: Five names, each with a sum beside it. None of those men can dance.
      key: '"What you do with it is no business of mine. I shall be very shocked."'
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
      thank: {label: Thank her for the dance, words: [withdraw, return, goodbye], goto: hall}

  got_card:
    text: >-
      The ribbon parts, and Alona whirls on to her next partner. The card lists five councillors of the Taftan League,
      with the price of each. The League's man would like to see it, and she would like very much that he did not.
    give: card
    goto: hall

  captain:
    title: The Captain
    text: >-
      Captain Zeruk of the Yazakir sits on a dispatch case with his sleeves rolled, beating the young men of Edgmont at
      arm-wrestling.

      "I stake anything," he says. "I never lose, so it's all one." He sniffs. "Tan bark. You have been in the ward
      where they hide. There is an old woman with a horn, and I have five hundred in gold for whoever knows which door."
    again: Captain Zeruk flexes his fingers and nods at the empty chair.
    details:
      case: It has a League seal on the strap. He finds the contents distasteful, being a soldier.
      sleeves: His forearm is tattooed with little horns, in rows of five.
    choices:
      wrestle:
        label: Arm-wrestle him for what is in the case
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
        label: Get him off that case some other way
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
      rise: {label: Give up the chair, words: [withdraw, return, goodbye], goto: hall}

  price:
    text: >-
      He shows you the purse. "One door. She will be taken anyway, in a week, with more breakage. All you sell me is
      the week."

      He has a pencil ready. There will be no unsaying it.
    details:
      purse: Eight years of honest work, if you knew where to get any.
      pencil: Chewed. He has been at this a long time.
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
      shrug: {label: Say that you only smell that way, words: [decline, withdraw, nothing], goto: hall}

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

  stairs:
    title: The upper corridor
    text: >-
      Yazakir stand along the corridor like furniture, more than you would care to fight. The Legate's door is at the
      far end. Outside the nearest window a ledge runs the same way, white with frost that will keep every footprint.

      Go by the ledge and you will raise Alarms. Go through the soldiers and you will be marked for certain.
    again: The Yazakir have not moved. Nor has the frost.
    set: {mingling: false}
    details:
      ledge: Four inches wide, and forty feet above the stable yard.
      door: There is a tray outside it, with a curl of peel on the plate.
    choices:
      unlock:
        label: Take the linen stair
        words: [key, linen, unlock]
        if: has(key)
        text: You climb through a smell of lavender and step out of a cupboard.
        goto: study
      present:
        label: Show the Margrave's ring
        words: [ring, signet, authority]
        if: has(ring)
        text: They look at the ring for a long time. Then they look at the wall, and you walk through.
        goto: study
      climb:
        label: Edge along the ledge (an Alarm for each who goes)
        words: [ledge, window, sneak, outside]
        check:
          action: leap
          who: all
          dice: -1
          success:
            text: You get a casement open and fall in over the sill. Down in the yard, a groom is pointing.
            alarms: 1
            everyone: true
            goto: study
          failure:
            text: The stable roof breaks your fall. You limp back in to the ball, picking off straw.
            bruises: 2
            everyone: true
            goto: hall
      storm:
        label: Cut your way to the door, and risk dying there
        words: [fight, charge, guards, kill]
        check:
          action: strike
          who: all
          dice: -2
          success: {text: The first of them goes down before he has finished asking your business., goto: corridor}
          failure: {text: They have been hoping all evening that someone would., bruises: 1, everyone: true,
                    goto: corridor}
      descend: {label: Go back down, words: [return, ballroom, downstairs], goto: hall}

  corridor:
    text: The Yazakir draw their swords with one sound. Every one of them has a good look at you.
    alarms: 2 + party // 2
    fight:
      foes:
        - {name: Yazakir, goons: 4 * party - 1, boss: the door sergeant}
      choices:
        topple:
          label: Topple a statue of the Margrave on them
          words: [statue, push, marble]
          once: true
          check: {action: heave, success: {text: It is the most decisive thing he has ever done., drop: party}}
      won: {text: Downstairs the orchestra has reached a loud part. You try the door., goto: study}
      parlay: {text: '"Let them in," calls a tired voice. "I can''t work with this noise."', goto: study}
      retreat: {text: You go down the servants' stair with the job undone., goto: escape}

  study:
    title: The Legate
    text: >-
      The veil and the gold robe hang on a stand. At the desk, in his stockings, is the old man from the stairs.

      "Ah," says Ishmerai Voth. "I did wonder. All the time I was talking, you were counting doors." There is a bell by
      his hand. He moves it out of his own reach. "I should like to show you one paragraph of the treaty before you kill
      me. I quite see that it may be easier if I don't."
    details:
      bell: One shake would bring every soldier in the palace.
      desk: Drafts, a fruit knife, and a small picture of a young woman in a bee veil.
    choices:
      listen: {label: Let him show you, words: [hear, read, paragraph, talk], goto: nine}
      accuse:
        label: Ask whether he knows what he has done to the Doneen
        words: [accuse, doneen, guilt, horns]
        once: true
        text: >-
          "Six thousand and twelve arrests, to the end of last month. I have the returns sent to me; nobody else reads
          them." He rubs one foot with the other. "I heard the hill music once, as a boy, coming over a valley in the
          evening. I have never been able to make out what we had against it."
      silence:
        label: Kill him before he can make it harder
        words: [kill, stab, murder, now]
        goto: killed

  nine:
    title: Article Nine
    text: >-
      "No child under twelve is to be removed. Eleven hundred children; they stay here, with the Church. It took me
      three years. Kill me and you buy a winter, and some will reach Anzol. Whoever does not will meet the next treaty,
      and it will have no Article Nine. Maev Doneen knows. I sent word."

      He squares the page. "I drafted the law against the horns. I thought that if I did it, it would be milder. It was,
      a little. Now I cannot refuse to sign, because the Archon has my daughter. If I fail or run, she pays for it. If I
      am murdered, she gets a pension. I have done the sum every night, and it never comes out the same twice."
    set: {heard_nine: true}
    details:
      page: It has no holes. It is the best work of his life, and it deports two thousand nine hundred people.
      daughter: '"Thirty-one. She thinks I am in trade."'
      Anzol: Five weeks on foot, in snow. He has estimated the losses, and would rather not say.
    choices:
      finish:
        label: Kill him, and buy the winter
        words: [kill, stab, slay, winter]
        text: '"Yes," he says. "That is what I made it on Tuesday." He turns the picture to the wall.'
        goto: killed
      confront:
        label: Show him the League's tariff
        words: [tariff, annex, carts]
        if: has(tariff)
        once: true
        text: >-
          He reads it twice. "I was told that there would be straw in the carts," he says. "One in five. I had not
          allowed for that." He picks up his pen to do the sum again, and cannot make his hand keep still. He would
          listen to almost anything now.
      propose:
        label: Persuade him to fake his own murder
        words: [fake, pretend, persuade, feign]
        once: true
        check:
          action: speak
          dice: (1 if ate_pear else -1) + (1 if has(tariff) else 0)
          success: feigned
          failure: {text: '"And if one groom sees me breathing? No. I will not stake her on theatre."'}
      spare:
        label: Let him sign, and save the children
        words: [spare, sign, mercy, children, live]
        goto: end_nine

  killed:
    text:
      - if: visited(midnight)
        text: >-
          The Legate sits down on the floor. The veil has come away, and it is the old man from the stairs. He is trying
          to tell the Margrave something about Article Nine and the children, and that it must be kept in. Then he
          stops. Every face in the room turns to you.
        else: >-
          It needs no skill. He holds on to your sleeve, without pulling, until it is over. Then someone knocks to say
          that it is time his Excellency dressed, and knocks again.
      - if: ate_pear
        text: Sefa, you think. She keeps bees, badly. You had not meant to remember it.
    set: {envoy_dead: true}
    goto: escape

  feigned:
    text: >-
      "I have never been dead," says Voth. "Is there much to learn?" Below the balcony the river runs black and fast.
      The Captain will want a body, or a very good reason why there is none. If he doubts it, you will get no second
      performance.
    details:
      river: It gives back about half of what it is given.
      balcony: In full view of the sentries, who would make excellent witnesses.
    choices:
      dose:
        label: Give him the sleeping draught
        words: [draught, drug, potion]
        needs: draught
        text: He goes grey and cold. Tomorrow you will have to rob a mortuary. Tonight you scream for a doctor.
        set: {faked: true}
        goto: escape
      brew:
        label: Mix a false death from his medicine chest
        words: [mix, alchemy, medicine]
        if: archetype(alchemist)
        text: Gout drops, mostly. His pulse sinks out of reach. You note the way to the mortuary and kick over a chair.
        set: {faked: true}
        goto: escape
      stage:
        label: Stage a murder on the balcony
        words: [balcony, river, robe, improvise]
        check:
          action: any
          dice: -2
          success:
            text: The gold robe goes into the river with a bolster in it. A laundryman in stockings goes downstairs.
            set: {faked: true}
            goto: escape
          failure:
            text: The bolster floats. Voth looks at you with real regret, and for his daughter's sake rings the bell.
            alarms: 2 + party // 2
            goto: escape

  balked:
    title: The Margrave declines
    text: >-
      "One in five," says Karulus. "They would have sung songs about me." He stands, and tells a pillar in a ringing
      voice that he will not sign. The applause astonishes him.

      Later the old man from the stairs finds you in the cloakroom. He has the Legate's gold robe over his arm.
      "Ishmerai Voth," he says. "That was well done. My treaty had an article that spared the children. The Yazakir will
      go back to raiding now, and raids have no articles. Still, it was well done."

      He must go home and report that he has failed, and the Archon is holding his daughter against just that. "I don't
      suppose you would still care to murder me? Then it would be nobody's fault, and she would get a pension."
    set: {mingling: false, heard_nine: true}
    details:
      robe: Heavy as mail. The veil is stuffed in the pocket.
      daughter: If he goes home he will be executed, and she will be made to watch, and left with nothing.
    choices:
      oblige:
        label: Do as he asks
        words: [kill, murder, agree, stab]
        text: He thanks you, and chooses a spot where it will not spoil the coats. An attendant screams.
        set: {envoy_dead: true}
        goto: escape
      farewell:
        label: Help him on with his robe
        words: [spare, robe, decline, goodbye]
        goto: end_unsigned

  midnight:
    title: Midnight
    text: >-
      The Legate comes down in gold, veiled to the chest, inside a box of soldiers. He walks as though his shoes hurt.
      A page guides the Margrave's hand to the pen.

      It can still be done, badly, in front of everyone. You would be marked for certain, and lucky to leave alive.
    set: {mingling: false}
    details:
      soldiers: Two deep. They are watching hands.
      pen: A swan's quill. The Legate has brought his own.
    choices:
      shoot:
        label: Shoot from the gallery
        words: [crossbow, gallery, fire]
        needs: crossbow
        alarms: 2 + party // 2
        check:
          action: aim
          dice: -2
          success: {text: The quarrel goes in between two helmets., goto: killed}
          failure: {text: The quarrel kills an inkwell. They send for another., goto: escape}
      rush:
        label: Go through the soldiers with a blade
        words: [charge, stab, blade, rush]
        alarms: 2 + party // 2
        check:
          action: strike
          who: all
          dice: -2
          success:
            text: You are through the first rank. The second has had time to draw.
            check:
              reaction: [block, dodge]
              who: all
              dice: -3
              success: {text: "You reach him, at a price.", bruises: 4, everyone: true, goto: killed}
              failure: {text: They throw you back across the dance floor., bruises: 2, everyone: true, goto: escape}
          failure: {text: The box closes. You never get within a yard., goto: escape}
      watch: {label: Stand still and watch, words: [wait, nothing, stay], goto: end_signed}

  escape:
    title: The way out
    text: >-
      Whistles, and doors slamming one after another, closer each time. You come out above the stable yard. The gates
      are beginning to close, a frightened crowd is making for the carriages, and the roofs are white with frost.
    details:
      gates: Oak, and slow. The Yazakir are forming up beside them.
      crowd: The more you have been noticed tonight, the less it will hide you.
    choices:
      launder:
        label: Go down the linen stair and out through the laundry
        words: [key, linen, laundry, sheets]
        if: has(key)
        text: You leave with an armful of pillowcases. Somebody holds the door.
        goto: reckoning
      command:
        label: Hold up the Margrave's ring and demand a horse
        words: [ring, signet, horse, authority]
        if: has(ring) and alarms < 2 + party // 2
        text: You are going for the doctor, you say. They open the gates again and beg you to hurry.
        goto: reckoning
      sprint:
        label: Run for the gates
        words: [run, gates, dash]
        check:
          action: run
          who: all
          dice: -1
          success: {text: You leave a coat-tail between them., goto: reckoning}
          failure: yard
      blend:
        label: Leave with the crowd, complaining
        words: [crowd, carriages, mingle, bluff]
        check:
          reaction: redirect
          because: Anyone who runs or shoves will be picked out at once.
          who: all
          dice: -2 if alarms >= 2 else -1
          success:
            text:
              - if: visited(midnight)
                text: Half of this crowd has seen your face. You go out behind the other half, under a borrowed cloak.
                else: A soldier apologises to you for the disturbance.
            goto: reckoning
          failure: yard
      scramble:
        label: Take to the roofs
        words: [roofs, climb, jump]
        check:
          action: leap
          who: all
          dice: -1
          success: {text: "Six roofs, a drain, and somebody's washing.", goto: reckoning}
          failure: yard

  yard:
    text: >-
      The gates boom shut. Zeruk, captain of the Yazakir, walks into the yard with his sleeves rolled and his men
      spreading out behind him. The carriage horses stamp and roll their eyes. "Alive if convenient," he says.
    alarms: max(0, 2 + party // 2 - alarms)
    fight:
      foes:
        - {name: Yazakir, goons: "4 * party - 1 + min(party, alarms // 3)", boss: Captain Zeruk}
      choices:
        stampede:
          label: Stampede the carriage horses
          words: [horses, whip, carriage]
          once: true
          check: {action: aim, success: {text: A countess's coach crosses the yard without her., drop: party}}
      won: reckoning
      parlay: {text: '"I am out of men," says Zeruk, "and I did not see which way you went."', goto: reckoning}
      retreat: {text: You go over the wall by way of the dung heap., goto: reckoning}

  reckoning:
    set: {dances: 0}
    text:
      - if: gulla_won
        text: >-
          Behind you, at an upper window, Lady Gulla is telling the Margrave what all the noise looks like. She is doing
          the voices.
      - if: told_eyes
        text: >-
          Alona Swaundlow has already sent for a clerk. By spring the Margrave will have signed a number of things that
          he believes to be birthday greetings.
      - if: visited(got_card)
        text: Five councillors of the Taftan League are leaving early, by five different doors.
    branch:
      - if: not envoy_dead and not faked
        text: You are still in the back streets, getting your breath, when the clocks strike twelve.
        goto: end_signed
      - {if: alarms >= 2 + party // 2 and not visited(balked), goto: marked}
      - text: >-
          You go back to the tanners' ward by way of several other places. Nobody there has gone to bed. They are
          sitting on their bundles all the way up the stairs, and they draw in their knees to let you by, and try to
          read your walk. There is a light in the loft.
        branch:
          - {if: envoy_dead, goto: end_winter}
          - {goto: end_ghost}

  marked:
    title: Tan bark
    text: >-
      You were marked. Somebody has described you to Captain Zeruk, down to the smell of the tan yard on your clothes,
      and he needs no treaty to avenge a Legate. From the river steps you see the Yazakir turn out with torches, in
      column, and take the road for the tanners' ward.

      They must cross the canal by the swing bridge. On the far side are four thousand people who think that they have
      until spring. They need half an hour's start, and you will get one try at giving it to them.
    details:
      column: Two hundred, at the double. Zeruk is in front, and has brought no lists.
      bridge: Nicely balanced, and held shut by one iron pin.
      torches: Far more than they need to see by.
    choices:
      watchmen:
        label: Turn out the city watch with the Margrave's ring
        words: [ring, watch, signet, authority]
        if: has(ring)
        text: >-
          Twelve stout citizens with halberds line up across the bridge and ask two hundred Yazakir for their names.
          They are very slow spellers. It buys the half hour, and no more.
        goto: end_flight
      outrun:
        label: Race them to the ward
        words: [run, race, warn, sprint]
        check:
          action: [run, leap]
          dice: 1
          need: 3
          success: {text: "{hero} gets there first, and starts kicking doors.", goto: end_flight}
          short: {text: "{hero} gets there first, by about the length of the street.", goto: end_burned}
          failure: {text: Every short cut ends at the canal., goto: end_burned}
      swing:
        label: Knock out the pin and swing the bridge open
        words: [bridge, pin, push, swing]
        check:
          action: [heave, strike]
          dice: 1
          need: 3
          success:
            text: It groans round. The Yazakir stand cursing on the bank, loudly enough to wake the whole ward.
            goto: end_flight
          short: {text: It opens a yard. They jump it., goto: end_burned}
          failure: {text: The pin is frozen solid., goto: end_burned}
      decoy:
        label: Draw them off the wrong way
        words: [decoy, taunt, lure, shout]
        check:
          action: [speak, aim]
          dice: 1
          need: 3
          success:
            text: They chase {hero} twice round the fish market, blowing whistles. The ward hears, and understands.
            goto: end_flight
          short: {text: Zeruk sends ten men after you and marches on., goto: end_burned}
          failure: {text: Zeruk does not so much as turn his head., goto: end_burned}

  end_flight:
    title: Without their boots
    text:
      - >-
        The Doneen go out by the north gate in what they were sleeping in, and the ward burns behind them with the
        winter's food in it. There is no treaty. Two thousand reach Anzol.

        Maev pays you on the road, to the last button. "Quietly, I said." It is the only time that she mentions it.
      - if: faked
        text: >-
          A week later an old clerk with bad feet catches up with the column, and gives his coat to a child. In Arzena
          his daughter draws her pension. He is keeping a count of the cairns, since nobody else is.
        else: >-
          In Anzol somebody shows you a copy of the treaty, with Article Nine, which would have kept every child under
          twelve safe in Murno. You carried some of those children as far as they went.
    add: {taftan: -1}
    ending: partial

  end_burned:
    title: The tanners' ward
    text:
      - >-
        Tan yards burn well. The Yazakir stand at the ends of the streets and take whoever comes out, elders, shepherds
        and children together. No treaty is ever signed. The Margrave is told that the glow is a bonfire in his honour.

        Some hundreds get away along the canal. Towards morning you hear a horn from the loft, played properly, all the
        way through a tune. You had not known that it was dance music.
      - if: faked
        text: Ishmerai Voth, officially dead, watches from a bridge. "I had got them the children," he says.
        else: The Legate had written in an article that spared the children. It is found on his desk, and filed.
    add: {doneen: -1, taftan: -1}
    ending: failure

  end_winter:
    title: A winter
    text:
      - Maev has you say it twice. Then she pays you {pay} silver and starts picking the wax out of her horn.
      - if: heard_nine
        text: >-
          You mention the children. "Raised by monks, and taught to be grateful," she says. "I chose. You needn't think
          I sleep."
        else: >-
          It is months before you see a copy of Article Nine. It would have kept every child under twelve safe in Murno.
          They say he fought three years for it.
      - if: visited(balked)
        text: >-
          With a Legate murdered, Edgmont is no place to stay. But the Margrave lends his own carts, and nearly all of
          them reach Anzol.
        else: Three thousand reach Anzol. The road is marked for years by cairns, a good many of them short.
      - In Arzena his daughter, who keeps bees, is granted a pension. You have gone off pears.
    add: {doneen: 2, taftan: -1}
    ending: success

  end_ghost:
    title: The late Ishmerai Voth
    text: >-
      Maev pays you {pay} silver for a murder. The treaty lapses, and the clan starts north through the snow. Three
      thousand will get there.

      With them goes an old clerk with bad feet, who is wonderful at frontier paperwork. On the tenth day Maev hears him
      phrase something beautifully, and stops dead in the road. Then she gives him a child to carry.

      His daughter draws her pension and wears black. He can never tell her.
    add: {doneen: 1, taftan: -1}
    ending: success

  end_unsigned:
    title: Unsigned
    text: >-
      "I paid for a death," says Maev, but she hands over the {pay} silver. The Doneen may stay. The Yazakir go back to
      taking them by night, a family at a time, and Edgmont loves its Margrave for almost a month.

      Voth crosses the pass a day ahead of the snow. You hear that he corrected the wording of his own sentence. In the
      summer a jar of very bad honey reaches you from Arzena, with no message, and you cannot decide what it means.
    add: {doneen: 1, taftan: -1}
    ending: success

  end_nine:
    title: The lesser sum
    text: >-
      "Oh," he says. "I had rather been counting on you." He looks for his shoes.

      He walks you out himself, and signs at midnight. The carts come on Monday. Voth stands at the bridge for six days
      with the register, and any child who can crouch is eleven.

      Thirteen hundred stay. Maev goes in the fourth cart. She sees you in the crowd and calls out, in a carrying voice,
      the names of everyone in it, so that you will have them.
    add: {doneen: -1, taftan: 1}
    ending: partial

  end_signed:
    title: Signed and sealed
    text:
      - The bells of Edgmont ring for the treaty. Maev hears them as well as anyone, and does not ask you for a report.
      - if: heard_nine
        text: Article Nine holds. You try to think of it as something you did.
        else: One article spares the children under twelve. Nobody can tell you who put it in.
      - The League's carts are very well made. They run all week.
    add: {doneen: -1}
    ending: failure

  end_sold:
    title: One door
    text: >-
      The gold is all there. They take Maev during the last dance, and she has just time to get the wax out. You hear
      the horn from the palace steps: one long note, and part of another.

      The treaty is signed. The Captain shakes your hand, and afterwards you see him wipe his own on a curtain. Enough
      of the clan ran at that note to carry your description to every sheepfold in Murno. They are making a tune of it.
    set: {sold_doneen: true}
    add: {doneen: -2, taftan: 1}
    ending: failure

  end_taken:
    title: The Margrave's cellars
    text:
      - You wake in irons, under the ballroom. Somebody is sweeping up overhead.
      - if: visited(balked)
        text: >-
          The Doneen are safe for now, and the Margrave is very hurt. You are to be sent to the Archon when the passes
          open, as an apology.
      - if: (envoy_dead or faked) and not visited(balked)
        text: >-
          Arzena has lost a Legate, and the treaty with him. But the Yazakir could smell the tan yard on your clothes,
          and they did not wait for morning. The gaoler will not tell you how many of the Doneen got away.
      - if: not envoy_dead and not faked
        text: >-
          The treaty is signed. The Legate sends down a blanket, a pear, and a petition for clemency that lacks only
          your mark. It is beautifully put.
      - Getting out takes until spring, and everything you own.
    add: {doneen: 1 if visited(balked) else 0, taftan: -1}
    ending: failure

  sweep:
    title: Monday
    text: >-
      The treaty is signed. On Monday you wake in your lodgings to the sound of carts, and there is a girl under the
      table with Maev Doneen's horn.

      "Gran said you'd not say no twice," she says. She is called Ishbel. The criers say that the treaty lets children
      under twelve stay, if the Legate writes them in his register; she was thirteen in June. Yazakir boots are coming
      up the stairs, and the penalty for harbouring is a seat in the cart.
    details:
      horn: The wax is still in it. Maev did not have time.
      carts: New, with League stencils and no steps.
    choices:
      flee:
        label: Take her out over the roofs
        words: [roofs, window, climb, escape]
        check:
          action: leap
          who: all
          success: {text: She climbs like a goat. You come down by the river., goto: bridge}
          failure: {text: A gutter gives way and delivers you to the street., goto: street}
      hide:
        label: Hide her and brazen it out
        words: [conceal, lie, bluff, improvise]
        check:
          action: any
          dice: -1
          success: {text: They chalk the door and promise to come back. She will need papers., goto: bridge}
          failure: {text: She sneezes. You go downstairs in a heap of soldiers., goto: street}
      question:
        label: Ask what became of Maev
        words: [maev, gran, grandmother]
        once: true
        text: >-
          "She went to the palace herself, with the bread knife. She got as far as the steps." Ishbel wipes her nose on
          her wrist. "She said she could have done it at sixty. She said you looked as if you'd have been good at it."
      surrender: {label: Open the door and point, words: [give, betray, hand, surrender], goto: end_chalk}

  street:
    text: >-
      The Yazakir put down their lists. All along the street shutters close, and the people already in the carts turn
      their heads to watch, without much hope. Ishbel gets behind you and takes hold of the horn like a club.
    fight:
      foes:
        - {name: Yazakir, goons: 1 + 2 * party, boss: a corporal with a list}
      won: {text: There will be more. Ishbel needs papers before they come., goto: bridge}
      lost: {text: You are left in the gutter for dead. They take the girl., goto: end_chalk}
      retreat: bridge

  bridge:
    title: The register
    text: >-
      Every road out crosses the bridge, where the Legate sits veiled at a table, deciding who is a child. He has
      slipped his shoes off underneath it. This is the man you would not kill.

      He looks at Ishbel, who is nearly as tall as his guards. "Age?" he says, and dips his pen.
    details:
      table: The register lies open. A remarkable number of people in it are eleven.
      guards: They are listening. He needs something that he can be seen to believe.
    choices:
      swear:
        label: Swear that she is eleven
        words: [eleven, lie, oath, age]
        check:
          action: speak
          dice: 1
          penalty: alarm
          success: {text: '"They shoot up so," says the Legate, and writes it down.', goto: end_eleven}
          failure: {text: A guard finds the horn. The Legate holds his pen quite still., goto: end_chalk}
      bolt:
        label: Grab her and run the bridge
        words: [run, dash, grab]
        check:
          action: run
          who: all
          penalty: alarm
          success: {text: "Behind you the Legate upsets his table, in everybody's way.", goto: end_eleven}
          failure: {text: You reach the far side holding her coat., goto: end_chalk}

  end_eleven:
    title: One
    text: >-
      Two thousand nine hundred go over the border, Maev among them. You have saved one, and she does not thank you.

      Three days out of Edgmont she digs out the wax that Maev put in the horn to keep it quiet. Nobody has had time to
      teach her. She practises all the way to Anzol.
    add: {doneen: -1}
    ending: refused

  end_chalk:
    title: The ward is quiet
    text: >-
      Ishbel goes in the last cart of the day, standing, because there is no room to sit. The horn goes on a bonfire
      with the others.

      Rents in the tanners' ward fall by half. You find that you can afford a much better room, and cannot sleep in it.
    add: {doneen: -2}
    ending: refused
