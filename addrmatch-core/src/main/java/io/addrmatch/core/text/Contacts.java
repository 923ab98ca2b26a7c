package io.addrmatch.core.text;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the parts of a text that are about a person and not a place. */
public final class Contacts {
    static final int FEWEST_DIGITS = 7;

    private static final int LONGEST_NAME = 4;
    private static final Marker.Group CUES = Marker.Group.of(Marker.CONTACT_LABEL, Marker.TITLE, Marker.FORM_LABEL);

    /** An e-mail address, an identity number, a mobile number, a landline with its area code, any other long number. */
    private static final Pattern NUMBER = Pattern.compile("(?=[!-~])(?:"
            + String.join(
                    "|",
                    "(?<![a-z0-9._+-])[a-z0-9._+-]++@[a-z0-9-]++(?:\\.[a-z]++)++",
                    "(?<!\\d)\\d{6}[\\d*]{11}[\\dx*](?![\\d*])",
                    "(?:\\+?86[- ]?)?1[3-9]\\d[- ]?[\\d*x]{4}[- ]?[\\d*x]{4}(?![\\d*])(?:[-转]\\d{3,4}(?![\\d号室]))?",
                    "(?<![\\d-])\\(?(?:0|\\+\\d{2,3} ?)\\d{1,4}[- )]{0,2}\\d{3,4}[- ]?\\d{3,4}(?!\\d)",
                    "(?<![\\d*])(?!\\d{1,4}1[3-9]\\d{9}(?!\\d))\\d[\\d*]{6,}+")
            + ")");

    private Contacts() {}

    /** Overwrites each phone number, identity number and e-mail address in folded text with {@link Symbols#CONTACT}. */
    static void hideNumbers(char[] text) {
        int digits = 0;
        int first = text.length;
        int last = 0;
        for (int i = 0; i < text.length; i++) {
            if (text[i] < 128) {
                digits += text[i] == '@' ? FEWEST_DIGITS : (text[i] >= '0' && text[i] <= '9') || text[i] == '*' ? 1 : 0;
                first = Math.min(first, i);
                last = i;
            }
        }
        if (digits >= FEWEST_DIGITS) {
            Matcher number = NUMBER.matcher(new String(text)).region(first, last + 1);
            while (number.find()) {
                Arrays.fill(text, number.start(), number.end(), Symbols.CONTACT);
            }
        }
    }

    /**
     * Marks hidden numbers, form labels, and names that a number, a label or a title gives away. Marking too much is
     * cheap: a marked token still counts for a place that has it.
     */
    public static Tokens mark(Tokens text) {
        Tokens marked = text;
        for (int i = 0; i < text.size(); i++) {
            if (text.symbol(i) != Symbols.CONTACT && !CUES.mayStartAt(text, i)) {
                continue;
            }
            int label = Marker.CONTACT_LABEL.lengthAt(text, i);
            int title = Marker.TITLE.lengthAt(text, i);
            int field = Marker.FORM_LABEL.lengthAt(text, i);
            if (text.symbol(i) == Symbols.CONTACT) {
                marked = marked.with(Role.CONTACT, nameBefore(text, i), nameAfter(text, i + 1));
            } else if (label > 0 && text.gapBefore(i + label)) {
                marked = marked.with(Role.CONTACT, i, nameAfter(text, i + label));
            } else if (title > 0 && endsField(text, i + title) && nameBefore(text, i) < i) {
                marked = marked.with(Role.CONTACT, nameBefore(text, i), i + title);
            } else if (field > 0 && endsField(text, i + field)) {
                marked = marked.with(Role.CONTACT, i, i + field);
            }
        }
        return marked;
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
