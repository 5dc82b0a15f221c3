title: The Quay
rules: bastards
vars: {warned: false}
items: {flute: {name: a flute}}
people:
  marl:
    name: Marl
    topics:
      dog: {label: the dog, text: '"Gone, and left this."', give: flute, clue: Marl has lost his dog.}
start: lane
scenes:
  lane:
    text: The lane runs down to the water.
    choices:
      down: {label: Walk down, goto: quay}
  quay:
    text: Marl sits on a bollard.
    people: marl
    details: {rope: It is tarred.}
    obstacle:
      goal: get across
      success: {text: You are across., set: {warned: true}, goto: far_bank}
      failure: {text: Splash.}
    choices:
      wait: {label: Wait for morning, goto: far_bank}
  far_bank:
    text: A path climbs from the far bank.
    choices:
      play: {label: Play for the dog, needs: flute, if: warned, goto: home}
      climb: {label: Climb it, goto: home}
  home: {text: You are home., ending: success}
