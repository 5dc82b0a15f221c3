# Everyone who can be talked to.
people:
  hask:
    name: Gammer Hask
    words: [old woman, shepherd, shepherdess, grandmother, granny, gran]
    text: She is seventy, wet through, and has the look of someone who has told you nearly everything.
    shrug: ['"I know sheep," she says. "Ask me about sheep."', She sucks a tooth and waits for a better question.]
    unmoved: '"Can a sheep eat it? Then put it away."'
    topics:
      alderman:
        label: Alderman
        words: [ram, wether]
        text: '"Square, grey, and thinks well of himself. He''ll not be led, but he''ll go anywhere after oats."'
        clue: Alderman will go anywhere after oats.
      bailiffs:
        label: the bailiffs
        words: [guards, Crake]
        text: >-
          "Half a dozen, more on quarter days, under a man called Crake. He's not brave. All he wants in this world is
          for it to be somebody else's fault."
        clue: Head Bailiff Crake will take any way out that leaves him blameless.
      gatepost:
        label: the gatepost
        text: '"Clay, it is, and they got it cheap off a wizard. I never knew a post to need knees."'
        clue: The pound's gatepost came from a wizard, and has knees.
      bell:
        label: the bell
        text: '"It was my mother''s. It has a way with sheep." She studies the rafters. "With him, I mean."'
        again: '"It stays on."'
        clue: The bell has a way with sheep, and Gammer Hask would rather not say what.
      pound:
        label: the pound
        words: [Rosch, wall]
        text: >-
          "Over the valley from us. You can go over the wall or under it, and there's a watchman on the wicket who
          thinks of nothing but his supper. I'd pay the fine, only it's forty silver."
        clue: The pound's watchman thinks of nothing but his supper.
      pay:
        label: the pay
        words: [silver, money, fee]
        hidden: true
        in: alehouse
        text: '"Nine silver is what there is. I could go to nine silver and a button."'
      troll:
        label: the troll
        words: [Draggles, flock]
        text: '"Ate them like grapes, one flock after another, and moved on. That''s not your job. Your job''s one sheep."'
      oats:
        label: oats
        hidden: true
        text: >-
          "If I had oats we'd have eaten them. Folk in your trade have generally got something put by, up a tree."
  boy:
    name: the boy
    words: [child, lad, kid, children]
    text: He is five, and in charge of the small hurdles.
    shrug: He thinks hard, and wipes his nose on it.
    topics:
      cheese: {label: cheese, text: '"Gammer says there''ll be cheese by Sunday. She says it''s like milk, but you can hold it."'}
      hurdles:
        label: the hurdles
        words: [fence, fold]
        text: '"It''s for all the sheep." Gammer Hask coughs. "For all of the sheep," he says. "Both ends."'
        clue: The Draggles are building a fold for far more than one sheep.
      name:
        label: his name
        text: '"Dob. I was going to be a shepherd."'
      family:
        label: his parents
        text: '"Mam''s out picking nettles. Da goes up the hill every morning and whistles, and then he comes down."'
      supper:
        label: his supper
        text: '"It was soup. Tomorrow it''s my turn to have the bone in."'
  watchman:
    name: the watchman
    words: [guard, sentry, gatekeeper]
    text: He is thin, damp and looking past you, in case you are followed by a pie.
    shrug: '"Couldn''t say. I just stand here."'
    unmoved: '"Is it a pie? Then no."'
    topics:
      supper:
        label: his supper
        words: [pie, food, dinner]
        text: '"Mutton pie. It''s sat on the bothy step, and I can''t leave till somebody comes to relieve me."'
        clue: The watchman will leave his post for anyone who comes to relieve him.
      sheep:
        label: the sheep
        words: [Alderman, flock, noise]
        text: '"One of ours and four hundred lodgers. The one with the bell''s in the end pen. Visiting is Thursdays."'
      gatepost:
        label: the gatepost
        text: He lowers his voice. "It's all right so long as no sheep goes past it. You can reason with it, but not quickly."
        clue: The gatepost wakes if a sheep goes past. It can be reasoned with, in time.
      name:
        label: his name
        text: '"Noakes. It''ll be on the pie, if you see one."'
      night:
        label: his night
        text: '"Perishing. Ten hours I''ve stood here, and the post gets the side out of the wind."'
      fine:
        label: the fine
        text: '"Forty silver, at the office, which opens at nine. He''s mutton at six. It''s been remarked on."'
    shown:
      oats: {text: "He eats a pinch of them, raw, and looks no happier."}
      smock: {text: '"That''s one of ours. Are you the relief? You''d want to put it on."'}
  linnet:
    name: Linnet
    words: [young woman, girl, shepherdess]
    text: She is about nineteen, with Swaundlow's blue mark on her sleeve, the same as the sheep.
    shrug: ['"I only mind them," she says.', '"I wouldn''t know. Nobody tells the shepherd."']
    unmoved: She looks at it politely, and goes back to counting.
    topics:
      gate:
        label: the chained gate
        in: pen
        words: [chain, key, lock, padlock]
        text: '"Crake''s the only one allowed the key, and he''s always losing it. So he keeps it somewhere dry." She does not look at the bucket.'
        clue: Crake keeps the key to the pen somewhere dry, and near.
      bell:
        label: the bell
        text: '"Wherever it goes, they go. All of them. Whoever sent you knew that, I should think."'
        clue: The whole Swaundlow flock will follow Alderman's bell.
      bailiffs:
        label: the bailiffs
        in: pen
        words: [Crake, guards, bothy]
        text: '"Asleep in the bothy, till he shakes his head. Last out a few rounds and Crake will want to talk."'
      herself:
        label: her plans
        words: [spring, freedom]
        text: '"My sister has a boat at Edgmont. I mean to sit in it, and not count anything."'
      running:
        label: running away
        text: '"My mother put her thumb to the bond. If I run, they fetch her to finish it, and she''s bad on hills."'
    shown:
      oats: {text: '"Put those away, or you''ll be trampled by people who love you."'}
