# Example lines for the options and topics of riverlands.yaml. Model-written.
lodge:
  choices:
    accept:
      - take the job
      - count us in
      - it's a deal
      - I agree to hunt the werewolf.
      - We shake the warden's hand and set out for Sallow Ferry.
      - I groan, pick up my pack and tell him yes.
      - I wave away the silver and promise to help anyway.
      - We can't let a whole village burn, so we sign on to find the beast.
      - ya we'll do it
      - '"We''ll find your wolf, Corvane."'
      - '"Keep your money, Warden. I''ll do it for those people."'
      - '"Oh, very well. I''ll regret this, but lead on."'
      - '"I can''t exactly refuse, can I? Get your coat."'
      - '"Never mind the fee. You''ll have your answer by sunrise."'
    refuse:
      - turn him down
      - no deal
      - decline the hunt
      - I shake my head and go.
      - We want nothing to do with werewolves.
      - I tell the warden kindly that he needs somebody else.
      - I wish him luck and walk out of the lodge.
      - It's a sad business but it isn't ours, so we take the road out of the riverlands.
      - nah pass
      - '"I''m sorry, Warden, but we can''t help."'
      - '"Not for any money."'
      - '"Find another hunter."'
      - '"Thank you for the offer, but we must be moving on." I stand up.'
      - '"I''d like to say yes. The answer is no."'
    haggle:
      - haggle with him
      - raise the fee
      - demand hazard pay
      - I bargain for a better price.
      - We push for extra on account of the teeth.
      - I tell Corvane that his offer is too low.
      - I hold out for a bigger purse before I commit.
      - Seeing what became of the last man, we try to get more silver out of the wardens.
      - 120 aint enough pay more
      - '"Not for a hundred and twenty, I won''t."'
      - '"Werewolves cost extra."'
      - '"No deal unless you double it."'
      - '"Can the Hoof & Fin do no better?" I rub finger and thumb.'
      - '"Make it two hundred and we''ll talk."'
    simple:
      - jail all three?
      - why not arrest
      - suggest caging them
      - I ask why he can't just hold the suspects overnight.
      - We propose putting the lot behind bars until the moon is up.
      - I point out the obvious solution of a cell each.
      - I wonder aloud what stops him detaining everybody.
      - Surely he could shut them in somewhere and see which one changes, and I say so.
      - y not just lock em all up
      - '"Why not throw all three in gaol?"'
      - '"Can''t you chain them up and watch who turns?"'
      - '"Haven''t you got a lockup, Warden?"'
      - '"Three suspects, three cells." I spread my hands. "Where''s the problem?"'
      - '"Just arrest them and wait for moonrise."'
  ideas:
    - we ride to the king and appeal
    - I suggest evacuating the village
    - buy a wolf pelt somewhere
    - I send Corvane to bed
    - we assassinate Strake
    - pick up the map and take it with us
  talk:
    - He looks exhausted.
    - The king sounds like a brute.
    - I've always hated full moons.
    - That's a lot of pins in one map.
  topics:
    distance:
      - how far is Sallow Ferry?
      - how long is the journey?
      - how much time do we have?
      - where is the village?
      - when is moonrise?
      - how do we get there?
    evacuate:
      - can the village be evacuated?
      - why don't they just leave?
      - can the people run?
      - is the village surrounded?
      - could we get everyone out?
      - is there a way past the soldiers?
    kind:
      - what is a werewolf?
      - when does it change?
      - how dangerous is it?
      - how do we kill it?
      - does it need silver?
      - how big is a werewolf?
    forgery:
      - could we forge the orders?
      - can we fake new orders for Strake?
      - would he believe a forged letter?
      - what if we changed the orders?
      - could we forge a pardon from the king?
      - can the orders be altered?
kit:
  choices:
    silver:
      - silver weapons
      - the silvered bolts
      - silver dagger
      - I take the shiny blades.
      - We arm ourselves with silver.
      - I unwrap the special quarrels and fill my quiver.
      - I reach into the willow for the werewolf knives.
      - It kills them quicker, so I bring the plated steel.
      - grab the silver stuff
      - '"Silver for a werewolf, of course."'
      - '"Hand me those bolts."'
      - '"This will blister it." I sheathe the bright dagger.'
      - '"I''m not facing that thing with plain iron."'
      - '"We''ll want the silvered ones."'
    chain:
      - the manacles
      - heavy fetters
      - bring restraints
      - I take the chain.
      - We pack the bear irons.
      - I sling the heavy links over my shoulder.
      - I drag the shackles out of the hollow tree.
      - We may need to tie the beast down alive, so I bring something strong enough.
      - get the chain
      - '"If it holds a bear, it may hold a wolf."'
      - '"Help me carry these irons."'
      - '"We might take it alive." I coil up the chain.'
      - '"I want something to bind it with."'
      - '"Fetch out the fetters."'
    coracle:
      - the boat
      - little canoe
      - take the raft
      - I pull out the coracle.
      - We bring our own craft.
      - I hoist the round hide boat on to my back.
      - I fetch the wicker skiff and its paddle.
      - It's river country and we may have water to cross, so I take something that floats.
      - boat pls
      - '"We''ll need a boat round here."'
      - '"I don''t intend to swim."'
      - '"Still watertight." I shoulder the coracle.'
      - '"Best not to depend on the ferry."'
      - '"Grab the paddle, I''ll carry the tub."'
  ideas:
    - I pick some wolfsbane
    - cut a willow staff
    - we borrow a hound
    - I say a prayer
    - take a nap under the tree
  questions:
    - How many things can we take?
    - Is a bite catching?
    - How much further is it?
    - Do werewolves remember what they did?
  talk:
    - Good old willow.
    - That chain would weigh a ton.
    - Every child knows it, apparently.
    - It's damp country.
crossing:
  choices:
    haul:
      - pull the rope
      - help Ysolt
      - heave away
      - I grab the line and tug.
      - We lend our backs to speed the ferry up.
      - I join the ferrywoman on the cable.
      - I go hand over hand as hard as I can.
      - If we drag the boat forward fast enough, the tree will pass behind us.
      - help her pull
      - '"Give me that rope, Ysolt!"'
      - '"Heave! All together!"'
      - '"Faster, and we''ll beat it across."'
      - '"Move over, mistress." I spit on my hands and pull.'
      - '"Everyone on the line!"'
    fend:
      - push it away
      - grab a pole
      - brace for impact
      - I shove the trunk aside.
      - We stand at the rail to deflect the log.
      - I jab a boathook at the branches.
      - I plant my feet and block it with my spear.
      - As the tree bears down, I get ready to steer it clear of the hull.
      - block the tree
      - '"I''ll hold it off!"'
      - '"Somebody pass me a pole!"'
      - '"Keep going, Ysolt, leave the log to me."'
      - '"Here it comes!" I set my staff against it.'
      - '"Shove it wide of us!"'
    soothe:
      - hitch the mare to the rope
      - use the horse
      - I calm the mare
      - make the horse pull
      - I take off the mare's blindfold
      - we harness the mare
      - lead the horse forward
      - '"Let the mare do the pulling."'
      - '"Easy, girl. Walk on."'
      - '"Corvane, lend me your horse."'
    hook:
      - hook the tree with the chain and swing it clear
      - throw the chain over the tree
      - lasso the trunk with the bear chain
      - I snag a root with our chain.
      - use the chain on the tree
      - We chain the tree and drag it aside.
      - cast the chain at the roots
      - '"Give me that chain, I can hook it."'
      - '"Chain it and swing it wide!"'
      - '"The bear chain! Get it round a root!"'
    fare:
      - drop a silver coin in the bucket
      - drop my fare in the bucket
      - pay her in silver
      - I hand her a silver bit for the crossing.
      - pay the fare
      - I put silver in the bucket and watch her.
      - give her a coin and ask for change
      - '"Here''s silver. Have you change?"'
      - '"My fare, mistress."'
      - '"Take this coin for the crossing."'
    tug:
      - pull off her mittens
      - I pull off her mitten
      - snatch her glove
      - grab the mitten
      - I yank the left mitten off her hand.
      - tug at her mittens
      - We strip her gloves off.
      - '"Off with that mitten!"'
      - '"I''ll have that glove, thank you."'
      - I seize her mitten. "Let's count them."
  ideas:
    - I jump overboard
    - cut the rope
  talk:
    - That mare is terrified.
    - She's very frank for a suspect.
    - I hate boats.
    - That's a big tree.
  topics:
    depth:
      - how deep is the river?
      - how far is the other bank?
      - could we swim?
      - how fast is the current?
      - how wide is it?
      - is the ferry safe?
    tree:
      - how big is the tree?
      - will it hit us?
      - what if it hits the rope?
      - how close is the tree?
      - can we dodge it?
      - how long before it reaches us?
    poles:
      - is there a pole?
      - what is on board?
      - can the ferry be steered?
      - are there any oars?
      - how big is the ferry?
      - what can we use?
