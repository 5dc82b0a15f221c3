# Free play's tables for both games. All of this is ours. Each blank is filled from the notebook, or else a table.
deeds:
  [abandon, bargain, betray, borrow, break, bury, chase, claim, confess, copy, deliver, disguise, divide, escape,
   feed, follow, forgive, guard, hide, inherit, lure, mend, mistake, mourn, outbid, promise, refuse, return, ruin,
   shelter, summon, swap, threaten, uncover, wake, warn]
themes:
  [a debt, a child, a border, a feast, a grave, a letter, a rival, a road, a song, a storm, a wound, an animal,
   an oath, an heirloom, a crowd, a key, fire, hunger, iron, kin, luck, money, pride, rank, sickness, silence,
   sleep, water, the law, the past, the harvest, a stranger, a name, a prisoner, a map, faith]
manners:
  - never finishes a sentence
  - counts everything twice
  - laughs at the wrong moments
  - is always eating
  - will not sit with their back to a door
  - quotes a dead aunt
  - is far too well dressed
  - whispers
  - remembers every slight
  - agrees with whoever spoke last
  - carries a hen
  - has not slept for days
  - takes notes
  - calls everyone cousin
  - smells of smoke
  - haggles over the time of day
wishes:
  - to get to {place} unseen
  - to be paid what {person} owes
  - to be taken on by {group}
  - to be forgotten by {group}
  - news of a lost brother
  - to be rid of a parcel
  - to see {person} humbled
  - one quiet night
  - to buy back the family's house
  - somebody else to take the blame
  - a witness for a wedding
  - to learn what is hidden at {place}
  - to make peace with {person}
  - an escort, and no questions
complications:
  - "{person} has told someone where you are"
  - "{person} needs help, and needs it now"
  - somebody from {group} recognises one of you
  - word comes of trouble at {place}
  - the weather turns, and the way back is shut
  - something that you carry is broken or gone
  - a bystander has seen everything
  - there is half as much time as you thought
  - "{person} has changed sides"
  - you have been taken for agents of {group}
  - what you want has been moved to {place}
  - an old debt is called in
  - the price has doubled
  - one of you is cut off from the rest
  - somebody is hurt, and it looks like your doing
  - there are two of what you came for
  - a reward has been posted for you, in the name of {group}
  - "{person} is not who they said they were"
  - a crowd is gathering
  - the person you meant to ask has just been arrested
answers:
  who:
    - "{person}"
    - "{person}, on another's orders"
    - someone from {group}
    - someone who owes {person} a favour
    - a stranger just come from {place}
    - someone whom you have already met and overlooked
    - "{person}, without meaning to"
    - someone who was thought to be dead
  where:
    - at {place}
    - on the way to {place}
    - wherever {person} sleeps
    - closer than you thought, and underfoot
    - in the keeping of {group}
    - somewhere that you have already looked
    - on the move, towards {place}
    - high up, and in plain sight
  why:
    - to pay a debt to {group}
    - for fear of {person}
    - for love, badly judged
    - to hide an older wrong
    - because of what happened at {place}
    - by mistake, and pride did the rest
    - to protect {person}
    - for money, and not much of it
  when:
    - at this very moment
    - before the next dawn
    - at the next feast day
    - long ago
    - as soon as {person} arrives
    - a day sooner than anyone expects
    - only last night
    - when the weather breaks
  what:
    - something that belongs to {person}
    - something brought from {place}
    - a sign of {group}
    - less than it seems
    - something half finished
    - something that was meant for someone else
    - a warning
    - something alive
