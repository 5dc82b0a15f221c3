# Example lines for the options of the-sleepless-king.yaml. Model-written.
kiln:
  choices:
    accept:
      - take the job
      - we're in
      - agree to help
      - I shake the ghost's hand on it.
      - We'll expose the vampire before sunrise.
      - I sigh, drain my cup and sign on against my better judgement.
      - I nod to the empty place on the bench and give her my word.
      - War or no war, I can't leave sixty prisoners to be eaten, so we take her case.
      - ya ok lets do it
      - '"Keep your silver, Nessa. I''ll do this one for nothing."'
      - '"Oh, fine, damn you. I never liked chancellors anyway."'
      - '"Three hundred will do nicely. You''ve hired us."'
      - '"I can''t say no to a murdered woman, Sorvan. When do we start?"'
      - I raise my drink to her. "Miss Dunnock, you will have justice by morning."
    refuse:
      - decline
      - no deal
      - turn her down
      - I shake my head and get up from the bench.
      - We want no part in this.
      - I thank the medium for the drink and walk off into the night.
      - I tell the ghost to find somebody else for her revenge.
      - If the vampire is all that keeps the brothers from fighting, we are leaving him where he is.
      - nah not doing it
      - '"I''m truly sorry for what was done to you, Nessa, but I must say no."'
      - '"Not for three hundred, nor for three thousand."'
      - '"I''d love to help, Sorvan, but I won''t have a war on my conscience."'
      - '"Keep your silver. We don''t meddle with kings."'
      - I push the cup away. "Thank you kindly, but you have the wrong people."
    ask:
      - what evidence works
      - ask about proof
      - how to persuade Walfrip
      - I ask Sorvan what it would take to make the king believe us.
      - I want to know what sort of evidence we need.
      - We question the medium on how to prove the charge.
      - I ask where we might dig up something damning.
      - Before deciding, I get him to explain how you show a king that his own minister drinks blood.
      - so how do we prove hes a vamp
      - '"Why would Walfrip believe a word from the likes of us?"'
      - '"What do we have to show him, Sorvan?"'
      - '"Nessa, what would sway His Majesty?"'
      - '"He won''t take our word for it. What will he take?"'
      - I lean forward. "Suppose we get an audience. How do we make it stick?"
    pour:
      - I pour the ghost another drink
      - refill her cup
      - offer Nessa a drink
      - top up the ghost's cup
      - give her some more tea
      - I fill the empty cup
      - pour one for Nessa
      - '"Another cup, Nessa?"'
      - '"Have one on me, miss."'
      - '"Let me fill that for you."'
  topics:
    far:
      - how far is the town?
      - how long do we have?
      - when is dawn?
      - what time is it?
      - where is the keep?
      - how long is the walk?
    seen:
      - can I see the ghost?
      - I reach out and feel for Nessa's face
      - throw flour over the bench to see her
      - is she really there?
      - what does she look like?
      - can a ghost be touched?
  ideas:
    - I write a warning to King Gere
    - sing one of her ballads
  talk:
    - A ghost who drinks tea, now I've seen everything.
    - Sixty people against a war is an ugly sum.
    - I haven't made up my mind yet
    - that poor bench
cache:
  choices:
    stake:
      - the hawthorn
      - sharpened wood
      - vampire-killing spike
      - I dig up a pointed stick and a mallet.
      - I pull the wooden stake from the box.
      - We bring something to put through his heart.
      - I tuck a length of whittled hawthorn into my belt.
      - If it comes to teeth I want a proper vampire hunter's weapon, so that's what I buried.
      - stake obvs
      - '"One sharp bit of wood, for the Chancellor''s ribs."'
      - '"You don''t call on a vampire without a stake."'
      - '"Hawthorn, Sorvan. They can''t abide it."'
      - '"This goes through his chest, Nessa."'
      - I test the point on my thumb. "Still sharp enough to impale him."
    picks:
      - lockpicks
      - thieves' tools
      - skeleton keys
      - I unroll my old burglary kit.
      - I fish the picks out of the box.
      - We bring something for opening locks.
      - I pocket the tension wrench and the little wires.
      - A castle is bound to be full of locked doors, so I dig up my housebreaking tools.
      - gimme the lock picks
      - '"There''s not a lock in that keep these won''t open."'
      - '"My old picks! I''ve missed you."'
      - '"Who needs a key, Sorvan, when you have these?"'
      - '"Hand me that roll of burglar''s tools."'
      - I jingle the little hooks. "For any keyholes we meet."
    slippers:
      - servant's uniform
      - the disguise
      - felt shoes
      - I shake out the palace livery.
      - I dig up a footman's outfit.
      - We take the clothes so we can pass as staff.
      - I pull on the soft slippers and the royal coat.
      - What I buried here was a servant's costume, just right for going about the castle unnoticed.
      - ill take the livery n slippers
      - '"Nobody looks twice at a footman."'
      - '"How do I look, Sorvan? Like one of the household?"'
      - '"Felt soles. They''ll never hear me coming."'
      - '"I knew this palace uniform would come in useful."'
      - I hold the jacket against my chest. "Still fits. I'll go dressed as a servant."
      - I dig up the livery
      - dig up the servant's clothes
  ideas:
    - I look for garlic
    - dig up some holy water
    - fill my pockets with lime from the kiln
    - I take a crossbow out of the box
  questions:
    - What else is in the box?
    - '"Nessa, can you hear me?"'
    - How many things can I carry?
    - How far is it to town?
  talk:
    - One tap for yes, two for no, got it.
    - I'd forgotten all about this box.
    - The ground is suspiciously soft.
    - I hope Sorvan is safe here alone
bet:
  choices:
    confess:
      - own up
      - admit the lie
      - apologise to Bet
      - I tell them all that Tam was innocent.
      - I confess what we did.
      - I bow my head and beg the sister's forgiveness.
      - We come clean before the shepherds about framing him.
      - I look her in the eye and say, loud enough for both ditches, that we let the wrong man hang.
      - ok i admit it, sorry
      - '"He was no wolf, Bet. I knew it, and I let him die."'
      - '"Your brother''s death is on my head."'
      - '"Hear me, all of you. We lied."'
      - '"You''re right. Tam did nothing, and I am ashamed."'
      - I take off my hat. "It's true, Mistress Orrow. We blamed him falsely."
    fight:
      - attack the shepherds
      - charge them
      - cut our way past
      - I draw my sword and rush the woman.
      - We smash through the Draggles.
      - I punch Bet before she can use that rope.
      - I lower my shoulder and barge into the mob, swinging.
      - We have no time for this, so out come the weapons and anyone in the road gets knocked flat.
      - just fight em
      - '"Out of my way, Bet, or join your brother."'
      - '"I''ll say nothing. Come and get me."'
      - '"Crooks against steel? Have at you!"'
      - '"At them! Clear the road!"'
      - I unsheathe my blade. "You'll get no apology from me, only this."
    scree:
      - scramble up the scree
      - climb the scree
      - go up the slope
      - take the steep way round
      - we escape over the loose rocks
      - clamber above the ditches
      - up the hillside
      - '"Up the scree, quick!"'
      - '"Nobody''s watching the slope."'
      - '"Climb, all of you!"'
    slide:
      - start a rockslide
      - kick the scree loose
      - bury the ditch
      - knock rocks onto them
      - cause a landslip
      - dislodge a boulder
      - send stones down
      - '"Mind your heads!"'
      - '"Bring the hill down!"'
      - '"Loosen that rock!"'
    kneel:
      - admit it now
      - drop my weapon and confess
      - take the rope
      - stop fighting and own up
      - kneel to Bet
      - tell the truth about Tam
      - say it
      - '"He was no wolf."'
      - '"I knew, Bet."'
      - '"Tam was innocent."'
  topics:
    many:
      - How many shepherds are there?
      - are they armed?
      - are we outnumbered?
      - how many Draggles?
      - could we beat them?
      - what weapons do they have?
    round:
      - is there another way?
      - can we go round?
      - are we surrounded?
      - is the road blocked?
      - any way past?
      - what is above the ditches?
  ideas:
    - get Nessa to spook the shepherds
    - I claim she has the wrong person
    - turn back to the kiln
  talk:
    - Eleven minutes. Gods.
    - I don't want to fight grieving people.
    - I knew the Draggles would catch up with us.
    - I don't like the look of that rope
sallow:
  choices:
    mend:
      - fix the cart
      - repair the axle
      - help lift it
      - I put my back under the wagon and heave.
      - We get the cart on its wheels again.
      - I roll up my sleeves and lend the villagers a hand.
      - I try to make amends by splinting the broken axle.
      - We owe these people something, so we spend the hour getting their wagon upright.
      - help em w the wagon
      - '"Let us fix that axle. It''s the least we can do."'
      - '"Everyone grab a corner. One, two, lift!"'
      - '"I can''t give you your village back, but I can get you rolling."'
      - '"Stand clear, friend, we''ll raise it for you."'
      - I drop my pack. "Have you a lever? We'll have that wheel on."
    detour:
      - go around
      - take the side path
      - bypass the refugees
      - I sprint up the goat trail.
      - We skirt the wagon by the hillside.
      - I avoid their eyes and dash off along the narrow path.
      - We leave the road and give the petitioners a wide berth.
      - There's no time for their grievances, so we race round by the track and rejoin the road above.
      - run round them
      - '"This way, up the goat path, quick!"'
      - '"If you won''t move, we''ll go round."'
      - '"Sorry, no time. We''ll take the hill."'
      - '"Leave them. There''s a trail that gets us past."'
      - I point up the slope. "If goats can do it, so can we. Run."
    petition:
      - offer to carry their petition to the king
      - take the petition
      - I'll deliver their plea
      - promise to speak for them
      - bring their case to Walfrip
      - we carry the paper up for them
      - offer to be their messenger
      - '"Give me the petition."'
      - '"I''ll put it in his hand myself."'
      - '"We''ll speak to the king for you."'
  topics:
    many:
      - how many people are there?
      - are they armed?
      - are there children?
      - are they dangerous?
      - who is under the wagon?
      - will they attack?
    round:
      - is there another way?
      - can we go round?
      - can we squeeze by?
      - is the road blocked?
      - where does the track go?
      - how bad is the track?
  ideas:
    - I bandage the man's burnt hand
    - give them some silver
    - threaten them with my sword
    - I pray at the church door
  talk:
    - This is our fault, isn't it.
    - A wagon is no place to live.
    - I'm not taking the blame for those soldiers.
    - poor Sallow Ferry
