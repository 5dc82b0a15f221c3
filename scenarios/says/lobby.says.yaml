# Example lines for the welcome menu, the job board and the campaign board, by option id. Model-written.
menu:
  choices:
    continue:
    - carry on where I left off
    - resume my game
    - load my save
    - go back to my last game
    - pick up from last time
    - keep playing
    tutorial:
    - teach me Bastards
    - I'm new
    - I have never played before
    - show me how to play
    - teach me to play
    - teach me how to play
    - teach me
    - I want to learn to play
    - learn to play
    - start the tutorial
    - something easy for a beginner
    - the sheep one
    - rescue the old shepherd's sheep
    - learn the rules
    and-play-tutorial:
    - teach me And Play
    - the And Play tutorial
    - learn the other game
    - the bee one
    - find the bees before the wedding
    jobs:
    - show me the jobs
    - what work is there
    - list the adventures
    - choose a scenario
    - I want a one-shot
    - browse the stories
    - give me a quest
    campaign:
    - start the campaign
    - a long game
    - play all the jobs in order
    - the whole Murno story
    - a series of adventures with one party
    hero:
    - create a character
    - roll up a new hero
    - build my own character
    - character creation
    - I want to make someone
    free:
    - free play
    - sandbox
    - just roll dice for me
    - we'll make up our own story
    - improvise
    - I have my own adventure
    - solo journal with an oracle
    cormuek:
    - the flooded mine
    - save the miners
    - fetch the golem
    - go down the pit
    - the one with the rising water
    riverlands:
    - hunt the werewolf
    - the murder mystery
    - the village whodunnit
    - find the wolf
    - go to the river village
    the-envoy:
    - the masked ball
    - assassinate the Legate
    - the dance
    - kill the ambassador before midnight
    - the court intrigue
    the-sleepless-king:
    - hunt the vampire
    - unmask the chancellor
    - the king who can't sleep
    - deal with the bloodsucker
    wentzmor:
    - the prison break
    - rescue the painter
    - free Massierto
    - the jailbreak
    - get the artist out of the dungeon
    the-drowned-bell:
    - the sunken city
    - fetch the bell
    - race the tide
    - the tidal wave one
    - walk the sea bed
    the-salt-road:
    - cross the desert
    - the caravan
    - lead the mules
    - the survival trek
    - carry the salt
    keep:
    - leave it there
    - maybe later
    - keep it for another day
    - we may come back to it
    strike:
    - remove it
    - cross it out
    - we'll never play that
    - get rid of it
    - go on without it
