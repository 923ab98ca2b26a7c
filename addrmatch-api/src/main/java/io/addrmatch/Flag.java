package io.addrmatch;

/** Something that had to be done to the text to reach a result. */
public enum Flag {
    /** A character was read as another that sounds alike, or a misspelt word was mended. */
    CORRECTED,
    /** The text gives another city, district or house number than the result has. */
    CONFLICT
}