horns:
  choices:
    shoot:
      - shoot the horn
      - disarm the boy
      - throw a rock
      - I sling a stone at the ram's horn.
      - I put an arrow through the thing before he can blow.
      - I hurl a cobble at his fingers.
      - I take careful aim and try to smash the instrument.
      - Before it reaches his lips I whip my knife at it, to send it spinning off the roof.
      - snipe the horn outta his hand
      - '"Oh no you don''t," and I let fly at the horn.'
      - '"Hold still, lad, I''m only aiming for the trumpet."'
      - '"Somebody shoot that thing out of his grip!"'
      - '"Try blowing it in pieces."'
      - I snatch up a pebble. "One throw, and no music."
    listen:
      - talk to the lad
      - join him up there
      - let him speak
      - I clamber onto the roof and sit beside him.
      - I listen to the boy's story.
      - I go up among the chimneys with my hands empty.
      - We let the kid have his say, however long it takes.
      - I shin up the drainpipe and give him the chance to tell me what happened to his people.
      - go up n talk to the kid
      - '"Wait, lad. I''m coming up, and you can tell me everything."'
      - '"You''ve a right to be angry. I''m listening."'
      - '"Before you blow that, tell me who they took."'
      - '"I''m sorry, son. Say what you came to say."'
      - I haul myself over the gutter. "Go on, then. I have time."
    haunt:
      - I send Nessa after him
      - have the ghost take the horn
      - Nessa grabs the horn
      - ask Nessa to stop him
      - let the ghost deal with it
      - get Nessa onto the roof
      - the ghost sneaks up on the boy
      - '"Nessa, get that horn."'
      - '"Up you go, Nessa."'
      - '"Nessa, stop him, gently."'
  topics:
    height:
      - How high is the roof?
      - can I reach him?
      - how far away is he?
      - is there a way up?
      - can I climb it?
      - how long would it take to get there?
    alone:
      - Is the boy alone?
      - is anyone with him?
      - are there more Doneen?
      - is it an ambush?
      - who else is on the roof?
      - is he armed?
    watch:
      - Can the watchman see us?
      - is the watch looking?
      - has anyone noticed?
      - where is the sentry?
      - are there guards near?
      - who would hear?
  ideas:
    - hide in the straw
    - run before he blows
    - point him out to the watchman
    - I toss him a purse as a bribe
  talk:
    - He's only a child.
    - One note and the whole keep knows.
    - I won't hurt the boy.
    - that's a big horn for a small lad
hall:
  choices:
    argue:
      - persuade Brandt
      - get the ledger
      - request the records
      - I reason with the guildmistress to hand over her accounts.
      - I ask for the quicklime orders.
      - We coax her into lending us the pages with his signature.
      - I appeal to her conscience, hoping for written evidence.
      - I point out what a coffin's worth of lime a month must be for, and press her for the book.
      - convince her to give us the book
      - '"You know what that quicklime is for, Guildmistress. Give me the book."'
      - '"All I need is the pages he signed."'
      - '"Let the king see your ledger, and your hands are clean."'
      - '"You never asked, Brandt, but you wrote it down. Lend me those receipts."'
      - I lower my voice. "Sixty people die unless I can show him those orders."
    ring:
      - strike the anvil
      - swing the hammer
      - summon the miners
      - I heft the sledge and bring it down with all my might.
      - I invoke the guild custom.
      - I give the iron one almighty blow.
      - We go for the men and rally a shift.
      - I walk past her, spit on my palms and make that anvil sing so the lads must follow us.
      - bonk the anvil
      - '"Stand aside, Brandt. I claim the right of the anvil."'
      - '"One blow, is it? Hand me the hammer."'
      - '"Keep your book. I''ll have your men."'
      - '"Miners! Listen for this, and fetch your picks!"'
      - I raise the maul. "Cover your ears, Wentzmor."
    leave:
      - head out
      - skip the miners
      - press on
      - I thank her and walk out of the guild hall.
      - We can't spare the time, so we go.
      - I give up on the guild.
      - We slip back into the street empty-handed.
      - Dawn is too close for speeches or toasts, so we carry on into town.
      - nah lets just go
      - '"Sorry to have troubled you, Guildmistress. Good night."'
      - '"We''ll manage without you."'
      - '"Come on, we''re wasting the night here."'
      - '"Keep your book and your lads. We''re off."'
      - I turn for the door. "No time for this."
    steal:
      - steal the order book when she isn't looking
      - pinch the book
      - swipe the ledger
      - I sneak round and lift the order book
      - pocket the quicklime orders
      - nick her records
      - filch the book off the desk
      - '"Keep her talking while I take the book."'
      - '"I''ll just steal it."'
      - '"She won''t miss a few pages."'
  topics:
    weight:
      - How heavy is the hammer?
      - could I lift the hammer?
      - how hard is it to ring?
      - how big is the anvil?
      - can anyone try?
      - do I get a second swing?
    many:
      - how many miners are here?
      - how big is a shift?
      - is the hall busy?
      - who is listening?
      - are they friendly?
      - who else is in the hall?
  ideas:
    - have Nessa write on the slate
  talk:
    - She has a point about the war.
    - That's a lot of quicklime.
    - I'm not touching that anvil.
    - Brandt scares me more than the vampire
varn:
  choices:
    promise:
      - vow a rescue
      - give my word
      - plead with Odile
      - I pledge to free her nephew tonight.
      - I take an oath that the boy will come home.
      - We beg her to trust us and hold back the note.
      - I assure Varn that we'll get him out of the dungeon ourselves.
      - I put my hand on my heart and try to convince her we are a better hope for the lad than the Chancellor is.
      - promise to save the nephew
      - '"Burn that, Odile. You''ll have him back by dawn."'
      - '"On my life, I will fetch your nephew out."'
      - '"I failed you once. I won''t again."'
      - '"Aumery will cheat you, madam. Let us free him instead."'
      - I kneel. "Give us until morning, and he'll be at your table."
    chase:
      - catch the runner
      - tackle the courier
      - intercept the note
      - I sprint after the errand boy.
      - I race to grab the letter before it reaches the keep.
      - We pursue her man down the lane.
      - I dive at the messenger's legs.
      - The moment he has the paper I'm on his heels, meaning to rip it out of his hand.
      - chase the guy w the note
      - '"Stop that runner!"'
      - '"Come back here with that letter!"'
      - '"He won''t get as far as the corner, Odile."'
      - '"After him, before he warns the Chancellor!"'
      - I break into a run. "I'm faster than you, boy."
    decoy:
      - give her a false plot to report
      - invent a different conspiracy
      - make up a plot for her
      - feed Aumery a lie
      - write a fake note
      - have her report someone imaginary
      - swap it for a false tip
      - '"Sell him a different plot."'
      - '"Tell him it''s next week."'
      - '"Let''s give him a better story."'
  topics:
    watchers:
      - Is anyone else watching us?
      - who is the runner?
      - is she alone?
      - how fast is the messenger?
      - does she have guards?
      - is the lane empty?
  ideas:
    - take Odile hostage
    - let the note go and walk on
    - have Nessa tap her on the shoulder
  talk:
    - She looks dreadful.
    - I can't blame her, really.
    - So we are the news.
    - I make no promises about nephews
wash_house:
  choices:
    remind:
      - call in a favour
      - appeal to friendship
      - invoke old ties
      - I remind Tench that she owes us.
      - I ask as one crook to another.
      - We lean on our history with the Baileymen.
      - I bring up all we've done for her gang.
      - I give the thieves' sign and ask for help on the strength of being one of her own.
      - cmon we're pals, she owes us
      - '"After all we''ve been through, Mother?"'
      - '"We''re in the same line of work. We look after our own."'
      - '"For old times'' sake, Tench."'
      - '"You owe me one, and tonight I''m collecting."'
      - I kiss her cheek. "You wouldn't turn away an old friend."
    haggle:
      - bargain for helpers
      - persuade Tench
      - negotiate for muscle
      - I argue that the vampire is bad for business.
      - I try to win the old woman round to sparing some people.
      - We make a deal for a few of her smugglers.
      - I point out that dead prisoners pay no fees.
      - I settle in by the mangle and make the case that sending a gang with us will profit her.
      - convince her to give us some guys
      - '"He''s eating your customers, Mother. Lend me some hands."'
      - '"There will always be prisoners. Your trade is safe, so give us a crew."'
      - '"What would it take to borrow six of your people?"'
      - '"Four paying clients gone. How many more before you send someone with us?"'
      - I tap the collar. "That's lost profit. Help us stop it."
      - '"Help me, and sixty families will owe you."'
      - we offer her a third of our pay
      - offer her a cut of the silver for a crew
    leave:
      - head for the castle
      - move on
      - skip the laundry
      - I leave her to her washing.
      - We set off uphill without her help.
      - I say good night and make for the fortress.
      - We walk out of the wash house.
      - We can't afford an hour of haggling, so we hurry on to the king's walls.
      - just go to the keep
      - '"Never mind, Mother. We''ll do it alone."'
      - '"We have a castle to get into. Good night."'
      - '"Enough talk. To the keep."'
      - '"Mind your mangle, Tench, we''re going."'
      - I pull up my hood. "Come on, the night's wasting."
    shirt:
      - I pocket the shirt as evidence
      - take a shirt
      - steal one of the collars
      - grab a shirt off the shelf
      - keep the bitten shirt for the king
      - swipe the darned collar
      - I pinch a prison shirt
      - '"I''m taking this shirt."'
      - '"The king should see this collar."'
      - '"That shirt is evidence."'
    basket:
      - hide in a laundry basket
      - climb into the baskets
      - get smuggled in with the sheets
      - go up with the washing
      - hide under the clean linen
      - we stow away in the hampers
      - ride the laundry into the keep
      - '"Send us up with the sheets."'
      - '"Room in that basket?"'
      - '"Smuggle us in, Mother."'
  topics:
    crew:
      - how many Baileymen are here?
      - who else is here?
      - how big is her crew?
      - are they armed?
      - are they any good in a fight?
      - who works here?
  ideas:
    - help her turn the mangle
    - threaten to report the Baileymen
    - wash my own clothes
  talk:
    - What a heartless old woman.
    - That mangle needs oil.
    - I wouldn't trust Tench with my socks.
    - so laundry is how they do it
