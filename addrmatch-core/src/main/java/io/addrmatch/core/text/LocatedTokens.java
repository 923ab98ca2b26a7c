package io.addrmatch.core.text;

/** The tokens of a text, and where in the original each came from. */
public final class LocatedTokens {
    private final Tokens tokens;
    private final int[] spans;

    LocatedTokens(Tokens tokens, int[] spans) {
        this.tokens = tokens;
        this.spans = spans;
    }

    /** Returns these tokens with their contacts marked. */
    public LocatedTokens withContacts() {
        return new LocatedTokens(Contacts.mark(tokens), spans);
    }

    public Tokens tokens() {
        return tokens;
    }

    public int start(int token) {
        return spans[2 * token];
    }

    public int end(int token) {
        return spans[2 * token + 1];
    }

    /** Returns the first token that starts at or after an offset in the original. */
    public int tokenFrom(int offset) {
        int token = Math.min(offset, tokens.size());
        while (token > 0 && start(token - 1) >= offset) {
            token--;
        }
        while (token < tokens.size() && start(token) < offset) {
            token++;
        }
        return token;
    }
}
