"""Try small random soups, and keep the one that takes longest to settle."""

import random

import golly as g
import life

SIDE = 6

tries = int(g.getstring("How many soups shall I try?", "200"))
g.new("Long-lived soup")
g.setrule("B3/S23")
longest = -1
for tried in range(1, tries + 1):
    soup = [number for y in range(SIDE) for x in range(SIDE) if random.random() < 0.5 for number in (x, y)]
    census = life.census(soup)
    if census and census.settled > longest:
        longest = census.settled
        g.new("")
        g.putcells(soup)
        g.update()
        g.show(f"Soup {tried} settles after {longest:,} generations.")
