# Example lines for the options and topics of wentzmor.yaml. Model-written.
chandlery:
  choices:
    accept:
      - take the job
      - agreed
      - we're in
      - I pick up the purse and nod.
      - We agree to spring the painter.
      - I don't like the arithmetic, but I tell her we'll do it.
      - I wave the silver away and say I'd rescue him for free.
      - Anything that hurts Walfrip suits us, so we shake her hand and get ready for a jailbreak.
      - ok sure lets bust him out
      - '"You''ll have your painter before dawn, Madam Varn."'
      - '"Keep your money, Odile. I don''t need paying to spite a tyrant."'
      - '"It''s madness and I hate it. Fine."'
      - I get to my feet. "See you at the lime kiln."
      - '"I can''t very well let the man hang. Count on us."'
    refuse:
      - decline
      - no deal
      - turn it down
      - I shake my head and make for the stairs.
      - We want no part of this.
      - I thank the lady politely and tell her we can't help.
      - I leave the purse on the table and walk out.
      - I won't have five strangers killed for one artist, so I reject the commission.
      - nah hard pass
      - '"Five lives for one? No, madam."'
      - '"I''m honoured, Odile, but I must say no."'
      - '"Find somebody else. We stay out of politics."'
      - I put on my hat. "Not at any price. Good evening."
      - '"I wish your Alliance well, but it will have to manage without us."'
    haggle:
      - haggle
      - demand more silver
      - raise the fee
      - I push for a better price.
      - We ask for danger money.
      - I tell her two hundred is too little for breaking into a mountain.
      - I negotiate, listing every risk on my fingers.
      - I make as if to leave, hoping she'll sweeten the offer with a bigger purse.
      - more gold pls its a volcano
      - '"It''s a volcano, madam. That costs extra."'
      - '"Not for two hundred. Make it three and we''ll talk."'
      - '"No, Odile, not at that price. You can do better."'
      - I prod the purse. "Feels a bit light for a royal dungeon."
      - '"Surely the Alliance has deeper pockets than that."'
    doubt:
      - who else
      - her backup plan
      - ask about alternatives
      - I ask what she'll do if we say no.
      - We want to know who her second choice is.
      - I wonder aloud whether she has anyone else lined up.
      - I ask who would be sent in our place.
      - Before answering, I sound her out on what happens should we walk away.
      - who goes if we dont
      - '"And if we refuse, who goes instead?"'
      - '"Have you anyone else, Odile?"'
      - '"Suppose I say no. What then?"'
      - I fold my arms. "Who's next on your list?"
      - '"Are we your only hope, madam, or is there another?"'
  ideas:
    - report her to the king's guards
    - buy a candle
    - I give Florian a fencing tip
    - check the street for spies
    - forge a royal pardon
    - weigh the purse in my hand
    - take a few candles from the shop
  talk:
    - Three years on one portrait, respect.
    - She's a cold one
    - That nephew is going to cut himself.
    - I hope the volcano really is dead
  topics:
    watched:
      - are we being watched?
      - is anyone listening?
      - is it safe to talk here?
      - are there spies about?
      - were we followed?
      - who is in the street?
    honest:
      - does she seem honest?
      - is she lying?
      - can we trust her?
      - is she hiding something?
      - do I believe her?
      - is this a trap?
    night:
      - how long until dawn?
      - what time is it?
      - how far is the dungeon?
      - how much time do we have?
      - where is the volcano?
      - is there time to prepare?
kit:
  choices:
    rope:
      - rope
      - climbing gear
      - grapnel and pitons
      - I pull out a coil of line.
      - We hid a grappling hook here.
      - I take the mountaineering kit.
      - I reach behind the stone and find my harness and spikes.
      - There will be long drops in a volcano, so I bring something to lower ourselves with.
      - gimme the rope
      - '"Never go up a mountain without rope."'
      - '"Good, my grapnel''s still here."'
      - I sling the coil on my shoulder. "For the way down."
      - '"Pass me the pitons."'
      - '"We''ll be climbing tonight."'
    picks:
      - lockpicks
      - thieves' tools
      - skeleton key
      - I unroll my picks.
      - We left burglar's tools in the gap.
      - I pocket something for opening cell doors.
      - I slide out a leather roll of wires and tension wrenches.
      - A prison is nothing but locks, so I take the set that opens them.
      - lock picks obv
      - '"My picks. I''ve missed you."'
      - '"Who needs the warden''s keys?"'
      - I test a probe on my thumb. "No lock will stop these."
      - '"Hand me the little roll of tools."'
      - '"It''s a gaol. There''ll be locks."'
      - grab my picks
    habit:
      - monk robes
      - the disguises
      - friar outfits
      - I shake out the habits.
      - We stashed some priests' clothing.
      - I take the cassocks and cowls.
      - I drag out a bundle of brown hooded robes that smell of incense.
      - Nobody stops a holy man, so we bring the vestments to pass as clergy.
      - monk costumes lol
      - '"Time to take holy orders."'
      - '"Bless you, brother. Here''s your robe."'
      - I try on a cowl. "Do I look pious?"
      - '"We''ll go as friars."'
      - '"The habits, if the moths have left any."'
      - we dress as monks
      - disguise ourselves as priests
    smoke:
      - smoke bomb
      - the smoke pot
      - a smokescreen
      - I lift out the clay smudge pot.
      - We tucked a smoke grenade away here.
      - I take the thing that makes a cloud.
      - I check the fuse on the little bomb and bag it.
      - In case we need to cover a getaway, I pack something to fill a corridor with fumes.
      - grab the smokebomb
      - '"A bit of smoke never goes amiss."'
      - '"This will give them something to cough about."'
      - I cradle the pot. "Instant fog."
      - '"Careful with that bomb."'
      - '"If it goes wrong, we vanish in a cloud."'
  ideas:
    - break into the assay office
    - leave a note behind the stone
    - hire a horse for the getaway
    - have a drink first
    - sharpen my sword
  questions:
    - How many things can we take?
    - Can I save my Stash for later?
    - Is anyone watching us?
    - What's an assay office?
  talk:
    - Good old loose stone.
    - I never liked Wentzmor
    - Amazing nobody's found this.
    - '"Just like old times."'
town:
  choices:
    laundry:
      - visit the laundry
      - find the smugglers
      - see the Baileymen
      - I head for the washhouse.
      - We look up the gang who sneak prisoners out.
      - I knock at the place where they're not to be found.
      - I follow the smell of soap and ask for the boss.
      - The people who break convicts out for a living must have a route, so we pay them a visit.
      - go c the baileymen
      - '"Let''s have a word with the Baileymen."'
      - '"I''ve some shirts that need washing."'
      - I nod towards the steam. "Smugglers first."
      - '"If anyone has a back door, it''s that laundry."'
      - '"We should consult the professional gaol-breakers."'
    miners:
      - visit the guild
      - Torch and Hammer
      - see the miners
      - I head for the lit hall.
      - We drop in on the union.
      - I go looking for the pitmen to ask for help.
      - I knock at the guildhall and ask who's in charge.
      - The diggers know every shaft in that rock, so we spend an hour sounding them out.
      - lets try the miner guys
      - '"The Torch & Hammer are still up. Come on."'
      - '"Nobody knows a mountain like a miner."'
      - I point at the lamps. "To the guild hall."
      - '"Let''s see what the colliers can offer."'
      - '"I''d like a word with the mining folk."'
    scout:
      - watch the patrols
      - scout the rim
      - observe the felts
      - I hike up to the crater's edge for a look.
      - We stake the place out from above.
      - I count the sentries and note their rounds.
      - I lie up at the summit and learn the guards' schedule.
      - It's worth two hours to know their routine, so we go up top and spy on the prison.
      - recon from the top
      - '"I want to see their rounds for myself."'
      - '"Up to the rim. We''ll time the patrols."'
      - I eye the peak. "Best view in town."
      - '"Let''s learn when the watch changes."'
      - '"Two hours'' spying could save our necks."'
    plan:
      - make a plan
      - pick an entrance
      - start the heist
      - I've heard enough and want to choose our route.
      - We get on with the break-in.
      - I gather everyone to decide how we get inside.
      - We skip any more legwork and go over our approaches.
      - The night is wasting, so we put our heads together and work out how to enter the dungeon.
      - ok lets just go in already
      - '"Enough asking around. How do we get in?"'
      - '"Time to choose our door."'
      - I crack my knuckles. "Let's begin."
      - '"No more visits. We move now."'
      - '"Gather round, and let''s decide on the approach."'
      - time to go in
      - let's get inside
    shepherd:
      - ask the shepherd
      - find the Draggle
      - talk to the goatherd
      - I look up our shepherd friends
      - call on the Draggles
      - we ask who grazes the rim
      - see the herdsman
      - '"Bet Orrow sent us."'
      - '"What have you seen from up there?"'
      - '"When do the guards change?"'
    notes:
      - read the note
      - use the word we bought
      - check our tip
      - I unfold the paper
      - look at the roster
      - we go over what we paid for
      - read the tip-off
      - '"What did we pay for?"'
      - '"Let''s see that note."'
      - '"Time to use that tip."'
    hangman:
      - get the hangman drunk
      - buy the hangman a drink
      - drink with the executioner
      - I ply the hangman with liquor
      - pump the hangman for gossip
      - we befriend the hangman
      - chat up the executioner
      - '"Another mug, hangman?"'
      - '"Big day tomorrow. Drink?"'
      - '"This round''s on me."'
    dose:
      - go back and buy the draught
      - buy the sleeping draught
      - get the potion after all
      - I send for a dose of poppy.
      - We pay thirty for the bottle.
      - fetch Mother Tench's drug
      - purchase the death potion
      - '"We''ll want that draught after all."'
      - '"Run and get me a dose."'
      - '"Thirty silver for the bottle, then."'
    outfit:
      - buy felt slippers at the market
      - get a pair of felt shoes
      - buy a guard's uniform
      - I shop for a guard disguise.
      - find some cast-off livery
      - We buy felt to dress as guards.
      - pick up a uniform at the stall
      - '"How much for the tunic and slippers?"'
      - '"I''ll take that uniform."'
      - '"We should dress as felts."'
  ideas:
    - set the straw on fire
    - I shout at the top of my lungs
    - sabotage the trapdoor
  questions:
    - How long until dawn?
  talk:
    - This whispering gives me the creeps.
    - Guards in slippers, I love it
    - I'm not sure I trust smugglers.
    - '"That''s a big mountain."'
  topics:
    palace:
      - where is the palace?
      - where is the king?
      - why does the king like silence?
      - does the king live here?
      - can we see the king?
      - why is everyone whispering?
    notice:
      - what does the notice on the gate say?
      - what is on the sign?
      - are visitors allowed?
      - who gets through the gate?
      - what are the gate's rules?
      - is the gate open at night?
    hangman:
      - where is the hangman?
      - who is the executioner?
      - who is at the market?
      - can we find the hangman?
      - who is testing the trapdoor?
      - is anyone worth talking to?
