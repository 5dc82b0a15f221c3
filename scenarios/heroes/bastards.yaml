# One for each Archetype. A party of N that nobody names is the first N.
rules: bastards
heroes:
  - name: Brannoch
    about: Sold the horse and kept the manners.
    archetype: cavalier
    primary: longsword
    offhand: parrying dagger
    backup: coil of rope
    costume: courier's coat
    physique: hawk-eyed
    status: noble
  - name: Wren
    about: Can tell you what passed this way, and what it had for breakfast.
    archetype: ranger
    primary: longbow
    offhand: longbow
    backup: hip flask
    costume: courier's coat
    physique: wiry
    status: drone
  - name: Oda
    about: Has killed one of everything, and keeps a list.
    archetype: slayer
    primary: spear
    offhand: spear
    backup: hip flask
    costume: courier's coat
    physique: wiry
    status: army
  - name: Sable
    about: Pleasant company, right up to the end.
    archetype: assassin
    primary: dueling sword
    offhand: dirk
    backup: boot knife
    costume: poacher's hood
    physique: handsome
    status: freak
  - name: Tibbs
    about: Has never broken a window that could be talked open.
    archetype: burglar
    primary: crossbow
    offhand: crossbow
    backup: coil of rope
    costume: soft blacks
    physique: handsome
    status: crook
  - name: Grist
    about: Won forty bouts, and remembers about thirty.
    archetype: prizefighter
    primary: shillelagh
    offhand: grappling hook
    backup: hip flask
    costume: courier's coat
    physique: handsome
    status: trash
  - name: Lark
    about: Banned from three cities for the same song.
    archetype: bard
    spare: speak
    primary: cane
    offhand: cane
    backup: boot knife
    costume: mail shirt
    physique: wiry
    status: freak
  - name: Quill
    about: Expelled from Rathfard, along with part of the east wing.
    archetype: alchemist
    spare: speak
    primary: none
    offhand: throwing daggers
    backup: pry bar
    costume: soft blacks
    physique: rangy
    status: drone
