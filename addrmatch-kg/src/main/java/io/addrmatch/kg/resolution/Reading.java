package io.addrmatch.kg.resolution;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One path through the graph, and how well it explains a text.
 *
 * @param node where the path ends
 * @param score log-odds against a text that names nothing
 * @param used the mentions that it explains, in the order of the text. A name that is said twice is there twice.
 */
public record Reading(int node, float score, List<Mention> used) {

    /** Returns the first mention of a node, if the text has one. */
    public @Nullable Mention mentionOf(int wanted) {
        for (Mention mention : used) {
            if (mention.node() == wanted) {
                return mention;
            }
        }
        return null;
    }

    /** Returns whether this reading uses another name straight after a mention. */
    public boolean goesOnAfter(Mention mention) {
        for (Mention other : used) {
            if (other.from() == mention.next()) {
                return true;
            }
        }
        return false;
    }
}
