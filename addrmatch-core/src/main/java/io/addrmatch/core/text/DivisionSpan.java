package io.addrmatch.core.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A division that a text names in full, such as 成都市, known by its form alone.
 *
 * @param stemEnd where its suffix starts
 */
public record DivisionSpan(Kind kind, int from, int stemEnd, int to) {
    private static final int SHORTEST_STEM = 2;
    private static final int LONGEST_STEM = 4;

    /** The levels that a suffix can tell apart, largest first. */
    public enum Kind {
        PROVINCE(Marker.PROVINCE),
        CITY(Marker.CITY),
        DISTRICT(Marker.DISTRICT);

        private final Marker suffix;

        Kind(Marker suffix) {
            this.suffix = suffix;
        }
    }

    private static final List<Kind> KINDS = List.of(Kind.values());

    /** Looks where a text or a part of it starts, and after each division that it finds. */
    static List<DivisionSpan> find(Tokens text) {
        List<DivisionSpan> divisions = new ArrayList<>();
        int previousEnd = 0;
        for (int i = 0; i < text.size(); i = Math.max(i + 1, previousEnd)) {
            if (i == previousEnd || text.gapBefore(i) || text.role(i - 1) == Role.CONTACT) {
                DivisionSpan division = at(text, i);
                if (division != null) {
                    divisions.add(division);
                    previousEnd = division.to();
                }
            }
        }
        return divisions;
    }

    private static @Nullable DivisionSpan at(Tokens text, int from) {
        for (int end = from + 1; end <= from + LONGEST_STEM && !text.gapBefore(end); end++) {
            if (text.isLetter(end - 1) || text.isDigits(end - 1) || text.role(end - 1) == Role.CONTACT) {
                return null;
            }
            // The 都市 of 成都市 and the 城市 of 盐城市 are no such words.
            boolean otherWord =
                    Marker.NOT_A_DIVISION.isAt(text, end) && !(end - from == 1 && Marker.CITY.isAt(text, end + 1));
            if (otherWord || (end - from >= SHORTEST_STEM && Marker.ROAD.isAt(text, end))) {
                return null;
            }
            for (Kind kind : KINDS) {
                int suffix = kind.suffix.lengthAt(text, end);
                if (suffix > 0 && !text.isNumber(end - 1) && end - from >= SHORTEST_STEM) {
                    return new DivisionSpan(kind, from, end, end + suffix);
                }
            }
        }
        return null;
    }
}
