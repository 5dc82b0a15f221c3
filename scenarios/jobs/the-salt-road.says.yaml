# Example lines for the options of the-salt-road.yaml. Model-written.
works:
  choices:
    accept:
      - take the job
      - we'll go
      - agree to it
      - I shake the reeve's hand.
      - We'll lead her mules over the Pan.
      - I grumble about the pay but pick up the halters.
      - I promise to get the salt to Keld before the snow.
      - Four hundred people will starve otherwise, so we sign on for the crossing.
      - ok im in
      - '"Keep your silver, Edda. A seat by the fire is enough."'
      - '"It''s madness, but you can''t walk it, so I suppose we must."'
      - '"Thirty? I wouldn''t cross a street for thirty. Forty, and we leave now."'
      - '"I can''t very well say no, Reeve. Your town will have its salt."'
      - I take the lead rope. "Rest that foot. We'll look for your son on the way."
    refuse:
      - decline
      - no thanks
      - turn it down
      - I shake my head and walk off.
      - We aren't crossing that desert.
      - I tell the reeve to hire somebody else.
      - I wish her well and head for the inn.
      - Five days on four days of water is suicide, and we want nothing to do with it.
      - nah pass
      - '"I''m sorry for your town, Edda, but I must say no."'
      - '"Not for thirty silver, nor three hundred."'
      - '"I wish I could help, Reeve. I truly can''t."'
      - '"Keep your money. That road killed your son and it won''t have me."'
      - I hand back the halter. "It's a kind offer, but find another drover."
  ideas:
    - I treat her swollen foot
    - look over the mules' hooves
    - taste the salt
    - try to hire a camel
    - send a pigeon to Keld
  questions:
    - '"When did Davin set out?"'
    - Is there any water on the Pan?
    - '"Why not go by the coast?"'
    - '"Are there bandits out there?"'
  talk:
    - Five days across and water for four.
    - That foot looks bad.
    - I haven't decided yet.
    - never liked mules much
yard:
  choices:
    cask:
      - buy the barrel
      - extra water
      - the keg
      - I spend the coin on more to drink.
      - We strap the cask to a mule.
      - I pick the water.
      - I roll the little barrel out of the store.
      - We are a day short as it is, so I choose the thing that keeps thirst off.
      - water pls
      - '"The cask, storeman."'
      - '"You can''t drink a map, Edda."'
      - '"Five days'' walk needs five days'' water."'
      - '"Fill that keg to the brim and we''ll have it."'
      - I slap the barrel. "This one. I don't mean to die thirsty."
    chart:
      - buy the map
      - the drover's chart
      - get directions
      - I spend the coin on the map.
      - We want to know the route.
      - I roll up the chart and tuck it in my coat.
      - I choose the parchment showing the firm ground.
      - Getting lost would kill us quickest, so I go for the plan of the crossing.
      - map i guess
      - '"The map, please."'
      - '"I''d sooner know where I''m going, Edda."'
      - '"Give us that chart, storeman."'
      - '"With the way marked we won''t waste a step."'
      - I tap the drawing of the Pan. "We'll have this."
    pack:
      - the drover's kit
      - buy the pack
      - rope and medicine
      - I shoulder the dead man's bag.
      - We get the gear.
      - I spend the coin on the knapsack.
      - I choose the coil of line and the remedies.
      - Somebody is bound to fall or get hurt, so I pick the bundle with the rope and healing herbs.
      - dead guys backpack
      - '"The pack. He has no more use for it."'
      - '"You always need rope, Edda."'
      - '"I''ll have the drover''s things, storeman."'
      - '"Those herbs may save a life. Wrap them up."'
      - I lift the satchel. "Let's hope it brings us better luck than him."
  ideas:
    - steal from the store
    - haggle to get all three
    - unlock the rakers' irons
    - I give the coin back to Edda
    - punch the storeman
  questions:
    - '"How did the drover die?"'
    - Why are the rakers in irons?
    - '"Which would you choose, Edda?"'
    - Who runs the Company?
  talk:
    - One coin doesn't go far.
    - I hate this Company already.
    - Those poor rakers.
    - he won't even look at them
