album-command = O álbum de Pokémon capturados de um Treinador
help-album = `/album` seus Pokémon capturados
album-button = Meu álbum
album-title = 📖 Álbum de { $name } · { $filled } de { $all }
album-empty = Nenhuma captura ainda. Uma vitória em `/practice` é um bom começo.
album-complete = 🏆 O álbum está completo!
album-to-catch = **{ $count } para capturar:** { $pokemon }
album-to-evolve = **{ $count } para evoluir:** { $pokemon }
album-how = Vença a equipe da CPU ou uma sorteada e toque em **{ offer-catch }**. Para as evoluções, ponha uma espécie capturada na sua equipe.
album-elsewhere = Guardados de uma lista anterior: { $count }

offer-catch = Capturar
catch-title = 📖 Seu álbum · { $filled } de { $all }
catch-choose = Estes faltam no seu álbum. Qual você vai capturar?
catch-nothing-new = Essa equipe não tem mais nada para o seu álbum.
catch-left = { $count ->
    [one] Resta { $count } captura hoje.
   *[other] Restam { $count } capturas hoje.
  }
catch-none-left = Por hoje é só. Você poderá capturar de novo { $when }.
catch-plain = Você capturou { $pokemon }!
catch-shiny = ✨ Você capturou um { $pokemon } shiny! Ele será shiny em qualquer equipe que você usar.
catch-spare = ✨ Você capturou um { $pokemon } shiny! O seu já era, então escolha outro em `/badges`.
catch-evolves = Ponha-o na equipe com `/pick-team` e faça-o evoluir para adicionar { $forms }.

alt-album = Uma página de álbum, com { $filled } dos seus { $all } Pokémon em cores e o resto como sombras.
alt-catch = { $pokemon }, em um campo.

refusal-not-your-catch = Só quem venceu esta batalha pode capturar nela. Vença uma, por exemplo em `/practice`.
refusal-already-caught = Esse Pokémon já está no seu `/album`, então nenhuma captura foi gasta.
refusal-catch-species-gone = Esse Pokémon não está mais na lista, então nenhuma captura foi gasta. Escolha outro.
refusal-no-catches-left = Você já fez as { $limit } capturas de hoje. Haverá mais à meia-noite UTC.
