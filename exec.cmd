@rem "npm start" uses the shell's exec, so that SIGTERM reaches the bot. Windows has none, and runs this instead.
@%*
