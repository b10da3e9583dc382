### /challenge play:sealed

duel-play = sealed: no need to be online together
duel-title = { $ranked ->
    [yes] Ranked sealed duel
   *[no] Sealed duel
  }
duel-against = Against { $opponent }
duel-against-anyone = Against whoever seals next
duel-terms = { $challenger } has sealed a line of { $size }. Press **Pick** to choose yours from the same ten Pokémon: it takes a minute, and the result comes at once.
duel-stakes = { $ranked ->
    [yes] It is rated, and earns no levels.
   *[no] It counts in your record, and earns no levels.
  }
duel-open-call = { $challenger } challenges anyone here! The first to seal a line plays.
duel-score = Running score: { $first } { $firstWins }–{ $secondWins } { $second }
duel-button-pick = Pick
duel-button-send = Send as a sealed duel
duel-send-hint = A sealed duel waits two days, so nobody has to be online.
duel-played = { $opponent } answered { $challenger }, and the duel has been played.
duel-answered = { $mention }, { $opponent } answered your sealed duel!
duel-reminder = { $mention }, { $challenger }'s sealed duel is waiting for you. It expires { $when }.
duel-open-reminder = { $challenger }'s sealed duel is still open to anyone. It expires { $when }.
duel-resume-yours = Sealed duel, waiting for you
duel-resume-theirs = Sealed duel, not yet answered
duel-help = `/challenge play:sealed` a friend who isn't online

refusal-duel-options = A sealed duel is always Rotate, with lines picked from its own ten Pokémon. Leave out `mode`, `criterion` and `teams`.
refusal-duel-sealed = You have already sealed your line, and it cannot be changed. `/battle resume` shows the duel, where **Cancel** takes it back.
refusal-duel-played = That duel has already been played. `/battle history` has the result.
refusal-duel-taken = Someone else sealed first, so that duel has been played. Open one of your own with `/challenge play:sealed`.
refusal-duel-not-yours = That duel is for { $who }. Open one of your own with `/challenge play:sealed`.
refusal-duel-waiting = Your last sealed duel is still waiting for { $who }. `/battle resume` shows it again.
refusal-duel-open-waiting = You already have an open sealed duel here. `/battle resume` shows it again.
refusal-duel-not-your-challenge = Only the challenger can send this one again. Send your own with `/challenge play:sealed`.
refusal-duel-untold = I can't reach { $who } from here, so tell them yourself. The result is in their `/battle history`, and **Pick** on the challenge shows it too.

duel-digest = ⚔️ **Waiting for a duel:** { $players }
duel-button-open = Duel
