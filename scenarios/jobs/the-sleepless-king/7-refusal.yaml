# Turning it down.
scenes:
  inn:
    title: The Quiet Man
    text: >-
      "No," says Sorvan. "Well. It is a real reason, the war. I use it myself, some nights."

      You take a room at an inn at the foot of the mountain and bolt the door. Past midnight the bolt slides back. Wet
      footprints cross the boards, and something kneels on your chest and takes hold of your collar. Nessa is dragging
      you towards the window.
    details:
      footprints: Small, bare, and white with lime. She has run all the way.
      window: There are torches on the road, up by the kiln.
    people: [nessa]
    topics:
      hour:
        text: Past midnight. The inn has no bell, and the landlord has been paid not to hear things.
      bolt:
        text: She came in with the supper and has been waiting behind the door, hoping not to need you.
      sword:
        text: On the chair, under your boots. She has put both where you can reach them.
    obstacle:
      goal: get Nessa off your chest
      success:
        text: The weight lifts. The shutters bang open instead, and you see whom the torches are for. You go.
        goto: riders
      failure:
        text: She takes a better grip.
    choices:
      follow:
        label: Ask what she wants you to see
        words: [talk, window, calm, nessa]
        check:
          action: speak
          success: {text: "She lets go and throws your boots at you.", goto: riders}
          failure: {text: "She has no patience left. You go downstairs by the ear.", bruises: 1, goto: riders}
      resist:
        label: Fight her off
        words: [struggle, hit, wrestle, shove]
        fight:
          foes:
            - monster: ghost
              name: Nessa Dunnock
              hp: 1 + 3 * party
              attacks: party
              weapon: cold hands
              lines:
                attacks: The pillow rises, and comes at {hero}.
                hurt: Two taps, very fast. Two taps.
          rounds:
            - if: round == 2
              text: She has found the chamber pot.
              bruises: 1
          choices:
            blanket:
              label: Throw the blanket over her
              words: [blanket, sheet]
              once: true
              text: She looks, at last, like a proper ghost.
              wound: 1
            shutters:
              label: Give in, and look out of the window
              words: [shutters, window]
              text: She lets go at once. That is Sorvan, between the torches.
              goto: riders
          won: {text: "She goes limp. Only then do you hear Sorvan shouting, and go out.", goto: riders}
          fled: {text: "The door bangs. You follow the footprints.", goto: riders}
          parlay: {text: "She turns your head towards the torches. You go.", goto: riders}
          retreat: {text: "You leave by the window and keep going uphill.", goto: riders}
          lost: {text: "You wake on the road, where she has dragged you.", rest: 2, goto: riders}

  riders:
    title: Loose ends
    text: >-
      When you said no, Sorvan tried the next likely people he met, and they worked for the Chancellor. Now he is roped
      behind a horse. A sergeant is reading from a list of everyone who has heard the story, and has just come to you.
    details:
      horse: Young, and nervous of the torches.
      list: Short. Several names are already ruled through.
    people: [sergeant, sorvan, nessa]
    topics:
      many:
        text: '{1 + 2 * party} and the sergeant, with sabres, on horses that do not like the torches.'
    obstacle:
      goal: get Sorvan off the rope
      success:
        text: When the sergeant next looks, he has arrested a length of rope.
        set: {sorvan_free: true}
        goto: coach
      failure:
        text: The sergeant makes a small mark beside your name.
    choices:
      stampede:
        label: Cut the rope and scatter the horses
        words: [rope, cut, horses, sneak]
        check:
          action: leap
          success: {text: "Sorvan goes up the scree like a goat.", set: {sorvan_free: true}, goto: coach}
          failure: {text: "The horse kicks. They march you up the road.", goto: coach}
      fight:
        label: Take him from them
        words: [charge, draw, rescue, sergeant]
        fight:
          foes:
            - name: riders
              goons: 1 + 2 * party
              boss: the sergeant
              weapon: sabres
              lines:
                hurt: A horse goes home without its rider.
              boss_lines:
                attacks: '"How are you spelling that?" he asks {hero}, and swings.'
          rounds:
            - if: round == 2
              text: A rider is pulled out of his saddle by nobody.
              drop: 1
          choices:
            torch:
              label: Wave a torch at the horses
              words: [torch, fire]
              once: true
              check:
                action: [leap, aim]
                success: {text: Several riders leave for the coast., drop: 2 + party}
                failure: {text: It goes out.}
            knot:
              label: Pull Sorvan's slip knot and cover his escape (two Bruises)
              words: [knot, untie]
              text: He runs. You stand in the way of what follows, and are then marched up the road.
              bruises: 2
              set: {sorvan_free: true}
              goto: coach
          won: {text: "Sorvan limps off without a word.", set: {sorvan_free: true}, goto: coach}
          retreat: coach
          lost: {text: "They carry you up the road.", rest: 1, goto: coach}
      disown:
        label: Explain that you turned him down
        words: [explain, deny, innocent, surrender]
        text: '"That''s true," says Sorvan. "They were no use at all."'
        goto: coach
      burn:
        label: Burn the list (a Bruise)
        words: [burn, list, destroy]
        hidden: true
        hint: He is holding the only copy very near a torch.
        text: >-
          You jog his elbow, and hold it there while he hits you. Without a list he has no authority to have arrested
          anyone. He unties Sorvan himself.
        bruises: 1
        set: {sorvan_free: true}
        goto: coach

  coach:
    text: >-
      Round the bend a coach is waiting, with its blinds down. "I am Aumery," says a tired voice. "Never mind about the
      sergeant. You were asked to destroy me and you declined, and so few people can do arithmetic. Twelve a year,
      against a war. I should like to be sure that you will go on seeing it."

      A hand comes out with a purse. It has ink on the cuff.
    details:
      purse: Sixty silver. He has a tidy mind.
      blinds: Lead, under the leather. There is nothing to be done about him here.
    people: [aumery]
    topics:
      sum:
        text: Sixty silver. One for each.
      driver:
        text: A man with a scarf wound very high, who is paid in not being next.
      attack:
        text: Lead blinds, a locked door and five hours of dark. He has thought about this more than you have.
    choices:
      pocket:
        label: Take the purse
        words: [money, silver, agree, nod]
        text: It is as cold as a key. Another comes every year, wherever you are.
        add: {purse: 60}
        goto: peace
      spurn:
        label: Let it drop, and run
        words: [flee, bolt, reject, drop]
        check:
          action: run
          who: all
          success: {text: "Nothing follows you but a sigh.", goto: peace}
          failure: {text: "Something passes you in the dark, and takes a mouthful on account.", goto: peace}

  peace:
    title: The peace
    text:
      - The king signs at dawn. There is no war that year, or the next, and the harvests are excellent.
      - if: sorvan_free
        text: You meet Sorvan once more, at a fair. He is setting out cups, a whole table of them, and does not look up.
        else: Sorvan the Bright goes down to the lowest gallery, and makes it sixty-one.
      - >-
        You keep count without meaning to, one a month. Somewhere in the first winter you notice a ticking in the
        walls, wherever you lodge, and you do not sleep so well as you did.
    set: {refused_king: true}
    ending: refused
