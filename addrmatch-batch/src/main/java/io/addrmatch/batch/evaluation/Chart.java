package io.addrmatch.batch.evaluation;

import java.util.List;
import java.util.StringJoiner;

/**
 * One curve, as an SVG.
 *
 * @param diagonal whether both axes run from 0 to 100, with the line on which they are equal
 */
record Chart(String title, String note, String across, String up, List<Point> points, boolean diagonal) {
    private static final int LEFT = 48;
    private static final int RIGHT = 385;
    private static final int TOP = 10;
    private static final int BOTTOM = 200;
    private static final int TICKS = 5;

    /** A point, and what hovering over it shows besides. */
    record Point(double x, double y, String remark) {}

    String toHtml() {
        double widest = diagonal
                ? 100
                : TICKS
                        * Math.ceil(Math.max(
                                        1,
                                        points.stream()
                                                .mapToDouble(Point::x)
                                                .max()
                                                .orElse(1))
                                / TICKS);
        double lowest = diagonal
                ? 0
                : Math.max(
                        0,
                        TICKS
                                * Math.floor((points.stream()
                                                        .mapToDouble(Point::y)
                                                        .min()
                                                        .orElse(0)
                                                - 0.1)
                                        / TICKS));
        StringBuilder svg = new StringBuilder("<svg viewBox=\"0 0 400 240\" role=\"img\">");
        for (int tick = 0; tick <= TICKS; tick++) {
            int y = BOTTOM - (BOTTOM - TOP) * tick / TICKS;
            svg.append(line(LEFT, y, RIGHT, y, "#e8ebef"))
                    .append(text(
                            LEFT - 6, y + 4, "end", String.valueOf(Math.round(lowest + (100 - lowest) * tick / TICKS))))
                    .append(text(
                            LEFT + (RIGHT - LEFT) * tick / TICKS,
                            BOTTOM + 16,
                            "middle",
                            String.valueOf(Math.round(widest * tick / TICKS))));
        }
        svg.append(diagonal ? line(LEFT, BOTTOM, RIGHT, TOP, "#b8c0ca") : "")
                .append(text((LEFT + RIGHT) / 2, BOTTOM + 34, "middle", across))
                .append("<g transform=\"rotate(-90)\">")
                .append(text(-(TOP + BOTTOM) / 2, 14, "middle", up))
                .append("</g>");
        StringJoiner path = new StringJoiner(
                " ", "<polyline fill=\"none\" stroke=\"#1f6fb2\" stroke-width=\"2\" points=\"", "\"/>");
        for (Point point : points) {
            long x = Math.round(LEFT + (RIGHT - LEFT) * point.x() / widest);
            long y = Math.round(BOTTOM - (BOTTOM - TOP) * (point.y() - lowest) / (100 - lowest));
            path.add(x + "," + y);
            svg.append("<circle r=\"3\" fill=\"#1f6fb2\" cx=\"" + x + "\" cy=\"" + y + "\"><title>")
                    .append(Html.escape(
                            Table.number(point.x()) + ", " + Table.number(point.y()) + " " + point.remark()))
                    .append("</title></circle>");
        }
        return Html.section(title, note, svg + path.toString() + "</svg>", "");
    }

    private static String line(int x1, int y1, int x2, int y2, String colour) {
        return "<path d=\"M" + x1 + " " + y1 + "L" + x2 + " " + y2 + "\" stroke=\"" + colour + "\"/>";
    }

    private static String text(int x, int y, String anchor, String text) {
        return "<text x=\"" + x + "\" y=\"" + y + "\" text-anchor=\"" + anchor + "\">" + Html.escape(text) + "</text>";
    }
}
