package io.addrmatch.core.text;

import java.util.BitSet;
import java.util.stream.IntStream;

/** Numbers in Chinese characters, both with units (二十四) and digit by digit (一六七). */
final class Numerals {
    private static final String DIGITS = "〇一二三四五六七八九";

    private static final BitSet STARTS = new BitSet();

    static {
        IntStream.rangeClosed('〇', '龥')
                .filter(c -> digit((char) c) >= 0 || tens((char) c) > 0)
                .forEach(STARTS::set);
    }

    /** A number that was read, and where it ends. */
    record Numeral(int value, int end, boolean isAsLongAsAPhoneNumber) {
        Numeral(int value, int end) {
            this(value, end, false);
        }
    }

    private Numerals() {}

    static boolean startsNumeral(char c) {
        return STARTS.get(c);
    }

    /** Reads the number at a position where {@link #startsNumeral} holds. */
    static Numeral read(FoldedText text, int start) {
        int end = start;
        int value = 0;
        for (; digit(text.at(end)) >= 0; end++) {
            value = (value * 10 + digit(text.at(end))) % Symbols.NUMBERS;
        }
        int digits = end - start;
        // Two digits are more often a name (五一路, 二七区) than a number, unless a house number's marker follows.
        if (digits > 2 || (digits == 2 && "号巷弄之".indexOf(text.at(end)) >= 0)) {
            return new Numeral(value, end, digits >= ContactNumbers.FEWEST_DIGITS);
        }
        return digits == 2 ? new Numeral(digit(text.at(start)), start + 1) : withUnits(text, start);
    }

    /** Spells a number up to 99, and gives a larger one in digits. */
    static String spell(int value) {
        if (value >= 100) {
            return String.valueOf(value);
        }
        String tens = value < 10 ? "" : value < 20 ? "十" : DIGITS.charAt(value / 10) + "十";
        return value >= 10 && value % 10 == 0 ? tens : tens + DIGITS.charAt(value % 10);
    }

    private static Numeral withUnits(FoldedText text, int start) {
        int at = start;
        int value = 0;
        for (int unit = 1000; unit >= 100; unit /= 10) {
            if (digit(text.at(at)) > 0 && text.at(at + 1) == (unit == 1000 ? '千' : '百')) {
                value += digit(text.at(at)) * unit;
                at += digit(text.at(at + 2)) == 0 ? 3 : 2;
            }
        }
        if (digit(text.at(at)) > 0 && tens(text.at(at + 1)) == 10) {
            value += digit(text.at(at)) * 10;
            at += 2;
        } else if (tens(text.at(at)) > 0) {
            value += tens(text.at(at));
            at++;
        }
        int ones = digit(text.at(at));
        return ones > 0 || at == start ? new Numeral(value + ones, at + 1) : new Numeral(value, at);
    }

    /** Leaves out 陆, which is far more often a name, or a slip for 路, than a six. */
    private static int digit(char c) {
        return switch (c) {
            case '〇', '零' -> 0;
            case '一', '壹' -> 1;
            case '二', '贰' -> 2;
            case '三', '叁' -> 3;
            case '四', '肆' -> 4;
            case '五', '伍' -> 5;
            case '六' -> 6;
            case '七', '柒' -> 7;
            case '八', '捌' -> 8;
            case '九', '玖' -> 9;
            default -> -1;
        };
    }

    private static int tens(char c) {
        return switch (c) {
            case '十', '拾' -> 10;
            case '廿' -> 20;
            case '卅' -> 30;
            default -> 0;
        };
    }
}
