### Playing in DMs, and on servers without the bot.

refusal-server-only = Ladders, ranked games, tournaments and settings belong to a server that has the bot. Unranked games all work here: see `/help`.
refusal-needs-bot = That needs the bot on this server, and it hasn't been added. Ask someone with **Manage Server** to run `/help`, which has the link. Unranked games all work here.
refusal-add-the-bot = That needs the bot on this server, and it hasn't been added. [Add the bot]({ $link }) for ladders, tournaments and settings.
refusal-needs-company = Nobody else can see this DM. Challenge a friend on a server or in a DM with them, or play the computer with `/practice` or `/risk`.
refusal-forced-private = Discord shows my answers here only to you, so nothing was sent. You need **Send Messages** and **Use External Apps** in this channel, and AutoMod must let the message through. Try another channel, or a DM with your friend.

place-risk-unrated = This match is not rated: there is no ladder here.
place-without-bot = The bot isn't here, so there are no ladders, tournaments or settings.
place-add-to-server = [Add the bot to this server]({ $link }) for ladders, tournaments and settings.
place-add-to-account = [Add me to your account]({ $link }) to play in group DMs and on any server.
