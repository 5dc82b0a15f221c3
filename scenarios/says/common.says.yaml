# Example lines for the questions that every game asks, by kind of question. Model-written.
offer:
  choices:
    accept:
    - I accept
    - we'll take it
    - count me in
    - you have a deal
    - sign us up
    - I shake on it
    - I agree to the terms
    - we'll do the job
    - I nod and take the work
    - ok we're in
    - '"Consider it done."'
    - '"Leave it to us."'
    - '"You''ve found the right people."'
    - '"Keep your money. I''ll do it for nothing."'
    - '"Put your purse away, we will help you."'
    - '"No need to pay. I will bring it back."'
    - '"How could I say no?"'
    - '"Don''t worry, we''ll see to it."'
    - '"Say no more. When do we start?"'
    - '"I don''t like it, but I''ll do it."'
    - '"You have my word."'
    - '"Very well, you''ve hired us."'
    - '"I can''t refuse that."'
    - '"Dry your eyes. I will find him and bring him home."'
    - I'll do it
    - we're in
    - I'm in
    - sounds like a job for us
    - you can rely on us
    - consider us hired
    - I'd be glad to help
    - I tell them yes
    - where do I sign
    - we'll get it done
    - fine, I'll go
    - I'm your man
    refuse:
    - I refuse
    - we decline
    - no thanks
    - count me out
    - I turn the job down
    - I shake my head and walk away
    - not interested
    - we'll pass on this one
    - I get up and leave
    - I want no part of it
    - '"Find someone else."'
    - '"Not for any money."'
    - '"Sorry, I can''t help you."'
    - '"That''s not our line of work."'
    - '"Keep your money. I won''t do it."'
    - '"The answer is no."'
    - '"I must decline."'
    - '"Do it yourself."'
    - '"Not my problem. Good day."'
    - '"Too dangerous. We''re out."'
    - '"I''d like to help, but no."'
    - '"You''ve got the wrong people."'
    - I won't do it
    - I don't want this job
    - I'd rather not
    - I want nothing to do with this
    - get somebody else
    - I'll pass
    - I'm out
    - thanks, but no thanks
    - I decline the offer
    - reject the job
    - not my kind of work
    - I tell them no
    haggle:
    - ask for more money
    - I hold out for a better price
    - that's not enough
    - we want double
    - I try to drive the fee up
    - can you pay more?
    - the pay is too low
    - make it worth our while
    - '"Double it and we''ll talk."'
    - '"For that? You''ll have to do better."'
    - '"Half up front, and a bonus after."'
    - '"That is an insult. Make it fifty."'
    - how about a bit more?
  talk:
  - I haven't decided yet
  - this sounds like a trap
  - I don't trust this one
  - that is a lot of money
  - what a sad story
  - let me think about it
briefing:
  choices:
    begin:
    - let's begin
    - we're ready
    - start the game
    - all fine by us
    - everyone is happy
    - I'm fine with that
    - bring it on
    - let's play
    - no objections
    - nothing there bothers me
    - we're all happy with that
    - we're all happy
    - fine by us
    - that's all fine
    - good to go
    - yes, let's start
    leave:
    - not for me
    - I'd rather not play this
    - that is too much for us
    - pick a different story
    - we'll sit this one out
    - I'm not comfortable with that
    - not tonight
    - leave the table
round:
  choices:
    attack:
    - attack
    - I attack them
    - kill them all
    - charge
    - get them
    - I go for the nearest one
    - keep fighting
    - finish him off
    - let them have it
    - I wade in
    - take him down
    - hit them again
    - '"Have at you!"'
    - '"Die, you dogs!"'
    - '"Come and get it!"'
    - I fight on
    retreat:
    - run away
    - we flee
    - fall back
    - get out of here
    - leg it
    - I turn and run
    - break off the fight
    - we withdraw
    - I make a run for it
    - '"Run for your lives!"'
    - '"Back, everyone, back!"'
    - '"This is hopeless. Go!"'
  talk:
  - that hurt
  - nice shot
  - these dice hate me
  - we are going to die
  - there are so many of them
  - that was close
  questions:
  - how many are left?
  - how hurt is he?
  - whose turn is it?
  - which one is the leader?
  ideas:
  - I swing from the rafters
  - I throw sand in his eyes
  - I try to bribe them
  - I play dead
  - I climb a tree
  - I set fire to the curtains
# What any round allows besides its options.
ploy:
  choices:
    repeat:
    - keep at it
    - keep it up
    - keep going until something changes
    - carry on as we are
    - carry on like that
    - more of the same
    - keep doing that
    - we stick at it
    - same orders until it is over
    - just keep swinging
    - fight it out
    - auto attack
    draw:
    - I draw them off
    - draw them away from my friend
    - draw the foes off her
    - I lure them away
    - lead them away from him
    - I pull them off her
    - get them off him
    - I cover my friend
    - I protect her
    - I step in front of him
    - I put myself between them
    - I draw their attention
    - '"Over here! Leave her alone!"'
    ground:
    - I gain ground
    - take the high ground
    - I get to higher ground
    - find better footing
    - I get into a better position
    - I flank them
    - circle round behind him
    - I outflank it
    - I reposition
    - get the upper hand
    - I manoeuvre for advantage
    - I look for a vantage point
    taunt:
    - I taunt him
    - taunt the boss
    - I taunt the big one
    - I insult them
    - I mock their leader
    - jeer at it
    - I goad him into a mistake
    - I provoke them
    - I call him names
    - make him angry
    - I laugh in his face
    - '"Is that the best you can do?"'
    hinder:
    - I hinder them
    - I trip one up
    - trip him
    - slow them down
    - I get in their way
    - I hold one of them back
    - keep one of them busy
    - I hamper the nearest
    - I pin one down
    - I tangle his legs
    - hold them off
    - I knock him off balance
    parlay:
    - I call for a parlay
    - parley
    - we ask for a truce
    - I call a truce
    - offer them terms
    - I try to talk them down
    - let's negotiate
    - I ask them to surrender
    - tell him to yield
    - I try to reason with them
    - '"Enough! Let''s talk."'
    - '"Stop! Nobody else has to get hurt."'
