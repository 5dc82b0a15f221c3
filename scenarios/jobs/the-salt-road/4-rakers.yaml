# The seven under the wagon, and the man who is looking for them.
rules: and-play
scenes:
  wagon:
    title: The First Caravan
    text: >-
      At the seventieth post you find the wagon, with a broken axle and a grave beside it. There is no salt in it. Seven
      people lie underneath, with iron sores on their ankles. Two are children.


      "Davin tipped it in the ponds to make room for us," says the one who can talk. Her name is Ilse, and they are
      rakers, run from the works. "We hid a month in that ship, until the dogs came. Then the axle went, and he gave us
      his share of the water. We can't walk. Whatever you do, don't tell the Company where we are."


      Your mules can carry people or salt. Every load that you leave here is a hundred people's winter.
    add: {water: -1}
    details:
      grave: "DAVIN, on a tailboard. They dug it with their hands."
      wagon: The boards might make a sledge. It would take a day, and save one load of the two.
      axle: Snapped clean. With a sleeve of metal round it, it would roll.
      ankles: Rubbed to the bone, and packed with salt. It is these that keep them lying down.
    people: [ilse, girls]
    topics:
      carry:
        text: >-
          A load, or three and a half rakers. To do better you would need wheels, or runners, or some of them on their
          feet.
      rescue:
        text: >-
          Two days up, and two down again. Without water they have two. The only other people on the Pan are looking
          for them.
      need:
        text: Three loads will do, at a pinch. With two there will be graves. You have {salt}.
      buried:
        text: >-
          There is nothing down there but Davin. They would have buried him with something, if they had had anything.
    obstacle:
      goal: move all seven for only one load
      success:
        text: >-
          It is not how anybody would choose to travel, but all seven are moving, and only one load stays by the
          grave. They drink a day's water between them.
        set: {carried: 2, salt: "max(salt - 1, 0)"}
        add: {water: -1}
        goto: riders
      failure: {text: '"It was a good thought," says Ilse. "Davin had that one."'}
    choices:
      seven:
        label: Carry all seven, for two loads and a day of water
        words: [everyone, rescue, save them, dump]
        if: salt >= 2
        text: You stack the sacks by the grave. Ilse counts them under her breath, in hundreds.
        set: {carried: 2}
        add: {salt: -2, water: -1}
        goto: riders
      sledge:
        label: Stake a day on building a sledge, to carry them for only one load
        words: [build, boards, make, sled]
        once: true
        add: {spare: -1}
        check:
          target: hard
          skills: [sailing, strength, survival]
          advantage: has(rope)
          success:
            text: It runs, after a fashion. Five ride on it, and the children take the place of a load.
            set: {carried: 2, salt: "max(salt - 1, 0)"}
            add: {water: -1}
            goto: riders
          failure: {text: "It goes ten yards and comes apart. Nobody reproaches you."}
      children:
        label: Take only the children, for one load
        words: [girls, young, little ones]
        text: Ilse tells them that she will be along presently. The elder one does not believe it, and goes anyway.
        set: {carried: 1, salt: "max(salt - 1, 0)"}
        goto: riders
      skin:
        label: Leave them a day of water and keep the salt
        words: [share, waterskin, drink]
        if: water >= 1
        text: It will last seven people who lie still about three days. You promise to send someone.
        set: {left_water: true}
        add: {water: -1}
        goto: riders
      pass:
        label: Give them nothing and walk on
        words: [abandon, ignore, go, continue]
        text: "\"No,\" Ilse agrees. You can see the wagon behind you for a very long time."
        goto: riders
      splint:
        label: Splint the axle with the kettle
        words: [repair, mend, fix]
        hidden: true
        hint: The axle wants a sleeve of metal, and you have been carrying one.
        needs: kettle
        once: true
        take: kettle
        check:
          target: chancy
          skills: [strength, lockpicking, sailing]
          advantage: has(rope)
          crucial: true
          success:
            text: >-
              It whistles at every turn of the wheel, but it turns. The mules can pull what they could not carry,
              though it is thirsty work for all of you.
            set: {carried: 2}
            add: {water: -2}
            goto: riders
          failure: {text: "The copper splits down the seam. You still have the guarantee."}
      dress:
        label: Dress their ankles with your herbs
        words: [sores, treat, heal, bandage]
        hidden: true
        hint: It is not only thirst that keeps them from walking.
        needs: herbs
        once: true
        take: herbs
        check:
          target: chancy
          skills: [healing, lore]
          crucial: true
          success:
            text: After a day's water, four of them stand, holding on to the mules. The rest take the place of one load.
            set: {carried: 2, salt: "max(salt - 1, 0)"}
            add: {water: -1}
            goto: riders
          failure: {text: "They say that it feels much better. Nobody gets up."}
      grave:
        label: Pay your respects at the grave
        words: [pray, kneel]
        hidden: true
        hint: Edda asked for the facts, and one of them is lying here.
        text: >-
          It is shallow, and very neatly raked. On the back of the tailboard somebody has divided four hundred by seven, and
          crossed it out. Ilse was with him at the end.

  riders:
    title: Company Business
    text:
      - >-
        At dusk Company riders come in from the east, leading a camel hung with casks.
      - if: carried > 0
        text: You have just time to throw sacking over your passengers. A gully opens a little way ahead.
        else: They have missed the wagon by a mile. A gully opens a little way ahead.
      - >-
        Overseer Pruett has a cold, and apologises for it. "Seven rakers, strayed. I pay two days' water and a load of
        best white for them, or for directions. They'd live, you know. We're very careful that they live."
    details:
      casks: They slosh. The mules have noticed.
      gully: Too broken for horses. In this light you might be down it before they noticed.
      camel: It carries all their water, and it is frightened of mules.
    people: [pruett]
    topics:
      count:
        text: >-
          Nine, of whom {"none" if party == 1 else party - 1} would fight. Pruett would. The grip of his sabre is worn
          to his hand.
      noticed:
        text: >-
          {"He has counted your sacks twice, and one of them has toes." if carried > 0 else "He has looked at the way
          you came, and is waiting to see whether you do."}
      honest:
        text: Every word is true. He has never needed to lie.
    obstacle:
      goal: get rid of Pruett
      success: {text: "The last that you hear of him is a sneeze, a long way east.", goto: night}
      failure: {text: '"Oh dear," says Pruett. "I did hope that you weren''t going to."', goto: sabres}
    choices:
      sell:
        label: Give him the runaways, for two days of water and a load
        words: [betray, tell, directions, deal, hand over]
        text:
          - if: carried > 0
            text: He lifts the sacking and greets each of them by number. Nobody has the spit to curse you.
            else: You point. He thanks you, and writes it down.
          - {if: carried == 1, text: "The rest he can find by following your tracks."}
          - {if: salt == 4, text: "Your mules can carry no more salt, so he gives you a voucher."}
        set: {sold: true, carried: 0, salt: "min(salt + 1, 4)"}
        add: {water: 2}
        goto: night
      lie:
        label: Say that you buried all seven, for a skin of water or a fight
        words: [bluff, deceive, dead, deny]
        check:
          target: chancy if carried > 0 else probable
          skills: [deception, persuasion]
          crucial: true
          success:
            text: He rules seven neat lines, and gives you a skin for the digging.
            add: {water: 1}
            goto: night
          failure: {text: "\"With what spade?\" says Pruett.", goto: sabres}
      slip:
        label: Ask for time to think, slip down the gully, and risk a fight
        words: [sneak, flee, hide, escape]
        check:
          who: all
          target: chancy
          skills: [stealth, riding, climbing]
          success: {text: "You bind the hooves in rags. His sneezes fade behind you.", goto: night}
          failure: {text: "Bishop chooses this moment to sing.", goto: sabres}
      draw:
        label: Fight him for the casks, and risk dying here
        words: [attack, kill, ambush, weapon]
        goto: sabres
      rank:
        label: Let him see your armour, and risk daring him to search a knight
        words: [knight, intimidate, rank]
        if: armoured
        check:
          target: probable
          skills: [persuasion, swordplay]
          success: {text: "He works out what it would cost in sabres, and wishes you a pleasant evening.", goto: night}
          failure: {text: '"It must be dreadfully hot in there," says Pruett. "And slow."', goto: sabres}
      remedy:
        label: Give him your herbs for his cold
        words: [remedy, medicine, cure]
        hidden: true
        hint: He would give a good deal to breathe, and you decide the dose.
        needs: herbs
        take: herbs
        check:
          target: probable
          skills: [healing, deception]
          success: {text: "He breathes in, weeps, and sleeps for fourteen hours. His men sell you a skin.", add: {water: 1}, goto: night}
          failure: {text: '"Most kind," he says, no different. "Now, about those rakers."'}
      spook:
        label: Set Bishop on the camel, and risk a fight
        words: [camel, stampede, scare]
        hidden: true
        hint: Nobody stays behind when the water leaves.
        check:
          target: chancy
          skills: [riding, deception, magic]
          success: {text: "It leaves like a collapsing tent. So does everyone who wants a drink this week.", goto: night}
          failure: {text: "It spits on {hero}, and Pruett has seen who started it.", goto: sabres}

  sabres:
    text: Pruett puts away his handkerchief and draws. Most of his hired riders hang back to see how it goes.
    fight:
      foes:
        - name: Pruett
          strikes: 2 + party // 2
          attack: chancy
          guard: chancy
          harm: {strikes: 1, condition: slashed}
          weapon: a Company sabre
          lines:
            attacks:
              - '"Do excuse me," says Pruett, and lunges at {hero}.'
              - '"I shall have to charge for this, you know."'
              - He fences as he writes, small and without blots.
            hurt: '"That was a new coat," he says thickly.'
            falls: He looks round for somewhere to put the ledger.
        - name: rider
          count: party - 1
          attack: probable
          guard: chancy
          weapon: a goad
          lines:
            attacks: A rider does a day's work on {hero}, and no more.
            falls: He lies down, and asks whether this still counts as a full day.
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      advantage: round == 3
      rounds:
        - {if: round == 2, text: "The evening wind is getting up behind you."}
        - {if: round == 3, text: "A gust throws half the Pan in the Company's face. Now is your moment."}
        - if: round == 5
          text: The riders who hung back have found your mules, and a waterskin.
          add: {water: -1}
      choices:
        bribe:
          label: Buy him off with a load of salt
          words: [pay, offer, sacks]
          if: salt >= 1
          text: It is worth more than the bounty, and need not go in the ledger. He finds that he has seen nobody.
          add: {salt: -1}
          goto: night
        casks:
          label: Slash the casks, so that they must turn back, and win no water
          words: [stave, spill, barrels]
          once: true
          check:
            target: hard
            skills: [swordplay, archery, stealth]
            success: {text: "Everyone stops to watch it soak in. They have just enough to get home, if they start now.", goto: night}
            failure: {text: "The camel turns, and {hero} hits a saddle."}
        glare:
          label: Kick salt in the nearest pair of eyes
          words: [blind, throw salt, dust]
          once: true
          check:
            target: chancy
            skills: [brawling, dodging, deception]
            success: {text: "He sneezes eleven times, and on the ninth he sits on his spur.", wound: 1}
            failure: {text: "The wind is the Company's too."}
        ledger:
          label: Snatch the ledger and throw it down the gully
          words: [book, steal, grab]
          hidden: true
          hint: There is one thing that he would drop his sabre for.
          once: true
          check:
            target: chancy
            skills: [stealth, lockpicking, dodging]
            success: {text: "It opens in the air. He goes after the pages on his knees, and you help yourselves to a skin.", add: {water: 1}, goto: night}
            failure: {text: "It is chained to him. Of course it is."}
      won:
        text: Pruett sits down on the salt and does not get up. The rest ride off, and leave you a cask.
        add: {water: 2}
        goto: night
      retreat: {text: "You get down the gully, a waterskin the poorer.", add: {water: -1}, goto: night}

  night:
    title: The Measure
    text:
      - You camp without a fire. The cold comes straight down from the stars, and the salt ticks as it shrinks.
      - if: carried == 2
        text: >-
          Ilse cannot sleep without the iron. She asks what people do in Keld when they are not working, and thinks
          that you are making it up.
      - if: carried == 1
        text: The elder girl sits facing the way you came. She has saved half her biscuit, and you do not ask who for.
      - if: sold
        text: Far behind you a lantern stops for a while, and then moves off towards the works.
      - if: carried == 0 and not sold
        text: It will be just as cold under the wagon. You find that you have worked out how far back it is.
      - if: water > 0
        text: You get out the cup and look at the waterskins. The grey mule has started to stumble.
        else: >-
          The skins are flat. You slit one and scrape the seams into the cup, and it barely comes up to the line. The
          grey mule has started to stumble.
    details:
      cup: Tin, with a line scratched inside. Going without tonight would hurt, and gain you a day.
      mule: Drovers have lived on a mule before now, the meat and the blood. Her load would have to stay here.
      cold: Metal is wet with it by morning. Cloth would be a little damp.
    people: [{who: ilse, if: carried == 2}, {who: girls, if: carried > 0}, lead_mule]
    topics:
      grey:
        text: Thirst, and being nobody's favourite. She will get there if you do.
      left:
        text: A strip of brine, a cliff and a moor. You will drink once more before the top, and there it is sleeting.
      followed:
        text: >-
          Nobody is coming. There is nothing to burn, in any case, but the posts, and you know what some of those are.
    choices:
      measure:
        label: Share out tonight's measure and sleep
        words: [drink, ration, cup, rest]
        text: You hold it in your mouth for as long as you can.
        goto: channel
      fast:
        label: Go without, to save a day of water
        words: [thirst, abstain, stint, pebble]
        add: {water: 1}
        check:
          who: all
          target: hard if party > 2 else chancy
          skills: [survival, healing, strength]
          harm: {strikes: 1, condition: light-headed}
          success: {text: "You suck a pebble and think about other things.", goto: channel}
          failure: {text: "You dream of rain, and wake with your lips split to the gum.", goto: channel}
      butcher:
        label: Kill the grey mule and leave her load
        words: [slaughter, eat, meat, blood]
        if: salt >= 3 and water < 1
        text: She stands quietly for it. It is horrible how much better you feel. There is no shortage of seasoning.
        add: {salt: -1, water: 1}
        heal: 2
        everyone: true
        goto: channel
      dew:
        label: Sit up all night gathering dew
        words: [condensation, cloth, kettle]
        hidden: true
        hint: Cold metal sweats.
        once: true
        check:
          target: probable if has(kettle) else exceptional
          skills: [survival, lore]
          harm: {strikes: 1, condition: chilled}
          success: {text: "Wipe, wring, wait. By dawn {hero} has stolen a day's water from the air.", add: {water: 1}, goto: channel}
          failure: {text: "By dawn {hero} has a damp rag, and cannot unbend.", goto: channel}
      relent:
        label: Go back for all seven, at a day, two loads and a day of water
        words: [go back, return, wagon]
        hidden: true
        hint: You have worked out how far back it is.
        if: carried == 0 and not sold and salt >= 2
        text: >-
          Ilse hears the mules a mile off, and does not wake the others until she is sure. "Forget something?" she
          says.
        set: {carried: 2, left_water: false}
        add: {salt: -2, water: -1, spare: -1}
        goto: channel
