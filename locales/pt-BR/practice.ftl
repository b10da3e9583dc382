practice-command = Batalhe contra a CPU agora mesmo
practice-option-difficulty = O nível da CPU (padrão: normal)
practice-option-difficulty-easy = fácil
practice-option-difficulty-normal = normal
practice-option-difficulty-hard = difícil
practice-option-rival = A CPU usa a equipe deste membro, sem mencioná-lo

practice-offer = Bora! Contra mim é treino: seus Pokémon crescem e seu histórico não muda. Em que dificuldade eu jogo?
practice-dealt-offer = Bora! Contra mim é treino, então seu histórico não muda. Em que dificuldade eu jogo?
practice-title = { $difficulty ->
    [easy] Treino fácil
   *[normal] Treino normal
    [hard] Treino difícil
  } · { $format }
practice-dealt-title = { $difficulty ->
    [easy] Duelo justo fácil
   *[normal] Duelo justo normal
    [hard] Duelo justo difícil
  } · { $format }

refusal-rival-with-dealt = Um `rival` empresta a própria equipe à CPU, então não há sorteio. Tire `rival` ou `teams`.
refusal-rival-bot = Bots não têm equipe. Escolha um membro como `rival`, ou tire a opção para enfrentar uma equipe aleatória.
refusal-rival-has-no-team = { $who } ainda não tem equipe salva. Escolha outra pessoa, ou tire `rival` para enfrentar uma equipe aleatória.
refusal-rival-team-outdated = Parte da equipe de { $who } não pode mais jogar, e ela ainda não foi ajustada. Escolha outra pessoa, ou tire `rival` para enfrentar uma equipe aleatória.
refusal-rival-gone = Não há mais dados da pessoa de quem era esta equipe. `/practice` começa outra batalha.
