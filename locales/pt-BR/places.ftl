### Playing in DMs, and on servers without the bot.

refusal-server-only = Rankings, partidas ranqueadas, torneios e configurações são de um servidor que tenha o bot. Aqui funcionam todas as partidas não ranqueadas: veja `/help`.
refusal-needs-bot = Isso precisa do bot neste servidor, e ele não foi adicionado. Peça a alguém com **Gerenciar servidor** para usar `/help`, que tem o link. Aqui funcionam todas as partidas não ranqueadas.
refusal-add-the-bot = Isso precisa do bot neste servidor, e ele não foi adicionado. [Adicione o bot]({ $link }) para ter rankings, torneios e configurações.
refusal-needs-company = Ninguém mais vê esta DM. Desafie alguém em um servidor ou na DM de vocês, ou jogue contra a CPU com `/practice` ou `/risk`.
refusal-forced-private = Aqui o Discord só mostra minhas respostas para você, então nada foi enviado. Você precisa de **Enviar mensagens** e **Usar aplicativos externos** neste canal, e o AutoMod precisa deixar a mensagem passar. Tente em outro canal, ou na DM de vocês.

place-risk-unrated = Esta partida não vale pontos: aqui não há ranking.
place-without-bot = O bot não está aqui, então não há rankings, torneios nem configurações.
place-add-to-server = [Adicione o bot a este servidor]({ $link }) para ter rankings, torneios e configurações.
place-add-to-account = [Adicione-me à sua conta]({ $link }) para jogar em DMs de grupo e em qualquer servidor.