laundry:
  choices:
    buy:
      - pay her
      - offer a cut
      - bribe Tench
      - I promise her sixty out of our reward.
      - We buy the route.
      - I put coin on the table.
      - I offer the old washerwoman a share of the takings.
      - Sentiment won't move her, so I name a sum and agree to go home that much poorer.
      - just give her the 60
      - '"Sixty silver, Mother. That''s why."'
      - '"Because we''ll pay for it."'
      - I rub finger and thumb. "There's a slice of our fee in it for you."
      - '"What does a door rent for? We have money."'
      - '"You''ll be well compensated, mistress."'
    oath:
      - swear an oath
      - thieves' honour
      - pledge my word
      - I give her the crooks' sign.
      - We vouch for ourselves as fellow criminals.
      - I promise on the code of the trade.
      - I let her know I'm a burglar too and vow to keep her secret.
      - I spit in my palm and appeal to the bond between people in our line of work.
      - promise her thief to thief
      - '"You have my word, one thief to another."'
      - '"I''m in the trade myself, Mother. I don''t squeal."'
      - I lay a hand on my heart. "On my honour as a rogue."
      - '"We''re the same sort, you and I. I swear it''s safe with me."'
      - '"By the code, Tench, may my fingers rot if I talk."'
    coax:
      - persuade her
      - appeal to spite
      - talk up Walfrip's humiliation
      - I describe the king's face when he hears.
      - We argue that this would wound the tyrant.
      - I make a speech about shaming the crown.
      - I tell her how foolish Walfrip will look with an empty gallows.
      - I try to win her round by painting a picture of the king raging over his lost prize.
      - convince her itll piss off the king
      - '"Think what it would do to Walfrip, Mother."'
      - '"Because he''d never sleep again."'
      - I lean on the mangle. "Imagine the king, robbed of his favourite prisoner."
      - '"Ninety he never noticed. This one will hurt him."'
      - '"Wouldn''t you love to make His Majesty a laughing stock?"'
    ferry:
      - mention Ysolt
      - name the ferrywoman
      - tell her about Sallow Ferry
      - I say that Ysolt will vouch for us
      - drop Ysolt's name
      - we bring up the ferry
      - use Ysolt as a reference
      - '"Ysolt Marl knows us."'
      - '"Ask at Sallow Ferry."'
      - '"We spared a friend of yours."'
    dose:
      - buy the draught
      - buy a dose
      - I pay thirty silver for the poppy
      - get some of her sleeping draught
      - purchase the potion
      - we take a bottle of the drug
      - pay for the draught
      - '"I''ll take a dose."'
      - '"Sell me the draught."'
      - '"Thirty silver, then. One bottle."'
    mangle:
      - take a turn at the mangle
      - help with the washing
      - I roll up my sleeves and work
      - turn the mangle for the boy
      - fold some sheets
      - we do her laundry
      - work for it
      - '"Shove over, lad."'
      - '"Let me do that."'
      - '"We''ll earn it. Where''s the soap?"'
    filch:
      - nick a guard uniform from the wash
      - steal a prison uniform
      - swipe a tunic off the line
      - I pocket a guard's clothes.
      - pinch a uniform
      - We help ourselves to some livery.
      - grab a disguise from the laundry
      - '"Keep her talking while I get a tunic."'
      - '"Nobody will miss one uniform."'
      - '"That tunic looks my size."'
  ideas:
    - threaten to burn the laundry down
    - hide in a basket of sheets
    - fight the six behind me
  talk:
    - Ninety is an impressive record.
    - I don't like having people behind me
    - She's terrifying.
    - '"Hot in here, isn''t it?"'
  topics:
    armed:
      - are the six armed?
      - could we take them?
      - how dangerous are they?
      - are we in danger?
      - can we leave?
      - what weapons do they have?
    hidden:
      - can I see a secret door?
      - what is at the back?
      - anything odd about the place?
      - what is in the laundry?
      - where does the water go?
      - is there a hidden way?
    mood:
      - does she like us?
      - what does she want?
      - can she be persuaded?
      - is she bluffing?
      - what would win her over?
      - is she angry?
union:
  choices:
    lift:
      - lift the anvil
      - haul it over
      - show my strength
      - I wrap my arms round the iron and heave.
      - We lug the thing across the hall.
      - I pick it up and stagger for the doorway.
      - I roll up my sleeves and take her test.
      - She wants sweat, so I bend my knees, hoist that great lump and walk it to the threshold.
      - ez i carry the anvil
      - '"Where do you want it, steward?"'
      - '"You want sweat? Watch this."'
      - I spit on my palms. "Somebody hold the door."
      - '"I''ve carried heavier."'
      - '"Stand clear of the anvil, Holt."'
    wages:
      - show my calluses
      - talk about pay
      - worker solidarity
      - I hold out my scarred palms.
      - We swap stories about bosses who never paid.
      - I tell her I'm a labourer too.
      - I let her see my blisters and grumble about back pay.
      - I explain that I've toiled all my life for masters who cheated me, same as her members.
      - show her my hands im working class
      - '"Look at these hands, sister. I''ve sweated plenty."'
      - '"I''m still owed for three harvests myself."'
      - I turn my palms up. "Do these look idle?"
      - '"I know what it is to work and not be paid, Dagny."'
      - '"One worker to another, they stiffed me too."'
    audit:
      - audit the slate
      - check the sums
      - find a mistake
      - I run my eye down the figures.
      - We recalculate the interest.
      - I go over her maths looking for errors.
      - I borrow some chalk and add up the king's debt myself.
      - I study the numbers on the wall in case she has undercharged Walfrip somewhere.
      - doublecheck her math
      - '"I think you''ve dropped a figure there, steward."'
      - '"Mind if I go over your accounts?"'
      - I squint at the wall. "That total looks low."
      - '"Did you carry the one, Holt?"'
      - '"Let me tot up that column for you."'
      - '"Mistress, you have forgotten to carry a four"'
      - her sums are wrong
    rollers:
      - roll the anvil
      - use rollers
      - lever it along
      - I slide the anvil on the rungs
      - put it on a cart
      - we drag it on a sack
      - bring the door to the anvil
      - '"You never said carry."'
      - '"Lend me that ladder."'
      - '"Wheels, anyone?"'
  ideas:
    - bribe the steward
    - call for a general strike
    - steal the key to the hoist
    - buy the miners a round
    - shake her ladder
  talk:
    - Walfrip is never paying that.
    - That floor has been through a lot
    - I'm not wrecking my back on an anvil.
    - I like this woman
  topics:
    door:
      - how far is the door?
      - is the floor level?
      - how far must it go?
      - is there a step?
      - what is the floor like?
      - is it far to carry?
    hall:
      - who else is here?
      - how many miners are there?
      - is anyone watching?
      - are they friendly?
      - will anyone help?
      - are there any guards?
    tools:
      - are there any tools?
      - what is lying about?
      - is there a cart?
      - is there a lever?
      - what can we use?
      - is there a pulley?
