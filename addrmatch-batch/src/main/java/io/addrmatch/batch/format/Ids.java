package io.addrmatch.batch.format;

import java.util.regex.Pattern;

/** Tells by their form whether two cells may be ids or dates of one column. */
public final class Ids {
    private static final Pattern CODE = Pattern.compile("\\p{Alnum}");

    private Ids() {}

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
