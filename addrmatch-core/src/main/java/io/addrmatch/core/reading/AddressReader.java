package io.addrmatch.core.reading;

import io.addrmatch.core.parallel.DaemonExecutor;
import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.WordFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Cuts a text into typed spans. Every stretch competes as a division, a road, an estate, a person and so on, and a
 * semi-Markov conditional random field picks the best cover. The parser and the geocoder read queries and rows with it.
 * Thread-safe.
 */
public final class AddressReader {
    /** The resource that {@link ReaderTraining} writes. */
    public static final String WEIGHTS = "weights.bin.gz";

    /** Holds the weights, so that they are loaded on first use. */
    private static final class Bundled {
        static final Model MODEL = load();
    }

    private AddressReader() {}

    /** Starts to load the word lists and the weights on another thread, for a caller that has its own data to load first. */
    public static void preload() {
        // A failure shows when the caller reads its first text.
        var unused = CompletableFuture.runAsync(() -> read(""), new DaemonExecutor("addrmatch-preload"));
    }

    public static Address read(String text) {
        return read(Tokenizer.locate(text), List.of());
    }

    /** Reads a text in which the caller knows some names. */
    public static Address read(LocatedTokens text, List<KnownName> known) {
        LeadingDivisions leading = LeadingDivisions.of(text.tokens(), known);
        List<Span> spans = new ArrayList<>(leading.spans());
        spans.addAll(Viterbi.bestCover(new Lattice(text, leading.end(), known), Bundled.MODEL));
        return Sections.choose(text, spans);
    }

    private static Model load() {
        Weights weights = Weights.read(WordFiles.bytes(AddressReader.class, WEIGHTS));
        return new Model(weights, weights::row);
    }
}