walls:
  choices:
    climb:
      - scale it
      - go over the top
      - up the stonework
      - I find handholds and start up the sheer face.
      - We clamber to the battlements.
      - I free-climb in the shadows.
      - We swarm over the rampart one after another.
      - I dig my fingers into the mortar and work my way up, well away from the guard.
      - climb up teh wall
      - '"Give me a leg up."'
      - '"It''s only a wall. Follow me and don''t look down."'
      - '"I''ve scaled worse than this."'
      - '"Fingers and toes, everyone. See you on the parapet."'
      - I chalk my hands. "Straight up and over."
    hoist:
      - use the hoist
      - ride the basket
      - winch ourselves up
      - I get in the basket and pull on the chain.
      - We take the lime lift.
      - I heave hand over hand on the pulley.
      - We go up the way the cargo does.
      - We all squeeze into the bucket and drag our own weight to the top.
      - take the basket elevator thing
      - '"Into the basket, and pull!"'
      - '"If it lifts lime, it''ll lift us."'
      - '"Grab that chain and heave."'
      - '"Why climb when there''s a hoist?"'
      - I step into the hamper. "Going up."
    rank:
      - order the guard aside
      - assert my authority
      - use my title
      - I command the sentry to open the postern.
      - I march up like an officer on inspection.
      - I look down my nose and demand admittance.
      - I let the guard know exactly who he's dealing with.
      - I rely on my station in life to browbeat the soldier into letting us through.
      - tell the guard i outrank him
      - '"Do you know who I am? Open this door."'
      - '"Stand aside, soldier. That is an order."'
      - '"Attention! Who is your commanding officer?"'
      - '"I am of noble blood, fellow, and I don''t wait at gates."'
      - I flash my signet. "Let your betters pass."
    disguise:
      - wear the livery
      - pose as staff
      - blend in
      - I put on the uniform and join the servants.
      - We pad through the postern in felt slippers.
      - I dress as a footman and keep my head down.
      - We pretend to be the night shift.
      - I change into the palace clothes and tag along behind the maids as if I'd worked here for years.
      - use the disguise
      - '"Night staff," I whisper, shuffling by.'
      - '"Slippers on, everyone. We work here now."'
      - '"Just come to do the chamber pots, sir."'
      - '"Look humble and follow those maids."'
      - I button the livery. "Late for my shift in the kitchens."
    diversion:
      - cause a distraction
      - signal our allies
      - lure the guard away
      - I get our friends to start a brawl.
      - We spend a favour to pull the sentry off his post.
      - I have our supporters make a scene while we slip in.
      - Our people keep the guard busy.
      - I send the folk who came with us to stir up trouble down the street, so the door is left unwatched.
      - get our buddies to distract him
      - '"Lads, give that sentry something to look at."'
      - '"Start a fight over there, and we''ll do the rest."'
      - '"Friends, I need that guard somewhere else."'
      - '"Lead him a dance for two minutes, will you?"'
      - I nod to our allies. "Time for that diversion."
    tip:
      - use the ash door
      - follow the tip
      - go in the way we were told
      - find the door we paid to hear of
      - take the secret door
      - use our information
      - try behind the buttress
      - '"We know a way in."'
      - '"Time that tip paid off."'
      - '"The ash door, then."'
    unbolt:
      - have Nessa unbolt the postern
      - send the ghost in to open the door
      - Nessa opens the postern
      - ask Nessa to let us in
      - let the ghost sneak past the sentry
      - get Nessa to unlock it from inside
      - the ghost draws the bolt
      - '"Nessa, get the door."'
      - '"Slip in and unbolt it, Nessa."'
      - '"He can''t see you. Let us in."'
  topics:
    height:
      - How high is the wall?
      - can it be climbed?
      - how far up is it?
      - are there handholds?
      - how tall is the keep?
      - is the hoist safe?
    armed:
      - Is the sentry armed?
      - how many guards are there?
      - is he alone?
      - what weapon has he got?
      - could we take him?
      - does he look tough?
    figure:
      - Who is that in the window?
      - whose window is that?
      - is that the king?
      - who is pacing?
      - who is awake up there?
      - what is the light?
    drain:
      - look for a sewer
      - is there a drain?
      - is there another way in?
      - any back door?
      - is there a tunnel?
      - any other entrance?
  ideas:
    - knock the sentry out
    - I throw a pebble at the king's window
  talk:
    - He really never stops pacing.
    - I don't trust that basket.
    - I'm not climbing anything in these boots.
    - what a grim keep
stair:
  choices:
    chancery:
      - check the office
      - find his papers
      - records room
      - I go through the Chancellor's desk.
      - We head for the chancery.
      - I want to read the royal correspondence.
      - I rummage among the files for evidence.
      - We spend an hour where the clerks work, looking for the letters between the two kings.
      - chancery first
      - '"Let''s see what he''s been writing."'
      - '"There''ll be something in his paperwork."'
      - '"Nessa, show us to the chancery."'
      - '"A man like that files everything. Try his office."'
      - I point at the clerks' door. "The letters will be in there."
    apartment:
      - look for his coffin
      - his private rooms
      - the vampire's lair
      - I sneak into the Chancellor's apartment.
      - We search his bedroom.
      - I hunt for the place he lies up by day.
      - I let myself into Aumery's quarters.
      - Every vampire has a resting place, so we go and turn over his chambers for it.
      - check out his bedroom
      - '"Let''s see if he owns a coffin."'
      - '"Where does he spend his days, Nessa? Take us there."'
      - '"I want a look at the Chancellor''s bed."'
      - '"His apartment next. There''ll be grave dirt."'
      - I try the door of his suite. "Let's see how the monster lives."
      - let's toss the vampire's bedroom
      - ransack his bedroom
    cells:
      - visit the dungeon
      - see the prisoners
      - down to the cells
      - I follow the pipe to the bottom.
      - We descend to the prison.
      - I go and talk to the sixty captives.
      - I take the steps all the way down to the jail.
      - We head for the deepest level to hear from the people he has been feeding on.
      - dungeon next
      - '"Show us where they kept you, Nessa."'
      - '"The prisoners will have plenty to tell."'
      - '"Down. I want to see those sixty for myself."'
      - '"Let''s find who''s tapping on that pipe."'
      - I start downward. "The cells, before it's too late."
      - I follow the pipe to see where the ticking comes from
      - follow the tapping down
    king:
      - see Walfrip now
      - climb the tower
      - seek an audience
      - I head upstairs to the royal chamber.
      - We stop searching and go to His Majesty.
      - I take our evidence to the top.
      - We wait by the king's door until it's unlocked.
      - We have gathered all we're going to, so we go up for the signing.
      - straight to the king
      - '"That''s enough proof. Let''s see the king."'
      - '"Time to face His Majesty."'
      - '"Up we go, Nessa. Walfrip is waiting."'
      - '"No more rooms. We go with what we''ve got."'
      - I square my shoulders. "To the top of the tower."
    knock:
      - tap on the pipe
      - tap a message on the pipe
      - knock on the pipe
      - rap back an answer
      - I tap back
      - signal the prisoners through the pipe
      - drum on the pipe with my knife
      - '"Let me try tapping back."'
      - '"I''ll knock and see who answers."'
      - '"Hello down there," I tap.'
  topics:
    ticking:
      - What is making the ticking?
      - what is that noise?
      - who is tapping?
      - what does the pipe say?
      - can I read the code?
      - where is the sound from?
    dawn:
      - How long until dawn?
      - what time is it?
      - how many hours are left?
      - how many rooms can we search?
      - is there time?
      - when is the signing?
    guards:
      - Are there guards on the stair?
      - is anyone about?
      - where is the watch?
      - are we being followed?
      - is it safe here?
      - any patrols?
    garlic:
      - find the kitchens and get garlic
      - is there any garlic?
      - where are the kitchens?
      - can we find holy water?
      - anything to use on a vampire?
      - is there a pantry?
  ideas:
    - set fire to the felt
    - I look for the treasury
    - cut through the pipe
  talk:
    - Even the latches have felt on them.
    - That ticking would drive me mad.
    - I'm not ready for the king yet.
    - three times, he must be a suspicious man
chancery:
  choices:
    search:
      - feel for a spring
      - find the secret button
      - seek the release
      - I run my fingers round the drawer for a hidden latch.
      - I look for a concealed mechanism.
      - We press every knob and moulding on the desk.
      - I grope underneath for a trigger.
      - I study the worn places in the wood to work out the trick that pops it open.
      - look for a secret switch
      - '"There''s always a hidden catch on these."'
      - '"Hold the candle while I feel along the back."'
      - '"Now where did you put the spring, Chancellor?"'
      - '"One of these carvings must move."'
      - I rap on the panels. "There's a trick to it, and I'll find it."
    pick:
      - use my lockpicks
      - jimmy the keyhole
      - unlock the drawer
      - I get out my picks and set to work.
      - I tease the tumblers open.
      - We crack the lock with the thieves' tools.
      - I slide a wire into the keyhole.
      - I kneel at the drawer, unroll my kit and feel the pins give one at a time.
      - lockpick it
      - '"This is what I brought the picks for."'
      - '"A lock like this? Ten seconds."'
      - '"Pass me the tension wrench."'
      - '"Who needs a key, Nessa?"'
      - I select a thin hook. "Hush, I'm listening to the tumblers."
    grab:
      - grab the letters
      - pocket the fakes
      - swipe some papers
      - I stuff a bundle of forged letters in my coat.
      - We ignore the drawer and leave with the correspondence.
      - I scoop up an armful and head back to the stair.
      - I help myself to a few originals and their copies.
      - The false letters are evidence enough, so we bag a stack and get out.
      - just take the letters n leave
      - '"These will do. Let''s be off."'
      - '"Forget the drawer, we have his forgeries."'
      - '"Fill your pockets with letters and move."'
      - '"Wait until Walfrip reads what he''s been sending."'
      - I sweep a shelf into my sack. "That's treason enough."
    smash:
      - smash the drawer with my axe
      - break the desk
      - kick the drawer in
      - bash it open
      - force the drawer
      - I split the wood with my weapon
      - hack the desk apart
      - '"Stand back, I''ll break it."'
      - '"Never mind the lock."'
      - '"Smash it open."'
  topics:
    quality:
      - How good are the forgeries?
      - could anyone tell?
      - is the handwriting the same?
      - would the king believe these?
      - are they convincing?
      - are these proof?
    replies:
      - What does Gere write back?
      - what do Gere's letters say?
      - is Gere as bad?
      - what is in the other letters?
      - what does the brother say?
      - are both sides forged?
    tolls:
      - What are the tolls about?
      - which tolls?
      - what is the quarrel?
      - how much are the tolls?
      - why do tolls matter?
      - what is the dispute?
    coming:
      - Is anyone coming?
      - where is Aumery?
      - are we alone?
      - do I hear footsteps?
      - is it safe to search?
      - will he come back?
  ideas:
    - burn all the letters
    - I forge a pardon for the prisoners
    - hide here and ambush Aumery
    - pour ink over the desk
  talk:
    - Stable pigs in your ribs, what a line.
    - He really has been keeping the peace.
    - I wonder why only one drawer is locked.
    - nine hundred letters, good grief
