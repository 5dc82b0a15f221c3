# Everyone who can be talked to. Each scene says who is there.
rules: and-play
people:
  edda:
    name: Edda Skarn
    words: [reeve]
    text: >-
      She is sixty, and built like a gatepost. She counts things while she talks, and does not know that her lips
      move.
    shrug:
      - '"That won''t salt anything," says Edda.'
      - She shifts her weight off the foot, and waits for a better question.
    unmoved: '"What does it weigh?" says Edda.'
    topics:
      davin:
        label: Davin
        text: >-
          "Seven weeks ago, with a good wagon. He's not a thief and he's not a fool. He once carried a lamb nine miles
          that anyone could see was dead." She looks at the ponds. "He asked a lot of questions about the rakers."
        clue: Davin was soft-hearted, and asked about the rakers before he left.
      coast:
        label: the coast road
        text: '"Three weeks. The snow''s in eight days. I''ve tried it both ways up and it comes out the same."'
        in: [works, yard]
      scrape:
        label: salt from the Pan
        text: >-
          "It's bitter. Turns meat green. There's a knack to getting the sweet salt out, and the only people who have
          it are the other side of that fence. Why d'you think they're chained?"
        clue: The Pan's own salt is bitter. Only rakers know how to get good salt from it.
      dangers:
        label: the road
        text: >-
          "No bandits. They'd want paying. One well, at the fortieth post, and Sabe keeps it: don't rob her. Then
          wind, then brine, then a cliff. If you're offered a bed, think hard before you say no."
        in: [works, yard]
      pay:
        label: the pay
        text: '"It''s the roof off the meeting house. It''s sold already, so you may as well earn it."'
        in: [works, yard]
      mules:
        label: the mules
        text: >-
          "Three came from the Company, with no opinions. Bishop was foaled in Keld. He's never gone straight at
          anything in his life, except his own stable."
        in: [works, yard]
        clue: Bishop was foaled in Keld, and can always find his stable.
      choose:
        label: what she would buy
        text: '"The chart, if I was clever. The rope, if I was strong. I''m tired, so I''d take the water."'
        in: yard
      fell:
        label: what happened
        text: >-
          "Thin crust. It wanted somebody with two feet to get them out." She does not look at you. "I'm only giving
          you the facts."
        in: post
      list:
        label: the list
        text: >-
          "Youngest first, then by the alphabet. It's not fair, but they can see how it was done." She tries to wet
          the pencil. "It's the sun I can't manage. I was all right in the dark."
        in: post
      foot:
        label: her foot
        text: >-
          "It's a foot. Give me your answer, and then you can lance it or wring your hands over it, whichever you were
          trained to."
        in: works
    shown:
      chart:
        text: '"They''ve spelled Keld wrong. The rest may be right."'
      herbs:
        text: '"Keep it for someone who''s going somewhere."'

  storeman:
    name: the storeman
    words: [shopkeeper, storekeeper, clerk]
    text: He has sold this salt once already, and would be glad to do it again. He keeps his back to the ponds.
    shrug:
      - '"I couldn''t say. I''m only Stores."'
      - He moves a weight from one end of the counter to the other.
    unmoved: '"No returns."'
    topics:
      drover:
        label: the dead drover
        text: '"Dogs. So the herbs are hardly used."'
      irons:
        label: the rakers
        text: '"They owe. It''s all written down. They''re charged for the irons, of course, so it tends to go up."'
      runaways:
        label: the seven who ran
        text: >-
          "Seven weeks back. Mr Pruett's out looking, with that chest of his. He can't close the page, you see, until
          he has the rakers or the irons. It's preying on him."
        clue: Overseer Pruett cannot stop hunting until he has either the runaways or their irons.
      company:
        label: the Company
        text: '"Some ladies and gentlemen on the coast. I''m told that they''re very musical."'
      credit:
        label: credit
        text: >-
          "Certainly!" He has a paper out already, and is glancing at your ankles for size. You let the matter drop.
      swap:
        label: selling a mule
        text: >-
          "I could take a mule. Then there'd be a load with nothing under it, and I'd have to charge you for storage."
        in: yard
    shown:
      chart:
        text: '"That is very like one of ours."'

  lead_mule:
    name: Bishop
    words: [lead mule]
    text: He is brown and elderly, with a Keld brand, and he approaches everything diagonally.
    shrug:
      - Bishop turns one ear towards you, and then takes it back.
      - He sighs through his nose.
    unmoved: He tries it with his lips, and is disappointed in you.
    topics:
      home:
        label: the way home
        text: >-
          {"Both ears are pointing into the sleet, a good way left of the bell. He has never looked so sure." if
          visited(moor) else "He looks north, and then at you, as at the only thing in the way."}
      hurt:
        label: how he is
        text: >-
          {"Nothing is broken. He would like it understood that he holds you responsible." if visited(crust) else "He
          is in perfect health, and resents the suggestion."}
    shown:
      flower:
        text: You get it back just in time.

  noll:
    name: Noll
    words: [tinker, pedlar]
    text: He is small and dry and apologetic, like something found in a pocket. His lips have split.
    shrug:
      - '"Ah, now, there you have me," he says, pleased for you.'
      - He says something, but so do the kettles.
    unmoved: '"I could put a handle on that."'
    topics:
      davin:
        label: Davin
        text: >-
          "Only his ruts. Funny thing: salt rides dead, and those ruts wander, as if the load kept shifting about to
          get comfortable."
        clue: Davin's load moved about.
      well:
        label: the well
        text: >-
          "Ten posts. Sabe keeps it. She'll say no, but she says it different ways, and you get an ear for it. Her
          roof's been coming off since spring. She won't ask."
        clue: Sabe's roof needs mending, and she will not ask.
      yearly:
        label: why he comes
        text: '"She buys one kettle. I ask her a question, and she says not this year. She''s got nineteen kettles."'
      flower:
        label: the paper flower
        text: >-
          He works it out of the hatband. "You'll be there first. If I'm, well, if I'm late, she might as well have
          it."
        again: '"Don''t let it get wet," he says, and laughs until he coughs.'
        give: flower
      kettles:
        label: the kettles
        text: >-
          "Best copper. Leave one out on a cold night and it sweats. Knock the bottom out and it'll splint a wheel.
          Have one for a button, do. It's that much less to pull."
        clue: A copper kettle will gather dew, or splint a wagon. Noll would sell one for a button.
      himself:
        label: himself
        text: '"Noll. Pots, pans, kettles and small repairs. Mostly kettles. I over-ordered, as a young man."'
      along:
        label: coming with you
        text: >-
          "That's kind, but I'd only hold you up, and the cart takes against mules. Besides, she likes to hear me
          coming. It gives her time to get cross."
    shown:
      chart:
        text: '"So *that''s* what shape it is."'

  sabe:
    name: Sabe
    words: [old woman, well keeper]
    text: She has buried four husbands, in ground that keeps them. The crossbow follows whoever is talking.
    shrug:
      - '"No," says Sabe, to save time.'
      - She would spit, if it were not a waste.
    unmoved: '"Got one."'
    topics:
      eight:
        label: Davin
        text: >-
          "His sacks coughed. I told him, if he'd anything he didn't want seen, there's a ship. Don't you go repeating
          that to a man with a cold."
        clue: Davin had people hidden in his wagon. Sabe sent him to the ship.
      road:
        label: the road north
        text: >-
          "Wind tomorrow. My knee's never wrong. There's a ship with a tank in her, and dogs. One of them was mine."
        clue: A storm is coming. The ship has water, and dogs.
      dog:
        label: her dog
        text: >-
          "Brindle bitch, one ear. Went off when I'd only water for one. She'll be running them by now." The crossbow
          dips. "Pudding. You have to say it as if you'd got some."
        hidden: true
        clue: The pack's leader was Sabe's, and answers to Pudding.
        set: {dog_name: true}
      herself:
        label: herself
        text: >-
          "Thirty years. Company pays me to keep it locked and I pay myself to open it. Thirst, thirst, a mule, and
          one I'd rather not say with the crossbow listening."
      noll:
        label: the tinker
        text: '"Is he late? I hadn''t noticed." Her chair faces south, and has worn four holes in the ground.'
      price:
        label: the price of water
        text: '"Can''t drink silver. I''ll take salt off the desperate, and I''ve been known to listen to a reason."'
      word:
        label: Noll's message
        text: >-
          "Is he," says Sabe. "Is he. Well, I shan't be in." She moves the pot on to the fire. This might be a good
          moment to ask her for something.
        if: tinker
      overseer:
        label: the man with a cold
        text: >-
          "Pruett. Company. Says please. He'll find you before the cliff, and he'll have more water than you've ever
          seen, so make up your mind now what you'd do for it."
        clue: A Company man called Pruett is out on the Pan, with water to bargain with.
    shown:
      flower:
        text: >-
          She looks at it for some time. "He's never sent it *ahead*." She fills a skin for you and another for
          herself, and when you next look, she is standing at the south fence with it, shading her eyes.
        take: flower
        add: {water: 1}
      kettle:
        text: '"That makes twenty I''ve seen, and not one pours."'

  ilse:
    name: Ilse
    words: [woman, raker]
    text: >-
      She might be thirty. The brine has taken her fingernails. "A hundred to a load, he told us," she says. "I'd like
      to say I told him not to."
    shrug:
      - '"I only know ponds," says Ilse.'
      - She starts to answer, and has to stop and find some spit.
    unmoved: She puts her hands behind her, from habit.
    topics:
      davin:
        label: Davin
        text: >-
          "He did the pouring, so we didn't see that he wasn't having any. He said to tell his mother that he did the
          sum, he wasn't being stupid. He did it, and then he looked at us."
        again: '"That he did the sum. Tell her that."'
        clue: Davin's message for Edda is that he did the sum.
        set: {message: true}
      time:
        label: how long they have
        text: >-
          "Six days here. Two more, the little one less. It's the ankles as much as the thirst. If they were dressed,
          some of us might walk."
        in: wagon
      irons:
        label: their irons
        text: >-
          "Davin filed them. They're under the seat, with our numbers on. Take them, I can hear them from here. Nobody
          ever got out of a pair alive, that the Company knows of."
        in: wagon
        again: '"Keep them."'
        give: irons
      company:
        label: the Company
        text: >-
          "My grandmother borrowed for a funeral. Pruett won't beat us. He'll add the cost of looking, and the girls'
          children will pay it. He always remembers your birthday. It's when the interest goes on."
      trade:
        label: her trade
        text: >-
          "Brine goes grey, green, yellow, pink. Pink's number four, and the sweet salt drops out of it by itself.
          Show me pink water and give me a day, and I'd fill your sacks. Half that, with a copper. But there's none
          outside the works."
        clue: Given pink brine and a day, rakers can make good salt. With a copper kettle it is quicker.
        set: {knack: true}
    shown:
      kettle:
        text: She flicks it, and listens. "That's a better copper than the Company's."
      herbs:
        text: '"That''s for *ankles*?" She had not known that there was anything.'
      chart:
        text: She finds the works, and covers it with her thumb.

  girls:
    name: the elder girl
    words: [girls, children, child, Tansy]
    text: She is about ten, and has her sister by the back of the smock. Together they weigh the same as one load.
    shrug:
      - She checks your face, to see what the right answer is.
      - The smaller one whispers. "She says are you a Company," the elder reports.
    unmoved: '"We never touched it."'
    topics:
      names:
        label: their names
        text: >-
          "Two-Twelve and Two-Forty. Davin said we could pick. I'm Tansy. She's still thinking. She wants Wagon."
      mother:
        label: their mother
        text: '"Number two pond," says the girl, and you do not ask whether that is where she works.'
      keld:
        label: Keld
        text: '"He said that white stuff comes down out of the sky and nobody has to rake it."'
      sister:
        label: her sister
        text: '"She''s being good. I told her if she''s very good she won''t weigh anything."'
      pond:
        label: number four pond
        text: >-
          "It's the pink one, where the good comes out. You skim it, you don't dig. I could show you. It takes a day,
          or less with a copper."
        in: channel
        clue: Given pink brine and a day, rakers can make good salt. With a copper kettle it is quicker.
        set: {knack: true}
      tree:
        label: the tree
        text: >-
          You do your best. The smaller one whispers. "She says who does it belong to," the elder reports, and when
          you say nobody, they both step back from it.
        in: scarp
      sleet:
        label: the sleet
        text: They are both standing with their tongues out. "Who's paying for it?" says the elder.
        in: moor
    shown:
      flower:
        text: They have heard of them.
      irons:
        text: The smaller one holds out her foot.

  pruett:
    name: Overseer Pruett
    words: [overseer]
    text: >-
      He has a ledger, a sabre and a set of very small irons. He would give a good deal to be able to breathe through
      his nose.
    shrug:
      - '"I''m afraid that isn''t my department."'
      - He holds up a finger, waits, and does not sneeze.
    unmoved: '"Have you a receipt for that? No matter."'
    topics:
      fate:
        label: what happens to runaways
        text: >-
          "Broth, at first. Then light duties. People imagine whips, you know, and it's so unfair. One doesn't whip a
          thing that one is owed by."
      search:
        label: his search
        text: >-
          "Seven weeks. I should so like to go home. But the page wants seven rakers or seven pairs of irons, and one
          can't argue with a page."
        clue: Overseer Pruett cannot stop hunting until he has either the runaways or their irons.
      warrant:
        label: his authority
        text: He shows you. It is perfectly in order. That is what is the matter with it.
      price:
        label: buying their debt
        text: >-
          "Eleven hundred and six silver, as of this morning. The water isn't for sale, I'm sorry to say. It's for
          being grateful with."
      cold:
        label: his cold
        text: '"It''s the nights. I''ve asked Stores for something herbal, and they sent a form."'
      men:
        label: his riders
        text: '"Day men. They''d follow that camel anywhere." He considers. "I expect that they''re fond of me too."'
        clue: Pruett's riders go where the camel goes.
    shown:
      irons:
        text: >-
          He checks each number against the ledger, and does not ask how they came to be filed. "Oh, thank you," he
          says. "Oh, *good*." If a sack coughs, so does he, rather louder. He leaves you a skin, and rides for home.
        take: irons
        add: {water: 1}
        goto: night
      chart:
        text: '"Ah, the old edition. We''ve had two of those wells filled in."'
      herbs:
        text: He follows the pouch with his whole face. "I don't suppose that you could spare a pinch?"

  old_raker:
    name: the old raker
    words: [rakers, raker]
    text: He works the strip nearest the fence, and can talk without moving anything that a guard could see.
    shrug:
      - He rakes. It may be an answer.
      - '"Guard," he says, to the pond.'
    unmoved: '"Don''t hold it out. They charge us for looking."'
    topics:
      davin:
        label: Davin
        text: >-
          "Never heard of him. Never saw him at this fence, four nights running, with a file." He turns the rake.
          "Number two pond was very good that week."
        clue: Davin came to the fence by night, with a file.
      pink:
        label: making salt
        text: >-
          "Pink water, that's all it is, and knowing when to stop. Any child here could do it. If you meet any out
          there, which you won't."
        clue: Any raker, even a child, can get good salt out of pink water.
      help:
        label: what you can do for him
        text: >-
          "Not water, they'd put it on the bill. Not the irons, I'd not get to the gate." He rakes a yard. "You could
          be short-sighted, if a man with a cold asks what you've seen."
