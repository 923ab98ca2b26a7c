package io.addrmatch.core.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Something that a text says its place is next to.
 *
 * @param relation where the word that says so (对面, "near") starts
 */
public record Landmark(int from, int to, int relation, int relationEnd) {

    private static final int LONGEST_BEARING = 5;
    private static final String SIDES = "边面";

    static List<Landmark> find(Tokens text, List<DoorSpan> doors) {
        List<Landmark> landmarks = new ArrayList<>();
        int earliest = 0;
        int i = 0;
        while (i < text.size()) {
            int after = relationAt(text, i);
            int before = text.gapBefore(i) ? Marker.BEFORE_LANDMARK.lengthAt(text, i) : 0;
            if (after > 0 && i > earliest) {
                landmarks.add(new Landmark(start(text, doors, earliest, i), i, i, i + after));
                earliest = i + after;
            } else if (before > 0 && !text.punctuationBefore(i + before)) {
                earliest = end(text, i + before);
                landmarks.add(new Landmark(i + before, earliest, i, i + before));
            }
            i = Math.max(i + 1, earliest);
        }
        return landmarks;
    }

    /** Returns the length of any words at a position that say "next to" of what comes before them, or 0. */
    public static int relationAt(Tokens text, int start) {
        return Math.max(Marker.AFTER_LANDMARK.lengthAt(text, start), bearingAt(text, start));
    }

    /** Returns the length of a phrase such as 往东100米, 北面500米 or a closing 南边 at a position, or 0. */
    private static int bearingAt(Tokens text, int start) {
        int end = start;
        while (end < start + LONGEST_BEARING && Marker.COMPASS.isAt(text, end)) {
            end += Marker.COMPASS.lengthAt(text, end);
        }
        if (end == start) {
            return 0;
        }
        boolean side = Marker.WING.isAt(text, end - 1) && text.isIdeograph(end) && SIDES.indexOf(text.symbol(end)) >= 0;
        end += side ? 1 : 0;
        if (text.isNumber(end) && text.isIdeograph(end + 1) && text.symbol(end + 1) == '米') {
            return end + 2 - start;
        }
        return side && text.gapBefore(end) ? end - start : 0;
    }

    /** The phrase goes back to a gap or a house number, or is just the house number if it ends with one. */
    private static int start(Tokens text, List<DoorSpan> doors, int earliest, int end) {
        int start = end - 1;
        while (start > earliest && !text.gapBefore(start)) {
            start--;
        }
        for (DoorSpan door : doors) {
            if (door.door().hasNumber() && door.to() <= end) {
                start = Math.max(start, door.to() == end ? door.from() : door.to());
            }
        }
        return start;
    }

    private static int end(Tokens text, int start) {
        int end = start + 1;
        while (!(text.isLetter(start) ? text.punctuationBefore(end) : text.gapBefore(end))) {
            end++;
        }
        return end;
    }
}