apartment:
  choices:
    descend:
      - go down the shaft
      - drop to the ledge
      - descend the vent
      - I hold my breath and lower myself in.
      - I scramble down to the coffin.
      - I fill my lungs and slide down the hole.
      - I brave the fumes to reach the box in person.
      - I take one big gulp of air, clamber twenty feet to the casket and try to be back before I need another.
      - hold breath n climb down
      - '"If I''m not up in a minute, come and get me."'
      - '"Deep breath. Down I go."'
      - '"It''s only twenty feet. I can hold it that long."'
      - '"Hold the candle, I''m going in."'
      - I swing my legs over the edge. "I just won't breathe."
    improvise:
      - fish for it
      - rig a hook
      - snag the lid
      - I knot the bedsheets into a line and angle for the box.
      - I try to lever the lid from up here with a long pole.
      - We improvise a grapple.
      - I lasso the coffin without going down.
      - I stay in the good air and cobble together a contraption from the curtain rod to flip it open.
      - hook it w a rope from up top
      - '"Nobody''s going down there. Find me a hook and some string."'
      - '"I can get that lid off from here."'
      - '"Let''s go fishing for coffins."'
      - '"Pass me the bed cord, I have a clever idea."'
      - I bend the poker into a gaff. "This should reach."
    errand:
      - have the ghost climb down
      - ask Nessa to fetch the box
      - Nessa goes down the shaft
      - let the ghost get it
      - she doesn't breathe so she can go
      - get Nessa to open the coffin
      - lower Nessa to the ledge
      - Nessa, can you go down the shaft?
      - could Nessa go down there instead?
      - '"Nessa, would you go down?"'
      - '"You don''t breathe, Nessa. After you."'
      - '"Fetch us something from that box, Nessa."'
    wardrobe:
      - open the wardrobe
      - search his wardrobe
      - go through his gowns
      - rummage in the wardrobe
      - check the pockets of his clothes
      - search the closet
      - rifle through his robes
      - '"Let''s see what he keeps in the wardrobe."'
      - '"I''ll try his pockets."'
      - '"You watch the door, I''ll do the wardrobe."'
  topics:
    air:
      - Why is the candle burning blue?
      - is the air poisonous?
      - is it breathable?
      - what is the gas?
      - is the air bad?
      - Is the volcano really dead?
    home:
      - Is Aumery in the box?
      - is the coffin empty?
      - is he asleep?
      - is anyone down there?
      - where is the vampire?
      - is he home?
    depth:
      - How deep does the vent go?
      - how far down is the ledge?
      - what is at the bottom?
      - how deep is the shaft?
      - would a fall kill me?
      - where does it lead?
  ideas:
    - lie down on the bed
    - block up the shaft
    - I put garlic under the pillow
    - go back to the stair
  talk:
    - Of course the bed is unused.
    - I don't like that air.
    - I'm not going down that shaft.
    - a long box, I wonder what that could be
cell_forty:
  choices:
    calm:
      - soothe the ghost
      - plead for mercy
      - reason with her
      - I beg Nessa to let the old man go.
      - I speak gently to calm her.
      - We remind her who the real enemy is.
      - I sing one of her own ballads, softly, to bring her to herself.
      - I keep my hands to myself and tell her that killing Dobry won't give her life back.
      - try to calm her down
      - '"Nessa, stop. Aumery killed you, not him."'
      - '"He was a frightened old man. Let him breathe."'
      - '"You''re better than this, Miss Dunnock."'
      - '"Please, put him down. We need you upstairs."'
      - I hold out an open hand. "I know what he did. It isn't worth it."
      - '"Nessa, stop. We need him alive to tell the king."'
    drag:
      - use the bucket
      - wrestle her away
      - pull her off him
      - I fling the lime over her and grab hold.
      - I tackle the ghost.
      - I pry her fingers from his throat.
      - We douse her in white powder and haul her back.
      - I empty the pail where she must be standing, get my arms round her waist and heave.
      - chuck lime on her n grab her
      - '"Get the bucket! I''ll take her arms!"'
      - '"Sorry, Nessa," and I wrench her off him.'
      - '"There she is! Hold her!"'
      - '"You''re coming off him if I have to carry you."'
      - I hurl the powder. "Now I see you. Come here."
    allow:
      - stand back
      - don't interfere
      - let him die
      - I fold my arms and watch.
      - I look away while she strangles him.
      - We leave Dobry to his fate.
      - I do nothing to stop her.
      - She has earned her revenge, so I wait in the passage until the kicking stops.
      - let her kill him tbh
      - '"Go on, Nessa. He has it coming."'
      - '"This is between the two of them."'
      - '"You drew the short straw after all, Dobry."'
      - '"Take your time. I saw nothing."'
      - I turn my back. "He's yours."
    prop:
      - hold up Dobry's legs so he can breathe
      - take his weight
      - lift the old man
      - get my shoulder under him
      - support Dobry's feet
      - prop him up
      - raise him so he isn't choking
      - '"Stand on my shoulders, Dobry."'
      - '"I''ve got your legs."'
      - '"I can hold him all night, Nessa."'
  topics:
    time:
      - How long has he got?
      - is he dying?
      - can he breathe?
      - will she kill him?
      - is there time?
      - how bad is it?
    loss:
      - what if we let her?
      - will Nessa leave?
      - do we need her?
      - what happens if he dies?
      - would she turn on us?
      - can she be stopped?
  ideas:
    - stab Dobry myself
    - unlock the woman's cell
    - I snap all the straws
  talk:
    - So he swapped the straw.
    - What a horrible way to choose.
    - She's stronger than I thought.
    - I don't know who to pity
gallery:
  choices:
    wrench:
      - break the bars
      - rip the grate loose
      - free the prisoners
      - I grab the rusty iron and pull with all my strength.
      - We smash the grating ourselves.
      - I pry open a way onto the mountain.
      - I kick at the grille until it gives.
      - However long it takes, we force the bars and get all sixty out tonight.
      - bust em out
      - '"Stand back, all of you. This grate is coming out."'
      - '"Nobody stays in here another night."'
      - '"The king can wait. Help me heave."'
      - '"Find me a crowbar and I''ll have you on the mountainside."'
      - I spit on my hands. "I'll break it myself."
    send:
      - signal our allies
      - delegate the rescue
      - call in a favour
      - I whistle for our friends to cut the bars.
      - We have our people handle the breakout.
      - I pass word through the grating to our supporters.
      - I let the crew outside do the work.
      - We can't spare the hours, so our helpers on the mountain can file through and lead everyone away.
      - get our friends to do it
      - '"Lads! Out there! Get these people out for us."'
      - '"We have friends outside. They''ll see to the grating."'
      - '"Bring files, and take them down the mountain while we see the king."'
      - '"Sit tight, my people will open it from the other side."'
      - I call through the bars. "This job's yours, friends."
    leave:
      - return later
      - back upstairs
      - leave them for now
      - I swear we'll be back for them.
      - We take the blanket and go.
      - I tell the woman to hold on until morning.
      - I head for the stairs with the cells still locked.
      - There's no time for the grating, so I give my word to return once the king has heard us.
      - tell em we'll brb
      - '"We''ll come back for you, I swear it."'
      - '"Hold on till dawn. You''ll leave by the front door."'
      - '"I can''t spare two hours. Forgive me."'
      - '"Not yet, mistress. First the king, then you."'
      - I fold the blanket. "You haven't seen the last of us."
    padlock:
      - pick the grating's lock
      - use my lockpicks
      - unlock the grating
      - scrape off the rust and pick it
      - try the picks on the padlock
      - open the padlock
      - work the lock
      - '"There''s a lock under here."'
      - '"Hand me the picks."'
      - '"No need to break it, I can pick it."'
    tap:
      - tap a message up the pipe
      - tell them to keep tapping
      - have them bang the pipe at dawn
      - get the prisoners to tap during the audience
      - ask them to hammer on the pipe
      - arrange a signal on the pipe
      - have them tap the names all night
      - '"Don''t stop at four tonight."'
      - '"Keep tapping until sunrise."'
      - '"Make all the noise you can on that pipe."'
    scrape:
      - scrape at the rust to find the lock
      - scrape off the rust
      - chip the rust away
      - clean the rust off the lump
      - look for a lock under the rust
      - rub away the rust
      - scratch at the rust with my knife
      - '"There''s a lock under this rust somewhere."'
      - '"Let me get this rust off."'
      - '"Lend me a spoon to scrape this."'
  topics:
    names:
      - Whose names are on the blanket?
      - how many has he killed?
      - who made the blanket?
      - is Nessa on it?
      - is the blanket proof?
      - what are the dates?
    fit:
      - can they walk?
      - how many prisoners are there?
      - are they strong enough?
      - could they fight?
      - what state are they in?
      - where would they go?
  ideas:
    - share my food with the prisoners
    - I stitch another name on the blanket
    - lock myself in a cell as bait
  talk:
    - Locked up for coughing.
    - A hundred and eight names.
    - That grating looks solid.
    - these poor people
