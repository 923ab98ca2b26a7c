package io.addrmatch.batch.evaluation;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rows of text under a header. */
record Table(String title, String note, List<String> header, List<List<String>> rows) {
    /** Formats a share of some items. */
    static <T> String percent(List<T> items, Predicate<T> holds) {
        return items.isEmpty() ? "" : number(share(items, holds));
    }

    static <T> double share(List<T> items, Predicate<T> holds) {
        return 100.0 * items.stream().filter(holds).count() / items.size();
    }

    static String number(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }

    String toMarkdown() {
        Stream<List<String>> lines =
                Stream.concat(Stream.of(header, Collections.nCopies(header.size(), "---")), rows.stream());
        return "## " + title + "\n\n" + note + "\n\n"
                + lines.map(cells -> "| " + String.join(" | ", cells) + " |\n").collect(Collectors.joining());
    }

    String toHtml() {
        String body = rows.stream().map(row -> Html.row("td", row)).collect(Collectors.joining());
        return Html.section(
                title, note, "<table>" + Html.row("th", header) + body + "</table>", header.size() > 6 ? "wide" : "");
    }
}
