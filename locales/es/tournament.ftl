tournament-command = Organiza un torneo que se gestiona solo, o mira cómo va
tournament-command-create = Abre un torneo en este canal (requiere Gestionar eventos)
tournament-command-start = Cierra las inscripciones y empareja la primera ronda (requiere Gestionar eventos)
tournament-command-cancel = Cancela el torneo, o detén uno semanal (requiere Gestionar eventos)
tournament-command-disqualify = Saca a alguien del torneo (requiere Gestionar eventos)
tournament-command-status = Mira la ronda, los emparejamientos y las posiciones
tournament-command-history = Mira quiénes ganaron los torneos de este servidor
tournament-option-name = Cómo se llama
tournament-option-format = Suizo: todos juegan todas las rondas. Eliminatoria: si pierdes, quedas fuera
tournament-option-format-swiss = suizo (swiss)
tournament-option-format-knockout = eliminatoria (knockout)
tournament-option-play = Por turnos o con filas selladas (por defecto: sellado con repartidos y rondas de más de una hora)
tournament-option-play-turns = por turnos (turns)
tournament-option-play-sealed = sellado (sealed)
tournament-option-teams = Equipos parejos en cada combate, o el clasificatorio de cada cual (por defecto: repartidos)
tournament-option-teams-dealt = repartidos (dealt)
tournament-option-teams-ranked = clasificatorios (ranked)
tournament-option-mode = Cómo se ordenan los equipos (por defecto: rotación)
tournament-option-round-minutes = Minutos para empezar cada combate; 1440 es un día (por defecto: { $minutes })
tournament-option-starts-in = Minutos hasta que empiece solo (por defecto: cuando uses /tournament start)
tournament-option-weekly = Abre otro igual cada siete días. Requiere starts-in
tournament-option-computers = Cuántos jugadores de la CPU participan (por defecto: ninguno)
tournament-option-prize-role = Un rol que pasa a quien gane
tournament-option-member = A quién sacar
help-tournament = `/tournament` suizo o eliminatoria

tournament-button-join = Unirse
tournament-button-leave = Salir
tournament-button-play = Jugar
tournament-button-standings = Posiciones
tournament-button-cancel = Cancelar el torneo
tournament-button-stay = Seguir jugando

tournament-format-swiss = Suizo
tournament-format-knockout = Eliminatoria
tournament-sealed = Filas selladas
tournament-round-minutes = Rondas de { $count } min
tournament-round-hours = Rondas de { $count } h
tournament-round-days = Rondas de { $count ->
    [one] { $count } día
   *[other] { $count } días
  }
tournament-weekly = Semanal
tournament-starts = Empieza { $when }.
tournament-starts-by-hand = Empieza cuando la organización use `/tournament start`.
tournament-prize = Quien gane se lleva { $role }.
tournament-entrants = **Participantes: { $count } de { $limit }**
tournament-computers = { $count ->
    [one] se unirá { $count } CPU
   *[other] se unirán { $count } CPU
  }
tournament-others = { $count } más
tournament-rules-swiss = Todos juegan todas las rondas: 1 punto por victoria y ½ por empate. Si faltas a dos, quedas fuera.
tournament-rules-knockout = Si pierdes, quedas fuera. El cuadro se ordena por puntuación, y en un empate pasa el mejor cabeza de serie.
tournament-rules-dealt = En cada combate se reparten equipos parejos.
tournament-rules-ranked = Juegas con tu equipo clasificatorio.
tournament-rules-sealed = En cada ronda eliges en secreto una fila con los mismos diez Pokémon que tu rival. No hace falta coincidir en línea.
tournament-rules = Te aviso en cada ronda. Tu puntuación no está en juego.

tournament-round = Ronda { $round } de { $rounds }
tournament-semi-finals = Semifinales
tournament-final = Final
tournament-round-ends = **{ $round }** · plazo: { $when }
tournament-round-over = **{ $round }** · ronda terminada
tournament-overtime = **{ $round }** · faltan los últimos combates
tournament-how-to-play = Pulsa **Jugar** para presentarte. Si se acaba el tiempo, gana quien ya hizo su jugada o, si nadie la hizo, quien se presentó antes.
tournament-how-to-seal = Pulsa **Jugar** para elegir tu fila y sellarla. Si se acaba el tiempo y solo una persona selló, gana ella.
tournament-pairing-waiting = ⏳ { $one } vs. { $other }
tournament-pairing-playing = ⚔️ { $one } vs. { $other }
tournament-pairing-won = { $played ->
    [yes] ✅ { $winner } venció a { $loser }
   *[no] ✅ { $winner } venció a { $loser } sin combatir
  }
tournament-pairing-awarded = ✅ La partida es para { $winner }
tournament-withdrawn = { $reason ->
    [left] { $player } se retiró
    [disqualified] descalificación de { $player }
   *[unrecorded] { $player } quedó fuera
  }
