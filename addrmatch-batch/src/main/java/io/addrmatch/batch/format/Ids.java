package io.addrmatch.batch.format;

import java.util.regex.Pattern;

/** Tells by their form whether two cells may be ids or dates of one column. */
public final class Ids {
    private static final Pattern CODE = Pattern.compile("\\p{Alnum}");

    private static final Pattern LETTERED =
            Pattern.compile("([A-Za-z]{1,6}|\\p{IsHan})[-_/]?\\d{1,10}([-_/]\\d{1,4})?");

    private static final Pattern PLAIN = Pattern.compile("\\d{1,10}");

    private Ids() {}

    /**
     * Returns whether a cell may be the next id, though it is unlike the one above. It must be a number with letters in front (A7, 急0011),
     * or a plain one under another. No mobile or identity number is.
     */
    public static boolean mayFollow(String cell, String above) {
        return LETTERED.matcher(cell).matches()
                || (PLAIN.matcher(cell).matches() && PLAIN.matcher(above).matches());
    }

    /** ZY-0099 is like ZY-0100, and 9 like 10. No name, phone number or 3栋502 is like either. */
    public static boolean areAlike(String one, String other) {
        return Math.abs(one.length() - other.length()) <= 1
                && hasDigit(one)
                && hasDigit(other)
                && CODE.matcher(one).replaceAll("").equals(CODE.matcher(other).replaceAll(""));
    }

    public static boolean hasDigit(String cell) {
        return cell.chars().anyMatch(Character::isDigit);
    }
}
