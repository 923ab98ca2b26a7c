package io.addrmatch.core.text;

import java.util.Iterator;
import java.util.List;

/** Finds buildings, units, floors and rooms. */
final class Interiors {
    private static final int LONGEST_LABEL = 2;

    /** A run that leads to nothing is read again from each of its words, so this keeps the time linear. */
    private static final int LONGEST_RUN = 32;

    private Interiors() {}

    static Tokens mark(Tokens text, List<DoorSpan> doors) {
        Tokens.Marking marking = text.marking();
        Iterator<DoorSpan> remaining = doors.iterator();
        DoorSpan door = remaining.hasNext() ? remaining.next() : null;
        boolean inside = false;
        int i = 0;
        while (i < text.size()) {
            if (door != null && i >= door.from()) {
                inside = door.door().hasNumber() && !door.door().street().isLetter(0);
                i = Math.max(i, door.to());
                door = remaining.hasNext() ? remaining.next() : null;
                continue;
            }
            int end = partEnd(text, i, inside);
            inside = end > i;
            if (inside) {
                marking.mark(Role.INTERIOR, i, end);
            }
            i = inside ? end : text.wordEnd(i);
        }
        return marking.tokens();
    }

    /** Returns the end of a part such as 3栋 or "flat 2". Inside a building, a bare 2-101 or 406号 is one too. */
    private static int partEnd(Tokens text, int start, boolean inside) {
        int storey = Marker.STOREY.lengthAt(text, start);
        if (storey > 0) {
            return start + storey;
        }
        int prefix = Marker.INTERIOR_PREFIX.lengthAt(text, start);
        if (prefix > 0 && text.isDigits(start + prefix)) {
            return labelEnd(text, start + prefix);
        }
        int end = labelEnd(
                text, inside && Marker.SUB_NUMBER.isAt(text, start) && text.isNumber(start + 1) ? start + 1 : start);
        int marker = Marker.INTERIOR.lengthAt(text, end);
        if (end > start && marker > 0) {
            return end + marker;
        }
        boolean bare = inside && end > start && (text.isDigits(end - 1) || text.isDigits(start) || text.gapBefore(end));
        return bare ? end + Marker.DOOR.lengthAt(text, end) : start;
    }

    /** Returns the end of a run of numbers and short codes, such as b2 or 3-2-101. */
    private static int labelEnd(Tokens text, int start) {
        int end = start;
        while (end == start || (end - start < LONGEST_RUN && !text.gapBefore(end))) {
            if (text.isDigits(end) || (end == start && text.isNumber(end))) {
                end++;
            } else if (text.isLetter(end) && text.wordEnd(end) - end <= LONGEST_LABEL) {
                end = text.wordEnd(end);
            } else if (end > start && Marker.SUB_NUMBER.isAt(text, end) && text.isNumber(end + 1)) {
                end += 2;
            } else {
                break;
            }
        }
        return end;
    }
}
