package io.addrmatch.kg.compound;

import io.addrmatch.core.text.Marker;
import io.addrmatch.core.text.Tokens;

/** The anatomy of a compound's name: a stem, then perhaps a suffix such as 小区 and a part such as 二区 or 北区. */
public final class CompoundNames {
    private static final int SHORTEST_STEM = 2;

    private CompoundNames() {}

    /** Returns how many tokens come before the name's part, or its length if it has none. */
    public static int lengthWithoutPart(Tokens name) {
        for (int i = SHORTEST_STEM; i < name.size(); i++) {
            if (i + partLength(name, i) == name.size()
                    && (!Marker.ROAD.isAt(name, i - 1) || Marker.COMPOUND.isAt(name, i - 1))) {
                return i;
            }
        }
        return name.size();
    }

    /** Returns how many tokens come before the name's part and a suffix of two characters or 村. */
    public static int stemLength(Tokens name) {
        int end = lengthWithoutPart(name);
        int suffix = Marker.COMPOUND.lengthBefore(name, end);
        boolean droppable = suffix > 1 || Marker.VILLAGE.isAt(name, end - 1);
        return droppable && end - suffix >= SHORTEST_STEM ? end - suffix : end;
    }

    /** Returns a name without its 小区, 社区 or 村, or no tokens if it has none or a road's name would be left. */
    static Tokens withoutPlainSuffix(Tokens name) {
        int end = name.size() - Marker.PLAIN_COMPOUND.lengthBefore(name, name.size());
        boolean road = Marker.ROAD.isAt(name, end - 1) && !Marker.COMPOUND.isAt(name, end - 1);
        return end == name.size() || end < SHORTEST_STEM || road ? Tokens.EMPTY : name.slice(0, end);
    }

    /** Returns the length of a part such as 二区, 甲5号院 or 北区 at a position, or 0. */
    static int partLength(Tokens text, int start) {
        int end = start + Marker.PREFIX.lengthAt(text, start);
        int labels = end;
        while (text.isLabel(end)) {
            end++;
        }
        boolean compass = end == labels
                && Marker.ROAD_MODIFIER.isAt(text, end)
                && end + 1 < text.size()
                && text.symbol(end + 1) == '区';
        end += compass ? 1 : 0;
        return end > labels && Marker.PART.isAt(text, end) ? end + Marker.PART.lengthAt(text, end) - start : 0;
    }
}
