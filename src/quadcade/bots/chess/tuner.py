"""`python -m quadcade.bots.chess.tuner` runs `quadcade.games.chess.bots.learning.tuner`."""

from quadcade.games.chess.bots.learning.tuner import main

if __name__ == "__main__":
    main()
