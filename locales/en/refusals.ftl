### Refusals that any game can meet. A feature's own are in its file.

refusal-game-gone = That game is gone: only your recent games are kept, for up to { $days } days. See `/battle history`, or start a new one.
refusal-spectator = This isn't your game: only its players can use that button. Start your own with `/challenge` or `/practice`.
refusal-stale = That button was already used or out of date, so nothing changed. The message now shows the game as it stands.
refusal-game-over = That game is already over, so nothing changed.
refusal-already-chosen = You've already chosen **{ $choice }** this turn. It plays once your opponent has chosen.
refusal-already-auto = You're already on Auto. Press **Attack** or **Special** to take over again.
refusal-back-in-control = Auto had already played that turn. You're back in control now, so choose again.
refusal-you-are-busy = You're already in a battle. Finish or forfeit it first; `/battle resume` posts it again.
refusal-you-are-busy-at = You're already in [a battle]({ $link }). Finish or forfeit it first; `/battle resume` posts it again.
refusal-they-are-busy = { $who } is already in a battle. Try again when it ends.
refusal-they-are-busy-at = { $who } is already in [a battle]({ $link }). Try again when it ends.
refusal-unknown-control = This bot doesn't know that command or button. `/help` lists what it can do.
refusal-too-fast = That's a little too fast, so nothing happened. Wait a few seconds and try again.
refusal-searches-full = The bot has a lot to work out just now, so nothing happened. Try again in a few seconds.
refusal-restarting = The bot is restarting, so nothing happened. Your games are safe: try again in a moment.
