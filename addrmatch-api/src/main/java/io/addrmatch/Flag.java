package io.addrmatch;

/** Something that had to be done to the text to reach a result. */
public enum Flag {
    /** A level that the text leaves out was filled in. */
    INFERRED,
    /** A character was read as another that sounds alike, or a misspelt word was mended. */
    CORRECTED,
    /** An abolished name was replaced by its successor. */
    FORMER_NAME,
    /** The text gives another division, street or house number than the result has. */
    CONFLICT
}