plan:
  choices:
    flue:
      - take the flue
      - the flooded tunnel
      - Tench's route
      - I dive in behind the rinsing tank.
      - We use the smugglers' secret passage.
      - I hold my breath and go through the lava tube.
      - We go back to the laundry and take the underwater way.
      - Quiet matters most, so we strip off and swim the forty feet she drew in soap.
      - swim the baileymen way
      - '"We take Mother Tench''s door."'
      - '"Hope you can all hold your breath."'
      - I tap the wet chestnut. "The flue."
      - '"In with the rinse water, then."'
      - '"Forty feet under, and nobody hears a thing."'
    hoist:
      - use the hoist
      - number three shaft
      - the bread lift
      - I climb in with the loaves.
      - We winch ourselves down.
      - I take the miners' elevator.
      - We go to the shaft Holt left unchained and lower the cage.
      - Since the guild has done us a favour, we crank ourselves down alongside the prisoners' breakfast.
      - take the lift thing
      - '"We go down with the bread."'
      - '"Holt''s left it unchained. Let''s use it."'
      - I flex my arms. "I'll do the winding."
      - '"Number three shaft, everyone."'
      - '"Why walk when the miners have a winch?"'
    gate:
      - bluff the gate
      - front door
      - talk our way in
      - I walk up to the main entrance and knock.
      - We try to con the clerk.
      - I go to the gatehouse with a cover story.
      - We present ourselves openly as visitors with business inside.
      - I trust my tongue more than my fingers, so we'll lie our way past whoever is on the door.
      - go in the front n bs them
      - '"We''ll knock. Leave the talking to me."'
      - '"The front gate. Nobody expects that."'
      - I smooth my hair. "I feel a story coming on."
      - '"One clerk? I can fool one clerk."'
      - '"Let''s go and tell the porter a tale."'
    crater:
      - descend the crater
      - down the cliff
      - from the rim
      - I go over the lip of the volcano.
      - We scale the inside wall.
      - I pick the climbing route.
      - We hike to the top and clamber down the throat of the mountain.
      - Nobody guards a sheer rock face, so we'll come at the prison from above.
      - climb down into the volcano
      - '"Over the rim and down."'
      - '"I''ve got fingers. It''s the crater."'
      - I point at the summit. "We drop in from the top."
      - '"I''d rather face a cliff than a clerk."'
      - '"We go down the inside of the volcano."'
    arrest:
      - get arrested on purpose
      - let them arrest us
      - shout until the guards take us
      - I sing loudly in the street
      - get thrown in gaol
      - we break the silence law
      - go in as prisoners
      - '"Arrest me!"'
      - '"Down with Walfrip!"'
      - '"The easy way in is in chains."'
  ideas:
    - dig our own tunnel
    - eat the chestnuts
    - start a fire as a diversion
    - kidnap the hangman
  questions:
    - How much time is left?
  talk:
    - None of these sound great.
    - Nice model, very nutty
    - I really don't fancy the crater.
    - '"One long spiral. Who builds like that?"'
  topics:
    safest:
      - which way is safest?
      - which is quickest?
      - what are the risks?
      - which way is best?
      - how do the routes compare?
      - what do you recommend?
    back:
      - can we leave the way we came?
      - how do we get out?
      - what is the escape route?
      - is there a back way out?
      - how deep is the ninth turn?
      - what about afterwards?
    law:
      - what gets people arrested?
      - what is against the law here?
      - how do prisoners get in?
      - what if we are caught?
      - is there a curfew?
      - what happens if we make a noise?
gate:
  choices:
    confess:
      - pose as friars
      - wear the habits
      - play the confessor
      - I pull up my cowl and ask to see the condemned.
      - We claim to be priests.
      - I say we've come to give the last rites.
      - I fold my hands in my sleeves and murmur a blessing at the clerk.
      - Dressed as monks, we remind him that a man about to hang is entitled to absolution.
      - do the monk disguise
      - '"We are here to shrive the painter, my son."'
      - '"The Church of Absolute Mercy, for the condemned man."'
      - I make a holy sign. "Peace be on you. A soul needs us."
      - '"Would you deny a sinner his confession?"'
      - '"Open, brother clerk. We come to pray with him."'
      - '"We have come to pray with the painter"'
      - '"We are here to shrive the condemned."'
    rank:
      - pull rank
      - invoke my father
      - demand an inspection
      - I flash my signet ring.
      - We insist on being shown round, as nobility.
      - I drop the family name.
      - I look down my nose and announce my title.
      - I don't care who hears of it, I use my high birth to order the clerk to give us a tour.
      - im a noble let me in
      - '"Do you know who my father is?"'
      - '"I wish to inspect the dungeon. At once, my good man."'
      - I show my crest. "The count will hear of any delay."
      - '"Open this gate for your betters."'
      - '"My family would like a tour, clerk."'
    varnish:
      - fake a delivery
      - the varnish lie
      - pose as tradesmen
      - I claim we have supplies for the portrait.
      - We pretend to be couriers from the art shop.
      - I hold up a jar and say it's for the painter.
      - I tell the clerk the king's picture needs its final coat.
      - I put on a bored errand-runner's face and whisper that we've been sent with lacquer and oils.
      - say were delivering paint stuff
      - '"Varnish for the royal portrait."'
      - '"Delivery for Massierto. Where do you want it?"'
      - I whisper, "Art supplies. It has to be sealed tonight."
      - '"We''re from the colourman''s, with the glaze."'
      - '"Do you want to tell the king his painting went unvarnished?"'
    warrant:
      - show the warrant
      - come as game wardens
      - say we are the ratcatchers
      - I flash Corvane's seal
      - use the Hoof & Fin's name
      - we are here about the rats
      - pose as wardens
      - '"Hoof & Fin. Vermin inspection."'
      - '"We hear you have rats."'
      - '"Warden Corvane sent us."'
    hanky:
      - give him a handkerchief
      - offer him my scarf
      - lend him a hanky
      - I hand the clerk a rag for his nose
      - muffle his sneeze
      - we help with his cold
      - pass him a cloth
      - '"Here, blow."'
      - '"Use my sleeve."'
      - '"Take my handkerchief."'
    pepper:
      - blow pepper at the clerk
      - make him sneeze
      - tickle his nose with a straw
      - I puff dust through the hatch
      - throw snuff at him
      - we set off his sneeze
      - wave a feather under his nose
      - '"Smell this."'
      - '"Bit dusty, isn''t it?"'
      - '"Go on, let it out."'
  ideas:
    - slip him a bribe
    - grab him through the hatch
    - hold up a card of my own
    - batter the gate down
  talk:
    - The cards are a nice touch.
    - Poor man looks ill
    - I'm not going to shout.
    - This is the politest dungeon ever
  topics:
    iron:
      - how strong is the gate?
      - can it be forced?
      - how big is the hatch?
      - is there a lock?
      - can I reach him?
      - could we climb it?
    seen:
      - can anyone see us?
      - are there sentries?
      - is anyone on the wall?
      - where is the guardroom?
      - are we being watched?
      - who is on duty?
    retreat:
      - is there another way in?
      - can we go back?
      - is there a side door?
      - what if this fails?
      - is there a postern?
      - can we try elsewhere?
crater:
  choices:
    abseil:
      - rappel
      - use the rope
      - abseil down
      - I set the grapnel and lower myself.
      - We get out the climbing kit.
      - I hammer in a piton and slide down the line.
      - I tie off at the top and walk backwards over the edge.
      - The rock looks rotten, so we anchor a cord and let ourselves down behind the lantern.
      - rope down ez
      - '"Tie on, everyone."'
      - '"This is why I packed the rope."'
      - I test the knot. "Lower away."
      - '"Make the line fast and follow me."'
      - '"Hook''s set. Down we slide."'
    climb:
      - free climb
      - scramble down
      - go barehanded
      - I feel for handholds and start down.
      - We descend without any gear.
      - I work my way from rib to rib.
      - I cling to the rock and test each hold before I weight it.
      - With nothing but fingers and toes, we inch down the black wall toward the ledge.
      - just climb it by hand
      - '"Who needs a rope?"'
      - '"Hands and feet, and don''t look down."'
      - I chalk my fingers. "Put your toes where I put mine."
      - '"Plenty of holds. I''ll manage."'
      - '"We do it the hard way, by our fingernails."'
  ideas:
    - drop a rock on the lantern
    - use my cloak as a parachute
    - go back to town
    - snap off some glass for a knife
    - call down to the guard
  talk:
    - I hate heights.
    - Those ribs look nasty
    - That's a long way to fall.
    - '"Quite a view, though."'
  topics:
    depth:
      - how far down is it?
      - is there any lava?
      - how deep is the crater?
      - would a fall kill me?
      - how hard is the climb?
      - is the volcano active?
    bearer:
      - who's carrying the lantern?
      - can he see us?
      - how many guards are below?
      - is it a patrol?
      - is he looking up?
      - will he hear us?
    anchor:
      - is there anything to tie a rope to?
      - is there an anchor?
      - would a rope help?
      - are there any ledges?
      - is there a path?
      - are there good holds?
screw:
  choices:
    swing:
      - sneak round
      - edge past
      - swing over the drop
      - I grab the last bar and pivot out over the void.
      - We creep around the outside of the grating.
      - I clamber past the barrier while he's looking away.
      - I hang over the abyss and shimmy to the other side.
      - Leaving the guard alone, we slip one by one around the open end of the bars.
      - go around the grille sneaky
      - '"Round the end, and don''t look down."'
      - '"There''s a gap on the drop side. Follow me."'
      - I grip the bars and whisper, "We go around."
      - '"One swing and we''re past him."'
      - '"Hold tight and lean out. He''ll never notice."'
    cosh:
      - knock him out
      - cosh the felt
      - attack the guard
      - I club the man on the stool.
      - We jump the sentry and take his key.
      - I get him in a chokehold.
      - I come up behind and crack him over the skull.
      - Someone will notice later, but I punch the jailer senseless and pull the key off his neck.
      - bonk the guard
      - '"Sweet dreams, friend."'
      - '"Leave him to me. One tap on the head."'
      - I raise my fist. "Nothing personal."
      - '"I''ll flatten him, you catch the stool."'
      - '"We take him down and take the key."'
    pick:
      - use the lockpicks
      - pick it
      - unlock the grille
      - I get out my tools once he wanders off.
      - We bide our time, then work the lock.
      - I tease the tumblers open.
      - When the guard takes a stroll I kneel at the keyhole.
      - I stay hidden until he leaves his stool and then let us through with the skeleton key.
      - lockpick when hes gone
      - '"He''ll get up soon. Then give me a minute with that lock."'
      - '"Pass my picks."'
      - I unroll my tools. "I don't need his key."
      - '"A good lock, but I''m better."'
      - '"Keep watch while I do the pins."'
    improvise:
      - improvise
      - trick the guard
      - create a distraction
      - I come up with a ruse of my own.
      - We lure him away with a noise.
      - I throw my voice to send him up the ramp.
      - I try fishing the key off his neck with a bent wire.
      - I have a different scheme, and roll a coin along the floor so he goes chasing after it.
      - i got my own idea, distract him
      - '"I''ve a better idea. Watch this."'
      - '"Psst, guard! The sergeant wants you upstairs."'
      - I grin. "Time for something clever."
      - '"Play along, I''m going to fool him."'
      - '"Let me try an old trick of mine."'
    cord:
      - cut the alarm cord
      - sabotage the cord
      - tie off the cord
      - I slice through the alarm line
      - disable the alarm
      - we snip the string
      - jam the cord
      - '"That cord has to go."'
      - '"Let''s see them ring now."'
      - '"Hold it taut while I cut."'
    relieve:
      - relieve the guard
      - put on the uniform
      - pretend to be the next shift
      - I pose as a guard.
      - use the uniform
      - We walk up dressed as felts.
      - tell him his shift is over
      - '"I''m your relief."'
      - '"Off you go, I''ll take the stool."'
      - '"Shift''s over, friend."'
    bless:
      - '"Good evening, guard. Would you open up for two friars?"'
      - '"Open up, my son. We are the confessors."'
      - '"Peace be with you. The gate, please."'
      - bless the guard
      - walk up in our habits and ask to pass
      - I play the friar.
      - say we are here to hear a confession
      - We pose as priests.
      - use the robes
      - tell him the Church sent us
    key:
      - lift the key off his neck
      - steal the key
      - pickpocket the guard
      - I slip the key over his head.
      - nick his key
      - We filch the key while he wobbles.
      - take the key without his noticing
      - '"I can get that key."'
      - '"Watch me lift it."'
      - '"The key''s only on a string."'
  ideas:
    - go back up to town
    - stop and bandage my cuts
    - copy down the prisoners' names
    - pass some food into a cell
    - scratch my name on a door
  questions:
    - What do the labels say?
    - How many Alarms do we have?
  talk:
    - Locked up for an opinion, charming.
    - That stool looks uncomfortable
    - Nobody touch that cord.
    - That's some drop
  topics:
    awake:
      - is the guard awake?
      - is he armed?
      - which way is he facing?
      - is he alone?
      - has he seen us?
      - can I reach the key?
    barracks:
      - how far is the barracks?
      - where does the cord go?
      - how does the alarm work?
      - can the cord be reached?
      - how many are in the garrison?
      - what is the cord made of?
    gap:
      - how wide is the gap?
      - how far is the drop?
      - can we squeeze through the bars?
      - is there a way round?
      - how good is the lock?
      - can we climb over?
