# Chapter to entries. A word with a dollar sign is a figure from rules/and_play; reference.py adds the tables.
Rolls:
  - name: rolling high
    also: [roll, dice, die, high, low, check, d6, success, basics]
    book:
      - >-
        HIGH is good. When something is risky or in doubt, the guide names a target and you roll one six-sided die.
        Meet or beat the target to succeed.
  - name: targets
    also: [ladder, difficulty, odds, chance, probability, modifiers]
    book:
      - >-
        The guide weighs the situation, what you do, your skills and your gear. An even match is chancy; a skill or an
        advantage makes that probable, and both make it likely.
    house:
      - >-
        the story gives the target for an unskilled hero. A skill and an advantage take 1 off each, a condition adds
        1, and edge shifts it either way. The result stays within $EASIEST to $HARDEST.
      - >-
        in a check that you call, probable and likely already count the skill or advantage that you name. A
        disadvantage makes it one harder.
  - name: skills
    also: [ability, abilities, skilled]
    book:
      - A hero has $SLOTS skills or abilities. One that applies makes the roll easier, a 6 better and a 1 less bad.
    house:
      - it takes 1 off the target, however many apply.
  - name: blank skills
    also: [blank, fill, new skill, learn]
    book:
      - A skill may be left blank until it is needed.
    house:
      - >-
        the GM offers to fill a blank just before a roll that it would help, if no other skill does. It is filled for
        good. Decline in a fight, and you are not asked again until that fight is over.
  - name: claims
    also: [claiming]
    house:
      - >-
        a skill that fits applies by itself, as rock climbing does for climbing, or axes for swordplay. In a fight that
        names no skills, any fighting skill helps an attack, and a shield or dodging helps a guard.
      - >-
        if you think that another of your skills fits, say 'claim' and the skill. It applies to that hero's next roll.
        Claimed for an attack or a guard, it holds for all of those until the fight ends.
  - name: skill names
    also: [synonyms, skill list]
    house:
      - a skill may be anything. It matches in any letter case or form of the word, and these count as the same.
  - name: advantage
    also: [bonus, help]
    book:
      - The right tool, position or plan makes a roll one step easier, with or without a skill.
  - name: ones
    also: ["1", fail, fumble, failure, natural 1, critical failure]
    book:
      - A 1 misses, whatever the target. With a skill it is only a Fail; without one it is a Fumble.
  - name: sixes
    also: ["6", six, exceptional, lucky, natural 6, critical, crit]
    book:
      - A 6 always earns something. With a skill it is Exceptional; without one it is Lucky.
  - name: close rolls
    also: [close, near miss]
    book:
      - A roll that only just misses may turn out less badly.
    house:
      - a roll is close when it misses by one and is not a 1. It still fails.
  - name: second die
    also: [extraordinary, impossible, above 6]
    book:
      - On a task too hard even for a 6, a 6 earns the chance to roll again.
    house:
      - the second die needs the target less 3, and gives a plain success or failure.
  - name: edge
    also: [next roll, momentum, easier, harder]
    house:
      - >-
        edge shifts the same hero's next target only, and a new edge replaces the old. It is +1 after a Fumble, and -1
        after any 6 that succeeds, unless that 6 took a second Strike off a foe. Except in Gritty, it is also -1 after
        a close check or attack.
  - name: rerolls
    also: [roll again, second chance, crucial]
    book:
      - When it really matters, a hero may mark a Strike to roll again.
    house:
      - a failed roll is rerolled once at most, at the same target, and the new roll stands. The Strike brings no condition.
      - Gritty allows it only on a crucial check. In Heroic, each hero's first reroll in a scene is free.
      - no reroll is offered for a graze, which does no harm.
  - name: party checks
    also: [group check, group roll, everyone rolls, together, party]
    house:
      - >-
        when everyone rolls, the party succeeds if at least half do, with no special result for a 1 or a 6. Any harm
        falls on each hero who fails.
  - name: ideas
    also: [idea, ruling, rulings, improvise, own idea]
    house:
      - >-
        say what you do, and the GM says what it would take before anything is spent. Say yes, say no, or argue for
        one of your skills.
      - >-
        an idea is chancy, and $UNAIDED rung harder unless it makes use of something that can be examined, an
        item or the hero's own gear, or it helps a friend.
      - with nothing at risk, there is no roll. The deed goes into the story, and costs nothing.
      - in a fight, an idea is a ploy, and takes the place of the hero's attack.
  - name: obstacles
    also: [obstacle, one try]
    house:
      - >-
        where the GM names a goal, an idea that succeeds reaches it. Each hero has one try, and coming back later gives
        no second. A failure costs that try, and whatever the story adds.
  - name: set-ups
    also: [set up, setting up, helping, help a friend, assist]
    house:
      - >-
        with no obstacle, an idea can set up a roll that is on offer, and so can a hero who helps another. A success
        gives the next such roll advantage.
      - each hero has one try on a visit to a scene. Set-ups do not add up, and one is lost on leaving.
  - name: people
    also: [talking, topics, asking]
    house:
      - asking someone a question, or showing them a thing, takes no roll unless the story calls for one.
      - "'talk to' and a name lists what is worth asking, and 'clues' what you have learned. An answer may open more."
  - name: hidden choices
    also: [hidden, hints]
    house:
      - a job may leave a way on out of the list. Say it to take it, or say 'hint' for a nudge.
  - name: luck
    also: [table, random table]
    house:
      - a story may leave something to one die and a list. It has no target, and with real dice you roll this one too.
  - name: interruptions
    also: [trigger, go back]
    house:
      - an event may take you out of a scene, once. Going back from it returns you to the scene that it interrupted.

