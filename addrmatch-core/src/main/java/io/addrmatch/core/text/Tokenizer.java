package io.addrmatch.core.text;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Cuts text into {@link Tokens}, giving one form to things that are only written differently: 三段 and 3段, 47-7號 and
 * 47号附7号, 5F and 五层, "Rd" and "road". Phone numbers and the like are gone from the result.
 */
public final class Tokenizer {
    private static final Map<String, String> SPELLINGS = WordFiles.read("spellings.txt").stream()
            .collect(Collectors.toUnmodifiableMap(line -> line.get(0), line -> line.get(1)));

    private final FoldedText text;
    private int at;
    private int[] tokens;
    private int[] spans;
    private int size;
    private int gap;

    private Tokenizer(FoldedText text) {
        this.text = text;
        this.tokens = new int[text.length() + 1];
        this.spans = new int[2 * tokens.length];
    }

    public static Tokens tokenize(String text) {
        return locate(FoldedText.of(text)).tokens();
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
        return new LocatedTokens(new Tokens(Arrays.copyOf(tokens, size)), spans);
    }

    private void next() {
        char c = peek();
        if (isDigit(c)) {
            emit(digits());
        } else if (c >= 'a' && c <= 'z') {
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
        while (peek() >= 'a' && peek() <= 'z') {
            at++;
        }
        String word = text.substring(start, at);
        boolean gluedToNumber = gap == 0 && afterNumber();
        if (word.equals("f") && gluedToNumber) {
            emit('楼');
        } else if (word.equals("f") && isDigit(peek()) && gap == 0 && size > 0) {
            emit(digits());
            emit('楼');
            at += peek() == '层' || peek() == '楼' ? 1 : 0;
        } else {
            emit(gluedToNumber ? word : SPELLINGS.getOrDefault(word, word));
        }
    }

    private void character(int c) {
        if (c == '-' && afterNumber() && (isDigit(peek()) || Numerals.startsNumeral(peek()))) {
            emit('之' | Tokens.VARIANT);
        } else if ((c == '附' || c == '之')
                && afterHouseNumber()
                && (isDigit(peek()) || Numerals.startsNumeral(peek()))) {
            size -= afterNumber() ? 0 : 1;
            gap = 0;
            emit('之');
        } else if (c == '号' && afterNumber() && peek() == '楼') {
            at++;
            emit('栋');
        } else if (c == '#' && afterNumber()) {
            emit('号');
        } else if (c == '幢') {
            emit('栋');
        } else if (c == '层' && afterNumber()) {
            emit('楼');
        } else if (c == '&') {
            gap |= Tokens.SPACE;
            emit("and");
            gap = Tokens.SPACE;
        } else if ((c >= '一' && c <= '龥') || Character.isLetter(c)) {
            emit(c);
        } else {
            gap |= Character.isWhitespace(c) || "-./·_".indexOf(c) >= 0 ? Tokens.SPACE : Tokens.PUNCTUATION;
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
        return afterNumber() || (digitsBefore && (tokens[size - 1] & Tokens.SYMBOL_MASK) == '号');
    }

    private char peek() {
        return text.at(at);
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