anteroom:
  choices:
    enter:
      - go on in
      - ignore Aumery
      - open the door
      - I brush by the Chancellor without a word.
      - We stride into the royal chamber.
      - I step round him and knock.
      - I won't bargain; I go through to Walfrip.
      - I let him finish his speech, then push on into the king's room to denounce him.
      - walk past him lol
      - '"Save it for the king, Chancellor."'
      - '"Out of my way, Aumery."'
      - '"No deals. His Majesty will hear everything."'
      - '"Somebody else can do the letters. Excuse me."'
      - I reach for the handle. "We're going in."
      - '"Stand aside, Chancellor."'
      - barge past
      - '"Out of my way."'
    terms:
      - blackmail him
      - cut a deal
      - negotiate with Aumery
      - I show him the evidence and name my price.
      - We offer silence in return for the prisoners.
      - I threaten to expose him unless he drops the decree.
      - I propose a compromise that keeps him at his desk.
      - The peace needs him, so I use what we found as leverage to get the gallery pardoned.
      - make a deal w the vamp
      - '"Tear up that decree and the king need never see this."'
      - '"You keep your job, Chancellor. The sixty go free."'
      - '"You''ll go on doing the letters, but on our conditions."'
      - '"We have enough to burn you. Shall we come to an arrangement?"'
      - I fan out the evidence. "Release them, and this stays between us."
    cup:
      - I offer him my own blood
      - offer to feed him ourselves
      - propose that volunteers give blood
      - our friends can each give a cup
      - set up a rota of donors
      - let him drink from the willing
      - roll up my sleeve for him
      - '"Drink from us instead."'
      - '"What if a crowd offered you a cup each?"'
      - '"Nobody has to die. We''ll give it freely."'
    shame:
      - show him the strip of paper
      - hand Aumery the postscript
      - confront him with Gere's words
      - make him deliver the strip
      - shame him with the sledge letter
      - tell him to confess
      - give him the paper from the drawer
      - '"Take this in to him yourself."'
      - '"You owe the king this letter."'
      - '"Tell him about the sledge, Aumery."'
  topics:
    decree:
      - What does the decree say?
      - what is he holding?
      - is it signed?
      - can I read the decree?
      - who is named in it?
      - is there a copy?
    here:
      - stake him right here
      - can we kill him now?
      - is he alone?
      - are there guards?
      - why not attack him here?
      - is he armed?
    sun:
      - keep him talking until sunrise
      - is there a window?
      - how long until the sun is up?
      - can we stall him?
      - would daylight reach here?
      - can we wait for dawn?
  ideas:
    - snatch the decree and eat it
    - hold a mirror up to him
  talk:
    - He's smaller than I expected.
    - Forty thousand farm boys is a lot.
    - I hate that he has a point.
    - he has ink on his cuff, how ordinary
audience:
  choices:
    accuse:
      - present the evidence
      - denounce Aumery
      - tell him everything
      - I quietly explain that his chancellor is a vampire.
      - I set our proof on the table piece by piece.
      - We make the accusation.
      - I show Walfrip what we found tonight.
      - In a low voice I take the king through the deaths, month by month, and name the one responsible.
      - show him the proof
      - '"Your Majesty, your Chancellor drinks your prisoners."'
      - '"Sire, look at these before you sign."'
      - '"That man is a vampire, and I can prove it."'
      - '"He has murdered one a month for nine years, my lord."'
      - I point at Aumery. "Ask him why he doesn't breathe."
    crowd:
      - signal the crowd
      - open the casement
      - let the people speak
      - I wave to our supporters below.
      - We have the courtyard chant the truth.
      - I throw the window wide so he can hear them.
      - I cue our allies in the yard.
      - He won't believe a few strangers, so I let the whole gathering outside tell him.
      - get the crowd to yell it
      - '"Don''t take my word, sire. Listen to your people."'
      - '"Come to the window, Your Majesty."'
      - '"Now, friends! Tell him!"'
      - '"There''s a yard full of folk with something to say to you."'
      - I lean out over the sill. "Let him hear you, all of you!"
    cushions:
      - pull the cushions off the pipe
      - uncover the pipe
      - kick the cushions away
      - let him hear the tapping
      - throw the pillows aside
      - unmuffle the pipe
      - clear the heap in the corner
      - '"Listen to the pipe, sire."'
      - '"Let''s hear what''s under these cushions."'
      - '"Everyone, listen to this corner."'
  topics:
    guards:
      - How many guards are in the room?
      - are the guards armed?
      - who else is here?
      - could we fight our way out?
      - is the king protected?
      - where are the guards?
    doing:
      - What is Aumery doing?
      - where is the Chancellor standing?
      - does he look worried?
      - is Aumery listening?
      - how is he reacting?
      - is he near the window?
  ideas:
    - spill the ink over the decree
    - sing the king a lullaby
    - take the king hostage
    - I kneel and offer my service
  talk:
    - He looks exhausted.
    - That poor nightingale.
    - I don't want to be kept.
    - only one chance, no pressure
doubted:
  choices:
    lamp:
      - turn the reflector
      - spin the mirror
      - expose his missing reflection
      - I throw a coin to swing the lamp round.
      - I shoot the polished plate so it faces Aumery.
      - I flick something at the light to angle its mirror.
      - We let the king see that he casts no image.
      - With one quick toss I try to tip the shiny backing toward the Chancellor.
      - hit the lamp mirror thing
      - '"Look in the mirror, sire!"'
      - '"Where is your reflection, Chancellor?"'
      - '"Watch the lamp, Your Majesty, and tell me who''s missing."'
      - '"Let''s see your face in the glass, Aumery."'
      - I hurl my cup at the reflector. "See for yourself!"
    bleed:
      - slash my hand
      - tempt him with blood
      - draw my own blood
      - I slice my palm and shove it under his nose.
      - I snatch the penknife and nick myself.
      - I bait the hungry vampire with my bleeding fist.
      - I open a vein and lunge between the guards.
      - He hasn't fed in a month, so I gash my hand and wave it in his face to bring out the fangs.
      - cut myself so he vamps out
      - '"Hungry, Chancellor? Have a taste of me."'
      - '"Smell that, Aumery. It''s fresh."'
      - '"Watch his teeth when I bleed, sire."'
      - '"Go on, leech. Lick my hand."'
      - I drag the blade across my skin. "Supper's here."
    nessa:
      - sacrifice Nessa
      - let the ghost act
      - use her as bait
      - I nod to Nessa to offer her neck.
      - We let the dead girl give herself up.
      - I ask our ghost to let him feed on her once more.
      - I allow the Albretz to make her last sacrifice.
      - Knowing it will be the end of her, I step aside so that Miss Dunnock can lure him.
      - let nessa do it
      - '"Nessa, if you''re willing, now."'
      - '"I''m sorry, Miss Dunnock. It has to be you."'
      - '"Show the king what he did to you, girl."'
      - '"Goodbye, Nessa. Give him your neck."'
      - I whisper to the empty air. "One tap if you'll let him bite again."
  topics:
    guards:
      - How close are the guards?
      - how long do we have?
      - can we get away?
      - how many guards?
      - can I reach him?
      - can we fight them?
    sun:
      - Is the sun up yet?
      - is it dawn?
      - is there daylight?
      - can I open the shutters?
      - how long to sunrise?
      - is it light outside?
    table:
      - What is on the table?
      - what can I grab?
      - is there a mirror?
      - is there a knife?
      - what is within reach?
      - what could I use?
  ideas:
    - snatch the pen from the king
    - jump out of the window
    - I throw garlic at him
    - surrender to the guards
    - flip the table
  talk:
    - Suggestive, he says.
    - That went badly.
    - He almost looks sorry.
    - I don't fancy those guards
unmasked:
  choices:
    stake:
      - stake him
      - impale the vampire
      - hawthorn to the heart
      - I ram the wooden spike into his chest.
      - I hammer it home with the mallet.
      - I plunge the sharpened wood between his ribs.
      - We pin the Chancellor down and skewer his heart.
      - I pull out the hawthorn I dug up at the kiln and throw my whole weight behind the point.
      - stab him w the stake
      - '"This is for Nessa," and I bring the stake down.'
      - '"Hold him still, I have the hawthorn!"'
      - '"Let''s see if you have a heart, Chancellor."'
      - '"I can spell stake, Aumery."'
      - I raise the mallet. "Wood through the heart, leech."
    shutters:
      - tear down the curtains
      - open the shutters
      - let the daylight in
      - rip the felt from the window
      - uncover the window
      - expose him to the sun
      - break the casement open
      - '"Good morning, Chancellor!"'
      - '"Get that window open!"'
      - '"Let there be light."'
    ink:
      - throw ink in his eyes
      - fling the inkwell
      - blind him with ink
      - hurl the ink pot
      - splash ink in his face
      - chuck the inkstand
      - use the ink
      - '"Sign this!"'
      - '"Here''s your ink."'
      - '"Blot that, Chancellor."'
  ideas:
    - barricade the door
    - I shield the king
    - hold up a holy symbol
  questions:
    - How hurt is he?
    - Where did the guards go?
    - What is the king doing?
    - How long until sunrise?
  talk:
    - That is a lot of teeth.
    - Some guards they were.
    - He even folds his chain neatly.
    - I never could spell
pursuit:
  choices:
    sprint:
      - chase him down
      - tackle Aumery
      - vault the banister
      - I race down the steps after him.
      - I leap on his back.
      - We run him down and hold him by the window.
      - I take the stairs five at a time.
      - I throw myself down the flight to grab the vampire and hang on until sunrise.
      - run after him
      - '"After him! Don''t let him reach the cells!"'
      - '"Come back here, Chancellor!"'
      - '"I''ll grab him and hold him till sunup."'
      - '"You can''t outrun me, Aumery."'
      - I jump the rail. "Got you!"
    pin:
      - shoot him
      - hurl my spear
      - nail his cloak
      - I loose an arrow to fix him to the wood.
      - I throw a dagger through his gown.
      - I take aim from the top of the stairs.
      - I put a bolt in him as he passes the window.
      - Without moving a step I fling my blade, meaning to staple him where the sun will find him.
      - shoot him so hes stuck to the shutter
      - '"Stick around for sunrise," and I let fly.'
      - '"Stand clear, I have a shot."'
      - '"I''ll nail you to that window, Aumery."'
      - '"No need to run. My knife is quicker."'
      - I draw my bow. "Hold still, Chancellor."
    lantern:
      - sever the chain
      - release the lantern
      - swing the big lamp
      - I hack through the chain.
      - I send the iron lamp crashing into the shutters.
      - We use the lantern as a wrecking ball.
      - I chop it free to let the daylight in.
      - I strike the fastening off the wall so that the whole weight smashes the east window open.
      - cut the lantern down
      - '"Mind your heads, the lantern''s coming down!"'
      - '"Let there be light," and I cut the chain.'
      - '"That lamp will take the shutter clean off."'
      - '"One good swing and we''ll have the dawn in here."'
      - I raise my axe over the links. "Good morning, Chancellor."
    warn:
      - tap a warning down the pipe
      - bang on the pipe
      - warn the prisoners
      - signal the cells
      - hammer out an alarm in code
      - tell the gallery to hold the door
      - rap on the pipe
      - '"He''s coming down, bar the door!"'
      - '"The pipe! Warn them!"'
      - '"I''ll tap to the cells."'
  topics:
    lead:
      - How far ahead is he?
      - can we catch him?
      - how fast is he?
      - where is he going?
      - how far is the landing?
      - where is he now?
    sun:
      - Is the sun up?
      - is it dawn?
      - is there daylight?
      - would the sun kill him?
      - how long to sunrise?
      - is it light outside?
    state:
      - Can he turn into a bat?
      - How badly is he wounded?
      - can he fly?
      - is he weakened?
      - is he hurt?
      - can he turn to mist?
  ideas:
    - let him go
    - yank the felt out from under him
    - I shout that we'll make a deal
    - go back and guard the king
  talk:
    - He's fast for a clerk.
    - Sixty people at the bottom of those stairs.
    - I hate stairs.
    - so close to dawn
