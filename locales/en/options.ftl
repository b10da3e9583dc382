### Options that several commands share. Discord allows a description or a choice's name 100 characters.

option-mode = How the teams line up (default: rotate)
option-mode-set = set
option-mode-rotate = rotate
option-mode-optimise = optimise
option-criterion = What Optimise sorts by (default: hp)
option-criterion-level = level
option-criterion-hp = hp
option-criterion-attack = attack
option-criterion-defence = defence
option-criterion-speed = speed
# $usual is the name of one of the two choices below.
option-play = Step by step, or straight to the result (default: { $usual })
option-play-turns = turns
option-play-instant = instant

refusal-criterion-needs-optimise = `criterion` only applies in Optimise. Choose `mode:optimise`, or leave `criterion` out.
