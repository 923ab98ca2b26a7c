package io.addrmatch.batch.format;

import java.util.regex.Pattern;

/** Tells by their form whether two cells may be ids or dates of one column. */
public final class Ids {
    private static final Pattern CODE = Pattern.compile("\\p{Alnum}");

    /** Letters and digits, but no mobile number. */
    private static final Pattern ID = Pattern.compile("(?!1[3-9]\\d{9}$)[\\w./-]+");

    private Ids() {}

    public static boolean mayBeOne(String cell) {
        return hasDigit(cell) && ID.matcher(cell).matches();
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
