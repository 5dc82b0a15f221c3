# Example lines for the options of tutorial.yaml. Model-written.
alehouse:
  choices:
    accept:
      - take the job
      - deal
      - we're in
      - I shake the old woman's hand.
      - We agree to get her ram out before the butcher comes.
      - I sigh, finish my ale and tell her we'll do it.
      - I push the stocking back across the table and say I'll rescue him for nothing.
      - Nine silver is nine silver, so we pull on our cloaks and sign up for a bit of sheep rustling.
      - yeah ok lets go get her sheep
      - '"You''ll have Alderman back by sunrise, Gammer."'
      - '"Keep your coins, grandmother. I don''t want paying, I''ll fetch him anyway."'
      - '"Oh, all right. I can''t believe I''m saying this, but fine."'
      - I raise my mug. "Count on us, Mistress Hask. Bell and all."
      - '"How could I say no? Show us the way."'
      - All right gran, we'll get your sheep
      - all right, we'll fetch your sheep
      - we'll get him back for you, gran
    refuse:
      - decline
      - no thanks
      - turn her down
      - I shake my head and go back to my drink.
      - We pass on this one.
      - I tell the shepherdess, as kindly as I can, that we can't help.
      - I slide her money back and wish her luck finding someone else.
      - We aren't crossing a noble house over livestock, so we send the old lady on her way.
      - nah not doing it lol
      - '"I''m sorry for your trouble, Gammer, but the answer is no."'
      - '"Find some other fool. I don''t steal sheep."'
      - '"I wish we could, mother, truly, but we must be moving on."'
      - I turn back to the fire. "Not interested. Let him be mutton."
      - '"Not for nine silver and not for ninety. Good night."'
    ask:
      - why so much
      - question the price
      - query his value
      - I ask what makes this animal so special.
      - I want to know why she'd spend her savings on a single ram.
      - We press the old woman for her real reason.
      - I point out that she could buy several ewes for that, and wait for an explanation.
      - Something doesn't add up, so I quiz her on why he matters so much to her.
      - whats so special abt this sheep
      - '"That''s a lot of money for one old wether, Gammer. Why?"'
      - '"What''s Alderman to you, that you''d empty your stocking?"'
      - '"Is his fleece made of gold, then?"'
      - I weigh the coins. "Nine silver for mutton? What aren't you telling us?"
      - '"Why not just buy another, grandmother?"'
  topics:
    rosch:
      - Who are House Rosch?
      - who owns the pound?
      - whose grass was it?
      - what is House Rosch?
      - who runs this valley?
      - are the Rosches powerful?
  ideas:
    - I order her a bowl of hot stew
    - steal the stocking while she isn't looking
    - demand twenty silver instead
    - go and hunt the troll
    - I challenge the barman to dice
  questions:
    - How many bailiffs are there?
    - '"What''s wrong with the gatepost?"'
    - '"Where did the troll go?"'
  talk:
    - Alderman is a great name for a sheep
    - Three hundred sheep, that was one hungry troll.
    - I haven't made up my mind about her yet
    - '"Filthy weather on the Ohlzer road."'
