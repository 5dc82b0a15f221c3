# Example lines for the options and topics of the-salt-road.yaml. Model-written.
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
    - look over the mules' hooves
    - try to hire a camel
    - send a pigeon to Keld
  talk:
    - Five days across and water for four.
    - That foot looks bad.
    - I haven't decided yet.
    - never liked mules much
  topics:
    sums:
      - how much water do we have?
      - will the water last?
      - how many days have we got?
      - how far is it?
      - how many loads must arrive?
      - can we carry more water?
      - buy extra waterskins
      - can we buy more skins?
    beasts:
      - can we hire a camel?
      - can we get more mules?
      - is there a cart?
      - can we ride?
      - are there horses?
      - could we hire a guide?
    word:
      - can we send word to Keld?
      - could Keld come and meet us?
      - do they know we're coming?
      - can they delay the killing?
      - is there a pigeon?
      - can't they keep the herds alive?
    taste:
      - taste the salt
      - lick the salt
      - what does it taste like?
      - can I try a pinch?
      - is it good salt?
      - I open a sack and taste it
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
    lance:
      - I treat her swollen foot
      - lance the foot
      - heal Edda
      - see to her foot
      - I drain and bind the reeve's foot.
      - We doctor her before we go.
      - bandage her foot
      - '"Let me see to that foot."'
      - '"Sit down, this will hurt."'
      - '"That needs lancing, Edda."'
    pilfer:
      - steal from the store
      - steal the chart
      - pocket the map
      - nick the chart
      - I slip the chart up my sleeve.
      - We lift the map while his back is turned.
      - swipe the map
      - I pinch the chart while he is not looking.
      - '"Keep him talking while I steal it."'
      - '"He won''t miss one chart."'
      - '"I''ll pinch the map."'
  ideas:
    - unlock the rakers' irons
    - I give the coin back to Edda
    - punch the storeman
  talk:
    - One coin doesn't go far.
    - I hate this Company already.
    - Those poor rakers.
    - he won't even look at them
  topics:
    fence:
      - can we free the rakers?
      - how many rakers are there?
      - is the fence guarded?
      - could we break the irons?
      - how many guards are there?
      - can we talk to the rakers?
    poster:
      - what does the poster say?
      - who is on the poster?
      - how much is the reward?
      - is there a picture?
      - how old is the poster?
      - who signed the poster?
    pump:
      - is there a pump?
      - are the skins full?
      - can we drink before we go?
      - is there free water?
      - can we fill up here?
      - is the cask sound?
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
      - we travel by night
      - walk at night
      - march by night
    shade:
      - rig a sunshade from sacking
      - make some shade
      - make a parasol
      - cover our heads with sacking
      - I stretch a sack between two sticks.
      - We walk under an awning.
      - make hoods from the sacks
      - '"Get some sacking over your heads."'
      - '"We''ll carry our own shade."'
      - '"Let''s rig an awning."'
      - wrap the sacking round our eyes
      - wrap our heads in sacking
    study:
      - I study the chart
      - read the map
      - consult the chart
      - I unfold the map.
      - We go over the chart together.
      - I trace the road on the map.
      - check the map
      - '"Let''s see that chart."'
      - '"Get the map out."'
      - '"Hold the other corner while I read this."'
  ideas:
    - dig down for water
    - I carve my name on a post
    - ride one of the mules
    - turn back to the works
  questions:
    - How much water do we have?
  talk:
    - It's so white.
    - I don't like that creaking.
    - Hard to believe this was a sea.
    - the sun can see you, lovely
  topics:
    creak:
      - why does the ground creak?
      - is the ground safe?
      - what's under the crust?
      - can we dig for water?
      - how thick is the salt?
      - will it hold us?
    moon:
      - is there a moon tonight?
      - can we see the posts at night?
      - how dark will it be?
      - how cold is it at night?
      - would a lantern help?
      - is night safer?
    far:
      - how far apart are the posts?
      - how many posts are there?
      - how far is the well?
      - whose bones are those?
      - who put up the posts?
      - how far to the other side?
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
    team:
      - use the other mules to pull
      - hitch up the other three
      - harness the team
      - tow him out with the mules
      - I tie the three mules to his pack saddle.
      - We let the other mules do the hauling.
      - round up the other three
      - '"Bring the other mules!"'
      - '"Three mules can pull one."'
      - '"Hitch them up, quick."'
      - tie the rope round Bishop and have the other mules pull
      - have the other mules pull him out
    cut:
      - I cut the load loose to save the mule
      - cut the straps
      - let the salt sink
      - I slash the straps with my knife.
      - We sacrifice the load.
      - I cut him free of the sacks.
      - ditch the load
      - '"Cut it loose. He matters more."'
      - '"Let the Pan have the salt."'
      - '"Give me a knife for these straps."'
  ideas:
    - put Bishop out of his misery
    - abandon the mule and go on
    - lure him with an apple
    - I shout for help
  talk:
    - Oh, Bishop.
    - The other mules are no help.
    - That mud stinks.
    - I'm not going in that
  topics:
    sinking:
      - how fast is he sinking?
      - how long have we got?
      - how deep is the mud?
      - will he drown?
      - can he get out by himself?
      - is there a bottom?
    footing:
      - is the crust safe where I stand?
      - where is the ground firm?
      - will we go through too?
      - can we get close?
      - are the other mules safe?
      - is there solid ground?
    straps:
      - will the straps hold?
      - can we cut the load free?
      - how strong is the harness?
      - can we reach the sacks?
      - is the salt wet?
      - can we save both?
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
    snare:
      - I set a snare
      - trap the grouse
      - catch the birds
      - lay my snares
      - I peg out nooses by the post.
      - We catch some and wring their feathers.
      - snare a few
      - '"I''ll set my snares."'
      - '"Let the water come to us."'
      - '"Those birds are sponges. Catch them."'
    lookout:
      - climb a post for a better view
      - shin up the post
      - get up high and look
      - climb the mast
      - I go up the marker to watch the birds.
      - We spy out the water from the top of the post.
      - stand on the post
      - '"Give me a leg up this post."'
      - '"I''ll see further from up there."'
      - '"Let me climb up and look first."'
    shoot:
      - shoot a bird for supper
      - shoot a grouse for supper
      - bring one down with an arrow
      - I loose at the flock.
      - We shoot some birds.
      - I knock one down with a stone.
      - hunt them with my bow
      - '"That''s supper. Hand me the bow."'
      - '"I can hit one from here."'
      - '"Shoot the low ones."'
  ideas:
    - make camp here
    - wave my hat to catch the drips
  questions:
    - How are the mules holding up?
  talk:
    - That lake again.
    - I hope that was water.
    - Pretty birds.
    - trees, what I'd give for a tree
  topics:
    real:
      - is the lake real?
      - is it a mirage?
      - are those real trees?
      - is there water over there?
      - can we trust it?
      - how far is the lake?
    drop:
      - what landed on my hand?
      - is the drop water?
      - does it taste fresh?
      - what was the wet thing?
      - why are the birds wet?
      - is it raining?
      - suck the water off my hand
      - taste the drop
    range:
      - how far can sandgrouse fly?
      - how far have they come?
      - will more birds come?
      - where are they going?
      - do they land near here?
      - could we catch one?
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
    buy:
      - buy a kettle
      - purchase a kettle
      - trade for a kettle
      - get one of his kettles
      - I swap a button for a kettle.
      - We take a kettle off his hands.
      - pay him for a copper
      - '"I''ll take a kettle."'
      - '"Sell me one of those."'
      - '"One kettle, please."'
  ideas:
    - rob the tinker
    - ask him to mend my buckle
    - I tell him to dump the kettles
  talk:
    - What a racket those kettles make.
    - He's very polite about it.
    - Nice hat.
    - who buys kettles out here
  topics:
    chances:
      - will he make it?
      - how much water has he got?
      - is he dying?
      - how bad does he look?
      - would he survive without us?
      - is he telling the truth?
    tow:
      - could a mule pull his cart?
      - can we take him with us?
      - can he ride a mule?
      - can he keep up?
      - how heavy is the cart?
      - would he leave the cart?
    armed:
      - is he armed?
      - is it a trap?
      - has he anything worth taking?
      - is he alone?
      - is he dangerous?
      - what else is on the cart?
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
    mend:
      - offer to mend her roof
      - fix the roof
      - repair the hut
      - patch her roof
      - I climb up and nail the roof down.
      - We work for our water.
      - do some chores for her
      - '"Let me fix that roof."'
      - '"We''ll work for it."'
      - '"That roof won''t last the wind."'
  ideas:
    - grab her crossbow
    - dig a well of our own
    - I threaten Sabe with my sword
    - leave a message for Edda
  talk:
    - Eight, and him alone. Odd.
    - I wouldn't rob an old woman.
    - A bucket a day isn't much.
    - that crossbow looks well used
  topics:
    loaded:
      - is the crossbow loaded?
      - would she really shoot?
      - could we rush her?
      - is she a good shot?
      - could we overpower her?
      - does she ever sleep?
    depth:
      - how deep is the well?
      - could we dig our own?
      - how much water is down there?
      - is the water good?
      - what if we empty it?
      - how fast does it fill?
    others:
      - is anyone else here?
      - has anyone been by?
      - are there tracks?
      - does she live alone?
      - whose bowl is that?
      - has she got a dog?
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
      - make masks from the sacks and push on
      - cover our faces and keep walking
    wall:
      - build a wall of salt sacks
      - make a windbreak
      - stack the sacks
      - dig in behind the loads
      - I kneel the mules and pile the sacks to windward.
      - We shelter behind the salt.
      - dig a trench and lie in it
      - '"Stack the sacks and get down."'
      - '"We''ll make our own shelter."'
      - '"Build a wall, quickly."'
  ideas:
    - run back to the well
    - I pray for the wind to drop
    - try to outflank the storm to the east
  questions:
    - How many days do we have in hand?
  talk:
    - A ship in a desert.
    - I don't like those pawprints.
    - That wind looks murderous.
    - as if it wasn't bad enough
  topics:
    soon:
      - how soon will it hit?
      - can we outrun it?
      - can we go round the storm?
      - could we get back to the well?
      - how wide is it?
      - how long will it last?
    prints:
      - what made the pawprints?
      - how many dogs?
      - are there other tracks?
      - are the prints fresh?
      - is the ship safe?
      - is anyone in the ship?
    vessel:
      - how big is the ship?
      - will the mules fit?
      - what ship is it?
      - is there water in the ship?
      - how far is the hulk?
      - will it keep the wind out?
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
    name:
      - call Pudding
      - say her name
      - call the dog by name
      - shout Pudding
      - I crouch and call Sabe's dog.
      - We try the name that Sabe gave us.
      - whistle for Pudding
      - '"Pudding!"'
      - '"Here, Pudding. Good girl."'
      - '"Pudding, come!"'
    bore:
      - I drill into the tank from outside
      - tap the tank through the hull
      - bore a hole in the stern
      - go round the outside
      - I cut through the planks to the tank.
      - We get at the water from outside.
      - break in at the stern
      - '"We''ll drill it from outside."'
      - '"Give me a knife and a skin, I''m going round."'
      - '"Those planks are rotten. Cut through."'
  ideas:
    - try to tame one of the dogs
    - search for the ship's cargo
    - shoot the pack leader
    - let the mules kick them
  talk:
    - That dripping is torture.
    - Poor skinny things.
    - I don't trust those beams.
    - Constant Anne, constant is right
  topics:
    pack:
      - how many dogs are there?
      - which one leads the pack?
      - do they look rabid?
      - are they tame?
      - will they attack?
      - do they have collars?
      - Good dogs. Who do you belong to?
      - whose dogs are they?
    drink:
      - is the water fit to drink?
      - how much water is there?
      - where is the tank?
      - is the water worth it?
      - can we reach the water?
      - is it fresh?
    cargo:
      - how old is this ship?
      - is there any cargo?
      - has anyone been here?
      - what was she carrying?
      - is there anything useful?
      - any sign of Davin?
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
    barrel:
      - topple a barrel across the gangway
      - roll a barrel at them
      - kick over a barrel
      - block the gangway
      - I heave a barrel down at the pack.
      - We bowl them over with the ballast.
      - shove the barrel
      - '"Mind the barrel!"'
      - '"Help me tip this."'
      - '"Roll it at them!"'
    kick:
      - let the mules kick them
      - back Bishop in
      - use the mule
      - turn Bishop round
      - I point Bishop's hind end at the dogs.
      - We set the mule on them.
      - make Bishop kick
      - '"Get them, Bishop!"'
      - '"Back, Bishop, back!"'
      - '"Stand clear of his heels."'
  ideas:
    - play dead
    - howl like a wolf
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
    splint:
      - repair the axle
      - fix the wagon
      - mend the axle with the kettle
      - sleeve the axle in copper
      - I knock the bottom out of the kettle and drive it over the break.
      - We get the wagon rolling again.
      - splint the axle
      - '"This kettle will fix that axle."'
      - '"We can mend the wagon."'
      - '"Lift it while I get the sleeve on."'
    dress:
      - I dress their ankle sores
      - treat their ankles
      - heal the rakers
      - use the herbs on them
      - I clean and bind their sores.
      - We bandage their legs so they can walk.
      - salve their wounds
      - '"Let me see those ankles."'
      - '"These herbs will get you walking."'
      - '"Hold still, I''ll dress that."'
    grave:
      - say a prayer at Davin's grave
      - pay my respects
      - kneel by the grave
      - I take off my hat at the grave.
      - We stand a moment for Davin.
      - I say a few words over him.
      - mourn Davin
      - '"Rest easy, Davin."'
      - '"Your mother sent us, lad."'
      - '"Give me a moment at the grave."'
  ideas:
    - take a keepsake for Edda
    - light a signal fire
  talk:
    - So that's why he drew for eight.
    - Poor Edda.
    - There's no right answer here.
    - a hundred people to a load, gods
  topics:
    carry:
      - how much can a mule carry?
      - can we take them and the salt?
      - could we carry them ourselves?
      - how much do they weigh?
      - can the mules take more?
      - is there any way to save everyone?
    rescue:
      - can we come back for them?
      - could Keld send help?
      - how far is Keld?
      - will anyone else come by?
      - how long would help take?
      - what if we leave them?
    need:
      - how much salt does Keld need?
      - how many loads can we spare?
      - what does a load cost Keld?
      - would two loads do?
      - what happens if we bring less?
      - how many would starve?
    buried:
      - dig up the grave
      - what is in the grave?
      - was anything buried with him?
      - can we take his body home?
      - should we dig him up?
      - open the grave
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
    rank:
      - pull rank
      - show my armour
      - dare him to search us
      - intimidate him
      - I throw back my cloak from my breastplate.
      - We stand on a knight's privilege.
      - overawe him
      - '"Do you know who I am?"'
      - '"Search a knight''s baggage, would you?"'
      - '"Stand aside, clerk."'
    remedy:
      - offer him a remedy for his cold
      - treat his cold
      - brew him some herbs
      - dose him
      - I make him a strong herbal tea.
      - We drug him with a cold cure.
      - cure his cold
      - '"I have something for that cold."'
      - '"Drink this, overseer."'
      - '"Try these herbs for your chest."'
    spook:
      - I spook the camel
      - stampede the camel
      - scare the camel off
      - frighten their camel
      - I let Bishop get a good look at the camel.
      - We send the camel bolting.
      - slap the camel's rump
      - '"Go on, Bishop, bite the camel."'
      - '"Hup! Run, camel!"'
      - '"Your camel''s leaving."'
  ideas:
    - pay his riders to desert
    - buy a cask with silver
  talk:
    - Very careful that they live. Ugh.
    - That's a lot of water.
    - I won't sell anybody.
    - a polite monster with a cold
  topics:
    count:
      - how many riders are there?
      - how many would fight?
      - are they armed?
      - could we take them?
      - are we outnumbered?
      - is he any good with that sabre?
    noticed:
      - has he noticed anything?
      - does he suspect?
      - can he see them?
      - does he know?
      - are they well hidden?
      - has he seen our tracks?
    honest:
      - will he keep his word?
      - can we trust him?
      - is the offer real?
      - would they really live?
      - is he lying?
      - is the salt good?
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
    casks:
      - slash the casks open
      - stave in the casks
      - spill their water
      - cut the casks
      - I put my blade through their water.
      - We hole the barrels.
      - shoot the casks
      - '"Now nobody drinks."'
      - '"Go for the casks!"'
      - '"See how far you get dry."'
    glare:
      - throw salt in his eyes
      - kick salt at him
      - blind him
      - fling dust in his face
      - I scoop up the crust and throw it.
      - We get salt up his nose.
      - make him sneeze
      - '"Here''s salt in your eye."'
      - '"Bless you."'
      - '"Have some of the Company''s own."'
    ledger:
      - I steal his ledger
      - grab the ledger
      - snatch his book
      - throw the ledger away
      - I whip the ledger from under his arm.
      - We go for the account book.
      - tear up the ledger
      - '"Fetch your ledger."'
      - '"Is this the only copy?"'
      - '"I''ll have that book."'
  ideas:
    - stampede the camel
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
    dew:
      - spread a cloth to catch dew
      - collect dew
      - leave the kettle out
      - gather condensation
      - I set out everything metal and wipe it into the cup.
      - We harvest the dew.
      - make a dew trap
      - '"There''ll be dew by morning."'
      - '"Put the kettle out to sweat."'
      - '"Spread the cloths for dew."'
    relent:
      - I go back to the wagon
      - go back for them
      - turn back for the rakers
      - return to the wagon
      - I get up and start loading the mules for the wagon.
      - We change our minds and fetch the seven.
      - rescue them after all
      - '"I can''t leave them."'
      - '"We''re going back."'
      - '"Get up. We''re fetching them."'
  ideas:
    - light a fire
    - keep watch for riders
  questions:
    - How much water is left?
  talk:
    - It's freezing.
    - I could never kill that mule.
    - Listen to the salt ticking.
    - so many stars
  topics:
    grey:
      - what's wrong with the grey mule?
      - will the grey mule last?
      - is she lame?
      - can she go on?
      - is the mule dying?
      - how are the mules?
      - take some weight off the grey mule
      - rub down the grey mule's legs
    left:
      - how far to Keld?
      - what's still ahead?
      - how much further?
      - how many days are left?
      - is there water ahead?
      - will we make it?
    followed:
      - are we being followed?
      - can we light a fire?
      - is anyone out there?
      - will the riders come back?
      - should we keep watch?
      - is it safe to sleep?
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
    rake:
      - make salt
      - have the rakers refill the sacks
      - rake new salt
      - skim the pink brine for salt
      - I ask them to show us how to rake it.
      - We stop and harvest salt from the channel.
      - boil the brine for salt
      - '"Let''s make our own salt."'
      - '"Show me how to rake."'
      - '"Fill the sacks from this."'
    distil:
      - boil the brine in the kettle to get fresh water
      - boil the brine to get fresh water
      - distil the brine
      - I rig the kettle as a still.
      - We catch the steam in the cup.
      - I put the kettle on.
      - make drinking water
      - '"Boil it, and catch the steam."'
      - '"Get the kettle out. We can drink this yet."'
      - '"I know how to make a still."'
  ideas:
    - build a raft
    - I have a bath
    - fill a bottle with the pink stuff
    - try fishing
  talk:
    - All that water and none to drink.
    - Pink as ham, now I'm hungry.
    - That causeway looks rotten.
    - so this is the sea
  topics:
    pink:
      - why is it pink?
      - does anything live in it?
      - can we drink it?
      - can we boil it?
      - is it poisonous?
      - is it good for anything?
    deep:
      - how deep is it?
      - can mules swim?
      - could we swim it?
      - would we float?
      - could we build a raft?
      - is there a current?
    bear:
      - will the causeway hold?
      - how strong is the causeway?
      - is there another way across?
      - how far round is it?
      - can we go one at a time?
      - how wide is it?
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
    smoke:
      - light a smoke signal
      - signal Keld
      - burn the tree
      - make a beacon
      - I pile green branches on a fire.
      - We send up smoke for help.
      - light a fire
      - '"Let''s send up some smoke."'
      - '"They''ll see a fire from up there."'
      - '"Burn it, and let Keld come to us."'
  ideas:
    - shout up to Keld for help
    - let the mules graze on the tamarisk
    - I cut a walking stick
    - bury the salt here
  questions:
    - How many days have we left?
  talk:
    - Green, at last.
    - I'm no good with heights.
    - That cloud is full of snow.
    - goodbye, Pan, I won't miss you
  topics:
    high:
      - how high is the cliff?
      - how bad is the Stair?
      - can mules climb that?
      - how long is the climb?
      - is there a handrail?
      - how narrow is the ledge?
    seen:
      - can anyone see us from the top?
      - would they hear us shout?
      - is there a lookout?
      - can we signal Keld?
      - is anyone watching?
      - would Keld come down?
    snow:
      - what does the yellow cloud mean?
      - when will it snow?
      - are we in time?
      - has the snow started?
      - can we afford the drove road?
      - are we late?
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
    trust:
      - send Bishop ahead alone
      - follow Bishop
      - let the mule lead
      - give Bishop his head
      - I drop the halter and take hold of his tail.
      - We trust the mule to find his stable.
      - let Bishop find the way
      - '"Home, Bishop."'
      - '"Lead on, old man."'
      - '"The mule knows the way."'
  ideas:
    - fill the skins with sleet
    - shout for help
    - I wrap the sacks against the wet
    - blow a horn in answer
  talk:
    - Water from the sky, at last.
    - I can't feel my fingers.
    - First we fry and now we freeze.
    - I hate bogs
  topics:
    near:
      - how far off is the bell?
      - how far is Keld?
      - which way is the bell?
      - can we see any lights?
      - would they hear a shout?
      - are we close?
    wet:
      - is the salt getting wet?
      - will the sleet spoil it?
      - are the sacks covered?
      - can we fill the skins?
      - do we still need water?
      - how bad are the bogs?
    pen:
      - are there sheep in the fold?
      - is anyone in the sheepfold?
      - can we afford to wait?
      - are we late?
      - is the fold safe?
      - would we freeze?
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
  talk:
    - We should have said yes.
    - Revert to the seller, what a vulture.
    - That's her stick.
    - she was so slow going out
  topics:
    note:
      - is there a note on the stick?
      - did she send a message?
      - what does the stick mean?
      - is she alive?
      - is the mule injured?
      - why did it come back?
    others:
      - where are the other three mules?
      - how far did she get?
      - are there tracks?
      - which way did it come from?
      - how long would it take to reach her?
      - could we find her?
    coach:
      - when does the coach leave?
      - would one load help?
      - will the coach be in time?
      - can we do both?
      - what's the fare?
      - how long does the coach take?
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
    tent:
      - rig some shade
      - make a tent
      - wait for night
      - shelter her until dusk
      - I hang sacking from the post to shade her.
      - We lie up and travel after dark.
      - keep the sun off her
      - '"We''ll go at nightfall."'
      - '"Let''s get you some shade."'
      - '"Lie still until it''s cool."'
  ideas:
    - give her a drink of water
    - run back for a cart
    - try to dig out the mules
    - I lance her foot
    - walk away
  talk:
    - It is a bit late, yes.
    - Her lips are black.
    - Only eleven posts, that's all she managed.
    - this is our fault
  topics:
    long:
      - how long has she got?
      - will she live?
      - how bad is she?
      - is she dying?
      - can she be saved?
      - would water help?
    lost:
      - can we dig out the mules?
      - is any salt left?
      - are the mules dead?
      - can we save the loads?
      - where are the mules?
      - is anything left?
    help:
      - can we fetch help?
      - is there a cart?
      - would the Company come?
      - is anyone near?
      - could we run back?
      - will anyone pass?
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
    douse:
      - I shoot out the lamp
      - knock out the lamp
      - throw a stone at the lamp
      - douse the light
      - I smash his lantern.
      - We put the yard in darkness.
      - snuff the lamp
      - '"Lights out."'
      - '"Get the lamp!"'
      - '"Let''s see him search in the dark."'
  ideas:
    - knock out the watchman
    - steal the coach
    - bribe the storeman
    - shout that the inn is on fire
  talk:
    - Nobody is accusing anybody, sure.
    - That watchman is enormous.
    - Where would a mule put it, indeed.
    - all this for one load
  topics:
    driver:
      - where is the coachman?
      - would the coachman help?
      - can we drive off?
      - are the horses in?
      - how long until dawn?
      - is anyone else about?
    cudgel:
      - is the watchman armed?
      - could we fight them?
      - how big is the watchman?
      - can he be bribed?
      - is he clever?
      - would he hurt us?
    sight:
      - can they see us from there?
      - how dark is it?
      - is the sack hidden?
      - how close are they?
      - is there another light?
      - have they spotted us?