cell:
  choices:
    swear:
      - give my word
      - take his deal
      - promise their freedom
      - I vow to release the soldiers.
      - We agree to the captain's terms.
      - I shake Serrat's hand through the bars.
      - I pledge to open their cell if he tells us where the painter is.
      - I don't like these hunters, but time is short, so I take the oath he wants.
      - fine promise to free them
      - '"You have my oath, Captain. Where is he?"'
      - '"Tell us, and all seven of you walk out."'
      - I raise my right hand. "I swear it."
      - '"It''s a bargain, Serrat."'
      - '"We''ll come back and unlock you, on my life."'
      - promise him, fingers crossed
    track:
      - follow the paint
      - track him
      - trace the blue
      - I search the floor for drops.
      - We go after the trail of splashes.
      - I crouch and look for more wet smudges.
      - I hold the lamp low and let the spatters lead me.
      - We don't need the captain when the painter has been dripping colour all the way down the ramp.
      - look for paint marks n follow
      - '"Wet paint. He''s left us a trail."'
      - '"No need, Captain. I can read a floor."'
      - I touch a blue spot. "This way."
      - '"Look for drips, everyone."'
      - '"A painter leaves tracks."'
    salute:
      - salute him
      - soldier to soldier
      - request a report
      - I snap to attention and name my regiment.
      - We appeal to him as fellow veterans.
      - I address him like a superior officer.
      - I mention my army days and ask for a briefing.
      - I click my heels and use my parade-ground manner to get the prisoner's position out of him.
      - use my military background
      - '"Report, Captain! Where was the prisoner taken?"'
      - '"I served too, sir. Help out an old comrade."'
      - I salute. "Situation, Captain Serrat?"
      - '"Between brothers in arms, where is he?"'
      - '"One old campaigner to another, give me your intelligence."'
    search:
      - check every cell
      - search the place
      - go door to door
      - I start opening doors.
      - We look for him ourselves, room by room.
      - I turn my back on Serrat and peer through each hatch.
      - We comb the whole level however long it takes.
      - Rather than owe those killers anything, I spend an hour working along all the cells.
      - brute force it check all the doors
      - '"No deal, Captain. We''ll try them all."'
      - '"You take the odd doors, I''ll take the even."'
      - I move to the next cell. "Massierto? Are you in this one?"
      - '"He''s behind one of these. Start knocking."'
      - '"We can spare an hour to hunt for him ourselves."'
    neighbour:
      - ask another prisoner
      - try the cell opposite
      - question the other neighbours
      - I whisper at a different door
      - ask someone else
      - we talk to the other inmates
      - knock on the next cell along
      - '"Anyone else see where he went?"'
      - '"Does anybody else know?"'
      - '"You, across the way. Where is he?"'
    rummage:
      - search the empty cell
      - look inside his cell
      - check Massierto's cell for a message
      - I go through his bunk.
      - see if he left a note
      - We turn over the painter's cell.
      - hunt for clues in the cell
      - '"He may have left us a sign in there."'
      - '"Let me see his cell."'
      - '"Check the walls of his cell."'
  ideas:
    - kill the captain through the bars
    - gag the Yazakir
    - wait in the empty cell
    - steal their boots
    - scrape the name off the label
  talk:
    - Of course the cell is empty.
    - Those boots are very shiny
    - I don't trust this captain an inch.
    - One hour too late, typical
  topics:
    honest:
      - does he seem to be lying?
      - is he telling the truth?
      - is he bluffing?
      - would he really shout?
      - is he honest?
      - does he really know?
    bars:
      - can I reach him?
      - can they get out?
      - how strong are the bars?
      - could we silence him?
      - are they armed?
      - is their cell locked?
    others:
      - are the other cells occupied?
      - is anyone else awake?
      - who else is here?
      - did anyone else see?
      - are there other prisoners?
      - who is in the next cell?
anteroom:
  choices:
    tiptoe:
      - sneak past
      - tiptoe across
      - slip behind him
      - I dart over when his back is turned.
      - We time his pacing and creep to the green door.
      - I steal across the floor on my toes.
      - I count the king's steps and move as he wheels away.
      - Holding our breath, we pad along in Walfrip's blind spot until we reach the handle.
      - stealth past the king
      - '"When he turns, we go."'
      - '"Boots off. Stay behind him."'
      - I mouth, "Now, while he's facing away."
      - '"Quick and quiet, straight to the door."'
      - '"Match his steps and he''ll never hear us."'
    lull:
      - sing a lullaby
      - hum softly
      - soothe the king
      - I croon a sleepy tune from the dark.
      - We try to lull him with music.
      - I murmur an old cradle song.
      - I play a slow gentle melody to make him drowsy.
      - The man hasn't slept in years, so I keep out of sight and sing until his eyelids droop.
      - sing him to sleep lol
      - '"Hush-a-bye, Majesty, close your eyes."'
      - '"What he needs is a lullaby."'
      - I sing under my breath, "Sleep, sleep, the night is deep."
      - '"Let me try a little tune on him."'
      - '"Mmm, mmm, rest your weary head."'
    pebble:
      - throw a stone
      - make a diversion
      - lob some gravel
      - I flick a chip of rock down the slope.
      - We distract him with a clatter.
      - I chuck something so he goes to investigate.
      - I skim a bit of rubble past him into the dark.
      - To draw the king off from the door, I pitch a small stone where it will rattle.
      - throw a rock to distract him
      - '"Let''s give him a noise to chase."'
      - '"Fetch, Your Majesty."'
      - I pick up a pebble. "Watch him jump."
      - '"A little clatter down there should shift him."'
      - '"I''ll throw this, and he''ll go and look."'
    linger:
      - wait him out
      - stay hidden
      - sit tight
      - I settle down in the shadows until he leaves.
      - We hold our position.
      - I do nothing and let the king tire himself.
      - We lie low for an hour rather than risk it.
      - He can't pace all night, so I crouch out of sight and bide my time.
      - just wait til he leaves
      - '"Patience. He has to go to bed sometime."'
      - '"Nobody move until he''s gone."'
      - I sit against the wall. "We can spare an hour."
      - '"Let him walk it off."'
      - '"Too risky. We wait."'
    ghost:
      - pretend to be a ghost
      - haunt the king
      - play King Hollern's ghost
      - I cover myself in lime and moan
      - pose as a spirit
      - we act like the dead
      - speak as a phantom
      - '"Walfrip, I am Hollern."'
      - '"Woooo. Go to bed."'
      - '"I am the ghost of your victims."'
    cup:
      - offer him a sleeping draught
      - drug the king
      - spike his cup
      - I leave the draught on the bench
      - put the king to sleep
      - we dose his drink
      - slip him the potion
      - '"Drink this, Majesty."'
      - '"This will help you sleep."'
      - '"A nightcap for the king."'
    dream:
      - tell the king I am a dream
      - convince him he is asleep
      - pretend to be a dream
      - I whisper that he is dreaming.
      - say we are part of his dream
      - We persuade him that he has dropped off.
      - act like a figment
      - '"You are dreaming, sire."'
      - '"Hush. You are asleep at last."'
      - '"This is only a dream, Majesty."'
    regicide:
      - stab the king
      - assassinate the king
      - take Walfrip hostage
      - kill him
      - I cut the king's throat.
      - attack the king
      - We murder Walfrip.
      - '"Die, tyrant!"'
      - '"I could end him right now."'
      - '"One thrust and it''s over."'
  ideas:
  questions:
    - How long until dawn?
  talk:
    - So that's Walfrip.
    - He looks smaller than on the coins
    - I almost feel sorry for him.
    - I'm not laying a finger on that nightshirt
  topics:
    door:
      - is the green door locked?
      - how far is the door?
      - is there another way in?
      - is there any cover?
      - can we get round him?
      - where does he turn?
    armed:
      - is the king armed?
      - how many bodyguards are there?
      - could we kill him?
      - what is he muttering?
      - has he seen us?
      - could we take him hostage?
    light:
      - how dark is it?
      - how well can he see?
      - is there any light?
      - are there shadows?
      - could he see our faces?
      - is there a lamp?
