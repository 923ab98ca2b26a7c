package io.addrmatch.core.text;

import java.util.List;

/** Gives a name as it is spoken, by the rules in {@code abbreviations.txt}. */
public final class Abbreviations {
    private static final Lexicon<String> SPOKEN = new Lexicon<>();

    static {
        for (List<String> line : WordFiles.read("abbreviations.txt")) {
            SPOKEN.put(Tokenizer.tokenize(line.get(0)), line.get(1));
            if (line.contains("both")) {
                SPOKEN.put(Tokenizer.tokenize(line.get(1)), line.get(0));
            }
        }
    }

    private Abbreviations() {}

    /** Returns the name with every rule applied, or no tokens if no rule applies. */
    public static Tokens spoken(Tokens name) {
        StringBuilder spoken = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < name.size(); i = Math.max(i + 1, copied)) {
            Lexicon.Hit<String> hit = SPOKEN.find(name, i);
            if (hit != null) {
                spoken.append(name.slice(copied, i).text())
                        .append(name.isLetter(i - 1) ? " " : "")
                        .append(hit.value());
                copied = hit.end();
            }
        }
        return copied == 0
                ? Tokens.EMPTY
                : Tokenizer.tokenize(spoken
                        + (name.isLetter(copied) ? " " : "")
                        + name.slice(copied, name.size()).text());
    }
}