edda:
  topics:
    davin:
      - when did Davin set out?
      - tell me about your son
      - what is your boy like?
      - what happened to Davin?
      - what does he look like?
      - do you think he's alive?
      - could he have run off with the salt?
    coast:
      - why not go by the coast?
      - is there another way?
      - can we go round?
      - why cross the Pan at all?
      - how long is the long way?
      - isn't there a safer road?
    scrape:
      - why not take salt from the Pan?
      - isn't the Pan made of salt?
      - why buy salt at all?
      - can't you scrape your own?
      - what's wrong with the salt out there?
      - can't Keld make salt?
    dangers:
      - are there bandits out there?
      - is there any water on the Pan?
      - what are the dangers?
      - what's the road like?
      - any advice?
      - where can we fill up?
    pay:
      - what about the pay?
      - can you pay more?
      - can we have some in advance?
      - is thirty all you have?
      - when do we get paid?
      - where does the silver come from?
    mules:
      - tell me about the mules
      - why is he called Bishop?
      - are the mules sound?
      - what are the mules called?
      - where did you get the mules?
      - do the mules know the way?
    choose:
      - which would you choose, Edda?
      - what should we buy?
      - what would you take?
      - which is most use?
      - cask or chart?
      - what do you recommend?
    fell:
      - what happened to the mules?
      - what happened?
      - what went wrong?
      - why didn't you ride back?
      - where is the salt?
      - how long have you been here?
    list:
      - who is on the list?
      - what are you writing?
      - can you stand?
      - how do you choose?
      - is your name on it?
      - why only children?
    foot:
      - can I heal your foot?
      - I treat her swollen foot
      - heal Edda's foot
      - does it hurt?
      - shall I look at that foot?
      - can we do anything for your foot?
      - heals Edda's foot
      - I heal her foot
      - lance her foot
      - tend her foot
