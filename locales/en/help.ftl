### /help

help-command = How to play, in one screen

help-page-start = Start
help-page-rules = Rules
help-page-alone = Alone
help-page-friends = With friends
help-page-trainer = Your trainer
help-page-settings = Settings

help-title = 🌿 How to play Tallgrass
help-start = Type `/practice` and you are in a battle, even with no team.
help-challenge-first = When you are ready, `/challenge` a friend. Add `play:sealed` if they aren't online.
help-daily-first = Come back each day for the `/daily` puzzle.

help-turn-choices = Both sides secretly choose **Attack**, or **Special** to reorder their line instead. The faster Pokémon strikes first. **Auto** attacks every turn for you.
help-turn-damage = Damage grows with attack, type advantage and your **Pokédex** (the types you have seen). A knockout earns a level, and an evolution if there is one. The last team standing wins.
help-set = **Set** · { format-rule-set }
help-rotate = **Rotate** · { format-rule-rotate }
help-optimise = **Optimise** · The lowest in a chosen stat fights first, until Special flips the order.
help-footer = An unofficial fan project. Pokémon belongs to Nintendo, Creatures and GAME FREAK.

help-pick-team = `/pick-team` up to { $limit } Pokémon
help-challenge = `/challenge` a member or anyone, friendly or ranked
help-practice = `/practice` against the computer
help-dealt = Add `teams:dealt` to it for an even match
help-tower = `/tower climb` floor after floor
help-risk = `/risk` random armies and dice
help-daily = `/daily` one puzzle for everyone

help-trainer = `/trainer` team and records
help-badges = `/badges` badges and shinies
help-dex = `/dex` stats and matchups
help-ladder = `/ladder` standings here
help-battle = `/battle` live and past games
help-privacy = `/privacy` your stored data
help-settings = `/settings` for server managers
