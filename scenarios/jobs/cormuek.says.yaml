# Example lines for the options and topics of cormuek.yaml. Model-written.
office:
  choices:
    accept:
      - take the job
      - we'll do it
      - agreed
      - I shake his hand and ask for a lamp.
      - We agree to go down the mine.
      - I swallow my disgust and tell him yes.
      - I tell him to keep his fee, because I'm going down for those people regardless.
      - There's no time to lose, so we take the contract and head straight for the shaft.
      - yep im in lets go
      - '"You''ll have your tile, Boolkeren."'
      - '"I don''t want your silver. I''ll go, for the nineteen."'
      - '"You''re a toad, sir, but very well."'
      - I button my coat. "Nine hours. We'd better start."
      - '"I can hardly say no with those women out there."'
    refuse:
      - decline
      - no deal
      - walk out
      - I shake my head and leave his office.
      - We turn the mine owner down.
      - I politely explain that this isn't our kind of work.
      - I tell him where he can put his tile.
      - We aren't going to drown to save a rich man's lease, so we reject the offer.
      - nope not going down there
      - '"Fetch it yourself, Boolkeren."'
      - '"Thank you, sir, but I''m afraid we must decline."'
      - '"Not for any money. Find someone else."'
      - I pick up my hat. "Let your House fall."
      - '"I''m sorry for your miners, but I won''t go underground."'
    haggle:
      - haggle
      - demand more pay
      - raise the price
      - I remind him that we're his only option.
      - We hold out for a bigger fee.
      - I negotiate, since he's obviously desperate.
      - I tell him a hundred and twenty won't cover it.
      - I glance at the clock and observe that no one else is queuing up, so the rate just rose.
      - squeeze him for more cash
      - '"Who else have you got? Double it."'
      - '"Not for a hundred and twenty. Try again."'
      - '"No, Master Boolkeren, not at that rate."'
      - I look round the room. "I see no other volunteers. What's your House worth?"
      - '"A flooding mine costs extra."'
    inquire:
      - why cap it
      - question the sealing
      - ask about capping
      - I ask why the mine has to be closed up.
      - We want his reason for sealing the pit.
      - I demand to know what the hurry is to plug the shaft.
      - I ask whether he couldn't simply leave it open.
      - It seems monstrous to wall people in, so I press him on what he gains by it.
      - y does he need to seal it
      - '"Why cap the shaft at all?"'
      - '"You''d seal it with people inside? What for?"'
      - '"What''s to stop you leaving it open, Boolkeren?"'
      - I frown. "Explain the cap to me."
      - '"Must the mine be shut so soon?"'
    borrow:
      - steal a bucket
      - take a bucket
      - borrow a bucket
      - I pick up one of the silver buckets.
      - We ask for the loan of a bucket.
      - grab a pail
      - I empty a bucket and tuck it under my arm.
      - '"May we borrow a bucket?"'
      - '"I''ll need one of these."'
      - '"Lend us a pail."'
  ideas:
    - punch Boolkeren
    - search his desk
    - open the window and call the women in
  talk:
    - What a horrible man.
    - That's a lot of buckets
    - Those poor women in the rain.
    - I haven't said yes or no yet
  topics:
    honest:
      - is he lying?
      - can he pay?
      - can we trust him?
      - is he hiding something?
      - does he look guilty?
      - is he good for the money?
    time:
      - how long do we have?
      - is nine hours enough?
      - how long is the climb?
      - can we do both?
      - is there time for the miners?
      - what time is it?
pithead:
  choices:
    promise:
      - give my word
      - take her deal
      - get the map
      - I swear to bring her the shift book.
      - We side with the guild.
      - I shake the steward's hand and take the plan.
      - I agree to fetch the evidence against Boolkeren.
      - A chart of the workings could save hours, so I pledge the ledger to the Torch & Hammer.
      - sure she can have the book
      - '"The book is yours, Steward."'
      - '"You have my word, Grell. Hand over the plan."'
      - I nod. "If it's down there, the guild gets it."
      - '"I''d love to see him ruined. Deal."'
      - '"We''ll bring you your proof, and the lads too."'
      - alright, you will have your book
    demur:
      - no promises
      - decline her deal
      - stay uncommitted
      - I shrug off her hand and move on.
      - We refuse to pledge the book.
      - I tell the steward I can't guarantee anything.
      - We do without her map.
      - I'd rather keep my options open than get tangled in guild politics, so I politely say no.
      - nah not promising that
      - '"I make no promises, Grell."'
      - '"Keep your plan. We''ll find our own way."'
      - I free my arm. "I won't swear to what I haven't read."
      - '"Sorry, Steward, I already have an employer."'
      - '"I''ll try for the lads. The book I can''t vouch for."'
    soup:
      - buy some soup to take down to the miners
      - get a bowl of soup
      - have some soup
      - visit the soup stalls
      - talk to the stallholders
      - fill a flask with soup
      - I queue for something hot
      - '"A bowl of that, please."'
      - '"What is in the pot, mother?"'
      - '"Can you spare some soup?"'
      - grab some soup
      - eat some soup
    filch:
      - pinch the plan from her apron
      - steal the plan
      - pick her pocket
      - lift the map while she talks
      - I slip the plan out of her apron
      - snatch the plan and run
      - swipe her map
      - '"Look over there!" I take the plan.'
      - '"I will just borrow this."'
      - '"Excuse me," I say, and pick her pocket.'
  ideas:
    - rally the miners to storm the shaft
    - comfort the waiting wives
    - pick a fight with a bailiff
  talk:
    - She mentioned the lads last, I noticed.
    - So it wasn't an accident
    - That soup smells good.
    - Everyone here wants something
  topics:
    crowd:
      - how many bailiffs are there?
      - could the miners rush them?
      - who are the women?
      - will they let us through?
      - is there going to be a riot?
      - how big is the crowd?
    honest:
      - can we trust her?
      - is she lying?
      - is the plan any good?
      - does she care about the miners?
      - is the plan worth it?
      - what if we break our word?
prepare:
  choices:
    rope:
      - rope
      - climbing gear
      - grapnel and line
      - I pull out a coil of hemp.
      - We left pitons and a harness here.
      - I take the climbing kit.
      - I crawl into the culvert and find my old grappling hook.
      - A mine is all drops and shafts, so I bring something to lower ourselves on.
      - rope obviously
      - '"Never go underground without a rope."'
      - '"Good, the line hasn''t rotted."'
      - I shoulder the coil. "I don't trust his ladders."
      - '"Pass me the grapnel."'
      - '"We''ll have climbing to do."'
    powder:
      - blasting powder
      - the keg
      - explosives
      - I roll out a barrel of gunpowder.
      - We hid some charges and fuse here.
      - I take something that goes bang.
      - I check that the black powder has stayed dry and strap it on.
      - There may be cave-ins to clear, so I bring the means to blow through rock.
      - dynamite lol
      - '"Nobody light a pipe near this."'
      - '"Still dry. This will shift some stone."'
      - I pat the keg. "Faster than digging."
      - '"Fetch the powder."'
      - '"We may need to blow something up."'
    ham:
      - the ham
      - smoked meat
      - some food
      - I unhook a whole gammon.
      - We left a cured joint hanging here.
      - I take the provisions.
      - I unwrap a leg of pork from last winter and sniff it.
      - Something down there may be hungry, so I bring meat for bait.
      - ham. definitely ham
      - '"My ham! Still good, too."'
      - '"I''m not going down there without lunch."'
      - I tuck the bacon under my arm. "You never know."
      - '"Bring the pork."'
      - '"A good ham opens many doors."'
  ideas:
    - rest in the culvert
    - hide my purse here
    - look for a canary
    - write my will
    - borrow some buckets from the office
  questions:
    - How many can I take?
    - Does this use up time?
    - Can I choose later?
    - What is a culvert?
  talk:
    - That was a miserable winter.
    - Lucky it stayed dry
    - The clock is ticking.
    - I'd forgotten this place