storeman:
  topics:
    drover:
      - how did the drover die?
      - whose pack was this?
      - what did he die of?
      - is it catching?
      - where was he found?
      - what's in the pack?
    irons:
      - why are the rakers in irons?
      - why are they chained?
      - what are the chains for?
      - who are those people?
      - what do they owe?
      - are they slaves?
      - can they be freed?
      - why are there children working?
    runaways:
      - who ran away?
      - tell me about the poster
      - what's the reward?
      - when did the seven run?
      - is anyone hunting them?
      - where did the runaways go?
    company:
      - who runs the Company?
      - who is in charge here?
      - can I see the manager?
      - who owns all this?
      - who do you work for?
      - can I make a complaint?
    credit:
      - can we have credit?
      - can we get all three?
      - haggle to get all three
      - can you do a better price?
      - will you give a discount?
      - can we pay later?
    swap:
      - can we sell a mule?
      - sell a mule to buy the cask too
      - would you take a trade?
      - what would you give for a mule?
      - can we swap something?
      - will you barter?
lead_mule:
  topics:
    home:
      - which way is home, Bishop?
      - do you know the way?
      - where is Keld, boy?
      - can you smell your stable?
      - where's your stable?
      - do you know where we are?
    hurt:
      - are you hurt?
      - are you all right, old fellow?
      - how are you holding up?
      - is he injured?
      - are you tired?
      - easy, boy, what's wrong?
