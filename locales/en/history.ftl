### /battle

battle-command = Your live and recent games
battle-command-resume = Post your live battle again
battle-command-history = Your recent games, with their logs and reviews

history-title = 📚 Your recent games
history-empty = You have no recent finished games. Start one with `/practice`, `/tower climb` or `/risk`.
history-entry = { $outcome ->
   *[won] Beat { $opponent }
    [lost] Lost to { $opponent }
    [drew] Drew with { $opponent }
  }
# The computer played a member's team.
history-entry-borrowed = { $outcome ->
   *[won] Beat { $opponent }'s team
    [lost] Lost to { $opponent }'s team
    [drew] Drew with { $opponent }'s team
  }
history-footer = The buttons open the game marked ▶. Choose another from the menu.
history-menu = Choose a game
history-entry-void = Void against { $opponent }

refusal-nothing-to-resume = You're not in a battle. Start one with `/practice`, `/challenge` or `/tower climb`.
refusal-still-playing = That game isn't over yet. Its log and review open when it ends.
refusal-no-advice-now = Reviews are closed while you're battling another member. Finish that battle, then try again.
