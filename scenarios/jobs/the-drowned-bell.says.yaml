# Example lines for the options and topics of the-drowned-bell.yaml. Model-written.
quay:
  choices:
    accept:
      - take the job
      - we'll fetch it
      - count us in
      - I shake Tull's hand.
      - We agree to go for the bell.
      - I groan, tighten my boots and volunteer.
      - I promise the harbourmistress we'll be back in time.
      - Nine thousand people will never get up that path, so we set out for the drowned city.
      - yep lets go get it
      - '"Never mind the dues, Harbourmistress. We''ll do it for nothing."'
      - '"Oh, very well. I''d only drown in the queue anyway."'
      - '"A tenth is more than enough. You''ll have your bell."'
      - '"How could I refuse? Get ready to ring."'
      - I jump down off the quay. "Back in five hours, Tull."
    refuse:
      - decline
      - not us
      - turn her down
      - I shake my head and back away.
      - We join the line for the goat path.
      - I tell Tull to send someone else.
      - I want nothing to do with that wave.
      - Walking nine miles toward a tidal wave is lunacy, so we head for high ground.
      - nope im out
      - '"I''m honoured, Harbourmistress, but I must decline."'
      - '"Not for all the dues in the world."'
      - '"I''d love to help, only I can''t swim. Sorry."'
      - '"Keep your tenth. A dead man can''t spend it."'
      - I pick up my bag. "Good luck, Tull. I'm for the cliff."
  ideas:
    - look at the spire through a telescope
    - start sandbagging the harbour
    - I pray to the sea
    - widen the goat path
  talk:
    - The whole sea, just gone.
    - Six hours isn't long.
    - I haven't said yes yet.
    - a wave with a name, great
  topics:
    town_bell:
      - doesn't the town have a bell?
      - would another bell do?
      - can we ring the town's own bell?
      - could we cast a new one?
      - why that bell?
      - are there other bells?
    boats:
      - can people leave by boat?
      - is there another way out of town?
      - what about the ships?
      - is there a road inland?
      - can't they all evacuate?
      - could the path be widened?
    wall:
      - will the sea wall hold?
      - how high is the sea wall?
      - would sandbags help?
      - can the town be defended?
      - are there flood defences?
      - could we build a barrier?
seabed:
  choices:
    sail:
      - sail the boat
      - use the land yacht
      - ride the wind
      - I hop into the dinghy and hoist the canvas.
      - We borrow the boys' contraption.
      - I grab the tiller and let the gale push us.
      - We go by the boat on cartwheels.
      - With the wind dead behind us, I sheet in and send the little craft rattling over the sand.
      - boat w wheels obviously
      - '"Lend us your boat, boys!"'
      - '"Who needs brakes? All aboard."'
      - '"With this wind we''ll fly. Up sail!"'
      - '"Keep your horses, Tull. I''m a sailor."'
      - I seize the mainsheet. "Cast off, or whatever one does with wheels."
    ride:
      - saddle up
      - go on horseback
      - take the horses
      - I swing onto a post horse.
      - We ride hard for the spire.
      - I spur my mount across the flats.
      - We borrow the postman's steeds.
      - I trust four legs more than that contraption, so we canter off over the wet sand.
      - horses pls
      - '"We''ll have the horses, Tull."'
      - '"Mount up!"'
      - '"Giddy-up, girl, and mind the starfish."'
      - '"Nothing''s faster than the mail. Ride!"'
      - I gather the reins. "Hyah!"
    road:
      - go on foot
      - seek the paved way
      - jog there
      - I look under the kelp for paving stones.
      - We leg it along the ancient highway.
      - I trust my own two feet.
      - I hunt out the causeway to the old city and sprint.
      - There must once have been a road between the towns, so I kick the weed aside and follow it.
      - just run there
      - '"Neither, thanks. We''ll run."'
      - '"There''s a road under this weed somewhere."'
      - '"Look for milestones, and keep up."'
      - '"My own legs have never thrown me."'
      - I scrape away the kelp. "Find the cobbles and we can race there."
    tighten:
      - tighten the bolts on the wheels
      - fix the loose bolts
      - repair it first
      - I go over every nut with a spanner.
      - We fit a brake before we set off.
      - I check the bolts and tighten them.
      - make it safer first
      - '"Hand me a spanner, lads."'
      - '"Nobody moves until these bolts are tight."'
      - '"This needs a brake. Give me a minute."'
  ideas:
    - search for sunken treasure
    - collect some starfish
    - I build a kite
    - eat some kelp
  talk:
    - Look at those rainbows.
    - Those boys are geniuses or idiots.
    - I'm not getting in that dinghy.
    - the sea floor smells awful
  topics:
    brakes:
      - does the dinghy have brakes?
      - how does the dinghy stop?
      - is the dinghy safe?
      - can it be steered?
      - who built the dinghy?
      - has it been tested?
    fastest:
      - which is fastest?
      - which way is best?
      - how long will it take?
      - what's the quickest way?
      - which is safest?
      - how far is the city?
    sand:
      - is there any quicksand?
      - is the sand firm?
      - is the ground safe?
      - will it bear a horse?
      - what's under the kelp?
      - is it wet?
gleaners:
  choices:
    warn:
      - warn them
      - explain the danger
      - persuade the grandmother
      - I tell them the wave is coming.
      - We reason with the old lady.
      - I urge the fish gatherers to go home.
      - I give Cockle Lane the plain truth.
      - I pull up and patiently convince the matriarch that no turbot is worth drowning for.
      - tell em to go back
      - '"Grandmother, the Grey Mare is coming. Get to the cliff."'
      - '"The sea''s coming back, all at once. Please go home."'
      - '"Think of the babies, madam, and turn those prams round."'
      - '"I don''t want your patch. I want you alive."'
      - I take her arm. "Listen to me. You have five hours to get ashore."
    scare:
      - fake a monster
      - start a panic
      - frighten them home
      - I scream that there's a sea serpent.
      - I drape myself in weed and roar.
      - We trick them into fleeing.
      - I point behind them and shriek about a kraken.
      - The truth would take too long, so I invent a horrible beast to send them running for town.
      - yell sea monster lol
      - '"Sea serpent! Run for your lives!"'
      - '"Monster! It''s eaten three people already!"'
      - '"Look out, granny, it''s got teeth like oars!"'
      - '"Something huge is moving in that pool! Flee!"'
      - I wave my arms in terror. "The serpent! The serpent is loose!"
    pass:
      - ignore them
      - keep going
      - rush past
      - We carry on without a word.
      - I let them gather their fish.
      - I swerve round the prams.
      - We don't stop for Cockle Lane.
      - Forty people can't outweigh nine thousand, so I keep my eyes on the spire and hurry by.
      - not our problem, move on
      - '"Enjoy your lobsters, granny."'
      - '"No time. They''ll have to look after themselves."'
      - '"It''s all yours, madam. Just passing."'
      - '"Don''t stop. The bell comes first."'
      - I wave as we go by. "Good fishing!"
    turbot:
      - grab a turbot for lunch
      - take a fish
      - I grab a fish.
      - pick up one of the fish
      - pocket a turbot
      - help myself to a fish
      - I tuck a turbot under my arm.
      - We bag one of the big flatfish.
      - get some free fish
      - '"I''ll have this turbot."'
      - '"One fish for the road."'
      - '"Nobody wants this turbot, do they?"'
    lobsters:
      - steal her lobsters
      - grab the lobsters
      - snatch a lobster
      - nick the lobsters
      - I whip the lobsters from under her arms.
      - We use the lobsters as bait.
      - pinch a lobster
      - '"I''ll take those lobsters."'
      - '"Want your lobsters? Come and get them!"'
      - '"There go your lobsters, granny."'
    order:
      - buy all their fish if they deliver it
      - I pay them to go home
      - bribe them
      - We offer to buy the whole catch, on the cliff.
      - I say that fish fetches double in town.
      - I place an order for the lot.
      - offer them money to leave
      - '"I''ll buy every fish, if it''s on the clifftop by noon."'
      - '"Double price, delivered."'
      - '"Name your price for the whole catch."'
    gold:
      - pocket a doubloon
      - pick up some doubloons
      - grab the gold
      - I stoop for a coin.
      - We fill our pockets with gold.
      - I take one of the doubloons.
      - collect coins
      - '"That doubloon''s mine."'
      - '"Just one coin, for luck."'
      - '"No sense leaving gold for the sea."'
  ideas:
    - recruit them to carry the bell
  talk:
    - Nobody has told them.
    - That's a fine lobster.
    - I can't just leave them, can I.
    - free fish, who can blame them
  topics:
    infants:
      - are there babies in the prams?
      - how many children are there?
      - how many people are here?
      - who is out here?
      - what's in the prams?
      - are they all from one street?
    later:
      - can we warn them on the way back?
      - will they notice in time?
      - what happens if we leave them?
      - will they be safe?
      - would they drown?
      - can't someone else tell them?
    help:
      - could they carry the bell?
      - would they help us?
      - are they armed?
      - can they be hired?
      - would they take money?
      - are they any use?
