"""Place two patterns together: find where an eater swallows a gun's gliders, and show it at work."""

from itertools import product

import golly as g
import life

g.new("Gun and eater")
g.setrule("B3/S23")
gun = life.pattern("Gosper glider gun")
eater = g.parse("2o$obo$2bo$2b2o!")

for x, y in product(range(30, 44), range(20, 24)):
    together = g.evolve(g.join(gun, g.transform(eater, x, y)), 150)
    if len(together) > len(gun) and g.evolve(together, 30) == together:
        g.putcells(together)
        g.fit()
        for generation in range(120):
            g.run(1)
            g.update()
            g.sleep(15)
        g.show(f"With the eater at ({x}, {y}), the two make an oscillator of period {life.identify().period}.")
        break
else:
    g.exit("The eater fits nowhere.")
