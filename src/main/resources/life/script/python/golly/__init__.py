"""Golly's scripting interface, for scripts that Life runs. Golly's help describes each call."""

from ._cells import empty, getcell, getcells, getpop, getrect, hash, putcells, setcell
from ._control import evolve, getbase, getgen, getstep, reset, run, setbase, setgen, setstep, step
from ._control import getalgo, getheight, getrule, getwidth, numalgos, numstates, setalgo, setrule
from ._files import appdir, datadir, getdir, getfiles, opendialog, savedialog, setdir
from ._files import getinfo, getpath, load, new, open, save, store
from ._layers import addlayer, clone, dellayer, duplicate, getlayer, getname, maxlayers, movelayer, numlayers
from ._layers import setlayer, setname
from ._lists import join, parse, transform
from ._selection import advance, clear, flip, getselrect, randfill, rotate, select, shrink
from ._selection import copy, cut, getclip, getclipstr, paste, setclipstr
from ._user import check, doevent, dokey, getevent, getkey, getxy, millisecs, os, overlay, ovtable, sleep, sound
from ._user import error, exit, getstring, help, note, query, savechanges, show, warn
from ._view import autoupdate, fit, fitsel, getmag, getpos, getview, setmag, setpos, setview, update, visrect
from ._view import getcolor, getcolors, getcursor, getoption, setcolor, setcolors, setcursor, setoption, settitle
