title: The Sleepless King
rules: bastards
summary: >-
  King Walfrip's chancellor is a vampire who feeds on the dungeon, and perhaps the only thing between Murno and another
  war. You have one night to gather friends and unmask him.
tone: a grim vigil, with gallows humour
warnings: [imprisonment, blood, strangling, hanging, mass killing, war]
legacy:
  baileymen: 0
  lionheart: 0
  massierto_free: false
  refused_wentzmor: false
  sold_baileymen: false
  hoof_and_fin: 0
  draggles: 0
  wolf_spared: false
  refused_riverlands: false
  blamed_draggles: false
  doneen: 0
  taftan: 0
  envoy_dead: false
  refused_envoy: false
  sold_doneen: false
  torch_and_hammer: 0
  boolkeren: 0
  miners_saved: false
  golem_freed: false
  refused_cormuek: false
# The earlier jobs are read only between `road` and `wash_house`, and folded into the first four of these.
vars:
  friends: 0          # favours to call in, 0 to 4
  champion: 0         # 1 the wolf, 2 the golem
  proof: 0            # 0 to 3
  warned: false       # Aumery expects you
  witness: true       # Nessa is still with you
  postscript: false   # you have Gere's unsent words
  cells_open: false
  sorvan_free: false  # on the refusal
show:
  Hours to dawn: max(0, 8 - hours)
  Friends: friends
  Proof: proof
show_if: visited(cache)
items:
  stake: {name: a hawthorn stake, words: [stake, hawthorn, mallet]}
  picks: {name: a roll of lockpicks, words: [picks, lockpicks, keys]}
  slippers: {name: palace livery with felt slippers, words: [livery, slippers, disguise, uniform]}
triggers:
  dawn:
    if: hours >= 8 and not visited(anteroom)
    goto: signed
  patrol:
    if: alarms >= 3 + party // 2 and visited(stair) and not visited(anteroom)
    text: You have been noticed once too often. The night watch pads up in felt overshoes and whispers a challenge.
    set: {warned: true}
    check:
      reaction: redirect
      because: They are already looking straight at you.
      who: all
      success: {text: "They let you be, but one of them goes to tell the Chancellor."}
      failure:
        fight:
          foes:
            - {name: night watchmen, goons: 1 + 2 * party, boss: the Captain of Silence}
          won: {text: "It takes an hour to hide them all.", hours: 1}
          parlay: {text: "An hour of whispering, and they agree not to have seen you.", hours: 1}
          retreat: {text: "You lose them in the passages, and an hour in finding your way back.", hours: 1}