camp:
  choices:
    scout:
      - watch the lamps
      - scout ahead
      - reconnoitre
      - I squint across the valley at the lights.
      - We observe the patrols from a distance.
      - I find some high ground and case the place.
      - I lie in the wet grass and time the guards' rounds so we know when to move.
      - Before going any closer I take a good long look at the enclosure and count the sentries.
      - scope out the pound from afar
      - '"Hush a moment. I want to see how those lanterns move."'
      - '"Give me a minute on this ridge and I''ll have their pattern."'
      - I shade my eyes. "Let's see where the watch goes."
      - '"I''ll trust my own eyes, Gammer. There''s a fine view from here."'
      - '"Keep low while I spy out their beat."'
    gossip:
      - question the shepherds
      - gather rumours
      - canvass the locals
      - I chat with the folk round the pot about the pound.
      - We go tent to tent collecting tips.
      - I get the herders talking about the bailiffs' habits.
      - I sit down with the families and pick their brains.
      - Someone in this camp must have been inside, so I ask around for advice on getting in.
      - ask the ppl here what they kno
      - '"Any of you ever been inside the Rosch pound?"'
      - '"Tell me about these bailiffs, friends."'
      - I squat by the fire. "What should we know before we go over there?"
      - '"Come on, Draggles, who can tell me how it''s guarded?"'
      - '"You''ve had dealings with that place, goodwife. What''s it like?"'
  topics:
    dawn:
      - How long until dawn?
      - what time is it?
      - are we in a hurry?
      - how much time is left?
      - when is sunrise?
      - is there time to look around?
    far:
      - how far is the pound?
      - is it a long walk?
      - where is the pound?
      - which way do we go?
      - how do we get there?
      - is it near?
  ideas:
    - give the boy some of my rations
    - I help the children weave hurdles
    - taste the nettle soup
    - take a nap in a tent
    - borrow Gammer's crook
  questions:
    - '"What cheese, lad?"'
    - '"Why are you building so much fence?"'
    - What's in the pot?
  talk:
    - That poor kid and his cheese.
    - Her door is a sack, that's bleak
    - These children ought to be in bed.
    - I'm not eating anything out of that pot
hollow_oak:
  choices:
    oats:
      - oats
      - the sheep feed
      - bag of grain
      - I pull out a sack of fodder.
      - We left some animal feed here.
      - I reach into the trunk and find oats, still dry.
      - I take something tasty to lure the ram with.
      - Last time through I hid a nosebag of meal, which should get a sheep to follow us.
      - ill grab the oats i guess
      - '"No sheep ever said no to oats."'
      - '"Good, the mice haven''t had the grain."'
      - I shoulder the sack. "Supper for Alderman."
      - '"Pass me that horse feed."'
      - '"We''ll lead him by his stomach."'
      - oats, obviously
      - the oats, of course
    crowbar:
      - crowbar
      - pry bar
      - the iron lever
      - I fish out my old jemmy.
      - We stashed a wrecking bar in the tree.
      - I take the tool for forcing gates.
      - I feel about in the hollow until my hand closes on cold iron.
      - There are bound to be locks and chains, so I bring something to prise them open.
      - crow bar pls
      - '"My crowbar, right where I left it."'
      - '"This will open anything Rosch can shut."'
      - I heft the bar. "Who needs a key?"
      - '"Hand me the prybar."'
      - '"A bit of leverage never hurt."'
    smock:
      - smocks
      - the disguises
      - Rosch livery
      - I dig out the bundle of uniforms.
      - We hid some servants' clothes here.
      - I take the outfits so we can pass for staff.
      - I shake the earwigs from a set of tunics in the house colours.
      - We once pinched some Rosch workwear off a washing line, and it's still in the tree.
      - get the smocks 4 a disguise
      - '"These smocks should still fit."'
      - '"Tonight we dress as Rosch''s men."'
      - I hold up the livery. "Does the colour suit me?"
      - '"Costumes, everybody."'
      - '"Nobody looks twice at a farmhand''s uniform."'
  ideas:
    - climb the oak for a view
    - I carve my initials in the bark
    - chop the tree down
    - gather acorns
    - light a fire and dry off
  questions:
    - What is a Stash?
    - How many things can I take?
    - Can I decide later?
    - Is anyone else on the road?
  talk:
    - Handy tree, this.
    - I'd forgotten all about this oak
    - Only half a mile to go.
    - '"I hope nothing''s nesting in there."'
