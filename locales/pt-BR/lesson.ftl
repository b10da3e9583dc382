lesson-command = Aprenda a jogar em cinco batalhas de um minuto
help-learn = Primeira vez aqui? `/learn` ensina o jogo em cinco batalhas curtas.
lesson-invitation = Primeira vez? `/learn` ensina tudo em cinco minutos.
character-teacher = Professora

lesson-title = Lição { $number } de { $count }: { $name }
lesson-button-restart = Recomeçar
lesson-button-again = Tentar de novo
lesson-button-next = Próxima lição
lesson-button-practice = Enfrentar a CPU
lesson-all-done = 🎓 Você venceu todas as lições
lesson-what-next = Agora tente `/practice`, ou desafie alguém com `/challenge`.
lesson-repeat = Aperte um número para refazer uma lição.

lesson-attack-name = Velocidade e PS
lesson-attack-brief = Um Pokémon desmaia com 0 PS, e o mais rápido bate primeiro. Seu { $eevee } é mais rápido: aperte **Atacar** todo turno.
lesson-attack-won = Os dois precisavam de três golpes, e a Velocidade fez o seu chegar antes. Um turno sem nocaute ainda custa 1 PS a cada um.
lesson-attack-lost = **Especial** custou um golpe, e { $rattata } acertou o terceiro antes. Sem ninguém para entrar, ataque sempre.

lesson-types-name = Tipos
lesson-types-brief = Água vence Fogo, Fogo vence Planta e Planta vence Água. Sua fila começa mal: aperte **Especial** uma vez, depois **Atacar**.
lesson-types-won = O tipo certo causa o dobro de dano, e o errado, a metade. `/dex` mostra as vantagens e fraquezas de qualquer Pokémon.
lesson-types-lost = Seus Pokémon pegaram os tipos que os vencem. Um **Especial** no turno 1 põe { $bulbasaur } contra { $psyduck }, e o resto se encaixa.

lesson-special-name = A fila
lesson-special-brief = Após cada turno, quem lutou vai para o fim da fila. **Especial** pula para o próximo, mas custa seu golpe. Use quando { $charmander } enfrentar { $psyduck }.
lesson-special-won = Você atacou com a vantagem e pulou o confronto ruim. A previsão avisa de um nocaute antes de você escolher.
lesson-special-lost = O segredo era a hora certa. Deixe { $squirtle } nocautear, aperte **Especial** no turno 2 para poupar { $charmander } e depois ataque.

lesson-evolution-name = Evolução
lesson-evolution-brief = Um nocaute dá um nível, e evoluir aumenta os atributos em 50%. Só { $magikarp } evolui: use **Especial** uma vez para ele pegar { $rattata }.
lesson-evolution-won = Um nocaute fácil fez de { $magikarp } o vencedor. Na sua própria equipe, os níveis ficam de uma batalha para a outra.
lesson-evolution-lost = Você precisava de { $magikarp } evoluído para o último rival. Aperte **Especial** no turno 1, depois ataque, e { $rattata } sobra para ele.

lesson-auto-name = Auto e modos
lesson-auto-brief = Este é o **Fixo**: cada um luta até desmaiar. **Auto** ataca até o fim e nunca usa Especial, então traga { $squirtle } antes.
lesson-auto-won = O Auto é para quando não há mais o que pensar. Você já jogou **Rodízio** e **Fixo**; no **Otimizado**, um atributo escolhido ordena a fila.
lesson-auto-lost = { $bulbasaur } ficou contra Fogo, caiu e fez o rival evoluir. Aperte **Especial** uma vez para trazer { $squirtle }, e depois **Auto**.