pan:
  choices:
    day:
      - travel in daylight
      - follow the posts
      - brave the sun
      - We set off at sunrise.
      - I wrap my head and trudge through the glare.
      - We walk while we can see the markers.
      - I put up with the scorching.
      - Better burnt than lost, so we go from post to post under the noon sun.
      - go by day
      - '"Hats on. We walk in the sun."'
      - '"I''d rather sweat than lose the road."'
      - '"We go while it''s light and keep the posts in view."'
      - '"A bit of heat never killed me. Come on, mules."'
      - I squint into the glare. "Dawn to dusk, and no complaining."
    night:
      - travel after dark
      - navigate by stars
      - wait for sunset
      - We move in the cool of the night.
      - I take a bearing from the constellations.
      - We lie up until dusk, then walk.
      - I guide the mules by moonlight.
      - To keep out of the heat we sleep through the afternoon and trust the sky to lead us.
      - go at nite
      - '"We leave when the sun goes down."'
      - '"I can read the stars. Follow me."'
      - '"Better dark than roasted."'
      - '"Keep the Ladle ahead of us and we''ll be fine."'
      - I look up at the sky. "Night marches. It's cooler."
  ideas:
    - rig a sunshade from sacking
    - dig down for water
    - I carve my name on a post
    - ride one of the mules
    - turn back to the works
  questions:
    - Why does the ground creak?
    - How far apart are the posts?
    - Is there a moon tonight?
    - How much water do we have?
  talk:
    - It's so white.
    - I don't like that creaking.
    - Hard to believe this was a sea.
    - the sun can see you, lovely
crust:
  choices:
    haul:
      - pull him free
      - drag the mule out
      - heave on the halter
      - I grab Bishop's bridle and lean back.
      - We tie a rope on and tug.
      - I brace on firm ground and pull, load and all.
      - I hitch the other mules to tow him clear.
      - I stay out of the muck, seize his harness and trust the leather to take the strain.
      - yank him out
      - '"Come on, Bishop, up you come!"'
      - '"Everyone on the rope. Heave!"'
      - '"Pray those straps hold, and pull."'
      - '"I''ve got your head, you stupid beast. Out!"'
      - I wrap the lead round my fist. "On three, we drag him."
    wade:
      - unload him
      - wade in
      - rescue the sacks
      - I jump into the mire and unbuckle the load.
      - I crawl out on my belly to lighten him.
      - We hand the bags back one at a time.
      - I get down in the ooze beside Bishop.
      - It's the weight that is sinking him, so I plunge in and throw the salt to solid ground.
      - go in the mud n get the bags off
      - '"I''m going in. Catch the sacks."'
      - '"Hold still, Bishop, let me get this weight off you."'
      - '"Unload him first and he''ll float."'
      - '"It''s only skin. Form a chain and take these from me."'
      - I strip off my shirt and slide in. "First bag coming!"
  ideas:
    - put Bishop out of his misery
    - abandon the mule and go on
    - round up the other three
    - lure him with an apple
    - I shout for help
  questions:
    - How deep is the mud?
    - How fast is he sinking?
    - Is the crust safe where I stand?
    - Why is he called Bishop?
  talk:
    - Oh, Bishop.
    - The other mules are no help.
    - That mud stinks.
    - I'm not going in that
birds:
  choices:
    seek:
      - track the grouse
      - head west
      - find the spring
      - We turn off the road to look for their waterhole.
      - I trace the flock back to where it drank.
      - I go after the birds.
      - We gamble on there being a pool.
      - That drop on my hand was real, so I lead the mules the way the sandgrouse came from.
      - follow the birbs
      - '"Those birds are wet. There''s water over there."'
      - '"Mirages don''t drip. Turn west."'
      - '"It''s worth a day if we fill the skins."'
      - '"Show us where you''ve been drinking, little ones."'
      - I lick my hand. "Fresh. Let's find where it came from."
    posts:
      - stay on the road
      - ignore the mirage
      - carry on north
      - We stick to the marked route.
      - I turn my back on the lake.
      - I let the birds go and keep walking.
      - We hold our course.
      - I won't bet a day on a flock of grouse, so we plod on to the next marker.
      - nah stay on the path
      - '"It''s another mirage. Eyes front."'
      - '"Nobody leaves the road."'
      - '"We can''t spare a day chasing birds."'
      - '"Walk on, Bishop. There''s nothing there."'
      - I tug the mules straight. "Post to post, as we planned."
  ideas:
    - shoot a grouse for supper
    - make camp here
    - climb a post for a better view
    - I set a snare
    - wave my hat to catch the drips
  questions:
    - Is the lake real?
    - What landed on my hand?
    - How far can sandgrouse fly?
    - How are the mules holding up?
  talk:
    - That lake again.
    - I hope that was water.
    - Pretty birds.
    - trees, what I'd give for a tree
handcart:
  choices:
    share:
      - offer a drink
      - share my water
      - help the tinker
      - I pour him my ration.
      - I pass the old man my waterskin.
      - I go thirsty so that he can drink.
      - We spare the pedlar a cupful.
      - He's too proud to ask, so I press tonight's measure into his hands and do without.
      - give the guy some water
      - '"Here, friend. Have mine."'
      - '"You need this more than I do."'
      - '"Drink up, tinker. I wasn''t thirsty."'
      - '"Hold out one of those kettles and I''ll pour you my share."'
      - I uncork the skin. "Go on, wet your throat."
    overtake:
      - walk on by
      - leave him behind
      - pass the pedlar
      - I nod to him and keep going.
      - We hang on to our water and overtake.
      - I tip my hat without slowing.
      - I pretend not to notice him eyeing the skins.
      - We have none to spare, so I bid the kettle man a safe journey and push ahead.
      - sorry dude, keep walking
      - '"Good luck to you, tinker."'
      - '"I''m sorry, we haven''t a drop to spare."'
      - '"See you at the well, friend."'
      - '"Safe road, old man. We can''t stop."'
      - I wave as we pass. "Hope you make it."
  ideas:
    - buy a kettle
    - rob the tinker
    - hitch his cart to a mule
    - ask him to mend my buckle
    - I tell him to dump the kettles
  questions:
    - '"Have you seen Davin Skarn?"'
    - '"How far is the well?"'
    - '"Why do you do this every year?"'
    - What's in the kettles?
  talk:
    - What a racket those kettles make.
    - He's very polite about it.
    - Nice hat.
    - who buys kettles out here
