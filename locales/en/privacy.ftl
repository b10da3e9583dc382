### /privacy

privacy-command = What is stored about you
privacy-command-export = Get a file of everything stored about you
privacy-command-delete = Erase everything stored about you

privacy-exported = Here is everything stored about you, less the secrets of games still being played.
privacy-question = Delete your Pokémon, records, ratings and games, on every server? Live games are forfeited, and this cannot be undone. A ban, and other people's blocks, stay. `/privacy export` gives you a copy first.
privacy-yes = Yes, delete everything
privacy-no = Keep my data
privacy-erased = Your data has been deleted. You are welcome back at any time.