wall:
  choices:
    climb:
      - scale it
      - go over
      - clamber up
      - I find a toehold and haul myself up.
      - We shin up the stones and drop into the yard.
      - I vault the wall well away from the guard.
      - I take a run at it, catch the top and swing a leg across.
      - Dry stone is as good as a ladder, so we scramble over the top under cover of the rain.
      - hop the wall real quick
      - '"Give me a leg up."'
      - '"Over the top, and mind the wet stones."'
      - I spit on my hands. "I've climbed worse."
      - '"Boost me and I''ll pull you up after."'
      - '"Up we go. See you on the other side of the masonry."'
    swim:
      - dive under
      - take the stream
      - wade in
      - I hold my breath and duck beneath the wall.
      - We slip into the brook.
      - I let the current carry me inside.
      - I pull off my boots and wriggle through the culvert.
      - We're soaked already, so we go underwater through the gap where the river runs in.
      - just swim thru the creek
      - '"Deep breath, everyone. It''ll be cold."'
      - '"The water gets in, and so can we."'
      - I lower myself off the bank. "Time for a bath."
      - '"Hope you can all swim."'
      - '"Follow me under, and keep your heads down till we surface."'
    talk:
      - bluff the guard
      - lie to him
      - pose as relief
      - I tell the sentry his shift is over.
      - We claim to be the next watch.
      - I convince the man at the wicket to go and get his supper.
      - I stroll up and say I was sent to take over his post.
      - He looks hungry, so I spin him a yarn about being his replacement and send him off to eat.
      - con the watchman into leaving
      - '"Evening! I''m your relief. Off you go."'
      - '"Your supper''s on the table, friend. I''ll mind the gate."'
      - I clap him on the shoulder. "Sorry I'm late. You can knock off now."
      - '"They sent us to take over, watchman."'
      - '"You look starved. Get some dinner, we have the watch."'
    disguise:
      - wear the smocks
      - don the livery
      - go in disguised
      - I pull a smock over my head and stroll through.
      - We dress up as Rosch servants.
      - I change into the uniform and act like I belong.
      - We put on the costumes from the oak and amble past the guard.
      - Dressed as farmhands of the house, we march through the wicket without stopping to explain.
      - use the disguises n walk in
      - '"Smocks on, and look bored."'
      - '"In these clothes nobody will stop us."'
      - I straighten my livery. "Do I look like a Rosch man?"
      - '"Get changed. We''re staff tonight."'
      - '"Put this tunic on and just nod at him as we pass."'
    rank:
      - pull rank
      - pull rank on him
      - announce a surprise inspection
      - I order him to open up in my own name
      - use my title to get in
      - I tell him who my family are
      - demand entry as an officer
      - '"Stand to attention, man. This is an inspection."'
      - '"Do you know who I am?"'
      - '"Open that wicket. That is an order."'
  topics:
    height:
      - How high is the wall?
      - How tall is it?
      - Is anyone watching the wall?
      - Are there guards on top?
    armed:
      - Is the watchman armed?
      - does he have a weapon?
      - is he dangerous?
      - is the guard alone?
      - how many guards are outside?
      - does he look tough?
    flock:
      - How many sheep can I hear?
      - what is that noise?
      - how big is the flock?
      - are there other sheep?
      - how many are inside?
      - why so much bleating?
  ideas:
    - knock the watchman out
    - dig a tunnel
    - I howl like a wolf to scare the sheep
    - push the gatepost over
    - set fire to the wicket
  questions:
    - How high is the wall?
    - Why does the gatepost have knees?
  talk:
    - That's a lot more than one sheep.
    - I don't like the look of that gatepost
    - No way am I getting in that stream.
    - That bell must be Alderman
