# Lines that a player might type, model-written.
taproom:
  choices:
    board:
    - look at the job board
    - on to the next job
    - let's find some work
    - go to bed
    - we call it a night
    - see what work there is
    - I head for the notices behind the stove
    - skip this
    - '"What work is going?"'
    - '"That''s us done, goodnight."'
    - '"Show me the jobs."'
    pay:
    - pay pym
    - pay the man
    - pay the debt
    - pay off the note
    - make a payment on the inn
    - give the collector his sixty
    - I count out an instalment for Pym
    - settle what we owe
    - '"Here is your money, Mr Pym."'
    - '"Take this off the note."'
    - '"Sixty, and I want a receipt."'
    word:
    - buy word of the next job
    - pay nan
    - buy the tip
    - buy information from the carrier
    - pay for the rumour
    - I slide Nan her price
    - get the inside word from Nan
    - '"Here''s your silver, Nan. Talk."'
    - '"I''ll buy what you know."'
    - '"Sell me the tip."'
    articles:
    - pay the notary
    - pay for wick's apprenticeship
    - article the boy
    - buy Wick out of the army
    - help wick
    - I put up forty for the potboy
    - save the lad from the draft
    - '"Wick, you''re going to be a notary."'
    - '"We''ll pay for the boy."'
    - '"The army isn''t having him."'
    give_odile:
    - give odile the money
    - help odile
    - pay odile
    - pay the turnkey
    - hand Varn fifty silver
    - I push fifty across to Odile
    - donate to the Alliance
    - '"Take it, Odile."'
    - '"Here, for the children."'
    - '"Get your nephew his blanket."'
    give_bet:
    - give bet the money
    - help bet
    - put silver in the hat
    - donate to the village
    - pay for the seed corn
    - I drop fifty in her hat
    - help Sallow Ferry
    - '"Take this, Bet."'
    - '"That''s for the village."'
    - '"Get some roofs on."'
    own_up:
    - own up
    - confess
    - admit we lied about Tam
    - clear Tam's name
    - tell everyone the truth
    - I stand up and say Tam was innocent
    - apologise to Bet
    - '"Tam Orrow was no wolf."'
    - '"We lied, and he hanged for it."'
    - '"I''m sorry, Bet. He was innocent."'
    give_una:
    - give una the money
    - help una
    - help the Doneen
    - pay for the boots
    - bribe the guard to miscount
    - I slip her fifty silver
    - donate to the clan
    - '"Take it, Una."'
    - '"For the children''s feet."'
    - '"This is for the clan."'
    give_miners:
    - give hanne the money
    - give gerda the money
    - help the miners
    - help the widows
    - donate to the families
    - I put fifty on the table for the shift
    - support the Cormuek households
    - '"Take this for the families."'
    - '"See them through the winter."'
    - '"It''s for the nineteen."'
    dray:
    - unload the dray
    - carry barrels
    - work for the brewer
    - earn some money
    - do an odd job
    - I roll up my sleeves and shift the casks
    - haul the beer to the cellar
    - '"We''ll unload that for you."'
    - '"Need a hand with the barrels?"'
    - '"I''ll take the twenty."'
    laundry:
    - call in the Baileymen
    - have the ledger washed
    - ask Mother Tench for a favour
    - get the page forged
    - doctor the ledger
    - I send word to the laundry about Pym's book
    - use the Baileymen's favour
    - '"Tench owes us one."'
    - '"That ledger could do with a wash."'
    - '"Get the Baileymen on it."'
    patron:
    - use Boolkeren's name
    - drop Boolkeren's name
    - trade on our standing with the House
    - lean on Pym's bankers
    - call in Boolkeren's favour
    - I mention our friend Lucan Boolkeren
    - invoke House Boolkeren
    - '"Boolkeren will vouch for us."'
    - '"We are friends of the House."'
    - '"Shall I tell Lucan you said no?"'
    wardens:
    - call in the wardens' favour
    - ask the Hoof & Fin for word
    - get the tip from the warden
    - use our favour with the wardens
    - cash in Corvane's goodwill
    - I remind the warden what he owes us
    - get word for free from the Hoof and Fin
    - '"Corvane owes us, warden."'
    - '"The Hoof & Fin owe us a word."'
    - '"Tell us, warden, and we''re even."'
    league:
    - borrow from the League
    - take a loan
    - borrow fifty silver
    - ask the factor for money
    - touch the Taftan man for a loan
    - I go to the factor with my hand out
    - take the League's silver
    - '"Lend us fifty."'
    - '"The League can spare it."'
    - '"We could use an advance, factor."'
    hat:
    - pass the hat
    - take up a collection
    - let our friends help
    - accept the collection
    - have a whip-round for the Ox
    - I let them chip in for the inn
    - ask those we helped for help
    - '"We could use some help ourselves."'
    - '"Pass it round, then."'
    - '"Anything for Hesper?"'
    ferry_wick:
    - send wick to ysolt
    - have Ysolt hide the boy
    - smuggle Wick across the river
    - ferry wick over the river
    - call in Ysolt's debt for Wick
    - I pack the potboy off to the ferrywoman
    - hide Wick at Sallow Ferry
    - '"Wick, you''re going to stay with Ysolt."'
    - '"Ysolt can get him across."'
    - '"The army can''t cross that river, lad."'
    audit:
    - have wick check the sums
    - get Wick to audit the note
    - let the boy look at the ledger
    - check Pym's arithmetic
    - have the potboy add it up
    - I send Wick to read Pym's figures
    - catch Pym cheating on the sums
    - '"Wick, check his adding."'
    - '"Go over those figures, lad."'
    - '"Let the boy see your arithmetic, Pym."'
    round:
    - buy a round
    - get everyone a pint
    - stand the room a drink
    - drinks for everyone
    - buy everybody a beer
    - treat the regulars
    - I order ale all round
    - buy a drink
    - '"Drinks are on us!"'
    - '"A round for the house, Hesper."'
    - '"Fill them all up."'
  topics:
    money:
    - how much money do we have?
    - what is in the purse?
    - how much silver is left?
    - can we afford it?
    - do we keep what we don't spend?
    - how rich are we?
    default:
    - what happens if we don't pay?
    - what if we miss a payment?
    - do we have to pay?
    - can he really take the inn?
    - when is the debt due?
    - what if we fall behind?
    earning:
    - how can we make money?
    - is there a way to earn silver here?
    - any odd jobs?
    - how do we raise the cash?
    - what if we are broke?
    - why can't we unload the dray?
  ideas:
  - threaten Pym
  - get Pym drunk
  - steal the ledger
  - flatter the collector
  - haggle with Pym
  - arm-wrestle a regular
  - sing for our supper
  - pick a pocket
  questions:
  - what day is it?
  - what is for supper?
  - how many rooms are there?
  talk:
  - It's good to be home.
  - My feet hurt.
  - I hate that man.
