# Chapter to entries. A word with a dollar sign is a figure from rules/bastards; reference.py adds the tables.
At the table:
  - name: ground rules
    also: [golden rule, silver rule, copper rule, gold, fun, immunity, monster lore, knowledge]
    book:
      - "The Golden Rule: you are here to enjoy yourselves. When someone no longer is, stop and talk it over."
      - >-
        The Silver Rule: anything dies to a spear. The world is solid and can be understood, so no foe is proof
        against an ordinary weapon. Even a ghost, an Albretz, has a body that you merely cannot see.
      - >-
        The Copper Rule: a hero is no less clever than the cleverest person playing, the GM included. They grew up
        among monsters, and know about silver and stakes without a roll.
  - name: tone
    also: [genre, comfort, safety, content warnings, phobias, pause, skip, veil, horror]
    book:
      - >-
        Agree on genre and tone before you play. A grim story can tip into horror, so the GM names likely phobias
        and hard subjects beforehand, even at the price of a small spoiler.
    house:
      - >-
        a job shows its tone and content warnings first. At any prompt, 'pause' takes a break and 'skip' veils the
        scene's prose. Nobody asks why.
  - name: jobs
    also: [offer, refuse, accept, patron, session, mercenaries, conscience, overview]
    book:
      - You are hired blades in a ruined kingdom. A job is an offer, and your conscience may tell you to refuse it.
    house:
      - >-
        a scripted job is one session. Resuming a saved game refills nothing; between jobs, Bruises and Alarms clear,
        and Boosts and the Stash come back.
      - in free play, 'new session' brings back everyone's Boosts and Stash. Bruises and Alarms stay.
  - name: house rulings
    also: [house, house rules, book]
    house:
      - what the book leaves open, Narrator settles, and marks like this. The book itself always comes first.

