event-registered = { $mark } A Pokédex foi a { $percent }% ao ver { $types }.
event-switched = { $mark } Especial: { $sent } entrou no lugar de { $withdrew }.
event-stayed = { $mark } Especial: { $sent } continuou na frente.
event-hit = { $mark } { $attacker } tirou **{ $damage }** de { $defender }, que ficou com { $hp } PS.
event-final-hit = { $mark } { $attacker } tirou **{ $damage }** de { $defender }.
event-no-effect = { $mark } { $attacker } atacou { $defender }, mas não teve efeito.
event-super-effective = É supereficaz!
event-not-very-effective = Não é muito eficaz.
event-tired = Os dois seguiam em pé, e cada um perdeu 1 PS.
event-fainted = 💥 { $mark } { $pokemon } desmaiou.
event-outsped = 💥 { $mark } { $pokemon } desmaiou antes de conseguir atacar.
event-levelled = ⬆️ { $mark } { $pokemon } subiu para o nível { $level }.
event-evolved = ✨ { $mark } { $from } subiu para o nível { $level } e evoluiu para { $to }!

knockout-turn = T{ $turn }
knockout-plain = { $victor } venceu { $fallen }
knockout-evolved = { $victor } venceu { $fallen } e evoluiu para { $form }
knockout-double = { $red } e { $blue } caíram juntos

working-immune = ×0 pelo tipo: { $defender } é imune.
working-base = { $formula ->
   *[full] Atq { $attack } − Def { $defence } dá { $base }
    [partial] ⅝ de Atq { $attack } − ¼ de Def { $defence } dá { $base }
    [blocked] Def { $defence } só deixa passar ¼ de Atq { $attack }, o que dá { $base }
  }
working-type = ×{ $factor } pelo tipo
working-pokedex = ×{ $ratio } pela Pokédex ({ $own }% contra { $foe }%)
working-halved = pela metade, pois { $damage } é menor que a Def
