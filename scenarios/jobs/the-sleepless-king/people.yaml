# Everyone who can be talked to, in the order in which they are met.
people:
  sorvan:
    name: Sorvan the Bright
    words: [medium, seer]
    text: He is long, stooped and not bright at all, and he leaves room beside him wherever he sits.
    shrug: ['"The dead have not mentioned it."', '"I only pass things on," says Sorvan.']
    unmoved: '"I''m sure it was very dear to someone."'
    topics:
      himself:
        label: his gift
        text: '"There''s no gift. They''re solid, they tug at you. Everybody else says it must have been the cat."'
      pay:
        label: the pay
        text: >-
          "Three hundred, under her press. It was for her wedding. I shouldn't haggle: she is sitting just there."
      vampires:
        label: killing a vampire
        text: >-
          "Hawthorn, sunrise, or a great deal of hitting. He has no breath and no reflection, and he can't be near
          blood when he's hungry."
        clue: Aumery has no breath and no reflection, and fresh blood undoes him.
      king:
        label: the king's sleep
        text: >-
          "It stopped the month Aumery came. The doctors blame noise. Nessa blames one noise, and says you'll hear it
          on the stairs."
      brothers:
        label: the brothers
        text: >-
          "The tolls, officially. Their father cut a kingdom in pieces and let Gere choose first. They were inseparable
          as boys."
      company:
        label: coming along
        text: >-
          "I have eleven more like her at home, and they get upset if I'm late. Use her. She can draw a bolt, and bad
          air is nothing to her."
        in: kiln
        clue: Nessa can draw a bolt unseen, and has no need to breathe.
      us:
        label: why he chose you
        text: >-
          "I asked among the newly dead who had been busy this year. Your names kept coming up. Not always warmly."
      arrest:
        label: his arrest
        text: '"I''m dragged very competently, thank you. It''s only a slip knot, if anyone were wondering."'
        in: riders
      allies:
        label: who might help
        in: kiln
        text: >-
          "The miners have the numbers and the Baileymen have the way in. Inside there's only the prisoners, but they
          are always at home."
      garlic:
        label: garlic and mirrors
        in: kiln
        hidden: true
        text: >-
          "Garlic only hurts his feelings. And you needn't carry a mirror up there: the king's lamp has one behind it."
        clue: There is a mirror behind the king's lamp.
    shown:
      stake:
        text: '"Left of the breastbone, and lean on it. I have that from several people who tried the right."'
  nessa:
    name: Nessa Dunnock
    words: [ghost, albretz]
    if: witness
    text: She is a cold patch about five feet high that smells of printer's ink. One tap is yes, and two is no.
    shrug: [Three taps. You never agreed what three meant., Something shrugs against your arm.]
    unmoved: It rises, turns over once, and is put back in your hand.
    topics:
      here:
        label: whether she is there
        text: One tap, on the back of your neck.
      ballad:
        label: her ballad
        text: She beats it out on your shoulder. It is *Walfrip, Go to Bed*, and you have known the chorus for years.
      death:
        label: her death
        text: >-
          She takes your finger and sets it in two holes. Then she folds your hand round a straw, a long one, and takes
          it away again.
        clue: Nessa drew a long straw, and died anyway.
      war:
        label: the war
        text: 'A long wait. She writes on your palm: NOT MY SUM.'
      shaft:
        label: going down the shaft
        in: apartment
        hidden: true
        text: >-
          One tap. Some minutes later a nightshirt climbs out by itself, stiff with grave earth and torn nearly in
          half.
        set: {proof: "min(3, proof + 1)"}
        goto: stair
      bolt:
        label: drawing the bolt
        in: walls
        hidden: true
        text: >-
          One tap, and a small cold sigh. She could, if you told her to. It would mean an hour's wait for the door to
          open.
      family:
        label: her family
        text: 'She writes on your palm: AUNT KEEPS AN INN. THINKS I AM IN ANZOL. Then, pressing harder: LEAVE IT.'
    shown:
      stake:
        text: One tap. She tries the point, and taps again.
  ysolt:
    name: Ysolt Marl
    words: [werewolf, wolf, ferrywoman]
    text: She has nine fingers and has brought a change of clothes.
    shrug: ['"I run a ferry," she says.']
    topics:
      debt:
        label: what she owes
        text: '"One night. After that we''re square, and I go back to leaving eels."'
      moon:
        label: the moon
        text: '"Near enough full. I''ll keep my head in a sack until you shout. Be standing behind something."'
      scent:
        label: the Chancellor
        text: '"I can smell him from here. Ink, and earth, and something under his bed that goes a long way down."'
        clue: Aumery keeps something a long way under his bed.
      home:
        label: Sallow Ferry
        text: '"They nod to me. They also count the sheep when I''ve gone by. It''s more than I''d do."'
      finger:
        label: her finger
        text: '"It itches before rain, wherever it is. On the other nights I''m short a toe, and I corner badly."'
  bet_orrow:
    name: Bet Orrow
    words: [shepherdess, woman]
    text: She has her brother's coat on, with the cuffs turned back.
    shrug: ['"That is not what I came to hear."']
    unmoved: '"Put it away. I''ve brought what I need."'
    topics:
      tam:
        label: Tam
        text: >-
          "Could whistle a ewe off a ledge. You stood up at the moot and let them call him the wolf, and he looked
          round to see who you meant."
      rope:
        label: the rope
        text: '"I haven''t decided. I''ve carried it sixty miles to find out."'
      finding:
        label: how she found you
        text: '"Shepherds talk to drovers. You''re not hard to follow. You leave people behind you."'
      money:
        label: blood money
        text: '"Go on, then. Say a figure. I''d like to hear what you think it comes to."'
      errand:
        label: the sixty prisoners
        text: >-
          "Sixty, is it? And did somebody stand up and swear to each of them?" She does not move, but some behind her
          do.
  cooper:
    name: the burnt man
    words: [man, villager, petitioner, refugee]
    text: He was a cooper. He holds a petition in his good hand, soft with folding.
    shrug: [He looks at you until you wish you had not asked.]
    topics:
      soldiers:
        label: the soldiers
        text: '"They couldn''t tell which of us was the wolf, so they were fair about it."'
      door:
        label: the church door
        text: '"It''s got the christenings cut in it. It''s the only proof there was a village."'
      petition:
        label: the petition
        text: >-
          "Five weeks we've been here. It has to be put in the king's hand, and nobody who's going up will carry it."
        clue: The people of Sallow Ferry need someone to carry their petition to the king.
      corvane:
        label: Warden Corvane
        text: '"Alive. Sweeps where his house was. He still says you must have had a reason."'
      hand:
        label: his hand
        text: '"I went back for my adze. Thirty years I''d had it. I found the head."'
  serrat:
    name: Captain Serrat
    words: [captain, yazakir]
    text: He has filled out since the dungeon. His boots are no better polished, because they could not be.
    shrug: ['"That is outside my commission."']
    topics:
      work:
        label: his work since
        text: '"Thirty-one Doneen since you turned that wheel. I put your names in the report. Credit where it is due."'
      price:
        label: his price
        text: '"Nothing. Any Doneen who turn out for you tonight will have saved us a walk."'
      chancellor:
        label: the Chancellor
        text: >-
          "He passed our cell monthly. He never took more than a pint at a sitting, you know. It was the thirty
          sittings that did it."
        clue: Aumery drinks only a little at a time.
      keep:
        label: the keep
        text: '"The postern is only bolted, on the inside. One would need a friend whom the sentry could not see."'
        clue: The keep's postern is only bolted, on the inside.
      men:
        label: his men
        text: '"Six, as before. They cannot sleep in a bed or leave a door shut. Otherwise they are quite restored."'
  boy:
    name: the Doneen boy
    words: [lad, child]
    text: He is fourteen or so, and his lips are too dry to blow. He keeps licking them.
    shrug: [He takes a breath and holds it.]
    topics:
      name:
        label: who he is
        text: '"Ewan. Son of Ailsa, taken. Grandson of Ruar, taken. It used to take longer to say."'
      horn:
        label: the horn
        text: '"You blow it when there''s wolves in the fold. Everyone who hears has to come. I know nobody will."'
      maev:
        label: Maev Doneen
        text: '"She said you looked like people who''d do right. She was generally good at faces."'
      fear:
        label: what he fears
        text: '"Not you. Not the watch." He looks at the extra footprints in the straw. "What''s that?"'
        clue: The boy is frightened of Nessa's footprints.
      home:
        label: where he sleeps
        text: '"Under the lime carts. It''s warm. You have to be up before they are."'
  brandt:
    name: Guildmistress Brandt
    words: [guildmistress, mistress]
    text: She has blue scars on her knuckles, and keeps her order book on the desk behind her, where she cannot see it.
    shrug: ['"Is that mining? Then I would not know."', She refolds her arms the other way.]
    unmoved: '"I could get you that cheaper."'
    topics:
      debt:
        label: the king's debt
        text: >-
          "Ninety thousand. Aumery pays the interest, so we can't foreclose, and the king can't afford a war. It's a
          lovely piece of work."
      aumery:
        label: the Chancellor
        text: '"Evenings only. Wipes his feet. Asked after my mother''s chest, and remembered the answer."'
      lime:
        label: the quicklime
        text: '"First of the month, one measure. Once it was a half measure, and I went home early."'
      custom:
        label: the anvil
        text: '"A founder who was deaf and wanted to be sure that people meant it. It''s been rung four times."'
      tunnel:
        label: a tunnel
        text: >-
          "By dawn? No. But we set the grating in the lowest gallery, and it's got a lock under the rust. People always
          go at the bars."
        clue: The grating in the lowest gallery has a lock under its rust.
      cormuek:
        label: Cormuek
        text:
          - if: left_shift
            text: '"Nineteen, and you came up with a tile. I''ve been told to be civil."'
          - if: guild_has_mine
            text: '"The pit''s ours now, thanks to you. It loses money in a much fairer way."'
          - if: pim_left
            text: '"Pim''s mother does our floors. She''ll be in at five, if you''d like to be gone."'
          - '"Every pit has its day. We keep a list."'
      jailed:
        label: miners in the dungeon
        text: '"Three. One dropped a shovel on a Sunday. I send in a pie a week for each, and lately one comes back."'
  hanne:
    name: Hanne Druck
    words: [forewoman]
    if: miners_saved
    text: She stands where she can see the door and the sky.
    shrug: ['"Ask Brandt. I just dig."']
    topics:
      shift:
        label: her shift
        text: '"They''ll stand under any window you like. Just don''t ask them down a cellar."'
      hand:
        label: how she is
        text: '{"She holds up the stump. " if hanne_maimed}"I wake up dry every morning. I haven''t got used to it."'
      guildmistress:
        label: Brandt
        text: '"She''s counted those orders. Ask her how many, and watch her not need to look."'
      war:
        label: the war
        text: >-
          "They'd put us under Gere's walls, with a moat on top. I've been under water. Mind what you break tonight."
      prisoners:
        label: the sixty
        text: >-
          "Do they knock? We knocked. You go on long after you think anyone's coming. Go down and tell them you heard."
  odile:
    name: Odile Varn
    words: [varn]
    text: She has candle wax on her sleeve and has not noticed for some weeks.
    shrug: ['"You had your chance to take an interest."']
    topics:
      nephew:
        label: her nephew
        text: '"Florian. Nineteen. They had him in an hour. He had written the plan on his hand."'
      note:
        label: the note
        text: '"Any plot, the Chancellor said. He didn''t say a good one. I have nothing else to sell."'
        clue: Aumery will trade Florian for news of any plot at all.
      trust:
        label: Aumery's word
        text: '"He keeps it. That is what''s so horrible about him."'
      money:
        label: money
        text: '"I offered you money. I remember how much it moved you."'
      cell:
        label: where Florian is kept
        text: >-
          "The lowest gallery. I asked for something higher up, for his chest. They said that it would not be for long."
        clue: Florian is one of the sixty.
  tench:
    name: Mother Tench
    words: [laundress, washerwoman]
    text: She is boiled pink to the shoulder, and prices you as you come in.
    shrug: ['"That''ll be extra, dear."', The mangle squeaks.]
    unmoved: '"Leave it in the basket. Thursday."'
    topics:
      trade:
        label: her trade
        text: >-
          "Out with the dirty, dear, in a basket. And the clean goes back up tonight, and who ever searched clean?"
        clue: Nobody searches the baskets of clean laundry that go up to the keep.
      customers:
        label: her four customers
        text: >-
          "Two poets, a dentist and a girl who printed songs. Booked for the Friday, she was." The steam beside you
          goes very still.
      shirts:
        label: the shirts
        text: >-
          "Two holes, same place, and the prison number on the tail. I darn them and I keep them. Top shelf, and don't
          touch."
        clue: Tench's darned shirts would be proof.
      rates:
        label: her rates
        text: '"Forty a head. Sixty for clergy, they wriggle."'
      painter:
        label: the Massierto business
        text:
          - if: massierto_hanged
            text: '"I got his smock back after. Couldn''t shift the paint, nor the other."'
          - if: osk_hanged
            text: '"That old man who ground the colours had one shirt. I still do it, Mondays."'
          - if: five_hanged
            text: '"Five they drew lots for, after you''d gone. Five lots of sheets I never got paid for."'
          - '"They''ve changed all the locks since. It''s put my prices up lovely."'
  sentry:
    name: the sentry
    words: [guard, watchman]
    text: He has felt on his boots, felt on his halberd, and a cough that he has been saving since noon.
    shrug: [He whispers something. It may have been "move along".]
    unmoved: He mouths the word "no".
    topics:
      entry:
        label: getting in
        text: '"Servants, laundry and persons of rank," he whispers. "Servants wear the slippers."'
      relief:
        label: his relief
        text: '"Dawn. I think. They don''t ring it, and I can''t see the card from here."'
      bribe:
        label: a bribe
        text: He looks at your purse in agony. "It would *clink*."
      postern:
        label: the postern
        text: '"Just the one bolt, inside. Greased. I''d never hear it go, and I''ve told them so."'
        clue: The keep's postern is only bolted, on the inside.
      chancellor:
        label: the Chancellor
        text: >-
          "Never by day," he whispers. "He came by once in a frost, and asked after my cough. There was only the one of
          us steaming."
      cough:
        label: his cough
        text: '"I get to do it Thursday," he whispers. "There''s a field."'
    shown:
      slippers:
        text: '"Well, put them *on*," he whispers.'
  marget:
    name: Marget Sool
    words: [woman, prisoner, neighbour, prisoners]
    text: She is one eye and some grey hair at a hatch, and she is plainly in charge.
    shrug: ['"We don''t get the news down here."']
    unmoved: '"Very nice. Is it a key?"'
    topics:
      herself:
        label: herself
        text: '"Marget Sool, schoolmistress. I set a sum about the king''s debts. Six years, and I was right."'
      straws:
        label: the straws
        text: '"He can''t bear to choose. He thinks that if we do it, it''s a kind of weather."'
      pipe:
        label: the pipe
        text: >-
          "He tapped back once. It was STOP, or possibly SORRY: he's no speller. We leave off at four. We'd go on to
          dawn if anyone asked us."
        clue: The prisoners would go on tapping until dawn, if they were asked.
      jailers:
        label: the jailers
        text: '"Not on his nights. They''re given the evening off, and the keys go with them."'
      appetite:
        label: Aumery's appetite
        text: '"A cup a night is all he needs. He only takes it from the one so there''s nobody left to talk. Ask him."'
        clue: Aumery drinks only a little at a time.
      treatment:
        label: how Aumery treats them
        text: '"Blankets, a doctor, and soup with things in it. My father was the same with geese."'
    shown:
      picks:
        text: '"Now that *is* a key. There''s a lock on the grating, under the rust."'
  dobry:
    name: Old Dobry
    words: [old man]
    text: He weighs very little. Anyone who got a shoulder under his legs could take the strain off his neck.
    shrug: [He is in no position to say.]
    topics:
      guilt:
        label: the short straw
        text: He manages a nod. He has been wanting to for two months.
      why:
        label: why he did it
        text: One hand lets go of his collar and shows you a height, about that of a child of six. Then it goes back.
      mercy:
        label: whether he wants saving
        text: >-
          He thinks about it for longer than he can spare. He shakes his head, but his feet go on feeling for the floor.
      breath:
        label: what would help
        text: He points at his feet, and then, with some urgency, at your shoulder.
        clue: Somebody could take Dobry's weight on a shoulder.
      crime:
        label: what he is in for
        text: '"He sold whistles," says Marget Sool, since he cannot.'
  aumery:
    name: Chancellor Aumery
    words: [vampire]
    text: He looks like a man who has been about to go home for nine years.
    shrug: ['"Put it in writing, and I shall see that it is improved."', '"That is another department."']
    unmoved: '"Thank you. I have one somewhere."'
    topics:
      origin:
        label: how he came to this
        text: >-
          "I was a burial clerk in the last war. Something was going round the field after dark. I had got to eleven
          thousand and six, and I remember being glad of the interruption."
      king:
        label: what the king knows
        text: '"His Majesty has never asked me to breakfast. I have always thought that very delicate of him."'
      nessa:
        label: Nessa
        text: >-
          "The ninth of October. She corrected my grammar. I remember all of them: it is not the help that you would
          think."
      thirst:
        label: how much he needs
        text: >-
          "A cup a night, and pig does not answer. Spread over a crowd, it would harm nobody. But a crowd would have to
          know, and *offer*, and I have never had that kind of friends."
        in: [anteroom, audience]
        clue: A willing crowd could feed Aumery a cup at a time, and nobody would die.
      letters:
        label: the letters
        text: '"It is mostly taking out livestock. Anybody could do it who had no other wishes."'
      sixty:
        label: the sixty
        text: >-
          "One gets tired of the forms. I know how that sounds. I noticed how it sounded some time after I had drafted
          it."
      year:
        label: your own year
        text: >-
          "I have a file. {"You hanged a shepherd to save an afternoon. " if blamed_draggles}{"You let an old man hang
          for a painter. " if osk_hanged}{"You killed a Legate to stop some carts. " if envoy_dead}{"You left nineteen
          under water. " if left_shift}{"Legate Voth is keeping well in Anzol, for a dead man. " if voth_lives}People
          in your trade do my sum every week. You merely round it off."
      medium:
        label: Sorvan
        text: '"If he is still on the rope, he goes downstairs. He will have a great many people to talk to."'
        in: coach
      post:
        label: a post
        text: '"Can you spell ''conciliatory''? No. It was kind of you."'
        in: coach
      war:
        label: why he keeps the peace
        text: >-
          "I have seen what it comes to, laid out in rows. You would think that a person like me would be in favour. It
          is all spilt."
      successor:
        label: who else could do the letters
        in: [anteroom, audience]
        text: >-
          "You? It is every Tuesday until you die, and nobody may ever know that you were good at it." He looks at you
          with something like hope. "The seal sticks. You have to breathe on it, I am told."
        clue: Whoever has the Chancellor's seal could carry on the letters.
    shown:
      stake:
        text: >-
          "Hawthorn. Somebody has been to a library. After the audience, if you would: there is a form to these
          things."
      slippers:
        text: '"Those are Perrin''s. He has been docked for them."'
  walfrip:
    name: King Walfrip
    words: [majesty, sire]
    text: He has worn a trench in the felt, eleven steps long. His fingers tap on his leg, in code.
    shrug: ['"Softer," says the king.', He has reached the far wall and may not have heard.]
    unmoved: '"Does it make a noise? Then take it away."'
    topics:
      sleep:
        label: his sleep
        text: >-
          "There is a sound in the plumbing." He does not look at the cushions. "It stops at four. If it once went on
          while people were here, I should have to admit that I hear it."
        clue: The king could not deny the pipe, if it were heard in company.
      wife:
        label: the queen
        text: '"At Tarn. She breathed. In, and then, just when one had got over it, out."'
      gere:
        label: his brother
        text: '"He took the front of the sledge. Always. And then he took Carydon."'
      need:
        label: his Chancellor
        text: >-
          "Every week I write something unforgivable, and every week I am forgiven. Do you suppose I have never
          wondered why?"
      prisoners:
        label: the prisoners
        text: '"They said things. I forget what. It seemed very loud at the time."'
      reward:
        label: a reward
        text: '"You have killed my entire government. You may keep your heads."'
        in: desk
      sledge:
        label: the sledge
        hidden: true
        text: >-
          He misses a step. "It is in the room under this. I have it waxed." He walks on. "It is not for any reason."
  sergeant:
    name: the sergeant
    words: [officer]
    text: He reads with one finger, and holds the list well out towards the torch.
    shrug: ['"Not on the list," he says.']
    topics:
      list:
        label: the list
        text: '"A potboy, two carters and a priest. It''s the only copy, so I''ll thank you not to breathe on it."'
        clue: The sergeant has the only copy of his list.
      prisoner:
        label: Sorvan
        text: '"Lowest gallery. There''s a rush on, to get them in before the signing."'
      bribe:
        label: a bribe
        text: >-
          "The last man who took one got a very understanding talk from the Chancellor. We all went to the funeral."
      orders:
        label: his orders
        text: >-
          "Everyone who's heard the word *vampire* since Monday." He stops, and thinks, and does not write anything
          down.
      master:
        label: the Chancellor
        text: '"Best I''ve served under. Boots on time, and a pension. You just don''t shave before a meeting."'
