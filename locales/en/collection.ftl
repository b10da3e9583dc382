### Badges and shinies.

badges-command = A trainer's badge case and shinies
badges-title = 🏅 { $name }'s badges · { $earned } of { $all }
badges-none = None yet. One win in `/practice` earns the first.
badges-nearest = Nearest
badges-count = 🏅 **{ $earned }** of { $all } badges
badges-earned = { $count ->
    [one] 🏅 { $player } earned the { $badges } badge!
   *[other] 🏅 { $player } earned the { $badges } badges!
  }
badges-row-battle = Battle
badges-row-career = Career
badges-row-journey = Journey
badges-row-album = Collection
forms-joined = 📖 New in { $player }'s `/album`: { $forms }
badges-what-counts = Forfeits, time-outs, retries, puzzles, lessons and expeditions don't count. After the first win, nor do Easy, a borrowed team, or teams of fewer than { $size }.

## Each badge's name, and how it is earned.

badge-first-win = First Win
badge-first-win-how = Win a battle
badge-last-stand = Last Stand
badge-last-stand-how = Win with one Pokémon left
badge-photo-finish = Photo Finish
badge-photo-finish-how = Win with one left, on a tenth of its HP or less
badge-flawless = Flawless
badge-flawless-how = Win with nobody fainting
badge-underdog = Underdog
badge-underdog-how = Beat a team as large, at 1½ times your level
badge-evolution = Metamorphosis
badge-evolution-how = Win as three of your team evolve
badge-specialist = Specialist
badge-specialist-how = Win with a team of one type
badge-all-rounder = All-Rounder
badge-all-rounder-how = Win in Set, Rotate and Optimise
badge-mastermind = Mastermind
badge-mastermind-how = Beat Hard in `/practice` with dealt teams

badge-graduate = Graduate
badge-graduate-how = Finish every lesson in `/learn`
badge-pokedex = Professor
badge-pokedex-how = Have 15 types in your Pokédex
badge-breeder = Breeder
badge-breeder-how = Raise 20 species above level 1
badge-fair-fight = Fair Fight
badge-fair-fight-how = Beat a member with dealt teams
badge-contender = Contender
badge-contender-how = Play a ranked battle out, and win
badge-champion = Champion
badge-champion-how = Win a tournament
badge-general = General
badge-general-how = Win `/risk` with a drafted army
badge-long-shot = Long Shot
badge-long-shot-how = Win `/risk` from a chance under 25%
badge-insight = Insight
badge-insight-how = Solve a `/daily` of 5 stars or more at the first try

badge-climber = Climber
badge-climber-how = Clear tower floor 3
badge-high-rise = High Rise
badge-high-rise-how = Clear tower floor 10
badge-summit = Summit
badge-summit-how = Clear the top of the tower
badge-week-streak = On a Roll
badge-week-streak-how = Solve `/daily` 7 days running
badge-month-streak = Full Moon
badge-month-streak-how = Solve `/daily` 30 days running
badge-scout = Scout
badge-scout-how = Clear 6 stages of a scored `/expedition`
badge-explorer = Explorer
badge-explorer-how = Clear a scored expedition
badge-unscathed = Unscathed
badge-unscathed-how = Clear one without losing a life
badge-pathfinder = Pathfinder
badge-pathfinder-how = Clear the expeditions of 4 weeks

badge-first-catch = First Catch
badge-first-catch-how = Catch a Pokémon for your `/album`
badge-family-tree = Family Tree
badge-family-tree-how = Collect every form of 10 species that evolve
badge-collector = Collector
badge-collector-how = Have 50 in your album
badge-curator = Curator
badge-curator-how = Have 100 in your album
badge-full-album = Full Album
badge-full-album-how = Fill the album

## Shinies.

shiny-name = { $name }✨
shiny-heading = Shinies · { $count }
shiny-how = Earn one for each expedition week cleared, each 7th day of a puzzle streak, and the top of the tower.
shiny-unspent = { $count ->
    [one] ✨ { $count } shiny to choose
   *[other] ✨ { $count } shinies to choose
  }
shiny-earned = { $count ->
    [one] ✨ { $player } has a shiny to choose in `/badges`.
   *[other] ✨ { $player } has { $count } shinies to choose in `/badges`.
  }
shiny-button = Make shiny
shiny-button-another = Choose another
shiny-choose = Which Pokémon becomes shiny? You will see it before you decide.
shiny-placeholder = Choose a Pokémon (page { $page } of { $pages })
shiny-title = ✨ Shiny
shiny-question = Make { $pokemon } shiny, in every form? It changes only how it looks, and can't be undone.
shiny-made = Your { $pokemon } is shiny from its next battle on, in any team that you play.

alt-badges = A badge case, with { $earned } of its { $all } badges.
alt-shiny = { $forms }, in shiny colours.

refusal-not-your-case = That is someone else's badge case. `/badges` opens yours.
refusal-no-shiny = You have no shiny to choose. { shiny-how }
refusal-already-shiny = That Pokémon is already shiny, and nothing more was spent. `/badges` shows your shinies.
refusal-all-shiny = Every Pokémon is already shiny for you. Your spare ones will keep, should the roster grow.
refusal-shiny-species-gone = That Pokémon is no longer in the roster. Press **Make shiny** in `/badges` to choose another.
