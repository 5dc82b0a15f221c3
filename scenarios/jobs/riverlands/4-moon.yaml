# The fights with the wolf, what to do with her, and what to tell Captain Strake.
scenes:
  change:
    text: >-
      The moon clears the willows. She has time to fold her shawl. Then her back goes, with a noise like a
      boat on shingle, and what gets up is the size of a pony and looks at you with no recollection at all.
    hours: max(0, 7 - hours)
    goto: wolf

  moonrise:
    title: Moonrise
    text:
      - The moon comes up, as yellow as a cheese.
      - {if: visited(caged), text: "Lathom goes on being Lathom."}
      - {if: blamed_draggles, text: "It shines on Tam Orrow, who stays exactly as he is. Bet looks from him to you."}
      - >-
        The howl comes from the ferry landing. Ysolt Marl has not had time to get away from the village. Her shawl
        lies under the ferry bell, and something the size of a pony is loping up the street towards the houses.
    hours: max(0, 7 - hours)
    details:
      shawl: She folded it. A pair of mittens lies on top, side by side.
      street: Children sleep in the lofts here, behind a few inches of reed.
      bell: Passengers ring it from the bank. She has come to it at all hours for thirty years.
    topics:
      speed:
        text: Faster than you on the straight, but she stops at every door to listen.
      warden:
        text: Running from door to door with his horn. The soldiers will not stir before sunrise.
      noise:
        text: The ferry bell is ten steps from you. She has pricked an ear at it already, when the wind moved it.
    obstacle:
      goal: turn her from the houses
      success: {text: 'She stops with her nose at a shutter, and comes for {hero} instead.', bruises: 1, goto: wolf}
      failure: {text: She has been through one house before she notices you., set: {mauled: true}, goto: wolf}
    choices:
      intercept:
        label: Run to head her off, for a Bruise each
        words: [sprint, chase, race, hurry]
        check:
          action: run
          who: all
          success:
            text: "You meet her at the pump, and she comes straight through you."
            bruises: 1
            everyone: true
            goto: wolf
          failure: {text: She has been through one house before you get there., set: {mauled: true}, goto: wolf}
      lure:
        label: Draw her on to yourself, for two Bruises
        words: [shout, bait, taunt, distract]
        check:
          reaction: redirect
          because: She is fifty yards off, and it is her attention that you need.
          success: {text: It works far better than you would like., bruises: 2, goto: wolf}
          failure:
            text: She has heard something better behind a door. You arrive second.
            set: {mauled: true}
            goto: wolf
      ring:
        label: Ring the ferry bell
        words: [bell, ring]
        hidden: true
        hint: For thirty years, one sound has brought her to the landing.
        text: She stops dead in the street. Then she comes back down it, at a walk, to see who wants taking over.
        goto: wolf

  wolf:
    title: The wolf
    text: >-
      She is grey, and broad in the shoulder, and short of a toe. Keep hurting her. Give her a round's peace, or
      let this go past the fourth, and she will run, and heal as she runs. Eel nets hang drying on their poles, and the
      river is close.
    fight:
      foes:
        - monster: werewolf
          name: the wolf
          hp: 1 + 9 * party
          attacks: 1 if party == 1 else (3 * party + 1) // 2
          after_four: flee
          weapon: her teeth
          lines:
            attacks:
              - She comes in low at {hero}, from underneath.
              - She sets her feet and hauls, as if {hero} were a ferry.
            hurt: [She yelps. It is very nearly a word., She licks the place and looks at you with reproach.]
            falls: Her forelegs go, and she slides a yard on her chin.
      rounds:
        - if: round == 1 and visited(confession)
          text:
            - You knew where she would be, and your first blows land before she has found her feet.
            - {if: edge == 1, text: "Something in her is still counting boys, and hangs back."}
            - {if: edge == 2, text: "She springs, and is brought up short. It costs her dearly to tear loose."}
          wound: (edge + 1) * party
        - {if: round == 3, text: She has stopped snarling and begun to think.}
        - if: round == 3 and bruises >= 6
          text: She has smelled which of you is bleeding, and gives the wound a shake in passing.
          bruises: 1
      choices:
        silver:
          label: Give her the silver
          words: [quarrel, silvered blade, bolt]
          needs: silver
          once: true
          check:
            action: [aim, strike]
            success: {text: The wound smokes. She screams in two voices., wound: 3 + party}
            failure: {text: It goes wide and is lost in the dark.}
        nets:
          label: Drag the eel nets down on her
          words: [net, tangle]
          once: true
          check:
            action: heave
            need: 2
            success: {text: "She fights the net, and the net has hooks in it.", wound: 3}
            short: {text: She shrugs off most of it., wound: 1}
            failure: {text: "It catches {hero}, a good size for the time of year."}
        river:
          label: Take her into the river with you, for two Bruises
          words: [water, drown, shove]
          once: true
          bruises: 2
          check:
            action: [leap, run]
            success: {text: "The flood beats you both against the piles, and she is underneath.", wound: 4}
            failure: {text: "She steps aside, and watches {hero} climb out."}
        name:
          label: Call her by her name
          words: [ysolt, name]
          hidden: true
          hint: She has answered to something for fifty years.
          once: true
          check:
            action: speak
            dice: 1 if visited(confession) or visited(kitchen) else 0
            success: {text: "She stops in the middle of a spring, as if at a knock, and lands badly.", wound: 2 + party}
            failure: {text: Nobody of that name is here.}
        fetter:
          label: Get a turn of the bear chain round her
          words: [chain, fetter]
          hidden: true
          hint: You did not carry that chain all day for the exercise.
          if: has(chain)
          once: true
          check:
            action: heave
            success: {text: "It was made for a bear, and it is some time before she finds out.", wound: 2 + party}
            failure: {text: "She takes the other end, and {hero} goes along."}
      won: mercy
      fled: chase
      retreat: {text: "You get a wall between you and her, and listen to the rest of the night.", goto: savaged}

  chase:
    title: Blood on the reeds
    text: >-
      She breaks away over a wall, and you can hear her wounds closing as she goes. The trail leads along the
      dyke to the tithe barn, where the old and the sick have been put for safety. It has one door. Inside,
      she will be whole again, and cornered, and you will have to fight it all over.
    details:
      dyke: It goes the long way round. A good jumper could take the ditches instead.
      barn: Somebody inside has started a hymn.
    topics:
      inside:
        text: Nineteen, and nobody guarding them. The door has a latch, and she knows how latches work.
      earshot:
        text: Just about, if they would stop singing.
      healing:
        text: All of it. It will be the whole fight again, with nowhere for either of you to run.
    obstacle:
      goal: reach the barn before she does any harm
      success: {text: You are through the door with her tail in your face., goto: barn}
      failure: {text: The hymn has stopped when you get there., set: {mauled: true}, goto: barn}
    choices:
      dash:
        label: Run the dyke{", hurt as you are" if bruises >= 6}
        words: [sprint, follow, pursue]
        check:
          action: run
          dice: -1 if bruises >= 6 else 0
          who: all
          success: {text: You reach the door on her heels., goto: barn}
          failure: {text: The hymn has stopped when you get there., set: {mauled: true}, goto: barn}
      vault:
        label: Cut across the ditches
        words: [jump, shortcut, hurdle]
        check:
          action: leap
          who: all
          success: {text: You are in the barn before her., goto: barn}
          failure: {text: The third ditch is wider. You hear the rest from inside it., set: {mauled: true}, goto: barn}
      shout:
        label: Shout to them to get up into the loft
        words: [warn, yell, shout]
        hidden: true
        hint: A voice would get there before she does.
        check:
          action: speak
          dice: 1
          success: {text: The hymn breaks off and resumes from higher up., goto: barn}
          failure: {text: They sing louder., set: {mauled: true}, goto: barn}

  barn:
    text: People scramble for the loft. The door swings shut, and the moon comes through the slats in stripes.
    fight:
      foes:
        - monster: werewolf
          name: the wolf
          hp: 1 + 9 * party
          attacks: party
          cornered: true
          after_four: parlay
          weapon: her teeth
          lines:
            attacks: ["She goes through a stripe of moonlight and out of it at {hero}.", She comes off the wall.]
            hurt: Somebody in the loft says "Oh, Ysolt," and is hushed.
            falls: She goes down in the chaff.
      choices:
        call:
          label: Call her by her name
          words: [ysolt, plead, remind, ferry]
          once: true
          check:
            action: speak
            dice: 1 if visited(confession) else 0
            success:
              text: '"Ferry!" shouts {hero}. Thirty years of habit turn her head, and leave her throat open.'
              wound: 2 + 2 * party
            failure: {text: Nobody of that name is here.}
        beam:
          label: Bring the hay hoist down on her
          words: [drop, pulley, timber]
          once: true
          check:
            action: heave
            success: {text: It catches her across the hips., wound: 2 + 2 * party}
            failure: {text: It was better built than it looked.}
      won: mercy
      parlay: {text: "You keep saying her name. Too spent to stand, she lies down to listen.", goto: mercy}
      retreat: {text: "You get a wall between you and her, and listen to the rest of the night.", goto: savaged}
      rounds:
        - if: round == 2
          text: She has found the loft ladder, and has a paw on the second rung.
        - if: round == 3
          text: The ladder comes down under her weight, and half the loft's floor with it, on you.
          bruises: 1
          everyone: true

  mercy:
    title: Before the moon sets
    text:
      - >-
        She lies on her side, breathing in jerks. The eyes are Ysolt Marl's. Kill her now and there will be a
        pelt. Wait, and there will be a woman of fifty who needs stitches, and another full moon in a month.
      - {if: mauled, text: "Behind you they are carrying out tonight's dead, on doors."}
      - if: blamed_draggles
        text: The soldiers have gone, and the report is written. Whatever you do now is on your own account.
        else: At sunrise Captain Strake will want his pelt. If she is still in it, you will have to get round him.
      - >-
        Corvane has brought a lantern. "There's a dry well at the lodge that would hold her," he says.
        "Probably. She's killed my under-warden, and she's the only one who can get the boys over the river when
        the press gang comes." He does not tell you what to do.
    details:
      eyes: They go to your weapon, and back to you. You cannot tell which she is asking for.
      lantern: It is shaking. He gave her away at her wedding.
    people: [corvane]
    topics:
      aware:
        text: Something is in there. Her ear turns when Corvane speaks. The moon sets in an hour.
      watchers:
        text: Only Corvane. Every shutter in the village is closed.
      next_moon:
        text: Every month, as long as she lives. The well would have to hold every time.
    choices:
      kill:
        label: Finish it
        words: [slay, end, pelt, stab]
        text: It takes one thrust of ordinary steel. Corvane does the skinning himself, and will not be helped.
        set: {ysolt_dead: true}
        branch:
          - {if: blamed_draggles, goto: two_graves}
          - {goto: pelt}
      spare:
        label: Let her live
        words: [mercy, wait, well, save]
        text: You sit with her until the moon is down, and then put Corvane's coat over what is left.
        branch:
          - {if: blamed_draggles, goto: scapegoat}
          - {goto: sunrise}

  sunrise:
    title: Captain Strake
    text: >-
      Ysolt is under the nets in Corvane's cart. The soldiers have lit their torches and are spreading out
      along the street. Strake looks at the blood on you, and then about him for the pelt. His clerk holds
      a box ready, and his saddlebag.


      "I do hope you have something for me," he says. "That shepherd is still about, if you're stuck."


      You will get one try. If it fails, you can fight his soldiers or watch the village burn.
    details:
      torches: The men holding them are convicts, serving out their sentences. Few of them look keen.
      cart: The nets are breathing. He has not noticed yet.
      saddlebag: Fat with papers. The soldiers look at it more than they look at him.
      box: Walnut, lined with lead, and not nearly big enough for a pelt. He would take less.
    people: [strake, corvane]
    topics:
      asleep:
        text: Out cold, and Strake has not looked yet. He is working along towards it.
      fight:
        text: Most are out on the cordon. It would be three to one, and the thatch would catch while you did it.
      doors:
        text: Barred from outside, with everybody in.
    obstacle:
      goal: send Strake away satisfied
      success: {text: 'Strake considers how it will read. "Yes," he says. "That will do nicely."', goto: kept}
      failure: {text: '"What a shame," says Strake.', goto: torches}
    choices:
      lie:
        label: Swear that the carcass went down the river{", with your wounds for witness" if bruises >= 6}
        words: [bluff, deceive, story, drowned]
        check:
          action: speak
          need: 2
          dice: 1 if bruises >= 6 else 0
          success:
            text: Corvane, who has never told a lie, says that he saw it sink. Strake has him sign.
            goto: kept
          short: {text: '"I believe you," says Strake. "But I can''t put it in a box for the king."', goto: torches}
          failure: {text: '"What a shame," says Strake.', goto: torches}
      bribe:
        label: Have Lathom give up his best wolfskin and his brandy
        words: [miller, blackmail, casks, fake]
        if: miller_clear
        check:
          action: speak
          dice: 1
          success: {text: The skin has moth in it. Strake counts the casks and finds it very fresh., goto: kept}
          failure: {text: '"This has been a rug," says Strake. He takes the brandy anyway.', goto: torches}
      shepherd:
        label: Give him Tam Orrow
        words: [hang, draggle, scapegoat, blame]
        text: >-
          Tam walks to the tree by himself. Bet has to be held, and from where they hold her she can see into
          the cart.
        set: {blamed_draggles: true}
        add: {draggles: -2}
        goto: scapegoat
      uncover:
        label: Pull back the nets and give him Ysolt
        words: [betray, reveal, ysolt, hand over]
        goto: given_up
      trophy:
        label: Offer him the severed toe for his box
        words: [finger, toe, trophy]
        hidden: true
        hint: You have been carrying a piece of the wolf all day.
        if: has(finger)
        goto: boxed
      mutiny:
        label: Tell the soldiers what is in his saddlebag
        words: [mutiny, discharges, convicts, saddlebag]
        hidden: true
        hint: Those men are serving out sentences. Who keeps count?
        check:
          action: speak
          dice: 1 if massierto_free else 0
          success:
            text: >-
              One of them can read. He goes through the discharges aloud, with the dates. The torches go into the
              horse trough one by one, and Strake, on foot, recalls seeing the wolf drown.
            goto: kept
          failure: {text: They have been promised things before., goto: torches}

  torches:
    text: He lifts one finger. The first torches start towards the thatch, and you are standing in the way.
    fight:
      foes:
        - name: convict soldiers
          goons: 3 * party
          boss: Captain Strake
          weapon: torches and billhooks
          lines:
            attacks:
              - '"Nothing personal," one tells {hero}. "I''ve two years left."'
              - They come on with their eyes down.
            falls: One lies down with every sign of relief.
          boss_lines: {attacks: Strake takes off one glove., hurt: '"That will have to go in the report."'}
      rounds:
        - {if: round == 2, text: The first roof has caught. People are beating on a barred door.}
        - {if: round == 4, text: The street is a flue. Burning reed comes down on everyone., bruises: 1, everyone: true}
      choices:
        unbar:
          label: Knock the bars off the doors, and let the village out
          once: true
          check:
            action: [strike, heave]
            success: {text: They come out with eel spears., drop: 1 + party}
            failure: {text: Strake's carpenters knew their work.}
        girth:
          label: Cut the girth of the gold saddle
          once: true
          check:
            action: [aim, leap]
            success: {text: It weighs as much as a calf. Several men leave the war to look after it., drop: 1 + party}
            failure: {text: The horse has been waiting all year to kick somebody.}
      won:
        text: >-
          With Strake in the mud, the rest recall that they never volunteered. His clerk writes whatever Corvane
          says.
        goto: kept
      parlay: {text: '"On reflection," says Strake, with your point at his collar, "I saw it sink."', goto: kept}
      retreat: {set: {wolf_spared: true}, goto: burned}
      lost: {set: {wolf_spared: true}, goto: burned}
