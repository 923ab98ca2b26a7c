package io.addrmatch.core.matching;

import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;

/** The anatomy of an estate's name: a stem, then perhaps a suffix such as 小区 and a part such as 二区 or 北区. */
public final class EstateNames {
    private static final int SHORTEST_STEM = 2;

    private EstateNames() {}

    /** Returns how many tokens come before the name's part, or its length if it has none. */
    public static int lengthWithoutPart(Tokens name) {
        for (int i = SHORTEST_STEM; i < name.size(); i++) {
            if (i + partLength(name, i) == name.size()
                    && (!WordClass.ROAD.isAt(name, i - 1) || WordClass.COMPOUND.isAt(name, i - 1))) {
                return i;
            }
        }
        return name.size();
    }

    /** Returns how many tokens come before the name's part and a suffix of two characters or 村. */
    public static int stemLength(Tokens name) {
        int end = lengthWithoutPart(name);
        int suffix = WordClass.COMPOUND.lengthBefore(name, end);
        boolean droppable = suffix > 1 || WordClass.VILLAGE.isAt(name, end - 1);
        return droppable && end - suffix >= SHORTEST_STEM ? end - suffix : end;
    }

    /** Returns a name without its 小区, 社区 or 村, or no tokens if it has none or a road's name would be left. */
    public static Tokens withoutPlainSuffix(Tokens name) {
        int end = name.size() - WordClass.PLAIN_COMPOUND.lengthBefore(name, name.size());
        boolean road = WordClass.ROAD.isAt(name, end - 1) && !WordClass.COMPOUND.isAt(name, end - 1);
        return end == name.size() || end < SHORTEST_STEM || road ? Tokens.EMPTY : name.slice(0, end);
    }

    /** Returns how many tokens come before a suffix that tells a kind of estate, as 公寓 and 苑 do, or the name's length if none does. */
    public static int lengthBeforeKind(Tokens name) {
        int end = lengthWithoutPart(name);
        int start = end - WordClass.COMPOUND.lengthBefore(name, end);
        return start >= SHORTEST_STEM && start < end && !WordClass.PLAIN_COMPOUND.covers(name, start, end)
                ? start
                : name.size();
    }

    /** Returns whether such a suffix of two characters or more stands at a position. One character may be a typo, or part of the name. */
    public static boolean hasKindAt(Tokens text, int start) {
        return WordClass.COMPOUND.lengthAt(text, start) > 1 && !WordClass.PLAIN_COMPOUND.isAt(text, start);
    }

    /** Returns the length of a part such as 二区, 甲5号院 or 北区 at a position, or 0. */
    static int partLength(Tokens text, int start) {
        int end = start + (text.isLabel(start + 1) ? WordClass.PREFIX.lengthAt(text, start) : 0);
        int labels = end;
        while (text.isLabel(end)) {
            end++;
        }
        boolean compass = end == labels
                && (WordClass.ROAD_MODIFIER.isAt(text, end) || WordClass.PREFIX.isAt(text, end))
                && WordClass.DISTRICT.covers(text, end + 1, end + 2);
        end += compass ? 1 : 0;
        return end > labels && WordClass.PART.isAt(text, end) ? end + WordClass.PART.lengthAt(text, end) - start : 0;
    }
}
