"""A scenario for each game in which random play meets every rule."""

import random

from narrator.engine import play
from narrator.engine.ideas import Ruling
from narrator.engine.questions import Choose, Move, Refused, Roll
from narrator.games.ploys import KINDS, Ploy
from tests.driving import hero, random_reply, sketch, story

BASTARDS = """
warnings: [mud]
people: {crier: {}}
vars: {tally: 0}
items: {rope: {}, lamp: {}, crown: {unique: true}}
triggers:
  noticed: {if: alarms >= 3, goto: patrol}
scenes:
  here: {offer: {patron: a stranger, accept: pack, refuse: square}}
  pack: {stash: {suggest: [rope], then: square}}
  patrol: {check: {reaction: [redirect, dodge], success: back, failure: back}}
  done: {ending: success}
  square:
    people: crier
    text: "{hero} has counted {tally}."
    forage: true
    market: true
    obstacle: {goal: get by, success: {hours: 1}}
    choices:
      climb: {label: a, check: {action: [leap, heave], dice: -1 if alarms else 1, success: {set: {tally: hits}}}}
      duck: {label: b, check: {reaction: dodge, who: all, success: {set: {tally: second}}}}
      haul: {label: j, check: {action: heave, need: 2}}
      tug: {label: k, check: {action: heave, who: all, need: party + 1}}
      light: {label: c, needs: lamp, once: true, give: crown, hours: 2}
      sleep: {label: d, rest: 1, boosts: 1, take: crown, table: {1-2: {bruises: 4, everyone: true}, 3-6: square}}
      slip: {label: l, hidden: true, goto: done}
      leave: {label: e, if: visited(patrol), goto: done}
      brawl:
        label: f
        fight:
          foes: [{goons: 3 * party + 1}]
          turn_order: true
          retreat: square
          lost: square
          choices: {beam: {label: g, check: {action: heave, success: {drop: 2}}}}
      hunt: {label: h, fight: {foes: [{monster: golem, attacks: party}], won: square, lost: square}}
      crypt: {label: i, fight: {foes: [{swarm: 4}, {goons: 2}], retreat: square, lost: square}}
"""

AND_PLAY = """
fate: stunned
warnings: [bees]
people: {crier: {}}
items: {cake: {}}
triggers:
  peckish: {if: hours > 1, goto: picnic}
scenes:
  here: {offer: {accept: square, refuse: square}}
  picnic: {give: cake, heal: 1, goto: back}
  done: {ending: success}
  square:
    people: crier
    obstacle: {goal: get by, success: {heal: 1}}
    choices:
      climb: {label: a, check: {skills: [climbing], advantage: has(cake), crucial: true, harm: {}}}
      wade: {label: b, check: {who: all, target: hard if armoured else chancy, harm: {strikes: 2}}}
      fly: {label: c, check: {target: 7, skills: [magic]}}
      sleep: {label: d, rest: 1, hours: 1, table: {1-2: {heal: 3, everyone: true}, 3-6: square}}
      slip: {label: l, hidden: true, goto: done}
      leave: {label: e, if: visited(picnic), goto: done}
      brawl:
        label: f
        fight:
          foes: [{name: rat, count: party + 1}, {name: cat, strikes: 2, guard: hard, abilities: [regenerates]}]
          attack_skills: [swordplay]
          guard_skills: [shield]
          retreat: square
          lost: square
          choices: {beam: {label: g, check: {success: {wound: 1}}}}
      ambush:
        label: h
        fight: {foes: [{name: wolf, count: 2}], first: foes, surprised: true, hindered: round < 3, lost: square}
"""

BASTARDS_PARTY = [hero(strike=3), hero(run=0, aim=5), hero(run=3, leap=3, speak=1)]
AND_PLAY_PARTY = [sketch("swordplay", blanks=1), sketch("shield", "climbing", armoured=True), sketch(blanks=4)]
IDEAS = [Ruling(aim, "I vault it", "leap").move("Ansa") for aim in ("obstacle", "set-up")]
MOVES = {
    "bastards": [Move("ready"), Move("stash", "a ladder"), *IDEAS],
    "and-play": [Move("claim", "swordplay"), *IDEAS],
}


def job_for(rules, seed):
    """The seed picks the party's size, and the playstyle."""
    if rules == "bastards":
        return story(rules, BASTARDS, BASTARDS_PARTY[: seed % 3 + 1], advancing=["Ansa"]).job
    style = ("gritty", "adventure", "heroic")[seed // 3 % 3]
    return story(rules, f"playstyle: {style}{AND_PLAY}", AND_PLAY_PARTY[: seed % 3 + 1]).job


def wander(job, seed, most=150):
    """Each step of a random game: the state, the reply, and the state and events that follow."""
    chance, (state, _) = random.Random(seed), play.start(job)
    for _ in range(most):
        asked = state.question
        if not isinstance(asked, Choose | Roll):
            return
        reply = chance.choice(MOVES[job.game.name]) if chance.random() < 0.1 else random_reply(asked, chance)
        if state.fight and chance.random() < 0.1:
            reply = Ploy(chance.choice(KINDS)).move(job.names[asked.hero or 0])
        reply = "begin" if state.phase == "briefing" else reply
        try:
            after, events = play.answer(job, state, reply)
        except Refused:
            assert isinstance(reply, Move)
            continue
        yield state, reply, after, events
        state = after