green:
  choices:
    calm:
      - calm the mob
      - reason with them
      - make a speech
      - I appeal to their better nature.
      - We persuade the villagers to disperse.
      - I raise my hands and ask for patience.
      - I explain that we are here to find the real killer.
      - I gently remind them that Tam is their neighbour and that nothing has been proved.
      - talk em down
      - '"Good people, put down your stones."'
      - '"Give us until sunset, and you''ll have the truth."'
      - '"What if you''ve got the wrong man?"'
      - '"Please, friends, go back to your houses." I step up by Bet.'
      - '"You''re frightened, I know, but this won''t help."'
      - '"Go home, all of you! Nobody hangs until I say so."'
      - '"Back to your houses, the lot of you."'
    floor:
      - punch a thrower
      - deck someone
      - use my fists
      - I flatten the next man to lift a stone.
      - We make an example of one of them.
      - I wade into the mob swinging.
      - I wait for an arm to go back and hit its owner on the jaw.
      - One good thump should take the fun out of it, so I lay out the ringleader.
      - smack whoever throws next
      - '"Throw that and I''ll break your nose."'
      - '"Pick on someone your own size!" I swing.'
      - '"Next one to chuck anything eats dirt."'
      - '"I warned you." I knock him flat.'
      - '"Who else wants a fist in the teeth?"'
    command:
      - bark an order
      - pull rank
      - bellow at them
      - I roar like a drill sergeant.
      - We order them off with full authority.
      - I put on my officer's voice.
      - I draw myself up and command the rabble to disperse.
      - I was trained to be obeyed, and I dismiss them like raw recruits.
      - yell orders army style
      - '"Attention! Dismissed!"'
      - '"Clear this green at once! That is an order!"'
      - '"About turn! Quick march!"'
      - '"Stand down, the lot of you!" I thunder.'
      - '"Silence in the ranks! Fall out!"'
    shield:
      - shield Tam
      - stand beside Bet
      - I hang my cloak over the bars
      - I put myself between the crowd and the cage
      - block the stones with my body
      - we protect the prisoner
      - stand in front of the cage
      - '"You''ll have to hit me first."'
      - '"Move over, Bet."'
      - '"Throw them at me, then."'
    scatter:
      - throw coins to scatter them
      - toss money to the crowd
      - I fling a handful of silver
      - pay them to go home
      - bribe the mob
      - scatter silver on the grass
      - we throw coins in the air
      - '"Free silver!"'
      - '"Here, drinks are on me."'
      - '"Who wants a coin?"'
  ideas:
    - I break open the cage
    - we join in the pelting
    - I yank off Lathom's sling
  talk:
    - Bet has some nerve.
    - I don't want to hit anybody.
    - That miller is very loud.
    - Three hundred ewes, poor lad.
  topics:
    numbers:
      - how many are in the crowd?
      - are they armed?
      - how angry are they?
      - who is leading the mob?
      - what are they throwing?
      - will they turn on us?
    hurt:
      - is Tam badly hurt?
      - is he bleeding?
      - how does Tam look?
      - is he in danger?
      - will he survive this?
      - has he been hit?
    lock:
      - how strong is the cage?
      - could the lock be picked?
      - is the cage locked?
      - can the bars be bent?
      - what if we let him out?
      - is he safer inside?
village:
  choices:
    body:
      - visit the icehouse
      - examine the corpse
      - view the victim
      - I go to look at the dead man.
      - We start with the under-warden's remains.
      - I ask Corvane to take us to where he's laid out.
      - I head for the cold store to check the wounds.
      - The deceased may tell us something about his killer, so we pay him a visit.
      - check out the body
      - '"Show me your under-warden, Corvane."'
      - '"To the icehouse."'
      - '"Let''s see how he died."'
      - '"The dead don''t lie." I set off to find him.'
      - '"I want a look at that corpse."'
      - I go and pay my respects to poor Wil
      - I go to look over Wil Sedge
    meadow:
      - search the field
      - crime scene
      - look for tracks
      - I head for the meadow.
      - We go to where the under-warden was found.
      - I comb the wet grass for footprints.
      - I walk out to the pasture where the killing happened.
      - There may still be paw marks in the mud, so we inspect the site of the attack.
      - go to the medow
      - '"Take me to the spot where he fell."'
      - '"Let''s try the water meadow."'
      - '"There might be prints out there yet."'
      - '"I want to see the ground." I make for the field.'
      - '"Show us the scene of the killing, Warden."'
    tam:
      - talk to Tam
      - interview the shepherd
      - visit the cage
      - I go and speak to the prisoner.
      - We hear the young man's side of it.
      - I crouch by the bars for a word with Orrow.
      - I interrogate Bet's brother.
      - He was found covered in blood, so I want the Draggle's own account of that night.
      - go see tam
      - '"Tam, we have some questions for you."'
      - '"Let''s hear from the lad in the cage."'
      - '"Bet, may we speak with your brother?"'
      - '"Tell me what happened, shepherd." I sit by the bars.'
      - '"We''ll begin with Orrow."'
    mill:
      - visit the miller
      - to the mill
      - question Lathom
      - I knock at Lathom's door.
      - We walk up the street to the mill.
      - I go to grill the man with the sling.
      - I investigate the place with the stopped wheel.
      - He's too keen on a hanging, so we drop in on the miller.
      - go talk to lathom
      - '"Let''s see what the miller is hiding."'
      - '"Master Lathom, a word!"'
      - '"Up to the mill next."'
      - '"I don''t believe that story about the gears." I head for his house.'
      - '"Time Lathom answered some questions."'
    ferry:
      - visit Ysolt
      - the ferry house
      - question the ferrywoman
      - I go down to see Ysolt.
      - We knock at the cottage at the bottom of the street.
      - I pay a visit to the woman who hauled us over.
      - I head to the landing to interview Mistress Marl.
      - She's a suspect too, so we go and check the ferry keeper's alibi.
      - talk to isolde
      - '"Let''s drop in on the ferrywoman."'
      - '"Ysolt, have you a moment?"'
      - '"Down to the ferry house."'
      - '"I''d like another word with Marl." I walk to her door.'
      - '"We haven''t heard Ysolt''s story yet."'
    eyot:
      - visit the island
      - check the osiers
      - to the eyot
      - I head for the little island.
      - We make for the islet in midstream.
      - I go down to the bank to find a way out to the eyot.
      - I want to explore that hump of land in the river.
      - The signs point to the island, so we go to learn what the under-warden found there.
      - go to the island
      - '"What''s on that island? Let''s find out."'
      - '"The answer is on the eyot."'
      - '"We need to get out to those osiers."'
      - '"He came from midstream." I set off for the island.'
      - '"Take us to the eyot, Corvane."'
      - paddle the coracle to the island
      - row out to the island
    ponder:
      - review the clues
      - recap the evidence
      - think it through
      - I sum up what we've learned.
      - We compare notes.
      - I sit down and weigh the three suspects.
      - I run through our findings with Corvane.
      - Before going further I try to piece the facts together.
      - wat do we kno so far
      - '"What have we got so far?"'
      - '"Let''s put our heads together."'
      - '"Remind me of the evidence, Warden."'
      - '"Give me a moment to think." I count the clues on my fingers.'
      - '"Let''s take stock."'
    accuse:
      - start the moot
      - make an accusation
      - wait until sunset
      - I'm ready to name the culprit.
      - We stop investigating and go to the meeting.
      - I take a bench on the green until the village gathers.
      - I tell Corvane that we have our answer.
      - We've seen enough, so we pass the time until we can denounce the werewolf.
      - skip to the moot
      - '"Call the moot."'
      - '"I know who it is. Gather everyone."'
      - '"No more questions. We wait for sundown."'
      - '"Let''s get this over with." I go to the assembly.'
      - '"We''re ready to give our verdict, Warden."'
    borrow:
      - borrow the sheepdog
      - take Fly round the suspects
      - use a dog to sniff out the wolf
      - we walk the dog past each house
      - see who the dog is afraid of
      - test them with an animal
      - fetch a hound
      - '"Can I borrow your dog, Tam?"'
      - '"Come on, Fly, find the wolf."'
      - '"Let''s see who the dog dislikes."'
      - I borrow Fly and take her down to the ferry house
      - I fetch the sheepdog
      - bring the dog to Ysolt's house
    hawker:
      - ask the washerwoman
      - talk to the Baileymen
      - find our laundry friends
      - I call in a favour from Mother Tench
      - see the laundress
      - we look up the Baileymen's woman
      - question the washerwoman
      - '"Mother Tench sent us."'
      - '"What have the Baileymen seen?"'
      - '"Any gossip with the washing?"'
    mare:
      - take the mare round the suspects to see who she shies at
      - lead the horse past their doors
      - use the mare to find the wolf
      - I walk Corvane's horse by each suspect.
      - see who the horse is afraid of
      - test them with the mare
      - We bring the mare to the ferry house.
      - '"Lend me your mare, Corvane."'
      - '"Let''s see who the horse dislikes."'
      - '"That mare knows something. Walk her round."'
    canvass:
      - knock on some doors and ask the neighbours
      - go door to door
      - question the villagers
      - I ask around the village.
      - listen for gossip
      - We canvass the street.
      - talk to the locals
      - '"Somebody must have seen something. Let''s knock."'
      - '"I''ll try the neighbours."'
      - '"Let''s hear what the village is saying."'
  ideas:
    - I go and plead with Strake
    - dig a pit in the street
    - I look for a tavern
  talk:
    - These roofs would go up in a moment.
    - I'm not ready to accuse anybody.
    - What a miserable village.
    - The mill is awfully quiet.
  topics:
    everyone:
      - can we make every villager hold a silver coin?
      - why not test everyone?
      - could it be somebody else?
      - can we force them to touch silver?
      - are there other suspects?
      - has anyone tried silver?
    camp:
      - where are the soldiers camped?
      - can we go and see Strake?
      - where is the captain?
      - how close are the soldiers?
      - is Strake in the village?
      - can we visit the camp?
    witness:
      - has anyone seen the wolf and lived?
      - is there a priest here?
      - are there any witnesses?
      - who else can we ask?
      - is there a tavern?
      - did anybody see anything?
    thatch:
      - soak the thatch so it will not burn
      - could we wet the roofs?
      - can we fireproof the village?
      - we carry off the kindling
      - what if we hide the kindling?
      - would water on the thatch help?
