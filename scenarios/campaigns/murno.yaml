title: A Year in Murno
rules: bastards

opening: >-
  Murno has three kings, twelve cities and no money. What it has is work, pinned to a board behind the stove at the
  Blind Ox, where the landlady rents you a corner and does not ask about the stains.

  "Take what you like and leave what you like," she says. "It's a small country. They'll hear about it either way."

standing:
  baileymen: the Baileymen
  lionheart: the Lionheart Alliance
  hoof_and_fin: the Hoof & Fin
  draggles: the Wooly Draggles
  doneen: Clan Doneen
  taftan: the Taftan League
  torch_and_hammer: the Torch & Hammer
  boolkeren: House Boolkeren

news:
  - {if: massierto_free, text: "Massierto is free, and painting."}
  - {if: refused_wentzmor, text: "Odile Varn lost a nephew to the job that you turned down."}
  - {if: sold_baileymen, text: "Mother Tench knows who sold the Baileymen."}
  - {if: wolf_spared, text: "Ysolt Marl owes you her life."}
  - {if: refused_riverlands, text: "The people of Sallow Ferry know who would not come."}
  - {if: blamed_draggles, text: "Bet Orrow knows why her brother hanged."}
  - {if: envoy_dead, text: "Arzena is short of a Legate."}
  - {if: refused_envoy, text: "The Doneen remember that you were asked."}
  - {if: sold_doneen, text: "The Doneen know who sold Maev."}
  - {if: miners_saved, text: "Hanne Druck and her shift owe you the daylight."}
  - {if: golem_freed, text: "A golem walks free, and remembers you."}
  - {if: refused_cormuek, text: "The widows of Cormuek have your names."}

jobs:
  wentzmor:
    after:
      - if: massierto_free
        text: >-
          Within the month there is a portrait of King Walfrip on the side of every third barn, wide awake and counting
          keys. The landlady has a small one behind the bar. She turns it to the wall for soldiers.
      - if: refused_wentzmor
        text: >-
          Odile Varn sent her nephew to Wentzmor in your place, and Wentzmor kept him. She does not write. Somebody
          comes by to ask the landlady how you spell your names.
      - if: not massierto_free and not refused_wentzmor
        text: >-
          It is a long road back from Wentzmor, and the lime stays in your boots for weeks. The price of a Massierto
          has trebled. People keep telling you so.
      - if: sold_baileymen
        text: >-
          Your washing comes back one morning with a noose of laundry cord folded into it, beautifully ironed.

  riverlands:
    after:
      - if: refused_riverlands
        text: >-
          For some days the river runs grey. Then the people of Sallow Ferry start coming through, with what they could
          carry, and the landlady moves you to a table further from the door.
      - if: wolf_spared
        text: >-
          After each full moon a string of eels is left on the step of the Blind Ox, with no note. You find that you
          have started keeping track of the moon, and listening when the carters talk about sheep.
      - if: not refused_riverlands and not wolf_spared
        text: >-
          You come back from the riverlands with a cough and a dislike of moonlight. The regulars want to hear about
          the wolf. They are disappointed to learn how much of the story is about people.
      - if: blamed_draggles
        text: >-
          The shepherds who used to drink here have found somewhere else. One came back to leave Tam Orrow's crook
          leaning in your corner. Nobody has liked to move it.

  the-envoy:
    if: done(wentzmor) and done(riverlands)
    after:
      - if: envoy_dead
        text: >-
          Legate Voth goes home to Arzena in a lead box. Three kings send their regrets, each hinting at the other two.
          You stay indoors until the descriptions going round have stopped resembling you.
      - if: refused_envoy
        text: >-
          The treaty is read out in the market, between the price of barley and a lost goat. After that the Yazakir
          carts go south most days, covered. You learn what time they pass, and are usually busy.
      - if: not envoy_dead and not refused_envoy
        text: >-
          The broadsheets have several accounts of Legate Voth's evening in Edgmont, and you are in none of them. You
          still have one of the dance tunes in your head. It will not be shifted.
      - if: sold_doneen
        text: >-
          Some nights a horn sounds on the hill behind the inn, one long note. The landlady asks whether it means
          anything. You say that you don't know the custom.

  cormuek:
    if: done(wentzmor) and done(riverlands)
    after:
      - if: miners_saved
        text: >-
          Hanne Druck's shift walks a day and a half to buy you a drink, and stays for nine. They sit by the window.
          None of them will go down to the cellar for the next barrel.
      - if: refused_cormuek
        text: >-
          They have capped the shaft at Cormuek with good dressed stone. A carter tells you that the knocking went on
          for less time than people say. He means it kindly.
      - if: not miners_saved and not refused_cormuek
        text: >-
          You are a week getting warm after Cormuek. The gutter outside your window drips all night, and you lie there
          working out how fast it would fill the room.
      - if: golem_freed
        text: >-
          A drover swears that he saw a clay man standing in a field, watching the rain come on. It was not doing any
          work at all.

  the-sleepless-king:
    if: done("the-envoy") and done(cormuek)
    last: true
    pitch: >-
      The board is bare but for one notice, and it has your names on it. King Walfrip's chancellor is a vampire.
      Everyone you have helped or wronged this year seems to be on the road to Wentzmor.
    after:
      - if: success("the-sleepless-king")
        text: >-
          You come down from Wentzmor with the first snow behind you. The story has reached the Blind Ox already, and
          you are taller in it.
      - if: partial("the-sleepless-king")
        text: >-
          You come down from Wentzmor with the first snow behind you. At the Blind Ox they are arguing about whether
          you did right, and do not stop when you walk in.
      - if: failure("the-sleepless-king")
        text: >-
          The first snow comes, and the news from Wentzmor with it. The landlady hears it through to the end, and goes
          on wiping the same mug.
      - if: refused("the-sleepless-king")
        text: >-
          The first snow closes the Wentzmor road, and you are on this side of it. The landlady takes the notice down
          and lights the stove with it.

closing:
  - At the year's end the landlady does her accounts, and since nobody else will, she does yours.
  - if: massierto_free + wolf_spared + miners_saved + golem_freed >= 2
    text: '"There are some walking about who wouldn''t be," she says, and puts that in the left-hand column.'
  - if: refused_wentzmor or refused_riverlands or refused_envoy or refused_cormuek
    text: '"What you turned down got done anyway, by worse hands." She is not sure which column that goes in.'
  - if: sold_baileymen or blamed_draggles or sold_doneen
    text: '"And there''s those who paid your bill for you." She writes that small, and blots it.'
  - It does not balance. She rules it off, and pins a new notice to the board.