studio:
  choices:
    swap:
      - swap them
      - accept Osk's offer
      - make the switch
      - I have the two men trade coats.
      - We leave the old servant as a decoy.
      - I agree to the colour-grinder's sacrifice.
      - I thank the old man and hand him the painter's clothes.
      - One willing death beats five, so we let Osk wear the hood and keep the count right.
      - ok osk takes his place
      - '"You''re a brave man, Osk. Put on his coat."'
      - '"If you''re sure, grandfather, then it''s you."'
      - I grip his shoulder. "We won't forget this, Osk."
      - '"He''s offering, Massierto. Let him do it."'
      - '"One instead of five. Change clothes, quickly."'
    wheel:
      - free everyone
      - spin the wheel
      - start a riot
      - I go out and crank the cells open.
      - We release all the prisoners.
      - I throw my weight on the spokes.
      - We stage a mass breakout and damn the garrison.
      - Nobody hangs for us tonight, so I unlock all forty doors and let chaos cover our escape.
      - open all the cells yolo
      - '"Everybody leaves tonight."'
      - '"Forty cells it is. Help me with that wheel."'
      - I roll up my sleeves. "Let's empty this prison."
      - '"No, Osk, nobody''s dying for him. We let them all out."'
      - '"She can''t count what isn''t there. Open the lot."'
    drag:
      - grab the painter
      - force him out
      - haul him off
      - I sling Massierto over my shoulder.
      - We take him whether he likes it or not.
      - I seize his collar and march him to the door.
      - I bully the artist into coming and accept the reprisals.
      - We were paid for one man, so I pull him away from his easel and leave his neighbours to the lottery.
      - just kidnap him, 5 hang whatever
      - '"You''re coming, like it or not."'
      - '"Your neighbours aren''t my problem, painter. Move."'
      - I twist his arm. "Walk or be carried."
      - '"Odile did the sum. The five will have to hang."'
      - '"I wasn''t asking, Massierto."'
    feign:
      - fake his death with the sleeping draught
      - drug Massierto so he looks dead
      - give him the draught
      - I dose the painter and call it a fever
      - use the potion to feign death
      - we knock him out with the draught and report him dead
      - have him drink the poppy
      - '"Drink this and die for a bit."'
      - '"Take the draught. They''ll think you''re dead."'
      - '"One spoonful, and you''re a corpse."'
    daub:
      - fake his death with red paint
      - paint him to look dead
      - make him up as a corpse
      - I daub him with blood and pallor
      - have him play dead
      - we stage a suicide with paint
      - use his colours to fake it
      - '"Paint yourself dead."'
      - '"Lie down and stop breathing."'
      - '"Can you do a corpse?"'
      - paint spots on Massierto so it looks like fever
      - make him look as if he died of plague
  ideas:
    - slash the king's portrait
    - bandage Osk's wrist
    - volunteer to hang in his place myself
  talk:
    - Listed as a bucket, poor man.
    - Those are vampire bites, surely
    - There's no good answer here.
    - I don't want anybody's death on my conscience
  topics:
    window:
      - is there a window?
      - is there another door?
      - what is in the room?
      - is there a chimney?
      - are we locked in?
      - can we be heard?
    alike:
      - are they the same height?
      - do they look alike?
      - would the hood hide him?
      - would the hangman notice?
      - is the likeness good?
      - could anyone tell?
    numbers:
      - how many would die?
      - which way kills fewest?
      - how many prisoners would get clear?
      - what does each choice cost?
      - how many are in the forty cells?
      - what is the least bad?
    dummy:
      - dress a straw dummy in his smock
      - paint a fake Massierto on the cell wall to fool the count
      - build a dummy for the cell
      - could a dummy fool the count?
      - what about a bolster in the bed?
      - can we leave a decoy?
warden:
  choices:
    sell:
      - betray the Baileymen
      - reveal the flue
      - take her deal
      - I tell her about the rinsing tank.
      - We sell out the smugglers.
      - I sketch Mother Tench's tunnel in her ledger.
      - I trade the secret passage for the painter's life.
      - It sickens me, but I inform on the laundry gang so that no prisoner has to hang.
      - snitch on tench
      - '"It''s an old lava flue, behind the laundry."'
      - '"You have a bargain, Warden. I''ll show you the hole."'
      - I lower my eyes. "Look behind the rinsing tank."
      - '"Write down the fever, Skerrit, and I''ll talk."'
      - '"Forgive me, Mother Tench. They come in through the water."'
    pin:
      - shoot the pin
      - drop the quicklime
      - hit the hopper
      - I loose an arrow at the iron peg.
      - We dump the lime on their heads.
      - I hurl my knife at the bolt above them.
      - I take aim at the fastening over the guards.
      - While she talks I line up a shot to bring the whole white load down on the felts.
      - snipe the hopper pin
      - '"Look up, Warden."'
      - '"Shut your eyes, everyone. It''s about to snow."'
      - I raise my bow. "Bad place to put a chair."
      - '"One pin holds all that lime? Watch this."'
      - '"Have some quicklime, Skerrit."'
    fumes:
      - smoke bomb
      - throw the pot
      - make a smokescreen
      - I light the pot and bowl it at her feet.
      - We vanish in a cloud.
      - I fill the ramp with choking fumes.
      - I kick the smoking thing under her seat and run through the murk.
      - Alarm or no alarm, I set off the bomb so we can slip by while they're blinded.
      - pop smoke n run
      - '"Hold your breath. Smoke!"'
      - '"Try not to cough, gentlemen."'
      - I light the fuse. "A present for you, Warden."
      - '"Let''s see you count us in a fog."'
      - '"Stay close to me when the smoke comes up."'
    charge:
      - attack
      - fight them
      - charge the line
      - I draw steel and rush the felts.
      - We cut our way out.
      - I lower my shoulder and plough into the guards.
      - I answer the Warden with my sword.
      - There will be no bargain, so we put the painter behind us and hit their rank head on.
      - screw it we fight
      - '"No deal, Skerrit. Draw!"'
      - '"Out of our way, or we go over you."'
      - I ready my weapon. "Stay behind me, Massierto."
      - '"At them!"'
      - '"You should have brought more men, Warden."'
    ledger:
      - snatch her ledger
      - take the ledger hostage
      - grab the book
      - I dangle her ledger over the edge
      - threaten to burn the ledger
      - we steal her accounts
      - seize the ledger
      - '"Stand aside or the book goes."'
      - '"Nice ledger. Long drop."'
      - '"How is your memory, Warden?"'
    lie:
      - give her a made-up location
      - lie about the flue
      - invent a secret tunnel
      - I describe a false way in
      - bluff about the hole
      - we send her to the wrong place
      - make something up
      - '"It''s behind the chapel."'
      - '"They come in by the drains."'
      - '"Try the kitchen chimney."'
    chancellor:
      - '"Your chancellor is a vampire"'
      - '"The chancellor is drinking your prisoners."'
      - '"Ask yourself who bit Osk."'
      - tell her about the vampire
      - expose the chancellor
      - I tell her about the holes in Osk's wrist.
      - reveal that the chancellor feeds on inmates
      - We trade her the chancellor's secret.
      - warn her about the gentleman from court
      - say a vampire has been visiting her cells
  ideas:
    - bribe the Warden
    - run back down the ramp
    - surrender
  talk:
    - She brought her own chair.
    - I could never betray Mother Tench
    - This woman scares me more than the king.
    - We were so close
    - '"I am no informer, Warden."'
    - '"We don''t sell our friends."'
  topics:
    rank:
      - how many felts are behind her?
      - can we take them?
      - are they armed?
      - is there a way round?
      - how wide is the ramp?
      - what are our chances?
    above:
      - how much lime is there?
      - would the lime hit us?
      - how high is the hopper?
      - what would the lime do?
      - can the pin be reached?
      - how hard is the shot?
    reach:
      - how far away is she?
      - could I reach the ledger?
      - where is the alarm cord?
      - how close is the edge?
      - is she armed?
      - could we grab her?
ramp:
  choices:
    barrow:
      - shove the barrow
      - roll the cart
      - launch the wheelbarrow
      - I kick the handcart into them.
      - We send a load of lime rolling at their legs.
      - I tip the barrow down the slope.
      - I grab the handles, take a run and let go.
      - To bowl over several guards at once I heave the loaded trolley at their line.
      - push the wheelbarrow at em
      - '"Mind your shins!"'
      - '"Lime delivery, Sergeant!"'
      - I seize the barrow. "Coming through!"
      - '"Help me get this cart rolling."'
      - '"Let''s play skittles."'
    tip:
      - tip the hopper
      - hit the hopper
      - dump the lime on them
      - I knock out the pin
      - spill the quicklime
      - shoot the hopper
      - empty it over them
      - '"Heads!"'
      - '"Have some lime."'
      - '"Wait for it. Now!"'
    sever:
      - cut the alarm cord
      - beat her to the cord
      - stop Skerrit
      - I slash the cord
      - race her to the alarm
      - sever the line
      - shoot the cord
      - '"Not the cord!"'
      - '"Oh no you don''t."'
      - '"Stop her!"'
  ideas:
    - hand Massierto a knife
    - throw Skerrit's chair
    - take the ledger hostage
    - smash the lamps
  questions:
    - How many felts are left?
    - Where is Skerrit now?
    - Is Massierto safe?
    - How close is the edge?
  talk:
    - Quietest fight I've ever been in.
    - Massierto is no help at all
    - She really did take the chair.
    - This ramp is awfully steep
