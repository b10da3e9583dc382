dex-command = Atributos, evoluções, preço, vantagens e fraquezas de um Pokémon
dex-option-name = Qual Pokémon, por nome ou número

dex-line = Linha evolutiva: { $forms }
dex-english = Em inglês: { $forms }
dex-no-line = Não evolui.
dex-price = Preço na ranqueada: **{ $price }** de { $budget } pontos
dex-deals = Dano que causa
dex-takes = Dano que recebe
dex-neutral = Igual para todos os tipos
dex-footer = Cada nocaute dá um nível, e cada nível uma evolução, até a linha acabar.
dex-points-left = { $price } pts (sobra: { $left })
dex-points-over = { $price } pts ({ $over } a mais)

refusal-no-such-name = Não existe Pokémon chamado { $text }, então nada mudou. Comece a digitar e escolha na lista.
refusal-misspelt-name = Não existe Pokémon chamado { $text }, então nada mudou. Você quis dizer { $suggestions }?
refusal-ambiguous-name = { $text } pode ser { $suggestions }, então nada mudou. Escolha um na lista.
refusal-off-roster = { $pokemon } não está na lista de Pokémon deste bot. Comece a digitar e escolha uma sugestão.
