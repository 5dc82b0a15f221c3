# Who gets the shift book, and how the job ends for a party that took it.
scenes:
  daylight:
    title: Daylight
    text:
      - >-
        The women go through the bailiffs as if they were a hedge. When the noise has died down, three people are
        looking at the book under your arm.

        Steward Grell holds out her hand: an inquest would take the mine from Boolkeren for good. Lucan Boolkeren
        murmurs that he could find eighty silver for waste paper. Hanne Druck, who would be judged along with him, says
        nothing. She stands by the brazier, rubbing her right wrist.
      - if: visited(knocked_off)
        text: >-
          You empty the brass tallies on to the pay table. A very old woman picks through them, finds a number, and asks
          Boolkeren for her father's wages.
      - {if: promised, text: '"You gave your word," says Grell.'}
    people: [grell, lucan, hanne]
    details:
      book: Both names are on the one page. There is no tearing it so as to leave only his.
      brazier: Hot enough. With no book there will be no inquest, and he will be hiring again by spring.
      shift: >-
        They are sitting in a row in the rain with their faces turned up. They have not gone home; they seem to be
        waiting for something.
    topics:
      tear:
        text: Not with the page. Any mercy would have to come from the guild's own rules; Grell knows them by heart.
      keep: {text: "There are two hundred people between you and the road, and they would all like to know."}
    choices:
      guild:
        label: Give the book to the Torch & Hammer (Hanne loses her hand)
        needs: book
        words: [grell, steward, torch, inquest]
        set: {book_to: 1}
        goto: settled
      house:
        label: Sell it to Boolkeren (80 silver)
        needs: book
        words: [sell, boolkeren, lucan, silver]
        set: {book_to: 2}
        goto: settled
      burn:
        label: Let Hanne burn it (nobody answers for it)
        needs: book
        words: [hanne, brazier, fire, destroy]
        set: {book_to: 3}
        goto: settled
      vote:
        label: Give Grell the book, and call on the shift to vote for Hanne
        words: [vote, pardon, spare, mercy, plead]
        hidden: true
        hint: The guild's rule has an exception. Grell or Hanne could tell you.
        once: true
        branch:
          - if: left_pim
            text: >-
              Seventeen stand up beside her. Grell counts them, and counts again, and looks at the shaft. "It has to be
              all," she says. The book is still under your arm.
          - if: knows_rule
            text: >-
              You quote the rule. They get up one at a time, and Pim has himself lifted. "Well, I never," says Grell,
              and blows her nose.
            set: {book_to: 1, pardoned: true}
            goto: settled
          - check:
              action: speak
              success:
                text: They get up one at a time, Pim on two shoulders. It turns out that there is a rule about that.
                set: {book_to: 1, pardoned: true}
                goto: settled
              failure: {text: "Everybody shouts at once, and Grell rules it out of order."}

  settled:
    text:
      - if: book_to == 1 and not pardoned
        text: >-
          The inquest gives the mine to the guild, and every family damages. It also takes Hanne's hand. She holds it
          out herself, and afterwards learns to sign with the left, more slowly, reading everything first.
      - if: pardoned
        text: >-
          The inquest gives the mine to the guild, and every family damages. Hanne keeps her hand. She is never allowed
          to sign for anything again, and is sent for whenever a pillar needs sounding.
      - if: book_to == 2
        text: >-
          Boolkeren pays, and the flood becomes an act of God. Hanne keeps her hand. He keeps the page, and mentions it
          whenever he wants something called safe.
      - if: book_to == 3
        text: >-
          It is damp, and takes a long time. Nobody will ever answer for the pillar. That night Hanne goes to each house
          in turn and tells them herself.
      - {if: promised and book_to != 1, text: Grell writes your name in the other book.}
      - if: left_pim
        text: Pim's wife counts the heads twice. You tell her that he had a light.
        else: Pim loses the leg, and tells everyone that you were too slow.
    set:
      golem_freed: visited(unbound)
      pim_left: left_pim
      hanne_maimed: book_to == 1 and not pardoned
      guild_has_mine: book_to == 1
    add:
      torch_and_hammer: 2 if book_to == 1 else (-1 if promised else 1)
      boolkeren: (1 if has(tile) else -1) + (1 if book_to == 2 else (-1 if book_to == 1 else 0))
      purse: 80 if book_to == 2 else 0
    take: book
    branch:
      - {if: has(tile), goto: end_both}
      - {if: visited(forged), goto: end_forged}
      - {if: visited(unbound), goto: end_free}
      - {goto: end_pumping}

  end_both:
    title: Paid in full
    text: >-
      Boolkeren wraps the tile in a napkin and counts out {pay} silver. The shift is alive and the job is done, and you
      cannot think of anyone who has managed both before.

      Louffmir sets the tile in new clay and leases it to a brickworks. They say that it is a good worker, with one
      fault. Whenever it passes a pipe, it stops and knocks.
    add: {purse: pay}
    ending: success

  end_forged:
    title: Square, and reddish
    text: >-
      Boolkeren wraps the tile in a napkin and counts out {pay} silver. Behind him nine feet of red clay goes by among
      the miners, in a cap, with its knees bent. He has never seen that either.

      Louffmir's clerk counts the tile and puts it on a shelf. It will be eleven months before anybody tries it in a
      golem. By then there is a very large, quiet man at Cormuek who mends roofs, and takes Mondays off.
    add: {purse: pay}
    ending: success

  end_free:
    title: Monday
    text: >-
      There is no tile, so there is no fee. Louffmir's forfeit takes the Boolkerens' town house, and the buckets.

      The golem stands in the sun for three days, drying. The miners' children patch its legs. On the fourth morning it
      walks to where you are sleeping off the mine, knocks once on the doorpost, and waits until you knock back. Then it
      goes off down the road, stopping to look at things.
    ending: success

  end_pumping:
    title: One stroke in four seconds
    text: >-
      There is no tile, so there is no fee. The shift passes a hat round, and you take the nine silver in it, because
      they would be hurt.

      With an ear to the ground you can still hear the pump. It goes on under sixty feet of water for nine days, a
      little slower each day. The shift takes turns at the top of the pipe, so that there is always someone to answer.
    add: {purse: 9}
    ending: partial

  end_paid:
    title: As contracted
    text:
      - >-
        Boolkeren counts out {pay} silver and thanks you for your professionalism. The cap is on by dusk. To reach the
        road you have to walk between the women, who make room.
      - One of them asks if you heard anything down there. You say that it was very quiet.
      - >-
        It is good silver and spends like any other. But you have taken to choosing inns by their plumbing, and will not
        stay at one where the pipes knock.
    set: {left_shift: true}
    add: {boolkeren: 2, torch_and_hammer: -2, purse: pay}
    ending: partial

  end_drowned:
    title: The cap
    text:
      - The masons have already mixed their mortar.
      - if: leading
        text: >-
          Five of the shift come up with you. Hanne Druck is not among them; she was at the back, counting. The book is
          pulp.
        else: Nobody comes up after you. The women wait until dark anyway, and then go home to take in the washing.
      - if: visited(unbound)
        text: The golem was last seen holding a door shut against the water. It had been free for about an hour.
      - if: has(tile)
        text: The tile has cracked across in the flood, and Boolkeren will not pay for halves.
        else: Boolkeren looks at your empty hands and goes indoors to write to Louffmir.
      - It is a handsome cap, with the crest on it. On still nights the village children dare each other to listen.
    set: {failed_cormuek: true}
    add: {boolkeren: -1, torch_and_hammer: 0 if leading else -1}
    ending: failure

  end_lost:
    title: Out with the spoil
    text: >-
      You remember the floor, and the water finding you there. Two days later the hill spits you into the river through
      some crack of its own, and an eel-catcher is disappointed.

      By then the shaft is capped. The Torch & Hammer have cut the names of the shift into the stone, and yours below.
      It seems rude to correct them.
    set: {failed_cormuek: true}
    add: {boolkeren: -1}
    ending: failure