desk:
  choices:
    postscript:
      - hand over the strip
      - mention the sledge
      - reveal Gere's real words
      - I give the king the scrap from the locked drawer.
      - I read him the part about the sledge.
      - We show Walfrip that his brother asked him to come.
      - I lay the missing postscript on top of his reply.
      - I take out the slip of paper the Chancellor hid for a year and let him learn that Gere is dying.
      - show him the sledge note
      - '"Do you still have your sledge, sire? Your brother wants to know."'
      - '"Read this first. Aumery snipped it off."'
      - '"Gere is dying, Your Majesty, and he asked for you."'
      - '"There''s one more piece you were never given."'
      - I unfold the strip. "This was in his drawer."
    plead:
      - urge a rewrite
      - argue for peace
      - demand another draft
      - I beg the king to reconsider.
      - I push the letter back and ask for a kinder one.
      - We try to talk Walfrip out of war.
      - I persuade him to tone it down.
      - I refuse to carry it and lecture him on the thousands who will die for his temper.
      - make him redo it
      - '"No, sire. Sit down and try again."'
      - '"You can''t send this. Think of the farm boys."'
      - '"Once more, Your Majesty, and without the army."'
      - '"He''s your brother. Find some better words."'
      - I hand him a clean sheet. "Again, and politely."
      - '"Sire, sleep on it. Write it again in the morning."'
    forge:
      - fake the reply
      - palm the seal
      - swap the letters
      - I slip the seal up my sleeve.
      - I secretly counterfeit a friendlier message.
      - We take over Aumery's forgeries.
      - I steal the stamp and substitute my own version.
      - I bow, lift the Chancellor's seal on my way out, and pen something mild about tolls for the rider.
      - nick the seal n forge it
      - '"Of course, sire," I say, palming the seal.'
      - '"Somebody has to do the letters. It may as well be us."'
      - '"Gere will never see this one. Who has a neat hand?"'
      - '"Distract him while I get the seal."'
      - I whisper on the stairs, "We'll write our own, and he'll never know."
    deliver:
      - send it unchanged
      - obey the king
      - post the letter
      - I carry the reply down to the courier.
      - We deliver it exactly as written.
      - I hand it to the horseman and let the armies march.
      - I do as I'm told.
      - There has been enough lying, so the king's own words go to Gere, whatever comes of it.
      - just send it, war it is
      - '"As you command, Your Majesty."'
      - '"It''s your war, sire. I''ll find the rider."'
      - '"No more forgeries. It goes as it stands."'
      - '"For King Gere, and ride hard."'
      - I bow and take it. "He'll have every word."
  topics:
    latest:
      - What did Gere write this week?
      - what does Gere's letter say?
      - why is he so angry?
      - what did his brother say?
      - what was the insult?
      - can I read the letter?
    army:
      - How big is the king's army?
      - who would win?
      - how bad would the war be?
      - can he afford a war?
      - how many would die?
      - how many soldiers has Gere?
  ideas:
    - kill the king
    - throw the letter in the fire
    - lame the rider's horse
    - sweep Aumery's dust into a jar
  talk:
    - He knew all along.
    - Aumery was right about the letters.
    - I don't want a war.
    - that didn't take long
inn:
  choices:
    follow:
      - talk to Nessa
      - see what she wants
      - go with her
      - I stop struggling and ask what's wrong.
      - I let her lead me to the window.
      - I calmly ask the ghost what she's trying to show me.
      - We try to understand her.
      - She wouldn't have run all this way for nothing, so I speak softly and look where she's pulling me.
      - whats she want
      - '"Easy, Nessa. What is it?"'
      - '"All right, I''m coming. Show me."'
      - '"Has something happened to Sorvan? Tap once for yes."'
      - '"What''s out there, girl?"'
      - I raise my hands. "Let go of my collar and I'll look."
    resist:
      - shove her away
      - attack the ghost
      - struggle free
      - I throw her off my chest.
      - I punch at the thing on top of me.
      - I kick and thrash to break her grip.
      - We wrestle the Albretz to the floor.
      - I snatch the knife from under my pillow and slash at where she must be.
      - hit her
      - '"Get off me, you dead witch!"'
      - '"I said no, and I''ll say it with my fists."'
      - '"Hands off, Nessa, or you''ll die twice."'
      - '"You''re not throwing me out of any window!"'
      - I swing wildly. "Out of my room!"
    blanket:
      - use the blanket
      - bag her in the bedclothes
      - throw a sheet on her
      - wrap her up
      - net her with the quilt
      - cover the ghost
      - smother her in bedding
      - '"Now you look like a ghost."'
      - '"Got you."'
      - '"Under you go."'
    shutters:
      - look outside
      - go to the window
      - open the shutters
      - stop struggling
      - see what she wants
      - let her drag me
      - give up and look
      - '"All right, I''m looking."'
      - '"Show me, then."'
      - '"You win, Nessa."'
  topics:
    hour:
      - What time is it?
      - yell for the innkeeper
      - how late is it?
      - is anyone awake?
      - how long did I sleep?
      - is it morning?
    bolt:
      - How did she open the bolt?
      - how did she get in?
      - wasn't the door locked?
      - Why are the footprints wet?
      - who is on my chest?
      - is that Nessa?
    sword:
      - Where is my sword?
      - where are my weapons?
      - can I reach my gear?
      - where are my boots?
      - am I armed?
      - where are my things?
  ideas:
    - pretend to be asleep
    - light a candle
    - I hide under the bed
    - say a prayer for the dead
  talk:
    - So much for a quiet night.
    - I did bolt that door.
    - She's heavy for a ghost.
    - I don't want to hurt her
riders:
  choices:
    stampede:
      - spook the horses
      - slice his tether
      - start a stampede
      - I dart in and cut Sorvan loose.
      - I slap the nervous horse and slash the rope.
      - We panic their mounts so he can get away.
      - I sneak up and saw through the line.
      - I wave a torch in the animals' faces and free the old medium in the confusion.
      - cut him free n scare the horses
      - '"Hyah! Get on, you nags!"'
      - '"Hold the rope taut, Sorvan, I''ll cut it."'
      - '"When the horses bolt, run."'
      - '"You frighten the mounts, I''ll get his bonds."'
      - I sever the cord. "Go, while they're chasing their horses!"
    fight:
      - attack the riders
      - charge the sergeant
      - rescue him by force
      - I draw steel and go for the soldiers.
      - We fight the Chancellor's men.
      - I drag the sergeant out of his saddle.
      - I wade in swinging.
      - Nobody is crossing me off a list, so we cut down the escort and take their prisoner.
      - kill the guards
      - '"Hand him over or die, sergeant."'
      - '"Cross this off your list!"'
      - '"He''s coming with us, over your bodies."'
      - '"To arms! Get the officer first!"'
      - I level my sword. "You picked the wrong names."
    disown:
      - deny involvement
      - plead innocence
      - disown Sorvan
      - I tell the sergeant we refused the job.
      - We put our hands up and say it's nothing to do with us.
      - I point out that we said no.
      - I distance myself from the medium.
      - I politely clear up the misunderstanding, since we only heard the story and walked away.
      - tell him we said no
      - '"There''s been a mistake, sergeant. We declined."'
      - '"Ask him yourself. We wanted no part of it."'
      - '"We have no quarrel with the Chancellor."'
      - '"He offered, we refused, we went to bed."'
      - I show my empty palms. "We're not with him."
    burn:
      - snatch the list and burn it
      - set fire to the list
      - push the paper into the torch
      - destroy the list
      - grab the list and tear it up
      - eat his list
      - knock the list into the flame
      - '"What list?"'
      - '"Careful with that torch, sergeant."'
      - '"Let me hold that up to the light."'
    torch:
      - grab a torch
      - scare the horses with fire
      - spook their mounts
      - thrust a flame at them
      - swing the torch
      - panic the horses
      - throw a torch
      - '"Horses hate fire."'
      - '"Yah! Get on!"'
      - '"Hand me that torch."'
    knot:
      - untie Sorvan
      - pull the knot
      - free the medium
      - loose the rope
      - get Sorvan away
      - shield him while he runs
      - undo his bonds
      - '"Run, Sorvan!"'
      - '"Hold still, I''ve got the knot."'
      - '"Go, we''ll hold them."'
  topics:
    many:
      - How many riders are there?
      - are they armed?
      - are we outnumbered?
      - could we beat them?
      - how many soldiers?
      - what weapons do they have?
  ideas:
    - give a false name
    - run back to the inn
    - send Nessa to haunt them
  talk:
    - Poor Sorvan, what luck.
    - I never like being on a list.
    - That horse looks jumpy.
    - this is what comes of saying no
coach:
  choices:
    pocket:
      - accept the bribe
      - pocket the silver
      - keep the money
      - I take the coins from his hand.
      - We let ourselves be bought.
      - I nod and tuck the pouch into my coat.
      - I weigh the bag and agree to keep quiet.
      - I feel sick about it, but I close my fingers round the hush money.
      - sure ill take the cash
      - '"You can count on our silence, Chancellor."'
      - '"A pleasure doing business."'
      - '"Twelve against a war. I''ll go on seeing it."'
      - '"I don''t like you, but silver is silver."'
      - I hold out my palm. "We never met."
    spurn:
      - refuse and flee
      - bolt for it
      - spurn the bribe
      - I let the purse fall and take to my heels.
      - We leg it into the dark.
      - I knock the money aside and sprint.
      - I back away from the coach, then race down the road.
      - I won't touch his blood money, so it hits the dirt and we scatter.
      - nope, run
      - '"Keep your filthy silver. Run!"'
      - '"I''m not for sale, Aumery," and I bolt.'
      - '"Go, go, get away from the coach!"'
      - '"I said no to her and I''ll say no to you."'
      - I fling it in the mud and flee. "Buy somebody else!"
  topics:
    sum:
      - How much is in the purse?
      - how much is he offering?
      - what is in the purse?
      - is it a lot?
      - how heavy is the purse?
      - is it real silver?
    driver:
      - Who is driving the coach?
      - is he alone?
      - does he have guards?
      - who else is there?
      - is there a coachman?
      - where are the riders?
    attack:
      - rip open the blinds
      - stab the hand
      - set the coach on fire
      - can we kill him here?
      - is the door locked?
      - could we attack the coach?
  ideas:
    - climb in beside him
  talk:
    - He sounds so tired.
    - I was never good at arithmetic.
    - So that's the vampire.
    - ink on the cuff, of course
