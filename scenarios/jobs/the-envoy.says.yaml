# Example lines for the options and topics of the-envoy.yaml. Model-written.
loft:
  choices:
    accept:
      - take the job
      - we're in
      - it's a deal
      - I agree to kill the Legate.
      - We shake the old woman's hand and get ready for the ball.
      - I sigh, scoop up the coins and tell her yes.
      - I push the stocking back to her and promise to do it for nothing.
      - I hate the work, but four thousand lives are too many, so we sign on.
      - yeah ok we'll do it
      - '"Voth will be dead before midnight."'
      - '"Keep your silver, Maev. You''ll need it on the road. We''ll see to him."'
      - '"Fine. I don''t like it, but you have your assassins."'
      - '"I can hardly say no, can I? Start packing, grandmother."'
      - '"No need to pay us. He won''t live to sign."'
      - '"Very well. I will do it."'
      - '"Very well, you have your assassin."'
    refuse:
      - turn her down
      - no deal
      - decline the job
      - I shake my head and leave.
      - We want no part in an assassination.
      - I slide the coins back and head for the door.
      - I tell her gently that she must find someone else.
      - However good the cause, we won't murder a stranger, so we walk out of the loft.
      - nah not doing this
      - '"I''m sorry for your people, but the answer is no."'
      - '"We aren''t cutthroats, Maev."'
      - '"Not for all the silver in Murno."'
      - '"Thank you for thinking of us, elder, but we must pass."'
      - '"I wish I could help. I can''t." I put on my hat.'
    haggle:
      - haggle with her
      - raise the fee
      - demand better pay
      - I bargain for a higher price.
      - We point out the risk and push for extra coin.
      - I count the silver and tell her it falls short.
      - I hold out for a bigger purse before agreeing.
      - With a palace full of soldiers to get through, I try to squeeze a larger reward from the clan.
      - 60 is low gimme more
      - '"Not for sixty, I won''t."'
      - '"Double it and we''ll talk."'
      - '"No deal, unless you have another stocking."'
      - '"A Legate costs more than this, Maev."'
      - '"Half of these are buttons. Can''t you do better?"'
    inquire:
      - Voth's crimes?
      - why kill him
      - ask about Voth
      - I ask whether he deserves it.
      - We want to know what the Legate is guilty of.
      - I press her about the target's past.
      - I get Maev to explain her grudge against this envoy.
      - Before deciding, I need to hear what harm the man has caused her people.
      - whats this guy even done
      - '"What did he ever do to you?"'
      - '"Is he a wicked man, or only in the way?"'
      - '"Tell me why Ishmerai Voth should die."'
      - '"Has the Legate blood on his hands?"'
      - '"I like to know a man''s sins first. Name them."'
  ideas:
    - I blow the horn
    - suggest stealing the treaty instead
  talk:
    - Four thousand is a lot of people.
    - She's brave to wear that horn.
    - This loft stinks of tanning.
    - Midnight isn't far off.
  topics:
    watched:
      - I check the street for spies
      - were we followed?
      - is anyone listening?
      - is this place safe?
      - is the street watched?
      - who else is here?
    honest:
      - is she lying?
      - can we trust her?
      - is she hiding something?
      - does she seem honest?
      - is she telling us everything?
      - does she look nervous?
    time:
      - what time is it?
      - how long until midnight?
      - how long have we got?
      - when is the ball?
      - how far is the palace?
      - is there time to prepare?
prepare:
  choices:
    finery:
      - fancy clothes
      - the silks
      - a disguise
      - I take the formal outfit.
      - We dress up as courtiers.
      - I shake out a velvet coat and good shoes.
      - I pull a ball gown from behind the stone.
      - To pass among the nobility we will need the right costume, so I pack it.
      - grab the posh clothes
      - '"We can''t go to a ball in these rags."'
      - '"Hand me the doublet."'
      - '"How do I look?" I put on the finery.'
      - '"Silk and lace for me tonight."'
      - '"Evening dress will open more doors than steel."'
    crossbow:
      - the little bow
      - ranged weapon
      - bow and quarrels
      - I take the crossbow.
      - We bring something that shoots.
      - I strap the tiny bow to my forearm.
      - I check the string and pocket a few bolts.
      - In case we can't get close, I hide the miniature arbalest under my cuff.
      - xbow pls
      - '"I may need to do this from a distance."'
      - '"Pass me the crossbow."'
      - '"One bolt is all it takes." I tuck it up my sleeve.'
      - '"They''ll never spot a bow this small."'
      - '"I want something to shoot with."'
    draught:
      - sleeping potion
      - the drug
      - poppy juice
      - I take the vial.
      - We bring the sedative along.
      - I pocket the surgeon's little bottle.
      - I dig out the knockout drops and check the cork.
      - Somebody may need putting to sleep tonight, so I pack the medicine.
      - get the sleepy stuff
      - '"A few drops of this would fell an ox."'
      - '"Give me the draught."'
      - '"Sweet dreams, somebody." I slip the phial in my coat.'
      - '"The surgeon''s tonic could be useful."'
      - '"I''ll carry the potion."'
  ideas:
    - I look for a rope
    - we sneak in to watch the opera
    - I forge an invitation
    - leave a will behind the stone
    - I hire a carriage
  questions:
    - How much can we carry?
    - Is anyone watching us?
    - Will they search us at the palace?
    - What time is it now?
  talk:
    - I always liked the opera.
    - Good thing nobody found this stone.
    - A crossbow seems a bit noisy.
    - Edgmont hasn't changed.
gate:
  choices:
    announce:
      - talk our way in
      - con the doorman
      - flash the invitation
      - I lie to the chamberlain.
      - We march up the front steps and claim to be expected.
      - I give a false name and insist that it is on the guest list.
      - I spin the official a tale about our lost invitations.
      - With total confidence I pose as a foreign dignitary and browbeat the steward into admitting us.
      - bs my way past the door guy
      - '"We are expected. Kindly announce us."'
      - '"There must be some mistake, my good man. Check your list again."'
      - '"Urgent message for the Margrave, let us through."'
      - '"Good evening, Chamberlain. We''re with the ambassador."'
      - '"Our card? The footman has it." I smile and keep walking.'
    carry:
      - carry a cask
      - use the kitchens
      - pose as porters
      - I hoist a keg.
      - We fall in with the delivery men.
      - I roll a barrel down the ramp as though I worked here.
      - We go round the side and help unload the wine.
      - Nobody notices labourers, so we pick up a load each and slip in by the servants' entrance.
      - grab a barrel n sneak in the back
      - '"Need a hand with those, lads?"'
      - '"Wine delivery! Mind your backs!"'
      - '"Where does cook want this one?" I heave it on to my shoulder.'
      - '"Heads down, we''re draymen now."'
      - '"Take the other end of this cask."'
    lineage:
      - pull rank
      - invoke my father
      - use my title
      - I mention whose child I am.
      - We trade on my noble blood.
      - I grit my teeth and give the family name.
      - I show the chamberlain our house's crest.
      - Much as I hate to owe him anything, I let my father's reputation get us through the door.
      - namedrop my dad
      - '"Do you know who my father is?"'
      - '"You will recognise my family, I think."'
      - '"I was born to a great house, wrong side of the blanket or not."'
      - '"My father the lord would be sorry to hear I was kept waiting."'
      - '"Look at this nose, Chamberlain, and tell me whose heir I am."'
    dress:
      - wear the finery
      - dress up
      - don court clothes
      - I change into the silks.
      - We sweep in looking like royalty.
      - I let my splendid outfit do the talking.
      - I put on the good shoes and glide past without a word.
      - In our best velvet and lace we look so rich that nobody would dare to stop us.
      - put on fancy clothes n walk in
      - '"Time for the silks. Chins up."'
      - '"Nobody stops a coat like this."'
      - '"Let him read these shoes." I stroll up in my finery.'
      - '"Help me lace this gown, we''re making an entrance."'
      - '"Dressed like this, we needn''t say a thing."'
    hawk:
      - pose as a hawker
      - sell chestnuts
      - join the hawkers
      - I buy a hawker's tray and walk in.
      - We pretend to be chestnut sellers.
      - go in with the pedlars
      - I borrow a tray of paper veils.
      - '"Hot chestnuts! Mind your backs!"'
      - '"Lend me your tray, friend."'
      - '"Chestnuts for the coachmen!"'
    coal:
      - coal door
      - use the tip
      - go in by the coal hole
      - I try the door on the latch.
      - We use what we paid for.
      - find the coal door
      - I slip round to the coal cellar.
      - '"The coal door, as promised."'
      - '"Let''s see if that tip was good."'
      - '"It should be on the latch."'
    owed:
      - go with the miner
      - take the gap
      - call in the favour
      - I nod to the man from Cormuek.
      - We follow the drayman we saved.
      - let him sneak us in
      - I greet the old miner.
      - '"Remember us?"'
      - '"Good to see you above ground."'
      - '"Get us in and we''re even."'
    cask:
      - hide inside an empty barrel
      - climb into a barrel
      - get rolled in inside a barrel
      - we stow away in the casks
      - I curl up in a barrel and pull the lid on
      - smuggle ourselves in inside the wine barrels
      - hide in a barrel
      - '"Get in the barrel."'
      - '"Nail me into that cask."'
      - '"We go in as wine."'
      - crawl into one of the barrels
      - get inside a barrel
  ideas:
    - I hide under a carriage
    - climb in at a window
    - we bribe a coachman
    - I start a fire in the queue
    - swim round by the river
  talk:
    - What a queue.
    - I'm not lugging any barrels.
    - That chamberlain looks a terrible snob.
    - So this is how the rich live.
  topics:
    guards:
      - How many guards are outside?
      - is the gate guarded?
      - are there soldiers here?
      - are the guards armed?
      - who is on the door?
      - how tight is security?
    arrived:
      - Has the Legate arrived yet?
      - is Voth inside?
      - where is the Legate?
      - Whose carriage is at the front?
      - which is the Legate's coach?
      - can we catch him outside?
    ways:
      - is there another way in?
      - What are the hawkers selling?
      - any side doors?
      - are any windows open?
      - what about the river side?
      - who gets in unchecked?