well:
  choices:
    plead:
      - persuade Sabe
      - beg for water
      - explain our errand
      - I tell the old woman about the starving town.
      - I appeal to her better nature.
      - We ask nicely for a bucket.
      - I describe what happens if the salt doesn't arrive.
      - I sit down by her and talk about Edda and the four hundred, hoping she'll fetch the key.
      - ask her for water, sob story
      - '"Four hundred people starve if we die out here, Sabe."'
      - '"Please, mother. It''s for High Keld."'
      - '"There are children in that town waiting on these mules."'
      - '"We''re finishing Davin''s journey. Won''t you spare a little?"'
      - I take off my hat. "Let me tell you who this salt is for."
    trade:
      - barter salt
      - buy water
      - swap a load
      - I offer her one mule's sacks for a refill.
      - We pay in salt.
      - I exchange part of the cargo for full skins.
      - I strike a bargain with the well keeper.
      - It hurts, but I unstrap a quarter of our freight as the price of two days' drinking.
      - trade her salt for water
      - '"One load for two days'' water. Deal?"'
      - '"I''m not begging, Sabe, I''m buying."'
      - '"Will you take salt in payment?"'
      - '"These sacks are yours if you fill our skins."'
      - I drop a bag at her feet. "Fair exchange."
    steal:
      - pick the padlock
      - steal water
      - sneak a bucketful
      - I wait for her to nod off, then crack the lock.
      - We help ourselves while she's asleep.
      - I creep to the well and drain it.
      - I fill the skins on the sly and bolt.
      - Once the old woman is snoring we draw all there is and are gone before she wakes.
      - nick the water when she sleeps
      - '"She has to sleep sometime. Then we take it."'
      - '"Watch the crossbow while I do the lock."'
      - '"Quiet with that bucket, and be ready to run."'
      - '"The next lot can go thirsty," I whisper, working at the padlock.'
      - I tiptoe past her. "Sweet dreams, Sabe."
    rest:
      - rest up
      - sleep in the shade
      - stay a day
      - I collapse on the cot.
      - We lay over until tomorrow.
      - I take a day off to heal.
      - We nurse our burns indoors.
      - We're in no state to go on, so we use one of our spare days lying in her shack.
      - take a nap in the hut
      - '"May we borrow your cot, Sabe?"'
      - '"We stop here today. I''m done in."'
      - '"A day out of the sun will mend us."'
      - '"Could you put us up for the night, mother?"'
      - I pull off my boots. "Wake me tomorrow."
    onward:
      - move on
      - set off again
      - leave the well
      - We get the mules walking.
      - I say goodbye to the old woman.
      - We continue toward Keld.
      - I pick up the line of posts again.
      - There's nothing more for us here, so we shoulder our packs and head northward.
      - ok lets go
      - '"Good day to you, Sabe. We''ll be on our way."'
      - '"Keep your bucket for the next lot."'
      - '"Come on, Bishop. North."'
      - '"We''ve miles to make before dark."'
      - I touch my hat. "Time we were going."
  ideas:
    - grab her crossbow
    - dig a well of our own
    - offer to mend her roof
    - I threaten Sabe with my sword
    - leave a message for Edda
  questions:
    - '"Why did Davin draw for eight?"'
    - '"How long have you lived here?"'
    - Is the crossbow loaded?
    - '"What''s the road like further on?"'
  talk:
    - Eight, and him alone. Odd.
    - I wouldn't rob an old woman.
    - A bucket a day isn't much.
    - that crossbow looks well used
