# What comes of turning Boolkeren down.
scenes:
  capping:
    title: The cap goes on
    text: >-
      The masons are finished by noon. As you cross the yard the women rush the shaft, and the bailiffs meet them with
      staves. Under your boots, faintly, the pump is still going.

      A small boy has got through, and is digging at the wet mortar with a spoon. A bailiff is walking towards him.
    details:
      mortar: It has a ton of granite on top of it. Nothing you do here will lift that.
      spoon: He has made a hole about the size of an egg.
      boy: Six or so. He has brought the spoon from home, and a second one in case.
      staves: Ash, and new. They were ordered last week.
    topics:
      lift:
        text: They are alive, and it is too late. The cap took twenty men and a crane, and the crane has gone home.
      boy:
        text: >-
          His mother is the shift boss. The nearest of twelve bailiffs is ten steps from him, and you are a little
          further.
    obstacle:
      goal: keep the bailiff off the boy
      success:
        text: The stave comes down on nothing. The boy tells you all nineteen names, so that you will be sorry.
        goto: thaw
      failure: {text: The stave finds you instead. The boy tells you all nineteen names while you bleed., goto: thaw}
    choices:
      snatch:
        label: Get to the boy first
        words: [boy, grab, rescue, run]
        check:
          action: run
          success: {text: He bites you. Then he tells you all nineteen names so that you will be sorry., goto: thaw}
          failure:
            text: You take the stave meant for him. He tells you all nineteen names while you bleed.
            goto: thaw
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
    people: [lucan]
    details:
      queue: Orderly. The one in front wears a shift boss's whistle, and has turned its head to look at you.
      window: The cash box is under it. He has been reckoning what they would be owed, at double time, to date.
      sheet: Nineteen names in a fair hand, with the sums beside them.
      box: It would just about do, with the buckets.
    topics:
      cash: {text: "Enough, with the spoons and the buckets. They would want it by name."}
      armed:
        text: >-
          They have brought their picks, as one does, coming off shift. The only back way is the coal hole, and they
          would hear.
    obstacle:
      goal: settle with the dead
      success:
        text: The first skull considers it, and nods. Boolkeren is made to fetch the cash box.
        goto: end_wages
      failure: {text: They have been put off before. The shutter comes off its hinges., goto: pay_riot}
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
        - name: the drowned shift
          swarm: 1 + 3 * party
          weapon: picks
          lines:
            attacks:
              - One holds out a palm to {hero}, and then tries the pick.
              - The whistle blows, with no breath in it.
            hurt: It picks up its own arm and goes to the back of the queue.
      won: {text: You hold your corner. The rest of them have gone round you and found Boolkeren., goto: end_shift}
      lost: {text: They step over you on their way to Boolkeren., goto: end_shift}
      retreat: {text: You leave by the coal hole. Boolkeren does not fit., goto: end_shift}
      rounds:
        - {if: round == 2, text: Water is coming in with them. The buckets begin to float.}
        - {if: round == 3, text: "One finds its name on the wage sheet, and sits down to check the figure.", drop: 1}
      choices:
        silver:
          label: Throw them the silver buckets
          words: [buckets, silver]
          once: true
          check:
            action: aim
            success: {text: "Each that catches one weighs it, and goes home.", drop: party + 1}
        desk:
          label: Overturn the desk across the door
          words: [desk, barricade]
          once: true
          check:
            action: heave
            success:
              text: It is the first time that it has been between them and the money without a clerk behind it.
              drop: party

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