backstair:
  choices:
    share:
      - have some pear
      - sit with him
      - accept a slice
      - I join the old man on the step.
      - We stay a while and keep the clerk company.
      - I take the piece of fruit and thank him.
      - I kick off my own shoes and settle down for a chat.
      - It will cost us a dance, but I like him, so I linger and eat.
      - sure ill have a bite
      - '"Don''t mind if I do."'
      - '"Budge up, grandfather. I''m hiding too."'
      - '"That''s kind of you." I sit down beside him.'
      - '"We can spare a few minutes. Cut me a bit."'
      - '"I''d love some. Tell me about yourself."'
    excuse:
      - move along
      - enter the ball
      - politely decline
      - I leave him to his fruit.
      - We head down to the dancing.
      - I thank the old man for the gossip and hurry on.
      - I wave away the slice and step past him.
      - There's no time to dawdle, so we go straight in among the guests.
      - no thx lets go to the party
      - '"No, thank you. We''re wanted inside."'
      - '"Another time, sir."'
      - '"Enjoy your pear. We must be going."'
      - '"Duty calls." I nod and carry on to the hall.'
      - '"I''m not hungry, and the night is short."'
    shoes:
      - I steal his shoes
      - take his shoes
      - pick up the shoes
      - try on his shoes
      - I pinch the old man's shoes
      - swipe the shoes while he talks
      - grab the shoes
      - '"May I borrow your shoes?"'
      - '"I will have those shoes."'
      - '"Let me carry your shoes."'
    knife:
      - I take the knife from him
      - grab his knife
      - snatch the fruit knife
      - disarm him
      - borrow the knife
      - steal the knife
      - I pocket his little knife
      - '"Give me the knife."'
      - '"May I borrow that knife?"'
      - '"Hand over the blade, old man."'
    lace:
      - put the sleeping draught on his pear
      - drug the pear
      - spike his fruit
      - dose the old man
      - slip him the draught
      - I lace a slice with the potion
      - drug the clerk
      - '"Try a drop of this on it."'
      - '"This will help you sleep."'
      - '"A little syrup for your pear?"'
  ideas:
    - we tie the old man up
    - spy through the banisters for a bit
    - I offer him a bribe for a map
  talk:
    - He knows a lot for a clerk.
    - Everyone here wants something.
    - Pears are late this year.
    - His feet must be killing him.
  topics:
    who:
      - is he really a clerk?
      - is he lying?
      - is he dangerous?
      - does he seem important?
      - is he armed?
      - have we seen him before?
    stairs:
      - where do the stairs go?
      - what is upstairs?
      - can we go up from here?
      - is anyone coming?
      - is this a way to the Legate?
      - are we alone?
hall:
  choices:
    margrave:
      - see the Margrave
      - greet our host
      - visit Karulus
      - I walk up to the throne.
      - We pay our respects to the king.
      - I seek an audience with the ruler.
      - I join the line to be presented to His Highness.
      - It's his palace and his signature, so I go and have a word with Karulus.
      - talk to the margrave
      - '"Your Majesty, might I have a moment?"'
      - '"Let''s start with the man on the throne."'
      - '"A splendid ball, my lord Margrave." I bow before him.'
      - '"Sire, allow me to introduce myself."'
      - '"I''m going to try our host."'
    lady:
      - talk to Gulla
      - visit the lady
      - to the window
      - I go over to Lady Gulla.
      - We introduce ourselves to the woman by the window.
      - I drift across to the Margrave's sweetheart.
      - I bring her ladyship a glass of wine.
      - I want to learn what is troubling Gulla, so I stand beside her and look out.
      - go see gula
      - '"Lady Gulla, may I join you?"'
      - '"You seem unhappy, my lady."'
      - '"Let''s hear what Gulla has to say."'
      - '"A fine view from this window, madam." I step up next to her.'
      - '"I must have a word with her ladyship."'
    factor:
      - talk to Crome
      - hit the buffet
      - see the Factor
      - I look for the League's man.
      - We corner the Taftan merchant by the food.
      - I fill a plate and sidle up to Crome.
      - I wander over to the supper table to meet the trader.
      - I'm curious about what he keeps in that coat, so I seek out the Factor.
      - go find chrome
      - '"Factor Crome, I presume?"'
      - '"Let''s try the fellow from the League."'
      - '"Is there room at the buffet, Master Crome?"'
      - '"I have business with the Taftan League." I make for the food.'
      - '"Crome next. He''s over there eating."'
    rival:
      - talk to Alona
      - approach Swaundlow
      - waltz with Alona
      - I ask Alona on to the floor.
      - We seek out Crome's competitor.
      - I cut in on Miss Swaundlow's partner.
      - I offer Alona my arm for the next tune.
      - A turn round the floor with the rival should tell me what she is up to.
      - dance w alona
      - '"May I have this dance, Mistress Swaundlow?"'
      - '"Alona, would you do me the honour?"'
      - '"Let''s see what Swaundlow wants."'
      - '"Shall we, madam?" I lead Alona out.'
      - '"I''ll take the rival for a spin."'
    soldier:
      - see the Captain
      - approach the officer
      - visit the Yazakir
      - I pull up a chair by the Captain.
      - We go and meet the commander of the soldiers.
      - I take a drink over to the Arzenan officer.
      - I join the military man at his table.
      - I want a look at whatever he's sitting on, so I take the seat opposite the Captain.
      - talk to captian
      - '"Is this seat taken, Captain?"'
      - '"Let''s have a word with the Yazakir."'
      - '"Evening, officer. Mind some company?"'
      - '"I''ll sound out their commander." I head for his table.'
      - '"Captain, a moment of your time."'
    upstairs:
      - head upstairs
      - find Voth
      - hunt the target
      - I climb the staircase.
      - We slip away from the party to the upper floor.
      - I make for the envoy's rooms.
      - We've mingled enough and set off to do the killing.
      - Before midnight catches us, we leave the dancing and go to where the Legate is resting.
      - go up n get the legate
      - '"It''s time. Upstairs."'
      - '"Enough chatter, let''s pay Voth a visit."'
      - '"The Legate has rested long enough."'
      - '"Now for what we came to do." I start up the steps.'
      - '"Follow me to his chambers."'
      - grab a tray of fruit and carry it upstairs
      - take his supper up to him
    tune:
      - I ask the orchestra for a hill tune
      - request a Doneen song
      - play the banned music
      - I bribe the band to play hill music.
      - We get the musicians to strike up a shepherd's air.
      - whistle a hill tune
      - I hum a Doneen reel to the fiddlers.
      - '"Play something from the hills."'
      - '"Do you know any Doneen tunes?"'
      - '"Maestro, a shepherd''s dance!"'
    blot:
      - we spill ink on the papers
      - knock over the inkwell
      - ruin the treaty
      - I jog the table so that the ink goes over.
      - We blot the treaty to buy time.
      - spill wine on the treaty
      - I stumble into the signing table.
      - '"Oh, how clumsy of me!"'
      - '"Whoops, was that the treaty?"'
      - '"Dear me, all over the page."'
    singe:
      - set fire to the treaty
      - burn the treaty
      - set the treaty alight with a candle
      - I put a candle to the treaty
      - torch the document
      - we burn the papers on the table
      - tip a candle on to the treaty
      - '"Let us see how it burns."'
      - '"No treaty, no signing." I light it.'
      - '"Pass me a candle for this treaty."'
    dawdle:
      - bribe the orchestra to play slower
      - ask the band to slow down
      - pay the musicians to drag it out
      - get them to play more dances
      - make the dances last longer
      - ask for an encore to buy time
      - I tip the conductor to stall
      - '"Slower, maestro."'
      - '"Could you spin this one out?"'
      - '"Take your time over the next dance."'
  ideas:
    - I steal the treaty off the table
    - knock over the candles and start a fire
    - I shout that there is plague in the palace
  questions:
    - How many dances are left?
  talk:
    - Six hundred candles must cost a fortune.
    - I'm not ready to go upstairs yet.
    - This orchestra is dreadful.
    - I never could stand merchants.
  topics:
    watch:
      - Is anybody watching us?
      - have we been noticed?
      - do we blend in?
      - are the soldiers looking at us?
      - is anyone suspicious?
      - are we safe here?
    exits:
      - Where are the exits?
      - how do we get out?
      - is there a back door?
      - where does that door go?
      - what is our escape route?
      - how do we leave afterwards?
    guests:
      - Who else is on the guest list?
      - who is here?
      - who should we talk to?
      - who has a way upstairs?
      - who matters here?
      - who could help us?
karulus:
  choices:
    recite:
      - read the tariff
      - reveal the annex
      - plead against signing
      - I tell him the truth about the treaty.
      - We read out the League's prices for each head.
      - I unfold the Captain's paper and go through it aloud.
      - I implore the king to put down the pen.
      - Once he hears how many will die in the carts he can't go through with it, so I recite every figure.
      - show him the tarrif so he wont sign
      - '"Sire, you must not sign."'
      - '"Three silver a shepherd, twenty an elder. That is your treaty."'
      - '"Crome lied to you, Majesty. Hear what he left out."'
      - '"One in five will die on the road." I kneel with the sheet in my hand.'
      - '"They aren''t being helped home, they''re being sold. Refuse, I beg you."'
    flatter:
      - borrow the ring
      - offer an errand
      - carry his greetings
      - I volunteer as his messenger.
      - We charm him into lending us the signet.
      - I offer to take his good wishes up to Voth.
      - I butter him up and mention that we'd need a token to pass the guards.
      - I suggest that the Legate must be lonely upstairs and would welcome a kind word from his host.
      - sweet talk him for the ring
      - '"Shall I take your compliments to the Legate, sire?"'
      - '"Lend me your ring and I''ll see that your guest is comfortable."'
      - '"His Excellency would be so touched by a greeting from you."'
      - '"Let me run up with your regards." I hold out my palm for the signet.'
      - '"The guards will want proof that you sent us, Majesty."'
    expose:
      - read Gulla's letters
      - expose the lady
      - reveal her mockery
      - I read him the bundle.
      - We let him hear how she makes fun of him.
      - I untie the green ribbon and begin with the hedge.
      - I break his heart with what she wrote to her sister.
      - It's cruel, but I tell the Margrave that his beloved has been laughing behind his back.
      - read him the mean letters
      - '"Lady Gulla mocks you, sire. Listen."'
      - '"Would you like to know her true opinion of you?"'
      - '"She says you reviewed a hedge, Majesty."'
      - '"These are in her own hand." I open the first letter.'
      - '"The woman you love thinks you a joke, and I have proof."'
    bow:
      - take my leave
      - back away
      - return to ballroom
      - I bow out.
      - We excuse ourselves from the throne.
      - I curtsey and rejoin the guests.
      - I murmur something polite and retire.
      - There's nothing more to get from him just now, so we go back to the floor.
      - k bye margrave
      - '"By your leave, Majesty."'
      - '"We won''t keep you, sire."'
      - '"Enjoy your evening, my lord." I step back.'
      - '"Good night, Your Highness."'
      - '"Thank you for your time. We must circulate."'
    describe:
      - I describe the dancers to him
      - tell him what the ball looks like
      - be his eyes
      - I narrate the dancing for him.
      - We quietly tell him who is wearing what.
      - describe the room
      - I sit by him and paint the scene.
      - '"Shall I tell you what it looks like?"'
      - '"The bishop is in green, sire, and losing."'
      - '"Let me be your eyes for a dance."'
  ideas:
    - I take the Margrave hostage
    - we ask for a knighthood
  talk:
    - Poor man, he only wants to be liked.
    - That's a handsome ring.
    - I won't be the one to hurt him.
    - He is smitten with Gulla.
  topics:
    guard:
      - is he guarded?
      - who is near the throne?
      - can anyone overhear?
      - is Crome watching?
      - are we alone with him?
      - how many ushers are there?