storm:
  choices:
    ship:
      - shelter in the wreck
      - make for the ship
      - take cover
      - We wait out the storm in the old boat.
      - I lead the mules to the hulk.
      - We hole up aboard until it blows over.
      - I run for the stranded vessel.
      - Pawprints or not, we get behind those timbers and give up a day.
      - hide in the boat
      - '"To the ship, quick!"'
      - '"Better a day lost than our skins."'
      - '"Get the animals inside that wreck."'
      - '"I''ll take dogs over that wind."'
      - I point at the hull. "We sit it out in there."
    press:
      - push through
      - brave the storm
      - keep marching
      - I tie rags over the mules' eyes and go on.
      - We walk straight into the wind.
      - I cover my face and feel for the next post.
      - We press ahead regardless.
      - We can't afford the delay, so we hood the animals and fight our way through the blowing salt.
      - just tank the storm
      - '"Cover their eyes. We''re not stopping."'
      - '"Heads down and hold on to a tail!"'
      - '"Keld can''t wait for the weather."'
      - '"It''s only wind. Forward!"'
      - I knot my scarf over Bishop's face. "Trust me, and walk."
  ideas:
    - build a wall of salt sacks
    - run back to the well
    - dig a trench and lie in it
    - I pray for the wind to drop
    - try to outflank the storm to the east
  questions:
    - What made the pawprints?
    - How soon will it hit?
    - How big is the ship?
    - How many days do we have in hand?
  talk:
    - A ship in a desert.
    - I don't like those pawprints.
    - That wind looks murderous.
    - as if it wasn't bad enough
hulk:
  choices:
    beams:
      - climb the rafters
      - sneak overhead
      - go above the dogs
      - I pull myself onto a timber and crawl aft.
      - I inch along over their heads.
      - We take the high way to the tank.
      - I balance across the joists, out of reach.
      - Keeping quiet, I shin up into the roof of the hold and work toward the dripping.
      - sneak over on the beams
      - '"Boost me up. Dogs can''t climb."'
      - '"I''ll go over the top of them."'
      - '"Pass me the skins once I''m on the rafter."'
      - '"Not a sound while I crawl across."'
      - I grip the timber overhead. "Stay down there, good dogs."
    scare:
      - frighten the dogs
      - wave a torch
      - make a racket
      - I bang pots and yell.
      - I light a brand and advance on the pack.
      - We scare the curs away.
      - I roar and swing the lantern at them.
      - I set a rag burning and stamp down the hold, howling, to send them running.
      - scare em off w fire
      - '"Get out of it! Go on, shoo!"'
      - '"Light something and scream your heads off."'
      - '"Back, you mangy brutes! Back!"'
      - '"Let''s see how you like flames."'
      - I hammer on the hull. "Yah! Away with you!"
    bow:
      - stay put
      - leave the dogs alone
      - keep our distance
      - We settle down at our end of the ship.
      - I back off and let them have the tank.
      - We huddle by the hole with the mules.
      - I sit still and wait for the storm to pass.
      - A drink isn't worth a mauling, so we camp up front and bother nobody.
      - just chill at the front
      - '"Easy, dogs. You keep your end and we''ll keep ours."'
      - '"It''s their water. Let them be."'
      - '"We only came for shelter."'
      - '"Nobody goes aft tonight."'
      - I sit down slowly. "Truce, all right?"
  ideas:
    - try to tame one of the dogs
    - search for the ship's cargo
    - shoot the pack leader
    - let the mules kick them
    - I drill into the tank from outside
  questions:
    - How many dogs are there?
    - Do they look rabid?
    - How old is this ship?
    - Is the water fit to drink?
  talk:
    - That dripping is torture.
    - Poor skinny things.
    - I don't trust those beams.
    - Constant Anne, constant is right
dogs:
  choices:
    food:
      - feed the dogs
      - toss them rations
      - distract with meat
      - I fling our supper down the gangway.
      - We give up our food and retreat.
      - I scatter jerky and edge backwards.
      - I buy them off with something to eat.
      - They're only starving, so I empty the provision bag on the deck and withdraw while they squabble.
      - throw em some food
      - '"Here, dogs! Dinner!"'
      - '"Eat this instead of me."'
      - '"Drop the rations and back off slowly."'
      - '"Good boys. Who wants bacon?"'
      - I lob my biscuit at them. "Fetch!"
  ideas:
    - play dead
    - howl like a wolf
    - topple a barrel across the gangway
    - I climb on a mule
    - throw salt in their eyes
  questions:
    - How many are left?
    - Which one leads the pack?
    - Are the mules safe?
    - How wide is the gangway?
  talk:
    - They don't even bark.
    - I hate hurting dogs.
    - At least it's narrow.
    - all ribs and teeth