sorvan:
  topics:
    himself:
      - '"How did you learn to speak to ghosts, Sorvan?"'
      - who are you?
      - why do they call you bright?
      - what is your part in this?
      - are you a wizard?
      - how do you hear the dead?
    pay:
      - what does it pay?
      - can you pay more?
      - where is the silver?
      - when do we get paid?
      - any money up front?
      - how does a ghost have money?
      - can we get half up front?
      - can we have an advance?
      - what's the pay like?
    vampires:
      - how do we kill a vampire?
      - what is Aumery's weakness?
      - does garlic work?
      - how dangerous is he?
      - what hurts him?
      - how can you tell he is a vampire?
    king:
      - Why is the king unable to sleep?
      - what keeps Walfrip awake?
      - what is the king like?
      - tell me about Walfrip
      - is the king mad?
      - why nine years without sleep?
    brothers:
      - What do the brothers quarrel about?
      - who is King Gere?
      - why do they hate each other?
      - will there really be a war?
      - what happens if Aumery dies?
      - what started the feud?
    company:
      - I ask Sorvan to come along
      - will you come with us?
      - why don't you go yourself?
      - what can Nessa do?
      - can the ghost help us?
      - are you joining us?
    us:
      - why us?
      - how did you hear of us?
      - who recommended us?
      - why did you pick me?
      - what do you know about us?
      - have you asked anyone else?
    arrest:
      - Is Sorvan hurt?
      - are you all right, Sorvan?
      - what happened to you?
      - how did they catch you?
      - can you get loose?
      - did they beat you?
    allies:
      - who in the castle might help us?
      - who can we trust?
      - where do we find friends?
      - do we have any allies in town?
      - who else hates Aumery?
      - is there anyone on the inside?
    garlic:
      - do we have garlic or a mirror?
      - should we bring garlic?
      - would a mirror show him up?
      - can you lend us a mirror?
      - do we need holy water?
      - have you any equipment for us?
nessa:
  topics:
    here:
      - '"Nessa, are you still there?"'
      - Where is Nessa now?
      - Nessa, can you hear me?
      - are you with us?
      - is the ghost still here?
      - how are you holding up, Nessa?
    ballad:
      - '"What did you print that got you locked up?"'
      - why were you arrested?
      - what was your crime?
      - what did the ballad say?
      - which songs did you write?
      - why did the king jail you?
    death:
      - how did you die?
      - did it hurt?
      - who killed you?
      - what did Aumery do to you?
      - why were you chosen?
      - what happened in the cell?
    war:
      - is it worth a war, Nessa?
      - do you care about the war?
      - what about the farm boys?
      - do you want revenge?
      - could you forgive him?
      - what if we let him live?
    family:
      - do you have family?
      - are you related to Hesper?
      - is anyone waiting for you?
      - shall we tell your people?
      - any kin at the Blind Ox?
      - who were you going to marry?
    shaft:
      - can you go down the shaft?
      - would you fetch the box?
      - could you climb down for us?
      - will you go down there?
      - can you reach the ledge?
      - would you look in the coffin?
    bolt:
      - can you open the door?
      - could you get past the sentry?
      - can you draw the bolt?
      - would you let us in?
      - can you slip inside?
      - could you unlock the postern?
ysolt:
  topics:
    debt:
      - why are you here?
      - will you help us?
      - what do you owe us?
      - will you fight for us?
      - why did you come?
      - can we count on you?
    moon:
      - is the moon full?
      - can you control it?
      - will you change tonight?
      - are we safe with you?
      - what if you turn?
      - will you attack us?
    scent:
      - what do you know of Aumery?
      - can you smell the vampire?
      - where does he sleep?
      - can you track him?
      - can a wolf beat a vampire?
      - what is up at the keep?
    home:
      - how is the village?
      - who is minding the ferry?
      - how have you been?
      - do they know about you?
      - how is Corvane?
      - have you killed since?
    finger:
      - what happened to your finger?
      - how is your hand?
      - does the finger still hurt?
      - do you miss the finger?
      - why only nine fingers?
      - did it grow back?
bet_orrow:
  topics:
    tam:
      - Who was Tam again?
      - tell me about your brother
      - what did we do to you?
      - why did Tam hang?
      - what was he like?
      - how did he die?
    rope:
      - '"What is the rope for?"'
      - are you going to hang us?
      - is that the same rope?
      - do you mean to kill me?
      - what do you want?
      - why bring a noose?
    finding:
      - '"How did you find us, Bet?"'
      - who told you we were coming?
      - how long have you waited?
      - have you been following us?
      - how did you know this road?
      - who gave us away?
    money:
      - I offer her blood money
      - can we pay you?
      - would silver help?
      - what is your price?
      - how much to let us by?
      - can we make it up to you?
    errand:
      - do you know about the vampire?
      - don't you care about the prisoners?
      - can this wait until morning?
      - will you help save the sixty?
      - do you know why we are here?
      - would you let sixty die?
cooper:
  topics:
    soldiers:
      - '"What did the soldiers do?"'
      - who burned the village?
      - what happened to Sallow Ferry?
      - how did you burn your hand?
      - did they get the wolf?
      - how many died?
    door:
      - Why are they carrying a church door?
      - what is the door for?
      - why bring a door?
      - is that from your church?
      - what is on the wagon?
      - is that all you saved?
    petition:
      - '"How long have you been living here?"'
      - what does the petition say?
      - have you seen the king?
      - what do you want from us?
      - why are you waiting here?
      - what are you asking for?
    corvane:
      - Is Warden Corvane alive?
      - what became of the Warden?
      - where is Corvane?
      - does Corvane blame us?
      - did the Warden get out?
      - is Corvane with you?
    hand:
      - what happened to your hand?
      - how were you burnt?
      - does it hurt?
      - can you still work?
      - are you badly hurt?
      - how did you get those burns?
serrat:
  topics:
    work:
      - what have you been doing?
      - are you still hunting Doneen?
      - how many have you caught?
      - how is freedom?
      - where have you been?
      - what did you do after the escape?
    price:
      - what do you want in return?
      - what is the catch?
      - why help us?
      - what will it cost?
      - will you leave the Doneen alone?
      - can we trust you?
    chancellor:
      - what do you know of Aumery?
      - did you see the vampire?
      - how does he feed?
      - did he take your men?
      - what went on in the dungeon?
      - have you met the Chancellor?
    keep:
      - how do we get in?
      - how many guards are there?
      - is there a weak spot?
      - what about the postern?
      - do you know the castle?
      - which way would you go?
    men:
      - how many men have you?
      - how are your men?
      - are the others with you?
      - did all seven get away?
      - can your soldiers fight?
      - who is with you?
boy:
  topics:
    name:
      - who are you?
      - what is your name?
      - where is your mother?
      - where are your people?
      - whose son are you?
      - what happened to your family?
    horn:
      - What does the horn mean to the Doneen?
      - whose horn is that?
      - why blow it?
      - what will happen if you blow?
      - where did you get the horn?
      - who will hear it?
    maev:
      - where is Maev?
      - what happened to Maev?
      - did Maev send you?
      - is she alive?
      - what did we do?
      - why do you hate us?
    fear:
      - aren't you afraid?
      - do you know they will arrest you?
      - what scares you?
      - do you want to die?
      - do you believe in ghosts?
      - are you frightened?
    home:
      - where do you sleep?
      - where do you live?
      - who looks after you?
      - have you got a home?
      - are you on your own?
      - have you anywhere to go?
brandt:
  topics:
    debt:
      - How much does the king owe them?
      - what is on the slate?
      - why is the king in debt?
      - does he pay you?
      - I offer to pay off the king's debt
      - what interest do you get?
    aumery:
      - '"Have you ever met Aumery in daylight?"'
      - what is Aumery like?
      - do you know he is a vampire?
      - have you met the Chancellor?
      - do you trust him?
      - did you never suspect?
    lime:
      - what is the quicklime for?
      - can I see the order book?
      - how much lime does he buy?
      - who signs the orders?
      - buy a sack of quicklime
      - what do the orders prove?
    custom:
      - '"Who started the anvil custom?"'
      - how does the custom work?
      - what if I ring it?
      - has anyone rung the anvil?
      - would the men really come?
      - why an anvil?
    tunnel:
      - ask the miners to dig a tunnel under the keep
      - is there a way under the keep?
      - do you know the dungeon?
      - can you dig us in?
      - who built the cells?
      - is there a back way?
    cormuek:
      - what do you hear from Cormuek?
      - do you know who we are?
      - how is the mine?
      - what about the flooded pit?
      - does the guild owe us?
      - how is Pim?
    jailed:
      - have you any men in the dungeon?
      - are any miners locked up?
      - has he taken any of yours?
      - do you know any of the prisoners?
      - have you lost anyone to him?
      - are your lads among the sixty?
hanne:
  topics:
    shift:
      - how are your men?
      - will your shift help?
      - are you with us, Hanne?
      - how many can you bring?
      - have you been back down?
      - will the miners fight?
    hand:
      - how are you, Hanne?
      - how is your hand?
      - have you recovered?
      - are you well?
      - do you still dream of it?
      - does it hurt?
    guildmistress:
      - how do we persuade Brandt?
      - will she help?
      - what is Brandt like?
      - can you talk to her?
      - does she know?
      - any advice?
    war:
      - what if there is a war?
      - would you be sent to fight?
      - are you afraid of a war?
      - is stopping him worth a war?
      - what happens to miners in wartime?
      - would you dig for the king?
    prisoners:
      - what about the prisoners?
      - do you know about the sixty?
      - should we go to the cells?
      - what is it like to be trapped?
      - how do we get sixty people out?
      - any advice for tonight?
odile:
  topics:
    nephew:
      - '"How old is your nephew?"'
      - '"When was he arrested?"'
      - what happened to Florian?
      - where is he held?
      - is he alive?
      - why did you send him?
    note:
      - What is written in the note?
      - what have you told him?
      - what is the deal?
      - would any plot do?
      - why betray us?
      - what does Aumery want?
    trust:
      - do you trust Aumery?
      - will he keep his word?
      - do you know what he is?
      - what if he cheats you?
      - would you deal with a vampire?
      - why believe him?
    money:
      - I offer her money for her silence
      - can we pay you?
      - what is your price?
      - would silver help?
      - can we buy the note?
      - how much for your silence?
    cell:
      - where is he being held?
      - which cell is he in?
      - is he one of the sixty?
      - have you been to visit him?
      - where do they keep Florian?
      - is he in the lowest gallery?
