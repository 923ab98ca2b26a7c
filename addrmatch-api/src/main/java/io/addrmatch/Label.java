package io.addrmatch;

import java.util.Map;
import java.util.Optional;

/**
 * A text whose answer the user has confirmed, for fitting the ranker.
 *
 * @param placeId the right place, or empty if the table does not have it
 * @param shown how the place was shown to whoever decided, or empty. It guards against an id that has since come to mean
 *     another place, as ids that are row numbers do.
 */
public record Label(String text, Optional<String> placeId, String shown) {
    public Label(String text, Optional<String> placeId) {
        this(text, placeId, "");
    }

    /**
     * Returns the place that this label means, or nothing for "none".
     *
     * @param number its position among the labels, from 1
     * @throws IllegalArgumentException if no place has the id, or it is not the one that was shown
     */
    public Optional<Place> resolve(Map<String, Place> byId, int number) {
        return placeId.map(id -> {
            Place place = byId.get(id);
            if (place == null || !(shown.isEmpty() || shown.equals(title(place)))) {
                // What is no id may be an address that somebody typed in its stead.
                throw new IllegalArgumentException("label " + number
                        + (id.matches("[\\w.:-]{1,40}") ? " has the id " + id + ", which" : " has an id that")
                        + (place == null ? " is not in the table" : " now belongs to another place")
                        + "; decide it again");
            }
            return place;
        });
    }

    /** Returns how to show a place to whoever decides. */
    public static String title(Place place) {
        return (place.name() + " " + place.address()).strip();
    }

    /** Leaves out the text, which may be a patient's address. */
    @Override
    public String toString() {
        return "Label[" + text.length() + " characters]";
    }
}
