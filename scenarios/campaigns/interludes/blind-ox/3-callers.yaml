# One of these calls after each job, on behalf of those whom it left in need.
people:
  odile:
    name: Odile Varn
    text: She sits as though the bench were a carriage, and has walked here.
    shrug: ['"I did not come to chat," she says.', She straightens a seam of her glove.]
    topics:
      need:
        label: what the money is for
        text: >-
          "{"It has gone already. You were quicker than the dukes." if helped_odile else
          "The Alliance has funds for restoring a dynasty. It turns out to have none for people."}"
      painter:
        label: Massierto
        text: >-
          "{"At large, and impossible. He says that he had better light in prison." if massierto_free else
          "Dead, and selling very well. I had thought that a martyr would be more use than it is."}"
      nephew:
        label: her nephew
        text: >-
          "{"Florian is on the second turn of the ramp. He counts things, I am told, and has begun to get them wrong." if refused_wentzmor
          else "Florian is minding a door. He wanted to go in your place, you know. I think about that."}"

  bet:
    name: Bet Orrow
    words: [shepherd, shepherdess]
    text: She has brought her crook indoors, and nobody has asked her to leave it in the stand.
    shrug: ['"I know sheep," she says.', She looks at you until you have finished.]
    topics:
      brother:
        label: Tam
        text: >-
          "{"He told you to say it was him. I know he did. You weren't meant to *listen*." if blamed_draggles else
          "He's counting other people's sheep, and can't get to sleep for it."}"
      village:
        label: the village
        text: >-
          "{"You can see where the streets were. The nettles come up in rows." if ferry_burned else
          "Standing. They nod to us now. It's only taken a werewolf."}"
      wolf:
        label: the wolf
        text: >-
          "{"Down her well, once a month. I count the lambs after, and she knows I do." if wolf_spared else
          "She used to take our ewes over for nothing. I can't get the two of her to be one thing." if ysolt_dead else
          "Still out there. We sleep in the middle of the flock."}"

  una:
    name: Una Doneen
    words: [niece]
    text: She has sat where she can see both doors. The horn makes a shape under her shawl like a broken rib.
    shrug: ['"We have a tune about that," she says, and does not offer it.', She is listening to the road.]
    topics:
      aunt:
        label: Maev
        text: >-
          "{"You would know. You were nearer." if sold_doneen else "Gone. She left me the horn, and forty tunes, and I have thirty-one." if maev_taken
          else "Alive, and telling everyone how it should have been done."}"
      clan:
        label: the clan
        text:
          - >-
            "{"Going south, forty to a cart. It's all perfectly legal." if treaty_signed else
            "Walking, or hiding, or getting ready to. We are very good on hills."}"
          - {if: ishbel_saved, text: '"Ishbel practises all day. I suppose that we have you to thank."'}
      soldiers:
        label: the Yazakir
        text: >-
          "{"Seven more than there need have been. The pots were still on the fire. I dare say you had to turn that wheel." if yazakir_freed
          else "They come at milking time, when your hands are full."}"

  hanne:
    name: Hanne Druck
    text: She has counted the people in the room, and counts them again whenever the door goes.
    shrug: ['"Ask me something about rock," she says.', She is listening to the gutter.]
    topics:
      shift:
        label: the shift
        text:
          - '"Eating. You forget, when you''re praying to get out, that you''ll go on wanting dinner."'
          - {if: pim_left, text: '"I still count Pim. Then I take him off."'}
          - if: hanne_maimed
            text: She moves the stump under the table. "And I'm learning to sign with the other one. It slows me down, which is no harm."
      golem:
        label: the golem
        text: >-
          "{"It came by and mended a wall that nobody had asked it to. Then it took the wall down again, to see how that felt." if golem_freed
          else "It kept that pump going for us. I knock on every pipe I pass."}"
      owner:
        label: Boolkeren
        text: '"He sent each family a printed card. He''s docked us for the lamps."'

  gerda:
    name: Gerda Druck
    words: [widow, mother]
    text: Her black has been let out and taken in for three pits' worth of funerals.
    shrug: ['"I wouldn''t know," she says.', She squares the edge of the table with her hands.]
    topics:
      daughter:
        label: her daughter
        text: >-
          "{"You saw her, didn't you? No, don't. If you tell me, I'll have to know." if left_shift else
          "Hanne would have been last in the line. She always was. I used to tell her it was showing off."}"
      families:
        label: the families
        text: '"The cottages go with the job. We have until quarter day to find nineteen more miners to be related to."'
      owner:
        label: Boolkeren
        text: >-
          "{"They came up and had it out with him themselves. She never could leave a grievance." if turned_down else
          "He took his hat off. I'll say that. It was raining, and he kept it off for nearly a minute."}"
