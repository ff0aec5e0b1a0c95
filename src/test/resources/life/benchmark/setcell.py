"""A million calls of setcell."""

import golly as g

start = g.millisecs()
for y in range(1000):
    for x in range(1000):
        g.setcell(x, y, 1)
population = g.getpop()
print((g.millisecs() - start) / 1000, population)
