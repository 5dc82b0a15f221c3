# The offer, and what to take along.
scenes:
  chandlery:
    title: Wentzmor, after dark
    text:
      - >-
        The town clings to a dead volcano, and King Walfrip keeps his critics inside it. Odile Varn receives you
        over a candle shop, with her nephew minding the door. She speaks for the Lionheart Alliance, who want the
        old royal family back.
      - >-
        "Massierto. The painter. He raised half a province against Walfrip, and he is alive because the king wanted
        a portrait. He has made it last three years. Today he ran out of canvas, and he hangs at dawn. Bring him to
        me at the old lime kiln."
      - >-
        She squares the purse with the table's edge. "You will hear about the count, so hear it from me. The Warden
        counts her prisoners every morning, and for each one missing she hangs five. I have decided that he is worth
        it."
      - if: refused_riverlands
        text: >-
          "You let Sallow Ferry burn, I understand. Then five will not trouble you, and I shall not be raising the
          fee."
      - if: blamed_draggles
        text: '"I heard about the shepherd. It is why I thought of you."'
    details:
      Massierto: The best painter in Murno, and the nearest thing that its rebels have to a leader.
      nephew: Florian, nineteen. He has a new sword and keeps checking that it is still there.
      portrait: '"Walfrip has not slept properly in years. He asked to be painted asleep, to see how it looks."'
      count: '"Every dawn, by voice, cell by cell. A bolster under a blanket will not do. The five are drawn by lot."'
      purse: Old coin, with King Hollern's head on it. The Alliance will not carry the other kind.
    offer:
      patron: Odile Varn of the Lionheart Alliance
      pay: "{pay} silver"
      accept: {text: '"Eight hours," she says, and pinches out the candle.', goto: kit}
      refuse: {set: {refused_wentzmor: true}, add: {lionheart: -1}, goto: nephew}
    people: [odile, florian]
    topics:
      watched:
        text: The street is empty, and so thick with straw that it would be just as quiet if it were not.
      honest:
        text: Entirely. It might be pleasanter if she were not.
      night:
        text: Eight hours of dark. The mountain is ten minutes' walk.
    choices:
      haggle:
        label: Point out that it is a volcano, and ask for more
        words: [money, price, bargain, pay]
        if: not refused_riverlands
        once: true
        check:
          action: speak
          success: {text: She works a ring off her finger. It takes some doing., add: {pay: 50}}
          failure: {text: "\"Do speak up,\" she says. \"I think they missed that in the street.\""}
      doubt:
        label: Ask who does it if you will not
        words: [alternative, otherwise, instead]
        once: true
        text: She takes care not to look at the door. The boy beside it stands up straighter.

  kit:
    text: You have worked Wentzmor before, and there is a loose stone behind the assay office.
    stash: {suggest: [rope, picks, habit, smoke], then: town}