Harm:
  - name: Strikes
    also: [harm, damage, hp, hit points, health, wounds]
    book:
      - >-
        A hero has $STRIKES Strikes, which measure how much they can take. Harm, in a fight or out of one, marks one or
        more, though never more than are left.
  - name: conditions
    also: [hurt, shaken, wounded]
    book:
      - Harm also leaves a condition, such as hurt or shaken, which can tell on later rolls.
    house:
      - while a hero has any condition that is not light, all their targets are 1 higher. Several count as one.
      - a hero keeps only their latest $MOST_CONDITIONS conditions.
  - name: armour
    also: [armor, armoured, light, light condition]
    book:
      - Good armour can make a condition light. The Strike is marked all the same.
    house:
      - it always does so for an armoured hero, and a light condition shifts no target.
  - name: healing
    also: [heal, rest, sleep, recovery, restore]
    book:
      - Rest and healing bring Strikes back. Outside Gritty, so does success.
    house:
      - >-
        a night's rest restores 1. In Adventure and Heroic so does winning a fight, for each hero who stands, and in
        Heroic so does each attack that hits.
      - each Strike restored clears the oldest condition, and with all $STRIKES back none remain.
  - name: fate
    also: [death, dying, dead, fatally wounded, stunned, captured, left for dead, defeat, beaten, coming round]
    book:
      - >-
        A hero with no Strikes left meets their fate when they next fail a roll. They end up fatally wounded, stunned,
        captured or left for dead, as the guide decides.
    house:
      - >-
        the Strikes must be gone before the roll is made. A missed attack counts, and so does a failed reroll bought
        with the last Strike.
      - >-
        the fatally wounded are out for good. The rest come round, still with no Strikes, on entering any scene but an
        ending. When all are out at once, the party is beaten.
      - in free play, 'fate' makes the choice, as in 'fate captured'.