Checks:
  - name: Hits
    also: [dice, die, roll, check, contest, pool, dice pool, odds, probability, chance, success, low, high, basics]
    book:
      - >-
        Low is good. For anything risky, roll a pool of 1 to $MOST_DICE six-sided dice: each that shows 1, 2 or
        $HIGHEST_HIT is a Hit. One Hit succeeds, and a roll can have several. Where failing would cost nothing, nobody
        rolls.
  - name: Actions
    also: [scores, stats, verbs, hustle, sprint, swim, tumble, sneak, climb, tackle, stab, kick, wrestle, lift, hurl,
           launch, scan, calm, sway]
    book:
      - >-
        An Action is something that you choose to do, whenever you like. Each of the six stands for a family of
        deeds, and each point of its score is one die, up to $MOST_DICE. A score of 0 still rolls one die, as no pool
        is smaller.
  - name: circumstances
    also: [bonus, modifier, extra dice, clue, difficulty, advantage]
    house:
      - >-
        a job may add dice to a check or take them away, for a clue or a hard task. They are counted after the pool
        has been capped, and the result stays within 1 to $MOST_DICE.
  - name: hard tasks
    also: [need, several hits, more hits, short]
    house:
      - >-
        a job may ask for several Hits, and says so with the odds. Some Hits but too few is no success, though it
        brings no penalty. When everyone rolls, half must still hit, and their Hits are added up.
  - name: Reactions
    also: [react, swap, swapping, derived stats]
    book:
      - >-
        The GM calls for a Reaction when danger comes to you. Its score is two Actions added, and cannot be raised
        directly. You may ask to use a better Reaction than the one called for; the GM agrees, or says why not.
  - name: Ready
    also: [readied, readying, readied reaction, brace, prepare]
    book:
      - >-
        A hero who expects trouble may Ready, for one more die on their next Reaction. The cap of $MOST_DICE holds, so
        it does nothing for a full pool. It does not stack.
    house:
      - Readying is free outside a fight (say 'ready'). In a fight it takes the place of the hero's attack.
  - name: penalties
    also: [penalty, failure, fail, consequences]
    book:
      - A check with no Hits fails, and the hero takes one penalty. The GM picks which, a Bruise or an Alarm.
    house:
      - unless the job says otherwise, Aim, Speak and Redirect cost an Alarm, and the rest a Bruise.
      - the penalty comes first. If it beats the party, nothing else follows from the failure.
  - name: Bruises
    also: [hurt, wounds, harm, strain, health]
    book:
      - Bruises are harm to body or nerves. Each hero has their own, and they wear down Dodge and Block.
  - name: Alarms
    also: [suspicion, noise, unease, intuition]
    book:
      - >-
        Alarms are noise, suspicion and offence given. Each hero has their own, and they wear down Redirect. The
        players always know the total; the heroes feel it only as unease. Anything more that Alarms do is up to the job.
  - name: Reduction
    also: [reaction reduction, cap]
    book:
      - >-
        Dodge and Block drop by one for each full $PENALTIES_PER_DIE Bruises, and Redirect by one for each full
        $PENALTIES_PER_DIE Alarms. A Reaction keeps at least one die, and a Readied die is added to that. The cap of
        $MOST_DICE comes last, so Dodge 6 rolls four dice at 8 Bruises and three at 9.
  - name: going down
    also: [down, downed, death, dying, dead, unconscious, defeat, beaten, lose, coming round]
    house:
      - >-
        a hero goes down at $DOWN_AT Bruises, unless the job sets another number, and can carry no more. A downed hero
        does nothing and is not attacked.
      - they come round with $RECOVERY fewer on entering any scene but an ending.
      - when all are down at once, the party is beaten.
  - name: rest
    also: [sleep, heal, healing, recovery, night]
    house:
      - a night's rest takes $RECOVERY Bruises off every hero. Alarms stay.
  - name: party checks
    also: [group check, group roll, everyone rolls, together, party]
    house:
      - >-
        when everyone rolls one check, it succeeds if at least half do. Each hero rolls and Boosts before the next,
        and each who fails takes the penalty.
      - where the job counts Hits, it counts the whole party's, added up.
  - name: ideas
    also: [idea, ruling, rulings, improvise, own idea]
    house:
      - >-
        say what you do, and the GM says what it would take before anything is spent. Say yes, say no, or argue for
        another Action.
      - >-
        an idea rolls $UNAIDED die fewer, but never none, unless it makes use of something that can be examined, an
        item or the hero's own gear, or it helps a friend.
      - with nothing at risk, there is no roll. The deed goes into the story, and costs nothing.
      - in a fight, an idea is a ploy, and takes the place of the hero's attack.
  - name: obstacles
    also: [obstacle, one try]
    house:
      - >-
        where the GM names a goal, an idea that succeeds reaches it. Each hero has one try, and coming back later gives
        no second. A failure costs the Action's usual penalty, and whatever the story adds.
  - name: set-ups
    also: [set up, setting up, helping, help a friend, assist]
    house:
      - >-
        with no obstacle, an idea can set up a roll that is on offer, and so can a hero who helps another. A success
        gives the next such roll $SET_UP more die. A failure brings the usual penalty.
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
      - a job may leave something to one die and a list. No Boost applies, and with real dice you roll this one too.
  - name: interruptions
    also: [trigger, go back]
    house:
      - an event may take you out of a scene, once. Going back from it returns you to the scene that it interrupted.

Supplies:
  - name: Boosts
    also: [boosting, reroll]
    book:
      - A Boost adds one Hit to any check, and is spent after the dice are seen. A hero starts a session with $MOST_BOOSTS.
    house:
      - a roll takes $BOOSTS_PER_ROLL at most, unless the job allows more, and only from the hero who rolled.
      - nobody holds more than $MOST_BOOSTS.
      - >-
        the GM offers a Boost only when it could change something. An attack with no Hits may always be Boosted, as
        that saves the penalty.
  - name: foraging
    also: [forage, replenish]
    book:
      - An hour spent foraging wins back one Boost.
    house:
      - the whole party forages in the same hour, and each standing hero gains one.
  - name: bartering
    also: [barter, market, haggle, trade, shop]
    book:
      - At a market, a successful Barter check wins back one Boost.
    house:
      - one hero rolls Speak. Success gives that hero the Boost, and failure an Alarm.
  - name: Stash
    also: [items, inventory, equipment, kit, unusual item, supplies]
    book:
      - >-
        Nobody lists ordinary gear: if a professional would carry it, you do. Beyond that, each hero may once a
        session declare a Stash close by, holding one kit or one unusual item. The GM is generous, even about a tool
        hidden in a cell, but a Stash never holds a one-of-a-kind thing such as the prize of the job.
    house:
      - say 'stash' and the thing at any scene's options. A refused declaration costs nothing.
      - a thing that the job does not list is granted too, though nothing will hinge on it.

