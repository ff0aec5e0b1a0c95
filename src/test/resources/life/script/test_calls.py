"""Tests of the modules golly and life. ScriptTest runs this file as a script, in an empty folder."""

from __future__ import annotations

import gzip
import os
import random
import unittest
from typing import Any, Callable

import golly as g
import life

GLIDER = [1, 0, 2, 1, 0, 2, 1, 2, 2, 2]


def board() -> list[int]:
    return g.getcells(g.getrect())


class Calls(unittest.TestCase):
    def setUp(self) -> None:
        while g.numlayers() > 1:
            g.dellayer()
        g.setrule("B3/S23")
        g.new("test")

    def refused(self, reason: str, call: Callable[..., Any], *arguments: object) -> None:
        with self.assertRaisesRegex(RuntimeError, reason):
            call(*arguments)

    def test_cell_lists(self) -> None:
        self.assertEqual(g.parse("bo$2bo$\n3o!o"), GLIDER)
        self.assertEqual(g.parse(".*\n\n..*\n***"), GLIDER)
        self.assertEqual(g.parse("A.pB2$o!", 1, 1), [1, 1, 1, 3, 1, 26, 1, 3, 1])
        self.assertEqual(g.transform([1, 2, 3, 0, 1, 2, 0], 10, 20, 0, -1, 1, 0), [8, 21, 3, 9, 20, 2, 0])
        self.assertEqual(g.join([1, 2], [3, 4, 5]), [1, 2, 1, 3, 4, 5, 0])
        self.assertEqual(g.join([], [0]), [])

    def test_a_list_that_redefines_indexing_is_read_as_a_list(self) -> None:
        class Phases(list[int]):
            def __getitem__(self, generation: Any) -> Any:
                raise AssertionError

        g.putcells(g.join(Phases(GLIDER), Phases()))
        g.putcells(Phases(GLIDER))
        self.assertEqual(g.evolve(Phases(GLIDER), 0), board())

    def test_cached_cells_follow_every_change(self) -> None:
        g.setrule("LifeHistory")
        chance = random.Random(1)
        expected: dict[tuple[int, int], int] = {}
        for _ in range(3000):
            x, y, state = chance.randrange(-40, 40), chance.randrange(-3, 3), chance.randrange(7)
            self.assertEqual(g.getcell(x, y), expected.get((x, y), 0))
            way = chance.randrange(20)
            if way == 0:
                g.putcells([x, y])
                state = 1
            elif way == 1:
                g.select([x, y, 1, 1])
                g.clear(0)
                state = 0
            else:
                g.setcell(x, y, state)
            expected[x, y] = state
        self.assertEqual(int(g.getpop()), sum(state > 0 for state in expected.values()))

    def test_modes_of_putcells(self) -> None:
        for mode, cells in {"or": [0, 0, 1, 0], "xor": [1, 0], "not": [], "and": [0, 0], "COPY": [0, 0, 1, 0]}.items():
            g.new("")
            g.setcell(0, 0, 1)
            g.putcells([0, 0, 1, 0], 0, 0, 1, 0, 0, 1, mode)
            self.assertEqual(board(), cells, mode)

    def test_bad_arguments_fail_at_their_own_call(self) -> None:
        g.setrule("B3/S23:T10,10")
        self.refused("setcell error: cell is outside", g.setcell, 5, 0, 1)
        self.refused("getcell error: cell is outside", g.getcell, 0, -6)
        self.refused("putcells error: cell is outside", g.putcells, GLIDER, 3, 0)
        self.refused("evolve error: cell is outside", g.evolve, [5, 0], 1)
        self.refused("state value is out of range", g.setcell, 0, 0, 2)
        self.refused("state value is out of range", g.evolve, [0, 0, 2], 1)
        self.refused("must be > 0", g.select, [0, 0, 0, 1])
        self.refused("flip error: no selection", g.flip, 0)
        self.refused("setrule error: .*Nonsense", g.setrule, "Nonsense")
        self.refused("setlayer error: bad layer index", g.setlayer, 1)
        self.refused("open error: .*missing.rle", g.open, "missing.rle")
        self.refused("not a 64-bit integer", g.evolve, GLIDER, 2**70)
        self.refused("overlay error", g.overlay, "create 1 1")
        self.assertRaises(TypeError, g.setcell, 0.5, 0, 1)
        self.assertRaises(TypeError, g.putcells, ["0", 0])
        self.assertEqual((board(), g.getrule()), ([], "B3/S23:T10,10"))

    def test_running_and_resetting(self) -> None:
        g.run(5)
        self.assertEqual(g.getgen(), "0", "an empty board does not run")
        g.putcells(GLIDER)
        g.select([0, 0, 3, 3])
        g.setbase(2)
        g.setstep(12)
        g.step()
        self.assertEqual((g.getgen(","), board()), ("4,096", g.transform(GLIDER, 1024, 1024)))
        g.select([])
        g.setcell(0, 0, 1)
        g.setgen("+1,000")
        self.assertEqual(g.getgen(), "5096")
        g.reset()
        self.assertEqual((g.getgen(), board(), g.getselrect()), ("0", GLIDER, [0, 0, 3, 3]))

    def test_a_rule_with_fewer_states_gives_cells_its_highest(self) -> None:
        g.setrule("LifeHistory")
        g.putcells([0, 0, 2, 1, 0, 6, 0])
        g.setrule("/2/3")
        self.assertEqual((board(), g.getalgo()), ([0, 0, 2, 1, 0, 2, 0], "Generations"))
        g.setalgo("HashLife")
        self.assertEqual((board(), g.getrule(), g.getbase()), ([0, 0, 1, 0], "B3/S23", 8))

    def test_rotating_and_advancing_a_selection(self) -> None:
        g.putcells(g.parse("4o$o!"))
        g.select([0, 0, 4, 2])
        g.rotate(0)
        self.assertEqual((g.getselrect(), board()), ([1, -1, 2, 4], g.parse("2o$bo$bo$bo!", 1, -1)))
        g.new("")
        g.putcells(g.parse("3o2b3o!"))
        g.select([0, 0, 3, 2])
        g.advance(0, 1)
        self.assertEqual(board(), g.parse("bo3b3o$bo!"))

    def test_the_clipboard_keeps_margins(self) -> None:
        g.putcells(GLIDER)
        g.select([-1, -2, 5, 6])
        g.cut()
        self.assertEqual(g.getclipstr(), "x = 5, y = 6, rule = B3/S23\n2$2bo$3bo$b3o!\n")
        g.setcell(9, 8, 1)
        g.paste(9, 8, "copy")
        self.assertEqual(board(), g.transform(GLIDER, 10, 10))
        g.setclipstr(".O\n..O\nOOO\n")
        self.assertEqual(g.getclip(), [3, 3, *GLIDER])

    def test_fractions_in_lists_are_dropped(self) -> None:
        halves: Any = [1.5, -2.5, 3.5, 1.0]
        g.putcells(halves)
        self.assertEqual((board(), g.getcells(halves)), ([1, -2, 3, 1], [1, -2]))

    def test_the_hash_is_gollys_at_any_position(self) -> None:
        g.putcells(GLIDER, 70, -9)
        self.assertEqual(g.hash(g.getrect()), -1009722861)

    def test_layers_keep_their_own_cells_and_steps(self) -> None:
        g.putcells(GLIDER)
        g.setstep(2)
        self.assertEqual((g.addlayer(), g.getstep(), g.getcell(1, 0)), (1, 0, 0))
        g.movelayer(0, 1)
        self.assertEqual((g.getlayer(), g.getstep(), g.getname(), g.getname(0)), (1, 2, "test", "untitled"))
        g.clone()
        g.run(4)
        g.dellayer()
        self.assertEqual(board(), g.transform(GLIDER, 1, 1))
        while g.numlayers() < g.maxlayers():
            g.duplicate()
        self.refused("no more layers", g.addlayer)

    def test_files(self) -> None:
        g.putcells(GLIDER, 5, 7)
        g.save("saved", "mc.gz")
        with gzip.open("saved") as saved:
            self.assertEqual(saved.read(4), b"[M2]")
        self.assertEqual(g.load("saved"), GLIDER)
        g.store([3, 4], "stored.txt")
        g.open("stored.txt")
        self.assertEqual((board(), g.getname(), g.getpath()), ([3, 4], "stored.txt", os.path.abspath("stored.txt")))

    def test_a_rule_file_that_the_script_writes(self) -> None:
        with open(g.getdir("rules") + "Ageing.rule", "w") as rule:
            rule.write("@RULE Ageing\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n")
        g.setrule("Ageing")
        self.assertEqual((g.evolve([0, 0], 1), g.getalgo()), ([0, 0, 2], "RuleLoader"))

    def test_the_view(self) -> None:
        g.setpos("1,000", "-7")
        g.setmag(-2)
        self.assertEqual((g.getpos(","), g.getmag(), g.visrect([9000, 0, 1, 1])), (("1,000", "-7"), -2, False))
        g.putcells([0, 0, 9000, 0])
        g.fit()
        self.assertTrue(g.visrect(g.getrect()))
        g.doevent("key ] none")
        self.assertFalse(g.visrect(g.getrect()))

    def test_the_life_module(self) -> None:
        self.assertEqual(life.identify(GLIDER)[:6], ("spaceship", 4, 1, 1, "xq4_153", "Glider"))
        self.assertEqual(life.apgcode(life.pattern("xp2_7")), "xp2_7")
        self.assertIn("Pulsar", life.patterns())
        g.putcells(life.pattern("R-pentomino"))
        census = life.census()
        assert census is not None
        self.assertEqual((census.settled, census.objects[0], g.getgen()), (1103, ("xs4_33", "Block", 8), "0"))
        self.assertIsNone(life.census(limit=10))
        self.refused("neither in the library nor an apgcode", life.pattern, "no such thing")

    def test_finding_patterns(self) -> None:
        g.putcells(GLIDER)
        self.assertEqual(g.evolve(life.find("parent", generations=2) or [], 2), g.getcells(g.getrect()))
        self.assertEqual(life.apgcode(life.find("spaceship", [], box=[4, 4], period=4, dx=1, dy=-1)), "xq4_153")
        self.assertEqual(life.find("still-life", [], box=[5, 6, 2, 2]), [5, 6, 6, 6, 5, 7, 6, 7])
        self.assertIsNone(life.find("oscillator", [], box=[2, 2], period=2))
        self.assertRaises(TimeoutError, life.find, "oscillator", [], box=[30, 30], period=19, time_limit=0)
        self.assertRaises(ValueError, life.find, "eater")
        self.refused("too large", lambda: life.find("still-life", box=[1000, 1000]))


unittest.main(argv=["test_calls"])
