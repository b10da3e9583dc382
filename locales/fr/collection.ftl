badges-command = La boîte à badges et les Pokémon chromatiques d’un Dresseur
badges-title = 🏅 { $name } · Badges : { $earned } sur { $all }
badges-none = Aucun pour l’instant. Une victoire dans `/practice` rapporte le premier.
badges-nearest = À ta portée
badges-count = 🏅 Badges : **{ $earned }** sur { $all }
badges-earned = { $count ->
    [one] 🏅 { $player } obtient le badge { $badges } !
   *[other] 🏅 { $player } obtient les badges { $badges } !
  }
badges-row-battle = Combat
badges-row-career = Carrière
badges-row-journey = Aventure
badges-row-album = Collection
forms-joined = 📖 Nouveau dans l’`/album` de { $player } : { $forms }
badges-what-counts = Abandons, temps écoulés, combats rejoués, énigmes, leçons et expéditions ne comptent pas. Après la première victoire, le mode Facile, les équipes empruntées et celles de moins de { $size } non plus.

badge-first-win = Première victoire
badge-first-win-how = Gagne un combat
badge-last-stand = Dernier rempart
badge-last-stand-how = Gagne avec un seul Pokémon debout
badge-photo-finish = Sur le fil
badge-photo-finish-how = Gagne avec un seul debout, à 10 % de ses PV ou moins
badge-flawless = Sans faute
badge-flawless-how = Gagne sans subir de K.O.
badge-underdog = Outsider
badge-underdog-how = Bats une équipe aussi nombreuse, à 1,5 fois ton niveau
badge-evolution = Métamorphose
badge-evolution-how = Gagne en faisant évoluer trois Pokémon
badge-specialist = Spécialiste
badge-specialist-how = Gagne avec une équipe d’un seul type
badge-all-rounder = Touche-à-tout
badge-all-rounder-how = Gagne en Fixe, en Rotation et en Tri
badge-mastermind = Stratège
badge-mastermind-how = Gagne `/practice` en Difficile, équipes distribuées

badge-graduate = Diplôme
badge-graduate-how = Termine toutes les leçons de `/learn`
badge-pokedex = Prof Pokémon
badge-pokedex-how = Inscris 15 types dans ton Pokédex
badge-breeder = Élevage
badge-breeder-how = Monte 20 espèces au-delà du niveau 1
badge-fair-fight = À la loyale
badge-fair-fight-how = Bats un membre avec des équipes distribuées
badge-contender = Challenger
badge-contender-how = Gagne un combat classé joué jusqu’au bout
badge-champion = Trophée
badge-champion-how = Remporte un tournoi
badge-general = État-major
badge-general-how = Gagne à `/risk` avec une armée choisie
badge-long-shot = Coup de poker
badge-long-shot-how = Gagne à `/risk` avec moins de 25 % de chances
badge-insight = Eurêka
badge-insight-how = Résous du premier coup un `/daily` à 5 étoiles ou plus

badge-climber = Escalade
badge-climber-how = Termine l’étage 3 de la Tour
badge-high-rise = Gratte-ciel
badge-high-rise-how = Termine l’étage 10 de la Tour
badge-summit = Sommet
badge-summit-how = Termine le dernier étage de la Tour
badge-week-streak = Sur ta lancée
badge-week-streak-how = Résous `/daily` 7 jours de suite
badge-month-streak = Pleine lune
badge-month-streak-how = Résous `/daily` 30 jours de suite
badge-scout = Repérage
badge-scout-how = Franchis 6 étapes d’une `/expedition` officielle
badge-explorer = Exploration
badge-explorer-how = Réussis une expédition officielle
badge-unscathed = Indemne
badge-unscathed-how = Réussis-en une sans perdre de vie
badge-pathfinder = Globe-trotter
badge-pathfinder-how = Réussis les expéditions de 4 semaines

badge-first-catch = Première capture
badge-first-catch-how = Capture un Pokémon pour ton `/album`
badge-family-tree = Généalogie
badge-family-tree-how = Réunis toutes les formes de 10 espèces qui évoluent
badge-collector = Collectionneur
badge-collector-how = Aie 50 Pokémon dans ton album
badge-curator = Conservateur
badge-curator-how = Aie 100 Pokémon dans ton album
badge-full-album = Album complet
badge-full-album-how = Remplis l’album

shiny-name = { $name }✨
shiny-heading = Chromatiques · { $count }
shiny-how = Tu en gagnes un par semaine d’expédition réussie, tous les 7 jours d’une série d’énigmes, et au sommet de la Tour.
shiny-unspent = { $count ->
    [one] ✨ { $count } chromatique à choisir
   *[other] ✨ { $count } chromatiques à choisir
  }
shiny-earned = { $count ->
    [one] ✨ { $player } a un chromatique à choisir dans `/badges`.
   *[other] ✨ { $player } a { $count } chromatiques à choisir dans `/badges`.
  }
shiny-button = Rendre chromatique
shiny-button-another = En choisir un autre
shiny-choose = Quel Pokémon devient chromatique ? Tu le verras avant de décider.
shiny-placeholder = Choisis un Pokémon (page { $page } sur { $pages })
shiny-title = ✨ Chromatique
shiny-question = Rendre { $pokemon } chromatique, sous toutes ses formes ? Seule son apparence change, et c’est définitif.
shiny-made = Ton { $pokemon } sera chromatique dès son prochain combat, dans toutes tes équipes.

alt-badges = Une boîte à badges, qui en contient { $earned } sur { $all }.
alt-shiny = { $forms }, en couleurs chromatiques.

refusal-not-your-case = C’est la boîte à badges de quelqu’un d’autre. `/badges` ouvre la tienne.
refusal-no-shiny = Tu n’as aucun chromatique à choisir. { shiny-how }
refusal-already-shiny = Ce Pokémon est déjà chromatique : rien de plus n’a été dépensé. `/badges` montre tes chromatiques.
refusal-all-shiny = Tous tes Pokémon sont déjà chromatiques. Tu gardes les choix qui te restent, au cas où la liste s’allongerait.
refusal-shiny-species-gone = Ce Pokémon n’est plus dans la liste. Appuie sur **Rendre chromatique** dans `/badges` pour en choisir un autre.