shaft:
  choices:
    ladders:
      - take the ladders
      - the slow way
      - rung by rung
      - I go down the ladder carefully.
      - We descend the safe way.
      - I try each step before I put my weight on it.
      - I ease myself down the rickety rungs, minding the gaps.
      - Broken legs won't help anybody, so we spend two hours on the ladders.
      - ladder, nice n slow
      - '"Ladders. Slow and steady."'
      - '"Mind the missing rungs."'
      - I step onto the top rung. "One at a time, and test everything."
      - '"I''d rather arrive late than dead."'
      - '"I''m not touching that cable. We climb."'
    slide:
      - ride the cable
      - zip down
      - the fast way
      - I grab the ore cable and drop.
      - We whizz down the haul line.
      - I wrap my legs round the tarred hemp and let go.
      - I leap onto the cable and brake with my boots.
      - Every minute counts, so we pull on gloves and plummet straight to the Fourth Level.
      - fireman pole down the cable
      - '"No time for ladders. Jump on!"'
      - '"Gloves on, we''re sliding."'
      - I seize the cable. "See you at the bottom."
      - '"If it holds ore, it''ll hold me."'
      - '"Quickest way down is straight down."'
    abseil:
      - rappel
      - use our rope
      - abseil down
      - I anchor my line and lower myself.
      - We get out the climbing kit.
      - I hook the grapnel on a beam and go over the edge.
      - I rig a harness and walk down the shaft wall.
      - Trusting nothing that belongs to this mine, we descend on the gear we brought.
      - use my own rope
      - '"We brought a rope. Let''s use it."'
      - '"Tie on. I trust my own knots."'
      - I hammer in a piton. "Lower away."
      - '"Neither, thanks. I have my own line."'
      - '"Belay me, I''m going over."'
    zip:
      - hook the bucket handle over the cable and zip down
      - slide down using the bucket
      - ride the bucket down the cable
      - use the bucket as a pulley
      - hang from the bucket and slide
      - sit in the bucket and go down
      - zip down on the pail
      - '"Hook the bucket on."'
      - '"Everybody hold the bucket."'
      - '"This is what the bucket is for."'
  ideas:
    - cut the cable
    - send a lantern down first
    - pray before we go
  questions:
    - How many hours do we have?
  talk:
    - It really does sound like a heart.
    - Nobody has mended those ladders in years
    - I hate the dark.
    - That cable looks filthy
  topics:
    deep:
      - How deep is the shaft?
      - drop a stone to hear how deep it is
      - how far down is it?
      - how long is the cable?
      - would a fall kill us?
      - how far to the Fourth?
    beat:
      - What's that beating sound?
      - Why is the air warm?
      - what is that noise?
      - is the pump still going?
      - shout down to the miners
      - can we hear anyone?
fourth:
  choices:
    shortcut:
      - the short way
      - through the bricks
      - follow the tapping
      - I step through the broken wall.
      - We head for the sound of digging.
      - I go and see who's working back there.
      - I duck through the hole in the brickwork with my lamp up.
      - We can't afford the long road, so we take the shortcut, whatever is swinging those picks.
      - go toward the mining noises
      - '"Let''s see who''s digging."'
      - '"Short way. Mind the bricks."'
      - I climb over the rubble. "Hello? Who's working there?"
      - '"Somebody''s mining, and I mean to meet them."'
      - '"Through the gap. It saves two hours."'
      - I walk toward the sound of digging
    haulage:
      - the long way
      - follow the road
      - go round
      - I stick to the main tunnel.
      - We set off down the haulage way.
      - I avoid the bricked-up passage and take the curve downhill.
      - We choose the safe route and hope for a cart.
      - Whatever pushed out those bricks can keep its shortcut, as we're going three miles around.
      - long road pls no ghosts
      - '"The road. I don''t want to meet whoever that is."'
      - '"Long way round, and keep an eye out for a wagon."'
      - I turn from the bricks. "Safe and slow."
      - '"We follow the haulage."'
      - '"Three miles won''t kill us."'
    draught:
      - find the vent
      - follow the draught
      - trace the breeze
      - I wet a finger and feel for moving air.
      - We search for a ventilation shaft.
      - I watch which way my flame leans.
      - I feel along the walls for where the wind gets in.
      - That draft must come from somewhere, so I look for a chimney that would take us down.
      - look for the airshaft
      - '"Feel that breeze? There''s another way."'
      - '"Hold the lamp still and watch the flame."'
      - I sniff. "Fresh air. Let's find where it's from."
      - '"There must be a vent around here."'
      - '"Spread out and look for an air hole."'
    told:
      - use the tip
      - go where we were told
      - take the known air shaft
      - I follow the directions that we were given.
      - We go straight to the shaft we heard about.
      - third prop along
      - I look where he said.
      - '"It should be behind this prop."'
      - '"We were told where it is."'
      - '"Just as he said."'
  ideas:
    - brick the wall back up
    - take a crested brick as a souvenir
    - climb back to the surface
    - chalk an arrow on the wall
    - look for silver ore
  questions:
    - How long have we got?
  talk:
    - Pushed out from the other side, great.
    - Sixty years is a long time
    - I don't like the sound of those picks.
    - This place is creepy
  topics:
    bricks:
      - Why was this bricked up?
      - What made the marks on the bricks?
      - who is digging?
      - what is behind the bricks?
      - who pushed the bricks out?
      - what is that noise?
    eat:
      - Are the mushrooms poisonous?
      - can we eat the mushrooms?
      - are they safe to eat?
      - is there any food?
      - what are those mushrooms?
      - would they help?
incline:
  choices:
    ride:
      - get in the cart
      - ride the rails
      - minecart
      - I hop in and push off.
      - We pile into the ore wagon.
      - I ignore the chalk and roll down the slope.
      - I give the truck a shove and jump aboard.
      - It'll save two hours if we live, so we coast downhill in the tub and hang on.
      - minecart ride lets gooo
      - '"All aboard!"'
      - '"It says no, but I say yes."'
      - I climb in. "Who needs brakes?"
      - '"Hold tight and lean into the bend."'
      - '"Why walk when there are wheels?"'
    trudge:
      - go on foot
      - keep walking
      - leave the cart
      - I plod down beside the rails.
      - We hike the rest of the road.
      - I heed the chalk warning and use my legs.
      - We march on past the wagon.
      - A crash would cost more than it saves, so we trudge the remaining miles.
      - just walk, cart is a trap
      - '"It says NO. We walk."'
      - '"You won''t get me in that thing."'
      - I shoulder my pack. "Shanks's pony."
      - '"Slow and in one piece, thank you."'
      - '"Our own two feet will do."'
    mend:
      - repair the brake
      - fix the brake
      - put a pin in the lever
      - I reattach the brake lever.
      - We rig a brake for the cart.
      - mend the cart
      - I jam a nail in the linkage.
      - '"I can fix this."'
      - '"Hold the lamp while I see to the brake."'
      - '"It only wants a pin."'
  ideas:
    - send the cart down empty
    - rub out the chalk
    - turn back to the bricks
    - lie down for a nap
  talk:
    - That's a very clear warning.
    - This air is making me sleepy
    - Somebody learned about that cart the hard way.
    - What a dull road
  topics:
    brake:
      - Does the brake work?
      - Who wrote NO?
      - is the cart safe?
      - can it be fixed?
      - what is wrong with the cart?
      - why does it say no?
    slope:
      - How steep is the slope?
      - Is this air safe to breathe?
      - how long is the slope?
      - how sharp is the bend?
      - how fast would it go?
      - what is at the bottom?
stope:
  choices:
    ring:
      - throw a stone
      - sound the bell
      - ring them out
      - I lob a rock at the bell.
      - We make it chime from here.
      - I take aim at the beam with my sling.
      - I shoot the bell to signal the end of their day.
      - Nobody ever let them stop, so I pick up a pebble and try for a good loud clang.
      - chuck a rock at the bell
      - '"One good throw and they can rest."'
      - '"They''re waiting for that bell. Find me a stone."'
      - I wind up to throw. "Ding dong, lads."
      - '"Thirty paces. I can hit that."'
      - '"Somebody should have rung it sixty years ago."'
    call:
      - call time
      - dismiss the shift
      - shout knocking-off time
      - I bellow that the day's work is done.
      - We tell the dead they can go home.
      - I sing out the old quitting cry.
      - I cup my hands and announce the end of the shift.
      - I know how it feels to wait for those words, so I tell the skeletons to lay down their picks.
      - yell shifts over
      - '"Down tools, lads! Shift''s over!"'
      - '"That''s it for today. Go home."'
      - I raise my voice. "Time! Everybody out!"
      - '"You''ve done enough, brothers. Rest now."'
      - '"Knock off, boys, and hand in your tallies."'
      - '"Good day, friends. Your shift is over, you may rest."'
    creep:
      - sneak past
      - tiptoe by
      - slip through quietly
      - I edge along the back wall.
      - We steal past while they work.
      - I shade the lamp and pad toward the far door.
      - I keep low and try not to disturb the skeletons.
      - They're busy with the rock, so we move softly behind their backs and leave them to it.
      - stealth past the skellies
      - '"Not a sound. Follow me."'
      - '"Leave them be, and watch where you tread."'
      - I whisper, "Keep to the wall."
      - '"They haven''t noticed us. Let''s keep it so."'
      - '"Softly now, to the far door."'
    smash:
      - attack the skeletons
      - charge through
      - bash them
      - I wade in swinging.
      - We plough through the bones.
      - I hit them from behind with my hammer.
      - I lower my shoulder and scatter the dead miners.
      - While their backs are turned we hack a path to the door and keep running.
      - smash the skellies
      - '"Hit them before they notice!"'
      - '"They''re only bones. Break them."'
      - I draw my weapon. "Straight through."
      - '"Out of my way, you old rattlers!"'
      - '"Charge!"'
    join:
      - grab a pick and join in
      - pretend to be a miner
      - join the shift
      - I take a spare pick and start digging.
      - We work our way along the line.
      - blend in with the skeletons
      - I swing a pick in time with them.
      - '"Shove up, mate."'
      - '"Relief shift, coming through."'
      - '"Room for one more?"'
  ideas:
    - steal a brass tally
    - sprinkle holy water on them
    - go back to the haulage road
    - give them new picks
  talk:
    - Sixty years of unpaid overtime.
    - That's the saddest thing I ever saw
    - I don't want to hurt them.
    - His grandfather did this
  topics:
    count:
      - How many skeletons are there?
      - Have they seen us?
      - are they dangerous?
      - Which one is the foreman?
      - will they attack?
      - have they noticed?
    want:
      - what do they want?
      - why are they still working?
      - What's on the tallies?
      - how do we stop them?
      - can they be laid to rest?
      - what is the bell for?
