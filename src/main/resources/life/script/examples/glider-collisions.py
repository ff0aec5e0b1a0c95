"""List what two gliders can make when they meet at a right angle or head on."""

import golly as g
import life

g.addlayer()  # A layer of its own lets the script choose the rule, and leave your board as it is.
g.setrule("B3/S23")
glider = g.parse("bo$2bo$3o!")  # It flies down and to the right.
results = set()
for name, y, turn in [("right angle", 0, (-1, 0, 0, 1)), ("head on", 24, (-1, 0, 0, -1))]:
    for delay in range(4):
        for lane in range(-8, 9):
            other = g.transform(g.evolve(glider, delay), 24, y + lane, *turn)
            census = life.census(g.join(glider, other))
            if census and census.summary != "2 gliders" and census.summary not in results:
                results.add(census.summary)
                print(f"{name}, lane {lane}, delay {delay}: {census.summary}")
g.dellayer()
g.show(f"Found {len(results)} different results.")
