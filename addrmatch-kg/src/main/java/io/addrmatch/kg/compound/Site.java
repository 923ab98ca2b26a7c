package io.addrmatch.kg.compound;

import io.addrmatch.Compound;
import org.jspecify.annotations.Nullable;

/**
 * Something that a built graph can choose: a compound, a village or a township.
 *
 * @param node the division itself or, for a compound, the one that it is linked under
 * @param key what its vector is stored under
 */
public record Site(
        Kind kind,
        int node,
        String key,
        String name,
        @Nullable Compound compound) {

    /** Sites compete only with those of their own kind: a village and a compound of one name can both be right. */
    public enum Kind {
        COMPOUND(0),
        VILLAGE(1),
        TOWNSHIP(2);

        final int group;

        Kind(int group) {
            this.group = group;
        }
    }

    @Override
    public String toString() {
        return "Site[" + key + "]";
    }
}
