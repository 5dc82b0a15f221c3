title: The Night Mail
rules: bastards
include: [the-night-mail/*.yaml]
foes:
  wreckers: {name: wreckers, goons: 2, boss: the foreman}
  troll: {monster: troll, name: the bridge troll, hp: 3}
start: coach
scenes:
  coach:
    title: The night mail
    text: >-
      The coach has stopped, and *not* at an inn. The guard sits on the strongbox with
      {coin} {"penny" if coin == 1 else "pence"} of your fare still unpaid.
    details:
      lamp: It {"burns low" if visits(guard) > 1 else "is newly trimmed"}.
    choices:
      listen:
        label: '{sequence("Listen", "Listen *again*")}'
        text: '{shuffle("An owl.", "Rain on the roof.", "A horse shifts its feet.")} {once("Then somebody coughs.")}'
      guard: {label: Talk to the guard, call: guard}
      out: {label: Get down, goto: bridge}
      password:
        label: Whistle the wreckers' tune
        words: [whistle]
        hidden: true
        if: knows_tune
        hint: That tune is still in your head.
        text: Somebody whistles back, and the road is clear.
        goto: town
  bridge:
    text: Two wreckers have hired a troll, by the hour.
    fight:
      foes: [troll, wreckers]
      choices:
        shout: {label: Shout back to the guard, once: true, call: guard, branch: [{if: mood == warm, wound: 3}]}
      won: town
  town: {text: 'The mail is late, and the guard is {mood} about it.', ending: success}
