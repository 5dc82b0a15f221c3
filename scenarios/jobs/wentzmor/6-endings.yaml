# The endings for those who took the job.
scenes:
  delivered:
    title: The count comes right
    text:
      - Odile pays you {pay} silver and has the carriage moving before the door is shut.
      - if: osk_stays
        text: >-
          That morning a man in a hood tells the hangman that the light is all wrong. Skerrit knows perfectly
          well who left, but she needs her count, and ticks the ledger. For the rest of his life Massierto puts
          the same old man in every picture, somewhere at the back, standing in a field.
        else: >-
          That morning Skerrit draws five lots: two printers, a carter, a nun and a schoolmistress. A year
          later a parcel finds you. It holds five small portraits, done from memory, and no note.
      - if: knows_flue
        text: "You kept Mother Tench's secret. Your shirts come back from any laundry in the south unbilled."
    set: {osk_hanged: osk_stays, five_hanged: not osk_stays}
    add: {baileymen: 1 if knows_flue else 0, purse: pay}
    ending: success

  posthumous:
    title: The late Massierto
    text:
      - Odile pays you {pay} silver. She had allowed for five dead, and goes over the sum twice, looking for them.
      - >-
        That morning the count comes right, and the hangman is sent home. Nobody in the mountain dies of anything.
        Osk gets down from the carriage at the first field, and says that this one will do.
      - >-
        The price of a Massierto trebles. For years new ones go on being discovered, some still wet. Mother Tench
        sends word that it was decently done.
    add: {baileymen: 1, purse: pay}
    ending: success

  emptied:
    title: The loudest night in Wentzmor
    text:
      - >-
        Sixty-two went up the ramp, and forty-four reached the hills. Osk is last seen sitting in a field,
        declining to be hurried. Odile pays your {pay} silver and starts recruiting from the ditches.
      - >-
        Captain Serrat salutes you from the ridge and marches his six men off towards the lowlands. Before the
        month is out you hear of a Doneen camp found empty, with the pots still on the fire.
      - The Baileymen, as one set of professionals to another, send a card.
    add: {baileymen: 1, purse: pay}
    ending: success

  sold:
    title: Died of a fever
    text: >-
      Skerrit is as good as her word. No lots are drawn, Osk goes on grinding colours for nobody, and Odile
      pays you {pay} silver for a man who is legally dead.


      The felts wait at the top of the flue with a net. Five Baileymen hang, and the youngest is
      fifteen. Mother Tench was out delivering sheets. She washes the bodies herself, and then
      sits down to think who she has drawn that picture for.
    add: {purse: pay}
    ending: partial

  loosed:
    title: Artist unknown
    text:
      - >-
        You tell Odile that he slipped you on the hill. She looks at the paint on your sleeve, and puts the
        purse away. Next summer an inn in the far south has a sign so good that people ride out to see it.
      - {if: osk_stays, text: "It is called the Old Man in a Field. Osk did the voice right to the end."}
      - if: riot
        text: "Forty-four others got clear that night. Seven are Yazakir, and have gone back to hunting shepherds."
      - if: sold_baileymen
        text: Five Baileymen hanged for that sign. Mother Tench was not among them, and she knows who talked.
      - if: not (osk_stays or riot or sold_baileymen or feigned)
        text: It is called the Five Neighbours. Skerrit drew the lots before breakfast.
      - {if: feigned, text: "It is called the Bucket. The potman is very old, and is mostly to be found in the field."}
    set: {osk_hanged: osk_stays, five_hanged: not (osk_stays or riot or sold_baileymen or feigned)}
    add: {baileymen: 1 if knows_flue and not sold_baileymen else 0}
    ending: partial

  snatched:
    title: In front of everybody
    text: >-
      You bring him down the mountain with the noose still on. Odile gets a painter who cannot speak above a
      croak and whose right hand shakes, and she pays half.


      The king saw it all. That morning the lots are drawn twice over.
    set: {massierto_free: true, five_hanged: true}
    add: {lionheart: 1, purse: pay // 2}
    ending: partial

  hanged:
    title: The finished work
    text:
      - >-
        Massierto hangs. The portrait goes up in the king's bedroom, and it is some weeks before Walfrip,
        lying awake, notices that there are two pennies on the painted bedside table, ready for his eyes.
      - {if: osk_stays, text: "Osk is given his own coat back. He is ashamed of how glad he is."}
      - {if: riot, text: "Some of those you let out reached the hills. So did all seven Yazakir."}
      - if: sold_baileymen
        text: "Skerrit keeps the flue. Five Baileymen hang for nothing, and Mother Tench buries them."
      - You go to the old lime kiln anyway. Odile has already left.
    set: {massierto_hanged: true}
    add: {lionheart: -1}
    ending: failure

  collected:
    title: Added to the collection
    text:
      - >-
        You wake on the ninth turn, in a cell that smells of linseed. Massierto was hanged this morning.
        Someone is at the door with a small brush, lettering a label.
      - if: sold_baileymen
        text: >-
          Five Baileymen hang that week, and Mother Tench does not come for you. It is a year before you
          get out, in a general pardon to mark the king's having had a nap.
        else: >-
          It is spring before the Baileymen have you written down dead and wheeled out with the sheets. They
          send a bill.
    set: {massierto_hanged: true}
    add: {baileymen: -1}
    ending: failure
