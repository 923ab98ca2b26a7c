package io.addrmatch.batch.evaluation;

import io.addrmatch.Location;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;

/** The S2 cells that hold the right answers, shaded by the share of their queries that went wrong. */
record CellMap(List<Cell> cells) {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 240;

    /** A cell's outline, and its queries. */
    record Cell(List<Location> corners, int queries, int wrong) {}

    String toHtml() {
        List<Location> all =
                cells.stream().flatMap(cell -> cell.corners().stream()).toList();
        DoubleSummaryStatistics lng = all.stream().mapToDouble(Location::lng).summaryStatistics();
        DoubleSummaryStatistics lat = all.stream().mapToDouble(Location::lat).summaryStatistics();
        double squeeze = Math.cos(Math.toRadians(lat.getAverage()));
        double scale =
                Math.min(WIDTH / ((lng.getMax() - lng.getMin()) * squeeze), HEIGHT / (lat.getMax() - lat.getMin()));
        StringBuilder svg = new StringBuilder("<svg viewBox=\"0 0 " + WIDTH + " " + HEIGHT + "\" role=\"img\">");
        for (Cell cell : cells) {
            String outline = cell.corners().stream()
                    .map(corner -> Table.number(
                                    WIDTH / 2.0 + (corner.lng() - (lng.getMin() + lng.getMax()) / 2) * squeeze * scale)
                            + ","
                            + Table.number(HEIGHT / 2.0 - (corner.lat() - (lat.getMin() + lat.getMax()) / 2) * scale))
                    .collect(Collectors.joining(" "));
            String fill =
                    cell.wrong() == 0 ? "#cfdce8" : "hsl(8 75% " + (78 - 40 * cell.wrong() / cell.queries()) + "%)";
            svg.append("<polygon stroke=\"#fff\" stroke-width=\"0.4\" fill=\"" + fill + "\" points=\"" + outline
                    + "\"><title>" + cell.wrong() + " wrong of " + cell.queries() + "</title></polygon>");
        }
        return Html.section(
                "Errors by S2 cell",
                "North is up. Blue cells have no error, and a darker red is a larger share.",
                svg + "</svg>",
                "");
    }
}
