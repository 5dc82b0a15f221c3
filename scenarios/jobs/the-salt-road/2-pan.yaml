# The first forty miles, as far as the well.
rules: and-play
scenes:
  pan:
    title: The Pan
    text: >-
      It is white to the edge of the world and it creaks. A line of posts marks the road. By day you can see them,
      and the sun can see you. By night there are only the stars.
    add: {water: -1}
    details:
      posts: One to the mile. Most are driftwood. Some are thighbones, with a name scratched on.
      stars: The Ladle hangs over Keld. Lose it and you will spend water finding the road again.
      sacking: Each load has a spare yard of it, lashed over the top. It is the only thing here that casts a shadow.
    people: [lead_mule]
    topics:
      creak:
        text: It is a lid. Under it is black mud, and under that, brine. Mostly the lid is a foot thick.
      moon:
        text: No moon. A lantern or a chart would help. By night you risk your water, and by day your skin.
      far:
        text: A hundred posts, a mile apart, and the well at the fortieth. Whoever finds you puts you up.
    obstacle:
      goal: get through the first day's march
      success: {text: "Twenty posts go by. You begin to think that people exaggerate.", goto: crust}
      failure: {text: "The Pan has seen it tried. {hero} comes back to the mules with a headache.", harm: {strikes: 1, condition: sunstruck}}
    choices:
      day:
        label: March by day and bear the heat
        words: [sun, daylight, posts, endure]
        check:
          who: all
          target: chancy
          skills: [survival, strength, riding]
          harm: {strikes: 1, condition: sunstruck}
          success: {text: "You count off twenty posts before dusk.", goto: crust}
          failure: {text: "By noon the posts are walking too. You follow them anyway.", goto: crust}
      night:
        label: Steer by night and risk a day of water
        words: [stars, navigate, dark, moon]
        check:
          target: chancy
          skills: [tracking, sailing, lore]
          advantage: has(chart) or has(lantern)
          success: {text: "Dawn finds a post exactly where {hero} said it would be.", goto: crust}
          failure:
            text: At dawn you strike fresh tracks, and are cheered until you count the mules. It is a thirsty way back.
            add: {water: -1}
            goto: crust
      shade:
        label: Rig sunshades from the sacking, and march by day
        words: [awning, parasol, sunshade]
        hidden: true
        hint: There is no shade here, unless you carry it.
        check:
          who: all
          target: probable
          skills: [survival, sailing]
          harm: {strikes: 1, condition: sunstruck}
          success: {text: "You cross the first twenty miles like a very poor procession.", goto: crust}
          failure: {text: "The sun comes up off the ground instead.", goto: crust}
      study:
        label: Study the chart
        words: [read the map]
        hidden: true
        hint: You have a chart, and have not yet unfolded it.
        needs: chart
        text: >-
          A well at forty, a ship soon after, and a seep under the far cliff. Near the end somebody has shaded a strip in
          pink, and written NOT ON COMPANY COPIES.
        clue: The chart shows pink water near the far side, which the Company keeps quiet about.

  crust:
    title: Thin Crust
    text: >-
      The lead mule is called Bishop. He stops, looks at you, and goes through the crust to his shoulders. Black mud
      wells up round him. The load is pulling him under, and the other three mules have backed away along the line of
      their own hoofprints, like people leaving a sickroom.
    details:
      mud: Warm, and deeper than a mule. Whoever goes in will come out flayed if they are slow.
      load: A hundred people's winter, held on by two straps.
      hoofprints: Where the other three are standing, the crust is sound. They have nothing to do, and harness on.
    people: [lead_mule]
    topics:
      sinking:
        text: An inch a breath, and he has stopped struggling in order to watch what you do.
      footing:
        text: It holds a person lying flat. The other mules have found ground that would hold a team.
      straps:
        text: They are Company straps. A rope round the whole mule would spare them.
    obstacle:
      goal: get Bishop and his load out
      success: {text: "The mud lets go with a kiss. Bishop walks off as if he had been inspecting it.", goto: birds}
      failure: {text: "He goes down another foot, and {hero} nearly with him.", harm: {strikes: 1, condition: brine-burnt}}
    choices:
      haul:
        label: Haul him out, and risk the load if the straps burst
        words: [pull, rope, drag, halter]
        check:
          target: chancy
          skills: [strength, riding]
          advantage: has(rope)
          crucial: true
          success: {text: "He comes out like a cork and bites {hero} by way of thanks.", goto: birds}
          failure: {text: "The straps burst. You get the mule. The Pan gets the salt.", add: {salt: -1}, goto: birds}
      wade:
        label: Risk your skin in the mud, and pass the sacks out
        words: [swim, dive, unload, crawl]
        check:
          target: chancy
          skills: [swimming, survival, climbing]
          harm: {strikes: 1, condition: brine-burnt}
          success: {text: "{hero} lies flat and works fast. Lightened, Bishop climbs out by himself.", goto: birds}
          failure: {text: "You save mule and salt. The crust takes the skin off {hero}'s ribs.", goto: birds}
      team:
        label: Hitch the other three mules to him
        words: [harness, team, tow]
        hidden: true
        hint: Three strong animals are standing on firm ground, doing nothing.
        check:
          target: probable
          skills: [riding, survival]
          advantage: has(rope)
          success: {text: "They have waited years to drag Bishop somewhere.", goto: birds}
          failure: {text: "They pull three ways. You get the mule, and the Pan gets the salt.", add: {salt: -1}, goto: birds}
      cut:
        label: Cut the load loose, and lose it
        words: [knife, sacrifice]
        hidden: true
        hint: There is one way to be sure of the mule and your skin, and it is held on by two straps.
        text: It goes down without a bubble. Bishop rises like bread, and does not thank you.
        add: {salt: -1}
        goto: birds

  birds:
    title: Sandgrouse
    text: >-
      Towards evening a lake appears in the west, with trees. It has appeared twice already and you know better. But
      this time a flight of sandgrouse comes over from that direction, low and heavy, and something wet lands on your
      hand.
    details:
      lake: The trees are upside down. If there is real water out there, it will be smaller and uglier than that.
      sandgrouse: The cocks carry water home in their breast feathers. It may be a mile to the place, or twenty.
      post: "Taller than most: it was a mast. From the top you might see where they rise."
    topics:
      real:
        text: The lake is a lie. The birds are not, and it is bad luck that they agree.
      drop:
        text: Water, and sweet. You had been prepared for it to be something else.
      range:
        text: >-
          Twenty miles, though these are still dripping. They come down to rest by the posts, out of reach of anything
          but a snare.
    choices:
      seek:
        label: Follow the birds to water, and risk a day lost and a day's water drunk
        words: [follow, west, search, grouse, lake]
        check:
          target: hard
          skills: [tracking, perception, lore]
          advantage: has(chart)
          success:
            text: It is a crack in a rock, the size of a loaf. {hero} empties it with a spoon, and it takes till dark.
            add: {water: 2}
            goto: handcart
          failure:
            text: You walk until the lake gets bored and goes out. Then you walk back. It takes a day.
            add: {water: -1, spare: -1}
            goto: handcart
      posts:
        label: Keep to the posts
        words: [road, ignore, continue, north]
        text: You lick your hand and walk on. The mules look west for an hour.
        goto: handcart
      snare:
        label: Set snares, and risk a night's sleep
        words: [trap, catch, wring]
        needs: snares
        check:
          target: hard
          skills: [tracking, survival]
          harm: {strikes: 1, condition: sleepless}
          success: {text: "You wring out thirty sandgrouse and let them go. Neither side will speak of it.", add: {water: 1}, goto: handcart}
          failure: {text: "{hero} lies out all night on the salt, and catches a feather.", goto: handcart}
      lookout:
        label: Climb the post to mark where the birds rise, and risk a fall
        words: [mast, view, shin up]
        hidden: true
        hint: You need not walk out there to find out how far it is.
        once: true
        check:
          target: chancy
          skills: [climbing, perception]
          harm: {strikes: 1, condition: winded}
          success: {text: "One rock, two miles off, with birds on it. It holds a day's water.", add: {water: 1}, goto: handcart}
          failure: {text: "The post has been waiting for an excuse."}
      shoot:
        label: Shoot some down, and risk a thirsty chase
        words: [arrow, hunt]
        hidden: true
        hint: They are flying low, and each is a sponge. Missing one could cost a day's water.
        check:
          target: hard
          skills: [archery, magic]
          success: {text: "Six birds, wrung out and then eaten. It is a day's water, if you count the gravy.", add: {water: 1}, goto: handcart}
          failure: {text: "{hero} wings one, and it leads you a mile at a run, in the heat.", add: {water: -1}, goto: handcart}

  handcart:
    title: The Tinker
    text: >-
      At the thirtieth post you overtake a man pulling a handcart hung with kettles. You have been hearing him for an
      hour. He is making for Halfpenny Well, at about half your pace, and he has tied his hat on with wire.


      "Don't mind me," he says. "I do this every year. I generally have more water left, that's all." He looks at your
      skins, and then, politely, at the horizon.
    details:
      kettles: All empty. He has checked.
      hat: There is a paper flower in the band. It is meant for somebody at the well.
    people: [noll]
    topics:
      chances:
        text: >-
          He has ten miles to go, and his skin is as flat as a sock. He will probably do it. He is not leaving much
          over.
      tow:
        text: >-
          The mules have all that they can carry, and he will not leave the cart. One kettle fewer would be something.
      armed:
        text: He has a soldering iron, and a clean collar in a paper bag.
    choices:
      share:
        label: Give him your own cup, and go dry tonight
        words: [drink, water, help, offer]
        text: >-
          He makes it last a long time. "Tell Sabe at the well that Noll's on his way," he says. "She'll be rude about
          it. Take no notice."
        set: {tinker: true}
        check:
          target: probable
          skills: [survival, healing, strength]
          harm: {strikes: 1, condition: parched}
          success: {text: "{hero} hardly misses it.", goto: well}
          failure: {text: "By morning {hero} can think of nothing but that cup.", goto: well}
      overtake:
        label: Wish him luck and keep your pace
        words: [pass, ignore, continue, leave]
        text: '"Quite right," he says. The kettles follow you until well after dark.'
        goto: well
      buy:
        label: Buy a kettle
        words: [kettle, purchase]
        hidden: true
        hint: He has come a long way to sell something.
        once: true
        text: He takes a button for it, and wraps it, and writes you a guarantee.
        give: kettle

  well:
    title: Halfpenny Well
    text: >-
      The only well on the road has a padlock, a hut, and an old woman called Sabe with a crossbow on her knees.
      "Fills a bucket a day," she says. "What I give you, the next lot don't get. Davin Skarn drew for eight, and him
      travelling alone. I didn't ask."
    add: {water: -1}
    details:
      padlock: Company issue. Easier to open than Sabe is.
      hut: Shade, a cot and a pot of something. A day here would mend a good deal, and she'd not grudge you a cup.
      crossbow: The string is new.
      roof: Half of it is held on with kettles. It would be an afternoon's work, in the full sun.
    people: [sabe]
    topics:
      loaded:
        text: It is loaded. Forty yards off, a post has a tight cluster of holes in it at about the height of your belt.
      depth:
        text: >-
          Ninety feet, through rock, with two days' water at the bottom. Take it all, and whoever comes next will have
          to wait.
      others:
        text: >-
          There are hoofprints, shod, and a camel's. By the door is a dog's bowl, dusted. You might ask her about the
          dog.
    obstacle:
      goal: get a day of water out of Sabe
      success: {text: '"Well, I''ve not had that one before," says Sabe, and gets the key.', add: {water: 1}}
      failure: {text: '"My second husband tried that," says Sabe.'}
    choices:
      plead:
        label: Tell her about Keld
        words: [ask, persuade, beg, talk]
        once: true
        check:
          target: chancy
          skills: [persuasion, deception]
          advantage: tinker
          success:
            text:
              - {if: tinker, text: "You work Noll into it. \"That old fool,\" she says, and pats her hair."}
              - '"Four hundred," she says, and swears, and gets the key.'
            add: {water: 1}
          failure: {text: "\"Everybody's got a town,\" says Sabe."}
      trade:
        label: Trade a load of salt for two days of water
        words: [buy, swap, pay]
        once: true
        if: salt > 2 and water < 2
        text: '"Salt," she says, looking round at forty miles of it. But she has seen how flat your skins are.'
        add: {salt: -1, water: 2}
      steal:
        label: Rob the well while she dozes, and risk a bolt
        words: [pick, padlock, rob, sneak]
        once: true
        check:
          target: hard
          skills: [lockpicking, stealth]
          harm: {strikes: 1, condition: shot}
          success:
            text: You draw until the bucket scrapes, and go before she wakes.
            set: {robbed: true}
            add: {water: 2}
            goto: storm
          failure: {text: "She does not doze. The second bolt holes a waterskin.", add: {water: -1}, goto: storm}
      rest:
        label: Spend a day recovering in the hut
        words: [sleep, shade, cot, stay]
        once: true
        text: Sabe greases your cracks with mutton fat and tells you how each of her husbands died.
        add: {spare: -1}
        rest: 1
        heal: 1
        everyone: true
      onward: {label: Take the road north, words: [go, continue, depart, move on], goto: storm}
      mend:
        label: Mend her roof, in the full sun
        words: [fix, repair, roof]
        hidden: true
        hint: She will not ask, but look at the roof.
        once: true
        check:
          target: chancy
          skills: [climbing, strength, sailing]
          harm: {strikes: 1, condition: sunstruck}
          success: {text: "She says that it was better before. Later you find that one of your skins is full.", add: {water: 1}}
          failure: {text: "{hero} comes down through it, and is charged for the cot."}