galleon:
  choices:
    charge:
      - attack the crab
      - rush him
      - board the ship
      - I draw my sword and run at the monster.
      - We take the Admiral head on.
      - I hack at his claws.
      - I open fire on the giant shellfish.
      - He's in the only gap, so I give a war cry and go to crack that shell.
      - fight the crab
      - '"Have at you, you overgrown supper!"'
      - '"Prepare to be boarded!"'
      - '"Strike your colours or be sunk, crab!"'
      - '"Get the butter. Attack!"'
      - I level my spear. "For Port Merrow!"
    salute:
      - flatter the Admiral
      - pose as inspectors
      - play along
      - I snap to attention and salute.
      - I pretend to be from the Admiralty.
      - We bluff the crab with naval ceremony.
      - I compliment his hat and ask to review the ship.
      - I put on my best officer's voice and declare that we've come to look over his vessel.
      - salute the crab lol
      - '"Fleet inspection, Admiral! Permission to come aboard?"'
      - '"Good morning, sir! The Admiralty sends its compliments."'
      - '"What a splendid ship. We''re here to review her."'
      - '"Attention on deck! Present your guns for inspection."'
      - I touch my brow smartly. "Reporting for the naval review, sir."
      - '"Permission to pass, sir? We are on urgent naval business."'
      - '"Permission to come aboard, Admiral!"'
    under:
      - sneak underneath
      - duck below him
      - dart under the keel
      - I creep beneath the crab.
      - We scurry through under his belly.
      - I weave among his legs.
      - I crawl below the hull where he can't see.
      - While he's busy with his hat, we keep low and tiptoe right under the ship.
      - sneak under him
      - '"Stay low and go under him."'
      - '"He can''t aim at his own feet."'
      - '"Through the legs, quietly."'
      - '"There''s room beneath the hull. Follow me."'
      - I drop to a crouch. "Mind you don't get trodden on."
    detour:
      - the long way
      - avoid the crab
      - skirt the coral
      - We go around.
      - I look for another gap.
      - I give the Admiral a wide berth.
      - We trek along the reef to its end.
      - An hour is cheaper than a broadside, so we circle well out of his range.
      - go round, not worth it
      - '"I''m not arguing with cannon. We go round."'
      - '"The gap''s all yours, Admiral."'
      - '"Better an hour late than blown to bits."'
      - '"There must be another way past this reef."'
      - I back away. "Long way, everyone."
    hostage:
      - steal his hat
      - snatch the hat
      - knock his hat off
      - take the hat hostage
      - I shin up the eyestalk and grab his hat.
      - We ransom the hat for passage.
      - shoot the hat off
      - '"Nice hat. Mine now."'
      - '"Let us by or the hat gets it."'
      - '"Want your hat back, Admiral?"'
    feed:
      - throw him a fish
      - feed the crab
      - toss the turbot
      - bribe him with fish
      - I lob the turbot at his claws.
      - We distract him with the fish.
      - use the turbot as bait
      - '"Dinner, sir!"'
      - '"Fish for the Admiral''s table."'
      - '"Here, crabby, have a turbot."'
    spike:
      - stuff wet kelp in the cannon
      - I plug the cannon with seaweed
      - spike the guns
      - We block the muzzles with weed.
      - I wet his powder.
      - I sabotage the cannon.
      - clog the guns
      - '"Kelp down every barrel, quick."'
      - '"Let''s see him fire wet guns."'
      - '"Bung up those cannon."'
  ideas:
    - offer him a bigger shell
    - wave a white flag
  talk:
    - A crab in a hat.
    - Those claws are enormous.
    - I don't want to fight that.
    - of course it stands up
  topics:
    size:
      - how big is he?
      - how tall is the crab?
      - could we beat him?
      - how tough is he?
      - is he dangerous?
      - how strong are the claws?
    weak:
      - does he have a weak spot?
      - where is he soft?
      - is there a gap in his shell?
      - what's his weakness?
      - how could we hurt him?
      - is the ship sound?
    aboard:
      - is there anything aboard?
      - is there treasure in the ship?
      - what's in the galleon?
      - is it worth boarding?
      - what would we miss by going round?
      - what's in the cabin?
admiral:
  choices:
    powder:
      - blow the magazine
      - ignite the gunpowder
      - blow him up
      - I climb the hull and toss a flame in the powder store.
      - I scramble on deck to light the kegs.
      - We set off his ammunition.
      - I wriggle through a gunport with a burning match.
      - I swing up the rigging, drop my lantern among the barrels and dive clear of the explosion.
      - explode the powder
      - '"Keep him busy, I''m going for the magazine!"'
      - '"Fire in the hole!"'
      - '"Let''s see how you like your own gunpowder, Admiral."'
      - '"One spark below decks and he''s boiled crab."'
      - I scale the side, torch in hand. "Stand by for a bang!"
    mast:
      - cut down the mast
      - chop the mast
      - fell the mainmast
      - cut the rigging
      - I hack through the rotten mast.
      - We topple the mast on to his head.
      - shoot the stays
      - '"Timber!"'
      - '"Mind the mast, Admiral!"'
      - '"That mast''s rotten. Push!"'
  ideas:
    - knock his hat off
    - signal an apology with flags
    - I throw sand in his eyes
    - stuff kelp down the cannon
  questions:
    - What do the flags say?
    - How hurt is he?
    - Does he have a weak spot?
    - When will he fire next?
  talk:
    - How rude.
    - I'm being shelled by a shellfish.
    - This crab is tough.
    - I'm not going near that powder
