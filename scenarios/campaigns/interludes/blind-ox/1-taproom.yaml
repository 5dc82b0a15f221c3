# The one room: what has changed since last time, who wants what, and the ways to spend or raise silver.
scenes:
  taproom:
    text:
      - if: visit <= 1
        text: >-
          Spring, and the door of the Blind Ox is propped open with a boot. Last winter Hesper Dunnock borrowed 240
          silver on this house to buy you out of gaol, and she has never mentioned it. Mr Pym, who holds the note, has
          taken the table by the window so that it need not be mentioned. It is 60 a visit, and all of it by first snow.
      - if: visit == 2
        text: >-
          High summer. The Blind Ox smells of hay and hot dog, and Hesper is killing wasps with the bill of fare. Mr Pym
          has his usual table, and has not undone a button.
      - if: visit == 3
        text: >-
          Harvest, and rain. There are buckets on the stairs of the Blind Ox, and a recruiting poster on the door that
          Hesper has hung a coat over. Mr Pym has started leaving a pair of dry shoes here.
      - if: visit >= 4
        text: >-
          The geese have gone over, and there is ice on the trough. It will snow before you are back again. Hesper has
          scrubbed the Blind Ox from end to end, as one does for a wedding or a sale, and Mr Pym has brought his seal.
      - if: visit >= 2 and repaid < 60 * (visit - 1)
        text: >-
          You are behind with him. {"There is a pale shape on the wall where the clock was" if visit == 2 else
          "The clock has been followed by the benches, and the regulars are drinking on their feet" if visit == 3 else
          "Everything left in the room has a number chalked on it, including the cat"}.
      - if: visit >= 2 and repaid >= 60 * (visit - 1)
        text: >-
          {"The clock is still on the wall. She winds it where he can see" if visit == 2 else
          "You are square with him so far, and your corner has acquired a cushion" if visit == 3 else
          "You have kept up all year. She has ordered next spring's barley, and touches wood about it"}.
      - if: turned_down
        text: >-
          "Back early," she says. {"She serves the man behind you first." if refusals <= 1 else
          "Somebody has chalked PARTICULAR over your peg, and she has not rubbed it off."}
      - if: went_badly
        text: >-
          The talk stops as you come in, and starts again about the weather. {"She puts down soup, and does not chalk it up."
          if failures <= 1 else "She puts down soup. It is thinner than last time."}
      - if: not turned_down and not went_badly
        text: >-
          {"The news has beaten you home by a day, and somebody moves his feet for you." if visit <= 1 else
          "Two strangers are telling each other what you did, and getting it wrong." if visit == 2 else
          "People have taken to pointing you out to their children, for one reason or another." if visit == 3 else
          "Nobody looks up. You have become one of the things that the place is known for."}
      - if: not wick_safe
        text: >-
          {"Wick the potboy has grown out of his sleeves, and is doing the reckonings on a slate. The notary would take him for 40 silver, and the army for nothing."
          if visit <= 1 else "Wick the potboy has been measured by a passing sergeant. The notary still wants 40 silver to article him."
          if visit == 2 else "Wick's name is on the poster, for Monday. It is 40 silver to the notary tonight, or never."
          if visit == 3 else "Nobody takes your coats. Wick marched in the autumn, and his slate is still on its nail."}
      - if: from_wentzmor
        text: >-
          Odile Varn is waiting in your corner with her gloves on. {"The turnkey at Wentzmor wants 50 silver to let her nephew have a blanket and a window." if refused_wentzmor
          else "She has brought a list of five Baileymen's families, and thinks that 50 silver is the least you could do." if sold_baileymen
          else "The schoolmistress who hanged for Massierto left three children, and 50 silver would keep them together." if five_hanged
          else "The king is arresting everyone who ever bought a picture, and 50 silver would get a cartload over the border."}
      - if: from_riverlands and blamed_draggles
        text: >-
          Bet Orrow is standing in the middle of the floor with her brother's dog. She will not touch your silver. She
          wants to hear you say, in front of people, that Tam was no wolf.
      - if: from_riverlands and not blamed_draggles
        text: >-
          Bet Orrow has walked up from the river with a hat to pass round. {"What is left of Sallow Ferry is living under hurdles, and 50 silver would roof it."
          if ferry_burned else "Sallow Ferry ate its seed corn while the soldiers had it shut in, and 50 silver would plant the fields."}
      - if: from_envoy
        text: >-
          A woman with a horn under her shawl has come in by the yard: Una Doneen, Maev's niece.
          {"She has come to learn your faces for the song. Anything that you put on the table will stay there." if sold_doneen
          else "Her people are being carted south, and a guard will miscount by ten for 50 silver." if treaty_signed
          else "She is begging boot leather for the clan, and 50 silver would shoe the children."}
      - if: from_envoy and yazakir_freed
        text: '"I hear you let seven Yazakir out of Wentzmor," she says. "I had cousins at that camp. I only mention it."'
      - if: from_cormuek
        text: >-
          {"Hanne Druck has a seat near the door. Her shift is alive and out of work, and 50 silver would see it through to spring."
          if miners_saved else "Gerda Druck, whose daughter led the shift at Cormuek, has come in her black. There are nineteen households, and 50 silver would keep them off the road."}
      - if: sold_baileymen or sold_doneen
        text: Nan Tolley the carrier, who sells word of the next job, moves her stool. She does not deal with informers.
        else: >-
          By the stove Nan Tolley the carrier has word of the next job, for {30 + 10 * failures}
          silver{". It used to be 30, but she has her name to think of" if failures > 0}.
    details:
      note: >-
        Two hundred and forty silver, secured on the house, the yard and one cat. Hesper signed it without her spectacles.
        Pym keeps his thumb over the arithmetic.
      slate: The whole room's reckoning, in Wick's figures. He has never been a farthing out, and draws soldiers in the margin.
      stove: It draws badly, and the job board hangs behind it, so that all work in Murno smells of kippers.
      sign: An ox in a blindfold. The painter could not do eyes.
      cat: It came with the house, and regards the note as a matter between other people.
      corner: >-
        A table, a peg and the stains.{" A candle from Odile's shop stands on it." if helped_odile}{" Somebody from the river has sent a cheese." if helped_ferry}{" A Doneen child's outgrown boot hangs from the peg, for luck." if helped_doneen}{" There is a pit lamp, polished, with your names scratched under it." if helped_widows}
    people:
      - hesper
      - pym
      - nan
      - {who: wick, if: visit <= 3 or wick_safe}
      - {who: odile, if: from_wentzmor}
      - {who: bet, if: from_riverlands}
      - {who: una, if: from_envoy}
      - {who: hanne, if: from_cormuek and miners_saved}
      - {who: gerda, if: from_cormuek and not miners_saved}
    topics:
      money:
        text: You have {purse} silver, and {max(0, 240 - repaid)} is owed on the house. Whatever you do not spend, you keep.
      default:
        text: Whatever is unpaid at first snow, Pym takes the house for. Until then he makes do with the furniture.
      earning:
        text: >-
          The brewer's dray wants unloading, though he will not hire people who keep turning work down. Pym might be
          talked round. And friends can be asked for things, once.
    obstacle:
      goal: get Mr Pym to knock something off
      if: repaid < 240 and not haggled
      success:
        text: Pym looks at {hero} for some time. Then he finds 20 silver that had been in the wrong column all along.
        set: {haggled: true}
        add: {repaid: 20}
      failure:
        text: Pym waits until {hero} has quite finished, and enters it as a consultation. That is 10 more on the note.
        set: {haggled: true}
        add: {repaid: -10}
    choices:
      board:
        label: Go to the job board
        words: [leave, board, jobs, work, done, bed]
        goto: morning
      pay:
        label: Pay Mr Pym {min(60, 240 - repaid)} silver off the note
        words: [debt, instalment, sixty]
        if: repaid < 240 and purse >= min(60, 240 - repaid)
        text:
          - if: repaid >= 180
            text: >-
              Pym counts it twice, and seems at a loss. Hesper reads the note through, with her spectacles, and lights
              the stove with it. "You'll be wanting supper," she says, facing the other way.
            else: >-
              {"Pym tries each coin on the table, and writes a receipt for the receipt." if visit <= 1 else
              "Pym blots the entry. Across the room Hesper misses a wasp." if visit == 2 else
              "Pym dries the coins before he counts them." if visit == 3 else "Pym moves his seal an inch further off."}
        add:
          purse: -min(60, 240 - repaid)
          repaid: min(60, 240 - repaid)
      word:
        label: Buy Nan's word of the next job, for {30 + 10 * failures} silver
        if: not (forewarned or sold_baileymen or sold_doneen) and purse >= 30 + 10 * failures
        add: {purse: -30 - 10 * failures}
        call: tip
      articles:
        label: Pay the notary 40 silver to take Wick
        if: not wick_safe and visit <= 3 and purse >= 40
        text: Wick had been hoping for a drum. Hesper tells him that he is delighted, and goes to count the barrels for a while.
        set: {wick_safe: true}
        add: {purse: -40}
      give_odile:
        label: Give Odile 50 silver
        if: from_wentzmor and not helped_odile and purse >= 50
        text: >-
          She takes off a glove to count it. {'"It is not forgiveness," she says. "It is a blanket."' if refused_wentzmor
          else "It is the first time that you have seen her hands, and the nails are bitten to nothing."} The Lionheart
          Alliance will hear of this.
        set: {helped_odile: true}
        add: {purse: -50, lionheart: 1}
      give_bet:
        label: Put 50 silver in Bet's hat
        if: from_riverlands and not blamed_draggles and not helped_ferry and purse >= 50
        text: The hat had four pence in it, and a button. Bet gives you back the button. The Draggles will hear of this.
        set: {helped_ferry: true}
        add: {purse: -50, draggles: 1}
      own_up:
        label: Tell the room that Tam was innocent, and shame the Hoof & Fin
        if: from_riverlands and blamed_draggles and not owned_up
        text: >-
          It takes eleven words. Bet has you say them again for the people at the back. Corvane signed that report, and
          his wardens will not thank you. "It doesn't help," she says, surprised, and takes the dog home.
        set: {owned_up: true}
        add: {draggles: 1, hoof_and_fin: -1}
      give_una:
        label: Give Una 50 silver
        if: from_envoy and not sold_doneen and not helped_doneen and purse >= 50
        text: >-
          It goes under the shawl without a sound. She hums four notes, and has you hum them back. "Any sheepfold," she
          says. "Not so flat, or they'll think it's a trap."
        set: {helped_doneen: true}
        add: {purse: -50, doneen: 1}
      give_miners:
        label: Give {"Hanne" if miners_saved else "Gerda"} 50 silver for the miners' families
        if: from_cormuek and not helped_widows and purse >= 50
        text: >-
          She divides it into nineteen heaps, there on the table, and worries over the remainder.
          {'"I would sooner it was from anyone else," she says, and takes it.' if left_shift else "The Torch & Hammer will hear of this."}
        set: {helped_widows: true}
        add: {purse: -50, torch_and_hammer: 1}
      dray:
        label: Unload the brewer's dray for 20 silver
        if: refusals < 2
        once: true
        check:
          action: heave
          success: {text: "{hero} gets every barrel down the steps in the order intended. The brewer pays 20.", add: {purse: 20}}
          failure: {text: "One barrel takes the steps by itself, and the cellar will smell of it until next year. The brewer looks at {hero}, and drives away."}
      laundry:
        label: Use up the Baileymen's goodwill to have a page of Pym's ledger washed (60 off)
        if: baileymen >= 1 and not sold_baileymen and repaid <= 180
        once: true
        text: >-
          A girl comes for the tablecloths, and Pym's ledger goes with them. It is back in ten minutes, showing a payment
          that he cannot remember and in his own writing. Mother Tench sends word that you are now quits.
        set: {baileymen: 0}
        add: {repaid: 60}
      patron:
        label: Trade on House Boolkeren's good opinion of you (40 off)
        if: boolkeren >= 1 and repaid <= 200
        once: true
        text: Pym's employers bank with Boolkeren. He strikes out 40, and writes to tell Cormuek what its name was used for.
        add: {boolkeren: -1, repaid: 40}
      wardens:
        label: Call in a favour from the Hoof & Fin, for word of the next job
        if: hoof_and_fin >= 1 and not forewarned
        text: A warden has been drying his socks at the stove. He sighs, and says that this makes you even.
        add: {hoof_and_fin: -1}
        call: tip
      league:
        label: Borrow 50 silver from the Taftan League's factor, and be seen doing it
        if: taftan >= 1
        once: true
        text: He is charmed to oblige a friend of the treaty, and says so loudly. It will be round the sheepfolds by Sunday.
        add: {purse: 50, taftan: -1, doneen: -1}
      hat:
        label: Let those whom you helped pass a hat for the Ox
        if: visit >= 4 and repaid < 240 and helped_odile + helped_ferry + helped_doneen + helped_widows >= 2
        once: true
        text: >-
          Hesper has been keeping it under the bar. It came with Nan, by way of everywhere that you left money, and most
          of it is in pence. It takes Pym until closing time to make it 80.
        add: {repaid: 80}
      ferry_wick:
        label: Send Wick over the river with Ysolt Marl
        hidden: true
        hint: Somebody who owes you her life has a boat, and the army stops at the river.
        if: wolf_spared and not wick_safe and visit <= 3
        text: >-
          He goes on Nan's cart, under the turnips. Ysolt will have him on the far bank whenever a sergeant is on the near
          one, and home in between. He is told on no account to visit at the full moon.
        set: {wick_safe: true}
      audit:
        label: Have Wick check Pym's arithmetic
        hidden: true
        hint: Hesper has her doubts about the note, and somebody here is good at sums.
        if: knows_error and knows_sums and not haggled and repaid < 240 and (visit <= 3 or wick_safe)
        text: >-
          Wick reads it upside down while he wipes the table. "You've carried the date, sir," he says. It comes to 30
          silver, and Pym looks at the boy as one looks at a good horse in a bad field.
        set: {haggled: true}
        add: {repaid: 30}
      round:
        label: Buy the room a drink, for 5 silver
        hidden: true
        words: [round, pint, ale, beer]
        hint: It is an inn, and nobody has stood a round since the old king died.
        if: purse >= 5
        once: true
        text: >-
          They drink to you {"without saying what for" if turned_down or went_badly else "twice"}. Hesper puts the money in a jug,
          and the jug in front of Pym.
        add: {purse: -5, repaid: 5}

  tip:
    text:
      - >-
        {"It is drawn for you on the table, in beer, and then wiped up." if visit <= 1 else
        "It takes a quarter of an hour, and the salt cellar has to stand for several things." if visit == 2 else
        "You get it in a whisper, under cover of the buckets." if visit == 3 else
        "It is about Wentzmor, and you are made to come out to the yard for it."} Whichever notice you take down next, you
        will know something that is not written on it.
    set: {forewarned: true}
    return: true

  morning:
    text:
      - if: from_wentzmor and not helped_odile
        text: Odile does up her glove, and goes to try the next inn.
      - if: from_riverlands and not (helped_ferry or owned_up)
        text: '{"Bet waits until the lamps are out. The dog has to be called twice." if blamed_draggles else "Bet puts the hat back on, with the four pence in it."}'
      - if: from_envoy and not helped_doneen
        text: Una leaves by the yard. Nobody sees her go, as she has had the practice.
      - if: from_cormuek and not helped_widows
        text: It is a day and a half back to Cormuek, and she starts tonight, to save the price of a bed.
      - if: visit == 3 and not wick_safe
        text: Wick shakes hands with each of you, and asks whether it hurts much, generally.
      - >-
        {"In the morning you go and look behind the stove." if visit <= 1 else "It is too hot to sleep, so you are first at the board."
        if visit == 2 else "In the morning the notices have curled with the damp." if visit == 3 else
        "In the morning Hesper has packed you a dinner. She has never done that before."}
    ending: success