hesper:
  topics:
    bail:
    - why did you buy us out?
    - why did you bail us?
    - why help us?
    - why risk the inn for us?
    - what made you get us out of gaol?
    - why did you borrow the money?
    debt:
    - tell me about the note
    - how bad is the debt?
    - is the note honest?
    - are you worried about the money?
    - is Pym cheating you?
    - what about the loan?
    verdict:
    - what do you think of us?
    - did we do right?
    - are you angry with us?
    - have you heard what we did?
    - are we still welcome?
    - do you blame us?
    potboy:
    - what about Wick?
    - who is the boy?
    - is Wick your son?
    - where is Wick?
    - will they take the lad?
    - any word from Wick?
    future:
    - what will you do if you lose the inn?
    - where would you go?
    - what if Pym takes the house?
    - have you any family?
    - what happens to you at first snow?
    - will you be all right?
pym:
  topics:
    terms:
    - how much do we owe?
    - what are the terms?
    - what is left on the note?
    - when is it due?
    - what do you want?
    - what is the balance?
    time:
    - can we have more time?
    - could you wait?
    - will you extend the note?
    - can we pay later?
    - can it wait until spring?
    - any chance of a delay?
    masters:
    - who do you work for?
    - who are you?
    - who owns the debt?
    - who sent you?
    - whose money is it?
    - who are your employers?
    conscience:
    - do you like your work?
    - how do you sleep at night?
    - have you no heart?
    - do you enjoy this?
    - would you really turn her out?
    - don't you feel bad?