cabin:
  choices:
    harpoon:
      - grab the spear
      - the weapon
      - choose the thunderbolt
      - I wrench the harpoon off the wall.
      - We want something to throw at her.
      - I pull down the barbed lance.
      - I arm myself with the whaling iron.
      - If we have to face that wave I'd like to hurt it, so the big javelin comes with me.
      - harpoon ofc
      - '"The harpoon''s mine."'
      - '"I mean to kill her, not ride her."'
      - '"Give me the pointy one."'
      - '"I''ll borrow your spear, Captain."'
      - I heft the shaft. "One good throw is all I need."
    bridle:
      - grab the reins
      - the silver harness
      - choose the tack
      - I unhook the bridle.
      - We want something to tame her with.
      - I tug down the bit and headstall.
      - I sling the silver halter over my shoulder.
      - She's a mare, after all, so I pick the thing that might let me ride her.
      - bridle pls
      - '"A horse needs a bridle."'
      - '"I''d rather tame her than spear her."'
      - '"Help me with these reins."'
      - '"The silver one. I''m going to ride that wave."'
      - I lift down the bit. "Let's see her fight this."
      - A knight knows what to do with a bridle. I take it.
    log:
      - read the captain's log
      - read the log
      - open the logbook
      - leaf through the journal
      - I turn to the last entry.
      - We go through the captain's papers.
      - study the ship's log
      - '"Let''s see what he wrote."'
      - '"Read me the last page."'
      - '"I''ll have that logbook."'
    both:
      - take both
      - grab both of them
      - both of them
      - take everything
      - I seize one in each hand.
      - We make off with both.
      - get the two of them
      - '"Both. Obviously."'
      - '"I''m not leaving either."'
      - '"One in each hand, and run!"'
  ideas:
    - search for gold
    - I try to carry off the table
    - look for sea charts
  talk:
    - Good brandy.
    - Neither did the captain much good.
    - The deck is really tilting.
    - decisions, decisions
  topics:
    captain:
      - what happened to the captain?
      - where is the crew?
      - whose ship was this?
      - is the captain here?
      - are there any bodies?
      - who lived here?
    deck:
      - how long before the deck goes?
      - is there time for both?
      - can we take both?
      - is the cabin safe?
      - why only one?
      - how much time do we have here?
    which:
      - are they magical?
      - which is better?
      - what does the harpoon do?
      - what does the bridle do?
      - which should we take?
      - how do they work?
    bottle:
      - pocket the brandy
      - pocket the brandy bottle
      - can we take the brandy?
      - is there any brandy left?
      - I have another drink
      - finish the bottle
gate:
  choices:
    open:
      - break it down
      - lift the bar
      - pick the lock
      - I put my shoulder to the doors.
      - We heave the gates apart.
      - I lever the entrance open.
      - I batter my way in at the front.
      - I knock off the barnacles, get a grip on the crossbeam and shove until something gives.
      - bash the gate open
      - '"Stand back, I''ll have this open."'
      - '"All together, push!"'
      - '"We''re going in by the front door."'
      - '"A hundred years of rust won''t stop me."'
      - I kick the timbers. "Open up, Old Merrow!"
      - blast the gate with the thunder harpoon
      - lift the bar off the gate
    scale:
      - scale the wall
      - go over the top
      - up the coral
      - I find handholds and start climbing.
      - We rope up to the battlements.
      - I clamber from window to window.
      - I scramble up the ramparts through the spray.
      - The coral is as good as a ladder, so I make my way up next to the falling water.
      - climb the wall
      - '"Give me a leg up."'
      - '"Over the wall. There''s plenty to hold on to."'
      - '"Race you to the top."'
      - '"Keep out of the waterfalls and don''t look down."'
      - I throw a line over the parapet. "Up we go."
    dive:
      - dive in
      - take the tunnel
      - through the drain
      - I hold my breath and plunge into the culvert.
      - We go under the wall.
      - I swim toward the blue lights.
      - I slip into the flooded channel.
      - It looks the quickest way, so I fill my lungs and kick along the underwater passage.
      - swim thru the pipe
      - '"Deep breath, everyone."'
      - '"We''re wet already. Into the drain."'
      - '"Those little lights are probably harmless. I''m swimming."'
      - '"Under the wall, and see you on the other side."'
      - I pinch my nose. "Last one in is a haddock."
    lure:
      - use the lantern
      - lure them with the lamp
      - float the lantern away
      - sacrifice the lantern
      - I set my lantern adrift as a decoy.
      - We draw the eels off with the light.
      - throw the lamp in
      - '"Follow the pretty light."'
      - '"Goodbye, lantern."'
      - '"They like lights? They can have mine."'
    bait:
      - throw the turbot in
      - feed the eels
      - use the fish as bait
      - toss them the fish
      - I fling the turbot far down the ditch.
      - We distract the lights with our fish.
      - drop the fish in the culvert
      - '"Breakfast, eels!"'
      - '"Fetch the fish."'
      - '"Let them have the turbot."'
    knock:
      - knock and call hello
      - knock on the gate
      - shout hello
      - call out to whoever is inside
      - I rap politely on the gate.
      - We hail the walls.
      - bang on the door
      - '"Hello? Anybody home?"'
      - '"Knock knock."'
      - '"Ahoy, the city!"'
  ideas:
    - break off some coral to sell
    - walk round looking for another entrance
    - I drop a stone on the blue lights
    - drink from a waterfall
  questions:
    - How tall are the walls?
  talk:
    - It's beautiful.
    - I don't trust those lights.
    - Waterfalls from every window.
    - I'm not swimming in that
  topics:
    lights:
      - what are the blue lights?
      - what's in the culvert?
      - are those eyes?
      - is the culvert safe?
      - what lives in the water?
      - are the lights alive?
    inside:
      - can we hear the bell from here?
      - is anyone inside?
      - can we hear anything?
      - is there any sign of life?
      - is the city empty?
      - what's behind the wall?
    barred:
      - who shut the gate?
      - why is it barred?
      - which side is the bar on?
      - who barred it?
      - is there another entrance?
      - is there a name on the bar?
eels:
  choices:
    plug:
      - drain the bath
      - yank the stopper
      - empty the pool
      - I swim to the bottom and haul on the chain.
      - We let the water out.
      - I tug the huge plug loose.
      - I flush the eels down the drain.
      - They can't fight without water, so I duck under and heave at the bronze bung.
      - pull the plug
      - '"It''s a bath! There must be a plug!"'
      - '"Cover me, I''m going for the drain."'
      - '"Bath time''s over."'
      - '"Down the plughole with you!"'
      - I gulp air and dive. "I'll empty this tub."
    statue:
      - topple the statue
      - push the nymph in
      - earth the eels
      - tip the bronze into the water
      - I put my shoulder to the statue.
      - We short them out with the nymph.
      - use the statue as a lightning rod
      - '"In you go, madam."'
      - '"Let''s see them bite bronze."'
      - '"Help me shove this statue!"'
  ideas:
    - climb onto a statue
    - tie two eels in a knot
    - throw soap at them
    - I drop my metal gear
    - toss them some fish
  questions:
    - How many eels are there?
    - How deep is the water?
    - Is there a door?
    - Does metal draw the lightning?
  talk:
    - My hair is standing on end.
    - So that's what the lights were.
    - Nice bathhouse, otherwise.
    - I hate eels