gulla:
  choices:
    restore:
      - return the letters
      - hand them over
      - deliver the bundle
      - I give back what she wrote.
      - We slip her the packet we got from Crome.
      - I press all six into her hand.
      - I lay the ribboned papers on the windowsill for her.
      - To free her from the blackmail and win her help, I let her have her correspondence.
      - here r ur letters
      - '"I believe these are yours, my lady."'
      - '"Crome has no hold on you now."'
      - '"All six. Burn them."'
      - '"A present from the Factor''s pocket." I pass her the bundle.'
      - '"We got them back. Now keep your promise."'
    urge:
      - tell her confess
      - encourage honesty
      - persuade her
      - I coax her to come clean.
      - We convince her to tell Karulus herself.
      - I argue that a secret once told is no use to a blackmailer.
      - I give her the courage to own up and apologise.
      - I assure her that he loves her enough to forgive a few jokes, if she gets to him first.
      - just fess up to him lady
      - '"Tell him yourself, before Crome does."'
      - '"He''ll forgive you. He may even laugh."'
      - '"Be brave, my lady. Go and admit it."'
      - '"If you''re fond of him, trust him with the truth." I nod towards the throne.'
      - '"Own up, and those letters are worthless."'
    part:
      - take our leave
      - step away
      - back to ballroom
      - I leave her at the window.
      - We say goodbye for now.
      - I bow to the lady and rejoin the crowd.
      - I thank her for the tip and move on.
      - We can do nothing for her yet, so we go back to the other guests.
      - ok cya gulla
      - '"Good evening, my lady."'
      - '"We''ll see what we can do. Excuse us."'
      - '"I shall be back." I withdraw.'
      - '"Wait here, madam, we have others to see."'
      - '"Until later, Lady Gulla."'
    mend:
      - I mend her fan
      - fix the fan
      - put the fan back together
      - I gather the ribs and rethread them.
      - We repair her fan for her.
      - pick up the pieces of the fan
      - I restring the ivory.
      - '"Let me mend that."'
      - '"Give me the fan, my lady."'
      - '"It isn''t past repair."'
  ideas:
    - I ask her to dance
    - forge a set of kinder letters
    - I flirt with her
  talk:
    - That fan won't last the night.
    - Crome is a nasty piece of work.
    - I'd love to read those letters.
    - She really does care for him.
  topics:
    outside:
      - What is outside the window?
      - what can we see from here?
      - does the window open?
      - is there a ledge?
      - how high are we?
      - what is she looking at?
crome:
  choices:
    trade:
      - swap the card
      - make the exchange
      - sell Alona's list
      - I hand over the dance card.
      - We give him the names in return for the letters.
      - I slide Swaundlow's card under his plate.
      - I show him which councillors she has bought and collect my payment.
      - We did what he wanted, so I deliver the goods and ask for Gulla's bundle.
      - card for letters deal
      - '"Here''s who has been dancing."'
      - '"Her card for your letters, Factor."'
      - '"Five names, with prices. Now pay up."'
      - '"Fresh from Alona''s wrist." I lay it by the quails.'
      - '"I''ve brought you something to read."'
    filch:
      - steal the letters
      - pickpocket Crome
      - lift the bundle
      - I slip a hand into his coat.
      - We rob him while he eats.
      - I bump into him and palm the packet.
      - I wait until he reaches for a dish and dip his breast pocket.
      - Rather than work for him, I quietly relieve the Factor of Gulla's correspondence.
      - nick the letters off him
      - '"Oh, how clumsy of me!" My fingers find his pocket.'
      - '"You have a crumb on your lapel, allow me."'
      - '"Keep him talking while I get into that coat."'
      - '"Do try the far dish, Factor," I say, and swipe them.'
      - '"Why pay for what I can pinch?"'
    demur:
      - walk away
      - leave the buffet
      - excuse ourselves
      - I let him eat in peace.
      - We return to the dance floor.
      - I tell him we'll think it over and go.
      - I nod to the Factor and drift off.
      - We have nothing for him at present, so we rejoin the party.
      - later crome
      - '"Enjoy your quails."'
      - '"We''ll be in touch, Factor."'
      - '"Not just now. Good evening."'
      - '"Don''t let me spoil your meal." I move off.'
      - '"I''ll come back when I have something."'
    sauce:
      - pass him a dish
      - make him reach
      - hold out the sauce
      - I move the dish so that he has to stretch.
      - We offer him a plate and dip his coat as he lifts his arm.
      - hand him the sauce boat
      - I hold the quails just out of reach.
      - '"More sauce, Factor?"'
      - '"Do try one of these."'
      - '"Can you reach it?"'
    forge:
      - write out a fake list of names
      - forge the card
      - make up five names
      - I scribble some councillors on a blank card.
      - We fake Alona's dance card.
      - give him a false list
      - I invent the names.
      - '"Here are your five names."'
      - '"I copied her card for you."'
      - '"I can tell you who has been dancing."'
  ideas:
    - I poison his food
    - I help myself to a quail
    - I threaten him with a carving knife
  talk:
    - He eats like an accountant.
    - I'm not putting my hand in that coat.
    - Those quails smell good.
    - Alona has him worried.
  topics:
    guard:
      - Does he have a bodyguard?
      - is he armed?
      - is anyone watching him?
      - is he alone?
      - which pocket is it?
      - could I reach the bundle?
alona:
  choices:
    deliver:
      - give the tariff
      - swap the annex
      - hand over the paper
      - I pass her the secret price list.
      - We exchange the Captain's document for her key.
      - I tuck the sheet into her glove as we turn.
      - I give her what she needs to ruin Crome.
      - She asked for the League's schedule of fees and we have it, so I keep our side of the bargain.
      - tarif for key
      - '"Here''s your tariff. The key, please."'
      - '"This is what the Captain was sitting on."'
      - '"Crome''s chair is yours, madam." I slip her the paper.'
      - '"I''ve brought what you asked for."'
      - '"Read what the League charges per head, then let me into the linen stair."'
    snip:
      - steal her card
      - slice the ribbon
      - swipe the card
      - I nick the cord with my knife.
      - We lift the dance card while she's spinning.
      - I twirl her and palm the list from her arm.
      - I flick out a small blade and sever the string.
      - Crome wants those names, so I take them off her wrist without her noticing.
      - yoink the dance card
      - '"And twirl!" I snip the ribbon.'
      - '"What a lovely bracelet," I say, cutting it free.'
      - '"Give me your other hand, madam." My blade is ready.'
      - '"Mind the bishop!" I pinch the card as she looks round.'
      - '"One more spin and that card is mine."'
    squeeze:
      - blackmail her
      - ransom the card
      - extort the key
      - I dangle her own list in front of her.
      - We threaten to take the names to Crome.
      - I offer to return what I stole, at a price.
      - I let her see the cut ribbon and name my terms.
      - Unless she opens the linen stair to us, everyone will learn which councillors she has bribed.
      - blackmail w her card
      - '"Lost something, Alona? It will cost you a key."'
      - '"Crome would love to see these five names."'
      - '"You can have your card back, for a consideration."'
      - '"The key, or your bribes go public." I flash the card.'
      - '"It would be a shame if this reached the Factor."'
    confide:
      - reveal his blindness
      - trade the secret
      - mention his eyes
      - I whisper that Karulus can't see.
      - We offer her gossip about the king's failing sight.
      - I tell her the Margrave is unable to read what he signs.
      - I barter our host's infirmity for the key.
      - I have something better than a tariff, and I let her know that the man on the throne is nearly blind.
      - tell her margrave is blind
      - '"The Margrave is going blind."'
      - '"What would you give to know the king''s weakness?"'
      - '"Wave at Karulus and see whether he notices."'
      - '"He can''t read a word, you know," I murmur in her ear.'
      - '"A secret for your key: his eyesight has gone."'
    thank:
      - end the dance
      - bow out
      - take my leave
      - I kiss her hand and go.
      - We part when the music stops.
      - I escort her off the floor and say goodbye.
      - I compliment her footwork and return to the others.
      - I have nothing to offer yet, so I let her find another partner.
      - thx for the dance bye
      - '"A pleasure, Mistress Swaundlow."'
      - '"You dance beautifully. Good evening."'
      - '"I''ll bear it in mind." I bow and step away.'
      - '"I mustn''t keep you from your admirers."'
      - '"Thank you, madam. Until later."'
    palm:
      - I pick her pocket for the key
      - steal the key
      - take the key from her glove
      - I palm the key as we turn.
      - We lift the key during the dance.
      - peel off her glove
      - I kiss her hand and filch the key.
      - '"Allow me your left hand."'
      - '"Your glove is slipping, madam."'
      - '"What a lovely glove."'
  ideas:
    - I try to seduce her
    - I ask for a job in the wool trade
    - I trip the bishop
  talk:
    - She certainly likes to lead.
    - I wouldn't dare touch that card.
    - There must be money in wool.
    - My feet hurt.
  topics:
    honest:
      - is she lying?
      - can we trust her?
      - does she have the key on her?
      - will she keep her word?
      - where is the key?
      - is she bluffing?
