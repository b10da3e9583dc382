picture-level = N.{ $level }
picture-turn = TOUR { $turn }
picture-wins = { $side ->
    [red] ROUGE GAGNE
   *[blue] BLEU GAGNE
  }
picture-draw = MATCH NUL
picture-hp = PV
picture-attack = ATQ
picture-defence = DÉF
picture-speed = VIT
picture-floor = ÉTAGE
picture-no-lives = PLUS DE VIES
picture-beaten = K.O.
picture-beaten-short = K.O.
picture-no-roll = AUCUN LANCER
picture-hits = { $count ->
    [one] { $count } TOUCHE
   *[other] { $count } TOUCHES
  }
picture-ahead = { $side ->
    [red] ROUGE MÈNE
   *[blue] BLEU MÈNE
  }
picture-turns = { $count ->
    [one] { $count } TOUR
   *[other] { $count } TOURS
  }

alt-side = { $side ->
    [red] Rouge
   *[blue] Bleu
  }
alt-wins = { alt-side } gagne.
alt-draw = Match nul.
alt-figure = { $shiny ->
    [yes] { $name } chromatique, type { $type }, niveau { $level }
   *[no] { $name }, type { $type }, niveau { $level }
  }
alt-battle = Un combat Pokémon, tour { $turn }.
alt-battle-side = { $fainted ->
    [yes] { alt-side } : { alt-figure }, K.O. ; { $standing } sur { $size } debout.
   *[no] { alt-side } : { alt-figure }, { $hp }/{ $maxHp } PV ; { $standing } sur { $size } debout.
  }
alt-team = Une équipe de { $size }.
alt-member = { alt-figure } : PV { $hp }, Attaque { $attack }, Défense { $defence }, Vitesse { $speed }.
alt-member-brief = { alt-figure }.
alt-lives = { $lives ->
    [one] { $lives } vie
   *[other] { $lives } vies
  }
alt-tower = Tour de Combat, étage { $floor }. Il reste { alt-lives }.
alt-tower-enemy = { $next ->
    [yes] { $name } : { alt-lives }, prochain adversaire.
   *[no] { $name } : { alt-lives }.
  }
alt-tower-beaten = { $name } : hors combat.
alt-risk = Une partie de Risk.
alt-risk-chance = Rouge a { $percent } % de chances.
alt-risk-army = { alt-side } : { $troops }.
alt-risk-troop = { $wounded ->
    [yes] { $name } { $alive } sur { $recruited } (avec blessures)
   *[no] { $name } { $alive } sur { $recruited }
  }
alt-risk-roll = { $dice ->
    [one] { alt-side } lance { $dice } dé. Touches : { $hits }.
   *[other] { alt-side } lance { $dice } dés. Touches : { $hits }.
  }
alt-chart = { $turns ->
    [one] Un graphique montrant qui menait, sur { $turns } tour.
   *[other] Un graphique montrant qui menait, sur { $turns } tours.
  }
alt-chart-leads = Tours en tête : { $red } pour Rouge, { $blue } pour Bleu.
