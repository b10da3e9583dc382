### Whoever sits in a seat that is no member's.

character-computer = Computer
character-puzzle = Puzzle
character-former-trainer = A former trainer
# The empty seat of an open challenge.
character-anyone = Anyone
character-youngster = Youngster
character-lass = Lass
character-hiker = Hiker
character-swimmer = Swimmer
character-biker = Biker
character-sailor = Sailor
character-juggler = Juggler
character-scientist = Scientist
character-tamer = Tamer
character-ace = Ace