bones:
  choices:
    toll:
      - ring the bell
      - run for the bell
      - sound the bell
      - I barge past them and whack the bell.
      - We push through to the far beam.
      - I dodge between the skeletons to reach the bell.
      - I sprint for the door and leap up to strike the thing.
      - Fighting them all is hopeless, so I dash through the crowd to ring the end of their shift.
      - rush the bell n ding it
      - '"Cover me, I''m going for the bell!"'
      - '"The bell will stop them!"'
      - I duck a pick and run. "Time to ring you out!"
      - '"Keep them busy while I make it clang."'
      - '"Clear me a path to that beam!"'
    cave:
      - pull down a pit prop on them
      - bring the roof down
      - kick out a prop
      - I haul a timber loose.
      - We collapse the roof on the skeletons.
      - topple the prop
      - I drag the support away.
      - '"Stand clear of the roof!"'
      - '"Timber!"'
      - '"Help me pull this prop."'
  ideas:
    - play dead
    - offer them their wages
    - throw lamp oil over them
    - pretend to be a skeleton
  questions:
    - How many are left?
    - Do they feel pain?
    - Is the way behind us clear?
    - What are they armed with?
  talk:
    - Well, they've noticed us.
    - So many bones
    - I never wanted this fight.
    - They're spry for their age
weir:
  choices:
    reason:
      - reason with her
      - explain about the miners
      - help rehome the fish
      - I tell the troll that people are drowning below.
      - We offer to carry her pets to another pool.
      - I gently persuade her to open the dam.
      - I admire the fish and then plead for the trapped shift.
      - I sit beside her, describe what the water is doing, and promise that not one fish will be harmed.
      - talk to troll, help w fishies
      - '"There are nineteen people drowning under your pond, mistress."'
      - '"Lovely fish. May we help you move them somewhere safe?"'
      - I whisper, "Please. Your dam is flooding the miners."
      - '"If we find them a new pool, will you let the water go?"'
      - '"You care for your little ones. There are mothers up top who care for theirs."'
    bribe:
      - offer the ham
      - bribe the troll
      - trade the meat
      - I hold out the smoked joint.
      - We swap our food for her dam.
      - I unwrap the ham and let her smell it.
      - I give her the pork if she'll let the water through.
      - Trolls are always hungry, so I propose a whole gammon as the price of the weir.
      - give troll ham
      - '"One ham for one dam. Fair?"'
      - '"Hungry, madam? This beats crumbs."'
      - I dangle the meat. "Yours, if that wall comes down."
      - '"I''ll pay you in pork."'
      - '"Ever tasted smoked ham? Let''s trade."'
    slip:
      - dash past
      - run by her
      - slip past
      - I sprint for the way down.
      - We bolt around the troll.
      - I nip behind her while she's feeding the fish.
      - I forget the dam and race across the top of it.
      - We have no time to argue, so we make a break for the passage at her back.
      - just leg it past the troll
      - '"On three, run!"'
      - '"Never mind the dam. Quick, behind her!"'
      - I dodge by. "Excuse us, just passing!"
      - '"She''s big, but she''s slow. Go!"'
      - '"Don''t get up, madam, we''re not stopping."'
    challenge:
      - shove the troll
      - push her in
      - topple her
      - I ram her into the pond.
      - We heave her off and wreck the dam.
      - I attack the troll where she sits.
      - I charge her from behind and start ripping out props.
      - People matter more than fish, so we knock her from her perch and demolish the thing by force.
      - yeet troll into pond, break dam
      - '"In you go!"'
      - '"That dam''s coming down, and you with it."'
      - I put my shoulder to her. "All together, push!"
      - '"Damn your fish. Get off!"'
      - '"Go and swim with them, troll."'
    crawl:
      - use the crawlway
      - crawl around
      - the muddy way
      - I wriggle into the side passage.
      - We go round on hands and knees.
      - I leave the troll in peace and squeeze through the mud.
      - I get down on my belly and take the detour.
      - Better filthy than flattened, so we spend two hours in the little tunnel.
      - crawl thru the mud tunnel
      - '"Leave her be. We''ll crawl."'
      - '"Sorry to disturb you, we''ll go around."'
      - I drop to my elbows. "Mud it is."
      - '"Into the crawlway, heads down."'
      - '"I''ll take the muck over a troll."'
    pail:
      - give her the bucket
      - move the fish in the bucket
      - use the bucket
      - I offer her the silver bucket.
      - We carry the fish across in the bucket.
      - lend her the pail
      - I scoop the fish into our bucket.
      - '"Would a bucket help?"'
      - '"Here, put them in this."'
      - '"A silver bucket for your fish."'
    kick:
      - knock out the prop
      - kick the key prop
      - smash the prop
      - I dive for the prop that holds the dam.
      - We hit the one prop that matters.
      - pull the key prop
      - I swing at the timber behind her knee.
      - '"Sorry about the fish."'
      - '"That prop is coming out."'
      - '"One blow will do it."'
  ideas:
    - catch a fish and eat it
    - poison the pond
    - hire the troll to dig for us
    - challenge her to riddles
    - wash the dust off in the pond
  talk:
    - Aw, she has pets.
    - Eleven years is real dedication
    - I don't want to fight her.
    - That's a well-built dam
  topics:
    big:
      - How big is she?
      - could we beat her?
      - is she dangerous?
      - is she armed?
      - is she hostile?
      - how strong is she?
    dam:
      - What's holding the dam up?
      - how do we break the dam?
      - is there a weak point?
      - where does the drain go?
      - how deep is the pond?
      - could the fish go elsewhere?
troll:
  choices:
    prop:
      - kick the prop
      - break the dam
      - hit the support
      - I swing at the timber behind her knee.
      - We go for the beam that holds it all.
      - I chop through the key post.
      - I duck under her arm and smash the strut away.
      - If the pond drains she'll forget about us, so I strike at the one prop instead of her.
      - take out the prop
      - '"Forget her, hit the prop!"'
      - '"Better catch your fish!"'
      - I aim a kick at the timber. "Down it comes."
      - '"One blow and the whole dam goes."'
      - '"Keep her busy while I get that support."'
    crumbs:
      - steal her crumbs
      - take a fish hostage
      - throw the crumbs
      - I fling the fish food at the spillway.
      - We scatter her crumbs by the drain.
      - lure the fish to the edge
      - I grab the crumbs and toss them.
      - '"Your fish are getting away!"'
      - '"Look out for Gerald!"'
      - '"Dinner time, fishes!"'
  ideas:
    - throw mud in her eyes
    - climb on her back
    - wave fire at her
  questions:
    - How hurt is she?
    - Do trolls regenerate?
    - How deep is the pond?
    - How long is that rail?
  talk:
    - She's bigger standing up.
    - I feel bad about the fish
    - That rail is going to hurt.
    - This could have gone better
