## What Discord's client writes on a message, for the playground.

playground-used = { $user } used { $command }
playground-thinking = { $bot } is thinking…
playground-edited = (edited)
playground-only-you = Only you can see this
playground-dismiss = Dismiss message
playground-choose = Make a selection
playground-pick-range = Pick { $least } to { $most }.
playground-done = Done
playground-no-answer = The application did not respond
