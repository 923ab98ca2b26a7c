package io.addrmatch.kg.resolution;

import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.KnownName;
import io.addrmatch.core.reading.Posterior;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.kg.graph.Rank;
import java.util.List;

/**
 * A text that has been read, with its official divisions.
 *
 * @param estates where it has names of the graph's compounds
 * @param otherAddresses the divisions of each further address, if the text does not say which one holds
 */
public record Resolved(
        String text,
        Posterior posterior,
        Spelling spelling,
        Resolution resolution,
        List<KnownName> estates,
        List<Resolution> otherAddresses) {

    /** Returns the best reading. */
    public Address address() {
        return posterior.address();
    }

    /** Returns the tokens of a mention. */
    public Span tokensOf(Mention mention) {
        return spelling.tokensOf(mention);
    }

    /** Returns whether only the start of a longer name gives the township: 五里店 in 五里店北里, which may as well lie next to it. */
    public boolean endsInsideALongerName() {
        Mention last = resolution.best().mentionOf(resolution.node());
        if (last == null || last.suffixed() || last.form().rank() != Rank.TOWNSHIP) {
            return false;
        }
        Span tokens = tokensOf(last);
        Span span = address().spanAt(tokens.from());
        boolean afterShortName =
                resolution.best().used().stream().anyMatch(other -> other.to() <= last.from() && !other.suffixed());
        return !afterShortName && span != null && span.to() > tokens.to() && span.kind() != SpanKind.DIVISION;
    }

    /** Returns the probability that the division found is right. */
    public double confidence() {
        return resolution.confidence() * (1 - chanceOfNoDivision());
    }

    /** Returns the probability that the division's name is in truth a person's or part of a remark, as 罗平 may be. */
    public double chanceOfNoDivision() {
        Mention last = resolution.best().mentionOf(resolution.node());
        return last == null || isBeyondDoubt(last) ? 0 : posterior.chanceOfAside(tokensOf(last));
    }

    /** Returns whether a mention is a division's full name, and either a county's or above, or straight after another division. */
    public boolean isBeyondDoubt(Mention mention) {
        return mention.isFullName()
                && (mention.form().rank().isAbove(Rank.TOWNSHIP)
                        || resolution.best().used().stream().anyMatch(other -> other.to() == mention.from()));
    }

    /** Leaves out the text. */
    @Override
    public String toString() {
        return "Resolved[" + resolution.node() + "]";
    }
}