pump:
  choices:
    descend:
      - go on down
      - miners first
      - down to the Eighth
      - I leave the golem to its work and take the ladder.
      - We press on to rescue the trapped crew.
      - I let the tile be for now and climb lower.
      - I nod to the clay giant and head for the nineteen.
      - The pump is all that's keeping them alive, so we don't touch it and carry on below.
      - leave it, go save the miners
      - '"Keep pumping, big fellow. We''ll fetch them."'
      - '"The tile can wait. People first."'
      - I swing onto the ladder. "Hold on a little longer, friend."
      - '"Don''t stop. We''re going down for your lads."'
      - '"We''ll see you on the way back."'
      - '"Keep pumping, friend. I will be back."'
    spell:
      - take over pumping
      - relieve the golem
      - man the pump
      - I grab the handle so it can rest.
      - We pump while it repairs itself.
      - I give the golem a break to patch its knees.
      - I throw my weight on the lever and point at its crumbling legs.
      - It won't last much longer like that, so we take a turn and let it pack on fresh clay.
      - help it pump so it can fix its legs
      - '"Let us have a go. See to your legs."'
      - '"Take a rest, friend, we''ve got the handle."'
      - I roll up my sleeves. "Move over and mend yourself."
      - '"You''re melting. We''ll pump for a bit."'
      - '"Everybody on the bar, and heave!"'
    knock:
      - tap the pipe
      - signal the miners
      - knock back
      - I rap on the pipe with my knuckles.
      - We bang out a message to those below.
      - I answer the knocking.
      - I beat a rhythm on the metal with my dagger hilt.
      - So they know help is coming, I hammer a few times on the tube in the floor.
      - bang on pipe say hi
      - '"Let''s tell them we''re here."'
      - '"May I knock too?"'
      - I tap three times. "Hear that, down there?"
      - '"They should know somebody''s coming. I''ll signal."'
      - '"My turn on the pipe, friend."'
    seize:
      - grab the tile
      - attack the golem
      - rip it out
      - I reach for the tile in its chest.
      - We take what we came for right now.
      - I go to prise the glazed square loose.
      - I draw my weapon and go for its heart.
      - We're paid for the tile and not the shift, so we wrest it away even if the thing resists.
      - just yank the tile now
      - '"Sorry, big fellow. I need that tile."'
      - '"Hand it over or we break you."'
      - I step up with my knife. "This is the job."
      - '"Boolkeren wants his property, and I''m not waiting."'
      - '"Pumping''s over. Hold still."'
    wrap:
      - wrap my cloak round its legs
      - give it my coat
      - cover its legs
      - I tie my cloak round the golem's knees.
      - We bind its legs with our dry clothes.
      - keep the wet off its legs
      - I replace the sacks with my jacket.
      - '"Here, have my coat."'
      - '"Let''s get those legs covered."'
      - '"You need this more than I do."'
    sacking:
      - wrap its legs in the sacks
      - retie the sacks
      - tighten the bootlaces on the sacks
      - wring out the sacks
      - pull the sacks up
      - put more sacks on its legs
      - fix the sacking
      - '"Let me do up those sacks."'
      - '"Your sacks have slipped."'
      - '"Hold still while I tie this sack."'
    hail:
      - shout down the tube
      - unblock the speaking tube
      - pull the clay out of the tube
      - call the office on the tube
      - listen at the tube
      - speak to Boolkeren through the tube
      - shout up the tube
      - '"Boolkeren, can you hear me?"'
      - '"Hello, office?"'
      - '"Let us hear what the tube has to say."'
  ideas:
    - give the golem a hug
    - make a fake tile
    - have something to eat
  talk:
    - It's knocking back, oh my heart.
    - I can't take the tile from that
    - That handle is enormous.
    - It's a better man than Boolkeren
  topics:
    script:
      - What's written on the tile?
      - what does the script say?
      - read the tile
      - whose name is on it?
      - can the writing be removed?
      - what is the line for?
    legs:
      - How long will its legs last?
      - can it keep going?
      - is it dissolving?
      - rig the pump to run by itself
      - could we work the pump?
      - can the pump run without it?
clay:
  choices:
    undercut:
      - hit the legs
      - go for the knees
      - cut it down
      - I chop at the wet clay of its shins.
      - We strike low, where it's soft.
      - I sweep its soggy legs from under it.
      - I swing my axe at the waterline.
      - The flood has weakened it below the knee, so I carve away there to bring it down.
      - attack its mushy legs
      - '"The legs! They''re soft!"'
      - '"Aim low, it''s half mud already."'
      - I slash at its ankles. "Kneel."
      - '"Take its knees out."'
      - '"Feet of clay, eh? Let''s see."'
    splash:
      - splash water on its face
      - soak the golem
      - splash it
      - I scoop water at its arm.
      - We drench the clay to soften it.
      - wet it down
      - I kick the flood over it.
      - '"Get it wet!"'
      - '"Clay melts. Splash it!"'
      - '"Use the water!"'
  ideas:
    - jam the pump
    - climb onto its shoulders
    - blind it with my cloak
    - order it to stop in Boolkeren's name
  questions:
    - How damaged is it?
    - Is it still pumping?
    - How deep is the water here?
    - Can it feel pain?
  talk:
    - It won't even let go of the handle.
    - I feel like a monster
    - That's a huge fist.
    - We're the villains here
stopped:
  choices:
    depart:
      - head up
      - abandon the miners
      - go get paid
      - I pocket the tile and start climbing.
      - We return to the surface.
      - I shut my ears to the knocking and leave.
      - We take our prize back to Boolkeren.
      - The job is done and the water's coming, so we save ourselves and claim the silver.
      - we got the tile, im out
      - '"We have what we came for. Up."'
      - '"They''re not our problem."'
      - I turn from the pipe. "Let's get our money."
      - '"Nothing we can do for them now. Climb."'
      - '"Boolkeren''s waiting, and I want daylight."'
    relent:
      - rescue the miners
      - keep going down
      - try for the shift
      - I can't leave them, so I take the ladder down.
      - We descend to the Eighth regardless.
      - I stow the tile and go after the nineteen.
      - I follow the knocking deeper into the mine.
      - With the pump stopped there's little time, but we still try to bring those people out.
      - ugh ok go save them
      - '"We can''t just leave them."'
      - '"Hold on down there, we''re coming!"'
      - I listen to the pipe. "Damn it. Down."
      - '"There may still be time for the shift."'
      - '"I won''t have nineteen on my conscience."'
    replace:
      - put the tile back
      - return the tile
      - restart the golem
      - I press the tile into its chest again.
      - We give it its heart back.
      - replace the tile
      - I can't do it, and fit the tile back in.
      - '"I''m sorry. Here."'
      - '"Wake up. We were wrong."'
      - '"Back it goes."'
  ideas:
    - work the pump ourselves
    - smash the tile
    - tap a goodbye on the pipe
    - say a prayer over the clay
  talk:
    - It's so quiet.
    - What have we done
    - That lifted finger will haunt me.
    - I wish they'd stop knocking
  topics:
    dead:
      - Is the golem dead?
      - Why is the tile warm?
      - did we kill it?
      - can it be revived?
      - would the tile go back?
      - is it gone?
    water:
      - How long until the flood now?
      - How fast is the water rising?
      - is there still time?
      - can we still save them?
      - how long have the miners got?
      - how long do we have?
sump:
  choices:
    swim:
      - dive in
      - swim across
      - hold my breath
      - I plunge into the black water.
      - We strike out for the far side.
      - I fill my lungs and go under.
      - I kick off my boots and paddle with my nose to the roof.
      - It's only forty yards and there's no time to build anything, so we swim.
      - just swim thru
      - '"Deep breath, everyone."'
      - '"Forty yards. I''ve swum farther."'
      - I wade in. "See you on the other side."
      - '"No time for anything clever. Dive!"'
      - '"We''re wet already. In we go."'
      - I strip off my armour and dive in
    rig:
      - use the rope
      - string a line
      - fix a guide rope
      - I tie off our rope and pull myself along it.
      - We run a lifeline through the dip.
      - I peg a cord to the roof with pitons.
      - I get out the climbing kit and make a handrail.
      - So nobody gets lost underwater, we rope together and go hand over hand.
      - rope line across
      - '"Tie this off, and don''t let go of it."'
      - '"We''ll haul ourselves along the rope."'
      - I uncoil the line. "Two tugs means pull."
      - '"A guide line will serve coming back, too."'
      - '"Hand over hand, and follow the cord."'
    contrive:
      - build a raft
      - improvise something
      - make a float
      - I lash some timbers together.
      - We cobble up a boat from the debris.
      - I make a snorkel out of scrap.
      - I rummage through the flotsam for something to ride across on.
      - With planks and a bit of ingenuity we knock together a contraption to ferry us over.
      - macgyver a raft
      - '"These timbers float. I have an idea."'
      - '"Give me an hour and I''ll build us something."'
      - I gather planks. "It needn't be pretty."
      - '"We''ll make a raft and lie flat on it."'
      - '"There must be something useful in all this junk."'
    bail:
      - bail it out
      - drain the dip
      - build a dam
      - I wall off the water with timbers and start scooping.
      - We lower the level until we can wade.
      - I bail with my helmet.
      - We block the gallery with planks and empty the low stretch.
      - It's slow but nobody drowns, so we make a barrier and bucket the flood out.
      - dam it n scoop the water
      - '"Start bailing."'
      - '"We''ll dam it here and drain the rest."'
      - I take off my hat. "Everybody scoop."
      - '"Get the water down and we can walk through."'
      - '"Two hours with buckets beats drowning."'
    salvage:
      - take the tin
      - grab the dinner tin
      - pick up the tin
      - I fish the tin out of the water.
      - We bring the dinner tin along.
      - keep the lunch box
      - I catch the tin as it floats by.
      - '"Somebody will want this."'
      - '"I''ll take him his dinner."'
      - '"That''s coming with us."'
    scoop:
      - bail with the bucket
      - use the silver bucket
      - use our bucket
      - I bail with Boolkeren's bucket.
      - We empty the dip with the silver pail.
      - scoop it out with the bucket
      - I put the bucket to work.
      - '"Good thing we brought a bucket."'
      - '"Pass me the silver bucket."'
      - '"Time this bucket earned its keep."'
  ideas:
    - eat the dinner in the tin
    - go back and fetch the golem
    - float a candle across
  questions:
    - What's in the tin?
  talk:
    - Somebody packed that lunch with love.
    - That water is very black
    - I'm a terrible swimmer.
    - Not much headroom
  topics:
    cold:
      - How cold is the water?
      - Is anything living in it?
      - how deep is it?
      - how far is it?
      - is there air?
      - is it safe to swim?
    hear:
      - Can we hear the shift?
      - shout to the miners
      - are they alive?
      - look for another tunnel
      - is there another way?
      - where are the miners?
