package io.addrmatch.spi;

import io.addrmatch.ParsedAddress;
import org.jspecify.annotations.Nullable;

/** The de-identified form of an address. It cannot be made from a string, so raw text cannot be passed as one by mistake. */
public final class MaskedText {
    private final String value;

    private MaskedText(String value) {
        this.value = value;
    }

    /** Returns an address's {@linkplain ParsedAddress#masked masked form}. */
    public static MaskedText of(ParsedAddress address) {
        return new MaskedText(address.masked());
    }

    public String value() {
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MaskedText text && value.equals(text.value);
    }

    @Override
    public int hashCode() {
        return value.hashCode();
    }

    /** Leaves out the text, which is still an address. */
    @Override
    public String toString() {
        return "MaskedText[" + value.length() + " characters]";
    }
}