pen:
  choices:
    key:
      - look under the bucket
      - check under the bucket
      - I turn the bucket over.
      - I tip up the bucket and see what is beneath.
      - get the key from under the bucket
      - lift bucket
      - move the bucket
      - kick the bucket over
      - '"Lift your feet, Linnet, I want that bucket."'
      - I take the key from the bucket and unlock the gate.
      - search for the key
      - I feel about under the pail.
    ask:
      - question Linnet
      - ask about strays
      - query her bond
      - I ask the girl what it costs her if they wander off.
      - We find out what happens to her if sheep go missing.
      - I get the shepherdess to explain the terms of her bond.
      - I ask the young woman whether she'd be punished for losing them.
      - Before touching anything I want to hear who takes the blame if the flock follows him out.
      - ask her what if the sheep leave
      - '"What becomes of you if they get out, Linnet?"'
      - '"Will you be in trouble if they follow him?"'
      - I lean on the rail. "And suppose you lost a few?"
      - '"What would Swaundlow do to you, miss?"'
      - '"Bonded? What''s the penalty for a missing ewe?"'
    lift:
      - heave the gate
      - hoist it up
      - raise the gate
      - I get my back under the bars and straighten my legs.
      - We haul it off its hinges.
      - I drag the whole thing up out of the muck.
      - I grab the bottom rail with both hands and pull upward.
      - Never mind the chain, I use brute strength to pick the gate up so the ram can walk under.
      - yank the gate outta the mud
      - '"Take that end. One, two, three, heave!"'
      - '"Stand back, Linnet, I''m going to pick it up."'
      - I squat and grip the oak. "Up you come."
      - '"It''s only mud holding it down. Put your backs into it."'
      - '"I''ll hold it up, you shoo him underneath."'
    smash:
      - smash the chain
      - snap the links
      - hack it open
      - I swing my weapon at the chain.
      - We bash the padlock until it gives.
      - I kick at the rustiest link.
      - I bring my axe down on the chain as hard as I can.
      - I pick up a rock and hammer away at the links until they shatter and he's loose.
      - just whack the chain
      - '"Mind your fingers, I''m cutting this chain."'
      - '"One good blow should do it."'
      - I draw my sword. "Let's see how good Rosch iron is."
      - '"Cover your ears, Linnet. I''m going to hit it."'
      - '"Chains break. Give me room to swing."'
    lever:
      - use the crowbar
      - pry it loose
      - jemmy the staple
      - I wedge the bar behind the staple and lean.
      - We lever the fitting out of the post.
      - I work the hasp free with my prybar.
      - I get out the iron from the oak and pop the fastening.
      - Rather than strain myself, I hook the crowbar under the bracket and ease it out of the wood.
      - crowbar the thing open
      - '"This is what I brought the crowbar for."'
      - '"A little leverage and that staple''s out."'
      - I fit the bar in place. "Gently does it."
      - '"Pass the jemmy."'
      - '"Why sweat when you can pry?"'
    tempt:
      - shake the oats at him
      - lure him out with the oats
      - show Alderman the oats
      - hold out a handful of oats
      - rattle the sack of oats
      - tempt the sheep with food
      - use the oats
      - '"Look, Alderman. Oats!"'
      - '"Who wants some lovely oats?"'
      - '"Come and get your oats, old man."'
    unlock:
      - pick the lock
      - pick the padlock
      - I work the lock with a pin
      - jiggle the padlock open
      - use my lockpicks
      - tickle the lock
      - open the padlock with a bit of wire
      - '"I can pick that."'
      - '"Call that a lock? Give me a hairpin."'
      - '"Leave the padlock to a professional."'
    muffle:
      - stuff the bell with wool
      - stuff the bell with wool so it won't ring
      - muffle the bell
      - silence the bell
      - wrap the clapper in a rag
      - pack the bell with mud
      - tie up the clapper
      - '"Let''s keep that bell quiet."'
      - '"Hold still while I muffle this."'
      - '"A bit of wool will stop that clanking."'
  topics:
    weight:
      - How heavy is Alderman?
      - can we carry him?
      - could I lift Alderman?
      - how big is he?
      - will he follow us?
      - can he go over the gate?
  ideas:
    - I scratch Alderman behind the ears
    - look for the key in the yard
    - shear a ewe
  questions:
    - Why are they all staring at him?
    - '"Where do the bailiffs sleep?"'
    - Is the bell magic?
  talk:
    - Four hundred sheep, oh no.
    - Gammer Hask knew about this all along
    - '"Hello, Alderman, you handsome brute."'
    - I don't want to wake anyone