captain:
  choices:
    wrestle:
      - arm wrestle
      - challenge him
      - wager on strength
      - I plant my elbow on the table.
      - We bet him a bout against the dispatch case.
      - I roll up my sleeve and grip his hand.
      - I take my turn and try to force his arm down.
      - He says he'll stake anything, so I play him for the papers he is sitting on.
      - armwrestle 4 the case
      - '"I''ll take you on, Captain."'
      - '"If I win, I get what''s in the case."'
      - '"Never lose? You haven''t met me."'
      - '"Elbows down, Zeruk." I lock hands with him.'
      - '"Your dispatches against my purse. One fall."'
    reminisce:
      - swap war stories
      - complain about traders
      - bond as veterans
      - I talk shop with him.
      - We moan together about profiteers.
      - I mention my old regiment and curse all quartermasters.
      - I sympathise with a fighting man made to run errands for shopkeepers.
      - As an old campaigner I win him over by griping about the civilians who get rich off us.
      - soldier talk, merchants suck
      - '"We do the bleeding and they count the coins."'
      - '"I served too, Captain. Never met an honest sutler."'
      - '"Fine work for a warrior, minding a grocer''s paperwork."'
      - '"Merchants, eh?" I spit like an old trooper.'
      - '"In my army days we''d have ducked those pedlars in a pond."'
    repeat:
      - repeat the insult
      - pass on gossip
      - quote Crome
      - I tell him about the drovers remark.
      - We let slip what the Factor has been saying at table.
      - I share Gulla's titbit to turn him against the League.
      - I report that his men are being called cheap cattle hands.
      - To wound his pride, I describe how Crome sneers at his soldiers behind his back.
      - tell him crome called them drovers
      - '"Crome says you''re the cheapest drovers he ever hired."'
      - '"Have you heard what the Factor calls your men?"'
      - '"The League''s man is laughing at you, Captain."'
      - '"Drovers. That was his word." I watch his face.'
      - '"I''d not let a merchant talk about my regiment that way."'
    distract:
      - create a diversion
      - spill a drink
      - make him stand
      - I tip wine in his lap.
      - We cause a commotion and grab the papers.
      - I trick him into leaving his seat.
      - I pretend to faint so that he jumps up.
      - While one of us kicks over the table, another gets into the dispatch case.
      - distract him n swipe the case
      - '"Fire! Everybody up!"'
      - '"Captain, there''s a rat under your chair!"'
      - '"On your feet for the royal toast!"'
      - '"Oops, so sorry!" I upend a jug over him.'
      - '"You''re wanted at once outside, sir."'
    hint:
      - hint I know
      - dangle the address
      - ask about reward
      - I imply that I could find the old woman.
      - We act interested in the five hundred gold.
      - I tap my nose and suggest that I have information.
      - I string him along about where the Doneen are hiding.
      - Without giving anything away, I lead him to believe that I've been inside her house.
      - pretend i kno where she is
      - '"I might know which door."'
      - '"Five hundred, you say? Let me see it."'
      - '"An old woman with a horn? That rings a bell."'
      - '"Suppose someone could take you to her." I lean closer.'
      - '"I hear things in the tanners'' ward, Captain."'
    rise:
      - stand up
      - leave the table
      - walk off
      - I get up and go.
      - We return to the ballroom.
      - I let the next young man have my seat.
      - I salute him and move away.
      - This officer is too sharp for comfort, so we make our excuses.
      - nope im out
      - '"Another time, Captain."'
      - '"I''ll leave you to your sport."'
      - '"Good evening to you." I push back the chair.'
      - '"Someone else can have a turn."'
      - '"Excuse me, I''m promised for the next dance."'
    spike:
      - drug his wine
      - spike his drink
      - dose the Captain
      - I tip the draught into his cup.
      - We slip him the sleeping potion.
      - put him to sleep
      - I doctor his wine between bouts.
      - '"Your health, Captain. Drink up."'
      - '"Let me fill your cup."'
      - '"Have one on me."'
    debt:
      - call in the debt
      - mention Serrat
      - remind him of Wentzmor
      - I ask for the case in return for the seven.
      - We claim what the Yazakir owe us.
      - collect the favour
      - I tell him that we freed his men.
      - '"You owe us seven men."'
      - '"Serrat would want you to help."'
      - '"Then pay up, Captain."'
  ideas:
    - I stab the Captain
    - I ask to join the Yazakir
    - put a coin on one of the young men
    - I dab on some perfume
  talk:
    - Look at the size of those arms.
    - We should have washed.
    - I'm not wrestling that.
    - He has a nose like a hound.
  topics:
    armed:
      - Is he armed?
      - where is his sword?
      - how strong is he?
      - could I beat him?
      - is he drunk?
      - are his men nearby?
price:
  choices:
    betray:
      - betray Maev
      - take the gold
      - give real address
      - I tell him about the tanner's loft.
      - We sell out the old woman.
      - I give him true directions and pocket the purse.
      - I abandon the mission and turn informer.
      - She's doomed either way, so we might as well be rich, and I tell him exactly where she is.
      - rat her out for 500
      - '"She''s in the loft above the tannery."'
      - '"Her name is Maev Doneen, and she hired us."'
      - '"Hand over the purse and I''ll take you to her."'
      - '"Forgive me, Maev." I tell him the truth.'
      - '"You have a deal, Captain. She''s yours."'
    mislead:
      - lie to him
      - invent a street
      - fake directions
      - I make up an address.
      - We send him on a wild goose chase.
      - I name a house on the wrong side of town.
      - I keep a straight face and describe a door that doesn't exist.
      - To get him away from that case while keeping Maev safe, I feed him a bogus hideout.
      - give him a fake adress
      - '"Behind the fishmonger''s," I lie.'
      - '"Try the cellar under the bakery, by the south gate."'
      - '"Third door past the chapel." It''s nothing of the kind.'
      - '"She moved this morning. She''s down at the docks now."'
      - '"Write this down: Candle Lane," I say, inventing freely.'
    shrug:
      - deny knowing
      - back out
      - plead ignorance
      - I say that I have no idea.
      - We blame the smell on our boots.
      - I shrug and leave the purse where it is.
      - I claim that it was all a misunderstanding.
      - I think better of it, tell him nothing at all and go back to the ball.
      - nvm i dont know anything
      - '"I only walked past a tannery, Captain."'
      - '"Sorry, I can''t help you."'
      - '"It''s new leather you''re smelling."'
      - '"Put your pencil away." I get up.'
      - '"I know no old woman and no door."'
  ideas:
    - I snatch the purse and run
    - I snap his pencil
    - I bite a coin to test it
    - send someone to warn the ward
  talk:
    - That is a great deal of gold.
    - I could never sell Maev.
    - He makes it sound so reasonable.
    - A week is a week.
  topics:
    heard:
      - Can anyone overhear us?
      - is anyone listening?
      - would anyone know?
      - would Maev find out?
      - are we being watched?
      - who can hear?
stairs:
  choices:
    unlock:
      - use the key
      - servants' staircase
      - Alona's route
      - I unlock the linen door.
      - We go up the way the sheets do.
      - I fish out Swaundlow's key and find the hidden steps.
      - We bypass the guards by the laundry passage.
      - The back way comes out right inside his rooms, so we take it and nobody sees us.
      - use alonas key
      - '"This way. I have a key."'
      - '"Thank you, Alona." I turn it in the lock.'
      - '"We''ll go in with the bed linen."'
      - '"Why face soldiers when there''s a maids'' stair?"'
      - '"Quietly, up the back steps."'
    present:
      - flash the signet
      - use the ring
      - claim royal authority
      - I hold up the ring.
      - We walk up to the sentries with the king's token.
      - I let the guards see whose seal I'm wearing.
      - I stride down the hall as the Margrave's messenger.
      - It opens every door in the palace, so I display it and expect them to let us by.
      - show guards the ring
      - '"We come from the Margrave. Stand aside."'
      - '"You know this seal, I think."'
      - '"His Majesty''s compliments to the Legate." I raise my hand.'
      - '"Make way, by order of Karulus."'
      - '"Here is our authority, sergeant."'
    climb:
      - out the window
      - take the ledge
      - sneak round outside
      - I climb on to the sill.
      - We shuffle along the frosty stonework.
      - I hug the outer wall and inch towards his casement.
      - I risk the drop to get round the guards.
      - Footprints or not, we creep along the outside of the building to the Legate's room.
      - shimmy along the ledge
      - '"Don''t look down."'
      - '"Out of the window, and mind the ice."'
      - '"I''ve walked narrower." I swing a leg over the sill.'
      - '"We''ll go round the outside."'
      - '"Backs to the wall, and small steps."'
    storm:
      - attack the guards
      - charge them
      - fight through
      - I draw my sword.
      - We rush the soldiers head on.
      - I hack a path down the corridor.
      - I throw myself at the nearest Yazakir.
      - We've no quiet way left, so we go in with steel and kill whoever blocks us.
      - screw it fight em all
      - '"For the Doneen!" I charge.'
      - '"Out of my way or die!"'
      - '"Blades out. Straight through them."'
      - '"Come on, you Arzenan dogs!"'
      - '"If we fall, we fall at his door."'
    descend:
      - back downstairs
      - return to ballroom
      - turn around
      - I retreat to the party.
      - We think better of it and rejoin the guests.
      - I act lost and wander down again.
      - We leave the corridor for now.
      - We need a better way past them, so we return to the dancing to find one.
      - nope back down
      - '"Sorry, wrong floor."'
      - '"Too many. Let''s go back."'
      - '"We aren''t ready for this."'
      - '"I was looking for the privy." I turn on my heel.'
      - '"Downstairs again, and we''ll think."'
    serve:
      - we pose as waiters with a tray
      - take the tray in
      - bring him fruit
      - I put a napkin over my arm and pick up the tray.
      - We pretend to be servants with his supper.
      - deliver the pears
      - I act the waiter.
      - '"Fruit for his Excellency."'
      - '"The Legate''s supper."'
      - '"He rang for pears."'
  ideas:
    - I bribe a guard
    - I yell fire
    - steal a Yazakir uniform
    - slide a note under his door
  talk:
    - That ledge looks lethal.
    - I don't fancy fighting that lot.
    - They hardly even blink.
    - It's a cold night for it.
  topics:
    count:
      - How many soldiers are there?
      - how many guards?
      - could we fight them all?
      - are they armed?
      - how many would we face?
      - how tough are they?
    change:
      - When does the guard change?
      - do they ever leave?
      - does anybody go in?
      - who is allowed through?
      - Have they noticed us?
      - is there a pattern?
    alone:
      - Is the Legate alone?
      - who is in there with him?
      - can we hear anything?
      - is he awake?
      - is there a light under the door?
      - is there a guard inside?
corridor:
  choices:
    topple:
      - push the statue
      - tip the marble
      - drop the sculpture
      - I shove the statue over.
      - We heave the stone Margrave on to the guards.
      - I put my shoulder to the plinth.
      - I send the king's likeness crashing into their ranks.
      - I brace against the wall and kick the big carving down to crush as many as I can.
      - knock statue on em
      - '"Timber!" Over goes the statue.'
      - '"Make way for the Margrave!" I push.'
      - '"Help me tip this thing on them!"'
      - '"His Majesty would like to drop in."'
      - '"Have a ton of marble, lads!"'
    carpet:
      - I pull the carpet from under them
      - yank the rug
      - pull the runner
      - I grab the carpet and heave.
      - We whip the rug out from under their boots.
      - trip them with the carpet
      - I haul on the end of the runner.
      - '"Mind the carpet!"'
      - '"Take the other corner and pull!"'
      - '"Watch your feet, lads."'
  ideas:
    - I put out the lamps
    - throw the tray at the sergeant
    - I shout for the Legate
    - take one of them hostage
  questions:
    - How many are left?
    - Can they hear this downstairs?
    - How far is the door?
    - Which one is the sergeant?
  talk:
    - So much for doing it quietly.
    - That statue flatters him.
    - These Yazakir are good.
    - Maev will be furious.
