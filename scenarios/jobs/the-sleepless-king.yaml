title: The Sleepless King
rules: bastards
summary: >-
  King Walfrip's chancellor is a vampire who feeds on the dungeon, and perhaps the only thing between Murno and another
  war. You have one night to gather friends and unmask him.
tone: a grim vigil, with gallows humour
warnings: [imprisonment, blood, strangling, hanging, mass killing, war]
legacy:
  baileymen: 0
  lionheart: 0
  massierto_free: false
  refused_wentzmor: false
  sold_baileymen: false
  hoof_and_fin: 0
  draggles: 0
  wolf_spared: false
  refused_riverlands: false
  blamed_draggles: false
  doneen: 0
  taftan: 0
  envoy_dead: false
  refused_envoy: false
  sold_doneen: false
  torch_and_hammer: 0
  boolkeren: 0
  miners_saved: false
  golem_freed: false
  refused_cormuek: false
  yazakir_freed: false
  osk_hanged: false
  five_hanged: false
  massierto_hanged: false
  ferry_burned: false
  voth_lives: false
  ishbel_saved: false
  pim_left: false
  hanne_maimed: false
  guild_has_mine: false
  left_shift: false
  helped_ferry: false
  helped_widows: false
  forewarned: false
  purse: 0
  refused_king: false
  failed_king: false
# What the earlier jobs change is folded into the first four of these, between `road` and `wash_house`.
vars:
  friends: 0          # favours to call in, 0 to 4
  champion: 0         # 1 the wolf, 2 the golem
  proof: 0            # 0 to 3
  warned: false       # Aumery expects you
  witness: true       # Nessa is still with you
  postscript: false   # you have Gere's unsent words
  cells_open: false
  tapping: false      # the prisoners will keep on until dawn
  sorvan_free: false  # on the refusal
show:
  Hours to dawn: max(0, 8 - hours)
  Friends: friends
  Proof: proof
show_if: visited(cache)
items:
  stake: {name: a hawthorn stake, words: [stake, hawthorn, mallet]}
  picks: {name: a roll of lockpicks, words: [picks, lockpicks, keys]}
  slippers: {name: palace livery with felt slippers, words: [livery, slippers, disguise, uniform]}
triggers:
  dawn:
    if: hours >= 8 and not visited(anteroom)
    goto: signed
  patrol:
    if: alarms >= 3 + party // 2 and visited(stair) and not visited(anteroom)
    text: You have been noticed once too often. The night watch pads up in felt overshoes and whispers a challenge.
    set: {warned: true}
    check:
      reaction: redirect
      because: They are already looking straight at you.
      who: all
      success: {text: "They let you be, but one of them goes to tell the Chancellor."}
      failure:
        fight:
          foes:
            - name: night watchmen
              goons: 1 + 2 * party
              boss: the Captain of Silence
              weapon: padded truncheons
              lines:
                attacks: '"Halt," they breathe.'
                hurt: One of them holds up a card with a scream on it.
              boss_lines:
                falls: The Captain lowers himself to the floor, so as not to thud.
          rounds:
            - if: round == 2
              text: Somebody drops a helmet. Half the watch dives to catch it.
              drop: 1
          choices:
            felt:
              label: Pull the felt from under them
              words: [felt, rug, carpet]
              once: true
              says:
                - yank the carpet
                - pull the rug
                - tug the felt away
                - rip up the runner
                - trip them with the felt
                - whip the floor out
                - haul on the carpet
                - '"Mind your feet!"'
                - '"Grab the felt and pull!"'
                - '"Down you go."'
              check:
                action: heave
                success: {text: "They go over in a row, without a sound.", drop: 2 + party}
                failure: {text: It is very well tacked.}
            shout:
              label: Shout (certain, but two Alarms)
              words: [shout, yell]
              once: true
              says:
                - yell
                - scream at them
                - make a huge noise
                - bellow
                - raise my voice
                - roar in their faces
                - holler
                - '"WAKE UP!"'
                - '"BOO!"'
                - '"GOOD EVENING!"'
              text: >-
                Nine years of training put their hands over their ears. Several leave, so as not to be thought
                involved.
              alarms: 2
              drop: 1 + party
          won: {text: "It takes an hour to hide them all.", hours: 1}
          parlay: {text: "An hour of whispering, and they agree not to have seen you.", hours: 1}
          retreat: {text: "You lose them in the passages, and an hour in finding your way back.", hours: 1}
defeat: collected
start: kiln
include: [the-sleepless-king/*.yaml]
