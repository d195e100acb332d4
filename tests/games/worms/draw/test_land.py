import numpy as np
import pygame

from quadcade.games.worms.controls.camera import Camera
from quadcade.games.worms.draw.land import Land, untouched_land
from quadcade.games.worms.draw.palette import MEADOW

Y, X = np.mgrid[:128, :192] / 20
HILL = 3 + 0.5 * np.sin(X) > Y
CRATERS = [np.hypot(X - x, Y - 3) < 1 for x in (2.2, 4.8)]


def picture(land):
    canvas, camera = pygame.Surface((576, 384)), Camera()
    camera.size = canvas.size
    camera.glide(4.8, 3.2, 60, 1)
    canvas.fill((0, 0, 255))
    land.draw(canvas, camera)
    return pygame.surfarray.array3d(canvas)


def test_rock_is_drawn_where_the_terrain_has_it_to_within_a_cell():
    terrain = HILL & ~CRATERS[0]
    terrain[:110, 150] = True
    land = Land(HILL, MEADOW)
    land.show(terrain, ())
    is_sky = (picture(land) == (0, 0, 255)).all(axis=2).T[::-3, 1::3]
    assert not (is_sky & terrain)[:, 1:-1].any()
    assert not is_sky[100, 150] and is_sky[100, 147]
    assert is_sky[np.hypot(X - 2.2, Y - 3) < 0.9].mean() > 0.99


def test_a_crater_in_one_game_does_not_show_in_another_on_the_same_land():
    first = untouched_land(HILL, MEADOW)
    first.show(HILL & ~CRATERS[0], ())
    fresh = picture(Land(HILL, MEADOW))
    assert (picture(first) != fresh).any()
    assert (picture(untouched_land(HILL, MEADOW)) == fresh).all()


def test_going_back_repaints_every_trace_of_a_crater():
    land = Land(HILL, MEADOW)
    fresh = picture(land)
    land.show(HILL & ~CRATERS[0] & ~CRATERS[1], ())
    assert (picture(land) != fresh).any()
    for _ in range(20):
        land.show(HILL, (), gradually=True)
    assert (picture(land) == fresh).all()
