package io.addrmatch.kg.compound;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.addrmatch.Compound;
import io.addrmatch.core.reading.Posterior;
import io.addrmatch.core.review.TypedAddress;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.resolution.AddressResolver;
import java.util.List;
import java.util.UUID;
import java.util.function.IntPredicate;

/** Gives an address, without its people, phones and remarks, a key from which it cannot be read. Thread-safe. */
public final class AddressDigest {
    private final AddressResolver reader;
    private final IntPredicate knownPairs;

    public AddressDigest(AddressResolver reader, List<Compound> compounds) {
        this.reader = reader;
        this.knownPairs =
                TypedAddress.pairsOf(compounds.stream().map(Compound::name).toList());
    }

    /** Reads the text with no home area, so that it has one key whatever the options. */
    public String of(String text) {
        Posterior posterior = reader.resolve(text, DivisionGraph.COUNTRY).posterior();
        return UUID.nameUUIDFromBytes(new TypedAddress(text, posterior, false)
                        .withoutAsides(knownPairs)
                        .getBytes(UTF_8))
                .toString();
    }
}
