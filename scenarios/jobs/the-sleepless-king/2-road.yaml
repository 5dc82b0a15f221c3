# The road and the gate: what the riverlands, the Doneen and the Yazakir remember.
scenes:
  road:
    title: The Wentzmor road
    text:
      - >-
        The road climbs the dead volcano, white with lime. An extra set of footprints keeps pace with you. At the place
        where the prison cart stops to rest its horses, they go round by the far verge.
      - if: wolf_spared
        text: >-
          Ysolt Marl, the werewolf you spared, is sitting on a milestone a long way from her ferry. "I owe you a night,"
          she says, with an eye on the moon. "Shout, and I'll find a window."
      - if: hoof_and_fin > 0 or draggles > 0
        text: Word has gone round the riverlands. A dozen people who think well of you fall in behind, with staves.
      - if: hoof_and_fin < 0 or draggles < 0
        text: Somebody from the riverlands has chalked your likeness on a rock, with remarks.
      - if: ferry_burned and not refused_riverlands
        text: Some families from Sallow Ferry are camped on the verge. They know that you tried. They do not get up.
      - {if: helped_ferry, text: "One child has new boots, bought with your silver, and is made to show you."}
    set:
      champion: 1 if wolf_spared else 0
      friends: 1 if hoof_and_fin > 0 or draggles > 0 else 0
    alarms: 1 if hoof_and_fin < 0 or draggles < 0 else 0
    branch:
      - {if: blamed_draggles, goto: bet}
      - {if: refused_riverlands, goto: sallow}
      - {if: wolf_spared, goto: milestone}
      - {goto: gate}

  milestone:
    text: She moves along the milestone to make room. There is time for a word.
    people: [ysolt, nessa]
    choices:
      onward:
        label: Go on up to the town
        words: [leave, walk, continue, gate]
        goto: gate

  bet:
    title: Bet Orrow
    text: >-
      Shepherds rise from both ditches. The woman in front has a rope over her shoulder. "My brother Tam took eleven
      minutes to hang," says Bet Orrow. "You knew he was no wolf. I want to hear you say it."
    details:
      rope: She bought it from the hangman afterwards.
      ditches: Full of Draggles. The scree above them is unwatched, and very steep.
    people: [bet_orrow, nessa]
    topics:
      many:
        text: >-
          {1 + 2 * party} with crooks, besides Bet. They have walked a long way and would like it to have been for
          something.
      round:
        text: The ditches are full. Only the scree is open.
    obstacle:
      goal: get past Bet Orrow
      success:
        text: The road is clear for a moment, and you take it. "It'll keep," Bet calls after you. "So will the rope."
        goto: gate
      failure:
        text: The shepherds close up. They have turned cleverer animals than you.
    choices:
      confess:
        label: Say it, in front of everyone (1 hour)
        words: [admit, apologise, truth, tam]
        hours: 1
        check:
          action: speak
          success:
            text: She makes you tell all of it. Anyone who was following you goes home. She lets you by.
            set: {friends: 0}
            goto: gate
          failure: {text: "It comes out as an excuse. They use their crooks.", bruises: 3, everyone: true, goto: gate}
      fight:
        label: Go through them (no time, but a fight)
        words: [charge, draw, battle, shepherds]
        fight:
          foes:
            - name: Draggles
              goons: 1 + 2 * party
              boss: Bet Orrow
              weapon: crooks
              lines:
                attacks: They work {hero} towards the ditch, whistling to each other.
              boss_lines:
                attacks: '"Say it," says Bet, with each swing.'
                hurt: She does not seem to think it unfair.
          rounds:
            - if: round == 3
              text: The dogs have been told to stay. They stop staying.
              bruises: 1
          choices:
            slide:
              label: Bring the scree down on the ditch
              words: [scree, rockslide]
              once: true
              check:
                action: [heave, aim]
                success: {text: The hillside shifts a yard to the left., drop: 2 + party}
                failure: {text: One pebble comes down.}
            kneel:
              label: Take the rope from her, and say it (two Bruises)
              words: [confess, rope]
              text: >-
                It takes a few blows before they notice what you are saying. Your followers hear it too, and go home.
              bruises: 2
              set: {friends: 0}
              goto: gate
          won: {text: "That is two Orrows you have left lying. The noise carries.", alarms: 1, goto: gate}
          parlay: {text: '"Go and do one decent thing, then," Bet says. "It won''t be enough."', goto: gate}
          retreat: {text: "You get away over the scree.", hours: 1, goto: gate}
          lost: {text: "She cannot do it, in the end. You wake late, beside the rope.", hours: 2, rest: 2, goto: gate}
      scree:
        label: Scramble up the scree
        words: [scree, scramble, slope]
        hidden: true
        hint: They are watching the road and the ditches, and nothing higher.
        text: You go up on hands and knees, and leave some of both. Nobody follows. You have still not said it.
        bruises: 1
        everyone: true
        goto: gate

  sallow:
    title: What is left of Sallow Ferry
    text: >-
      A wagon lies across the road, with people living under it. They have come to petition the king about their
      village. "Warden Corvane asked you to come for the wolf," says a man with a burnt hand. "We got soldiers instead."
      Nobody moves aside.
    details:
      wagon: The axle is broken. It carries a church door and nothing else.
      village: '"Forty houses. They were very thorough."'
    people: [cooper, nessa]
    topics:
      many:
        text: About thirty, a third of them children. None is armed. They do not need to be.
      round:
        text: A goat track, in full view and not much wider than the goat.
    obstacle:
      goal: get past the wagon
      success:
        text: A woman draws in her feet, and that is all the permission you are going to get.
        goto: gate
      failure:
        text: They watch it fail. They have had practice at watching.
    choices:
      mend:
        label: Right their wagon (1 hour)
        words: [lift, repair, axle, amends, mend, fix, wagon, help]
        hours: 1
        check:
          action: heave
          who: all
          success: {text: "Nobody thanks you. They do let you pass.", goto: gate}
          failure: {text: "It falls again. They shout your names up the hill.", alarms: 1, goto: gate}
      detour:
        label: Run the goat track round them (an Alarm, and 1 hour if you slip)
        words: [around, avoid, track, sprint]
        alarms: 1
        check:
          action: run
          who: all
          success: {text: "Curses follow you all the way up.", goto: gate}
          failure: {text: "The track was meant for goats.", hours: 1, goto: gate}
      petition:
        label: Carry the petition
        words: [petition, carry, deliver]
        hidden: true
        hint: They came here to ask the king something, and you are going to see him.
        text: >-
          He holds on to it a moment after you have taken it. "We'll come and see that you do," he says, and they get
          up.
        set: {friends: "min(4, friends + 1)"}
        alarms: 1
        goto: gate

  # What the envoy's business left behind.
  gate:
    title: The town gate
    text:
      - >-
        The king has not slept in nine years, and Wentzmor is arranged accordingly. There is straw in the streets to
        hush the carts. The bells are tied up in blankets. At the gate a watchman holds up a card with the hour on it.
      - if: envoy_dead
        text: Since Legate Voth was killed, every stranger is described in a book. The book goes to the Chancellor.
      - if: doneen > 0
        text: A Doneen carter touches the horn hidden under his coat. "Tonight? We'll be there."
      - if: taftan > 0
        text: A Taftan factor murmurs that the League dislikes this king's government, and lends you its porters.
      - if: doneen < 0 or taftan < 0
        text: Someone you crossed over the envoy points you out to the sentry.
      - {if: ishbel_saved, text: "A girl selling felt slippers looks up, and is Ishbel, and is careful not to know you."}
    set:
      warned: envoy_dead
      friends: friends + (1 if doneen > 0 or taftan > 0 else 0)
    alarms: 1 if doneen < 0 or taftan < 0 else 0
    branch:
      - if: sold_doneen
        text: '"For Maev Doneen," someone calls from a roof, "whom you sold." A slingstone follows.'
        check:
          reaction: dodge
          because: It comes from behind, in the dark.
          who: all
          success: horns
          failure: {text: "They learned on wolves.", bruises: 1, everyone: true, goto: horns}
      - if: refused_envoy
        text: '"Maev Doneen asked you," someone calls from a roof. "Then came the treaty, and they took my mother."'
        goto: horns
      - {if: yazakir_freed, goto: yazakir}
      - {goto: pithead}

  yazakir:
    title: Seven pairs of boots
    text:
      - >-
        Under the arch seven men come to attention, quietly. "You turned a wheel for us," says Captain Serrat of the
        Yazakir. "We dislike being obliged. I can give you seven swords until dawn."
      - if: doneen > 0
        text: The Doneen carter has gone the colour of the road. "*You* let them out?" he says. "It's them or us."
    details:
      boots: Resoled since the spring. They have done a great deal of hill walking.
    topics:
      who:
        text: The men who hunt the Doneen. You let seven of them out of the dungeon along with everyone else.
      cost:
        text: The Doneen will hear of it, and any who came for your sake will go home.
    people: [serrat, nessa]
    choices:
      enlist:
        label: Take his swords (more friends, unless the Doneen are with you; the Doneen will pay for it)
        words: [accept, agree, swords, yazakir]
        text: They fall in. On the way up the street Serrat notes which shutters close, for later.
        set: {friends: "friends + (0 if doneen > 0 else 1)"}
        add: {doneen: -1}
        goto: pithead
      dismiss:
        label: Send him away (an Alarm)
        words: [refuse, decline, dismiss, no]
        text: '"Then we are quits," he says, and goes to give the sentry your description.'
        alarms: 1
        goto: pithead

  horns:
    title: Hill music
    text: >-
      A boy stands up among the chimneys and raises a ram's horn. In this silent town, one note will tell the whole
      keep that something has come in at the gate.
    details:
      boy: Fourteen or so. He will be arrested for it, and he knows that.
      horn: An elder's, bound in silver. Too big for him.
    people: [boy, nessa]
    topics:
      height:
        text: Two storeys, with a water butt and a drainpipe. He would have time to blow twice.
      alone:
        text: Quite alone. That is what he is telling you.
      watch:
        text: The watchman has his back to you, changing the card.
    obstacle:
      goal: keep the horn from sounding
      success:
        text: The horn comes down unblown. He sits among the chimneys with it in his lap.
        goto: pithead
      failure:
        text: He wets his lips and sets his feet.
    choices:
      shoot:
        label: Knock the horn from his hands (an Alarm; miss, and Aumery is warned)
        words: [throw, target, disarm, stone]
        check:
          action: aim
          dice: -1
          success: {text: "It breaks on the cobbles. It was all he had of his people.", alarms: 1, goto: pithead}
          failure: {text: "The note goes on and on.", set: {warned: true}, alarms: 1, goto: pithead}
      listen:
        label: Climb up and hear him out (1 hour)
        words: [talk, roof, apologise, boy]
        text: He has a list of names, and where each was taken. It lasts an hour. Afterwards he is too tired to blow.
        hours: 1
        goto: pithead
      haunt:
        label: Send Nessa
        words: [send, haunt]
        hidden: true
        hint: One of your party cannot be seen coming.
        text: >-
          A drainpipe creaks. The horn leaves his hands and hangs in the air, and then something puts an arm round him.
          He yells once, and then he cries.
        alarms: 1
        goto: pithead