rockfall:
  choices:
    shift:
      - move the slab
      - push it aside
      - lever the stone
      - I set my shoulder to the big rock.
      - We walk the slab out of the way.
      - I get a grip on the edge and pull.
      - We all strain together to shift the boulder.
      - Trusting that it isn't holding up the hill, I use raw muscle to swing the slab open.
      - shove the big rock
      - '"All together, heave!"'
      - '"Push from your side, we''ll pull from ours."'
      - I brace my feet. "This stone is moving."
      - '"Backs into it, on three."'
      - '"Mind your toes in there, we''re shifting the slab."'
    blast:
      - blow it up
      - use the powder
      - light the fuse
      - I pack the keg against the slab.
      - We set a charge and take cover.
      - I blow a hole through the cave-in.
      - I lay a trail of gunpowder and strike a spark.
      - There's no time to dig, so we detonate the barrel and hope the roof holds.
      - kaboom time
      - '"Fire in the hole!"'
      - '"Get back and cover your ears in there!"'
      - I light the fuse. "This will be loud."
      - '"This is what the keg is for."'
      - '"Stand clear, madam, we''re blasting."'
    dig:
      - dig through
      - tunnel around
      - clear the rubble
      - I pull out stones one at a time.
      - We burrow past the slab and shore up the hole.
      - I grab a shovel and start excavating.
      - I work carefully at the loose rock, wedging timbers in behind me.
      - Rather than bring down the hill, we take two hours and make a safe passage.
      - dig em out slowly
      - '"Sit tight, we''re digging you out."'
      - '"Leave the slab. We go round, and prop every foot."'
      - I start on the rubble. "Pass me timbers."
      - '"Slow and safe. Stone by stone."'
      - '"Keep singing, we''ll tunnel to you."'
    claw:
      - dig with bare hands
      - claw through
      - tear at the rubble
      - I rip the stones out with my fingers.
      - We dig like dogs, without propping.
      - scrabble through fast
      - I go at it barehanded.
      - '"Never mind the props!"'
      - '"Hands will do."'
      - '"Dig, and bleed later."'
    summon:
      - go back for the troll's help
      - call the troll
      - knock for the troll
      - I bang on the pipe to fetch the troll.
      - We signal the troll to come and lift it.
      - get the troll to move the slab
      - I rap on the pipe for help.
      - '"Troll! We need you!"'
      - '"She could lift this."'
      - '"Let''s knock for our friend upstairs."'
  ideas:
    - join in the hymn
    - pass water through a crack
    - tell them a joke
    - poke a breathing tube through
  talk:
    - They're alive!
    - About time, she says
    - That hymn is dreadfully flat.
    - That slab is enormous
  topics:
    roof:
      - Is the roof stable?
      - will it collapse?
      - is it safe to blast?
      - how thick is the fall?
      - how heavy is the slab?
      - is there a way round?
refuge:
  choices:
    question:
      - why she signed
      - question Hanne
      - ask about her signature
      - I ask the shift boss what made her do it.
      - We want to hear her side.
      - I ask why she called the pillar safe.
      - I press Druck for her reasons.
      - Before judging her I want to understand how she could put her name to a lie.
      - why tf did she sign
      - '"Why did you sign it, Hanne?"'
      - '"You knew it wasn''t safe. So why?"'
      - I tap the page. "What made you put your name here?"
      - '"Was it only the double rates, Druck?"'
      - '"Help me understand why you went along with him."'
    extract:
      - dig him out
      - free Pim carefully
      - take the hour
      - I scrape away the ground under his leg.
      - We get the old man loose the safe way.
      - I chip at the floor and wedge the rock as I go.
      - I ignore his protests and start digging.
      - It costs an hour we can barely spare, but we ease Pim out slowly and without risk.
      - dig pim out the safe way
      - '"Hush, Pim. We''re digging you out."'
      - '"An hour, then. Nobody gets left."'
      - I kneel with a shovel. "We'll do this properly."
      - '"Slow and careful, I won''t have it roll on him."'
      - '"You can count, old man, but I can dig."'
    hoist:
      - lift the rock
      - heave it off
      - one big heave
      - I grab the boulder and stand up with it.
      - We hoist the stone straight off his leg.
      - I deadlift it while Hanne pulls him clear.
      - I get my arms under the rock and give it everything.
      - There isn't an hour to spare, so I gamble on raising it in a single try.
      - just lift it off him
      - '"When I lift, you pull him, Hanne."'
      - '"An hour? Give me five seconds."'
      - I spit on my hands. "Straight up, first try."
      - '"Bite on something, Pim. One, two, three!"'
      - '"Stand back, I can raise that."'
      - lever the rock off with a timber
    abandon:
      - leave Pim
      - abandon him
      - take the eighteen
      - I set the candle by his hand and turn away.
      - We go without the old man.
      - I respect his wish and lead the others off.
      - I say goodbye to Pim and get the rest moving.
      - One life against eighteen is no contest, so we leave him the light and head for the dip.
      - sorry pim, leaving u
      - '"I''m sorry, Pim. Keep the candle."'
      - '"He''s right, Hanne. We can''t wait for him."'
      - I squeeze his hand. "We'll tell them you were brave."
      - '"Everyone who can walk, with me. He stays."'
      - '"Goodbye, old man."'
    cut:
      - amputate his leg
      - cut off his leg
      - take the leg off
      - I tie a tourniquet and cut him free.
      - We amputate below the knee.
      - sever the leg
      - I get out my knife and do what a surgeon would.
      - '"The leg has to go, Pim."'
      - '"Bite on this."'
      - '"Hold him down."'
    tear:
      - tear her signature out of the book
      - rip out the page
      - scratch her name out
      - cross out Hanne's name
      - smudge her signature
      - I tear off the foot of the page
      - remove her name from the book
      - '"Nobody need see your name."'
      - '"I can lose that page."'
      - '"Let me tear your name out."'
  ideas:
    - hand round our food
    - slap Hanne
    - give Pim some brandy
  talk:
    - All nineteen, thank the gods.
    - That's a brutal rule
    - Pim's a tough old bird.
    - I don't know what to think of Hanne
  topics:
    time:
      - How much time do we have left?
      - is there time for Pim?
      - how long is the way back?
      - can we afford an hour?
      - how long will the climb take?
      - will we make it?
    page:
      - tear her page out of the book
      - can we remove her name?
      - what does the book say?
      - is her name on the same page?
      - could we alter the book?
      - can we hide her part?