noll:
  topics:
    davin:
      - have you seen Davin Skarn?
      - did a wagon pass this way?
      - have you met anyone?
      - seen the last caravan?
      - any news of the reeve's son?
      - who else is on the road?
      - did you see a wagon seven weeks ago?
      - Who are you, friend? Did you see a wagon?
    well:
      - how far is the well?
      - what's at Halfpenny Well?
      - who is Sabe?
      - will she give us water?
      - is there water ahead?
      - will you make it to the well?
    yearly:
      - why do you do this every year?
      - who are you?
      - who buys kettles out here?
      - what are you doing out here?
      - is it worth the trip?
      - why come all this way?
    flower:
      - who is the flower for?
      - what's that in your hat?
      - can we take the flower for you?
      - tell me about the flower
      - shall we carry a message?
      - did you make that flower?
    kettles:
      - what's in the kettles?
      - why not dump the kettles?
      - what use is a kettle out here?
      - are the kettles for sale?
      - how much is a kettle?
      - are they good kettles?
    himself:
      - who are you?
      - what is your name?
      - who are you, friend?
      - what do you do?
      - what is your trade?
      - where are you from?
    along:
      - would you like to walk with us?
      - will you come with us?
      - do you want a lift?
      - hitch his cart to a mule
      - put his cart behind a mule and bring him along
      - why not travel together?
