package io.addrmatch.kg.resolution;

import io.addrmatch.core.text.FoldedText;
import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Tokenizer;

/** A text after the stages that need only the official divisions. */
public record Resolved(String text, LocatedTokens located, Spelling spelling, int home, Resolution resolution) {

    /** Normalises a text, finds its mentions and resolves them. */
    public static Resolved of(String text, int home, Resolver resolver) {
        FoldedText folded = FoldedText.of(text);
        LocatedTokens located = Tokenizer.locate(folded).withContacts();
        Spelling spelling = Spelling.of(folded, located);
        return new Resolved(text, located, spelling, home, resolver.resolve(spelling, home));
    }

    /** Leaves out the text. */
    @Override
    public String toString() {
        return "Resolved[" + resolution.node() + "]";
    }
}
