#Signature file v4.1
#Version 

CLSS public java.io.IOException
cons public init()
cons public init(java.lang.String)
cons public init(java.lang.String,java.lang.Throwable)
cons public init(java.lang.Throwable)
supr java.lang.Exception
hfds serialVersionUID

CLSS public abstract interface java.io.Serializable

CLSS public abstract interface java.lang.Comparable<%0 extends java.lang.Object>
meth public abstract int compareTo({java.lang.Comparable%0})

CLSS public abstract java.lang.Enum<%0 extends java.lang.Enum<{java.lang.Enum%0}>>
cons protected init(java.lang.String,int)
innr public final static EnumDesc
intf java.io.Serializable
intf java.lang.Comparable<{java.lang.Enum%0}>
intf java.lang.constant.Constable
meth protected final java.lang.Object clone() throws java.lang.CloneNotSupportedException
meth protected final void finalize()
meth public final boolean equals(java.lang.Object)
meth public final int compareTo({java.lang.Enum%0})
meth public final int hashCode()
meth public final int ordinal()
meth public final java.lang.Class<{java.lang.Enum%0}> getDeclaringClass()
meth public final java.lang.String name()
meth public final java.util.Optional<java.lang.Enum$EnumDesc<{java.lang.Enum%0}>> describeConstable()
meth public java.lang.String toString()
meth public static <%0 extends java.lang.Enum<{%%0}>> {%%0} valueOf(java.lang.Class<{%%0}>,java.lang.String)
supr java.lang.Object
hfds name,ordinal

CLSS public java.lang.Exception
cons protected init(java.lang.String,java.lang.Throwable,boolean,boolean)
cons public init()
cons public init(java.lang.String)
cons public init(java.lang.String,java.lang.Throwable)
cons public init(java.lang.Throwable)
supr java.lang.Throwable
hfds serialVersionUID

CLSS public java.lang.Object
cons public init()
meth protected java.lang.Object clone() throws java.lang.CloneNotSupportedException
meth protected void finalize() throws java.lang.Throwable
meth public boolean equals(java.lang.Object)
meth public final java.lang.Class<?> getClass()
meth public final void notify()
meth public final void notifyAll()
meth public final void wait() throws java.lang.InterruptedException
meth public final void wait(long) throws java.lang.InterruptedException
meth public final void wait(long,int) throws java.lang.InterruptedException
meth public int hashCode()
meth public java.lang.String toString()

CLSS public abstract java.lang.Record
cons protected init()
meth public abstract boolean equals(java.lang.Object)
meth public abstract int hashCode()
meth public abstract java.lang.String toString()
supr java.lang.Object

CLSS public java.lang.Throwable
cons protected init(java.lang.String,java.lang.Throwable,boolean,boolean)
cons public init()
cons public init(java.lang.String)
cons public init(java.lang.String,java.lang.Throwable)
cons public init(java.lang.Throwable)
intf java.io.Serializable
meth public final java.lang.Throwable[] getSuppressed()
meth public final void addSuppressed(java.lang.Throwable)
meth public java.lang.StackTraceElement[] getStackTrace()
meth public java.lang.String getLocalizedMessage()
meth public java.lang.String getMessage()
meth public java.lang.String toString()
meth public java.lang.Throwable fillInStackTrace()
meth public java.lang.Throwable getCause()
meth public java.lang.Throwable initCause(java.lang.Throwable)
meth public void printStackTrace()
meth public void printStackTrace(java.io.PrintStream)
meth public void printStackTrace(java.io.PrintWriter)
meth public void setStackTrace(java.lang.StackTraceElement[])
supr java.lang.Object
hfds CAUSE_CAPTION,EMPTY_THROWABLE_ARRAY,NULL_CAUSE_MESSAGE,SELF_SUPPRESSION_MESSAGE,SUPPRESSED_CAPTION,SUPPRESSED_SENTINEL,UNASSIGNED_STACK,backtrace,cause,depth,detailMessage,serialVersionUID,stackTrace,suppressedExceptions
hcls PrintStreamOrWriter,SentinelHolder,WrappedPrintStream,WrappedPrintWriter

CLSS public abstract interface java.lang.constant.Constable
meth public abstract java.util.Optional<? extends java.lang.constant.ConstantDesc> describeConstable()

CLSS public final life.core.Board
meth public !varargs static life.core.Board fromRows(int[][])
meth public boolean equals(java.lang.Object)
meth public boolean isAlive(life.core.Point)
meth public boolean isBackgroundAlive()
meth public boolean isEmpty()
meth public int hashCode()
meth public int[][] toRows()
meth public java.lang.String toPicture()
meth public java.lang.String toString()
meth public java.math.BigInteger population()
meth public java.util.Optional<life.core.Box> bounds()
meth public java.util.stream.Stream<life.core.Point> liveCells()
meth public life.core.Board next()
meth public life.core.Board translated(long,long)
meth public life.core.Board with(life.core.Point,boolean)
meth public life.core.Board withEdges(life.core.Edges)
meth public life.core.Board withRandom(life.core.Box,double,java.util.random.RandomGenerator)
meth public life.core.Board withRule(life.core.Rule)
meth public life.core.Board withTree(life.core.tree.Quadtree)
meth public life.core.Edges edges()
meth public life.core.Rule rule()
meth public life.core.tree.Quadtree tree()
meth public static life.core.Board empty(life.core.Edges)
meth public static life.core.Board fromPicture(java.lang.String)
supr java.lang.Object
hfds backgroundAlive,cells,edges,rule

