# The brine, the cliff and the moor.
rules: and-play
scenes:
  channel:
    title: The Last of the Sea
    text:
      - >-
        In the morning there is water ahead, real water, a quarter of a mile wide and as pink as ham. It is all that
        is left of the sea, and a mouthful would finish you. The posts walk straight into it and out the other side.
        Under the surface runs a causeway of rotten salt, about as wide as a door.
      - if: party > 2
        text: It might bear one traveller and a string of mules. Every extra pair of boots will make it worse.
      - {if: carried > 0, text: "The elder girl tastes it off one finger. \"Number four pond,\" she says."}
    details:
      causeway: It bends underfoot. Salt that goes into that water will not be coming out.
      water: It narrows to the east, among the dunes. There may be a dry way over, if you can find it by noon.
    people: [{who: ilse, if: carried == 2}, {who: girls, if: carried > 0}]
    topics:
      pink:
        text: >-
          Something lives in it that likes salt more than the Company does. You last saw that colour in the best pond
          at the works.
      deep:
        text: Neck deep, and you could not sink in it if you tried. It is the sacks that would not survive a wetting.
      bear:
        text: It might. A rope would spread the risk, and a chart would show the way through the dunes.
    obstacle:
      goal: get the salt across dry
      success: {text: "You feel each sack on the far bank, and then feel them all again. Dry.", goto: scarp}
      failure: {text: "{hero} goes in, and learns the whereabouts of every cut.", harm: {strikes: 1, condition: brine-burnt}}
    choices:
      ford:
        label: Lead the mules along the causeway, and risk a load
        words: [wade, cross, swim, straight]
        check:
          who: all
          target: hard if party > 2 else chancy
          skills: [swimming, riding, dodging]
          advantage: has(rope)
          crucial: true
          success: {text: "It groans the whole way over. You come out in stockings of pink crystal.", goto: scarp}
          failure:
            text:
              - Fifty yards from the far side it breaks, and you finish the crossing up to your necks.
              - {if: salt > 0, text: "One mule comes ashore much refreshed, carrying two empty sacks."}
            set: {salt: "max(salt - 1, 0)"}
            goto: scarp
      dunes:
        label: Look for a dry way round, and risk a day
        words: [east, search, detour, dunes]
        check:
          target: hard
          skills: [tracking, perception, lore]
          advantage: has(chart)
          crucial: true
          success: {text: "{hero} notices where a fox has crossed without wetting its feet.", goto: scarp}
          failure:
            text: Each dune shows you another mile of pink. It is dark before you are round the end of it.
            add: {spare: -1}
            goto: scarp
      rake:
        label: Have the rakers make salt, which takes a day unless you have a copper
        words: [make salt, refill, skim]
        hidden: true
        hint: This is number four pond, and you have brought people who know what that means.
        if: carried > 0 and salt < 4
        once: true
        add: {spare: 0 if has(kettle) else -1}
        check:
          target: probable if knack else hard
          skills: [survival, lore, strength]
          advantage: carried == 2
          crucial: true
          harm: {strikes: 1, condition: brine-burnt}
          success:
            text: >-
              You do as you are told, by experts. It comes up on a tailboard as white as a plate, and sweet. Nobody
              needs asking to get down and walk, so that the mules can carry it.
            set: {raked: true, salt: "min(salt + carried, 4)"}
          failure: {text: '{hero} digs too deep, and it all comes up bitter. "Everybody does that," says the elder girl.'}
      distil:
        label: Boil brine in the kettle for its steam, and risk a day
        words: [distil, boil]
        hidden: true
        hint: You have a kettle, and the posts here are driftwood.
        needs: kettle
        once: true
        check:
          target: chancy
          skills: [lore, survival, magic]
          success: {text: "It takes one post and a cold cup held to the spout. The guarantee said nothing about this.", add: {water: 1}}
          failure: {text: "By evening you have a spoonful, and it is pink.", add: {spare: -1}}

  scarp:
    title: Under the Scarp
    text:
      - >-
        At last the Pan ends at a cliff. A tamarisk grows at its foot, the first green thing since the
        works. Keld is at the top, under a yellow cloud. A ledge called the Stair goes straight up. The drove road is
        safe, and takes a day longer.
      - {if: carried > 0, text: "The smaller girl asks what the tree is for."}
    add: {water: -1}
    details:
      tamarisk: Its roots have found something.
      Stair: A mule wide, and it crumbles more with each who passes. A slip might kill someone already spent.
      cloud: Snow. They will be sharpening the knives in Keld.
    people: [{who: ilse, if: carried == 2}, {who: girls, if: carried > 0}, lead_mule]
    topics:
      high:
        text: Nine hundred steps. The mules have done it before, and are pretending that they have not.
      seen:
        text: >-
          A shout would not get halfway. They will have a child up there watching for smoke, and the tamarisk has dead
          wood on it.
      snow:
        text: '{"You can spare a day." if spare > 0 else "Every day from here on spoils a load''s worth of meat."}'
    obstacle:
      goal: get the loads up the cliff today
      success: {text: "You lie on the turf at the top and count mules. It comes out right.", goto: moor}
      failure: {text: "The cliff sends {hero} back, with some of itself.", harm: {strikes: 1, condition: battered}}
    choices:
      dig:
        label: Dig for water
        words: [tamarisk, roots, seep, tree]
        once: true
        check:
          target: chancy
          skills: [survival, perception, tracking]
          advantage: has(chart)
          success: {text: "An arm's length down, the sand turns dark.", add: {water: 1}}
          failure: {text: "The tree keeps its secret."}
      salve:
        label: Use the herbs on your hurts
        words: [heal, medicine, treat, bandage]
        needs: herbs
        once: true
        text: It stings worse than the Pan did, and then it stops.
        heal: 1
        everyone: true
      stair:
        label: Lead the mules up the Stair, where a slip will cost a load
        words: [climb, cliff, ledge]
        check:
          who: all
          target: exceptional if party > 2 else hard
          skills: [climbing, riding, perception]
          advantage: has(rope) or has(chart)
          crucial: true
          harm: {strikes: 1, condition: battered}
          success: {text: "Nine hundred steps, with one pannier scraping and the other over nothing.", goto: moor}
          failure:
            text:
              - Near the top, the ledge gives way under you.
              - {if: salt > 0, text: "A load goes over. It takes a long time to land."}
            set: {salt: "max(salt - 1, 0)"}
            goto: moor
      drove:
        label: Lose a day on the drove road
        words: [long way, round, detour, safe]
        text: It winds up through thorn scrub, dry and dull. You sleep in real shade, and wake to a real bird.
        add: {spare: -1}
        rest: 1
        goto: moor
      smoke:
        label: Burn the tamarisk for a signal, and risk a day waiting
        words: [fire, smoke, beacon]
        hidden: true
        hint: Keld is watching for you, and here at last is something that will burn.
        once: true
        check:
          target: chancy
          skills: [survival, magic]
          advantage: has(lantern)
          success: {text: "Six shepherds come down, hand you up like buckets, and run ahead to ring the bell.", goto: moor}
          failure: {text: "The smoke lies down along the ground. You wait until dark to be sure.", add: {spare: -1}}

  moor:
    title: The Top
    text: >-
      Sleet meets you on the moor. You stand with your mouth open, drinking it, until you notice that you cannot
      see the path or feel your hands. Somewhere ahead a bell is ringing. Nearer, there is a sheepfold.
    set: {water: 1}
    details:
      bell: Keld rings it for travellers. The wind moves it about, and there are bogs here that would swallow a mule.
      sheepfold: Half a roof and some dry dung to burn. You would see morning, a day later.
    people: [{who: ilse, if: carried == 2}, {who: girls, if: carried > 0}, lead_mule]
    topics:
      near:
        text: >-
          A mile, first on the left and then on the right. Bishop is not listening to it. He seems to have his own
          information.
      wet:
        text: >-
          The sacking will turn sleet, though not a bog. You will never be short of water again, and already resent
          it.
      pen:
        text: >-
          The sheep have gone down to be killed. {"You have a day to spare." if spare > 0 else "A night here will
          spoil a load's worth of them."}
    obstacle:
      goal: find Keld tonight
      success: {text: "There is a smell of peat smoke, and then a wall.", goto: keld}
      failure: {text: "After an hour you find a sheepfold. It is the same one.", harm: {strikes: 1, condition: frostbitten}}
    choices:
      bell:
        label: Walk blind towards the bell, and risk a load and a day in the bogs
        words: [listen, sound, push on, continue]
        check:
          who: all
          target: hard
          skills: [perception, tracking, magic]
          advantage: has(lantern)
          crucial: true
          harm: {strikes: 1, condition: frostbitten}
          success: {text: "You walk into something, and it is a gate.", goto: keld}
          failure:
            text:
              - You walk into a bog, and spend the night getting out of it. Morning shows you the gate.
              - {if: salt > 0, text: "One load has soaked away to nothing."}
            set: {salt: "max(salt - 1, 0)"}
            add: {spare: -1}
            goto: keld
      fold:
        label: Lose a day in the sheepfold
        words: [shelter, wait, fire, sleep]
        text: You sleep among the mules, and walk the last mile in clear cold light.
        add: {spare: -1}
        goto: keld
      trust:
        label: Give Bishop his head, and hold on to his tail
        words: [follow Bishop, follow the mule]
        hidden: true
        hint: One of you was born here.
        text: He goes in a dead straight line, for the first time in your acquaintance, and stops with his nose on a door.
        goto: keld
