### Badges and shinies.

shiny-name = { $name }✨
