# The weighing at Keld, and how it ends for those who took the job.
rules: and-play
scenes:
  keld:
    title: High Keld
    text:
      - >-
        High Keld is sixty stone houses with their backs to the wind. The whole town comes to the weighing, and nobody
        speaks. The clerk has ruled his slate for four loads. He walks round the mules, and round again, and chalks up
        a {salt}.
      - if: spare < 0
        text: >-
          You can smell that you are late. The snow came, the herds were killed, and some of the meat is already past
          saving.
        else: The herds are still in the pens. You are in time.
      - You tell them about Davin. Someone goes to take his coat off its peg before his mother gets home.
    branch:
      - {if: "salt + min(spare, 0) < (1 if carried == 2 else 2)", goto: empty_barrels}
      - {if: "carried == 2 and raked and salt + min(spare, 0) >= 3", goto: own_salt}
      - {if: "carried == 2 and salt + min(spare, 0) < 4", goto: seven_more}
      - {if: "salt + min(spare, 0) >= 3 and not sold", goto: full_barrels}
      - {goto: spring_count}

  full_barrels:
    title: Meat Until Spring
    text:
      - >-
        They salt for three days and nights, with the children asleep on the sacks. It will do, with care. Nobody in
        Keld starves that winter. Edda comes home by the coast, hears the facts, and goes to stand in the barrel store
        for a while with the door shut. Then she pays you.
      - {if: message, text: 'You tell her that he did the sum. "He would," she says.'}
      - if: carried == 2
        text: Davin's wagon has come in after all, whistling, with all four loads and all seven of his reasons.
      - if: carried == 1
        text: The girls are given to the baker. The elder goes to the gate each evening, in case Ilse is along.
      - if: left_water
        text: The shepherds you send down find three alive under the wagon. Ilse is not one. She had been pouring.
      - if: carried == 0 and not left_water
        text: In spring a drover puts up seven new posts on the road. He asks if you knew the names. You knew one.
      - {if: robbed, text: "You hear that the tinker died at Halfpenny Well, waiting for it to fill."}
    ending: success

  own_salt:
    title: Number Four Pond
    text:
      - >-
        The clerk wets a finger and tries the last sack, which is whiter than the rest. He asks where you bought it.
        Ilse says that they didn't, and that there is a quarter of a mile more.


        Nobody in Keld starves that winter. In spring there are seven rakers on the shore of the pink water, giving
        orders, and the year after that the coast starts buying from the hills. The Company lowers its price, and then
        its fence. People arrive by ones and twos, walking as if their ankles were tied.
      - if: message
        text: >-
          You tell Edda that he did the sum. "He got it wrong," she says. She looks down at the white heaps. "No, he
          didn't."
        else: Edda pays you, and goes down to see the pans. She has the tailboard brought in, and hung over the gate.
      - {if: robbed, text: "The first cart out finds the tinker at Halfpenny Well. He had been waiting for it to fill."}
    ending: success

  seven_more:
    title: Seven More Mouths
    text:
      - >-
        Keld looks at the salt, and at what you brought in place of the rest. Then a woman says that she has a spare
        bed.
      - if: salt + min(spare, 0) >= 3
        text: >-
          It would just have stretched to four hundred. After midwinter, some of the old people stop coming to meals.
        else: >-
          The rakers know brine, and make the salt go further than the clerk thought it could. It is a terrible winter
          all the same. Keld buries thirty-one, and some of the families never speak to you again.
      - >-
        Ilse digs the graves, and will take no help. When Edda gets home she has the seven stand in a row, and looks
        for a long time at what her son bought. "Well," she says. "You'd better be worth it."
      - {if: message, text: 'You tell her that he did the sum. "So have I," she says. "Every night."'}
    ending: partial

  spring_count:
    title: The Count in Spring
    text:
      - if: salt + min(spare, 0) >= 3
        text: There is enough. Keld eats all winter, and drinks your health.
        else: They salt what they can and draw lots for the rest. By spring there are nineteen new graves.
      - if: sold
        text: >-
          The Company sends a receipt for seven head, recovered alive. Edda reads it twice. "So he died for nothing,"
          she says, and counts out your thirty silver exactly.
        else: Edda pays you in full. She asks whether you could have done better, and really wants to know.
      - {if: carried == 1, text: "The two girls live. They are learning to herd goats."}
      - {if: left_water and not sold, text: "The shepherds you sent down found three alive under the wagon."}
      - {if: carried == 0 and not left_water and not sold, text: "Nobody ever comes in from the wagon."}
    ending: partial

  empty_barrels:
    title: Not Enough
    text:
      - >-
        The clerk does the sum twice. Then Keld packs what it can carry and starts down the coast road in the snow,
        to beg. About half arrive.
      - {if: carried > 0, text: "The two girls from the wagon are among them. You hold on to that."}
      - {if: sold, text: "The Company takes on a good many, and finds irons to fit."}
    ending: failure

  marker:
    title: Another Post
    text: >-
      You sit down, only for a moment. In spring a drover finds what is left and sets it upright beside the road,
      where it is of some use to others. Keld rings its bell for travellers until midwinter, and then stops.
    ending: failure
