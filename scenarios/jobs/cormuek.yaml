# A race against the clock. The mine is lost when `hours` reaches `flood`. Slow routes are safe, and there is not time
# to take them all. Breaching the troll's dam buys time; stopping the golem's pump spends it. A party that gets through
# a group check with fewer Hits than heroes loses an hour to its stragglers.
title: The Water at Cormuek
rules: bastards
summary: >-
  Nineteen miners, nine hours and a rising flood. You are being paid to fetch the golem that is keeping them alive.
tone: urgent, dark and humane
warnings: [drowning, confined spaces, being buried alive, walking skeletons, crush injury, servitude]
vars:
  flood: 9              # the hour at which the water takes the lower mine
  pay: 120
  below: false          # the clock can catch you
  promised: false       # you gave the guild your word, and have its plan of the workings
  breached: false
  leading: false        # the shift is with you
  left_pim: false
  book_to: 0            # 1 the guild, 2 the House, 3 Hanne
legacy:
  torch_and_hammer: 0
  boolkeren: 0
  miners_saved: false
  golem_freed: false
  refused_cormuek: false
  wolf_spared: false
  sold_baileymen: false
  refused_riverlands: false
show:
  Hours gone: hours
  Hours until the flood: max(0, flood - hours)
show_if: visited(pithead)
items:
  rope: {name: a climbing kit, words: [rope, line, grapnel, pitons]}
  powder: {name: a keg of blasting powder, words: [powder, keg, explosive, fuse]}
  ham: {name: a smoked ham, words: [ham, meat, food, bait]}
  tile: {name: the golem's tile, words: [tile, heart], unique: true}
  book: {name: the shift book, words: [book, ledger, orders], unique: true}
triggers:
  water:
    if: below and hours >= flood
    goto: deluge
  roof:
    if: below and alarms >= 2 + party // 2
    text: You have made too much noise in a tired hill. Dust sifts on your neck, and a prop bends like a knee.
    check:
      reaction: dodge
      because: Nobody blocks a hill.
      who: all
      success: {text: The roof lands where you were.}
      failure: {text: Digging out takes an hour., bruises: 1, everyone: true, hours: 1}
defeat: end_lost
start: office
scenes:
  office:
    title: The counting house at Cormuek
    text: >-
      "At four this morning my silver mine struck water," says Lucan Boolkeren. His office is full of buckets, for the
      leaks. "In nine hours the lower levels will be full and I shall cap the shaft. On the Seventh Level is a golem,
      working the pump. I lease it from Fyneus Louffmir, the potter, and if I lose it the forfeit will finish my House.
      What makes it go is a tile in its chest. The rest is only clay. Bring me the tile."

      Through the window you can see women standing in the rain.

      "There is also a shift of miners trapped on the Eighth," he says. "Nineteen. The pump is what is keeping the water
      off them. I am not paying for the shift."
    details:
      buckets: Solid silver, from the good years. They are the last of it.
      window: Nobody out there is shouting. They have done this before.
      tile: '"I sent the order to stop pumping and come up. It has never disobeyed before. I suppose it is damp."'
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
          success: {text: "He looks round the room and adds a bucket. It is solid silver.", add: {pay: 40}}
          failure: {text: '"I have masons," he says.'}
      inquire:
        label: Ask why he must cap the shaft
        words: [cap, seal, shaft, masons]
        once: true
        text: >-
          "A closed mine owes no wages and holds no inquest. My grandfather had to do the same with part of the Fourth
          Level, and he was a very kind man. He bred canaries." He moves a bucket an inch with his foot. "I have no
          objection to your meeting the shift, if it is on your way. I merely cannot afford them."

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
    hours: 1 if refused_riverlands else 0
    details:
      plan: Sixty years of corrections. It would help wherever there is a way to find.
      apron: The guild has been owed money by great men ever since the invasion. She means to collect from one.
    market: true
    choices:
      promise:
        label: Promise her the book
        words: [agree, swear, plan, guild]
        text: She tucks the plan into your belt. "We remember who keeps their word. We've a book for that too."
        set: {promised: true}
        goto: prepare
      demur:
        label: Promise nothing
        words: [decline, nothing, shrug, onward]
        text: '"Honest, anyway," she says, and puts the plan back in her apron.'
        goto: prepare

  prepare:
    text: You wintered in these hills once, and left some things in a dry culvert.
    stash: {suggest: [rope, powder, ham], then: shaft}

  shaft:
    title: The shaft
    text:
      - >-
        Warm air comes up out of the dark, and with it a slow beat, like a heart. The ladders go down as far as the
        Fourth Level, and a great many rungs are missing. The ore cable goes straight there.
      - if: sold_baileymen
        text: >-
          The man greasing the cable is very thorough. "Mother Tench's regards," he says, "from the Baileymen who
          hanged." He wipes his hands and stands back to let you at it.
      - if: party > 1
        text: >-
          Down there you will go at the pace of your slowest. When you all make haste, the odds shown are for losing no
          time. So long as half of you succeed, the stragglers cost only an hour.
    set: {below: true}
    details:
      beat: The pump. One stroke every four seconds, since four this morning.
      cable: Three hundred feet of tarred hemp. Stopping is the difficult part.
    choices:
      ladders:
        label: Climb down, testing each rung (2 hours)
        words: [ladder, climb, rungs, careful]
        text: The daylight shrinks to a coin, and then is spent.
        hours: 2
        goto: fourth
      slide:
        label: Slide down the cable (no time; stragglers cost 1 hour, a fall 3)
        words: [cable, slide, jump, fast]
        check:
          action: leap
          who: all
          dice: -1 if sold_baileymen else 0
          need: party
          success: {text: You arrive with smoking gloves., goto: fourth}
          short:
            text: Somebody sticks halfway and has to be talked down.
            hours: 1
            goto: fourth
          failure:
            text: The last twenty feet take no time at all. Getting up takes three hours.
            bruises: 2
            everyone: true
            hours: 3
            goto: fourth
      abseil:
        label: Go down on your own rope (1 hour)
        words: [rope, abseil, kit]
        needs: rope
        text: It is a pleasure to hang from something that House Boolkeren has not maintained.
        hours: 1
        goto: fourth

  fourth:
    title: The Fourth Level
    text: >-
      The haulage road curves away downhill, the long way round. The short way has been bricked up, long ago, and the
      bricks have since been pushed out from the other side. Beyond them you can hear picks.

      Nobody has been paid to work this level for sixty years. Pale mushrooms grow on the props, and somewhere there
      is a draught, which might mean an air shaft.
    details:
      bricks: The Boolkeren crest is stamped on each. The inner faces are scored all over.
      mushrooms: Miner's bread. Wholesome, if you can spare an hour to gather it.
      road: Three miles, with nothing living in them. Your lamp burns low at the mouth of it.
    forage: true
    choices:
      shortcut:
        label: Go towards the picks (1 hour)
        words: [bricks, short, picks, noise]
        hours: 1
        goto: stope
      haulage:
        label: Take the haulage road (3 hours, or less if you find a cart)
        words: [road, long, round, safe]
        goto: incline
      draught:
        label: Hunt for an air shaft (1 hour, or 2 wasted)
        words: [search, air, scan, vent]
        once: true
        check:
          action: aim
          dice: (1 if promised or archetype(ranger) else -1) - (1 if refused_riverlands else 0)
          success: {text: Your lamp flame leans. You follow it down a chimney as tight as a boot., hours: 1, goto: weir}
          failure: {text: You crawl a long way and come out beside your own footprints., hours: 2}

  incline:
    title: The haulage road
    text: >-
      The air is stale enough to make you yawn. After the first mile the road tips downhill, and at the top of the slope
      an ore cart stands on the rails. Someone has chalked NO on it.
    details:
      cart: It has a brake lever. The lever is not attached to anything.
      rails: They run straight for a good way, and then there is a bend.
    choices:
      ride:
        label: Ride the cart (1 hour; 2 with stragglers, 3 with a crash)
        words: [cart, rails, roll]
        check:
          reaction: [dodge, block]
          who: all
          dice: -2
          need: party
          success: {text: "You and the cart part company at the bend, by agreement.", hours: 1, goto: weir}
          short:
            text: The cart reaches the bend a passenger short. Somebody got off a mile back, and has to be waited for.
            hours: 2
            goto: weir
          failure:
            text: The cart takes the bend. You go straight on, and walk the rest.
            bruises: 2
            everyone: true
            hours: 3
            goto: weir
      trudge:
        label: Walk it (3 hours)
        words: [walk, foot, slow]
        text: Nothing whatever happens, for three hours, to the sound of the pump.
        hours: 3
        goto: weir

  stope:
    title: The old shift
    text: >-
      Skeletons are working the face, in the dark, in good order. They have worn their picks down to the handles and
      the rock has not a grain of silver in it. Each wears a brass tally at the neck. By the far door a bell hangs from
      a beam, high up, with its rope rotted off.

      This is the shift that was down the last time a Boolkeren closed a level. Nobody ever rang them out.
    details:
      tally: A number, to be handed in at the end of the day. No tally, no wages.
      bell: Thirty paces off, and the size of a hat. A stone might reach it.
    choices:
      ring:
        label: Ring the bell with a thrown stone
        words: [bell, stone, throw, shoot]
        check:
          action: aim
          dice: -1
          success: knocked_off
          failure: {text: You hit the foreman., goto: bones}
      call:
        label: Call the end of the shift, as one who has longed for it
        words: [shout, dismiss, tools, home]
        if: status(drone) or status(trash) or archetype(bard)
        check:
          action: speak
          success: knocked_off
          failure: {text: They take you for management., goto: bones}
      creep:
        label: Creep along behind them
        words: [sneak, tiptoe, quiet, past]
        check:
          action: leap
          who: all
          penalty: alarm
          success: {text: One of them moves its feet to let you by., goto: weir}
          failure: {text: Something rolls under your boot. Its owner wants it back., goto: bones}
      smash:
        label: Smash a way through before they turn round
        words: [fight, charge, break]
        check:
          action: strike
          who: all
          dice: -2
          success: {text: It is like running through a crockery stall. You do not look back., alarms: 1, goto: weir}
          failure: {text: Sixty years of swinging a pick have left them surprisingly solid., goto: bones}

  bones:
    text: The picks stop. The whole shift turns round, and the nearest start towards you.
    fight:
      foes:
        - {name: skeletons, swarm: 4 * party - 1}
      rounds:
        - {if: round == 2, text: They fight as they worked. When one falls the next steps into its place.}
      choices:
        toll:
          label: Break through and hit the bell
          words: [bell, ring, clang]
          check: {action: run, dice: -1, success: {hours: 1, goto: knocked_off}}
      won: {text: The last hand goes on chipping at the floor. It has all taken an hour., hours: 1, goto: weir}
      retreat: {text: You lose them in the old workings and then lose yourself., hours: 2, goto: weir}

  knocked_off:
    text: >-
      The end of the shift goes echoing round the walls. They straighten, by stages, and stack their picks. Each in
      passing puts a tally into your hand. Then they sit down along the wall, with their legs out, and are bones.

      The last one points you to a ladder that is on nobody's plan. It gives you back an hour.
    add: {flood: 1}
    goto: weir

  weir:
    title: The Sixth Level
    text: >-
      Here is the great drain, which ought to carry whatever the pump lifts out to the river. A troll has built a dam
      across it, and half the water is spilling back down the mine.

      She sits on top with her feet in the pond, feeding crumbs to some blind white fish.

      "Shh," she says. "Eleven years, these took to breed. Was two to start with."

      The way down is directly behind her. A crawlway goes round. With that dam gone, you would gain two hours
      on the water.
    details:
      dam: Pit props and rubble, beautifully fitted. One prop is holding all the rest.
      fish: Hundreds. She has names for them, though it is mostly the same name.
      crawlway: Half full of mud, and not getting any emptier.
    choices:
      reason:
        label: Tell her about the miners, and help move her fish (1 hour, or a fight)
        words: [talk, persuade, explain, fish]
        hours: 1
        check:
          action: speak
          dice: 1 if status(freak) else -1
          success:
            text: '"Nineteen," she says. "In the dark. And can''t breathe water?" You carry fish in your hat.'
            goto: breach
          failure: {text: '"Always more miners," she says, getting up. "Isn''t more fish."', goto: troll}
      bribe:
        label: Buy the dam with a ham (1 hour)
        words: [ham, feed, meat, trade]
        needs: ham
        text: She eats it slowly, thinking. Then she moves her fish to a side pool, one by one, and stands back.
        take: ham
        hours: 1
        goto: breach
      slip:
        label: Dart past her and leave the dam (no time; stragglers cost 1 hour, a slip means a fight)
        words: [dart, run, dash, past]
        check:
          action: run
          who: all
          need: party
          success: {text: '"Said shh," she calls after you.', goto: pump}
          short:
            text: She catches the hindmost by the belt. There is a long talk about fish before she lets go.
            hours: 1
            goto: pump
          failure: {text: You fall in the pond. It is the worst thing you could have done., goto: troll}
      challenge:
        label: Tip her off the dam and tear it down (1 hour, or a fight)
        words: [topple, kill, charge, shove]
        check:
          action: heave
          who: all
          dice: -2
          success:
            text: She goes in backwards. She is still scooping fish into her lap when you find the key prop.
            hours: 1
            goto: breach
          failure: {text: It is like shoving the hill. She looks round to see what you want., goto: troll}
      crawl:
        label: Take the crawlway and leave the dam (2 hours)
        words: [crawlway, mud, round]
        text: You go round on your elbows, tasting the Sixth Level.
        hours: 2
        goto: pump

  troll:
    text: >-
      She puts the crumbs somewhere safe and picks up a length of rail. Standing, she has to bend her neck under the
      roof. "Come away from the edge," she says. "You'll frighten them." Behind her knee, one prop holds up the dam.
    fight:
      foes:
        - {monster: troll, name: the troll, hp: 2 + 4 * party, attacks: 2 * party - 1, after_four: parlay}
      choices:
        prop:
          label: Knock out the key prop
          words: [prop, dam, kick]
          once: true
          check:
            action: strike
            dice: 0 if archetype(slayer) or archetype(prizefighter) else -1
            success: {text: She drops the rail and goes after her fish with both hands., hours: 1, goto: breach}
      won: {text: The fish gather where her feet used to be. You spend an hour on the dam., hours: 1, goto: breach}
      fled: {text: She goes off with one fish cupped in her hands. The dam takes an hour., hours: 1, goto: breach}
      parlay: {text: '"Take it, then," she pants. "Let me get the little ones out."', hours: 1, goto: breach}
      retreat: {text: You dive into the crawlway. It is a long one., hours: 2, goto: pump}

  breach:
    text: >-
      The dam folds, and the pond leaves down the drain with a noise like applause. A cold thread of river air comes
      back. You have gained two hours, and perhaps another way out.
    set: {breached: true}
    add: {flood: 2}
    goto: pump

  pump:
    title: The Seventh Level
    text: >-
      The golem is nine feet of red clay, bent over a pump handle made for eight men. It stands in water to the knees,
      and its legs are going soft. A glazed tile is set in its chest.

      Beside it a pipe runs down through the floor. Someone below is knocking on the pipe. Between strokes, with one
      finger, the golem knocks back.

      If you take the tile now the pump will stop, and the flood will come three hours sooner. You will pass this way
      again on the climb back.
    details:
      tile: >-
        Louffmir's thumbprint, fired in, and under it a line of script that says whose it is. Without that line it would
        be worth nothing to anyone but the golem.
      pipe: Nineteen knocks, a pause, and nineteen again. They are letting it know that they are all still there.
      legs: Someone has tried to keep the wet off them with a pair of sacks, tied on with bootlaces.
    choices:
      descend:
        label: Leave it pumping and go down for the shift
        words: [down, miners, rescue, eighth]
        text: It shifts one foot to let you reach the ladder, and does not miss a stroke.
        goto: sump
      spell:
        label: Work the handle while it mends its legs (gain 1 hour, or lose 1)
        words: [help, handle, mend, relieve]
        once: true
        check:
          action: heave
          who: all
          dice: -1
          success: {text: It mends itself with mud and comes back stronger. It pats your head., add: {flood: 1}}
          failure: {text: The handle throws you off. The water has gained an hour before the pump catches., hours: 1}
      knock:
        label: Knock on the pipe
        words: [pipe, signal, tap, message]
        once: true
        text: >-
          There is a silence, and then a storm of knocking, too fast to count. The golem looks at your hand and at its
          own. It repeats your knock exactly, twice, the way a child tries a new word. When it bends to the handle again
          you see a speaking tube behind it, for orders from the office. It has stuffed the tube with clay.
      seize:
        label: Take the tile now, though it will fight (costs 3 hours)
        words: [tile, take, fight, prise]
        goto: clay

  clay:
    text: It sees where you are looking. It goes on pumping with one hand, and closes the other.
    fight:
      foes:
        - {monster: golem, name: the golem, hp: 8 + 4 * party, attacks: 2 * party - 1, cornered: true}
      rounds:
        - {if: round == 2, text: "It could reach you easily, if it let go of the handle."}
      choices:
        undercut:
          label: Hack at its softened legs
          words: [legs, knees, hack]
          once: true
          check: {action: strike, success: {text: It sinks to one knee and pumps from there., wound: 3}}
      won: {text: It goes down on its knees. Even then it gets in one more stroke., goto: stopped}
      parlay: {text: You lower your weapons. It points down the ladder., hours: 1, goto: sump}
      retreat: {text: It lets you go. The only way open is down., hours: 1, goto: sump}

  stopped:
    text: >-
      The tile comes away warm. The clay stays as it was, one finger lifted, and you notice how quiet a mine is.

      Below you someone knocks on the pipe, and waits, and knocks again. You have what you were sent for.
    give: tile
    add: {flood: -3}
    details:
      tile: "{pay} silver. It is cooling."
      pipe: They are knocking faster now.
    choices:
      depart:
        label: Leave them, climb out and collect your pay (2 hours)
        words: [up, surface, abandon, pay]
        text: The pipe runs beside the ladder for a good part of the way.
        hours: 2
        branch:
          - {if: hours >= flood, goto: deluge}
          - {goto: end_paid}
      relent: {label: Go down for them anyway, words: [down, miners, rescue], goto: sump}

  sump:
    title: The Eighth Level
    text: >-
      The ladder ends in black water. The gallery dips here before it rises to where the shift must be, and for forty
      yards the roof is a hand's breadth above the flood, or less. Loose timbers nudge about. A dinner tin floats by,
      neatly tied up in a cloth.
    details:
      timbers: Enough to dam the dip and bail it, given time.
      tin: Bread, an onion, and a note that says COME STRAIGHT HOME.
    choices:
      swim:
        label: Swim it (no time; stragglers cost 1 hour, half drowning 3)
        words: [dive, water, breath]
        check:
          action: run
          who: all
          need: party
          success: {text: You come up on the far side with your lungs in your mouth., goto: rockfall}
          short:
            text: You come up on the far side, count heads and go back under. There is a good deal of coughing.
            hours: 1
            goto: rockfall
          failure:
            text: You lose the roof, and then which way is up. It is a long while before you stop coughing.
            bruises: 2
            everyone: true
            hours: 3
            goto: rockfall
      rig:
        label: Rig a hand line and haul through (1 hour)
        words: [rope, line, haul]
        needs: rope
        text: You go through on your back, kissing the roof, and leave the line for the return.
        hours: 1
        goto: rockfall
      contrive:
        label: Contrive something from the wreckage (1 hour, or 2)
        words: [raft, build, improvise, float]
        check:
          action: any
          dice: -1
          success: {text: It would not pass a guild inspection. It gets you across., hours: 1, goto: rockfall}
          failure: {text: The second attempt works., hours: 2, goto: rockfall}
      bail:
        label: Dam the dip and bail it (2 hours)
        words: [timbers, drain, bucket]
        text: You lower the water to your chin and wade.
        hours: 2
        goto: rockfall

  rockfall:
    title: The fall
    text: >-
      The roof is down. One slab the size of a barn door is wedged across the gallery, with rubble packed round it, and
      through the rubble comes a hymn, sung flat to save air.

      You shout. The hymn stops. "About time," says a woman.
    details:
      slab: It might be walked aside. It might also be what is holding up the hill.
      hymn: The one about green pastures. They have been leaving out the verse with the still waters.
    choices:
      shift:
        label: Heave the slab aside (1 hour, or 2 if it slips)
        words: [slab, lift, lever, push]
        check:
          action: heave
          who: all
          dice: 1 if promised else 0
          success: {text: It turns on one corner like a door., hours: 1, goto: refuge}
          failure: {text: "It slips, and the hill clears its throat. You dig.", hours: 2, alarms: 1, goto: refuge}
      blast:
        label: Blast it (no time, and the roof will not like it)
        words: [powder, keg, fuse, explode]
        needs: powder
        text: You tell them to stand back. "Where?" says the woman. It works, and the roof goes on ticking afterwards.
        take: powder
        alarms: 0 if archetype(alchemist) or status(army) else 2
        goto: refuge
      dig:
        label: Dig round it, propping as you go (2 hours)
        words: [rubble, tunnel, prop, shovel]
        text: At last you pull out a stone and there is a hand behind it.
        hours: 2
        goto: refuge

  refuge:
    title: The shift
    text: >-
      Nineteen people on a ledge, round one candle. The shift boss, Hanne Druck, has the book buttoned inside her shirt.

      "Who's paying for us?" she says, and then, "No. I thought not." She hands you the book. "You'll want this.
      Boolkeren's order to cut the pillar. And my name under it, saying it was safe, for double rates. I knew it wasn't.
      It'll finish him, and the guild will have my right hand for it. That's the rule, and I voted for it."

      Eighteen can walk. Old Pim's leg is under a rock. "An hour to get that off," he says, "and an hour to get this lot
      back through the dip, and then the climb. I can count, Hanne. Leave us the candle."
    give: book
    set: {leading: true}
    details:
      book: Wrapped in oilcloth. His signature has a flourish. Hers has gone through the page.
      candle: They have been lighting it for one minute in every ten.
      rock: It would have to come straight up, first try. If it rolled, the job would be twice as long.
    choices:
      question:
        label: Ask Hanne why she signed
        words: [ask, pillar, signed, reason]
        once: true
        text: >-
          "Because the pillar was the last silver in the hill, and he'd have shut us by midwinter. Because we'd been on
          half pay since lambing." She does not lower her voice. "I told this lot I'd sounded it. I had. It rang like a
          jug." Nobody on the ledge says anything. They have had all day to.
      extract:
        label: Dig Pim out properly (1 hour)
        words: [dig, save, free, careful]
        text: He calls you several kinds of fool, and holds on to your collar very hard.
        hours: 1
        goto: return_trip
      hoist:
        label: Lift the rock in one go (no time, or 2 hours)
        words: [lift, rock, heave]
        check:
          action: heave
          dice: -1
          success: {text: "{hero} lifts, and Hanne drags him clear by the ears.", goto: return_trip}
          failure: {text: It rolls. Pim faints; it is two hours before he is out., hours: 2, goto: return_trip}
      abandon:
        label: Leave him to die, with the candle
        words: [candle, abandon, sacrifice, leave]
        text: They file past and each touches his cap. He starts the hymn again as you go, with all the verses.
        set: {left_pim: true}
        goto: return_trip

  return_trip:
    text: >-
      The dip has filled to the roof. Most of them cannot swim, so you pass them through like parcels, hand to collar,
      and Hanne counts them up the ladder to the Seventh.
    hours: 1
    branch:
      - {if: hours >= flood, text: She has got as far as five., goto: deluge}
      - if: has(tile)
        text: They stop at the clay figure by the pump. One of them takes off his cap. Nobody asks you anything.
        goto: way_out
      - goto: reckoning

  reckoning:
    title: The pump again
    text:
      - >-
        The golem counts them as they come up, a finger on each head. The water is at its waist.

        "We call him Monday," says Hanne. "He's never had a day off either."

        It looks at you. Then it leans forward, still pumping, until the tile is within your reach. It has done what it
        stayed for. While the handle moves you have time to climb; once it stops, you will have an hour less.
      - if: flood - hours <= 1
        text: Hanne looks at the water. "That's our last hour," she says. "Stop that pump and we all drown here."
    details:
      tile: One line of script makes it property. A knife point would take that off, and your fee with it.
      handle: Worn to the shape of its hands. Left here, it will pump until it dissolves.
    choices:
      claim:
        label: Take the tile and earn your pay (costs 1 hour)
        words: [take, tile, prise, fee]
        text: It comes out easily. The face does not change; it never could. Hanne looks at you once.
        give: tile
        add: {flood: -1}
        goto: way_out
      release:
        label: Scratch out the owner's line and set it free (costs 1 hour)
        words: [free, scratch, knife, liberate]
        add: {flood: -1}
        goto: unbound
      forsake:
        label: Leave it pumping to cover your climb
        words: [pumping, stay, sacrifice]
        text: It nods, and straightens, and takes a better grip.
        goto: way_out

  unbound:
    text: >-
      The glaze comes off in a curl. The pump slows, and stops. The golem opens its hands and looks at the insides of
      them, which it has never seen.

      It studies your face for some time, as if learning it. Then it picks up the two weakest miners and waits to be
      shown the way. Nobody has told it to.
    goto: way_out

  way_out:
    title: The way up
    text:
      - >-
        The water follows you up the steps. There is one ladderway, fit for one climber at a time, and an ore hoist that
        would take everybody at once if its chain held. You must have them clear before the last hour is gone.

        "There's a gate at the top," says Hanne. "Leave a bit over for the gate."
      - {if: flood - hours == 2, text: Any way that takes two hours will be too slow.}
      - {if: flood - hours == 1, text: Any way that takes even an hour will be too slow.}
      - {if: breached, text: "Or there is the drain that you opened, running fast towards the river."}
      - if: breached and wolf_spared
        text: >-
          Far down it swings a ferry lantern. Ysolt Marl, the werewolf you spared, has heard where you went, and has
          come to pay a debt.
    details:
      ladderway: Safe enough. These people can hardly lift their arms.
      chain: Rusted thin. The counterweight would have to be knocked loose with one clean blow.
    choices:
      climb:
        label: Send them up the ladderway (2 hours)
        words: [ladder, ladderway, slow]
        text: They go up rung by rung, each with a shoulder under the one above. The water takes the rungs as they go.
        hours: 2
        goto: grating
      drive:
        label: Drive them up it at a run (1 hour; at worst 2)
        words: [hurry, run, race, shout]
        check:
          action: [run, speak]
          who: all
          need: party
          success: {text: You use language that Hanne asks you to repeat later., hours: 1, goto: grating}
          short:
            text: The front of the line runs. The back of it has not been shouted at enough.
            hours: 2
            goto: grating
          failure: {text: A boy freezes halfway with everyone behind him., hours: 2, goto: grating}
      winch:
        label: Load the hoist and knock out the counterweight (no time; stragglers cost 1 hour, a fall 3)
        words: [hoist, chain, counterweight, lift]
        check:
          action: strike
          who: all
          dice: 0 if visited(unbound) else -2
          need: party
          success:
            text:
              - {if: visited(unbound), text: The golem takes the worst link of the chain in its fist and keeps it shut.}
              - The levels go by like pages.
            goto: grating
          short:
            text: The weight jams halfway out. After an hour's hammering it drops, and up you all go.
            hours: 1
            goto: grating
          failure:
            text: The chain parts at ten feet. You sort out whose limbs are whose and start on the ladder.
            bruises: 2
            everyone: true
            hours: 3
            goto: grating
      float:
        label: Ride the drain out to the river (1 hour, or 2)
        words: [drain, river, swim]
        if: breached and not wolf_spared
        hours: 1
        check:
          reaction: [block, dodge]
          who: all
          dice: -1
          need: party
          success: {text: You go down it in a line with your arms linked., goto: last_out}
          short:
            text: You go down it with your arms linked, and one link gives at the outfall. There is some fishing to do.
            hours: 1
            goto: last_out
          failure: {text: The line breaks at a bend. You go back for them one by one., hours: 1, goto: last_out}
      ferry:
        label: Take them down the drain to Ysolt's boat (no time)
        words: [drain, ysolt, boat, ferry]
        if: breached and wolf_spared
        text: Ysolt takes them off six at a time. She can see in the dark, and nobody asks her why.
        goto: last_out

  grating:
    title: The gate
    text: >-
      The way out of the lower mine is barred by an iron gate, put there to stop miners taking silver home. It is
      locked. On the dry side stands a young bailiff with a lantern, and behind you the shift is strung out down the
      shaft with the water at the last one's heels.

      "I'm to open for the tile," he says. "He was very clear. He didn't say about people." He is close to tears.
    details:
      gate: The only thing in Cormuek that has been kept in good repair.
      bailiff: He has the key in his fist. He went to school with two of the shift, and has a mother to keep.
    choices:
      display:
        label: Show him the tile
        words: [tile, show, present]
        if: has(tile)
        text: He is so relieved that he drops the key, twice.
        goto: last_out
      aside:
        label: Stand aside for the golem
        words: [golem, monday, clay]
        if: visited(unbound)
        text: >-
          The golem sets down its passengers and waits for an order. None comes. It thinks about that, and then it takes
          the gate off and hands it to the bailiff.
        goto: last_out
      order:
        label: Talk him into turning the key (no time, or 1 hour)
        words: [talk, persuade, command, key]
        check:
          action: speak
          dice: 1 if status(noble) or status(army) else -1
          success: {text: '"I could say you had it behind your back," he says, and opens up.', goto: last_out}
          failure: {text: He goes to ask. You are through the hinges before he comes back., hours: 1, goto: last_out}
      force:
        label: Break the gate down (no time, or 1 hour)
        words: [break, hinges, force, shoulder]
        check:
          action: [heave, strike]
          who: all
          dice: -1
          success: {text: The gate is sound. The rock that it is bolted to is not., goto: last_out}
          failure: {text: "It goes in the end, a bolt at a time.", hours: 1, goto: last_out}
      pick:
        label: Pick the lock while he looks the other way
        words: [lock, pick, wire]
        if: status(crook) or archetype(burglar)
        text: He studies the roof, and holds the lantern where it will do you most good.
        goto: last_out

  last_out:
    branch:
      - {if: hours >= flood, text: Most of them are still behind you., goto: deluge}
      - text: Hanne comes last. Behind her the mine fills with a long swallow, and you all make for the pithead.
        set: {below: false, miners_saved: true}
        goto: daylight

  deluge:
    title: The water
    text:
      - >-
        Your ears pop. A cold wind comes up the workings and puts out the lamp, and behind the wind is the water.
      - {if: leading, text: Hanne is shouting names. You get hold of somebody's wrist.}
      - Whatever you came for, there is only up. If you are slow now you will stay here.
    set: {below: false}
    check:
      action: run
      who: all
      success: {text: You reach the pithead on your hands and knees., goto: end_drowned}
      failure:
        text: It takes you off your feet and tries you against the walls, all the way up.
        bruises: 5
        everyone: true
        goto: end_drowned

  daylight:
    title: Daylight
    text:
      - >-
        The women go through the bailiffs as if they were a hedge. When the noise has died down, three people are
        looking at the book under your arm.

        Steward Grell holds out her hand: an inquest would take the mine from Boolkeren for good. Lucan Boolkeren
        murmurs that he could find eighty silver for waste paper. Hanne Druck, who would be judged along with him, says
        nothing. She stands by the brazier, rubbing her right wrist.
      - if: visited(knocked_off)
        text: >-
          You empty the brass tallies on to the pay table. A very old woman picks through them, finds a number, and asks
          Boolkeren for her father's wages.
      - {if: promised, text: '"You gave your word," says Grell.'}
    details:
      book: Both names are on the one page. There is no tearing it so as to leave only his.
      brazier: Hot enough. With no book there will be no inquest, and he will be hiring again by spring.
    choices:
      guild:
        label: Give the book to the Torch & Hammer
        needs: book
        words: [grell, steward, torch, inquest]
        set: {book_to: 1}
        goto: settled
      house:
        label: Sell it to Boolkeren
        needs: book
        words: [sell, boolkeren, lucan, silver]
        set: {book_to: 2}
        goto: settled
      burn:
        label: Let Hanne burn it
        needs: book
        words: [hanne, brazier, fire, destroy]
        set: {book_to: 3}
        goto: settled

  settled:
    text:
      - if: book_to == 1
        text: >-
          The inquest gives the mine to the guild, and every family damages. It also takes Hanne's hand. She holds it
          out herself, and afterwards learns to sign with the left, more slowly, reading everything first.
      - if: book_to == 2
        text: >-
          Boolkeren pays, and the flood becomes an act of God. Hanne keeps her hand. He keeps the page, and mentions it
          whenever he wants something called safe.
      - if: book_to == 3
        text: >-
          It is damp, and takes a long time. Nobody will ever answer for the pillar. That night Hanne goes to each house
          in turn and tells them herself.
      - {if: promised and book_to != 1, text: Grell writes your name in the other book.}
      - if: left_pim
        text: Pim's wife counts the heads twice. You tell her that he had a light.
        else: Pim loses the leg, and tells everyone that you were too slow.
    take: book
    set: {golem_freed: visited(unbound)}
    add:
      torch_and_hammer: 2 if book_to == 1 else (-1 if promised else 1)
      boolkeren: (1 if has(tile) else -1) + (1 if book_to == 2 else (-1 if book_to == 1 else 0))
    branch:
      - {if: has(tile), goto: end_both}
      - {if: visited(unbound), goto: end_free}
      - {goto: end_pumping}

  end_both:
    title: Paid in full
    text: >-
      Boolkeren wraps the tile in a napkin and counts out {pay} silver. The shift is alive and the job is done, and you
      cannot think of anyone who has managed both before.

      Louffmir sets the tile in new clay and leases it to a brickworks. They say that it is a good worker, with one
      fault. Whenever it passes a pipe, it stops and knocks.
    ending: success

  end_free:
    title: Monday
    text: >-
      There is no tile, so there is no fee. Louffmir's forfeit takes the Boolkerens' town house, and the buckets.

      The golem stands in the sun for three days, drying. The miners' children patch its legs. On the fourth morning it
      walks to where you are sleeping off the mine, knocks once on the doorpost, and waits until you knock back. Then it
      goes off down the road, stopping to look at things.
    ending: success

  end_pumping:
    title: One stroke in four seconds
    text: >-
      There is no tile, so there is no fee. The shift passes a hat round, and you take it, because they would be hurt.

      With an ear to the ground you can still hear the pump. It goes on under sixty feet of water for nine days, a
      little slower each day. The shift takes turns at the top of the pipe, so that there is always someone to answer.
    ending: partial

  end_paid:
    title: As contracted
    text:
      - >-
        Boolkeren counts out {pay} silver and thanks you for your professionalism. The cap is on by dusk. To reach the
        road you have to walk between the women, who make room.
      - One of them asks if you heard anything down there. You say that it was very quiet.
      - >-
        It is good silver and spends like any other. But you have taken to choosing inns by their plumbing, and will not
        stay at one where the pipes knock.
    add: {boolkeren: 2, torch_and_hammer: -2}
    ending: partial

  end_drowned:
    title: The cap
    text:
      - The masons have already mixed their mortar.
      - if: leading
        text: >-
          Five of the shift come up with you. Hanne Druck is not among them; she was at the back, counting. The book is
          pulp.
        else: Nobody comes up after you. The women wait until dark anyway, and then go home to take in the washing.
      - if: visited(unbound)
        text: The golem was last seen holding a door shut against the water. It had been free for about an hour.
      - if: has(tile)
        text: The tile has cracked across in the flood, and Boolkeren will not pay for halves.
        else: Boolkeren looks at your empty hands and goes indoors to write to Louffmir.
      - It is a handsome cap, with the crest on it. On still nights the village children dare each other to listen.
    add: {boolkeren: -1, torch_and_hammer: 0 if leading else -1}
    ending: failure

  end_lost:
    title: Out with the spoil
    text: >-
      You remember the floor, and the water finding you there. Two days later the hill spits you into the river through
      some crack of its own, and an eel-catcher is disappointed.

      By then the shaft is capped. The Torch & Hammer have cut the names of the shift into the stone, and yours below.
      It seems rude to correct them.
    add: {boolkeren: -1}
    ending: failure

  capping:
    title: The cap goes on
    text: >-
      The masons are finished by noon. As you cross the yard the women rush the shaft, and the bailiffs meet them with
      staves. Under your boots, faintly, the pump is still going.

      A small boy has got through, and is digging at the wet mortar with a spoon. A bailiff is walking towards him.
    details:
      mortar: It has a ton of granite on top of it. Nothing you do here will lift that.
      spoon: He has made a hole about the size of an egg.
    choices:
      snatch:
        label: Get to the boy first
        words: [boy, grab, rescue, run]
        check:
          action: run
          success: {text: He bites you. Then he tells you all nineteen names so that you will be sorry., goto: thaw}
          failure: {text: You take the stave meant for him. He tells you all nineteen names while you bleed.,
                    goto: thaw}
      pass:
        label: Keep walking
        words: [walk, ignore, road, away]
        text: >-
          You hear the spoon ring on the stones. The women watch you all the way to the gate, and will know you again.
          You are a mile off before you stop feeling the pump.
        alarms: 3
        everyone: true
        goto: thaw

  thaw:
    title: Pay day
    text: >-
      Weeks later a storm drives you back through Cormuek, and the only light is in the counting house. Boolkeren lets
      you in, and bolts the door. He has not been sleeping.

      "The pump stopped on Tuesday," he says. "All that time, under water. I used to lie there wishing it would. Then
      the digging started." He has the wage sheet out, and has been adding it up. "You might have gone down, you know. I
      did ask. I have been thinking that it is really as much your fault as mine."

      Nineteen skeletons are crossing the yard from a hole beside the cap, picked clean by whatever lives in that water.
      They form a queue at the pay window. The first one knocks.
    details:
      queue: Orderly. The one in front wears a shift boss's whistle, and has turned its head to look at you.
      window: The cash box is under it. He has been reckoning what they would be owed, at double time, to date.
    choices:
      wages:
        label: Open the cash box and pay them off by name
        words: [pay, names, cash, box]
        check:
          reaction: redirect
          because: They have come to be answered.
          dice: -1
          success: end_wages
          failure: {text: You get a name wrong. The shutter comes off its hinges., goto: pay_riot}
      eject:
        label: Put Boolkeren outside
        words: [boolkeren, throw, door, hand]
        check:
          action: heave
          success: {text: He weighs very little. They make room for him in the line., goto: end_shift}
          failure: {text: He clings to the doorpost and the door stays open., goto: pay_riot}
      defend: {label: Hold the counting house, words: [fight, barricade, smash], goto: pay_riot}

  pay_riot:
    text: They come in a few at a time, wiping their feet. They make no distinction between the House and its guests.
    fight:
      foes:
        - {name: the drowned shift, swarm: 1 + 3 * party}
      won: {text: You hold your corner. The rest of them have gone round you and found Boolkeren., goto: end_shift}
      lost: {text: They step over you on their way to Boolkeren., goto: end_shift}
      retreat: {text: You leave by the coal hole. Boolkeren does not fit., goto: end_shift}

  end_wages:
    title: Paid off
    text: >-
      It takes the cash box, the spoons and all the silver buckets. Each of them carries its wages down the street, lays
      them on a doorstep, and lies down beside them.

      In the morning the doors open, one after another. A small boy sits down on his step and begins sorting the coins
      from the finger bones. There had been nine hours, and everybody in Cormuek knows who was asked. You leave before
      the baker's is open.
    add: {torch_and_hammer: -1, boolkeren: -2}
    ending: refused

  end_shift:
    title: Twenty
    text: >-
      They take Lucan Boolkeren down the hole with them, and someone gives him a pick.

      The village is empty by summer. Carters say that you can hear the work going on from the road, and that the shift
      is still a few hands short. You go round by the other valley.
    add: {torch_and_hammer: -2, boolkeren: -1}
    ending: refused
