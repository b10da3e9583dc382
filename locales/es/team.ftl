team-command = Elige tus Pokémon: por nombre, al azar o en un editor privado
team-option-method = Un equipo al azar, o uno elegido por ti
team-option-method-random = al azar
team-option-method-manual = manual
team-option-slot = Pokémon { $slot }
team-option-ranked = Elige tu equipo clasificatorio secreto: sin repetidos y con un presupuesto de puntos

team-gift = { $ranked ->
    [yes] 🎲 { $player } no tenía equipo clasificatorio y recibió uno al azar. Cámbialo con `/pick-team ranked:true`.
   *[no] 🎲 { $player } no tenía equipo y recibió uno al azar. Cámbialo con `/pick-team`.
  }
team-caption = Equipo de { $player } · Pokédex al { $percent }%
team-within-budget = **{ $spent }** de { $budget } puntos gastados, **{ $left }** de margen.
team-over-budget = **{ $spent }** de { $budget } puntos gastados, **{ $over } de más**.
team-saved = ✅ Equipo guardado
team-saved-next = Ahora prueba `/practice`, `/challenge` o `/tower climb`.
team-ranked-saved = ✅ Equipo clasificatorio guardado
team-ranked-is-secret = Nadie más lo verá hasta que combatas con `/challenge ranked:true`.
team-order = En Fijo sale primero el último que elijas; en Rotación, el primero.

editor-title = ✏️ { $ranked ->
    [yes] Equipo clasificatorio
   *[no] Editor de equipo
  } · { $size } de { $limit }
editor-no-repeats = Sin repetidos.
editor-has-room = Elige un tipo y luego un Pokémon. O pulsa **Al azar**.
editor-full = Tu equipo está completo. Quita un Pokémon para añadir otro.
editor-repeats = Los repetidos mantienen su orden: se quita primero el último, y ninguno adelanta a uno anterior.
editor-footer = Nada cambia hasta que pulses Guardar. Los Pokémon que dejes fuera conservan sus niveles.
editor-menu-type = Añadir un Pokémon: elige su tipo
editor-menu-add = ¿Qué Pokémon de tipo { $type }?
editor-menu-remove = Quitar un Pokémon
editor-menu-first = Poner un Pokémon primero
editor-more = Más…
editor-button-save = Guardar
editor-button-random = Al azar
editor-button-clear = Vaciar

refusal-random-with-names = Un equipo al azar no admite nombres de Pokémon. Omite `method` para usarlos, u omite los nombres.
refusal-editor-outdated = El catálogo cambió desde que se abrió este editor. Usa `/pick-team` otra vez; tu equipo guardado sigue intacto.
refusal-team-size = Un equipo tiene de 1 a { $limit } Pokémon. Indícalos con `pokemon1` y los siguientes, o usa el editor: `/pick-team`.
refusal-ranked-repeat = Un equipo clasificatorio no puede repetir a { $pokemon }. Cambia uno por otro Pokémon.
refusal-over-budget = Ese equipo clasificatorio cuesta { $price } puntos, { $over } más que el presupuesto de { $budget }. Pon un Pokémon más barato.
refusal-team-outdated = { $ranked ->
    [yes] Cambió el catálogo o el tamaño de los equipos, y tu equipo clasificatorio perdió a { $pokemon }. Corrígelo y guárdalo con `/pick-team ranked:true`, y vuelve a intentarlo.
   *[no] Cambió el catálogo o el tamaño de los equipos, y tu equipo perdió a { $pokemon }. Corrígelo y guárdalo con `/pick-team`, y vuelve a intentarlo.
  }
refusal-team-repriced = Cambiaron los precios, y tu equipo clasificatorio ahora supera el presupuesto. Corrígelo con `/pick-team ranked:true` y vuelve a intentarlo.
refusal-their-team-outdated = Cambió el catálogo, y { $who } tiene que corregir su equipo con `/pick-team` antes de que empiece este combate.
team-recalled = { $player }, tu rival ya está aquí, pero el catálogo cambió desde que te presentaste. Corrige tu equipo con `/pick-team ranked:true` y vuelve a pulsar **Jugar**.