trough:
  choices:
    throw:
      - throw a pebble
      - hit the latch
      - toss a stone
      - I take careful aim at the catch.
      - I flick a bit of gravel at the hatch.
      - We lob a rock to pop it open.
      - I sit up, find a smooth stone and sling it at the fastening.
      - With only one try left, I hold my breath and pitch a pebble so that the latch jumps up.
      - chuck a rock at the latch
      - '"One stone, one shot."'
      - '"Duck, Alderman, I''m throwing."'
      - I weigh a pebble. "Fly true."
      - '"I can hit that catch from here."'
      - '"Watch me knock it open."'
    lure:
      - offer the oats
      - tempt him out
      - rattle the feed
      - I hold out a handful of grain.
      - We shake the sack where he can see.
      - I coax the ram with food.
      - I open the bag and let him get a good sniff.
      - I pour a trail of oats outside the hatch and let his appetite do the work.
      - bait him w the oats
      - '"Here, Alderman! Breakfast!"'
      - '"Who wants some lovely oats?"'
      - I wave the sack. "Come and get it, old boy."
      - '"Hungry? It''s all yours if you come out."'
      - '"Smell that, you greedy lump?"'
  topics:
    out:
      - How long was I out?
      - Do I still have my weapons?
      - what time is it?
      - was I robbed?
      - what happened?
      - where is my gear?
    miss:
      - What happens if I miss?
      - do I get another try?
      - is this the last chance?
      - what if I fail?
      - how long have we got?
      - when does the butcher come?
    bailiffs:
      - Where did the bailiffs go?
      - is anyone watching?
      - are we alone?
      - are there guards?
      - is the coast clear?
      - who is about?
  ideas:
    - go back to sleep
    - wring out my clothes
    - wait and ambush the butcher's cart
    - shout for Linnet
    - drink from the trough
  talk:
    - My head is killing me.
    - A horse trough, how dignified
    - The sky's getting awfully light.
    - That sheep is judging me
crossroads:
  choices:
    deliver:
      - keep the flock
      - take them all
      - on to camp
      - I carry on downhill with every last sheep.
      - We bring the whole herd to Gammer Hask.
      - I ignore the girl's pleading and leave the bell where it is.
      - We drive all four hundred to the hungry shepherds.
      - Eleven families matter more than one bond, so I harden my heart and walk on toward the smoke.
      - sry linnet we keep em all
      - '"I''m sorry, Linnet. There are children starving down there."'
      - '"The bell stays on. That was the job."'
      - I tug Alderman onward. "Come along, all of you. New home."
      - '"Swaundlow can spare them. They go to the Draggles."'
      - '"No, girl. Every one of them comes with us."'
    unbuckle:
      - remove the bell
      - return the flock
      - just Alderman
      - I undo the strap and hand her the bell.
      - We let the girl have her sheep back.
      - I take the thing off his neck so the herd follows her home.
      - We bring Gammer her one ram and nothing else.
      - I can't ruin Linnet's life, so I unfasten the collar and press it into her hands.
      - give her the bell we only need 1
      - '"Here, Linnet. Ring it and take them home."'
      - '"We were hired for one sheep, and one is what she gets."'
      - I slip the buckle. "You'll be free in spring."
      - '"Don''t cry. The bell''s yours, and so is your flock."'
      - '"I won''t feed them with your freedom. Have them back."'
    wolves:
      - blame the wolves
      - take only twelve
      - propose a compromise
      - I urge her to report a wolf attack.
      - We talk her into lying about a dozen ewes.
      - I remind the girl of her yearly allowance for predators.
      - I suggest that twelve go to the Draggles and she keeps the rest.
      - I plead with Linnet to tell one small fib under oath, so the camp gets a start and her bond stays the same.
      - get her to say wolves ate 12
      - '"They allow you a dozen for wolves, don''t they?"'
      - '"One little lie, Linnet, and everybody eats."'
      - I cup my ear. "Was that howling? I'd say it got twelve."
      - '"Swear it was wolves and you can have the others back."'
      - '"Spare us twelve ewes and tell Swaundlow they were eaten."'
  topics:
    chase:
      - Is anyone chasing us?
      - are we being followed?
      - are we safe?
      - where are the bailiffs?
      - will they come after us?
      - do we have time?
    rich:
      - How rich is House Swaundlow?
      - would Swaundlow miss them?
      - can they afford it?
      - who owns the flock?
      - is it stealing?
      - who would be blamed?
    roads:
      - Where do the other roads lead?
      - which way is the camp?
      - where are we?
      - what does the signpost say?
      - where can we go?
      - what is uphill?
  ideas:
    - sell the sheep at market ourselves
    - buy out Linnet's bond
    - throw the bell in a ditch
    - toss a coin
    - go and confront Lord Swaundlow
  questions:
    - '"How old are you, Linnet?"'
  talk:
    - This is a horrible choice.
    - Gammer Hask set us up
    - Poor Linnet, she ran all this way.
    - I never wanted four hundred sheep
