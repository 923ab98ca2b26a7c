package io.addrmatch.core.text;

import java.text.Normalizer;
import java.util.List;

/** Gives one form to characters that differ only in width, case, accent or script. */
final class Folding {
    private static final char[] SIMPLIFIED = new char[Character.MAX_VALUE + 1];

    static {
        WordFiles.read("simplified.txt").stream()
                .flatMap(List::stream)
                .forEach(pair -> SIMPLIFIED[pair.charAt(0)] = pair.charAt(1));
    }

    private Folding() {}

    static String fold(String text) {
        String decomposed = Normalizer.normalize(text, Normalizer.Form.NFKD);
        char[] folded = new char[decomposed.length()];
        int length = 0;
        for (int i = 0; i < folded.length; i++) {
            char c = decomposed.charAt(i);
            if (SIMPLIFIED[c] != 0) {
                folded[length++] = SIMPLIFIED[c];
            } else if (!isSilent(c)) {
                folded[length++] = Character.getType(c) == Character.DASH_PUNCTUATION ? '-' : Character.toLowerCase(c);
            }
        }
        return new String(folded, 0, length);
    }

    /** Accents, invisible characters and apostrophes: they do not even part a word. */
    private static boolean isSilent(char c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.FORMAT || c == '\'' || c == '’' || c == '`';
    }
}
