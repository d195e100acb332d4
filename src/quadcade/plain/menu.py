"""The menu in plain text."""

from quadcade.core import registry
from quadcade.core.errors import RuleError
from quadcade.matches.table import Table, new_table
from quadcade.plain.game import read_line


def choose_game() -> Table | None:
    """Asks for a game and, if wanted, its rules. An empty line quits."""
    names = registry.names()
    print("Quadcade")
    for number, name in enumerate(names, 1):
        title = registry.title(name)
        print(f"{number}. {title.label}: {title.summary} Rules: {', '.join(title.rule_names)}.")
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    while line := read_line("Which game? (for example: snake, or chess course) "):
        name, _, rules = line.partition(" ")
        if name.lower() == "quit":
            break
        try:
            return new_table(registry.load(numbered.get(name, name), rules or "standard"))
        except RuleError as error:
            print(error)
    return None
