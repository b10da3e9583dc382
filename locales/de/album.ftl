album-command = Das Album mit den gefangenen Pokémon eines Trainers
help-album = `/album` deine gefangenen Pokémon
album-button = Mein Album
album-title = 📖 Album von { $name } · { $filled } von { $all }
album-empty = Noch nichts gefangen. Ein Sieg in `/practice` ist ein guter Anfang.
album-complete = 🏆 Das Album ist vollständig!
album-to-catch = **{ $count } zu fangen:** { $pokemon }
album-to-evolve = **{ $count } zu entwickeln:** { $pokemon }
album-how = Besiege das eigene Team des Computers oder ein zugeteiltes und drücke **{ offer-catch }**. Für Entwicklungen nimm eine gefangene Art in dein Team.
album-elsewhere = Aus einer früheren Liste aufbewahrt: { $count }

offer-catch = Fangen
catch-title = 📖 Dein Album · { $filled } von { $all }
catch-choose = Diese fehlen in deinem Album. Welches fängst du?
catch-nothing-new = Dieses Team hat nichts mehr für dein Album.
catch-left = { $count ->
    [one] Heute noch { $count } Fang.
   *[other] Heute noch { $count } Fänge.
  }
catch-none-left = Das war’s für heute. Du kannst { $when } wieder fangen.
catch-plain = Du hast { $pokemon } gefangen!
catch-shiny = ✨ Du hast ein schillerndes { $pokemon } gefangen! Es schillert in jedem Team, das du spielst.
catch-spare = ✨ Du hast ein schillerndes { $pokemon } gefangen! Deins schillert schon, also wähle in `/badges` ein anderes.
catch-evolves = Nimm es mit `/pick-team` in dein Team und entwickle es, um { $forms } zu erhalten.

alt-album = Eine Albumseite mit { $filled } von { $all } Pokémon in Farbe, die übrigen als Schatten.
alt-catch = { $pokemon } auf einer Wiese.

refusal-not-your-catch = Nur wer diesen Kampf gewonnen hat, kann hier fangen. Gewinne selbst einen, etwa in `/practice`.
refusal-already-caught = Dieses Pokémon ist schon in deinem `/album`, also wurde kein Fang verbraucht.
refusal-catch-species-gone = Dieses Pokémon steht nicht mehr zur Wahl, also wurde kein Fang verbraucht. Wähle ein anderes.
refusal-no-catches-left = Du hast deine { $limit } Fänge für heute gemacht. Nach Mitternacht UTC gibt es neue.
