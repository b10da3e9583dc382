### /privacy

privacy-command = What is stored about you
privacy-command-export = Get a file of everything stored about you
privacy-command-delete = Erase everything stored about you

privacy-exported = Here is everything stored about you, less the secrets of games still being played.
privacy-question = Delete your Pokémon, records, ratings and games, on every server? Live games are forfeited, and this cannot be undone. Bans, other people's blocks, and the tries you have used today and this week stay. `/privacy export` gives you a copy first.
privacy-yes = Yes, delete everything
privacy-no = Keep my data
privacy-erased = Your data has been deleted. You are welcome back at any time.
privacy-erasing = A damaged record is in the way, so some of your data may still be stored. The rest is deleted. What remains will be searched for and deleted in the next few minutes, along with anything you play before then.