square:
  choices:
    shove:
      - push the whale
      - knock over the fountain
      - refloat the calf
      - We slide her downhill to the water.
      - I pull the statue down to free her.
      - I put my shoulder to the baby whale.
      - We drag the poor thing into the canal.
      - I smash the stonework that has her wedged, and we launch her over the slippery weed.
      - shove the whale in the canal
      - '"Come on, little one, let''s get you swimming."'
      - '"Down with the fountain, then everybody push!"'
      - '"It''s downhill to the canal. Heave!"'
      - '"Hold on, girl, you''re going for a slide."'
      - I loop a rope round the statue. "Once this falls, she'll roll free."
    tend:
      - keep her damp
      - cover her in seaweed
      - nurse the calf
      - I heap wet kelp on her back.
      - We shield her skin from the sun.
      - I wrap the whale in soaking wrack.
      - I make her comfortable where she lies.
      - The tide will be back in a few hours, so I blanket her in moist weed to stop her drying out.
      - put seaweed on her
      - '"There, there. This will keep you cool."'
      - '"Fetch weed, the wetter the better."'
      - '"You only have to last until the tide, little one."'
      - '"Cover everything but the blowhole."'
      - I pat a dripping armful onto her. "Better, sweetheart?"
    hurry:
      - leave the whale
      - on to the cathedral
      - keep moving
      - I walk past the calf.
      - We run up the street.
      - I look away and make for the bell.
      - We abandon her to the sun.
      - It breaks my heart, but a whole town is waiting, so we don't stop.
      - no time, skip the whale
      - '"Sorry, little one. We can''t stop."'
      - '"One whale or nine thousand people? Come on."'
      - '"The bell first."'
      - '"Don''t look at her. Keep walking."'
      - I turn uphill. "Your mother will have to find you."
    rain:
      - cast a rain spell
      - conjure a cloud
      - use magic to keep her wet
      - summon rain
      - I whistle up a shower.
      - We put a spell of drizzle on her.
      - make it rain
      - '"Rain, and stay there."'
      - '"I know a charm for this."'
      - '"One small cloud, coming up."'
    lever:
      - use the stocks as a lever
      - break up the stocks
      - slide her on the planks
      - lever her with the stocks
      - I pull the stocks apart for a ramp.
      - We lay the planks under her.
      - make a ramp
      - '"Get those planks under her."'
      - '"The stocks will do for a lever."'
      - '"We need a slipway."'
    sing:
      - sing whale song to her
      - sing to the calf
      - hum back at her
      - imitate her call
      - I make a noise like a door.
      - We answer her song.
      - call like her mother
      - '"Oooooo-eeee-ooo."'
      - '"Hush now, I''ll sing to you."'
      - '"Listen, I can do it too."'
    shops:
      - loot the shops
      - search the chandler's
      - look for rope
      - I rummage through the shops.
      - We go shopping.
      - I see what the chandler has left.
      - raid the stores
      - '"There must be rope in the chandler''s."'
      - '"Let''s try the shops."'
      - '"Anything useful in those shops?"'
  ideas:
    - put the calf out of her misery
    - I pick an anemone
    - try out the stocks
  questions:
    - Who is the statue on the fountain?
  talk:
    - Poor baby.
    - No longer than a barge, they say.
    - That eye is breaking my heart.
    - anemones in every shop
  topics:
    mother:
      - where is her mother?
      - will her mother come?
      - will she live until the sea returns?
      - what happens if we leave her?
      - how long has she got?
      - is she worth saving?
    weight:
      - how much does she weigh?
      - can we lift her?
      - how big is the calf?
      - could we carry her?
      - is she stuck fast?
      - how far is the canal?
    anyone:
      - is anyone else about?
      - are there footprints?
      - is the city deserted?
      - are we being watched?
      - any sign of people?
      - is there smoke anywhere?
close:
  choices:
    peal:
      - learn the peal
      - get a ringing lesson
      - practise with Minnow
      - I ask the girl to show me how the bell is rung.
      - We study the changes with the little ringer.
      - I get the child to go over the tune.
      - I memorise the pattern that turns the wave.
      - Over the soup I have Minnow drill me in the strokes until I know them by heart.
      - minnow teach me the song
      - '"Minnow, how do you ring her?"'
      - '"Will you show me the tune that stops the Mare?"'
      - '"I need a lesson, little bell-ringer."'
      - '"Tap it out for me, child, slowly."'
      - I put down my spoon. "What's the sequence, Minnow?"
    invite:
      - evacuate the Close
      - invite them ashore
      - apologise and persuade
      - I plead with the Dean to bring her people to Port Merrow.
      - We offer them new homes on land.
      - I say sorry and ask them to leave with us.
      - I urge everyone to pack up and follow the bell.
      - I own the wrong that was done, and try to convince the two hundred to move to town.
      - ask em to come with us
      - '"Yes, Dean, we''re sorry. Please come back with us."'
      - '"There''s room for all of you in Port Merrow."'
      - '"We left you once. We won''t leave you again, so pack your things."'
      - '"Bring your people to the shore, and the bell can save everyone."'
      - I kneel among the beans. "I beg you, leave this place and live under the sky."
    seize:
      - steal the bell
      - seize it anyway
      - take it by force
      - I push past the Dean to carry off the bell.
      - We take what we came for.
      - I rob them of it, whatever becomes of them.
      - We leave the pale folk to the flood.
      - Nine thousand outweighs two hundred, so the bell goes with us whether they like it or not.
      - just grab the bell, screw em
      - '"We''re taking it, Dean. Start running."'
      - '"Stand aside, old woman. I''m not asking."'
      - '"I didn''t come to apologise. I came for the bell."'
      - '"I hope you people can swim."'
      - I knock the boathook aside. "It goes to Port Merrow, and you can't stop us."
    stand:
      - ring it here
      - make a stand
      - defend from the spire
      - We face the wave at the cathedral.
      - I let them keep their bell and fight the Mare from the tower.
      - We gamble on saving both towns.
      - I decide the bell stays where it hangs.
      - Nobody has to lose a home if we stop her in deep water, so we wait for her on the steeple.
      - stay n fight the wave here
      - '"The bell stays, Dean. We''ll meet her here."'
      - '"Both towns or neither."'
      - '"She has to pass this spire, and we''ll be on it."'
      - '"Nobody''s moving. We turn the Mare from your tower."'
      - I look up at the steeple. "Keep your home. This is where we fight."
    washing:
      - help take in the washing
      - bring in the laundry
      - fold the sheets
      - unpeg the washing
      - I lend a hand with the laundry.
      - We get the washing off the line.
      - help with the chores
      - '"Let me get those sheets."'
      - '"Shall I take the washing in?"'
      - '"You''ll want that laundry in."'
  ideas:
    - send a signal to Tull
    - look for a second bell
    - I give Minnow my hat against the sun
  talk:
    - Two towns and one bell.
    - Good soup.
    - I won't drown these people.
    - imagine never seeing the sky
  topics:
    signal:
      - can we signal Tull?
      - can the town see us?
      - could we send a message?
      - can we ask Tull first?
      - is there time to go back?
      - does the town know about them?
    both:
      - can we save both towns?
      - is there a way to save everyone?
      - what are the risks?
      - how much stronger is she here?
      - what if we ring it here?
      - is there a third way?
    count:
      - how many children live here?
      - are they armed?
      - could they stop us?
      - how many people are there?
      - do they have boats?
      - would they fight?
    tower:
      - can we go up the tower?
      - can I look inside the bell?
      - can we see the bell first?
      - where is the bell?
      - how do we get to the belfry?
      - climb the tower and look inside the bell