defeat: collected
start: kiln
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
    offer:
      patron: Nessa Dunnock, deceased, through Sorvan the Bright
      pay: three hundred silver, from under her printing press
      accept: {text: "A cold hand shakes yours. It has a printer's calluses.", goto: cache}
      refuse: {text: "The cup is set down very gently.", goto: inn}
    choices:
      ask:
        label: Ask what will convince the king
        words: [question, evidence, proof, convince]
        once: true
        text: >-
          "Things he can hold. Try the chancery, the cells, and wherever Aumery sleeps. Each will take you an hour, and
          you have eight. And ask in the town for friends. A king hears better with a crowd under his window, and you
          will want company when the teeth come out."

  cache:
    text: >-
      "I'll wait here," says Sorvan. "She'll go with you. One tap for yes, two for no." You once buried a box behind
      this kiln, and the ground is soft.
    stash: {suggest: [stake, picks, slippers], then: road}

  # What the riverlands remember.
  road:
    title: The Wentzmor road
    text:
      - >-
        The road climbs the dead volcano, white with lime. An extra set of footprints keeps pace with you. At the place
        where the prison cart stops to rest its horses, they go round by the far verge.
      - if: wolf_spared
        text: >-
          Ysolt Marl, the werewolf you spared, is sitting on a milestone a long way from her ferry. "I owe you a night,"
          she says, with an eye on the moon. "Shout, and I'll find a window."
      - if: hoof_and_fin > 0 or draggles > 0
        text: Word has gone round the riverlands. A dozen people who think well of you fall in behind, with staves.
      - if: hoof_and_fin < 0 or draggles < 0
        text: Somebody from the riverlands has chalked your likeness on a rock, with remarks.
    set:
      champion: 1 if wolf_spared else 0
      friends: 1 if hoof_and_fin > 0 or draggles > 0 else 0
    alarms: 1 if hoof_and_fin < 0 or draggles < 0 else 0
    branch:
      - {if: blamed_draggles, goto: bet}
      - {if: refused_riverlands, goto: sallow}
      - {goto: gate}

  bet:
    title: Bet Orrow
    text: >-
      Shepherds rise from both ditches. The woman in front has a rope over her shoulder. "My brother Tam took eleven
      minutes to hang," says Bet Orrow. "You knew he was no wolf. I want to hear you say it."
    details:
      rope: She bought it from the hangman afterwards.
      ditches: Full of Draggles. The scree above them is unwatched, and very steep.
    choices:
      confess:
        label: Say it, in front of everyone (1 hour)
        words: [admit, apologise, truth, tam]
        hours: 1
        check:
          action: speak
          success:
            text: She makes you tell all of it. Anyone who was following you goes home. She lets you by.
            set: {friends: 0}
            goto: gate
          failure: {text: "It comes out as an excuse. They use their crooks.", bruises: 3, everyone: true, goto: gate}
      fight:
        label: Go through them
        words: [charge, draw, battle, shepherds]
        fight:
          foes:
            - {name: Draggles, goons: 1 + 2 * party, boss: Bet Orrow}
          won: {text: "That is two Orrows you have left lying. The noise carries.", alarms: 1, goto: gate}
          parlay: {text: '"Go and do one decent thing, then," Bet says. "It won''t be enough."', goto: gate}
          retreat: {text: "You get away over the scree.", hours: 1, goto: gate}
          lost: {text: "She cannot do it, in the end. You wake late, beside the rope.", hours: 2, rest: 2, goto: gate}

  sallow:
    title: What is left of Sallow Ferry
    text: >-
      A wagon lies across the road, with people living under it. They have come to petition the king about their
      village. "Warden Corvane asked you to come for the wolf," says a man with a burnt hand. "We got soldiers instead."
      Nobody moves aside.
    details:
      wagon: The axle is broken. It carries a church door and nothing else.
      village: '"Forty houses. They were very thorough."'
    choices:
      mend:
        label: Right their wagon (1 hour)
        words: [lift, repair, axle, amends]
        hours: 1
        check:
          action: heave
          who: all
          success: {text: "Nobody thanks you. They do let you pass.", goto: gate}
          failure: {text: "It falls again. They shout your names up the hill.", alarms: 1, goto: gate}
      detour:
        label: Run the goat track round them
        words: [around, avoid, track, sprint]
        alarms: 1
        check:
          action: run
          who: all
          success: {text: "Curses follow you all the way up.", goto: gate}
          failure: {text: "The track was meant for goats.", hours: 1, goto: gate}

  # What the envoy's business left behind.
  gate:
    title: The town gate
    text:
      - >-
        The king has not slept in nine years, and Wentzmor is arranged accordingly. There is straw in the streets to
        hush the carts. The bells are tied up in blankets. At the gate a watchman holds up a card with the hour on it.
      - if: envoy_dead
        text: Since Legate Voth was killed, every stranger is described in a book. The book goes to the Chancellor.
      - if: doneen > 0
        text: A Doneen carter touches the horn hidden under his coat. "Tonight? We'll be there."
      - if: taftan > 0
        text: A Taftan factor murmurs that the League dislikes this king's government, and lends you its porters.
      - if: doneen < 0 or taftan < 0
        text: Someone you crossed over the envoy points you out to the sentry.
    set:
      warned: envoy_dead
      friends: friends + (1 if doneen > 0 or taftan > 0 else 0)
    alarms: 1 if doneen < 0 or taftan < 0 else 0
    branch:
      - if: sold_doneen
        text: '"For Maev Doneen," someone calls from a roof, "whom you sold." A slingstone follows.'
        check:
          reaction: dodge
          because: It comes from behind, in the dark.
          who: all
          success: horns
          failure: {text: "They learned on wolves.", bruises: 1, everyone: true, goto: horns}
      - if: refused_envoy
        text: '"Maev Doneen asked you," someone calls from a roof. "Then came the treaty, and they took my mother."'
        goto: horns
      - {goto: pithead}

  horns:
    title: Hill music
    text: >-
      A boy stands up among the chimneys and raises a ram's horn. In this silent town, one note will tell the whole
      keep that something has come in at the gate.
    details:
      boy: Fourteen or so. He will be arrested for it, and he knows that.
      horn: An elder's, bound in silver. Too big for him.
    choices:
      shoot:
        label: Knock the horn from his hands
        words: [throw, target, disarm, stone]
        check:
          action: aim
          dice: -1
          success: {text: "It breaks on the cobbles. It was all he had of his people.", alarms: 1, goto: pithead}
          failure: {text: "The note goes on and on.", set: {warned: true}, alarms: 1, goto: pithead}
      listen:
        label: Climb up and hear him out (1 hour)
        words: [talk, roof, apologise, boy]
        text: He has a list of names, and where each was taken. It lasts an hour. Afterwards he is too tired to blow.
        hours: 1
        goto: pithead

  # What Cormuek remembers.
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
      - if: boolkeren > 0
        text: House Boolkeren's agent remembers you kindly, and sends over a hot supper.
      - if: boolkeren < 0
        text: House Boolkeren's agent sees you, and sends a runner uphill.
    set:
      friends: min(4, friends + (1 if miners_saved else 0) + (1 if golem_freed and champion == 1 else 0))
      champion: 2 if golem_freed and champion == 0 else champion
    alarms: 1 if boolkeren < 0 else 0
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
    market: true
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
        words: [hammer, anvil, hit, custom]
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
            - {name: Baileymen, goons: 1 + 2 * party, boss: a hanged man's brother}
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
        label: Run down her messenger
        words: [runner, catch, pursue, snatch]
        check:
          action: run
          dice: -1
          success: {text: "You take the note off him in full view of the street.", alarms: 1, goto: wash_house}
          failure: {text: "He knows the steps and you do not.", set: {warned: true}, goto: wash_house}

  wash_house:
    title: The Baileymen
    text: >-
      Their chief, Mother Tench, hears you out and goes on feeding the mangle. "I get folk out of that dungeon for
      money. Empty it, and where's my trade?" She holds a prison shirt to the light and looks at the collar. "Mind you,
      he's had four of my customers. Paid up, too."
    details:
      collar: Two small holes, neatly darned. She has a shelf of them.
      mangle: It squeaks, to cover the talk.
    market: true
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

  walls:
    title: The keep
    text: >-
      One window is lit, high in the tower, and a figure crosses it, and crosses back. Below are a sheer wall, a hoist
      for the lime, and a postern with a sentry. Each try at getting in will take an hour.
    details:
      window: The king. Eleven steps each way, all night, for nine years.
      hoist: A basket on a chain. You would have to haul your own weight.
      sentry: Forbidden to speak above a whisper, even to raise the alarm.
    forage: true
    choices:
      climb:
        label: Climb the wall
        words: [scale, clamber, sneak, over]
        hours: 1
        check: {action: leap, who: all, success: stair, failure: {text: "The lime comes away in your hands."}}
      hoist:
        label: Haul up in the lime basket
        words: [basket, chain, haul, winch]
        hours: 1
        check: {action: heave, who: all, success: stair, failure: {text: "The chain runs back through your fingers."}}
      rank:
        label: Pull rank on the sentry
        words: [order, command, bluff, rank]
        if: status(noble) or status(army)
        once: true
        hours: 1
        check: {action: speak, success: stair, failure: {text: "He keeps you waiting, then whispers no."}}
      disguise:
        label: Shuffle in with the night servants
        words: [livery, slippers, servants, dress]
        needs: slippers
        text: Somebody hands you a warming pan. Nobody here is allowed to ask a question aloud.
        hours: 1
        goto: stair
      diversion:
        label: Have your friends draw off the sentry, and save the hour
        words: [distract, friends, favour, brawl]
        if: friends > 0
        text: A very quiet riot breaks out. Those who start it are arrested.
        set: {friends: friends - 1}
        goto: stair

  stair:
    title: The felted stair
    text: >-
      Everything inside is wrapped in felt, down to the door latches. The stair goes up past the chancery to the king,
      and down past the Chancellor's apartment to the cells. A pipe runs beside it the whole way, faintly ticking.

      The king's door is unlocked an hour before dawn, for the signing. Until then you can look for proof, at an hour a
      room. He is said to believe nothing that he has not been shown three times.
    again:
      - if: cells_open
        text: The felted stair again. The pipe has stopped ticking.
        else: The felted stair again, and the ticking pipe.
      - if: hours == 6 and not (visited(chancery) and visited(apartment) and visited(cell_forty))
        text: You have time for one more room, if nothing goes wrong in it.
      - {if: hours == 7, text: "The arrow slits are turning grey. Overhead, a key turns."}
    details:
      pipe: The prisoners tap names up it, in code. It ends in the king's bedroom.
      felt: Three layers. He had the third put on last winter.
    choices:
      chancery:
        label: Search the chancery
        words: [letters, office, papers, desk]
        if: hours < 7
        once: true
        hours: 1
        goto: chancery
      apartment:
        label: Find where Aumery sleeps
        words: [apartment, bed, coffin, lair]
        if: hours < 7
        once: true
        hours: 1
        goto: apartment
      cells:
        label: Go down to the lowest gallery
        words: [dungeon, prisoners, descend, gallery]
        if: hours < 7
        once: true
        hours: 1
        goto: cell_forty
      king:
        label: Go up to the king with what you have
        words: [walfrip, audience, ascend, tower]
        text:
          - {if: hours < 7, text: "You wait out the dark in a cupboard full of spare felt, until you hear the key."}
        hours: max(0, 7 - hours)
        goto: anteroom

  chancery:
    title: Nine years of letters
    text: >-
      So this is how he does it. Each of the brothers' letters is filed beside the forgery that was delivered in its
      place. Walfrip wrote, "I will salt Carydon and stable pigs in your ribs." Gere received, "I remain concerned about
      the tolls." There are nine hundred of them, and every one would have been a war.

      One drawer is locked.
    details:
      letter: The forgeries are perfect. Aumery has even kept the spelling.
      drawer: Small, and much handled. What would a man hide, who leaves treason on the shelf?
    choices:
      search:
        label: Hunt for the drawer's hidden catch (no time, or 1 hour)
        words: [scan, catch, spring, hunt]
        check:
          action: aim
          dice: 0 if archetype(burglar) else -1
          success: drawer
          failure:
            text: An hour wasted. You take an armful of forgeries and go.
            set: {proof: "min(3, proof + 1)"}
            hours: 1
            goto: stair
      pick:
        label: Pick the lock
        words: [lockpicks, unlock, picks, open]
        needs: picks
        goto: drawer
      grab:
        label: Take some forgeries and go
        words: [leave, forgeries, steal, armful]
        set: {proof: "min(3, proof + 1)"}
        goto: stair

  drawer:
    text: >-
      Inside is a strip of paper, cut from the foot of one of Gere's threats. "The leg stinks and they say it will kill
      me. Do you still have our sledge? Come, if you like."

      It is a year old. Aumery kept this from the king as well. You take it, with a bundle of the forgeries.
    set: {postscript: true, proof: "min(3, proof + 1)"}
    goto: stair

  apartment:
    title: The Chancellor's bed
    text: >-
      The bed has never been slept in. Behind it a shaft drops into an old vent of the volcano, and on a ledge twenty
      feet down lies a long box. The air in the shaft makes your candle burn blue.
    details:
      box: Plain deal, with a reading lamp. The Chancellor's seal is on the lid.
      candle: Bad air. It would not trouble someone who had given up breathing.
    choices:
      descend:
        label: Climb down on one breath
        words: [climb, shaft, drop, ledge]
        check:
          action: leap
          dice: 0 if archetype(assassin) or archetype(alchemist) else -1
          success:
            text: "{hero} comes up with a monogrammed nightshirt, stiff with grave earth and worse."
            set: {proof: "min(3, proof + 1)"}
            goto: stair
          failure: {text: "{hero} faints on the ledge and is an hour waking.", hours: 1, bruises: 1, goto: stair}
      improvise:
        label: Get the box open some other way
        words: [fish, hook, rig, invent]
        check:
          action: any
          dice: -2
          success:
            text: Up comes a pillow, embroidered with an A and stuffed with grave earth.
            set: {proof: "min(3, proof + 1)"}
            goto: stair
          failure: {text: "The box goes down the volcano. He will have felt that.", set: {warned: true}, goto: stair}

  cell_forty:
    title: Cell forty
    text: >-
      Nessa's footsteps break into a run. A bolt flies back, and an old man rises up the wall with finger marks
      deepening in his throat.

      "The Chancellor lets us draw straws for who goes next," says a woman in the next cell. "Old Dobry there held them,
      the month she went. He had drawn the short one himself, and he changed it." Dobry's heels drum on the stones.
      There is a bucket of lime by the door.
    details:
      straws: '"He thinks it fairer. He waits outside while we do it."'
      bucket: Enough to show where an invisible woman is standing.
    choices:
      calm:
        label: Talk Nessa down
        words: [soothe, plead, sing, reason]
        check:
          action: speak
          dice: 0 if archetype(bard) or status(freak) or status(trash) else -1
          success: {text: "Dobry slides to the floor. Something leans against {hero}, shaking.", goto: gallery}
          failure: albretz
      drag:
        label: Throw the lime and drag her off
        words: [lime, bucket, wrestle, grab]
        check:
          action: heave
          success:
            text: "For a moment you see her, white and very young. She sees her hands, and stops."
            goto: gallery
          failure: albretz
      allow:
        label: Let her finish
        words: [wait, watch, nothing, permit]
        text: It takes some time. Afterwards her footsteps go away up the passage, and they do not come back.
        set: {witness: false}
        goto: gallery

  albretz:
    text: She drops him and turns on you. You can tell by the way the dust moves.
    fight:
      foes:
        - {monster: ghost, name: Nessa Dunnock, hp: 1 + 3 * party, attacks: party}
      rounds:
        - {if: round == 2, text: "Her breath smokes in the cold. That gives you something to go for."}
      won: {text: "A weight settles on the floor. She has now died here twice.", set: {witness: false}, goto: gallery}
      fled: {text: "Bare feet run off into the dark.", set: {witness: false}, goto: gallery}
      parlay: {text: "A long quiet. Then, on the wall, one tap.", goto: gallery}
      retreat:
        text: "You slam the door on her. When you look again she has gone."
        set: {witness: false}
        goto: gallery

  gallery:
    title: The lowest gallery
    text:
      - >-
        Faces crowd the hatches: pamphleteers, hecklers, a man who coughed during a speech. They pass you a blanket
        with the names of Aumery's hundred and eight dead stitched on it, each with its date.

        "That's for the king," says the woman. "We tap them up the pipe to him every night, but he may like it in
        writing. And if he won't listen, we'd as soon not be here. The grating at the end lets out on the mountain, if
        you have two hours to spare."
      - if: refused_wentzmor
        text: One of the faces belongs to Odile Varn's nephew, who came here when you would not. He nods politely.
      - {if: hours >= 6, text: "You doubt that you have the time. Stay to break it, and you may never reach the king."}
    set: {proof: "min(3, proof + 1)"}
    details:
      blanket: Nessa Dunnock is third from last. They have left room.
      grating: Rusted solid. Getting everyone through will take an hour at the very best, and more likely two.
    choices:
      wrench:
        label: Tear out the grating and free them all (1 hour; even one Hit does it in 2)
        words: [grating, free, rescue, force]
        check:
          action: [heave, strike]
          need: 3
          success:
            text: It comes out whole. They file into the night.
            set: {cells_open: true}
            hours: 1
            goto: stair
          short:
            text: It gives one bar at a time. At last they are all through.
            set: {cells_open: true}
            hours: 2
            goto: stair
          failure: {text: "An hour's work does not shift it.", hours: 1, goto: stair}
      send:
        label: Leave it to your friends outside
        words: [friends, favour, signal, delegate]
        if: friends > 0
        text: You whistle through the bars. Files get to work, and soon the cells are emptying.
        set: {friends: friends - 1, cells_open: true}
        goto: stair
      leave:
        label: Promise to come back
        words: [go, promise, later, upstairs]
        text: '"People do say that," she says.'
        goto: stair

  anteroom:
    title: Chancellor Aumery
    text:
      - >-
        A small, tired man with ink on his cuff is sitting outside the king's door. On his knee is the decree that gives
        him the lowest gallery. He is not breathing, except to talk.
      - if: warned
        text: '"I was told to expect you. I have already mentioned to His Majesty that some lunatics may call."'
        else: '"Ah," he says, and sniffs. "You have been keeping company with Miss Dunnock."'
      - >-
        "I take twelve a year. I also rewrite every letter that passes between the king and his brother, and so forty
        thousand farm boys are not dead. The sixty would last me five years, with no paperwork. You needn't like it. I
        only ask who is going to do the letters."
      - if: postscript
        text: >-
          He sees the strip of paper in your hand, and for the first time looks ashamed. "They would only have
          quarrelled at the bedside," he says. "Probably. And if they had not, what would I be for?"
    details:
      decree: It wants only a signature. He has spelled every name correctly.
      cuff: He has been up all night too, turning "gelding" into "brother".
    choices:
      enter:
        label: Walk past him to the king
        words: [door, king, accuse, proceed]
        goto: audience
      terms:
        label: Use your proof to force terms, sparing the sixty but leaving him in office
        words: [bargain, blackmail, deal, negotiate]
        if: proof >= 2
        once: true
        check:
          action: speak
          dice: -2
          success: bargain
          failure:
            text: '"No, I think I shall risk it." He slips in ahead of you and has the first word.'
            set: {warned: true}
            goto: audience

  audience:
    title: The King of Lime
    text:
      - >-
        Walfrip Starzingen has eyes like two burns in a sheet. He goes on pacing. In the corner a pipe comes up through
        the floor, under a heap of cushions. Aumery lays the decree on the table and uncaps the ink.

        "I have had a clock taken out of this room," the king remarks, "and a nightingale out of that tree, and a wife
        removed to the country. It made no difference. My Chancellor tells me that after this morning it will be
        quieter." He comes to the wall, turns, and finds you still there.

        "Say it softly, then. And once. If I do not believe you, I shall keep you."
      - {if: party > 2, text: "He counts you, and does not like the total. It looks to him very much like a coup."}
      - {if: warned, text: "He has been told to expect lunatics, and is looking at you with that in mind."}
      - {if: friends > 1, text: "Your friends make a crowd in the courtyard, and he has noticed. That will help."}
      - {if: proof < 2, text: "You have very little to show him."}
    details:
      pipe: He has heard it every night for nine years. He learned the code in the first.
      cushions: He could have had the pipe cut out. He never has.
    choices:
      accuse:
        label: Lay out your case
        words: [proof, evidence, tell, denounce]
        check:
          action: speak
          dice: proof - 2
          need: 4 + warned + (party > 2) - proof - (friends > 1)
          success:
            text: >-
              The king stops walking. "Aumery," he says, "breathe on that window." The Chancellor does his best.
              The glass stays perfectly clear.
            goto: unmasked
          failure: doubted
      crowd:
        label: Have your friends say it for you, from the courtyard
        words: [crowd, window, shout, chant, friends]
        if: friends >= 3
        text: >-
          You open the casement. The yard is full of people who have come because you asked, and they begin on the names
          of the dead, aloud. The king's lips move. He is slightly ahead of them.
        goto: unmasked

  doubted:
    text: >-
      "It is suggestive," says the king, and picks up the pen. "But I need him." The guards start forward. You have
      one breath left in which to make Aumery show himself, and he is standing between the lamp and the table, looking
      almost sorry.
    details:
      lamp: It has a polished reflector, and a vampire has no reflection.
      pen: Beside it lies a penknife. He has not fed for a month.
    choices:
      lamp:
        label: Knock the lamp's mirror round to face him
        words: [mirror, throw, reflector, shoot]
        check:
          action: aim
          dice: 1 if archetype(ranger) else 0
          need: 2
          success: {text: "In it the king sees a chain of office, worn by nobody.", goto: unmasked}
          short: {text: "It spins too far. The guards reach you.", goto: collected}
          failure: {text: "You put out the lamp. The guards find you by touch.", goto: collected}
      bleed:
        label: Cut your palm and thrust it past the guards at him
        words: [blood, cut, knife, tempt]
        bruises: 1
        check:
          action: strike
          need: 2
          success: {text: "His face comes open before he can stop it.", goto: unmasked}
          short: {text: "They stop you a yard short. He holds out his handkerchief.", goto: collected}
          failure: {text: "A guard catches your wrist, and apologises for the noise.", goto: collected}
      nessa:
        label: Let Nessa give him her throat again, and be lost for good
        words: [ghost, albretz, witness, dunnock]
        if: witness and proof >= 2
        text: >-
          One tap. The penknife lifts, and a red line opens in the air. He is on her before he can think, and the king
          watches him drink from nothing until nothing falls down.
        set: {witness: false}
        goto: unmasked

  unmasked:
    title: The vampire
    text: >-
      Aumery takes off his chain and folds it on the table. "Nine years," he says, through a good many teeth. "I hope
      one of you can spell." The guards have left. If he gets past you, he will make for the cells.
    fight:
      foes:
        - monster: vampire
          name: Chancellor Aumery
          hp: 8 if party == 1 else 9 * party + 2
          attacks: party + (1 if warned else 0)
          cornered: true
          after_four: flee
      rounds:
        - if: round == 1 and friends > 0
          text: Your friends come pounding up the stair, and hit him with what they have brought.
          wound: friends
        - if: round == 2 and champion == 1
          text: The window bursts in. Ysolt Marl has had a look at the moon, and she pays what she owes.
          wound: 2 + party
        - if: round == 2 and champion == 2
          text: A clay arm comes through the wall and closes on him like a vice.
          wound: 2 + party
        - if: round == 3 and witness
          text: His head jerks back. Somebody you cannot see has him by the hair.
          wound: 1
        - {if: round == 4, text: "He is edging towards the door."}
      choices:
        stake:
          label: Drive in the stake
          words: [hawthorn, heart, impale, mallet]
          needs: stake
          once: true
          check:
            action: [strike, heave]
            dice: 1 if archetype(slayer) else 0
            success: {text: "It grates along a rib and sinks in deep.", wound: 4}
            failure: {text: "It splinters on his breastbone."}
      won: {text: "He sits down in the king's chair and comes apart like old blotting paper.", goto: desk}
      fled: pursuit

  pursuit:
    text:
      - He goes down the stair like a dropped cloak. On the landing below is an east window, shuttered, edged with grey.
      - A great iron lantern is chained back against the wall beside you.
      - {if: friends > 0, text: "Some of your friends are still on the stair, getting usefully in his way."}
      - if: cells_open
        text: He will find the cells empty, and the way out open.
        else: He is hurt and starving, and there are sixty people locked in at the bottom.
    details:
      window: Dawn cannot be far. If you could only hold him there.
      stair: Two hundred steps. He is not using many of them.
    choices:
      sprint:
        label: Catch him on the landing
        words: [chase, tackle, vault, catch]
        check:
          action: [run, leap]
          dice: 1 if friends > 0 else 0
          need: 3
          success: {text: "You hold him by the window until the sun comes. It is quick.", goto: desk}
          short: {text: "You get a hand to his gown, and he leaves it with you.", goto: gone}
          failure: {text: "The felt slides under your feet.", goto: gone}
      pin:
        label: Pin him to the shutter from here
        words: [shoot, throw, hurl, shutter]
        check:
          action: aim
          need: 3
          success: {text: "He hangs there, dictating amendments, until the sun comes.", goto: desk}
          short: {text: "You pin his sleeve. He tears it off at the shoulder.", goto: gone}
          failure: {text: "You hit the place where he was.", goto: gone}
      lantern:
        label: Cut the great lantern loose to swing through the window
        words: [chain, hack, smash, lamp]
        check:
          action: strike
          need: 3
          success: {text: "It takes the shutter with it. The dawn comes in, and he runs straight into it.", goto: desk}
          short: {text: "It lets in a fine broad sunbeam, just behind him.", goto: gone}
          failure: {text: "The chain is wrapped in felt, like everything else.", goto: gone}

  gone:
    branch:
      - {if: cells_open, goto: flown}
      - {goto: last_supper}

  desk:
    title: This week's letter
    text:
      - if: cells_open
        text: The king burns the decree. Told that the lowest gallery is empty, he says that it saves him an order.
        else: The king burns the decree and orders the lowest gallery unlocked.
      - >-
        "I knew," he says. "I thought that if nobody said it, I might sleep."

        Then he reads his brother's latest, for the first time as it was written, and goes white. He dashes off a reply
        and holds it out. "Give that to the rider." It promises Gere an army by harvest. The Chancellor's seal is still
        on the table.
    details:
      reply: Four lines. Three concern Gere's leg.
      seal: Whoever holds it can say anything, in either king's name. It would have to be done every week, for life.
    choices:
      postscript:
        label: Show him what Aumery cut from Gere's letter
        words: [sledge, strip, drawer, paper]
        if: postscript
        text: He reads the strip four times. "It had red runners," he says. His new letter is one line long.
        goto: sleep
      plead:
        label: Tell him to write it again
        words: [persuade, argue, peace, rewrite]
        check:
          action: speak
          dice: 0 if archetype(cavalier) else -1
          need: 2
          success:
            text: He looks at you with hatred, and tears it up. His new letter is merely rude.
            goto: sleep
          short: {text: "He takes out one adjective.", goto: war}
          failure: {text: "He adds a postscript, about you.", goto: war}
      forge:
        label: Pocket the seal and write a better one on the stairs
        words: [seal, fake, swap, counterfeit]
        check:
          action: [aim, leap]
          penalty: alarm
          success: chancellors
          failure: {text: '"No," says the king. "I have had that." He takes it to the rider himself.', goto: war}
      deliver:
        label: Give it to the rider as it is, and let there be war
        words: [send, rider, obey, honest]
        goto: war

  sleep:
    title: The king sleeps
    text:
      - >-
        For nine years the prisoners have tapped the names of their dead up the pipe to his room. Now there is nobody at
        the other end. He sits down to listen to that, and sleeps for two days.

        There is still a skirmish over the tolls that autumn, which Aumery would have prevented. It kills ninety. You
        have tried the sum several ways.
      - if: refused_wentzmor
        text: Odile Varn has her nephew back. She had been keeping his winter coat aired.
      - if: witness
        text: At the kiln Sorvan counts out your silver. The bench creaks, and rises, and he puts away the extra cup.
        else: At the kiln Sorvan counts out your silver. He has poured the extra cup, and it stays full.
    ending: success

  chancellors:
    title: Two letters a week
    text:
      - >-
        Gere learns that his brother remains concerned about the tolls. Walfrip, who asks no questions, finds you an
        office. The gallery stays empty and the peace holds.

        By spring you have stopped going out in the daytime, there is so much to do. Then a clerk notices the
        handwriting, and threatens to talk, and you catch yourself thinking of all those vacant cells.
      - {if: witness, text: "Behind you, somebody taps twice for no."}
    ending: success

  war:
    title: In his own words
    text:
      - >-
        Sixty people walk home, and Sorvan pays you in full. The letter reaches Carydon in four days.

        By harvest both armies are in the Lowlands, and there is more work for your kind than ever. One of the sixty
        finds you in a camp, to show you his new daughter. From where you stand you can see three villages burning.
        They say the king sleeps beautifully.
      - {if: witness, text: "A ballad about it turns up on every wall. Nobody is ever seen posting it."}
    ending: partial

  bargain:
    title: Terms
    text:
      - >-
        He tears up the decree. The lowest gallery will be pardoned, and he will make do with murderers, six a year.
        Your proof goes to a notary, in case he forgets. "I shall be hungry," he says, "and it will show in the prose."

        The peace holds. In time you notice that the courts of Wentzmor find exactly six murderers every year.
      - if: witness
        text: You are never paid. Some nights a chair creaks at the foot of your bed, and stays creaking until dawn.
        else: Sorvan hears you out, and keeps the silver.
    ending: partial

  flown:
    title: A change of employer
    text: >-
      He finds the cells empty and leaves by the grating. Everyone he meant to eat is alive, and Sorvan pays you half.

      The brothers exchange three honest letters, and call up their levies. Then, abruptly, Gere's tone improves. They
      say in Carydon that he has a wonderful new secretary, and has begun taking an interest in prisons.
    ending: partial

  last_supper:
    title: The pipe stops
    text: >-
      He bars the gallery door behind him. It takes you until noon to break it, and by then he has gone down into the
      mountain, very strong. Eleven of the sixty are alive.

      Nobody does the letters that week. The armies march in a month.
    ending: failure

  signed:
    title: Dawn
    text:
      - >-
        A cock crows somewhere, and is hushed. You are still a long way from the king's door when he signs. Sixty
        people cease to be on any list.

        The peace holds for five more years. You could work out the very month it ends, if you cared to.
      - {if: cells_open, text: "The ones you let out stay free. Aumery has the gallery refilled within the week."}
      - {if: witness, text: "A cold hand lets go of your sleeve."}
    ending: failure

  collected:
    title: The king's collection
    text:
      - >-
        The next thing you see clearly is the inside of a cell, a long way under Wentzmor. The Chancellor looks in to
        ask whether you have blankets. He bears no grudge, and the peace, he is glad to say, is holding.
      - {if: visited(unmasked), text: "The king has thought it over, and decided that he saw nothing."}
      - At the end of the month somebody comes round with a fistful of straws, and explains about the short one.
    ending: failure

  # Turning it down.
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
            - {monster: ghost, name: Nessa Dunnock, hp: 1 + 3 * party, attacks: party}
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
            - {name: riders, goons: 1 + 2 * party, boss: the sergeant}
          won: {text: "Sorvan limps off without a word.", set: {sorvan_free: true}, goto: coach}
          retreat: coach
          lost: {text: "They carry you up the road.", rest: 1, goto: coach}
      disown:
        label: Explain that you turned him down
        words: [explain, deny, innocent, surrender]
        text: '"That''s true," says Sorvan. "They were no use at all."'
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
    choices:
      pocket:
        label: Take the purse
        words: [money, silver, agree, nod]
        text: It is as cold as a key. Another comes every year, wherever you are.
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
    ending: refused
