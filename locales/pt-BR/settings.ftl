settings-command = Configure o Tallgrass neste servidor
settings-command-show = Veja as configurações deste servidor
settings-command-channels = Escolha os canais em que se pode jogar
settings-command-turn-time = Defina quanto tempo cada jogador tem por turno
settings-option-seconds = Deixe em branco para voltar ao padrão

settings-title = ⚙️ Configurações do Tallgrass
settings-channels = Canais
settings-every-channel = Todos os canais
settings-channels-dropped = { $count ->
    [one] ⚠️ Um canal permitido foi excluído e saiu desta lista.
   *[other] ⚠️ { $count } canais permitidos foram excluídos e saíram desta lista.
  }
settings-channels-hint = Escolha abaixo. Os tópicos deles também contam.
settings-channels-menu = Permitir só estes canais
settings-button-every-channel = Permitir todos
settings-turn-time = Tempo por turno
settings-seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }
settings-default-seconds = { settings-seconds } (padrão)
settings-turn-time-hint = Mude para as novas partidas com `/settings turn-time`.

refusal-needs-manage-server = Só membros com a permissão Gerenciar servidor podem mudar estas configurações. Peça a um deles.
refusal-wrong-channel = Não se joga Tallgrass neste canal. Vá para { $channels }.

settings-command-timezone = Defina o fuso horário do servidor, para a mensagem diária e os torneios semanais
settings-option-zone = Digite uma cidade grande próxima, em inglês. Deixe em branco para usar UTC
settings-time-zone = Fuso horário
settings-time-zone-hint = Mude com `/settings timezone`. Enigmas, semanas e temporadas continuam em UTC.
refusal-unknown-time-zone = Não conheço esse fuso horário. Digite uma cidade grande próxima, em inglês, e escolha uma sugestão, como { $example }.
