"""A walk through a game's variations, which grow as new moves are tried."""

from quadcade.games.chess import Move, pgn


class Tree:
    """`route` leads from the root to the end of a line, and `number` moves of it are played."""

    def __init__(self, game: pgn.Game, number: int) -> None:
        self.game = game
        self.route = [game.root(), *game.main_line()]
        self.number = min(number, len(game.moves))

    @property
    def here(self) -> pgn.Node:
        return self.route[self.number]

    @property
    def moves(self) -> list[Move]:
        """Those of the whole route."""
        return [node.move for node in self.route if node.move is not None]

    @property
    def chosen(self) -> int:
        """By which of the children of `here` the route goes on."""
        onward = self.route[self.number + 1 :]
        return self.here.children.index(onward[0]) if onward else 0

    def choose(self, index: int) -> None:
        """Makes the route go on by that child. The last one is followed by the first."""
        children = self.here.children
        if children and (child := children[index % len(children)]) not in self.route:
            self.route[self.number + 1 :] = [child, *child.main_line()]

    def play(self, move: Move) -> None:
        """Goes on by this move, and adds it to the game if it is new here."""
        child = self.here.add(move)
        self.choose(self.here.children.index(child))
        self.number += 1

    def return_to_main_line(self) -> None:
        """Goes to where the route left it."""
        self.number = sum(node.is_main_line for node in self.route[1 : self.number + 1])
        self.route = [self.game.root(), *self.game.main_line()]

    def as_game(self) -> pgn.Game:
        """The route as a game with its notes, but with no variations and no result."""
        game = pgn.Game(self.moves, tags={**self.game.tags, "Result": "*"})
        for copy, node in zip([game.root(), *game.main_line()], self.route, strict=True):
            copy.comment = f"{node.starting_comment} {node.comment}"
            copy.glyphs, copy.arrows = node.glyphs, node.arrows
        return game
