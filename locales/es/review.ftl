review-title = 🔍 Análisis · { $battle }
review-turning-point = El **turno { $turn }** fue el momento clave.
review-footer = «Reintentar aquí» te devuelve al turno { $turn }, sin premios.
review-assumption = Suponiendo que tu rival repite sus jugadas turno por turno y después ataca.

review-change-attack = **Turno { $turn }:** con Atacar, { $pokemon } se habría quedado para golpear.
review-change-reorder = **Turno { $turn }:** Especial habría reordenado la fila detrás de { $pokemon }.
review-change-switch = **Turno { $turn }:** Especial habría sacado a { $pokemon }.
review-would-win = Desde ahí, **habrías ganado**.
review-would-draw = Así habrías empatado, aunque no se encontró una secuencia ganadora.
review-would-score = Así habrías debilitado a { $knockouts } más, aunque no se encontró una secuencia ganadora.
review-hopeless = Ninguna jugada habría ganado este combate.
review-none-found = La búsqueda no encontró ninguna jugada que ganara este combate.
review-their-key = { $hasEdge ->
    [yes] Lo decidió su { $theirs } contra tu { $mine }, con ventaja de tipo de ×{ $factor }.
   *[no] Lo decidió su { $theirs } contra tu { $mine }.
  }
review-won = Ganaste, así que no hay nada que corregir.
review-your-key = { $hasEdge ->
    [yes] La clave fue tu { $mine } contra su { $theirs }, con ventaja de tipo de ×{ $factor }.
   *[no] La clave fue tu { $mine } contra su { $theirs }.
  }
review-score = { $pokemon } logró { $knockouts } KO en total.
review-stopped-early = **Turno { $turn }:** Paraste demasiado pronto. Con Atacar { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  } más, **habrías ganado**.
review-too-short = Este combate fue demasiado corto para analizarlo.
review-withheld = No hay consejos mientras puedas mejorar tu marca.

review-chart-key = Eras { $mark } y aventajaste a { $opponent } en { $ahead } de { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }.
alt-chart-star = La estrella marca el turno { $turn }.

line-with-specials = { $count ->
    [one] Secuencia ganadora, turnos { $from } a { $last }: **Especial** en el turno { $turns } y Atacar en el resto.
   *[other] Secuencia ganadora, turnos { $from } a { $last }: **Especial** en los turnos { $turns }, y Atacar en el resto.
  }
line-of-attacks = Secuencia ganadora: **Atacar** en cada turno, del { $from } al { $last }.

retry-next-choice = 💡 Ahora toca **{ $choice }**.
retry-off-the-line = Te saliste de la secuencia: puede que ya no gane.
retry-title = Reintento del turno { $turn } · { $format }
retry-brief = La CPU repite las jugadas de tu rival y luego ataca. No hay nada en juego.
refusal-never-retried = Los reintentos son públicos, así que las lecciones no tienen. Usa `/learn` para repetirla.
