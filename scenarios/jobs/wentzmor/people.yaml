# Everyone who can be talked to, and what they will say.
people:
  odile:
    name: Odile Varn
    words: [aunt, patron]
    text: She is fifty, and upright, in a gown that has been turned twice. Everything on her table is parallel.
    shrug:
      - '"That does not bear on the matter," says Odile.'
      - She glances at the candle, which is burning your time.
    unmoved: '"I do not need to know how it is done."'
    topics:
      alliance:
        label: the Alliance
        text: >-
          "Walfrip took the throne from King Hollern's line, and mislaid the heirs. We mean to find one. It need not
          take long, if one is not fussy."
      painter:
        label: Massierto
        text: >-
          "Short, dirty and impossible. People will follow a picture of his who would not cross the road for me. I
          have a commission for him."
      count:
        label: the count
        text: >-
          "Every dawn, by voice. Five for each one missing. The dead are not missing, of course. They are merely
          subtracted."
        clue: Nobody hangs for a prisoner who is written down dead.
      guards:
        label: the guards
        text: >-
          "Two hundred, asleep, and twenty awake. One cord joins the two. I should think about that cord a good
          deal."
        clue: One cord wakes the whole garrison.
      ways:
        label: a way in
        text: >-
          "The laundry knows one, and will not tell me. The miners know another, and I will not ask. You have no
          politics, and may do better."
      fee:
        label: the pay
        text: '"At the kiln, for a living painter with both hands. I do not pay for effort."'
      conscience:
        label: her conscience
        text: >-
          "Walfrip hangs five in a slow week. I have done the sum every night since the spring, and it comes out the
          same. I did not say that I slept."
      commission:
        label: what she wants him for
        text: '"A portrait. A family one. You need not concern yourself with whose family."'
      warden:
        label: the Warden
        text: >-
          "Skerrit. She cannot be bribed, frightened or bored, and she loves nothing but her ledger. In other
          circumstances I should have her to tea."
      substitute:
        label: cheating the count
        text: >-
          "A stranger's corpse will not do. She knows their teeth. It would have to be he that was dead, and I need him
          afterwards. The laundry has a way round that, I believe."
        clue: The Baileymen know how to have a prisoner be dead, and then not.
      map:
        label: a plan of the dungeon
        text: She draws a corkscrew on the table with one finger. "He is nine turns down. People do not get lost."
    shown:
      habit: {text: '"Dirty the hems. Real friars walk."'}
      rope: {text: '"Florian has been practising with something of the kind," she says, and shuts her eyes briefly.'}

  florian:
    name: Florian
    words: [nephew, boy]
    text: Nineteen. He has been growing that moustache for the cause since midwinter.
    shrug: ['"Gosh," says Florian. "I''ll ask Aunt."', He writes the question down.]
    unmoved: '"I say. Is that a real one?"'
    topics:
      sword:
        label: his sword
        text: '"Not *on* anyone. But I''ve read a good deal, and the man in the shop said I had the wrist."'
      aunt:
        label: his aunt
        text: '"She brought me up. She''s never once said that she was disappointed. You can see the effort."'
      why:
        label: why he wants to go
        text: '"I''ve minded that door for two years, and nobody has ever tried to come through it."'
      plan:
        label: his plan
        text: '"Down the crater, find the chap, up again. I''ve left the middle fairly loose."'
      book:
        label: the little book
        text: >-
          "Everyone's in it. You're under S, for Sellswords. I shan't let them get it. I'd eat it first." It is
          bound in oak.
        in: nephew
      opinion:
        label: what he makes of it
        text: '"It''s hard on the five," he says, and looks to see if she heard. "I did offer to be one."'

  tench:
    name: Mother Tench
    words: [laundress, washerwoman, chief]
    text: She could wring a neck or a blanket with the same turn of the wrist, and thinks the blanket harder.
    shrug: ['"I take in washing," says Mother Tench. "Not questions."', The mangle goes round once.]
    unmoved: '"That won''t come out in cold."'
    topics:
      dead:
        label: getting people written down dead
        text: >-
          "Poppy and toad. One spoon, and you're cold for three hours, and out you go with the sheets. Thirty silver
          a dose, if you're buying. Only Skerrit looks over the famous ones herself, with a hatpin. She'll not touch
          spotted fever, mind."
        clue: Mother Tench sells a draught that feigns death. Skerrit will not touch a body with spotted fever.
        set: {knows_draught: true}
      skerrit:
        label: the Warden
        text: >-
          "Never took a bribe, never broke her word, never let a sum come out wrong. I'd sooner have a brute. You
          can get round a brute."
        clue: Skerrit takes no bribes, and keeps her word.
      boy:
        label: the boy at the mangle
        text: >-
          "Pip. My youngest's youngest. He does the night run, being narrow." She does not look at him, in a marked
          manner.
      gang:
        label: the Baileymen
        text: >-
          "We go bail for them that can't get it. Twenty years. The sheets pay for it, and they're the best-done
          sheets in the south."
      door:
        label: her door
        text: '"It''s wet, it''s tight and it goes both ways. That''s all you get for nothing."'
      odile:
        label: Odile Varn
        text: '"Sends her linen out, and counts it back. She''d spend five strangers like a shilling."'
    shown:
      draught: {text: She sniffs the cork. "That'll do it. Lay him on his side."}
      habit: {text: '"Those are ours. I wondered where they went."'}

  holt:
    name: Dagny Holt
    words: [steward, miner]
    text: She has blue scars, chalk in her eyebrows, and a very clear idea of what she is owed.
    shrug: ['"Put it in writing and bring it to the meeting."', Holt carries a seven.]
    unmoved: '"Guild made? Thought not."'
    topics:
      hoist:
        label: the hoist
        text: >-
          "Comes out at the top of the ramp, behind the bread. It goes down at all hours. And there's ore tubs leave
          by the bridge that nobody's searched since we stopped being paid to."
        clue: The miners' ore tubs leave by the bridge, unsearched.
      debt:
        label: the king's debt
        text: '"Eleven years of iron for a war with his cousin. He paid us in a speech. It was whispered."'
      anvil:
        label: the anvil
        text: >-
          "Two hundredweight. The rule says get it to the door. Three hundred members, and not one's ever asked if
          it says *carry*."
        clue: The guild's rule does not say that the anvil must be carried.
      gaol:
        label: the gaol
        text: >-
          "We built it on day rates, and it shows. The hopper on the third turn hangs by one pin. And the drawbridge
          pawl's cast, where it should be forged. One good knock."
        clue: The lime hopper hangs by one pin, and the drawbridge's pawl is brittle.
      strike:
        label: a strike
        text: '"Motion''s been tabled since spring. We''re all for it. We can''t agree the wording."'
    shown:
      rope: {text: She runs a fathom through her hands. "It'll do. Pad it on the edges. That crater's all glass."}

  clerk:
    name: the clerk
    words: [gatekeeper, doorman]
    text: A damp young man behind a hatch. He has not spoken on duty in four years.
    shrug: ['He holds up a card. It says NOT MY DEPARTMENT.', 'He looks through his cards, and holds up a blank one.']
    unmoved: The card says NO HAWKERS.
    topics:
      voice:
        label: why he does not speak
        text: The card says THE LAST CLERK COUGHED. He turns it over. ON A TUESDAY.
      visitors:
        label: who is let in
        text: CONFESSORS, says one card. TRADE, says another. The third is much handled, and says WHERE IS THE VARNISH.
        clue: The gate is expecting a delivery of varnish.
      cold:
        label: his cold
        text: His eyes fill. He has a card for it, home-made. It says I WOULD DO ANYTHING FOR A HANDKERCHIEF.
      guards:
        label: the guardroom
        text: The card says ENOUGH.

  serrat:
    name: Captain Serrat
    words: [captain, yazakir]
    text: Lean, shaved with a bit of slate, and entirely at peace with himself. He has kind eyes.
    shrug: ['"That is outside my orders."', "He smiles, and waits for you to come to the point."]
    unmoved: '"You should keep that oiled."'
    topics:
      doneen:
        label: the Doneen
        text: >-
          "To me? Nothing. They were on the other side, and they have not stopped being. There are two hundred and
          six left. It is not a large job."
      yazakir:
        label: the Yazakir
        text: '"A regiment. When a war ends there is always some tidying, and other people go home."'
      after:
        label: what he will do if freed
        text: '"Breakfast. Then south. I could tell you that I shall keep bees, but you would think less of me."'
        clue: Freed, the Yazakir will go straight back to hunting the Doneen.
      painter:
        label: Massierto
        text: >-
          "He drew me. I thought it an excellent likeness, and he seemed upset by that. He drips, you know.
          Everywhere he goes."
      king:
        label: the king
        text: >-
          "He walks at night, and talks to people who are not there. He is very civil to them. I have often thought
          that one could simply be one."
        clue: The king takes voices in the dark for ghosts, and obeys them.
    shown:
      picks: {text: '"There is no keyhole. It is all done by a wheel. But I appreciate the thought."'}

  walfrip:
    name: King Walfrip
    words: [king, majesty]
    text: >-
      He has the eyes of a man who has read everything in the house. He takes whispers for his own dead, and
      answers.
    shrug: ['"You always ask that," the king tells the dark.', '"Not tonight, Hollern," he says, and walks on.']
    unmoved: You think better of holding it out. Sixty men would turn round.
    topics:
      sleep:
        label: his sleep
        text: >-
          "Eleven years. I am told that I dropped off at a siege. If someone left a cup of anything on that bench, I
          should drink it, and never mind the taster."
        clue: The king would drink anything that promised sleep.
      painter:
        label: the painter
        text: >-
          "I shall miss him. He is the only one who looks at me. But it is finished, and one cannot keep people
          about who have seen all that."
      silence:
        label: the silence
        text: '"If it were only quiet enough, I should hear what it is that they are all not saying."'
      court:
        label: his court
        text: '"My chancellor never sleeps either. It is a comfort. He is so good about visiting the prisoners."'
      pardon:
        label: a pardon
        words: [pardon, mercy, spare]
        text: '"I signed one once, and lay awake wondering what he was doing. One likes to know where people are."'

  massierto:
    name: Massierto
    words: [painter, artist]
    text: >-
      Five feet of grievance, with cobalt in his beard. He is already looking at the way the light falls on your
      nose.
    shrug: ['"Keep still," says Massierto. "No, it''s gone."', '"I am a painter. Ask someone who knows things."']
    unmoved: '"Hideous. Who made it?"'
    topics:
      portrait:
        label: the portrait
        text: '"It was finished in a fortnight. I have spent three years putting in and taking out a curtain."'
      brush:
        label: the sharpened brush
        text: '"For the hangman''s eye. It would have changed nothing, but I dislike being a passive subject."'
      other:
        label: another way
        text: >-
          "Nobody hangs for a corpse. If I had died in the night, the sum would come out. I have the colours for it,
          God knows. What I cannot do is keep still."
        in: studio
        clue: Massierto could be made up as a corpse, if something kept him still.
      wants:
        label: what he wants
        text: >-
          "A wall, a north light, and nobody's hopes. I raised a province once, by accident. It was meant to be a
          picture of a cow."
      boy:
        label: Odile's boy
        text: >-
          "A cooper's son, with a chin like an egg. If I painted him as he is, nobody would follow him to the privy.
          But nobody has ever commissioned *that*."
        in: kiln
      osk:
        label: Osk
        text: >-
          "He has ground my blue for three years and never once been counted. Do not let him be noble at you. He is
          very good at it."
    shown:
      draught:
        branch:
          - if: visited(stairs) or visited(deadcart)
            text: '"Now he shows me."'
          - text: >-
              He holds it to the lamp, and you watch him see the whole picture. "Oh, that is *cheap*," he says, and
              drinks.
            take: draught
            set: {drugged: true}
            goto: deadcart
      habit: {text: '"I would sooner hang. Well. It is close."'}

  osk:
    name: Osk
    words: [old man, grinder]
    text: Seventy-one, blue to the wrists, and paler than even this place accounts for.
    shrug: ['"I just do the grinding."', '"Couldn''t say," says Osk comfortably.']
    unmoved: '"Well, there''s a thing."'
    topics:
      gentleman:
        label: the gentleman from court
        text: >-
          "Lovely manners. Comes after dark, with the chancellor's chain on, and asks how I'm keeping. I never
          remember him leaving. He doesn't show in the varnish."
        words: [wrist, holes, bite]
        clue: The king's chancellor visits by night, leaves two holes, and has no reflection.
      bucket:
        label: being a bucket
        text: '"Clerk''s error. I was holding one. It''s been restful, on the whole, except at stocktaking."'
      sure:
        label: whether he means it
        text: '"No. But I''d mean it less if it was five, and me sat here."'
      field:
        label: the field
        text: '"Any field. I had a particular one in mind for the first twenty years."'
      voice:
        label: the voice
        text: >-
          He sticks out his stomach. "*Who* moved my *rag*?" Massierto says that it is nothing like, in the same
          voice.

  skerrit:
    name: Warden Skerrit
    words: [warden, gaoler]
    text: A grey woman with ink on her finger and a long pin in her hat. She has never been cruel except by arithmetic.
    shrug: ['"That is not a figure," says Skerrit.', She rules a line while she waits.]
    unmoved: She notes it down, under Effects.
    topics:
      baileymen:
        label: the Baileymen
        text: '"They would hang. Five or six, I expect. They have made ninety of my entries false."'
      word:
        label: her word
        text: '"I have never given it and been wrong. It would spoil the page."'
      knew:
        label: how she knew
        text: '"The bread was short by the weight of a thumb. Then somebody was polite to a prisoner."'
      five:
        label: the five
        text: >-
          "When it was one for one, people tried it. At five they stopped. I have hanged fewer than any Warden
          before me. I can show you."
      ledger:
        label: her ledger
        text: >-
          Her hand flattens on it. "There is no copy," she says, and for the first time wishes that she had not been
          accurate.
        clue: There is no copy of Skerrit's ledger.
      refusal:
        label: what happens if you refuse
        text: '"Then the sergeant hits you, and I enter it. Take a moment. People like to feel that they considered."'
        in: warden

  mull:
    name: Sergeant Mull
    words: [sergeant]
    text: A wide man in felt slippers, at the end of a double shift. He has not been paid since the spring.
    shrug: ['"Ask her," whispers Mull.', Mull shifts his feet without a sound.]
    topics:
      pay:
        label: his pay
        text: >-
          "Owed," whispers Mull. "We're all owed. I'd not die for it. I'd get quite badly hurt for it, I suppose."
      hopper:
        label: the hopper
        text: He does not look up. "I've put in three notes about that pin."
