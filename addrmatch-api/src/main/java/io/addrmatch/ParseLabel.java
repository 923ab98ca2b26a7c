package io.addrmatch;

/**
 * An address whose answer the user has confirmed. It needs a compound or a township.
 *
 * @param compound the compound's id or name, or empty
 * @param township the township's code or name, or empty. A name that several share needs its district before it.
 */
public record ParseLabel(String text, String compound, String township) {

    public ParseLabel {
        if (compound.isBlank() && township.isBlank()) {
            throw new IllegalArgumentException("there is neither a compound nor a township");
        }
    }

    /** Leaves out the text, which may be a patient's address. */
    @Override
    public String toString() {
        return "ParseLabel[" + text.length() + " characters]";
    }
}
