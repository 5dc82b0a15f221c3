# Free play's tables for Half-Handed Bastards. Murno's factions and places are the book's; the rest is ours.
in_murno: true
first_names:
  [Aldo, Benna, Brusk, Cathrin, Dorrit, Eckart, Elsbet, Falk, Gerda, Gunnel, Hanne, Hob, Ilse, Jorg, Katrin, Lenz,
   Lotte, Mattis, Nessa, Odo, Petra, Quirin, Rudi, Sabet, Tilman, Ulla, Veit, Wilma, Yorick, Zelda]
last_names:
  [Ashgrove, Barleycorn, Coldwater, Dunnock, Eelby, Fennick, Gallowglass, Haverkamp, Inkpen, Kettleman, Loam, Mudge,
   Nettlebed, Oxbow, Pottle, Rennet, Sallow, Tallowmere, Underhay, Voss]
trades:
  [toll keeper, rat catcher, deserter, grave digger, notary's clerk, bargee, relic seller, horse doctor, tax farmer,
   charcoal burner, disgraced squire, midwife, bell founder, smuggler, wolf hunter, pardoner, tanner,
   hangman's apprentice]
places:
  [Carydon, Wentzmor, Edgmont, Nilthorn, Margrest, Thrabe, Nabbold, Ohlzer, Kolth, Cormuek, the Ghant,
   the Lower Vonnar, the riverlands, the Lowlands]
groups:
  [the Counts Palantine, the Taftan League, the Church of Absolute Mercy, the Notary General, the Purse & String,
   the Yoke & Plough, the Torch & Hammer, the Stone & Square, the Hoof & Fin, the Stitch & Cleaver,
   the Spear of Thrabia, the Lionheart Alliance, the Order of the Hārbrog, the Cult of the Illuminated Man,
   Owl Creek Abbey, the Midnight Parish, the Ripflarian Gangs, the Canny Gulch Brigands, the Yazakir, the Baileymen,
   the Wooly Draggles, the Scuzzhounds, House Rosch, House Swaundlow, House Boolkeren, House Mofrey, House Tanziaxl,
   Clan Doneen]
jobs:
  - - the Counts Palantine
    - remind a king who put him on his throne
    - a chamberlain who burns their letters
    - Carydon
  - - the Taftan League
    - enforce a contract that the other side has eaten
    - the troll who ate it
    - the Ghant
  - - Rathfard University
    - get an orator home alive from a debate
    - the losing side, who have brought cudgels
    - Margrest
  - - the Church of Absolute Mercy
    - collect a deathbed gift from a donor who has recovered
    - the donor, in excellent health
    - Thrabe
  - - the Notary General
    - recover a stolen seal before anything is stamped with it
    - a forger with a stack of blank deeds
    - Carydon
  - - Gladhurst Academy
    - fetch back a runaway pupil without reading her notes
    - the pupil, who has set traps
    - Kolth
  - - the Purse & String
    - collect arrears from a village that has built a wall
    - the village and its wall
    - the Lowlands
  - - the Yoke & Plough
    - hide a harvest from three sets of collectors
    - the collectors, who have begun to compare lists
    - the Lowlands
  - - the Torch & Hammer
    - serve a bill on a king
    - the king's steward, who is never in
    - Wentzmor
  - - the Stone & Square
    - close a secret passage that somebody has started using
    - whoever holds the other key
    - Nilthorn
  - - the Hoof & Fin
    - learn why a whole forest has gone quiet
    - the thing that the birds are hiding from
    - the Ghant
  - - the Stitch & Cleaver
    - get back a jar that its first owner has stolen
    - the first owner, who wants what is in it back inside him
    - Nabbold
  - - the Spear of Thrabia
    - bring a hanged zealot's body home to Thrabe
    - the sergeant who guards the gibbet
    - Wentzmor
  - - the Lionheart Alliance
    - smuggle an unwilling heir across the Ghant
    - the heir, and the uncle's riders
    - the Ghant
  - - the Order of the Hārbrog
    - find out whether a certain foundling is royal
    - the midwife, who was paid to forget
    - Ohlzer
  - - the Cult of the Illuminated Man
    - retrieve a book that is forty years overdue
    - the borrower's widow, who has read it
    - Margrest
  - - Owl Creek Abbey
    - recover a cask that was sold by mistake
    - the innkeeper who means to tap it tonight
    - Kolth
  - - the Midnight Parish
    - guard a line of shuttered wagons until dusk
    - a mob that wants the shutters open
    - the Lowlands
  - - the Ripflarian Gangs
    - run a barge past Edgmont's customs men
    - the customs men and their chain
    - Edgmont
  - - the Canny Gulch Brigands
    - return some loot that was taken against the rules
    - the fence who has already bought it
    - Nabbold
  - - the Yazakir
    - track down whoever is sounding a horn at night
    - the horn-blower, who leaves no tracks
    - the Ghant
  - - the Baileymen
    - put a prisoner back before he is missed
    - the prisoner, who likes it outside
    - Edgmont
  - - the Wooly Draggles
    - kill the thing that ate the last flock
    - the beast, which is hungry again
    - the Lowlands
  - - the Scuzzhounds
    - rebury a customer who keeps asking for her rings
    - the customer, and the pawnbroker who has the rings
    - Thrabe
  - - Ilgranto Golal
    - obtain a plan of Nilthorn's walls in time for his birthday
    - the mason who keeps the only copy
    - Nilthorn
  - - Massierto
    - carry a sketch out of the dungeon to the right eyes
    - the turnkey, who searches everyone twice
    - Wentzmor
  - - Rhuhau Starzingen
    - open a princess's tomb without the family hearing of it
    - the family's old and wakeful sexton
    - Carydon
  - - Fyneus Louffmir
    - find a large order that has delivered itself to the wrong town
    - the townsfolk, who have grown fond of it
    - Ohlzer
  - - Sorvan the Bright
    - settle a score for a client who died last spring
    - the man who thinks that he got away with it
    - Margrest
  - - Alona Swaundlow
    - make a Taftan caravan arrive one day late
    - a caravan master who has never been late
    - the Lower Vonnar
  - - House Rosch
    - move a boundary stone by night
    - the neighbour who sleeps beside it
    - the riverlands
  - - House Swaundlow
    - drive a flock across Rosch land without paying
    - the Rosch toll riders
    - the riverlands
  - - House Boolkeren
    - make a spent mine look rich for one afternoon
    - the buyer's assayer, who cannot be bribed
    - Cormuek
  - - House Mofrey
    - remove the obstacle to a useful marriage
    - the bride's present husband
    - Carydon
  - - House Tanziaxl
    - persuade another town that it has always been Prastian
    - the town's archivist, who has proof that it has not
    - the Lower Vonnar
  - - Clan Doneen
    - bring an elder and her horn safely through the Lowlands
    - a collector who wants the horn and not the elder
    - the Lowlands
pay:
  - forty silver, half of it now
  - a pardon with the name left blank
  - a good horse with a bad history
  - the deed to a mill on the wrong side of the border
  - a ring that still has earth in it
  - a year's bed and board
  - a tenth of whatever you carry out
  - a letter of credit on the Taftan League
  - the name of whoever informed on you
  - a minor title, good until the next war
  - six bars of Cormuek silver
  - one favour, and no questions
catches:
  - The patron means to pay you out of what you bring back.
  - Another band took the same job yesterday.
  - The other side is in the right, and can prove it.
  - A servant will be blamed for whatever you do.
  - It must be done by dawn, and nobody may be hurt.
  - The only guide is a werewolf, and the moon is nearly full.
  - An Albretz has been in the room since the offer was made.
  - Someone who once saved your life is guarding the door.
  - The patron will be dead before you can collect.
  - The job is a diversion, and you are meant to be caught.
  - If you refuse, the patron's young heir will try it alone.
  - Success will hand King Gere an excuse for war.
  - The one road there crosses a troll's bridge.
  - The other side offers double before you have left town.
  - A village is living on the very thing you are sent to stop.
  - Your informant is selling you to the Yazakir.
  - The border moved last week, and the place is now in Prastia.
  - The patron has told you the truth about everything except who they are.
scenes:
  - - the way there
    - - ["the bridge is down, and the river is up", check leap]
      - ["a toll keeper wants papers that you do not have", check speak]
      - ["riders in the pay of {group} are on the road behind you", check run]
      - ["a cart lies across the only track, with its driver under it", check heave]
      - ["the path forks in fog, and one branch has been walked today", check aim]
      - ["footpads step out of the hedge, and look hungry", fight 3 footpads]
  - - the way in
    - - ["{person} knows a way in, and is afraid to say", check speak]
      - ["the gate is barred, but the wall is old and full of holds", check leap]
      - ["the watch changes at the bell, which leaves a count of twenty", check run alarm]
      - ["a drain leads inside, behind a rusted grating", check heave alarm]
      - ["one sentry stands with his back to you", check strike alarm]
      - ["a lantern hangs over the only door, a long throw away", check aim alarm]
  - - the catch
    - - ["{person} arrives, knowing more than they should", check speak alarm]
      - ["the floor gives way under the first of you", react dodge]
      - ["hired men from {group} have come for the same thing", fight 4 hirelings]
      - ["something has caught fire, between you and the way on", check run bruise]
      - ["a door drops shut behind you", check heave]
      - ["there is a sign of a trap here, for anyone who looks", check aim]
  - - the heart of it
    - - ["they are ready for you, and have brought friends", fight 5 guards]
      - ["they will hear one offer, and only one", check speak]
      - ["they bolt, and know the ground better than you do", check run]
      - ["what you need is in plain sight, across a long drop", check leap bruise]
      - ["you will have one clear chance, and then the whole place wakes", check strike alarm]
      - ["it is done, and the way out is closing", check all run]
