# Plain labels and no `words`, for scoring phrases.
title: The Last Caravan
rules: and-play
start: oasis
scenes:
  oasis:
    text: The caravan master needs one more guard.
    choices:
      work: {label: Offer your services, check: {target: chancy, skills: [persuasion], success: dunes}}
      camel: {label: Buy a camel, goto: dunes}
      skins: {label: Fill the waterskins, goto: dunes}
      gossip: {label: Listen to the gossip, goto: dunes}
  dunes:
    text: A sandstorm is rising.
    choices:
      outrun: {label: Outrun the storm, check: {target: chancy, skills: [riding], success: ambush}}
      ruins: {label: Take cover in the ruins, goto: ambush}
      tents: {label: Tie down the tents, check: {target: chancy, skills: [survival], success: ambush}}
      scout: {label: Scout ahead, check: {target: chancy, skills: [perception], success: ambush}}
  ambush:
    text: Bandits ring the camp.
    choices:
      fight: {label: Stand and fight, check: {target: chancy, skills: [swordplay], success: tomb}}
      bargain: {label: Negotiate with their leader, check: {target: chancy, skills: [persuasion], success: tomb}}
      goods: {label: Give them the goods, goto: tomb}
      slip: {label: Slip away in the dark, check: {target: chancy, skills: [stealth], success: tomb}}
  tomb:
    text: A stone door is sealed with wax.
    choices:
      seal: {label: Break the seal, goto: done}
      warning: {label: Translate the warning, check: {target: chancy, skills: [lore], success: done}}
      traps: {label: Check for traps, check: {target: chancy, skills: [perception], success: done}}
      away: {label: Leave the tomb alone, goto: done}
  done: {text: It is over., ending: success}
