# Getting out, and keeping the Yazakir from following you home.
scenes:
  cry:
    title: Hue and cry
    text: >-
      The Yazakir seal the palace as one corks a bottle. You get as far as the service landing. Halberds are crossed at
      the head of the only stair, beside a trolley of jellies, and boots are coming up behind you. This is going to
      hurt; the question is how much.
    details:
      halberds: Crossed at chest height. The men behind them have orders to stop everybody, and have not been told why.
      banister: Waxed daily. It ends in a bronze pineapple.
      trolley: Three tiers of jellies, on castors.
    topics:
      count: {text: Four in front and a great many behind. You have about as long as it took to ask.}
      drop: {text: "Two floors, to flagstones. The stair and the banister both come out above the stable yard."}
    obstacle:
      goal: get past the halberds
      success:
        text: You are a flight down before they have agreed whose fault it was. One of them got in a poke.
        bruises: 1
        goto: escape
      failure: {text: The flat of a halberd explains that you may not., bruises: 1}
    choices:
      barge:
        label: Put your head down and go through (1 to 3 Bruises each)
        words: [barge, charge]
        check:
          reaction: [block, dodge]
          who: all
          dice: -1
          need: 2 * party
          short:
            text: They get in two good blows apiece, and you get the stairs.
            bruises: 2
            everyone: true
            goto: escape
          success:
            text: They get in one glancing blow, and you get the stairs.
            bruises: 1
            everyone: true
            goto: escape
          failure:
            text: You go down the stairs faster than you meant to, with help.
            bruises: 3
            everyone: true
            goto: escape
      slide:
        label: Ride the banister (unhurt if perfect; else 3 or 4 Bruises each)
        words: [slide, rail]
        check:
          action: leap
          who: all
          need: 2 * party
          short: {text: You do not get off before the pineapple., bruises: 3, everyone: true, goto: escape}
          success: {text: You get off just before the pineapple., goto: escape}
          failure: {text: You leave the banister at the first bend., bruises: 4, everyone: true, goto: escape}
      jellies:
        label: Send the trolley down the stairs ahead of you
        words: [trolley, jellies]
        hidden: true
        hint: Something on this landing has wheels.
        check:
          action: heave
          dice: 1
          success: {text: No drill covers it. You walk down through the raspberry., goto: escape}
          failure:
            text: A castor sticks. You go through the halberds by yourself, wearing trifle.
            bruises: 2
            goto: escape

  escape:
    title: The way out
    text:
      - >-
        Whistles, and doors slamming one after another, closer each time. You come out above the stable yard. The gates
        are beginning to close, a frightened crowd is making for the carriages, and the roofs are white with frost. A
        hay wain stands in the corner.
      - {if: bruises >= 3, text: "You are limping. It will tell on the roofs, and in a sprint."}
      - {if: alarms >= 2, text: Too many people have noticed you tonight for the crowd to be much cover.}
    details:
      gates: Oak, and slow. The Yazakir are forming up beside them.
      crowd: The more you have been noticed tonight, the less it will hide you.
      roofs: Steep, icy, and no place for anyone who is already hurt.
      hay: A wain of it, waiting to go out to the barracks at dawn.
    topics:
      known:
        text:
          - if: alarms >= 2 + party // 2
            text: They have your description, down to the smell.
            else: Not yet. They are stopping anybody who looks as if they would rather not be stopped.
      guards: {text: "About {4 * party} at the gates, and Zeruk on his way down, not hurrying."}
    obstacle:
      goal: get out of the palace
      success: {text: "The whistles go on behind you, getting smaller.", goto: reckoning}
      failure: {text: It very nearly works., goto: yard}
    choices:
      launder:
        label: Go down the linen stair and out through the laundry
        words: [key, linen, laundry, sheets]
        if: has(key)
        text: You leave with an armful of pillowcases. Somebody holds the door.
        goto: reckoning
      command:
        label: Hold up the Margrave's ring and demand a horse
        words: [ring, signet, horse, authority]
        if: has(ring) and alarms < 2 + party // 2
        text: You are going for the doctor, you say. They open the gates again and beg you to hurry.
        goto: reckoning
      sprint:
        label: Run for the gates (a fight if they shut)
        words: [run, gates, dash]
        check:
          action: run
          who: all
          dice: -2 if bruises >= 3 else -1
          success: {text: You leave a coat-tail between them., goto: reckoning}
          failure: yard
      blend:
        label: Leave with the crowd, complaining
        words: [crowd, carriages, mingle, bluff]
        check:
          reaction: redirect
          because: Anyone who runs or shoves will be picked out at once.
          who: all
          dice: -2 if alarms >= 2 else -1
          success:
            text:
              - if: visited(midnight)
                text: Half of this crowd has seen your face. You go out behind the other half, under a borrowed cloak.
                else: A soldier apologises to you for the disturbance.
            goto: reckoning
          failure: yard
      scramble:
        label: Take to the roofs (harder with 3 Bruises)
        words: [roofs, climb, jump]
        check:
          action: leap
          who: all
          dice: -2 if bruises >= 3 else -1
          success: {text: "Six roofs, a drain, and somebody's washing.", goto: reckoning}
          failure: yard
      burrow:
        label: Hide in the hay wain
        words: [hay, wagon]
        hidden: true
        hint: One thing in this yard will be let out unquestioned.
        text: >-
          They search it with a pitchfork. You make no sound at all, and think about it for years. The wain is sent out
          early, to clear the yard.
        bruises: 2
        goto: reckoning

  yard:
    text: >-
      The gates boom shut. Zeruk, captain of the Yazakir, walks into the yard with his sleeves rolled and his men
      spreading out behind him. The carriage horses stamp and roll their eyes. "Alive if convenient," he says.
    alarms: max(0, 2 + party // 2 - alarms)
    fight:
      foes:
        - name: Yazakir
          goons: 4 * party - 1 + min(party, alarms // 3)
          boss: Captain Zeruk
          weapon: halberds
          lines:
            attacks: [They close in as if folding a sheet., '"Convenient?" one asks, and another says no.']
            hurt: A helmet rolls under a coach.
          boss_lines:
            attacks: '"Tan bark," says Zeruk, and swings at {hero}.'
            hurt: He looks at the blood with approval.
            falls: '"First time," he says, and sits down.'
      choices:
        stampede:
          label: Stampede the carriage horses
          words: [horses, whip, carriage]
          once: true
          check:
            action: aim
            success: {text: A countess's coach crosses the yard without her., drop: party}
        unbar:
          label: Throw the bar off the gates and run
          words: [unbar, open]
          check:
            action: heave
            need: 2
            dice: -1
            success:
              text: The bar drops, and forty carriages that have been waiting to leave do the rest.
              goto: reckoning
      won: reckoning
      parlay: {text: '"I am out of men," says Zeruk, "and I did not see which way you went."', goto: reckoning}
      retreat: {text: You go over the wall by way of the dung heap., goto: reckoning}
      rounds:
        - {if: round == 2, text: Crossbowmen are filing out along the stable roof.}
        - {if: round >= 3, text: The crossbows have found the range., bruises: 1, everyone: true}

  reckoning:
    text:
      - if: gulla_won
        text: >-
          Behind you, at an upper window, Lady Gulla is telling the Margrave what all the noise looks like. She is doing
          the voices.
      - if: told_eyes
        text: >-
          Alona Swaundlow has already sent for a clerk. By spring the Margrave will have signed a number of things that
          he believes to be birthday greetings.
      - if: visited(got_card)
        text: Five councillors of the Taftan League are leaving early, by five different doors.
    set: {dances: 0}
    branch:
      - if: not envoy_dead and not faked
        text: You are still in the back streets, getting your breath, when the clocks strike twelve.
        goto: end_signed
      - {if: alarms >= 2 + party // 2 and not visited(balked), goto: marked}
      - {if: visited(balked), goto: homeward}
      - {goto: tail}

  tail:
    title: Felt boots
    text:
      - >-
        Three streets from the palace you notice that your footsteps have an echo. One Yazakir tracker is following your
        prints through the frost, under the arch and along the canal. If he sees which door you go to, you may as well
        have been marked.
      - if: wolf_spared
        text: A flat boat is lying under the bank. Ysolt Marl has brought eels to market, and smelled you coming.
    details:
      tracker: A small man in felt boots. He stops when you stop.
      canal: Chest deep, under a skin of ice. It would hold no footprints.
      arch: Black as a boot, and he must come through it.
    topics:
      alone:
        text: Alone, forty yards back, with a long knife and a whistle. He would need one breath for the whistle.
      cold: {text: "Chest deep, and cold enough to count as a beating."}
    obstacle:
      goal: lose the tracker
      success: {text: "When you next stop, nothing else does.", goto: homeward}
      failure: {text: He waits politely until you have finished.}
    choices:
      wade:
        label: Break the ice and wade the canal (2 Bruises each; too much for anyone with 4)
        words: [wade, swim]
        if: bruises < 4
        text: >-
          The ice cuts your shins, and after that you feel nothing at all. He stands a long time at the last footprint.
        bruises: 2
        everyone: true
        goto: homeward
      ambush:
        label: Wait for him under the arch (a knife fight; marked if he whistles)
        words: [ambush, attack]
        check:
          action: [strike, heave]
          need: 2
          short: {text: You stop the whistle with one hand and the knife with the other., bruises: 3, goto: homeward}
          success: {text: "He gets the knife out, but not the whistle.", bruises: 1, goto: homeward}
          failure: {text: He was expecting the arch. The whistle carries for a mile., goto: marked}
      outpace:
        label: Lose him in the alleys (no harm; marked if he keeps up)
        words: [run, shake]
        check:
          action: run
          who: all
          need: party + 1
          dice: -1 if bruises >= 3 else 0
          success: {text: "You cross your own trail three times, and leave him reading it.", goto: homeward}
          failure: {text: "At the edge of the ward you look back. He nods, and trots off to report.", goto: marked}
      eels:
        label: Get into Ysolt's boat
        words: [boat, ferry]
        if: wolf_spared
        text: >-
          She looks at the tracker, and smiles with rather more teeth than she needs. He remembers something that he has
          to do.
        goto: homeward

  homeward:
    text: >-
      You go back to the tanners' ward by way of several other places. Nobody there has gone to bed. They are sitting on
      their bundles all the way up the stairs, and they draw in their knees to let you by, and try to read your walk.
      There is a light in the loft.
    branch:
      - {if: envoy_dead, goto: end_winter}
      - {if: visited(balked), goto: end_honey}
      - {goto: end_ghost}

  marked:
    title: Tan bark
    text:
      - >-
        You were marked. Somebody has described you to Captain Zeruk, down to the smell of the tan yard on your clothes,
        and he needs no treaty to avenge a Legate. From the river steps you see the Yazakir turn out with torches, in
        column, and take the road for the tanners' ward.

        They must cross the canal by the swing bridge. On the far side are four thousand people who think that they have
        until spring. They need half an hour's start, and you will get one try at giving it to them.
      - Beside you a fog bell hangs on its post.
    details:
      column: Two hundred, at the double. Zeruk is in front, and has brought no lists.
      bridge: Nicely balanced, and held shut by one iron pin.
      torches: Far more than they need to see by.
      bell: A fog bell, on a post at the river steps. It can be heard all over the ward.
      canal: Twenty feet wide, with the barges frozen in.
    topics:
      canal:
        text: >-
          Too deep for men in mail, and there is no other bridge. The ward has a north gate, if anybody wakes in time to
          use it.
      long: {text: Ten minutes. It hardly matters now who described you.}
    obstacle:
      goal: buy the ward half an hour
      success:
        text: It holds them for twenty-five minutes. Across the canal, doors are opening.
        bruises: 2
        goto: end_flight
      failure: {text: The column goes by without breaking step., goto: end_burned}
    choices:
      watchmen:
        label: Turn out the city watch with the Margrave's ring
        words: [ring, watch, signet, authority]
        if: has(ring)
        text: >-
          Twelve stout citizens with halberds line up across the bridge and ask two hundred Yazakir for their names.
          They are very slow spellers. It buys the half hour, and no more.
        goto: end_flight
      outrun:
        label: Race them to the ward
        words: [run, race, warn, sprint]
        check:
          action: [run, leap]
          dice: 0 if bruises >= 6 else 1
          need: 3
          success: {text: "{hero} gets there first, and starts kicking doors.", goto: end_flight}
          short: {text: "{hero} gets there first, by about the length of the street.", goto: end_burned}
          failure: {text: Every short cut ends at the canal., goto: end_burned}
      swing:
        label: Knock out the pin and swing the bridge open
        words: [bridge, pin, push, swing]
        check:
          action: [heave, strike]
          dice: 0 if bruises >= 6 else 1
          need: 3
          success:
            text: It groans round. The Yazakir stand cursing on the bank, loudly enough to wake the whole ward.
            goto: end_flight
          short: {text: It opens a yard. They jump it., goto: end_burned}
          failure: {text: The pin is frozen solid., goto: end_burned}
      decoy:
        label: Draw them off the wrong way
        words: [decoy, taunt, lure, shout]
        check:
          action: [speak, aim]
          dice: 1
          need: 3
          success:
            text: They chase {hero} twice round the fish market, blowing whistles. The ward hears, and understands.
            goto: end_flight
          short: {text: Zeruk sends ten men after you and marches on., goto: end_burned}
          failure: {text: Zeruk does not so much as turn his head., goto: end_burned}
      toll:
        label: Ring Maev's warning on the fog bell
        words: [bell, signal]
        hidden: true
        hint: The clan has a signal, if you asked Maev for it, and there is a bell.
        once: true
        branch:
          - if: knows_call
            text: Two short and one long. Across the canal a saucepan takes it up, and then a hundred saucepans.
            goto: end_flight
          - text: >-
              You ring like fury. Across the canal four thousand people turn over, and suppose that there is fog. They
              must have some signal of their own.
