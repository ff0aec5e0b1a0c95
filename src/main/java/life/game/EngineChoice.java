package life.game;

import life.engine.Engine;

/** The engines that the user can choose between. All give the same boards. */
public enum EngineChoice {
    AUTOMATIC,
    TILES,
    HASH_LIFE;

    Engine create() {
        return switch (this) {
            case AUTOMATIC -> Engine.automatic();
            case TILES -> Engine.tiles();
            case HASH_LIFE -> Engine.hashLife();
        };
    }
}
