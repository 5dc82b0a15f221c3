# Turning it down.
scenes:
  lane:
    title: The long way round
    text: >-
      "No," she agrees. "It's only a sheep." She takes her stocking and goes.


      At midnight your road passes the pound. A pair of boots is sticking out from the top of the wall, kicking
      feebly. Gammer Hask has gone herself, and a lantern is coming round the corner.
    details:
      boots: More hole than boot.
      lantern: Carried by a bailiff. House Rosch fines trespassers a month in the turnip fields.
    topics:
      near:
        text: One bailiff, twenty paces off, walking like a man paid by the hour.
      fine:
        text: A month pulling turnips. She is seventy.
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
