### /privacy

privacy-command = What is stored about you
privacy-command-export = Get a file of everything stored about you
privacy-command-delete = Erase your data

privacy-exported = Here is everything stored about you, less the secrets of games still being played.
privacy-question = Delete your Pokémon, records, ratings and games, on every server? Live games are forfeited, and this cannot be undone. Bans, disqualifications, other people's blocks, your actions as a moderator and the tries you have used today and this week stay. So does the time of this deletion, for good and under a hash of your id, so that restoring a backup does not undo it. `/privacy export` gives you a copy first.
privacy-yes = Yes, delete my data
privacy-no = Keep my data
privacy-erased = Your data has been deleted. You are welcome back at any time.
privacy-erasing = A damaged record is in the way, so some of your data may still be stored. The rest is deleted. What remains will be searched for and deleted in the next few minutes, along with anything you play before then.
