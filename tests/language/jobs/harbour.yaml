# Plain labels and no `words`, for scoring phrases.
title: The Harbour Master
rules: bastards
start: quay
scenes:
  quay:
    text: A customs officer blocks the gangway.
    choices:
      bribe: {label: Bribe the officer, goto: hold}
      papers: {label: Show him the forged papers, check: {action: speak, success: hold}}
      chain: {label: Climb the anchor chain, check: {action: leap, success: hold}}
      crate: {label: Stow away in a crate, goto: hold}
  hold:
    text: Smugglers play cards by a locked cage.
    choices:
      cards: {label: Join the card game, check: {action: aim, success: deck}}
      free: {label: Free the prisoner, check: {action: heave, success: deck}}
      listen: {label: Listen to the smugglers, goto: deck}
      fire: {label: Set fire to the cargo, goto: deck}
  deck:
    text: The captain draws her sword.
    choices:
      duel: {label: Duel the captain, check: {action: strike, success: beach}}
      overboard: {label: Jump overboard, check: {action: leap, success: beach}}
      deal: {label: Offer her a share of the loot, check: {action: speak, success: beach}}
      sail: {label: Cut the sail loose, check: {action: strike, success: beach}}
  beach:
    text: You wash up at dawn.
    choices:
      camp: {label: Make camp, goto: done}
      town: {label: Head for the town, goto: done}
      dig: {label: Dig for the treasure, check: {action: heave, success: done}}
      signal: {label: Signal the passing ship, goto: done}
  done: {text: It is over., ending: success}
