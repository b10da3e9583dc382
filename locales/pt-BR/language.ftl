language-command = Escolha o idioma em que o Tallgrass fala com você
language-option = Deixe em branco para ver seu idioma atual
language-option-auto = Automático: o idioma do meu Discord
language-yours = { $chosen ->
    [yes] 🌐 Seu idioma é { $language }, em todos os servidores.
   *[no] 🌐 Seu idioma é { $language }, conforme o seu Discord. Escolha outro com `/language`.
  }
language-scope = As partidas em andamento mantêm o idioma, e um servidor pode definir o dele para as mensagens públicas.
language-model-translated = Este idioma foi traduzido do inglês por um modelo de IA e pode ter erros.
help-language = `/language` o idioma em que você joga

settings-command-language = Defina o idioma das mensagens públicas
settings-option-language = As partidas em andamento mantêm o delas
settings-option-language-auto = Automático: o idioma da Comunidade, ou então o de cada jogador
settings-language = Idioma
settings-language-auto = Automático: o idioma da Comunidade, se o servidor escolheu um, ou então o de quem começa a partida
settings-language-hint = Mude o das mensagens públicas com `/settings language`.
