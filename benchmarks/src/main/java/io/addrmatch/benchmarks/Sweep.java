package io.addrmatch.benchmarks;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Some settings with their accuracy and latency, and the one to recommend. */
record Sweep(List<Setting> settings) {
    /**
     * One setting's measures.
     *
     * @param options as the command line takes them
     * @param right in percent
     */
    record Setting(String options, double right, double meanMicros, double medianMicros, double p99Micros) {}

    /** Returns the fastest of the settings that are at most so many points less accurate than the best. */
    Setting recommended(double loss) {
        double best = settings.stream().mapToDouble(Setting::right).max().orElseThrow();
        return settings.stream()
                .filter(setting -> setting.right() >= best - loss - 1e-9)
                .min(Comparator.comparingDouble(Setting::meanMicros))
                .orElseThrow();
    }

    String report(double loss) {
        StringBuilder text = new StringBuilder(
                "| Setting | Right (%) | Mean (us) | Median (us) | p99 (us) |\n|---|---|---|---|---|\n");
        for (Setting one : settings) {
            text.append(String.format(
                    Locale.ROOT,
                    "| %s | %.2f | %.1f | %.1f | %.1f |\n",
                    one.options(),
                    one.right(),
                    one.meanMicros(),
                    one.medianMicros(),
                    one.p99Micros()));
        }
        return text + "\nThe fastest within " + loss + " points of the most accurate: "
                + recommended(loss).options();
    }
}
