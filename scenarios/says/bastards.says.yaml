# Example lines for the questions that Half-Handed Bastards asks, by kind of question. Model-written.
round:
  choices:
    attack:
    - I stab the nearest
    - swing my sword at him
    - I punch him in the face
    - kick him
    - I shoot at them
    - loose an arrow
    - I throw a knife
    - wrestle him to the ground
    - I hurl him into the wall
    - I cut him down
    - I take aim and fire
    - I bash his head in
    ready:
    - ready
    - I brace myself
    - raise my shield
    - I go on the defensive
    - get ready to dodge
    - I take cover
    - I hold my ground and wait
    - keep my guard up
    - I prepare to parry
    - '"Let them come. I''m ready."'
boost:
  choices:
    boost:
    - spend a Boost
    - use one
    - burn it
    - boost it
    - I dig deep
    - push through
    - add a Hit
    - that's what they are for
    - I grit my teeth and try harder
    - make it count
    - '"Not today!"'
    keep:
    - let it stand
    - save it
    - keep my Boost
    - I'll take the hit
    - leave it as it is
    - I accept the failure
    - hold on to it for later
    - take the Bruise
    - not worth a Boost
    - I can live with that
    - so be it
parlay:
  choices:
    parlay:
    - let's talk
    - I lower my weapon
    - hear them out
    - I call a truce
    - we negotiate
    - I try to reason with them
    - offer them terms
    - '"Enough! Nobody else has to die."'
    - '"Put up your swords and we''ll talk."'
    - '"Peace, friends. What do you want?"'
    fight:
    - fight on
    - no mercy
    - keep fighting
    - I attack again
    - finish them
    - I spit and raise my blade
    - we refuse to talk
    - '"No quarter!"'
    - '"The time for talk is over."'
    - '"You started this, and I''ll end it."'
stash:
  choices:
    none:
    - nothing for now
    - no Stash
    - we keep our Stashes
    - save it for later
    - carry on
    - we travel light
    - I don't need anything
    - let's just go
    - move on
    - we go as we are
    - that's everything
reaction:
  choices:
    dodge:
    - I dodge
    - jump aside
    - duck
    - roll out of the way
    - I sidestep it
    - dive for cover
    block:
    - I block
    - raise my shield
    - parry it
    - I stand firm and take it
    - brace against it
    - catch the blow
    redirect:
    - I redirect
    - distract them
    - talk my way out
    - point the other way
    - I throw a stone to draw them off
    - bluff