CLSS public final life.core.Box
cons public init(long,long,long,long)
meth public boolean contains(life.core.Box)
meth public boolean contains(life.core.Point)
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public java.util.Optional<life.core.Box> intersection(life.core.Box)
meth public life.core.Box translated(long,long)
meth public life.core.Box union(life.core.Box)
meth public life.core.Point centre()
meth public life.core.tree.Quadtree toTree()
meth public long bottom()
meth public long height()
meth public long right()
meth public long width()
meth public long x()
meth public long y()
meth public static java.util.Optional<life.core.Box> around(life.core.tree.Quadtree)
meth public static life.core.Box spanning(life.core.Point,life.core.Point)
supr java.lang.Record
hfds height,width,x,y

CLSS public final life.core.Cell
meth public static life.core.Prognosis prognosis(boolean,int)
meth public static life.core.Prognosis prognosis(life.core.Rule,life.core.MooreNeighbourhood)
supr java.lang.Object

CLSS public final life.core.Edges
fld public final static int MAX_SIZE = 2000000000
fld public final static life.core.Edges INFINITE
innr public final static !enum Kind
meth public boolean equals(java.lang.Object)
meth public boolean isFinite()
meth public boolean isInfinite()
meth public int hashCode()
meth public int height()
meth public int width()
meth public java.lang.String toString()
meth public java.util.Optional<life.core.Point> locate(life.core.Point)
meth public life.core.Box box()
meth public life.core.Edges resized(int,int)
meth public life.core.Edges$Kind kind()
meth public static life.core.Edges parse(java.lang.String)
meth public static life.core.Edges walls(int,int)
meth public static life.core.Edges wrap(int,int)
supr java.lang.Object
hfds box,height,kind,sides,topAndBottom,width
hcls Seam

CLSS public final static !enum life.core.Edges$Kind
 outer life.core.Edges
fld public final static life.core.Edges$Kind CROSS_SURFACE
fld public final static life.core.Edges$Kind INFINITE
fld public final static life.core.Edges$Kind KLEIN_BOTTLE
fld public final static life.core.Edges$Kind SPHERE
fld public final static life.core.Edges$Kind WALLS
fld public final static life.core.Edges$Kind WRAP
meth public static life.core.Edges$Kind valueOf(java.lang.String)
meth public static life.core.Edges$Kind[] values()
supr java.lang.Enum<life.core.Edges$Kind>

CLSS public final life.core.Moment
cons public init(life.core.Board,long)
fld public final static long MAX_GENERATION = 1000000000000000000
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public life.core.Board board()
meth public life.core.Moment next()
meth public life.core.Moment with(life.core.Board)
meth public long generation()
supr java.lang.Record
hfds board,generation

CLSS public final life.core.MooreNeighbourhood
cons public init(int)
meth public boolean isAlive(int,int)
meth public boolean isCentreAlive()
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public int bits()
meth public int liveNeighbours()
meth public life.core.MooreNeighbourhood inverted()
meth public static java.util.stream.Stream<life.core.MooreNeighbourhood> all()
meth public static life.core.MooreNeighbourhood of(life.core.Board,life.core.Point)
supr java.lang.Record
hfds CENTRE,COUNT,bits

CLSS public final !enum life.core.NamedRule
fld public final static life.core.NamedRule ANNEAL
fld public final static life.core.NamedRule ANTI_LIFE
fld public final static life.core.NamedRule CORAL
fld public final static life.core.NamedRule DAY_AND_NIGHT
fld public final static life.core.NamedRule DIAMOEBA
fld public final static life.core.NamedRule FREDKIN
fld public final static life.core.NamedRule HIGH_LIFE
fld public final static life.core.NamedRule LIFE
fld public final static life.core.NamedRule LIFE_WITHOUT_DEATH
fld public final static life.core.NamedRule LONG_LIFE
fld public final static life.core.NamedRule MAZE
fld public final static life.core.NamedRule MORLEY
fld public final static life.core.NamedRule PERSIAN_RUG
fld public final static life.core.NamedRule PLOW_WORLD
fld public final static life.core.NamedRule REPLICATOR
fld public final static life.core.NamedRule SEEDS
fld public final static life.core.NamedRule THREE_FOUR_LIFE
fld public final static life.core.NamedRule TWO_BY_TWO
fld public final static life.core.NamedRule T_LIFE
meth public java.lang.String summary()
meth public java.lang.String title()
meth public life.core.Rule rule()
meth public static java.util.Optional<life.core.NamedRule> of(life.core.Rule)
meth public static life.core.NamedRule valueOf(java.lang.String)
meth public static life.core.NamedRule[] values()
supr java.lang.Enum<life.core.NamedRule>
hfds notation,summary,title

