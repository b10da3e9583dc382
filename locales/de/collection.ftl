badges-command = Ordenbox und Shinys eines Mitglieds
badges-title = 🏅 Orden von { $name } · { $earned } von { $all }
badges-none = Noch keine. Ein Sieg in `/practice` bringt den ersten.
badges-nearest = In Reichweite
badges-count = 🏅 **{ $earned }** von { $all } Orden
badges-earned = { $count ->
    [one] 🏅 { $player } erhält den Orden { $badges }!
   *[other] 🏅 { $player } erhält die Orden { $badges }!
  }
badges-row-battle = Kampf
badges-row-career = Karriere
badges-row-journey = Reise
badges-row-album = Sammlung
forms-joined = 📖 Neu im `/album` von { $player }: { $forms }
badges-what-counts = Aufgegebene, abgelaufene und neu gespielte Kämpfe, Rätsel, Lektionen und Expeditionen zählen nicht. Nach dem ersten Sieg auch nicht Leicht, geliehene Teams und Teams mit weniger als { $size } Pokémon.

badge-first-win = Erster Sieg
badge-first-win-how = Gewinne einen Kampf
badge-last-stand = Letzte Bastion
badge-last-stand-how = Gewinne mit deinem letzten Pokémon
badge-photo-finish = Fotofinish
badge-photo-finish-how = Gewinne mit dem letzten, bei höchstens 10 % KP
badge-flawless = Makellos
badge-flawless-how = Gewinne, ohne ein Pokémon zu verlieren
badge-underdog = Underdog
badge-underdog-how = Besiege ein gleich großes Team mit 1½-fachem Level
badge-evolution = Metamorphose
badge-evolution-how = Gewinne mit drei Entwicklungen im Team
badge-specialist = Typentreu
badge-specialist-how = Gewinne mit einem Team aus nur einem Typ
badge-all-rounder = Multitalent
badge-all-rounder-how = Gewinne in Fest, Rotation und Sortiert
badge-mastermind = Superhirn
badge-mastermind-how = Gewinne `/practice` auf Schwer mit zugeteilten Teams

badge-graduate = Diplom
badge-graduate-how = Schließe alle Lektionen in `/learn` ab
badge-pokedex = Professur
badge-pokedex-how = Sammle 15 Typen im Pokédex
badge-breeder = Aufzucht
badge-breeder-how = Bring 20 Arten über Level 1
badge-fair-fight = Fair Play
badge-fair-fight-how = Besiege ein Mitglied mit zugeteilten Teams
badge-contender = Ligareif
badge-contender-how = Spiel einen Rangkampf zu Ende und gewinne
badge-champion = Champ
badge-champion-how = Gewinne ein Turnier
badge-general = Kommando
badge-general-how = Gewinne `/risk` mit selbst gewählter Armee
badge-long-shot = Glückstreffer
badge-long-shot-how = Gewinne `/risk` mit einer Chance unter 25 %
badge-insight = Geistesblitz
badge-insight-how = Löse ein `/daily` ab 5 Sternen im ersten Versuch

badge-climber = Aufstieg
badge-climber-how = Schaffe Etage 3 im Turm
badge-high-rise = Wolkenkratzer
badge-high-rise-how = Schaffe Etage 10 im Turm
badge-summit = Gipfel
badge-summit-how = Schaffe die oberste Etage im Turm
badge-week-streak = Am Ball
badge-week-streak-how = Löse `/daily` 7 Tage in Folge
badge-month-streak = Vollmond
badge-month-streak-how = Löse `/daily` 30 Tage in Folge
badge-scout = Vorhut
badge-scout-how = Schaffe 6 Etappen einer gewerteten `/expedition`
badge-explorer = Abenteuer
badge-explorer-how = Schaffe eine gewertete Expedition
badge-unscathed = Unversehrt
badge-unscathed-how = Schaffe eine, ohne ein Leben zu verlieren
badge-pathfinder = Weit gereist
badge-pathfinder-how = Schaffe die Expeditionen von 4 Wochen

badge-first-catch = Erster Fang
badge-first-catch-how = Fang ein Pokémon für dein `/album`
badge-family-tree = Stammbaum
badge-family-tree-how = Sammle alle Formen von 10 Arten, die sich entwickeln
badge-collector = Sammler
badge-collector-how = Hab 50 Pokémon im Album
badge-curator = Kurator
badge-curator-how = Hab 100 Pokémon im Album
badge-full-album = Volles Album
badge-full-album-how = Füll das Album

shiny-name = { $name }✨
shiny-heading = Shinys · { $count }
shiny-how = Eins gibt es für jede geschaffte Expeditionswoche, jeden 7. Tag einer Rätselserie und die Turmspitze.
shiny-unspent = { $count ->
    [one] ✨ { $count } Shiny zum Aussuchen
   *[other] ✨ { $count } Shinys zum Aussuchen
  }
shiny-earned = { $count ->
    [one] ✨ { $player } darf in `/badges` ein Shiny aussuchen.
   *[other] ✨ { $player } darf in `/badges` { $count } Shinys aussuchen.
  }
shiny-button = Zum Shiny machen
shiny-button-another = Anderes wählen
shiny-choose = Welches Pokémon soll schillern? Du siehst es, bevor du dich entscheidest.
shiny-placeholder = Wähle ein Pokémon (Seite { $page } von { $pages })
shiny-title = ✨ Shiny
shiny-question = Soll { $pokemon } in jeder Form schillern? Das ändert nur sein Aussehen und ist endgültig.
shiny-made = Dein { $pokemon } schillert ab dem nächsten Kampf, in jedem Team, das du spielst.

alt-badges = Eine Ordenbox mit { $earned } von { $all } Orden.
alt-shiny = { $forms }, in schillernden Farben.

refusal-not-your-case = Diese Ordenbox gehört jemand anderem. `/badges` öffnet deine.
refusal-no-shiny = Du hast kein Shiny zum Aussuchen. { shiny-how }
refusal-already-shiny = Dieses Pokémon schillert schon, also wurde nichts weiter verbraucht. `/badges` zeigt deine Shinys.
refusal-all-shiny = Bei dir schillern schon alle Pokémon. Deine übrigen Shinys bleiben dir, falls die Pokémon-Liste wächst.
refusal-shiny-species-gone = Dieses Pokémon steht nicht mehr auf der Liste. Drück in `/badges` auf **Zum Shiny machen** und wähle ein anderes.
