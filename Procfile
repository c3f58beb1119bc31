release: streetjack migrate
web: streetjack serve
