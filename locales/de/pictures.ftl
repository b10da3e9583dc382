picture-level = Lv{ $level }
picture-turn = RUNDE { $turn }
picture-wins = { $side ->
    [red] ROT GEWINNT
   *[blue] BLAU GEWINNT
  }
picture-draw = UNENTSCHIEDEN
picture-hp = KP
picture-attack = ANG
picture-defence = VER
picture-speed = INI
picture-floor = ETAGE
picture-no-lives = KEINE LEBEN
picture-beaten = BESIEGT
picture-beaten-short = K.O.
picture-no-roll = KEIN WURF
picture-hits = { $count } TREFFER
picture-ahead = { $side ->
    [red] ROT FÜHRT
   *[blue] BLAU FÜHRT
  }
picture-turns = { $count ->
    [one] { $count } RUNDE
   *[other] { $count } RUNDEN
  }

alt-side = { $side ->
    [red] Rot
   *[blue] Blau
  }
alt-wins = { alt-side } gewinnt.
alt-draw = Unentschieden.
alt-figure = { $shiny ->
    [yes] schillerndes { $name }, Typ { $type }, Level { $level }
   *[no] { $name }, Typ { $type }, Level { $level }
  }
alt-battle = Ein Pokémon-Kampf, Runde { $turn }.
alt-battle-side = { $fainted ->
    [yes] { alt-side }: { alt-figure }, besiegt; { $standing } von { $size } kampffähig.
   *[no] { alt-side }: { alt-figure }, { $hp }/{ $maxHp } KP; { $standing } von { $size } kampffähig.
  }
alt-team = Ein Team aus { $size } Pokémon.
alt-member = { alt-figure }: KP { $hp }, Angriff { $attack }, Verteidigung { $defence }, Initiative { $speed }.
alt-member-brief = { alt-figure }.
alt-lives = { $lives } Leben
alt-tower = Duellturm, Etage { $floor }. Noch { alt-lives }.
alt-tower-enemy = { $next ->
    [yes] { $name }: { alt-lives }, als Nächstes dran.
   *[no] { $name }: { alt-lives }.
  }
alt-tower-beaten = { $name }: besiegt.
alt-risk = Eine Partie Risiko.
alt-risk-chance = Die Chance für Rot liegt bei { $percent } %.
alt-risk-army = { alt-side }: { $troops }.
alt-risk-troop = { $wounded ->
    [yes] { $name } { $alive } von { $recruited } (verwundet)
   *[no] { $name } { $alive } von { $recruited }
  }
alt-risk-roll = { $dice ->
    [one] { alt-side } trifft mit { $hits } von { $dice } Würfel.
   *[other] { alt-side } trifft mit { $hits } von { $dice } Würfeln.
  }
alt-chart = { $turns ->
    [one] Ein Diagramm, wer über { $turns } Runde vorn lag.
   *[other] Ein Diagramm, wer über { $turns } Runden vorn lag.
  }
alt-chart-leads = Runden in Führung: Rot { $red }, Blau { $blue }.
