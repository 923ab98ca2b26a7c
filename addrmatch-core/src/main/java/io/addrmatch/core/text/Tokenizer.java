package io.addrmatch.core.text;

import static io.addrmatch.core.text.NumberWords.BUILDING;
import static io.addrmatch.core.text.NumberWords.BUILDINGS;
import static io.addrmatch.core.text.NumberWords.FLOOR;
import static io.addrmatch.core.text.NumberWords.FLOORS;
import static io.addrmatch.core.text.NumberWords.NUMBER;
import static io.addrmatch.core.text.NumberWords.NUMBERS;
import static io.addrmatch.core.text.NumberWords.SUB_NUMBER;
import static io.addrmatch.core.text.NumberWords.SUB_NUMBERS;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Cuts text into {@link Tokens}, giving one form to things that are only written differently: 三段 and 3段, 47-7號 and
 * 47号附7号, 5F and 五层, "Rd" and "road". Phone numbers and the like are gone from the result.
 */
public final class Tokenizer {
    private static final Map<String, String> SPELLINGS = WordFiles.read(Tokenizer.class, "spellings.txt").stream()
            .collect(Collectors.toUnmodifiableMap(line -> line.get(0), line -> line.get(1)));

    private static final int FIRST_COMMON_IDEOGRAPH = 0x4E00;
    private static final int LAST_COMMON_IDEOGRAPH = 0x9FA5;

    private final FoldedText text;
    private int at;
    private int[] tokens;
    private int[] spans;
    private char[] separators;
    private int size;
    private int gap;

    private Tokenizer(FoldedText text) {
        this.text = text;
        this.tokens = new int[text.length() + 1];
        this.spans = new int[2 * tokens.length];
        this.separators = new char[tokens.length + 1];
    }

    public static Tokens tokenize(String text) {
        return locate(text).tokens();
    }

    public static LocatedTokens locate(String text) {
        return locate(FoldedText.of(text));
    }

    public static LocatedTokens locate(FoldedText text) {
        return new Tokenizer(text).run();
    }

    private LocatedTokens run() {
        while (at < text.length()) {
            int start = at;
            int first = size;
            next();

            boolean letterForLetter =
                    size - first == at - start && size > first && Symbols.isLetter(tokens[first] & Tokens.SYMBOL_MASK);
            for (int token = first; token < size; token++) {
                spans[2 * token] = text.start(letterForLetter ? start + token - first : start);
                spans[2 * token + 1] = text.end(letterForLetter ? start + token - first : at - 1);
            }
        }
        return new LocatedTokens(new Tokens(Arrays.copyOf(tokens, size)), spans, separators);
    }

    private void next() {
        char c = peek();
        if (isDigit(c)) {
            int number = digits();
            boolean ordinal = isOrdinalEnding();
            at += ordinal ? 2 : 0;
            emit(ordinal ? number | Tokens.VARIANT : number);
        } else if (isLetter(c)) {
            word();
        } else if (Numerals.startsNumeral(c)) {
            Numerals.Numeral numeral = Numerals.read(text, at);
            emit(numeral.isAsLongAsAPhoneNumber() ? Symbols.CONTACT : Symbols.number(numeral.value()) | Tokens.VARIANT);
            at = numeral.end();
        } else if (c == Symbols.CONTACT) {
            while (peek() == Symbols.CONTACT) {
                at++;
            }
            emit(c);
        } else if (Character.isSurrogatePair(c, text.at(at + 1))) {
            at += 2;
            character(Character.toCodePoint(c, text.at(at - 1)));
        } else {
            at++;
            character(c);
        }
    }

    private int digits() {
        int value = 0;
        for (; isDigit(peek()); at++) {
            value = (value * 10 + (peek() - '0')) % Symbols.NUMBERS;
        }
        return Symbols.number(value);
    }

