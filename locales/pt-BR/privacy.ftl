privacy-command = O que é guardado sobre você
privacy-command-export = Receba um arquivo com tudo o que é guardado sobre você
privacy-command-delete = Apague seus dados

privacy-exported = Aqui está tudo o que é guardado sobre você, menos os segredos das partidas em andamento.
privacy-question = Apagar seus Pokémon, histórico, pontuações e partidas, em todos os servidores? Você desiste das partidas em andamento, e não dá para desfazer. Bans, desclassificações, bloqueios feitos por outras pessoas, suas ações de moderação e as tentativas que você já usou hoje e nesta semana continuam. A data desta exclusão também, para sempre e sob um hash do seu id, para que restaurar um backup não a desfaça. `/privacy export` dá uma cópia antes.
privacy-yes = Sim, apagar meus dados
privacy-no = Manter meus dados
privacy-erased = Seus dados foram apagados. Volte quando quiser.
privacy-erasing = Há um registro danificado, então parte dos seus dados ainda pode estar guardada. O resto já foi apagado. O que sobrou será procurado e apagado nos próximos minutos, junto com tudo o que você jogar até lá.
