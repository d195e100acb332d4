"""`python -m quadcade` is the `quadcade` command."""

from quadcade.cli import main

if __name__ == "__main__":
    main()
