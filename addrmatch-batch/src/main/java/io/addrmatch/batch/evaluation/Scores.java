package io.addrmatch.batch.evaluation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** What can be said of any verdicts, a geocoder's or a parser's. */
record Scores(List<Verdict> verdicts) {
    private static final int BINS = 10;
    private static final int MOST_MISSES = 25;
    private static final List<Double> THRESHOLDS =
            List.of(0.999, 0.99, 0.98, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.25, 0.0);

    Scores {
        if (verdicts.isEmpty()) {
            throw new IllegalArgumentException("there are no labelled rows");
        }
    }

    double right() {
        return Table.share(verdicts, Verdict::right);
    }

    Table summary(String rightMeans) {
        double gap = bins().values().stream()
                .mapToDouble(bin -> Math.abs(bin.stream()
                        .mapToDouble(one -> one.confidence() - (one.right() ? 1 : 0))
                        .sum()))
                .sum();
        return new Table(
                "Results",
                rightMeans + " Precision is the share of matches that are right.",
                List.of("Rows", "Right", "Matched", "Precision", "Calibration error"),
                List.of(List.of(
                        String.valueOf(verdicts.size()),
                        Table.number(right()),
                        Table.percent(verdicts, Verdict::isMatch),
                        Table.percent(verdicts.stream().filter(Verdict::isMatch).toList(), Verdict::right),
                        offered().isEmpty()
                                ? ""
                                : Table.number(100 * gap / offered().size()))));
    }

    Chart coverage() {
        List<Chart.Point> points = new ArrayList<>();
        for (double threshold : THRESHOLDS) {
            List<Verdict> kept = offered().stream()
                    .filter(one -> one.confidence() >= threshold)
                    .toList();
            if (!kept.isEmpty()) {
                points.add(new Chart.Point(
                        100.0 * kept.size() / verdicts.size(),
                        Table.share(kept, Verdict::right),
                        "at confidence " + threshold));
            }
        }
        return new Chart(
                "Accuracy against coverage",
                "The answers that reach a confidence, as that falls from 0.999 to 0.",
                "Rows answered (%)",
                "Right (%)",
                points,
                false);
    }

    Chart calibration() {
        List<Chart.Point> points = bins().values().stream()
                .map(bin -> new Chart.Point(
                        100
                                * bin.stream()
                                        .mapToDouble(Verdict::confidence)
                                        .average()
                                        .orElseThrow(),
                        Table.share(bin, Verdict::right),
                        "of " + bin.size() + " rows"))
                .toList();
        return new Chart(
                "Calibration",
                "Ten bins of confidence. A point under the diagonal is too sure.",
                "Confidence (%)",
                "Right (%)",
                points,
                true);
    }

    /** Lists the wrong matches first, and the surest of them first. */
    Table misses(IntFunction<String> masked, IntFunction<String> expected) {
        List<List<String>> rows = verdicts.stream()
                .filter(one -> !one.right())
                .sorted(Comparator.comparing(Verdict::isMatch)
                        .thenComparing(Verdict::offered)
                        .thenComparingDouble(Verdict::confidence)
                        .reversed())
                .limit(MOST_MISSES)
                .map(one -> List.of(
                        String.valueOf(one.row() + 1),
                        masked.apply(one.row()),
                        one.status().name().toLowerCase(Locale.ROOT),
                        String.format(Locale.ROOT, "%.2f", one.confidence()),
                        one.answer(),
                        expected.apply(one.row()),
                        one.evidence()))
                .toList();
        return new Table(
                "Worst misses",
                "Texts are masked. The number counts the labelled rows from 1.",
                List.of("No.", "Text", "Status", "Confidence", "Given", "Expected", "Evidence"),
                rows);
    }

    private List<Verdict> offered() {
        return verdicts.stream().filter(Verdict::offered).toList();
    }

    private SortedMap<Integer, List<Verdict>> bins() {
        return offered().stream()
                .collect(Collectors.groupingBy(
                        one -> Math.min(BINS - 1, (int) (one.confidence() * BINS)), TreeMap::new, Collectors.toList()));
    }
}
