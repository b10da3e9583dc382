practice-command = Combate contra la CPU, ahora mismo
practice-option-difficulty = Cómo juega la CPU (por defecto: normal)
practice-option-difficulty-easy = fácil
practice-option-difficulty-normal = normal
practice-option-difficulty-hard = difícil
practice-option-rival = La CPU usa el equipo de este miembro, sin mencionarlo

practice-offer = ¡Acepto! Contra mí es práctica: tus Pokémon crecen y tu historial no cambia. ¿En qué dificultad juego?
practice-dealt-offer = ¡Acepto! Contra mí es práctica, así que tu historial no cambia. ¿En qué dificultad juego?
practice-title = { $difficulty ->
    [easy] Práctica fácil
   *[normal] Práctica normal
    [hard] Práctica difícil
  } · { $format }
practice-dealt-title = { $difficulty ->
    [easy] Duelo parejo fácil
   *[normal] Duelo parejo normal
    [hard] Duelo parejo difícil
  } · { $format }

refusal-rival-with-dealt = Un `rival` presta su equipo a la CPU, así que no hay reparto. Omite `rival` o `teams`.
refusal-rival-bot = Los bots no tienen equipo. Elige a un miembro como `rival`, u omítelo para luchar contra un equipo al azar.
refusal-rival-has-no-team = { $who } aún no tiene equipo. Elige a otra persona, u omite `rival` para luchar contra un equipo al azar.
refusal-rival-team-outdated = Parte del equipo de { $who } ya no puede jugar, y aún no lo ha arreglado. Elige a otra persona, u omite `rival` para luchar contra un equipo al azar.
refusal-rival-gone = Ya no hay datos de la persona de quien era este equipo. `/practice` empieza otro combate.
