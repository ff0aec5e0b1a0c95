"""Put a pattern down wherever you click. The key R turns it, and Enter ends the script."""

import golly as g
import life

name = g.getstring("Which pattern? Give a name from the library, or an apgcode.", "Glider")
cells = life.pattern(name)
g.show("Click to put it down. Press R to turn it, and Enter when you have finished.")
while (event := g.getevent()) != "key return none":
    if event.startswith("click"):
        x, y = event.split()[1:3]
        g.putcells(cells, int(x), int(y))
        g.update()
    elif event == "key r none":
        cells = g.transform(cells, 0, 0, 0, -1, 1, 0)
    else:
        g.doevent(event)
        g.sleep(10)
g.show("")
