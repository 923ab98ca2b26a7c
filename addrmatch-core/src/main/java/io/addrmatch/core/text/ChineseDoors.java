package io.addrmatch.core.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds streets and house numbers in the Chinese order: road, section, lane, alley, number. */
final class ChineseDoors {
    private static final int SHORTEST_ROAD = 3;
    private static final int LONGEST_ROAD = 6;
    private static final int LONGEST_LANE = 4;

    private ChineseDoors() {}

    /** Scans from the right, so that a road is not taken for a street of its own when a lane or a number follows. */
    static List<DoorSpan> find(Tokens text) {
        List<DoorSpan> doors = new ArrayList<>();
        for (int i = text.size() - 1; i >= 2; i--) {
            DoorSpan door = text.isNumber(i) ? numbered(text, i) : unnumbered(text, i);
            if (door != null) {
                doors.add(0, door);
                i = door.from();
            }
        }
        return doors;
    }

    private static @Nullable DoorSpan unnumbered(Tokens text, int i) {
        boolean subdistrict = text.symbol(i) == '道' && text.symbol(i - 1) == '街';
        boolean endsRoad = Marker.ROAD.isAt(text, i) && !subdistrict && !text.gapBefore(i);
        return endsRoad ? span(text, i + 1, i + 1, Door.NONE, Door.NONE, false) : null;
    }

    private static @Nullable DoorSpan numbered(Tokens text, int i) {
        boolean temporary = Marker.TEMPORARY.isAt(text, i - 1);
        int streetEnd = temporary ? i - 1 : i;
        int last = streetEnd - 1;
        if (!text.isIdeograph(last)
                || Marker.DOOR.isAt(text, last)
                || Marker.INTERIOR.lengthBefore(text, last + 1) > 0
                || followsNumber(text, last)) {
            return null;
        }
        int end = i + 1;
        int sub = Door.NONE;
        boolean marked = Marker.DOOR.soundsAt(text, end) && (text.isDigits(i) || Marker.DOOR.isAt(text, end));
        end += marked ? 1 : 0;
        if (Marker.SUB_NUMBER.soundsAt(text, end) && text.isNumber(end + 1) && !isRoom(text, end + 2)) {
            sub = Symbols.value(text.symbol(end + 1));
            end += Marker.SUB_NUMBER.isAt(text, end + 2) && text.isNumber(end + 3) ? 4 : 2;
            if (Marker.DOOR.soundsAt(text, end)) {
                marked = true;
                end++;
            }
        }
        boolean bare = text.isDigits(i) && Marker.ROAD.soundsAt(text, last) && !countsSomethingElse(text, i + 1);
        return marked || bare ? span(text, streetEnd, end, Symbols.value(text.symbol(i)), sub, temporary) : null;
    }

    /** Looks behind what might be a sub-number, for the 楼 of 39-3楼 or the room of 39-3-501. */
    private static boolean isRoom(Tokens text, int i) {
        return Marker.INTERIOR.isAt(text, i)
                || (Marker.SUB_NUMBER.isAt(text, i) && text.isNumber(i + 1) && !Marker.DOOR.isAt(text, i + 2));
    }

    /** Tells the 附 of 1号附2号, or a slip for a marker, from the end of a street. */
    private static boolean followsNumber(Tokens text, int i) {
        boolean marker = Marker.SUB_NUMBER.soundsAt(text, i) || Marker.DOOR.soundsAt(text, i);
        return marker && (text.isNumber(i - 1) || (Marker.DOOR.soundsAt(text, i - 1) && text.isNumber(i - 2)));
    }

    private static boolean countsSomethingElse(Tokens text, int i) {
        return !text.gapBefore(i)
                && (Marker.ROAD.isAt(text, i) || Marker.INTERIOR.isAt(text, i) || Marker.MEASURE.isAt(text, i));
    }

    private static @Nullable DoorSpan span(
            Tokens text, int streetEnd, int end, int number, int sub, boolean temporary) {
        int roadEnd = streetEnd;
        for (int lane = laneStart(text, roadEnd); lane >= 0; lane = laneStart(text, roadEnd)) {
            roadEnd = lane;
        }
        int from = roadStart(text, roadEnd);
        if (roadEnd - from < 2) {
            return null;
        }
        int last = text.isDash(streetEnd + 1) ? Math.max(number, sub) : number;
        return new DoorSpan(
                new Door(text.slice(from, streetEnd), roadEnd - from, number, sub, last, temporary),
                from,
                streetEnd,
                end);
    }

    /** Returns where a part such as 南一段 or 600巷 that ends at {@code end} starts, or -1 if no road comes before it. */
    private static int laneStart(Tokens text, int end) {
        if (!Marker.LANE.isAt(text, end - 1) && !(Marker.LANE.soundsAt(text, end - 1) && text.isNumber(end - 2))) {
            return -1;
        }
        for (int start = end - 2; start >= Math.max(2, end - LONGEST_LANE); start--) {
            if (!isModifier(text, start) && !Marker.SUB_NUMBER.isAt(text, start)) {
                break;
            }
            if (Marker.ROAD.soundsAt(text, start - 1)) {
                return start;
            }
        }
        return -1;
    }

    /** Takes in tokens until two of them name the road, since the 北 of 中山北路 and 林森北路 does not. */
    private static int roadStart(Tokens text, int roadEnd) {
        int start = roadEnd - 1;
        int naming = 0;
        while (naming < 2 && roadEnd - start < LONGEST_ROAD && !text.gapBefore(start) && !text.isLetter(start - 1)) {
            boolean afterDivision = text.role(start - 1) == Role.DIVISION && roadEnd - start >= 2;
            if (afterDivision || (roadEnd - start >= SHORTEST_ROAD && Marker.NAME_BOUNDARY.isAt(text, start - 1))) {
                break;
            }
            start--;
            naming += isModifier(text, start) ? 0 : 1;
        }
        return start;
    }

    private static boolean isModifier(Tokens text, int i) {
        return text.isNumber(i) || Marker.ROAD_MODIFIER.isAt(text, i);
    }
}
