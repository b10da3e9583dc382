help-command = Como jogar, em uma tela só

help-page-start = Início
help-page-rules = Regras
help-page-alone = Solo
help-page-friends = Com amigos
help-page-trainer = Seu perfil
help-page-settings = Ajustes

help-title = 🌿 Como jogar Tallgrass
help-start = Digite `/practice` e já comece a batalhar, mesmo sem equipe.
help-challenge-first = Depois, desafie seus amigos com `/challenge`. Se estiverem offline, use `play:sealed`.
help-daily-first = Volte todo dia para o enigma de `/daily`.

help-turn-choices = Cada lado escolhe em segredo **Atacar**, ou **Especial** para reordenar a fila. O Pokémon mais rápido bate primeiro. **Auto** ataca por você todo turno.
help-turn-damage = O dano cresce com o Ataque, a vantagem de tipo e a sua **Pokédex** (os tipos que você já viu). Um nocaute dá um nível, e uma evolução se houver. Vence a última equipe em pé.
help-set = **Fixo** · { format-rule-set }
help-rotate = **Rodízio** · { format-rule-rotate }
help-optimise = **Otimizado** · Luta primeiro quem tem menos do atributo escolhido, até Especial inverter a ordem.
help-footer = Projeto de fãs, não oficial. Pokémon pertence a Nintendo, Creatures e GAME FREAK.

help-pick-team = `/pick-team` até { $limit } Pokémon
help-challenge = `/challenge` batalha amistosa ou ranqueada
help-practice = `/practice` contra a CPU
help-dealt = Ponha `teams:dealt` para uma batalha justa
help-tower = `/tower climb` andar por andar
help-risk = `/risk` exércitos aleatórios e dados
help-daily = `/daily` um enigma para todos

help-trainer = `/trainer` equipe e histórico
help-badges = `/badges` insígnias e shinies
help-dex = `/dex` atributos e fraquezas
help-ladder = `/ladder` ranking do servidor
help-battle = `/battle` partidas atuais e passadas
help-privacy = `/privacy` seus dados guardados
help-settings = `/settings` para administradores
