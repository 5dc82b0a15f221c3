# Example lines for the options of and-play-tutorial.yaml. Model-written.
cottage:
  choices:
    follow:
      - track the bees
      - chase the stragglers
      - cross the meadow
      - I go after the slow ones.
      - We set off across the field behind the last few bees.
      - I keep my eye on one insect and trail it wherever it flies.
      - I listen for buzzing and hunt through the flowers for signs of where the swarm passed.
      - Those latecomers must be joining the rest, so we let them lead us to the queen.
      - ok just go where teh bees r going
      - '"After them, before they''re out of sight!"'
      - '"Don''t fret, Nan, those dawdlers will take us right to her."'
      - '"Lead on, little bee." I tiptoe along behind it.'
      - '"There go a few now. Come on, into the clover!"'
      - '"They''ve left a trail, and I can read it."'
    ask:
      - question the vicar
      - hail the priest
      - get directions
      - I call up the ladder.
      - We have a word with the clergyman about which way the swarm flew.
      - I stroll over and chat to the man hanging the bunting.
      - He has the best view in the village, so I find out whether he spotted anything.
      - I steady the bottom rung and politely enquire if the parson noticed a cloud of insects pass.
      - yo vicar seen any bees
      - '"Good morning, Reverend! Which way did they go?"'
      - '"Father, can you see a swarm from up there?"'
      - '"Excuse me, sir, did Nan''s bees come past you?"'
      - I cup my hands and shout, "Anything buzzing on the horizon, Vicar?"
      - '"You up the ladder! Be our lookout a moment, would you?"'
  topics:
    sunset:
      - How long until sunset?
      - what time is it?
      - how long have we got?
      - when is the wedding?
      - are we in a hurry?
      - is there time?
    custom:
      - Why do bees need to be told things?
      - why tell the bees?
      - what is the custom?
      - do bees really care?
      - what must bees be told?
      - is this a tradition?
  ideas:
    - I look inside the empty hive
    - I ask Nan for some honey as bait
    - borrow the ladder
    - I help the vicar with the bunting
    - I eat the cake myself
    - we go and find Posy and reassure her
    - buy some new bees from a neighbour
    - I put out a saucer of sugar water and wait
  questions:
    - '"Nan, who is Posy marrying?"'
    - What does a queen look like?
  talk:
    - That is a lot of bunting.
    - I'm not going to bother the vicar.
    - Poor Nan, what a day for it.
    - I had no idea bees were so touchy.
brook:
  choices:
    vault:
      - pole vault
      - leap the stream
      - jump it
      - I take a run-up and launch myself.
      - We plant the stick in the middle and swing over to the far bank.
      - I spring across so as to keep my feet dry.
      - I grab the ash staff, sprint at the edge and fling myself through the air.
      - One after another we hop the water, tossing the pole back each time.
      - yeet myself over w the pole
      - '"Stand back, I''m going to jump!"'
      - '"Hold the cake and watch me fly."'
      - '"No wet socks for me." I bound over.'
      - '"One good leap will clear that."'
      - '"Up and over! See you on the other bank!"'
    wade:
      - ford the stream
      - swim across
      - paddle through
      - I walk into the water.
      - We roll up our trousers and splash to the other side.
      - I prod the bottom with the stick and cross a step at a time.
      - I take off my boots and slosh through, holding the cake above my head.
      - Leaning on the staff against the current, we pick our way along the shallows and put up with getting soaked.
      - its not deep just walk thru
      - '"It''s only waist deep. In we go."'
      - '"A bit of wet never hurt anyone."'
      - '"Tread where I tread, I''ll test the depth."'
      - '"Brr, that''s cold!" I ease down into the stream.'
      - '"Boots off, everybody, we''re fording it."'
  topics:
    width:
      - How wide is the brook?
      - How far is it to the other side?
      - Could I jump it?
    bridge:
      - Who borrowed the bridge?
      - where is the bridge?
      - is there another crossing?
      - can we get the bridge back?
      - is there a ford?
      - what happened to the footbridge?
    hum:
      - Can we still hear the humming?
      - where are the bees?
      - are we getting closer?
      - which way did they go?
      - can I hear the swarm?
      - is the swarm far?
  ideas:
    - we go back and fetch the footbridge
    - I build a raft
    - I walk upstream looking for another crossing
    - I catch a fish
    - float the basket like a boat
  questions:
    - Does the wizard still live there?
    - Are there any fish in the brook?
  talk:
    - Who uses a bridge as a table?
    - I am not getting in that water.
    - Nice of them to leave a pole.
    - I don't like the sound of a wizard's orchard.
