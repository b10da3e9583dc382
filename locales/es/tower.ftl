tower-command = Sube la Torre Batalla
tower-command-climb = Juega tu próximo combate de la torre, y empieza un ascenso si hace falta
tower-command-start = Empieza un nuevo ascenso
tower-option-enemies = Cuántos rivales (por defecto: { $usual })
tower-option-floor = Qué piso (por defecto: el más alto que tengas abierto)
tower-command-progress = Mira tu piso, las vidas que quedan y tu próximo rival
tower-command-quit = Abandona tu ascenso, que cuenta como perdido

tower-title = 🗼 Torre Batalla · Piso { $floor }
tower-battle-title = Torre, piso { $floor } · Combate { $number }
tower-lives = { $lives ->
    [0] 0 vidas
    [one] { $hearts } { $lives } vida
   *[other] { $hearts } { $lives } vidas
  }
tower-your-lives = Tienes { tower-lives }.
tower-defeated = Rivales vencidos: **{ $count }**
tower-enemy-lives = Vidas rivales: { $enemies }
tower-best-floor = Mejor piso: **{ $floor ->
    [0] aún ninguno
   *[other] { $floor }
  }**
tower-next-up = Próximo rival: **{ $enemy }**. Agota todas las vidas rivales antes de perder las tuyas.
tower-beaten = Fuera de combate
tower-footer = Ambos equipos se curan antes de cada combate y conservan sus niveles.
tower-button-next-battle = Siguiente combate
tower-button-next-floor = Siguiente piso
tower-button-by-turns = Por turnos

tower-run-over = 💀 **El ascenso termina** en el piso { $floor }. Tus Pokémon conservan sus niveles.
tower-cleared = 🎉 **¡Piso { $floor } superado!**
tower-floor-open = El piso { $floor } está abierto.
tower-too-few = Vence al menos a { $enemies ->
    [one] { $enemies } rival
   *[other] { $enemies } rivales
  } para que cuente.

tower-top = 👑 **¡Conquistaste la Torre Batalla!**
tower-summit-story = La última puerta se abre al cielo. Sale el sol, y los { $floors } pisos quedan a tus pies.
tower-hall-of-fame = Hall de la Fama: { $team }
tower-summit-score = { $battles ->
    [one] Tu ascenso figura en la clasificación con **{ $battles }** combate.
   *[other] Tu ascenso figura en la clasificación con **{ $battles }** combates.
  }
tower-summit-next = La cima da una medalla y un shiny: mira `/badges`. Para un reto en el que tus niveles no ayudan, prueba `/expedition`.
picture-summit = HALL DE LA FAMA
alt-summit = Amanece en lo alto de la Torre Batalla, a { $floors } pisos de altura. En la cima: { $team }.

tower-forfeit-cost = Te cuesta una vida.
tower-forfeit-last-life = Es tu última vida, así que tu ascenso termina en el piso { $floor }.
tower-giving-up-cost = { $left ->
    [one] El ascenso cuenta como perdido, y queda **{ $left }** vida rival, que se suma a tus combates en la clasificación con tu próximo récord de piso.
   *[other] El ascenso cuenta como perdido, y quedan **{ $left }** vidas rivales, que se suman a tus combates en la clasificación con tu próximo récord de piso.
  } Tus Pokémon conservan sus niveles.
tower-ladder-count = Combates hasta ahora: **{ $total }**, con **{ $unfought }** por rendirte. La clasificación lo recoge con tu próximo récord de piso.
tower-quit-question = ¿Abandonar tu ascenso en el piso { $floor }?
tower-quit-yes = Sí, abandonar
tower-restart-question = Tienes el piso { $floor } a medias. ¿Abandonar ese ascenso y empezar otro?
tower-restart-yes = Sí, empezar otro
tower-keep-run = Seguir con este
tower-restarted = Ese ascenso terminó y empezó uno nuevo.

refusal-no-run = No tienes un ascenso en curso. Empieza uno con `/tower climb`.
refusal-not-your-run = Este ascenso no es tuyo. Empieza uno con `/tower climb`.
refusal-run-moved-on = Tu ascenso cambió desde que se publicó ese botón, así que no pasó nada. `/tower climb` sigue desde donde estás.
refusal-floor-locked = Ese piso aún no está abierto. Tu piso más alto es el { $highest }: supéralo para abrir el siguiente.
