# Everyone who can be talked to. Voth is here twice: the party first meets him as a clerk.
people:
  maev:
    name: Maev Doneen
    words: [elder, old woman, grandmother]
    text: She is seventy, and sits where she can see the stairs. Her boots are already greased.
    shrug:
      - '"That will not get him killed," says Maev.'
      - She counts the coins again, in case they have bred.
    unmoved: '"Put it away. I have nowhere to keep things."'
    topics:
      self:
        label: herself and her clan
        text: >-
          "I had nine hundred sheep and a husband. Now I have a granddaughter and a loft. They made me elder because the
          four ahead of me were arrested."
      music:
        label: the ban on the music
        text: >-
          "We lost a war. A horn carries six miles, and we used to tell each other where his soldiers were. He could not
          ban the hills."
      call:
        label: how to warn the ward
        text: >-
          She whistles it through her teeth: two short and one long, falling. "That is *wolf*. Put it on anything loud,
          and every Doneen who hears will be out of the door without asking why."
        clue: Two short notes and a long one, on anything loud, will empty the ward.
        set: {knows_call: true}
        again: '"Two short, one long. Do not practise it here."'
      anzol:
        label: the road to Anzol
        text: >-
          "Five weeks. Once he signs, every bridge in Murno is shut to us by morning. Unsigned, we are only people
          walking."
      league:
        label: the Taftan League
        text: '"They say it is for the peace of nations. They have also bought every cart axle in Edgmont."'
        clue: The League has been buying carts.
      ball:
        label: the ball
        text: >-
          "Two hundred Yazakir, and nobody has seen under the veil. My niece does the palace sheets. She says that he
          wears out his stockings and not his shoes."
        clue: The Legate wears out his stockings, and not his shoes.
      money:
        label: the pay
        text: >-
          "{pay} silver, afterwards. It was for bread on the road. We talked it over, and thought we would rather have
          the road."
      margrave:
        label: the Margrave
        text: >-
          "We sent eleven petitions. He thanked us for the lovely pictures." She shrugs. "Stop the signing any way you
          like. I have only ever seen one way work."
      seven:
        label: the seven from Wentzmor
        if: yazakir_freed
        text: >-
          "Serrat had the Cullens out of a hayloft nine days after you let him out. Five of them. The youngest was Dod."
          She waits until you have said it back.
      mercy:
        label: whether he must die
        text: >-
          "He has been asked nicely. He replied nicely." She turns a coin over. "I am buying an empty line at the foot
          of a page. If you can get it cheaper, do."
      allies:
        label: friends in the palace
        text: >-
          "Nobody. But Lady Gulla used to send us blankets, and stopped, and cries in her carriage. Somebody has a thumb
          on her. Lift it, and she has one on the Margrave."
        clue: Lady Gulla was a friend to the Doneen until somebody got a hold on her.
      lend:
        label: a tune on her horn
        text: >-
          Her hand closes over it. "It leaves this neck for my granddaughter, and it sounds when I no longer care who
          hears. Ask the fiddlers at the palace. One of them is ours, on his mother's side."
        clue: One of the palace fiddlers knows the hill tunes.
      tools:
        label: poison and weapons
        text: >-
          "I have sheep dip and a darning needle. I understood that people like you kept things behind stones."

  doorkeeper:
    name: the chamberlain
    words: [chamberlain, doorman]
    text: He reads shoes first, then faces. He has seldom needed the faces.
    shrug:
      - '"I could not say," says the chamberlain, who could.'
      - He announces a baroness over your head.
    unmoved: '"Deliveries are at the side."'
    topics:
      legate:
        label: the Legate
        text: '"His Excellency came at noon, and is resting. He has asked for a footbath."'
      list:
        label: who may come in
        text: '"Persons on the list, and persons whom it would be absurd to look up. It is largely tailoring."'
      trade:
        label: the hawkers and draymen
        text: '"I do not see them. It took some years to learn."'

  clerk:
    name: the old clerk
    words: [old man, Arzenan, clerk]
    text: >-
      He is about sixty-five, with ink on his cuff and the stoop of a man who has been listened to by very few people,
      all of them important.
    shrug:
      - '"I only do the wording," he says.'
      - He offers you more pear instead.
    unmoved: '"I have not seen that," he says kindly. "I am very good at it."'
    topics:
      name:
        label: who he is
        text: >-
          "Oh, I am with the delegation. I put things into words." He wiggles his toes. "The shoes go with the post."
      legate:
        label: the Legate
        text: >-
          "I have never been able to like him. He sends down for fruit at about this time, and the soldiers are so tired
          of it that they no longer look at who brings the tray."
        clue: The soldiers do not look at whoever brings the Legate's tray.
        set: {knows_supper: true}
        again: '"Fruit, on a tray. He is a man of few ideas."'
      coat:
        label: Crome's coat
        text: >-
          "Paper, by the crackle. She goes white when he pats it. Watch him reach for a dish some time; it swings right
          out."
      address:
        label: the Captain
        text: >-
          "Some old woman's. Zeruk is not cruel, only thorough. He cannot hear a hill tune without getting up to see who
          did it."
        clue: A hill tune would get the Captain off his dispatch case.
      treaty:
        label: the treaty
        text: '"Eleven articles are wicked and one is rather good. I am told that is above the average."'
      daughter: {label: his family, text: '"That takes a whole pear," he says, and makes room on the step.'}
      unmasked:
        label: whether he is Voth himself
        text: >-
          The peel breaks. "What an idea. If I were, there would be two soldiers behind that door, and a cough would
          fetch them." He does not cough. "If I were, I should ask you to come up later with the fruit, when it would
          get nobody else into trouble."
        hidden: true
        clue: The soldiers do not look at whoever brings the Legate's tray.
        set: {knows_supper: true}
        again: '"Later," he says. "With the fruit."'
    shown:
      crossbow: {text: '"For the pigeons, I expect," he says, and moves his feet.'}
      draught:
        text: >-
          He sniffs it. "My wife had that, at the end. A spoon for sleep. With three, the doctor himself would sign for
          you, and you would wake on Thursday."

  ruler:
    name: Margrave Karulus
    words: [margrave, king, sire, Tame]
    text: He is large, pink and anxious, and turns his face to each voice a moment after it has stopped.
    shrug:
      - '"How very interesting," he says, to your shoulder.'
      - '"You must ask Crome. He knows all my opinions."'
    unmoved: He holds it at several distances. "Charming," he says.
    topics:
      eyes:
        label: his eyes
        text: >-
          "A little tired. It is the candles." A pause. "I used to like watching the dancing. Nobody thinks to tell one
          what it looks like."
        clue: The Margrave cannot see, and wishes that someone would describe the dancing.
      crome:
        label: Crome
        text: >-
          "Since the harvest. He turned up just when I was finding print so small. He reads beautifully. Quite long
          documents take him no time at all."
      treaty:
        label: the treaty
        text: '"They are to have carts, so that they needn''t walk. I thought that was a nice touch."'
      tame:
        label: his name
        text: >-
          "The other two wanted a third who would not be any trouble. I had hoped for *the Beloved*. There is still
          time, I think, if one did something."
      lady:
        label: Lady Gulla
        text: >-
          "She is the only one who laughs when I have not made a joke. I would do anything she told me. Is that known?"
      ring:
        label: his ring
        text: >-
          "It opens everything, and turns out the watch. I lend it to people who have been kind. It is nearly always
          here."
    shown:
      tariff: {text: "He admires it, upside down. Somebody would have to read it to him."}
      letters: {text: 'He smells the ribbon. "Gulla," he says happily. "Is it about me?"'}
      ring: {text: '"I have one just like it," he says, and feels his finger.'}

  marfrey:
    name: Lady Gulla
    words: [Marfrey, lady]
    text: She is forty, clever and has not slept. There is a small heap of fan at her feet.
    shrug:
      - '"I used to have a remark for that," she says.'
      - Another rib goes.
    unmoved: '"How nice. Is it six letters? Then no."'
    topics:
      letters:
        label: the letters
        text: '"My sister''s husband owed the League for a roof. I am told it is a very good roof."'
      legate:
        label: the Legate
        text: >-
          "I sat by him at dinner. He asked through the veil whether anybody would mind if he took a pear. He walks as
          if on hot gravel; I could do him in a minute."
      him:
        label: the Margrave
        text: >-
          "He chose me this fan by feeling every one in the shop. I cannot go to him with it in this state. I cannot go
          to him at all."
        clue: Gulla might face the Margrave if her fan were whole.
      walk:
        label: the walk
        text: >-
          She does three steps of it, behind the curtain: a man carrying a full bath through a dark room, and wishing
          everyone well. Then she has to blow her nose.
      self:
        label: herself
        text: '"The last of the Marfreys. We had land until the invasion, and since then we have had conversation."'
    shown:
      tariff:
        text: >-
          She reads to the bottom. "And I told him *merciful*. Get me free of Crome, and I will make him sit still for
          every word."
      letters:
        text: Her hand starts towards them, and she makes it wait. "Are you giving me those, or only showing me?"
      card: {text: '"Crome would give his teeth for that. He might even give my letters."'}

  agent:
    name: Factor Crome
    words: [factor, merchant]
    text: He is narrow, grey and clean, and has never left anything on a plate.
    shrug:
      - '"That is not a matter with a figure attached."'
      - He chews thirty times, and has forgotten you.
    unmoved: He prices it with a glance, and is not tempted.
    topics:
      gain: {label: the League's interest, text: '"Stability." He removes a small bone. "And haulage."'}
      copy:
        label: who wrote out the treaty
        text: >-
          "Voth drafts, and our copyist makes it fair. I have read it once and shall not again. Any slip is the League's
          liability, so we do not look for them."
        clue: Nobody will reread the treaty, and any slip in it will be blamed on the League's copyist.
        set: {knows_copy: true}
        again: '"Our copyist. A Mr Quillet. He has never made a mistake."'
      guests: {label: how he knew you, text: '"You looked at the food as if it might run out."'}
      council:
        label: his council
        text: '"Nine men, and I suspect them all. Any five names in a woman''s hand would confirm my fears."'
        clue: Crome has never seen Alona's card, and would believe any five names.
      letters:
        label: Gulla's letters
        text: '"I do not take money; I have some. I have read them twice and am told that they are humorous."'
      self:
        label: himself
        text: '"I find out what people were going to do anyway, and arrange to be paid for it. I sleep nine hours."'
    shown:
      card: {text: 'He stops chewing. "Is that for sale, or are you merely cruel?"'}
      tariff: {text: '"A draft," says Crome. "The final figure is one in four."'}
      letters: {text: "He pats his coat, and then, for the first time tonight, looks at you properly."}

  swaundlow:
    name: Alona Swaundlow
    words: [rival]
    text: >-
      She is thirty, and dances like someone moving furniture that she owns. There is a key-shaped dent in her left
      glove.
    shrug:
      - '"Do count, dear. *One* two three."'
      - She reverses, and the question is left behind.
    unmoved: '"Sweet. I have a warehouse of them."'
    topics:
      stair:
        label: the linen stair
        text: >-
          "Behind the third tapestry, from the laundry to his cupboard. Up *and* down, you will notice. Soldiers never
          think about sheets." She flexes her left glove.
        clue: The linen stair is a way out as well as in. The key is in Alona's left glove.
      crome: {label: Crome, text: '"He explained wool to me once. For an hour."'}
      league:
        label: her plans
        text: >-
          "Four thousand shepherds, and he wants to *export* them. I should put them to work at ruinous wages. They
          would bless my name."
      us:
        label: what she has guessed
        text: '"You want a private word with a foreign gentleman. I have ordered some black, in case."'
      tariff:
        label: the tariff
        text: >-
          "It is under the Captain, who despises it and everyone in trade. Or bring me a really good secret. I am not
          made of stone."
    shown:
      tariff: {text: 'She reads a line over your shoulder and misses a step. "Say the word, and the key is yours."'}
      card: {text: 'She looks at her wrist. "Ah. And what will that cost me?"'}
      letters: {text: '"Gulla''s? I have heard them. She does them at parties."'}

  zeruk:
    name: Captain Zeruk
    words: [officer, Yazakir]
    text: He is fifty and built like a gatepost. His sword hangs on the chair; his wine stands unwatched at his elbow.
    shrug:
      - '"I do not chat," says Zeruk.'
      - He cracks a knuckle, and waits for you to say something with an address in it.
    unmoved: '"Is that your stake? I have no use for it."'
    topics:
      men:
        label: his men
        text: >-
          "Two hundred. Thirty upstairs, and the rest by the river with their boots on. I like to be ready for good
          news."
      legate:
        label: the Legate
        text: >-
          "A soft old man who makes hard laws. If he dies I must view the body. I have seen a great many, and I go by
          the cold and the colour."
        clue: Zeruk judges a corpse by its cold and its colour.
      hunt:
        label: the Doneen
        text: >-
          "My brother's company went up a valley, very quietly. Then a horn blew." He rubs the tattoos. "Ninety men. I
          am at eighty-five."
      her:
        label: what would happen to Maev
        text: '"She will be read the law, and asked whether she understands it. They always do."'
      gold: {label: the reward, text: '"It is mine. Twenty years'' pay. I had nothing else that I wanted."'}
      case:
        label: the dispatch case
        text: >-
          "Arithmetic. The grocers gave it to me because I am the one man here who cannot be bought, and they think that
          is funny."
    shown:
      crossbow: {text: '"A toy. Keep it in your sleeve, and keep your sleeve where I can see it."'}
      ring: {text: '"That is good for doors. I am not a door."'}
      draught: {text: '"I sleep well enough," he says, and reaches for his wine without looking at it.'}

  voth:
    name: Ishmerai Voth
    words: [legate, old man, envoy]
    text: Without the robe he is a small man with sore feet. He watches your hands, with professional sympathy.
    shrug:
      - '"I should want notice of that question," he says.'
      - '"I have a memorandum on it somewhere. It does not help."'
    unmoved: He looks it over politely. "I am afraid it does not alter the sum."
    topics:
      stairs:
        label: the back stairs
        text: >-
          "It is the only place where nobody bows. And I thought that if you were going to do it, you had better do it
          properly, and not hurt any footmen."
      bell:
        label: the bell
        in: [study, nine, feigned]
        text: '"Then I should have decided something. I have been hoping all year that somebody else would."'
      veil:
        label: the veil
        text: >-
          "So that the Archon's word shall have no face. Four people living know mine. I could queue for my own
          funeral."
      sefa:
        label: his daughter
        text: >-
          "Sefa. She is nine weeks away, behind three walls, and thinks that she is a guest. Nobody can fetch her. She
          is safe if I succeed, or if I am *believed* to have been murdered. The regulation does not say that I must
          enjoy it."
        clue: Sefa is safe if her father is believed to have been murdered.
      maev:
        label: Maev
        if: heard_nine
        text: >-
          "I wrote to her about the children. She sent it back with one word corrected. I had put *spared*, and she put
          *kept*."
      church:
        label: the children
        if: heard_nine
        text: >-
          "They will be fed, and renamed. I asked for sixteen and was given twelve. It is only a word in a line, you
          know, with a little space before it. I look at that space a good deal."
        clue: There is a little space before the word "twelve" in Article Nine.
      next:
        label: the next treaty
        text: '"Raids until the thaw, and then my deputy. He is thirty, and believes in it."'
      after:
        label: where he would go
        text: >-
          "I cannot swim, ride or claim asylum. But I suppose that people going to Anzol will need someone to fill in
          the forms."
    shown:
      draught:
        text: >-
          He reads the label. "Three spoons, and I should be cold until Thursday. Murdered, for all official purposes."
          He has gone quite pink. "Are you proposing it?"
        choices:
          drink: {label: "Have him drink it, and fake his death", goto: drugged}
          pocket: {label: Put it away}
      tariff: {text: '"One in five," he says. "I was promised straw."'}
      ring: {text: '"He lent you that? Poor man. He will think it was his fault."'}
      crossbow: {text: '"Is it quick? No, do not tell me. I should only check."'}
      key: {text: '"So that is where the draught comes from. I have complained twice."'}

  ishbel:
    name: Ishbel
    words: [girl, child, granddaughter]
    text: She is thirteen, all shins, and holds the horn as if it might go off.
    shrug:
      - '"Gran never said about that."'
      - She is listening to the boots.
    unmoved: '"Is it food?" It is not.'
    topics:
      found:
        label: how she found you
        text: '"Gran had you followed. She had everybody followed who said no. You were nearest."'
      age:
        label: her age
        text: >-
          "Thirteen. It's all in the legs." She bends her knees inside her skirt and loses five inches. "I do it for the
          half fare."
        clue: Ishbel can lose five inches by crouching inside her skirt.
      horn: {label: the horn, text: '"No," she says, to whatever you were going to suggest.'}
      parents:
        label: her parents
        text: '"Second cart," she says. "They told me to go and fetch the washing in. We haven''t any washing."'
      where: {label: where she can go, text: '"Anzol. It''s north. I know that much." She points, wrongly.'}