reckoning:
  choices:
    claim:
      - take the tile
      - claim our prize
      - pull it out
      - I lift the tile from its chest.
      - We collect what Boolkeren sent us for.
      - I accept what it's offering and pocket the thing.
      - I prise the glazed square loose, not meeting Hanne's eye.
      - We need the fee, so I remove its heart and let the pump stop.
      - grab tile get paid
      - '"Thank you, Monday. I''ll take it now."'
      - '"I''m sorry, but a job''s a job."'
      - I reach up. "You're coming with us, in my pocket."
      - '"That''s our silver, Hanne. I''m having it."'
      - '"Your shift''s done. Boolkeren wants his tile."'
    release:
      - free the golem
      - scrape off the script
      - liberate Monday
      - I take my knife to the line of writing.
      - We erase the owner's name.
      - I scratch the inscription off the tile.
      - I give the golem its freedom and forget the fee.
      - It has earned better than a lease, so I cut away the words that make it property.
      - free monday!!
      - '"You belong to nobody now, Monday."'
      - '"Hold still. I''m taking his name off you."'
      - I draw my knife across the script. "Have a day off."
      - '"Hang the silver. You''re free."'
      - '"No more masters, friend. Walk out with us."'
      - '"You have done enough, golem. Come up with us."'
      - '"Come with us, Monday."'
    forsake:
      - let it pump
      - leave the golem
      - keep the pump going
      - I leave the tile where it is and start up.
      - We let Monday hold back the water for us.
      - I ask it to stay at its post.
      - I shake my head and put its hand back on the handle.
      - We need every hour, so the golem remains behind, working, while we get the miners out.
      - leave it pumping n go
      - '"Keep pumping, Monday. Just a bit longer."'
      - '"I''m sorry, friend. We need you to stay."'
      - I step back from the tile. "Buy us time."
      - '"Don''t stop until they''re all out."'
      - '"He stays at the handle, Hanne, or we don''t make it."'
    copy:
      - make a copy of the tile
      - forge a tile
      - make a fake tile
      - I press a square of its clay and thumb it.
      - We free the golem and give Boolkeren a copy.
      - counterfeit the tile
      - I mould a second tile from its leg.
      - '"Boolkeren will never know the difference."'
      - '"Lend me a bit of your leg, Monday."'
      - '"We''ll give him a fake."'
  ideas:
    - take the pump handle myself
    - have the miners vote
    - tie the handle to a counterweight
    - hug the golem
  questions:
    - How many hours remain?
  talk:
    - Monday, what a name.
    - It counted every one of them
    - I'm going to cry.
    - The water's at its waist already
  topics:
    climb:
      - Can it climb on those legs?
      - can it come with us?
      - could it walk?
      - would it survive?
      - would it help us?
      - what happens if we free it?
    both:
      - can we free it and get paid?
      - is there another way?
      - would Boolkeren know?
      - can we have both?
      - does he know what the tile looks like?
      - is there a third option?
way_out:
  choices:
    climb:
      - use the ladderway
      - the slow climb
      - one at a time
      - I start them up the ladder in single file.
      - We take the safe way at their own pace.
      - I help each miner onto the rungs.
      - I let them climb steadily and bring up the rear.
      - They're worn out, so we allow two hours and go up without rushing anyone.
      - ladders, slow n safe
      - '"Up the ladder, one by one. No rush."'
      - '"Steady does it. Rest when you must."'
      - I hold the ladder. "Weakest first, Hanne."
      - '"I don''t trust that chain. We climb."'
      - '"Take your time and help the one above you."'
    drive:
      - hurry them up
      - race up the ladder
      - force the pace
      - I yell at them to climb faster.
      - We chase the miners up the rungs.
      - I curse and chivvy them all the way.
      - I set a sprinting pace on the ladderway.
      - Tired or not, they've got to do it in an hour, so I bully them upward like a drill sergeant.
      - make em climb fast
      - '"Move, move, move!"'
      - '"Climb, you sluggards, or drown!"'
      - I clap my hands. "Faster! Up that ladder!"
      - '"You can rest at the top. Run!"'
      - '"Double time, Hanne, and nobody stops!"'
    winch:
      - use the hoist
      - take the lift
      - drop the counterweight
      - I pack everyone into the ore cage.
      - We gamble on the rusty chain.
      - I smash the weight loose and hang on.
      - I herd them onto the platform and swing my hammer at the catch.
      - To get the whole shift up at once, we crowd aboard the elevator and strike the block free.
      - everyone in the elevator
      - '"Everybody on the hoist!"'
      - '"Pray that chain holds."'
      - I raise the sledge. "Going up!"
      - '"Squeeze in, we all ride together."'
      - '"One clean blow on that weight and we fly."'
    float:
      - take the drain
      - float out
      - swim for the river
      - I jump into the current.
      - We let the water carry us outside.
      - I have them link arms and slide down the channel.
      - I lead the shift into the outflow we opened.
      - Since the troll's dam is gone, we get flushed along the great drain to open air.
      - waterslide out the drain
      - '"Into the drain! It comes out at the river."'
      - '"Link arms and keep your feet in front."'
      - I point at the torrent. "That's our way out."
      - '"No climbing. Let the current do the work."'
      - '"Hold your noses, we''re going with the flow."'
    ferry:
      - go to Ysolt
      - take the boat
      - the ferry
      - I lead them toward the swinging lantern.
      - We accept the werewolf's help.
      - I hand the miners down into her boat.
      - I hail the ferrywoman and bring the shift along the drain.
      - She came to repay us, so we let Marl row everybody out to the river.
      - get on ysolts boat
      - '"Ysolt! Over here!"'
      - '"There''s a boat waiting. Follow that light."'
      - I wave back. "Room for nineteen, Mistress Marl?"
      - '"Don''t be afraid, she''s a friend. Get aboard."'
      - '"Ferry them out, Ysolt, and we''re even."'
    grease:
      - oil the chain
      - grease the chain
      - rub ham fat on the chain
      - I work the fat into the links.
      - We lard the hoist with the ham.
      - lubricate the hoist
      - I smear the chain with grease.
      - '"Pass me the ham."'
      - '"A bit of fat will free it."'
      - '"This chain wants greasing."'
  ideas:
    - wait and float up with the flood
    - barricade the steps against the water
    - leave the miners and save myself
  questions:
    - How much time is left?
  talk:
    - These people are exhausted.
    - Of course there's a gate
    - I don't like the look of that chain.
    - The water is right behind us
  topics:
    chain:
      - How rusty is the chain?
      - will the chain hold?
      - is the hoist safe?
      - can the chain be mended?
      - would grease help?
      - how much can it lift?
    far:
      - How far is it to the top?
      - how high is it?
      - how many ladders?
      - can they climb it?
      - is there another way?
      - shout up for help
grating:
  choices:
    display:
      - show the tile
      - hold it up
      - present the tile
      - I pull the tile out of my coat.
      - We let him see what Boolkeren wanted.
      - I press the glazed square against the bars.
      - I flash the golem's heart in his lantern light.
      - His orders are to open for the tile, so I produce it.
      - here's the tile dude
      - '"Here''s your tile. Open up."'
      - '"This what he wanted?"'
      - I hold it to the light. "There. Now the key."
      - '"Look, lad, we have it."'
      - '"One tile, as ordered."'
    aside:
      - let Monday through
      - make way
      - golem's turn
      - I step back and let the golem at the gate.
      - We clear a space for the clay giant.
      - I look at Monday and then at the bars.
      - I wave the miners aside so our big friend can come forward.
      - Nine feet of clay can settle this, so I get out of its road.
      - let the golem handle it
      - '"Monday, would you mind?"'
      - '"Make room for the big fellow."'
      - I bow out of the way. "After you, Monday."
      - '"I''d stand back, lad. Our friend is coming through."'
      - '"All yours, golem, if you care to."'
    order:
      - persuade the bailiff
      - order him
      - plead with him
      - I beg the boy to unlock it.
      - We appeal to his conscience.
      - I calmly talk the young man round.
      - I command him to open the gate at once.
      - I remind him that his own neighbours will drown in front of him unless he uses that key.
      - convince the kid to open up
      - '"Open it, son. People are drowning."'
      - '"He didn''t say not to, did he?"'
      - I meet his eye. "You know what's right. Turn the key."
      - '"Unlock this gate, bailiff. That''s an order!"'
      - '"Tell him we forced you. I''ll take the blame."'
      - '"Open it, lad. Your own mother would tell you to."'
    force:
      - smash the gate
      - kick it in
      - force the bars
      - I throw my shoulder at the iron.
      - We batter it off its hinges.
      - I take a pick to the bolts.
      - We grab the grating together and wrench.
      - There's no time for his tears, so we ram the thing until it tears out of the rock.
      - bust the gate down
      - '"Stand clear, boy, it''s coming down."'
      - '"All together, heave!"'
      - I swing at the hinges. "Keep your key."
      - '"Break it, lads!"'
      - '"We didn''t come this far to be stopped by some bars."'
    pick:
      - pick the lock
      - use a wire
      - work the tumblers
      - I slip a hairpin into the keyhole.
      - We have the lock open while he studies the ceiling.
      - I reach through and jiggle the mechanism.
      - I get out my burglar's tools and wink at him.
      - So the lad needn't disobey, I quietly spring the lock myself.
      - lockpick it
      - '"Look over there a moment, lad."'
      - '"I don''t need your key, just a bit of wire."'
      - I kneel at the keyhole. "You never saw this."
      - '"Turn your back and count to twenty."'
      - '"Hold the light steady while I tickle this lock."'
    scold:
      - call him by his full name
      - say Wilkin Tarr
      - scold him like his mother
      - I bark his whole name.
      - We use both his names.
      - do his mother's voice
      - I shout Wilkin Tarr at him.
      - '"Wilkin Tarr, open this gate!"'
      - '"Wilkin Tarr! This instant!"'
      - '"Wilkin Tarr, what would your mother say?"'
  ideas:
    - shoot the bailiff
    - hand him the shift book
    - go back down for another way
    - blow out his lantern
  talk:
    - Poor kid.
    - Naturally the gate is the one thing that works
    - I don't blame him.
    - So close to the top
  topics:
    alone:
      - Is he alone?
      - is he armed?
      - can we reach him?
      - can we reach the key?
      - squeeze between the bars
      - are there more guards?
    water:
      - How close is the water?
      - how long have we got?
      - is the water rising?
      - how high is the water?
      - is there time to argue?
      - where is the last miner?
