# A roll on a table, which no bundled And Play adventure makes.
title: The Fork
rules: and-play
start: fork
scenes:
  fork:
    text: The signpost has been burned for firewood. You spin your knife on a stone.
    table: {1-3: bog, 4-6: town}
  bog: {text: It was the other way., ending: failure}
  town: {text: You are in time for supper., ending: success}
