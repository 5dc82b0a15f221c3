# The four ways in, and the way down to the painter.
scenes:
  flue:
    text: The flue is as wide as a coffin and full of warm rinse water. You breathe out to fit.
    bruises: 1
    everyone: true
    check:
      action: run
      who: all
      dice: 1
      success: {text: You surface behind a rack of buckets. Someone has left a dry towel., goto: screw}
      failure:
        text: "You take a wrong fork, and spend an hour with your lips to an inch of air."
        hours: 1
        goto: screw

  hoist:
    text: You crouch among tomorrow's loaves and pay the rope out hand under hand. The brake is a rumour.
    check:
      action: heave
      dice: 1
      success: {text: The cage touches bottom like a cat., goto: screw}
      failure:
        text: The rope runs, and the landing goes by on its way up.
        check:
          reaction: [block, dodge]
          who: all
          success: {text: "You jam the cage against the wall, with a shriek of iron.", alarms: 1, goto: screw}
          failure: {text: The bread breaks your fall. It is an hour's climb back., hours: 1, alarms: 1, goto: screw}

  gate:
    title: The gate
    text: A clerk slides back the hatch and holds up a card. It says STATE YOUR BUSINESS, SOFTLY.
    details:
      clerk: He has a cold, and is terrified of sneezing.
      card: He has others. You can see NO, and the corner of GUARDS.
    people: [clerk]
    obstacle:
      goal: get past the clerk
      success: {text: He hunts for a card that covers it. The nearest is COME IN., goto: screw}
      failure: {text: He has a card for that. It is the one that you were afraid of., goto: guardroom}
    topics:
      iron:
        text: A foot thick, and barred on his side. The hatch would admit a hand, or a handkerchief.
      seen:
        text: Only the clerk. The guardroom is just behind him, with its door ajar.
      retreat:
        text: It has taken an hour to get here. If this goes badly, there is still the crater.
    choices:
      confess:
        label: Come from the Church of Absolute Mercy, to hear the last confession
        words: [habit, disguise, priest, church]
        needs: habit
        text: He would sooner argue with the volcano than the Church. Your escort leaves you at the first turn.
        goto: screw
      rank:
        label: Demand a tour in your father's name, though it will be noticed
        words: [noble, title, birth, inspect]
        if: status(noble)
        text: >-
          He lets you in, and then sends word upstairs. The king likes to hear when a count's family takes an
          interest.
        alarms: 1
        goto: screw
      varnish:
        label: Say that you have brought the varnish
        words: [lie, delivery, bluff, tradesman]
        check:
          action: speak
          success: {text: "He finds a card that says ABOUT TIME.", goto: screw}
          failure: {text: He sorts through his cards. You know which one he wants., goto: guardroom}
      warrant:
        label: Show the Hoof & Fin's warrant, and ask about the rats
        if: hoof_and_fin > 0
        text: Corvane's seal is good anywhere that has vermin. The card says AT LAST.
        goto: screw
      hanky:
        label: Pass him something to sneeze into
        words: [handkerchief, hanky, hankie, scarf]
        hidden: true
        hint: That clerk is about to commit a capital offence with his nose.
        text: >-
          He takes your scarf, buries his head in it, and goes off like a mine far underground. Then he unbars the
          gate. There is no card for what he feels.
        goto: screw
      pepper:
        label: Make him sneeze, and slip in while he is arrested
        words: [pepper, sneeze, snuff]
        hidden: true
        hint: A little dust would ruin that man.
        text: >-
          It echoes. The guardroom turns out as one, and carries him off with the gate standing open. He holds up NO
          all the way.
        alarms: 1
        goto: screw

  guardroom:
    text: The felts come out with padded clubs, and one puts a finger to his lips.
    fight:
      foes:
        - name: felts
          goons: 3 * party
          boss: the turnkey
          weapon: padded clubs
          lines:
            attacks: ['"Shh," says one, and swings at {hero}.', They close in like a snowfall.]
            falls: One is caught by a friend before he can clatter.
          boss_lines: {hurt: The turnkey mouths a terrible word.}
      rounds:
        - {if: round == 2, text: The clerk has started looking for the alarm cord. It is filed under C.}
        - {if: round == 3, text: He has found it. The whole garrison is getting up., set: {roused: true}}
      choices:
        keys:
          label: Throw the key rack in the air
          once: true
          check:
            action: [heave, aim]
            success: {text: They drop their clubs and dive to catch the keys before they ring., drop: 1 + party}
            failure: {text: The keys are wrapped in flannel.}
        floor:
          label: Spill the gate's oil under their felt shoes
          once: true
          check:
            action: [run, strike]
            success: {text: "They go by in silence, with their arms out.", drop: party}
            failure: {text: "It is {hero} who goes by."}
      won: {text: You stack them behind the door and go down., alarms: 1, goto: screw}
      parlay: {text: '"I fainted," whispers the turnkey, and lies down.', goto: screw}
      retreat: {text: "You lose them on the slope. That leaves the crater.", hours: 1, alarms: 1, goto: crater}

  crater:
    title: The crater
    text: The wall goes down in black ribs, sharp as crockery. Far below, a lantern strolls along a ledge.
    details:
      ribs: Lava, cooled in mid-drip. About one hold in five comes away in the hand.
      lantern: It stops now and then, and tilts upward.
    topics:
      depth:
        text: Two hundred feet to the ramp, and no lava for a thousand years. Below the ramp, nobody has measured.
      bearer:
        text: One felt, with a stiff neck. He can see only what the lantern does, and he follows noises.
      anchor:
        text: The gallows has a very sound leg, if you have a rope to put round it.
    obstacle:
      goal: get down the crater unseen
      success: {text: 'You reach the top of the ramp, and the lantern strolls on.', goto: screw}
      failure: {text: 'The wall sheds a few plates, and you are back on the rim, bleeding.'}
    choices:
      abseil:
        label: Go down on a rope
        words: [kit, grapnel, lower, line]
        needs: rope
        text: You wait for the lantern to pass, and drop in behind it.
        goto: screw
      climb:
        label: Trust your fingers, and risk skin and an hour
        words: [descend, scramble, hands, free climb]
        check:
          action: leap
          who: all
          dice: 1 if knows_rounds else 0
          success: {text: "You reach the top of the ramp with all your fingers, more or less.", goto: screw}
          failure:
            text: "A rib snaps. You hang for an hour while the lantern looks for the noise."
            hours: 1
            goto: screw

  screw:
    title: The Screw
    text: >-
      One ramp, cells on the left, a drop on the right. Every door has a neat label giving the name and the
      opinion. Between you and the ninth turn is a grille, and a felt on a stool with the key round his neck.


      A cord runs along the wall to the barracks. Two Alarms, counting any that you raised in town, and
      somebody will pull it. Getting out past a waking garrison is a different job altogether.
    details:
      label: '"Edda Prowse, schoolmistress. Remarked on the price of bread." They are arranged by subject.'
      grille: A good lock in a bad wall. There is room to swing round the end, over the drop.
      stool: One leg has been sawn short, so that nobody can doze on it.
      cord: Sash line, through iron eyes. If it went slack they would notice. If it were tied off first, they would not.
    topics:
      awake:
        text: Wide awake, thanks to the stool. He is facing the grille, with his back to the cord.
      barracks:
        text: Four turns up. The cord is ordinary sash line, and runs within reach the whole way.
      gap:
        text: One long step round the end, with nothing under it for six hundred feet.
    obstacle:
      goal: get past the grille
      success: {text: 'You are through, and he will be puzzling over it until morning.', goto: mishap}
      failure: {text: 'He looks up, and listens, and after a long while looks down again.'}
    choices:
      swing:
        label: Swing round the end of the grille
        words: [sneak, climb, creep, slip past]
        check:
          action: leap
          who: all
          penalty: alarm
          dice: 1 if knows_rounds else 0
          success: {text: "For a moment there is nothing under you at all. He goes on picking his teeth.", goto: mishap}
          failure: {text: "He looks round. You get by only after a long spell under the ledge.", hours: 1, goto: mishap}
      cosh:
        label: Drop the guard, though he will be missed
        words: [punch, hit, knock out, tackle]
        check:
          action: strike
          penalty: alarm
          success: {text: "He folds up without a sound, as trained.", alarms: 1, goto: mishap}
          failure: {text: "It takes three blows, and the stool goes over the edge.", alarms: 1, goto: mishap}
      pick:
        label: Wait for him to stretch his legs, and pick the lock
        words: [lockpicks, unlock, tools]
        needs: picks
        text: Four pins. You lock it again behind you.
        goto: mishap
      improvise:
        label: Try something of your own
        words: [trick, distract, idea]
        check:
          action: any
          success: {text: "It works, and he will be puzzling over it until morning.", goto: mishap}
          failure: {text: "It works at the third attempt.", hours: 1, goto: mishap}
      cord:
        label: Tie off the alarm cord, and cut it
        words: [cord, alarm, sabotage]
        hidden: true
        hint: All that garrison hangs on one piece of string.
        once: true
        if: not roused
        check:
          action: [aim, leap]
          penalty: alarm
          success:
            text: >-
              You make it fast to an eye, and cut below the knot. They can pull all they like. It will take a shout
              to wake the garrison, and they are out of practice.
            set: {cord_cut: true}
          failure: {text: It twitches in your hand. Somewhere one small flag drops.}
      relieve:
        label: Put on the uniform, and relieve him
        words: [uniform, relief, shift]
        if: has(uniform)
        text: He has been on that stool for eleven hours. He gives you the key, and very nearly a kiss.
        goto: mishap
      bless:
        label: Come as the Church, and ask him to open up
        words: [friar, habit, bless, confessor]
        hidden: true
        hint: You are dressed for asking.
        if: has(habit)
        check:
          action: speak
          dice: 2
          success: {text: "He unlocks it, and asks in a whisper whether you do knees.", goto: mishap}
          failure: {text: "He will, but he wants to confess first. It takes an hour.", hours: 1, goto: mishap}
      key:
        label: Lift the key from round his neck
        words: [key, pickpocket]
        hidden: true
        hint: He lurches whenever the stool does, and the key swings out.
        check:
          action: leap
          penalty: alarm
          dice: 1 if archetype(burglar) or archetype(assassin) else 0
          success: {text: "The stool tips, he grabs the wall, and the key is yours. You put it back.", goto: mishap}
          failure: {text: The string catches his ear. He looks about him for a moth.}

  mishap:
    text:
      - if: party >= 3
        text: The shadows will only hide you one at a time, and the way down takes two hours. Still, it goes well.
        else: You spend an hour going down from shadow to shadow. It is all going rather well.
    hours: 2 if party >= 3 else 1
    table:
      1-2:
        text: Then a prisoner sees you, and draws breath to shout his good news to the neighbours.
        check:
          reaction: redirect
          because: He is behind a locked door, and only a look or a word can reach him.
          success: {text: "He lets it out slowly, and salutes.", goto: cell}
          failure: {text: '"RESCUE!" It goes round the crater twice.', alarms: 1, goto: cell}
      3-4:
        text: Then the night shift starts limewashing the seventh turn. You stand in a privy for an hour.
        hours: 1
        goto: cell
      5-6:
        text: Then you find the eighth turn shut for the hanging, and full of carpenters.
        branch:
          - if: knows_rounds
            text: "You know of a service stair. It costs only an hour."
            hours: 1
            goto: cell
          - {text: It is two hours before they knock off., hours: 2, goto: cell}

  cell:
    title: The ninth turn
    text: >-
      The label says MASSIERTO, PAINTER, VARIOUS. The door is open and the cell is empty.


      "An hour ago you would have had him," says the next cell. Seven foreign soldiers sit there in a row, with
      their boots polished. "Captain Serrat, of the Yazakir. We hunt Doneen, the hill clan who lost our civil
      war. We followed some over the border, and your king collected us. I know where they took your man. Swear
      to let us out and I shall tell you. Break your word, and I shall wake the mountain."
    details:
      boots: Polished with their butter ration. They fully expect to be going back to work.
      Doneen: '"Shepherds. They carry horns, which is against the law." He has their names by heart, the children too.'
      door: There is a thumbprint of blue paint on the edge, still wet.
    people: [serrat]
    topics:
      honest:
        text: He has never needed to lie. He means the offer, and the threat.
      bars:
        text: Sound, and he keeps an arm's length back from them. He has been on your side of a door.
      others:
        text: All of them, and all listening. A woman opposite has her hand up.
    obstacle:
      goal: find out where Massierto has been taken
      success: {text: 'Tenth turn, the green door. And you have promised nobody anything.', goto: anteroom}
      failure: {text: '"My offer stands," says Serrat.'}
    choices:
      swear:
        label: Swear to let the Yazakir out
        words: [promise, agree, deal, oath]
        goto: promise
      track:
        label: Follow the drips of paint
        words: [trail, blue, scan, spots]
        check:
          action: aim
          success: {text: "A spot of blue every ten paces. He has been leaving them on purpose.", goto: anteroom}
          failure: {text: You follow three years of drips to a number of places., hours: 1, goto: anteroom}
      salute:
        label: Ask him as one soldier to another
        words: [army, veteran, regiment, rank]
        if: status(army)
        text: >-
          He has not been asked for a report in a year, and it is out before he can price it. Tenth turn, green
          door.
        goto: anteroom
      search:
        label: Try every door yourself (1 hour)
        words: [hunt, explore, ignore him]
        hours: 1
        text: You find a great many people who are not Massierto, and have to shut the door on each.
        goto: anteroom
      neighbour:
        label: Ask at one of the other cells
        words: [prisoners, neighbours, inmates]
        hidden: true
        hint: The Yazakir are not the only neighbours that he had.
        text: >-
          The schoolmistress opposite has been waiting with her hand up. "Tenth turn, green door. And do tell him
          that we know about the count, and he is not to be silly."
        goto: anteroom
      rummage:
        label: Search his bunk and walls for a message
        words: [bunk, message]
        hidden: true
        hint: A man who draws on everything has just been moved out of that room.
        text: >-
          Behind the door, still wet, is a very small picture of a very small painter being led down one more turn, to
          a green door. He has given the guards tails.
        goto: anteroom

  promise:
    text: >-
      "Tenth turn, the green door. One wheel there opens every cell on these two turns." He smiles.
      "I have an excellent voice. If you leave without us, you will hear it."
    goto: anteroom

  anteroom:
    title: The King of Lime
    text:
      - >-
        Outside a green door, a thin man in a nightshirt is walking up and down. It takes you a moment to
        know him from the coins. King Walfrip has had one last sitting, and sees no point in going to bed. His
        bodyguard lines the ramp below, within call, facing the wall so as not to disturb him.
      - if: hours == 7
        text: Within the hour they will come for Massierto. If you wait the king out, you will be too late.
    details:
      nightshirt: White with lime dust. There is mail under it.
      bodyguard: Sixty at least. Lay a finger on him and nobody on this mountain will see morning.
      bench: There is a cup on it, in case he should want anything. Lime dust lies thick underneath.
    people: [walfrip]
    topics:
      door:
        text: On the latch. It is eleven paces off, and so is he, at the far end of each turn.
      armed:
        text: Only with sixty men. He is muttering to somebody called Hollern, who has been dead for years.
      light:
        text: One candle. Anything white, at the edge of it, might be anybody.
    obstacle:
      goal: get past the king to the green door
      success: {text: The king is looking at something else that is not there. You are across., goto: studio}
      failure: {text: 'He stops, and listens. You lie behind the bench until he is satisfied.', hours: 1}
    choices:
      tiptoe:
        label: Cross behind him as he turns
        words: [sneak, creep, slip, dart]
        check:
          action: leap
          who: all
          penalty: alarm
          success: {text: "Eleven paces, and turn. You are across by the ninth.", goto: studio}
          failure: {text: "He stops. He listens, for an hour, while you lie behind a bench.", hours: 1}
      lull:
        label: Hum something low from the shadows
        words: [sing, lullaby, bard, music]
        if: archetype(bard) or status(freak)
        once: true
        check:
          action: speak
          dice: 1
          success: {text: "He sits. He does not sleep, but he shuts his eyes and hopes.", goto: studio}
          failure: {text: '"Who is breathing?" says the king.'}
      pebble:
        label: Toss a pebble down the ramp
        words: [throw, stone, distract, noise]
        once: true
        check:
          action: aim
          success: {text: '"Assassins," he breathes, and goes to have it arrested.', alarms: 1, goto: studio}
          failure: {text: "It rolls to his feet. He studies it for an hour.", hours: 1}
      linger:
        label: Wait for him to go (1 hour)
        words: [hide, stay, patience]
        hours: 1
        branch:
          - {if: hours >= 8, goto: gallows}
          - {text: "At last he sighs, and turns towards the stairs.", goto: studio}
      ghost:
        label: Whiten yourself with lime, and haunt him
        words: [ghost, haunt, hollern, spirit]
        hidden: true
        hint: He is used to seeing dead people, and there is plenty of white dust.
        text: >-
          The lime burns. You rise from behind the bench and point up the ramp. "Yes, Hollern," says the king.
          "Sorry, Hollern." He goes and stands in the corner.
        bruises: 1
        goto: studio
      cup:
        label: Put the sleeping draught in his cup
        words: [draught, drug, cup]
        hidden: true
        hint: There is one thing that this man wants, and it comes in a bottle.
        needs: draught
        text: >-
          It would fell a horse. He drinks it, blinks slowly, and says "Oh," like a child shown the sea. It lasts
          about a minute, and you use it.
        take: draught
        goto: studio
      dream:
        label: Tell the king that he is dreaming you
        words: [dream, asleep]
        hidden: true
        hint: Think what it would mean to him, if you were not real.
        once: true
        check:
          action: speak
          dice: 1
          success:
            text: '"Then I am *asleep*," he breathes, and stands perfectly still so as not to spoil it.'
            goto: studio
          failure: {text: 'He pinches himself. "No," he says sadly. You are behind the bench by then.'}
      regicide:
        label: Think about killing the king
        words: [kill, stab, assassinate, hostage]
        hidden: true
        hint: It would not help, but you may as well find out why.
        text: >-
          You get as far as choosing the spot. There is mail under the nightshirt, and there are sixty men within a
          cough, with orders for that event that cover every cell in the mountain. He turns, and the moment goes by.