belfry:
  choices:
    duel:
      - attack Jack
      - fight the giant
      - smash the automaton
      - I draw my weapon and charge the bronze man.
      - We take him on.
      - I swing at his metal knees.
      - I challenge the guardian for the bell.
      - There's no arguing with clockwork, so I go in to beat him to scrap.
      - hit the robot
      - '"Oh yes it is, Jack. Defend yourself!"'
      - '"It''s time, and I''ll prove it with this."'
      - '"Stand away from her or be melted down."'
      - '"Your hour has come, tin man."'
      - I raise my sword. "It is now."
      - '"Then have at you, sir!"'
      - '"Have at you!"'
    clock:
      - change the time
      - reset the clock
      - wind the hands forward
      - I climb out to the dial.
      - I trick Jack by making it the hour.
      - We push the minute hand to twelve.
      - I edge along the outside of the tower to tamper with the clock.
      - He only obeys the time, so I swing out through the arch and drag the pointers round.
      - mess w the clock so he thinks its time
      - '"Not time? Give me a minute with that dial."'
      - '"Keep him talking while I move the hands."'
      - '"I think your clock is slow, Jack. Let me fix it."'
      - '"If he wants noon, he shall have noon."'
      - I step out onto the ledge. "Check the clock again in a moment."
    sighted:
      - show him the Mare
      - turn him round
      - point at the horizon
      - make him look out to sea
      - I hold up something shiny so he can see behind him.
      - We turn his head towards the wave.
      - tell him the Mare is sighted
      - '"Look behind you, Jack."'
      - '"The Mare is sighted!"'
      - '"There she is, on the horizon."'
    oil:
      - oil his joints
      - oil Jack
      - pour lamp oil on his elbows
      - grease him
      - I empty my lantern into his hinges.
      - We see to that squeak.
      - lubricate the giant
      - '"Let me oil that for you."'
      - '"Hold still, this is oil."'
      - '"How about a drop of oil?"'
    pupil:
      - I fetch Minnow to talk to him
      - get Minnow
      - call the girl up
      - bring Minnow upstairs
      - We go down for the little ringer.
      - have Minnow vouch for us
      - send for Minnow
      - '"Minnow! Come up here!"'
      - '"Minnow will speak for us."'
      - '"We''re Minnow''s pupils."'
    hood:
      - wrap the awning over his head
      - blindfold Jack with the sailcloth
      - throw the awning over him
      - I hood him with the canvas.
      - We cover his eyes.
      - I pull the awning down on the giant.
      - bag his head
      - '"Lights out, Jack."'
      - '"Get that cloth over his head!"'
      - '"It''s night, Jack. Go to sleep."'
  ideas:
    - wait until it is time
    - jam the cogs with my dagger
    - stuff my ears with wax
  talk:
    - Three hundred steps, my legs.
    - Clemency is a pretty name.
    - I'd rather not fight that giant.
    - he's a stickler
  topics:
    glow:
      - why is the bell glowing?
      - why does it hum?
      - what is the green light?
      - is the bell alive?
      - is it safe to touch?
      - where is the light coming from?
    hung:
      - what holds the bell up?
      - how do we get it down?
      - how is it hung?
      - can we move it?
      - will the floor hold?
      - how far is the drop?
    view:
      - what can we see from here?
      - can we see the wave?
      - what's out of the arch?
      - is the Mare in sight?
      - what's behind the awning?
      - which way is he facing?
jack:
  choices:
    muffle:
      - muffle the bell
      - use the sailcloth
      - deaden the sound
      - I tear down the awning and throw it over Clemency.
      - We smother the bell in canvas.
      - I bundle her up so she can't ring.
      - I tie the cloth round the bronze.
      - To stop that dreadful note I swing round the bell with the sheet and lash it tight.
      - cover the bell w the tarp
      - '"Get that canvas round her!"'
      - '"Hush now, Clemency."'
      - '"Try ringing her through this, Jack."'
      - '"Grab the other end of the awning, we''ll gag the bell."'
      - I rip down the sailcloth. "That's enough noise."
    key:
      - unwind him
      - twist the key
      - release his spring
      - I dodge round to his back and turn the key.
      - I jump on his shoulders and crank it backwards.
      - We run his clockwork down.
      - I go for the winder.
      - While his hammer is raised I slip behind the giant and let the tension out of his works.
      - turn the key on his back
      - '"Distract him, I''ll get the key!"'
      - '"Time you wound down, Jack."'
      - '"Every clockwork toy has a key."'
      - '"Hold still while I let your spring out."'
      - I grab the handle between his shoulders. "Which way is off?"
  ideas:
    - trip him down the stairs
    - steal his hammer
    - pour sand in his cogs
    - I hide inside the bell
    - ask him what time it is
  questions:
    - How damaged is Jack?
    - Will the floor hold?
    - How long is his reach?
    - Is the bell cracked?
  talk:
    - He's quick for a clock.
    - My ears!
    - That hammer is bigger than me.
    - should have been more punctual
launch:
  choices:
    steer:
      - paddle the bell
      - ride the rapids
      - row for harbour
      - I use a pew as a rudder.
      - We keep her in the main channel.
      - I grab a church bench and row.
      - I pilot us through the white water.
      - I jam a plank over the rim and lean on it to hold us clear of the sandbanks.
      - steer w the pew
      - '"Hand me that pew, I''ll steer."'
      - '"Paddle, all of you! Hard to port!"'
      - '"Hold tight, we''re shooting the rapids."'
      - '"A bell''s only a round boat. I have the helm."'
      - I dig the bench into the current. "Straight down the middle!"
    harness:
      - lasso a foal
      - tame a breaker
      - hitch a tow
      - I throw a rope round one of the white horses.
      - We harness a wave to pull us.
      - I slip the reins over the nearest colt.
      - I snare one of the Mare's young.
      - As the herd draws level I drop a loop over a foaming neck and let it drag us home.
      - rope one of the water horses
      - '"Here, pony! Come and pull."'
      - '"Why row when there are horses?"'
      - '"Pass me the rope, I''ll catch that one."'
      - '"Gee up, little wave. To Port Merrow!"'
      - I whirl a noose. "You're going to work for us."
      - I throw the silver bridle over a foal
      - bridle a foal
    sail:
      - rig my cloak as a sail
      - rig a sail
      - hoist the awning
      - make a sail
      - I lash the sailcloth to a pew for a mast.
      - We spread the awning to the wind.
      - put up the sailcloth
      - '"Get that awning up!"'
      - '"We''ve a wind, let''s use it."'
      - '"Make sail!"'
  ideas:
    - jump out and swim
    - pour oil on the water
    - I lie down and let her drift
    - go back for the soup
  questions:
    - How long do we have?
  talk:
    - She floats!
    - I've been in worse boats.
    - Those foals are huge.
    - I'm going to be seasick
  topics:
    float:
      - how does four tons float?
      - is the bell leaking?
      - will it sink?
      - why does it float?
      - is there room for us all?
      - is it seaworthy?
    behind:
      - how close are the foals?
      - what are the foals?
      - can we outrun them?
      - what's chasing us?
      - can they be tamed?
      - are the breakers dangerous?
    others:
      - where are the people of the Close?
      - what about the Dean?
      - is Minnow safe?
      - is anyone following?
      - what's happening to the Close?
      - can we go back for them?