study:
  choices:
    listen:
      - hear him out
      - read the paragraph
      - see the treaty
      - I let him speak.
      - We lower our weapons and listen.
      - I step up to the desk and look at the clause.
      - I nod for the old man to go ahead.
      - He could have rung that bell and didn't, so I give him his minute.
      - ok show me
      - '"Go on, then. Show me."'
      - '"One paragraph. Be quick."'
      - '"What is so important in it?"'
      - '"I''m listening, Legate." I pull up a chair.'
      - '"Easy isn''t what I''m after. Let''s see the page."'
    accuse:
      - accuse him
      - confront his guilt
      - mention the Doneen
      - I throw the clan's suffering in his face.
      - We demand that he answer for the persecution.
      - I ask if he has any idea how many lives he has ruined.
      - I tell him about Maev and her people.
      - I want to see whether he feels any shame over the arrests and the outlawed horns.
      - do u even know what u did
      - '"Do you know what your laws have cost them?"'
      - '"How do you sleep at night?"'
      - '"They hang shepherds for playing music, because of you."'
      - '"Four thousand people, Voth." I lean on the desk. "Do you ever think of them?"'
      - '"Have you no conscience?"'
    silence:
      - kill him now
      - stab Voth
      - cut his throat
      - I strike at once.
      - We do the job without another word.
      - I cross the room and run him through.
      - I refuse to look at the page and draw my dagger.
      - If he keeps talking I'll lose my nerve, so I murder the old man where he sits.
      - just shank him
      - '"No speeches." I drive the knife in.'
      - '"You''re right. It''s easier if you don''t."'
      - '"This is from Maev Doneen."'
      - '"Sorry, old man. Time to die."'
      - '"I didn''t come here to read."'
    drug:
      - fake his death with the sleeping draught
      - give him the sleeping draught
      - drug him so he seems dead
      - I offer him the draught so that he can pass for a corpse.
      - We use the potion to fake his murder.
      - make him look dead with the draught
      - I pour him three spoons of the sleeping draught.
      - '"Drink this, and they will think you are dead."'
      - '"With this draught you only need to look murdered."'
      - '"Take the potion and wake up on Thursday."'
    masque:
      - I try on the veil
      - put on the veil
      - wear the gold robe
      - dress up as the Legate
      - impersonate him
      - take his place at the signing
      - disguise myself in his robe and veil
      - '"Lend me your veil."'
      - '"I could go down as you."'
      - '"Let me wear that."'
  ideas:
    - I pocket the bell
    - we tie him up and kidnap him
    - bar the door
    - I throw his papers on the fire
  talk:
    - The man with the pear, of course.
    - I don't want to kill him.
    - I should have guessed from the shoes.
    - He's very calm.
  topics:
    out:
      - Is there another way out?
      - how do we get out?
      - is there a window?
      - can the guards hear?
      - is the door locked?
      - where does the balcony go?
    trick:
      - is it a trap?
      - is he armed?
      - is he stalling?
      - is it really him?
      - is he lying?
      - can he reach the bell?
nine:
  choices:
    finish:
      - kill Voth
      - finish the job
      - stab him anyway
      - I put the blade in his heart.
      - We go through with the assassination.
      - I make it quick and painless.
      - I choose to give the clan until spring, and end his life.
      - His daughter gets her pension and the Doneen get their chance, so I cut his throat.
      - sry dude still killing u
      - '"I''m sorry. They need the winter."'
      - '"Close your eyes, Ishmerai."'
      - '"She''ll have her pension." I draw my knife.'
      - '"I gave Maev my word. You have to die."'
      - '"It won''t hurt for long."'
    confront:
      - show the tariff
      - produce the annex
      - reveal the prices
      - I lay the League's paper on his desk.
      - We make him read what the carts will cost.
      - I hand him the sheet from the Captain's case.
      - I point to the line about spoilage.
      - He thinks he has all the figures, so I give him the secret deal that Crome made.
      - show him the tarrif
      - '"Have you seen this, Legate?"'
      - '"They expect one in five to die on the road."'
      - '"The League is paid by the head. Look."'
      - '"Add this to your sum." I unfold the tariff.'
      - '"Here''s a page that they didn''t show you."'
    propose:
      - fake his death
      - stage a killing
      - suggest a hoax
      - I propose that he only pretend to die.
      - We talk him into vanishing.
      - I offer a third way, with a sham assassination.
      - I urge him to play dead and slip off with us.
      - If everyone believes he was murdered, his daughter is safe and nothing gets signed, and I tell him so.
      - what if we fake it
      - '"What if they only thought you were dead?"'
      - '"You needn''t die to be murdered."'
      - '"The Archon needs a story, not a corpse."'
      - '"Play dead, Voth, and start a new life." I sheathe my knife.'
      - '"Let us make it look like a killing and smuggle you out."'
    spare:
      - spare him
      - allow the treaty
      - choose the children
      - I put my weapon away.
      - We let him live and go down to the signing.
      - I decide that Article Nine must stand.
      - I give up the contract for the sake of the little ones.
      - Eleven hundred safe for certain beats a march through the snow, so we leave him unharmed.
      - let him live n sign it
      - '"Go and sign your treaty."'
      - '"I won''t kill you. Keep those children safe."'
      - '"Put your shoes on, Legate. It''s nearly midnight."'
      - '"Maev will never forgive me." I step aside.'
      - '"You win. The article stays."'
    drug:
      - fake his death with the sleeping draught
      - give him the sleeping draught
      - drug him so he seems dead
      - I offer him the draught so that he can pass for a corpse.
      - We use the potion to fake his murder.
      - make him look dead with the draught
      - I pour him three spoons of the sleeping draught.
      - '"Drink this, and they will think you are dead."'
      - '"With this draught you only need to look murdered."'
      - '"Take the potion and wake up on Thursday."'
    amend:
      - we rewrite the treaty to spare everyone
      - change the age in the treaty
      - alter Article Nine
      - I write a hundred and in front of twelve.
      - We forge the clause so that it covers them all.
      - raise the age limit
      - I ask him to amend the wording.
      - '"Make it a hundred and twelve."'
      - '"Change the number. Nobody will read it."'
      - '"What if the copyist made a mistake?"'
  ideas:
    - I break his writing hand
    - toss a coin for it
    - kidnap him until the snow comes
  talk:
    - Maev never mentioned the children.
    - There's no good answer here.
    - Three years for one paragraph.
    - I hate this job.
  topics:
    true:
      - Is he telling the truth?
      - is he lying?
      - can we believe him?
      - is the article real?
      - does it really say that?
      - is this a trick?
    third:
      - is there another way?
      - is there a third option?
      - can we save everyone?
      - must he die?
      - what else could we do?
      - can both be saved?
feigned:
  choices:
    dose:
      - drug him
      - use the draught
      - administer the potion
      - I hand him the surgeon's vial.
      - We put him into a deathlike sleep.
      - I pour the sedative we brought into his cup.
      - I uncork the bottle and have him swallow it all.
      - The Captain wants a body, so we knock Voth out cold with our sleeping drops.
      - give him the sleep potion
      - '"Drink this and lie down."'
      - '"You''ll wake tomorrow with a headache."'
      - '"Bottoms up, Excellency." I pass him the draught.'
      - '"All you have to do is sleep."'
      - '"I brought a surgeon''s bottle that will fool anyone."'
    brew:
      - mix something
      - use alchemy
      - raid his medicines
      - I concoct a compound from his remedies.
      - We rummage in his physic chest for ingredients.
      - I blend his pills and tinctures to slow his heart.
      - I measure and stir until I have something that mimics death.
      - With my training I can turn an old man's prescriptions into a convincing corpse.
      - brew smth from his meds
      - '"Where do you keep your medicines?"'
      - '"I''m an alchemist. Give me two minutes."'
      - '"A pinch of this, three drops of that." I shake the mixture.'
      - '"Your own tonics will do, in the right proportions."'
      - '"Let me whip up something to hide your pulse."'
    stage:
      - use the balcony
      - throw a dummy
      - act it out
      - I stuff his robe and toss it in the river.
      - We put on a show for the sentries.
      - I mime a stabbing at the railing.
      - We struggle loudly outside and drop a decoy into the water.
      - If witnesses see gold cloth go over the edge, nobody will expect to find a body.
      - chuck a fake body off the balcony
      - '"Scream, then duck. The robe goes over the rail."'
      - '"Die, tyrant!" I bellow from the balcony.'
      - '"The river will explain why there''s no corpse."'
      - '"Fetch a pillow and your veil. We''re making a dummy."'
      - '"Let''s give those sentries something to see."'
  ideas:
    - I set the room on fire
    - we hide him in the wardrobe
    - bribe the Captain to go along with it
    - I write a suicide note
    - I shave his head
  talk:
    - That river looks freezing.
    - He's taking this rather well.
    - We only get one go.
    - The Captain is no fool.
  topics:
    time:
      - How long until they come for him?
      - how long have we got?
      - is anyone coming?
      - when do they fetch him?
      - is there time?
      - how soon is midnight?
    coroner:
      - Who examines the dead here?
      - who will check the body?
      - is there a doctor?
      - what would fool Zeruk?
      - do we need a corpse?
      - will they search the river?
balked:
  choices:
    oblige:
      - kill him
      - grant his wish
      - stab the Legate
      - I give him the death he wants.
      - We murder him among the coats.
      - I nod and draw my dagger.
      - I do it quickly, for his daughter's sake.
      - Better a clean end here than the Archon's executioner, so I agree.
      - ok fine kill him
      - '"If that is what you want."'
      - '"She''ll get her pension. Hold still."'
      - '"Yes. I''ll make it quick."'
      - '"I''m sorry it came to this." I slide the blade in.'
      - '"Where would you like to stand, Ishmerai?"'
    farewell:
      - spare him
      - say goodbye
      - refuse to kill
      - I hold the robe for his arms.
      - We send him home alive.
      - I shake my head and settle the gold cloth on his shoulders.
      - I straighten his veil and wish him luck.
      - There's no need for blood now, so I help the old man dress and let him go.
      - nah not killing u bye
      - '"No. I''m sorry, I can''t."'
      - '"Safe journey, Legate."'
      - '"Let me help you with that sleeve."'
      - '"You''ll have to live, I''m afraid." I fasten his collar.'
      - '"There will be no murder tonight. Go home."'
      - '"No. I will not kill you. Here is your robe."'
      - I will not kill him
    drug:
      - fake his death with the sleeping draught
      - give him the sleeping draught
      - drug him so he seems dead
      - I offer him the draught so that he can pass for a corpse.
      - We use the potion to fake his murder.
      - make him look dead with the draught
      - I pour him three spoons of the sleeping draught.
      - '"Drink this, and they will think you are dead."'
      - '"With this draught you only need to look murdered."'
      - '"Take the potion and wake up on Thursday."'
      - we fake his death
      - help him fake his death
      - fake his murder with a drug
    charade:
      - fake his death
      - we offer to fake his death
      - pretend to stab him
      - stage a murder for the attendant
      - throw his robe in the river and say he drowned
      - make it look as if we killed him
      - have him play dead
      - '"What if you only seemed to die?"'
      - '"Scream, and fall over."'
      - '"We could throw your robe in the river."'
      - let us fake it instead
      - fake the murder
      - pretend to kill him
  ideas:
    - I write to the Archon
    - steal a fur from the cloakroom
  talk:
    - I thought we had won.
    - What a thing to ask.
    - The Margrave did well, for once.
    - That Archon is a monster.
  topics:
    alone:
      - Is anyone else in the cloakroom?
      - are we alone?
      - can anyone hear?
      - are there guards here?
      - would we be seen?
      - is there a witness?