tournament-pairing-drawn = 🤝 { $one } empató con { $other }
tournament-pairing-through = 🤝 { $winner } empató con { $loser } y pasa como mejor cabeza de serie
tournament-pairing-missed = 💤 Ni { $one } ni { $other } se presentaron
tournament-pairing-bye = ☕ { $player } descansa
tournament-still-in = Siguen { $left } de { $size }. En un empate pasa el mejor cabeza de serie.
tournament-standings = Puntos (y desempate Buchholz: los puntos de los rivales)
tournament-standing = { $state ->
    [unplaced] `{ $place }` { $player } · { $points } · fuera
    [out] `{ $place }` { $player } · **{ $points }** ({ $buchholz }) · fuera
   *[in] `{ $place }` { $player } · **{ $points }** ({ $buchholz })
  }
tournament-you-are-disqualified = Te descalificaron de este torneo.
tournament-you-meet = Te enfrentas a { $opponent }. Pulsa **Jugar**.
tournament-checked-in = Ya te presentaste, y te avisaré cuando lo haga { $opponent }. Si no llega a tiempo, ganas. Si llega, vuelve y haz tu jugada.
tournament-battle-coming = Ambos bandos están presentes, así que el combate se publica en { $channel }. **Jugar** lo vuelve a mostrar cuando quieras.
tournament-opponent-here = { $player }, tu rival ya está aquí.
tournament-pick-swiss = Contra { $opponent }.
tournament-pick-knockout = { $higher ->
    [yes] Contra { $opponent }. Con un empate, pasas tú.
   *[no] Contra { $opponent }. Con un empate, quedas fuera.
  }
tournament-you-have-sealed = Te avisaré con el resultado cuando { $opponent } también selle. Si no sella a tiempo, ganas.
tournament-result-coming = El resultado se publica en { $channel }.
tournament-result-is-in = { $player }, tu rival también selló. Este es el resultado.
tournament-clock-started = { $player }, tu rival ya hizo su jugada y el reloj está en marcha. Tu plazo: { $when }.

tournament-battle-title = Torneo, ronda { $round }
tournament-battle-brief = { $name }: el reloj corre cuando ambos hayan jugado.
tournament-battle-draw-rule = Si hay empate, pasa { $player }.
tournament-battle-through = { $player } pasa como mejor cabeza de serie.
tournament-battle-walkover = 🏆 { $winner } gana sin combatir: la ronda terminó antes de que ambos jugaran.
tournament-battle-disqualified = 🏆 { $winner } gana por descalificación de { $loser }.
tournament-battle-cancelled = El torneo se canceló, así que este combate no cuenta.
tournament-forfeit-cost = Cuenta como derrota en el torneo.

tournament-champion = 👑 ¡{ $player } gana el torneo!
tournament-no-champion = Terminó sin campeón: ningún miembro ganó una partida.
tournament-no-champion-left = Terminó sin campeón: nadie que ganara una partida quedó en primer lugar.
tournament-no-champion-disqualified = Terminó sin campeón: { $player } ganó la final, pero su descalificación llegó mientras se jugaba.
tournament-congratulations = ¡Felicidades, { $player }! La medalla del torneo ya está en tu `/badges`.
tournament-prize-outcome = { $outcome ->
    [passed] Se lleva { $role }.
    [champion-left] Se fue del servidor, así que nadie tiene { $role }.
    [role-gone] ⚠️ El rol del premio se eliminó.
    [role-reserved] ⚠️ { $role } ya no es un rol que se pueda dar.
    [role-above-organiser] ⚠️ No se entregó { $role }: quien organizó el torneo ya no está o ya no puede ofrecerlo. La moderación puede entregarlo.
    [role-above-bot] ⚠️ { $role } está por encima de mi rol, así que tendrá que darlo la moderación.
    [needs-manage-roles] ⚠️ Me falta el permiso Gestionar roles, así que la moderación tendrá que dar { $role }.
   *[failed] ⚠️ Discord no aceptó el cambio, así que la moderación tendrá que dar { $role }.
  }
tournament-cancelled = Este torneo se canceló.
tournament-too-few = Este torneo se canceló por falta de participantes.
tournament-next = La próxima edición de { $name } se abre { $when }.
tournament-history-title = 🏆 Torneos anteriores
tournament-history-empty = Aquí aún no ha terminado ningún torneo. Quien tenga el permiso Gestionar eventos puede abrir uno con `/tournament create`.
tournament-past = 👑 { $player } ganó { $name }
tournament-past-unwon = { $name } no tuvo campeón
tournament-size = { $size } participantes

tournament-created = Se abrió { $name }, y su anuncio está en camino. Pulsa ahí **Unirse** si también quieres jugar.
tournament-begun = Empezó { $name }, con { $size } participantes.
tournament-cancel-question = ¿Cancelar { $name }? No tendrá campeón y no se podrá retomar.
tournament-cancel-done = { $weekly ->
    [yes] Se canceló { $name }, y no se abrirá la próxima semana.
   *[no] Se canceló { $name }.
  }
