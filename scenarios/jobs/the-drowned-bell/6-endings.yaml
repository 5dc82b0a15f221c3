# How it ends for those who took the job.
rules: and-play
scenes:
  two_towns:
    title: Two Towns
    text:
      - >-
        The sea closes softly over the Close, and stops at the height of the weathercock. You go home in a bubble.
        The streets of Port Merrow have had nothing worse than a high tide.


        Tull hears what you staked, and knocks you down. Then she pays you, and orders a diving bell, so that the
        town can go and apologise in batches.
      - if: warned
        text: Cockle Lane sends you a turbot every Friday for the rest of your life.
        else: Nobody comes home to Cockle Lane. For weeks the tide keeps bringing in prams.
      - {if: bridled, text: "Some mornings a grey swell follows you along the beach, hoping for an apple."}
      - {if: whale, text: "The post between the two towns is carried by a young whale, when she remembers."}
    ending: success

  new_street:
    title: Close Street
    text:
      - if: visited(flooded)
        text: The low streets are gone, but everyone who lived in them is up on the wall, cheering.
        else: Behind its wall, Port Merrow has not lost so much as a slate.
      - >-
        The town builds a new street for two hundred, with a bean row to every house. Minnow is made Captain of the
        Bell. The Dean never unpacks. She sits at the end of the pier, facing where she used to live, and tells you
        that the sky is overrated.
      - if: warned
        text: Cockle Lane sends you a turbot every Friday for the rest of your life.
        else: Nobody comes home to Cockle Lane. For weeks the tide keeps bringing in prams.
      - {if: delivered, text: "Tull has her to tea on Sundays. The letter stands on the mantelpiece, corrected."}
      - {if: bridled, text: "You keep the bridle oiled. Somebody will want it in a hundred years."}
      - {if: whale, text: "A young whale brings up the Dean's furniture, a piece at a time, and is not thanked."}
    ending: success

  low_water:
    title: Low Water
    text:
      - >-
        Something the size of a dog drops out of the bell, all legs and foam, and stands up at the second try. Three
        hundred feet of ocean stops dead. She puts down her nose.


        Then she turns round and walks him home, and the sea goes with her. It settles a mile beyond the spire, and
        has been there ever since.
      - if: folk == 2
        text: >-
          It is too late for the Close. Minnow walks back over the new grass with fifty-nine others, to see about the
          beans.
        else: >-
          The Close dries out, and the Dean has the gate taken off and made into a table. People walk over from the
          town on Sundays, and are told about their grandparents.
      - {if: not warned, text: "Cockle Lane is found on a sandbank, up to its axles, still arguing about a turbot."}
      - {if: whale, text: "A young whale comes to the new beach most evenings, and makes a noise like a door."}
      - >-
        Port Merrow is ten miles inland, and takes up sheep. Every quarter day Tull sends you a tenth of the harbour
        dues, in a very small envelope.
    branch:
      - {if: delivered, text: "She and the Dean play draughts. Both cheat."}
      - {text: "Nobody will need to do any of this in a hundred years."}
    ending: success

  quiet_nights:
    title: Quiet Nights
    text:
      - >-
        Nine thousand people carry you round the town. Later, sixty pale strangers are counted on the beach, out of
        two hundred. Minnow is one. She asks if she may visit the bell sometimes, and whether you liked the soup.
      - {if: visited(flooded), text: "They are lodged in what is left of the low streets."}
      - {if: not warned, text: "Of the forty from Cockle Lane, there is no sign at all."}
      - Tull pays your tenth every quarter. On still nights she opens her window and listens, from habit.
    ending: partial

  over:
    title: Over the Top
    text:
      - She clears you with room to spare. You look up and see whales go by.
      - if: folk == 3
        text: >-
          The Close is safe under its bell. Port Merrow, which trusted you, has nothing to ring. The Dean gives you a
          bed, and says that you may stay as long as you like. There is nowhere to go back to.
        else: >-
          By evening there are two drowned cities in the bay. Those who reached the clifftop pull you out, and you can
          all hear Clemency, somewhere under the harbour, still ringing.
    ending: failure

  too_late:
    title: Time and Tide
    text:
      - {if: visited(harbour), text: "The bell is not yet hung when people begin letting go of the ropes to look."}
      - >-
        The light turns green. Your six hours are gone, and nobody is ready to ring. The Grey Mare goes over you at a
        gallop and does not stop until she reaches the cliff, where she leaves you in a tree. Two thousand got up the
        goat path. They are kind about it, which is worse.
    ending: failure

  swept:
    title: Washed Up
    text: >-
      You wake on a hatch cover, a long way out, under a beautiful evening sky. The sea is back where it belongs, and
      in several places where it does not. A weathercock floats by. You last saw it on Port Merrow town hall.
    ending: failure
