### The lesson on sealed duels, at the end of /learn.

duel-lesson-button = Learn sealed duels
duel-lesson-title = Lesson: Sealed duels
duel-lesson-brief = Tap the five with the most 🟩, then **Seal**.
duel-lesson-won = You won! The marks tell you more than the prices do. Against a friend, guess their five, and look for 🟩 in those columns.
duel-lesson-lost = That line didn't win. The dearest is not always the best: count each row's 🟩, and take the top five.
duel-lesson-next = Now send one with `/challenge play:sealed`. Your friend has two days to answer.