exits:
  choices:
    dive:
      - back to the flue
      - swim out
      - the smugglers' tunnel
      - I lead him back to the flooded passage.
      - We leave by Mother Tench's route.
      - I turn round and make for the lava tube.
      - We go underwater and come up in the laundry.
      - The sentries can't watch what they don't know about, so we retrace our steps to the Baileymen's hole.
      - go out thru the flue
      - '"Back inside. We''ll use the Baileymen''s door."'
      - '"Can you swim, Massierto?"'
      - I turn on my heel. "The flue, quickly."
      - '"Deep breath, painter. We''re going out wet."'
      - '"Next stop, the rinsing tank."'
    tub:
      - hide in a tub
      - take the ore wagon
      - use Holt's carts
      - I burrow under the tarpaulin.
      - We stow away among the ore.
      - I bundle the painter into a mine cart.
      - We let the miners wheel us past the sentries.
      - The guild is on our side, so we lie flat in one of their loads and get driven across.
      - hop in the minecart
      - '"Into the tub, and think like a rock."'
      - '"Holt''s people will roll us out."'
      - I lift the tarp. "Your carriage, maestro."
      - '"Room for a few more in that wagon, driver?"'
      - '"We leave with the ore."'
    chute:
      - slide down
      - jump in the chute
      - ride the planks
      - I dive feet first down the spoil run.
      - We toboggan down the mountainside.
      - I push the painter onto the slide and follow.
      - I sit on the boards and shove off.
      - While nobody is looking we go out the way the rubble does, on our backsides.
      - wheee down the slide
      - '"Down the chute, Massierto. Elbows in."'
      - '"See you at the bottom."'
      - I swing my legs onto the planks. "Mind the splinters."
      - '"If it''s good enough for rubble, it''ll do for us."'
      - '"Sit down and slide!"'
    hatch:
      - lift the hatch
      - force the cover
      - prise it open
      - I heave the iron lid up.
      - We wrench the shutter off the chute.
      - I brace the trapdoor on my shoulders while the rest slide.
      - I get my fingers under the metal and strain.
      - They've sealed the slide, so I raise the plate by main strength and keep it there until everyone's through.
      - hold the hatch open for evry1
      - '"I''ll hold it. Get under!"'
      - '"Help me get this lid up."'
      - I grunt under the iron. "Go, I can't keep it open long!"
      - '"No hatch is stopping us. Heave!"'
      - '"Crawl through while I take the weight, Massierto."'
    sprint:
      - run for it
      - sprint across
      - cross the drawbridge
      - I bolt for the road.
      - We dash straight at the sentries.
      - I grab the painter's wrist and race over the span.
      - We leg it across before they can raise the thing.
      - It's only eighty paces, so we put our heads down and charge for the far end.
      - book it over the bridge
      - '"Run, Massierto, run!"'
      - '"Over the bridge, and stop for nothing."'
      - I break cover. "Race you to the road!"
      - '"Straight across before they wind it up."'
      - '"Fast as you can, right through the sentries."'
    friar:
      - disguise Massierto as a friar
      - dress him in the habit
      - walk out as monks
      - I put the robes on him
      - leave in disguise
      - we stroll out as confessors
      - use the habits
      - '"Put this on, Brother."'
      - '"Hoods up, and pray."'
      - '"Bless you, sentry."'
  ideas:
    - shoot the men at the windlass
    - dress Massierto as a guard
    - signal Odile with a lamp
    - climb up to the summit
    - set the loading stage alight
  talk:
    - Fresh air at last.
    - That bridge has no cover at all
    - I don't like the look of that chute.
    - '"Nearly there, painter."'
  topics:
    sentries:
      - how many sentries are there?
      - where does the chute end?
      - how far is the kiln?
      - are the sentries armed?
      - which way is quickest?
      - is there any cover?
    painter:
      - how is Massierto holding up?
      - can he run?
      - is the painter all right?
      - can he swim?
      - is he fit enough?
      - will he manage?
    traffic:
      - who else uses the bridge?
      - is anyone crossing?
      - who do the sentries let by?
      - is there any traffic?
      - do they check everyone?
      - could we walk out?
gallows:
  choices:
    shoot:
      - shoot the rope
      - sever the noose
      - take the shot
      - I nock an arrow and aim above his head.
      - We try a last desperate rescue.
      - I fling my dagger at the cord.
      - I steady my crossbow on a spectator's shoulder and fire.
      - It will probably kill us, but I let fly at the hemp so he drops onto the planks.
      - robin hood the rope
      - '"Not today, hangman!"'
      - '"One arrow. Give me room."'
      - I draw and breathe out. "Hold still, Massierto."
      - '"When the rope parts, grab him."'
      - '"I didn''t come all this way to watch him swing."'
    witness:
      - watch in silence
      - pay my respects
      - give up
      - I take off my hat.
      - We stand in the crowd and do nothing.
      - I lower my weapon and let it happen.
      - I bow my head and say a prayer for him.
      - There's no sense in all of us dying, so we stay among the onlookers and see him to the end.
      - nothing we can do, just watch
      - '"Forgive us, Massierto. We were too slow."'
      - '"It''s over. Hats off."'
      - I hold my cap to my chest. "Goodbye, painter."
      - '"Put it away. We can''t save him."'
      - '"The least we can do is bear witness."'
    lever:
      - pull the lever
      - open the trapdoor
      - drop them through
      - I kick the lever
      - spring the trap
      - work the drop
      - use the trapdoor
      - '"Mind the gap."'
      - '"Going down."'
      - '"Stand just there."'
    noose:
      - swing on the rope
      - grab the noose and swing
      - kick them from the rope
      - I swing out over the drop
      - use the rope
      - leap for the rope
      - swing into them
      - '"Coming through!"'
      - '"Lend me that rope."'
      - '"Boots first!"'
  ideas:
    - yell that the volcano is erupting
    - wave a forged pardon
    - incite the crowd to riot
    - bribe the hangman
    - pick pockets among the spectators
  questions:
    - What are the odds?
  talk:
    - A critic to the last.
    - That drum is horrible
    - We wasted too much time.
    - That's a lot of soldiers
  topics:
    king:
      - is the king here?
      - how far away is the scaffold?
      - can I see Odile anywhere?
      - how big is the crowd?
      - who is watching?
      - can we get closer?
    rope:
      - how thick is the rope?
      - how hard is the shot?
      - is there a clear shot?
      - is the noose on?
      - could an arrow cut it?
      - is there any wind?
    time:
      - how long have we got?
      - when do they drop him?
      - is there any time?
      - have they started?
      - can it be delayed?
      - is it too late?
kiln:
  choices:
    deliver:
      - hand him over
      - finish the job
      - collect our fee
      - I escort the painter to Odile.
      - We turn him over to the Alliance.
      - I take his elbow and steer him to the coach.
      - We bring him to our patron as agreed and get paid.
      - Even a false heir beats Walfrip, so I see him into her carriage and hold out my hand for the purse.
      - give him to odile get paid
      - '"Here''s your painter, Madam Varn."'
      - '"Sorry, Massierto. A contract is a contract."'
      - I nudge him on. "Your carriage awaits."
      - '"Paint the boy. He can''t be worse than Walfrip."'
      - '"Come along, she''s waiting, and so is my silver."'
    release:
      - let him go
      - set him free
      - send him south
      - I point him at the goat path.
      - We forgo the money and let him vanish.
      - I turn my back while he slips away.
      - I give the painter my cloak and tell him to make for the hills.
      - No purse is worth ten thousand lives, so we'll tell Odile that we lost him.
      - let the guy run, forget the money
      - '"Go on, before she sees you."'
      - '"Then she''d better not ask you. Head south."'
      - I step aside. "I never saw which way you went."
      - '"Hang the fee. You''re a free man, Massierto."'
      - '"We didn''t break you out of one cell for another. Run."'
    commission:
      - tell him to paint the boy badly
      - commission an honest portrait
      - hire him to paint the truth
      - I pay him to botch the heir
      - have him paint the boy as he is
      - we give him a commission of our own
      - sabotage the portrait
      - '"Paint him as he really is."'
      - '"I have a commission for you first."'
      - '"Give him his own chin."'
  ideas:
    - ask him to paint my portrait
    - steal Odile's carriage
    - break his painting hand
    - sell him back to Walfrip
    - hide in the kiln and sleep
  talk:
    - Odile never mentioned any of this.
    - Ten thousand people, for a jaw
    - I knew there'd be a catch.
    - That's a fancy carriage
  topics:
    seen:
      - has Odile seen us?
      - is she alone?
      - can she hear us?
      - who is in the carriage?
      - could he get away unseen?
      - is anyone following?
    fee:
      - do we still get paid?
      - what about our fee?
      - what did we promise?
      - will she pay if he goes?
      - can we have both?
      - what was the bargain?
    south:
      - where does the track go?
      - would he survive alone?
      - how far is the border?
      - would they catch him?
      - is the track safe?
      - what is to the south?
    swindle:
      - tell Odile he died and keep the money
      - could we lie to Odile and still be paid?
      - can we take the fee and let him go?
      - would she pay if we said he was dead?
      - can we cheat her?
      - could we get the money first?