icehouse:
  choices:
    fist:
      - open his hand
      - pry the fingers
      - force his grip
      - I unclench the dead man's fist.
      - We wrench the frozen hand open.
      - I lever back his fingers with my knife.
      - I pull at his knuckles until they give.
      - He's clutching something, and I use all my strength to get it out.
      - whats in his hand, crack it open
      - '"Let go, Wil. Show me what you''ve got."'
      - '"He''s holding something. Help me force it."'
      - '"Sorry, friend." I bend the fingers back.'
      - '"Hold his wrist while I pull."'
      - '"That hand has to come open."'
    study:
      - examine the corpse
      - do an autopsy
      - search the body
      - I inspect him from head to toe.
      - We study every mark on him.
      - I check his clothes, skin and hair for clues.
      - I bring the light close and look carefully.
      - I take my time over the remains so as to miss no detail.
      - look him over real close
      - '"Let''s have a proper look at you, Wil."'
      - '"Hold the lamp, I want to be thorough."'
      - '"Every scratch could matter."'
      - '"We''ll start at the head and work down." I bend over him.'
      - '"Give me time to examine him."'
      - I study the wounds
      - I look him over carefully
    thaw:
      - pour warm water on his hand to thaw it
      - thaw the fist
      - melt the ice on his fingers
      - I warm his hand in mine.
      - hold a lantern under the fist
      - breathe on it until it softens
      - We defrost the hand.
      - '"Fetch some hot water."'
      - '"It''s only frozen. Warm it."'
      - '"A little heat will open that."'
  ideas:
    - I take the hatchet
    - say a prayer for him
    - I steal an eel
    - we give him a burial
    - I try to summon his ghost
  talk:
    - It's freezing in here.
    - I'll never eat eel again.
    - Poor Wil.
    - I'd rather not touch that hand.
  topics:
    uneaten:
      - why wasn't he eaten?
      - who closed his eyes?
      - how did he die?
      - who straightened his coat?
      - what killed him?
      - who brought him here?
    pockets:
      - what is in his pockets?
      - was he carrying anything?
      - does he have a notebook?
      - any belongings?
      - is there anything in his coat?
      - what did he have on him?
    wounds:
      - are there other wounds?
      - did he fight back?
      - was he running?
      - was he taken by surprise?
      - how big is the bite?
      - any other marks?
meadow:
  choices:
    read:
      - read the tracks
      - study the footprints
      - follow the trail
      - I see which marks lie on top.
      - We trace who came first and who came after.
      - I kneel in the clay and compare boots, paws and clogs.
      - I lift the hurdles and examine the spoor.
      - From the way the prints overlap, I piece together the sequence of that night.
      - track em
      - '"Boots first, then paws. Now who was next?"'
      - '"Stand back, let me read the ground."'
      - '"These prints will tell us who was here, and when."'
      - '"This one crosses that one." I crouch over the mud.'
      - '"Give a tracker some room, Warden."'
    improvise:
      - reenact the attack
      - try an experiment
      - play a hunch
      - I do it my own way.
      - We act out the chase, with Corvane as the victim.
      - I pour wax into the marks to make casts.
      - I dowse over the field with a forked twig.
      - Ordinary tracking is no use to me, so I invent a test with string and pegs.
      - i got my own idea lemme try smth
      - '"I have an unusual technique for this."'
      - '"Humour me, Warden. You be the wolf."'
      - '"This will look odd, but it works."'
      - '"Let me try something." I lie down where he fell.'
      - '"My grandmother had a trick for such things."'
    mourner:
      - we hide and wait for a mourner
      - stake out the cairn
      - watch who leaves the marigolds
      - lie in wait by the cairn
      - I hide in the hedge and watch
      - keep watch on the flowers
      - wait to see who comes
      - '"Let''s see who brings these."'
      - '"Get down, somebody comes here daily."'
      - '"We''ll watch the cairn."'
  ideas:
    - I pull the cairn apart
    - add a stone for the dead man
    - set a snare here
    - I pick some flowers
  talk:
    - He nearly got away.
    - Those paws are enormous.
    - My boots are soaked.
    - Clever of Corvane to use hurdles.
  topics:
    others:
      - were the others killed here too?
      - where did the others die?
      - is there a pattern?
      - where does it come from?
      - who owns this field?
      - has it rained since?
    cover:
      - is there anywhere to hide?
      - is there any cover?
      - can we be seen here?
      - what is around the field?
      - is anyone about?
      - are there any animals?
    flowers:
      - who leaves the flowers?
      - how fresh are the marigolds?
      - who built the cairn?
      - does anyone visit?
      - who mourns him?
      - where are the flowers from?
shepherd:
  choices:
    unwrap:
      - remove the rag
      - see his hand
      - check the bandage
      - I ask him to show me the wound.
      - We coax him into taking off the dressing.
      - I persuade Tam to let me count his fingers.
      - I offer to tend the injury if he'll uncover it.
      - I tell him kindly that whatever is under that cloth may clear his name.
      - show me ur hand tam
      - '"Let me see that hand, lad."'
      - '"What''s under the rag?"'
      - '"Take the bandage off. I won''t hurt you."'
      - '"Trust me, Tam." I point at the wrapping. "Undo it."'
      - '"If you''ve nothing to hide, show us your fingers."'
    coin:
      - toss a coin
      - silver test
      - throw him silver
      - I flip a coin through the bars.
      - We see whether silver burns him.
      - I lob a piece of money at him while he's off guard.
      - I suddenly pitch a shilling at his bare skin.
      - A werewolf would blister, so I make him catch some silver and watch.
      - chuck silver at him
      - '"Catch!"'
      - '"Here, Tam, think fast!" I flick the coin.'
      - '"Heads or tails?" I spin a silver piece at him.'
      - '"A penny for your trouble," I say, tossing it.'
      - '"Let''s see how you like silver."'
    pet:
      - I pet the dog
      - stroke the sheepdog
      - scratch Fly's ears
      - pat the dog
      - see how the dog treats him
      - I give the dog a scrap
      - play with the dog
      - '"Good girl, Fly."'
      - '"Who''s a good dog?"'
      - '"That dog isn''t afraid of you."'
    leave:
      - leave
      - go back to the street
      - walk away
      - we have heard enough
      - return to the village
      - I let him rest
      - move on
      - '"That''s all for now, Tam."'
      - '"We''ll be back."'
      - '"Hold on until sunset."'
  ideas:
    - pick the lock on the cage
    - I give him water
    - tell Bet what he said
    - I promise to buy him a new flock
  talk:
    - That dog adores him.
    - He's given up.
    - I won't let him hang for this.
    - Those clogs have seen better days.
  topics:
    truthful:
      - does he seem honest?
      - is he lying?
      - do I believe him?
      - is he hiding something?
      - does he look guilty?
      - could he be it and not know?
    beast:
      - is the dog scared of him?
      - how is the dog behaving?
      - does the dog mind him?
      - is the dog calm?
      - is the dog growling?
      - does the dog trust him?
    overheard:
      - can anyone hear us?
      - did Bet hear that?
      - are we alone?
      - is the crowd still here?
      - is anyone listening?
      - who is watching?