wagon:
  choices:
    seven:
      - take everyone
      - rescue them all
      - save the whole group
      - We dump two loads and put the rakers on the mules.
      - I lift every one of them into a saddle.
      - I choose the people over the salt.
      - We bring Ilse and all the others along.
      - I can't leave anyone to die, so half the cargo stays by the grave and the lot of them ride.
      - save all 7
      - '"Nobody gets left. You''re all coming."'
      - '"Unload two mules. People first."'
      - '"Davin didn''t die for us to abandon you, Ilse."'
      - '"All seven of you, up you get."'
      - I cut the sacks loose. "There's room for everybody."
    sledge:
      - build a sled
      - rig a travois
      - use the boards
      - I break up the wagon to make runners.
      - We knock together something to drag them on.
      - I spend a day on carpentry.
      - I lash planks into a litter for the mules to tow.
      - To save both people and cargo, we stop and turn the wreck into a sleigh.
      - make a sled outta the wagon
      - '"These boards would slide. Give me a day."'
      - '"If you can''t ride, Ilse, we''ll tow you."'
      - '"Help me get the planks off. We''re making a sledge."'
      - '"There''s a third way, if I can find some nails."'
      - I prise up the wagon bed. "Two runners and a platform, that's all it needs."
    children:
      - just the kids
      - save the girls
      - bring the little ones
      - I put the two youngsters on a mule.
      - We leave the adults and carry the small pair.
      - I swap one load for the children.
      - I pick up the smallest and beckon her sister.
      - We can't manage the grown-ups, but I won't leave two little girls under a wagon.
      - only take the kids
      - '"I can take the girls, Ilse. Only the girls."'
      - '"Say goodbye, little ones. You''re riding with us."'
      - '"The children come. I''m sorry about the rest of you."'
      - '"One load for two young lives. That I can do."'
      - I crouch by the smaller child. "Would you and your friend like a mule ride?"
    skin:
      - leave a waterskin
      - give them water
      - spare a drink
      - I set a full skin in the shade and go on with the cargo.
      - We share our water but take nobody.
      - I hand Ilse a day's ration.
      - I leave them enough to drink until help comes.
      - The salt has to reach Keld, so all we can do is part with some water and send somebody back.
      - give em water n go
      - '"Make this last, Ilse. We''ll send help."'
      - '"I can''t carry you, but I can leave you a drink."'
      - '"The salt goes on. The waterskin stays."'
      - '"Sip it slowly and lie still until someone comes."'
      - I put the skin in her hands. "It's all we can spare."
    pass:
      - abandon them
      - keep going
      - leave them to die
      - I turn away and lead the mules on.
      - We keep every sack and every drop.
      - I harden my heart and go past.
      - We do nothing for the runaways.
      - Seven against four hundred is no contest, so I walk off without looking back.
      - just leave em
      - '"I''m sorry, Ilse. We have nothing for you."'
      - '"Four hundred outweighs seven."'
      - '"We can''t help you. Come on, Bishop."'
      - '"Not a sack and not a drop. I won''t make Davin''s mistake."'
      - I avoid her eyes. "We were never here."
  ideas:
    - repair the axle
    - say a prayer at Davin's grave
    - I dress their ankle sores
    - take a keepsake for Edda
    - light a signal fire
  questions:
    - '"How did Davin die?"'
    - '"What are the girls'' names?"'
    - '"How long have you been lying here?"'
    - How much can a mule carry?
  talk:
    - So that's why he drew for eight.
    - Poor Edda.
    - There's no right answer here.
    - a hundred people to a load, gods
riders:
  choices:
    sell:
      - betray the rakers
      - take the bounty
      - hand them over
      - I tell Pruett where the seven are.
      - We sell out Ilse's people.
      - I accept the overseer's offer.
      - I point him to the fugitives.
      - We need that water too badly, so I turn in the escaped workers for the reward.
      - rat them out
      - '"You have a deal, Overseer. They''re yours."'
      - '"Try the broken wagon at the seventieth post."'
      - '"Look under the sacking."'
      - '"Water and salt first, then I''ll show you your strays."'
      - I stare at my boots. "I know where they are. Pay up."
    lie:
      - claim they're dead
      - bluff Pruett
      - lie to him
      - I tell the overseer we found only corpses.
      - I spin a tale about digging graves.
      - We swear that the runaways died of thirst.
      - I put on a sad face and report no survivors.
      - To call off the hunt for good, I describe how we laid the whole party in the ground.
      - tell him they all died
      - '"You''re too late. We buried them yesterday."'
      - '"Dead, Overseer, every one."'
      - '"Seven bodies, two of them small. I dug the hole myself."'
      - '"Close your ledger. The Pan got them first."'
      - I shake my head sadly. "None of them was breathing when we came by."
    slip:
      - sneak away
      - stall and escape
      - down the ravine
      - I play for time, then lead the mules into the gully.
      - We pretend to confer and melt into the dusk.
      - I give the riders the slip.
      - We creep off where horses can't follow.
      - I say we need to discuss it, and as soon as he's busy with his handkerchief we vanish down the ditch.
      - stall him n sneak off
      - '"Give us a moment to talk it over, Overseer."'
      - '"Let me sleep on it," I say, edging toward the gully.'
      - '"When he sneezes, make for the ravine."'
      - '"A generous offer. May we consider it in private, just over there?"'
      - I whisper to the others, "Quietly now, into the gully."
    draw:
      - attack Pruett
      - seize the casks
      - draw steel
      - I go for the overseer's throat.
      - We ambush the Company men.
      - I shoot the slaver out of his saddle.
      - I charge the riders to take their water.
      - I've had enough of people who put irons on children, so I pull my weapon and mean to kill him.
      - kill this guy
      - '"I''ll have that water over your corpse."'
      - '"Draw, slaver."'
      - '"Here''s a cure for your cold!"'
      - '"You''ll never chain anyone again, Pruett."'
      - I unsheathe my sword. "Get them! Take the camel!"
  ideas:
    - offer him a remedy for his cold
    - pay his riders to desert
    - buy a cask with silver
    - I spook the camel
    - demand to see his warrant
  questions:
    - How many riders are there?
    - '"What happens to runaways?"'
    - Has he noticed anything?
    - '"How long have you been searching?"'
  talk:
    - Very careful that they live. Ugh.
    - That's a lot of water.
    - I won't sell anybody.
    - a polite monster with a cold