sabe:
  topics:
    eight:
      - why did Davin draw for eight?
      - when was Davin here?
      - who was with him?
      - what was in his wagon?
      - which way did he go?
      - how did he seem?
    road:
      - what's the road like further on?
      - what's ahead?
      - is there more water north?
      - what about the weather?
      - any dangers ahead?
      - where should we shelter?
    dog:
      - what was your dog called?
      - tell me about your dog
      - which dog was yours?
      - how do we handle the dogs?
      - did you have a dog?
      - what's the dog's name?
    herself:
      - how long have you lived here?
      - who are you?
      - why do you stay?
      - do you work for the Company?
      - aren't you lonely?
      - what happened to your husbands?
    noll:
      - do you know Noll?
      - we passed a tinker
      - are you expecting anyone?
      - why all the kettles?
      - will you marry him?
      - what about the tinker?
    price:
      - how much for water?
      - what do you want for it?
      - will you take silver?
      - who are the next lot?
      - how much is in the well?
      - can you spare any?
    word:
      - Noll says he is on his way
      - Noll is coming
      - we have a message from Noll
      - tell her Noll's on his way
      - give her Noll's message
      - the tinker sends word
    overseer:
      - who is the man with a cold?
      - who is Pruett?
      - whose hoofprints are those?
      - who has a camel?
      - is the Company looking for someone?
      - has anybody else come by?
