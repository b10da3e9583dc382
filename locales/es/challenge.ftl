challenge-command = Desafía a un miembro, o a quien se anime, a un combate Pokémon
challenge-option-opponent = Contra quién (por defecto: quien acepte primero)
challenge-option-ranked = Combate que puntúa, con equipos clasificatorios o repartidos de nivel 1

challenge-title = ⚔️ { $ranked ->
    [yes] Desafío clasificatorio
   *[no] Desafío
  } · { $format }
challenge-risk-title = 🎲 Desafío de Risk
challenge-call = { $mention }, ¡{ $challenger } te desafía!
challenge-open-call = ¡{ $challenger } desafía a quien se anime! Juega quien acepte primero.
challenge-risk-terms = Cada bando elige un ejército de { $budget ->
    [one] { $budget } moneda
   *[other] { $budget } monedas
  }. Se sortea quién ataca primero; el otro bando elige después, entre más opciones.
challenge-risk-rated = Esta partida puntúa.
challenge-risk-unrated = Esta partida no puntúa: solo lo hacen las de { $budget } monedas.
challenge-instant = Se resuelve al instante, con ambos bandos atacando.
challenge-by-turns = Se juega por turnos, y cada bando elige en secreto.
challenge-ranked-teams = Puntúa, con equipos clasificatorios de nivel 1. Crea antes el tuyo con `/pick-team ranked:true`, o recibirás uno al azar.
challenge-own-teams = Cada bando usa el equipo que tenga cuando se acepte.
challenge-dealt-teams = Al aceptar se reparten dos equipos parejos. Cuenta para tu historial y no da niveles.
challenge-ranked-dealt-teams = Puntúa, y al aceptar se reparten dos equipos parejos.
challenge-swapped-teams = Los mismos equipos de la última vez, intercambiados. Cuenta para tu historial y no da niveles.
challenge-even-match = **Duelo parejo** reparte dos equipos igualados y se juega en modo { $format }. No da niveles.
challenge-favourite = ⚠️ Por tamaño de equipo, niveles y Pokédex, { $favourite } ganaría más del 70% de las veces.
challenge-uneven = ⚠️ Por tamaño de equipo, niveles y Pokédex, { $favourite } ganaría más del 70% de las veces. Para jugar en igualdad, usa `/challenge ranked:true`.
challenge-expires = Expira { $when }
challenge-button-accept = Aceptar
challenge-button-even = Duelo parejo
challenge-button-decline = Rechazar
challenge-button-cancel = Cancelar

challenge-declined = { $opponent } rechazó el desafío de { $challenger }.
challenge-cancelled = { $challenger } canceló su desafío a { $opponent }.
challenge-expired = El desafío de { $challenger } a { $opponent } quedó sin respuesta.
challenge-open-cancelled = { $challenger } canceló un desafío abierto.
challenge-open-expired = Nadie aceptó a tiempo el desafío abierto de { $challenger }.
challenge-accepted-even = { $mention }, ¡{ $opponent } aceptó tu desafío como duelo parejo!
challenge-accepted = { $mention }, ¡{ $opponent } aceptó tu desafío!
challenge-link = [Ir a la partida]({ $link })

challenge-battle-title = { $ranked ->
    [yes] Clasificatorio
   *[no] Combate
  } · { $format }
challenge-dealt-battle-title = { $ranked ->
    [yes] Clasificatorio parejo
   *[no] Duelo parejo
  } · { $format }
challenge-forfeit-cost = Cuenta como derrota.

refusal-challenge-self = No puedes ser tu propio rival. Elige a otro miembro, o juega contra la CPU con `/practice` o `/risk`.
refusal-challenge-bot = Los bots no aceptan desafíos. Elige a un miembro, o juega contra la CPU con `/practice` o `/risk`.
refusal-ranked-instant = Los combates clasificatorios son por turnos, para que cuenten las decisiones. Omite `play` o `ranked`.
refusal-challenge-gone = Ese desafío ya no existe: se rechazó, se canceló o se acabó su plazo. Lanza otro con `/challenge`.
refusal-challenge-expired = El plazo de ese desafío terminó. Lanza otro con `/challenge`.
refusal-challenge-started = Ese desafío ya se aceptó. El mensaje muestra cómo va la partida.
refusal-challenge-taken = Alguien aceptó ese desafío antes que tú. Lanza el tuyo con `/challenge`.
refusal-challenge-elsewhere = Un desafío abierto solo se puede aceptar donde se lanzó. Lanza uno aquí con `/challenge`.
refusal-own-challenge = Este desafío es tuyo, así que debe aceptarlo otra persona. Pulsa **Cancelar** para retirarlo.
refusal-only-challenger-cancels = Solo puede cancelarlo quien lo lanzó. Pulsa **Rechazar** si no quieres jugar.
refusal-only-opponent-answers = Solo { $who } puede responder a este desafío. Pulsa **Cancelar** para retirarlo.
refusal-your-challenges-full = Tienes demasiados desafíos pendientes. Cancela uno o espera a que expiren.
refusal-their-challenges-full = { $who } tiene demasiados desafíos pendientes. Prueba de nuevo en unos minutos.
refusal-opponent-gone = Ya no hay datos de ese rival. Empieza otro combate con `/challenge` o `/practice`.
refusal-rematch-elsewhere = Puede que tu rival no vea la revancha aquí. Lanza el desafío donde fue la partida.
refusal-rematch-pending = Ya tienes un desafío pendiente con esa persona. Respóndelo o cancélalo; `/battle resume` lo vuelve a publicar.
