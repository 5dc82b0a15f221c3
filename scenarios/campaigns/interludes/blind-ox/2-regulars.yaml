# Those who are always at the Ox. What they say moves on with the year, and with what the party has done.
people:
  hesper:
    name: Hesper Dunnock
    words: [landlady, innkeeper]
    text: She has forearms like a drayman's, and has been wiping the same mug since you met her.
    shrug: ['"I keep an inn," she says. "I don''t keep track."', She holds the mug up to the light.]
    topics:
      bail:
        label: why she bought you out
        text: >-
          "{"You owed me for a week's board, and I wasn't going to get it off a gibbet." if visit <= 1 else
          "I told you. A week's board." if visit == 2 else
          "I had a son who went about with a sword. Nobody bought him out." if visit == 3 else
          "His name was Perrin. You've got his peg. Drink your drink."}"
      debt:
        label: the note
        text:
          - if: repaid >= 240
            text: '"What note?" she says, and very nearly smiles.'
            else: >-
              "I'd not have you starve for it. But I'll say this: that man adds it up afresh every time he comes, and it
              never comes out in my favour. I haven't the head to catch him."
        set: {knows_error: true}
      verdict:
        label: what she thinks of you
        text:
          - if: sold_baileymen or sold_doneen or blamed_draggles or left_shift
            text: '"I know what you did, and I wash your cup separately. It''s still your cup."'
            else: >-
              "{"You're very choosy, for people who live in a corner." if refusals >= 2 else
              "You went. Plenty don't. Next time try coming back with something." if went_badly else
              "You'd your reasons. I expect they're a comfort." if turned_down else "I've had worse in that corner. I had a bishop."}"
      potboy:
        label: Wick
        text: >-
          "{"He's safe, and he'll never forgive you. That's how you know it was done right." if wick_safe else
          "One letter. He says the food is good. He's never said that about anything, so I don't believe it." if visit >= 4 else
          "Left on the step in a pie dish. They'll take him after harvest, unless he's articled or on the wrong side of a river."}"
      future:
        label: what she will do if she loses the house
        if: repaid < 240
        text: '"Go to my sister''s." She wipes the mug. "She keeps a temperance hotel."'

  pym:
    name: Mr Pym
    words: [collector, bailiff, clerk, moneylender]
    text: He is the colour of blotting paper, and has made one small beer last since the thaw.
    shrug: ['"That is not a matter of account," he says.', He rules a line under something.]
    topics:
      terms:
        label: what is owed
        text:
          - if: repaid >= 240
            text: '"Nothing. I find that I have got used to the table."'
            else: '"{240 - repaid} silver, by first snow. Sixty a visit keeps the furniture where it is."'
      time:
        label: more time
        if: repaid < 240
        text: '"{"I have no objection to time. It is what I sell." if visit <= 3 else "I have looked at the sky, and I am afraid not."}"'
      masters:
        label: who he works for
        text: >-
          "Some gentlemen, who bank with House Boolkeren. {"Your name is well thought of there. It could be drawn upon."
          if boolkeren >= 1 else "Your name has come up there, and I was asked to be punctual." if boolkeren < 0 else "They have never seen an inn."}"
      conscience:
        label: whether he likes his work
        text: >-
          "{"It is indoors." if visit <= 2 else "She dries my shoes, you know. I have asked her not to."}"

  nan:
    name: Nan Tolley
    words: [carrier, carter]
    text: She drives to all twelve cities, and people forget that the back of a carrier's head has ears on it.
    shrug: ['"Not on my round," she says.', She sucks an empty pipe.]
    topics:
      wares:
        label: word of the next job
        text:
          - if: sold_baileymen or sold_doneen
            text: '"I tell you who told me, and next week they''re hanging off something. No."'
            else: >-
              "{"You've had it. Don't wear it out." if forewarned else
              "One thing the patron left out. It's good for whichever job you take next, and then it's stale."}"
      road:
        label: news from the road
        text: >-
          "{"Oats are up, and King Walfrip hasn't slept. So, no news." if visit <= 1 else
          "They're ordering candles by the ton in Edgmont, for some Legate. And the well at Cormuek tastes of mine." if visit == 2 else
          "Both kings are buying boots. You don't buy that many for dancing." if visit == 3 else
          "I take sixty dinners a day up to Wentzmor, and never a thing for the Chancellor. Nine years. Not a biscuit."}"
      wentzmor:
        label: Wentzmor
        if: massierto_free or massierto_hanged or refused_wentzmor or yazakir_freed
        text:
          - {if: massierto_free, text: '"Your painter did the side of my cart while I was asleep. I daren''t take it into town."'}
          - {if: massierto_hanged, text: '"They sell bits of the painter''s rope at the gate. I''ve carried a mile of it."'}
          - {if: refused_wentzmor, text: '"I take a parcel up for the Varn boy every month. I bring it down again, too."'}
          - {if: osk_hanged, text: '"They never found out that it was the wrong old man they hanged. Or they never said."'}
          - if: yazakir_freed
            text: '"Seven Yazakir stopped me on the lowland road, asking after shepherds. They spoke very highly of you."'
      river:
        label: Sallow Ferry
        if: wolf_spared or ferry_burned or ysolt_dead
        text:
          - {if: ferry_burned, text: '"I still pull up at Sallow Ferry. The horse won''t be told."'}
          - {if: ysolt_dead, text: '"It''s eleven miles round by the bridge, with Ysolt gone. I think of you for most of them."'}
          - {if: wolf_spared, text: '"Ysolt Marl says if you ever want anything got across a river, or anyone, she''s not forgotten."'}
      edgmont:
        label: Edgmont
        if: envoy_dead or voth_lives or treaty_signed or failed_envoy
        text:
          - {if: envoy_dead, text: '"They''ve put up a statue of that Legate. It''s a foot taller than he was, and has shoes on."'}
          - {if: failed_envoy, text: '"There''s a new dance there, where you go all round the room and nothing happens. It''s named for you."'}
          - {if: voth_lives, text: '"There''s an old clerk in Anzol who''s the image of a dead man. I''ve not noticed."'}
          - {if: treaty_signed, text: '"The League offered me good money to drive south, covered. I said the axle was bad."'}
      mine:
        label: Cormuek
        if: guild_has_mine or troll_friend or failed_cormuek
        text:
          - {if: guild_has_mine, text: '"The miners run it themselves now. It takes them four hours to vote on a candle."'}
          - {if: troll_friend, text: '"Something big left a blind fish on my seat, with a picture of you scratched on it."'}
          - {if: failed_cormuek, text: '"I used to take forty loaves a week up there. It''s twelve."'}
      clay:
        label: the golem
        if: golem_freed
        text: '"Passed it on Tuesday, looking at a cow. Passed it again Friday. Same cow."'

  wick:
    name: Wick
    words: [potboy, boy, lad]
    text: He is fifteen, mostly wrist, and has been practising your walk.
    shrug: ['"Is that a thing mercenaries say?" he asks, and tries it.', He drops a spoon.]
    topics:
      army:
        label: the army
        text: >-
          "{"I could have been a corporal by now. I know eleven ways to spell 'whereas', and two to hide under turnips." if wick_safe else
          "You get a hat!" if visit <= 1 else "The sergeant says I'm just the height they keep running out of." if visit == 2 else
          "I've been thinking about what he meant, running out."}"
      sums:
        label: his sums
        text: '"They just come out. I can do them upside down, off other people''s tables. Hesper says it''s rude."'
        set: {knows_sums: true}
      tale:
        label: what people say about you
        text: >-
          "{"That you didn't go. I said it was a ruse." if turned_down else "I hit one of them. It's all right, he didn't notice." if went_badly
          else "That there were forty of them, and you did it with a spoon. I may have started that."}"
      joining:
        label: coming with you
        text: '"Could I?" Behind the bar, the mug has stopped going round. "No," he says. "I''ve got the pots."'
