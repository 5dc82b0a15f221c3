# The accusation. Three proofs lead to a confrontation, and anything less to a wolf among the houses.
scenes:
  moot:
    title: The moot
    text: >-
      At sunset the village gathers at the cage. Captain Strake has ridden down to watch, on a gold saddle,
      eating a pear. Lathom has pushed to the front. Ysolt is at the back, by the river path, as far from the
      horses as she can get. Bet Orrow has hold of her brother's sleeve through the bars.


      "They'll cage Lathom on your word, and enjoy it," Corvane mutters. "For Ysolt they'll want three proofs. Name
      Tam and he'll be dead in five minutes, and Strake will go home. Only there's still a moon to come. Be sure."
    hours: max(0, 6 - hours)
    details:
      Strake: '"I need one for the report," he says pleasantly. "I don''t mind which."'
      cage: Somebody has already thrown a rope over the bough above it.
    people: [corvane, strake, ysolt, lathom, bet, tam]
    topics:
      moon:
        text: Less than an hour. There is time to name one name, and to get somewhere afterwards.
      present:
        text: Everyone who can walk. The old and the sick have been put in the tithe barn.
      mistake:
        text: Tam hangs, or Lathom is caged, and either way the real one changes among the houses.
    choices:
      tam:
        label: Name Tam Orrow, and let him hang
        words: [shepherd, draggle, young man]
        text:
          - {if: tam_clear, text: "You know better, and Tam sees that you do. He nods."}
          - >-
            It takes four men to hold Bet and one to hang her brother. Strake writes a line in his report and
            marches his company away. All over the village, people take down their shutters for the first time in
            months. An old sheepdog sits under the bough and will not be moved.
        set: {blamed_draggles: true}
        add: {draggles: -2}
        goto: moonrise
      lathom:
        label: Name Hob Lathom
        words: [miller, hob, rich man]
        goto: caged
      ysolt:
        label: Name Ysolt Marl
        words: [ferrywoman, marl, hauler]
        text: Somebody laughs. She has carried every one of them to their wedding. You lay out what you have.
        branch:
          - {if: clues >= 3, text: By the third proof nobody is laughing., goto: reckoning}
          - text: >-
              "That's not three," says the smith, and they shout you down. When you can see the river path again, it
              is empty.
            goto: moonrise
      nobody:
        label: Name no one, and wait for the moon to tell you
        words: [unsure, abstain, refuse to say, silence]
        text: '"Sunrise, then," says Strake, and gives the core to his horse.'
        goto: moonrise

  caged:
    text: >-
      They turn Tam out and put Lathom in, and he offers them all money. Strake rides back to camp, saying
      that he will call for the pelt. You stand round the cage with your weapons drawn while the sky darkens,
      watching a fat man cry.
    goto: moonrise

  reckoning:
    title: Face to face
    text: >-
      The crowd draws back on both sides, until there is a lane with Ysolt Marl at the end of it.


      "That's all very clever," she says. "Is there anyone here I haven't got home dry?" There is not. They will not
      lay a hand on her unless she owns it, and she has one foot on the river path. You will get one try.
    people: [ysolt, corvane, bet, tam]
    details:
      path: Forty yards to the landing. She could be in the water before anyone had decided to stop her.
      mittens: She has folded her arms over them.
      cage: Tam is still in it, under the rope. She has not once looked that way.
    obstacle:
      goal: make Ysolt own it
      success: {text: 'She holds out a moment longer. "Oh, leave off," she says. "I''m tired."', goto: confession}
      failure: {text: 'The crowd growls, and closes up. When it opens again she is gone.', goto: moonrise}
    topics:
      crowd:
        text: Hers, for now. It would take her own word, or something that they can all see.
      light:
        text: The sun is down. A quarter of an hour, and she knows it better than you.
      animals:
        text: The horses are all at the far side of the green. Tam's sheepdog is under the cage.
    choices:
      appeal:
        label: Ask her who it will be tonight
        words: [plead, persuade, conscience]
        check:
          action: speak
          need: 2
          dice: (1 if shaken else 0) + (1 if tam_clear and miller_clear else 0)
          success: {text: She looks along the front row. It is mostly children., goto: confession}
          short: {text: "She opens her mouth, sees the sky, and runs for the river.", goto: moonrise}
          failure: {text: '"Shame!" somebody calls, at you. She slips away behind the noise.', goto: moonrise}
      mitten:
        label: Pull off her mitten, and take a beating from her friends
        words: [glove, grab, hand]
        bruises: 2
        check:
          action: [strike, leap]
          success: {text: You come up from under the smith with wool in your fist. She waves him off., goto: confession}
          failure: {text: "She has hauled a ferry for thirty years. When {hero} gets up, she is gone.", goto: moonrise}
      fly:
        label: Bring the sheepdog to her
        words: [dog, sheepdog, fly, animal]
        hidden: true
        hint: There is a witness on this green that nobody could call a liar.
        text: >-
          Fly has known her for years. She goes up the lane wagging, stops, and screams. Ysolt has put out a hand to
          her, and stands looking at it.
        goto: confession
      noose:
        label: Tell them to hang Tam after all
        words: [bluff, hang tam, noose]
        hidden: true
        hint: There is one thing that she could not stand by and watch.
        text: >-
          They have the rope round his neck before she shouts. It was a good bluff. Bet Orrow did not know that it
          was one, and will not be forgetting.
        add: {draggles: -1}
        goto: confession
      shame:
        label: Ask whether she will let Tam die for her
        words: [shame, guilt]
        hidden: true
        hint: She has not once looked at the cage. Make her.
        check:
          action: speak
          dice: 1
          success: {text: She looks at the cage at last. Tam tells her that it is quite all right., goto: confession}
          failure: {text: '"That''s your doing, not mine," she says, and is down the path.', goto: moonrise}

  confession:
    title: Four fingers
    text:
      - >-
        She holds up her left hand, bare, where they can all count it. This close to the moon, nobody cares to put a
        rope on her. Strake says that he will call for the pelt. She walks down to the landing, and only you follow.
      - if: not visited(kitchen)
        text: >-
          "It was a passenger. He bit me and then he paid his fare. I chain myself on the eyot, and three times it's
          broken."
      - >-
        "Corvane's under-warden found out, and came to help me." She watches the east. "I'd have gone in the river
        long since, only nobody else can work this crossing, and I take the boys over when the king's press gang
        comes. That's what I tell myself. Three dead, and I'd still like to live. Isn't that disgusting?"
      - There is a glow behind the willows. "Not while I'm me," she says, seeing your hand move. "If you don't mind."
    details:
      landing: Narrow, with deep water on three sides. There is an eel net, and a mooring post as thick as a man.
      mitten: The little finger is stuffed with wool.
    people: [ysolt]
    topics:
      minutes:
        text: Ten minutes, perhaps. Corvane is getting people indoors. There is time to do one thing.
      ground:
        text: Planks, three paces wide. She can come at only one side of you, and you will strike first.
      help:
        text: None. The soldiers are paid to watch, and the village has barred its doors.
    obstacle:
      goal: get the better of the wolf before it comes
      success:
        text: She looks over what you have done. "That might slow me," she says.
        set: {edge: 2}
        goto: change
      failure: {text: You are still at it when she stops talking., goto: change}
    choices:
      bind:
        label: Chain her to the mooring post
        words: [bear chain, fetter, tie, restrain]
        needs: chain
        text: >-
          She shows you where it always goes wrong, and holds up her hair for the collar. It will slow her, at
          least.
        set: {edge: 2}
        goto: change
      snare:
        label: Rig the eel net as a trap
        words: [net, ambush, prepare, set]
        check:
          action: [aim, heave]
          dice: 1 if hours < 7 else -1
          success: {text: '"Lower," she says. "I go for the throat from underneath."', set: {edge: 2}, goto: change}
          failure: {text: You are still untangling it when she stops talking., goto: change}
      sit:
        label: Sit with her, and keep her talking
        words: [comfort, listen, company, stay]
        check:
          action: speak
          success:
            text: She names the thirty-one boys she has got away. She will hold on to the names as long as she can.
            set: {edge: 1}
            goto: change
          failure: {text: '"Don''t be kind," she says. "It makes it worse."', goto: change}
      early:
        label: Kill her while she is still herself
        words: [kill, stab, murder]
        hidden: true
        hint: She asked you not to. It would save a fight.
        text: >-
          She did ask. She has time to look disappointed. The moon comes up on a dead woman, and by degrees on a
          pelt.
        goto: unasked
