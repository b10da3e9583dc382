privacy-command = O que é guardado sobre você
privacy-command-export = Receba um arquivo com tudo o que é guardado sobre você
privacy-command-delete = Apague tudo o que é guardado sobre você

privacy-exported = Aqui está tudo o que é guardado sobre você, menos os segredos das partidas em andamento.
privacy-question = Apagar seus Pokémon, histórico, pontuações e partidas, em todos os servidores? Você desiste das partidas em andamento, e não dá para desfazer. Bans e bloqueios feitos por outras pessoas continuam. `/privacy export` dá uma cópia antes.
privacy-yes = Sim, apagar tudo
privacy-no = Manter meus dados
privacy-erased = Seus dados foram apagados. Volte quando quiser.
