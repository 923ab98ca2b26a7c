package io.addrmatch.core.reading;

import io.addrmatch.core.parallel.DaemonExecutor;
import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.WordFiles;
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
        static final double[] TRANSITION_ODDS = MODEL.transitionOdds();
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
        return weigh(text, known).address();
    }

    /** Does the same, for a caller that also needs to know what else the text might say. */
    public static Posterior weigh(LocatedTokens text, List<KnownName> known) {
        return new Posterior(text, known, Bundled.MODEL, Bundled.TRANSITION_ODDS);
    }

    private static Model load() {
        Weights weights = Weights.read(WordFiles.bytes(AddressReader.class, WEIGHTS));
        return new Model(weights, weights::row);
    }
}
