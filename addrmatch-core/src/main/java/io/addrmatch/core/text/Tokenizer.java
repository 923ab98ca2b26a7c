package io.addrmatch.core.text;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Cuts text into {@link Tokens}, giving one form to things that are only written differently: 三段 and 3段, 47-7號 and
 * 47之7号, 5F and 五层, "Rd" and "road". Phone numbers and the like are gone from the result.
 */
public final class Tokenizer {
    private static final Map<String, String> SPELLINGS = WordFiles.read("spellings.txt").stream()
            .collect(Collectors.toUnmodifiableMap(line -> line.get(0), line -> line.get(1)));

    private final String text;
    private int at;
    private int[] tokens;
    private int size;
    private int gap;

    private Tokenizer(String text) {
        this.text = text;
        this.tokens = new int[text.length() + 8];
    }

    public static Tokens tokenize(String text) {
        return new Tokenizer(Contacts.hideNumbers(Folding.fold(text))).run();
    }

    private Tokens run() {
        while (at < text.length()) {
            int c = text.codePointAt(at);
            if (isDigit(c)) {
                emit(digits());
            } else if (c >= 'a' && c <= 'z') {
                word();
            } else if (Numerals.startsNumeral(text.charAt(at))) {
                Numerals.Numeral numeral = Numerals.read(text, at);
                emit(Symbols.number(numeral.value()) | Tokens.SPELT);
                at = numeral.end();
            } else {
                at += Character.charCount(c);
                character(c);
            }
        }
        return new Tokens(Arrays.copyOf(tokens, size));
    }

    private int digits() {
        int value = 0;
        for (; isDigit(peek()); at++) {
            value = (value * 10 + (text.charAt(at) - '0')) % Symbols.NUMBERS;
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
        } else if (Character.isLetter(c) || c == Symbols.CONTACT) {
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
        }
        tokens[size++] = token | gap;
        gap = 0;
    }

    private boolean afterNumber() {
        return size > 0 && Symbols.isNumber(tokens[size - 1] & Tokens.SYMBOL_MASK);
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : ' ';
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
