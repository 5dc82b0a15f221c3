# Example lines for the questions that And Play asks, by kind of question. Model-written.
round:
  choices:
    attack:
    - I stab the nearest
    - swing my sword at him
    - I punch him
    - I shoot at them
    - loose an arrow
    - I cast a spell at it
    - wrestle him to the ground
    - I cut him down
    - I whack it with my staff
    - I throw a stone at it
    guard:
    - guard
    - I defend
    - raise my shield
    - I cover my friend
    - go on the defensive
    - I parry and wait
    - keep my guard up
    - I protect the others
    - I brace myself
    - '"Get behind me!"'
reroll:
  choices:
    reroll:
    - roll again
    - try again
    - reroll it
    - one more go
    - I'll take a Strike for it
    - mark a Strike and retry
    - give it another shot
    - I push my luck
    - '"I''m not done yet!"'
    keep:
    - let it stand
    - keep the roll
    - I accept the failure
    - leave it as it is
    - I'll live with it
    - take the miss
    - not worth a Strike
    - so be it
    - stick with that
skill:
  choices:
    none:
    - no skill
    - keep the slot blank
    - I roll without one
    - save it for later
    - nothing fits
    - go unskilled
