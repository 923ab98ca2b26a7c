package io.addrmatch.core.parts;

import io.addrmatch.Part.Kind;
import io.addrmatch.core.text.Marker;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Tokens;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Labels house numbers, buildings, units, floors and rooms, from left to right. */
final class Numbers {
    private static final int LONGEST_CODE = 2;

    /** Allows for 北侧 or 甲 between a road and its number. */
    private static final int FARTHEST_FROM_ROAD = 3;

    private final Labelling text;
    private final Tokens tokens;
    private final Set<Kind> seen = EnumSet.noneOf(Kind.class);

    private Numbers(Labelling text) {
        this.text = text;
        this.tokens = text.tokens;
    }

    static void label(Labelling text) {
        new Numbers(text).run();
    }

    private void run() {
        int i = 0;
        while (i < tokens.size()) {
            Kind kind = text.kind(i);
            if (kind != null) {
                seen.add(kind);
            }
            if (kind == null
                    && Marker.WING.isAt(tokens, i)
                    && Marker.FLOOR.isAt(tokens, i + 1)
                    && !Marker.COMPOUND.isAt(tokens, i + 2)) {
                label(Kind.BUILDING, i, i + 2);
            }
            boolean starts = kind == null && (!tokens.isIdeograph(i) || Marker.PREFIX.isAt(tokens, i));
            i = Math.max(starts ? part(i) : i, tokens.wordEnd(i));
        }
    }

    /** Labels the part that starts at a position, if any, and returns its end. */
    private int part(int start) {
        int english = Marker.INTERIOR_PREFIX.lengthAt(tokens, start);
        int from = start + english + Marker.PREFIX.lengthAt(tokens, start);
        int end = codeEnd(from);
        if (end == from) {
            return start;
        }
        if (english > 0) {
            return label(Kind.ROOM, start, end);
        }
        if (Marker.PART.isAt(tokens, end)) {
            return end;
        }
        Kind kind = kindOf(from, end);
        if (kind != null) {
            int marked = end + Math.max(1, Marker.INTERIOR.lengthAt(tokens, end));
            return label(kind, start, marked);
        }
        boolean speltDoor =
                text.kind(from - 1) == Kind.ROAD && tokens.isNumber(from) && Symbols.value(tokens.symbol(from)) > 10;
        return tokens.isDigits(end - 1) || tokens.isDigits(from) || speltDoor ? bare(start, end) : end;
    }

    private @Nullable Kind kindOf(int from, int marker) {
        if (!text.isFree(marker)) {
            return null;
        }
        if (Marker.BUILDING.isAt(tokens, marker)) {
            return Kind.BUILDING;
        }
        if (Marker.UNIT.isAt(tokens, marker) && (tokens.symbol(marker) != '门' || seen.contains(Kind.BUILDING))) {
            return Kind.UNIT;
        }
        if (Marker.FLOOR.isAt(tokens, marker)) {
            // In the north, 24楼2单元 is a building.
            return !seen.contains(Kind.BUILDING) && Marker.UNIT.isAt(tokens, codeEnd(marker + 1))
                    ? Kind.BUILDING
                    : Kind.FLOOR;
        }
        if (Marker.ROOM.isAt(tokens, marker)) {
            return Kind.ROOM;
        }
        boolean lane = Marker.LANE.isAt(tokens, marker) && tokens.isDigits(from);
        if (!lane
                && !Marker.DOOR.isAt(tokens, marker)
                && !(Marker.DOOR.soundsAt(tokens, marker)
                        && text.kind(from - 1) == Kind.ROAD
                        && tokens.gapBefore(marker + 1))) {
            return null;
        }
        if (Marker.NOT_A_HOUSE.isAt(tokens, marker + 1) && text.kind(from - 1) != Kind.ROAD) {
            return Kind.REST;
        }
        boolean onRoad = !seen.contains(Kind.ROAD_NUMBER)
                && IntStream.rangeClosed(1, FARTHEST_FROM_ROAD).anyMatch(back -> text.kind(from - back) == Kind.ROAD);
        return isInside() ? Kind.ROOM : onRoad ? Kind.ROAD_NUMBER : Kind.BUILDING;
    }

    /** Reads digits with no marker by where they stand. Three joined by dashes are a building, a unit and a room. */
    private int bare(int start, int end) {
        if (Marker.MEASURE.isAt(tokens, end) && !tokens.gapBefore(end)) {
            return end;
        }
        boolean afterRoad = text.kind(start - 1) == Kind.ROAD;
        if (end - start == 5 && tokens.isDash(start + 1) && tokens.isDash(start + 3) && !isInside()) {
            label(afterRoad ? Kind.ROAD_NUMBER : Kind.BUILDING, start, start + 1);
            label(Kind.SEPARATOR, start + 1, start + 2);
            label(afterRoad ? Kind.BUILDING : Kind.UNIT, start + 2, start + 3);
            label(Kind.SEPARATOR, start + 3, start + 4);
            return label(Kind.ROOM, start + 4, end);
        }
        return afterRoad ? label(Kind.ROAD_NUMBER, start, end) : isInside() ? label(Kind.ROOM, start, end) : end;
    }

    /** Returns the end of a run of numbers and short codes, such as b2, 47之7 or 3-2-101. */
    private int codeEnd(int start) {
        int end = start;
        while (text.isFree(end) && (end == start || !tokens.punctuationBefore(end))) {
            boolean joined = end == start || !tokens.gapBefore(end) || tokens.isLetter(end - 1);
            if (tokens.isNumber(end)
                    && joined
                    && (end == start || tokens.isDigits(end))
                    && !tokens.isNumber(end > start ? end - 1 : -1)) {
                end++;
            } else if (tokens.isLetter(end) && joined && tokens.wordEnd(end) - end <= LONGEST_CODE) {
                end = tokens.wordEnd(end);
            } else if (end > start && Marker.SUB_NUMBER.isAt(tokens, end) && tokens.isNumber(end + 1)) {
                end += 2;
            } else {
                break;
            }
        }
        return end;
    }

    private boolean isInside() {
        return seen.contains(Kind.BUILDING) || seen.contains(Kind.UNIT) || seen.contains(Kind.FLOOR);
    }

    /** A second part of a kind, as in a text that says it all twice, is left to the rest. */
    private int label(Kind kind, int from, int to) {
        text.label(seen.add(kind) || kind == Kind.SEPARATOR ? kind : Kind.REST, from, to);
        return to;
    }
}