nephew:
  choices:
    coach:
      - train the boy
      - give him advice
      - coach Florian
      - I run him through the basics of burglary.
      - We give the lad a crash course.
      - I show him how to move quietly and tie a proper knot.
      - I push my plate aside and share every tip I have.
      - If he's going regardless, I spend an hour preparing him so he has some chance.
      - help the kid w some pointers
      - '"Sit down, Florian, and listen carefully."'
      - '"First rule: if they catch you, say nothing."'
      - I sigh. "Yes, there's plenty you ought to know."
      - '"Lesson one, lad. That is not a climbing rope."'
      - '"You have an hour of my time. Take notes."'
    filch:
      - steal the book
      - pick his pocket
      - swipe the list
      - I palm the notebook.
      - We relieve him of those names.
      - I bump into him and dip his coat.
      - I talk him into handing over his aunt's little book.
      - He's sure to be caught, so I make certain the list of her friends isn't on him.
      - yoink the book
      - '"Let me see that book a moment, Florian."'
      - '"You''re not carrying those names up there. Give it here."'
      - I hug him, one hand in his pocket. "Good luck, lad."
      - '"Keep him talking while I lift the notebook."'
      - '"That list stays with me."'
    eat:
      - ignore him
      - finish my supper
      - brush him off
      - I carry on chewing.
      - We pay the boy no attention.
      - I shrug and reach for the bread.
      - I keep my eyes on my stew until he leaves.
      - We've said no once, so I wave him away and get on with my meal.
      - not my problem keep eating
      - '"Go away, Florian. I''m having dinner."'
      - '"Nothing comes to mind. Pass the salt."'
      - I don't look up. "Shut the door behind you."
      - '"Not our business, boy."'
      - '"My soup''s getting cold."'
  ideas:
    - tie him up with his own clothesline
    - go with him after all
    - get Florian too drunk to climb
    - go and shout at his aunt
    - leave town tonight
  talk:
    - This kid is doomed.
    - A clothesline, oh dear
    - I can't believe she's sending him.
    - Now I feel bad
  topics:
    pocket:
      - where is the book?
      - which pocket is it in?
      - could I reach the book?
      - is he watching it?
      - how big is the book?
      - would he notice?
    room:
      - is anyone listening to us?
      - who else is in the inn?
      - are we overheard?
      - is it safe to talk?
      - are there spies here?
      - who is nearby?
    chances:
      - does he stand a chance?
      - will he make it?
      - can he be talked out of it?
      - would training help?
      - is he going to die?
      - how far will he get?
taken:
  choices:
    warn:
      - warn Odile
      - run to the chandlery
      - get there first
      - I sprint for the candle shop.
      - We dash across town to alert his aunt.
      - I try to reach her before the guards do.
      - I tear through the back streets toward that light.
      - She has no idea they're coming, so we run flat out to get her away in time.
      - go save odile quick
      - '"Odile doesn''t know. Run!"'
      - '"We have to beat them to the candle shop."'
      - I grab my boots. "Someone has to tell her."
      - '"I won''t leave Madam Varn to the felts."'
      - '"We owe his aunt a warning, at least."'
    roofs:
      - out the window
      - flee over the rooftops
      - escape across the tiles
      - I climb onto the slates.
      - We save our own skins and go over the housetops.
      - I leap from gable to gable.
      - I throw up the sash and scramble away among the chimneys.
      - With the street blocked, we take the high road out of town and don't look back.
      - parkour outta here
      - '"The window. Now."'
      - '"Odile''s on her own. Up onto the tiles."'
      - I swing over the sill. "Mind the gutter."
      - '"They''re watching the street, not the roofs."'
      - '"Time we left Wentzmor, by way of the chimneys."'
    brazen:
      - turn myself in
      - tell the truth
      - plead innocence
      - I walk downstairs with my hands up.
      - We explain to the guards that we refused the job.
      - I give the felts a full statement.
      - I go out to meet them and cooperate.
      - We've done nothing wrong, so I come clean about the whole offer and how we turned it down.
      - just talk to the guards, we said no
      - '"Officer, she asked us and we refused."'
      - '"I''ve nothing to hide. I''ll tell you all of it."'
      - I open the front door. "I believe I'm on your list. Let me explain."
      - '"We had no part in it, sergeant."'
      - '"Don''t strike, we''re coming down to talk."'
  ideas:
    - hide under the bed
    - swap clothes with the potboy
    - barricade the stairs
    - set the inn on fire
    - go and break Florian out
  talk:
    - The second turn, poor boy.
    - I knew this would happen
    - So much for staying out of it.
    - I hate those felt shoes
  topics:
    street:
      - how many guards are outside?
      - is Florian alive?
      - how far is the candle shop?
      - is there a cellar?
      - is there a back door?
      - how long have we got?
    roofs:
      - how high is the window?
      - are the roofs safe?
      - where do the roofs lead?
      - how wide are the gaps?
      - is anyone on the roofs?
      - can we reach the wall?
    aunt:
      - have they reached Odile?
      - does Odile know?
      - is there time to warn her?
      - is she in danger?
      - who else is on the list?
      - will they get her?
guardroom:
  choices:
    keys:
      - throw the keys
      - knock down the key rack
      - scatter the keys
      - I fling the keys up
      - make a clatter
      - tip the rack over
      - toss the key ring
      - '"Catch!"'
      - '"Mind these don''t jingle."'
      - '"Oops, keys."'
    floor:
      - spill the oil
      - kick over the oil can
      - grease the floor
      - I pour oil under them
      - make them slip
      - oil the flagstones
      - tip the hinge oil
      - '"Watch your step."'
      - '"Slippery, isn''t it?"'
      - '"Let''s see you skate."'
deadcart:
  topics:
    suspects:
      - does she suspect?
      - does she believe us?
      - is she fooled?
      - has she guessed?
      - does she know who we are?
      - is she suspicious?
    fear:
      - is she afraid of anything?
      - why is she keeping her distance?
      - does she have a weakness?
      - is she squeamish?
      - will she touch him?
      - how close is she?
    caught:
      - what if he flinches?
      - what if it fails?
      - what if he wakes?
      - could we fight them?
      - how many guards are there?
      - can we run for it?
  choices:
    allow:
      - let her prick him
      - distract her
      - cover the twitch
      - I keep her talking while she tests him
      - allow the pin
      - we stand back and cough
      - draw her eye
      - '"Go ahead, Warden."'
      - '"Is that ledger all your own work?"'
      - '"Test him, by all means."'
    hand:
      - take the pin myself
      - put my hand under the sheet
      - swap my hand for his
      - I let her stab me instead
      - shield him with my arm
      - offer my own flesh
      - bear the pin
      - '"Try the hand, Warden."'
      - '"This one''s nearest."'
      - '"I''ll take it for him."'
    spots:
      - say it was spotted fever
      - paint spots on him
      - warn her that it is catching
      - I tell her he died of plague
      - dab on a rash
      - we claim he is contagious
      - mention the fever
      - '"Careful, it''s spotted fever."'
      - '"I wouldn''t touch him. Plague."'
      - '"It''s very catching, Warden."'
stairs:
  topics:
    far:
      - how far is it?
      - how many turns are left?
      - are we nearly there?
      - how steep is it?
      - how long will it take?
      - where is the exit?
    about:
      - is there anything to carry him on?
      - what is lying about?
      - is there a cart?
      - what can we use?
      - is there a lift?
      - is there a stretcher?
    shamming:
      - is he shamming?
      - is he hurt?
      - can he walk?
      - how heavy is he?
      - is he ill?
      - is he really that tired?
  choices:
    carry:
      - carry him
      - put him on my back
      - piggyback
      - I sling the painter over my shoulder
      - haul him up
      - we lift him
      - pick him up
      - '"Climb on."'
      - '"Up you come."'
      - '"I''ll carry you, then."'
    breather:
      - let him rest
      - wait for him
      - take a breather
      - I sit down beside him
      - go at his pace
      - we stop for a while
      - give him time
      - '"Catch your breath."'
      - '"Take your time."'
      - '"We''ll wait."'
    trolley:
      - use the trolley
      - put him on the bread trolley
      - wheel him up
      - I load him on the cart
      - push him in the trolley
      - we roll him up the ramp
      - fetch the trolley
      - '"Get on the trolley."'
      - '"Your carriage, maestro."'
      - '"Sit there and be bread."'
bridge:
  choices:
    pawl:
      - shoot the windlass
      - break the pawl
      - jam the winch
      - I aim for the ratchet
      - smash the windlass
      - stop the bridge rising
      - shoot the men at the windlass
      - '"Get the windlass!"'
      - '"Hold on to something."'
      - '"One good knock."'
    tub:
      - shove the ore tub
      - roll a tub at them
      - push the wagon
      - I send the ore cart across
      - ram them with the tub
      - tip the ore
      - use the tub
      - '"King''s ore, coming through!"'
      - '"Mind your toes."'
      - '"Help me with this tub."'
street:
  choices:
    straw:
      - set the straw on fire
      - throw a lamp
      - burn the street
      - I torch the straw
      - start a fire
      - smash a lantern at their feet
      - light the straw
      - '"Warm enough?"'
      - '"Fire!"'
      - '"Mind your slippers."'
    din:
      - bang the gong
      - make a din
      - ring the dinner gong
      - I make all the noise I can
      - beat the gong
      - wake the town
      - raise a racket
      - '"Dinner!"'
      - '"Wake up, Wentzmor!"'
      - '"How''s this for quiet?"'