CLSS public final life.core.Outline
meth public static java.util.List<life.core.Point> trace(java.util.Set<life.core.Point>)
supr java.lang.Object
hfds CLOCKWISE,SCAN
hcls Step

CLSS public final life.core.Point
cons public init(long,long)
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public life.core.Point plus(long,long)
meth public long x()
meth public long y()
supr java.lang.Record
hfds x,y

CLSS public final !enum life.core.Prognosis
fld public final static life.core.Prognosis BARREN
fld public final static life.core.Prognosis BORN
fld public final static life.core.Prognosis LONELY
fld public final static life.core.Prognosis OVERCROWDED
fld public final static life.core.Prognosis SURVIVES
meth public boolean isAlive()
meth public static life.core.Prognosis valueOf(java.lang.String)
meth public static life.core.Prognosis[] values()
supr java.lang.Enum<life.core.Prognosis>

CLSS public final life.core.Rule
fld public final static life.core.Rule LIFE
meth public boolean backgroundAt(long)
meth public boolean equals(java.lang.Object)
meth public boolean givesLife(life.core.MooreNeighbourhood)
meth public boolean isLifeLike()
meth public int hashCode()
meth public java.lang.String toString()
meth public life.core.Rule against(boolean)
meth public static life.core.Rule of(java.util.function.Predicate<life.core.MooreNeighbourhood>)
meth public static life.core.Rule parse(java.lang.String)
supr java.lang.Object
hfds largestSurvivableCrowd,table

CLSS abstract interface life.core.package-info

CLSS public abstract interface life.engine.Engine
meth public abstract life.core.Moment advance(life.core.Moment,long,life.engine.Watcher)
meth public life.core.Moment advance(life.core.Moment,long)
meth public static life.engine.Engine automatic()
meth public static life.engine.Engine hashLife()
meth public static life.engine.Engine tiles()

CLSS public abstract interface life.engine.Watcher
fld public final static life.engine.Watcher NONE
meth public abstract boolean isCancelled()
meth public long sampleInterval()
meth public void reached(long)
meth public void sampled(long,java.math.BigInteger)

CLSS abstract interface life.engine.package-info

CLSS public final life.format.Apgcode
meth public static boolean looksLike(java.lang.String)
meth public static java.lang.String encode(java.util.Collection<life.core.Board>)
meth public static life.core.Board decode(java.lang.String) throws life.format.PatternException
supr java.lang.Object
hfds DIGITS,LONG_GAP,STRIP,WITHOUT_CELLS

CLSS public final life.format.Description
cons public init(java.lang.String,java.lang.String,java.util.List<java.lang.String>)
fld public final static life.format.Description NONE
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public java.lang.String author()
meth public java.lang.String name()
meth public java.util.List<java.lang.String> comments()
supr java.lang.Record
hfds author,comments,name

CLSS public final !enum life.format.Format
fld public final static life.format.Format LIFE_106
fld public final static life.format.Format MACROCELL
fld public final static life.format.Format PLAINTEXT
fld public final static life.format.Format RLE
meth public java.lang.String extension()
meth public java.lang.String title()
meth public java.util.List<java.lang.String> losses(life.format.Pattern)
meth public static java.util.Optional<life.format.Format> of(java.nio.file.Path)
meth public static life.format.Format valueOf(java.lang.String)
meth public static life.format.Format[] values()
supr java.lang.Enum<life.format.Format>
hfds extension,title

CLSS public final life.format.Pattern
cons public init(life.core.Moment,life.format.Description)
meth public final boolean equals(java.lang.Object)
meth public final int hashCode()
meth public final java.lang.String toString()
meth public life.core.Board board()
meth public life.core.Moment moment()
meth public life.format.Description description()
meth public static life.format.Pattern of(life.core.Board)
supr java.lang.Record
hfds description,moment

CLSS public final life.format.PatternException
meth public java.util.Optional<life.format.Reading> enlarged()
supr java.io.IOException
hfds enlarged,serialVersionUID

CLSS public final life.format.PatternReader
cons public init()
meth public life.format.PatternReader withProgress(java.util.function.DoubleConsumer)
meth public life.format.PatternReader withRule(java.lang.String)
meth public life.format.Reading parse(java.lang.String) throws java.io.IOException
meth public life.format.Reading read(java.io.InputStream) throws java.io.IOException
meth public life.format.Reading read(java.nio.file.Path) throws java.io.IOException
supr java.lang.Object
hfds progress,rule

CLSS public final life.format.PatternWriter
meth public static java.lang.String toText(life.format.Pattern,life.format.Format)
meth public static void write(life.format.Pattern,java.nio.file.Path) throws java.io.IOException
meth public static void write(life.format.Pattern,life.format.Format,java.io.OutputStream) throws java.io.IOException
supr java.lang.Object

CLSS public final life.format.Reading
meth public boolean isWhole()
meth public java.util.List<java.lang.String> notices()
meth public java.util.Optional<life.format.Format> format()
meth public life.format.Pattern pattern()
supr java.lang.Object
hfds format,notices,pattern,whole

CLSS abstract interface life.format.package-info