Fights:
  - name: fights
    also: [combat, round, battle, foes, enemies]
    book:
      - >-
        Foes never roll. Each round a hero both attacks and guards, against targets that reflect how the two sides
        compare, and those rolls decide who is hit.
  - name: attacks
    also: [attacking, hit, miss]
    book:
      - The attack roll gets past a foe's speed, armour or strength.
    house:
      - >-
        each standing hero, in party order, picks a kind of foe. A hit costs the first of that kind one Strike, or two
        if Exceptional, and nothing spills over. A miss costs nothing more.
  - name: guards
    also: [guarding, defend, defence, defense, dodge, parry, block]
    book:
      - The guard roll is how a hero avoids a blow, whether by footwork, blade, shield or armour.
    house:
      - >-
        living foes are dealt out one at a time round the standing heroes, in party order. Each hero with a foe rolls
        once, against the first dealt to them, and on a failure takes that foe's harm.
  - name: outnumbered
    also: [ganging up, surrounded]
    house:
      - a hero who is dealt more than one foe still guards once, at a target 1 higher.
  - name: grazes
    also: [close guard, scratch]
    house:
      - except in Gritty, a close guard is a graze. It brings no harm and no fate.
  - name: order
    also: [turn order, initiative, who goes first, foes first, readiness]
    book:
      - The guide decides who acts first, by who is readier and better placed.
    house:
      - heroes attack and then guard. Where the foes go first, it is the other way round.
      - in free play, 'foes first' and 'foes last' change that.
  - name: surprise
    also: [surprised, ambush]
    book:
      - A hero who is caught unawares does not get both rolls.
    house:
      - a surprised hero makes no attack in round 1, but still guards.
  - name: hindered
    also: [hindrance, hampered]
    book:
      - A hero who is hindered does not get both rolls.
    house:
      - each round they either guard, or attack and are hit without a roll.
      - one who calls a retreat and fails, or does a deed, is hit like one who attacks.
  - name: retreat
    also: [flee, escape, run away, withdraw]
    house:
      - >-
        where the story allows it, a hero may call a retreat in place of attacking. The roll is chancy, with no shift
        for a skill or the playstyle, and success gets the whole party away.
  - name: deeds
    also: [stunt, special action]
    house:
      - a fight may offer deeds in place of an attack. One happens as soon as it is declared, and its doer makes any roll.
  - name: ploys
    also: [ploy, taunt, gain ground, draw them off, hinder, parlay, parley]
    house:
      - >-
        in any fight a hero may try a ploy in place of attacking. It is one chancy roll, which a fitting skill helps,
        and a failure costs only the attack. Say 'ploys' in a fight for the odds.
      - >-
        'draw them off' a friend: that friend's foe goes for you when the foes next attack.
      - >-
        'gain ground': your attacks and guards are 1 easier for the rest of the fight.
      - >-
        'taunt': the next hit costs its foe $OPENING_STRIKES more Strike, and the first foe goes for you.
      - >-
        'hinder': one foe fewer attacks this round, though never the last.
      - >-
        'parlay': a hard roll, once in a fight, which ends it in talk. The foes must have been hurt, and be ones whom
        the story lets talk.
  - name: special abilities
    also: [fearsome, frenzied, protected, regenerates, sweeps, foe abilities]
    book:
      - In the Heroic playstyle, foes have special abilities.
    house:
      - a story may give a foe any of these, in any playstyle. I name them as the fight begins.

Heroes and playstyles:
  - name: making a hero
    also: [hero, character, character creation, creation, sketch, role, gear, items]
    book:
      - >-
        Give a name, a role in a few words, up to $SLOTS skills and any gear that matters, and start with $STRIKES
        Strikes. 'narrator hero' takes you through it.
    house:
      - the party has ordinary gear as a matter of course, and anything that a hero's sheet names.
  - name: playstyles
    also: [style, gritty, adventure, heroic]
    book:
      - In Gritty, fights are hard, every failed guard hurts and second chances are few.
      - In Adventure, skill tells, close rolls help, and success restores a little.
      - In Heroic, heroes usually prevail and recover as they fight, but their foes are far tougher.
    house:
      - the story sets the playstyle, and --playstyle overrides it. The numbers are under 'playstyles in figures'.
  - name: playstyles in figures
    also: [playstyle table, playstyle figures]
    house:
      - the book gives the spirit of each playstyle, and these numbers are the house's own.

At the table:
  - name: tone
    also: [comfort, safety, content warnings, pause, skip, veil]
    house:
      - >-
        a story shows its tone and content warnings first. At any prompt, 'pause' takes a break and 'skip' veils the
        scene's prose. Nobody asks why.
  - name: house rulings
    also: [house, house rules, book]
    house:
      - what the book leaves open, Narrator settles, and marks like this. The book itself always comes first.
