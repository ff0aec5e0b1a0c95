package life.game;

import life.concurrent.MemoryBudget;
import life.engine.Engine;

/** The engines that the user can choose between. All give the same boards. */
public enum EngineChoice {
    AUTOMATIC,
    TILES,
    HASH_LIFE;

    /** A new engine for one analysis or export, whatever the user has chosen for the game. */
    public static Engine newAnalysisEngine(MemoryBudget memory) {
        return Engine.automatic(memory.analysisBytes());
    }

    /** {@link Engine#hashLife()} limits itself to a third of the heap, which is also the budget's share. */
    Engine create(MemoryBudget memory) {
        return switch (this) {
            case AUTOMATIC -> Engine.automatic(memory.engineBytes());
            case TILES -> Engine.tiles(memory.engineBytes());
            case HASH_LIFE -> Engine.hashLife();
        };
    }
}