foals:
  choices:
    clang:
      - ring the bell
      - boot the clapper
      - sound Clemency
      - I stamp on the bell's tongue.
      - We make her toll to drive them off.
      - I slam the clapper against the side.
      - I give one great clang.
      - The sea obeys this bell, so I lash out with both feet and let the note break up the herd.
      - kick the dinger
      - '"Cover your ears!" I kick the clapper.'
      - '"Speak up, Clemency!"'
      - '"We''re sitting in a bell. Ring it!"'
      - '"Let''s see how you ponies like this note."'
      - I swing my boot at the iron tongue. "Bong, you brutes!"
    reef:
      - steer for the reef
      - scrape them off on the coral
      - swerve at the rocks
      - lead them on to the reef
      - I lean out and swing us at the coral.
      - We cut close to the rocks.
      - run them aground
      - '"Hard over, for the reef!"'
      - '"Let''s see them jump that coral."'
      - '"Lean! We''ll shave the rocks."'
  ideas:
    - bail with my helmet
    - offer them sugar lumps
    - jump on a foal's back
    - I stretch my cloak over the rim
    - whinny like their mother
  questions:
    - How many foals are there?
    - How fast are we filling?
    - How far is the shore?
    - Can a sword hurt water?
  talk:
    - We're sinking.
    - Playful, are they.
    - I used to like horses.
    - soaked again
hoist:
  choices:
    shoulder:
      - brace the beam
      - prop the crane
      - take the weight
      - I get my back under the splitting timber.
      - I support the arm with my bare hands.
      - We shore up the boom.
      - I hold the crane together with a spell.
      - I plant my feet on the quay and bear the whole load until the bell is hung.
      - hold the crane up
      - '"I''ve got the jib! Keep hauling!"'
      - '"Put it on my shoulders."'
      - '"It won''t break while I''m under it, Tull."'
      - '"Hurry, I can''t hold this beam for ever!"'
      - I set my back to the wood. "Heave away, I'll be the prop."
    block:
      - unjam the chain
      - shoot the pin
      - clear the pulley
      - I climb the crane to work the chain loose.
      - I put an arrow through the pin.
      - We knock the snag out of the tackle.
      - I fix the stuck sheave.
      - I shin up forty feet and hammer at the block until the links run again.
      - unstick the chain
      - '"It''s the pulley! I''ll clear it."'
      - '"One shot at that pin and she''ll run."'
      - '"Hold on, Tull, I''m going up to the block."'
      - '"Stand from under, I''m freeing the chain."'
      - I take aim at the tackle. "Get ready to haul when it gives."
    crates:
      - pile fish crates under the bell
      - stack the crates
      - build a tower of boxes
      - prop the bell on crates
      - I start a chain of people passing crates.
      - We crib her up on herring boxes.
      - use the crates
      - '"Crates! Everyone, bring crates!"'
      - '"Stack them under her."'
      - '"Get those boxes over here."'
  ideas:
    - ring the bell where it hangs
    - I tell everyone to run
    - lower it back to the ground
  questions:
    - How long until the wave?
  talk:
    - Built for herring, wonderful.
    - I don't like that sky.
    - That jib sounds bad.
    - so close now
  topics:
    height:
      - how high must the bell go?
      - can we ring it where it hangs?
      - why not ring it on the ground?
      - how much further?
      - does it have to be hung?
      - is ten feet enough?
    green:
      - why is the sky green?
      - is that the Mare?
      - what's happening out at sea?
      - can we see her yet?
      - what's wrong with the sky?
      - where has the sun gone?
    streets:
      - what if the crane breaks?
      - are the low streets empty?
      - who lives in the low streets?
      - what happens if we drop it?
      - can it be rigged again?
      - will the bell crack?
spire:
  choices:
    drink:
      - swig the flask
      - raise a toast
      - have a nip
      - I uncork the Dean's gift and gulp.
      - We pass the liquor round.
      - I take a pull for courage.
      - I toast the Close and Port Merrow.
      - While there's still a moment I knock back whatever the old woman sent up.
      - chug the flask
      - '"To Port Merrow, and to the Close!"'
      - '"Your health, Dean."'
      - '"One for courage."'
      - '"Here''s to being alive at teatime."'
      - I lift the flask. "Bottoms up."
    call:
      - challenge the wave
      - summon her
      - shout her name
      - I bellow at the horizon for the Grey Mare.
      - We taunt her into coming our way.
      - I yell that we're ready.
      - I hail the great wave.
      - I stand up by the weathercock, brandish the boathook and dare her to face us.
      - yell for the mare, bring it on
      - '"Grey Mare! Over here!"'
      - '"Come on then, you old nag!"'
      - '"Mare! I name you and I defy you!"'
      - '"We''re waiting, Grey Mare. Come and get us."'
      - I cup my hands. "This way, horse, if you dare!"
    lash:
      - lash myself to the spire
      - tie ourselves on
      - rope up
      - tie myself to the weathercock
      - I knot a line round my waist and the spire.
      - We make ourselves fast.
      - secure a safety line
      - '"Tie yourselves on."'
      - '"I''m not getting washed off this."'
      - '"Pass me that rope''s end."'
  ideas:
    - wave a flag at Port Merrow
    - sharpen the boathook
    - I spin the weathercock
    - climb back down
  questions:
    - What's in the flask?
  talk:
    - What a view.
    - Tull is going to kill us.
    - That white line is getting thicker.
    - I'm not thirsty, just terrified
  topics:
    hold:
      - will the spire hold?
      - is it safe up here?
      - could we be swept off?
      - is there anything to hold on to?
      - how high are we?
      - how much does it sway?
    town:
      - can we see the town from here?
      - what is Tull doing?
      - do they know we're staying?
      - how is the goat path going?
      - can they see us?
      - what's happening on shore?
    far:
      - how far off is she?
      - when will she get here?
      - is she close?
      - can we see her?
      - how long must we wait?
      - is the ringing working?