odile:
  topics:
    alliance:
      - what happened to the old royal family?
      - who are you?
      - what is the Lionheart Alliance?
      - who do you work for?
      - what do you want?
      - who should be king?
    painter:
      - what does Massierto look like?
      - why do you want him?
      - who is the painter?
      - why is he worth it?
      - what did he do?
      - will he come willingly?
    count:
      - how does the count work?
      - who gets hanged?
      - can the count be fooled?
      - why five?
      - what about the other prisoners?
      - can we avoid the reprisals?
    guards:
      - how many guards are in there?
      - how is it guarded?
      - what are the dangers?
      - is there an alarm?
      - who is the Warden?
      - what are we up against?
    ways:
      - how do we get in?
      - is there a secret way?
      - who can help us?
      - do you have a plan?
      - do you have a map?
      - where do we start?
      - How do we get inside?
    fee:
      - when do we get paid?
      - where do we bring him?
      - is there an advance?
      - where is the lime kiln?
      - what is the pay?
      - what if he dies?
    conscience:
      - Five innocents for one painter? How do you sleep?
      - how can you justify it?
      - is he worth five lives?
      - don't you feel guilty?
      - does it not trouble you?
      - have you no conscience?
    commission:
      - What will you do with him once he is out?
      - why do you want him?
      - what is the commission?
      - what do you need a painter for?
      - what happens to him afterwards?
      - what will he paint?
    warden:
      - Who is the Warden?
      - tell me about the Warden
      - who runs the prison?
      - can the Warden be bribed?
      - what is the gaoler like?
      - who is in charge of the dungeon?
    substitute:
      - what if we leave a body in his place
      - can we cheat the count?
      - could we swap in a corpse?
      - is there a way that nobody hangs?
      - could we fake his death?
      - how do we save the five?
    map:
      - ask for a plan of the dungeon
      - do you have a map?
      - what is the layout?
      - where is his cell?
      - where is he kept?
      - how deep is he?
florian:
  topics:
    sword:
      - have you ever used that sword?
      - can you fight?
      - is that sword new?
      - have you had any training?
      - have you killed anyone?
      - are you any good?
    aunt:
      - what is your aunt like?
      - does your aunt know you have that?
      - who are you?
      - where are your parents?
      - does she want you to go?
      - do you trust Odile?
    why:
      - why do you want to go?
      - aren't you afraid?
      - do you want to come with us?
      - why not stay at home?
      - do you know you could die?
      - what are you trying to prove?
    plan:
      - what is your plan?
      - how will you get in?
      - what is the clothesline for?
      - how would you do it?
      - how will you get out?
      - do you know the way?
    book:
      - is my name in the book?
      - what is in the book?
      - why bring the book?
      - what if they find the list?
      - whose names are those?
      - can I see the book?
    opinion:
      - Florian, what do you make of all this?
      - what do you think?
      - do you agree with her?
      - how do you feel about the five?
      - is this right, lad?
      - what is your opinion?
tench:
  topics:
    dead:
      - how do you get them written down dead?
      - how do you get people out?
      - can you fake a death?
      - why can't it be done decently?
      - do you have a sleeping draught?
      - how did you save ninety?
      - is there a way to do it so nobody hangs?
      - how do we save the five?
    skerrit:
      - what do you know about the Warden?
      - who is Skerrit?
      - can the Warden be bribed?
      - can she be trusted?
      - does she know about you?
      - what is Skerrit like?
    boy:
      - is that your grandson?
      - who is the boy?
      - are these your family?
      - who does the night run?
      - how old is the lad?
      - who are these six?
    gang:
      - who are the Baileymen?
      - who are you?
      - why do you do it?
      - how long have you done this?
      - is the laundry a front?
      - what do you charge?
    door:
      - where is your door?
      - is there a secret way in?
      - how do you get inside?
      - is it safe?
      - can we get out that way?
      - tell me about the tunnel
    odile:
      - what do you think of Odile?
      - do you know Odile Varn?
      - are you with the Alliance?
      - can we trust our patron?
      - why won't you help Odile?
      - whose side are you on?
holt:
  topics:
    hoist:
      - where does the hoist come out?
      - when does the bread go down?
      - is the hoist safe?
      - how does the hoist work?
      - is there a way out?
      - can it bring us back up?
      - Is there another way out of the mountain?
      - how do we get out again?
    debt:
      - what war was that?
      - how much does the king owe?
      - why hasn't he paid?
      - what is on the slate?
      - why do you hate Walfrip?
      - will you ever get paid?
    anvil:
      - how heavy is the anvil?
      - what are the rules of the test?
      - do I have to carry it?
      - why the anvil?
      - has anyone managed it?
      - is there another way to prove ourselves?
    gaol:
      - what do you know about the gaol?
      - does the dungeon have a weak point?
      - how was it built?
      - what is inside?
      - tell me about the prison
      - any advice?
    strike:
      - why don't you strike?
      - will the miners rise?
      - who are you?
      - what is the Torch & Hammer?
      - will your people help?
      - why not stop work?
clerk:
  topics:
    voice:
      - aren't you allowed to speak?
      - why the cards?
      - can you talk?
      - why so quiet?
      - who are you?
      - what happens if you make a noise?
    visitors:
      - who is allowed in?
      - can we visit a prisoner?
      - are you expecting anyone?
      - what do your other cards say?
      - may we come in?
      - can we see Massierto?
    cold:
      - are you ill?
      - do you have a cold?
      - are you all right?
      - do you need to sneeze?
      - can I help you?
      - what is wrong with your nose?
    guards:
      - how many are in the guardroom?
      - are you alone?
      - how many guards are there?
      - who is behind you?
      - is the guardroom full?
      - are the guards awake?
serrat:
  topics:
    doneen:
      - what did the Doneen ever do to you?
      - who are the Doneen?
      - why hunt them?
      - why hunt shepherds?
      - even the children?
      - isn't the war over?
    yazakir:
      - who are the Yazakir?
      - who are you?
      - how long have you been in here?
      - whose soldiers are you?
      - why were you arrested?
      - where are you from?
    after:
      - what will you do if we free you?
      - will you promise to stop?
      - where will you go?
      - can we trust you?
      - will you leave them alone?
      - would you go home?
    painter:
      - where is Massierto?
      - where did they take him?
      - do you know the painter?
      - is he alive?
      - when did they move him?
      - which way did they go?
    king:
      - have you seen the king?
      - what is Walfrip like?
      - who else is down here?
      - what is ahead of us?
      - does the king come here?
      - any dangers below?
walfrip:
  topics:
    sleep:
      - why can't you sleep?
      - when did you last sleep?
      - are you tired?
      - what keeps you awake?
      - why are you up?
      - would you like to sleep?
    painter:
      - why hang Massierto?
      - will you pardon the painter?
      - do you like the portrait?
      - must he die?
      - will you spare him?
      - what did he do to you?
    silence:
      - why do you like silence?
      - why the straw?
      - why must everyone whisper?
      - what are you listening for?
      - what are you afraid of?
      - why the felt shoes?
    court:
      - who is the gentleman from court?
      - who do you trust?
      - tell me about your chancellor
      - who visits the prisoners?
      - have you any friends?
      - who runs the kingdom?
    pardon:
      - will you pardon the painter?
      - kneel and beg for a pardon
      - would you spare him?
      - can you show mercy?
      - will you let him go?
      - why not release him?
      - will you pardon Massierto?
massierto:
  topics:
    portrait:
      - what does the portrait look like?
      - how did you make it last?
      - is it finished?
      - is it any good?
      - why paint the king?
      - what did you paint?
    brush:
      - why is that brush sharpened?
      - were you going to fight?
      - did you have a plan?
      - are you armed?
      - what were you going to do?
      - what is the brush for?
    other:
      - is there another way out?
      - can nobody die?
      - is there a third way?
      - could we fake it?
      - what else can we do?
      - how do we beat the count?
    wants:
      - what do you want, Massierto?
      - why did you rebel?
      - who are you?
      - where would you go?
      - do you want to be rescued?
      - what will you do now?
    boy:
      - who is the boy?
      - is he really the heir?
      - who was Prince Edelbret?
      - could you paint him badly?
      - why not refuse her?
      - what does Odile want?
    osk:
      - who is Osk?
      - should Osk take your place?
      - what about the old man?
      - would you let him die?
      - is Osk your friend?
      - can we take Osk too?
osk:
  topics:
    gentleman:
      - who was the gentleman from court, Osk?
      - what happened to your wrist?
      - who bit you?
      - what are those holes?
      - why are you unwell?
      - who has been visiting?
    bucket:
      - why are you a bucket?
      - why don't they count you?
      - who are you?
      - how long have you been here?
      - what are you in for?
      - why aren't you in the ledger?
    sure:
      - are you sure?
      - do you really want to die?
      - aren't you afraid?
      - why would you do that?
      - do you mean it?
      - is this what you want?
    field:
      - is there anything you want?
      - any last wish?
      - which field?
      - have you any family?
      - where are you from?
      - what do you miss?
    voice:
      - can you do his voice?
      - will it fool them?
      - let's hear it
      - do you look like him?
      - will the swap work?
      - can you pass for him?
skerrit:
  topics:
    baileymen:
      - what would happen to the Baileymen?
      - why do you want them?
      - what will you do with the flue?
      - would you spare them?
      - who would hang?
      - why do you care about the hole?
    word:
      - will you keep your word?
      - can we trust you?
      - is this a trick?
      - how do we know?
      - will you put it in writing?
      - do you swear?
    knew:
      - how did you know we were here?
      - who told you?
      - were you waiting for us?
      - how did you find us?
      - what gave us away?
      - were we betrayed?
    five:
      - why hang five?
      - how can you do this?
      - have you no conscience?
      - why the count?
      - who are you?
      - do you enjoy it?
    ledger:
      - what is in the ledger?
      - is there a copy?
      - can I see the book?
      - what if the ledger were lost?
      - how do you keep count?
      - is that the only record?
    refusal:
      - what if we will not inform?
      - what if we refuse?
      - and if we say no?
      - what if I won't tell you?
      - or else what?
      - suppose we keep quiet?
mull:
  topics:
    pay:
      - are you paid enough?
      - is this worth dying for?
      - will you stand aside?
      - who are you?
      - can we bribe you?
      - do you want to fight?
    hopper:
      - is that hopper safe?
      - what is over your head?
      - do you know about the pin?
      - why stand under the lime?
      - what is in the hopper?
      - aren't you worried about that?