daylight:
  choices:
    guild:
      - give it to Grell
      - back the guild
      - hold the inquest
      - I hand the book to the steward.
      - We turn the evidence over to the union.
      - I put the ledger in her outstretched hand.
      - I make sure Boolkeren answers for the pillar.
      - It will cost Hanne dearly, but the truth must come out and the miners should have the mine.
      - grell gets the book
      - '"It''s yours, Steward. Ruin him."'
      - '"I''m sorry, Hanne. There has to be an inquest."'
      - I pass it to Grell. "For the Torch & Hammer."
      - '"Keep your eighty, Boolkeren. This goes to the guild."'
      - '"Let justice be done, on both of them."'
      - hand the book to Grell
    house:
      - sell the book
      - take the eighty
      - give it to Lucan
      - I trade the ledger for his silver.
      - We accept the owner's bribe.
      - I slip it to Boolkeren and hold out my palm.
      - I let him buy the evidence.
      - Money is money, so the book goes back to the House and the guild can whistle.
      - sell it for 80
      - '"Eighty silver, you said? Done."'
      - '"Waste paper, Master Boolkeren. All yours."'
      - I hand it to Lucan. "Cash, please."
      - '"Sorry, Grell. He''s paying and you''re not."'
      - '"Count out the coins and you can have it."'
    burn:
      - burn it
      - give it to Hanne
      - destroy the evidence
      - I drop the book in the brazier.
      - We let the shift boss feed it to the flames.
      - I pass it to Druck and nod at the fire.
      - I toss the ledger on the coals.
      - Nobody is losing a hand today, so I let the pages go up in smoke.
      - torch the book, save hannes hand
      - '"It''s yours, Hanne. The fire''s right there."'
      - '"Keep your hand, Druck."'
      - I hold it out to her. "You look cold. Have some kindling."
      - '"Neither of you gets it. It burns."'
      - '"What book? I see only ashes."'
    vote:
      - call a vote
      - ask the shift to speak for her
      - have the miners pardon Hanne
      - I ask all nineteen to stand up for her.
      - We put her hand to the vote.
      - invoke the guild rule
      - I call on the shift to forgive her.
      - '"Who here speaks for Hanne?"'
      - '"Let the shift decide."'
      - '"Stand up if she keeps her hand."'
      - '"Steward, take the book, but spare her hand. I beg you."'
      - give Grell the book but plead for Hanne
      - hand over the book on condition that Hanne keeps her hand
      - beg the guild to spare her hand
      - '"You can have it if she keeps her hand."'
      - ask for mercy for Hanne
      - give her the book, but ask her to spare Hanne
      - ask Grell to spare Hanne
      - '"Take the book, but spare her hand."'
  ideas:
    - read it aloud to the crowd
    - throw Boolkeren down the shaft
    - get a bowl of soup
  talk:
    - I never thought I'd see the sky again.
    - Everybody wants this book
    - Boolkeren has some nerve.
    - There's no clean way out of this
  topics:
    tear:
      - Can we tear out just her signature?
      - scratch out Hanne's name
      - can we alter the book?
      - can we leave her out of it?
      - is there a way to save her hand?
      - is there another way?
    keep:
      - keep the book for myself
      - can we keep it?
      - must we choose?
      - what if we walk away?
      - can we decide later?
      - could we copy it?
capping:
  choices:
    snatch:
      - grab the boy
      - save the child
      - run to him
      - I sprint over and scoop him up.
      - We get between the kid and the bailiff.
      - I pull the little one away from the mortar.
      - I dash across the yard to shield him.
      - Before that stave can fall, I snatch up the lad, spoon and all, and carry him clear.
      - get the kid outta there
      - '"Leave him alone, he''s a child!"'
      - '"Come here, little one, quickly!"'
      - I break into a run. "Don't you touch that boy."
      - '"I''ve got you, lad."'
      - '"Look out, son, behind you!"'
    pass:
      - walk on
      - ignore it
      - leave town
      - I look away and head for the gate.
      - We carry on across the yard.
      - I put my head down and don't get involved.
      - I leave the boy to the bailiff.
      - We turned the job down, so we take the road out and try not to listen.
      - not my problem, moving on
      - '"None of our business."'
      - '"Don''t look. Just keep moving."'
      - I turn up my collar. "Nothing we can do here."
      - '"Come on, we''ve a long road."'
      - '"He''s somebody else''s child."'
  ideas:
    - rally the women
    - bribe the masons
    - fetch a magistrate
  talk:
    - A spoon, oh no.
    - I can still feel the pump
    - This is our fault.
    - Those masons were quick
  topics:
    lift:
      - Can the cap be lifted?
      - smash the cap open
      - Are the miners still alive?
      - is it too late?
      - can we still go down?
      - go back and tell Boolkeren I've changed my mind
    boy:
      - Whose child is he?
      - who is the boy?
      - How many bailiffs are there?
      - will they hurt him?
      - how far away is he?
      - where is his mother?
thaw:
  choices:
    wages:
      - pay them
      - hand out wages
      - open the cash box
      - I read the names from the wage sheet and count out coins.
      - We give the dead what they're owed.
      - I sit down at the pay window and serve the queue.
      - I settle up with each skeleton in turn.
      - They've only come for their money, so I empty Boolkeren's strongbox into their hands.
      - just pay the skeletons
      - '"First, please. Name and number?"'
      - '"Give me the cash box, Boolkeren. It''s pay day."'
      - I raise the shutter. "Your wages, with double time."
      - '"You''ll all be paid in full."'
      - '"They earned it, and they''re getting every penny."'
    eject:
      - throw him out
      - hand over Boolkeren
      - give them Lucan
      - I shove the owner through the door.
      - We feed him to the skeletons.
      - I draw the bolt and drag him into the yard.
      - I take him by the collar and pitch him into the storm.
      - It's him they want, so we bundle him outside and lock up behind him.
      - toss boolkeren to them
      - '"Out you go, Boolkeren."'
      - '"Your workers would like a word."'
      - I haul him to the door. "Here he is, lads!"
      - '"My fault, is it? Go and tell them that."'
      - '"You sealed them in. You can face them."'
    defend:
      - barricade the door
      - fight them off
      - stand our ground
      - I draw my weapon and guard the window.
      - We pile furniture against the entrance.
      - I get ready to smash the first skull through.
      - I protect Boolkeren from the dead.
      - Nothing is getting in here tonight, so we wedge the desk under the latch and prepare for a siege.
      - fight the skellies
      - '"Get behind me, Boolkeren."'
      - '"Bar the shutters! Here they come!"'
      - I unsheathe my sword. "The office is closed."
      - '"We hold this room till morning."'
      - '"Back to your grave, or I''ll break you!"'
  ideas:
    - hide under the desk
    - say a prayer for the dead
    - burn the counting house down
    - put out the light and keep still
  talk:
    - They're actually queueing.
    - He has a nerve, blaming us
    - We should never have come back.
    - All nineteen of them
  topics:
    cash:
      - How much is in the cash box?
      - is there enough to pay them?
      - what are they owed?
      - can he afford it?
      - where is the money?
      - would paying work?
    armed:
      - Are they armed?
      - are they dangerous?
      - will the door hold?
      - is there a back way?
      - sneak out the back
      - can we fight them?
lucan:
  topics:
    looks:
      - '"What does the tile look like?"'
      - how will we know the tile?
      - have you seen the tile?
      - describe the tile
      - how big is the tile?
      - have you ever been down?
    golem:
      - '"Why hasn''t the golem come up?"'
      - will the golem fight?
      - tell me about the golem
      - why did it disobey?
      - is the golem alive?
      - does it have a name?
    danger:
      - '"Is there anything dangerous down there?"'
      - How deep is the Seventh Level?
      - what should we expect?
      - any monsters?
      - what is the way down?
      - what should we bring?
    miners:
      - what about the miners?
      - will you pay for the miners?
      - don't you care?
      - who is trapped?
      - can they be saved?
      - do you know their names?
      - '"Nineteen men, sir! Have you no shame?"'
      - '"How can you leave them to drown?"'
    water:
      - what caused the flood?
      - was it an accident?
      - who cut the pillar?
      - is this your fault?
      - how did the water get in?
      - did you give the order?
    forfeit:
      - who is Louffmir?
      - what is the forfeit?
      - go and see the potter
      - can't you pay the potter?
      - why lease a golem?
      - are you ruined?
    buckets:
      - why so many buckets?
      - are the buckets silver?
      - why not sell the buckets?
      - does the roof leak?
      - why not mend the roof?
      - what are the buckets for?
    dead:
      - '"What do they want?"'
      - '"When did the digging start?"'
      - why have they come?
      - what are they owed?
      - can they be paid?
      - what do we do?
    wives:
      - '"Who are those women outside?"'
      - what are the women waiting for?
      - ask about the women in the rain
      - have you told the families?
      - why not let the women in?
      - who is that at the window?
    stops:
      - '"What happens to the golem when I take the tile?"'
      - will taking the tile kill it?
      - what happens when the tile comes out?
      - does the pump stop without the tile?
      - will the golem die?
      - can the tile be put back?
    stores:
      - ask him for a map of the mine
      - ask for rope and lamps
      - could another pump do the work?
      - do you have a map?
      - can you give us any equipment?
      - is there a spare pump?
      - we need supplies
