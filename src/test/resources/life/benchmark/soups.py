"""Puts down 20,000 soups of 16 by 16 cells, runs each for 100 generations, and adds up the populations."""

import golly as g

seed = 1
soups = []
for _ in range(20000):
    soup: list[int] = []
    for y in range(16):
        seed = seed * 48271 % 2147483647
        soup += [number for x in range(16) if seed >> x & 1 for number in (x, y)]
    soups.append(soup)

start = g.millisecs()
total = 0
for soup in soups:
    g.new("")
    g.putcells(soup)
    g.run(100)
    total += int(g.getpop())
print((g.millisecs() - start) / 1000, total)
