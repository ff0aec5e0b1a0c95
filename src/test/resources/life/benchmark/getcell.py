"""A million calls of getcell, on a chequered square."""

import golly as g

for y in range(1000):
    g.putcells([number for x in range(y % 2, 1000, 2) for number in (x, y)])
g.getpop()
start = g.millisecs()
population = sum(g.getcell(x, y) for y in range(1000) for x in range(1000))
print((g.millisecs() - start) / 1000, population)
