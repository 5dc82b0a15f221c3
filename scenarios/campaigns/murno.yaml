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

interlude:
  scenario: blind-ox
  set:
    visit: jobs_done
    from_wentzmor: last(wentzmor)
    from_riverlands: last(riverlands)
    from_envoy: last("the-envoy")
    from_cormuek: last(cormuek)
    went_badly: last_failure
    turned_down: last_refused
    failures: failure(wentzmor) + failure(riverlands) + failure("the-envoy") + failure(cormuek)
    refusals: refused(wentzmor) + refused(riverlands) + refused("the-envoy") + refused(cormuek)
for_one_job: [forewarned]

news:
  - {if: jobs_done > 0, text: "You have {purse} silver."}
  - {if: repaid >= 240, text: "The Blind Ox is paid for."}
  - {if: jobs_done > 0 and repaid < 240, text: "Mr Pym wants {240 - repaid} for the Blind Ox."}
  - {if: forewarned, text: "You have word of the next job."}
  - {if: wick_safe, text: "The army will not get Wick."}
  - {if: massierto_free, text: "Massierto is free, and painting."}
  - {if: massierto_hanged, text: "Massierto hanged while you were on your way to him."}
  - {if: refused_wentzmor, text: "Odile Varn lost a nephew to the job that you turned down."}
  - {if: sold_baileymen, text: "Mother Tench knows who sold the Baileymen."}
  - {if: yazakir_freed, text: "Seven Yazakir are hunting shepherds, and have you to thank."}
  - {if: osk_hanged, text: "Osk died under another man's name."}
  - {if: five_hanged, text: "Five strangers hanged to make up Skerrit's count."}
  - {if: wolf_spared, text: "Ysolt Marl owes you her life."}
  - {if: refused_riverlands, text: "The people of Sallow Ferry know who would not come."}
  - {if: blamed_draggles, text: "Bet Orrow knows why her brother hanged."}
  - {if: owned_up, text: "You have cleared Tam Orrow's name."}
  - {if: ferry_burned, text: "Sallow Ferry is ash."}
  - {if: ysolt_dead, text: "Nobody works Ysolt Marl's ferry."}
  - {if: envoy_dead, text: "Arzena is short of a Legate."}
  - {if: failed_envoy, text: "The Doneen put their trust in you, and know what it bought."}
  - {if: refused_envoy, text: "The Doneen remember that you were asked."}
  - {if: sold_doneen, text: "The Doneen know who sold Maev."}
  - {if: voth_lives, text: "Legate Voth is officially dead, and keeping well."}
  - {if: treaty_signed, text: "The carts run south from Edgmont."}
  - {if: maev_taken, text: "Maev Doneen's horn has gone quiet."}
  - {if: ishbel_saved, text: "Ishbel is learning the horn."}
  - {if: miners_saved, text: "Hanne Druck and her shift owe you the daylight."}
  - {if: golem_freed, text: "A golem walks free, and remembers you."}
  - {if: refused_cormuek, text: "The widows of Cormuek have your names."}
  - {if: failed_cormuek, text: "You went down at Cormuek, and came up with nothing."}
  - {if: guild_has_mine, text: "The Torch & Hammer have the mine."}
  - {if: troll_friend, text: "A troll thinks well of you."}
  - {if: left_shift, text: "You heard nineteen people knocking, and came up with a tile."}
  - {if: pim_left, text: "Pim stayed on the ledge."}
  - {if: hanne_maimed, text: "Hanne Druck left a hand in the mine."}
  - {if: helped_odile, text: "Odile Varn has had 50 silver of you, and has written it down."}
  - {if: helped_ferry, text: "Your silver went down to the river in Bet Orrow's hat."}
  - {if: helped_doneen, text: "You know four notes that open any sheepfold."}
  - {if: helped_widows, text: "Nineteen households in Cormuek have had a share of your purse."}
  - {if: refused_king, text: "Sixty people in Wentzmor are on no list, and you know why."}
  - {if: failed_king, text: "The pipe in Wentzmor has your names to tap."}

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
  - Then she goes through the names.
  - if: done(wentzmor)
    text: >-
      {"Massierto is painting, somewhere with a back door." if massierto_free else "Massierto is dead, and has never been so popular."}
      {"Odile Varn has her nephew back, and he sleeps with the door open." if refused_wentzmor and ended("the-sleepless-king/sleep")
      else "Florian Varn is still inside the mountain, with a blanket and a window." if refused_wentzmor and helped_odile
      else "Florian Varn is still inside the mountain, and has a cough." if refused_wentzmor
      else "Odile Varn has given up kings, and runs a kind of orphanage very severely." if helped_odile
      else "Odile Varn is still restoring the monarchy, from a smaller room."}
      {"Mother Tench has five fewer to cook for, and a long memory." if sold_baileymen else "Mother Tench has bought a second mangle."}
  - if: done(riverlands)
    text: >-
      {"Ysolt Marl has not missed a moon down her well." if wolf_spared else "Ysolt Marl is buried on the far bank."
      if ysolt_dead or ended("riverlands/pelt") or ended("riverlands/two_graves") or ended("riverlands/given_up")
      else "Ysolt Marl has not been seen, but she has been heard."}
      {"Tam Orrow has a stone that says SHEPHERD, and nothing else. Bet keeps it weeded." if owned_up
      else "Tam Orrow is still a werewolf in the king's records, and Bet is still walking from camp to camp." if blamed_draggles
      else "The Orrows have eleven ewes, and have named the worst after you." if helped_ferry else "The Orrows herd for wages."}
      {"There are six new roofs at Sallow Ferry." if ferry_burned and helped_ferry else "Sallow Ferry is off the new maps." if ferry_burned
      else "Warden Corvane has been to bed."}
  - if: done("the-envoy")
    text: >-
      {"Nobody has heard from Maev Doneen." if maev_taken or sold_doneen or refused_envoy or ended("the-envoy/end_nine")
      else "Maev Doneen is seventy-one, and plays every night, loudly."}
      {"Ishmerai Voth does a village's paperwork in Anzol, under a name that he chose for its scansion." if voth_lives or ended("the-envoy/end_ghost")
      else "Ishmerai Voth has a statue." if envoy_dead else "Ishmerai Voth went home to give an account of himself."}{" Ishbel can get through a whole tune." if ishbel_saved}
      {"Una has a song with you in it, and mothers use it at bedtime as a threat." if sold_doneen
      else "Una sends word that the money went on ten children, and that all ten are a nuisance." if helped_doneen else "Una did not come back."}
  - if: done(cormuek)
    text: >-
      {"Hanne Druck digs wells, and never deeper than she can see the sky from." if miners_saved else "Hanne Druck is under the cap at Cormuek, at the back of the line."}
      {"The families wintered where they were." if helped_widows else "Most of the families have gone to look for another pit."}{" The golem has got as far as the sea, and is looking at it." if golem_freed}
  - if: wick_safe
    text: Wick is sixteen, and complains that nothing ever happens to him.
    else: Wick's regiment has stopped writing. She has not rubbed out his slate.
  - if: repaid >= 240
    text: >-
      The Blind Ox is hers. Mr Pym still comes in, and has finished his beer. Your column does not balance, but she rules
      it off, and pins a new notice to the board.
  - if: repaid < 240 and purse >= 2 * (240 - repaid)
    text: >-
      Mr Pym sold the Blind Ox at first snow, and it takes {2 * (240 - repaid)} silver, twice the debt, to buy it back
      from the man who bought it. The clock is gone for good. She rules off your column, and pins up a new notice.
  - if: repaid < 240 and purse < 2 * (240 - repaid)
    text: >-
      She is doing all this on her trunk, in the yard. Mr Pym sold the Blind Ox at first snow, for want of {240 - repaid}
      silver. It does not balance. She rules it off, gives you the board to keep, and asks Nan to go by way of her sister's.
