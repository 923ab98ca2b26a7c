package io.addrmatch.core.text;

/** Finds the parts of a text that are about a person and not a place. */
final class Contacts {
    private static final int LONGEST_NAME = 4;
    private static final Marker.Group CUES = Marker.Group.of(Marker.CONTACT_LABEL, Marker.TITLE, Marker.FORM_LABEL);

    private Contacts() {}

    /**
     * Marks hidden numbers, form labels, and names that a number, a label or a title gives away. Marking too much is
     * cheap: a marked token still counts for a place that has it.
     */
    static Tokens mark(Tokens text) {
        Tokens.Marking marking = text.marking();
        for (int i = 0; i < text.size(); i++) {
            if (text.symbol(i) != Symbols.CONTACT && !CUES.mayStartAt(text, i)) {
                continue;
            }
            int label = Marker.CONTACT_LABEL.lengthAt(text, i);
            int title = Marker.TITLE.lengthAt(text, i);
            int field = Marker.FORM_LABEL.lengthAt(text, i);
            if (text.symbol(i) == Symbols.CONTACT) {
                marking.mark(Role.CONTACT, nameBefore(text, i), nameAfter(text, i + 1));
            } else if (label > 0 && (text.gapBefore(i + label) || Marker.SURNAME.isAt(text, i + label))) {
                marking.mark(Role.CONTACT, i, nameAfter(text, i + label));
            } else if (title > 0
                    && (endsField(text, i + title) || text.isDigits(i + title) || Marker.PLAIN_TITLE.isAt(text, i))
                    && nameBefore(text, i) < i) {
                marking.mark(Role.CONTACT, nameBefore(text, i), i + title);
            } else if (field > 0 && endsField(text, i + field)) {
                boolean beforeNumber = i + field < text.size() && text.symbol(i + field) == Symbols.CONTACT;
                marking.mark(Role.CONTACT, beforeNumber ? nameBefore(text, i) : i, i + field);
            }
        }
        return marking.tokens();
    }

    private static int nameBefore(Tokens text, int end) {
        for (int start = end - 1; start >= Math.max(0, end - LONGEST_NAME); start--) {
            if (Marker.SURNAME.isAt(text, start) && (text.gapBefore(start) || !Marker.SURNAME.isAt(text, start - 1))) {
                return end - start < LONGEST_NAME || text.gapBefore(start) ? start : end;
            }
            if (text.gapBefore(start)) {
                break;
            }
        }
        return end;
    }

    private static int nameAfter(Tokens text, int start) {
        if (Marker.SURNAME.isAt(text, start)) {
            for (int end = start + 1; end <= start + LONGEST_NAME; end++) {
                if (endsField(text, end)) {
                    return end;
                }
            }
        }
        return start;
    }

    private static boolean endsField(Tokens text, int end) {
        return text.gapBefore(end) || text.symbol(end) == Symbols.CONTACT;
    }
}
