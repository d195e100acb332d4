"""`python -m quadcade.bots.chess.trainer` runs `quadcade.games.chess.bots.learning.trainer`."""

from quadcade.games.chess.bots.learning.trainer import main

if __name__ == "__main__":
    main()
