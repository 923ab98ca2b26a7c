package io.addrmatch.core.reading;

import io.addrmatch.core.text.WordClass;

/** The generic endings of the names in a text: the 西二街 of 天和西二街, and the 花园二期 of 听澜花园二期. Positions are units. */
final class Endings {
    /** How many values {@link #classBefore} has. */
    static final int CLASSES = 8;

    private static final int MOST_MODIFIERS = 3;
    private static final int LONGEST_ROAD_CLASS = 4;
    private static final int LONGEST_STEM = 4;
    private static final int FARTHEST_ENDING = 8;
    private static final long ROADS = WordClass.setOf(WordClass.ROAD, WordClass.STREET);
    private static final long MODIFIERS = WordClass.setOf(WordClass.ROAD_MODIFIER, WordClass.STREET_PART);
    private static final long SUFFIXES = WordClass.setOf(
            WordClass.PROVINCE,
            WordClass.CITY,
            WordClass.DISTRICT,
            WordClass.TOWNSHIP,
            WordClass.VILLAGE,
            WordClass.COMPOUND,
            WordClass.PART,
            WordClass.CAMPUS,
            WordClass.BUSINESS,
            WordClass.TITLE);

    /** For each position, the length of the suffix before it, and of the whole ending. */
    private final int[] suffixes;

    private final int[] lengths;
    private final boolean[] ofRoad;

    Endings(Units units, Matches matches) {
        suffixes = new int[units.size + 1];
        lengths = new int[units.size + 1];
        ofRoad = new boolean[units.size + 1];
        // Matches come in the order of their starts, so the first to end at a position is the longest.
        for (Matches.Match match : matches.all()) {
            if (suffixes[match.to()] == 0 && match.word().isAny(ROADS | SUFFIXES)) {
                boolean road = match.word().isAny(ROADS);
                int start = match.from();
                while ((road || match.word().is(WordClass.PART))
                        && match.from() - start < MOST_MODIFIERS
                        && !(start < match.from() && suffixes[start] > 0)
                        && isModifier(units, matches, start - 1)) {
                    start--;
                }
                suffixes[match.to()] = match.length();
                lengths[match.to()] =
                        match.to() - start + (ofRoad[start] == road && start < match.from() ? lengths[start] : 0);
                ofRoad[match.to()] = road;
            }
        }
    }

    /** Returns 0 where no ending comes before a position, and else a number for its kind and its length. */
    int classBefore(int end) {
        return ofRoad[end]
                ? Math.min(lengths[end], LONGEST_ROAD_CLASS)
                : lengths[end] == 0 ? 0 : Math.min(LONGEST_ROAD_CLASS + lengths[end], CLASSES - 1);
    }

    /** Returns whether a range is nothing but an ending, with its suffix whole. */
    boolean isEnding(int from, int to) {
        return to - from >= suffixes[to] && to - from <= lengths[to];
    }

    /** Returns how many units lie between a position and the next ending, up to {@link #LONGEST_STEM}, or -1 if none is near. */
    int stemAfter(int start) {
        for (int end = start + 1; end < Math.min(lengths.length, start + FARTHEST_ENDING + 1); end++) {
            if (suffixes[end] > 0) {
                return Math.max(0, Math.min(LONGEST_STEM, end - suffixes[end] - start));
            }
        }
        return -1;
    }

    private static boolean isModifier(Units units, Matches matches, int unit) {
        return units.isNumber(unit)
                || units.type(unit) == Units.Type.CODE
                || matches.single(unit).isAny(MODIFIERS);
    }
}