mare:
  choices:
    ring:
      - toll the bell
      - sound Clemency
      - play Minnow's tune
      - I seize the bell rope and ring the changes.
      - We ring out the old pattern.
      - I pull the strokes in the proper order.
      - I make the bell sing at her.
      - I throw my weight on the rope and sound the sequence that sends the sea back.
      - ring the bell!!
      - '"Sing, Clemency!"'
      - '"Give me the rope, I know the peal."'
      - '"Hear that, Mare? Turn back!"'
      - '"This is how it goes, isn''t it, Minnow?"'
      - I haul on the bell rope. "Ring, for all our lives!"
    hobble:
      - chain her legs
      - trip the Mare
      - shackle her hooves
      - I run underneath with an anchor chain.
      - We tangle her forelegs.
      - I wind iron links round her fetlocks.
      - I fetter the great horse.
      - Dodging the stamping feet, I loop a chain from ankle to ankle to bring her down.
      - tie up her legs
      - '"Pass me that chain, I''m going for her legs!"'
      - '"Let''s see you gallop in irons."'
      - '"Trip her and she''ll fall like any horse."'
      - '"Mind the hooves, I''m going under!"'
      - I dash in with the shackle. "Hold still, my lady."
    throw:
      - hurl the spear
      - harpoon her
      - loose the thunderbolt
      - I fling the harpoon at her heart.
      - I launch the lightning lance.
      - We use the weapon from the galleon.
      - I cast the barbed iron into the wave.
      - I draw back my arm and send the old captain's javelin straight at her chest.
      - yeet the harpoon
      - '"Eat thunder!"'
      - '"This harpoon was made for you."'
      - '"Thar she blows!" I let the spear fly.'
      - '"One throw, and it doesn''t miss."'
      - I heft the thunderbolt. "With the captain's compliments!"
    bridle:
      - bridle her
      - tame the Mare
      - get the bit in
      - I jump for her mane with the reins.
      - I try to mount the wave.
      - We get the silver harness over her nose.
      - I spring at her face and force the bit between her teeth.
      - As her head comes down I launch myself, halter in hand, to break her like any horse.
      - jump on n bridle her
      - '"Whoa, girl! Open wide."'
      - '"Time somebody broke you to the rein."'
      - '"I''m going to ride her!"'
      - '"Boost me at her head, I have the bridle."'
      - I leap with the silver bit. "You're mine now, Mare."
    release:
      - free the foal
      - let the foal out
      - pull the pin from the clapper
      - give her back her foal
      - I crawl under the bell and draw the pin.
      - We release what is in the clapper.
      - open the clapper
      - '"Here''s your foal. Take him!"'
      - '"Go to your mother."'
      - '"We''ve got something of yours!"'
  ideas:
    - offer her an apple
    - call to the whales inside her
    - I surf on a door
    - pour oil on the water
    - tie myself to something solid
  questions:
    - Is she weakening?
    - How long before she's past?
    - Can weapons hurt her?
    - Are the whales alive?
  talk:
    - Three hundred feet.
    - She's beautiful.
    - There are whales in her chest.
    - we're going to need a bigger bell
queue:
  choices:
    cart:
      - shove the cart off
      - clear the path
      - tip it over
      - I put my shoulder to the wagon.
      - We push the wreck off the cliff.
      - I lift the thing out of the way.
      - I send the blockage tumbling.
      - With the whole town stuck behind us, I get under the axle and topple it into the drop.
      - yeet the cart
      - '"Sorry about your cart. Over it goes!"'
      - '"Help me push, everyone!"'
      - '"Look out below!"'
      - '"Stand back, children, I''m clearing the road."'
      - I grip a wheel. "One, two, heave!"
    hoist:
      - lower the basket
      - release the brake
      - reach the winch
      - I climb up to the quarry crane.
      - I shoot the catch so the hoist drops.
      - We get the lift working for the children.
      - I scramble up the rock and let the rope down.
      - If I can free that winch, the infants can ride to the top a class at a time.
      - get the hoist down
      - '"Who wants a ride in a basket, children?"'
      - '"I''ll get that hoist down. Wait here."'
      - '"One arrow in the brake should do it."'
      - '"Give me a boost, I can reach the winch."'
      - I start up the cliff face. "We'll lift them out."
    luggage:
      - I make people drop their luggage
      - dump the baggage
      - throw the harp off
      - get rid of the mangle
      - We go down the line tossing belongings over.
      - tell them to leave their things
      - no luggage
      - '"Drop everything!"'
      - '"Leave the mangle, madam."'
      - '"People only! Bags over the side!"'
  ideas:
    - climb over the cart and leave
    - lead the infants in a song
    - go after the lifeboat crew
    - look for another path
  questions:
    - Whose cart is it?
    - How long until the wave?
  talk:
    - Somebody brought a mangle.
    - That should have been us out there.
    - What a polite queue.
    - those poor infants
  topics:
    crew:
      - what happened to the lifeboat crew?
      - are the crew alive?
      - can we still go for the bell?
      - could we catch them up?
      - what stood up?
      - is the bell coming?
    behind:
      - how many are behind us?
      - how long is the queue?
      - how many will get up?
      - who is still below?
      - how many children are there?
      - is everyone going to make it?
    other:
      - is there another path?
      - can we climb the cliff?
      - is there a way round the cart?
      - can people get past?
      - is there a short cut?
      - how wide is the path?
ledge:
  choices:
    boulder:
      - roll boulders down the cliff
      - push a rock on them
      - start a rockslide
      - drop a boulder
      - I kick the chock from under a boulder.
      - We lever a stone over the edge.
      - use the boulders
      - '"Look out below!"'
      - '"Have a rock."'
      - '"Help me shift this boulder."'
    net:
      - hang the net
      - lower a net to the crowd
      - make a ladder of the net
      - throw down the herring net
      - I peg a net down the cliff.
      - We rig a scramble net.
      - let them climb the net
      - '"Up the net, all of you!"'
      - '"Grab the net!"'
      - '"Forget the path, climb this."'
    hold:
      - defend the bend
      - help Tull
      - fight the foals
      - I run back down to protect the crowd.
      - We make a stand on the path.
      - I draw my sword and join the harbourmistress.
      - I put myself between the breakers and the people.
      - Safety can wait; I shove my way downhill to buy the stragglers some minutes.
      - go help tull fight
      - '"Hang on, Tull, we''re coming!"'
      - '"Keep climbing, all of you. We''ll hold them here."'
      - '"I said no once today. Not twice."'
      - '"Get behind me! Back, you white devils!"'
      - I turn downhill. "Room for one more, Harbourmistress?"
    top:
      - climb to safety
      - save ourselves
      - reach the top
      - I go up the last few steps.
      - We get onto the clifftop.
      - I turn my back on Tull and keep climbing.
      - I flee to the high ground.
      - There's nothing I can do against the sea, so I scramble up to the grass and live.
      - just go up
      - '"Sorry, Tull. I want to live."'
      - '"Ten more steps. Don''t look back."'
      - '"It''s not our fight. Up!"'
      - '"We''re nearly safe, keep going."'
      - I face the summit. "I'm no hero."
  ideas:
    - lower a rope to the crowd
    - I pray
    - carry a child on my shoulders
  talk:
    - She's fighting the sea with an oar.
    - Only ten steps.
    - Don't push, she says.
    - we should have fetched that bell
  topics:
    high:
      - is the cliff high enough?
      - are we safe at the top?
      - will the wave reach us?
      - how high will it come?
      - is the clifftop safe?
      - how high is the cliff?
    foals:
      - how many foals are there?
      - can they be fought?
      - can a sword hurt water?
      - how dangerous are they?
      - what are those things?
      - could we hold them?
    below:
      - how many people are still below?
      - how close is the Mare?
      - how long have we got?
      - who is at the bend?
      - can they all get up?
      - would it make a difference?
