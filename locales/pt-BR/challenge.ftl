challenge-command = Desafie um membro, ou quem topar, para uma batalha Pokémon
challenge-option-opponent = Contra quem (padrão: quem aceitar primeiro)
challenge-option-ranked = Batalha que vale pontos, com equipes ranqueadas ou sorteadas no nível 1

challenge-title = ⚔️ { $ranked ->
    [yes] Desafio ranqueado
   *[no] Desafio
  } · { $format }
challenge-risk-title = 🎲 Desafio de Risk
challenge-call = { $mention }, { $challenger } desafia você!
challenge-open-call = { $challenger } desafia quem topar! Joga quem aceitar primeiro.
challenge-risk-terms = Cada lado escolhe um exército de { $budget ->
    [one] { $budget } moeda
   *[other] { $budget } moedas
  }. Um sorteio define quem ataca primeiro; o outro lado escolhe depois, entre mais opções.
challenge-risk-rated = Esta partida vale pontos.
challenge-risk-unrated = Esta partida não vale pontos: só as de { $budget } moedas valem.
challenge-instant = Resolvida na hora, com os dois lados atacando.
challenge-by-turns = Por turnos, e cada lado escolhe em segredo.
challenge-ranked-teams = Vale pontos, com equipes ranqueadas no nível 1. Monte a sua antes com `/pick-team ranked:true`, ou receba uma aleatória.
challenge-own-teams = Cada lado usa a equipe que tiver quando o desafio for aceito.
challenge-dealt-teams = Ao aceitar, são sorteadas duas equipes equilibradas. Conta no seu histórico e não dá níveis.
challenge-ranked-dealt-teams = Vale pontos. Ao aceitar, são sorteadas duas equipes equilibradas.
challenge-swapped-teams = As mesmas equipes da última vez, trocadas. Conta no seu histórico e não dá níveis.
challenge-even-match = **Duelo justo** sorteia duas equipes equilibradas e usa o modo { $format }. Não dá níveis.
challenge-favourite = ⚠️ Por tamanho de equipe, níveis e Pokédex, { $favourite } venceria mais de 70% das vezes.
challenge-uneven = ⚠️ Por tamanho de equipe, níveis e Pokédex, { $favourite } venceria mais de 70% das vezes. Para jogar de igual para igual, use `/challenge ranked:true`.
challenge-expires = Expira { $when }
challenge-button-accept = Aceitar
challenge-button-even = Duelo justo
challenge-button-decline = Recusar
challenge-button-cancel = Cancelar

challenge-declined = { $opponent } recusou o desafio de { $challenger }.
challenge-cancelled = { $challenger } cancelou o desafio a { $opponent }.
challenge-expired = O desafio de { $challenger } a { $opponent } expirou.
challenge-open-cancelled = { $challenger } cancelou um desafio aberto.
challenge-open-expired = Ninguém aceitou a tempo o desafio aberto de { $challenger }.
challenge-accepted-even = { $mention }, { $opponent } aceitou seu desafio como duelo justo!
challenge-accepted = { $mention }, { $opponent } aceitou seu desafio!
challenge-link = [Ir para a partida]({ $link })

challenge-battle-title = { $ranked ->
    [yes] Ranqueada
   *[no] Batalha
  } · { $format }
challenge-dealt-battle-title = { $ranked ->
    [yes] Duelo justo ranqueado
   *[no] Duelo justo
  } · { $format }
challenge-forfeit-cost = Conta como derrota.

refusal-challenge-self = Não dá para se desafiar. Escolha outro membro, ou jogue contra a CPU com `/practice` ou `/risk`.
refusal-challenge-bot = Bots não aceitam desafios. Escolha um membro, ou jogue contra a CPU com `/practice` ou `/risk`.
refusal-ranked-instant = Batalhas ranqueadas são por turnos, para que as escolhas decidam. Tire `play` ou `ranked`.
refusal-challenge-gone = Esse desafio não existe mais: foi recusado, cancelado ou expirou. Mande outro com `/challenge`.
refusal-challenge-expired = Esse desafio expirou. Mande outro com `/challenge`.
refusal-challenge-started = Esse desafio já foi aceito. A mensagem mostra como está a partida.
refusal-challenge-taken = Alguém aceitou esse desafio antes. Abra o seu com `/challenge`.
refusal-challenge-elsewhere = Um desafio aberto só pode ser aceito onde foi feito. Abra um aqui com `/challenge`.
refusal-own-challenge = Este desafio é seu, então outra pessoa precisa aceitar. Aperte **Cancelar** para retirá-lo.
refusal-only-challenger-cancels = Só quem desafiou pode cancelar. Aperte **Recusar** se não quiser jogar.
refusal-only-opponent-answers = Só { $who } pode responder a este desafio. Aperte **Cancelar** para retirá-lo.
refusal-your-challenges-full = Você tem desafios pendentes demais. Cancele um, ou espere que expirem.
refusal-their-challenges-full = { $who } tem desafios pendentes demais. Tente de novo em alguns minutos.
refusal-opponent-gone = Não há mais dados desse oponente. Comece outra batalha com `/challenge` ou `/practice`.
refusal-rematch-elsewhere = Seu oponente pode não ver a revanche aqui. Mande o desafio onde vocês jogaram.
refusal-rematch-pending = Já há um desafio entre vocês esperando resposta. Responda ou cancele; `/battle resume` mostra o desafio de novo.
