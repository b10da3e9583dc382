### What a player could have done in a finished battle.

review-title = 🔍 Review · { $battle }
review-turning-point = **Turn { $turn }** was the turning point.
review-footer = Retry from here takes you back to turn { $turn }, for no rewards.
review-assumption = This assumes that your opponent repeats their choices turn for turn, then attacks.

review-change-attack = **Turn { $turn }:** Attack would have kept { $pokemon } in to strike.
review-change-reorder = **Turn { $turn }:** Special would have reordered the line behind { $pokemon }.
review-change-switch = **Turn { $turn }:** Special would have brought in { $pokemon }.
review-would-win = From there, you **would have won**.
review-would-draw = That would have earned a draw, though no winning line was found.
review-would-score = That would have knocked out { $knockouts } more, though no winning line was found.
review-hopeless = No choice would have won this one.
review-none-found = The search found no choice that would have won this one.
review-their-key = { $hasEdge ->
    [yes] It came down to their { $theirs } against your { $mine }, with a ×{ $factor } type advantage.
   *[no] It came down to their { $theirs } against your { $mine }.
  }
review-won = You won, so there is nothing to fix.
review-your-key = { $hasEdge ->
    [yes] The key was your { $mine } against their { $theirs }, with a ×{ $factor } type advantage.
   *[no] The key was your { $mine } against their { $theirs }.
  }
review-score = { $pokemon } scored { $knockouts ->
    [one] { $knockouts } knockout
   *[other] { $knockouts } knockouts
  } in all.
review-stopped-early = **Turn { $turn }:** You stopped too soon. { $turns ->
    [one] { $turns } more turn
   *[other] { $turns } more turns
  } of Attack and you **would have won**.
review-too-short = This battle ended too early to judge.
review-withheld = No advice while you can still improve your score.

review-chart-key = You were { $mark }, and ahead of { $opponent } for { $ahead } of { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
  }.
alt-chart-star = Turn { $turn } is starred.

# $turns is a list of $count turn numbers.
line-with-specials = { $count ->
    [one] Winning line, turns { $from } to { $last }: **Special** on turn { $turns }, and Attack on the rest.
   *[other] Winning line, turns { $from } to { $last }: **Special** on turns { $turns }, and Attack on the rest.
  }
line-of-attacks = Winning line: **Attack** on every turn from { $from } to { $last }.

retry-next-choice = 💡 The line says **{ $choice }** now.
retry-off-the-line = You have left that line, so it may no longer win.
retry-title = Retry from turn { $turn } · { $format }
retry-brief = The computer repeats your opponent's choices, then attacks. Nothing is won or lost.
refusal-never-retried = A retry is played in public, so a lesson has none. Run `/learn` to play it again.
