mod-command = Mantenha a ordem nas partidas deste servidor
mod-command-ban = Impeça um membro de jogar aqui e tire-o dos rankings
mod-command-unban = Deixe um membro banido voltar a jogar aqui
mod-command-remove = Oculte alguém dos rankings até que jogue aqui de novo
mod-command-reset-ladder = Zere um ranking por pontos e a temporada atual dele
mod-command-log = Veja as últimas ações e quem as tomou
mod-option-member = Quem. Se a pessoa saiu do servidor, cole o ID de usuário dela
mod-option-ban-reason = O motivo. Fica no registro, e a pessoa vai ver
mod-option-unban-reason = O motivo, para o registro
mod-option-length = Por quanto tempo (padrão: até ser revogado)
mod-option-game = Qual ranking
mod-length-hour = uma hora
mod-length-day = um dia
mod-length-week = uma semana
mod-length-month = 30 dias
mod-length-forever = até ser revogado

mod-did-ban = 🚫 { $member } levou ban.
mod-did-ban-until = 🚫 { $member } levou ban até { $until }.
mod-did-unban = ✅ O ban de { $member } foi revogado.
mod-did-remove = 🧹 A moderação tirou { $member } dos rankings.
mod-did-reset = 🔄 O ranking **{ $ladder }** foi zerado.
mod-erased-member = alguém que saiu
mod-reason = Motivo: { $reason }
mod-effect-ban = A pessoa pode terminar a partida em andamento, mas não começar outra aqui, e sai dos rankings do servidor. `/mod unban` revoga o ban.
mod-effect-unban = A pessoa pode voltar a jogar aqui, com as pontuações que tinha.
mod-effect-remove = A pessoa mantém as pontuações e volta quando jogar aqui de novo. `/mod ban` impede que volte.
mod-effect-reset-ladder = Todos recomeçam com 1000, no geral e nesta temporada. As temporadas passadas não mudam.
mod-reset-question = Zerar o ranking **{ $ladder }** deste servidor? Todos perdem a pontuação geral e a desta temporada, e não dá para desfazer. As temporadas passadas não mudam.
mod-reset-yes = Sim, zerar
mod-reset-no = Manter o ranking
mod-log-title = 🛡️ Registro de moderação
mod-log-by = Por { $moderator }
mod-log-empty = A moderação ainda não precisou agir aqui.
mod-log-footer = As últimas { $kept } ações ficam guardadas.

block-command = Impeça alguém de desafiar você, em todos os servidores
block-option-member = Quem. A pessoa não é avisada
block-done = Você bloqueou { $who }. Essa pessoa não pode desafiar você nem aceitar seus desafios, e não saberá por quê. Vocês ainda podem se enfrentar em um torneio. `/unblock` desfaz isso.
block-list-title = Membros que você bloqueou
block-list-hint = Indique um em `/unblock` para que possa desafiar você de novo.
block-list-empty = Ninguém. `/block` impede alguém de desafiar você.
unblock-command = Deixe alguém que você bloqueou voltar a desafiar você
unblock-option-member = Quem. Deixe em branco para ver todos que você bloqueou
unblock-done = Você desbloqueou { $who }.

settings-command-account-age = Deixe contas novas fora das partidas ranqueadas e dos torneios
settings-option-days = Idade mínima da conta, em dias. Deixe em branco para aceitar todas
settings-account-age = Idade da conta para ranqueadas e torneios
settings-account-days = { $days ->
    [0] Qualquer
    [one] Pelo menos { $days } dia
   *[other] Pelo menos { $days } dias
  }
settings-account-age-hint = Mude com `/settings account-age`.

help-block = `/block` e `/unblock` quem desafia você
help-mod = `/mod` para moderadores

refusal-banned = Você levou ban do Tallgrass neste servidor. Fale com a moderação. Ainda dá para jogar comigo por DM.
refusal-banned-until = Você levou ban do Tallgrass neste servidor. O ban termina { $when }, e ainda dá para jogar comigo por DM.
refusal-account-too-new = As ranqueadas e os torneios deste servidor exigem uma conta do Discord com pelo menos { $days ->
    [one] { $days } dia
   *[other] { $days } dias
  }. A sua chega lá { $when }. Até então, tente um `/challenge` amistoso.
refusal-their-account-too-new = A conta de { $who } é nova demais para as ranqueadas deste servidor. Um `/challenge` amistoso funciona.
refusal-unavailable = { $who } não está disponível para esta partida. Tente outra pessoa, ou `/practice`.
refusal-you-blocked = Você bloqueou { $who }. Use `/unblock` antes se quiser jogar com essa pessoa.
refusal-lately-declined = { $who } não aceitou seu último desafio. Você pode mandar outro { $when }.
refusal-too-many-unaccepted = { $who } não aceitou seus últimos { $limit } desafios. Você pode mandar outro { $when }.
refusal-block-self = Não dá para se bloquear. Escolha o membro que está incomodando você.
refusal-blocks-full = Você pode bloquear no máximo { $limit } membros. Libere espaço com `/unblock`.
refusal-not-blocked = Você não bloqueou { $who }. `/unblock`, sem mais nada, lista quem você bloqueou.
refusal-bots-never-play = Isso é um bot, e bots não desafiam ninguém nem entram em rankings. Escolha um membro.
refusal-not-banned = { $who } não tem ban aqui. `/mod log` mostra os últimos bans.
refusal-not-listed = { $who } não está nos rankings deste servidor, então não há o que remover.
refusal-already-reset = Esse ranking já foi zerado depois desta pergunta. `/mod log` mostra por quem.
refusal-reset-lapsed = Essa pergunta é antiga demais, então nada foi zerado. Use `/mod reset-ladder` de novo.
refusal-needs-moderate-members = Isso exige a permissão Moderar membros (castigo), que você não tem mais. Peça a alguém da moderação.
