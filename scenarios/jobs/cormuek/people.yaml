# Everyone who can be talked to, including one who can only knock.
people:
  lucan:
    name: Lucan Boolkeren
    words: [owner, patron]
    text: He is forty-five, with beautiful manners and turned cuffs. He has not looked out of the window once.
    shrug:
      - '"I leave that side of things to the men."'
      - He listens to a drip, and moves a bucket.
    unmoved: '"I am not buying," he says, with real regret.'
    topics:
      looks:
        label: what the tile looks like
        text: >-
          "Square, I believe. Reddish, with a thumbprint. I have never been down, and Louffmir's clerk only counts
          them."
        clue: Boolkeren has never seen the tile, and would take any red square with a thumbprint.
        set: {knows_unseen: true}
        again: '"Square. Reddish. I am sure you will know it."'
      golem:
        label: the golem
        in: office
        text: '"It has no reasons; that is what one pays for. The men talk to it, I am told. I have asked them not to."'
      danger:
        label: what is down there
        in: office
        text: >-
          "Six hundred feet of it. There are complaints of noises on the Fourth, and the Sixth has a sort of tenant. She
          has had three hams off the surveyor."
        clue: The tenant of the Sixth Level likes ham.
      miners:
        label: the miners
        text: >-
          "I know all their names. I write them out every Friday." He straightens a pen. "It does not make them any
          cheaper."
      water: {label: the flood, text: '"Water is very common, underground. Everything was signed for."'}
      forfeit:
        label: Louffmir
        text: >-
          "He lives three days off, and the forfeit is four thousand. He makes them and never sells, and he has had two
          Houses that way already. He sends a very nice jug afterwards."
      buckets:
        label: the buckets
        in: office
        text: >-
          "If I sold them to mend the roof, I should have nothing to show that we had ever not needed to. I suppose one
          could be spared, on loan."
      dead:
        label: what the dead want
        in: thaw
        text: '"It is Friday," he says. "They began on Tuesday, and they have timed it for Friday."'
      wives:
        label: the women outside
        text: >-
          "Wives, I imagine. They came at five past four; I cannot think how they know." He does not turn round. "I sent
          out an umbrella."
        in: office
      stops:
        label: what becomes of the golem
        text: >-
          "It stops. Louffmir puts the tile in fresh clay, and it starts again somewhere drier." He aligns a pen. "The
          pump stops too, naturally. I should take it last, if I had other calls to make."
        in: office
      stores:
        label: maps, rope and pumps
        text: >-
          "The guild has the only plan, and is being difficult. The rope was sold. There was a second pump, but the
          golem was so reliable." He looks about for something to offer, and sees only buckets.
        in: office
    shown:
      book: {text: '"So damp," he murmurs. "I doubt that anyone could read it. Eighty."'}
      tile: {text: He has the napkin out already.}
      bucket: {text: '"That was my mother''s."'}

  grell:
    name: Steward Grell
    words: [steward, guild woman]
    text: She is sixty and square, with blue scars on her forehead where the rock got in.
    shrug:
      - '"Put it in writing," says Grell.'
      - '"Is that guild business? Then it can wait."'
    unmoved: '"That''s not the book."'
    topics:
      pillar:
        label: the pillar
        text: >-
          "Forty feet of good silver, holding up a lake. He'll have ordered it. And some fool will have signed it safe,
          and I hope it's nobody I like."
      boss:
        label: the shift boss
        text: '"Hanne Druck. I taught her to sound a roof. She''ll have them sitting still and singing."'
      bailiffs:
        label: the bailiffs
        in: pithead
        text: >-
          "A rescue's an admission. He's put young Wilkin Tarr on the bottom gate, that I've wiped the nose of. Use his
          whole name and he'll think it's his mother."
        clue: The bailiff on the gate is Wilkin Tarr, and cannot stand up to his whole name.
        set: {knows_name: true}
        again: '"Wilkin Tarr. Both barrels of it."'
      guild:
        label: the guild
        text: >-
          "We dug the kings' tunnels in the war and were paid in thanks. Twelve of us sit on an inquest, and what we
          find, stands. I'd put new rungs in, for a start."
      rule:
        label: the guild's rule
        text: >-
          "Sign false, lose the hand. Unless every soul that went down with you stands up and says otherwise. *Every*
          one. It's never happened; there's generally some missing."
        clue: The guild spares a false signer if the whole shift, with none missing, votes for it.
        set: {knows_rule: true}
        again: '"The whole shift, and none missing. That''s the only way round it."'
      route:
        label: the way down
        in: pithead
        text: >-
          "There's an air shaft on the Fourth, if you've the plan. Don't ride the cart. And if you meet anybody working,
          remember that no miner ever stopped before the bell."
    shown:
      book: {text: "She wipes both hands on her apron, and holds them out."}
      bucket: {text: '"That''s a year of my pension, that is, and he keeps rain in it."'}
      tile: {text: '"You brought *that* up first, I notice."'}

  tenant:
    name: the troll
    words: [troll, tenant]
    text: She is grey, mossy and about the size of a hay rick. She moves very slowly, so as not to make waves.
    shrug:
      - '"Shh."'
      - She thinks about it, and goes on thinking.
    unmoved: '"Fish eat it?" They do not.'
    topics:
      names:
        label: her fish
        text: >-
          "That's Fish. That's Fish. That's Other Fish." She lowers her voice. "That's Gerald. Don't know what happened
          there."
      self:
        label: how she came here
        text: '"Had a bridge. War came over it, both ways. Came down here where it''s nobody''s turn."'
      dam:
        label: the dam
        text: '"No dam, fish go down the drain. River''s got pike." She says it as one names a disease.'
      move:
        label: moving the fish
        text: '"Side pool''s nice. But hands leak." She shows you. "Had a bucket, could do it quick."'
        clue: With a bucket, the troll could move her fish in no time.
      clay:
        label: the golem
        text: '"Good neighbour. Regular. Knocks on the pipe, I knock back. Anybody knocks, I come, if I like them."'
        clue: The troll answers a knock on the pipe, from people she likes.
    shown:
      ham: {text: 'Her nostrils open like doors. "That for something?" she says.'}
      bucket:
        text: She looks inside it for a long time. "Fish would fit in that," she says. "Lots."
        choices:
          lend:
            label: Let her have it
            text: She has the fish across in five trips, and pulls the prop herself.
            take: bucket
            set: {troll_friend: true}
            goto: breach
          keep: {label: Keep it}
      powder: {text: '"No bangs. Bangs turn them over."'}
      rope: {text: '"No fishing."'}

  monday:
    name: the golem
    words: [golem, Monday, clay man]
    text: It has no mouth, and two thumb-holes for eyes. Somebody has given it a cap.
    shrug:
      - It tilts its head, and pumps.
      - It knocks once on the pipe, which may be an answer.
    unmoved: It looks, between strokes, and cannot spare a hand.
    topics:
      understand:
        label: whether it understands
        text: One knock. It waits, and then gives two, and shakes its head, so that you will have the whole language.
      why: {label: why it stayed, text: It knocks nineteen times. It does not hurry any of them.}
      want:
        label: what it wants
        text: >-
          It has never been asked, and nearly misses a stroke. Then it points up, and makes a shape with its fingers
          that might be rain.
      tile:
        label: its tile
        text: >-
          It points down the ladder, and then at the tile: *afterwards*. It pinches a bit of its own wet leg flat, and
          holds the two side by side. They are much of a colour.
        clue: The golem's own clay is the colour of its tile.
      below:
        label: the shift
        in: pump
        text: >-
          It holds a hand level at its chest, and raises it an inch. Then it points to its leg, and holds up one finger.
    shown:
      bucket: {text: "It looks at the bucket, and at the flood, and then, you would swear, at you."}
      tin: {text: "It points at the note, and then up."}
      book: {text: "It lays a finger on the cover, and then on the water."}
      ham: {text: It points down the ladder. They have had nothing since four.}

  hanne:
    name: Hanne Druck
    words: [shift boss, boss, woman]
    text: She is thirty-five and grey with dust. She counts the others whenever she is not speaking.
    shrug:
      - '"Ask me up top."'
      - '"Seventeen, eighteen. What?"'
    unmoved: '"Can it swim? Then later."'
    topics:
      hurt:
        label: how the shift are
        in: [rockfall, refuge, surge]
        text: '"Nineteen, one pinned, three that can swim. Air for as long as you don''t make us chat."'
      self:
        label: herself
        text: >-
          "Druck. Shift boss. I want them counted at the top and the number to be right. I've not thought past that, and
          I'd as soon you didn't ask me to."
      hand:
        label: her hand
        if: leading
        text: >-
          "They would. It takes the whole shift to say no, and I'll not ask them." She does not look at Pim. "It has to
          be the *whole* shift."
        clue: The guild spares a false signer if the whole shift, with none missing, votes for it.
        set: {knows_rule: true}
        again: '"I said I''ll not ask them."'
      golem:
        label: the golem
        text: >-
          "Six years. We save him a seat at dinner. Boolkeren's never so much as seen him; you could send up a roof
          slate and he'd not know."
        clue: Boolkeren has never seen the tile, and would take any red square with a thumbprint.
        set: {knows_unseen: true}
        again: '"Six years, and never late."'
      gate:
        label: the gate
        text: >-
          "It's to stop us stealing. Wilkin Tarr has the key. He's a soft lad; his mother only has to say both names."
        clue: The bailiff on the gate is Wilkin Tarr, and cannot stand up to his whole name.
        set: {knows_name: true}
        again: '"Wilkin Tarr."'
      out:
        label: the best way out
        if: leading
        text: >-
          "Ladder if there's time, hoist if there's not. That chain's not seen grease since I was a girl. Any fat would
          do."
        clue: Any fat would ease the hoist chain.
      room:
        label: getting clear of the fall
        text: >-
          "Stand back? We've a ledge. We can lean." There is some shuffling. "We're leaning. Do what you're going to."
        in: rockfall
    shown:
      tile: {text: 'She looks at it, and at the pipe. "So that is why he stopped answering."'}
      book: {text: '"I know what it says."'}
      tin: {text: '"That''s Pim''s. Show him, if you can stand to."'}
      ham: {text: '"Not in front of them," she says. "They will want to stop and eat it."'}

  pim:
    name: Old Pim
    words: [Pim, old man]
    text: He is seventy, and has arranged himself round the rock as if it were a chair.
    shrug:
      - '"Eh?" says Pim.'
      - '"You want to save your breath. I would."'
    unmoved: '"Very nice. Put it on the rock with the rest."'
    topics:
      leg:
        label: his leg
        text: >-
          "It's done for below the knee, whichever way. I can't feel it. It's the only part of me that's comfortable."
        clue: Pim's leg is lost whether or not the rock is lifted.
      wife:
        label: his wife
        text: '"Tell Nan I''d lost my dinner, so I never saw the note. She''ll not be able to say I was told."'
      stay:
        label: why he would stay
        text: '"There''s a lad here of fifteen. I''ve had my turn and a good bit of somebody else''s."'
      blame:
        label: Hanne
        text: '"We all heard it ring. We all took the double rate. She''s only the one who can write."'
      old:
        label: the old shift
        text: '"I was ten. I carried the bricks. They gave us a penny a hundred, and didn''t say what for."'
    shown:
      tin:
        text: >-
          He reads the note. "Forty-four years she's put that in," he says, and then, "Oh, hell. Has anybody got a
          knife? It's only a leg."
      powder: {text: '"I said leave me, not *distribute* me."'}

  wilkin:
    name: the bailiff
    words: [bailiff, lad, Wilkin, Tarr]
    text: He is nineteen, and the hat was made for his predecessor.
    shrug:
      - '"I''m not to discuss it," he says wretchedly.'
      - The lantern shakes.
    unmoved: '"That''s not a tile. Is it? No."'
    topics:
      name:
        label: his name
        text: '"Wilkin Tarr," he says, and flinches, as if it were usually followed by something.'
        set: {knows_name: true}
        again: '"Please do not say it."'
      orders:
        label: his orders
        text: >-
          "He's in the office. He said, open for the tile. I said, and the shift, sir? And he said what a wet day it
          was."
      mother:
        label: his mother
        text: >-
          "It's his cottage we're in. She'd kill me if I lost it." He looks past you. "She'd kill me for this, and all."
      excuse:
        label: what would let him open it
        text: '"If I was *told*. By somebody with a voice. Or if it broke; I''m not answerable for broke."'
      water: {label: the water, text: '"I''ve been trying to look at the lantern," he says.'}
    shown:
      book: {text: '"I can''t read, I''m glad to say."'}
      tin: {text: '"That''s Nan Pim''s cloth," he says. "She gives me apples." The key has got as far as the lock.'}
      bucket: {text: '"Did he *give* you that?" You have gone up in his opinion, and frightened him.'}
      tile: {text: "He is so relieved that he drops the key, twice.", goto: last_out}
