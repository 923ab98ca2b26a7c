package io.addrmatch.batch.evaluation;

import io.addrmatch.batch.format.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The measures of one index or graph on one set of labelled texts. Figures are percentages. */
public abstract sealed class Evaluation permits GeocodeEvaluation, ParseEvaluation {
    /** The values of Top-K that the curve is drawn at. */
    static final List<Integer> TOP_KS = List.of(1, 5, 10, 20, 50);

    Evaluation() {}

    /** Returns the tables. They hold no text of any row. */
    public final String toMarkdown() {
        return tables().stream().map(Table::toMarkdown).collect(Collectors.joining("\n"));
    }

    /**
     * Writes one page that needs no network: the tables, curves, and the worst misses with their texts masked. It runs the
     * texts again for each value of Top-K.
     */
    public final void writeReport(Path file) throws IOException {
        List<Chart.Point> curve = new ArrayList<>();
        for (int k : TOP_KS) {
            curve.add(new Chart.Point(k, rightAt(k), ""));
        }
        Stream<Chart> charts = Stream.of(
                scores().coverage(),
                scores().calibration(),
                new Chart("Top-K", "All else is as in the results above.", "Candidates", "Right (%)", curve, false));
        String sections = Stream.of(
                        tables().stream().map(Table::toHtml), charts.map(Chart::toHtml), ownSections().stream())
                .flatMap(section -> section)
                .collect(Collectors.joining());
        String about = Stream.of("library", "model", "llm", "data")
                .filter(versions()::containsKey)
                .map(name -> name + " " + versions().get(name))
                .collect(Collectors.joining(" · "));
        WholeFile.write(file, Html.page("addrmatch evaluation", about, sections));
    }

    abstract Scores scores();

    abstract List<Table> tables();

    abstract double rightAt(int topK) throws IOException;

    /** Returns the markup of what only this kind of evaluation shows, its misses last. */
    abstract List<String> ownSections();

    abstract Map<String, String> versions();
}