midnight:
  choices:
    shoot:
      - fire the crossbow
      - snipe him
      - take the shot
      - I loose a bolt at the Legate.
      - We slip up to the gallery and take aim.
      - I draw the little bow from my sleeve.
      - I sight on the gold veil and squeeze the trigger.
      - From up above I can put a quarrel over the soldiers' heads before he signs.
      - shoot him w the xbow
      - '"I can hit him from up there."'
      - '"One bolt, one chance."'
      - '"Hold still, Excellency," I whisper, aiming.'
      - '"Cover me while I line up the shot."'
      - '"Get me to the gallery and I''ll drop him."'
    rush:
      - charge the guards
      - rush the Legate
      - attack with steel
      - I draw my sword and run at him.
      - We smash into the escort.
      - I lunge between the soldiers with my dagger.
      - I hurl myself across the floor to stab him.
      - It may be the death of us, but we hack through the bodyguards before the pen touches paper.
      - leeroy into them
      - '"For the Doneen!" I charge.'
      - '"Now! Cut him down!"'
      - '"Blades out, and straight through the middle."'
      - '"You''ll never sign that, Voth!" I leap at him.'
      - '"Out of my way, Yazakir!"'
    watch:
      - do nothing
      - let it happen
      - stay put
      - I keep my hands at my sides.
      - We look on while they sign.
      - I stand among the guests and wait for it to end.
      - I accept that we have failed.
      - It would be suicide to try now, so we let the ceremony go ahead.
      - just watch i guess
      - '"It''s too late."'
      - '"Don''t move. It isn''t worth dying for."'
      - '"Forgive us, Maev." I lower my eyes.'
      - '"Let them sign."'
      - '"Stand down. We missed our chance."'
    object:
      - I shout an objection
      - read out the tariff
      - expose the League
      - I climb on a chair and read the prices.
      - We shout out what the tariff says.
      - denounce the treaty
      - I proclaim the annex to the guests.
      - '"Three silver for a shepherd!"'
      - '"Stop! Hear what you are signing!"'
      - '"One in five, my lord Margrave!"'
  ideas:
    - I snatch the pen
    - cut down a chandelier
    - we knock the ink over the treaty
    - I pretend to have a fit
  talk:
    - I've seen that walk somewhere.
    - We danced too long.
    - I'm not charging into that.
    - That is a lot of gold cloth.
  topics:
    guards:
      - How many soldiers are round him?
      - how many guards?
      - can we get through?
      - Is he wearing armour under that?
      - is there a gap?
      - is he protected?
    long:
      - How long will the signing take?
      - how long have we got?
      - is there still time?
      - Where is the nearest exit?
      - can we get out afterwards?
      - who signs first?
escape:
  choices:
    launder:
      - use the key
      - via the laundry
      - linen stair
      - I unlock the servants' steps.
      - We sneak out among the washing.
      - I grab a heap of sheets and act like staff.
      - We take Alona's back way down to the wash house.
      - That key still works, so we vanish down the maids' passage and leave with the dirty bedding.
      - laundry exit w the key
      - '"Back to the linen stair, quickly."'
      - '"Pick up a basket, we''re laundry hands."'
      - '"Sheets coming through!" I hide my face behind them.'
      - '"Alona''s key will get us out too."'
      - '"Nobody guards the wash house."'
    command:
      - show the ring
      - commandeer a horse
      - use the signet
      - I order a mount in the king's name.
      - We wave the royal seal at the grooms.
      - I claim to be on the Margrave's urgent business.
      - I flash his token and call for a saddle.
      - With the ring's authority we have them open up and ride out like couriers.
      - ring + get a horse
      - '"A horse, in the Margrave''s name!"'
      - '"See this seal? Saddle your fastest."'
      - '"Royal business! Open up!"'
      - '"Karulus sends us." I thrust the signet at the ostler.'
      - '"You there, bring me that mare, by order of the king."'
    sprint:
      - dash for it
      - sprint out
      - beat the gates
      - I bolt across the yard.
      - We race for the gap before it closes.
      - I put my head down and leg it.
      - I dive between the closing doors.
      - There's still just room, so we tear flat out for the main entrance.
      - run!!! gate
      - '"Run!"'
      - '"The gates, before they shut!"'
      - '"We can make it if we''re fast."'
      - '"Go, go, go!" I pelt over the cobbles.'
      - '"Don''t stop until you reach the street."'
    blend:
      - blend in
      - join the guests
      - mingle and leave
      - I melt into the throng.
      - We act like outraged nobles going home.
      - I shuffle towards the carriages, grumbling.
      - I take a dowager's arm and look as frightened as she does.
      - Hiding in plain sight, we drift out with everybody else and moan about the service.
      - hide in the crowd
      - '"This is an outrage! Where is my carriage?"'
      - '"I have never been so insulted."'
      - '"Walk, and look annoyed."'
      - '"Worst ball of the season," I huff, keeping with the crush.'
      - '"The Margrave shall hear of this disgraceful treatment!"'
    scramble:
      - climb up
      - rooftop escape
      - over the tiles
      - I shin up a drainpipe.
      - We flee across the slates.
      - I jump to the stable roof.
      - I haul myself over the gutter and run along the ridge.
      - Frost or no frost, we go high and leap from house to house.
      - parkour outta here
      - '"Up! They won''t follow us there."'
      - '"The roofs, and watch your footing."'
      - '"Give me a boost to that gutter."'
      - '"I''ll take the high road." I scramble for the chimneys.'
      - '"Jump for the next building!"'
    burrow:
      - we hide in the hay until morning
      - hide in the hay
      - get into the wain
      - I burrow into the hay cart.
      - We lie low under the hay.
      - ride out in the wagon
      - I dive into the haystack.
      - '"Into the hay, quick."'
      - '"We''ll leave with the fodder."'
      - '"Lie still and don''t sneeze."'
  ideas:
    - I set the stables alight
    - crawl out through the sewer
    - I give myself up
    - steal a soldier's uniform
  talk:
    - Those whistles are getting closer.
    - I'm not going on those icy roofs.
    - What a night.
    - The crowd looks terrified.
  topics:
    known:
      - Do they know what we look like?
      - have we been marked?
      - are they looking for us?
      - do they know it was us?
      - Is anyone behind us?
      - are we being followed?
    guards:
      - How many guards are in the yard?
      - Where is the Captain?
      - how many soldiers?
      - is Zeruk here?
      - who is at the gates?
      - could we fight our way out?
yard:
  choices:
    stampede:
      - spook the horses
      - whip the team
      - loose the carriages
      - I slap the nearest horse's rump.
      - We panic the animals into the soldiers.
      - I throw a stone to make the coach team bolt.
      - I crack a whip over their ears.
      - I frighten the beasts so that they drag a carriage right through the Yazakir and trample them.
      - scare horses at em
      - '"Hyah! Get on!"'
      - '"Giddy up, you beauties!"'
      - '"Stand clear, I''m setting the horses off!"'
      - '"Your carriage, Captain!" I lash the leaders.'
      - '"Let''s see them arrest a runaway coach."'
    unbar:
      - I try to unbar the gates
      - open the gates
      - lift the bar
      - I heave the beam out of its brackets.
      - We break for the gates and unbar them.
      - get the gate open
      - I put my shoulder under the bar.
      - '"Cover me, I''ll get the gate!"'
      - '"Help me with this bar!"'
      - '"The gates, now!"'
  ideas:
    - I throw dung in Zeruk's face
    - challenge the Captain to single combat
    - we hide under a coach
    - set the straw burning
  questions:
    - How many men has he got?
    - How high is the wall?
    - Is Zeruk wounded?
    - '"What happens if you take us alive?"'
  talk:
    - Those poor horses.
    - Alive would suit me too.
    - So close to the gates.
    - He never rolls those sleeves down.
marked:
  choices:
    watchmen:
      - call the watch
      - use the ring
      - summon city guards
      - I show the signet at the guardhouse.
      - We order the constables to hold the bridge.
      - I rouse the town militia in the king's name.
      - I use the Margrave's seal to have the column stopped.
      - Edgmont has its own lawmen, and with royal authority I send them to delay the Yazakir.
      - get the cops w the ring
      - '"Turn out, in the Margrave''s name!"'
      - '"Watchmen! Foreign troops are loose in your city!"'
      - '"Sergeant, you know this ring. Block that road."'
      - '"By order of Karulus, let nobody cross." I hold up the seal.'
      - '"Fetch your halberds, this is a royal command."'
    outrun:
      - warn the Doneen
      - outrun the column
      - sprint ahead
      - I run for the tanneries.
      - We take the back alleys to get there first.
      - I dash off to wake Maev.
      - I leap fences and cut through yards to beat the soldiers.
      - If I can reach the clan before the torches do, they'll have time to flee.
      - run n warn them
      - '"I have to warn Maev!"'
      - '"We''re faster than a column. Run!"'
      - '"Wake up! The Yazakir are coming!" I pelt towards the ward.'
      - '"I know a short cut."'
      - '"If we get there first we can get them out."'
    swing:
      - open the bridge
      - pull the pin
      - block the crossing
      - I hammer out the iron bolt.
      - We heave the span away from the bank.
      - I sabotage the bridge.
      - I kick the peg loose and throw my weight on the rail.
      - With the canal between them and the ward, the soldiers will be stranded.
      - turn the bridge so they cant cross
      - '"Get that pin out!"'
      - '"Push! Swing her round!"'
      - '"Let them swim for it." I strike at the pin.'
      - '"No bridge, no massacre."'
      - '"Help me turn this thing before they arrive."'
    decoy:
      - lure them away
      - taunt Zeruk
      - be the bait
      - I show myself and get them to chase me.
      - We lead the column in the opposite direction.
      - I throw a stone at the Captain and duck down a side street.
      - I make a racket to pull them off course.
      - It's us they want, so we give them a merry hunt far from the tanners.
      - kite them away from the ward
      - '"Over here, Zeruk! I''m the one you want!"'
      - '"Come and get me, you drovers!"'
      - '"The assassins went that way, towards the market!"'
      - '"Looking for us?" I wave my arms.'
      - '"I killed your Legate! Catch me if you can!"'
    toll:
      - I ring the church bells
      - ring the bell
      - sound the wolf call
      - I ring two short and one long.
      - We give Maev's signal on the bell.
      - sound the alarm
      - I beat out the warning that she taught us.
      - '"Two short, one long!"'
      - '"Wolf! Wolf!"'
      - '"The bell will wake them."'
  ideas:
    - we stand and fight all two hundred
    - build a barricade of carts
    - I go home to bed
    - ferry people off in barges
  talk:
    - This is our fault.
    - Maev did say quietly.
    - That is a lot of torches.
    - I wish the bridge were further off.
  topics:
    canal:
      - How deep is the canal?
      - can they wade it?
      - is there another bridge?
      - Does the ward have another exit?
      - can the Doneen get out?
      - are there boats?
    long:
      - How long until they arrive?
      - how long have we got?
      - how far is the ward?
      - can we beat them there?
      - Who described us?
      - how fast are they going?