mill:
  choices:
    creep:
      - sneak in
      - break in
      - use the millrace
      - I slip into the cellar.
      - We go round the back and crawl along the water channel.
      - I climb down past the wheel.
      - I squeeze through the sluice to get under the building.
      - While he's busy on the step, I find a wet way into his basement.
      - sneak into the celler
      - '"Keep him talking, I''ll go in by the wheel."'
      - '"There''s another way under that mill."'
      - '"Let''s see these rats." I lower myself into the race.'
      - '"No padlock on the water side."'
      - '"I''m going to burgle his cellar."'
    lean:
      - threaten him
      - invoke Strake
      - intimidate the miller
      - I lean on Lathom.
      - We warn him that the Captain will hear of this.
      - I describe how the king's men treat liars.
      - I scare him with talk of ropes and torches.
      - I make it clear that he can open up for us or for the soldiers.
      - scare him w strake
      - '"Shall I fetch Captain Strake?"'
      - '"Strake hangs people for less."'
      - '"Open that hatch, or explain it to the army."'
      - '"The Captain hates a secret." I step closer.'
      - '"Talk, miller, or it''ll be your neck."'
    wink:
      - mention smuggling
      - talk thieves' cant
      - ask about gangs
      - I ask what his cut is.
      - We let him know that we recognise a racket.
      - I wink and enquire about protection money.
      - I drop the names of a few river smugglers.
      - One crook to another, I ask how much it costs to move contraband through here.
      - so whos ur smuggler
      - '"What do the river gangs charge you?"'
      - '"Nice little operation. Who''s your fence?"'
      - '"Relax, I''m in the trade myself."'
      - '"Night deliveries, eh?" I tap my nose.'
      - '"How much goes to the boys on the barges?"'
    wife:
      - I take his wife aside
      - talk to the wife
      - question Mistress Lathom
      - ask his wife where he goes
      - have a word with the miller's wife
      - we speak to her alone
      - find his wife
      - '"Madam, a word in private?"'
      - '"Where does your husband go at night?"'
      - '"I''d like to hear from your wife."'
      - ask his wife about him
      - talk to the miller's wife
      - question Mistress Lathom
    coin:
      - toss him a silver coin
      - I touch him with silver
      - flip the miller a coin
      - test him with silver
      - I press a silver bit on his skin.
      - throw him a coin and see if he catches it
      - We try silver on Lathom.
      - '"Catch!" I throw a coin.'
      - '"Hold this coin for me, miller."'
      - '"Here''s a silver bit for your trouble."'
    cat:
      - pick up the cat
      - I stroke the cat
      - follow the cat
      - pet the ginger cat
      - I scratch the cat behind the ears.
      - sniff the cat
      - We see where the cat goes.
      - '"Here, puss."'
      - '"Who''s a fine fat cat, then?"'
      - '"Come here, kitty."'
  ideas:
    - smash the padlock with a hammer
    - buy a sack of flour
    - break open the hatch
  talk:
    - Those would be very big rats.
    - The cat seems to like him.
    - He's a rotten liar.
    - I'm not going near that wheel.
  topics:
    way:
      - is there another way in?
      - how do we get into the cellar?
      - is there a back door?
      - does the cellar have a window?
      - where does the millrace go?
      - how strong is the padlock?
    marks:
      - how old are the scratches?
      - are they claw marks?
      - do the scratches look like a wolf's?
      - how deep are the marks?
      - are they on the inside?
      - could a wolf have made those?
    indoors:
      - is anyone else home?
      - where is his wife?
      - who is in the mill?
      - is he alone?
      - are there any servants?
      - is someone listening?
ferryhouse:
  choices:
    tip:
      - give her silver
      - pay for tea
      - test with coin
      - I push a coin into her palm.
      - We tip her and watch her face.
      - I slip a silver piece inside her mitten.
      - I clasp her wrist with money in my fingers.
      - Pretending to be grateful, I make sure that the metal touches her skin.
      - hand her a silver coin n see
      - '"For the tea, Ysolt. I insist."'
      - '"Hold out your hand, mistress."'
      - '"A little something for your trouble." I fold her fingers over it.'
      - '"Take this silver, for the boys."'
      - '"Do let me pay you."'
    snoop:
      - search the room
      - snoop around
      - rummage quickly
      - I poke through her cupboards.
      - We go through her things once she steps out.
      - I peek in the stove and along the shelves.
      - I ask for more tea and nose about while she's at the well.
      - As soon as her back is turned, I hunt the house for evidence.
      - search her house
      - '"Could I trouble you for some water?" Then I start searching.'
      - '"Watch the door while I look about."'
      - '"Quick, before she comes back."'
      - '"Let''s see what she keeps in here," I mutter, opening drawers.'
      - '"You take the shelves and I''ll take the bed."'
      - I snoop about while her back is turned
    confront:
      - confront her
      - accuse Ysolt
      - lay out the evidence
      - I tell her that we know
      - put it to her
      - we go through the proofs
      - make her confess
      - '"It''s you, Ysolt."'
      - '"We know what you are."'
      - '"You are the wolf, and I can prove it."'
    leave:
      - leave
      - go back outside
      - go back to the street
      - say goodbye
      - we finish our tea and go
      - return to the village
      - I get up to go
      - head out
      - '"Thanks for the tea."'
      - '"We''ll see ourselves out."'
      - '"Until the moot, then."'
      - '"Good day to you, Ysolt"'
  ideas:
    - I drink the tea
    - report her to the captain
    - I try on a cap
    - bring a dog into the room
    - I offer to help with the boys
  talk:
    - Thirty-one is a lot of caps.
    - I rather like her.
    - Nettle tea, lovely.
    - Odd to pour in mittens.
    - '"You can tell me, you know."'
    - '"Ysolt, is it you? You can tell me."'
  topics:
    room:
      - what is in the room?
      - is there a back door?
      - why is it so clean?
      - is anyone else here?
      - what can I see?
      - is there any silver about?
    manner:
      - does she seem nervous?
      - is she lying?
      - how does she look?
      - is she hiding something?
      - do I believe her?
      - is she frightened?
    scent:
      - what does it smell of?
      - can I smell anything?
      - is there any dog hair?
      - any sign of an animal?
      - is there any blood?
      - does it smell of wolf?
channel:
  choices:
    swim:
      - dive in
      - swim across
      - brave the current
      - I plunge into the river.
      - We strip off and strike out for the island.
      - I wade in and start kicking.
      - I go in upstream and let the flood carry me over.
      - With nobody lending a boat, we cross the sixty yards by our own arms and legs.
      - just swim it
      - '"It''s only sixty yards. In we go."'
      - '"Hold my boots."'
      - '"Who needs a boat?" I jump in.'
      - '"I hope you can all swim."'
      - '"Deep breath, and make for the osiers."'
    paddle:
      - use the boat
      - row across
      - launch the coracle
      - I put our little craft in the water.
      - We float over to the island.
      - I climb into the coracle and push off.
      - I scull through the flood towards the osiers.
      - We have a boat of our own, so we get there dry.
      - take the boat over
      - '"Lucky we have a coracle."'
      - '"All aboard, and sit still."'
      - '"I''ll row." I take up the paddle.'
      - '"No need to get wet. Launch the boat."'
      - '"Hold her steady while I get in."'
    leave:
      - turn back
      - forget the island
      - return to village
      - I give up on the eyot.
      - We walk back to the street.
      - I decide against crossing.
      - I take one look at the flood and go elsewhere.
      - It isn't worth drowning for, so we spend our time on other leads.
      - nah go back
      - '"Not in that current."'
      - '"Let''s try somewhere else."'
      - '"The island can keep its secrets." I turn away.'
      - '"Back to the village, everyone."'
      - '"This is a waste of daylight."'
    raft:
      - we build a raft from fencing
      - make a raft
      - lash the fence posts together
      - float over on a gate
      - I fish out some timber and ride it
      - use the driftwood
      - build a boat
      - '"Grab that gate."'
      - '"We''ll make our own boat."'
      - '"Help me tie these planks."'
  ideas:
    - I steal a villager's punt
    - throw a grappling line across
    - I shout to see if anyone answers
    - ride the mare over
  talk:
    - That river is angry.
    - I'm no great swimmer.
    - Good place to hide something.
    - There goes somebody's fence.
  topics:
    boats:
      - why won't anybody lend us a boat?
      - are there any boats?
      - can we take the ferry?
      - is there a bridge?
      - is there another way over?
      - can we hire a punt?
    island:
      - can I see anything on the island?
      - who owns the eyot?
      - is anyone out there?
      - what is on the eyot?
      - how far is it?
      - does anyone live there?
    cold:
      - how cold is the water?
      - how strong is the current?
      - is it safe to swim?
      - could we drown?
      - how deep is it?
      - can we wade?
