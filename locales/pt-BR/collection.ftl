badges-command = O estojo de insígnias e os shinies de um Treinador
badges-title = 🏅 Insígnias de { $name } · { $earned } de { $all }
badges-none = Nenhuma ainda. Uma vitória em `/practice` dá a primeira.
badges-nearest = Quase lá
badges-count = 🏅 **{ $earned }** de { $all } insígnias
badges-earned = { $count ->
    [one] 🏅 { $player } ganhou a insígnia { $badges }!
   *[other] 🏅 { $player } ganhou as insígnias { $badges }!
  }
badges-row-battle = Batalha
badges-row-career = Carreira
badges-row-journey = Jornada
badges-row-album = Coleção
forms-joined = 📖 Novidade no `/album` de { $player }: { $forms }
badges-what-counts = Não contam desistências, tempo esgotado, batalhas refeitas, enigmas, lições nem expedições. Após a primeira vitória, também não contam o Fácil, equipes emprestadas nem equipes com menos de { $size }.

badge-first-win = Primeira Vitória
badge-first-win-how = Vença uma batalha
badge-last-stand = Último de Pé
badge-last-stand-how = Vença com só um Pokémon restando
badge-photo-finish = Por um Triz
badge-photo-finish-how = Vença com só um, com até um décimo dos PS
badge-flawless = Impecável
badge-flawless-how = Vença sem ninguém desmaiar
badge-underdog = Zebra
badge-underdog-how = Vença uma equipe tão grande quanto a sua, com 1½ vez o seu nível
badge-evolution = Metamorfose
badge-evolution-how = Vença com três da equipe evoluindo
badge-specialist = Especialista
badge-specialist-how = Vença com uma equipe de um só tipo
badge-all-rounder = Versátil
badge-all-rounder-how = Vença no Fixo, no Rodízio e no Otimizado
badge-mastermind = Estrategista
badge-mastermind-how = Vença o Difícil em `/practice` com equipes sorteadas

badge-graduate = Diploma
badge-graduate-how = Conclua todas as lições de `/learn`
badge-pokedex = Professor
badge-pokedex-how = Tenha 15 tipos na sua Pokédex
badge-breeder = Criador
badge-breeder-how = Leve 20 espécies além do nível 1
badge-fair-fight = Jogo Limpo
badge-fair-fight-how = Vença um membro com equipes sorteadas
badge-contender = Desafiante
badge-contender-how = Jogue uma ranqueada até o fim e vença
badge-champion = Campeão
badge-champion-how = Vença um torneio
badge-general = General
badge-general-how = Vença no `/risk` com um exército escolhido
badge-long-shot = Virada
badge-long-shot-how = Vença no `/risk` após ter menos de 25% de chance
badge-insight = Sacada
badge-insight-how = Resolva de primeira um `/daily` de 5 estrelas ou mais

badge-climber = Alpinista
badge-climber-how = Vença o andar 3 da torre
badge-high-rise = Nas Alturas
badge-high-rise-how = Vença o andar 10 da torre
badge-summit = Topo
badge-summit-how = Vença o último andar da torre
badge-week-streak = No Embalo
badge-week-streak-how = Resolva o `/daily` 7 dias seguidos
badge-month-streak = Lua Cheia
badge-month-streak-how = Resolva o `/daily` 30 dias seguidos
badge-scout = Batedor
badge-scout-how = Vença 6 etapas de uma `/expedition` oficial
badge-explorer = Explorador
badge-explorer-how = Conclua uma expedição oficial
badge-unscathed = Sem um Arranhão
badge-unscathed-how = Conclua uma sem perder vidas
badge-pathfinder = Desbravador
badge-pathfinder-how = Conclua as expedições de 4 semanas

badge-first-catch = Primeira Captura
badge-first-catch-how = Capture um Pokémon para o seu `/album`
badge-family-tree = Genealogia
badge-family-tree-how = Reúna todas as formas de 10 espécies que evoluem
badge-collector = Colecionador
badge-collector-how = Tenha 50 Pokémon no álbum
badge-curator = Curador
badge-curator-how = Tenha 100 Pokémon no álbum
badge-full-album = Álbum Completo
badge-full-album-how = Complete o álbum

shiny-name = { $name }✨
shiny-heading = Shinies · { $count }
shiny-how = Você ganha um a cada expedição semanal concluída, a cada 7 dias seguidos de enigmas e no topo da torre.
shiny-unspent = { $count ->
    [one] ✨ { $count } shiny para escolher
   *[other] ✨ { $count } shinies para escolher
  }
shiny-earned = { $count ->
    [one] ✨ { $player } tem um shiny para escolher em `/badges`.
   *[other] ✨ { $player } tem { $count } shinies para escolher em `/badges`.
  }
shiny-button = Tornar shiny
shiny-button-another = Escolher outro
shiny-choose = Qual Pokémon vai virar shiny? Você vê como fica antes de decidir.
shiny-placeholder = Escolha um Pokémon (página { $page } de { $pages })
shiny-title = ✨ Shiny
shiny-question = Tornar { $pokemon } shiny, em todas as formas? Só muda a aparência, e não dá para desfazer.
shiny-made = Seu { $pokemon } será shiny a partir da próxima batalha, em qualquer equipe que você usar.

alt-badges = Um estojo com { $earned } das suas { $all } insígnias.
alt-shiny = { $forms }, nas cores shiny.

refusal-not-your-case = Esse estojo de insígnias é de outra pessoa. `/badges` abre o seu.
refusal-no-shiny = Você não tem shiny para escolher. { shiny-how }
refusal-already-shiny = Esse Pokémon já é shiny, e nada mais foi gasto. `/badges` mostra seus shinies.
refusal-all-shiny = Todos os seus Pokémon já são shiny. Os que sobram ficam guardados, caso a lista de Pokémon cresça.
refusal-shiny-species-gone = Esse Pokémon saiu da lista. Aperte **Tornar shiny** em `/badges` para escolher outro.
