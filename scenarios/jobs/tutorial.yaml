title: One Sheep
rules: bastards
teach: true
summary: Fetch an old shepherd's last sheep out of the pound. A short first job that teaches the game as you play.
tone: wry, gentle, muddy
vars:
  scouted: false
  asked_linnet: false
  signed: false         # Crake has put it in writing that nobody is to blame
  blown: false          # this fight has had its first four rounds
  helped: false
items:
  oats: {name: a sack of oats, words: [oats, sack, feed, grain]}
  crowbar: {name: a crowbar, words: [crowbar, lever, pry]}
  smock: {name: a bundle of Rosch smocks, words: [smock, smocks, disguise, livery]}
defeat: mutton
start: alehouse
include: [tutorial/*.yaml]
