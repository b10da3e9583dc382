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
lesson-types-brief = Water beats Fire, Fire beats Grass, and Grass beats Water. Your line starts on the wrong foot: press **Special** once, then **Attack**.
lesson-types-won = The right type does double damage, and the wrong one half. `/dex` shows any Pokémon's matchups.
lesson-types-lost = Your Pokémon met the types that beat them. One **Special** on turn 1 puts { $bulbasaur } against { $psyduck }, and the rest fall into step.

lesson-special-name = The line
lesson-special-brief = After each turn your fighter goes to the back of the line. **Special** skips to the next, but costs your strike. Save it for when { $charmander } faces { $psyduck }.
lesson-special-won = You attacked while the matchup was good, and skipped the bad one. The forecast warns you of a knockout before you choose.
lesson-special-lost = Timing decided it. Let { $squirtle } take its knockout, press **Special** on turn 2 to spare { $charmander }, and then attack.

lesson-evolution-name = Evolution
lesson-evolution-brief = A knockout earns a level, and evolving makes every stat half as big again. Only { $magikarp } can evolve: use **Special** once, so that it gets { $rattata }.
lesson-evolution-won = One easy knockout turned { $magikarp } into the winner. With your own team, levels last from one battle to the next.
lesson-evolution-lost = You needed an evolved { $magikarp } for the last foe. Press **Special** on turn 1, then attack, and { $rattata } comes round to it.

lesson-auto-name = Auto and modes
lesson-auto-brief = This is **Set**: a fighter stays until it faints. **Auto** attacks to the end and never uses Special, so bring in { $squirtle } first.
lesson-auto-won = Auto is for when the thinking is done. You have now played **Rotate** and **Set**; in **Optimise**, a chosen stat sorts the line.
lesson-auto-lost = { $bulbasaur } stayed in against Fire, and its knockout evolved the foe. Press **Special** once to bring in { $squirtle }, and then **Auto**.
