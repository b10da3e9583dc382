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
tower-next-up = Próximo rival: **{ $enemy }**. Quítales todas las vidas antes de perder las tuyas.
tower-beaten = Fuera de combate
tower-footer = Ambos equipos se curan antes de cada combate y conservan sus niveles.
tower-button-next-battle = Siguiente combate
tower-button-next-floor = Siguiente piso
tower-button-by-turns = Por turnos

tower-run-over = 💀 **El ascenso termina** en el piso { $floor }. Tus Pokémon conservan sus niveles.
tower-cleared = 🎉 **¡Piso { $floor } superado!**
tower-floor-open = El piso { $floor } está abierto.
tower-top = Es la cima de la torre.
tower-too-few = Vence al menos a { $enemies ->
    [one] { $enemies } rival
   *[other] { $enemies } rivales
  } para abrir el siguiente.

tower-forfeit-cost = Te cuesta una vida.
tower-restart-question = Tienes el piso { $floor } a medias. ¿Abandonar ese ascenso y empezar otro? Cuenta como perdido.
tower-restart-yes = Sí, empezar otro
tower-keep-run = Seguir con este
tower-restarted = Ese ascenso terminó y empezó uno nuevo.

refusal-no-run = No tienes un ascenso en curso. Empieza uno con `/tower climb`.
refusal-not-your-run = Este ascenso no es tuyo. Empieza uno con `/tower climb`.
refusal-run-moved-on = Tu ascenso cambió desde que se publicó ese botón, así que no pasó nada. Mira `/tower progress`.
refusal-floor-locked = Ese piso aún no está abierto. Tu piso más alto es el { $highest }: supéralo para abrir el siguiente.
