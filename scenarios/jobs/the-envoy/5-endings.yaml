# How the job ends for a party that took it.
scenes:
  end_flight:
    title: Without their boots
    text:
      - >-
        The Doneen go out by the north gate in what they were sleeping in, and the ward burns behind them with the
        winter's food in it. There is no treaty. Two thousand reach Anzol.

        Maev pays you on the road, to the last button. "Quietly, I said." It is the only time that she mentions it.
      - if: faked
        text: >-
          A week later an old clerk with bad feet catches up with the column, and gives his coat to a child. In Arzena
          his daughter draws her pension. He is keeping a count of the cairns, since nobody else is.
        else: >-
          In Anzol somebody shows you a copy of the treaty, with Article Nine, which would have kept every child under
          twelve safe in Murno. You carried some of those children as far as they went.
    set: {voth_lives: faked}
    add: {taftan: -1, purse: pay}
    ending: partial

  end_burned:
    title: The tanners' ward
    text:
      - >-
        Tan yards burn well. The Yazakir stand at the ends of the streets and take whoever comes out, elders, shepherds
        and children together. No treaty is ever signed. The Margrave is told that the glow is a bonfire in his honour.

        Some hundreds get away along the canal. Towards morning you hear a horn from the loft, played properly, all the
        way through a tune. You had not known that it was dance music.
      - if: faked
        text: Ishmerai Voth, officially dead, watches from a bridge. "I had got them the children," he says.
        else: The Legate had written in an article that spared the children. It is found on his desk, and filed.
    set: {voth_lives: faked, failed_envoy: true, maev_taken: true}
    add: {doneen: -1, taftan: -1}
    ending: failure

  end_winter:
    title: A winter
    text:
      - Maev has you say it twice. Then she pays you {pay} silver and starts picking the wax out of her horn.
      - if: heard_nine
        text: >-
          You mention the children. "Raised by monks, and taught to be grateful," she says. "I chose. You needn't think
          I sleep."
        else: >-
          It is months before you see a copy of Article Nine. It would have kept every child under twelve safe in Murno.
          They say he fought three years for it.
      - if: visited(balked)
        text: >-
          With a Legate murdered, Edgmont is no place to stay. But the Margrave lends his own carts, and nearly all of
          them reach Anzol.
        else: Three thousand reach Anzol. The road is marked for years by cairns, a good many of them short.
      - In Arzena his daughter, who keeps bees, is granted a pension. You have gone off pears.
    add: {doneen: 2, taftan: -1, purse: pay}
    ending: success

  end_ghost:
    title: The late Ishmerai Voth
    text: >-
      Maev pays you {pay} silver for a murder. The treaty lapses, and the clan starts north through the snow. Three
      thousand will get there.

      With them goes an old clerk with bad feet, who is wonderful at frontier paperwork. On the tenth day Maev hears him
      phrase something beautifully, and stops dead in the road. Then she gives him a child to carry.

      His daughter draws her pension and wears black. He can never tell her.
    set: {voth_lives: faked}
    add: {doneen: 1, taftan: -1, purse: pay}
    ending: success

  end_honey:
    title: Bad honey
    text:
      - if: visited(drugged)
        text: Maev pays you {pay} silver, and does not ask why you smell of poppy. On Thursday you rob the mortuary.
        else: Maev pays you {pay} silver. The Yazakir drag the river for a week, and bury a bearskin with full honours.
      - >-
        There is no treaty, and with a Legate murdered there is no staying either. The Margrave lends his own carts,
        with straw in them. Nearly everybody reaches Anzol.

        Years later there is a stall in Anzol market where an old man writes letters for shepherds, and once a year
        sends a stranger in Arzena an order for honey. It is dreadful. He has never missed a jar.
    set: {voth_lives: faked}
    add: {doneen: 2, taftan: -1, purse: pay}
    ending: success

  end_erratum:
    title: A hundred and twelve
    text: >-
      *No child under a hundred and twelve is to be removed.* The Margrave signs it, the Legate signs it, and the snow
      shuts the passes on the only man who could unsign it. On Monday Voth sits at the bridge and asks Maev Doneen her
      age. "Run along, little girl," he says.

      She pays you {pay} silver, though he is not dead, and says that she would still prefer it. The clan has until
      spring, and uses it.

      The Archon sues the League. The League finds that the fault lay with a Mr Quillet, who had never made a mistake,
      and who spends the rest of his life in a debtors' prison trying to remember making it.
    add: {doneen: 2, taftan: -2, purse: pay}
    ending: success

  end_unsigned:
    title: Unsigned
    text: >-
      "I paid for a death," says Maev, but she hands over the {pay} silver. The Doneen may stay. The Yazakir go back to
      taking them by night, a family at a time, and Edgmont loves its Margrave for almost a month.

      Voth crosses the pass a day ahead of the snow. You hear that he corrected the wording of his own sentence. In the
      summer a jar of very bad honey reaches you from Arzena, with no message, and you cannot decide what it means.
    add: {doneen: 1, taftan: -1, purse: pay}
    ending: success

  end_nine:
    title: The lesser sum
    text: >-
      "Oh," he says. "I had rather been counting on you." He looks for his shoes.

      He walks you out himself, and signs at midnight. The carts come on Monday. Voth stands at the bridge for six days
      with the register, and any child who can crouch is eleven.

      Thirteen hundred stay. Maev goes in the fourth cart. She sees you in the crowd and calls out, in a carrying voice,
      the names of everyone in it, so that you will have them.
    set: {maev_taken: true, treaty_signed: true}
    add: {doneen: -1, taftan: 1}
    ending: partial

  end_signed:
    title: Signed and sealed
    text:
      - The bells of Edgmont ring for the treaty. Maev hears them as well as anyone, and does not ask you for a report.
      - if: heard_nine
        text: Article Nine holds. You try to think of it as something you did.
        else: One article spares the children under twelve. Nobody can tell you who put it in.
      - The League's carts are very well made. They run all week.
    set: {failed_envoy: true, maev_taken: true, treaty_signed: true}
    add: {doneen: -1}
    ending: failure

  end_sold:
    title: One door
    text: >-
      The gold is all there. They take Maev during the last dance, and she has just time to get the wax out. You hear
      the horn from the palace steps: one long note, and part of another.

      The treaty is signed. The Captain shakes your hand, and afterwards you see him wipe his own on a curtain. Enough
      of the clan ran at that note to carry your description to every sheepfold in Murno. They are making a tune of it.
    set: {sold_doneen: true, maev_taken: true, treaty_signed: true}
    add: {doneen: -2, taftan: 1, purse: 500}
    ending: failure

  end_taken:
    title: The Margrave's cellars
    text:
      - You wake in irons, under the ballroom. Somebody is sweeping up overhead.
      - if: visited(balked)
        text: >-
          The Doneen are safe for now, and the Margrave is very hurt. You are to be sent to the Archon when the passes
          open, as an apology.
      - if: (envoy_dead or faked) and not visited(balked)
        text: >-
          Arzena has lost a Legate, and the treaty with him. But the Yazakir could smell the tan yard on your clothes,
          and they did not wait for morning. The gaoler will not tell you how many of the Doneen got away.
      - if: not envoy_dead and not faked
        text: >-
          The treaty is signed. The Legate sends down a blanket, a pear, and a petition for clemency that lacks only
          your mark. It is beautifully put.
      - Getting out takes until spring, and everything you own.
    set:
      failed_envoy: true
      purse: 0
      maev_taken: not visited(balked)
      treaty_signed: not envoy_dead and not faked and not visited(balked)
    add: {doneen: 1 if visited(balked) else 0, taftan: -1}
    ending: failure
