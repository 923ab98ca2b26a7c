package io.addrmatch.train.ranking;

import io.addrmatch.Progress;
import io.addrmatch.core.parallel.OrderedWorkers;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/** One query's candidates, reduced to what a ranker learns from. */
final class TrainingExample {
    /** Teaches nothing. */
    static final TrainingExample EMPTY = new TrainingExample(List.of(), 0, -1, List.of());

    final List<float[]> evidence;
    final int competing;
    final int right;
    final List<float[]> targets;

    /**
     * Takes a row of evidence for each candidate.
     *
     * @param competing how many of them, from the first, could be the answer
     * @param right the answer's position, or -1 if it is none of them
     * @param targets for each candidate, the right values of the network's outputs after the first
     */
    public TrainingExample(List<float[]> evidence, int competing, int right, List<float[]> targets) {
        this.evidence = evidence;
        this.competing = competing;
        this.right = right;
        this.targets = targets;
    }

    /** Turns queries into examples, a chunk at a time on all cores, and keeps their order. */
    static <Q, E> List<E> gather(List<Q> queries, Function<List<Q>, List<E>> teach, Progress progress, String task) {
        AtomicInteger done = new AtomicInteger();
        try (OrderedWorkers workers = new OrderedWorkers(Runtime.getRuntime().availableProcessors())) {
            Stream<Q> counted =
                    queries.stream().peek(next -> progress.update(task, done.incrementAndGet(), queries.size()));
            return workers.map(counted, teach).toList();
        }
    }

    int size() {
        return evidence.size();
    }
}
