package io.addrmatch.core.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds streets and house numbers in the English order: number, name, kind of street. */
public final class EnglishDoors {
    private static final int MOST_WORDS = 4;
    private static final int SHORTEST_NAME = 4;

    private EnglishDoors() {}

    public static List<DoorSpan> find(Tokens text) {
        List<DoorSpan> doors = new ArrayList<>();
        int i = 0;
        while (i < text.size()) {
            DoorSpan door = text.isDigits(i) ? numbered(text, i) : unnumbered(text, i);
            if (door != null) {
                doors.add(door);
            }
            i = door == null ? text.wordEnd(i) : door.to();
        }
        return doors;
    }

    private static @Nullable DoorSpan numbered(Tokens text, int i) {
        if (!text.gapBefore(i) || (text.isLetter(i - 1) && Marker.INTERIOR_PREFIX.isAt(text, text.wordStart(i - 1)))) {
            return null;
        }
        int start = i + 1;
        int sub = Door.NONE;
        if (text.isLetter(start) && !text.gapBefore(start) && text.wordBoundary(start + 1)) {
            // Below NONE, so that a letter is never read as the end of a range.
            sub = -text.symbol(start++);
        }
        if (Marker.SUB_NUMBER.isAt(text, start) && text.isNumber(start + 1)) {
            sub = Symbols.value(text.symbol(start + 1));
            start += 2;
        }
        if (!text.isLetter(start) || !text.gapBefore(start)) {
            return null;
        }
        int end = Math.max(streetEnd(text, start, MOST_WORDS), text.wordEnd(start));
        return end - start < SHORTEST_NAME ? null : span(text, i, start, end, Symbols.value(text.symbol(i)), sub);
    }

    private static @Nullable DoorSpan unnumbered(Tokens text, int i) {
        int end = text.isLetter(i) ? streetEnd(text, i, 3) : -1;
        return end < 0 ? null : span(text, i, i, end, Door.NONE, Door.NONE);
    }

    /** Returns the end of the first run of words such as "hill road" that follows the first word, or -1. */
    private static int streetEnd(Tokens text, int start, int words) {
        int end = -1;
        int at = text.wordEnd(start);
        for (int word = 1; word < words && text.isLetter(at) && !text.punctuationBefore(at); word++) {
            boolean suffix = Marker.STREET.isAt(text, at);
            if (end >= 0 && !suffix) {
                break;
            }
            at = text.wordEnd(at);
            end = suffix ? at : -1;
        }
        return end;
    }

    private static DoorSpan span(Tokens text, int from, int start, int end, int number, int sub) {
        return new DoorSpan(
                new Door(text.slice(start, end), end - start, number, sub, Math.max(number, sub), false),
                from,
                start,
                end);
    }
}