lane:
  choices:
    pull:
      - help her down
      - grab her boots
      - rescue Gammer
      - I seize her ankles and tug.
      - We haul the old woman off the wall.
      - I reach up and catch her round the waist.
      - I get her on my shoulders and set her on the road.
      - Before the bailiff arrives I take hold of those kicking legs and drag her back to our side.
      - pull granny off the wall
      - '"Let go, Gammer, I''ve got you."'
      - '"Stop kicking, you daft old woman, and drop."'
      - I hold out my arms. "Down you come."
      - '"Put your foot on my shoulder, mother."'
      - '"Hold still while I get you off there."'
    distract:
      - smash the lantern
      - throw a rock
      - douse the light
      - I sling a pebble at the lamp.
      - We knock out the bailiff's light.
      - I take aim at the flame coming round the corner.
      - I shoot the lantern so she can get away in the dark.
      - I snatch a cobble from the road and hurl it at the glass before he can see her.
      - yeet a stone at the lamp
      - '"Lights out."'
      - '"He can''t arrest what he can''t see."'
      - I pick up a flint. "Watch that lantern."
      - '"Run when it goes dark, Gammer!"'
      - '"I can hit that lamp from here."'
    pass:
      - walk on
      - ignore her
      - move along
      - I pretend I saw nothing.
      - We carry on down the road.
      - I pull up my hood and leave her to the bailiff.
      - I cross to the other side and mind my own business.
      - We already turned this down once, so we go by without stopping and let her take her chances.
      - not my problem, leaving
      - '"None of our affair."'
      - '"She got herself up there. Come on."'
      - I look straight ahead. "What boots?"
      - '"Good night, Gammer. Enjoy the turnips."'
      - '"Don''t stop. We''ve miles to go."'
  topics:
    near:
      - How close is the bailiff?
      - Is he alone?
      - how many are coming?
      - has he seen her?
      - is there time?
      - has he seen us?
    fine:
      - What's the punishment for trespassing?
      - what if she is caught?
      - what will they do to her?
      - will she be arrested?
      - what is the fine?
      - would they hurt her?
  ideas:
    - bribe the bailiff
    - I go in and get the sheep myself
    - steal her boots
    - pretend to be drunk and sing
    - tackle the man when he rounds the corner
  questions:
    - '"How on earth did you get up there?"'
  talk:
    - Of course she went herself.
    - Those boots have seen better days
    - I feel a bit guilty now.
    - She's got nerve, for her age
hask:
  topics:
    alderman:
      - What does he look like?
      - How will we know which sheep is yours?
      - Will he come quietly?
      - How do we get him to follow us?
      - Tell me about your sheep.
      - Does he bite?
    bailiffs:
      - How many bailiffs are there?
      - Who is in charge up there?
      - Are the guards armed?
      - Will there be a fight?
      - How dangerous is it?
      - Who will we be up against?
    gatepost:
      - What is wrong with the gatepost?
      - Why don't you trust the gatepost?
      - What do you mean about the post?
      - Does the gatepost move?
      - Is it magic?
    bell:
      - Why does the bell stay on?
      - What is so special about the bell?
      - Can we take the bell off?
      - Is the bell magic?
      - Will the ringing give us away?
    pound:
      - Where is the pound?
      - How far is it?
      - How do we get in?
      - Is there a back way?
      - Why not just pay the fine?
      - Who are House Rosch?
      - How long have we got?
    pay:
      - Can you pay more?
      - Is that all you have?
      - Would you go to twelve?
      - Do we get anything in advance?
      - what's the pay like?
      - what is the pay like?
      - how's the pay?
      - what's the pay?
      - what does it pay?
      - is the pay any good?
      - is the pay decent?
      - what about the pay?
      - how much is the pay?
    troll:
      - What happened to your flock?
      - Is the troll still about?
      - Who are the Wooly Draggles?
      - What became of the other sheep?
      - Do you want the troll killed?
    oats:
      - have you got any oats?
      - where can we get oats?
      - can you spare some feed?
      - do you have anything to lure him with?
      - can you give us some oats?
      - who sells oats round here?
