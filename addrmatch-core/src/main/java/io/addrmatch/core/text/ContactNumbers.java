package io.addrmatch.core.text;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the numbers and e-mail addresses that identify a person, before the text is cut into tokens. */
final class ContactNumbers {
    static final int FEWEST_DIGITS = 7;
    private static final int SHORTEST_ACCOUNT = 5;

    /** An e-mail address, an identity number, a mobile number, a 400 number, a landline with its area code, any other long number. */
    private static final Pattern NUMBER = Pattern.compile("(?=[!-~])(?:"
            + String.join(
                    "|",
                    "(?<![a-z0-9._+-])[a-z0-9._+-]++@[a-z0-9-]++(?:\\.[a-z]++)++",
                    "(?<!\\d)\\d{6}[\\d*]{11}[\\dx*](?![\\d*])",
                    "(?:\\+?86[- ]?)?1[3-9]\\d[- ]?[\\d*x]{4}[- ]?[\\d*x]{4}(?![\\d*])",
                    "(?<![\\d-])[48]00[- ]?\\d{3,4}[- ]?\\d{3,4}(?!\\d)",
                    "(?<![\\d-])\\(?(?:0|\\+\\d{2,3} ?)\\d{1,4}[- )]{0,2}\\d{3,4}[- ]?\\d{3,4}(?!\\d)",
                    "(?<![\\d*])(?!\\d{1,4}1[3-9]\\d{9}(?!\\d))\\d[\\d*]{6,}+")
            + ")");

    /** The name of a chat account, after its label. */
    private static final Pattern ACCOUNT = Pattern.compile(
            "(?:" + String.join("|", NumberWords.ACCOUNTS) + ")[ :]{0,3}([a-z][a-z0-9_-]{4,}+|\\d{5,}+)");

    private ContactNumbers() {}

    /** Overwrites each phone number, identity number, e-mail address and chat account in folded text with {@link Symbols#CONTACT}. */
    static void hide(char[] text) {
        int digits = 0;
        int stretch = 0;
        int first = -1;
        int last = 0;
        int longestStretch = 0;
        // The pattern is slow, so it starts only at a stretch of ASCII that has enough digits.
        for (int i = 0; i < text.length; i++) {
            if (text[i] < 128) {
                digits += text[i] == '@'
                        ? FEWEST_DIGITS
                        : (text[i] >= '0' && text[i] <= '9') || text[i] == '*' || text[i] == 'x' ? 1 : 0;
                first = first < 0 && digits >= FEWEST_DIGITS ? stretch : first;
                last = i;
                longestStretch = Math.max(longestStretch, i + 1 - stretch);
            } else {
                digits = 0;
                stretch = i + 1;
            }
        }
        if (longestStretch >= SHORTEST_ACCOUNT) {
            Matcher account = ACCOUNT.matcher(new String(text));
            while (account.find()) {
                Arrays.fill(text, account.start(1), account.end(1), Symbols.CONTACT);
            }
        }
        if (first >= 0) {
            Matcher number = NUMBER.matcher(new String(text)).region(first, last + 1);
            while (number.find()) {
                Arrays.fill(text, number.start(), number.end(), Symbols.CONTACT);
            }
        }
    }
}
