title: The Day Mail
rules: and-play
include: [the-night-mail/guard.yaml]
start: coach
scenes:
  coach:
    text: The coach stops for no reason that you can see.
    call: guard
    branch: [{if: not knows_tune, call: guard, goto: town}, town]
  town: {text: 'You arrive{" humming" if knows_tune}, and the guard is {mood}.', ending: success}
