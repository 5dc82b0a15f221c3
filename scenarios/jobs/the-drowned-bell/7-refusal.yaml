# The goat path, for those who turned the job down.
rules: and-play
scenes:
  queue:
    title: The Goat Path
    text: >-
      The queue goes twice round the town and is very well behaved. People have brought what they could not bear to
      leave: a harp, a mangle, a grandfather. From each bend of the goat path you can see the lifeboat crew, six dots
      on the shining sand, going much too slowly. Then something the size of a ship stands up in front of them, and
      after that you cannot see them.


      Five hours on, you are nearly at the top. Then a cart overturns above you and blocks the path. Behind you are
      the infants' school, holding hands, and the whole of the rest of the town. A quarry hoist dangles from the
      clifftop, out of reach.
    set: {tide: 1}
    details:
      cart: The mayor's. It is mostly clocks.
      hoist: Its basket would take a class at a time, if someone got up there and let off the brake.
      school: They have been told that it is a nature walk.
    topics:
      crew:
        text: Something is wearing their boat as a second hat. Nobody is bringing the bell.
      behind:
        text: Seven thousand, and one hour. Every minute that the path is blocked is five of them.
      other:
        text: It is as wide as a goat. The only other way up is the hoist.
    obstacle:
      goal: get the queue moving
      success: {text: "The path clears. The infants go by in pairs, and each says thank you.", add: {saved: 1}, goto: ledge}
      failure: {text: "The mayor asks you to be careful of the clocks."}
    choices:
      cart:
        label: Heave the cart over the edge, and risk your back before the worst comes
        words: [push, lift, clear, shove]
        check:
          target: chancy
          skills: [strength, brawling, magic]
          harm: {strikes: 1, condition: wrenched}
          success: {text: "It strikes noon all the way down. The queue surges on.", add: {saved: 1}, goto: ledge}
          failure: {text: "It wedges tighter. People must be passed over it one by one.", goto: ledge}
      hoist:
        label: Bring down the quarry hoist
        words: [climb, shoot, brake, basket]
        check:
          target: hard
          skills: [climbing, archery]
          success: {text: "The infants go up by the basketful, and ask to go again.", add: {saved: 1}, goto: ledge}
          failure: {text: "The basket comes down without its rope. You carry infants.", goto: ledge}
      luggage:
        label: Make them drop their luggage
        words: [baggage, bags, dump]
        hidden: true
        hint: The harp and the mangle are each taking up the room of a child.
        once: true
        check:
          target: chancy
          skills: [persuasion, deception, brawling]
          success: {text: "The harp plays all the way down. You stop them just in time with the grandfather.", add: {saved: 1}}
          failure: {text: "Everybody agrees that other people should."}

  ledge:
    title: Outriders
    text: >-
      The horizon stands up. Ahead of the Mare run her foals, breakers with manes, and they are leaping at the lowest
      bend of the path where the crowd is thickest. Tull is down there, laying about her with an oar and
      telling people not to push. The clifftop is ten steps above you.
    set: {tide: 0}
    details:
      bend: Narrow enough to hold. Every minute there would be a few dozen more people past it.
      clifftop: Grass, sheep, and the rest of your life.
      boulders: A row of them along the edge, left by the quarry and held by habit.
    people: [tull]
    topics:
      high:
        text: By about ten steps.
      foals:
        text: >-
          {party + 1} have found the bend. They burst if you hit them squarely, which is more than their mother will.
      below:
        text: Too many, and a few minutes. Hold the bend, and hundreds get by who otherwise will not.
    obstacle:
      goal: keep the foals off the bend
      success: {text: "The foals shy, and the crowd pours up past them, with Tull last.", add: {saved: 2}, goto: clifftop}
      failure: {text: "They think that it is a game, and soak {hero} to the bone.", harm: {strikes: 1, condition: half-drowned}}
    choices:
      hold:
        label: Go down and hold the bend
        words: [fight, defend, foals, protect]
        text: Tull moves over to make room, and does not say anything about this morning.
        fight:
          foes:
            - name: white foal
              count: party + 1
              attack: hard
              guard: hard
              harm: {strikes: 1, condition: half-drowned}
              weapon: hooves of surf
              lines: {attacks: "One rears over {hero}, full of shingle.", falls: It bursts and runs away down the steps.}
          attack_skills: [swordplay, archery, brawling, magic]
          guard_skills: [shield, dodging]
          first: foes
          hindered: round == 4
          rounds:
            - {if: round == 2, text: "The infants' teacher goes by, counting."}
            - {if: round == 4, text: "The step that you were standing on leaves for the sea."}
          choices:
            boulder:
              label: Start a quarry boulder rolling
              words: [rock, stone]
              once: true
              check:
                target: chancy
                skills: [strength, perception]
                success: {text: "It goes through a foal like a spoon through a meringue.", wound: 1}
                failure: {text: "It rolls a yard and settles down again."}
            net:
              label: Hang a herring net for the crowd to climb, and leave the bend
              words: [ladder, rope]
              once: true
              check:
                target: hard
                skills: [sailing, climbing]
                success: {text: "They come up it like a good night's catch.", add: {saved: 2}, goto: clifftop}
                failure: {text: "A foal goes off wearing it."}
          won: {text: "You hold it until the shadow falls, and go up last.", add: {saved: 2}, goto: clifftop}
          lost: {text: "Somebody's grandmother drags you up by the collar.", add: {saved: 1}, goto: clifftop}
          retreat: clifftop
      top: {label: Take the ten steps, words: [flee, escape, up, safety], goto: clifftop}

  clifftop:
    title: A Fine View
    text:
      - From up here you see all of it. She is the most beautiful thing you ever saw, and it takes about a minute.
      - if: saved >= 2
        text: >-
          Three thousand are on the grass, a thousand more than Tull's sum allowed. There is talk of a statue. Tull
          wrings out her hat and says that you fight very well, and that she wonders how it would have gone. You keep
          looking at the place where the spire was.
        else: Two thousand are on the grass, much as Tull had reckoned. She is not among them.
      - That night the sea is very still, and far out, somebody rings a bell.
    ending: refused
