package io.addrmatch.batch.format;

import java.util.List;
import java.util.stream.Collectors;

/**
 * The lines that one record lies on. Two stray quotes make one cell of all that is between them, and this shows it.
 *
 * @param count how many lines have anything in them
 * @param whole how many would be whole rows if the quotes around the line breaks meant nothing
 * @param holdsDelimiter whether a cell has both a line break and a delimiter
 * @param holdsAnotherId whether a later line opens with an id like the record's own, and a delimiter
 */
record SpannedLines(long count, long whole, boolean holdsDelimiter, boolean holdsAnotherId) {
    static SpannedLines of(List<String> cells, String delimiter, int width) {
        List<String> lines = cells.stream()
                .map(cell -> hasBreak(cell) ? cell : "cell")
                .collect(Collectors.joining(delimiter))
                .lines()
                .filter(line -> !line.isEmpty())
                .toList();
        return new SpannedLines(
                lines.size(),
                lines.stream()
                        .filter(line ->
                                line.length() - line.replace(delimiter, "").length()
                                        == (width - 1) * delimiter.length())
                        .count(),
                cells.stream().anyMatch(cell -> hasBreak(cell) && cell.contains(delimiter)),
                lines.stream()
                        .skip(1)
                        .anyMatch(line -> line.contains(delimiter)
                                && Ids.areAlike(line.substring(0, line.indexOf(delimiter)), cells.get(0))));
    }

    /** Refuses a record that starts on a line, and seems to be several rows. */
    static FormatException swallowed(long first, List<String> cells) {
        long last = first + (String.join("|", cells) + "|").lines().count() - 1;
        return new FormatException("lines " + first + " to " + last
                + " look like rows, but a quote makes one cell of them; remove the stray quotes,"
                + " or give --multiline if it is one cell");
    }

    static boolean hasBreak(String cell) {
        return cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0;
    }
}
