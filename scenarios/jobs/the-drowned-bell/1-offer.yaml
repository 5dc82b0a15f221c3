# The offer, on the quay.
rules: and-play
scenes:
  quay:
    title: The Day the Sea Went Out
    text: >-
      At dawn the sea leaves Port Merrow, all of it, with a noise like a bath. Nine miles out, the spire of the old
      drowned city stands glittering in the sun.


      "Once a century," says Harbourmistress Tull. "In six hours it comes back as one wave, and her name is the Grey
      Mare. Only the bell in that spire ever turned her. I've nine thousand people and one goat path up the cliff, so
      fetch it, and don't stop to paddle. Every hour we can ring at her before she gets here, she'll be the weaker."


      She starts to turn away, and turns back. "There's something you should know. That city has been under the sea
      for a hundred years. And on still nights, somebody out there rings the bell."
    details:
      spire: Old Merrow's cathedral. Last time the ringers ran, and the Mare took the city in a minute.
      bell: Her name is Clemency. Four tons of bronze, and the sea does as she says.
      path: It takes three hundred an hour. Tull has done the sum and is not sharing it.
    people: [tull]
    topics:
      town_bell:
        text: >-
          Port Merrow has a muffin bell and one on the town hall. Both have been tried on ordinary waves, with no
          result.
      boats:
        text: >-
          The fleet is lying on its side in the mud. The town has cliffs on three sides, and always thought of them as
          shelter.
      wall:
        text: The wall is twenty feet high. There is a line of old seaweed on the cliff, at three hundred.
    offer:
      patron: Harbourmistress Tull
      pay: a tenth of the harbour dues for life, if there is a harbour
      accept: seabed
      refuse: {text: "\"Then get in the queue,\" says Tull, and sends the lifeboat crew instead.", goto: queue}
