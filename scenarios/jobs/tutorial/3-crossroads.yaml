# The choice, and how it ends.
scenes:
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
    topics:
      chase:
        text: Only Linnet. The bailiffs are still deciding whose fault it was.
      rich:
        text: It would take them a year to notice. It would take their steward a day, and he would notice Linnet.
      roads:
        text: Downhill to the Draggles, uphill to Swaundlow's pastures, and on to Edgmont.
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