wall:
  choices:
    knock:
      - knock
      - knock on the door
      - I knock three times.
      - I rap on the door and wait.
      - try knocking
      - I give the door a polite tap.
      - We mind our manners and knock.
      - '"Hello? May we come in, please?"'
      - ask the door nicely to open
      - bang on the door
      - I knock and wipe my feet.
    climb:
      - scale it
      - up the ivy
      - sneak over
      - I clamber to the top.
      - We shin up the creeper and drop down softly on the far side.
      - I find handholds in the stones and haul myself up without a sound.
      - I boost the others over and scramble after them.
      - So that the sweeper won't hear, I creep up the vines and lower myself into the orchard.
      - just go ovr the wall
      - '"Give me a leg up."'
      - '"Hush now. Over the top, one at a time."'
      - '"Not a word, ivy." I start up it.'
      - '"Who needs a door? Those vines will hold me."'
      - '"Stand on my shoulders and pull me up after."'
    unlock:
      - pick the lock
      - unlock the door
      - cast an opening spell
      - I get out my picks.
      - We jiggle a hairpin in the keyhole until something clicks.
      - I murmur a charm over the rusty mechanism.
      - I oil the old tumblers and gently work them loose.
      - I kneel by the gate and fiddle with the latch so that we can walk in like visitors.
      - lockpick it lol
      - '"Open sesame!"'
      - '"Come on, you rusty old thing, turn for me."'
      - '"Anyone got a pin? I''ll have this door open in a moment."'
      - '"Be a dear and let us in," I whisper to the keyhole.'
      - '"Leave the lock to me. A touch of magic should do it."'
  topics:
    gerald:
      - Who is Gerald?
      - What is that sweeping?
      - Who is on the other side?
      - Is anyone in there?
    height:
      - How high is the wall?
      - can it be climbed?
      - how tall is it?
      - can I see over?
      - is it hard to climb?
      - how far up is the top?
    spells:
      - Are his spells dangerous?
      - is the magic safe?
      - are there traps?
      - is the ivy dangerous?
      - what spells are there?
      - will anything hurt us?
  ideas:
    - I kick the door down
    - smash the lock with a rock
    - I take the door off its hinges
    - look under the mat for a key
    - dig a tunnel underneath
    - I shout hello to whoever is sweeping
    - we walk round looking for a gap
    - I tear the notice down
  questions:
    - Who is doing the sweeping?
    - Is the wizard ever coming back?
  talk:
    - That ivy gives me the creeps.
    - I'd rather not touch the lock.
    - The seaside sounds lovely.
    - Sweeping grass, honestly.
orchard:
  choices:
    soothe:
      - use dock leaves
      - tend the sting
      - first aid
      - I rub a leaf on my nose.
      - We stop to patch up whoever got stung.
      - I crush some dock into a poultice for the swelling.
      - I pull out the stinger and dab the spot until it stops hurting.
      - Even if the scarecrow notices, I want to be healed before we go any further.
      - ow heal my nose first
      - '"Ouch! Pass me one of those leaves."'
      - '"Hold still, this will take the pain away."'
      - '"The scarecrow can wait. My nose is throbbing."'
      - '"Dock for stings, my mother always said." I pick a handful.'
      - '"Let me see to that before it swells."'
    rush:
      - ambush the scarecrow
      - sneak up
      - charge him
      - I creep up on him from behind.
      - We dash in close before he can turn round.
      - I ignore the pain and tiptoe towards the straw man.
      - I hurry through the grass to take him by surprise.
      - While he's facing away we steal right up to his post and get the drop on him.
      - jump the scarecrow b4 he sees us
      - '"Quick, while he isn''t looking!"'
      - '"Never mind my nose. Get him!"'
      - '"Shh. We''ll catch him unawares."'
      - '"Keep low and stay at his back." I slink forward.'
      - '"Now''s our chance, he hasn''t spotted us."'
  topics:
    alive:
      - Is the scarecrow alive?
      - is that Gerald?
      - can the scarecrow move?
      - has he seen us?
      - is he dangerous?
      - what is he doing?
    tree:
      - How far off is the pear tree?
      - Can I see the queen?
      - can we go round him?
      - where is the swarm?
      - how do we reach the tree?
      - are the bees close?
    bee:
      - Did the bee survive that?
      - is the bee dead?
      - is the sentry all right?
      - did I kill the bee?
      - what happened to the bee?
      - don't bees die when they sting?
  ideas:
    - I swat the sentry bee
    - I pick a pear
    - we hide the basket
    - I wave and wish the scarecrow good day
    - make some smoke to calm the swarm
  talk:
    - They really hate this basket.
    - I'm not going near that scarecrow.
    - What a pretty orchard.
    - That bee had it in for me.
