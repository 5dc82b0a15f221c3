title: Telling the Bees
summary: Learn And Play in ten minutes. Nobody told the bees about the wedding, and they have left.
tone: Gentle and sunny. Nobody dies.
rules: and-play
playstyle: adventure
fate: stunned
teach: true
vars: {mended: false, crowned: false}
items:
  cake: {name: a slice of wedding cake, words: [cake, slice], unique: true}
people:
  nan:
    name: Nan Tolliver
    words: [grandmother, granny, gran, old woman, beekeeper]
    text: She has flour on one sleeve, a buttonhole on the other, and eleven minutes to spare.
    shrug: ['"Ask me tomorrow, dear."', '"I''m sure I don''t know. Mind the trifle."']
    topics:
      bees:
        label: the bees
        words: [swarm, hive]
        text: '"They''ll have gone to the wizard''s orchard. They always threaten to. It''s over the brook."'
        clue: The bees have probably gone to the wizard's orchard, over the brook.
      queen:
        label: the queen
        words: [apology, apologising]
        text: '"Knock three times, give her the news, and say you''re sorry. And don''t eat that cake. It''s for her."'
        clue: The queen likes an apology better with cake.
      wizard:
        label: the wizard
        words: [orchard, Gerald, scarecrow]
        text: >-
          "Gone to the seaside, and left that scarecrow running. He was a great one for manners, the wizard. His door
          never opened to anybody who didn't knock."
        clue: The wizard's door opens to good manners.
      wedding:
        label: the wedding
        words: [Posy, bride, granddaughter, groom]
        text: '"Posy and the miller''s boy, at sunset. She was stung at her christening, and she''s felt close to them since."'
    shown:
      cake: {text: '"I know, dear. I made it."'}
  vicar:
    name: the vicar
    words: [priest, parson, reverend]
    text: He is at the top of a ladder with his mouth full of pins, and has never been happier.
    shrug: '"Mmf," he says kindly.'
    topics:
      bunting: {label: the bunting, text: '"Four hundred yards. We had to borrow the footbridge, too. You will want the pole."'}
    shown:
      cake: {text: 'He leans towards it, and the ladder leans with him. You put it away.'}
  queen:
    name: the queen
    words: [majesty, bee, bees, swarm]
    text: She is an inch long, and all of it is offended.
    shrug: The swarm hums a little lower. That was not the subject.
    topics:
      grievance:
        label: what is wrong
        words: [offence, leaving]
        text: She dances it for you. It is a short dance, and means that she had to hear it from a wasp.
        clue: The queen had to hear about the wedding from a wasp.
      blossom:
        label: the silver blossom
        words: [flower]
        text: Twenty thousand bees look up, and sigh. Even they have never got that high.