sabres:
  choices:
    bribe:
      - bribe Pruett
      - pay him off
      - offer some salt
      - I give up a load to end the fight.
      - We buy our way out.
      - I push a mule's sacks toward the overseer.
      - I lower my blade and propose a payment.
      - Before anybody dies I offer him part of the cargo to forget he met us.
      - bribe him w salt
      - '"Hold! A load of salt if you ride away."'
      - '"Take these sacks and say you saw nothing."'
      - '"This is worth more than your bounty, Pruett."'
      - '"Surely we can settle this like merchants."'
      - I kick a bag toward him. "Yours, and it needn't go in the ledger."
  ideas:
    - slash the casks open
    - stampede the camel
    - throw salt in his eyes
    - I steal his ledger
    - shout to the riders to change sides
  questions:
    - How wounded is Pruett?
    - Will the other riders join in?
    - Is he any good with that sabre?
    - Where are the mules?
  talk:
    - He put his hanky away, it's serious.
    - His riders don't look keen.
    - I'm not paying this man a grain.
    - this was a bad idea
night:
  choices:
    measure:
      - drink our ration
      - pour the water
      - sip and sleep
      - I fill the cup to the line for each of us.
      - We have our usual drink and bed down.
      - I dole out the evening's share.
      - We wet our throats and turn in.
      - We need our strength tomorrow, so everybody gets a mouthful before we roll into our blankets.
      - drink n go to bed
      - '"One cup each, then sleep."'
      - '"Here''s your share. Make it last."'
      - '"We drink tonight. Tomorrow can look after itself."'
      - '"Pass the cup round and get some rest."'
      - I pour carefully. "Up to the line, same as always."
    fast:
      - skip the ration
      - stay thirsty
      - conserve water
      - I put the cup away unfilled.
      - We don't drink tonight.
      - I suck a pebble instead.
      - We tough it out till morning.
      - To stretch the skins another day, I stopper them and lie down with a dry throat.
      - no water tonight, save it
      - '"Nobody drinks tonight."'
      - '"We''ll want it more tomorrow."'
      - '"I can do without. Put the cork back."'
      - '"Find a stone to suck, it helps."'
      - I pack the cup away. "Dry camp. Sorry, everyone."
    butcher:
      - slaughter the mule
      - eat the grey
      - drink her blood
      - I cut the stumbling mule's throat.
      - We butcher the weakest animal.
      - I put the poor beast down for meat.
      - I sacrifice the grey and abandon her sacks.
      - She won't last anyway, so I take out my knife and we live on what she gives us.
      - kill the mule n eat it
      - '"I''m sorry, old girl. It''s you or us."'
      - '"Hold her head. I''ll make it quick."'
      - '"The grey''s finished. Bring the cup for the blood."'
      - '"Mule for supper, and her salt stays here."'
      - I stroke her neck and draw my knife. "Easy, now."
  ideas:
    - light a fire
    - spread a cloth to catch dew
    - I go back to the wagon
    - keep watch for riders
    - rub down the grey mule's legs
  questions:
    - How much water is left?
    - What's wrong with the grey mule?
    - How far to Keld?
    - Are we being followed?
  talk:
    - It's freezing.
    - I could never kill that mule.
    - Listen to the salt ticking.
    - so many stars
channel:
  choices:
    ford:
      - cross the causeway
      - wade over
      - straight across
      - I lead Bishop out along the sunken path.
      - We follow the posts into the water.
      - I ford the channel, testing each step.
      - We go single file over the salt bridge.
      - There's no time for detours, so I coax the animals onto the rotten ledge under the brine.
      - just cross it
      - '"Single file, and step where I step."'
      - '"The posts go through, so we go through."'
      - '"Come on, Bishop, it''s only a paddle."'
      - '"It''s a quarter of a mile. It''ll hold."'
      - I roll up my trousers. "Straight over, and don't drink."
    dunes:
      - detour east
      - go around
      - try the dunes
      - We follow the shore looking for a crossing.
      - I scout for where it narrows.
      - I search for a route that keeps the sacks dry.
      - We skirt the pink lake.
      - I don't trust that causeway with the cargo, so we take the long way by the sandhills.
      - find another way round
      - '"There must be an end to it. We''ll go round."'
      - '"Salt and water don''t mix. Find dry ground."'
      - '"I''d sooner lose a day than a load."'
      - '"Let''s try along the bank to the east."'
      - I turn the mules aside. "We keep our feet dry."
  ideas:
    - boil the brine to get fresh water
    - build a raft
    - I have a bath
    - fill a bottle with the pink stuff
    - try fishing
  questions:
    - Why is it pink?
    - How deep is it?
    - Can mules swim?
    - Does anything live in it?
  talk:
    - All that water and none to drink.
    - Pink as ham, now I'm hungry.
    - That causeway looks rotten.
    - so this is the sea
