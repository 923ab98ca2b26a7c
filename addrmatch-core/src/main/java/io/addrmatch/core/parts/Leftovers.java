package io.addrmatch.core.parts;

import io.addrmatch.Part.Kind;
import io.addrmatch.core.text.Marker;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Tokens;

/** Sorts what no other rule has labelled into compounds' names, people's names and the rest. */
final class Leftovers {
    private static final int SHORTEST_NAME = 2;
    private static final int LONGEST_NAME = 16;
    private static final int PERSON_AND_PLACE = 5;
    private static final int LARGEST_NUMBER_IN_A_NAME = 99;

    private static final Marker.Group ENDINGS = Marker.Group.of(Marker.COMPOUND, Marker.PART);

    private Leftovers() {}

    static void label(Labelling text) {
        boolean inside = false;
        int runEnd = 0;
        int named = 0;
        int i = 0;
        while (i < text.tokens.size()) {
            Kind kind = text.kind(i);
            if (kind != null) {
                inside |= kind == Kind.BUILDING || kind == Kind.UNIT || kind == Kind.FLOOR || kind == Kind.ROOM;
                i++;
                continue;
            }
            // Both ends hold for every later position before them, so a long run is read once.
            runEnd = i < runEnd ? runEnd : text.runEnd(i);
            named = i < named ? named : namedEnd(text.tokens, i, runEnd);
            i = labelNext(text, i, named, runEnd, inside);
        }
    }

    /** Returns the end of the tokens that could all be in a name. */
    private static int namedEnd(Tokens tokens, int start, int runEnd) {
        int end = start;
        while (end < runEnd && canBeInAName(tokens, end)) {
            end++;
        }
        return end;
    }

    /** Labels the first thing in a run, and returns its end. Once inside a building, only a clear suffix counts. */
    private static int labelNext(Labelling text, int start, int named, int runEnd, boolean inside) {
        Tokens tokens = text.tokens;
        boolean beforeBuilding = text.kind(runEnd) == Kind.BUILDING && !tokens.gapBefore(runEnd);
        boolean village = Marker.VILLAGE.isAt(tokens, runEnd - 1);
        if (People.isName(tokens, start, runEnd)
                && !village
                && !(beforeBuilding && Marker.COMPOUND.isAt(tokens, runEnd - 1))) {
            text.label(Kind.PERSON, start, runEnd);
            return runEnd;
        }

        int end = compoundEnd(text, start, named, inside);
        if (end == start
                && named == runEnd
                && beforeBuilding
                && !inside
                && text.kind(start - 1) != Kind.COMPOUND
                && !People.opensWithName(tokens, start, runEnd)) {
            end = runEnd;
        }
        text.label(
                end > start && isPlausible(tokens, start, end) ? Kind.COMPOUND : Kind.REST,
                start,
                end > start ? end : runEnd);
        return end > start ? end : runEnd;
    }

    /** Ends at the first suffix, and takes in those that follow it at once, as in 南里二区 or 花园小区. */
    private static int compoundEnd(Labelling text, int start, int limit, boolean inside) {
        Tokens tokens = text.tokens;
        boolean continues = text.kind(start - 1) == Kind.COMPOUND || text.kind(start - 1) == Kind.ROAD;
        int end = start;
        for (int i = start; i < limit && (end == start || i <= end + 1); i++) {
            if (!ENDINGS.mayStartAt(tokens, i)) {
                continue;
            }
            int suffix = Marker.COMPOUND.lengthAt(tokens, i);
            boolean labelled = i > start && (tokens.isLabel(i - 1) || Marker.ROAD_MODIFIER.isAt(tokens, i - 1));
            int part = labelled ? Marker.PART.lengthAt(tokens, i) : 0;
            boolean enoughName = i - start >= SHORTEST_NAME || (continues && (part > 0 || i == start));
            int length = Math.max(suffix, part);
            if (length > (inside ? 1 : 0)
                    && enoughName
                    && i + length <= limit
                    && (end == start || i == end || labelled)) {
                end = i + length;
                i = end - 1;
            }
        }
        return end;
    }

    /** Turns down a sentence, and a name that is long enough to be a person's and a compound's together. */
    private static boolean isPlausible(Tokens tokens, int start, int end) {
        for (int i = start; i < end; i++) {
            if (Marker.NOT_IN_A_NAME.isAt(tokens, i) || startsPerson(tokens, i, end)) {
                return false;
            }
        }
        return end - start <= LONGEST_NAME;
    }

    private static boolean startsPerson(Tokens tokens, int i, int end) {
        return end - i >= PERSON_AND_PLACE && People.hasCommonSurname(tokens, i);
    }

    private static boolean canBeInAName(Tokens tokens, int i) {
        if (tokens.isLetter(i)) {
            return !tokens.gapBefore(tokens.wordEnd(i));
        }
        if (!tokens.isNumber(i)) {
            return !tokens.isDash(i);
        }
        return Marker.PART.isAt(tokens, i + 1)
                || (!tokens.isDigits(i) && Symbols.value(tokens.symbol(i)) <= LARGEST_NUMBER_IN_A_NAME);
    }
}