sweep:
  choices:
    flee:
      - out the window
      - rooftop escape
      - flee with Ishbel
      - I lift the girl on to the tiles.
      - We climb out before the soldiers reach us.
      - I take her hand and scramble over the slates.
      - I open the skylight and boost her through.
      - By the time they break in, we mean to be three chimneys away with the child.
      - grab kid n go out the roof
      - '"Can you climb, Ishbel?"'
      - '"Out of the window, quick, and don''t look down."'
      - '"We''re leaving by the roof."'
      - '"Hold on to me." I swing us on to the gutter.'
      - '"Up you go, girl, I''m right behind you."'
    hide:
      - conceal the girl
      - bluff the soldiers
      - stash her somewhere
      - I bundle her under the bed.
      - We throw a blanket over her and act innocent.
      - I shut her in the cupboard and answer the door yawning.
      - I tell the Yazakir that we live alone.
      - Once she and the horn are out of sight, I stand there and lie through my teeth.
      - hide her n play dumb
      - '"Get in the chest and don''t make a sound."'
      - '"A girl? There''s no girl here, officer."'
      - '"Stay down, Ishbel. I''ll do the talking."'
      - '"Search if you like," I say, standing before the tablecloth.'
      - '"What do you mean by waking honest lodgers?"'
    question:
      - ask about Maev
      - where's her gran
      - Maev's fate?
      - I ask what happened to the old woman.
      - We want news of her grandmother.
      - I gently enquire how she came by the horn.
      - I crouch down and find out whether Maev is alive.
      - Before anything else I need to know where the elder has gone.
      - wat happened to maev
      - '"Where is your gran?"'
      - '"Did they take Maev?"'
      - '"Is your grandmother still alive?"'
      - '"Why isn''t she with you, Ishbel?" I ask softly.'
      - '"Tell me what happened to her."'
    surrender:
      - hand her over
      - turn her in
      - betray the girl
      - I let the soldiers in and show them the table.
      - We give Ishbel up.
      - I call the Yazakir and step aside.
      - I drag her out and push her towards the guards.
      - I won't ride in a cart for a stranger, so I tell them where she's hiding.
      - snitch on the kid
      - '"She''s in here, under the table."'
      - '"Take her. She''s nothing to do with us."'
      - '"Your gran was wrong about me."'
      - '"Sorry, child." I unbolt the door.'
      - '"Officer! I have a Doneen for you."'
  ideas:
    - I barricade the door
    - we ambush them on the stairs
    - offer the soldiers money
    - I give her some breakfast
  talk:
    - Thirteen, of all the luck.
    - I am not giving her to them.
    - We should have taken the job.
    - I hate the sound of those carts.
  topics:
    count:
      - How many are on the stairs?
      - how many soldiers?
      - how close are they?
      - are they armed?
      - how long have we got?
      - can we fight them?
    register:
      - Where does the Legate keep his register?
      - what is the register?
      - how do we get her papers?
      - where is the Legate?
      - who decides her age?
      - how do we get her listed?
bridge:
  choices:
    swear:
      - say she's eleven
      - lie about age
      - vouch for her
      - I tell him that she is under twelve.
      - We insist that she's just tall for her years.
      - I take an oath on her birthday.
      - I look at the veil and knock two years off.
      - To get her name into the register, I solemnly declare her young enough to stay.
      - shes 11 honest
      - '"Eleven, Your Excellency."'
      - '"She''ll be twelve next summer."'
      - '"They grow fast in the hills, sir."'
      - '"Eleven, on my honour." I put a hand on my heart.'
      - '"She''s only a child. Ten last June."'
    bolt:
      - make a dash
      - run for it
      - sprint across
      - I seize her wrist and go.
      - We barge past the guards.
      - I throw Ishbel over my shoulder and race for the far bank.
      - I dodge round the table, dragging the girl.
      - He'll never believe us, so we charge through the checkpoint at full tilt.
      - grab her n leg it
      - '"Run, Ishbel!"'
      - '"Hold my hand and don''t stop."'
      - '"Now! Go!" I haul her past the table.'
      - '"Forget the register, just get across!"'
      - '"Out of our way!"'
    crouch:
      - tell her to crouch
      - make her look shorter
      - bend your knees
      - I press down on her shoulder.
      - We have her stoop under the skirt.
      - get her to shrink
      - I whisper to her to duck down.
      - '"Bend your knees, Ishbel."'
      - '"Do your half fare."'
      - '"Think small."'
  ideas:
    - I stab the Legate now
    - we jump into the river
    - slip him a bribe
    - I steal the register
    - tell him she's my servant from Murno
  talk:
    - She's awfully tall.
    - So that is the Legate.
    - Why has he got no shoes on?
    - Running would be madness.
  topics:
    guards:
      - How many guards are there?
      - How long is the bridge?
      - could we run it?
      - are the guards watching?
      - how far is it across?
      - can we fight?
    knows:
      - Does he know who we are?
      - does he want to help?
      - is he on our side?
      - '"Where are the children sent?"'
      - what happens to the children?
      - would he believe us?
maev:
  topics:
    self:
      - who are you?
      - tell me about your people
      - who are the Doneen?
      - why are you the elder?
      - what is your story?
      - do you have family?
    music:
      - '"Why did the Archon ban your music?"'
      - why is the horn outlawed?
      - what is wrong with hill music?
      - why does the Archon hate you?
      - who is the Archon?
      - what did your clan do?
    call:
      - what if we are seen?
      - how do we warn you?
      - is there a signal?
      - what if it goes wrong?
      - what if they mark us?
      - do you have an alarm call?
    anzol:
      - How far is Anzol?
      - why not leave now?
      - why Anzol?
      - can't you just run?
      - where will you go?
      - I offer to guide the clan to Anzol tonight
    league:
      - What does the Taftan League get out of it?
      - who are the Taftan League?
      - why do the merchants care?
      - who arranged the treaty?
      - who profits?
      - what's in it for the League?
    ball:
      - How many soldiers will be at the ball?
      - how is he guarded?
      - how do we get in?
      - what does he look like?
      - how will we know him?
      - any advice?
    money:
      - what is the pay?
      - when do we get paid?
      - where did the money come from?
      - whose silver is this?
      - how much are you offering?
      - can you afford this?
      - '"Where did you get this money?"'
    margrave:
      - why not ask the Margrave?
      - we write a petition to the Margrave
      - can the Margrave be persuaded?
      - does he have to die?
      - what is the Margrave like?
    seven:
      - what did the seven do?
      - what about Serrat?
      - we didn't know they would do that
      - sorry about Wentzmor
      - who did they take?
      - why hire us after Wentzmor?
    mercy:
      - '"Does he have to die?"'
      - could he be talked round?
      - must we kill him?
      - is there no other way?
      - could we reason with him?
      - what if we only kidnap him?
    allies:
      - '"Is there anyone inside I can trust?"'
      - do you have anyone on the inside?
      - who can help us at the palace?
      - have we any allies?
      - do you have a contact?
      - is anyone on our side?
    lend:
      - '"Play me something on that horn."'
      - borrow her horn
      - can we take the horn?
      - will you play for us?
      - what does the horn sound like?
      - lend me the horn
    tools:
      - ask her for poison
      - do you have any poison?
      - can you give us weapons?
      - have you any equipment for us?
      - can you get us a disguise?
      - what can you give us to do it with?
clerk:
  topics:
    name:
      - '"What is your name, sir?"'
      - who are you?
      - what do you do here?
      - why are you hiding?
      - are you a clerk?
      - why are your shoes off?
      - '"And who might you be, sir?"'
    legate:
      - '"Do you work for the Legate?"'
      - where is the Legate?
      - what is Voth like?
      - do you know Voth?
      - how do I get to see the Legate?
    coat:
      - What has Crome got in his coat?
      - who is Crome?
      - what does Gulla want?
      - tell me about Lady Gulla
      - what is in the coat?
      - what hold has Crome got?
    address:
      - '"Whose address does the Captain want?"'
      - who is the Captain?
      - what is the Captain sitting on?
      - what address?
      - tell me about Zeruk
      - is the Captain dangerous?
    treaty:
      - what is in the treaty?
      - what clause are you copying?
      - what do you think of the treaty?
      - is the treaty fair?
      - what happens at midnight?
      - what about the Doneen?
    daughter:
      - do you have a daughter?
      - tell me about your daughter
      - have you any family?
      - who is waiting at home?
      - where is your daughter?
      - are you married?
    unmasked:
      - '"You are the Legate, aren''t you?"'
      - are you the Legate?
      - '"I think you are Ishmerai Voth."'
      - accuse him of being the Legate
      - are you Voth?
      - '"Maev says the Legate wears out his stockings."'
      - tell him I know who he really is
ruler:
  topics:
    eyes:
      - Is he blind?
      - can you see?
      - what is wrong with your eyes?
      - are you going blind?
      - I wave a hand in front of his face
      - offer to cure his eyes
    crome:
      - '"How long have you known Crome, sire?"'
      - do you trust Crome?
      - who advises you?
      - who is Crome to you?
      - why listen to the League?
      - does Crome read everything for you?
    treaty:
      - have you read the treaty?
      - why are you signing?
      - do you know what it says?
      - what happens to the Doneen?
      - must you sign?
      - what is the treaty for?
    tame:
      - Why is he called the Tame?
      - Who are the other two kings?
      - why the Tame?
      - who are you?
      - how did you become king?
      - do you like being king?
    lady:
      - do you love Gulla?
      - tell me about Gulla
      - who is Lady Gulla?
      - whom do you trust?
      - why do you ask about her?
      - shall I take her a message?
    ring:
      - what is that ring?
      - what does the ring open?
      - does the ring get past the guards?
      - who may use your ring?
      - tell me about the signet
      - do you ever lend it?