scarp:
  choices:
    dig:
      - dig by the tree
      - find the seep
      - try the roots
      - I scrape a hole under the tamarisk.
      - We burrow down to damp sand.
      - I look for whatever the bush is drinking.
      - I scoop out a little well.
      - Anything green must have moisture beneath it, so I get on my knees and start shovelling.
      - dig 4 water
      - '"That tree''s drinking something."'
      - '"Help me dig. There''s a spring under here."'
      - '"Where there''s green, there''s wet."'
      - '"Follow the roots down and have the skins ready."'
      - I claw at the sand. "Just a trickle, that's all I ask."
    salve:
      - apply the salve
      - treat our wounds
      - patch ourselves up
      - I make a poultice from the herbs.
      - We dress our burns and cuts.
      - I get out the medicine pouch.
      - I bandage everyone who's injured.
      - Before we go any further I crush the dried leaves and rub them into our sores.
      - heal w herbs
      - '"Hold still, this will sting."'
      - '"Let me see those wounds."'
      - '"Time we used the drover''s herbs."'
      - '"Who''s hurt? I have medicine."'
      - I open the pouch. "This should take the pain away."
    stair:
      - climb the cliff
      - take the ledge
      - straight up
      - I coax the mules up the narrow steps.
      - We go by the Stair.
      - I choose the steep, quick path.
      - We hug the rock and ascend.
      - With snow coming we can't spare a day, so I start Bishop up the precipice.
      - up the stairs
      - '"The Stair. We''ve no time for anything else."'
      - '"Up you go, Bishop, and don''t look down."'
      - '"Keep to the wall and mind the edge."'
      - '"We take the short way and beat that snow."'
      - I set my foot on the ledge. "Keld's just up there. Climb."
    drove:
      - the long way
      - take the safe route
      - use the cattle track
      - We go round by the drovers' road.
      - I choose the gentle slope.
      - I play it safe and accept the delay.
      - We wind up the easy way.
      - I haven't brought the salt this far to drop it off a cliff, so we spend the extra day.
      - safe road pls
      - '"The drove road. Slow and sure."'
      - '"Better late than at the bottom of a cliff."'
      - '"No ledges for these mules. We go round."'
      - '"We can afford one more day."'
      - I turn away from the Stair. "The long road, and everyone arrives."
  ideas:
    - shout up to Keld for help
    - light a smoke signal
    - let the mules graze on the tamarisk
    - I cut a walking stick
    - bury the salt here
  questions:
    - How high is the cliff?
    - What does the yellow cloud mean?
    - How many days have we left?
    - Can anyone see us from the top?
  talk:
    - Green, at last.
    - I'm no good with heights.
    - That cloud is full of snow.
    - goodbye, Pan, I won't miss you
moor:
  choices:
    bell:
      - follow the ringing
      - push on
      - head for the sound
      - I steer by ear through the sleet.
      - We stumble on toward the town.
      - I make for the tolling, marsh or no marsh.
      - We keep moving through the whiteout.
      - We're too close to stop, so I probe the ground with a stick and walk at the chimes.
      - go to the bell
      - '"That''s Keld''s bell. Keep walking!"'
      - '"Hush, and follow the sound."'
      - '"We finish this tonight."'
      - '"Bogs be damned, we''re nearly there."'
      - I cup my ear. "This way. Hold on to me."
    fold:
      - take shelter
      - wait for morning
      - camp in the pen
      - We huddle in the sheepfold.
      - I get the mules behind the wall and light a fire.
      - We sit out the sleet.
      - I bed down until the weather clears.
      - I won't drown in a bog a mile from the end, so we spend the night under what roof there is.
      - hide in the sheep thing
      - '"Into the fold, before we freeze."'
      - '"We''ll go on when we can see."'
      - '"Keld can wait one more night."'
      - '"Get a fire going. We stop here."'
      - I drag Bishop into the pen. "Any roof will do."
  ideas:
    - fill the skins with sleet
    - shout for help
    - send Bishop ahead alone
    - I wrap the sacks against the wet
    - blow a horn in answer
  questions:
    - How far off is the bell?
    - Are there sheep in the fold?
    - Is the salt getting wet?
    - Are we late?
  talk:
    - Water from the sky, at last.
    - I can't feel my fingers.
    - First we fry and now we freeze.
    - I hate bogs
