### The games' own names for types, and Risk's default units. Pictures draw these too, so keep them short.

type-normal = Normal
type-fire = Fire
type-water = Water
type-electric = Electric
type-grass = Grass
type-ice = Ice
type-fighting = Fighting
type-poison = Poison
type-ground = Ground
type-flying = Flying
type-psychic = Psychic
type-bug = Bug
type-rock = Rock
type-ghost = Ghost
type-dragon = Dragon
type-dark = Dark
type-steel = Steel
type-fairy = Fairy

unit-siege-machine = Siege Machine
unit-archer = Archer
unit-knight = Knight
unit-footman = Footman
