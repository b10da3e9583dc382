option-mode = L’ordre de combat des équipes (par défaut : Rotation)
option-mode-set = Fixe (set)
option-mode-rotate = Rotation (rotate)
option-mode-optimise = Tri (optimise)
option-criterion = La stat qui ordonne la file en mode Tri (par défaut : PV)
option-criterion-level = niveau
option-criterion-hp = PV
option-criterion-attack = Attaque
option-criterion-defence = Défense
option-criterion-speed = Vitesse
option-play = Pas à pas, ou directement au résultat (par défaut : { $usual })
option-play-turns = tour par tour
option-play-instant = instantané

refusal-criterion-needs-optimise = `criterion` ne sert qu’en mode Tri. Choisis `mode:optimise`, ou retire `criterion`.
