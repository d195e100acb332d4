"""Bots that are Python files. Each game of each runs in a fresh process of its own.

player.py    our side of one game: asks for moves, and keeps the time
worker.py    the bot's side: loads the file, and answers
launch.py    starts workers, from a fork server where there is one
server.py    that server
sandbox.py   the walls around a server, on Linux
"""