moot:
  choices:
    tam:
      - accuse Tam
      - blame the shepherd
      - hang Orrow
      - I point at the man in the cage.
      - We give them the Draggle.
      - I declare Bet's brother to be the werewolf.
      - I sacrifice the lad to save the village.
      - It will send the soldiers home, so I say that it was Tam.
      - its tam
      - '"Tam Orrow is the wolf."'
      - '"You had the right man all along."'
      - '"The shepherd did it. Hang him."'
      - '"I''m sorry, Bet." I point through the bars.'
      - '"There''s your culprit, Captain, already caged."'
    lathom:
      - accuse Lathom
      - blame the miller
      - cage Hob
      - I point at the miller.
      - We denounce Lathom before the village.
      - I declare the man in the sling to be the beast.
      - I tell them to lock up the mill owner.
      - He's been too eager for a hanging, so I pin it on Hob.
      - its the miller
      - '"Lathom is your werewolf."'
      - '"Put the miller in that cage."'
      - '"It was you, Hob!" I round on him.'
      - '"Gears, was it? That''s a wolf''s wound under the sling."'
      - '"The one shouting loudest is the killer."'
    ysolt:
      - accuse Ysolt
      - blame the ferrywoman
      - it's Marl
      - I point to the woman at the back.
      - We present our proof against the ferry keeper.
      - I reluctantly declare that Ysolt is the werewolf.
      - I denounce the hauler in the mittens.
      - I explain why the horses fear her, and tell the village who has been killing them.
      - its the ferry lady
      - '"The wolf is Ysolt Marl."'
      - '"Take off your mittens, Ysolt."'
      - '"It''s the woman who works your ferry."'
      - '"I wish it weren''t you, Mistress Marl." I turn to the river path.'
      - '"Ask yourselves why the mare won''t go near her."'
    nobody:
      - accuse nobody
      - abstain from naming
      - stay silent
      - I admit that I don't know.
      - We refuse to pick anyone.
      - I tell the moot that the proof isn't there.
      - I keep my mouth shut and watch the sky.
      - Rather than condemn an innocent, we let moonrise settle it.
      - idk lets wait for the moon
      - '"I have no name to give you."'
      - '"We''ll all know soon enough."'
      - '"I won''t guess with a life."'
      - '"I can''t be sure." I fold my arms.'
      - '"Let the moon decide."'
  ideas:
    - I accuse Corvane
    - claim that I am the wolf
    - I drag Strake off his horse
    - we cut down the rope
    - call for a show of hands
  talk:
    - Strake is enjoying this.
    - A gold saddle, of all things.
    - Everyone is staring at us.
    - Bet won't let go of that sleeve.
  topics:
    moon:
      - how long until the moon is up?
      - how much time is left?
      - when is moonrise?
      - is it dark yet?
      - can we name two?
      - can we wait for the moon?
    present:
      - is the whole village here?
      - who is missing?
      - where are the children?
      - how many have come?
      - who is at the moot?
      - where are the old folk?
    mistake:
      - what if we are wrong?
      - what happens if we name nobody?
      - what if we pick the wrong one?
      - what are the stakes?
      - can we change our minds?
      - what happens after we accuse?
confession:
  choices:
    bind:
      - chain her up
      - use the fetters
      - shackle Ysolt
      - I lock her to the post.
      - We restrain her with the bear chain.
      - I wind the links round her and the timber.
      - I fasten the irons as gently as I can.
      - So that the wolf can't get loose, we tether her to the mooring before she turns.
      - tie her to the post
      - '"Stand against the post, Ysolt."'
      - '"This one was made for a bear. It may hold."'
      - '"Give me your wrists." I bring out the chain.'
      - '"Let us bind you, for everyone''s sake."'
      - '"Tell me if it''s too tight."'
    snare:
      - set a trap
      - rig the net
      - prepare a snare
      - I string up the eel net.
      - We spread the mesh across the landing.
      - I hang the netting where she'll spring.
      - I weight the fishing gear so that it drops on her.
      - In the minutes we have left, I lay an ambush to tangle the wolf.
      - net trap
      - '"Help me with this net."'
      - '"We''ll catch her like an eel."'
      - '"Which way do you jump, Ysolt?" I stretch out the mesh.'
      - '"Tie that corner off, and make it taut."'
      - '"If she''s tangled we have a chance."'
    sit:
      - comfort her
      - keep her company
      - talk with her
      - I sit down beside Ysolt.
      - We stay and listen.
      - I hold her hand and ask about her life.
      - I put my weapon away and chat until the moon comes.
      - I try to keep her human for as long as possible by getting her to tell stories.
      - just stay n talk to her
      - '"It isn''t disgusting to want to live."'
      - '"Tell me about the boys you took over."'
      - '"You won''t be alone for this."'
      - '"I''m here, Ysolt." I settle on the planks.'
      - '"Go on talking. Hold on to who you are."'
      - '"Tell me about the caps, Ysolt. Tell me every name."'
      - '"Talk to me. Don''t stop talking."'
    early:
      - I kill her before she changes
      - stab her now
      - strike first
      - cut her throat
      - we finish her while she is human
      - kill Ysolt
      - run her through
      - '"I do mind. Sorry."'
      - '"It has to be now."'
      - '"Close your eyes, Ysolt."'
  ideas:
    - push her in the river
    - we set her adrift on the ferry
    - I blindfold her against the moon
    - run and tell everyone to bar their doors
  talk:
    - He paid his fare, of all things.
    - I can't bear to put her in irons.
    - The sky is getting bright.
    - I wish it had been the miller.
  topics:
    minutes:
      - how many minutes have we got?
      - where has Corvane gone?
      - how long until she changes?
      - is there time to prepare?
      - is anyone else near?
      - can we get her to the cage?
    ground:
      - is this a good place to fight?
      - how wide is the landing?
      - is there any cover?
      - can she get past us?
      - what is on the landing?
      - how strong is the post?
    help:
      - will anyone help us?
      - will the soldiers fight?
      - are we on our own?
      - can we get more men?
      - where is everybody?
      - is Strake staying?
moonrise:
  choices:
    intercept:
      - cut her off
      - chase the wolf
      - sprint after her
      - I race up the street.
      - We run to get between her and the houses.
      - I dash through the gardens to get ahead.
      - I tear after the beast as fast as I can.
      - There are children in those lofts, so we hurry to block her path.
      - run n intercept
      - '"Quick, before she reaches the houses!"'
      - '"After her!"'
      - '"We can get in front if we run."'
      - '"Move!" I pelt towards the cottages.'
      - '"Head her off at the top of the street!"'
    lure:
      - taunt the wolf
      - be the bait
      - get her attention
      - I yell and wave my arms.
      - We bang on our shields to make her turn.
      - I cut my palm so that she smells blood.
      - I howl back at her.
      - To keep her from the children, I make myself the more tempting meal.
      - aggro her onto me
      - '"Over here, Ysolt!"'
      - '"Come and get me, you mangy brute!"'
      - '"Leave them! It''s me you want!"'
      - '"Hey! Wolf!" I throw a stone.'
      - '"Fresh meat, this way!"'
    ring:
      - ring the bell
      - we ring the alarm bell
      - call the ferry
      - I haul on the bell rope
      - sound the ferry bell
      - bang the bell
      - summon her with the bell
      - '"Ferry! Ferry!"'
      - '"Get to that bell."'
      - '"Passenger waiting, Ysolt!"'
  ideas:
    - I hide in the cage
    - I pick up her shawl
    - fetch the soldiers
    - climb on a roof and stay there
  talk:
    - So it was Ysolt.
    - She's huge.
    - We got this badly wrong.
    - What a moon.
  topics:
    speed:
      - how fast is she?
      - can we catch her?
      - how far away is she?
      - are the doors barred?
      - where is she going?
      - does she know who she is?
    warden:
      - where is Corvane?
      - will the soldiers help?
      - is anyone else outside?
      - who can help us?
      - where is Strake?
      - is anyone armed?
    noise:
      - what would get her attention?
      - is there anything to make a noise with?
      - how far is the bell?
      - what can we use?
      - can she be lured?
      - what is on the landing?
wolf:
  choices:
    silver:
      - use silver
      - fire silver bolt
      - silvered blade
      - I stab her with the silver dagger.
      - We bring out the special weapons.
      - I load a silvered quarrel and shoot.
      - I slash at her flank with the bright metal.
      - This is what we saved it for, and I drive the silver in to make her burn.
      - hit her w silver
      - '"Taste silver!"'
      - '"Sorry, Ysolt, this will burn."'
      - '"Time for the silver bolts."'
      - '"Let''s see you heal this." I thrust the silvered knife.'
      - '"Stand clear, I''ve a silver quarrel loaded!"'
    nets:
      - throw the net
      - net her
      - pull the nets down
      - I tangle her in the eel nets
      - topple the poles
      - snare the wolf
      - we drop a net over her
      - '"Get the nets!"'
      - '"Tangle her up!"'
      - '"Mind, net coming down!"'
    river:
      - shove her into the river
      - tackle her into the water
      - drown her
      - I jump on her back and roll us in
      - knock her off the bank
      - drag her under
      - dive in with her
      - '"Time for a swim."'
      - '"In you go!"'
      - '"We''re both going in."'
    name:
      - call her by her name
      - shout her name
      - I call out to Ysolt.
      - remind her who she is
      - try to reach the woman inside
      - say her name
      - We plead with Ysolt.
      - '"Ysolt! Ysolt Marl!"'
      - '"It''s us, Ysolt. Remember?"'
      - '"Ysolt, come back!"'
    fetter:
      - wrap the chain round her
      - chain the wolf
      - throw the bear chain over her
      - I loop the chain about her neck.
      - shackle her
      - use the chain
      - We fetter her legs.
      - '"Get the chain on her!"'
      - '"Chain her, quick!"'
      - '"Hold still, I have the shackle."'
  ideas:
    - I throw her some meat
    - wave a torch in her face
    - I play dead
  questions:
    - How badly is she hurt?
    - What happens if she bites me?
    - Which round is this?
    - Is there any cover?
  talk:
    - Look at those teeth.
    - Silver seems cruel.
    - There's nothing of Ysolt in there.
    - She's even grey like her.
