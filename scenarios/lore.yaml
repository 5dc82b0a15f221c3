# The lore of Murno, retold from Half-Handed Bastards by Daniel Sutter.
# `text`, `seat`, `temper` and `troubles` keep to the book's facts.
entries:
  # History
  - name: Murno
    kind: history
    also: [the kingdom, Kingdom of Murno, setting, world, Murnoans]
    text: >-
      Murno once overshadowed its neighbours. Then came civil war, and after it invasion: the soldiers were made slaves,
      the country was carved up and the people were left to fend for themselves. What survives is a thin strip of twelve
      cities with three kings, and its borders are still shrinking.
  - name: the civil war
    kind: history
    also: [history, war, coup, succession, the princesses]
    text: >-
      It started with a snake. Prince Edelbret died, Old King Hollern sickened, and the king's daughters fought each
      other for the upper hand. The Starzingen brothers, Gere and Walfrip, brought the princesses down with the backing
      of the Counts Palantine and put them to death. The countries next door helped themselves to Murno's wealth.
  - name: Prince Edelbret the Lionheart
    kind: history
    also: [Edelbret, the prince, the asp]
    text: >-
      Edelbret went out after boar and was killed by an asp's bite. Nobody saw it coming, and Murno's troubles are dated
      from that day.
  - name: House Venorvowen
    kind: history
    also: [Venorvowen, Hollern, Old King Hollern, the old king]
    text: >-
      The old royal house, which invaded Thrabia three centuries ago. While King Hollern lay ill his daughters went to
      war, and the Starzingens executed them. There are grandchildren, whom the Lionheart Alliance would crown, and
      family jewels, which Rhuhau Starzingen would like to find.
  - name: House Starzingen
    kind: history
    also: [Starzingen, Starzingens, the brothers]
    text: >-
      The family of Gere and Walfrip, who toppled the Venorvowen princesses and now hold two of Murno's three crowns.
      The brothers are bitter rivals. The smiths and miners who helped their invasion are still waiting to be paid.
  - name: the Triumvirate
    kind: history
    also: [kings, three kings, rulers, government]
    text: >-
      Three men govern what is left of Murno, and each is called king: Gere at Carydon, his brother Walfrip at Wentzmor,
      and Karulus at Edgmont. Walfrip feuds with Gere and scorns Karulus, who loathes them both.

  # Neighbours
  - name: Fromach
    kind: neighbour
    also: [the west]
    text: >-
      The country across the Ghant, to the west. Rulers come and go, and Fromach stays Murno's sworn enemy. House Mofrey
      are exiles from it.
  - name: Anzol
    kind: neighbour
    also: [the north, the free city, Anzolites]
    text: >-
      A free city in the north, at the meeting of the Ghant and the Lower Vonnar. A tangle of treaties, trade deals and
      old feuds passes for its government. Its people quarrel about everything until an outsider threatens them, when
      they turn ferociously patriotic. No one has ever invaded it.
  - name: Prastia
    kind: neighbour
    also: [the northeast, the empire, Prastians]
    text: >-
      A huge empire in the hill country to the northeast, too busy with its own quarrels to look outward. It leaves the
      frontier with Murno entirely to Duchess Tanziaxl.
  - name: Lurian
    kind: neighbour
    also: [the southwest, the Holy King, Holy King Lurian]
    text: >-
      A theocracy to the southwest, whose very old dynasty holds Murnoans to be heretics and longs to be rid of them.
      Its Holy King is hated in Nilthorn, Margrest, Thrabe and Nabbold, where people reckon that a cold war is already
      on.
  - name: Arzena
    kind: neighbour
    also: [the southeast, Arzenans, hill music, Archon Valcchus, Valcchus]
    text: >-
      The land to the southeast, haunted by a civil war that has only just been settled. Its north was Clan Doneen's for
      almost a hundred years. Then hill music was banned and carrying a horn became grounds for arrest, a law aimed at
      Doneen shepherds and at the elders with their ceremonial horns. Archon Valcchus and his Yazakir are the clan's
      enemies.

  # Kings
  - name: King Gere the Rotten
    kind: king
    also: [Gere, King Gere, Gere Starzingen, the Rotten]
    text: >-
      One of the two Starzingen brothers who overthrew the Venorvowens, and now a third of the Triumvirate. He wants a
      war and has gangrene.
    seat: >-
      Carydon, a rich town whose keep is marvellously well defended.
    temper: >-
      Hungry for war and bad at winning anyone to his side. He showers presents on his military advisors.
    troubles: >-
      He leans too hard on Anzol's trade, his townsfolk detest him, and his four sons are beyond his control. He let the
      Church swallow the old library. He packs criminals off to soldier in the hills, and not long ago he hanged a
      zealot from Thrabe. Werewolves infest the riverlands. Two months have brought three captured assassins and no clue
      to their employer. And there is the gangrene.
  - name: King Walfrip
    kind: king
    also: [Walfrip, the King of Lime, Walfrip Starzingen]
    text: >-
      The King of Lime is Gere's brother, his partner in the coup and now his rival. He sleeps badly and locks up those
      who disagree with him.
    seat: >-
      Wentzmor, a town of miners on a dead volcano's flank, with an intricate dungeon.
    temper: >-
      He likes quiet and keeps out of local business. He lives in dread of being deposed by the Counts Palantine, and
      adds dissidents to his dungeon as a collector would.
    troubles: >-
      He is deep in debt to the miners' union and at odds with the Taftan League. His feud with his brother is carried
      on by messenger. Among his advisors is a vampire, perhaps more than one, and among his prisoners are some Yazakir.
      To him Karulus and the other Palantines are worthless parasites. He cannot sleep.
  - name: King Karulus the Tame
    kind: king
    also: [Karulus, King Karulus, Margrave Karulus, the Margrave, the Tame]
    text: >-
      First Margrave of the Counts Palantine, styled king, and the one member of the Triumvirate who is no Starzingen.
    seat: >-
      Edgmont, a rich city with a name for lively culture.
    temper: >-
      He longs for his people's affection and insists that he did nothing wrong in the coup. He loathes both Starzingen
      kings, and their dreadful offspring too.
    troubles: >-
      He has lost his heart to Gulla of House Marfrey. Lately he backed the Yoke & Plough against the Taftan League, and
      since gaining a crown he seldom heeds his fellow Palantines. He has banned public preaching, let a Gladhurst
      wizard be beheaded without meaning to, and put ruinous tariffs on every Ripflarian trader. Glaucoma is beginning
      in his eyes.

  # Places
  - name: Carydon
    kind: place
    also: [Gere's seat, Gere's keep]
    text: >-
      King Gere rules from this rich town, whose keep is marvellously well defended. The townsfolk detest him.
  - name: Wentzmor
    kind: place
    also: [Wentzmor dungeon, the dungeon, the volcano]
    text: >-
      King Walfrip's seat, a town of miners built against a dead volcano. Its intricate dungeon holds his dissidents,
      the painter Massierto and some Yazakir. The Baileymen are notorious for getting people through its walls, in
      either direction.
  - name: Edgmont
    kind: place
    also: [Karulus's seat]
    text: >-
      The seat of Karulus: a rich city, famous for its culture. Its scholars, of Rathfard University, have real power.
  - name: Nilthorn
    kind: place
    also: [scholars of Nilthorn]
    text: >-
      A place of scholars in the southwest, who hate Lurian's Holy King. His heir means to invade it. Owl Creek Abbey
      stands close by.
  - name: Margrest
    kind: place
    also: [warriors of Margrest]
    text: >-
      A place of warriors in the southwest, who hate Lurian's Holy King.
  - name: Thrabe
    kind: place
    also: [Thrabia, Thrabian]
    text: >-
      A small southwestern town, no friend to the Holy King. The whole region of Thrabia was ruled from here until the
      Venorvowens invaded, three centuries back.
  - name: Nabbold
    kind: place
    also: [town of Nabbold]
    text: >-
      A small town in the southwest. Like its neighbours, it hates the Holy King of Lurian.
  - name: Ohlzer
    kind: place
    also: [Ohlzer road]
    text: >-
      Ohlzer lies on one side of the gulch where the Canny Gulch Brigands hide. Kolth is on the other.
  - name: Kolth
    kind: place
    also: [annexation of Kolth]
    text: >-
      Duchess Tanziaxl of Prastia took Kolth last year, and nobody so much as drew a sword. Brigands hide in the gulch
      between here and Ohlzer.
  - name: Cormuek
    kind: place
    also: [Cormuek mine, the silver mine]
    text: >-
      A silver mine belonging to House Boolkeren. It used to pay handsomely.
  - name: the Ghant
    kind: place
    also: [Ghant River, River Ghant]
    text: >-
      The river on Murno's western edge, with Fromach on the far bank. It meets the Lower Vonnar in the north, at Anzol.
  - name: the Lower Vonnar
    kind: place
    also: [Vonnar, Vonnar River]
    text: >-
      A river that meets the Ghant to Murno's north. The free city of Anzol stands where they join.
  - name: the riverlands
    kind: place
    also: [riverland, river country]
    text: >-
      Werewolves are thick on the ground here, which is one of King Gere's many troubles.
  - name: the Lowlands
    kind: place
    also: [Murnoan Lowlands]
    text: >-
      The leaders of Clan Doneen are in hiding all over this part of Murno, and the Yazakir are looking for them.

  # Monsters
  - name: Monsters
    kind: monster
    also: [monster, beasts, creatures]
    text: >-
      Monsters are real, and children learn early what silver and stakes are for. Every one has a body with vital parts,
      so a spear will do for any of them. Most fight alone. A hurt one runs if a round passes without a Hit on it, and
      getting away restores it.
  - name: Albretz
    kind: monster
    also: [ghost, ghosts, spirit]
    text: >-
      Murno's word for a ghost. An Albretz cannot be seen, but it has a solid body and can be killed like anything else.
      It has 4 HP. Sorvan the Bright talks with them.
  - name: golem
    kind: monster
    also: [golems]
    text: >-
      The toughest of the common Monsters, at 12 HP. Gossip says that Fyneus Louffmir makes them at his pottery.
  - name: werewolf
    kind: monster
    also: [werewolves, wolf]
    text: >-
      A Monster of 10 HP. The riverlands are overrun with them. Any child could tell you about silver, though plain
      steel kills them too.
  - name: vampire
    kind: monster
    also: [vampires]
    text: >-
      A Monster of 8 HP. Any child could tell you about stakes, though a spear will serve. King Walfrip takes advice
      from at least one.
  - name: troll
    kind: monster
    also: [trolls]
    text: >-
      A Monster of 6 HP, as mortal as any other.
  - name: skeletons and zombies
    kind: monster
    also: [skeleton, skeletons, zombie, zombies, undead, swarm]
    text: >-
      Unlike other Monsters these usually come in a swarm, and they never run away.

  # Factions: institutions
  - name: the Counts Palantine
    kind: faction
    roll: "1.1"
    group: Institutions
    also: [Counts, Palantine, Palantines]
    text: >-
      The Starzingens' relations, friends and flatterers, who backed their coup. Margrave Karulus ranks first among them
      and sits in the Triumvirate.
  - name: the Taftan League
    kind: faction
    roll: "1.2"
    group: Institutions
    also: [Taftan, the League, merchants]
    text: >-
      A council of merchants, vastly rich, whose contracts reach every corner of Murno. Walfrip is hostile to it, and
      Karulus lately took the farmers' side against it.
  - name: Rathfard University
    kind: faction
    roll: "1.3"
    group: Institutions
    also: [Rathfard, the university, Edgmont Scholars, Sulzur College, Rhaemac, Fidallo Dreamsong]
    text: >-
      The scholars of Edgmont carry a good deal of weight. Their Sulzur College is home to two hugely popular speakers,
      Rhaemac the Curious and Fidallo Dreamsong.
  - name: the Church of Absolute Mercy
    kind: faction
    roll: "1.4"
    group: Institutions
    also: [the Church, Absolute Mercy, mendicants]
    text: >-
      A begging order with an insufferable amount of power. Its grip is showing the first signs of loosening.
  - name: the Notary General
    kind: faction
    roll: "1.5"
    group: Institutions
    also: [Notary, notaries]
    text: >-
      Titles change hands all the time in Murno, which makes this business both rich and influential.
  - name: Gladhurst Academy
    kind: faction
    roll: "1.6"
    group: Institutions
    also: [Gladhurst, Magus Pryneum, Pryneum, wizards, magic]
    text: >-
      Magus Pryneum heads this school of magic, which keeps its affairs to itself. One of its wizards was beheaded
      through an oversight of Karulus's.

  # Factions: guilds
  - name: the Purse & String
    kind: faction
    roll: "2.1"
    group: Guilds
    also: [Purse and String, tax collectors]
    text: >-
      They collect taxes, and nothing will cure them of it. It is doubtful that anyone appointed them.
  - name: the Yoke & Plough
    kind: faction
    roll: "2.2"
    group: Guilds
    also: [Yoke and Plough, farmers]
    text: >-
      Farmers who have banded together against war and unjust taxation. Karulus took their part in a recent quarrel with
      the Taftan League.
  - name: the Torch & Hammer
    kind: faction
    roll: "2.3"
    group: Guilds
    also: [Torch and Hammer, miners, smiths, miners union]
    text: >-
      The smiths' and miners' guild. It helped the Starzingens to invade, and is owed a fortune for it.
  - name: the Stone & Square
    kind: faction
    roll: "2.4"
    group: Guilds
    also: [Stone and Square, masons]
    text: >-
      The masons' guild, with deep ties in every town.
  - name: the Hoof & Fin
    kind: faction
    roll: "2.5"
    group: Guilds
    also: [Hoof and Fin, game wardens, wardens]
    text: >-
      Wardens of game. When a war or a Monster is on its way, they raise the alarm before anyone else.
  - name: the Stitch & Cleaver
    kind: faction
    roll: "2.6"
    group: Guilds
    also: [Stitch and Cleaver, hospitallers, surgeons]
    text: >-
      A guild of hospitallers. Whatever they cut off or take out becomes theirs.

  # Factions: cults
  - name: the Spear of Thrabia
    kind: faction
    roll: "3.1"
    group: Cults
    also: [the Spear, Thrabian zealots]
    text: >-
      A cult named for Thrabia, the region that Thrabe ruled until the Venorvowens marched in three centuries ago.
  - name: the Lionheart Alliance
    kind: faction
    roll: "3.2"
    group: Cults
    also: [Lionheart, the Alliance, loyalists]
    text: >-
      A secret society, faithful to the Venorvowens and hostile to the Starzingens. It never stops trying to crown one
      of the old house's grandchildren.
  - name: the Order of the Hārbrog
    kind: faction
    roll: "3.3"
    group: Cults
    also: [Hārbrog, Harbrog, the Order, assassins]
    text: >-
      Assassin monks with a single aim, which is that there should be no royalty left.
  - name: the Cult of the Illuminated Man
    kind: faction
    roll: "3.4"
    group: Cults
    also: [Illuminated Man, librarians]
    text: >-
      Librarians, who must be in charge of everything.
  - name: Owl Creek Abbey
    kind: faction
    roll: "3.5"
    group: Cults
    also: [Owl Creek, the abbey, parsons]
    text: >-
      An abbey on the edge of Nilthorn, where the parsons do not speak and the orchards they care for bear nothing.
      Refuse the wine.
  - name: the Midnight Parish
    kind: faction
    roll: "3.6"
    group: Cults
    also: [Midnight, the Parish]
    text: >-
      Wandering clergy who keep to the night. Their vassals are ferociously devoted to them.

  # Factions: gangs
  - name: the Ripflarian Gangs
    kind: faction
    roll: "4.1"
    group: Gangs
    also: [Ripflarian, Ripflarians, riverfolk, No Land]
    text: >-
      River people, who say that they belong to No Land. Karulus has all but shut their traders out with tariffs.
  - name: the Canny Gulch Brigands
    kind: faction
    roll: "4.2"
    group: Gangs
    also: [Canny Gulch, brigands, road agents]
    text: >-
      Highway robbers with more discipline and more scruples than you would expect. Their hideout is the gulch that
      separates Ohlzer from Kolth.
  - name: the Yazakir
    kind: faction
    roll: "4.3"
    group: Gangs
    also: [Arzenan soldiers]
    text: >-
      Arzena's crack troops, who serve Archon Valcchus. They are combing Murno's Lowlands for the chiefs of Clan Doneen.
      Walfrip has a few of them locked up.
  - name: the Baileymen
    kind: faction
    roll: "4.4"
    group: Gangs
    also: [Baileyman, jailbreakers]
    text: >-
      A gang from the south. Their notorious speciality is the dungeon at Wentzmor, whether you want to leave it or
      enter it.
  - name: the Wooly Draggles
    kind: faction
    roll: "4.5"
    group: Gangs
    also: [Draggles, Woolly Draggles, shepherds]
    text: >-
      They were shepherds, until Monsters took their sheep.
  - name: the Scuzzhounds
    kind: faction
    roll: "4.6"
    group: Gangs
    also: [Scuzzhound, gravediggers]
    text: >-
      They dig graves. They also sell excellent jewellery.

  # Factions: leaders
  - name: Ilgranto Golal
    kind: faction
    roll: "5.1"
    group: Leaders
    also: [Ilgranto, Golal, the child prince]
    text: >-
      The Holy King of Lurian's son, and still a child. Once his father is dead he intends to invade Nilthorn.
  - name: Massierto
    kind: faction
    roll: "5.2"
    group: Leaders
    also: [the painter]
    text: >-
      Celebrated for his paintings, and a leader of rebels. He is a prisoner in the dungeon at Wentzmor.
  - name: Rhuhau Starzingen
    kind: faction
    roll: "5.3"
    group: Leaders
    also: [Rhuhau, Braer]
    text: >-
      She is married to Braer, the third of King Gere's sons, and is searching for the jewels of the Venorvowens.
  - name: Fyneus Louffmir
    kind: faction
    roll: "5.4"
    group: Leaders
    also: [Fyneus, Louffmir, the potter]
    text: >-
      He keeps a pottery shop. People say that he makes golems in it.
  - name: Sorvan the Bright
    kind: faction
    roll: "5.5"
    group: Leaders
    also: [Sorvan, the shaman]
    text: >-
      A wandering shaman who talks with ghosts.
  - name: Alona Swaundlow
    kind: faction
    roll: "5.6"
    group: Leaders
    also: [Alona]
    text: >-
      She is scheming to supplant the Taftan League. It is meant to be a secret, and everyone knows.

  # Factions: houses
  - name: House Rosch
    kind: faction
    roll: "6.1"
    group: Houses
    also: [Rosch, landowners]
    text: >-
      A rich landed family. The pastures are theirs, though the sheep on them are House Swaundlow's.
  - name: House Swaundlow
    kind: faction
    roll: "6.2"
    group: Houses
    also: [Swaundlow, textilers]
    text: >-
      A family in the cloth trade. The sheep are theirs, though the grass under them is House Rosch's.
  - name: House Boolkeren
    kind: faction
    roll: "6.3"
    group: Houses
    also: [Boolkeren, prospectors]
    text: >-
      Prospectors who struck lucky. They own the silver mine at Cormuek, whose best days are behind it.
  - name: House Mofrey
    kind: faction
    roll: "6.4"
    group: Houses
    also: [Mofrey, Fromach exiles]
    text: >-
      Nobles banished from Fromach, with a raging appetite for power.
  - name: House Tanziaxl
    kind: faction
    roll: "6.5"
    group: Houses
    also: [Tanziaxl, Duchess Tanziaxl, the Duchess]
    text: >-
      The house of the Prastian duchess who has a free hand on Murno's border. Last year she added Kolth to her
      holdings, and no sword was drawn.
  - name: Clan Doneen
    kind: faction
    roll: "6.6"
    group: Houses
    also: [Doneen, refugees]
    text: >-
      Once the rulers of northern Arzena, and now refugees. They have fought Archon Valcchus and the Yazakir for ten
      years, and they are losing.
