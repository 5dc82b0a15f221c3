# A short job with a choice, a roll, a fight, and a passage that is longer than a phone.
title: The Weir
rules: bastards
people:
  tam:
    name: Tam
    topics:
      water: {label: the water, text: '"It is shallow by the posts."', clue: The posts mark a ford.}
start: bank
scenes:
  bank:
    title: The bank
    text: A heron watches you from the weir.
    people: [tam]
    obstacle: {goal: get across the river, success: mill}
    details:
      heron: It has seen *better* than you go in.
    choices:
      wade: {label: Wade across, check: {action: heave, success: mill, failure: mill}}
      shout: {label: Shout at the eel men, goto: brawl}
      read: {label: Read the notice, goto: notice}
  notice:
    text:
      - By order of the miller.
      - No fishing above the weir, or below it, or from it, whether by rod, net, trap, spear, hand or trained bird.
      - No swimming, wading, paddling or falling in, except on the miller's birthday and by his written leave.
      - No washing of sheep, shirts, children or cartwheels, or of anything that has been near a sheep.
      - No floating of logs, barrels, boats, toy boats or messages in bottles, whoever they may be meant for.
      - No singing after dusk, no whistling before dawn, and no humming at any time within sight of the wheel.
      - No feeding the heron, which is on the staff, and no speaking to it while it is at its work.
      - No complaining of these rules, by word or by look, to the miller or to any member of his family.
      - No standing about on the bank reading notices when there is honest work to be done elsewhere.
    choices:
      back: {label: Turn away, goto: bank}
  brawl:
    text: The eel men put down their baskets.
    fight: {foes: [{name: eel men, goons: 2}], won: mill, parlay: mill, retreat: bank}
  mill:
    title: The mill
    text: Flour hangs in the air.
    choices:
      knock: {label: Knock, goto: supper}
      home: {label: Go home, goto: supper}
  supper: {text: You are in time for supper., ending: success}
