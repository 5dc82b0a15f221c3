# The offer at the salt works, and what one coin will buy.
rules: and-play
scenes:
  works:
    title: The Salt Works
    text: >-
      "We kill the herds at first snow," says Edda Skarn, reeve of the hill town of High Keld. "No salt, and the meat
      rots. Four hundred people. My son Davin set out over the Pan with our salt and never came, so I've walked three
      weeks round by the coast and bought it all again. Somebody has to take it home the short way."


      She has four mules, four loads, and a foot too swollen for its boot. The Pan is a dead sea floor, five days
      across, and you can carry water for four. You would have three days in hand before the snow. Each load will see a
      hundred people through the winter. Three would do, at a pinch.
    details:
      loads: Grey sacks with the Company's stamp. Each day that you are late will spoil a load's worth of meat.
      foot: She has slit the boot to the toe. She would not last two days out there, and knows it.
      son: "\"Davin. Soft as butter. If you find him, you needn't bring anything back but the facts.\""
      mules: >-
        Three are Company stock, and the grey is the poorest of them. The brown one has a Keld brand, and is
        standing at an angle to the others.
    people: [edda]
    topics:
      sums:
        text: >-
          Five days of road, and four of water: you must find at least one more. Three loads, on time, and nobody
          starves.
      beasts:
        text: >-
          Everything with four legs belongs to the Company, which does not hire it to people who might not bring it
          back.
      word:
        text: >-
          You are the quickest message there is. Keld has no hay for the herds, and will be watching the foot of its
          cliff for smoke.
      taste:
        text: >-
          It is clean, and almost sweet. You try a pinch of the ground for comparison, and Edda waits until you have
          finished.
        clue: The Pan's own salt is bitter. Only rakers know how to get good salt from it.
    offer:
      patron: Edda Skarn, reeve of High Keld
      pay: thirty silver, and a place at any fire in Keld
      accept: {set: {on_road: true}, goto: yard}
      refuse: {text: "She nods, and starts lacing up the boot.", goto: inn}

  yard:
    title: Edda's Last Coin
    text: >-
      The Company owns the salt works, the inn and the people. Beyond the fence its rakers are dragging the brine ponds
      in ankle irons, and the storeman does not look at them. Edda has one coin left. It will buy a cask, a chart, or a
      dead drover's pack.


      "Use your three days where they'll do most good," she says. "After that, every day you're late rots a load's
      worth of meat."
    details:
      rakers: Bonded for their parents' debts. Some are very small. A poster offers a reward for seven who ran.
      chart: It marks the firm ground, a seep under the far cliffs, and the turns of the mountain path.
      pack: Rope, and a twist of herbs. He died of something else, the storeman says.
      store: The chart hangs just inside the door, and the storeman has to go round the back for casks.
      foot: Edda's, and worse. It wants lancing. She has a full skin of her own, for the walk to the doctor.
    people: [edda, storeman, old_raker]
    topics:
      fence:
        text: >-
          Three hundred rakers, twenty guards and a riveted iron on every leg. One of them is watching your mules with
          an expression that you cannot place, until you see that it is hope, gone off.
      poster:
        text: STRAYED, SEVEN HEAD, TWO PART-GROWN. It is dated the day after Davin left.
      pump:
        text: The skins are full, and you have drunk until you slosh. It is things to put water in that cost money.
    choices:
      cask:
        label: Take the cask, for one more day of water
        words: [water, barrel, drink]
        add: {water: 1}
        goto: pan
      chart:
        label: Take the chart of the Pan
        words: [map, route, directions]
        if: not has(chart)
        give: chart
        goto: pan
      pack: {label: Take the rope and herbs, words: [kit, medicine, drover], give: [rope, herbs], goto: pan}
      lance:
        label: Lance Edda's foot, at some risk of being kicked
        words: [treat, heal, doctor]
        hidden: true
        hint: She is saving a waterskin for the walk to the doctor.
        once: true
        check:
          target: hard
          skills: [healing, survival]
          advantage: has(herbs)
          harm: {strikes: 1, condition: kicked}
          success: {text: "She says one word, and then breathes out for the first time in a week. You get her waterskin.", add: {water: 1}}
          failure: {text: "The other foot is in excellent health."}
      pilfer:
        label: Steal the chart, and risk the watchman's cudgel
        words: [pocket, nick, pinch]
        hidden: true
        hint: The chart hangs near the door, and the storeman cannot watch everything.
        if: not has(chart)
        once: true
        check:
          target: hard
          skills: [stealth, deception]
          harm: {strikes: 1, condition: cudgelled}
          success: {text: "Edda sees, and asks the storeman a long question about sacks.", give: chart}
          failure: {text: "There is a watchman. The storeman makes a note of the wear on the cudgel."}
