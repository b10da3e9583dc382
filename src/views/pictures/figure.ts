/** A Pokémon as a picture shows it. Its name and type are as the pack has them, and are translated when drawn. */
export interface Figure {
  /** The present form, which also names the sprite. */
  name: string;
  type: string;
  shiny?: boolean;
  level: number;
  /** At or below 0 when it has fainted. */
  hp: number;
  maxHp: number;
}