boy:
  topics:
    cheese:
      - What cheese?
      - Who told you we were bringing cheese?
      - Do you like cheese?
      - Are you hungry?
      - When did you last eat?
    hurdles:
      - What are the hurdles for?
      - Why so much fence?
      - What are you making?
      - Why are you up so late?
      - How many sheep are you expecting?
    name:
      - what's your name, lad?
      - what do they call you?
      - how old are you?
      - ask the boy his name
      - what will you be when you grow up?
      - who are you, little one?
    family:
      - where are your parents?
      - where is your mother?
      - what does your father do?
      - who looks after you?
      - do you have a family?
      - does your mam know you're up?
    supper:
      - are you hungry?
      - have you eaten?
      - what did you have for supper?
      - what do you eat here?
      - do you get enough food?
      - is the soup any good?
watchman:
  topics:
    supper:
      - Are you hungry?
      - When does your shift end?
      - What are you waiting for?
      - How long have you been standing here?
      - When is your relief due?
    sheep:
      - How many sheep are in there?
      - Where is the one with the bell?
      - Whose are all those sheep?
      - Can we see Alderman?
      - What is all that bleating?
    gatepost:
      - Why has the gatepost got knees?
      - Is that thing alive?
      - What does the post do?
      - Is that a golem?
      - Did it just move?
    name:
      - ask the watchman his name
      - what's your name?
      - what do they call you?
      - who am I speaking to?
      - ask him his name
      - have you got a name, friend?
    night:
      - '"Evening. Cold night for it, eh?"'
      - cold night, isn't it?
      - how is your night going?
      - been standing here long?
      - nasty weather, eh?
      - quiet night?
    fine:
      - how much is the fine?
      - can we pay the fine?
      - can we buy him back?
      - what would it cost to release him?
      - is there a legal way to get him out?
      - can we appeal?
linnet:
  topics:
    gate:
      - Who has the key?
      - Where is the key?
      - How do we open the gate?
      - Can you unlock it?
      - Is there an easier way into the pen?
    bell:
      - Why do they follow him?
      - What does the bell do?
      - Why are they all staring at him?
      - Is the bell magic?
      - Would they follow the bell without him?
    bailiffs:
      - Where are the bailiffs?
      - How many guards are there?
      - Will anyone hear us?
      - Who is Crake?
      - Are you going to raise the alarm?
    herself:
      - What will you do when you are free?
      - Have you any family?
      - Where will you go?
      - Why not run away?
      - Do you like it here?
    running:
      - do you want to come with us?
      - why not run away?
      - couldn't you just run away and live with the Draggles?
      - come with us
      - invite Linnet to run away with us
      - what stops you leaving?
yard:
  choices:
    shake:
      - ring the bell
      - shake his bell
      - start a stampede
      - set the flock on them
      - jangle the bell
      - make the sheep charge
      - lead the sheep through them
      - '"Come by, girls!"'
      - '"Shake your head, Alderman."'
      - '"Mind the sheep!"'
    dip:
      - tip the dip
      - kick over the tub
      - spill the sheep dip
      - flood the yard
      - overturn the dip
      - dunk them
      - upend the tub at them
      - '"Bath time!"'
      - '"Over it goes."'
      - '"Mind the wet."'
gatepost:
  choices:
    mud:
      - cover the word no
      - rub out the lettering
      - throw mud at the writing
      - change its orders
      - daub its chest
      - blot out the stamp
      - deface the words
      - '"Sheep to stray!"'
      - '"Read that again."'
      - '"New orders, gatepost."'
    stream:
      - push it in the water
      - shove it into the stream
      - lure it to the bank
      - get its feet wet
      - trip it into the brook
      - soak the clay
      - drive it into the river
      - '"Clay hates water."'
      - '"Into the stream with it!"'
      - '"This way, gatepost."'
