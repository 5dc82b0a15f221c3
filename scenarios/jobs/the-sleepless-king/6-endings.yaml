# How the night can end, once the job is taken.
scenes:
  sleep:
    title: The king sleeps
    text:
      - >-
        For nine years the prisoners have tapped the names of their dead up the pipe to his room. Now there is nobody at
        the other end. He sits down to listen to that, and sleeps for two days.

        There is still a skirmish over the tolls that autumn, which Aumery would have prevented. It kills ninety. You
        have tried the sum several ways.
      - if: refused_wentzmor
        text: Odile Varn has her nephew back. She had been keeping his winter coat aired.
      - {if: ferry_burned, text: "When he wakes he is told about Sallow Ferry, and asks how much forty houses cost."}
      - if: witness
        text: At the kiln Sorvan counts out your silver. The bench creaks, and rises, and he puts away the extra cup.
        else: At the kiln Sorvan counts out your silver. He has poured the extra cup, and it stays full.
    add: {purse: 300}
    ending: success

  chancellors:
    title: Two letters a week
    text:
      - >-
        Gere learns that his brother remains concerned about the tolls. Walfrip, who asks no questions, finds you an
        office. Sorvan pays. The gallery stays empty and the peace holds.

        By spring you have stopped going out in the daytime, there is so much to do. Then a clerk notices the
        handwriting, and threatens to talk, and you catch yourself thinking of all those vacant cells.
      - {if: witness, text: "Behind you, somebody taps twice for no."}
    add: {purse: 300}
    ending: success

  war:
    title: In his own words
    text:
      - >-
        Sixty people walk home, and Sorvan pays you in full. The letter reaches Carydon in four days.

        By harvest both armies are in the Lowlands, and there is more work for your kind than ever. One of the sixty
        finds you in a camp, to show you his new daughter. From where you stand you can see three villages burning.
        They say the king sleeps beautifully.
      - {if: witness, text: "A ballad about it turns up on every wall. Nobody is ever seen posting it."}
    add: {purse: 300}
    ending: partial

  bargain:
    title: Terms
    text:
      - >-
        He tears up the decree. The lowest gallery will be pardoned, and he will make do with murderers, six a year.
        Your proof goes to a notary, in case he forgets. "I shall be hungry," he says, "and it will show in the prose."

        The peace holds. In time you notice that the courts of Wentzmor find exactly six murderers every year.
      - if: witness
        text: You are never paid. Some nights a chair creaks at the foot of your bed, and stays creaking until dawn.
        else: Sorvan hears you out, and keeps the silver.
    ending: partial

  subscription:
    title: A cup a night
    text:
      - >-
        He starts to explain why it would not work, and gets as far as the second reason. Then he asks if he might see
        the crowd. He stands at an arrow slit for some time, and tears the decree across without looking at it.
      - >-
        There is a rota. The gallery is pardoned, the letters go on, and nobody dies of the peace at all. You are down
        for alternate Tuesdays. He has never answered for the hundred and eight, and now he never will.
      - if: witness
        text: >-
          Nessa did not hire you for this, and you are not paid. But there is a name on the rota that nobody owns to
          writing, and on that night he goes without.
        else: Sorvan hears you out, keeps the silver, and puts himself down for a Friday.
    ending: partial

  flown:
    title: A change of employer
    text: >-
      He finds the cells empty and leaves by the grating. Everyone he meant to eat is alive, and Sorvan pays you half.

      The brothers exchange three honest letters, and call up their levies. Then, abruptly, Gere's tone improves. They
      say in Carydon that he has a wonderful new secretary, and has begun taking an interest in prisons.
    add: {purse: 150}
    ending: partial

  last_supper:
    title: The pipe stops
    text: >-
      He bars the gallery door behind him. It takes you until noon to break it, and by then he has gone down into the
      mountain, very strong. Eleven of the sixty are alive.

      Nobody does the letters that week. The armies march in a month.
    set: {failed_king: true}
    ending: failure

  signed:
    title: Dawn
    text:
      - >-
        A cock crows somewhere, and is hushed. You are still a long way from the king's door when he signs. Sixty
        people cease to be on any list.

        The peace holds for five more years. You could work out the very month it ends, if you cared to.
      - {if: cells_open, text: "The ones you let out stay free. Aumery has the gallery refilled within the week."}
      - {if: witness, text: "A cold hand lets go of your sleeve."}
    set: {failed_king: true}
    ending: failure

  collected:
    title: The king's collection
    text:
      - >-
        The next thing you see clearly is the inside of a cell, a long way under Wentzmor. The Chancellor looks in to
        ask whether you have blankets. He bears no grudge, and the peace, he is glad to say, is holding.
      - {if: visited(unmasked), text: "The king has thought it over, and decided that he saw nothing."}
      - At the end of the month somebody comes round with a fistful of straws, and explains about the short one.
    set: {failed_king: true}
    ending: failure
