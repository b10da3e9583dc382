### /learn. An argument that is named after a Pokémon holds its name in the reader's language.

lesson-command = Learn to play, in five battles of a minute each
help-learn = New here? `/learn` teaches the game in five short battles.
lesson-invitation = New here? `/learn` teaches all this in five minutes.
character-teacher = Teacher

lesson-title = Lesson { $number } of { $count }: { $name }
lesson-button-restart = Restart
lesson-button-again = Try again
lesson-button-next = Next lesson
lesson-button-practice = Play the computer
lesson-all-done = 🎓 You have won every lesson
lesson-what-next = Now try `/practice`, or `/challenge` someone.
lesson-repeat = Press a number to play a lesson again.

lesson-attack-name = Speed and HP
lesson-attack-brief = A Pokémon faints at 0 HP, and the faster one strikes first. Your { $eevee } is faster, so press **Attack** every turn.
lesson-attack-won = Both needed three hits, and speed landed yours first. A turn that both survive also costs each 1 HP.
lesson-attack-lost = **Special** gave up a strike, so { $rattata } landed its third hit first. With nobody to bring in, always attack.

lesson-types-name = Types
lesson-types-brief = Water beats Fire, Fire beats Grass, and Grass beats Water. Your line starts on the wrong foot: press **Special** on turn 1, then **Attack** to the end.
lesson-types-won = A plain hit here takes 12 HP. The right type doubles that to 24, and the wrong one halves it to 6. `/dex` shows any Pokémon's matchups.
lesson-types-lost = Types decided it. Press **Special** on turn 1 to put { $bulbasaur } against { $psyduck }, then **Attack** to the end.

lesson-special-name = Looking ahead
lesson-special-brief = In **Rotate**, a fighter goes to the back after its turn. **Special** gives up a strike to change who meets whom. Each turn, press the choice that has the ⭐ below.
lesson-special-won = The ⭐ marks the better balance of knockouts over three turns, and **Details** shows who would meet whom. It sees no further, so thinking can beat it.
lesson-special-lost = Timing decided it. Follow the ⭐: press **Special** on turn 2, and **Attack** on every other.

lesson-evolution-name = Evolution
lesson-evolution-brief = A knockout earns a level, and evolving makes every stat half as big again. Leave { $rattata } to { $magikarp }: press **Special** on turn 1, then **Attack** to the end.
lesson-evolution-won = One easy knockout turned { $magikarp } into the winner. With your own team, levels last from one battle to the next.
lesson-evolution-lost = You needed an evolved { $magikarp } for the last foe. Press **Special** on turn 1, then **Attack** to the end, and { $rattata } comes round to it.

lesson-auto-name = Skip and Auto
lesson-auto-brief = In **Set**, a fighter stays until it faints. Press **Skip**, which attacks until the ⭐ moves. Then press **Special**, and then **Auto**, which attacks to the end.
lesson-auto-won = **Skip** stops when Special is clearly better. You have played **Rotate** and **Set**; in **Optimise**, a chosen stat sorts the line.
lesson-auto-lost = { $bulbasaur } beats Water, but Fire needs { $squirtle }. Press **Skip**, then **Special**, then **Auto**.
