failure-reference = Referência `{ $reference }`
failure-undelivered = A resposta não chegou, mas tudo o que mudou está salvo. `/battle resume` e `/battle history` mostram como você está.
failure-store = O bot está sem acesso ao banco de dados agora. Suas partidas estão a salvo: tente de novo daqui a pouco.
failure-damaged = Um dado salvo necessário para isso está corrompido. Ele foi mantido como está: passe esta referência a quem hospeda o bot.
failure-newer = Um dado necessário para isso foi salvo por uma versão mais nova do bot, e não foi alterado. Peça a quem hospeda o bot para atualizá-lo.
failure-unknown = Algo deu errado no bot. Tente de novo e, se continuar, passe esta referência a quem hospeda o bot.
