# Plain labels and no `words`, for scoring phrases.
title: The Lighthouse
rules: and-play
start: landing
scenes:
  landing:
    text: The keeper has not answered for a week.
    choices:
      steps: {label: Climb the cliff steps, check: {target: chancy, skills: [climbing], success: door}}
      hail: {label: Call out to the keeper, goto: door}
      wreck: {label: Investigate the wreck, check: {target: chancy, skills: [perception], success: door}}
      moor: {label: Tie up the boat, check: {target: chancy, skills: [sailing], success: door}}
  door:
    text: The door is barred from inside.
    choices:
      force: {label: Force the door, check: {target: chancy, skills: [strength], success: keeper}}
      window: {label: Break a window, goto: keeper}
      coax: {label: Talk the keeper into opening it, check: {target: chancy, skills: [persuasion], success: keeper}}
      cellar: {label: Look for another way in, check: {target: chancy, skills: [perception], success: keeper}}
  keeper:
    text: The keeper raves, and waves a knife.
    choices:
      calm: {label: Calm him down, check: {target: chancy, skills: [persuasion], success: lamp}}
      disarm: {label: Disarm him, check: {target: chancy, skills: [brawling], success: lamp}}
      diary: {label: Read his diary, goto: lamp}
      retreat: {label: Back out of the room, goto: lamp}
  lamp:
    text: A ship is heading for the rocks.
    choices:
      relight: {label: Relight the lamp, goto: done}
      bell: {label: Ring the fog bell, goto: done}
      row: {label: Row out to warn them, check: {target: chancy, skills: [sailing], success: done}}
      watch: {label: Do nothing, goto: done}
  done: {text: It is over., ending: success}
