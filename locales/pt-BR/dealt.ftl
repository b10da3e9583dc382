dealt-option = Equipes próprias, ou duas equilibradas sorteadas para esta batalha (padrão: próprias)
dealt-option-unavailable = Com quais equipes jogar. A lista de Pokémon deste bot só permite as próprias
dealt-option-own = próprias (own)
dealt-option-dealt = sorteadas (dealt)

dealt-brief = As duas equipes podem vencer. Veja em **Detalhes**.
dealt-rematch-swaps = **Revanche** troca as equipes de lado.
dealt-rematch-deals = **Revanche** sorteia novas equipes.

refusal-no-deal = A lista de Pokémon deste bot não permite um sorteio equilibrado nesse modo. Jogue com `teams:own` ou tente outro `mode`.
