package io.addrmatch.core.parts;

import io.addrmatch.Part;
import io.addrmatch.Part.Kind;
import java.util.List;
import java.util.function.Consumer;

/**
 * An address cut into parts, and its de-identified form.
 *
 * @param masked built from an allow-list: what was positively recognised as a division, the road or a compound. So a
 *     name or a number of a form that no rule knows is dropped, not leaked.
 */
public record StreetParts(List<Part> parts, String masked) {

    /**
     * Finishes a labelling in which the divisions have been claimed.
     *
     * @param compound claims the words of a compound that the graph knows, once roads and numbers have had theirs
     */
    public static StreetParts of(String text, Labelling labelling, Consumer<Labelling> compound) {
        People.labelContacts(labelling);
        Roads.label(labelling);
        Numbers.label(labelling);
        compound.accept(labelling);
        Leftovers.label(labelling);

        List<Part> parts = labelling.parts(text);
        StringBuilder masked = new StringBuilder(text.length());
        for (Part part : parts) {
            if (part.kind() == Kind.DIVISION || part.kind() == Kind.ROAD || part.kind() == Kind.COMPOUND) {
                boolean words = !masked.isEmpty()
                        && masked.charAt(masked.length() - 1) < 128
                        && part.text().charAt(0) < 128;
                masked.append(words ? " " : "").append(text, part.start(), part.end());
            }
        }
        return new StreetParts(parts, masked.toString());
    }

    /** Leaves out the text. */
    @Override
    public String toString() {
        return parts.toString();
    }
}