defeat: wheelbarrow
start: cottage
scenes:
  cottage:
    title: An Empty Hive
    text: >-
      Bees must be told the family news. Everyone knows that. But Nan Tolliver's granddaughter marries at sunset, and
      what with the bunting, nobody told the bees. They have left.


      "Posy won't wed without them," says Nan, handing you a basket and a slice of cake. "Find the queen and
      apologise. Properly. She can tell."


      Outside, a few stragglers are heading off over the clover, and the vicar is up a ladder with more bunting.
      Nan has a moment for questions, if you are quick.
    give: cake
    details:
      basket: Straw, with room for twenty thousand if they are on good terms.
      cake: Lemon and honey. Their honey, which may be a sore point.
    people: [nan, vicar]
    topics:
      sunset:
        text: A long summer afternoon away. There is time, if nobody makes a speech.
      custom:
        text: Births, deaths and weddings. They do a great deal for the family, and ask only to be kept informed.
    choices:
      follow:
        label: Follow the stragglers through the clover
        words: [track, trail, stragglers, clover, search]
        check:
          target: probable
          skills: [tracking, perception]
          success: {text: "One stout bee is lagging. You stroll along behind it.", goto: brook}
          exceptional: {text: "{hero} reads the bent clover like a signpost.", goto: brook}
          lucky: {text: "A bee comes back for something it forgot. You follow it.", goto: brook}
          failure: {text: "You follow a hoverfly for a mile before you hear the real thing.", goto: brook}
          close: {text: "Right field, wrong gate. You get there in the end.", goto: brook}
          fumble: {text: "{hero} finds the trail by falling over a sheep on it.", goto: brook}
      ask:
        label: Ask the vicar what he can see from up there
        words: [question, vicar, ladder, talk]
        check:
          target: probable
          skills: [persuasion, deception]
          success: {text: "\"East,\" he says through a mouthful of pins, \"and in a temper.\"", goto: brook}
          exceptional: {text: "He gives {hero} directions, a short cut and a blessing.", goto: brook}
          lucky: {text: "He has seen nothing, but his hat blows off and shows you the way.", goto: brook}
          failure: {text: "You have to hang forty yards of bunting before he will say.", goto: brook}
          close: {text: "He tells you, by way of a short sermon on haste.", goto: brook}
          fumble: {text: "{hero} leans on the ladder. From inside the hedge, an arm points east.", goto: brook}

  brook:
    title: The Brook
    text: >-
      The humming leads over the brook, towards the old wizard's orchard. The footbridge has been borrowed for the
      top table. Someone has left a long pole by way of apology.
    details:
      brook: Waist deep and pleased with itself.
      pole: Good springy ash. It would help a jumper or steady a wader.
    topics:
      width: {words: [wide, width], text: 'It is four yards across, with a soft bank on the far side.'}
      bridge:
        text: The wedding. It is under a cloth by now, with a ham on it.
      hum:
        text: Clearly. It is the sound of twenty thousand people not being upset.
    obstacle:
      goal: get across the brook
      success: {text: "You reach the far bank, and so does the cake.", goto: wall}
      failure: {text: "The brook chuckles. You are still on the near side of it."}
    choices:
      vault:
        label: Vault across on the pole
        words: [jump, leap, spring]
        check:
          target: chancy
          skills: [strength, dodging]
          advantage: true
          success: {text: "You land dry, cake and all.", goto: wall}
          exceptional: {text: "{hero} sails over so handsomely that a heron leaves in disgust.", goto: wall}
          fumble: {text: "The pole stops upright in midstream. {hero} has time to admire the view.", goto: wall}
          failure: {text: "You cross most of it by air. The cake survives.", goto: wall}
      wade:
        label: Wade in, feeling the way with the pole
        words: [swim, ford, paddle]
        check:
          target: chancy
          skills: [swimming, survival]
          advantage: true
          success: {text: "You find a gravel bar and barely wet your knees.", goto: wall}
          lucky: {text: "{hero} steps on a stone, which turns out to be a turtle going the same way.", goto: wall}
          close: {text: "It is all going beautifully until the last step, which is mud.", goto: wall}
          failure: {text: "For a moment there is only a hand, holding up a cake.", goto: wall}

  wall:
    title: The Wizard's Wall
    text: >-
      The wizard retired to the seaside years ago, leaving a high wall, a locked door and a notice. His spells
      have been running on without him. The ivy turns its leaves to watch you, and from the far side comes the sound
      of somebody sweeping grass.
    details:
      door: The lock is enormous and mostly rust.
      ivy: It would bear your weight, and then tell everyone.
      notice: "BEWARE OF GERALD."
    topics:
      gerald: {words: [sweeping], text: 'Whoever is sweeping has one foot, and has been at it for years.'}
      height:
        text: Ten feet, and the ivy goes all the way.
      spells:
        text: Only in the way that an old dog is. They mean well and cannot hear you.
    obstacle:
      goal: get into the orchard
      success: {text: "You are in. The ivy will be talking about it for weeks.", goto: orchard}
      failure: {text: "The ivy rustles, in a way that is not quite laughing."}
    choices:
      climb:
        label: Climb the wall quietly
        words: [scale, scramble, sneak, over]
        check:
          target: exceptional if armoured else hard
          skills: [climbing, stealth]
          success: {text: "You drop softly into long grass.", goto: orchard}
          close: {text: "You reach the top in perfect silence. Then a boot comes off.", goto: orchard}
          failure: {text: "You get in, and so does a good deal of the wall.", goto: orchard}
      unlock:
        label: Coax the lock open
        words: [pick, door, charm, spell]
        check:
          target: hard
          skills: [lockpicking, magic]
          success: {text: "The lock sighs and lets you by.", goto: orchard}
          lucky: {text: "{hero} drops something, stoops for it, and finds the key under the mat.", goto: orchard}
          failure: {text: "The lock holds. The door falls off.", goto: orchard}
      knock:
        label: Knock politely on the door
        hidden: true
        hint: It is somebody's front door, after all. Nan might know what the wizard expected of callers.
        words: [knock, knock on the door]
        text: Nobody has knocked for years. The door is so touched that it opens.
        goto: orchard

  orchard:
    title: The Orchard
    text: >-
      A sentry bee flies up, recognises the basket, and stings {hero} on the nose.


      The swarm hangs in a pear tree. Between you and it stands a scarecrow, facing the other way. Dock leaves grow
      by your feet.
    harm: {strikes: 1, condition: stung}
    details:
      scarecrow: He holds a broom. There is no wind, yet his sleeves are rolling themselves up.
      leaves: Good for stings, though the scarecrow may turn round while you pick them.
    topics:
      alive:
        text: He is employed, which is nearly the same.
      tree:
        text: Thirty paces, all of them swept. The queen is somewhere in the middle of the swarm.
      bee:
        text: She did. It is that sort of orchard.
    choices:
      soothe:
        label: Treat the sting, and lose the chance to creep up on him
        words: [dock, leaves, heal, rub]
        check:
          target: probable
          skills: [healing, lore]
          success: {text: "The throbbing fades.", heal: 1, everyone: true, goto: gerald}
          failure: {text: "That was a nettle. At least it makes a change.", goto: gerald}
      rush:
        label: Get behind the scarecrow while his back is turned
        words: [charge, hurry, ambush, run]
        goto: creeping

  gerald:
    title: Gerald
    text: >-
      The scarecrow hops round on his post. "CROWS," he says, and raises his broom. He is not open to correction.
    fight:
      foes:
        - name: Gerald
          strikes: party + 1
          attack: likely if round > 3 else probable
          guard: chancy
          harm: {strikes: 1, condition: swatted}
          weapon: a broom
          lines:
            attacks: '"SHOO," says Gerald, to {hero} in particular.'
            hurt: He tucks some of himself back in.
      attack_skills: [swordplay, archery, brawling, magic]
      guard_skills: [shield, dodging]
      advantage: visited(creeping)
      rounds:
        - {if: round == 2, text: "A mouse leaves his waistcoat, carrying what it can."}
        - {if: round == 3, text: "\"LARGE CROWS,\" says Gerald, with new respect."}
        - {if: round == 4, text: "His string is coming undone. He will be easier to hit from now on."}
      choices:
        caw:
          label: Caw loudly, and throw a hat over the wall for him to chase
          words: [crow, trick, distract, decoy]
          if: round > 1
          check:
            target: chancy
            skills: [deception, stealth, survival]
            success:
              text: '"CROW," says Gerald, and goes after it so fast that he leaves most of his stuffing behind.'
              goto: pear_tree
            failure: {text: '"HAT," says Gerald, who was not stuffed yesterday.'}
        pears:
          label: Shake a bough of pears down on him
          words: [pears, shake, bough]
          if: round > 1
          once: true
          check:
            target: probable
            skills: [strength, climbing, archery]
            success: {text: '"MESS," says Gerald, from underneath it.', wound: 1}
            failure: {text: One pear falls. He sweeps it up without looking.}
      won: {text: "Gerald sits down in a heap of his own straw.", goto: pear_tree}
      lost: compost

  creeping:
    text: You get in close, where a long broom is no use to anybody. The name on his collar is Gerald.
    goto: gerald

  compost:
    text: >-
      You wake on the compost heap, tidily swept. Gerald has swung so hard that his stuffing has come out, and he lies
      in the grass looking at the clouds.
    goto: pear_tree

  pear_tree:
    title: Her Majesty
    text: >-
      You eat one of the wizard's pears and feel years better. The swarm hangs from a low bough, humming with offence,
      and the queen walks out on top to hear what you have to say.


      Far above, on a twig too thin for a wren, grows one silver blossom. Nobody has ever reached it.
    heal: 3
    everyone: true
    details:
      queen: She is pretending not to have noticed the cake.
      blossom: It would look well on a bride. It is a long way to fall.
    people: [queen]
    topics:
      understood:
        text: Every word. That is how the trouble started.
      pears:
        text: A little. The wizard used to empty his teapot here.
      light:
        text: Enough for an apology and one foolish idea.
    choices:
      tell:
        label: Offer the cake and tell the bees the news
        words: [apologise, sorry, speak, queen, persuade]
        text: >-
          You knock three times on the bough, as is proper. You say that Posy Tolliver, whom they have known since she
          was in a basket herself, is marrying the miller's boy. You say that they should have been told first.
        check:
          target: chancy
          skills: [persuasion, lore]
          advantage: has(cake)
          crucial: true
          success: {text: "The queen tastes the icing, considers, and steps into the basket.", goto: wedding}
          exceptional: {text: "{hero} gives the news so well that the drones weep. In they all go.", goto: wedding}
          lucky: {text: "{hero} sneezes. In Bee, this is a handsome apology. In they all go.", goto: wedding}
          failure: {text: "The queen hears you out and turns her back.", goto: delegation}
          close: {text: "She puts one foot in the basket, then remembers her dignity.", goto: delegation}
          fumble: {text: "{hero} addresses her as a wasp.", goto: delegation}
      blossom:
        label: Try for the silver blossom first, though it is all but impossible
        words: [climb, flower, twig, shoot]
        once: true
        check:
          target: 7
          skills: [climbing, archery, magic]
          harm: {strikes: 1, condition: winded}
          success: {text: "The blossom drifts into {hero}'s hand. The bees are impressed.", set: {crowned: true}}
          failure: {text: "{hero} climbs for a better angle, and comes down by way of every branch."}
      mend:
        label: Stop to put Gerald's stuffing back
        words: [scarecrow, straw, repair, fix]
        once: true
        text: You stuff him and stand him up. "GOOD CROWS," he says.
        set: {mended: true}

  wedding:
    title: Sunset
    text:
      - >-
        The bees go up the aisle ahead of the bride and take the front pew. Nan pays you in honey, a jar a year for
        life. Later you see her slip off to the hive with a stool and a glass of something, to go through who wore what.
      - {if: crowned, text: "The bride wears the silver blossom, and it lights the dancing until dawn."}
      - {if: mended, text: "Gerald comes late and catches the bouquet."}
    ending: success

  delegation:
    title: One Bee
    text:
      - >-
        The queen stays where she is, but sends one bee to represent her. The bride rules that this counts. Nan puts
        on her best hat, to go and grovel in the morning.
      - {if: crowned, text: "Everyone is looking at the silver blossom anyway."}
      - {if: mended, text: "Gerald has promised to let her in."}
    ending: partial

  wheelbarrow:
    title: Home by Wheelbarrow
    text: >-
      It has all been too much. You wake in Nan's wheelbarrow, going home. The wedding is put off until Tuesday. "I'll
      tell them myself," she says. "You have some cake."
    ending: failure
