### /daily

daily-command = Today's battle puzzle, the same for everyone
daily-option-date = An earlier puzzle to play for no streak, such as 2026-03-01

daily-title = Daily puzzle { $date }
daily-goal = Attacking every turn loses. Find the line that wins!
daily-pattern = Your opponent repeats **{ $moves }** from turn 1.
daily-always-attacks = Your opponent **always attacks**.
daily-no-clock = No clock, and retries are free.
daily-earlier = An earlier puzzle, so no streak.
daily-earlier-solved = 🟩 Solved! Only today's puzzle adds to your streak.
daily-unfinished = Your attempt at yesterday's puzzle is still open, and closes { $when }. Finish it before today's for both to count.
daily-button-restart = Start over
daily-button-share = Share
daily-button-today = Today's puzzle
daily-button-again = Try again

daily-lost = Not this time, but a winning line exists.
daily-not-counted = That adds nothing to your streak: you had already solved this one, or its day is over.
daily-solved-in = Solved in { $attempts ->
    [one] { $attempts } try
   *[other] { $attempts } tries
  }
daily-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
daily-streak = Streak: { daily-days }
daily-next = The next puzzle opens { $when }
daily-shared = { $player } solved it!
daily-invitation = Try it yourself with `/daily`

refusal-puzzle-is-secret = Today's puzzle has no log or review until tomorrow. Play it with `/daily`.
refusal-no-puzzle = This bot's data pack gave no fair puzzle for that day. Try `/practice`, and come back tomorrow.
refusal-nothing-to-share = That result is no longer your latest. Run `/daily` for today's.
refusal-already-shared = You've already shared that result in this channel.
refusal-shared-enough = You've shared that result in { $limit } channels, which is the most.
refusal-unknown-date = I can't read that as a date. Pick a suggestion, or write the year, month and day, such as { $example }.
refusal-puzzle-in-future = That puzzle isn't out yet. They change at midnight UTC: `/daily` opens today's.
refusal-puzzle-still-open = Yesterday's puzzle still counts for those finishing it, so it opens again { $when }. `/daily` opens today's.

daily-digest = 🧩 **Solved yesterday:** { $solvers }
daily-button-open = Puzzle
