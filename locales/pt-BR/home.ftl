### /settings home, and the daily post

home-command = Publique as novidades do dia neste canal, uma vez por dia
home-option-hour = A hora da mensagem, de 0 a 23 no fuso do servidor. No início é { $hour }
home-option-off = Parar de publicar
home-mention = 💡 Use `/settings home` em um canal, e eu publico lá o enigma e as novidades do servidor uma vez por dia.

home-set = 🏡 Este agora é meu canal principal. A mensagem de hoje está a caminho, e as próximas ganham conteúdo conforme os membros jogam.
home-set-hint = Mude o horário com `hour` e `/settings timezone`, ou pare com `off`.
home-turned-off = A mensagem diária está desativada. `/settings home` a ativa de novo.

home-setting = Canal principal
home-hint = Use `/settings home` em um canal para receber lá uma mensagem por dia.
home-state-off = Nenhum
home-state-daily = { $channel }, todo dia a partir das { $time } ({ $zone }). A próxima mensagem chega { $when }.
home-state-weekly = { $channel }, a partir das { $time } ({ $zone }), toda semana até alguém jogar. A próxima mensagem chega { $when }.
home-state-until-play = 💤 Ninguém joga há semanas, então { $channel } não recebe mensagens até alguém jogar.
home-state-channel-deleted = ⚠️ Em pausa: o canal foi excluído. Use `/settings home` em outro.
home-state-lacks-permission = ⚠️ Em pausa: não consegui publicar em { $channel }. Dê a mim Ver canal e Enviar mensagens lá, e a próxima mensagem chega como sempre.
home-state-not-allowed = ⚠️ Em pausa: não é permitido jogar em { $channel }. Permita o canal abaixo ou use `/settings home` em outro.

home-title = 🌿 Tallgrass · { $date }
home-quiet-weekly = Está tudo quieto, então vou publicar uma vez por semana até alguém jogar.
home-quiet-last = Esta é minha última mensagem até alguém jogar.
home-button-ping = Me avise
home-ping-on = 🔔 Cada mensagem vai marcar você, a menos que passe { $days } dias sem jogar aqui. Aperte **Me avise** de novo para parar.
home-ping-off = 🔕 As mensagens não vão mais marcar você.

refusal-home-cannot-post = Não consigo publicar neste canal. Dê a mim Ver canal e Enviar mensagens aqui, ou use `/settings home` em outro.
refusal-home-private-thread = Não fui adicionado a este tópico privado. Mencione-me aqui e tente de novo.
refusal-home-off = A mensagem diária deste servidor está desativada. Quem gerencia o servidor pode ativá-la com `/settings home`.
refusal-pings-full = Uma mensagem só pode marcar { $limit } membros, e não há mais vagas. Tente de novo em alguns dias.