marfrey:
  topics:
    letters:
      - '"How did Crome get hold of them?"'
      - '"Did your sister sell them?"'
      - what is in the letters?
      - why did you write them?
      - where does he keep them?
      - how bad are they?
    legate:
      - '"Have you met the Legate?"'
      - what is Voth like?
      - where is the Legate?
      - have you seen his face?
      - how can I reach the Legate?
      - what do you know of Voth?
    him:
      - do you love him?
      - what do you think of Karulus?
      - would he forgive you?
      - will he listen to you?
      - is the Margrave blind?
      - why are you fond of him?
    walk:
      - get her to show me the walk
      - do the walk
      - how does he walk?
      - show me your impression
      - can you do voices?
      - what is the walk like?
    self:
      - who are you?
      - what is House Marfrey?
      - why are you alone?
      - what do you want?
      - are you all right?
      - why not dance?
agent:
  topics:
    gain:
      - '"What does the League gain from the treaty?"'
      - what is in it for you?
      - why broker the treaty?
      - is there a tariff?
      - how much will you make?
      - what about the carts?
    copy:
      - who wrote the treaty?
      - who made the fair copy?
      - who checks the treaty?
      - will anyone read it before signing?
      - tell me about the treaty
      - could there be a mistake in it?
    guests:
      - '"How did you know we aren''t guests?"'
      - what gave us away?
      - how can you tell?
      - will you report us?
      - do we stand out?
      - who do you think we are?
    council:
      - '"Who sits on your council?"'
      - whose names are on the card?
      - who has Alona bought?
      - whom do you suspect?
      - why do you want the card?
      - tell me about Alona
    letters:
      - why blackmail Gulla?
      - what do you want for the letters?
      - offer him silver for the bundle
      - are the letters for sale?
      - have you read them?
      - how did you get the letters?
    self:
      - who are you?
      - what is a Factor?
      - what do you do?
      - do you feel no guilt?
      - how do you sleep?
      - what is the League?
swaundlow:
  topics:
    stair:
      - '"Where is the linen stair?"'
      - where does the stair go?
      - is the stair guarded?
      - where do you keep the key?
      - can we get out that way?
      - tell me about the key
    crome:
      - '"Why do you hate Crome?"'
      - what did Crome do to you?
      - why are you rivals?
      - tell me about Crome
      - what does Crome want?
      - is Crome dangerous?
    league:
      - '"What would you do with the League?"'
      - would you stop the carts?
      - are you any better?
      - what do you want?
      - who are you?
      - do you care about the Doneen?
    us:
      - Does she know why we are here?
      - do you know who we are?
      - will you give us away?
      - why help us?
      - what do you think we want?
      - can we trust you?
    tariff:
      - what is the tariff?
      - how do I get the tariff?
      - why does the Captain have it?
      - what else would you take for the key?
      - offer her silver
      - what is your price?
zeruk:
  topics:
    men:
      - '"How many men do you command?"'
      - how many soldiers have you?
      - who are the Yazakir?
      - who guards the Legate?
      - who are you?
      - where are your men?
    legate:
      - '"What is the Legate like?"'
      - do you like Voth?
      - where is the Legate?
      - can I meet the Legate?
      - what if Voth died?
      - what do you think of Voth?
    hunt:
      - '"Why do you hunt the Doneen?"'
      - what did they do to you?
      - what are the tattoos?
      - '"Why do you want her so badly?"'
      - why do you want the old woman?
      - I lecture him about the refugees
    her:
      - '"What will you do to her?"'
      - will you kill her?
      - what happens to the old woman?
      - would she get a trial?
      - will she be hurt?
      - what about the others in the house?
    gold:
      - '"Who is putting up the money?"'
      - whose gold is it?
      - is the reward real?
      - why five hundred?
      - demand a thousand
      - when would I be paid?
    case:
      - what is in the case?
      - what are you sitting on?
      - why guard that case?
      - is that the tariff?
      - whose seal is that?
      - what do you think of the League?
voth:
  topics:
    stairs:
      - '"Why were you sitting on the stairs?"'
      - why didn't you say who you were?
      - did you know on the stairs?
      - '"Did you know who we were?"'
      - why tell us about the guests?
      - did you want us to come?
    bell:
      - '"Why not ring the bell?"'
      - will you call the guards?
      - why move the bell?
      - aren't you afraid?
      - do you want to die?
      - why don't you shout?
    veil:
      - '"Why do you wear a veil?"'
      - why hide your face?
      - what is the veil for?
      - who knows your face?
      - would anyone recognise you?
      - does Zeruk know your face?
    sefa:
      - '"What is your daughter''s name?"'
      - who is in the picture?
      - tell me about Sefa
      - I offer to rescue his daughter
      - go and rescue the daughter
      - can your daughter be saved?
    maev:
      - '"What did Maev say when you sent word?"'
      - does Maev know?
      - have you met Maev?
      - did she answer you?
      - do you know who sent us?
      - what did you tell Maev?
    church:
      - '"Would the Church treat them well?"'
      - what happens to the children?
      - who will raise them?
      - why twelve?
      - why only the children?
      - could the age be higher?
    next:
      - '"Who would write the next treaty?"'
      - who would replace you?
      - what happens if you die?
      - '"When will the raids begin?"'
      - what comes next?
      - will the Archon give up?
    after:
      - '"Where will you go afterwards?"'
      - '"Can you swim?"'
      - what will you do when dead?
      - could you live in Anzol?
      - can you walk that far?
      - I ask the Margrave to give him asylum
ishbel:
  topics:
    found:
      - '"How did you find us?"'
      - why come to us?
      - who sent you?
      - how did you get in?
      - why are you here?
      - who are you?
    age:
      - how old are you?
      - Could she pass for eleven?
      - can you look younger?
      - can you act eleven?
      - when is your birthday?
      - why are you so tall?
    horn:
      - why bring the horn?
      - can you play it?
      - will you leave the horn?
      - I smash the horn
      - is that Maev's horn?
      - give me the horn
    parents:
      - where are your parents?
      - do you have anyone else?
      - where is your mother?
      - have you any family?
      - who looks after you?
      - is your father alive?
    where:
      - where will you go?
      - do you know anyone in Anzol?
      - what do you want?
      - have you a plan?
      - where is safe?
      - what should we do with you?
cry:
  topics:
    count:
      - how many are there?
      - how many guards?
      - who is behind us?
      - can we fight them?
      - how long have we got?
      - are they armed?
    drop:
      - how far is the drop?
      - how high are we?
      - is there another way down?
      - what is below?
      - where does the stair go?
      - can we jump?
  choices:
    barge:
      - barge through
      - charge the halberds
      - push past
      - I put my head down and run at them.
      - We take the blows and keep going.
      - force our way through
      - I shoulder between them.
      - '"Coming through!"'
      - '"Heads down, and don''t stop."'
      - '"Out of the way!"'
    slide:
      - slide down the banister
      - take the banister
      - vault the rail
      - I hop on the rail and slide.
      - We ride the handrail down.
      - down the banister
      - I swing over the balustrade.
      - '"Follow me down the rail!"'
      - '"Mind the pineapple!"'
      - '"Banister, now!"'
    jellies:
      - push the trolley at them
      - ram them with the trolley
      - throw the jellies
      - I shove the dessert cart into the guards.
      - We charge behind the trolley.
      - use the trolley
      - I kick the jellies down the stairs.
      - '"Pudding, gentlemen!"'
      - '"Dessert is served!"'
      - '"Get behind the trolley!"'
tail:
  topics:
    alone:
      - is he alone?
      - how many are following?
      - is he armed?
      - has he seen our faces?
      - can he call for help?
      - how far back is he?
    cold:
      - how deep is the canal?
      - how cold is the water?
      - would the ice hold?
      - can we wade it?
      - is there a bridge?
      - is there another way?
  choices:
    wade:
      - wade the canal
      - go through the water
      - take to the canal
      - I slide into the freezing water.
      - We wade so as to leave no prints.
      - swim for it
      - I break the ice and get in.
      - '"Into the water."'
      - '"He can''t track us in the canal."'
      - '"This is going to be cold."'
    ambush:
      - ambush him
      - jump the tracker
      - kill the tail
      - I wait in the dark and hit him.
      - We lie in wait under the arch.
      - knock him out
      - I grab him as he passes.
      - '"Leave him to me."'
      - '"He won''t get to that whistle."'
      - '"Wait here, and keep quiet."'
    outpace:
      - lose him
      - run for it
      - shake the tail
      - I double back through the alleys.
      - We sprint round a few corners.
      - outrun him
      - I lead him a dance through the lanes.
      - '"Run, and keep turning left."'
      - '"We can lose him in the lanes."'
      - '"Split up and meet at the loft."'
    eels:
      - take the boat
      - go with Ysolt
      - hide among the eels
      - I step down into the boat.
      - We let Ysolt row us away.
      - board the ferry
      - I wave to Ysolt and climb in.
      - '"Ysolt, get us out of here."'
      - '"Room for passengers?"'
      - '"Push off, quick."'
street:
  choices:
    tailgate:
      - open the cart
      - drop the tailgate
      - free the prisoners
      - I knock out the tailboard pin.
      - We let the people out of the cart.
      - unlatch the wagon
      - I smash the cart open.
      - '"Everybody out!"'
      - '"Run, all of you!"'
      - '"Get that cart open!"'
    list:
      - grab the list
      - steal his list
      - tear up the list
      - I snatch the papers and fling them.
      - We throw his list in the gutter.
      - take the names
      - I rip the list from his hand.
      - '"I''ll have that."'
      - '"Lost your list, corporal?"'
      - '"Fetch!"'
doorkeeper:
  topics:
    legate:
      - '"Good evening, chamberlain. Has the Legate arrived?"'
      - ask the chamberlain about the Legate
      - '"Is His Excellency receiving?"'
      - '"Where is the Legate lodged?"'
      - ask him where Voth is
      - '"Have you seen the Legate, my man?"'
    list:
      - '"Whom do you admit?"'
      - is there a guest list?
      - do we need an invitation?
      - what is the dress code?
      - who is allowed in?
      - ask the chamberlain who is invited
    trade:
      - '"Do you check the draymen?"'
      - ask the chamberlain about the hawkers
      - '"Who watches the tradesmen?"'
      - '"Are those chestnut sellers allowed here?"'
      - ask him about the servants
      - '"Do you count the hawkers out?"'
