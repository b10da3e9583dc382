risk-command = Una partida rápida de dados y ejércitos al azar
risk-option-budget = Monedas para cada ejército (por defecto: { $usual })
risk-option-draft = Elige tu ejército entre tres opciones
risk-option-opponent = Desafía a un miembro en vez de a la CPU

risk-name = Risk
risk-title = 🎲 Risk · { $budget ->
    [one] { $budget } moneda
   *[other] { $budget } monedas
  } · { $stage }
risk-draft = Selección
risk-armies = Ejércitos
risk-round = Ronda { $round }
risk-round-odds = Ronda { $round } · Probabilidad { $odds }
risk-percent = { $percent }%

risk-first-with = { $player } ataca primero, con { $army }.
risk-first-picks = { $player } ataca primero, así que elige antes y entre menos opciones.
risk-pick = { $player }, elige tu ejército:
risk-army = Ejército { $number }
risk-pick-deadline = Se te asignará el Ejército 1 { $when }
risk-void-deadline = Si no eliges, la partida se anulará { $when }
risk-units = Unidades
risk-unit = { $unit }: { $health } de salud, { $dice ->
    [one] { $dice } dado
   *[other] { $dice } dados
  }, acierta con { $hitsOn }+
risk-troop = { $count } × { $unit }
risk-wounds = { $wounds ->
    [one] { $wounds } herida
   *[other] { $wounds } heridas
  }
risk-troop-wounded = { $count } × { $unit } (🩹 { risk-wounds })
risk-troop-left = { $wounds ->
    [0] { $count } × { $unit } ({ $left } en pie)
   *[other] { $count } × { $unit } ({ $left } en pie, 🩹 { risk-wounds })
  }
risk-nobody = Nadie

risk-order = { $player } ataca primero. Cada tipo de unidad ataca una vez por ronda.
risk-roll-deadline = Cualquiera puede tirar. La partida se jugará sola { $when }
risk-opening-odds = Probabilidad de ganar antes de la primera tirada
risk-button-roll = Tirar
risk-dice-key = Los dados en negrita son impactos. Cada uno quita 1 de salud a una unidad enemiga al azar.
risk-idle = { $mark } { $unit }: sin unidades para atacar
risk-hits = { $hits ->
    [one] { $hits } impacto
   *[other] { $hits } impactos
  }
risk-attack = { $mark } { $unit } 🎲 { $dice } → { risk-hits }
risk-attack-losses = { risk-attack }, { $foeMark } perdió { $losses }
risk-wounded = { $foeMark } { $unit } sufrió { risk-wounds }
risk-chance = { $percent }% de ganar
risk-last-round = Ronda anterior:
risk-scored = { $mark } logró { risk-hits }
risk-felled = { $mark } logró { risk-hits } y abatió { $losses }
risk-opening-chance = { $percent }% al inicio
risk-round-hits = Impactos, ronda { $round }: 🔴 { $red } · 🔵 { $blue }

risk-won = 🏆 ¡{ $winner } gana en { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
  }!
risk-survivors = Siguen en pie: { $army }
risk-upset = { $round ->
    [0] 😮 **¡Sorpresa!** Solo tenía un { $percent }% antes de la primera tirada.
   *[other] 😮 **¡Sorpresa!** Solo tenía un { $percent }% tras la ronda { $round }.
  }
risk-log-title = 📜 Registro de Risk
risk-no-dice = No se tiró ningún dado.

refusal-opponent-needs-draft = El Risk contra un miembro siempre tiene selección de ejército, para compensar quién empieza. Omite `draft`.
refusal-rematch-played = Esa revancha ya se jugó. Pulsa **Revancha** en la partida más reciente, o usa `/risk`.
refusal-not-your-pick = Le toca a { $who } elegir ejército. Espera a que elija.