Combat:
  - name: combat
    also: [fight, fighting, round, battle, attack]
    book:
      - >-
        The GM calls each round by its number. All the heroes declare and then roll together, and the foes who are
        left strike back.
    house:
      - each standing hero, in party order, attacks one target with Strike, Heave or Aim, or Readies.
      - Boosts are decided once all the attacks are rolled.
      - a fight is won when no foe is left, fled when the last one runs, and lost when the party is beaten.
  - name: misses
    also: [miss, missed attack]
    house:
      - an attack that ends with no Hits costs an Alarm, or a Bruise where the job says so.
  - name: Goons
    also: [enemies, enemy, foes, hp, hit points, minions]
    book:
      - >-
        Any foe but a Monster is a Goon. A Goon's HP is the round's number, afresh each round: four Hits drop four
        Goons in round 1, and two in round 2.
  - name: groups
    also: [split, target]
    book:
      - Goons come in groups of $SMALLEST_GROUP to $LARGEST_GROUP, and a bigger force is broken up into several.
    house:
      - they split into the fewest groups, as even as can be, larger first, so 7 is 4 and 3. One Goon counts as two.
  - name: pooling
    also: [spare hits, leftover hits, overkill, pooled]
    house:
      - >-
        all Hits on one target in a round are added up. A group loses a Goon for each full round-number of them, and
        the rest are lost.
      - a group that is wiped out in one round never shows its Boss.
  - name: Bosses
    also: [boss, leader]
    book:
      - >-
        The last Goon of a group is its Boss, whose HP is the size that the group began with. A Boss's wounds last
        from round to round, until the fight pauses.
    house:
      - the Boss shows itself when a round opens, or a parlay does, with one Goon left in the group.
  - name: Monsters
    also: [albretz, beast]
    book:
      - A Monster fights alone, and its wounds last from round to round. It has all its HP again once it gets away.
    house:
      - a job may scale a Monster's HP, as for a larger party. The GM then gives the book's figure too.
      - a Monster counts as one attacker, unless the job gives it more attacks.
      - a job may give a Monster Goons, who fight on if it flees.
      - in free play, 'foe troll will parlay' or 'will flee' makes its choice for after the fourth round.
  - name: flight
    also: [flee, fleeing, cornered, monster flees]
    book:
      - A wounded Monster runs in any round in which it takes no Hits.
    house:
      - it leaves before it would attack. One that the job has cornered cannot leave.
  - name: swarms
    also: [skeletons, zombies, undead, horde]
    book:
      - Some Monsters, such as skeletons and zombies, come in numbers and never run.
    house:
      - a swarm fights as Goons do, but has no Boss and never parlays.
      - >-
        while one stands after round $LAST_ROUND, nobody parlays. Groups of Goons still flee, and the count restarts at 1.
        That is no pause, so a Boss keeps its wounds.
  - name: injury
    also: [damage, defence, defense, defend]
    book:
      - >-
        A hero under attack rolls one Reaction, Dodge or Block, against all of it. The Bruises are the round's number
        times the attackers, less the Hits. A hero whom nobody attacks does not roll.
    house:
      - the better of Dodge and Block is rolled for you. No Hits brings no further penalty.
  - name: attackers
    also: [outnumbered, ganging up, who is attacked]
    book:
      - No more than $MOST_ATTACKERS foes can get at one hero. In round 4 that is 16 Bruises.
    house:
      - >-
        attackers are dealt out one at a time round the standing heroes, least bruised first, with ties in party
        order. Any who are left over wait.
  - name: reset
    also: [fifth round, fifth round reset, round five, round 5, round 4, fourth round]
    book:
      - >-
        A fight stops after round $LAST_ROUND. Goons who still have company run, and a Boss who stands alone parlays. A
        Monster does either, as the job decides, and gets its HP back whichever it does.
  - name: parlay
    also: [parley, talk, negotiate, truce, surrender]
    book:
      - If a parlay with a Boss fails, the Boss has all its HP again and the fight restarts at round 1.
    house:
      - one hero may try a Speak check. Success ends the fight; failure costs an Alarm.
      - declining to talk restarts the fight as well, and the count restarts for a Monster as it does for a Boss.
  - name: retreat
    also: [escape, run away, withdraw]
    house:
      - >-
        where the job allows it, any hero may call a retreat. Nobody attacks that round, and the caller rolls Run.
        Success gets the whole party away; failure costs an Alarm, and the foes take their turn.
  - name: deeds
    also: [stunt, special action]
    house:
      - a fight may offer deeds in place of an attack. One happens as soon as it is declared, and its doer makes any roll.
  - name: ploys
    also: [ploy, taunt, gain ground, draw them off, hinder, early parlay]
    book:
      - A player may declare any Action in a round, and everyone rolls together.
    house:
      - >-
        an Action that is not an attack is a ploy. It takes the hero's turn, one Hit succeeds, and no Hits costs what a
        miss does. Say 'ploys' in a fight for the odds.
      - >-
        'draw them off' a friend, with Run: the foes on that friend go for you this round, and you defend with
        $GROUND_DICE more die.
      - >-
        'gain ground', with Leap or Run: $GROUND_DICE more die on your attacks and defence for the rest of the fight.
      - >-
        'taunt', with Speak: the next attack that lands gains $OPENING_HITS Hit. This round the foes go for you first,
        and a wounded Monster stays.
      - >-
        'hinder', with Heave, Strike or Aim: one attack fewer comes this round, though never the last.
      - >-
        'parlay', with Speak: once in a fight, when the foes are hurt and all of them can talk. It takes 4 Hits in
        round 1, 3 in round 2 and $FEWEST_PARLAY_HITS after that, and ends the fight in talk. No Hits is an Alarm.
  - name: turn order
    also: [initiative, seconds, who goes first]
    book:
      - >-
        It is used only when the story needs it. A round lasts three seconds, and a Hit lands on the one that its die
        shows. A 4, 5 or 6 is too slow.
    house:
      - a Boost's Hit lands last.
      - in free play, 'turn order' brings it in.

