package io.addrmatch.core.text;

import java.nio.BufferUnderflowException;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * A normalised text: a sequence of {@link Symbols}, each with what stood before it, its {@link Role} and a weight.
 * Spaces and punctuation are not tokens, so a missing or stray space does not change the sequence. Immutable.
 *
 * <p>A token is one {@code int}, which indexes store as it is. From the lowest bit: the symbol (21 bits), whether
 * anything came before it (1), whether that was punctuation (1), whether it is a {@linkplain #isVariant variant} (1), the role
 * (3) and the weight (5).
 */
public final class Tokens {
    public static final Tokens EMPTY = new Tokens(new int[0]);

    static final int SYMBOL_MASK = (1 << Symbols.BITS) - 1;
    static final int SPACE = 1 << Symbols.BITS;
    static final int PUNCTUATION = SPACE | SPACE << 1;
    static final int VARIANT = SPACE << 2;

    private static final int ROLE_SHIFT = Symbols.BITS + 3;
    private static final int ROLE_MASK = 0b111 << ROLE_SHIFT;
    private static final int WEIGHT_SHIFT = ROLE_SHIFT + 3;
    private static final int MAX_WEIGHT = 0b11111;
    private static final Role[] ROLES = Role.values();

    private final int[] packed;

    Tokens(int[] packed) {
        this.packed = packed;
    }

    /** Reads what {@link #writeTo} wrote. */
    public static Tokens readFrom(IntBuffer in) {
        int length = in.get();
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        int[] packed = new int[length];
        in.get(packed);
        return new Tokens(packed);
    }

    public void writeTo(IntConsumer out) {
        out.accept(packed.length);
        for (int token : packed) {
            out.accept(token);
        }
    }

    public int size() {
        return packed.length;
    }

    public boolean isEmpty() {
        return packed.length == 0;
    }

    public int symbol(int i) {
        return packed[i] & SYMBOL_MASK;
    }

    /** Returns whether there is a token at a position, and it has a symbol. */
    public boolean is(int i, int symbol) {
        return i >= 0 && i < size() && symbol(i) == symbol;
    }

    /** Returns whether there is a token at {@code i} and it is a number. */
    public boolean isNumber(int i) {
        return has(i) && Symbols.isNumber(symbol(i));
    }

    /** Returns whether there is a token at {@code i} and it is a letter. */
    public boolean isLetter(int i) {
        return has(i) && Symbols.isLetter(symbol(i));
    }

    /** Returns whether a name that starts at {@code i} is in letters, as Mill Road and 5th Avenue are. */
    public boolean startsLatinName(int i) {
        return isLetter(i) || (isNumber(i) && isLetter(i + 1) && gapBefore(i + 1));
    }

    /** Returns whether there is a token at {@code i} and it is an ideograph. */
    public boolean isIdeograph(int i) {
        return has(i) && Symbols.isIdeograph(symbol(i));
    }

    /** Returns whether there is a token at {@code i} and it is a number that was written in digits. */
    public boolean isDigits(int i) {
        return isNumber(i) && (packed[i] & VARIANT) == 0;
    }

    /** Returns whether there is a token at {@code i} and it is a dash between numbers. Its symbol is that of 之. */
    public boolean isDash(int i) {
        return isVariant(i) && symbol(i) == NumberWords.SUB_NUMBER;
    }

    /** Returns whether there is a token at {@code i} and it was written in its second form: 三, a dash for 之, or 层 for 楼. */
    public boolean isVariant(int i) {
        return has(i) && (packed[i] & VARIANT) != 0;
    }

    /** Returns whether a token is a number or a lone letter, such as tells 2期 from 3期 and A区 from B区. */
    public boolean isLabel(int i) {
        return isNumber(i) || (isLetter(i) && wordBoundary(i) && wordBoundary(i + 1));
    }

    /** Returns whether a space, punctuation or an end of the text comes before position {@code i}. */
    public boolean gapBefore(int i) {
        return i <= 0 || i >= packed.length || (packed[i] & SPACE) != 0;
    }

    /** Returns whether punctuation or an end of the text comes before position {@code i}. */
    public boolean punctuationBefore(int i) {
        return i <= 0 || i >= packed.length || (packed[i] & PUNCTUATION) == PUNCTUATION;
    }

    /** Returns whether position {@code i} is anywhere but inside a run of letters. */
    public boolean wordBoundary(int i) {
        return gapBefore(i) || !isLetter(i) || !isLetter(i - 1);
    }

    /** Returns the end of the word that position {@code i} is in. Any token but a letter is a word by itself. */
    public int wordEnd(int i) {
        int end = i + 1;
        while (!wordBoundary(end)) {
            end++;
        }
        return end;
    }

    /** Returns the start of the word that position {@code i} is in. */
    public int wordStart(int i) {
        int start = i;
        while (!wordBoundary(start)) {
            start--;
        }
        return start;
    }

    public Role role(int i) {
        return ROLES[(packed[i] & ROLE_MASK) >>> ROLE_SHIFT];
    }

    /** Returns how much this token says about which place is meant, from 0 to 1. It is 0 until {@link #weighed}. */
    public float weight(int i) {
        return (packed[i] >>> WEIGHT_SHIFT) * (1f / MAX_WEIGHT);
    }

    /** Returns these tokens with a weight each. No weight is rounded down to 0. */
    public Tokens weighed(float[] weights) {
        int[] copy = new int[packed.length];
        for (int i = 0; i < copy.length; i++) {
            int weight = Math.max(1, Math.min(MAX_WEIGHT, Math.round(weights[i] * MAX_WEIGHT)));
            copy[i] = (packed[i] & ((1 << WEIGHT_SHIFT) - 1)) | weight << WEIGHT_SHIFT;
        }
        return new Tokens(copy);
    }

    /** Returns these tokens with a role each. */
    @SuppressWarnings("EnumOrdinal") // The stored form is versioned by the fingerprint of the text rules.
    public Tokens withRoles(IntFunction<Role> roles) {
        int[] copy = new int[packed.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = (packed[i] & ~ROLE_MASK) | roles.apply(i).ordinal() << ROLE_SHIFT;
        }
        return new Tokens(copy);
    }

    Tokens select(int[] positions) {
        int[] kept = new int[positions.length];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = packed[positions[i]] | (i > 0 && positions[i] > positions[i - 1] + 1 ? PUNCTUATION : 0);
        }
        return new Tokens(kept);
    }

    public Tokens slice(int from, int to) {
        return new Tokens(Arrays.copyOfRange(packed, from, to));
    }

    /** Returns these tokens with each symbol replaced by its {@linkplain Sounds#of sound}. */
    public Tokens sounded() {
        int[] copy = new int[packed.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = (packed[i] & ~SYMBOL_MASK) | Sounds.of(symbol(i));
        }
        return new Tokens(copy);
    }

    /** Returns a hash of the symbols, the same in every JVM. */
    public int hash() {
        return hash(0, packed.length);
    }

    /** Returns a hash of the symbols in a range. */
    public int hash(int from, int to) {
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = Symbols.mix(hash, symbol(i));
        }
        return hash;
    }

    /** Returns a text that normalises to these symbols again. */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < packed.length; i++) {
            if (i > 0 && (gapBefore(i) || (isNumber(i) && isNumber(i - 1)))) {
                text.append(punctuationBefore(i) ? ", " : " ");
            }
            if (!isNumber(i)) {
                text.appendCodePoint(isDash(i) ? '-' : symbol(i));
            } else if (isDigits(i)) {
                text.append(Symbols.value(symbol(i)));
            } else {
                text.append(Numerals.spell(Symbols.value(symbol(i))));
            }
        }
        return text.toString();
    }

    private boolean has(int i) {
        return i >= 0 && i < packed.length;
    }
}