tench:
  topics:
    trade:
      - '"How do you get people out?"'
      - how do we get into the keep?
      - can you smuggle us in?
      - is there a secret way?
      - when does the laundry go up?
      - how does the smuggling work?
    customers:
      - '"Who were the four customers?"'
      - whom did he take?
      - did you know Nessa?
      - which customers died?
      - did you give refunds?
      - who has he killed?
    shirts:
      - What's on the collar?
      - why keep the shirts?
      - are those bite marks?
      - can we have a shirt?
      - whose shirt is that?
      - do you have any proof?
    rates:
      - What does she charge for an escape?
      - how much for a crew?
      - what is your price?
      - what do you want?
      - could you get all sixty out?
      - what are your rates?
    painter:
      - what happened after Massierto?
      - do you remember us?
      - how is the painter?
      - what became of Osk?
      - any news since last time?
      - did they punish anyone?
sentry:
  topics:
    entry:
      - can we come in?
      - who is allowed in?
      - will you let us pass?
      - may we see the king?
      - what is the password?
      - how do we get an audience?
    relief:
      - When does the guard change?
      - when are you relieved?
      - how long is your watch?
      - are you on all night?
      - is anyone else on duty?
      - when do you go off?
    bribe:
      - bribe the guard
      - would silver help?
      - can we pay you to look away?
      - do you take bribes?
      - what is your price?
      - want to earn some money?
    postern:
      - is the door locked?
      - who has the key?
      - how does the postern open?
      - is it barred?
      - what is behind the door?
      - could someone slip past you?
    chancellor:
      - ask the sentry if he's seen the chancellor in daylight
      - have you seen Aumery by day?
      - what is the Chancellor like?
      - do you know he is a vampire?
      - does Aumery ever go out?
      - noticed anything odd about the Chancellor?
    cough:
      - are you all right?
      - is that a cough?
      - why don't you just cough?
      - are you ill?
      - why are you whispering?
      - do you need a drink of water?
marget:
  topics:
    herself:
      - '"Who are you, in the next cell?"'
      - '"What are you in for?"'
      - what is your name?
      - how long have you been here?
      - why were you jailed?
      - what did you do?
    straws:
      - '"Why does Aumery let you draw straws?"'
      - how do the straws work?
      - who picks the victim?
      - who is next?
      - how did Dobry cheat?
      - why draw lots?
    pipe:
      - '"Does the king ever tap back?"'
      - what are you tapping?
      - can the king hear you?
      - what is the code?
      - where does the pipe go?
      - why tap the names?
      - does he ever answer?
    jailers:
      - Are there any guards down here?
      - look for the jailer's keys
      - call for the jailer
      - where are the keys?
      - who guards you?
      - when does the jailer come?
    appetite:
      - how much does he drink?
      - does he have to kill?
      - how does he feed?
      - what is Aumery like?
      - why one a month?
      - does anyone survive it?
    treatment:
      - does the Chancellor treat you badly?
      - is he cruel to you?
      - how are you treated?
      - do they feed you?
      - what is it like down here?
      - is Aumery kind to you?
dobry:
  topics:
    guilt:
      - '"Is it true, Dobry?"'
      - did you change the straw?
      - did you cheat her?
      - did you do it?
      - are you sorry?
      - do you admit it?
    why:
      - why did you do it?
      - why did you change the straws?
      - what were you thinking?
      - who did you do it for?
      - have you got family?
      - what did you have to live for?
    mercy:
      - do you want us to stop her?
      - do you want to live?
      - should we save you?
      - do you deserve this?
      - do you want help?
      - shall we let her?
    breath:
      - can you breathe?
      - what can we do?
      - how can we help you?
      - are you all right?
      - how long can you last?
      - what do you need?
    crime:
      - what are you in for, Dobry?
      - why is Dobry in prison?
      - what was Dobry's crime?
      - what was your trade, old man?
      - how did Dobry end up here?
      - why did they arrest the old man?
aumery:
  topics:
    origin:
      - '"How did you become a vampire?"'
      - who bit you?
      - how old are you?
      - were you ever human?
      - who are you really?
      - why do you care about the war?
    king:
      - '"Does the king know?"'
      - has Walfrip guessed?
      - is the king in on it?
      - how have you hidden it?
      - does he suspect you?
      - why does he trust you?
    nessa:
      - '"Do you even remember Nessa?"'
      - why did you kill her?
      - are you sorry?
      - do you feel guilt?
      - do you know their names?
      - how do you live with it?
    thirst:
      - how much blood do you need?
      - must you kill them?
      - could you drink less?
      - is there another way to feed?
      - what about animals?
      - could people give blood freely?
      - could you not live on pigs?
      - why not drink from cattle?
      - would pig's blood do?
    letters:
      - why forge the letters?
      - could someone else do the letters?
      - how do you stop the war?
      - would they really fight?
      - what do you change?
      - can you teach us?
    sixty:
      - why sixty?
      - why the decree?
      - why now?
      - will you let them go?
      - what happens to the prisoners?
      - why take the whole gallery?
    year:
      - what do you know about us?
      - '"How did you find us?"'
      - have you heard of us?
      - are we any different?
      - have you been watching us?
      - who are you to judge?
    medium:
      - '"What will happen to Sorvan?"'
      - will you let Sorvan go?
      - what about the medium?
      - where is Sorvan now?
      - will you kill him?
      - can you spare Sorvan?
    post:
      - I ask for a job as his clerk
      - do you need a clerk?
      - could we work for you?
      - are you hiring?
      - is there a job going?
      - can I be your secretary?
    war:
      - why do you care if there is a war?
      - why stop the war?
      - what is peace to you?
      - wouldn't a war feed you better?
      - why do you bother?
      - would there really be a war without you?
    successor:
      - '"I could do the letters. I am a bard."'
      - I could do the letters
      - could somebody else write them?
      - what if we did the letters?
      - could you train a successor?
      - we will do the letters ourselves
walfrip:
  topics:
    sleep:
      - '"Why can''t you sleep, sire?"'
      - what keeps you awake?
      - do you hear the pipe?
      - what is under the cushions?
      - when did you last sleep?
      - what is that tapping?
    wife:
      - '"Where is your wife now?"'
      - what happened to the queen?
      - why send her away?
      - do you miss your wife?
      - is the queen alive?
      - are you married?
    gere:
      - why do you hate Gere?
      - tell me about your brother
      - do you want a war?
      - do you miss him?
      - what did Gere do?
      - could you make peace?
    need:
      - '"Why do you need him, sire?"'
      - '"How long have you known, sire?"'
      - do you know what he is?
      - do you trust Aumery?
      - why keep him?
      - did you never suspect?
    prisoners:
      - why lock them up?
      - will you free the sixty?
      - what did they do?
      - do you know what the decree means?
      - will you pardon them?
      - do you care about the prisoners?
    reward:
      - I ask for a reward
      - will you pay us?
      - what do we get?
      - is there a reward?
      - how about a title?
      - do we get any thanks?
    sledge:
      - ask the king about the sledge
      - do you still have the sledge?
      - what became of the sledge?
      - did you go sledging as boys?
      - do you remember the sledge?
      - where is the sledge now?
sergeant:
  topics:
    list:
      - '"Who else is on that list?"'
      - what is the list?
      - are we on it?
      - who wrote it?
      - why are names crossed out?
      - is there a copy?
    prisoner:
      - '"Where are you taking him?"'
      - what has he done?
      - what is the charge?
      - will you let him go?
      - what happens to him?
      - why arrest Sorvan?
    bribe:
      - bribe the sergeant
      - can we pay you off?
      - what is your price?
      - would silver help?
      - do you take bribes?
      - how much to lose a name?
    orders:
      - who sent you?
      - what are your orders?
      - what is the charge?
      - why are you arresting people?
      - what have they done?
      - on whose authority?
    master:
      - what do you think of Aumery?
      - do you know what the Chancellor is?
      - why do you work for him?
      - do you know he is a vampire?
      - is he a good master?
      - are you afraid of him?
milestone:
  choices:
    onward:
      - walk on
      - keep going
      - head for the gate
      - say goodbye to Ysolt
      - we carry on up the road
      - time to go
      - on to Wentzmor
      - '"Listen for my shout."'
      - '"See you at the window."'
      - '"We must be going."'
yazakir:
  choices:
    enlist:
      - accept his offer
      - take the seven
      - let them come
      - we need the swords
      - enlist the Yazakir
      - bring Serrat along
      - welcome them
      - '"Fall in, Captain."'
      - '"Until dawn, then."'
      - '"We''ll take you."'
    dismiss:
      - turn him down
      - refuse his help
      - tell them to go
      - we side with the Doneen
      - no Yazakir
      - walk past them
      - reject the offer
      - '"I should have left you in there."'
      - '"Not with you, Serrat."'
      - '"Keep your swords."'
  topics:
    who:
      - who are the Yazakir?
      - how do we know them?
      - why do they owe us?
      - who are these men?
      - have we met?
      - when did we free them?
    cost:
      - what would the Doneen think?
      - is there a downside?
      - will we lose friends?
      - can we have both?
      - what if we accept?
      - will anyone mind?
lane:
  choices:
    line:
      - cut the line
      - drop the sheets on them
      - tangle them in the washing
      - slash the clothesline
      - wrap them in linen
      - pull the sheets down
      - net them with laundry
      - '"Wash day''s over!"'
      - '"Get the line!"'
      - '"Have your sheets back."'
    vat:
      - tip the vat
      - spill the dye
      - kick over the tub
      - flood the lane
      - overturn the vat
      - pour dye at their feet
      - upend the barrel
      - '"Hope you like blue."'
      - '"Over with the vat!"'
      - '"Mind the puddle."'
albretz:
  choices:
    lime:
      - throw the lime
      - dump the bucket on her
      - cover her in lime
      - make her visible
      - fling the powder
      - whiten her
      - use the bucket
      - '"Now I see you."'
      - '"Get the lime!"'
      - '"Sorry about this, Nessa."'
    sing:
      - sing her song
      - start the ballad
      - lead the prisoners in a chorus
      - hum her tune
      - get everyone singing
      - calm her with music
      - strike up her ballad
      - '"Sing, all of you!"'
      - '"You wrote this, Nessa."'
      - '"Walfrip, go to bed!"'
