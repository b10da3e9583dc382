picture-level = Nv{ $level }
picture-turn = TURNO { $turn }
picture-wins = { $side ->
    [red] VERMELHO VENCE
   *[blue] AZUL VENCE
  }
picture-draw = EMPATE
picture-hp = PS
picture-attack = ATQ
picture-defence = DEF
picture-speed = VEL
picture-floor = ANDAR
picture-no-lives = SEM VIDAS
picture-beaten = VENCIDO
picture-beaten-short = KO
picture-no-roll = SEM ROLAGEM
picture-hits = { $count ->
    [0] { $count } ACERTOS
    [one] { $count } ACERTO
   *[other] { $count } ACERTOS
  }
picture-ahead = { $side ->
    [red] VERM. LIDERA
   *[blue] AZUL LIDERA
  }
picture-turns = { $count ->
    [0] { $count } TURNOS
    [one] { $count } TURNO
   *[other] { $count } TURNOS
  }

alt-side = { $side ->
    [red] Vermelho
   *[blue] Azul
  }
alt-wins = { alt-side } vence.
alt-draw = Deu empate.
alt-figure = { $shiny ->
    [yes] { $name } shiny, nível { $level }, tipo { $type }
   *[no] { $name }, nível { $level }, tipo { $type }
  }
alt-battle = Uma batalha Pokémon, turno { $turn }.
alt-battle-side = { $fainted ->
    [yes] { alt-side }: { alt-figure }, desmaiado; { $standing } de { $size } em pé.
   *[no] { alt-side }: { alt-figure }, { $hp }/{ $maxHp } PS; { $standing } de { $size } em pé.
  }
alt-team = Uma equipe de { $size }.
alt-member = { alt-figure }: PS { $hp }, Ataque { $attack }, Defesa { $defence }, Velocidade { $speed }.
alt-member-brief = { alt-figure }.
alt-lives = { $lives ->
    [0] { $lives } vidas
    [one] { $lives } vida
   *[other] { $lives } vidas
  }
alt-tower = Torre de Batalha, andar { $floor }. Quem joga tem { alt-lives }.
alt-tower-enemy = { $next ->
    [yes] { $name }: { alt-lives }, a seguir.
   *[no] { $name }: { alt-lives }.
  }
alt-tower-beaten = { $name }: fora de combate.
alt-risk = Uma partida de Risk.
alt-risk-chance = Vermelho tem { $percent }% de chance.
alt-risk-army = { alt-side }: { $troops }.
alt-risk-troop = { $wounded ->
    [yes] { $name } { $alive } de { $recruited } (com ferimentos)
   *[no] { $name } { $alive } de { $recruited }
  }
alt-risk-roll = { $dice ->
    [one] { alt-side } acertou { $hits } de { $dice } dado.
   *[other] { alt-side } acertou { $hits } de { $dice } dados.
  }
alt-chart = { $turns ->
    [one] Um gráfico de quem esteve na frente em { $turns } turno.
   *[other] Um gráfico de quem esteve na frente ao longo de { $turns } turnos.
  }
alt-chart-leads = Vermelho liderou em { $red } e Azul em { $blue }.