chase:
  choices:
    dash:
      - follow the trail
      - take the dyke
      - sprint after her
      - I race along the bank.
      - We pursue her by the long way.
      - I keep to the top of the embankment and run flat out.
      - I follow the blood towards the barn.
      - Firm ground is safer than jumping, so we pound round by the path.
      - run along the dike
      - '"Along the dyke, hurry!"'
      - '"Stay on her heels!"'
      - '"Keep to the path and run."'
      - '"Follow the blood!" I tear down the bank.'
      - '"We''ll catch her on the causeway."'
    vault:
      - jump the ditches
      - take the shortcut
      - go cross-country
      - I leap the drains one by one.
      - We make a straight line for the barn.
      - I hurdle the channels to get ahead.
      - I leave the path and bound over the fields.
      - To arrive before she does, we vault every trench between here and there.
      - shortcut over the ditches
      - '"Straight across! Jump!"'
      - '"The dyke is too slow."'
      - '"I can clear those."'
      - '"This way is shorter." I spring over the first.'
      - '"Over the ditches, and we''ll beat her there."'
    shout:
      - I shout to them to bar the door
      - yell a warning
      - warn the barn
      - call out to the old folk
      - we bellow at them to climb
      - raise the alarm
      - scream at them to hide
      - '"Wolf! Get up the ladder!"'
      - '"Bar the door!"'
      - '"She''s coming, climb!"'
  ideas:
    - we borrow horses
    - I stop and bind my wounds
    - let her go
    - shoot a fire arrow as a signal
  talk:
    - Of all the places to put them.
    - All that work, healing up.
    - My legs are finished.
    - Only one door, of course.
  topics:
    inside:
      - how many people are in the barn?
      - is the door strong?
      - is anyone guarding them?
      - how far ahead is she?
      - who is inside?
      - can she get in?
    earshot:
      - can they hear us?
      - are we in earshot?
      - do they know she is coming?
      - could they be warned?
      - how far is the barn?
      - is there a loft?
    healing:
      - how much will she heal?
      - is she still hurt?
      - will she be at full strength?
      - can we let her go?
      - will she run again?
      - do her wounds close?
barn:
  choices:
    call:
      - shout her name
      - plead with Ysolt
      - remind her
      - I cry out to Ysolt.
      - We try to reach the woman inside the beast.
      - I hail her like a passenger wanting the ferry.
      - I speak to her about the river and who she is.
      - Hoping that some part of her remembers, I say her name over and over.
      - yell ysolt at her
      - '"Ysolt! Ysolt Marl!"'
      - '"I know you''re in there."'
      - '"Ferry! Ferry, ho!"'
      - '"These are your neighbours, Ysolt." I lower my blade.'
      - '"Remember who you are!"'
    beam:
      - drop the hoist
      - cut the pulley
      - topple the timber
      - I pull the hay lift down on the wolf.
      - We collapse the beam over her.
      - I yank the rope to bring the tackle crashing down.
      - I wait until she's underneath and knock out the prop.
      - I throw my weight on the winch so that the whole crane falls and crushes her.
      - drop the hay thing on her
      - '"Look out below!" I loose the hoist.'
      - '"Get her under the pulley!"'
      - '"Help me pull this beam down!"'
      - '"Stand clear, the hoist is coming down!"'
      - '"Let''s see her shrug off a ton of oak."'
  ideas:
    - I set the hay on fire
    - pull up the loft ladder
    - I throw a sack over her head
    - we cover the slats to block the moon
    - I lead the old folk outside
  questions:
    - Is everyone up in the loft?
    - How much fight has she left?
    - Is there another way out?
    - Can she climb?
  talk:
    - Now we're all shut in.
    - It's very dark in here.
    - That hoist looks ancient.
    - Here we go again.
mercy:
  choices:
    kill:
      - kill her
      - end it
      - take the pelt
      - I put her out of her misery.
      - We slay the wolf.
      - I drive my sword through her heart.
      - I kneel and cut her throat as cleanly as I can.
      - She would only kill again next month, so I deal the last blow.
      - finish her off
      - '"I''m sorry, Ysolt." I strike.'
      - '"Look away, Corvane."'
      - '"No well would hold her. This ends tonight."'
      - '"Rest now. It''s over."'
      - '"She has to die."'
      - '"Forgive me, Ysolt." I make it quick.'
      - I give her a clean death.
    spare:
      - spare her
      - show mercy
      - use the well
      - I sheathe my sword.
      - We wait for her to turn back.
      - I bind her wounds and sit until dawn.
      - I choose to keep her alive and locked up at the lodge.
      - The boys need their ferrywoman, so we'll save her and face what comes.
      - dont kill her
      - '"I won''t kill her."'
      - '"We''ll try your well, Corvane."'
      - '"You''re going to live, Ysolt." I drop my blade.'
      - '"Fetch a needle and thread."'
      - '"There''s been enough death."'
      - stitch her up and put her in the well
      - we bind her wounds and take her to the lodge
  ideas:
    - I let the village vote
    - toss a coin
    - I hand Corvane the knife and make him choose
    - fetch a priest to lift the curse
    - I let her bite me
  talk:
    - Those are her eyes.
    - I hate this.
    - Probably, he says.
    - Corvane looks ten years older.
  topics:
    aware:
      - can she understand us?
      - how long until moonset?
      - is she still dangerous?
      - will she live?
      - is she conscious?
      - does she know us?
    watchers:
      - can anyone see us?
      - is anyone watching?
      - where are the soldiers?
      - does the village know?
      - are we alone?
      - who would find out?
    next_moon:
      - will she change again?
      - would she kill again?
      - what happens if we spare her?
      - is it safe to let her live?
      - what happens next month?
      - what if we kill her?
sunrise:
  choices:
    lie:
      - bluff Strake
      - claim it drowned
      - lie to him
      - I say the body was swept away.
      - We tell him that we killed it and lost it in the flood.
      - I spin a tale about the beast sinking.
      - I give my oath that the wolf is dead in the water.
      - With a straight face I explain that the current took the pelt before we could skin it.
      - tell him it fell in the river
      - '"It''s dead, Captain. The river has it."'
      - '"We ran it through and it went off the landing."'
      - '"Your pelt is halfway to the sea."'
      - '"On my honour, it sank." I show him the blood.'
      - '"Drag the river if you want the carcass."'
    bribe:
      - bribe Strake
      - use Lathom's pelt
      - blackmail the miller
      - I make the miller fetch a skin from his wall.
      - We pass off an old hide as the werewolf.
      - I sweeten the Captain with smuggled liquor.
      - I remind Lathom about his cellar until he donates a fur and some casks.
      - A fake trophy and plenty of drink should satisfy the report, and the miller can supply both.
      - fake pelt + brandy
      - '"Lathom, your best wolfskin, or I mention the cellar."'
      - '"Here''s your pelt, Captain, and a few casks for the road."'
      - '"The miller has something for you."'
      - '"Do you like Anzol brandy?" I unroll the borrowed fur.'
      - '"Fetch the barrels, Hob, and the biggest hide you own."'
    shepherd:
      - blame Tam
      - hand over Orrow
      - sacrifice the shepherd
      - I offer him the Draggle.
      - We let Tam hang in her place.
      - I tell Strake that it was the lad all along.
      - I make Bet's brother the scapegoat.
      - To save both Ysolt and the village, I give up an innocent man.
      - give him tam
      - '"Take the shepherd."'
      - '"Tam Orrow is your wolf, Captain."'
      - '"Forgive me, Tam." I point him out.'
      - '"You need one for the report. Have the Draggle."'
      - '"We are stuck. Hang the boy."'
    uncover:
      - reveal Ysolt
      - uncover the cart
      - give her up
      - I whip the nets off.
      - We hand over the ferrywoman.
      - I show Strake who is lying in the wagon.
      - I tell the truth and betray her hiding place.
      - I won't gamble two hundred lives, so I surrender the real werewolf.
      - show him ysolt
      - '"She''s in the cart, Captain."'
      - '"Here is your wolf." I lift the netting.'
      - '"It was Ysolt Marl. Take her."'
      - '"Look under those nets."'
      - '"I''m sorry, Ysolt. It''s you or the village."'
    trophy:
      - give him the finger as proof
      - put the toe in the box
      - hand over the severed finger
      - I offer the paw instead of a pelt
      - use the finger as a trophy
      - we say that the toe is all that is left
      - present the toe
      - '"This is all that was left."'
      - '"Here''s something for your box."'
      - '"Will a toe do?"'
    mutiny:
      - we urge the soldiers to mutiny
      - turn the convicts against him
      - tell them about their discharges
      - I empty his saddlebag
      - appeal to the soldiers
      - start a mutiny
      - read out their papers
      - '"Your time was up months ago!"'
      - '"Look in his saddlebag, lads."'
      - '"Put down those torches and go home."'
  ideas:
    - I stab Strake
    - drive the cart off at a gallop
    - I offer myself instead
    - forge a pardon from the king
  talk:
    - He's horribly polite.
    - I will not give him Tam.
    - Those torches are close to the thatch.
    - We only get one try.
  topics:
    asleep:
      - is Ysolt awake?
      - has he looked at the cart?
      - is she well hidden?
      - does he suspect?
      - can we drive off?
      - will she make a noise?
    fight:
      - could we beat them?
      - what are our chances in a fight?
      - how many are in the street?
      - can we take Strake?
      - is he guarded?
      - what if we fight?
    doors:
      - where are the villagers?
      - are the doors barred?
      - can the people get out?
      - is anyone in the houses?
      - can the village help?
      - have they lit anything?
