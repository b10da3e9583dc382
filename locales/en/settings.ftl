### /settings

settings-command = Set Tallgrass up for this server
settings-command-show = See this server's settings
settings-command-channels = Choose the channels where games may be played
settings-command-turn-time = Set how long a player has for each turn
settings-option-seconds = Leave it out to go back to the default

settings-title = ⚙️ Tallgrass settings
settings-channels = Channels
settings-every-channel = Every channel
settings-channels-dropped = { $count ->
    [one] ⚠️ An allowed channel was deleted, so it has been dropped from this list.
   *[other] ⚠️ { $count } allowed channels were deleted, so they have been dropped from this list.
  }
settings-channels-hint = Choose them below. Their threads count too.
settings-channels-menu = Allow only these channels
settings-button-every-channel = Allow every channel
settings-turn-time = Turn time
settings-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
  }
settings-default-seconds = { settings-seconds } (the default)
settings-turn-time-hint = Change it for new games with `/settings turn-time`.

refusal-needs-manage-server = Only members with the Manage Server permission can change these settings. Ask one of them.
refusal-wrong-channel = Tallgrass isn't played in this channel. Head to { $channels }.

settings-command-timezone = Set this server's time zone, for its daily post and weekly tournaments
settings-option-zone = Type a large city near you. Leave it out for UTC
settings-time-zone = Time zone
settings-time-zone-hint = Change it with `/settings timezone`. Puzzles, weeks and seasons stay on UTC.
refusal-unknown-time-zone = I don't know that time zone. Type a large city near you and pick a suggestion, such as { $example }.
