package io.addrmatch.batch.evaluation;

import io.addrmatch.Status;

/**
 * How one labelled text fared.
 *
 * @param offered whether the result claims the very thing that the label gives, so that its confidence is about that
 * @param answer what was given, by id or code
 * @param evidence why
 */
record Verdict(
        int row, Status status, boolean offered, double confidence, boolean right, String answer, String evidence) {
    boolean isMatch() {
        return offered && status == Status.MATCHED;
    }
}