towpath:
  choices:
    enlist:
      - sign up
      - join the cordon
      - accept the coin
      - I hold out my hand for the pay.
      - We agree to stand guard.
      - I grudgingly enlist.
      - I tell the sergeant that he has his recruits.
      - A night in a field beats five years in the hills, so we serve.
      - fine ill take the money
      - '"Ten silver it is."'
      - '"Where do you want us, Sergeant?"'
      - '"Not much of a choice, is it? We''re in."'
      - '"Easy money." I pocket the coins.'
      - '"Keep your silver, we''ll stand in your field."'
    bolt:
      - run for it
      - flee the soldiers
      - into the marsh
      - I dive off the road.
      - We scatter into the rushes.
      - I sprint for the swamp.
      - I duck away from the barrier and splash into cover.
      - Before they can lay hands on us, we escape through the wetland.
      - leg it into the reeds
      - '"Run!"'
      - '"Into the reeds, quick!"'
      - '"You''ll have to catch us first."'
      - '"Look, a wolf!" I bolt the other way.'
      - '"They won''t follow us into a bog."'
    resist:
      - fight them
      - draw steel
      - attack the sergeant
      - I pull out my sword.
      - We answer with our blades.
      - I punch the recruiter and ready my axe.
      - I charge the men at the barrier.
      - Nobody presses us into service, so we cut our way through.
      - fight the guards
      - '"Here''s my answer." I draw.'
      - '"Try and arrest us."'
      - '"Move that barrier or bleed."'
      - '"I''d sooner kill you than work for you."'
      - '"You liked our weapons? Have a closer look."'
  ideas:
    - I bribe the sergeant
    - we go back to Corvane and say yes
    - I claim to be a royal messenger
    - pretend to have the plague
    - I ask for twenty
  talk:
    - Ten silver is an insult.
    - Vagrancy, indeed.
    - Poor Corvane.
    - I don't feel like a fight.
  topics:
    road:
      - how many men has he got?
      - is there another road?
      - can we go round?
      - how deep is the marsh?
      - are they armed?
      - can we go back?
    hills:
      - what happens in the hills?
      - what if we refuse?
      - what is vagrancy?
      - what if someone tries to leave?
      - what is the sentence?
      - what is the cordon for?
    cover:
      - how far are the reeds?
      - could we outrun them?
      - is there any cover?
      - can we hide?
      - would they chase us?
      - how dark is it?
cordon:
  choices:
    divert:
      - distract the picket
      - let them pass
      - help the children
      - I draw the sentry's eye away.
      - We wave the woman through and make a diversion.
      - I throw a stone into the far hedge.
      - I shout and point in the other direction.
      - So that the little ones can slip by, I keep the other guard busy.
      - distract the guard so kids escape
      - '"Wolf! Over there, by the trees!"'
      - '"Hey, mate, what''s that behind you?"'
      - '"Go on, quickly. I never saw you."'
      - '"Keep their heads down," I whisper, and stroll over to chat with him.'
      - '"Picket! Something is moving on your left!"'
    halt:
      - stop them
      - follow orders
      - turn them back
      - I block the ditch.
      - We hold the line.
      - I level my spear at the woman.
      - I send the children back towards the village.
      - I took the king's silver and I value my neck, so nobody gets by.
      - dont let em thru
      - '"Halt! Nobody leaves."'
      - '"Go back. I have my orders."'
      - '"I''m sorry, I can''t let you pass."'
      - '"Not this way, mistress." I bar the path.'
      - '"Sergeant! Runaways!"'
  ideas:
    - I run in to fight the fire
    - we free Corvane
    - I desert my post
    - go and kill Strake
    - I throw my wages in the mud
  questions:
    - Did Corvane find anything?
  talk:
    - This wasn't worth ten silver.
    - The smoke stings.
    - They're so small.
    - We could have prevented this.
  topics:
    woman:
      - who is the woman?
      - how old are the children?
      - where are they going?
      - whose children are they?
      - what is her name?
      - did anyone else get out?
    sergeant:
      - where is the sergeant?
      - who can see us?
      - is anyone watching?
      - how many pickets are near?
      - would we be caught?
      - has the picket seen them?
    hedge:
      - is there a way out?
      - where could they go?
      - how far is the hedge?
      - is there any cover?
      - can they get past?
      - what is behind us?
reeds:
  choices:
    swim:
      - save the children
      - dive in
      - catch the rope
      - I plunge into the river.
      - We strike out for the drifting ferry.
      - I grab the line and tow them ashore.
      - I kick off my boots and go to the rescue.
      - I can't let them go over the weir, so I swim out to the boat.
      - save the kids
      - '"Hold on, children, I''m coming!"'
      - '"We have to reach that rope."'
      - '"Take my sword." I jump in.'
      - '"I won''t watch them drown."'
      - '"Sit still, we''ll pull you in!"'
    walk:
      - walk away
      - leave them
      - keep moving
      - I turn my back on the river.
      - We slip off while the way is clear.
      - I head up the road without looking round.
      - I let the ferry drift.
      - It's none of our business, so we get out of the riverlands.
      - just leave
      - '"There''s nothing we can do."'
      - '"Not our problem."'
      - '"Come on, before we''re seen."'
      - '"Don''t look." I start walking.'
      - '"Someone else will have to save them."'
  ideas:
    - I shout for the soldiers to help
    - we go back into the burning village
    - I pray
    - look for Corvane
    - stay hidden until dark
  talk:
    - Nine children.
    - We should have taken the job.
    - That fire is enormous.
    - I'm cold to the bone.
  topics:
    weir:
      - how high is the weir?
      - how fast is the current?
      - how long have they got?
      - would they survive it?
      - can they steer?
      - can we reach them in time?
    adrift:
      - who cut the ferry loose?
      - is there an adult aboard?
      - where is the ferrywoman?
      - did anyone else get out?
      - who put them there?
      - why is it adrift?
    soldiers:
      - can the soldiers see us?
      - is anyone else near?
      - will anyone help?
      - would we be caught?
      - is the road safe?
      - has anyone noticed?
kitchen:
  topics:
    chances:
      - could we really hold her?
      - what are our chances?
      - how strong is the chain?
      - what if it breaks?
      - would a better chain help?
      - how dangerous is it?
    captain:
      - what about Strake?
      - what happens at sunrise?
      - will the village burn?
      - what do we tell the captain?
      - what if there is no name?
      - how do we satisfy Strake?
    prisoner:
      - what happens to Tam?
      - will Tam be safe?
      - will they hang the shepherd?
      - who tells the moot?
      - is Tam still caged?
      - will they let Tam go?
  choices:
    vigil:
      - hold the chain
      - row her to the eyot
      - keep vigil
      - we chain her on the island
      - sit up with her all night
      - I take the other end
      - take her to the oak
      - '"We''ll hold you."'
      - '"Get in the boat, Ysolt."'
      - '"Nobody dies tonight."'
    own_up:
      - take her to the moot
      - make her confess in public
      - she should own up
      - we walk her to the green
      - let her tell the village
      - I bring her before the moot
      - have her say it
      - '"Tell them yourself."'
      - '"They deserve to hear it."'
      - '"Stand up and say it."'
reckoning:
  topics:
    crowd:
      - whose side is the crowd on?
      - do they believe us?
      - will they help us?
      - what would convince them?
      - is the crowd hostile?
      - will anyone stop her?
    light:
      - how long have we got?
      - is the moon up?
      - how much time is left?
      - is she about to change?
      - is it dark?
      - can we wait her out?
    animals:
      - are there any animals here?
      - where is the sheepdog?
      - are the horses near?
      - is Fly about?
      - what can we use?
      - who else is on the green?
  choices:
    appeal:
      - appeal to her conscience
      - plead with her
      - talk her into confessing
      - I ask who dies next
      - reason with Ysolt
      - we beg her to tell the truth
      - persuade her
      - '"Who will it be tonight?"'
      - '"Tell them, Ysolt."'
      - '"How many more?"'
    mitten:
      - grab her mitten
      - pull off the glove
      - bare her hand
      - I seize her wrist
      - snatch the mitten
      - we force her to show her hand
      - rip it off
      - '"Let''s see that hand."'
      - '"Give me that mitten."'
      - '"Hold still."'
    fly:
      - bring the dog
      - fetch Fly
      - lead the sheepdog up to her
      - let the dog sniff her
      - I call the dog over
      - lead a horse towards her
      - use an animal
      - '"Here, Fly!"'
      - '"Pat the dog, Ysolt."'
      - '"Let the dog decide."'
    noose:
      - threaten to hang Tam
      - bluff that Tam will hang
      - put the rope on Tam
      - I pretend to accuse the shepherd
      - use Tam against her
      - call her bluff with the noose
      - we start hanging Tam
      - '"Then Tam hangs for you."'
      - '"Fine. String up the shepherd."'
      - '"Will you let Tam die for it?"'
    shame:
      - '"Then Tam hangs for you. Is that what you want?"'
      - '"Will you let that boy die in your place?"'
      - '"Look at Tam, Ysolt. Look at him."'
      - make her look at the cage
      - I shame her over Tam.
      - tell her an innocent lad will die for her
      - appeal to her guilt about the shepherd
      - I point at Tam and wait.
      - remind her who is in the cage
      - We ask if she can live with Tam's death.