grell:
  topics:
    pillar:
      - '"Who ordered the pillar cut?"'
      - what pillar?
      - what caused the flood?
      - how do you know?
      - what is in the book?
      - why cut it?
      - '"Who gave the order, mistress?"'
    boss:
      - '"Who''s in charge of the shift?"'
      - who has the book?
      - who is down there?
      - tell me about Hanne
      - who leads them?
      - do you know the miners?
    bailiffs:
      - Why won't the bailiffs let them down?
      - why don't you go down?
      - can your men help?
      - who are the bailiffs?
      - is there a gate?
      - recruit a guide
    guild:
      - What is the Torch & Hammer?
      - who are you?
      - what does the guild want?
      - would the guild run it better?
      - why do you want the mine?
      - What happens at an inquest?
    rule:
      - '"Would you spare her hand, Grell?"'
      - what happens to whoever signed?
      - what is the penalty?
      - is there any appeal?
      - must she lose her hand?
      - can the rule be waived?
      - what will you do to the one who signed it safe?
      - how is the signer punished?
    route:
      - what is the quickest way?
      - any advice?
      - what is on the Fourth Level?
      - what are the dangers?
      - how do we get down?
      - what does the plan show?
tenant:
  topics:
    names:
      - '"What are their names?"'
      - tell me about the fish
      - what kind of fish are they?
      - why do you keep fish?
      - do you eat them?
      - which is your favourite?
    self:
      - '"How did you get down here?"'
      - who are you?
      - what is your name?
      - how long have you lived here?
      - are you lonely?
      - why live in a mine?
    dam:
      - why did you build the dam?
      - did you build this?
      - do you know the dam is flooding the mine?
      - what is the dam for?
      - is the dam strong?
      - what would happen without the dam?
    move:
      - could the fish live elsewhere?
      - is there another pool?
      - what do you need?
      - what would it take?
      - how would you move them?
      - what do you want?
    clay:
      - do you know the golem?
      - what is below?
      - have you met Monday?
      - what is that beat?
      - who works the pump?
      - what is on the Seventh?
monday:
  topics:
    understand:
      - '"Can you understand me?"'
      - can you hear me?
      - can you speak?
      - who are you?
      - are you alive?
      - do you have a name?
    why:
      - Why did it disobey?
      - why didn't you come up?
      - why are you still pumping?
      - did you hear the order?
      - do you care about them?
      - will you stop?
    want:
      - '"What do you want, Monday?"'
      - do you want to be free?
      - what would you like?
      - shall we free you?
      - do you want to go back?
      - are you afraid?
    tile:
      - may we take your tile?
      - will you give us the tile?
      - what happens without the tile?
      - does it hurt?
      - could there be another tile?
      - what is the tile made of?
    below:
      - are they alive?
      - how are the miners?
      - where is the shift?
      - how do we reach them?
      - how long have they got?
      - is anyone hurt?
hanne:
  topics:
    hurt:
      - '"Is anyone hurt in there?"'
      - '"How much air have you got?"'
      - '"Can any of you swim?"'
      - are you all alive?
      - can they climb?
      - how many are you?
    self:
      - '"Who am I speaking to?"'
      - who are you?
      - are you in charge?
      - what is your name?
      - '"What do you want, Hanne?"'
      - what should we do with the book?
    hand:
      - '"Would the guild really take your hand?"'
      - what will the guild do?
      - what is the rule?
      - is there a way round the rule?
      - are you afraid?
      - could they forgive you?
    golem:
      - '"How long has he worked here, Hanne?"'
      - tell me about Monday
      - why Monday?
      - what should we do with the golem?
      - is he a friend?
      - who tied on the sacks?
    gate:
      - '"What gate, Hanne?"'
      - who has the key?
      - who is on the gate?
      - is the gate locked?
      - how do we get past the gate?
      - do you know the bailiff?
    out:
      - which way is best?
      - what would you do?
      - how do we get out?
      - is the hoist safe?
      - any advice?
      - can we use the drain?
    room:
      - tell them to stand well back
      - can you get away from the slab?
      - '"Stand back in there!"'
      - have you room to take cover?
      - warn the miners to get clear
      - tell them to cover their heads
pim:
  topics:
    leg:
      - How bad is Pim's leg?
      - does it hurt?
      - can you move?
      - can you feel your leg?
      - can the leg be saved?
      - are you all right?
    wife:
      - have you any family?
      - is anyone waiting for you?
      - any message?
      - are you married?
      - whose is the dinner tin?
      - what shall we tell your wife?
    stay:
      - do you want to die?
      - why should we leave you?
      - are you sure?
      - aren't you afraid?
      - we won't leave you
      - why give up?
    blame:
      - do you blame Hanne?
      - did you know it was unsafe?
      - would you forgive her?
      - whose fault is it?
      - would you speak for her?
      - what do you think of Hanne?
    old:
      - who were the skeletons?
      - what happened on the Fourth?
      - did you know the old shift?
      - how long have you worked here?
      - has this happened before?
      - who was bricked up?
wilkin:
  topics:
    name:
      - '"What''s your name, lad?"'
      - who are you?
      - what do they call you?
      - how old are you?
      - are you from the village?
      - do you know these people?
    orders:
      - what are your orders?
      - why won't you open it?
      - Where is Boolkeren?
      - what did he tell you?
      - who told you to lock it?
      - what if we have no tile?
    mother:
      - what about your mother?
      - what are you afraid of?
      - what would your mother say?
      - will you lose your job?
      - why do you work for him?
      - what will he do to you?
    excuse:
      - what would it take?
      - can you look away?
      - what if we forced you?
      - could you drop the key?
      - is there a loophole?
      - how can we help you?
    water:
      - can you see the water?
      - do you want them to drown?
      - how long have we got?
      - do you know they will die?
      - can you hear them?
      - will you just watch?
surge:
  topics:
    time:
      - how long have we got?
      - can they climb in time?
      - how big is the wave?
      - can we outrun it?
      - how many are left below?
      - would it kill them?
    cover:
      - is there any cover?
      - what can we use?
      - is there a shield?
      - will the door hold?
      - can we block it?
      - is there another way?
  choices:
    brace:
      - link arms
      - shield them
      - take the hit
      - I put myself between them and the timbers.
      - We brace across the gallery.
      - stand in the way
      - I turn my back and hold on.
      - '"Get behind me!"'
      - '"Brace!"'
      - '"Climb, we''ll hold it!"'
    pluck:
      - snatch them up
      - haul them up the ladder
      - pull them clear
      - I grab the boy and jump for the ladder.
      - We drag the three out of the way.
      - yank them up
      - I throw them up the rungs.
      - '"Up you go!"'
      - '"Give me your hand!"'
      - '"Jump, lad!"'
    duck:
      - stand clear
      - get out of the way
      - let it hit
      - I flatten myself in a niche.
      - We save ourselves and pick them up after.
      - take cover
      - I step aside.
      - '"Look out for yourselves!"'
      - '"We''re no use to them dead."'
      - '"Get back against the wall."'
    slam:
      - shut the air door
      - hold the door
      - slam the door
      - I put my back to the air door.
      - We wedge the door closed.
      - use the door as a shield
      - I swing the old door across.
      - '"Get that door shut!"'
      - '"Help me hold the door!"'
      - '"The door, quick!"'
pay_riot:
  choices:
    silver:
      - throw the buckets
      - give them the buckets
      - pay them in buckets
      - I hurl a silver bucket out of the door.
      - We toss them the silver.
      - fling the pails
      - I kick the buckets towards them.
      - '"Take the silver!"'
      - '"Here''s something on account!"'
      - '"Catch!"'
    desk:
      - tip the desk over
      - block the door
      - barricade with the desk
      - I heave the desk on its side.
      - We shove the desk into the doorway.
      - flip the table
      - I ram them with the desk.
      - '"Help me with the desk!"'
      - '"Block that door!"'
      - '"This window is closed!"'
