help-command = Como jogar, em uma tela só

help-title = 🌿 Como jogar Tallgrass
help-start = Digite `/practice` e já comece a batalhar, mesmo sem equipe.
help-turn = Um turno
help-turn-choices = Cada lado escolhe em segredo **Atacar**, ou **Especial** para reordenar a fila. O Pokémon mais rápido bate primeiro. **Auto** ataca por você todo turno.
help-turn-damage = O dano cresce com o Ataque, a vantagem de tipo e a sua **Pokédex** (os tipos que você já viu). Um nocaute dá um nível, e uma evolução se houver. Vence a última equipe em pé.
help-modes = Modos
help-set = **Fixo** · { format-rule-set }
help-rotate = **Rodízio** · { format-rule-rotate }
help-optimise = **Otimizado** · Luta primeiro quem tem menos do atributo escolhido, até Especial inverter a ordem.
help-footer = Projeto de fãs, não oficial. Pokémon pertence a Nintendo, Creatures e GAME FREAK.

help-play = Jogar
help-pick-team = `/pick-team` até { $limit } Pokémon
help-challenge = `/challenge` batalha amistosa ou ranqueada
help-practice = `/practice` contra a CPU
help-dealt = Ponha `teams:dealt` em um dos dois para um duelo justo
help-tower = `/tower climb` andar por andar
help-risk = `/risk` exércitos aleatórios e dados
help-daily = `/daily` um enigma para todos

help-look-up = Consultar
help-trainer = `/trainer` equipe e histórico
help-badges = `/badges` insígnias e shinies
help-dex = `/dex` atributos e fraquezas
help-ladder = `/ladder` ranking do servidor
help-battle = `/battle` partidas atuais e passadas
help-privacy = `/privacy` seus dados guardados
help-settings = `/settings` para administradores
