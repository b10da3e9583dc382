### The album, and catching for it.

album-command = A trainer's album of caught Pokémon
help-album = `/album` Pokémon you have caught
album-button = My album
album-title = 📖 { $name }'s album · { $filled } of { $all }
album-empty = Nothing caught yet. A win in `/practice` is a good start.
album-complete = 🏆 The album is complete!
album-to-catch = **{ $count } to catch:** { $pokemon }
album-to-evolve = **{ $count } to evolve:** { $pokemon }
album-how = Beat the computer's own team or a dealt one, then press **{ offer-catch }**. For evolved forms, put a caught species in your team.
album-elsewhere = Kept from an earlier roster: { $count }

offer-catch = Catch
catch-title = 📖 Your album · { $filled } of { $all }
catch-choose = Your album lacks these. Which will you catch?
catch-nothing-new = That team has nothing more for your album.
catch-left = { $count ->
    [one] { $count } catch left today.
   *[other] { $count } catches left today.
  }
catch-none-left = That's all for today. You can catch again { $when }.
catch-plain = You caught { $pokemon }!
catch-shiny = ✨ You caught a shiny { $pokemon }! It is shiny in any team that you play.
catch-spare = ✨ You caught a shiny { $pokemon }! Yours already was, so choose another in `/badges`.
catch-evolves = Put it in your team with `/pick-team`, and evolve it to add { $forms }.

alt-album = A page of an album, with { $filled } of its { $all } Pokémon in colour and the rest as shadows.
alt-catch = { $pokemon }, in a meadow.

refusal-not-your-catch = Only this battle's winner can catch from it. Win one of your own, in `/practice` for instance.
refusal-already-caught = That Pokémon is already in your `/album`, so no catch was used.
refusal-catch-species-gone = That Pokémon is no longer in the roster, so no catch was used. Choose another.
refusal-no-catches-left = You have made today's { $limit } catches. There are more after midnight UTC.