inn:
  choices:
    search:
      - go after Edda
      - track her down
      - rescue the reeve
      - I follow the hoofprints into the desert.
      - We set out to find the old woman.
      - I retrace the mule's trail.
      - I leave the salt and go looking for her.
      - She may still be alive out there, so I grab a waterskin and head onto the flats.
      - go find edda
      - '"She''s out there alone. I''m going after her."'
      - '"Keep the salt, storeman. I want the woman."'
      - '"We should never have let her go."'
      - '"Hold on, Edda, we''re coming."'
      - I pull her stick from the straps. "She'll be wanting this back."
    mule:
      - steal the load
      - make for the coach
      - save the salt
      - I lead the mule off while he's fetching his keys.
      - We smuggle the sacks to the stagecoach.
      - I whisk the cargo out of the yard.
      - I make sure this load gets shipped to Keld.
      - She sent it back for a reason, so I spirit the bags away to go by the coast at dawn.
      - grab the salt n get it on the coach
      - '"Quick, before he finds his keys."'
      - '"The Company isn''t selling this twice."'
      - '"It''s too late for Edda, but not for a hundred of her people."'
      - '"This goes on the dawn coach."'
      - I take the halter. "Come on, mule, you were never here."
  ideas:
    - water the poor mule
    - lock the storeman in his store
    - I go back to my drink
    - complain to the Company
    - raise the rakers in revolt
  questions:
    - Is there a note on the stick?
    - Is the mule injured?
    - '"When does the coach leave?"'
    - Where are the other three mules?
  talk:
    - We should have said yes.
    - Revert to the seller, what a vulture.
    - That's her stick.
    - she was so slow going out
post:
  choices:
    carry:
      - pick her up
      - bring Edda home
      - piggyback her
      - I hoist the reeve onto my shoulders.
      - We bear her to the works.
      - I lift her and start the eleven miles.
      - I try to save her, whatever it costs me.
      - I won't watch her die, so I take her in my arms and walk into the sunrise.
      - carry her back
      - '"Up you come, Edda. You''re not dying here."'
      - '"Put your arms round my neck."'
      - '"It''s only eleven miles, and you weigh nothing."'
      - '"You can finish that list yourself, at the inn."'
      - I heave her onto my back. "Complain all you like."
    sit:
      - finish her list
      - take dictation
      - sit with her
      - I take the pencil and write down the names.
      - I keep her company to the end.
      - We stay by the post and let her dictate.
      - I hold her hand and record who should be fed.
      - She's past saving, so I shade her face and help with the last thing she wants done.
      - stay n write the names
      - '"Give me the pencil, Edda. Who''s next?"'
      - '"I''ll stay. Tell me the names."'
      - '"You talk, Reeve, and I''ll write."'
      - '"Keld will get your list, I promise."'
      - I settle down beside her. "Where had you got to?"
  ideas:
    - give her a drink of water
    - run back for a cart
    - try to dig out the mules
    - I lance her foot
    - walk away
  questions:
    - '"What happened to the mules?"'
    - Who is on the list?
    - How long has she got?
    - '"Can you stand?"'
  talk:
    - It is a bit late, yes.
    - Her lips are black.
    - Only eleven posts, that's all she managed.
    - this is our fault
coach:
  choices:
    bluff:
      - fake a receipt
      - claim it's ours
      - lie to the storeman
      - I flourish a scrap as a bill of sale.
      - I insist that we paid for it.
      - We brazen it out with a bogus document.
      - I flash any old paper at the watchman.
      - I stroll into the lamplight and announce that the salt is my lawful purchase.
      - bluff that i bought it
      - '"Bought and paid for. Here''s the receipt."'
      - '"The reeve sold it to me. It''s all in writing."'
      - '"Read it yourself, watchman."'
      - '"That''s my property, storeman, and I have the docket."'
      - I wave a folded sheet. "All quite in order."
    hoist:
      - hide the sacks
      - stow it on top
      - bury it in baggage
      - I heave the salt onto the coach roof.
      - We shove it beneath the trunks.
      - I quietly cover the load with suitcases.
      - I stash it out of sight.
      - While they're still across the yard I sling the bags up among the passengers' boxes.
      - hide it under the luggage quick
      - '"Quick, up on the roof with it."'
      - '"Pull that trunk over the top," I whisper.'
      - '"Lift, and not a sound."'
      - '"Get it out of sight before he brings that light here."'
      - I boost the first sack up. "Under the hatboxes, hurry."
  ideas:
    - knock out the watchman
    - steal the coach
    - bribe the storeman
    - I shoot out the lamp
    - shout that the inn is on fire
  questions:
    - Where is the coachman?
    - Is the watchman armed?
    - How long until dawn?
    - Can they see us from there?
  talk:
    - Nobody is accusing anybody, sure.
    - That watchman is enormous.
    - Where would a mule put it, indeed.
    - all this for one load
