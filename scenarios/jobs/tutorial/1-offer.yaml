# The offer, the camp and the Stash.
scenes:
  alehouse:
    title: The Shorn Lamb
    text: >-
      Rain on the Ohlzer road, and an old woman with a crook sits down at your table uninvited. Gammer Hask had three
      hundred sheep until the troll came. Now she has one, and camps with the Wooly Draggles, shepherds who have all
      lost their flocks the same way.


      "Alderman, he's called. He ate grass that belongs to House Rosch, so he's in their pound, and at dawn he's mutton.
      Fetch him out. There's bailiffs, a fair few, and I don't trust the gatepost." She sets down a stocking with coins
      in the toe. "And he wears a bell. The bell stays on."
    details:
      crook: Notched once for every lambing. The notches stop two years ago.
      stocking: Nine silver, and a button in case you count by feel.
      gatepost: '"It wasn''t facing that way on Tuesday."'
      bell: '"He''s used to it," she says, and studies the rafters.'
    people: [hask]
    offer:
      patron: Gammer Hask of the Wooly Draggles
      pay: nine silver
      accept: {text: "She spits on her palm and shakes on it.", goto: camp}
      refuse: lane
    topics:
      rosch:
        text: House Rosch owns the grass from here to the river, and has had it counted.
    choices:
      ask:
        label: Ask why one sheep is worth nine silver
        words: [question, worth, price, reason]
        once: true
        speaker: hask
        text: '"There''s eleven families in our camp, living on nettles. It''d cheer them up to see him."'

  camp:
    title: The Draggles' camp
    text: >-
      She walks you as far as her own door, which is a sack. Somebody has a pot on, for the look of the thing. Late as
      it is, the children are out in the rain weaving hurdles, and a small boy asks whether you are the ones who are
      bringing the cheese.


      "Bed," says Gammer Hask. Across the valley you can make out the lamps of the pound.
    details:
      pot: Water, nettles, and a bone that has been in the family some time.
      hurdles: Sixty or seventy so far. It seems a lot of fence for one sheep.
      boy: He is five. He has had cheese described to him.
    people: [hask, boy]
    topics:
      dawn:
        text: Five hours or so. That is plenty, for one sheep.
      far:
        text: A mile, down one side of the valley and up the other.
    choices:
      scout:
        label: Study the pound from here
        words: [scan, spy, lamps, survey]
        check:
          action: aim
          success:
            text: "{hero} watches the lamps until their rounds make sense. Now you know when to move."
            set: {scouted: true}
            goto: hollow_oak
          failure: {text: "{hero} stands on the skyline a little too long. One of the lamps stops.", goto: hollow_oak}
      gossip:
        label: Ask the Draggles what they know about the place
        words: [question, talk, shepherds, advice]
        check:
          action: speak
          success:
            text: They have all been fined there. They give you the bailiffs' habits in loving detail.
            set: {scouted: true}
            goto: hollow_oak
          failure: {text: "They all tell you at once, at a pitch meant for hillsides. It carries.", goto: hollow_oak}

  hollow_oak:
    text: >-
      Half a mile short of the pound stands a hollow oak. You have worked this road before, and you left something in
      it against a night like this.
    stash: {suggest: [oats, crowbar, smock], then: wall}
