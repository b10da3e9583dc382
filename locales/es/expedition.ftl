expedition-command = La ruta de 12 etapas de esta semana, igual para todos
help-expedition = `/expedition` una ruta difícil por semana

expedition-title = 🧭 Expedición { $week }
expedition-goal = Supera { $stages } etapas con { $lives } vidas.
expedition-pick = Elige { $count ->
    [one] { $count } inicial
   *[other] { $count } iniciales
  }
expedition-attempt = Intento { $attempt } de { $attempts }
expedition-practice = Práctica
expedition-late = No puntúa: su semana terminó
expedition-best = récord { expedition-score }
expedition-ends = termina { $when }
expedition-spends = Al elegir gastas el intento. Cuenta el mejor.
expedition-practice-note = Ya no tienes intentos puntuables: este no da premios.
expedition-left-over = Hay una nueva expedición, pero tu intento de { $week } sigue sin terminar, en la etapa { $stage }. Ya no puntúa. Retómalo, o déjalo y mira la de esta semana.
expedition-button-this-week = Dejarlo y ver la nueva

expedition-twist-inverse = Mundo al revés
expedition-rule-inverse = las ventajas de tipo se invierten.
expedition-twist-small-team = Poco equipaje
expedition-rule-small-team = los equipos son de solo cuatro.
expedition-twist-sharp = Doble filo
expedition-rule-sharp = las ventajas de tipo cuentan doble.
expedition-twist-set = Ni un paso atrás
expedition-rule-set = se juega en Fijo: cada Pokémon lucha hasta debilitarse.
expedition-twist-few-types = Mundo pequeño
expedition-rule-few-types = aquí solo viven cuatro tipos.
expedition-twist-growth = Estirón
expedition-rule-growth = un nivel sin evolución suma el triple.
expedition-twist-full-pokedex = Veteranos
expedition-rule-full-pokedex = todos empiezan con la Pokédex completa.

expedition-stage = 🧭 Etapa { $stage }/{ $stages }
expedition-attacks = siempre ataca
expedition-specials = Especial cada { $turns } turnos
expedition-your-line = **Tu fila**
expedition-your-line-meets = { expedition-your-line } → su primer rival
expedition-evolves = puede evolucionar
expedition-stats-key = Valores: PS/Atq/Def/Vel
expedition-order-rotate = Cada uno lucha un turno y pasa al final.
expedition-order-set = Cada uno lucha hasta debilitarse.
expedition-button-fight = Luchar
expedition-button-by-turns = Por turnos
expedition-button-give-up = Abandonar
expedition-button-back = Volver
expedition-give-up-question = ¿Abandonar este intento? Termina en **{ expedition-score }**, sin vidas, y no lo recuperas.

expedition-battle-title = { $practice ->
    [yes] Expedición de práctica { $stage }/{ $stages }
   *[no] Expedición { $stage }/{ $stages }
  }
expedition-forfeit-cost = Cuesta una vida, igual que perder.
expedition-stage-won = Etapa **{ expedition-score }** superada.
expedition-stage-lost = Perdiste una vida: tienes { $lives }. Repites esta etapa, con tu equipo tal como estaba.
expedition-last-life = Era tu última vida. El intento termina en **{ expedition-score }**.
expedition-button-continue = Continuar

expedition-choose = 🎁 Elige un premio
expedition-make-room = 🎁 ¿Quién cede su lugar?
expedition-your-team = 🔴 **Tu equipo** · { $size } de { $limit }
expedition-training = Entrenamiento
expedition-training-offer = **Entrenamiento** · todos suben { $levels } niveles
expedition-life = Una vida
expedition-life-offer = **Una vida** · un ♥ más
expedition-button-pass = Mantener mi equipo

expedition-score = { $cleared }/{ $stages }
expedition-lives-and-turns = { $lives ->
    [one] Queda { $lives } vida
   *[other] Quedan { $lives } vidas
  } · { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }
expedition-cleared = 🏆 ¡Completaste la expedición!
expedition-over = Este intento terminó.
expedition-best-counts = Tu récord, **{ expedition-score }**, está en `/ladder game:expedition`.
expedition-best-this-week = Tu récord de esta semana es **{ expedition-score }**.
expedition-attempts-left = { $left ->
    [0] No te quedan intentos puntuables esta semana.
    [one] Te queda { $left } intento puntuable esta semana.
   *[other] Te quedan { $left } intentos puntuables esta semana.
  }
expedition-next = La próxima expedición sale { $when }
expedition-invitation = Inténtalo tú con `/expedition`
expedition-button-share = Compartir
expedition-button-again = Otro intento
expedition-button-practise = Practicar
expedition-alt = La ruta. Etapas superadas: { $cleared } de { $stages }. Vidas: { $lives }. Equipo: { $team }.

expedition-button-last-week = Solución anterior
expedition-line-title = 🧭 Una solución para { $week }
expedition-line-note = { $twist }. Con la fila en este orden, Luchar gana cada etapa.
expedition-line-order = **{ $stage }** · { $team }
expedition-line-take = Luego elige: { $reward }.
expedition-line-swap = Luego elige a { $reward } en lugar de { $pokemon }.

ladder-option-game-expedition = expedición (expedition)
ladder-expedition = Expedición de la semana
ladder-expedition-way-in = Termina una `/expedition` puntuable esta semana para entrar.
ladder-expedition-note = Por etapas, luego vidas restantes y luego menos turnos en los combates ganados.
ladder-expedition-score = { $cleared ->
    [one] { $cleared } etapa
   *[other] { $cleared } etapas
  } · ♥{ $lives } · { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
  }
ladder-expedition-last-week = Lo mejor de la semana pasada

refusal-no-expedition = El paquete de datos de este bot no permite una expedición esta semana: ninguna que exija pensar se podía completar. Prueba `/daily` o `/tower climb`.
refusal-expedition-is-secret = Eso revelaría la expedición de esta semana. Estará disponible cuando termine, el domingo a medianoche UTC.
refusal-expedition-gone = La expedición de esa semana ya no se conserva. Usa `/expedition` para jugar la actual.
refusal-expedition-moved-on = Tu expedición ya había avanzado, así que no cambió nada. El mensaje muestra ahora dónde estás.
refusal-expedition-not-latest = Ese ya no es tu último intento. Usa `/expedition` para ver dónde estás.

expedition-digest = 🧭 **Expedición:** { $twist }
expedition-digest-ending = { expedition-digest }, termina { $when }
expedition-digest-leaders = { $podium } · récord: { $cleared }/{ $stages }
expedition-digest-winners = 🏆 **Expedición de la semana pasada:** { $podium }
expedition-button-open = Expedición
