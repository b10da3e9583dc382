### /gym

gym-command = Los tres gimnasios del servidor: mira quién los tiene y conquista uno
help-gym = `/gym` conquista un gimnasio y defiéndelo
gym-gyms = Gimnasios
gym-mode = { $mode ->
    [set] Fijo
    [rotate] Rotación
   *[optimise] Optimizado
  }
gym-name = { $mode ->
    [set] Gimnasio Fijo
    [rotate] Gimnasio Rotación
   *[optimise] Gimnasio Optimizado
  }
gym-held = { $days ->
    [one] { $days } día
   *[other] { $days } días
  } · { $defences ->
    [one] { $defences } defensa
   *[other] { $defences } defensas
  }
gym-footer = Vence al equipo de un gimnasio para quedártelo. Un intento diario en cada uno.
gym-alt = { $gym }: { $team }.

gym-holder = Lo defiende { $holder } (no en orden de lucha):
gym-your-team = Tu equipo · { $spent }/{ $budget } pts
gym-suggested = Sugerencias
gym-no-suggestions = Para mejorar, quita un Pokémon y mira cuál más cabe.
gym-in-place-of = por { $pokemon }
gym-few-types = Tienes menos tipos que tu rival, así que pegas menos.
gym-stakes = **Luchar** es tu único intento de hoy y hace público este equipo. Si gana, defenderá el gimnasio.
gym-gives-up = Tu { $gym } volverá entonces a la CPU.
gym-menu-add = Añadir un Pokémon, los mejores primero
gym-button-fight = Luchar
gym-button-order = Orden
gym-button-done = Listo

gym-order-rule = { $mode ->
    [set] El primero lucha hasta debilitarse, y luego el siguiente.
    [rotate] Se turnan, empezando por el primero.
   *[optimise] Lucha primero quien tiene menos PS: el orden solo desempata.
  }
gym-order-saved = **Tu orden:** { $order }
gym-order-new = **Al guardar:** { $order }
gym-own-footer = Una Repetición muestra el orden que luchó, así que cámbialo cuando quieras. Pierdes el gimnasio tras { $days } días sin jugar aquí.

gym-taken = 🏟️ ¡{ $challenger } le quita el gimnasio a { $holder }!
gym-defended = { $drawn ->
    [yes] 🛡️ { $challenger } solo empata, y { $holder } conserva el gimnasio. Defensas: { $defences }.
   *[no] 🛡️ { $holder } conserva el gimnasio ante { $challenger }. Defensas: { $defences }.
  }
gym-lost = { $mention }, perdiste el { $gym }.
gym-won = El gimnasio es tuyo. La Repetición muestra tu orden, así que quizá quieras cambiarlo.
gym-not-won = El gimnasio resistió. Podrás volver a intentarlo tras la medianoche UTC, y la Repetición muestra el orden rival.

gym-digest = 🏟️ **Gimnasios:** { $holders }
gym-digest-season = 🏟️ **Gimnasios, { $month }:** { $podium }

ladder-option-game-gyms = gimnasios (gyms)
gym-ladder-way-in = Conquista un gimnasio con `/gym` para entrar.
gym-ladder-note = A igualdad de días, deciden las defensas. Una medalla requiere un día entero.

refusal-gym-tried = Ya usaste el intento de hoy en ese gimnasio. Tendrás otro a medianoche UTC.
refusal-gym-changed = El gimnasio cambió de manos mientras elegías. Las marcas son ahora contra el nuevo equipo, y conservas tu intento.
refusal-gym-not-yours = Ya no tienes ese gimnasio. Mira quién lo tiene con `/gym`.
refusal-gym-outdated = El catálogo cambió mientras elegías. Empieza de nuevo con `/gym`; conservas tu intento.
