package io.addrmatch;

import java.util.Optional;

/**
 * A text whose answer the user has confirmed, for fitting the ranker.
 *
 * @param placeId the right place, or empty if the table does not have it
 */
public record Label(String text, Optional<String> placeId) {

    /** Leaves out the text, which may be a patient's address. */
    @Override
    public String toString() {
        return "Label[" + placeId.orElse("none") + "]";
    }
}
