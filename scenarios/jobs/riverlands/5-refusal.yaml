# What happens to a party that turns the job down.
scenes:
  towpath:
    title: The towpath
    text: >-
      Corvane rolls up his map. "I'll try it myself, then," he says. "I expect I'll guess wrong."


      There is one road out of the riverlands, and at dusk it has a barrier across it. A sergeant of the
      king's looks over your weapons with approval. "Captain's short of hands for the cordon. Ten silver, and
      all you do is stand in a field and see nobody leaves. Or it's vagrancy, and five years in the hills."
    hours: 7
    details:
      barrier: Behind it stands a wagon of pitch. They brought it before they heard whether it would be needed.
      sergeant: He has a thief's brand on his thumb. It is how the king does most of his recruiting.
    topics:
      road:
        text: A dozen at the barrier, and marsh on either hand. It is the road, the reeds or the spear.
      hills:
        text: The king's war is there. Five years is the sentence, and two is the average.
      cover:
        text: Head high, and thirty yards off. Soldiers dislike getting wet.
    obstacle:
      goal: get past the barrier
      success: {text: The sergeant decides that he never saw you. You get as far as the marsh by dark., goto: reeds}
      failure: {text: The sergeant has seen that one. He used it himself., goto: pressed}
    choices:
      enlist: {label: Take the ten silver, words: [join, agree, cordon, serve], goto: cordon}
      bolt:
        label: Break for the reeds
        words: [flee, escape, sprint, marsh]
        check:
          action: run
          who: all
          success: {text: The sergeant decides that you are not worth wet feet., goto: reeds}
          failure: {text: The reeds are full of soldiers too., goto: pressed}
      resist: {label: Decline with weapons, words: [fight, draw, battle], goto: pressed}

  pressed:
    text: '"Vagrants," the sergeant calls, wearily, and his men put down their supper.'
    fight:
      foes:
        - name: convict soldiers
          goons: 3 * party
          boss: the sergeant
          weapon: billhooks
          lines: {attacks: ['One swings at {hero}, still chewing.', '"We all said no," one explains.']}
          boss_lines: {hurt: '"That''s another year," says the sergeant.'}
      rounds:
        - {if: round == 3, text: A picket comes in from the field and joins in from behind., bruises: 1}
      choices:
        pitch:
          label: Knock the chocks from the pitch wagon
          once: true
          check:
            action: heave
            success: {text: It goes through the barrier and takes some of them along., drop: 1 + party}
            failure: {text: It is stuck to the road.}
        supper:
          label: Kick their supper into the fire
          once: true
          check:
            action: [strike, run]
            success: {text: It is the first meat in a month. Some of them go in after it., drop: party}
            failure: {text: It is a heavier pot than it looks.}
      won: reeds
      retreat: reeds
      lost: {text: You wake in a field with a spear propped in your hand., rest: 1, goto: cordon}

  cordon:
    title: The cordon
    text: >-
      All night you hear howling, and once Corvane's horn. At sunrise he comes out with nothing, and four
      soldiers hold him while the thatch is lit. Then the smoke parts in front of you. A woman with a
      shepherd's crook is leading nine children along the ditch, straight at your post. The next picket is thirty
      yards off.
    details:
      children: They are holding on to a rope, and have been told that it is a game.
      picket: Bored, with a crossbow. The penalty for letting anyone by is to be put in with them.
    topics:
      woman:
        text: Bet Orrow, a shepherd. Her brother is somewhere behind her in the smoke. The eldest child is ten.
      sergeant:
        text: At the far end of the field, with his back to the fire. Only the one picket can see you.
      hedge:
        text: There is a gap in the hedge ten yards behind you, and marsh beyond it.
    obstacle:
      goal: get the children past the picket
      success: {text: The picket sees nothing that he could swear to. The rope goes through the hedge., goto: nine}
      failure: {text: 'He shoots, and {hero} is in the way. Then everyone is running.', bruises: 2, goto: nine}
    choices:
      divert:
        label: Give the picket something else to look at
        words: [distract, let them pass, help them, shout]
        check:
          reaction: redirect
          because: Only his eyes need moving.
          success: {text: He is still looking for your wolf when the last child is through the hedge., goto: nine}
          failure: {text: "He shoots, and {hero} is in the way. Then everyone is running.", bruises: 2, goto: nine}
      halt: {label: Do what you are paid for, words: [stop them, obey, turn back], goto: ashes}

  reeds:
    title: The reeds
    text: >-
      You lie up in the marsh. At sunrise Corvane has no wolf to show, and Sallow Ferry goes up like a hayrick.
      Out on the river the ferry has been cut adrift, with nine children on it and nobody to steer. The weir
      is a quarter of a mile down. Nobody has seen you, and the road is clear.
    details:
      ferry: Its rope trails in the water, about forty yards out.
      weir: You can hear it from here, even over the fire.
    topics:
      weir:
        text: Twelve feet, on to stones. The ferry will be there in about three minutes.
      adrift:
        text: Somebody put them aboard and cut the rope, and did not get on.
      soldiers:
        text: All facing the fire. You could do this, or not, and nobody would ever know.
    obstacle:
      goal: stop the ferry short of the weir
      success: {text: 'It noses into the reeds, and nine children look at you.', goto: nine}
      failure: {text: The ferry turns round once and goes on. There is still the rope.}
    choices:
      swim:
        label: Swim for the trailing rope
        words: [rescue, dive, save, children]
        check:
          action: [run, heave]
          penalty: alarm
          success: {text: You bring it in a yard at a time., goto: nine}
          failure: {text: "You ground it on the very lip of the weir, using {hero} as a fender.", goto: nine}
      walk: {label: Take the road, words: [leave, go, away], goto: ashes}

  nine:
    title: Nine
    text: >-
      You leave the children with the Wooly Draggles, shepherds who have lost their flocks and have little
      enough to share. Nine, then. Sallow Ferry had two hundred people.


      Corvane finds you there, with his eyebrows burnt off. He counts the children twice. "That was well
      done," he says. "It would have taken you one afternoon." Next full moon there is howling further down
      the river, and every warden of the Hoof & Fin has your description.
    set: {ferry_burned: true}
    add: {draggles: 1}
    ending: refused

  ashes:
    title: Nothing to do with you
    text:
      - if: visited(cordon)
        text: The woman looks at you for some time, and then turns the children round. The sergeant pays promptly.
        else: You are over the hill before the ferry reaches the weir, so you never know for certain.
      - >-
        Sallow Ferry burns until noon. Strake is given a gold bridle. Corvane nails a list of the dead to the
        door of every lodge of the Hoof & Fin, with a line at the bottom saying who was asked.
      - A month later there is howling further down the river. Wolves can swim.
    set: {ferry_burned: true}
    add: {draggles: -1, purse: 10 if visited(cordon) else 0}
    ending: refused