    private void word() {
        int start = at;
        while (isLetter(peek())) {
            at++;
        }
        String word = text.substring(start, at);
        boolean gluedToNumber = gap == 0 && afterNumber();
        if (word.equals("f") && gluedToNumber) {
            emit(FLOOR | Tokens.VARIANT);
        } else if (word.equals("f") && gap == 0 && size > 0 && isFloorNumber()) {
            emit(digits());
            emit(FLOOR | Tokens.VARIANT);
            at += FLOORS.indexOf(peek()) >= 0 ? 1 : 0;
        } else {
            emit(gluedToNumber ? word : SPELLINGS.getOrDefault(word, word));
        }
    }

    private void character(int c) {
        if (c == '-' && afterNumber() && beforeNumber()) {
            emit(SUB_NUMBER | Tokens.VARIANT);
        } else if (afterHouseNumber() && SUB_NUMBERS.indexOf(c) >= 0 && beforeNumber()) {
            size -= afterNumber() ? 0 : 1;
            gap = 0;
            emit(SUB_NUMBER);
        } else if (afterNumber() && NUMBERS.indexOf(c) >= 0) {
            boolean building = peek() == FLOOR;
            at += building ? 1 : 0;
            emit(building ? BUILDING : NUMBER);
        } else if (c == BUILDINGS.charAt(1)) {
            emit(BUILDING);
        } else if (afterNumber() && FLOORS.indexOf(c) > 0) {
            emit(FLOOR | Tokens.VARIANT);
        } else if (c == '&') {
            gap |= Tokens.SPACE;
            emit("and");
            gap = Tokens.SPACE;
        } else if ((c >= FIRST_COMMON_IDEOGRAPH && c <= LAST_COMMON_IDEOGRAPH) || Character.isLetter(c)) {
            emit(c);
        } else {
            gap |= Character.isWhitespace(c) || "-./·_".indexOf(c) >= 0 ? Tokens.SPACE : Tokens.PUNCTUATION;
            separators[size] = Character.isWhitespace(c) && separators[size] != 0 ? separators[size] : (char) c;
        }
    }

    private void emit(String word) {
        for (int i = 0; i < word.length(); i++) {
            emit(word.charAt(i));
        }
    }

    private void emit(int token) {
        if (size == tokens.length) {
            tokens = Arrays.copyOf(tokens, size * 2);
            spans = Arrays.copyOf(spans, size * 4);
            separators = Arrays.copyOf(separators, size * 2 + 1);
        }
        tokens[size++] = token | gap;
        gap = 0;
    }

    private boolean afterNumber() {
        return size > 0 && Symbols.isNumber(tokens[size - 1] & Tokens.SYMBOL_MASK);
    }

    private boolean afterHouseNumber() {
        boolean digitsBefore = size > 1
                && Symbols.isNumber(tokens[size - 2] & Tokens.SYMBOL_MASK)
                && (tokens[size - 2] & Tokens.VARIANT) == 0;
        return afterNumber() || (digitsBefore && (tokens[size - 1] & Tokens.SYMBOL_MASK) == NUMBER);
    }

    /** A word must follow, as in 5th Avenue, since a postcode may end in 5TH. */
    private boolean isOrdinalEnding() {
        return text.at(at + 2) == ' '
                && isLetter(peek())
                && isLetter(text.at(at + 3))
                && NumberWords.ORDINALS.contains(text.substring(at, at + 2));
    }

    /** Tells the floor F3 from the room F305 and the building F1栋. */
    private boolean isFloorNumber() {
        int digits = isDigit(peek()) ? isDigit(text.at(at + 1)) ? 2 : 1 : 0;
        return digits > 0 && !isDigit(text.at(at + digits)) && BUILDINGS.indexOf(text.at(at + digits)) < 0;
    }

    private boolean beforeNumber() {
        return isDigit(peek()) || Numerals.startsNumeral(peek());
    }

    private char peek() {
        return text.at(at);
    }

    private static boolean isLetter(int c) {
        return c >= 'a' && c <= 'z';
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
