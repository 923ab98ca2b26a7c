package io.addrmatch.core.matching;

import io.addrmatch.core.text.Lexicon;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordFiles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a name as it is spoken, by the rules in {@code abbreviations.txt}. */
public final class Abbreviations {
    private static final Lexicon<String> SPOKEN;

    static {
        Lexicon.Builder<String> spoken = new Lexicon.Builder<>();
        for (List<String> line : WordFiles.read(Tokenizer.class, "abbreviations.txt")) {
            spoken.put(Tokenizer.tokenize(line.get(0)), line.get(1));
            if (line.contains("both")) {
                spoken.put(Tokenizer.tokenize(line.get(1)), line.get(0));
            }
        }
        SPOKEN = spoken.build();
    }

    private Abbreviations() {}

    /** Returns the other form of the longest listed words at a position, if any. */
    static Lexicon.@Nullable Hit<String> ruleAt(Tokens text, int start) {
        return SPOKEN.findLongest(text, start);
    }

    /** Returns the name with every rule applied, or no tokens if no rule applies. */
    public static Tokens spoken(Tokens name) {
        StringBuilder spoken = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < name.size(); i = Math.max(i + 1, copied)) {
            Lexicon.Hit<String> hit = SPOKEN.findLongest(name, i);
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
