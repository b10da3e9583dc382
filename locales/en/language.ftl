### /language and /settings language

language-command = Choose the language that Tallgrass speaks to you
language-option = Leave it out to see your present one
language-option-auto = Automatic: the language of my Discord
language-yours = { $chosen ->
    [yes] 🌐 Your language is { $language }, on every server.
   *[no] 🌐 Your language is { $language }, going by your Discord. Choose another with `/language`.
  }
language-scope = Games under way keep their language, and a server may set its own for public messages.
language-model-translated = This language is model-translated from English, and may have mistakes.
help-language = `/language` the language you play in

settings-command-language = Set the language of public messages
settings-option-language = Games under way keep theirs
settings-option-language-auto = Automatic: the Community's language, or else each player's
settings-language = Language
settings-language-auto = Automatic: the server's Community language if it has chosen one, or else that of whoever starts a game
settings-language-hint = Change it for public messages with `/settings language`.
