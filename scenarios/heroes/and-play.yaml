# Each has a blank skill, to fill when it is needed. A party of N that nobody names is the first N.
rules: and-play
heroes:
  - name: Marit
    role: stout adventurer
    about: Goes first, and complains about it afterwards.
    skills: [swordplay, shield, climbing]
    gear: [sword, shield, rope]
  - name: Finch
    role: cunning thief
    about: Has your purse, and was about to give it back.
    skills: [stealth, lockpicking, dodging]
    gear: [dagger, lockpicks]
  - name: Isaura
    role: hedge witch
    about: Knows a cure for most things, and a cause for the rest.
    skills: [magic, healing, lore]
    gear: [staff, herbs, lantern]
  - name: Corin
    role: dextrous archer
    about: Prefers trouble at eighty paces.
    skills: [archery, tracking, perception]
    gear: [longbow, snares]
  - name: Aldith
    role: knight errant
    about: Can be heard coming, and likes it that way.
    skills: [swordplay, riding, persuasion]
    gear: [sword, plate armour]
    armoured: true
  - name: Joss
    role: shipwrecked sailor
    about: Three ships, three wrecks, and none of them his fault.
    skills: [brawling, swimming, survival]
    gear: [boathook, rope]