nan:
  topics:
    wares:
    - what are you selling?
    - what do you know about the next job?
    - what do I get for the money?
    - is the tip worth it?
    - why won't you sell to us?
    - how long is it good for?
    road:
    - any news?
    - what's happening on the road?
    - heard any gossip?
    - what is going on in Murno?
    - where have you been?
    - any rumours?
    wentzmor:
    - what news of Wentzmor?
    - how is Massierto?
    - what became of the painter?
    - any word of Florian?
    - what about the Yazakir?
    - have you been to the prison?
    river:
    - what news of Sallow Ferry?
    - how is Ysolt?
    - is the ferry running?
    - what became of the village?
    - have you been to the river?
    - any word of the wolf?
    edgmont:
    - what news of Edgmont?
    - what became of the Legate?
    - any word of Voth?
    - what about the treaty?
    - how are the Doneen?
    - have you been to Anzol?
    mine:
    - what news of Cormuek?
    - how is the mine?
    - how are the miners?
    - any word of the troll?
    - who runs the pit now?
    - have you been to Cormuek?
    clay:
    - have you seen the golem?
    - where is the golem?
    - how is the clay man?
    - what is the golem doing?
    - any word of the golem?
    - is the golem all right?
wick:
  topics:
    army:
    - do you want to be a soldier?
    - what about the army?
    - are you scared?
    - what did the sergeant say?
    - do you want to enlist?
    - how are you getting on?
    sums:
    - are you good at sums?
    - what is on the slate?
    - where did you learn arithmetic?
    - can you read figures?
    - what are you good at?
    - how do you do the reckonings?
    tale:
    - what do people say about us?
    - what have you heard?
    - are we famous?
    - what is our reputation?
    - has anyone been talking about us?
    - did you hear what we did?
    joining:
    - do you want to come with us?
    - will you join us?
    - fancy being a mercenary?
    - want to come along?
    - could you carry our bags?
    - why not join the party?
odile:
  topics:
    need:
    - what is the money for?
    - what do you want?
    - why are you here?
    - can't the Alliance pay?
    - why ask us?
    - what do you need?
    painter:
    - how is Massierto?
    - what became of the painter?
    - where is Massierto?
    - is he still painting?
    - any news of the artist?
    - was he worth it?
    nephew:
    - how is your nephew?
    - where is Florian?
    - is Florian alive?
    - what happened to Florian?
    - any word of the boy?
    - can Florian be got out?
bet:
  topics:
    brother:
    - how is Tam?
    - what about your brother?
    - where is Tam?
    - what do you want from us?
    - did Tam say anything?
    - is your brother all right?
    village:
    - how is the village?
    - what is the money for?
    - how are things at Sallow Ferry?
    - why are you here?
    - what do they need?
    - is anyone left?
    wolf:
    - what about the wolf?
    - how is Ysolt?
    - is the wolf still about?
    - any more killings?
    - are the sheep safe?
    - what became of the ferrywoman?
una:
  topics:
    aunt:
    - how is Maev?
    - where is your aunt?
    - is Maev alive?
    - whose horn is that?
    - did Maev send you?
    - what happened to Maev?
    clan:
    - how is the clan?
    - what is the money for?
    - where are your people?
    - why are you here?
    - what about Ishbel?
    - are the Doneen safe?
    soldiers:
    - what about the Yazakir?
    - are you being followed?
    - what happened at the camp?
    - are the soldiers still hunting you?
    - what happened to your cousins?
    - who are you hiding from?
hanne:
  topics:
    shift:
    - how is the shift?
    - what is the money for?
    - how are the miners?
    - how is Pim?
    - why are you here?
    - how are you?
    golem:
    - what about the golem?
    - have you seen the golem?
    - where is the clay man?
    - is the pump still going?
    - do you think about the golem?
    - what became of the golem?
    owner:
    - what about Boolkeren?
    - won't the owner pay?
    - has Boolkeren helped?
    - what did Lucan do?
    - is the House paying wages?
    - any compensation?
gerda:
  topics:
    daughter:
    - tell me about your daughter
    - who was Hanne?
    - who are you?
    - do you blame us?
    - what was she like?
    - did you lose someone?
    families:
    - what is the money for?
    - how are the families?
    - what do you need?
    - why are you here?
    - where will you live?
    - how are the widows?
    owner:
    - what about Boolkeren?
    - won't the owner pay?
    - has Boolkeren helped?
    - what did Lucan do?
    - did he come to the funeral?
    - any compensation?
