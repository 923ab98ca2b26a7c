package io.addrmatch;

/** How far a result can be trusted. */
public enum Status {
    /** This is the place, as deep as the {@link Level} says. */
    MATCHED,
    /** The text names something that the table lacks, or a spot beside a place. The {@link Level} says how close. */
    APPROXIMATE,
    /** Several places fit, or one fits but below the threshold. A geocoder fills in its best, and a parser what all share. */
    AMBIGUOUS,
    /** Nothing fits. */
    NO_MATCH,
    /** The text is empty or past a limit. */
    INVALID
}
