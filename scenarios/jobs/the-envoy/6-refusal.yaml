# What comes of turning Maev down.
scenes:
  sweep:
    title: Monday
    text: >-
      The treaty is signed. On Monday you wake in your lodgings to the sound of carts, and there is a girl under the
      table with Maev Doneen's horn.

      "Gran said you'd not say no twice," she says. She is called Ishbel. The criers say that the treaty lets children
      under twelve stay, if the Legate writes them in his register; she was thirteen in June. Yazakir boots are coming
      up the stairs, and the penalty for harbouring is a seat in the cart.
    people: [ishbel]
    details:
      horn: The wax is still in it. Maev did not have time.
      carts: New, with League stencils and no steps.
      table: It hides her as far as the knees.
      roofs: One long step from the sill.
    topics:
      count: {text: "{1 + 2 * party}, with a list. They are one floor down."}
      register: {text: "On a table at the bridge, with the Legate behind it."}
    obstacle:
      goal: keep Ishbel from the soldiers
      success: {text: "The boots go down again, one flight at a time. She will still need papers.", goto: bridge}
      failure: {text: "The door comes in, and you all go downstairs together.", goto: street}
    choices:
      flee:
        label: Take her out over the roofs
        words: [roofs, window, climb, escape]
        check:
          action: leap
          who: all
          success: {text: She climbs like a goat. You come down by the river., goto: bridge}
          failure: {text: A gutter gives way and delivers you to the street., goto: street}
      hide:
        label: Hide her and brazen it out
        words: [conceal, lie, bluff, improvise]
        check:
          action: any
          dice: -1
          success: {text: They chalk the door and promise to come back. She will need papers., goto: bridge}
          failure: {text: She sneezes. You go downstairs in a heap of soldiers., goto: street}
      question:
        label: Ask what became of Maev
        words: [maev, gran, grandmother]
        once: true
        text: >-
          "She went to the palace herself, with the bread knife. She got as far as the steps." Ishbel wipes her nose on
          her wrist. "She said she could have done it at sixty. She said you looked as if you'd have been good at it."
      surrender: {label: Open the door and point, words: [give, betray, hand, surrender], goto: end_chalk}

  street:
    text: >-
      The Yazakir put down their lists. All along the street shutters close, and the people already in the carts turn
      their heads to watch, without much hope. Ishbel gets behind you and takes hold of the horn like a club.
    fight:
      foes:
        - name: Yazakir
          goons: 1 + 2 * party
          boss: a corporal with a list
          weapon: staves
          lines:
            attacks: '"Obstruction," says one, and swings at {hero}.'
            hurt: Somebody in a cart says "Good," very quietly.
          boss_lines:
            attacks: '"You are not even on the list," the corporal complains.'
            falls: The list blows away down the street.
      won: {text: There will be more. Ishbel needs papers before they come., goto: bridge}
      lost: {text: You are left in the gutter for dead. They take the girl., goto: end_chalk}
      retreat: bridge
      rounds:
        - if: round == 2
          text: A shutter opens, and a flowerpot comes out of it. Nobody is ever found to have thrown it.
          drop: 1
      choices:
        tailgate:
          label: Knock the pin out of a cart
          words: [cart, tailgate]
          once: true
          check:
            action: strike
            success: {text: "Thirty people go thirty ways, and soldiers go after them.", drop: party}
        list:
          label: Snatch the corporal's list
          words: [grab, papers]
          once: true
          check:
            action: run
            success: {text: It is the only copy. He sends men after the pages., drop: party}

  bridge:
    title: The register
    text: >-
      Every road out crosses the bridge, where the Legate sits veiled at a table, deciding who is a child. He has
      slipped his shoes off underneath it. This is the man you would not kill.

      He looks at Ishbel, who is nearly as tall as his guards. "Age?" he says, and dips his pen.
    people: [ishbel]
    details:
      table: The register lies open. A remarkable number of people in it are eleven.
      guards: They are listening. He needs something that he can be seen to believe.
      register: Ruled in his own hand. He looks at heights, and never at faces.
      skirt: Her grandmother's, and much too long. Anything might be going on under it.
    topics:
      guards: {text: "Twelve guards, and eighty yards of bridge."}
      knows: {text: "He does not know you. He would dearly like to write *eleven*, and send her to the nuns."}
    obstacle:
      goal: get Ishbel over the bridge
      success:
        text: The Legate finds that he has something in his eye, veil and all, until she is across.
        goto: end_eleven
      failure: {text: '"I did not see that," says the Legate. "I am afraid that I shall see the next one."'}
    choices:
      swear:
        label: Swear that she is eleven
        words: [eleven, lie, oath, age]
        check:
          action: speak
          dice: 1
          penalty: alarm
          success: {text: '"They shoot up so," says the Legate, and writes it down.', goto: end_eleven}
          failure: {text: A guard finds the horn. The Legate holds his pen quite still., goto: end_chalk}
      bolt:
        label: Grab her and run the bridge
        words: [run, dash, grab]
        check:
          action: run
          who: all
          penalty: alarm
          success: {text: "Behind you the Legate upsets his table, in everybody's way.", goto: end_eleven}
          failure: {text: You reach the far side holding her coat., goto: end_chalk}
      crouch:
        label: Have her crouch inside her skirt
        words: [crouch, stoop]
        hidden: true
        hint: He needs something that he can be seen to believe, and it is a long skirt.
        text: She sinks five inches, in full view. "I beg your pardon," says the Legate. "It was the light. Eleven."
        goto: end_eleven

  end_eleven:
    title: One
    text: >-
      Two thousand nine hundred go over the border, Maev among them. You have saved one, and she does not thank you.

      Three days out of Edgmont she digs out the wax that Maev put in the horn to keep it quiet. Nobody has had time to
      teach her. She practises all the way to Anzol.
    set: {maev_taken: true, treaty_signed: true, ishbel_saved: true}
    add: {doneen: -1}
    ending: refused

  end_chalk:
    title: The ward is quiet
    text: >-
      Ishbel goes in the last cart of the day, standing, because there is no room to sit. The horn goes on a bonfire
      with the others.

      Rents in the tanners' ward fall by half. You find that you can afford a much better room, and cannot sleep in it.
    set: {maev_taken: true, treaty_signed: true}
    add: {doneen: -2}
    ending: refused
