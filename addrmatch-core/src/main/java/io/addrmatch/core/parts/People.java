package io.addrmatch.core.parts;

import io.addrmatch.Part.Kind;
import io.addrmatch.core.text.Marker;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Tokens;

/** Labels people's names and numbers. */
public final class People {
    private static final int LONGEST_NAME = 3;

    /** The fewest characters that a road or a compound must keep once a name is cut off its front. */
    private static final int SHORTEST_PLACE = 3;

    private static final String AFTER_A_NAME = "收转住";

    private People() {}

    /** Labels numbers, and the names that a number, a label or a title gives away. */
    static void labelContacts(Labelling text) {
        Tokens marked = text.tokens;
        boolean named = false;
        int unnamedAfter = -1;
        for (int i = 0, end; i < marked.size(); i = end) {
            end = i + 1;
            if (marked.role(i) != Role.CONTACT) {
                continue;
            }
            int label = labelLength(marked, i);
            if (marked.symbol(i) == Symbols.CONTACT || label > 0) {
                end = i + Math.max(1, label);
                text.label(label > 0 ? Kind.SEPARATOR : Kind.CONTACT, i, end);
                unnamedAfter = Marker.FORM_LABEL.isAt(marked, i) ? unnamedAfter : end;
                continue;
            }
            while (end < marked.size()
                    && marked.role(end) == Role.CONTACT
                    && marked.symbol(end) != Symbols.CONTACT
                    && labelLength(marked, end) == 0) {
                end++;
            }
            named |= text.isFree(i);
            text.label(Kind.PERSON, i, end);
        }
        if (!named && text.isFree(unnamedAfter) && Marker.SURNAME.isAt(marked, unnamedAfter)) {
            labelGluedName(text, unnamedAfter);
        }
    }

    /** Returns whether some tokens read as a given name: after a surname, and with no word for a place to follow. */
    public static boolean isGivenName(Tokens tokens, int from, int to) {
        boolean afterSurname = !tokens.gapBefore(from)
                && tokens.role(from - 1) != Role.DIVISION
                && (Marker.SURNAME.lengthAt(tokens, from - 1) == 1
                        || (from > 1 && Marker.SURNAME.lengthAt(tokens, from - 2) == 2));
        return afterSurname
                && to - from < LONGEST_NAME
                && (tokens.gapBefore(to) || tokens.symbol(to) == '家' || !goesOnAsPlace(tokens, to));
    }

    /** Returns whether some tokens have the form of a Chinese name. */
    static boolean isName(Tokens tokens, int from, int to) {
        int surname = Marker.SURNAME.lengthAt(tokens, from);
        // A home is often named after whoever lives there.
        int length = to - from - (to - from > LONGEST_NAME && tokens.symbol(to - 1) == '家' ? 1 : 0);
        return surname > 0
                && length > surname
                && length < surname + LONGEST_NAME
                && !tokens.isDigits(to - 1)
                && !tokens.isLetter(to - 1);
    }

    /** Returns whether some tokens that do not end as a place's name does may be a person's and a word more: 王小明转. */
    static boolean opensWithName(Tokens tokens, int from, int to) {
        return hasCommonSurname(tokens, from)
                || (AFTER_A_NAME.indexOf(tokens.symbol(to - 1)) >= 0 && isName(tokens, from, to - 1));
    }

    /** Returns whether a common surname is at a position, other than as in 王家 or 李庄. */
    static boolean hasCommonSurname(Tokens tokens, int i) {
        return Marker.COMMON_SURNAME.isAt(tokens, i) && !Marker.AFTER_A_CLAN.isAt(tokens, i + 1);
    }

    /** A name that runs straight into a place's has no sure end. Cutting too much costs a word, and too little a name. */
    private static void labelGluedName(Labelling text, int start) {
        int runEnd = text.runEnd(start);
        int end = start + 1;
        while (end < runEnd
                && !Marker.ROAD.isAt(text.tokens, end - 1)
                && Marker.COMPOUND.lengthBefore(text.tokens, end) < 2) {
            end++;
        }
        int longest = Marker.SURNAME.lengthAt(text.tokens, start) + LONGEST_NAME - 1;
        int length = Math.min(longest, end - start - SHORTEST_PLACE);
        if (length >= 2) {
            text.label(Kind.PERSON, start, start + length);
        }
    }

    private static boolean goesOnAsPlace(Tokens tokens, int i) {
        return Marker.COMPOUND.isAt(tokens, i)
                || Marker.ROAD.isAt(tokens, i)
                || Marker.ROAD_MODIFIER.isAt(tokens, i)
                || (tokens.isNumber(i) && !tokens.isDigits(i));
    }

    private static int labelLength(Tokens tokens, int i) {
        return Math.max(Marker.CONTACT_LABEL.lengthAt(tokens, i), Marker.FORM_LABEL.lengthAt(tokens, i));
    }
}