torches:
  choices:
    unbar:
      - unbar the doors
      - let the villagers out
      - free the people
      - I smash the bars off
      - open the houses
      - break down a door
      - we release the village
      - '"Out, all of you!"'
      - '"Come and fight for it!"'
      - '"Stand back from the door!"'
    girth:
      - cut the girth
      - unhorse Strake
      - slash the saddle strap
      - I go for his saddle
      - bring the gold saddle down
      - tip him off his horse
      - shoot the strap
      - '"Free gold, lads!"'
      - '"Down you come, Captain."'
      - '"Who wants a saddle?"'
pressed:
  choices:
    pitch:
      - roll the wagon
      - knock out the chocks
      - shove the pitch wagon
      - I send the cart at them
      - tip the pitch
      - push the wagon downhill
      - use the wagon
      - '"Mind the wagon!"'
      - '"Help me push."'
      - '"Have your pitch back."'
    supper:
      - kick over the pot
      - spill their supper
      - upset the stew
      - I boot the cauldron
      - ruin their dinner
      - knock the food in the fire
      - tip the kettle
      - '"Supper''s burning!"'
      - '"There goes your stew."'
      - '"Hungry, lads?"'
corvane:
  topics:
    himself:
      - who are you?
      - what is the Hoof & Fin?
      - what do the wardens do?
      - tell me about yourself
      - how long have you been a warden?
      - why can't you do it yourself?
    suspects:
      - who are the three?
      - who are the suspects?
      - who do you suspect?
      - who do you think it is?
      - why those three?
      - which of them is the wolf?
    proof:
      - how much proof would they need?
      - what counts as evidence?
      - how do we prove it?
      - how does the moot work?
      - how can you tell a werewolf?
      - what should we look for?
    victims:
      - who were the other two victims?
      - who has been killed?
      - tell me about the under-warden
      - did he have family?
      - what was he doing on the eyot?
      - who was Wil Sedge?
    captain:
      - how many soldiers has Strake got?
      - who is Captain Strake?
      - can Strake be reasoned with?
      - would he really burn the village?
      - tell me about the soldiers
      - can we appeal to the king?
    cure:
      - is there a cure for it?
      - can the curse be lifted?
      - is a bite catching?
      - what happens if it bites me?
      - can the wolf be saved?
      - does wolfsbane work?
    fee:
      - when do we get paid?
      - whose money is it?
      - what is the pay?
      - who is paying us?
      - how much is the fee?
      - is any of it paid in advance?
    mare:
      - what is wrong with your mare?
      - why is the horse blindfolded?
      - what happened in the spring?
      - is she afraid of water?
      - what spooked the horse?
      - are the animals acting oddly?
    advice:
      - what would you do, Corvane?
      - how deep is that well?
      - should we kill her?
      - will the well hold her?
      - what do you think is right?
      - can she be kept safe?
    hunch:
      - Which of them do you think it is?
      - who do you suspect most?
      - what is your guess?
      - who would you bet on?
      - do you have a hunch?
      - what does your gut say?
    arms:
      - ask him for silver weapons
      - have you any silver?
      - can you lend us weapons?
      - can you equip us?
      - what should we bring?
      - do the wardens have silver arrows?
ysolt:
  topics:
    dog:
      - where is your dog?
      - whose basket is that?
      - what happened to the dog?
      - why did he run off?
      - do you keep a dog?
      - why is the basket empty?
    nights:
      - where were you on those nights?
      - do you have an alibi?
      - can any of the lads vouch for you?
      - what do you do at the full moon?
      - why cross when it is so bright?
      - did anybody see you?
    mittens:
      - why the mittens?
      - what is wrong with your hand?
      - will you show me your hands?
      - aren't you hot in those?
      - did you hurt your hand?
      - why do you never take them off?
    boys:
      - where do the boys go?
      - whose caps are those?
      - tell me about the press gang
      - who are the lads?
      - can anyone else work the ferry?
      - why do you smuggle boys?
    suspect:
      - who do you suspect?
      - who is the wolf?
      - is it Tam?
      - could it be the miller?
      - are you the werewolf?
      - who do you think did it?
    herself:
      - who are you?
      - do you live alone?
      - are you married?
      - how long have you run the ferry?
      - tell me about yourself
      - have you any family?
    wil:
      - did you know Wil Sedge?
      - what about the under-warden?
      - did you know the dead man?
      - when did you last see Wil?
      - who leaves the marigolds?
      - did you know the victims?
    change:
      - what is it like?
      - do you remember what you did?
      - can the wolf swim?
      - does it hurt?
      - how do we stop you?
      - is there any cure?
    accused:
      - is it you?
      - I know it is you, Ysolt. The dog, the ring.
      - are you the werewolf?
      - did you kill them?
      - are you the wolf?
      - it's you, isn't it?
tam:
  topics:
    wolf:
      - have you ever seen the wolf?
      - what did you see?
      - what did it look like?
      - who do you think it is?
      - where did it go?
      - what happened that night?
    words:
      - did the under-warden say anything?
      - was he alive when you found him?
      - what were his last words?
      - why were you by the body?
      - why were you covered in blood?
      - did Wil name anyone?
    flock:
      - how did you lose the flock?
      - what happened to your sheep?
      - who are the Draggles?
      - who are you?
      - why do they hate you?
      - where are you from?
    fly:
      - is that your dog?
      - what is the dog called?
      - would your dog know the wolf?
      - where is your dog?
      - is the dog afraid of anyone?
      - can she track?
    hand:
      - what happened to your hand?
      - are you badly hurt?
      - why the rag?
      - how did you get that wound?
      - are you the werewolf?
      - what is under the bandage?
      - Show me your hand, lad
    body:
      - what were you doing by the body?
      - why were you there?
      - why were you covered in blood?
      - how did you come to find him?
      - did you kill him?
      - whose blood was it?
bet:
  topics:
    brother:
      - is Tam innocent?
      - tell me about your brother
      - could Tam be the wolf?
      - where was Tam on those nights?
      - who are you?
      - will you vouch for him?
    accuser:
      - who found him by the body?
      - who accused him?
      - who put him in the cage?
      - who do you suspect?
      - why do they blame Tam?
      - what do you think of Lathom?
    key:
      - who has the key to the cage?
      - can we get him out?
      - who locked him up?
      - can the cage be opened?
      - why not break him out?
      - who is the gaoler?
    draggles:
      - who are the Wooly Draggles?
      - where are your people?
      - will the Draggles help?
      - where do you live?
      - are you a shepherd too?
      - why does nobody want you here?
    word:
      - have you heard of us?
      - do you trust us?
      - do you know who we are?
      - what do people say about us?
      - why are you glaring at me?
      - will you let us help?
lathom:
  topics:
    nights:
      - where were you, if not in bed?
      - where were you on those nights?
      - do you have an alibi?
      - why were you by the river?
      - why does your wife say you were out?
      - are you the werewolf?
    river:
      - what did you see on the river?
      - did you see the ferry?
      - when do you move the brandy?
      - who else was out on those nights?
      - did you see Ysolt?
      - was the ferry running?
    chain:
      - what is the chain for?
      - why so much tar?
      - what made the scratches?
      - what is in the cellar?
      - what is the howling?
      - why the new padlock?
    arm:
      - what happened to your arm?
      - why the sling?
      - how did you get hurt?
      - show me your hand
      - is that a wolf's wound?
      - when did you hurt it?
    hurry:
      - why are you in such a hurry, miller?
      - why blame Tam?
      - who do you suspect?
      - what have you got against Draggles?
      - did you find him by the body?
      - why do you want him hanged?
    pelts:
      - where did you get the pelts?
      - are you a hunter?
      - who are you?
      - could we buy a wolfskin?
      - have you killed wolves?
      - how do you afford all this?
strake:
  topics:
    burning:
      - would you really burn them all?
      - why burn the village?
      - what about the children?
      - have you done this before?
      - have you no conscience?
      - what are your orders?
    time:
      - can we have more time, Captain?
      - will you wait another day?
      - can you delay?
      - why sunrise?
      - give us until noon
      - could you hold off?
    box:
      - what do you want?
      - what would satisfy you?
      - does it have to be a pelt?
      - what does the king want?
      - what proof do you need?
      - what goes in the report?
    men:
      - how many soldiers are there?
      - who are your men?
      - are they convicts?
      - are your men loyal?
      - what is in the saddlebag?
      - when do they go home?
    saddle:
      - is that saddle gold?
      - who are you?
      - how did you earn the saddle?
      - nice saddle
      - where have you served?
      - does the king reward you?
    discharges:
      - what about those discharges in your saddlebag?
      - why have you kept their discharges?
      - do your men know their time is up?
      - shall I tell them about the discharges?
      - have their sentences run out?
      - are you hiding their release papers?