tournament-series-stopped = { $name } no volverá a abrirse.
tournament-disqualified = { $player } queda fuera de { $name }.
tournament-leave-question = ¿Salir de { $name }? Pierdes la partida que tengas pendiente y no podrás volver.
tournament-points-stand = Conservas los puntos que hayas ganado.
tournament-left = Saliste de { $name }.
tournament-lacking = ⚠️ En este canal no tengo permiso para { $permissions }, así que los anuncios y avisos pueden faltar o salir sin formato. Quien gestione el servidor puede añadirlo a mi rol, o abrir de nuevo mi enlace de invitación. `/tournament status` funciona siempre.
tournament-silenced = ⚠️ No puedo publicar en { $channel }, así que nadie recibe avisos: consulta aquí cada ronda. Quien gestione el servidor puede darme ahí los permisos Ver canal y Enviar mensajes.
tournament-private-thread = ⚠️ No estoy en este hilo privado, así que nadie recibirá avisos de las rondas. Mencióname aquí para añadirme.
tournament-permission = { $permission ->
    [ViewChannel] Ver canal
   *[SendMessages] Enviar mensajes
    [SendMessagesInThreads] Enviar mensajes en hilos
    [EmbedLinks] Insertar enlaces
    [AttachFiles] Adjuntar archivos
  }

tournament-picture-seed = N.º { $seed }
tournament-picture-points = Puntos
tournament-picture-outcome = { $outcome ->
   *[win] V
    [draw] E
    [loss] D
    [bye] L
  }
tournament-alt-bracket = Un cuadro de eliminatorias que muestra { $rounds }.
tournament-alt-table = Las posiciones, del puesto { $first } al { $last }, con el resultado de cada ronda.

refusal-needs-manage-events = Solo los miembros con el permiso Gestionar eventos o Gestionar servidor pueden hacer eso. Pídeselo a uno.
refusal-no-tournament = Aquí no hay ningún torneo en curso. Quien tenga el permiso Gestionar eventos puede abrir uno con `/tournament create`.
refusal-tournament-exists = { $name } sigue en curso, y solo puede haber un torneo a la vez por servidor. Deja que termine o usa `/tournament cancel`.
refusal-tournament-over = Ese torneo ya terminó. Mira el último con `/tournament status`, o usa `/tournament history`.
refusal-tournament-started = El torneo ya empezó. Síguelo con `/tournament status`.
refusal-tournament-full = Ya hay { $limit } participantes, que es el máximo. Prueba de nuevo si alguien sale.
refusal-tournament-unnamed = Un torneo necesita un nombre visible. Escribe uno en `name`.
refusal-tournament-no-deal = El catálogo de este bot no permite un reparto parejo en ese modo. Usa `teams:ranked` o prueba otro `mode`.
refusal-tournament-sealed-options = Un torneo sellado siempre es en Rotación, con filas elegidas entre diez Pokémon en cada ronda. Quita `mode` y `teams`, o usa `play:turns`.
refusal-weekly-needs-start = Un torneo semanal tiene que empezar solo. Añade `starts-in`; por ejemplo, `starts-in:60` para una hora.
refusal-too-few-entrants = Hacen falta dos participantes, y al menos uno debe ser un miembro. Espera a que más gente pulse **Unirse**, o créalo de nuevo con `computers`.
refusal-already-entered = Ya te uniste. Te avisaré cuando empiece tu primera ronda.
refusal-not-entered = No estás en este torneo. Puedes seguirlo con `/tournament status`.
refusal-not-a-player = { $who } no juega en el torneo. Mira quiénes sí con `/tournament status`.
refusal-disqualified = La organización te sacó de este torneo, así que no puedes volver a unirte.
refusal-out-of-tournament = Quedaste fuera de este torneo. Puedes seguir el resto con `/tournament status`.
refusal-has-bye = Descansas en esta ronda. Te avisaré para tu próxima partida.
refusal-already-sealed = Ya sellaste tu fila de esta ronda, y no se puede cambiar. **Jugar** te la muestra.
refusal-round-over = Esa ronda ya terminó. Usa `/tournament status` para ver la actual, y pulsa **Jugar** ahí.
refusal-round-played = Tu partida de esta ronda ya terminó. Te avisaré si tienes otra.
refusal-role-gone = Ese rol ya no existe. Elige otro `prize-role`.
refusal-role-reserved = Discord no deja que nadie dé ese rol. Elige uno normal como `prize-role`.
refusal-role-above-organiser = Solo puedes ofrecer un rol que esté por debajo de tu rol más alto. También necesitas Gestionar roles, o bien Gestionar servidor y todos los permisos de ese rol. Elige otro `prize-role`.
refusal-role-above-bot = Ese rol no está por debajo del mío, así que no podría darlo. Arrastra el mío más arriba en Ajustes del servidor, Roles.
refusal-needs-manage-roles = Necesito el permiso Gestionar roles para dar un premio. Añádelo a mi rol en Ajustes del servidor, Roles, u omite `prize-role`.

tournament-digest-next = 🏅 { $name }: la próxima inscripción abre { $when }.
tournament-digest-open = 🏅 { $name }: inscripción abierta. [Inscríbete]({ $link })
tournament-digest-starts = 🏅 { $name } empieza { $when }. [Inscríbete]({ $link })
tournament-digest-running = 🏅 { $name } va por la ronda { $round } de { $rounds }. [Ver]({ $link })
