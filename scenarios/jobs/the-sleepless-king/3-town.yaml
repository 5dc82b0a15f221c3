# Friends in the town: what Cormuek and Wentzmor remember.
scenes:
  pithead:
    title: The Torch & Hammer
    text:
      - >-
        If you want friends in Wentzmor you begin with the miners. Their guild hall is changing shift, and over its door
        hangs a slate showing what the king owes them.
      - if: golem_freed
        text: >-
          Part of the slag heap stands up. Louffmir's golem has walked here from Cormuek. It looks at you, then at the
          keep, and goes to stand under the king's tower.
      - if: miners_saved
        text: '"These dug us out," Hanne Druck tells the yard. "My shift goes where they say."'
      - if: left_shift
        text: Nineteen lamps hang unlit by the door. The talk stops as you pass under them.
      - if: helped_widows
        text: A Cormuek widow who has had your money gives you the smallest nod that there is.
      - if: boolkeren > 0
        text: House Boolkeren's agent remembers you kindly, and sends over a hot supper.
      - if: boolkeren < 0
        text: House Boolkeren's agent sees you, and sends a runner uphill.
    set:
      friends: min(4, friends + (1 if miners_saved else 0) + (1 if golem_freed and champion == 1 else 0))
      champion: 2 if golem_freed and champion == 0 else champion
    alarms: 1 if boolkeren < 0 or left_shift else 0
    boosts: 1 if boolkeren > 0 else 0
    branch:
      - if: refused_cormuek
        text: >-
          You get no further than the step. The Cormuek widows came here after the shaft was sealed, and they know who
          was asked and said no. The door shuts. The first lump of ore is already in the air.
        check:
          reaction: [block, dodge]
          who: all
          success: {text: "You back out of the yard. No miner will stand with you tonight.", alarms: 1, goto: lane}
          failure: {text: "They hunt you through the spoil heaps for an hour.", hours: 1, alarms: 1, goto: lane}
      - {goto: hall}

  hall:
    text: >-
      Guildmistress Brandt listens with her arms folded. "Aumery pays our interest on the day. He also buys one
      coffin's worth of quicklime a month. It's all in my order book, and I have never asked. If there's a war, it's my
      lads who get sent to dig under King Gere's walls. Why would I help you?"

      Behind her stands the guild anvil. Whoever rings it with one blow may call out a shift, whatever she says. You
      can try for the book or for the men, but she will not stand for both.
    details:
      quicklime: Every order is over his signature. A king could hold that.
      anvil: The hammer weighs as much as a child. Win or lose, custom requires an hour of toasts.
      book: On the desk behind her, open at this month. Every eye in the room is on you, and none is on it.
      slate: It has been extended twice, with planks.
    market: true
    people: [brandt, hanne, nessa]
    topics:
      weight:
        text: About four stone. It is not the lifting but the one clean blow.
      many:
        text: Forty going down and forty coming up, and all of them listening.
    obstacle:
      goal: win some miners to your side
      success:
        text: >-
          One lamp is lifted off its hook, and then a dozen. Brandt studies the ceiling. It takes an hour to get them
          out of the door.
        set: {friends: "min(4, friends + 1)"}
        hours: 1
        goto: lane
      failure:
        text: '"Was that it?" says Brandt.'
    choices:
      argue:
        label: Talk her out of her order book, for proof (1 hour)
        words: [persuade, book, quicklime, brandt]
        hours: 1
        check:
          action: speak
          dice: (1 if torch_and_hammer > 0 or status(drone) else 0) - (2 if torch_and_hammer < 0 else 1)
          success:
            text: '"A hundred and eight orders," she says, and tears out the pages. "I did count."'
            set: {proof: 1}
            goto: lane
          failure: {text: '"Sixty against a war. I can do that sum."', goto: lane}
      ring:
        label: Ring the anvil and call out a shift, for friends (1 hour)
        words: [hammer, anvil, hit, custom, swing, blow]
        hours: 1
        check:
          action: [strike, heave]
          dice: 0 if archetype(prizefighter) else -1
          success:
            text: It is the loudest thing in Wentzmor for years. Twenty miners fetch their lamps.
            set: {friends: "min(4, friends + 1)"}
            goto: lane
          failure: {text: "It goes clunk. You are made to stand a round.", goto: lane}
      leave:
        label: Save the hour and move on
        words: [go, onward, hurry, depart]
        goto: lane
      steal:
        label: Steal the ledger (two Bruises if seen)
        words: [steal, pinch, swipe]
        hidden: true
        hint: She has her back to the thing that you want.
        check:
          action: leap
          dice: 0 if archetype(burglar) or status(crook) else -1
          success:
            text: It goes under {hero}'s coat. You could swear that she shifted to give you room.
            set: {proof: 1}
            goto: lane
          failure:
            text: You are passed to the door from hand to hand, and they are large hands.
            bruises: 2
            goto: lane

  # What Wentzmor itself remembers.
  lane:
    title: Fullers' Lane
    text:
      - >-
        Cold fingers tug you down a lane full of steam. The Baileymen smuggle people out of the dungeon in its laundry,
        and every prisoner has heard where they do the washing.
      - if: massierto_free
        text: >-
          A parcel is pushed into your arms, with Massierto's compliments. The painter has put down what he saw through
          the hatch of his cell. It is unmistakably the Chancellor, at supper.
      - if: lionheart > 0
        text: In a doorway someone shows you a lion's head ring. The Lionheart Alliance is yours tonight.
      - if: lionheart < 0
        text: A shutter with a lion scratched on it closes as you pass.
    set:
      proof: proof + (1 if massierto_free else 0)
      friends: min(4, friends + (1 if lionheart > 0 else 0))
    alarms: 1 if lionheart < 0 else 0
    branch:
      - if: sold_baileymen
        text: >-
          Wet sheets drop across both ends of the lane. "I washed the bodies myself," says Mother Tench, somewhere
          behind them. "Rope marks never come out. I hope the Warden paid you well."
        fight:
          foes:
            - name: Baileymen
              goons: 1 + 2 * party
              boss: a hanged man's brother
              weapon: laundry bats
              lines:
                attacks: A shape swells in the sheet beside {hero}.
                hurt: Somebody bleeds on the washing and is told off.
              boss_lines:
                attacks: '"He was the *nice* one," he says.'
          turn_order: true
          rounds:
            - if: round == 3
              text: An upstairs window opens, and a copper is emptied out of it.
              bruises: 1
              everyone: true
          choices:
            line:
              label: Cut the washing line down on them
              words: [line, sheets]
              once: true
              check:
                action: [strike, aim]
                success: {text: Forty pounds of wet linen takes your side., drop: 2 + party}
                failure: {text: It is very good cord. You have had a sample.}
            vat:
              label: Tip over the dye vat (certain, but an Alarm)
              words: [vat, dye]
              once: true
              text: They go down the lane on their backs. You will leave blue footprints all night.
              drop: 1 + party
              alarms: 1
          won: {text: "Tench is gone. So is any hope of a quiet way in.", alarms: 1, goto: walls}
          parlay:
            text: '"Let them go up," says Tench. "I''ve told him they''re coming."'
            set: {warned: true}
            goto: walls
          retreat: {text: "You tear through the sheets and hide in a dye vat.", hours: 1, goto: walls}
          lost: {text: "They leave you in the gutter for dead.", hours: 2, rest: 2, goto: walls}
      - {if: refused_wentzmor, goto: varn}
      - {goto: wash_house}

  varn:
    title: Odile Varn
    text: >-
      Odile Varn has aged ten years since you turned her down. "I sent my nephew instead. He is in the dungeon now,
      and the Chancellor will trade him for news of any plot." She holds up a sealed note. "You are the news."
    details:
      note: Your names, and tonight's date. Her runner is already reaching for it.
      nephew: '"Nineteen. He thought it would be like the songs."'
    people: [odile, nessa]
    topics:
      watchers:
        text: Only the runner, who is twelve, and built like a hare.
    obstacle:
      goal: stop the note from reaching Aumery
      success:
        text: The note ends in the gutter, where the dye gets it. Odile looks almost relieved.
        goto: wash_house
      failure:
        text: '"You were always going to be clever," she says. The runner has one corner of it.'
    choices:
      promise:
        label: Swear to bring him out (1 hour)
        words: [swear, persuade, nephew, plead]
        hours: 1
        check:
          action: speak
          dice: -1
          success: {text: 'She burns the note. "I can write another."', goto: wash_house}
          failure: {text: '"I have had your answer once." The runner goes.', set: {warned: true}, goto: wash_house}
      chase:
        label: Run down her messenger (no time, but an Alarm)
        words: [runner, catch, pursue, snatch]
        check:
          action: run
          dice: -1
          success: {text: "You take the note off him in full view of the street.", alarms: 1, goto: wash_house}
          failure: {text: "He knows the steps and you do not.", set: {warned: true}, goto: wash_house}
      decoy:
        label: Invent a false plot
        words: [false, invent, fake]
        hidden: true
        hint: The Chancellor asked for news of *any* plot.
        text: >-
          Between you, you invent a bishop and some gunpowder. She was always good at this. The watch is doubled, but
          on the cathedral.
        alarms: 1
        goto: wash_house

  wash_house:
    title: The Baileymen
    text: >-
      Their chief, Mother Tench, hears you out and goes on feeding the mangle. "I get folk out of that dungeon for
      money. Empty it, and where's my trade?" She holds a prison shirt to the light and looks at the collar. "Mind you,
      he's had four of my customers. Paid up, too."
    details:
      collar: Two small holes, neatly darned. She has a shelf of them.
      mangle: It squeaks, to cover the talk.
      baskets: Clean sheets for the keep, going up within the hour. Each would hold a person, folded.
      shelf: A hundred and eight shirts, in order. It is just over the copper.
    market: true
    people: [tench, nessa]
    topics:
      crew:
        text: Six laundresses, any of whom could wring a man dry.
    obstacle:
      goal: get Mother Tench's crew
      success:
        text: >-
          She laughs until she has to stop the mangle. "Go on, then. I want them back by six." They are an hour drying
          their arms.
        set: {friends: "min(4, friends + 1)"}
        hours: 1
        goto: walls
      failure:
        text: '"I''ve had that tried on me by bishops, dear."'
    choices:
      remind:
        label: Ask her as a friend of the trade
        words: [favour, debt, owed, friendship]
        if: baileymen > 0 or status(crook)
        text: '"I suppose we''re family," she sighs, and whistles up six laundresses with very thick arms.'
        set: {friends: "min(4, friends + 1)"}
        goto: walls
      haggle:
        label: Talk her into lending you a crew (1 hour)
        words: [bargain, persuade, deal, tench]
        hours: 1
        check:
          action: speak
          dice: -2 if baileymen < 0 else 0
          success:
            text: '"The king will only fill it up again," she decides, and lends you a crew.'
            set: {friends: "min(4, friends + 1)"}
            goto: walls
          failure: {text: '"Shut the door after you."', goto: walls}
      leave:
        label: Go straight up to the keep
        words: [onward, hurry, depart, keep]
        goto: walls
      shirt:
        label: Snatch a darned shirt (three Bruises)
        words: [shirt, collar, steal]
        hidden: true
        hint: A king could hold one of those collars.
        text: You get it down from over the copper, and she gets you with the ladle. "*Thursday*," she shouts after you.
        bruises: 3
        set: {proof: "min(3, proof + 1)"}
        goto: walls
      basket:
        label: Stow away in a laundry basket
        words: [basket, laundry, smuggle]
        hidden: true
        hint: Something goes from here into the keep every night.
        text: >-
          "No charge for *in*," says Tench. You go up two hundred steps under the king's pillowcases, and feel each
          one.
        hours: 1
        bruises: 1
        everyone: true
        goto: stair
