# What becomes of Edda if the job is turned down.
rules: and-play
scenes:
  inn:
    title: The Mule
    text: >-
      Edda takes the mules out herself. You watch from the porch of the Company inn, and it takes most of the morning,
      because the Pan is very flat and she is very slow.


      Two nights later one of the mules walks back into the yard, still loaded, with her stick pushed through the
      straps.


      The Company storeman says that strayed goods revert to the seller, and goes for his keys. You could go after
      her, or you could get this one load on the coast coach, which leaves at dawn and passes below Keld. There is not
      time for both.
    set: {salt: 1, water: 2, spare: 0}
    details:
      stick: She tied it on with a proper knot. She had time, and knew what she was doing.
      coach: It passes the foot of the Keld road in a fortnight. Freight goes on the roof.
    people: [storeman]
    topics:
      note:
        text: No note. The mule is unhurt, and has been given the last of her water.
      others:
        text: It has black mud to the hocks, and has walked about eleven miles. The tracks are plain, for now.
      coach:
        text: At dawn. It will be late, and it will be one load. That is still somebody.
    choices:
      search:
        label: Follow the mule's tracks out on to the Pan
        words: [find, Edda, rescue, track]
        check:
          target: chancy
          skills: [tracking, survival, riding]
          harm: {strikes: 1, condition: sunstruck}
          success: {text: "The tracks run straight to the eleventh post.", goto: post}
          failure: {text: "You cast about for most of a day before the crows show you.", goto: post}
      mule: {label: Get the salt away before he comes back, words: [steal, load, hide, freight], goto: coach}

  post:
    title: The Eleventh Post
    text: >-
      She is sitting against it with her boot off. The other mules have gone through the crust. "If you've changed
      your mind," she says, "it's a bit late." Her lips are black. She has been writing a list of who in Keld should be
      fed, if there is only a little.


      It is eleven miles back to the works, and the sun is coming up. She might live, if she were carried all the way.
      It might be the end of whoever carried her.
    details:
      list: It is all children. She has got as far as M.
      crust: Three holes, already skinning over.
      sun: It is the walk by day that would kill you both. Her mules' sacking lies about, and the post would hold it up.
    people: [edda]
    topics:
      long:
        text: Until about noon, in the sun. Out of it, who knows? She is very obstinate.
      lost:
        text: Nothing. She cut the fourth one loose instead of riding it.
      help:
        text: Twenty-two miles there and back, and the Company would want a signature.
    obstacle:
      goal: get Edda back alive
      success: {text: "She tells you all the way that it is a stupid idea.", goto: reeve_lives}
      failure: {text: '"Have you finished?" says Edda. "What comes after M?"'}
    choices:
      carry:
        label: Carry her back through the heat
        words: [lift, rescue, nurse, return]
        check:
          target: hard
          skills: [strength, healing]
          crucial: true
          harm: {strikes: 1, condition: spent}
          success: {text: "She complains for eleven miles, which is how you know that she is alive.", goto: reeve_lives}
          failure: {text: "Somewhere about the fourth post she stops complaining.", goto: coast_news}
      sit:
        label: Stay and write the rest of the list for her
        words: [write, listen, wait, comfort]
        text: She gets to the end, and has you read it back. You bury her at dusk and post the list to Keld.
        goto: coast_news
      tent:
        label: Rig shade over her until dark
        words: [shade, tent, shelter]
        hidden: true
        hint: It is the sun that will kill her, and the sun goes down.
        check:
          target: chancy
          skills: [survival, healing]
          success: {text: "You move the sacking round the post all day, like a clock. At dusk she is still rude.", goto: reeve_lives}
          failure: {text: "She gets as far as T.", goto: coast_news}

  coach:
    title: Freight
    text: >-
      One load is a hundred people, if it gets there in time to matter. You have it behind the coach when the
      storeman returns with a lamp and a watchman.


      "Nobody is accusing anybody," he says, from the far side of the yard. "I only ask myself where a mule would put
      it."
    details:
      watchman: Large, with a cudgel. He cannot read.
      lamp: The only light in the yard, and he holds it well out from his body.
    people: [storeman]
    topics:
      driver:
        text: >-
          Asleep inside, and the horses are not put to until dawn. What is on the roof by then, he will not ask about.
      cudgel:
        text: He has a cudgel, and a great respect for anything written down.
      sight:
        text: Not yet. They can see what the lamp can, and it is coming round the pump.
    obstacle:
      goal: get the load away on the coach
      success: {text: "At dawn the coach goes out, a little low on its springs.", goto: one_load}
      failure: {text: '"There," says the storeman. "I thought that I heard somebody not being accused."'}
    choices:
      bluff:
        label: Wave a paper and say that you bought it
        words: [lie, receipt, claim, talk]
        check:
          target: chancy
          skills: [deception, persuasion]
          harm: {strikes: 1, condition: cudgelled}
          success: {text: "The light is poor and you are very sure. It goes on the roof.", goto: one_load}
          failure: {text: "It is your bill for supper. They take the salt.", set: {salt: 0}, goto: coast_news}
      hoist:
        label: Get it under the luggage before the lamp comes round
        words: [hide, lift, sneak, roof]
        check:
          target: chancy
          skills: [stealth, strength]
          harm: {strikes: 1, condition: cudgelled}
          success: {text: "They find a mule with nothing to say.", goto: one_load}
          failure: {text: "A sack splits over the watchman. They take the rest.", set: {salt: 0}, goto: coast_news}
      douse:
        label: Put out his lamp
        words: [lamp, snuff, extinguish]
        hidden: true
        hint: They have one light between them.
        once: true
        check:
          target: probable
          skills: [archery, magic, stealth]
          success: {text: "In the dark the watchman catches somebody, and is thorough. It is the storeman.", goto: one_load}
          failure: {text: "It swings, and steadies, and comes on."}

  one_load:
    title: Better Than Nothing
    text: >-
      You bring the load to Keld nine days after the killing, in time to save the last few carcasses. They ask you
      where the reeve is, and whether you knew her, and you say that you met her once. A woman gives you the best
      chair. A child is sent for the last egg. They are so grateful for the salt that you leave the same night.
    ending: refused

  reeve_lives:
    title: The Reeve of Nowhere
    text: >-
      Edda loses the foot and lives. In spring, when what is left of Keld comes down to sign the Company's papers, she
      is at the gate on a crutch, reading every line for them. She nods when she sees you. She has never said a word
      about it.
    ending: refused

  coast_news:
    title: News from the Hills
    text: >-
      You winter on the coast, in good health. In spring the Company has a hundred new rakers, all with hill accents,
      and the price of salt comes down. You find that you have gone off it.
    ending: refused