ilse:
  topics:
    davin:
      - how did Davin die?
      - what happened to Davin?
      - did he suffer?
      - did he leave a message?
      - what shall we tell his mother?
      - why did he help you?
    time:
      - how long have you been lying here?
      - how long can you last?
      - can any of you walk?
      - how bad is it?
      - when did you last drink?
      - what's wrong with your legs?
    irons:
      - where are your irons?
      - how did you get the irons off?
      - can we have the shackles?
      - what happened to your chains?
      - who took off the fetters?
      - did you keep the irons?
    company:
      - what will the Company do to you?
      - who is Pruett?
      - is anyone chasing you?
      - why did you run?
      - wouldn't you be safer going back?
      - what do you owe?
    trade:
      - what can you do?
      - can you make salt?
      - what does a raker do?
      - what use would you be to Keld?
      - what is number four pond?
      - how do you get sweet salt?
girls:
  topics:
    names:
      - what are the girls' names?
      - what's your name?
      - what is your sister called?
      - who are you?
      - how old are you?
      - what do they call you?
    mother:
      - where is your mother?
      - is Ilse your mother?
      - do you have parents?
      - who looks after you?
      - where's your family?
      - is your father here?
    keld:
      - do you want to go to Keld?
      - have you heard of Keld?
      - what do you want?
      - are you frightened?
      - have you ever seen snow?
      - what did Davin tell you?
    sister:
      - is your sister all right?
      - can she talk?
      - is the little one ill?
      - how is the small one?
      - does she need anything?
      - why is she so quiet?
    pond:
      - what is number four pond?
      - what do you mean, number four?
      - can you make salt?
      - what did you do at the works?
      - is this water any use?
      - what does it taste of?
    tree:
      - it is for shade, little one
      - it's a tree
      - have you never seen a tree?
      - tell her what the tree is for
      - explain trees to the girl
      - do you like the tree?
    sleet:
      - do you like the sleet?
      - are you cold?
      - have you seen rain before?
      - is this your first snow?
      - how are you two doing?
      - what do you think of the weather?
