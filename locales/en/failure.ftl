### What a player is told of a fault.

failure-reference = Reference `{ $reference }`
# It must not say "try again", which would have the player do it twice.
failure-undelivered = The answer to that didn't get through, but anything it changed is saved. `/battle resume` and `/battle history` show where you stand.
failure-store = The bot can't use its database just now. Your games are safe: try again in a moment.
failure-damaged = A saved record that this needs is damaged. It has been kept as it is: give the bot's host this reference.
failure-newer = A record that this needs was saved by a newer version of the bot, and has been left alone. Ask the bot's host to upgrade.
failure-unknown = Something went wrong on the bot's side. Try again, and if it keeps happening give the bot's host this reference.
