picture-level = Nv{ $level }
picture-turn = TURNO { $turn }
picture-wins = { $side ->
    [red] GANA ROJO
   *[blue] GANA AZUL
  }
picture-draw = EMPATE
picture-hp = PS
picture-attack = ATQ
picture-defence = DEF
picture-speed = VEL
picture-floor = PISO
picture-no-lives = SIN VIDAS
picture-beaten = FUERA
picture-beaten-short = KO
picture-no-roll = SIN TIRADA
picture-hits = { $count ->
    [one] { $count } IMPACTO
   *[other] { $count } IMPACTOS
  }
picture-ahead = { $side ->
    [red] LIDERA ROJO
   *[blue] LIDERA AZUL
  }
picture-turns = { $count ->
    [one] { $count } TURNO
   *[other] { $count } TURNOS
  }

alt-side = { $side ->
    [red] Rojo
   *[blue] Azul
  }
alt-wins = Gana { alt-side }.
alt-draw = Es un empate.
alt-figure = { $shiny ->
    [yes] { $name } shiny, nivel { $level }, tipo { $type }
   *[no] { $name }, nivel { $level }, tipo { $type }
  }
alt-battle = Un combate Pokémon, turno { $turn }.
alt-battle-side = { $fainted ->
    [yes] { alt-side }: { alt-figure }, fuera de combate; { $standing } de { $size } en pie.
   *[no] { alt-side }: { alt-figure }, { $hp }/{ $maxHp } PS; { $standing } de { $size } en pie.
  }
alt-team = Un equipo de { $size }.
alt-member = { alt-figure }: PS { $hp }, Ataque { $attack }, Defensa { $defence }, Velocidad { $speed }.
alt-member-brief = { alt-figure }.
alt-lives = { $lives ->
    [one] { $lives } vida
   *[other] { $lives } vidas
  }
alt-tower = Torre Batalla, piso { $floor }. Quien juega tiene { alt-lives }.
alt-tower-enemy = { $next ->
    [yes] { $name }: { alt-lives }, próximo rival.
   *[no] { $name }: { alt-lives }.
  }
alt-tower-beaten = { $name }: fuera de combate.
alt-risk = Una partida de Risk.
alt-risk-chance = Rojo tiene un { $percent }% de probabilidad.
alt-risk-army = { alt-side }: { $troops }.
alt-risk-troop = { $wounded ->
    [yes] { $name } { $alive } de { $recruited } (con heridas)
   *[no] { $name } { $alive } de { $recruited }
  }
alt-risk-roll = { $dice ->
    [one] { alt-side } acertó con { $hits } de { $dice } dado.
   *[other] { alt-side } acertó con { $hits } de { $dice } dados.
  }
alt-chart = { $turns ->
    [one] Un gráfico de quién llevó la ventaja durante { $turns } turno.
   *[other] Un gráfico de quién llevó la ventaja durante { $turns } turnos.
  }
alt-chart-leads = Rojo lideró en { $red } y Azul en { $blue }.
