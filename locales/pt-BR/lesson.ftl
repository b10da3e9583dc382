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
lesson-types-brief = Água vence Fogo, Fogo vence Planta e Planta vence Água. Sua fila começa mal: aperte **Especial** no turno 1, depois **Atacar** até o fim.
lesson-types-won = Aqui um golpe comum tira 12 PS. O tipo certo dobra para 24, e o errado corta para 6. `/dex` mostra as vantagens e fraquezas de qualquer Pokémon.
lesson-types-lost = Os tipos decidiram. Aperte **Especial** no turno 1 para pôr { $bulbasaur } contra { $psyduck }, depois **Atacar** até o fim.

lesson-special-name = Olhar adiante
lesson-special-brief = No **Rodízio**, quem lutou vai para o fim da fila. **Especial** abre mão de um golpe para mudar quem enfrenta quem. A cada turno, aperte a opção que tem a ⭐ abaixo.
lesson-special-won = A ⭐ marca o melhor saldo de nocautes em três turnos, e **Detalhes** mostra quem enfrentaria quem. Ela não vê além disso, então pensar ainda compensa.
lesson-special-lost = O segredo era a hora certa. Siga a ⭐: aperte **Especial** no turno 2 e **Atacar** em todos os outros.

lesson-evolution-name = Evolução
lesson-evolution-brief = Um nocaute dá um nível, e evoluir aumenta os atributos em metade. Deixe { $rattata } para { $magikarp }: aperte **Especial** no turno 1, depois **Atacar** até o fim.
lesson-evolution-won = Um nocaute fácil fez de { $magikarp } o vencedor. Na sua própria equipe, os níveis ficam de uma batalha para a outra.
lesson-evolution-lost = Você precisava de { $magikarp } evoluído para o último rival. Aperte **Especial** no turno 1, depois **Atacar** até o fim, e { $rattata } sobra para ele.

lesson-auto-name = Pular e Auto
lesson-auto-brief = No **Fixo**, cada um luta até desmaiar. Aperte **Pular**, que ataca até a ⭐ mudar. Depois aperte **Especial** e então **Auto**, que ataca até o fim.
lesson-auto-won = **Pular** para quando Especial é claramente melhor. Você já jogou **Rodízio** e **Fixo**; no **Otimizado**, um atributo escolhido ordena a fila.
lesson-auto-lost = { $bulbasaur } vence Água, mas contra Fogo é preciso { $squirtle }. Aperte **Pular**, depois **Especial**, depois **Auto**.
