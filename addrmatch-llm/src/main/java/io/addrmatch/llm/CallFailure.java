package io.addrmatch.llm;

import java.io.IOException;
import java.time.Duration;

/** Why a call gave no answer. Its message quotes neither the request nor the reply. */
final class CallFailure extends IOException {
    private static final long serialVersionUID = 1L;

    /** Whether the same call may fare better. */
    final boolean retryable;

    /** Whether the server as a whole is at fault, and not its reply to this question. */
    final boolean outage;

    /** How long the server asked to be left alone. */
    final Duration pause;

    private CallFailure(String cause, boolean retryable, boolean outage, Duration pause) {
        super(cause);
        this.retryable = retryable;
        this.outage = outage;
        this.pause = pause;
    }

    static CallFailure lasting(String cause) {
        return new CallFailure(cause, false, false, Duration.ZERO);
    }

    static CallFailure badReply(String cause) {
        return new CallFailure(cause, true, false, Duration.ZERO);
    }

    static CallFailure outage(String cause, Duration pause) {
        return new CallFailure(cause, true, true, pause);
    }
}
