package io.addrmatch.kg.comparing;

import io.addrmatch.AddressComparer;
import io.addrmatch.AddressComparison;
import io.addrmatch.AddressPair;
import io.addrmatch.GroupLevel;
import io.addrmatch.Query;
import io.addrmatch.core.parallel.Gate;
import io.addrmatch.core.parallel.OrderedWorkers;
import io.addrmatch.spi.Grouping;
import java.io.Closeable;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Runs the stages of comparing for any number of threads: spell, read, and judge. */
final class GraphComparer implements AddressComparer {
    /** A short form may have another meaning than the one that fits the pair: 华科 stands for several colleges. */
    private static final double GUESSED = 0.85;

    private final OutlineReader reader;
    private final UnaryOperator<String> speller;
    private final Judge judge = new Judge(RelationModel.bundled());
    private final Map<String, String> versions;
    private final OrderedWorkers workers;
    private final Gate gate;

    /** Takes over the resource that the speller uses. */
    GraphComparer(
            OutlineReader reader,
            UnaryOperator<String> speller,
            Closeable resource,
            Map<String, String> versions,
            int threads) {
        this.reader = reader;
        this.speller = speller;
        this.versions = Map.copyOf(versions);
        this.workers = new OrderedWorkers(threads);
        this.gate = new Gate("comparer", resource);
    }

    @Override
    public AddressComparison compare(String left, String right) {
        return gate.pass(() -> run(left, right));
    }

    @Override
    public Stream<AddressComparison> compareAll(Stream<AddressPair> pairs) {
        return workers.map(
                pairs,
                chunk -> gate.pass(() -> chunk.stream()
                        .map(pair -> run(pair.left(), pair.right()))
                        .toList()));
    }

    private AddressComparison run(String left, String right) {
        if (Math.max(left.length(), right.length()) > Query.MAX_LENGTH) {
            return AddressComparison.invalid("a text is longer than " + Query.MAX_LENGTH + " characters");
        }
        Outline first = reader.read(speller.apply(left));
        Outline second = reader.read(speller.apply(right));
        if (first.isPlaceless() || second.isPlaceless()) {
            return AddressComparison.invalid("a text is empty, or names no place");
        }
        String fullFirst = Shorthand.expand(first, second);
        String fullSecond = Shorthand.expand(second, first);
        if (fullFirst == null && fullSecond == null) {
            return judge.compare(first, second);
        }
        AddressComparison guess = judge.compare(
                fullFirst == null ? first : reader.read(fullFirst),
                fullSecond == null ? second : reader.read(fullSecond));
        return new AddressComparison(
                guess.relation(), Math.min(GUESSED, guess.confidence()), guess.level(), guess.message());
    }

    @Override
    public List<String> dedupe(List<String> texts, GroupLevel level) {
        return gate.pass(() -> new Deduplicator(grouping(level), workers).groupIds(texts));
    }

    @Override
    public Grouping grouping(GroupLevel level) {
        return new BlockGrouping(reader, speller, new Trimmer(level), new DuplicateRule(judge, level));
    }

    @Override
    public Map<String, String> versions() {
        return versions;
    }

    @Override
    public void close() {
        try (workers) {
            gate.close();
        }
    }
}
