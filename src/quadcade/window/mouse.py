"""Sends the mouse to the place that was clicked, or else to the game."""

import pygame

from quadcade.controls.base import Gesture, Pointer
from quadcade.controls.screens import Home, Page
from quadcade.controls.shell import Shell
from quadcade.draw.view import View
from quadcade.window.frame import Spot


class Mouse:
    def __init__(self, shell: Shell) -> None:
        self.position = (-1, -1)
        self.spots: list[Spot] = []
        self._shell = shell
        self._held_spot: Spot | None = None
        self._held_button = 0

    def handle(self, event: pygame.Event, density: float, view: View | None) -> None:
        """`density` is the window's pixels for each of the points that events are measured in."""
        if hasattr(event, "pos"):
            self.position = (round(event.pos[0] * density), round(event.pos[1] * density))
        spot = next(
            (each for each in self.spots[::-1] if each.rect.collidepoint(self.position)), None
        )
        if event.type == pygame.MOUSEWHEEL:
            self._turn_wheel(event.y, view)
        elif event.type == pygame.MOUSEMOTION:
            self._move(spot, view)
        elif event.button > pygame.BUTTON_RIGHT:
            return  # the wheel again, as older programs expect it
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(spot, event.button, view)
        else:
            self._release(event.button, view)

    def _turn_wheel(self, notches: int, view: View | None) -> None:
        top = self._shell.top
        if isinstance(top, Page) and not isinstance(top, Home):
            top.move_to(top.focus - notches)
        else:
            self._to_game(Gesture.WHEEL, 0, view, notches)

    def _move(self, spot: Spot | None, view: View | None) -> None:
        if self._held_spot:
            self._drag(self._held_spot)
        elif spot and spot.hover:
            spot.hover()
        else:
            self._to_game(Gesture.MOVE, self._held_button, view)

    def _press(self, spot: Spot | None, button: int, view: View | None) -> None:
        if spot is None:
            self._held_button = button
            self._to_game(Gesture.PRESS, button, view)
        elif button == pygame.BUTTON_LEFT:
            self._held_spot = spot
            self._drag(spot)
            if spot.click:
                self.spots = []  # they belong to a frame that is about to change
                spot.click()

    def _release(self, button: int, view: View | None) -> None:
        spot, self._held_spot = self._held_spot, None
        if spot and spot.release:
            spot.release()
        elif self._held_button:
            self._held_button = 0
            self._to_game(Gesture.RELEASE, button, view)

    def _drag(self, spot: Spot) -> None:
        if spot.drag:
            spot.drag(max(0, min(1, (self.position[0] - spot.rect.left) / spot.rect.width)))

    def _to_game(self, gesture: Gesture, button: int, view: View | None, amount: int = 0) -> None:
        if view:
            target = view.locate(self.position)
            self._shell.point(Pointer(gesture, target, self.position, button, amount))