Heroes:
  - name: making a hero
    also: [hero, character, character creation, creation, points, build, gear]
    book:
      - >-
        A hero has about ten points of Actions, which come from the Archetype and gear that you pick. 'narrator hero'
        takes you through it.
    house:
      - >-
        the ten are $ARCHETYPE_POINTS for the Archetype, 2 for the Primary Weapon, and 1 each for the Offhand, Backup
        Gear, Costume and Physique.
  - name: Archetypes
    also: [class, hunter, warrior, rogue, scholar]
    book:
      - An Archetype is what the hero is expert in.
    house:
      - the Bard and the Alchemist are printed with three points, so the player places a fourth.
  - name: Primary Weapons
    also: [weapons, primary, sword, bow, axe]
    book:
      - A Primary Weapon gives two points.
  - name: Offhand Weapons
    also: [offhand, off hand, shield, dagger]
    book:
      - An Offhand gives one point. A second grip is the other hand on the Primary Weapon of that name.
  - name: grips
    also: [two-handed, hand-and-a-half, second grip, hands]
    book:
      - >-
        A two-handed weapon is your Offhand as well. A hand-and-a-half weapon may be, or you may carry something else.
        A second grip goes with no other Primary; the plain Cane is a separate Offhand.
  - name: changing weapons
    also: [losing a weapon, lost weapon, new weapon, disarmed, everyday carry]
    book:
      - >-
        Scores describe the person, so losing a weapon leaves them alone. Taking up a new one for everyday use lets
        you swap that slot's points.
    house:
      - the swap is made between jobs.
  - name: Backup Gear
    also: [backup]
    house:
      - our copy of the book lacks this table, so it is the house's own. Pick one, for one point.
  - name: Costume
    also: [clothes, armour, armor]
    house:
      - our copy of the book lacks this table, so it is the house's own. Pick one, for one point.
  - name: Physique
    also: [body, looks]
    house:
      - the book has you roll or pick a Physique, but our copy lacks the table, so this one is the house's own.
  - name: Status
    also: [rank, background]
    book:
      - >-
        Murno cares a great deal where you stand. Roll or pick: a Noble is a lord's bastard, Army a soldier before all
        else, a Drone an ordinary worker, a Crook a criminal for life, Trash poor and unlucky, and a Freak a rebel
        or heretic. Status changes no score.
  - name: advancement
    also: [advance, level up, levelling, experience, xp, improve]
    book:
      - After a job, each hero puts one more point in any Action. A score may pass $MOST_DICE, though a pool never does.
    house:
      - a job that was refused earns nothing. Only heroes on your roster keep a point, so only they are asked.