gerald:
  choices:
    caw:
      - throw my hat
      - make crow noises
      - decoy him
      - I squawk and fling my cap.
      - We trick Gerald into chasing a fake bird.
      - I skim my bonnet over the wall so that he runs off after it.
      - I flap my arms, croak like a rook and toss some headgear far away.
      - He only cares about crows, so I give him one to hunt and lure him out of the orchard.
      - distract him w a hat caw caw
      - '"Caw! Caw!" I send my hat sailing.'
      - '"Look, Gerald, there''s a crow getting away!"'
      - '"Fetch, you bag of straw!"'
      - '"The real crows are over the wall! After them!"'
      - '"Kraa, kraa! Catch it if you can!"'
    pears:
      - shake the tree
      - drop pears on him
      - pelt him with fruit
      - rattle the branch
      - bring down the windfalls
      - make a mess for him to sweep
      - knock the pears loose
      - '"Look out below!"'
      - '"Sweep those up, Gerald."'
      - '"Have a pear."'
  ideas:
    - I set fire to his straw
    - I grab the broom off him
    - explain that we are people
    - I tug on his string
    - I climb a tree out of reach
  questions:
    - How hurt is Gerald?
    - Can he leave his post?
    - '"Who made you, Gerald?"'
    - Does he have a weak spot?
  talk:
    - I look nothing like a crow.
    - I'm keeping my hat on, thanks.
    - He's handy with that broom.
    - I feel a bit sorry for Gerald.
pear_tree:
  choices:
    tell:
      - apologise to her
      - give the cake
      - announce the wedding
      - I bow to the queen and say sorry.
      - We hold out the slice and explain that Posy is getting married.
      - I beg the swarm's pardon and invite them home.
      - I kneel and deliver the family tidings as formally as I can.
      - I set the cake in the basket as a peace offering and try to persuade Her Majesty to come to the ceremony.
      - say sry to the bees n give em cake
      - '"Your Majesty, we are truly sorry."'
      - '"Posy marries at sunset, and she won''t wed without you."'
      - '"You should have been the first to hear. Please forgive us."'
      - '"Nan sends this with her love, ma''am." I present the slice.'
      - '"Dear bees, will you do us the honour of coming back?"'
    blossom:
      - pick the flower
      - climb the tree
      - shoot the twig
      - I go for the silver bloom.
      - We try to fetch that shining flower down for the bride.
      - I inch along the highest branches and stretch for it.
      - I aim an arrow at the stalk so the petals will drop.
      - Before any speeches I use a spell to float the blossom down from the treetop.
      - gonna grab the shiny flower first
      - '"Nobody has ever reached it? Watch me."'
      - '"That would look lovely in Posy''s hair." Up I go.'
      - '"One moment, Majesty, I have a flower to pluck."'
      - '"Catch me if I fall, I''m going to the top."'
      - '"I''m not leaving without that silver bloom."'
    mend:
      - fix Gerald
      - restuff the scarecrow
      - repair him
      - I gather up his straw.
      - We put the poor fellow back together.
      - I pack the hay into his waistcoat and tie his string.
      - I prop the scarecrow on his post again and hand him his broom.
      - Feeling guilty, I go back and stitch up our fallen opponent before anything else.
      - patch up gerald poor guy
      - '"No hard feelings, Gerald. Up you get."'
      - '"We can''t leave him lying in a heap."'
      - '"Hold still, old chap, this bit goes in your chest."'
      - '"You were only doing your job." I refill his shirt.'
      - '"Help me with this straw, he''ll be good as new."'
  topics:
    understood:
      - Can the queen understand us?
      - do bees speak our language?
      - is she listening?
      - can we talk to bees?
      - will she know what we say?
      - can she hear me?
    pears:
      - Are the pears magic?
      - Why is the blossom silver?
      - why do I feel better?
      - is the tree enchanted?
      - what is in the pears?
      - are they safe to eat?
    light:
      - How much daylight is left?
      - how long until sunset?
      - is there time for the blossom?
      - are we late?
      - what time is it?
      - must we hurry?
  ideas:
    - I shake the swarm into the basket
    - I fill my pockets with pears
    - saw off the bough and carry it home
    - I grab the queen
    - I do a waggle dance
  talk:
    - She looks very cross.
    - I'm not risking my neck for a flower.
    - That was an excellent pear.
    - Gerald had it coming.
nan:
  topics:
    bees:
      - Where have the bees gone?
      - Which way did they go?
      - Do you know where they went?
      - Where should we look?
      - When did they leave?
      - Have they done this before?
    queen:
      - How do we apologise to a bee?
      - What should we say to the queen?
      - What is the cake for?
      - How do we get them to come back?
      - Will they sting?
      - What does properly mean?
    wizard:
      - Who is the wizard?
      - Is the orchard safe?
      - How do we get into the orchard?
      - Is there anything dangerous out there?
      - Does anyone live there?
    wedding:
      - Who is Posy marrying?
      - When is the wedding?
      - Why won't she marry without them?
      - How long have we got?
      - Who is the groom?
vicar:
  topics:
    bunting:
      - How much bunting is there?
      - Do you need a hand?
      - What are you doing up there?
      - Is it all ready?
queen:
  topics:
    grievance:
      - Why did you leave?
      - What is the matter?
      - Why are you so upset?
      - Are you angry with Nan?
      - What do you want?
    blossom:
      - What is that silver flower?
      - Has anyone ever reached the blossom?
      - Do you want the blossom?
      - Is the blossom magic?
