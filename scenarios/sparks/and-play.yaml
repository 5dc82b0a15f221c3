# Free play's tables for And Play, which has no setting of its own. All of this is ours.
first_names:
  [Ada, Bram, Briar, Cass, Corin, Dara, Edda, Emrys, Fen, Gale, Hollis, Idris, Isolde, Jory, Kestrel, Lark, Linnet,
   Mabon, Merrin, Nye, Orla, Perrin, Rowan, Sorrel, Tam, Tansy, Una, Vesper, Wick, Yarrow]
last_names:
  [Applegarth, Brightwell, Cobb, Dapple, Evenfall, Farthing, Greenhalgh, Hearthstone, Ivers, Longmead, Marlowe,
   Nightingale, Overhill, Pennywhistle, Quill, Rushlight, Saltmarsh, Thistledown, Vane, Wintergreen]
trades:
  [beekeeper, lamplighter, hedge witch, ferry pilot, map maker, goat herd, travelling player, retired knight,
   well digger, tinker, star gazer, pearl diver, baker, dragon's bookkeeper, shrine keeper, fur trapper,
   glass blower, runaway page]
places:
  [the sunken orchard, the lighthouse, the goblin market, the old observatory, the salt flats, the hollow hill,
   the ferry stairs, the glass wood, the high pass, the drowned village, the giants' stair, the winter fair]
groups:
  [the lamplighters' guild, the river folk, the queen's surveyors, the goblin traders, the grey pilgrims,
   the hill clans, the college of weather, a company of players, the harbour watch, the night carters]
jobs:
  - - the lighthouse keeper
    - bring back the flame that was stolen from the lamp
    - a wrecker who keeps it in a jar
    - the wreckers' cove
  - - a village with a dry well
    - find out where the water has gone
    - a lonely giant who has dammed the spring
    - the high pass
  - - a beekeeper
    - fetch home a swarm that has learned to spell
    - the wizard who is dictating to it
    - the old observatory
  - - a baker's daughter
    - buy back her brother's shadow
    - the goblin who won it fairly
    - the goblin market
  - - the queen's surveyors
    - map a wood that moves at night
    - the oldest tree, which hates to be drawn
    - the glass wood
  - - a ghost with good manners
    - deliver a letter that is sixty years late
    - the nephew who would lose the house by it
    - the manor on the marsh
  - - a ferry pilot
    - free the ferry from whatever is holding it in midstream
    - a river spirit who is owed a toll
    - the ferry stairs
  - - a young dragon
    - return an egg to a nest without being seen
    - its mother, who counts them hourly
    - the smoking crag
  - - a company of players
    - rescue their leading man from a fairy court
    - a queen who wants the play never to end
    - the hollow hill
  - - a shrine keeper
    - carry a cracked bell to the only smith who can mend it
    - bandits who have heard that it is gold
    - the salt flats
  - - a retired knight
    - win back the sword that she lost at cards
    - a champion who cheats
    - the winter fair
  - - the hill clans
    - wake the spring, which is a month late
    - the frost that sits at its bedside
    - the sunken orchard
  - - a pearl diver
    - bring up the charter from a flooded town hall
    - the drowned mayor, who is still in office
    - the drowned village
  - - the college of weather
    - catch a storm that has slipped its leash
    - the child who is hiding it
    - the windmill on the down
  - - an innkeeper
    - find the guest who went down to the cellar last week
    - the kobolds who have crowned him
    - the tunnels under the inn
  - - a goat herd
    - lift the curse on a goat who used to be a judge
    - the witch whom he sentenced
    - the house on stilts
  - - the harbour watch
    - board a ship that came in with no crew
    - the cargo, which has hatched
    - the quarantine quay
  - - a map maker
    - close a door that opens on the wrong country
    - the smugglers who live by it
    - the back room of a chandler's
pay:
  [thirty gold pieces, a boat that bails itself, a true answer to one question, "supper and a bed, for life",
   a map with one more island than it should have, a lantern that shows footprints, the pick of the armoury,
   "a song about you, and a good one", a small and stubborn pony, "a key, with the lock to be found"]
catches:
  - It must be done before the new moon, which is tomorrow.
  - The patron caused the trouble, and has left that out.
  - A rival band has a day's start.
  - Nobody may draw a blade there, on pain of a curse.
  - The patron's small cousin has followed you.
  - The other side has a good reason, and will tell you it.
  - The only guide tells one lie a day.
  - The pay belongs to someone else.
  - Whatever you take from the place, it takes something of yours.
  - An old friend is working for the other side.
  - The way back will not be the way that you came.
  - Somebody important must never learn that it happened.
scenes:
  - - the way there
    - - ["the rope bridge has lost half of its planks", check chancy climbing]
      - ["the trail gives out at dusk, in country that all looks alike", check chancy tracking]
      - ["{person} blocks the road, and wants news before you pass", check probable persuasion]
      - ["the ford is running fast and cold", check chancy swimming]
      - ["wolves have kept pace with you since noon", fight 2 wolves]
      - ["scouts from {group} are camped across your path", check chancy stealth]
  - - the way in
    - - ["the door has a good lock, and a bell above it", check hard lockpicking]
      - ["{person} has the key, and no reason to lend it", check chancy persuasion]
      - ["a window stands open, a long way up", check chancy climbing]
      - ["the watchdog sleeps with one eye open", check chancy stealth]
      - ["the gate asks a riddle in a dead language", check hard lore]
      - ["a ward is chalked on the step, and is still fresh", check chancy magic]
  - - the catch
    - - ["{person} turns up, and demands to know your business", check chancy persuasion]
      - ["the stair folds flat beneath you", check chancy dodging]
      - ["goblins have come for the same thing, and got here first", fight 2 goblins]
      - ["every light goes out, and something breathes", check hard stealth]
      - ["somebody is lying hurt here, and time is short", check chancy healing]
      - ["the rooms are not in the order that they were", check chancy tracking]
  - - the heart of it
    - - ["they have a guardian, and it has seen you", fight guardian strikes 3]
      - ["they will listen, for as long as one candle burns", check chancy persuasion crucial]
      - ["they are asleep, right beside what you came for", check chancy stealth crucial]
      - ["they flee upward, and pull the ladder after them", check hard climbing]
      - ["an old bargain binds them, if you can recall its words", check hard lore crucial]
      - ["it is done, and the roof is coming down", check all probable dodging]
