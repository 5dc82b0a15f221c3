title: One Sheep
rules: bastards
teach: true
summary: Fetch an old shepherd's last sheep out of the pound. A short first job that teaches the game as you play.
tone: wry, gentle, muddy
vars:
  scouted: false
  asked_linnet: false
  signed: false         # Crake has put it in writing that nobody is to blame
  blown: false          # this fight has had its first four rounds
  helped: false
items:
  oats: {name: a sack of oats, words: [oats, sack, feed, grain]}
  crowbar: {name: a crowbar, words: [crowbar, lever, pry]}
  smock: {name: a bundle of Rosch smocks, words: [smock, smocks, disguise, livery]}
people:
  hask:
    name: Gammer Hask
    words: [old woman, shepherd, shepherdess, grandmother, granny, gran]
    text: She is seventy, wet through, and has the look of someone who has told you nearly everything.
    shrug: ['"I know sheep," she says. "Ask me about sheep."', She sucks a tooth and waits for a better question.]
    unmoved: '"Can a sheep eat it? Then put it away."'
    topics:
      alderman:
        label: Alderman
        words: [ram, wether]
        text: '"Square, grey, and thinks well of himself. He''ll not be led, but he''ll go anywhere after oats."'
        clue: Alderman will go anywhere after oats.
      bailiffs:
        label: the bailiffs
        words: [guards, Crake]
        text: >-
          "Half a dozen, more on quarter days, under a man called Crake. He's not brave. All he wants in this world is
          for it to be somebody else's fault."
        clue: Head Bailiff Crake will take any way out that leaves him blameless.
      gatepost:
        label: the gatepost
        text: '"Clay, it is, and they got it cheap off a wizard. I never knew a post to need knees."'
        clue: The pound's gatepost came from a wizard, and has knees.
      bell:
        label: the bell
        text: '"It was my mother''s. It has a way with sheep." She studies the rafters. "With him, I mean."'
        again: '"It stays on."'
        clue: The bell has a way with sheep, and Gammer Hask would rather not say what.
      pound:
        label: the pound
        words: [Rosch, wall]
        text: >-
          "Two miles up the valley. You can go over the wall or under it, and there's a watchman on the wicket who
          thinks of nothing but his supper. I'd pay the fine, only it's forty silver."
        clue: The pound's watchman thinks of nothing but his supper.
      pay:
        label: the pay
        words: [silver, money, fee]
        hidden: true
        in: alehouse
        text: '"Nine silver is what there is. I could go to nine silver and a button."'
      troll:
        label: the troll
        words: [Draggles, flock]
        text: '"Ate them like grapes, one flock after another, and moved on. That''s not your job. Your job''s one sheep."'
  boy:
    name: the boy
    words: [child, lad, kid, children]
    text: He is five, and in charge of the small hurdles.
    shrug: He thinks hard, and wipes his nose on it.
    topics:
      cheese: {label: cheese, text: '"Gammer says there''ll be cheese by Sunday. She says it''s like milk, but you can hold it."'}
      hurdles:
        label: the hurdles
        words: [fence, fold]
        text: '"It''s for all the sheep." Gammer Hask coughs. "For all of the sheep," he says. "Both ends."'
        clue: The Draggles are building a fold for far more than one sheep.
  watchman:
    name: the watchman
    words: [guard, sentry, gatekeeper]
    text: He is thin, damp and looking past you, in case you are followed by a pie.
    shrug: '"Couldn''t say. I just stand here."'
    unmoved: '"Is it a pie? Then no."'
    topics:
      supper:
        label: his supper
        words: [pie, food, dinner]
        text: '"Mutton pie. It''s sat on the bothy step, and I can''t leave till somebody comes to relieve me."'
        clue: The watchman will leave his post for anyone who comes to relieve him.
      sheep:
        label: the sheep
        words: [Alderman, flock, noise]
        text: '"One of ours and four hundred lodgers. The one with the bell''s in the end pen. Visiting is Thursdays."'
      gatepost:
        label: the gatepost
        text: He lowers his voice. "It's all right so long as no sheep goes past it. You can reason with it, but not quickly."
        clue: The gatepost wakes if a sheep goes past. It can be reasoned with, in time.
    shown:
      oats: {text: "He eats a pinch of them, raw, and looks no happier."}
      smock: {text: '"That''s one of ours. Are you the relief? You''d want to put it on."'}
  linnet:
    name: Linnet
    words: [young woman, girl, shepherdess]
    text: She is about nineteen, with Swaundlow's blue mark on her sleeve, the same as the sheep.
    shrug: ['"I only mind them," she says.', '"I wouldn''t know. Nobody tells the shepherd."']
    unmoved: She looks at it politely, and goes back to counting.
    topics:
      gate:
        label: the chained gate
        in: pen
        words: [chain, key, lock, padlock]
        text: '"Crake''s the only one allowed the key, and he''s always losing it. So he keeps it somewhere dry." She does not look at the bucket.'
        clue: Crake keeps the key to the pen somewhere dry, and near.
      bell:
        label: the bell
        text: '"Wherever it goes, they go. All of them. Whoever sent you knew that, I should think."'
        clue: The whole Swaundlow flock will follow Alderman's bell.
      bailiffs:
        label: the bailiffs
        in: pen
        words: [Crake, guards, bothy]
        text: '"Asleep in the bothy, till he shakes his head. Last out a few rounds and Crake will want to talk."'
      herself:
        label: her plans
        words: [spring, freedom]
        text: '"My sister has a boat at Edgmont. I mean to sit in it, and not count anything."'
    shown:
      oats: {text: '"Put those away, or you''ll be trampled by people who love you."'}
