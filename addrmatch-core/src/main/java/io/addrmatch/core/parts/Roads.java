package io.addrmatch.core.parts;

import io.addrmatch.Part.Kind;
import io.addrmatch.core.text.DoorSpan;
import io.addrmatch.core.text.EnglishDoors;
import io.addrmatch.core.text.Marker;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Tokens;

/** Labels the one road of an address: the first that has a house number, or else the first. */
final class Roads {
    private static final int LONGEST_NAME = 3;
    private static final int USUAL_NAME = 2;
    private static final int LONGEST_EXTENSION = 3;
    private static final int LARGEST_ROUTE = 999;

    private Roads() {}

    static void label(Labelling text) {
        Tokens tokens = text.tokens;
        int bestStart = -1;
        int bestEnd = -1;
        boolean letters = false;
        boolean inside = false;
        for (int i = 0; i < tokens.size(); i++) {
            letters |= tokens.isLetter(i);
            int end = text.isFree(i) && Marker.ROAD.isAt(tokens, i) ? roadEnd(text, i) : -1;
            int start = end < 0 ? i : roadStart(text, i);
            inside |= i > 0 && tokens.isLabel(i - 1) && Marker.INTERIOR.isAt(tokens, i);
            // Behind a building, or with only a number for its name, a road needs a house number to be believed.
            boolean doubtful = inside
                    || (tokens.isDigits(start) && end - start <= 3 && Marker.HIGHWAY.lengthBefore(tokens, end) == 0);
            if (start < i && ((bestStart < 0 && !doubtful) || hasNumber(tokens, end))) {
                bestStart = bestEnd > start && bestEnd < i - 1 ? bestEnd : start;
                bestEnd = end;
                if (hasNumber(tokens, end)) {
                    break;
                }
            }
            i = Math.max(i, end - 1);
        }
        if (bestStart >= 0) {
            text.label(Kind.ROAD, bestStart, bestEnd);
        } else if (letters) {
            labelEnglish(text);
        }
    }

    /** A street has no sure start, so it gets one word of name, and a second if that one is only "North" or "Hill". */
    private static void labelEnglish(Labelling text) {
        Tokens tokens = text.tokens;
        for (DoorSpan door : EnglishDoors.find(tokens)) {
            int suffix = tokens.wordStart(door.to() - 1);
            if (suffix > door.split() && Marker.STREET.isAt(tokens, suffix)) {
                text.label(Kind.ROAD_NUMBER, door.from(), door.split());
                int start = tokens.wordStart(suffix - 1);
                boolean qualifier = Marker.STREET.isAt(tokens, start) || Marker.STREET_PART.isAt(tokens, start);
                text.label(
                        Kind.ROAD, qualifier && start > door.split() ? tokens.wordStart(start - 1) : start, door.to());
                return;
            }
        }
    }

    /** Returns the end of the road whose suffix is at a position, with any branch or section, or -1 if it is none. */
    private static int roadEnd(Labelling text, int suffix) {
        Tokens tokens = text.tokens;
        int end = suffix + Marker.ROAD.lengthAt(tokens, suffix);
        boolean otherWord = Marker.NOT_A_ROAD.lengthBefore(tokens, end) > 0 || Marker.NOT_A_ROAD.isAt(tokens, suffix);
        boolean doubtful = Marker.WEAK_ROAD.isAt(tokens, suffix) && Marker.HIGHWAY.lengthBefore(tokens, end) == 0;
        if (otherWord
                || (doubtful && !hasNumber(tokens, end))
                || (tokens.isDigits(suffix - 1) && Marker.LANE.isAt(tokens, suffix))) {
            return -1;
        }
        for (int at = end; at <= end + LONGEST_EXTENSION && text.isFree(at) && !tokens.gapBefore(at); at++) {
            boolean numberedLane = tokens.isDigits(at - 1) && tokens.symbol(at) != '段';
            if (Marker.ROAD.isAt(tokens, at)
                    && !Marker.NOT_A_ROAD.isAt(tokens, at)
                    && !numberedLane
                    && tokens.symbol(at) != '里'
                    && (at > end || !Marker.LANE.isAt(tokens, at))) {
                end = at + Marker.ROAD.lengthAt(tokens, at);
            } else if (!tokens.isNumber(at) && !Marker.ROAD_MODIFIER.isAt(tokens, at)) {
                break;
            }
        }
        return end;
    }

    /** Goes back to a boundary. What is too long for a road's name is more often an area's and a road's of two. */
    private static int roadStart(Labelling text, int suffix) {
        Tokens tokens = text.tokens;
        int start = suffix;
        int naming = 0;
        int shortStart = suffix;
        while (naming <= LONGEST_NAME && canPrecede(text, start, suffix)) {
            start--;
            if (!tokens.isNumber(start) && !Marker.ROAD_MODIFIER.isAt(tokens, start) && ++naming == USUAL_NAME) {
                shortStart = start;
            }
        }
        return naming > LONGEST_NAME ? shortStart : start;
    }

    /** The 8号 of 8号大街 and the 104 of 104国道 are part of the name. Any other number is somebody's door or room. */
    private static boolean canPrecede(Labelling text, int start, int suffix) {
        Tokens tokens = text.tokens;
        int before = start - 1;
        if (tokens.gapBefore(start) || !text.isFree(before) || tokens.isLetter(before) || tokens.isDash(before)) {
            return false;
        }
        if (tokens.isNumber(before)) {
            boolean route = start == suffix || Marker.HIGHWAY.isAt(tokens, start) || Marker.DOOR.isAt(tokens, start);
            return Symbols.value(tokens.symbol(before)) <= LARGEST_ROUTE && (route || !tokens.isDigits(before));
        }
        if (Marker.DOOR.isAt(tokens, before) && tokens.isNumber(before - 1)) {
            return suffix - start <= 1 && !Marker.ROAD.isAt(tokens, before - 2);
        }
        int interior = Marker.INTERIOR.lengthBefore(tokens, start);
        boolean boundary =
                Marker.ROAD_BOUNDARY.lengthBefore(tokens, start) > 0 && suffix - start >= 2 && text.isFree(before - 1);
        return !boundary && !(interior > 0 && tokens.isLabel(before - interior));
    }

    private static boolean hasNumber(Tokens tokens, int start) {
        int at = Marker.PREFIX.isAt(tokens, start) ? start + 1 : start;
        return tokens.isDigits(at) || (tokens.isNumber(at) && Marker.DOOR.isAt(tokens, at + 1));
    }
}
