tower-command = Suba a Torre de Batalha
tower-command-climb = Jogue sua próxima batalha da torre, começando uma subida se for preciso
tower-command-start = Comece uma nova subida
tower-option-enemies = Quantos rivais enfrentar (padrão: { $usual })
tower-option-floor = Qual andar (padrão: o mais alto que você liberou)
tower-command-progress = Veja seu andar, as vidas que restam e o próximo rival
tower-command-quit = Desista da sua subida, que conta como perdida

tower-title = 🗼 Torre de Batalha · Andar { $floor }
tower-battle-title = Torre, andar { $floor } · Batalha { $number }
tower-lives = { $lives ->
    [0] 0 vidas
    [one] { $hearts } { $lives } vida
   *[other] { $hearts } { $lives } vidas
  }
tower-your-lives = Você tem { tower-lives }.
tower-defeated = Rivais derrotados: **{ $count }**
tower-enemy-lives = Vidas dos rivais: { $enemies }
tower-best-floor = Melhor andar: **{ $floor ->
    [0] nenhum ainda
   *[other] { $floor }
  }**
tower-next-up = A seguir: **{ $enemy }**. Tire todas as vidas dos rivais antes de perder as suas.
tower-beaten = Fora de combate
tower-footer = As duas equipes se curam antes de cada batalha e mantêm os níveis.
tower-button-next-battle = Próxima batalha
tower-button-next-floor = Próximo andar
tower-button-by-turns = Por turnos

tower-run-over = 💀 **A subida acabou** no andar { $floor }. Seus Pokémon mantêm os níveis.
tower-cleared = 🎉 **Andar { $floor } vencido!**
tower-floor-open = O andar { $floor } está liberado.
tower-too-few = Vença pelo menos { $enemies ->
    [one] { $enemies } rival
   *[other] { $enemies } rivais
  } para o andar contar.

tower-top = 👑 **Você conquistou a Torre de Batalha!**
tower-summit-story = A última porta se abre para o céu. O sol está nascendo, e os { $floors } andares estão aos seus pés.
tower-hall-of-fame = Hall da Fama: { $team }
tower-summit-score = { $battles ->
    [one] Sua subida fica no ranking com **{ $battles }** batalha.
   *[other] Sua subida fica no ranking com **{ $battles }** batalhas.
  }
tower-summit-next = O topo dá uma insígnia e um shiny: veja `/badges`. Para um desafio em que seus níveis não ajudam, tente `/expedition`.
picture-summit = HALL DA FAMA
alt-summit = O sol nasce no alto da Torre de Batalha, a { $floors } andares do chão. Lá em cima: { $team }.

tower-forfeit-cost = Custa uma vida.
tower-forfeit-last-life = É sua última vida, então sua subida acaba no andar { $floor }.
tower-giving-up-cost = { $left ->
    [one] A subida conta como perdida, e resta **{ $left }** vida dos rivais, que se soma às suas batalhas no ranking no seu próximo recorde de andar.
   *[other] A subida conta como perdida, e restam **{ $left }** vidas dos rivais, que se somam às suas batalhas no ranking no seu próximo recorde de andar.
  } Seus Pokémon mantêm os níveis.
tower-ladder-count = Batalhas até agora: **{ $total }**, sendo **{ $unfought }** por desistir. O ranking registra isso no seu próximo recorde de andar.
tower-quit-question = Desistir da sua subida no andar { $floor }?
tower-quit-yes = Sim, desistir
tower-restart-question = Você está no meio do andar { $floor }. Desistir dessa subida e começar outra?
tower-restart-yes = Sim, recomeçar
tower-keep-run = Continuar subindo
tower-restarted = Essa subida acabou, e uma nova começou.

refusal-no-run = Você não está subindo a torre. Comece com `/tower climb`.
refusal-not-your-run = Esta subida não é sua. Comece a sua com `/tower climb`.
refusal-run-moved-on = Sua subida mudou desde que esse botão foi enviado, então nada aconteceu. `/tower climb` continua de onde você está.
refusal-floor-locked = Esse andar ainda não foi liberado. O seu mais alto é o { $highest }: vença-o para liberar o próximo.
