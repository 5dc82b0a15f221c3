# The golem, and the shift that it is keeping alive.
scenes:
  pump:
    title: The Seventh Level
    text: >-
      The golem is nine feet of red clay, bent over a pump handle made for eight men. It stands in water to the knees,
      and its legs are going soft. A glazed tile is set in its chest.

      Beside it a pipe runs down through the floor. Someone below is knocking on the pipe. Between strokes, with one
      finger, the golem knocks back.

      If you take the tile now the pump will stop, and the flood will come three hours sooner. You will pass this way
      again on the climb back.
    people: [monday]
    details:
      tile: >-
        Louffmir's thumbprint, fired in, and under it a line of script that says whose it is. Without that line it would
        be worth nothing to anyone but the golem.
      pipe: Nineteen knocks, a pause, and nineteen again. They are letting it know that they are all still there.
      legs: Someone has tried to keep the wet off them with a pair of sacks, tied on with bootlaces.
      sacks: Soaked through. Anything dry would do better.
      tube: A speaking tube from the office, stuffed with clay.
    topics:
      script: {text: PROPERTY OF F. LOUFFMIR. It is only in the glaze.}
      legs:
        text: It will outlast the mine, just. Nothing else could keep that handle going for more than a few minutes.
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
      wrap:
        label: Wrap its legs in your own coats
        words: [coat, cloak, wrap]
        hidden: true
        hint: Somebody has tried to keep its legs dry, with the wrong materials.
        once: true
        text: >-
          It stands a little straighter, and the stroke quickens: you have gained an hour. You will do the rest of this
          in your shirts, and feel it.
        add: {flood: 1}
        bruises: 2
        everyone: true
      sacking:
        label: Tie the sacks back round its legs
        words: [sacks, sacking]
        hidden: true
        hint: The sacks are slipping.
        text: >-
          They are as wet as it is. It thanks you with a nod, and looks for a moment at your coat, which is dry, and
          then politely away.
      hail:
        label: Unstop the speaking tube
        words: [tube]
        hidden: true
        hint: There is a tube behind the golem, and somebody at the other end.
        text: >-
          A small, well-bred voice is saying "Stop pumping and come up," as one says it for the hundredth time. Then,
          lower: "Are they still knocking?" The golem holds out its hand for the clay.

  clay:
    text: It sees where you are looking. It goes on pumping with one hand, and closes the other.
    fight:
      foes:
        - monster: golem
          name: the golem
          hp: 8 + 4 * party
          attacks: 2 * party - 1
          cornered: true
          weapon: its free hand
          lines:
            attacks:
              - It moves {hero} away from the pump, as one moves a cat.
              - Between one stroke and the next, it hits {hero}.
            hurt: A piece falls off. The stroke does not change.
      rounds:
        - {if: round == 2, text: "It could reach you easily, if it let go of the handle."}
        - if: round == 3
          text: The knocking from below has turned into a question. It stops defending itself for long enough to answer.
          wound: 2
      choices:
        undercut:
          label: Hack at its softened legs
          words: [legs, knees, hack]
          once: true
          check:
            action: strike
            success: {text: It sinks to one knee and pumps from there., wound: 3}
        splash:
          label: Throw water over it
          words: [splash, soak]
          once: true
          check:
            action: heave
            success: {text: Its shoulder slumps like a candle., wound: 2 + party}
      won: {text: It goes down on its knees. Even then it gets in one more stroke., goto: stopped}
      parlay: {text: You lower your weapons. It points down the ladder., hours: 1, goto: sump}
      retreat: {text: It lets you go. The only way open is down., hours: 1, goto: sump}
      turn_order: true

  stopped:
    text: >-
      The tile comes away warm. The clay stays as it was, one finger lifted, and you notice how quiet a mine is.

      Below you someone knocks on the pipe, and waits, and knocks again. You have what you were sent for.
    add: {flood: -3}
    give: tile
    details:
      tile: "{pay} silver. It is cooling."
      pipe: They are knocking faster now.
      clay: There is a square hole in it, with clean edges. The tile would go back.
    topics:
      dead: {text: "Whatever it was is in your hand, and still warm. The socket is undamaged."}
      water: {text: "About an inch a minute. The shift would need three hours of what is left, at the very best."}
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
      replace:
        label: Restart the golem
        words: [replace, restore]
        hidden: true
        hint: What came out might go back.
        text: >-
          The lifted finger comes down on the pipe, and finishes what it was saying. Then it gets up what is left of
          itself and takes the handle. You have two of the three hours back. It moves its foot to let you reach the
          ladder.
        take: tile
        add: {flood: 2}
        goto: sump

  sump:
    title: The Eighth Level
    text: >-
      The ladder ends in black water, cold enough to hurt. The gallery dips here before it rises to where the shift must
      be, and for forty yards the roof is a hand's breadth above the flood, or less. Loose timbers nudge about. A dinner
      tin floats by, neatly tied up in a cloth.
    details:
      timbers: Enough to dam the dip and bail it, given time.
      tin: Bread, an onion, and a note that says COME STRAIGHT HOME.
      water: So cold that it feels like being hit.
      roof: Smooth, with a few inches of air in the hollows.
    topics:
      cold: {text: "Forty yards, over your head, and just off freezing. Nothing lives in it yet."}
      hear: {text: "Very faintly, along the roof, a hymn. There is no other way to it."}
    obstacle:
      goal: get through the flooded dip
      success:
        text: You come out on the far side, blue, with no time lost.
        bruises: 1
        everyone: true
        goto: rockfall
      failure: {text: "The water hands you back, an hour later.", hours: 1}
    choices:
      swim:
        label: Swim it (a Bruise each and no time; stragglers cost 1 hour, half drowning 3)
        words: [dive, water, breath]
        check:
          action: run
          who: all
          need: party
          success:
            text: You come up on the far side with your lungs in your mouth.
            bruises: 1
            everyone: true
            goto: rockfall
          short:
            text: You come up on the far side, count heads and go back under. There is a good deal of coughing.
            hours: 1
            bruises: 1
            everyone: true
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
      salvage:
        label: Fish out the dinner tin
        words: [tin, dinner]
        hidden: true
        hint: Somebody down here has lost his dinner.
        once: true
        text: "Bread, an onion, and a note: COME STRAIGHT HOME. The lid is scratched PIM."
        give: tin
      scoop:
        label: Bail the dip with the silver bucket
        words: [pail, scoop]
        hidden: true
        hint: Bailing goes twice as fast with the right tool.
        if: has(bucket)
        text: It is the first work that Boolkeren silver has ever done in this mine. An hour, and you walk through.
        hours: 1
        goto: rockfall

  rockfall:
    title: The fall
    text: >-
      The roof is down. One slab the size of a barn door is wedged across the gallery, with rubble packed round it, and
      through the rubble comes a hymn, sung flat to save air. The pump pipe runs in beside it.

      You shout. The hymn stops. "About time," says a woman.
    people: [hanne]
    details:
      slab: It might be walked aside. It might also be what is holding up the hill.
      hymn: The one about green pastures. They have been leaving out the verse with the still waters.
      rubble: Loose, and sharp as crockery. Bare hands would be quick, and would pay for it.
      pipe: The pump pipe runs along the wall here, and up through every level.
    topics:
      roof: {text: "Two yards thick, with no way round. The roof will stand digging. It will hold powder against you."}
    obstacle:
      goal: get through the fall
      success: {text: "In an hour there is a hole, with a face in it.", hours: 1, goto: refuge}
      failure: {text: "The rubble settles back, with an hour of your work under it.", hours: 1}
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
      claw:
        label: Tear through the rubble with your hands (1 hour, and 3 Bruises each)
        words: [claw, hands]
        if: bruises < 6
        text: You leave a good deal of your fingers in it. Somebody on the other side is doing the same.
        hours: 1
        bruises: 3
        everyone: true
        goto: refuge
      summon:
        label: Knock on the pipe for the troll
        words: [troll, summon]
        hidden: true
        hint: Somebody very strong lives up that pipe, and owes you a kindness.
        if: troll_friend
        text: >-
          She comes through the dip like a barge, moves the slab as if it were a curtain, and says "Shh" to the hymn.
          Then she goes back to her fish.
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
    people: [hanne, pim]
    set: {leading: true}
    give: book
    details:
      book: Wrapped in oilcloth. His signature has a flourish. Hers has gone through the page.
      candle: They have been lighting it for one minute in every ten.
      rock: It would have to come straight up, first try. If it rolled, the job would be twice as long.
      leg: Flat, below the knee. He is not going to be using it.
      ledge: The water is four inches below it.
    topics:
      time:
        text: >-
          An hour for the dip, up to two for the climb and perhaps one for the gate, and you must be out before the last
          hour strikes.
      page: {text: Her name is written across the foot of his. Neither will come out without the other.}
    obstacle:
      goal: get Pim out from under the rock
      success: {text: "He comes out like a cork, complaining about the method.", goto: return_trip}
      failure: {text: The rock settles. Pim says that he did mention it. That was an hour., hours: 1}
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
      cut:
        label: Take off Pim's leg
        words: [amputate, sever]
        hidden: true
        hint: It is only the leg that is trapped, and he would need a reason.
        branch:
          - if: has(tin)
            text: You give him the note to hold. He reads it all the way through, several times, and then it is done.
            take: tin
            goto: return_trip
          - check:
              action: strike
              dice: 1 if archetype(alchemist) or status(army) else -1
              success: {text: It is quick. You will be hearing it for some time., bruises: 1, goto: return_trip}
              failure: {text: "He fights you, and it takes an hour to stop the bleeding.", hours: 1, goto: return_trip}
      tear:
        label: Tear Hanne's name out of the book
        words: [tear, signature]
        hidden: true
        hint: Two names are on one page.
        text: >-
          Her name runs through the tail of his; neither will come out alone. "I tried, about noon," says Hanne. "It's
          not the page that could let me off. It's this lot, and I'll not ask them."