tull:
  topics:
    herself:
      - why don't you go yourself?
      - will you come with us?
      - ask Tull to come along
      - who are you?
      - why us?
      - what will you be doing?
    mare:
      - why is she called the Grey Mare?
      - what is the Mare?
      - tell me about the wave
      - how big is the wave?
      - can she be killed?
      - what does the wave want?
    last:
      - what happened last time?
      - how did the old city drown?
      - has this happened before?
      - what happened a hundred years ago?
      - why did the bell fail?
      - did anyone survive?
    gate:
      - who barred the gate?
      - who shut the gate?
      - was it your family?
      - what are you hiding?
      - tell me about your grandfather
      - who locked them in?
    ringer:
      - who rings the bell out there?
      - is someone alive out there?
      - is it ghosts?
      - who is ringing it?
      - does anyone live in the city?
      - what do you hear on still nights?
    back:
      - how do we get the bell back?
      - how do we carry four tons?
      - how heavy is the bell?
      - how are we meant to move it?
      - do we get a cart?
      - what about the way home?
    pay:
      - what about the pay?
      - how much is a tenth?
      - can we have more money?
      - can we be paid in advance?
      - what are the dues worth?
      - what's in it for us?
      - we haggle for a fifth of the dues
      - can you make it a fifth?
    crane:
      - is there a stronger crane?
      - find another crane
      - will the crane hold?
      - is this all you've got?
      - how do we get it up?
      - what else can we use?
    run:
      - Tull, get up here!
      - shout at Tull to run
      - why don't you run?
      - come up, Tull
      - how long can you hold?
      - are you coming?
    loan:
      - can you lend me a horse?
      - can we borrow a cart?
      - have you any rope?
      - can we borrow some gear?
      - what can you give us?
      - do we get any equipment?
    missing:
      - has anyone else gone out on the sand?
      - is anybody missing?
      - is everyone accounted for?
      - is anyone out there already?
      - are we the first to go out?
      - will we meet anyone on the way?
    homes:
      - will you take these people in?
      - these people need homes
      - where will the Close live?
      - did you know there were people out there?
      - what about the survivors?
      - have you room for two hundred more?
gran:
  topics:
    name:
      - what's your name, grandmother?
      - who are you?
      - are you in charge?
      - are these your family?
      - where are you from?
      - what do they call you?
    sea:
      - where do you think the sea has gone?
      - didn't you wonder about the tide?
      - has nobody told you?
      - what are you doing out here?
      - aren't you afraid?
      - why are you so far out?
    rhyme:
      - do you know any old stories?
      - have you heard of the Grey Mare?
      - what did your mother tell you?
      - is there a rhyme about her?
      - what do you know about the bell?
      - know any songs about the wave?
    gold:
      - where did the doubloons come from?
      - whose gold is that?
      - what's up ahead?
      - seen anything dangerous?
      - is there a wreck near here?
      - have you been to the reef?
    babies:
      - how fast can a pram go?
      - could the babies outrun the tide?
      - can the babies swim?
      - what about the babies?
      - how long would you take to walk back?
      - who will carry the children?
    further:
      - is anyone further out than you?
      - what lies ahead?
      - is this all of you?
      - have you seen the old city?
      - did anybody go on ahead?
      - what is out there?
crab:
  topics:
    rank:
      - who are you?
      - can the crab talk?
      - what's your rank?
      - who made you admiral?
      - what's the ship called?
      - where is your fleet?
    passage:
      - may we pass?
      - can we get by?
      - can we get past, please?
      - will you let us through?
      - what do you want?
      - why are you blocking the gap?
      - is there a toll?
      - could you move?
    guns:
      - are the cannon loaded?
      - do the guns work?
      - how often can you fire?
      - would you shoot us?
      - how many guns have you got?
      - where do you keep the powder?
    mare:
      - have you met the Grey Mare?
      - what about the wave?
      - how do we beat the Mare?
      - what happened to your ship?
      - do you know the sea is coming back?
      - any advice, sir?
      - what do you keep in your cabin?
      - what is in your cabin?
      - what have you got aboard?
    hat:
      - where did you get that hat?
      - what a fine hat
      - is that your hat?
      - tell me about the hat
      - may I try your hat?
      - why do you wear a hat?
dean:
  topics:
    living:
      - how have you survived down here?
      - what do you eat?
      - who are you people?
      - how do you breathe?
      - what is it like living here?
      - how did you last a century?
    bell:
      - how does the bell hold the water off?
      - is there a second bell?
      - what happens if we take it?
      - why does it work?
      - could we borrow the bell?
      - is the bell magic?
    gate:
      - who barred the gate?
      - what happened to your mother?
      - why are you angry?
      - what do you want from us?
      - what would it take?
      - can you forgive the town?
    leaving:
      - could you walk to the shore?
      - how long would you need to pack?
      - would you ever leave?
      - can your people swim?
      - what would you need ashore?
      - is there any way to move you all?
    jack:
      - who is Jack?
      - what's in the belfry?
      - is the bell guarded?
      - how do we get past Jack?
      - any dangers upstairs?
      - who strikes the hours?
    foal:
      - what is inside the bell?
      - what does the Mare want?
      - why does the bell kick?
      - what did you take from her?
      - how was the bell made?
      - is something alive in it?
minnow:
  topics:
    nights:
      - is it you who rings at night?
      - who rings the bell?
      - why do you ring on still nights?
      - did you know we can hear you?
      - how long have you been a ringer?
      - who taught you?
    soup:
      - what's in the soup?
      - ask for more soup
      - is there any more?
      - did you make this?
      - what am I eating?
      - what flavour is this?
      - eat the soup
      - is there any more soup?
    sky:
      - what do you think of the sky?
      - have you seen the sun before?
      - would you like to live on land?
      - are you frightened?
      - do you want to come with us?
      - how do you like it up here?
    bell:
      - what's the bell like?
      - tell me about Clemency
      - is there anything odd about the bell?
      - why does it hum?
      - do you like the bell?
      - what have you noticed up there?
    jack:
      - is Jack your friend?
      - does Jack let you ring?
      - how do you get past Jack?
      - are you scared of Jack?
      - does Jack have a weakness?
      - will Jack listen to you?
striker:
  topics:
    when:
      - when will it be time, Jack?
      - what are you waiting for?
      - what time is it?
      - when may we ring?
      - what are your orders?
      - are there any exceptions?
    maker:
      - who built you?
      - who are you?
      - who built him?
      - how old are you?
      - what are you?
      - who winds you up?
    ringers:
      - why did the ringers run?
      - what happened last time?
      - why didn't you ring it?
      - did you see the city drown?
      - were you here for the flood?
      - was it your fault?
    town:
      - don't you care about the town?
      - do you know people will drown?
      - what about nine thousand lives?
      - can't you make an exception?
      - have you no heart?
      - do you know what's at stake?
    clapper:
      - what is inside the bell?
      - what's in the clapper?
      - why does it kick?
      - is something alive in there?
      - what are you really guarding?
      - what does the Mare want?
