# Three ways for a fight to end that no bundled job is likely to show: by a deed, by a miss, and by the scenery.
title: The Belfry
rules: bastards
start: loft
scenes:
  loft:
    text: Something that you cannot see is breathing under the great bell.
    fight:
      foes: [{monster: ghost, name: the Albretz}]
      choices:
        cut: {label: Cut the bell loose, text: It lands with one flat note., wound: 4}
      won: stair
  stair:
    text: The floor follows the bell, and you follow the floor. The ringers are waiting.
    bruises: 11
    fight: {foes: [{name: ringers, goons: 2}], penalty: bruise, won: porch, lost: porch}
  porch:
    text: They throw you out, just as the vergers arrive.
    fight:
      foes: [{name: vergers, goons: 2}]
      rounds: [{text: The rest of the tower comes down., bruises: 3}]
      won: away
  away: {text: You do not stay for the service., ending: partial}
