### /settings home, and the daily post

home-command = Post the day's news in this channel, once a day
home-option-hour = The hour to post at, from 0 to 23 in the server's time zone. At first it is { $hour }
home-option-off = Stop posting
home-mention = 💡 Use `/settings home` in a channel, and I'll post the puzzle and the server's news there once a day.

home-set = 🏡 This channel is now my home. Today's post is on its way, and later ones fill up as members play.
home-set-hint = Change the time with `hour` and `/settings timezone`, or stop it with `off`.
home-turned-off = The daily post is off. `/settings home` starts it again.

home-setting = Home channel
home-hint = Use `/settings home` in a channel for one post there a day.
home-state-off = None
home-state-daily = { $channel }, daily from { $time } ({ $zone }). The next post is { $when }.
home-state-weekly = { $channel }, from { $time } ({ $zone }), weekly until someone plays. The next post is { $when }.
home-state-until-play = 💤 Nobody has played for weeks, so { $channel } gets no posts until someone does.
home-state-channel-deleted = ⚠️ Paused: the channel was deleted. Use `/settings home` in another.
home-state-lacks-permission = ⚠️ Paused: I could not post in { $channel }. Give me View Channel and Send Messages there, and the next post will come as usual.
home-state-not-allowed = ⚠️ Paused: games are not allowed in { $channel }. Allow it below, or use `/settings home` in another channel.

home-title = 🌿 Tallgrass · { $date }
home-quiet-weekly = It's quiet, so I'll post weekly until someone plays.
home-quiet-last = This is my last post until someone plays.
home-button-ping = Ping me
home-ping-on = 🔔 Each post will ping you, until you go { $days } days without playing here. Press **Ping me** again to stop.
home-ping-off = 🔕 The posts will no longer ping you.

refusal-home-cannot-post = I can't post in this channel. Give me View Channel and Send Messages here, or use `/settings home` in another.
refusal-home-private-thread = I haven't been added to this private thread. Mention me here, then try again.
refusal-home-off = This server's daily post is off. A manager can start it with `/settings home`.
refusal-pings-full = A post can ping only { $limit } members, and that many have asked. Try again in a few days.