pruett:
  topics:
    fate:
      - what happens to runaways?
      - what will you do to them?
      - will they be punished?
      - will you hurt the children?
      - what are the small irons for?
      - would they be safe?
    search:
      - how long have you been searching?
      - why do you care so much?
      - what would make you stop?
      - what if they're dead?
      - what proof do you need?
      - can't you give up?
    warrant:
      - do you have a warrant?
      - demand to see his warrant
      - by what right?
      - who are you?
      - is this legal?
      - who sent you?
    price:
      - how much do they owe?
      - can we buy them?
      - could we pay their debt?
      - will you sell a cask?
      - what's your price?
      - can we buy water?
    cold:
      - how is your cold?
      - are you ill?
      - how did you catch a cold in a desert?
      - bless you
      - have you tried anything for it?
      - is that a cough?
    men:
      - who are your men?
      - are your riders loyal?
      - what do you pay them?
      - will they fight for you?
      - how many men have you got?
      - are those soldiers?
old_raker:
  topics:
    davin:
      - did you know Davin?
      - ask the rakers if they knew Davin
      - did Edda's son talk to you?
      - have you seen the reeve's son?
      - what did Davin want?
      - was Davin here?
    pink:
      - how is salt made?
      - what is the knack?
      - what do you do here?
      - how do you get the sweet salt?
      - can you teach me to rake?
      - why are the ponds different colours?
    help:
      - can we help you?
      - do you want some water?
      - give the rakers some water
      - can we get you out?
      - what do you need?
      - shall I pick those irons?