defeat: mutton
start: alehouse
scenes:
  alehouse:
    title: The Shorn Lamb
    text: >-
      Rain on the Ohlzer road, and an old woman with a crook sits down at your table uninvited. Gammer Hask had three
      hundred sheep until the troll came. Now she has one, and camps with the Wooly Draggles, shepherds who have all
      lost their flocks the same way.


      "Alderman, he's called. He ate grass that belongs to House Rosch, so he's in their pound, and at dawn he's mutton.
      Fetch him out. There's bailiffs, a fair few, and I don't trust the gatepost." She sets down a stocking with coins
      in the toe. "And he wears a bell. The bell stays on."
    details:
      crook: Notched once for every lambing. The notches stop two years ago.
      stocking: Nine silver, and a button in case you count by feel.
      gatepost: '"It wasn''t facing that way on Tuesday."'
      bell: '"He''s used to it," she says, and studies the rafters.'
    people: [hask]
    offer:
      patron: Gammer Hask of the Wooly Draggles
      pay: nine silver
      accept: {text: "She spits on her palm and shakes on it.", goto: camp}
      refuse: lane
    choices:
      ask:
        label: Ask why one sheep is worth nine silver
        words: [question, worth, price, reason]
        once: true
        speaker: hask
        text: '"There''s eleven families in our camp, living on nettles. It''d cheer them up to see him."'

  camp:
    title: The Draggles' camp
    text: >-
      She walks you as far as her own door, which is a sack. Somebody has a pot on, for the look of the thing. Late as
      it is, the children are out in the rain weaving hurdles, and a small boy asks whether you are the ones who are
      bringing the cheese.


      "Bed," says Gammer Hask. Across the valley you can make out the lamps of the pound.
    details:
      pot: Water, nettles, and a bone that has been in the family some time.
      hurdles: Sixty or seventy so far. It seems a lot of fence for one sheep.
      boy: He is five. He has had cheese described to him.
    people: [hask, boy]
    choices:
      scout:
        label: Study the pound from here
        words: [scan, spy, lamps, survey]
        check:
          action: aim
          success:
            text: "{hero} watches the lamps until their rounds make sense. Now you know when to move."
            set: {scouted: true}
            goto: hollow_oak
          failure: {text: "{hero} stands on the skyline a little too long. One of the lamps stops.", goto: hollow_oak}
      gossip:
        label: Ask the Draggles what they know about the place
        words: [question, talk, shepherds, advice]
        check:
          action: speak
          success:
            text: They have all been fined there. They give you the bailiffs' habits in loving detail.
            set: {scouted: true}
            goto: hollow_oak
          failure: {text: "They all tell you at once, at a pitch meant for hillsides. It carries.", goto: hollow_oak}

  hollow_oak:
    text: >-
      Half a mile short of the pound stands a hollow oak. You have worked this road before, and you left something in
      it against a night like this.
    stash: {suggest: [oats, crowbar, smock], then: wall}

  wall:
    title: The Rosch pound
    text: >-
      The pound has a high wall, with a stream running under it. A watchman leans at the wicket, beside a tall clay
      gatepost. Inside you can hear a bell, and a great deal more sheep than you were told about.
    details:
      wall: Dry stone, all toeholds, slick with rain.
      stream: Quick and cold. There is just room for a swimmer.
      watchman: He has been expecting his supper for two hours.
      gatepost: Nine feet high, and stamped NO SHEEP TO STRAY. It has knees.
    people: [watchman]
    topics:
      height: {words: [wall], text: 'The wall is twelve feet high, and unwatched except at the wicket.'}
    obstacle:
      goal: get into the pound
      success: {text: "It works, rather to everyone's surprise, and you are inside.", goto: gander}
      failure: {text: "The wall is still there. The watchman looks up, in case it was the pie."}
    forage: true
    choices:
      climb:
        label: Climb the wall
        words: [scale, clamber, over, jump]
        check:
          action: leap
          dice: 1 if scouted else 0
          success: {text: "You drop softly on the far side.", goto: gander}
          failure: {text: "You arrive on the far side with some of the wall.", goto: gander}
      swim:
        label: Swim in by the stream
        words: [dive, wade, water, under]
        check:
          action: run
          dice: 1 if scouted else 0
          success: {text: "You surface among the watercress.", goto: gander}
          failure: {text: "The stream delivers you, by way of every rock it has.", goto: gander}
      talk:
        label: Tell the watchman you have come to relieve him
        words: [lie, bluff, persuade, supper]
        check:
          action: speak
          dice: 1 if scouted else 0
          success: {text: "He is gone before you finish the sentence.", goto: gander}
          failure: {text: '"I''ll just go and ask," he says. You slip in behind him.', goto: gander}
      disguise:
        label: Walk in wearing Rosch colours
        words: [smock, dress, livery, stroll]
        needs: smock
        text: The watchman asks if you have seen a pie.
        goto: gander

  gander:
    text: House Rosch is too mean to feed a dog. Something white comes out of the dark at knee height, hissing.
    check:
      reaction: [dodge, block]
      success: {text: "The gander gets nowhere with {hero}, and stalks off to think about it.", goto: pen}
      failure: {text: "The gander takes hold of {hero} and makes its point at length.", goto: pen}

  pen:
    title: Alderman
    text: >-
      Alderman stands in a pen of his own behind a chained gate, square as a sea chest. He turns his head, the bell
      clanks, and across the yard four hundred sheep turn their heads too.


      "They've done that all week," says a young woman on the rail. "I'm Linnet. They're House Swaundlow's, only lodging
      here, and I'm bonded to mind them. They used to follow me." Her feet are on an upturned bucket.
    details:
      gate: Oak, and sunk a hand deep in mud. Shifting it will take all you have.
      bell: Old bronze. Gammer Hask knew exactly what it does.
      sheep: Fat, blue-marked and Swaundlow's. They would follow that bell off a cliff.
      bucket: Upside down. The mud round it is printed with one pair of very good boots.
    people: [linnet]
    obstacle:
      goal: get Alderman out of the pen
      success: {text: "Alderman steps out as if the idea had been his own.", goto: yard}
      failure: {text: "Alderman watches with interest, from inside the pen."}
    choices:
      ask:
        label: Ask Linnet what happens if the flock strays
        words: [linnet, question, woman, talk]
        once: true
        set: {asked_linnet: true}
        speaker: linnet
        clue: Linnet serves a month for every sheep lost, but a dozen a year may be put down to wolves.
        text: >-
          "I go free in spring. But they add a month for every head I lose." She thinks. "Mind, they allow a dozen a
          year for wolves, if I swear to it. I've never sworn to a lie."
      lift:
        label: Lift the gate out of the mud
        words: [hoist, haul, hinges, raise]
        check:
          action: heave
          dice: -2
          success: {text: "The gate comes up with a long kiss.", goto: yard}
          failure: {text: "The gate comes up, then down on {hero}. Alderman walks out over both.", goto: yard}
      smash:
        label: Break the chain
        words: [chain, hit, hack, kick]
        check:
          action: strike
          dice: -2
          success: {text: "One blow finds the rusty link.", goto: yard}
          failure: {text: "It takes nine blows, and {hero} feels every one.", goto: yard}
      lever:
        label: Prise out the staple
        words: [crowbar, pry, staple, prise]
        needs: crowbar
        check:
          action: [heave, strike]
          success: {text: "It draws like a milk tooth.", goto: yard}
          failure: {text: "The staple flies out and finds {hero}.", goto: yard}
      key:
        label: Look under the bucket
        hidden: true
        hint: A man who is always losing a key keeps it near the lock, and out of the rain.
        words: [lift the bucket, look under bucket, search the bucket]
        text: Linnet lifts her feet. The key is underneath, with a label that says KEY. The gate opens like a lamb.
        goto: yard

  yard:
    title: The bailiffs
    text: >-
      Alderman shakes himself, and the bell rings out like a wedding. Bailiffs tumble from the bothy with cudgels,
      behind a man in a splendid hat. "That," says Head Bailiff Crake, "is evidence."
    fight:
      foes:
        - {name: bailiffs, goons: 6, boss: Head Bailiff Crake}
        - {name: under-bailiffs, goons: 6 if party > 1 else 0, boss: Deputy Mudge}
        - {name: turnip wardens, goons: 6 if party > 4 else 0, boss: Old Sprout}
      rounds:
        - if: round == 2 and foes_left > 1
          text: '"The turnips!" someone howls. "There''s sheep in his lordship''s turnips!" There is a rush to see.'
          drop: foes_left - 2 if party == 1 and foes_left > 3 else foes_left
        - if: round == 3 and not blown
          text: Alderman leads the flock on a lap of the yard, at the gallop. Only the most stubborn stay upright.
          drop: foes_left
        - if: round == 3 and blown
          text: Alderman has had enough. He leans on the wall, four hundred sheep lean on him, and you leave by the gap.
          goto: crossroads
        - if: round == 4
          text: Everyone is blowing hard. This cannot go on much longer.
          set: {blown: true}
      won: {text: "The last bailiff sits down in the mud and elects to stay there.", goto: pie}
      parlay:
        text: >-
          Crake finds what is left of his hat. "If a dangerous animal broke out by itself," he says slowly, "then
          nobody beat us." He writes that down, signs it, and gives you the copy. On the way out he shows it to the
          gatepost, which nods.
        set: {signed: true}
        goto: crossroads
      retreat: {text: "You go out through the turnips at a run. A clanking follows you.", goto: crossroads}
      lost: trough

  pie:
    text: On the bothy step you find the watchman's supper, still warm. You eat it as you cross the yard.
    bruises: -6
    everyone: true
    goto: gatepost

  # A party flattens any Boss long before round four. A golem lasts, so that they too meet the reset and the parlay.
  gatepost:
    title: The gatepost
    text: >-
      At the wicket, the gatepost pulls its feet out of the ground. It is a golem, bought second-hand, with NO SHEEP TO
      STRAY stamped across its chest.


      "You'll never break it," calls Linnet. "Just keep it busy. It has to stop and think every so often, and then
      it'll listen to anybody."
    set: {blown: false}
    fight:
      foes:
        - {monster: golem, hp: 12 * party, attacks: 1 + party // 3, cornered: true}
      rounds:
        - {if: round == 2 and not blown, text: "It picks up a ewe, dusts her, and puts her back behind it."}
        - {if: round == 3 and not blown, text: "It is swinging harder now, and steam is coming out of the lettering."}
        - if: round == 2 and blown
          text: >-
            Alderman has had enough. He leans on the wall, four hundred sheep lean on him, and it lies down. You leave
            the golem guarding the wicket.
          goto: crossroads
        - if: round == 4
          text: Something inside its head is running down. One more round, and it will have to think.
          set: {blown: true}
      won: {text: '"Well, I never," says Linnet. You lead Alderman out over the crockery.', goto: crossroads}
      parlay:
        text: >-
          You put it to the golem that a sheep who knows where he is going cannot be said to stray. It thinks this
          over, and holds the wicket open.


          Crake limps up, sees a way to keep his job, and writes that the fault lay with the gatepost. He signs it and
          gives you the copy.
        set: {signed: true}
        goto: crossroads
      retreat: {text: "You go out through the turnips at a run. A clanking follows you.", goto: crossroads}
      lost: trough

  trough:
    text: >-
      You wake in the horse trough, round the back of the pound. The bailiffs have gone to bed. Alderman is looking at
      you through a hatch in the wall, which has only a latch, and the sky is getting light.
    rest: 1
    details:
      latch: A well-thrown pebble would lift it.
      sky: You have time for one try.
    choices:
      throw:
        label: Knock the latch up with a pebble
        words: [pebble, stone, latch, shoot]
        check:
          action: aim
          success: {text: "Click. He strolls out.", goto: crossroads}
          failure: mutton
      lure:
        label: Show him the oats
        words: [oats, feed, tempt, sack]
        needs: oats
        text: He does not trouble with the latch.
        goto: crossroads

  crossroads:
    title: The crossroads
    text:
      - >-
        A mile on, you look back. Behind you walks Alderman, and behind his bell the whole Swaundlow flock. Last comes
        Linnet, running. Downhill you can see the smoke of the Draggles' camp, where nothing is cooking.
      - if: asked_linnet
        text: '"Four hundred months," she says. "That''s thirty-three years. I worked it out on the way. Please."'
        else: '"It''s a month on my bond for every head I lose," she says. "I''d have been free in spring. Please."'
    details:
      bell: One buckle holds it on.
      flock: Milk, wool and lambs for eleven families. House Swaundlow has forty flocks like it.
      camp: Sacking tents. They have already built a fold.
    people: [linnet]
    choices:
      deliver:
        label: Leave the bell on, and lead them all to the Draggles
        words: [camp, downhill, flock, continue, keep]
        goto: four_hundred
      unbuckle:
        label: Give Linnet the bell, and take only Alderman
        words: [remove, buckle, return, unfasten]
        goto: one_sheep
      wolves:
        label: Persuade Linnet to swear that wolves took a dozen
        words: [dozen, twelve, lie, compromise]
        if: asked_linnet
        once: true
        check:
          action: speak
          dice: 0 if signed else -1
          success: a_dozen
          failure: {text: '"I''d go red," she says. "They''d know. You take them all, or you take just him."'}

  four_hundred:
    title: Four hundred and one
    text:
      - >-
        "Well, fancy that," says Gammer Hask. By noon Swaundlow's marks are scrubbed off and there is milk in every
        tent. The small boy is shown a cheese. She pays you the nine silver, and the button.
      - {if: signed, text: "Nobody comes looking. Crake has put it in writing that you were not to blame."}
      - Years later you pass a Swaundlow pasture, and Linnet is still in it. She does not wave.
    ending: success

  one_sheep:
    title: One sheep
    text: >-
      Linnet goes up the road ringing, and the flock goes with her. Gammer Hask looks past you for a long time at the
      empty hill. "I said the bell stays on." She keeps the stocking, but she puts her face in his wool.


      In spring Linnet walks out free. By then there are eight families in the camp; the rest have gone to beg in
      Edgmont.
    ending: partial

  a_dozen:
    title: A bad night for wolves
    text:
      - >-
        Linnet picks out twelve ewes in lamb, takes the bell, and goes home practising her face. Gammer Hask counts
        them twice and docks you four silver. It will be a thin winter, but there will be a flock at the end of it.
      - if: signed
        text: With Crake's paper to wave, Linnet is believed.
        else: Linnet is nearly believed. It costs her one more summer.
    ending: success

  mutton:
    title: Dawn
    text: >-
      The butcher's cart comes at dawn, and you are in no state to stop it. You carry the news to Gammer Hask. She
      nods, and asks if anyone thought to keep the bell.
    ending: failure

  lane:
    title: The long way round
    text: >-
      "No," she agrees. "It's only a sheep." She takes her stocking and goes.


      At midnight your road passes the pound. A pair of boots is sticking out from the top of the wall, kicking
      feebly. Gammer Hask has gone herself, and a lantern is coming round the corner.
    details:
      boots: More hole than boot.
      lantern: Carried by a bailiff. House Rosch fines trespassers a month in the turnip fields.
    choices:
      pull:
        label: Lift her down
        words: [rescue, catch, boots, grab]
        check:
          action: heave
          success: {text: "She weighs no more than a wet coat.", set: {helped: true}, goto: walked}
          failure: {text: "She comes loose on the wrong side. You hear the bailiff clear his throat.", goto: walked}
      distract:
        label: Put out the lantern with a stone
        words: [throw, stone, shoot, light]
        check:
          action: aim
          success: {text: "In the dark you hear her slither down and run.", set: {helped: true}, goto: walked}
          failure: {text: "The bailiff raises his lantern to see what flew past.", goto: walked}
      pass:
        label: Keep walking
        words: [leave, ignore, onward, road]
        goto: walked

  walked:
    title: Only a sheep
    text:
      - if: helped
        text: Gammer Hask gets home with a torn skirt and no sheep. She does not thank you.
        else: Gammer Hask gets a month of pulling turnips, in the rain.
      - >-
        That winter the Draggles take to stopping travellers on the Ohlzer road. They are polite about it, and there
        are a great many of them. They have your boots off you twice.
    ending: refused
